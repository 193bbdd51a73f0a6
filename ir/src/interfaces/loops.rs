//! Loops, and ops that may run when they need not.

use crate::traits::{AlwaysSpeculatable, RecursivelySpeculatable};
use crate::{Ir, Op, Region, Values, interface};

/// An op that may run regions many times. What is the same each time can be moved before it.
#[interface(Op)]
pub trait LoopLike {
    /// The regions that repeat. By default, all.
    fn loop_regions(&self, ir: &Ir) -> Vec<Region> {
        self.subject().regions(ir).collect()
    }

    /// The arguments that count the iterations. By default, none.
    fn induction_variables<'a>(&self, ir: &'a Ir) -> Values<'a> {
        Values::empty(ir)
    }
}

/// An op that is harmless to run needlessly with some operands or attributes, such as a division by
/// a constant. One that always is lists [`AlwaysSpeculatable`] or [`RecursivelySpeculatable`].
#[interface(Op)]
pub trait ConditionallySpeculatable {
    /// Whether it ends, and is never undefined, provided that the same holds for the ops inside.
    fn may_speculate(&self, ir: &Ir) -> bool;
}

/// Whether an op can be speculated, as far as it can say itself.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Speculation {
    Never,
    Always,
    IfContentsCan,
}

impl Op {
    /// Whether running it when its results are not needed is harmless, memory effects aside.
    pub fn is_speculatable(self, ir: &Ir) -> bool {
        let mut walk = self.walk(ir);
        while let Some(op) = walk.next() {
            match op.speculation(ir) {
                Speculation::Never => return false,
                Speculation::Always => walk.skip_regions(),
                Speculation::IfContentsCan => {}
            }
        }
        true
    }

    pub(crate) fn speculation(self, ir: &Ir) -> Speculation {
        if self.has_trait::<AlwaysSpeculatable>(ir) {
            return Speculation::Always;
        }
        let may = self.is_loaded(ir)
            && match ir.cast::<dyn ConditionallySpeculatable>(self) {
                Some(op) => op.may_speculate(ir),
                None => self.has_trait::<RecursivelySpeculatable>(ir),
            };
        if may { Speculation::IfContentsCan } else { Speculation::Never }
    }
}
