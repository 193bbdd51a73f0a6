//! Ops that make a tensor.

use isogloss::prelude::*;
use isogloss::shape::{size_product, size_sum, sizes_agree, verify_dynamic_sizes};

use super::{YieldOp, verify_element_body, verify_same_element};
use crate::Tensor;

/// A tensor that has only a shape: its elements are not specified.
#[op(dialect = Tensor, name = "empty", traits(Pure), format = "`(` $dynamic_sizes `)` attr-dict `:` type($result)")]
pub struct EmptyOp {
    /// The sizes that the type does not state.
    dynamic_sizes: Vec<Operand<Index>>,
    result: OpResult<RankedTensorType>,
}

impl EmptyOp {
    /// Inserts the op for a tensor of these sizes.
    ///
    /// # Panics
    /// If there is no such type.
    #[track_caller]
    pub fn create(sizes: &[Mixed], element: Type, b: &mut Builder<'_>) -> Self {
        let (shape, values) = Mixed::split(b, sizes.iter().copied());
        Self::build(RankedTensorType::get(b, shape.values(b), element, None))
            .dynamic_sizes(values)
            .insert(b)
    }
}

/// A tensor whose elements are all one value.
#[op(dialect = Tensor, name = "splat", traits(Pure),
     format = "$input (`[` $dynamic_sizes^ `]`)? attr-dict `:` type($result)")]
pub struct SplatOp {
    #[ty(element_of(result))]
    input: Operand,
    /// The sizes that the type does not state.
    dynamic_sizes: Vec<Operand<Index>>,
    #[named("splat")]
    result: OpResult<RankedTensorType>,
}

#[implement(EmptyOp, SplatOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_dynamic_sizes(self.result(ir), self.dynamic_sizes(ir).len(), ir)
    }
}

/// A tensor whose every element its body computes.
#[op(dialect = Tensor, name = "generate", traits(RecursiveMemoryEffects, SingleBlockImplicitTerminator<YieldOp>),
     format = "$dynamic_sizes $body attr-dict `:` type($result)")]
pub struct GenerateOp {
    /// The sizes that the type does not state.
    dynamic_sizes: Vec<Operand<Index>>,
    #[named("generated")]
    result: OpResult<RankedTensorType>,
    /// It takes the subscripts of an element.
    #[blocks(1)]
    body: Region,
}

#[implement]
impl Verify for GenerateOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_dynamic_sizes(self.result(ir), self.dynamic_sizes(ir).len(), ir)
    }

    fn verify_regions(&self, ir: &Ir) -> Result<()> {
        verify_element_body(ir, self.body(ir), self.result(ir))
    }
}

/// A tensor of the given elements, in row-major order.
#[op(dialect = Tensor, name = "from_elements", traits(Pure), format = "$elements attr-dict `:` type($result)")]
pub struct FromElementsOp {
    #[ty(element_of(result))]
    elements: Vec<Operand>,
    #[named("from_elements")]
    result: OpResult<AllOf<(RankedTensorType, StaticShape)>>,
}

#[implement]
impl Verify for FromElementsOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (result, given) = (self.result(ir), self.elements(ir).len());
        let is_full = size_product(result.shape(ir).iter().copied()) == given as i64;
        ensure!(is_full, "{} cannot be made of {}", result.ty(ir), counted(given, "element"));
        Ok(())
    }
}

/// Joins tensors along one dimension. In the others, they have the same sizes.
#[op(dialect = Tensor, name = "concat", traits(Pure),
     format = "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)")]
pub struct ConcatOp {
    dim: Attr<I64Attr>,
    inputs: Vec<Operand<RankedTensorType>>,
    #[named("concat")]
    result: OpResult<RankedTensorType>,
}

impl ConcatOp {
    /// All that the types of its inputs say about the shape of its result.
    pub(crate) fn inferred_shape(self, ir: &Ir) -> Vec<i64> {
        let size = |dim: usize| {
            let mut sizes = self.inputs(ir).map(|input| input.shape(ir)[dim]);
            match dim as i64 == self.dim(ir) {
                true => size_sum(sizes),
                false => sizes.find(|size| *size != DYNAMIC).unwrap_or(DYNAMIC),
            }
        };
        (0..self.result(ir).shape(ir).len()).map(size).collect()
    }
}

#[implement]
impl Verify for ConcatOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (result, along) = (self.result(ir), self.dim(ir));
        let rank = result.shape(ir).len();
        ensure!(!self.inputs(ir).is_empty(), "it needs an input");
        ensure!((0..rank as i64).contains(&along), "{} has no dimension {along}", result.ty(ir));
        for input in self.inputs(ir) {
            ensure!(
                input.shape(ir).len() == rank,
                "each input must have the rank of its result, {rank}"
            );
            verify_same_element(ir, input, result)?;
        }
        for (dim, size) in self.inferred_shape(ir).into_iter().enumerate() {
            let agree =
                |input: Value| dim as i64 == along || sizes_agree(input.shape(ir)[dim], size);
            ensure!(self.inputs(ir).all(agree), "its inputs must have one size in dimension {dim}");
            ensure!(
                sizes_agree(result.shape(ir)[dim], size),
                "size {dim} of its result must be {size}"
            );
        }
        Ok(())
    }
}
