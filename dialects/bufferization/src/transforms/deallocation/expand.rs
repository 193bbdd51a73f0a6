//! Turns the ops that allocate and copy into `memref.alloc` and `memref.copy`.

use isogloss::prelude::*;
use isogloss_arith::{MinUIOp, index_value};
use isogloss_func::FuncOp;
use isogloss_memref::{self as memref, AllocOp, CopyOp, ReallocOp, SubviewOp};

use super::is_manual;
use crate::buffers::copy_as;
use crate::{CloneOp, DeallocOp};

pub(super) fn expand_copies(function: FuncOp, ir: &mut Ir) -> Result<()> {
    for op in function.walk(ir).filter(|op| !is_manual(*op, ir)).collect::<Vec<_>>() {
        if let Some(clone) = op.cast::<CloneOp>(ir) {
            let (source, ty, r) =
                (clone.source(ir), clone.result(ir).ty(ir), &mut Rewriter::at(op, ir));
            let copy = copy_as(r, source, ty).map_err(|error| op.error(r, error.message()))?;
            r.replace(op, copy);
        } else if let Some(realloc) = op.cast::<ReallocOp>(ir) {
            expand_realloc(realloc, &mut Rewriter::at(op, ir))?;
        } else if op.is::<DeallocOp>(ir) {
            return Err(op.error(ir, "it must not be there before buffers are deallocated"));
        }
    }
    Ok(())
}

fn expand_realloc(op: ReallocOp, r: &mut Rewriter<'_>) -> Result<()> {
    let (old, alignment) = (op.source(r), op.alignment(r));
    let alloc = AllocOp::build(op.result(r).ty_as::<MemRefType>(r));
    let alloc = alloc.dynamic_sizes(op.dynamic_size(r)).insert(r);
    alloc.set_alignment(r, alignment);
    let new = alloc.memref(r);
    let [before, after] = [old, new].map(|buffer| {
        let size = memref::size(buffer, 0, r);
        index_value(size, r)
    });
    let kept = Slice::leading(vec![MinUIOp::build(before, after).insert(r).result(r).into()]);
    let (from, to) = (SubviewOp::create(old, &kept, r)?, SubviewOp::create(new, &kept, r)?);
    CopyOp::build(from.result(r), to.result(r)).insert(r);
    r.replace(op, new);
    Ok(())
}
