//! `--linalg-generalize-named-ops`

use std::sync::LazyLock;

use isogloss::prelude::*;
use isogloss::rewrite::Greedy;

use crate::canonicalize::absorb_memref_casts;
use crate::{GenericOp, Linalg, Structured, StructuredOp};

/// Replaces every structured op with the `linalg.generic` that does the same. Ops are folded, and
/// dead ones erased, on the way.
#[pass(local, depends(Linalg))]
pub fn linalg_generalize_named_ops(op: Op, ir: &mut Ir) {
    static PATTERNS: LazyLock<PatternSet> =
        LazyLock::new(|| PatternSet::new().with(generalize_named_op).with(absorb_memref_casts));
    let _ = Greedy::new(&PATTERNS).enter_isolated(false).run(op, ir);
}

#[pattern]
fn generalize_named_op(op: Dyn<dyn Structured>, r: &mut Rewriter<'_>) -> Option<()> {
    (!op.is::<GenericOp>(r)).then(|| {
        generalize(op.into(), r);
    })
}

/// Replaces `op` with the `linalg.generic` that has its operands, maps, loops and body, unless it is
/// one. Other attributes are dropped.
pub fn generalize(op: StructuredOp, r: &mut Rewriter<'_>) -> GenericOp {
    if let Some(generic) = op.cast(r) {
        return generic;
    }
    r.begin_at(*op);
    let (inputs, outputs) = (op.inputs(r).to_vec(), op.outputs(r).to_vec());
    let (maps, loops) = (op.indexing_maps(r), op.iterator_types(r));
    let generic = GenericOp::of(r, &inputs, &outputs, maps, loops).insert(r);
    let body = op.region(r, 0);
    generic.body(r).take_blocks(r, body, None);
    r.replace(op, generic);
    generic
}
