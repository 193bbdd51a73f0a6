//! What ops do to memory.

use crate::traits::{NoMemoryEffect, RecursiveMemoryEffects};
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

/// An op whose effects are all known. One with none can list [`NoMemoryEffect`] instead.
#[interface(Op)]
pub trait MemoryEffects {
    /// The op's own effects.
    fn effects(&self, ir: &Ir) -> Vec<Effect>;
}

impl Op {
    /// All its effects, with those of the ops inside if it has [`RecursiveMemoryEffects`].
    /// `None` means that it could do anything.
    pub fn memory_effects(self, ir: &Ir) -> Option<Vec<Effect>> {
        let (mut effects, mut walk) = (Vec::new(), self.walk(ir));
        while let Some(op) = walk.next() {
            let is_recursive = op.has_trait::<RecursiveMemoryEffects>(ir);
            if !op.has_trait::<NoMemoryEffect>(ir) {
                match ir.cast::<dyn MemoryEffects>(op) {
                    Some(known) => effects.extend(known.effects(ir)),
                    None if is_recursive => {}
                    None => return None,
                }
            }
            if !is_recursive {
                walk.skip_regions();
            } else if !op.is_loaded(ir) {
                return None;
            }
        }
        Some(effects)
    }
}
