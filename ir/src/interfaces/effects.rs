//! What ops do to memory.

use crate::traits::RecursiveMemoryEffects;
use crate::{Ir, Op, Value, interface};

/// What an [`Effect`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EffectKind {
    /// Reads memory.
    Read,
    /// Changes memory, or anything else that can be observed.
    Write,
    /// Makes new memory.
    Allocate,
    /// Ends the life of memory.
    Free,
}

/// One thing that an op does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Effect {
    /// What it does.
    pub kind: EffectKind,
    /// The buffer, if that is known.
    pub value: Option<Value>,
}

impl Effect {
    /// An effect on memory that is not known.
    pub fn anywhere(kind: EffectKind) -> Self {
        Self { kind, value: None }
    }

    /// An effect on the buffer `value`.
    pub fn on(value: Value, kind: EffectKind) -> Self {
        Self { kind, value: Some(value) }
    }
}

/// An op whose effects are all known. One with none can list
/// [`NoMemoryEffect`](crate::traits::NoMemoryEffect) instead.
#[interface(Op)]
pub trait MemoryEffects {
    /// The op's own effects.
    fn effects(&self, ir: &Ir) -> Vec<Effect>;
}

/// The effects of one op, apart from those of the ops inside it.
#[derive(Default)]
pub(crate) struct OwnEffects {
    pub list: Vec<Effect>,
    /// Whether those of the ops inside count too.
    pub is_recursive: bool,
}

impl OwnEffects {
    /// Whether `op`, which has them, does more than read, and work on the results that it allocates.
    pub fn would_be_missed(&self, op: Op, ir: &Ir) -> bool {
        let is_own_allocation = |value: Value| {
            value.defining_op(ir) == Some(op)
                && self.list.contains(&Effect::on(value, EffectKind::Allocate))
        };
        let is_harmless =
            |e: &Effect| e.kind == EffectKind::Read || e.value.is_some_and(is_own_allocation);
        !self.list.iter().all(is_harmless)
    }
}

impl Op {
    /// All its effects, with those of the ops inside if it has [`RecursiveMemoryEffects`].
    /// `None` means that it could do anything.
    pub fn memory_effects(self, ir: &Ir) -> Option<Vec<Effect>> {
        let (mut effects, mut walk) = (Vec::new(), self.walk(ir));
        while let Some(op) = walk.next() {
            let own = op.own_effects(ir)?;
            effects.extend(own.list);
            if !own.is_recursive {
                walk.skip_regions();
            }
        }
        Some(effects)
    }

    /// `None` means that it could do anything.
    #[inline]
    pub(crate) fn own_effects(self, ir: &Ir) -> Option<OwnEffects> {
        if self.flags(ir).no_memory_effect {
            return Some(OwnEffects::default());
        }
        let is_recursive = self.has_trait::<RecursiveMemoryEffects>(ir);
        let list = match ir.cast::<dyn MemoryEffects>(self) {
            Some(known) => known.effects(ir),
            None if is_recursive => Vec::new(),
            None => return None,
        };
        (!is_recursive || self.is_loaded(ir)).then_some(OwnEffects { list, is_recursive })
    }
}
