//! Asking an op's operands for the sizes of its results.

use std::sync::LazyLock;

use isogloss::prelude::*;
use isogloss::rewrite::Greedy;
use isogloss_arith::index_value;

use crate::Tensor;
use crate::canonicalize::dims::dim_of_sharper;

/// Replaces the size of a result with what the op's [`ResultSizes`] make of its operands.
#[pattern]
pub fn reify_dim(op: Dyn<dyn DimLike>, r: &mut Rewriter<'_>) -> Option<Value> {
    let (measured, dim) = (op.measured(r), op.known_dimension(r)?);
    let size = measured.reified_size(dim, r)?;
    Some(index_value(size, r))
}

/// A shared output has the sizes that it had before the loop.
#[pattern]
fn dim_of_shared_output(op: crate::DimOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = op.source(r);
    let forall = source.region(r)?.parent(r)?.cast::<isogloss_scf::ForallOp>(r)?;
    let mut pairs = forall.shared_outputs(r).zip(forall.outputs(r));
    let (_, output) = pairs.find(|(shared, _)| *shared == source)?;
    op.set_source(r, output);
    Some(())
}

/// Computes the sizes of ops' results from their operands, so that asking for a size does not keep
/// an op alive.
#[pass(depends(Tensor))]
pub fn resolve_shaped_type_result_dims(op: Op, ir: &mut Ir) {
    static PATTERNS: LazyLock<PatternSet> = LazyLock::new(|| {
        PatternSet::new().with(reify_dim).with(dim_of_shared_output).with(dim_of_sharper)
    });
    Greedy::new(&PATTERNS).top_down(false).run(op, ir);
}
