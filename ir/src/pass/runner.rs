//! Running the steps of a pipeline on one op.

use std::io::Write;
use std::sync::Mutex;

use super::analyses::Analyses;
use super::pipeline::{ConfiguredPass, Step};
use super::{Instrumentation, PassContext, Pipeline, Progress, Timings};
use crate::analysis::SymbolTables;
use crate::util::{HashSet, with_stack};
use crate::{Ir, Op, Result};

type ProgressHook<'a> = Box<dyn Fn(Progress<'_>) + Sync + 'a>;

/// What all threads of a run share.
pub(super) struct Settings<'a> {
    pub verifies: bool,
    pub hooks: Vec<Box<dyn Instrumentation + 'a>>,
    pub timings: Option<&'a Timings>,
    pub on_progress: Option<ProgressHook<'a>>,
}

/// An op that a worker has copied.
#[derive(Clone, Copy)]
pub(super) struct Checkout<'a> {
    pub copy: Op,
    pub original: Op,
    pub ir: &'a Ir,
}

pub(super) struct Runner<'a> {
    pub settings: &'a Settings<'a>,
    pub output: &'a mut dyn Write,
    /// The symbols around the current op, in the `Ir` of its original if it has one.
    pub outer_symbols: &'a Mutex<SymbolTables>,
    /// In a worker, what it is working on.
    pub checkout: Option<Checkout<'a>>,
    pub is_outermost: bool,
}

impl<'a> Runner<'a> {
    pub fn new(
        settings: &'a Settings<'a>,
        output: &'a mut dyn Write,
        outer_symbols: &'a Mutex<SymbolTables>,
    ) -> Self {
        Self { settings, output, outer_symbols, checkout: None, is_outermost: true }
    }

    pub fn reborrow(&mut self) -> Runner<'_> {
        Runner { output: self.output, ..*self }
    }

    /// The op that `op` is a worker's copy of.
    pub fn original(&self, op: Op) -> Option<(Op, &'a Ir)> {
        let checkout = self.checkout.filter(|checkout| checkout.copy == op)?;
        Some((checkout.original, checkout.ir))
    }

    pub fn run_steps(&mut self, steps: &[Step], op: Op, ir: &mut Ir) -> Result<()> {
        with_stack(|| {
            let is_local = |step: &Step| matches!(step, Step::Pass(pass) if pass.def.is_local);
            // Hooks are promised the whole op between one pass and the next.
            let may_fuse = self.settings.hooks.is_empty();
            let analyses = &mut Analyses::default();
            for group in steps.chunk_by(|a, b| may_fuse && is_local(a) && is_local(b)) {
                self.progress(group)(0, 1);
                match &group[0] {
                    Step::Nested(pipeline) => self.run_nested(pipeline, op, ir)?,
                    Step::Pass(pass) => {
                        let mut cx = PassContext { ir, op, analyses, runner: self.reborrow() };
                        run_hooked(pass, group, 0, &mut cx)?
                    }
                }
            }
            Ok(())
        })
    }

    /// A function that says how many of how many ops `steps` are done with.
    pub fn progress(&self, steps: &[Step]) -> impl Fn(usize, usize) + use<'a> {
        let hook = self.settings.on_progress.as_ref().filter(|_| self.is_outermost);
        let texts = steps.iter().take_while(|_| hook.is_some()).map(Step::to_string);
        let passes = texts.collect::<Vec<_>>().join(",");
        move |done, total| {
            hook.iter().for_each(|hook| hook(Progress { passes: &passes, done, total }))
        }
    }

    fn run_nested(&mut self, pipeline: &Pipeline, op: Op, ir: &mut Ir) -> Result<()> {
        let targets: Vec<_> = op.children(ir).filter(|child| pipeline.takes(*child, ir)).collect();
        if let Some(open) = targets.iter().find(|target| !target.flags(ir).isolated) {
            let reason = if open.def(ir).is_some() { "isolated from above" } else { "registered" };
            return Err(open.error(
                ir,
                format_args!("it is not {reason}, so no pipeline can be nested on it"),
            ));
        }
        let start = ir.revision();
        self.run_on_each(&pipeline.steps, &targets, ir)?;
        self.verify_if_edited(start, op, ir, &targets, pipeline)
    }

    /// Verifies `op`, but for the insides of `verified`, unless nothing has changed since `start`.
    fn verify_if_edited(
        &self,
        start: u64,
        op: Op,
        ir: &mut Ir,
        verified: &[Op],
        culprit: impl std::fmt::Display,
    ) -> Result<()> {
        if !self.settings.verifies || ir.revision() == start {
            return Ok(());
        }
        let verified: HashSet<Op> = verified.iter().copied().collect();
        Timings::measure_if(self.settings.timings, "(verifying)", || {
            op.verify_except(ir, &verified)
        })
        .map_err(|error| error.note(format_args!("this is what '{culprit}' left")))
    }
}

/// Runs `group`, which begins with `pass`, inside the hooks from `first_hook` on.
fn run_hooked(
    pass: &ConfiguredPass,
    group: &[Step],
    first_hook: usize,
    cx: &mut PassContext<'_>,
) -> Result<()> {
    match cx.runner.settings.hooks.get(first_hook) {
        Some(hook) => hook.around_pass(pass.def, cx.op, cx, &mut |cx| {
            run_hooked(pass, group, first_hook + 1, cx)
        }),
        None if pass.def.is_local => run_local(group, cx),
        None => run_one(pass, cx.ir.revision(), &[], cx),
    }
}

/// Runs local passes on each isolated op inside, and then on the rest.
fn run_local(group: &[Step], cx: &mut PassContext<'_>) -> Result<()> {
    let (mut start, inner) = (cx.ir.revision(), cx.op.isolated_ops(cx.ir));
    cx.runner.run_each(super::threads::Work::Local(group), &inner, cx.ir)?;
    for step in group {
        if let Step::Pass(pass) = step {
            run_one(pass, start, &inner, cx)?;
            start = cx.ir.revision();
        }
    }
    Ok(())
}

impl Runner<'_> {
    /// Runs local passes on an op inside the one that the hooks were told about.
    pub fn run_local_passes(&mut self, group: &[Step], op: Op, ir: &mut Ir) -> Result<()> {
        let analyses = &mut Analyses::default();
        with_stack(|| {
            run_local(group, &mut PassContext { ir, op, analyses, runner: self.reborrow() })
        })
    }
}

fn run_one(
    pass: &ConfiguredPass,
    start: u64,
    verified: &[Op],
    cx: &mut PassContext<'_>,
) -> Result<()> {
    let (op, name, timings) = (cx.op, pass.def.name, cx.runner.settings.timings);
    let (location, op_name) = (op.location(cx), op.name(cx));
    cx.analyses.begin_pass(cx.ir.revision());
    let was_outermost = std::mem::replace(&mut cx.runner.is_outermost, false);
    let result = Timings::measure_if(timings, name, || (pass.fns.run)(&*pass.options, op, cx));
    cx.runner.is_outermost = was_outermost;
    cx.analyses.end_pass(cx.ir.revision());
    if !op.is_valid(cx) {
        let error = format!("the pass '{name}' erased the '{op_name}' that it ran on");
        return Err(crate::Diagnostic::error(error).at(location));
    }
    result.map_err(|error| op.blame(cx, error))?;
    cx.runner.verify_if_edited(start, op, cx.ir, verified, name)
}
