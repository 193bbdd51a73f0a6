//! Traits that say what an op means to optimizations.

use crate::def::{Needs, TraitDef};
use crate::{Attribute, Ir, Value};

op_traits! {
    reads_only_signature = true;

    /// The op reads and writes no memory, and has no other effect.
    NoMemoryEffect { const CONFLICTS: &'static [&'static str] = &["RecursiveMemoryEffects"]; };

    /// The op has the effects of the ops inside it.
    RecursiveMemoryEffects { const NEEDS: Needs = Needs::NOTHING.regions(1, Needs::MANY); };

    /// Running the op when its result is not needed is harmless: it ends, and is never undefined.
    AlwaysSpeculatable { const CONFLICTS: &'static [&'static str] = &["RecursivelySpeculatable"]; };

    /// The op can be speculated if the ops inside it can.
    RecursivelySpeculatable { const NEEDS: Needs = Needs::NOTHING.regions(1, Needs::MANY); };

    /// [`NoMemoryEffect`] and [`AlwaysSpeculatable`]: the op can be moved, merged or dropped freely.
    Pure { const IMPLIES: &'static [TraitDef] = &[TraitDef::of::<NoMemoryEffect>(), TraitDef::of::<AlwaysSpeculatable>()]; };

    /// The order of the operands does not matter.
    Commutative { const NEEDS: Needs = Needs::NOTHING.operands(2, Needs::MANY); };

    /// `f(f(x))` is `f(x)`, and `f(x, x)` is `x`.
    Idempotent { const NEEDS: Needs = Needs::NOTHING.operands(1, 2).results(1, 1); };

    /// `f(f(x))` is `x`.
    Involution {
        const NEEDS: Needs = Needs::NOTHING.operands(1, 1).results(1, 1);
        const CONFLICTS: &'static [&'static str] = &["Idempotent"];
    };

    /// The op's one result is a constant, which is its attribute `value`.
    ConstantLike { const NEEDS: Needs = Needs::NOTHING.operands(0, 0).results(1, 1); };

    /// Stack memory allocated inside the op is freed when control leaves it.
    AutomaticAllocationScope { const NEEDS: Needs = Needs::NOTHING.regions(1, Needs::MANY); };

    /// Values defined at the top of the op's regions count as affine symbols.
    AffineScope { const NEEDS: Needs = Needs::NOTHING.regions(1, Needs::MANY); };
}

impl Value {
    /// What it is, if it is the result of a [`ConstantLike`] op. Integers of over 65,536 bits never
    /// count: from a line of input, arithmetic on them could take hours.
    #[inline]
    pub fn constant(self, ir: &Ir) -> Option<Attribute> {
        let op = self.defining_op(ir)?;
        let def = op.def(ir)?;
        let slot = usize::from(def.digest().flags.constant_slot?);
        if self.ty(ir).element_or_self(ir).integer_width() > Some(1 << 16) {
            None
        } else if def.slots[slot].is_native() {
            op.inherent_attr(ir, "value")
        } else {
            op.slot_attr(ir, slot)
        }
    }

    /// What it is, if it is a constant integer that fits.
    pub fn constant_i64(self, ir: &Ir) -> Option<i64> {
        self.constant(ir)?.cast::<crate::builtin::IntegerAttr>()?.to_i64(ir)
    }
}
