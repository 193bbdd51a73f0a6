//! `--empty-tensor-to-alloc-tensor`

use std::sync::LazyLock;

use isogloss::prelude::*;
use isogloss::rewrite::SingleWalk;
use isogloss_tensor::EmptyOp;

use crate::{AllocTensorOp, Bufferization};

/// Replaces each `tensor.empty` with a `bufferization.alloc_tensor`, which `cse` does not merge.
#[pass(local, depends(Bufferization))]
pub fn empty_tensor_to_alloc_tensor(op: Op, ir: &mut Ir) {
    static PATTERNS: LazyLock<PatternSet> = LazyLock::new(|| PatternSet::new().with(to_allocation));
    SingleWalk::new(&PATTERNS).enter_isolated(false).run(op, ir);
}

#[pattern]
fn to_allocation(op: EmptyOp, r: &mut Rewriter<'_>) -> Option<AllocTensorOp> {
    Some(AllocTensorOp::build(op.result(r).ty(r)).dynamic_sizes(op.dynamic_sizes(r)).insert(r))
}
