//! What a pattern is.

use super::Rewriter;
use crate::Op;
use crate::def::OpDef;

/// A rewrite of one op. [`#[pattern]`](crate::pattern) implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a pattern",
    note = "put `#[pattern]` on the function, or on an `impl` with a `rewrite` method"
)]
pub trait Pattern: Send + Sync + 'static {
    /// Its name in traces and in `disable-patterns`.
    fn name(&self) -> &'static str;

    /// Of the patterns for one op, those with more are tried first.
    fn benefit(&self) -> u16;

    #[doc(hidden)]
    fn could_match(&self, def: Option<&'static OpDef>, has_attached_models: bool) -> bool;

    #[doc(hidden)]
    fn apply(&self, op: Op, r: &mut Rewriter<'_>) -> Option<()>;
}
