//! What `#[pattern]` needs.

use std::sync::Arc;

use crate::Op;
use crate::def::Site;
use crate::rewrite::{Pattern, Replacement, Rewriter};

#[diagnostic::on_unimplemented(
    message = "a pattern cannot return `{Self}`",
    label = "write an `Option` of what replaces the root",
    note = "that is a `Value`, a `Vec<Value>`, an op, or `()` to leave the root as it is",
    note = "`None` means that the pattern does not apply: it cannot fail"
)]
pub trait PatternOutcome {
    fn finish(self, op: Op, r: &mut Rewriter<'_>) -> Option<()>;
}

#[diagnostic::do_not_recommend]
impl<T: Replacement> PatternOutcome for Option<T> {
    #[inline]
    #[track_caller]
    fn finish(self, op: Op, r: &mut Rewriter<'_>) -> Option<()> {
        r.replace(op, self?);
        Some(())
    }
}

/// What `#[pattern(canonicalize)]` submits.
pub struct Canonicalization {
    pub make: fn() -> Arc<dyn Pattern>,
    pub is_repair: bool,
    pub site: Site,
}

inventory::collect!(Canonicalization);
