//! Simpler maps for the ops that evaluate one.

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;
use isogloss_memref::absorb_casts;

use crate::AppliedMap;
use crate::ops::*;

/// A simpler form of `old`, if there is one.
fn simplified(old: &AppliedMap, ir: &Ir) -> Option<AppliedMap> {
    Some(old.composed(ir).normalized(ir).narrowed(ir)).filter(|new| new != old)
}

#[pattern(canonicalize)]
fn access_of_cast(op: Dyn<dyn AffineAccess>, r: &mut Rewriter<'_>) -> Option<()> {
    let stored = usize::from(op.is::<StoreOp>(r));
    absorb_casts(*op, stored, r)
}

#[pattern(canonicalize, on(DmaStartOp, DmaWaitOp))]
fn transfer_of_cast(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    absorb_casts(*op, 0, r)
}

#[pattern(canonicalize)]
fn simplify_subscripts(op: Dyn<dyn AffineAccess>, r: &mut Rewriter<'_>) -> Option<()> {
    let (map, operands) = op.subscripts(r);
    let new = simplified(&AppliedMap::new(map, operands), r)?;
    op.set_subscripts(r, new);
    Some(())
}

#[pattern(canonicalize, on(MinOp, MaxOp))]
fn choose_only_result(op: _, r: &mut Rewriter<'_>) -> Option<ApplyOp> {
    (op.map(r).results(r).len() == 1)
        .then(|| ApplyOp::build(op.map(r)).operands(op.operands(r)).insert(r))
}

#[pattern(canonicalize, on(MinOp, MaxOp))]
fn drop_repeated_results(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let (map, mut seen) = (op.map(r), std::collections::HashSet::new());
    let distinct =
        map.with_results(r, map.results(r).iter().copied().filter(|result| seen.insert(*result)));
    (distinct != map).then(|| op.set_map(r, distinct))
}

/// The least of a least is the least of all.
#[pattern(canonicalize, on(MinOp, MaxOp))]
fn merge_nested_extremes(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let outer = AppliedMap::new(op.map(r), op.operands(r));
    let nested = |result: &AffineExpr| {
        let inner = outer.trivial_value(r, *result)?.as_value()?.defining_op(r)?;
        let map =
            inner.attr(r, "map")?.cast().filter(|_| inner.name(r) == op.name(r) && inner != *op)?;
        Some(AppliedMap::new(map, inner.operands(r)))
    };
    let results = outer.map.results(r).iter();
    let kept = outer
        .map
        .with_results(r, results.clone().copied().filter(|result| nested(result).is_none()));
    let start =
        Some(AppliedMap::new(kept, outer.operands.clone())).filter(|_| kept != outer.map)?;
    let merged = results.filter_map(nested).fold(start, |all, inner| all.joined(r, &inner));
    op.set_map(r, merged.map);
    op.set_operands(r, &merged.operands);
    Some(())
}

#[pattern(canonicalize, on(ApplyOp, MinOp, MaxOp))]
fn simplify_map(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let new = simplified(&AppliedMap::new(op.map(r), op.operands(r)), r)?;
    op.set_map(r, new.map);
    op.set_operands(r, &new.operands);
    Some(())
}

/// Folding another op may have put a loop's counter where only a symbol can be.
#[pattern(repair)]
fn expand_what_is_not_affine(op: ApplyOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let applied = op.applied(r);
    applied.has_changing_symbol(r).then(|| applied.expand(r))
}

/// Linear results go in the order of their factors, so that equal ops look equal.
#[pattern(canonicalize, on(MinOp, MaxOp))]
fn sort_results(op: _, r: &mut Rewriter<'_>) -> Option<()> {
    let (map, dims) = (op.map(r), op.map(r).dims(r) as usize);
    let with_key = |result: &AffineExpr| {
        let ((terms, constant), mut key) = (result.linear_terms(r)?, vec![0; map.input_count(r)]);
        for (input, factor) in terms {
            key[input.as_dim(r).or_else(|| Some(dims + input.as_symbol(r)?))?] = factor;
        }
        Some(((key, constant), *result))
    };
    let mut results: Vec<_> = map.results(r).iter().map(with_key).collect::<Option<_>>()?;
    results.sort_by(|a, b| a.0.cmp(&b.0));
    let sorted = map.with_results(r, results.into_iter().map(|(_, result)| result));
    (sorted != map).then(|| op.set_map(r, sorted))
}
