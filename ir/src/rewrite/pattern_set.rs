//! Patterns, sorted under the ops that they could match.

use std::cmp::Reverse;
use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::trace::Trace;
use super::{Pattern, Rewriter};
use crate::__private::Canonicalization;
use crate::context::catalog;
use crate::{Ir, Op};

/// Patterns for a driver. Of those with one benefit, the one added first is tried first.
///
/// A set belongs to no context, and threads can share it.
#[derive(Clone, Default)]
pub struct PatternSet {
    patterns: Vec<Arc<dyn Pattern>>,
    /// Two for each kind of op: the second is for contexts that have models attached.
    buckets: OnceLock<Box<[OnceLock<Bucket>]>>,
}

type Bucket = Box<[Arc<dyn Pattern>]>;

impl PatternSet {
    /// No patterns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Every linked `#[pattern(canonicalize)]`, in the order of their source.
    pub fn canonicalizations() -> &'static Self {
        static ALL: LazyLock<PatternSet> = LazyLock::new(|| PatternSet::linked(|_| true));
        &ALL
    }

    /// Those of them that mend what folding breaks.
    pub(super) fn repairs() -> &'static Self {
        static REPAIRS: LazyLock<PatternSet> =
            LazyLock::new(|| PatternSet::linked(|entry| entry.is_repair));
        &REPAIRS
    }

    fn linked(is_wanted: fn(&&Canonicalization) -> bool) -> Self {
        let mut linked: Vec<_> = inventory::iter::<Canonicalization>().filter(is_wanted).collect();
        linked.sort_by_cached_key(|entry| (entry.site, (entry.make)().name()));
        Self::of(linked.iter().map(|entry| (entry.make)()))
    }

    fn of(patterns: impl Iterator<Item = Arc<dyn Pattern>>) -> Self {
        Self { patterns: patterns.collect(), buckets: OnceLock::new() }
    }

    /// Adds a pattern.
    #[must_use]
    pub fn with(self, pattern: impl Pattern) -> Self {
        Self::of(self.patterns.into_iter().chain([Arc::new(pattern) as _]))
    }

    /// Adds the patterns of another set.
    #[must_use]
    pub fn with_all(self, other: &PatternSet) -> Self {
        Self::of(self.patterns.into_iter().chain(other.patterns.iter().cloned()))
    }

    /// The patterns that `keep` picks.
    #[must_use]
    pub fn filtered(&self, mut keep: impl FnMut(&dyn Pattern) -> bool) -> Self {
        Self::of(self.patterns.iter().filter(|pattern| keep(&***pattern)).cloned())
    }

    /// All the patterns.
    pub fn iter(&self) -> impl Iterator<Item = &dyn Pattern> {
        self.patterns.iter().map(|pattern| &**pattern)
    }

    /// The patterns that a driver would try on `op`, in that order.
    pub fn candidates(&self, op: Op, ir: &Ir) -> impl Iterator<Item = &dyn Pattern> + use<'_> {
        self.bucket(op, ir).iter().map(|pattern| &**pattern)
    }

    #[inline]
    pub(super) fn bucket(&self, op: Op, ir: &Ir) -> &[Arc<dyn Pattern>] {
        let buckets =
            self.buckets.get_or_init(|| vec![OnceLock::new(); 2 * catalog().ops.len()].into());
        let has_attached = ir.attached().any();
        buckets[2 * usize::from(op.kind(ir)) + usize::from(has_attached)].get_or_init(|| {
            let fits = |pattern: &&Arc<dyn Pattern>| pattern.could_match(op.def(ir), has_attached);
            let mut bucket: Bucket = self.patterns.iter().filter(fits).cloned().collect();
            bucket.sort_by_key(|pattern| Reverse(pattern.benefit()));
            bucket
        })
    }

    /// Tries patterns on `op` until one applies.
    pub(crate) fn apply(&self, op: Op, r: &mut Rewriter<'_>) -> bool {
        let trace = Trace::of(op, r);
        for pattern in self.bucket(op, r) {
            r.begin_at(op);
            let applied = pattern.apply(op, r).is_some();
            let verdict = if applied { "applied" } else { "did not match" };
            trace.say(r, format_args!("pattern {} {verdict}", Name(&**pattern)));
            if applied || !op.is_valid(r) {
                return true;
            }
        }
        false
    }
}

/// Asks for the name only if it is shown.
struct Name<'a>(&'a dyn Pattern);

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

impl fmt::Debug for PatternSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(Pattern::name)).finish()
    }
}
