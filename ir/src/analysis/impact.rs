//! What ops do, with all inside them, in time that is linear however deep they nest.

use crate::interfaces::{EffectKind, OwnEffects, Speculation};
use crate::util::{HashMap, with_stack};
use crate::{Ir, Op};

/// A summary of memory effects.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Impact {
    pub reads: bool,
    /// Whether it does, or could do, anything but read.
    pub does_more: bool,
    /// Whether a read before it may differ from the same read after it.
    pub clobbers: bool,
    /// Whether its effects would be missed.
    is_needed: bool,
}

impl Impact {
    const ANYTHING: Self = Self { reads: true, does_more: true, clobbers: true, is_needed: true };

    pub fn is_none(self) -> bool {
        !self.reads && !self.does_more
    }

    fn and(self, other: Self) -> Self {
        Self {
            reads: self.reads | other.reads,
            does_more: self.does_more | other.does_more,
            clobbers: self.clobbers | other.clobbers,
            is_needed: self.is_needed | other.is_needed,
        }
    }

    fn of(op: Op, own: &OwnEffects, ir: &Ir) -> Self {
        let has = |kind| own.list.iter().any(|effect| effect.kind == kind);
        Self {
            reads: has(EffectKind::Read),
            does_more: own.list.iter().any(|effect| effect.kind != EffectKind::Read),
            clobbers: has(EffectKind::Write),
            is_needed: own.would_be_missed(op, ir),
        }
    }
}

/// Remembers the answers for ops with regions, so edits must leave those true.
#[derive(Default)]
pub(crate) struct Impacts {
    effects: HashMap<Op, Impact>,
    speculation: HashMap<Op, bool>,
}

impl Impacts {
    #[inline]
    pub fn of(&mut self, op: Op, ir: &Ir) -> Impact {
        if op.flags(ir).no_memory_effect { Impact::default() } else { self.look_into(op, ir) }
    }

    fn look_into(&mut self, op: Op, ir: &Ir) -> Impact {
        let Some(effects) = op.own_effects(ir) else { return Impact::ANYTHING };
        let own = Impact::of(op, &effects, ir);
        if !effects.is_recursive {
            return own;
        }
        if let Some(known) = self.effects.get(&op) {
            return *known;
        }
        let all = with_stack(|| op.children(ir).fold(own, |all, op| all.and(self.of(op, ir))));
        self.effects.insert(op, all);
        all
    }

    /// As [`Op::is_removable`].
    #[inline]
    pub fn is_removable(&mut self, op: Op, ir: &Ir) -> bool {
        !op.is_structural(ir) && !self.of(op, ir).is_needed
    }

    /// As [`Op::is_speculatable`].
    pub fn is_speculatable(&mut self, op: Op, ir: &Ir) -> bool {
        let speculation = op.speculation(ir);
        if speculation != Speculation::IfContentsCan || op.regions(ir).len() == 0 {
            return speculation != Speculation::Never;
        }
        self.speculation.get(&op).copied().unwrap_or_else(|| {
            let all = with_stack(|| op.children(ir).all(|op| self.is_speculatable(op, ir)));
            self.speculation.insert(op, all);
            all
        })
    }
}
