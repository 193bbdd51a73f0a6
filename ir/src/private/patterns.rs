//! What `#[pattern]` calls. Going through a function puts a wrong type's error at the user's code.

use std::sync::Arc;

use crate::Op;
use crate::def::Site;
use crate::rewrite::{Pattern, Replacement, Rewriter};

#[inline]
#[track_caller]
pub fn finish_rewrite(new: Option<impl Replacement>, op: Op, r: &mut Rewriter<'_>) -> Option<()> {
    r.replace(op, new?);
    Some(())
}

/// What `#[pattern(canonicalize)]` submits.
pub struct Canonicalization {
    pub make: fn() -> Arc<dyn Pattern>,
    pub is_repair: bool,
    pub site: Site,
}

inventory::collect!(Canonicalization);
