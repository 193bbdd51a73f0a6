//! From tensors to buffers, which are freed where that is known to be safe.

use isogloss::prelude::*;
use isogloss_bufferization::{self as bufferization, BufferDeallocationPipeline, bufferize};
use isogloss_func::ReturnOp;
use isogloss_linalg::ConvertElementwiseToLinalg;
use isogloss_memref::{AllocOp, DeallocOp, StoreOp};
use isogloss_sparse_tensor::EncodingAttr;

use super::run;

pub fn may_free(module: ModuleOp, ir: &Ir) -> bool {
    !module.walk(ir).any(|op| hides_ownership(op, ir))
}

pub fn lower(module: ModuleOp, may_free: bool, ir: &mut Ir) -> Result<()> {
    let frees = Vec::from_iter(module.walk(ir).filter_map(|op| op.cast::<DeallocOp>(ir)));
    for free in frees {
        for op in [*free].into_iter().chain(free.memref(ir).defining_op(ir)) {
            op.set_discardable_attr(ir, "bufferization.manual_deallocation", Attribute::UNIT);
        }
    }
    run(Pipeline::new().then(ConvertElementwiseToLinalg), module, ir)?;
    bufferize(module, ir)?;
    if may_free {
        run(Pipeline::new().then(BufferDeallocationPipeline::default()), module, ir)?;
    }
    Ok(())
}

/// Whether the op keeps the program's own buffers from being told apart from those of its tensors.
/// Deallocation could then free one twice or too soon, or return a copy in place of an alias.
fn hides_ownership(op: Op, ir: &Ir) -> bool {
    let is_store = op.is::<StoreOp>(ir) || op.is::<isogloss_affine::StoreOp>(ir);
    let takes_sparse = || EncodingAttr::of(op.operand(ir, 0).ty(ir), ir).is_some();
    op.cast::<DeallocOp>(ir).is_some_and(|op| op.memref(ir).defined_by::<AllocOp>(ir).is_none())
        || op.is::<bufferization::DeallocOp>(ir)
        || op.is::<bufferization::DeallocTensorOp>(ir) && !takes_sparse()
        || op.is::<ReturnOp>(ir) && op.operands(ir).types().any(Type::is_memref)
        || is_store && op.operand(ir, 0).ty(ir).is_memref()
}
