//! `--linalg-fuse-elementwise-ops`

mod operands;
mod producers;
mod reshapes;

use std::sync::LazyLock;

use isogloss::prelude::*;
use isogloss::rewrite::Greedy;

use crate::Linalg;

/// Computes each elementwise `linalg.generic` on tensors inside the one that uses its result, through
/// reshapes too, and removes the operands that are then needless. It canonicalizes on the way.
#[pass(local, depends(Linalg))]
pub fn linalg_fuse_elementwise_ops(op: Op, ir: &mut Ir) {
    static PATTERNS: LazyLock<PatternSet> = LazyLock::new(|| {
        PatternSet::new()
            .with(producers::fuse_producer)
            .with(operands::inline_uniform_input)
            .with(operands::detach_unread_output)
            .with(operands::drop_needless_input)
            .with(operands::drop_unused_result)
            .with(reshapes::expand_over_input)
            .with(reshapes::expand_under_result)
            .with_all(PatternSet::canonicalizations())
    });
    Greedy::new(&PATTERNS).enter_isolated(false).run(op, ir);
}
