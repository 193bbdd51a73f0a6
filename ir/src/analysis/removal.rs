//! Which ops nothing but their results would miss.

use crate::interfaces::Symbol;
use crate::util::HashMap;
use crate::{Ir, Op};

impl Op {
    /// Whether it is unused, and [`Self::is_removable`].
    #[inline]
    pub fn is_dead(self, ir: &Ir) -> bool {
        !self.is_used(ir) && self.is_removable(ir)
    }

    /// Whether nothing but its results would miss it: it is no terminator or symbol, and at most
    /// reads memory or allocates its own results.
    pub fn is_removable(self, ir: &Ir) -> bool {
        self.reason_to_stay(ir, |_| false).is_none()
    }

    /// Whether it must stay for what it is, whatever its effects.
    #[inline]
    pub(super) fn is_structural(self, ir: &Ir) -> bool {
        let may_end_block = match self.def(ir) {
            Some(def) => def.digest().flags.terminator,
            // What is unregistered may be a terminator, whatever its dialect says of its effects.
            None => self.next(ir).is_none(),
        };
        may_end_block || ir.cast::<dyn Symbol>(self).is_some()
    }

    /// This op or the first inside it that makes it not removable, or that `is_needed` says does.
    #[inline]
    fn reason_to_stay(self, ir: &Ir, is_needed: impl Fn(Op) -> bool) -> Option<Op> {
        if self.is_structural(ir) {
            return Some(self);
        }
        if self.flags(ir).no_memory_effect {
            return None;
        }
        let mut walk = self.walk(ir);
        while let Some(op) = walk.next() {
            match op.own_effects(ir) {
                Some(own) if own.would_be_missed(op, ir) => return Some(op),
                Some(own) if !own.is_recursive => walk.skip_regions(),
                Some(_) if !is_needed(op) => {}
                _ => return Some(op),
            }
        }
        None
    }
}

/// Ops that are needed for an op deep inside them, each with that op. Without this, asking at each
/// level of a deep nest would take quadratic time.
///
/// While that op exists, they count as needed even if it has moved. So start afresh now and then.
#[derive(Default)]
pub(crate) struct NeededNests(HashMap<Op, Op>);

impl NeededNests {
    /// As [`Op::is_dead`].
    #[inline]
    pub fn is_dead(&mut self, op: Op, ir: &Ir) -> bool {
        if op.is_used(ir) {
            return false;
        }
        let known = |op: Op| self.0.get(&op).copied().filter(|reason| reason.is_valid(ir));
        let Some(found) = op.reason_to_stay(ir, |op| known(op).is_some()) else { return true };
        if found != op {
            let reason = known(found).unwrap_or(found);
            let between = found.ancestors(ir).take_while(|outer| *outer != op);
            self.0.extend(between.chain([op]).map(|outer| (outer, reason)));
        }
        false
    }
}
