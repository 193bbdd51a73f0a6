//! What `#[pattern]` calls. Going through functions puts a wrong type's error at the user's code.

use std::sync::Arc;

use crate::def::{OpDef, Site};
use crate::rewrite::{Pattern, PatternRoot, Replacement, Rewriter};
use crate::{Ir, Op};

pub fn could_match<T: PatternRoot>(def: Option<&'static OpDef>, has_attached_models: bool) -> bool {
    T::could_match(def, has_attached_models)
}

#[inline]
pub fn matched<T: PatternRoot>(op: Op, ir: &Ir) -> Option<T> {
    T::matched(op, ir)
}

#[inline]
#[track_caller]
pub fn finish_rewrite(new: Option<impl Replacement>, op: Op, r: &mut Rewriter<'_>) -> Option<()> {
    r.replace(op, new?);
    Some(())
}

/// What `#[pattern(canonicalize)]` submits.
pub struct Canonicalization {
    pub make: fn() -> Arc<dyn Pattern>,
    pub site: Site,
}

inventory::collect!(Canonicalization);
