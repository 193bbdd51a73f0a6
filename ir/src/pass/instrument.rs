//! Hooks around passes, and the one that prints IR.

use super::{PassContext, PassDef};
use crate::text::PrintOptions;
use crate::{Ir, Op, Result};

/// Watches passes, on whichever thread they run.
///
/// While any is installed, each pass is done with its op before the next begins.
pub trait Instrumentation: Sync {
    /// Is called in place of `pass`. It calls `run` to run that and verify the result, and usually
    /// returns what `run` does. The hooks that were installed first are outermost.
    fn around_pass(
        &self,
        pass: &'static PassDef,
        op: Op,
        cx: &mut PassContext<'_>,
        run: &mut dyn FnMut(&mut PassContext<'_>) -> Result<()>,
    ) -> Result<()>;
}

type Filter = Box<dyn Fn(&PassDef) -> bool + Sync>;

/// Prints the op that a pass runs on, before or after it.
#[must_use]
pub struct PrintIr {
    before: Filter,
    after: Filter,
    only_changed: bool,
    only_failed: bool,
    options: PrintOptions,
}

crate::util::debug_fields!(PrintIr: options);

impl PrintIr {
    /// Prints nothing yet.
    pub fn new() -> Self {
        Self {
            before: Box::new(|_| false),
            after: Box::new(|_| false),
            only_changed: false,
            only_failed: false,
            options: PrintOptions::new(),
        }
    }

    /// Prints before the passes that `filter` picks.
    pub fn before(self, filter: impl Fn(&PassDef) -> bool + Sync + 'static) -> Self {
        Self { before: Box::new(filter), ..self }
    }

    /// Prints after the passes that `filter` picks.
    pub fn after(self, filter: impl Fn(&PassDef) -> bool + Sync + 'static) -> Self {
        Self { after: Box::new(filter), ..self }
    }

    /// Prints after a pass only if it failed or the text differs from before.
    pub fn only_after_change(self, only_changed: bool) -> Self {
        Self { only_changed, ..self }
    }

    /// Prints after a pass only if it failed.
    pub fn only_after_failure(self, only_failed: bool) -> Self {
        Self { only_failed, ..self }
    }

    /// How to print.
    pub fn options(self, options: PrintOptions) -> Self {
        Self { options, ..self }
    }

    fn text(&self, op: Op, ir: &Ir) -> String {
        let options = self.options.clone();
        let options = if op.block(ir).is_some() { options.local_scope(true) } else { options };
        op.display(ir).with(options).to_string()
    }
}

impl Default for PrintIr {
    fn default() -> Self {
        Self::new()
    }
}

impl Instrumentation for PrintIr {
    fn around_pass(
        &self,
        pass: &'static PassDef,
        op: Op,
        cx: &mut PassContext<'_>,
        run: &mut dyn FnMut(&mut PassContext<'_>) -> Result<()>,
    ) -> Result<()> {
        let dump = |cx: &mut PassContext<'_>, when: &str, outcome: &str, text: &str| {
            let (name, text) = (pass.name, text.trim_end());
            cx.print(format_args!(
                "// -----// IR Dump {when} {name}{outcome} //----- //\n{text}\n\n"
            ))
        };
        let (prints_before, prints_after) = ((self.before)(pass), (self.after)(pass));
        let before =
            (prints_before || prints_after && self.only_changed).then(|| self.text(op, cx));
        if let Some(text) = before.as_ref().filter(|_| prints_before) {
            dump(cx, "Before", "", text)?;
        }
        let result = run(cx);
        if prints_after && op.is_valid(cx) && (result.is_err() || !self.only_failed) {
            let after = self.text(op, cx);
            if result.is_err() {
                dump(cx, "After", " Failed", &after)?;
            } else if !self.only_changed || before.as_ref() != Some(&after) {
                dump(cx, "After", "", &after)?;
            }
        }
        result
    }
}
