//! What folders and patterns ask about conversions.

use isogloss::prelude::*;

use crate::{ExtFOp, ExtSIOp, ExtUIOp};

/// The number of bits in each element of a value.
pub(crate) fn width(value: Value, ir: &Ir) -> u32 {
    let element = value.ty(ir).element_or_self(ir);
    element.integer_width().or(element.bit_width()).unwrap_or_default()
}

pub(crate) fn float_format(value: Value, ir: &Ir) -> Option<FloatFormat> {
    Some(value.ty(ir).element_or_self(ir).cast::<FloatType>()?.format())
}

/// Whether widening is exact. More bits are not enough: `f16` lacks the range of `f8E8M0FNU`.
pub(crate) fn holds_every_value(op: ExtFOp, ir: &Ir) -> bool {
    let formats = float_format(op.input(ir), ir).zip(float_format(op.output(ir), ir));
    formats.is_some_and(|(from, to)| from.fits_in(to))
}

/// An `arith.extsi` or `arith.extui`.
#[derive(Clone, Copy)]
pub(crate) struct Extension {
    pub source: Value,
    pub signed: bool,
}

impl Extension {
    pub fn of(value: Value, ir: &Ir) -> Option<Self> {
        let op = value.defining_op(ir)?;
        let signed = op.is::<ExtSIOp>(ir);
        (signed || op.is::<ExtUIOp>(ir)).then(|| Self { source: op.operand(ir, 0), signed })
    }

    /// The two operands of `op`, if they are extended in one way from one type.
    pub fn of_both(op: Op, ir: &Ir) -> Option<[Self; 2]> {
        let (a, b) = (Self::of(op.operand(ir, 0), ir)?, Self::of(op.operand(ir, 1), ir)?);
        (a.signed == b.signed && a.source.ty(ir) == b.source.ty(ir)).then_some([a, b])
    }

    pub fn build(self, ty: Type, b: &mut Builder<'_>) -> Value {
        match self.signed {
            true => ExtSIOp::build(self.source, ty).insert(b).output(b),
            false => ExtUIOp::build(self.source, ty).insert(b).output(b),
        }
    }
}
