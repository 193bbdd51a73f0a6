//! Patterns for `scf.parallel`.

use isogloss::prelude::*;

use super::{only_op, trip_count};
use crate::*;

/// The lower bound, the upper bound and the step of each dimension.
pub(crate) fn ranges(op: ParallelOp, ir: &Ir) -> Vec<[Value; 3]> {
    let bounds = op.lower_bounds(ir).zip(op.upper_bounds(ir));
    bounds.zip(op.steps(ir)).map(|((lower, upper), step)| [lower, upper, step]).collect()
}

fn set_ranges(op: ParallelOp, ranges: &[[Value; 3]], ir: &mut Ir) {
    let column = |index: usize| -> Vec<_> { ranges.iter().map(|range| range[index]).collect() };
    op.set_lower_bounds(ir, &column(0));
    op.set_upper_bounds(ir, &column(1));
    op.set_steps(ir, &column(2));
}

/// Combines what `reduce` is given with `so_far`, in its place, and erases it.
pub(crate) fn inline_reductions(
    reduce: ReduceOp,
    so_far: &[Value],
    r: &mut Rewriter<'_>,
) -> Option<Vec<Value>> {
    let mut combined = Vec::new();
    for (index, region) in reduce.reductions(r).into_iter().enumerate() {
        let arguments = [so_far[index], reduce.operand(r, index)];
        combined.extend(r.inline_body(region.entry(r)?, reduce, &arguments));
    }
    r.erase(reduce);
    Some(combined)
}

/// A dimension of one step is no dimension, and one of none leaves nothing to do.
#[pattern(canonicalize)]
fn drop_trivial_dimensions(op: ParallelOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (mut ranges, body, inits) = (ranges(op, r), op.body(r).entry(r)?, op.inits(r).to_vec());
    let counts: Vec<_> =
        ranges.iter().map(|range| trip_count(range.map(Mixed::Value), true, r)).collect();
    if counts.contains(&Some(0)) {
        r.replace(op, inits);
        return Some(());
    }
    counts.contains(&Some(1)).then_some(())?;
    for dimension in (0..counts.len()).rev().filter(|dimension| counts[*dimension] == Some(1)) {
        body.argument(r, dimension).replace_uses(r, ranges.remove(dimension)[0]);
        body.erase_argument(r, dimension);
    }
    set_ranges(op, &ranges, r);
    // A mapping to threads would no longer fit the dimensions.
    op.remove_discardable_attr(r, "mapping");
    if ranges.is_empty() {
        let reduce = body.last_op(r)?.cast(r)?;
        r.inline_block(body, InsertPoint::Before(*op), &[]);
        let results = inline_reductions(reduce, &inits, r)?;
        r.replace(op, results);
    }
    Some(())
}

/// A loop that holds nothing but another is one loop with the dimensions of both.
#[pattern(canonicalize)]
fn join_nested_loops(op: ParallelOp, r: &mut Rewriter<'_>) -> Option<ParallelOp> {
    let (outer_body, inner) = (op.body(r), only_op::<ParallelOp>(op.body(r), r)?);
    let depends_on_counter = inner.operands(r).any(|bound| bound.region(r) == Some(outer_body));
    if depends_on_counter || !op.inits(r).is_empty() || !inner.inits(r).is_empty() {
        return None;
    }
    let (joined, inner_body) = (ParallelOp::build().insert(r), inner.body(r).entry(r)?);
    let all = [ranges(op, r), ranges(inner, r)].concat();
    set_ranges(joined, &all, r);
    for (index, counter) in outer_body.arguments(r).to_vec().into_iter().enumerate() {
        let location = counter.location(r);
        let new = inner_body.insert_argument(r, index, Type::INDEX, location);
        counter.replace_uses(r, new);
    }
    let region = joined.body(r);
    inner_body.move_to(r, region, None);
    Some(joined)
}
