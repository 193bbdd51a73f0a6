//! Seeing through casts, and making them.

use isogloss::prelude::*;
use isogloss::shape::knows_sizes_of;

use crate::CastOp;

/// `tensor` as a `ty`. Unless it is one, a `tensor.cast` is inserted.
pub fn cast(tensor: Value, ty: impl Into<Type>, b: &mut Builder<'_>) -> Value {
    let ty = ty.into();
    if tensor.ty(b) == ty { tensor } else { CastOp::build(tensor, ty).insert(b).result(b) }
}

/// Whether both are ranked tensors that differ at most in sizes that only `ty` states.
pub fn is_as_sharp(ty: Type, other: Type, cx: &Context) -> bool {
    ty.cast::<RankedTensorType>().zip(other.cast::<RankedTensorType>()).is_some_and(|(a, b)| {
        (a.element(cx), a.encoding(cx)) == (b.element(cx), b.encoding(cx))
            && knows_sizes_of(a.shape(cx), b.shape(cx))
    })
}

/// What `tensor` is a cast of, if that cast only forgets sizes.
pub fn sharper_source(tensor: Value, ir: &Ir) -> Option<Value> {
    let source = tensor.defined_by::<CastOp>(ir)?.source(ir);
    is_as_sharp(source.ty(ir), tensor.ty(ir), ir).then_some(source)
}

/// Changes the type of `tensor`. Its users get a cast to the old type, which is inserted at `b`.
pub fn retype(tensor: Value, ty: impl Into<Type>, b: &mut Builder<'_>) {
    let (old, ty) = (tensor.ty(b), ty.into());
    if old != ty {
        tensor.set_type(b, ty);
        let cast = CastOp::build(tensor, old).insert(b);
        let result = cast.result(b);
        tensor.replace_uses(b, result);
        cast.set_source(b, tensor);
    }
}
