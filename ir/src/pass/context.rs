//! What a running pass can reach.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::sync::PoisonError;

use super::analyses::Analyses;
use super::runner::Runner;
use super::{Analysis, Pipeline};
use crate::builtin::SymbolRefAttr;
use crate::util::HashSet;
use crate::{Diagnostic, Ir, Op, Result};

/// The [`Ir`] that a pass works in, to which it dereferences, and the services of its manager.
pub struct PassContext<'a> {
    pub(super) ir: &'a mut Ir,
    pub(super) op: Op,
    pub(super) analyses: &'a mut Analyses,
    pub(super) runner: Runner<'a>,
}

crate::util::debug_fields!(PassContext<'_>: op);

impl PassContext<'_> {
    /// An analysis of the op that the pass runs on. It is computed again only if the IR has been
    /// edited since this pass or an earlier one last asked.
    pub fn analysis<A: Analysis>(&mut self) -> Rc<A> {
        self.analyses.get(self.op, self.ir)
    }

    /// Promises that the edits of this pass leave `A` true, if it has been computed.
    pub fn preserve<A: Analysis>(&mut self) {
        self.analyses.preserve::<A>();
    }

    /// The op that the pass's own op is in, and the `Ir` in which to read it and its other ops.
    ///
    /// That `Ir` may be another than the pass's. Its other ops may or may not have been through
    /// the pipeline yet, so read only what the pipeline leaves alone.
    pub fn outer(&self) -> Option<(Op, &Ir)> {
        match self.runner.original(self.op) {
            Some((op, ir)) => Some((op.parent(ir)?, ir)),
            None => Some((self.op.parent(self.ir)?, self.ir)),
        }
    }

    /// The symbol that `reference` names beside the pass's own op, in the `Ir` of [`Self::outer`].
    pub fn outer_symbol(&self, reference: SymbolRefAttr) -> Option<(Op, &Ir)> {
        let (parent, ir) = self.outer()?;
        let mut symbols = self.runner.outer_symbols.lock().unwrap_or_else(PoisonError::into_inner);
        Some((symbols.lookup(ir, parent, reference)?, ir))
    }

    /// Writes a report to where the manager sends text, in the same order on any number of threads.
    pub fn print(&mut self, text: impl fmt::Display) -> Result<()> {
        let written = self.runner.output.write_all(text.to_string().as_bytes());
        written.map_err(|cause| Diagnostic::error(format!("cannot write a report: {cause}")))
    }

    /// Runs a pipeline on the pass's own op, or on an isolated op inside it.
    pub fn run(&mut self, pipeline: &Pipeline, op: Op) -> Result<()> {
        self.check_reach(&[op])?;
        let pipeline = pipeline.fitted_to(op, self.ir)?;
        pipeline.load_dialects(self.ir);
        self.runner.run_steps(&pipeline.steps, op, self.ir)
    }

    /// Runs a pipeline on those of `ops` that it is for, as if it were nested: on all cores, if
    /// they are large. They are isolated ops inside the pass's own, and not inside each other.
    pub fn run_on_each(&mut self, pipeline: &Pipeline, ops: &[Op]) -> Result<()> {
        let ops: Vec<_> = ops.iter().copied().filter(|op| pipeline.takes(*op, self.ir)).collect();
        self.check_reach(&ops)?;
        pipeline.load_dialects(self.ir);
        self.runner.run_on_each(&pipeline.steps, &ops, self.ir)
    }

    fn check_reach(&self, ops: &[Op]) -> Result<()> {
        // Each op around them is climbed through once.
        let (ir, mut inside) = (&*self.ir, HashSet::from_iter([self.op]));
        for op in ops.iter().filter(|op| **op != self.op) {
            if !op.flags(ir).isolated || op.ancestors(ir).all(|outer| inside.insert(outer)) {
                let rule =
                    "a pass can run a pipeline only on its own op, or an isolated one in that";
                return Err(op.error(ir, rule));
            }
        }
        Ok(())
    }
}

impl Deref for PassContext<'_> {
    type Target = Ir;

    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl DerefMut for PassContext<'_> {
    fn deref_mut(&mut self) -> &mut Ir {
        self.ir
    }
}
