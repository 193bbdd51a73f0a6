//! Ops that show the buffers of a sparse tensor.

use isogloss::prelude::*;

use super::{encoding, verify_level};
use crate::{AnySparseTensor, EncodingAttr, LevelFormat, SparseTensor};

#[op_family(dialect = SparseTensor, traits(Pure),
            format = "$tensor attr-dict `:` type($tensor) `to` type($buffer)")]
struct Buffer {
    tensor: Operand<AnySparseTensor>,
    #[inferred]
    buffer: OpResult<MemRefType>,
}

/// Gives the positions of a level: where the run of each entry of the level before is.
#[op(family = Buffer, name = "positions")]
pub struct PositionsOp {
    level: Attr<IndexAttr>,
}

/// Gives the coordinates of a level.
#[op(family = Buffer, name = "coordinates")]
pub struct CoordinatesOp {
    level: Attr<IndexAttr>,
}

/// Gives the coordinates of the levels that share a buffer, entry by entry.
#[op(family = Buffer, name = "coordinates_buffer")]
pub struct CoordinatesBufferOp;

/// Gives the stored values.
#[op(family = Buffer, name = "values")]
pub struct ValuesOp;

#[implement(PositionsOp, CoordinatesOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_level(encoding(self.tensor(ir), ir), self.level(ir), ir)
    }
}

#[implement]
impl Verify for CoordinatesBufferOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let first = encoding(self.tensor(ir), ir).first_interleaved(ir);
        ensure!(first.is_some(), "no levels of this tensor share a buffer");
        Ok(())
    }
}

/// The type of a buffer, which has a dimension for each batch level. `choose` gives its element
/// type, and whether it has gaps.
fn buffer_type(
    op: &OpState,
    ir: &Ir,
    choose: impl FnOnce(EncodingAttr, Type) -> (Type, bool),
) -> Result<Vec<Type>> {
    let tensor = op.operands().first().map(|tensor| tensor.ty(ir));
    let Some((tensor, encoding)) = tensor.and_then(|ty| Some((ty, EncodingAttr::of(ty, ir)?)))
    else {
        bail!("it needs a sparse tensor")
    };
    let mut shape = encoding.level_shape(ir, tensor.ranked_shape(ir).unwrap_or_default());
    shape.truncate(encoding.levels(ir).partition_point(|level| level.format == LevelFormat::Batch));
    shape.push(DYNAMIC);
    let (element, has_gaps) = choose(encoding, tensor.element_or_self(ir));
    let layout = has_gaps.then(|| StridedLayoutAttr::get(ir, DYNAMIC, &vec![DYNAMIC; shape.len()]));
    Ok(vec![MemRefType::try_get(ir, &shape, element, layout.map(Into::into), None)?.into()])
}

#[implement]
impl InferTypes for PositionsOp {
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>> {
        buffer_type(op, ir, |encoding, _| (encoding.position_type(ir), false))
    }
}

#[implement]
impl InferTypes for CoordinatesOp {
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>> {
        let level = op.attr(ir, "level").and_then(|level| IndexAttr::read(level, ir)).unwrap_or(0);
        buffer_type(op, ir, |encoding, _| {
            let is_shared = encoding.first_interleaved(ir).is_some_and(|at| at as i64 <= level);
            (encoding.coordinate_type(ir), is_shared)
        })
    }
}

#[implement]
impl InferTypes for CoordinatesBufferOp {
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>> {
        buffer_type(op, ir, |encoding, _| (encoding.coordinate_type(ir), false))
    }
}

#[implement]
impl InferTypes for ValuesOp {
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>> {
        buffer_type(op, ir, |_, element| (element, false))
    }
}
