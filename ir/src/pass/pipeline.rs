//! Lists of passes, which nest as ops do.

use std::any::Any;
use std::sync::Arc;

use super::def::RunFns;
use super::{Action, DefinedPass, PassDef, PassManager};
use crate::def::DefinedOp;
use crate::{Context, Ir, Op, Result};

/// Passes to run on an op, and pipelines to run on the isolated ops directly inside it.
///
/// It is built with [`then`](Self::then) and [`nest`](Self::nest), or parsed from the text that
/// `mlir-opt` takes. It displays as such text, without the options that have their defaults; a
/// pass's [`Step`] shows them all with `{:#}`, as MLIR does.
#[derive(Clone, Default)]
#[must_use]
pub struct Pipeline {
    /// The name of the ops that it runs on.
    pub(super) anchor: Option<String>,
    pub(super) steps: Vec<Step>,
}

/// One entry of a [`Pipeline`]. It displays as the pipeline does.
#[derive(Clone, Debug)]
pub enum Step {
    /// A pass for the pipeline's own op.
    Pass(ConfiguredPass),
    /// A pipeline for the ops directly inside.
    Nested(Pipeline),
}

/// A pass with the values of its options.
#[derive(Clone)]
pub struct ConfiguredPass {
    pub(super) def: &'static PassDef,
    pub(super) fns: RunFns,
    pub(super) options: Arc<dyn Any + Send + Sync>,
}

crate::util::debug_fields!(ConfiguredPass: def);

impl ConfiguredPass {
    /// Its descriptor.
    pub fn def(&self) -> &'static PassDef {
        self.def
    }

    /// Whether `op` is of the kind that it runs on.
    pub fn accepts(&self, op: Op, ir: &Ir) -> bool {
        (self.fns.accepts)(op, ir)
    }
}

impl Pipeline {
    /// An empty pipeline for any op. Nested, it takes the ops that all its passes can run on.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty pipeline for ops of type `T`.
    pub fn on<T: DefinedOp>() -> Self {
        Self::on_name(T::def().name())
    }

    /// An empty pipeline for ops of this name.
    pub fn on_name(name: impl Into<String>) -> Self {
        Self { anchor: Some(name.into()), steps: Vec::new() }
    }

    /// Appends a pass, or the passes of a named pipeline. One for another kind of op is nested.
    pub fn then<P: DefinedPass>(self, pass: P) -> Self {
        self.then_configured(P::DEF, Arc::new(pass))
    }

    /// Appends a pipeline for the isolated ops that are directly inside.
    ///
    /// It may work on copies of them, so handles to what is inside those ops become invalid. The
    /// ops themselves stay.
    pub fn nest(mut self, mut inner: Pipeline) -> Self {
        match self.steps.last_mut() {
            // One round over the ops costs less than two.
            Some(Step::Nested(last)) if last.anchor.is_some() && last.anchor == inner.anchor => {
                last.steps.append(&mut inner.steps)
            }
            _ => self.steps.push(Step::Nested(inner)),
        }
        self
    }

    /// The name of the ops that it runs on, unless it is for any.
    pub fn anchor(&self) -> Option<&str> {
        self.anchor.as_deref()
    }

    /// What it runs, in order. Named pipelines have been replaced by their passes.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether it has nothing to run.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Runs it on `op`, which must be valid, with the settings of a new [`PassManager`].
    pub fn run(&self, op: impl Into<Op>, ir: &mut Ir) -> Result<()> {
        PassManager::new().run(self, op, ir)
    }

    pub(super) fn then_configured(
        self,
        def: &'static PassDef,
        options: Arc<dyn Any + Send + Sync>,
    ) -> Self {
        match def.action {
            Action::Run(fns) => self.then_step(Step::Pass(ConfiguredPass { def, fns, options })),
            Action::Expand(build) => match build(&*options) {
                inner if inner.anchor.is_none() || inner.anchor == self.anchor => {
                    inner.steps.into_iter().fold(self, Self::then_step)
                }
                inner => self.nest(inner),
            },
        }
    }

    /// Appends a step of another pipeline. A pass for another kind of op is nested.
    pub fn then_step(mut self, step: Step) -> Self {
        let needed = match step {
            Step::Pass(ref pass) => pass.def.anchor().map(|def| def.name()),
            Step::Nested(inner) => return self.nest(inner),
        };
        if self.anchor.is_some() && needed.is_some() && needed != self.anchor {
            return self.nest(Self { anchor: needed, steps: vec![step] });
        }
        self.steps.push(step);
        self
    }

    /// The pipeline for `op` that this one means. If it is for any op, the passes that cannot run
    /// on `op` are nested.
    pub(crate) fn fitted_to(&self, op: Op, ir: &Ir) -> Result<Self> {
        let name = op.name(ir).to_string();
        if let Some(anchor) = &self.anchor {
            return match *anchor == name {
                true => Ok(self.clone()),
                false => Err(op.error(ir, format_args!("the pipeline is for '{anchor}'"))),
            };
        }
        let append = |fitted: Self, step: &Step| match step {
            Step::Pass(pass) if pass.def.anchor().is_none() && !(pass.fns.accepts)(op, ir) => {
                fitted.nest(Self::new().then_step(step.clone()))
            }
            _ => fitted.then_step(step.clone()),
        };
        Ok(self.steps.iter().fold(Self::on_name(name), append))
    }

    /// Whether, nested, it runs on `op`.
    pub(crate) fn takes(&self, op: Op, ir: &Ir) -> bool {
        let accepts = |step: &Step| match step {
            Step::Pass(pass) => (pass.fns.accepts)(op, ir),
            Step::Nested(_) => true,
        };
        match &self.anchor {
            Some(anchor) => op.name(ir).attr().bytes(ir) == anchor.as_bytes(),
            None => op.flags(ir).isolated && self.steps.iter().all(accepts),
        }
    }

    pub(super) fn load_dialects(&self, cx: &Context) {
        for step in &self.steps {
            match step {
                Step::Pass(pass) => {
                    pass.def.depends.iter().for_each(|dialect| cx.mark_loaded(dialect()))
                }
                Step::Nested(inner) => inner.load_dialects(cx),
            }
        }
    }
}
