//! `linalg.softmax`

use std::ops::Range;

use isogloss::prelude::*;

use crate::{Linalg, size};

/// Gives the exponential of each element, divided by their sum along one dimension.
#[op(dialect = Linalg, name = "softmax",
     format = "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)`
               `outs` `(` $output `:` type($output) `)` (`->` type($results)^)?")]
pub struct SoftmaxOp {
    input: Operand<dyn ShapedType>,
    output: Operand<dyn ShapedType>,
    dimension: Attr<I64Attr>,
    results: Vec<OpResult<RankedTensorType>>,
}

#[implement]
impl Verify for SoftmaxOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (input, output) = (self.input(ir).ty(ir), self.output(ir).ty(ir));
        let agree = input.element_or_self(ir) == output.element_or_self(ir)
            && have_compatible_shapes([input, output], ir);
        ensure!(agree, "{input} and {output} must have one shape and element type");
        let (dim, rank) = (self.dimension(ir), self.input(ir).shape(ir).len());
        ensure!((0..rank as i64).contains(&dim), "{input} has no dimension {dim}");
        Ok(())
    }
}

#[implement]
impl DestinationStyle for SoftmaxOp {
    fn destination_range(&self, _: &Ir) -> Range<usize> {
        1..2
    }
}

#[implement]
impl MemoryEffects for SoftmaxOp {
    fn effects(&self, ir: &Ir) -> Vec<Effect> {
        let (input, output) = (self.input(ir), self.output(ir));
        let all =
            [(input, EffectKind::Read), (output, EffectKind::Read), (output, EffectKind::Write)];
        let on_buffers = all.into_iter().filter(|(value, _)| value.ty(ir).is_memref());
        on_buffers.map(|(buffer, kind)| Effect::on(buffer, kind)).collect()
    }
}

#[implement]
impl ResultSizes for SoftmaxOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        Some(size(self.input(b), dim, b))
    }
}
