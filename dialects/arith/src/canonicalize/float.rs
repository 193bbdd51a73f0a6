//! Patterns for float arithmetic.

use isogloss::prelude::*;

use crate::*;

/// Two negations cancel in a product or a quotient.
#[pattern(canonicalize, on(MulFOp, DivFOp))]
fn cancel_negations(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let plain = |value: Value| Some(value.defined_by::<NegFOp>(r)?.operand(r));
    let operands = [plain(op.lhs(r))?, plain(op.rhs(r))?];
    op.set_operands(r, &operands);
    Some(())
}
