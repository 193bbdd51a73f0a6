//! `tensor.pad`

use isogloss::prelude::*;
use isogloss::shape::{knows_sizes_of, size_sum};

use super::{YieldOp, verify_element_body, yielded};
use crate::Tensor;

/// Gives a tensor with more elements before and after its own, in each dimension.
#[op(dialect = Tensor, name = "pad", segments(operands), traits(Pure, SingleBlockImplicitTerminator<YieldOp>),
     format = "$source (`nofold` $nofold^)? `low` `` custom<MixedList>($low, $static_low)
               `high` `` custom<MixedList>($high, $static_high) $body attr-dict `:` type($source) `to` type($result)")]
pub struct PadOp {
    source: Operand<RankedTensorType>,
    low: Vec<Operand<Index>>,
    high: Vec<Operand<Index>>,
    static_low: Attr<DenseI64ArrayAttr>,
    static_high: Attr<DenseI64ArrayAttr>,
    /// Whether the op must stay even if it adds nothing.
    nofold: Flag,
    #[named("padded")]
    result: OpResult<RankedTensorType>,
    /// It takes the subscripts of a new element.
    #[blocks(1)]
    body: Region,
}

impl PadOp {
    /// Begins the op with these numbers of new elements. Its body is yet to be given.
    pub fn of(
        cx: &Context,
        source: Value,
        low: &[Mixed],
        high: &[Mixed],
        ty: RankedTensorType,
    ) -> PadOpBuilder {
        let [low, high] = [low, high].map(|list| Mixed::split(cx, list.iter().copied()));
        Self::build(source, low.0, high.0, ty).low(low.1).high(high.1)
    }

    /// How many elements come before those of the source in each dimension, and how many after.
    pub fn padding(self, ir: &Ir) -> [MixedList<'_>; 2] {
        [
            MixedList::new(self.static_low(ir).values(ir), self.low(ir)),
            MixedList::new(self.static_high(ir).values(ir), self.high(ir)),
        ]
    }

    /// What all new elements are, if that is a constant or a value from outside the body.
    pub fn uniform_value(self, ir: &Ir) -> Option<Value> {
        let body = self.body(ir);
        yielded(ir, body)
            .filter(|value| value.constant(ir).is_some() || value.region(ir) != Some(body))
    }
}

/// The shape of a tensor after padding.
pub(crate) fn padded_shape(shape: &[i64], low: &[i64], high: &[i64]) -> Vec<i64> {
    shape
        .iter()
        .zip(low)
        .zip(high)
        .map(|((size, low), high)| size_sum([*size, *low, *high]))
        .collect()
}

#[implement]
impl Verify for PadOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (shape, [low, high]) = (self.source(ir).shape(ir), self.padding(ir));
        low.verify("low padding", shape.len())?;
        high.verify("high padding", shape.len())?;
        let (padded, result) =
            (padded_shape(shape, low.numbers(), high.numbers()), self.result(ir));
        ensure!(
            knows_sizes_of(result.shape(ir), &padded),
            "{} must state each size that follows from its source and padding",
            result.ty(ir)
        );
        Ok(())
    }

    fn verify_regions(&self, ir: &Ir) -> Result<()> {
        verify_element_body(ir, self.body(ir), self.result(ir))
    }
}
