//! What `#[pass]` and `#[pipeline]` expand to.

use std::any::Any;
use std::sync::LazyLock;

use super::{PassContext, Pipeline};
use crate::__private::LinkedPass;
use crate::def::{Dialect, OpDef, OpView, Site};
use crate::util::closest;
use crate::{Diagnostic, Ir, Op, Result};

/// A struct of options, declared with [`#[pass]`](macro@crate::pass) or
/// [`#[pipeline]`](macro@crate::pipeline).
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a declared pass or pipeline",
    note = "put `#[pass]` on a struct or a function; for `fn my_pass`, the pass is `MyPass`"
)]
pub trait DefinedPass: Any + Send + Sync {
    /// What it runs on.
    type Anchor: OpView;

    /// Its descriptor.
    const DEF: &'static PassDef;
}

/// The work of a struct that is declared with [`#[pass]`](macro@crate::pass).
#[diagnostic::on_unimplemented(
    message = "the pass `{Self}` has nothing to run",
    note = "add `impl Pass for {Self} {{ fn run(&self, op: Self::Anchor, cx: &mut PassContext) -> Result<()> {{ .. }} }}`"
)]
pub trait Pass: DefinedPass {
    /// Edits `op` and what is inside it, and nothing else. An error without a place gets the op's.
    fn run(&self, op: Self::Anchor, cx: &mut PassContext<'_>) -> Result<()>;
}

/// The passes of a struct that is declared with [`#[pipeline]`](macro@crate::pipeline).
#[diagnostic::on_unimplemented(
    message = "the pipeline `{Self}` has no passes",
    note = "add `impl BuildPipeline for {Self} {{ fn build(&self) -> Pipeline {{ .. }} }}`"
)]
pub trait BuildPipeline: DefinedPass {
    /// What its name stands for.
    fn build(&self) -> Pipeline;
}

/// Describes a pass or a named pipeline.
pub struct PassDef {
    /// Its name in pipelines and on the command line.
    pub name: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    /// Its options, as declared.
    pub options: &'static [OptionDef],
    #[doc(hidden)]
    pub depends: &'static [fn() -> Dialect],
    #[doc(hidden)]
    pub is_local: bool,
    #[doc(hidden)]
    pub site: Site,
    #[doc(hidden)]
    pub defaults: fn() -> Box<dyn Any + Send + Sync>,
    #[doc(hidden)]
    pub action: Action,
}

crate::util::debug_fields!(PassDef: name);

/// Describes an option of a pass.
pub struct OptionDef {
    /// Its name, with dashes.
    pub name: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    #[doc(hidden)]
    pub parse: fn(&mut dyn Any, text: &str, is_repeat: bool) -> Result<()>,
    #[doc(hidden)]
    pub print: fn(&dyn Any) -> Option<String>,
}

crate::util::debug_fields!(OptionDef: name);

#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Action {
    Run(RunFns),
    Expand(fn(&dyn Any) -> Pipeline),
}

#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct RunFns {
    pub(super) anchor: fn() -> Option<&'static OpDef>,
    pub(super) accepts: fn(Op, &Ir) -> bool,
    pub(super) run: fn(&dyn Any, Op, &mut PassContext<'_>) -> Result<()>,
}

const WRONG_OPTIONS: &str = "options go with their own descriptor";

impl Action {
    pub const fn run<P: Pass>() -> Self {
        Self::Run(RunFns {
            anchor: P::Anchor::only_def,
            accepts: |op, ir| P::Anchor::matched(op, ir).is_some(),
            run: |options, op, cx| match P::Anchor::matched(op, cx) {
                Some(anchor) => P::run(OptionDef::owner(options), anchor, cx),
                None => crate::bail!("the pass '{}' cannot run on it", P::DEF.name),
            },
        })
    }

    pub const fn expand<P: BuildPipeline>() -> Self {
        Self::Expand(|options| P::build(OptionDef::owner(options)))
    }
}

impl OptionDef {
    #[doc(hidden)]
    pub fn owner<P: Any>(options: &dyn Any) -> &P {
        options.downcast_ref().expect(WRONG_OPTIONS)
    }

    #[doc(hidden)]
    pub fn owner_mut<P: Any>(options: &mut dyn Any) -> &mut P {
        options.downcast_mut().expect(WRONG_OPTIONS)
    }
}

impl PassDef {
    /// Every pass and named pipeline that is linked into the program, sorted by name.
    pub fn all() -> &'static [&'static PassDef] {
        static ALL: LazyLock<Vec<&PassDef>> = LazyLock::new(|| {
            let mut all: Vec<_> =
                inventory::iter::<LinkedPass>.into_iter().map(|linked| linked.0).collect();
            all.sort_unstable_by_key(|def| (def.name, def.site));
            all
        });
        &ALL
    }

    /// The one of this name.
    ///
    /// # Errors
    /// If there is none, or more than one.
    pub fn named(name: &str) -> Result<&'static PassDef> {
        let mut found = Self::all().iter().filter(|def| def.name == name);
        match (found.next(), found.next()) {
            (Some(def), None) => Ok(def),
            (Some(first), Some(second)) => crate::bail!(
                "the pass '{name}' is declared twice: at {} and at {}",
                first.site,
                second.site
            ),
            _ => Err(unknown("there is no pass", name, Self::all().iter().map(|def| def.name))),
        }
    }

    /// Whether it stands for other passes.
    pub fn is_pipeline(&self) -> bool {
        matches!(self.action, Action::Expand(_))
    }

    /// The one kind of op that it runs on, if there is only one.
    pub fn anchor(&self) -> Option<&'static OpDef> {
        match self.action {
            Action::Run(fns) => (fns.anchor)(),
            Action::Expand(_) => None,
        }
    }

    /// Each option, with the text of its default value if it has one.
    pub fn default_options(&self) -> impl Iterator<Item = (&'static OptionDef, Option<String>)> {
        let defaults = (self.defaults)();
        self.options.iter().map(move |option| (option, (option.print)(&*defaults)))
    }
}

pub(super) fn unknown<'a>(
    complaint: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Diagnostic {
    let error = Diagnostic::error(format!("{complaint} '{name}'"));
    match closest(name, known) {
        Some(meant) => error.note(format!("did you mean '{meant}'?")),
        None => error,
    }
}
