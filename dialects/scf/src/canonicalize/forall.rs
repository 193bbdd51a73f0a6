//! Patterns for `scf.forall`.

use isogloss::prelude::*;
use isogloss_arith::index_value;

use super::trip_count;
use crate::*;

/// The lower bound, the upper bound and the step of each dimension.
fn ranges(op: ForallOp, ir: &Ir) -> Vec<[Mixed; 3]> {
    let [lower, upper, steps] = op.ranges(ir);
    lower.zip(upper).zip(steps).map(|((lower, upper), step)| [lower, upper, step]).collect()
}

fn set_ranges(op: ForallOp, ranges: &[[Mixed; 3]], ir: &mut Ir) {
    let [lower, upper, steps] =
        [0, 1, 2].map(|n| Mixed::split(ir, ranges.iter().map(|range| range[n])));
    op.set_static_lower_bounds(ir, lower.0);
    op.set_lower_bounds(ir, &lower.1);
    op.set_static_upper_bounds(ir, upper.0);
    op.set_upper_bounds(ir, &upper.1);
    op.set_static_steps(ir, steps.0);
    op.set_steps(ir, &steps.1);
}

fn updates(op: ForallOp, ir: &Ir) -> Option<Vec<Dyn<dyn ParallelUpdate>>> {
    let terminator = op.body(ir).entry(ir)?.last_op(ir)?.cast::<InParallelOp>(ir)?;
    terminator.body(ir).ops(ir).map(|update| ir.cast(update)).collect()
}

#[pattern(canonicalize)]
fn absorb_constant_bounds(op: ForallOp, r: &mut Rewriter<'_>) -> Option<()> {
    let old = ranges(op, r);
    let new: Vec<_> = old.iter().map(|range| range.map(|bound| bound.folded(r))).collect();
    (new != old).then(|| set_ranges(op, &new, r))
}

/// A tensor that nothing updates, or whose final value nothing uses, need not be shared.
#[pattern(canonicalize)]
fn drop_unneeded_outputs(op: ForallOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (updates, shared) = (updates(op, r)?, op.shared_outputs(r).to_vec());
    let (index, writers) = shared.iter().enumerate().rev().find_map(|(index, tensor)| {
        let writes =
            |update: &&Dyn<dyn ParallelUpdate>| update.updated_tensors(r).any(|t| t == *tensor);
        let writers: Vec<_> = updates.iter().filter(writes).collect();
        let are_its_own = writers.iter().all(|update| update.updated_tensors(r).len() == 1);
        (writers.is_empty() || (are_its_own && !op.result(r, index).is_used(r)))
            .then_some((index, writers))
    })?;
    writers.into_iter().for_each(|update| r.erase(**update));
    let (mut outputs, position) = (op.outputs(r).to_vec(), op.rank(r) + index);
    let output = outputs.remove(index);
    shared[index].replace_uses(r, output);
    op.result(r, index).replace_uses(r, output);
    op.body(r).entry(r)?.erase_argument(r, position);
    op.set_outputs(r, &outputs);
    r.retain_results(op, |result| result != index);
    Some(())
}

/// A dimension of one step is no dimension, and one of none leaves nothing to do.
///
/// A loop that is mapped to threads keeps its dimensions, and only its counters become known.
#[pattern(canonicalize)]
fn drop_trivial_thread_dimensions(op: ForallOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (mut ranges, body) = (ranges(op, r), op.body(r).entry(r)?);
    let is_mapped = op.mapping(r).is_some_and(|mapping| !mapping.elements(r).is_empty());
    let counts: Vec<_> = ranges.iter().map(|range| trip_count(*range, true, r)).collect();
    if !is_mapped && counts.contains(&Some(0)) {
        let outputs = op.outputs(r).to_vec();
        r.replace(op, outputs);
        return Some(());
    }
    let mut outcome = None;
    for dimension in (0..counts.len()).rev().filter(|dimension| counts[*dimension] == Some(1)) {
        let counter = body.argument(r, dimension);
        if counter.is_used(r) {
            let lower = index_value(ranges[dimension][0], r);
            counter.replace_uses(r, lower);
            outcome = Some(());
        }
        if !is_mapped {
            ranges.remove(dimension);
            body.erase_argument(r, dimension);
            set_ranges(op, &ranges, r);
            outcome = Some(());
        }
    }
    outcome
}

/// A loop of no dimensions runs once, so its updates are ordinary ones.
#[pattern(canonicalize)]
fn inline_single_thread(op: ForallOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (updates, body) = (updates(op, r).filter(|_| op.rank(r) == 0)?, op.body(r).entry(r)?);
    let sequential: Option<Vec<_>> =
        updates.iter().map(|update| r.cast::<dyn SequentialUpdate>(**update)).collect();
    let (sequential, outputs, shared) =
        (sequential?, op.outputs(r).to_vec(), body.arguments(r).to_vec());
    let mut results = shared.clone();
    r.set_point(InsertPoint::Before(body.last_op(r)?));
    for update in sequential {
        let index =
            shared.iter().position(|tensor| update.updated_tensors(r).any(|t| t == *tensor))?;
        r.set_location(update.location(r));
        results[index] = update.build_sequential(results[index], r);
    }
    let unchanged = |(index, value): (usize, Value)| {
        if value == shared[index] { outputs[index] } else { value }
    };
    let results = results.into_iter().enumerate().map(unchanged).collect();
    r.inline_body(body, op, &outputs);
    Some(results)
}
