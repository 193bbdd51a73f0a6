mod casts;
mod creation;
mod elements;
mod gather;
mod pad;
mod reshape;
mod slices;

use isogloss::prelude::*;

pub use casts::*;
pub use creation::*;
pub use elements::*;
pub use gather::*;
pub use pad::*;
pub use reshape::*;
pub use slices::*;

use crate::Tensor;

/// Ends the body of a `tensor.generate` or `tensor.pad` with an element.
#[op(dialect = Tensor, name = "yield", traits(Pure, ReturnLike, HasParent<(GenerateOp, PadOp)>),
     format = "$value attr-dict `:` type($value)")]
pub struct YieldOp {
    value: Operand,
}

/// Fails unless `body` takes the subscripts of an element of `tensor`, and yields that element.
fn verify_element_body(ir: &Ir, body: Region, tensor: Value) -> Result<()> {
    let (rank, element) = (tensor.shape(ir).len(), tensor.ty(ir).element_or_self(ir));
    let takes_subscripts = body.arguments(ir).types().eq(std::iter::repeat_n(Type::INDEX, rank));
    ensure!(takes_subscripts, "its body must take {}, of type index", counted(rank, "subscript"));
    let yielded = yielded(ir, body).map(|value| value.ty(ir));
    ensure!(yielded == Some(element), "its body must yield {element}");
    Ok(())
}

pub(crate) fn yielded(ir: &Ir, body: Region) -> Option<Value> {
    Some(body.entry(ir)?.last_op(ir)?.cast::<YieldOp>(ir)?.value(ir))
}

fn verify_same_element(ir: &Ir, a: Value, b: Value) -> Result<()> {
    let (a, b) = (a.ty(ir), b.ty(ir));
    ensure!(
        a.element_or_self(ir) == b.element_or_self(ir),
        "{a} and {b} must have one element type"
    );
    Ok(())
}

/// The type of `tensor`, which has a rank, with another shape. Its encoding stays if the rank does.
pub(crate) fn reshaped_type(ir: &Ir, tensor: Value, shape: &[i64]) -> RankedTensorType {
    let ty = tensor.ty_as::<RankedTensorType>(ir);
    let encoding = ty.encoding(ir).filter(|_| shape.len() == ty.shape(ir).len());
    RankedTensorType::try_get(ir, shape, ty.element(ir), encoding)
        .unwrap_or_else(|_| RankedTensorType::get(ir, shape, ty.element(ir), None))
}
