//! The forms on buffers of the ops of this dialect, and of those that it builds on.

mod arith;
mod elements;
mod forall;
mod seams;
mod views;

use isogloss::prelude::*;
use isogloss_memref::{self as memref, LoadOp, StoreOp};

use crate::buffers::cast_to_shape;
use crate::{BufferRewriter, for_each_index};

fn load(b: &mut Builder<'_>, buffer: Value, indices: &[Value]) -> Value {
    LoadOp::build(buffer).indices(indices.to_vec()).insert(b).result(b)
}

fn store(b: &mut Builder<'_>, element: Value, buffer: Value, indices: &[Value]) {
    StoreOp::build(element, buffer).indices(indices.to_vec()).insert(b);
}

/// A new buffer for the result of `op`, with the element that `compute` gives at each place.
fn generate(
    op: Op,
    sizes: &[Mixed],
    r: &mut BufferRewriter<'_>,
    compute: impl FnOnce(&mut Rewriter<'_>, &[Value]) -> Value,
) -> Result<Value> {
    let ty = op.result(r, 0).ty(r);
    let buffer = r.allocate(ty, sizes)?;
    for_each_index(sizes, r, |r, indices| {
        let element = compute(r, indices);
        store(r, element, buffer, indices);
    });
    Ok(buffer)
}

/// A new buffer for the result of `op`, with each element of its operand converted.
fn convert_elements(
    op: Op,
    r: &mut BufferRewriter<'_>,
    convert: impl FnOnce(&mut Builder<'_>, Value, Type) -> Value,
) -> Result<Vec<Value>> {
    let (source, ty) = (op.operand(r, 0), op.result(r, 0).ty(r));
    let shaped = ty.with_element(r, source.ty(r).element_or_self(r))?;
    let source = cast_to_shape(r, source, shaped)?;
    let (sizes, element) = (memref::sizes(source, r), ty.element_or_self(r));
    let buffer = generate(op, &sizes, r, |r, indices| {
        let old = load(r, source, indices);
        convert(r, old, element)
    })?;
    Ok(vec![buffer])
}
