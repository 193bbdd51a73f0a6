//! Ops that give the same elements in other dimensions.

use isogloss::prelude::*;
use isogloss::shape::size_product;

use super::{reshaped_type, verify_same_element};
use crate::Tensor;

/// Merges neighbouring dimensions.
#[op(dialect = Tensor, name = "collapse_shape", traits(Pure),
     format = "$source $reassociation attr-dict `:` type($source) `into` type($result)")]
pub struct CollapseShapeOp {
    source: Operand<RankedTensorType>,
    reassociation: Attr<Reassociation>,
    #[named("collapsed")]
    result: OpResult<RankedTensorType>,
}

impl CollapseShapeOp {
    /// Inserts the op that merges these groups.
    ///
    /// # Panics
    /// If `source` is not a tensor with all those dimensions.
    pub fn create(source: Value, groups: Reassociation, b: &mut Builder<'_>) -> Self {
        let ty = reshaped_type(b, source, &groups.collapse(source.shape(b)));
        Self::build(source, groups, ty).insert(b)
    }
}

#[implement]
impl Verify for CollapseShapeOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        self.reassociation(ir).verify(self.source(ir).shape(ir), self.result(ir).shape(ir))?;
        verify_same_element(ir, self.source(ir), self.result(ir))
    }
}

/// Splits dimensions into several.
#[op(dialect = Tensor, name = "expand_shape", traits(Pure),
     format = "$source $reassociation `output_shape` custom<MixedList>($output_shape, $static_output_shape) attr-dict
               `:` type($source) `into` type($result)")]
pub struct ExpandShapeOp {
    source: Operand<RankedTensorType>,
    reassociation: Attr<Reassociation>,
    output_shape: Vec<Operand<Index>>,
    static_output_shape: Attr<DenseI64ArrayAttr>,
    #[named("expanded")]
    result: OpResult<RankedTensorType>,
}

impl ExpandShapeOp {
    /// Begins the op that splits `source` into these sizes, with a result of type `ty`.
    pub fn of(
        cx: &Context,
        source: Value,
        groups: Reassociation,
        sizes: &[Mixed],
        ty: RankedTensorType,
    ) -> ExpandShapeOpBuilder {
        let (numbers, values) = Mixed::split(cx, sizes.iter().copied());
        Self::build(source, groups, numbers, ty).output_shape(values)
    }

    /// Inserts the op that splits `source` into these sizes. Its type states those that are constants.
    ///
    /// # Panics
    /// If `source` is not a ranked tensor, or a size is negative.
    pub fn create(
        source: Value,
        groups: Reassociation,
        sizes: &[Mixed],
        b: &mut Builder<'_>,
    ) -> Self {
        let shape: Vec<_> = sizes.iter().map(|size| size.static_size()).collect();
        Self::of(b, source, groups, sizes, reshaped_type(b, source, &shape)).insert(b)
    }

    /// The size of each dimension of the result.
    pub fn sizes(self, ir: &Ir) -> MixedList<'_> {
        MixedList::new(self.static_output_shape(ir).values(ir), self.output_shape(ir))
    }
}

#[implement]
impl Verify for ExpandShapeOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (source, result) = (self.source(ir), self.result(ir));
        self.sizes(ir).verify("output size", result.shape(ir).len())?;
        self.reassociation(ir).verify(result.shape(ir), source.shape(ir))?;
        verify_same_element(ir, source, result)
    }
}

/// Gives a tensor the shape that another one holds.
#[op(dialect = Tensor, name = "reshape", traits(Pure),
     format = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")]
pub struct ReshapeOp {
    source: Operand<AnyTensor>,
    shape: Operand<AllOf<(TensorOf<SignlessIntegerOrIndex>, Rank<1>)>>,
    #[named("reshape")]
    result: OpResult<AnyTensor>,
}

#[implement]
impl Verify for ReshapeOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (source, result) = (self.source(ir), self.result(ir));
        verify_same_element(ir, source, result)?;
        let count =
            |it: Value| it.ty(ir).ranked_shape(ir).map_or(DYNAMIC, |it| size_product(it.to_vec()));
        ensure!(
            isogloss::shape::sizes_agree(count(source), count(result)),
            "its source and result must have one number of elements"
        );
        if let Some(rank) = result.ty(ir).ranked_shape(ir).map(<[i64]>::len) {
            let fits = self.shape(ir).shape(ir) == [rank as i64];
            ensure!(fits, "its result needs a shape of exactly {}", counted(rank, "size"));
        }
        Ok(())
    }
}
