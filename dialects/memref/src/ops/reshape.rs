//! Views that have all the elements of a buffer, in other dimensions.

use isogloss::prelude::*;
use isogloss::shape::knows_sizes_of;

use super::{verify_row_major, verify_same_element};
use crate::{MemRef, StridedMemRef, collapsed_type, expanded_type, transposed_type};

/// Merges neighbouring dimensions.
#[op(dialect = MemRef, name = "collapse_shape", traits(Pure),
     format = "$source $reassociation attr-dict `:` type($source) `into` type($result)")]
pub struct CollapseShapeOp {
    source: Operand<StridedMemRef>,
    reassociation: Attr<Reassociation>,
    #[named("collapse_shape")]
    result: OpResult<StridedMemRef>,
}

/// Splits dimensions into several.
#[op(dialect = MemRef, name = "expand_shape", traits(Pure),
     format = "$source $reassociation `output_shape` custom<MixedList>($output_shape, $static_output_shape) attr-dict
               `:` type($source) `into` type($result)")]
pub struct ExpandShapeOp {
    source: Operand<StridedMemRef>,
    reassociation: Attr<Reassociation>,
    output_shape: Vec<Operand<Index>>,
    static_output_shape: Attr<DenseI64ArrayAttr>,
    #[named("expand_shape")]
    result: OpResult<StridedMemRef>,
}

impl ExpandShapeOp {
    /// Inserts the op that splits `source` into these sizes.
    ///
    /// # Errors
    /// If the groups do not fit them.
    pub fn create(
        source: Value,
        groups: Reassociation,
        sizes: &[Mixed],
        b: &mut Builder<'_>,
    ) -> Result<Self> {
        let (numbers, values) = Mixed::split(b, sizes.iter().copied());
        groups.verify(numbers.values(b), source.shape(b))?;
        let ty = expanded_type(b, source.ty_as(b), &groups, numbers.values(b))?;
        Ok(Self::build(source, groups, numbers, ty).output_shape(values).insert(b))
    }

    /// The size of each dimension of the result.
    pub fn sizes(self, ir: &Ir) -> MixedList<'_> {
        MixedList::new(self.static_output_shape(ir).values(ir), self.output_shape(ir))
    }
}

pub(crate) fn verify_groups(
    ir: &Ir,
    groups: &Reassociation,
    expanded: Value,
    collapsed: Value,
) -> Result<()> {
    groups.verify(expanded.shape(ir), collapsed.shape(ir))?;
    ensure!(
        groups.collapsed_rank() > 0 || expanded.shape(ir).iter().all(|size| *size == 1),
        "rank 0 stands only for sizes of 1"
    );
    Ok(())
}

fn verify_result(ir: &Ir, result: Value, expected: MemRefType) -> Result<()> {
    ensure!(
        result.ty(ir) == expected.into(),
        "its result must be {expected}, not {}",
        result.ty(ir)
    );
    Ok(())
}

#[implement]
impl Verify for CollapseShapeOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (source, groups, result) = (self.source(ir), self.reassociation(ir), self.result(ir));
        verify_groups(ir, &groups, source, result)?;
        verify_result(ir, result, collapsed_type(ir, source.ty_as(ir), &groups)?)
    }
}

#[implement]
impl Verify for ExpandShapeOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (source, groups, result) = (self.source(ir), self.reassociation(ir), self.result(ir));
        verify_groups(ir, &groups, result, source)?;
        verify_result(ir, result, expanded_type(ir, source.ty_as(ir), &groups, result.shape(ir))?)?;
        self.sizes(ir).verify("output size", result.shape(ir).len())?;
        ensure!(
            knows_sizes_of(self.sizes(ir).numbers(), result.shape(ir)),
            "its output shape must have each size that {} states",
            result.ty(ir)
        );
        Ok(())
    }
}

#[implement]
impl ResultSizes for ExpandShapeOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        self.sizes(b).nth(dim)
    }
}

/// Gives a buffer the shape that another one holds.
#[op(dialect = MemRef, name = "reshape", format = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")]
pub struct ReshapeOp {
    source: Operand<AnyMemRef>,
    #[effects(Read)]
    shape: Operand<AllOf<(MemRefOf<SignlessIntegerOrIndex>, Rank<1>)>>,
    #[named("reshape")]
    result: OpResult<AnyMemRef>,
}

#[implement]
impl Verify for ReshapeOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (source, result) = (self.source(ir), self.result(ir));
        verify_same_element(ir, source, result)?;
        verify_row_major(ir, [source, result])?;
        if let Some(rank) = result.ty(ir).ranked_shape(ir).map(<[i64]>::len) {
            let fits = self.shape(ir).shape(ir) == [rank as i64];
            ensure!(fits, "its result needs a shape of exactly {}", counted(rank, "size"));
        }
        Ok(())
    }
}

/// Puts the dimensions of a buffer in another order, without moving an element.
#[op(dialect = MemRef, name = "transpose", traits(Pure),
     format = "$source custom<BareMap>($permutation) attr-dict `:` type($source) `to` type($result)")]
pub struct TransposeOp {
    source: Operand<StridedMemRef>,
    /// It gives, for each dimension of the result, the one of the source.
    permutation: Attr<AffineMapAttr>,
    #[named("transpose")]
    result: OpResult<StridedMemRef>,
}

/// `(i, j) -> (j, i)`
struct BareMap;

impl BareMap {
    fn parse(p: &mut Parser<'_>) -> Result<AffineMapAttr> {
        p.affine_map()
    }

    fn print(p: &mut Printer<'_>, map: AffineMapAttr) {
        p.affine_map(map);
    }
}

#[implement]
impl Verify for TransposeOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let [source, result] =
            [self.source(ir), self.result(ir)].map(|it| it.ty_as::<MemRefType>(ir));
        let rank = source.shape(ir).len();
        let Some(order) = self.permutation(ir).as_permutation(ir).filter(|it| it.len() == rank)
        else {
            bail!("its map must be a permutation of {}", counted(rank, "dimension"))
        };
        let expected = transposed_type(ir, source, &order)?;
        let parts =
            |ty: MemRefType| (ty.shape(ir), ty.element(ir), ty.strides(ir), ty.memory_space(ir));
        ensure!(parts(result) == parts(expected), "its result must be {expected}, not {result}");
        Ok(())
    }
}

#[implement(CollapseShapeOp, ExpandShapeOp, ReshapeOp, TransposeOp)]
impl ViewLike for _ {}
