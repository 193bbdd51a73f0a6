//! The driver that looks at each op once.

use super::driver::{Listener, ops_inside, post_order};
use super::{Change, Outcome, PatternSet, Rewriter};
use crate::{Ir, Op};

/// Tries patterns once on each op inside an op, innermost first. It does not fold, erase dead ops
/// or look at what the patterns make, so it is cheap and its result is easy to foresee.
#[must_use = "a driver does nothing until it is run"]
pub struct SingleWalk<'a> {
    patterns: &'a PatternSet,
    enters_isolated: bool,
    listener: Option<Listener<'a>>,
}

crate::util::debug_fields!(SingleWalk<'_>: patterns);

impl<'a> SingleWalk<'a> {
    /// A driver for these patterns.
    pub fn new(patterns: &'a PatternSet) -> Self {
        Self { patterns, enters_isolated: true, listener: None }
    }

    /// Whether to look inside the isolated ops that it meets, as it does at first.
    pub fn enter_isolated(self, enters_isolated: bool) -> Self {
        Self { enters_isolated, ..self }
    }

    /// Tells `listener` of each edit, once the rewrite that made it is over.
    pub fn listen(self, listener: impl FnMut(Change, &Ir) + 'a) -> Self {
        Self { listener: Some(Box::new(listener)), ..self }
    }

    /// Rewrites the ops inside `root`, which itself stays. Unloaded regions are left as they are.
    ///
    /// It has converged if no pattern applied: otherwise another walk might find more.
    pub fn run(&mut self, root: impl Into<Op>, ir: &mut Ir) -> Outcome {
        self.run_on(root.into(), ir)
    }

    fn run_on(&mut self, root: Op, ir: &mut Ir) -> Outcome {
        let (mut changes, mut changed) = (Vec::new(), false);
        for op in post_order(ops_inside(root, self.enters_isolated, ir, |_| {}), ir) {
            if !op.is_valid(ir) || !op.is_loaded(ir) {
                continue;
            }
            changed |=
                ir.record(&mut changes, |ir| self.patterns.apply(op, &mut Rewriter::new(ir)));
            for change in changes.drain(..) {
                changed = true;
                self.listener.iter_mut().for_each(|listener| listener(change, ir));
            }
        }
        Outcome { changed, converged: !changed }
    }
}
