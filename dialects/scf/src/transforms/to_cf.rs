//! `--convert-scf-to-cf`

use std::sync::LazyLock;

use isogloss::conversion::{Conversion, Target};
use isogloss::prelude::*;
use isogloss_arith::{AddIOp, Arith, CmpIOp, CmpIPredicate, IndexCastOp, index_value};
use isogloss_cf::{BranchOp, Cf, CondBranchOp, SwitchOp};

use crate::canonicalize::{inline_reductions, parallel_ranges, swap_negated, test_of, yielded};
use crate::*;

/// Turns loops and conditionals into blocks and branches. Parallel loops become sequential.
#[pass(local, depends(Arith, Cf))]
pub fn convert_scf_to_cf(op: Op, ir: &mut Ir) -> Result<()> {
    static PATTERNS: LazyLock<PatternSet> = LazyLock::new(convert_scf_to_cf_patterns);
    // Not a static: C users' leak checkers would take its hash tables for lost.
    let target = Target::new()
        .others_legal_if(|_, _| true)
        .illegal::<ForOp>()
        .illegal::<ForallOp>()
        .illegal::<IfOp>()
        .illegal::<IndexSwitchOp>()
        .illegal::<ParallelOp>()
        .illegal::<WhileOp>()
        .illegal::<ExecuteRegionOp>();
    Conversion::new(&target, &PATTERNS).enter_isolated(false).partial(op, ir)
}

/// The patterns of [`convert_scf_to_cf`], for a conversion of your own.
pub fn convert_scf_to_cf_patterns() -> PatternSet {
    PatternSet::new()
        .with(swap_negated)
        .with(lower_for)
        .with(lower_while)
        .with(lower_if)
        .with(lower_index_switch)
        .with(lower_execute_region)
        .with(lower_parallel)
        .with(lower_forall)
}

/// Splits the block of `op` before it, if its region can have more blocks. Returns the two halves.
///
/// The first half is the new block, so that lowering a row of ops moves each of them only once.
fn split_at(op: Op, r: &mut Rewriter<'_>) -> Option<(Block, Block)> {
    let (tail, parent) = (op.block(r)?, op.parent(r)?);
    if parent.has_trait::<SingleBlock>(r) || parent.has_trait::<GraphRegions>(r) {
        return None;
    }
    let (head, region) = (r.create_block(), tail.region(r)?);
    head.move_to(r, region, Some(tail));
    tail.replace_uses(r, head);
    for old in tail.arguments(r).to_vec() {
        let (ty, location) = (old.ty(r), old.location(r));
        let new = head.add_argument(r, ty, location);
        old.replace_uses(r, new);
    }
    (0..tail.arguments(r).len()).rev().for_each(|index| tail.erase_argument(r, index));
    while let Some(earlier) = tail.first_op(r).filter(|earlier| *earlier != op) {
        earlier.move_to(r, InsertPoint::End(head));
    }
    Some((head, tail))
}

/// Gives `block` an argument for each result of `op`.
fn receive_results(op: Op, block: Block, ir: &mut Ir) -> Vec<Value> {
    let (types, location) = (Vec::from_iter(op.results(ir).types()), op.location(ir));
    types.into_iter().map(|ty| block.add_argument(ir, ty, location)).collect()
}

/// Moves the blocks of `region` before `exit`, and makes their yields branches to it. Returns the
/// block to enter: for an empty region, `exit` itself.
fn splice(region: Region, exit: Block, r: &mut Rewriter<'_>) -> Option<Block> {
    let (entry, outer) = (region.entry(r).unwrap_or(exit), exit.region(r)?);
    let ends: Vec<_> =
        region.blocks(r).filter_map(|block| block.last_op(r)?.cast::<YieldOp>(r)).collect();
    for end in ends {
        r.set_point(InsertPoint::Before(*end));
        BranchOp::build(exit).operands(end.operands(r)).insert(r);
        r.erase(end);
    }
    outer.take_blocks(r, region, Some(exit));
    Some(entry)
}

/// Puts the blocks of `op` in its place, and returns what stands for its results.
pub(crate) fn splice_region(op: ExecuteRegionOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (head, tail) = split_at(*op, r)?;
    let entry = splice(op.body(r), tail, r)?;
    r.within(head, |b| BranchOp::build(entry).insert(b));
    Some(receive_results(*op, tail, r))
}

#[pattern]
fn lower_execute_region(op: ExecuteRegionOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    splice_region(op, r)
}

#[pattern]
fn lower_if(op: IfOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (head, tail) = split_at(*op, r)?;
    let mut join = tail;
    if !op.results(r).is_empty() {
        let region = tail.region(r)?;
        join = r.create_block();
        join.move_to(r, region, Some(tail));
        r.within(join, |b| BranchOp::build(tail).insert(b));
    }
    let (yes, no) = (splice(op.then_region(r), join, r)?, splice(op.else_region(r), join, r)?);
    r.within(head, |b| CondBranchOp::build(op.condition(b), yes, no).insert(b));
    Some(receive_results(*op, join, r))
}

#[pattern]
fn lower_index_switch(op: IndexSwitchOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (head, tail) = split_at(*op, r)?;
    let cases: Option<Vec<_>> =
        op.case_regions(r).into_iter().map(|case| splice(case, tail, r)).collect();
    let (cases, default) = (cases?, splice(op.default_region(r), tail, r)?);
    let values = (!cases.is_empty()).then(|| {
        let ty = VectorType::fixed(r, &[cases.len() as i64], Type::I64);
        DenseElementsAttr::from_values(r, ty, op.cases(r).values(r)).ok()
    });
    r.set_point(InsertPoint::End(head));
    let flag = IndexCastOp::build(op.index(r), Type::I64).insert(r).output(r);
    let switch = SwitchOp::build(flag, default).case_operands(cases.iter().map(|_| Vec::new()));
    switch.case_dests(cases).case_values(values.flatten()).insert(r);
    Some(receive_results(*op, tail, r))
}

/// LLVM keeps what it knows of a loop on the branch that goes back to its start.
fn keep_loop_attrs(op: Op, back_edge: Op, ir: &mut Ir) {
    let is_llvm = |attr: &&NamedAttr| attr.value.dialect_name(ir) == "llvm";
    let attrs = DictionaryAttr::get(ir, op.discardable_attrs(ir).iter().filter(is_llvm).copied());
    back_edge.set_discardable_attrs(ir, attrs);
}

#[pattern]
fn lower_for(op: ForOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (head, tail) = split_at(*op, r)?;
    let (body, outer, counter) = (op.body(r), tail.region(r)?, op.induction_variable(r));
    let (test, carried, passed) = (body.entry(r)?, op.iter_args(r).to_vec(), yielded(body, r));
    let first_op = test.first_op(r)?;
    let (first, end) = (test.split_before(r, first_op), body.last_block(r)?.last_op(r)?);
    outer.take_blocks(r, body, Some(tail));

    r.set_point(InsertPoint::Before(end));
    let next = AddIOp::build(counter, op.step(r)).insert(r).result(r);
    let back_edge = BranchOp::build(test).operands([next].into_iter().chain(passed)).insert(r);
    keep_loop_attrs(*op, *back_edge, r);
    r.erase(end);

    r.set_point(InsertPoint::End(head));
    BranchOp::build(test).operands([op.lower_bound(r)].into_iter().chain(op.inits(r))).insert(r);

    r.set_point(InsertPoint::End(test));
    let predicate = if op.is_unsigned(r) { CmpIPredicate::Ult } else { CmpIPredicate::Slt };
    let goes_on = CmpIOp::build(predicate, counter, op.upper_bound(r)).insert(r).result(r);
    CondBranchOp::build(goes_on, first, tail).insert(r);
    Some(carried)
}

#[pattern]
fn lower_while(op: WhileOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (before, after, test) = (op.before(r), op.after(r), test_of(op, r)?);
    let (head, tail) = split_at(*op, r)?;
    let (start, outer, results) = (before.entry(r)?, tail.region(r)?, test.arguments(r).to_vec());
    let (body, end) = (after.entry(r)?, after.last_block(r)?.last_op(r)?);
    let only_repeats = body.first_op(r) == Some(end) && body.arguments(r).eq(end.operands(r));
    outer.take_blocks(r, before, Some(tail));
    r.within(head, |b| BranchOp::build(start).operands(op.inits(b)).insert(b));

    r.begin_at(*test);
    let next = if only_repeats { start } else { body };
    let branch = CondBranchOp::build(test.condition(r), next, tail).true_operands(results.clone());
    let mut back_edge = *branch.insert(r);
    r.erase(test);
    if !only_repeats {
        outer.take_blocks(r, after, Some(tail));
        r.begin_at(end);
        back_edge = *BranchOp::build(start).operands(end.operands(r)).insert(r);
        r.erase(end);
    }
    keep_loop_attrs(*op, back_edge, r);
    Some(results)
}

#[pattern]
fn lower_parallel(op: ParallelOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let body = op.body(r).single_block(r)?;
    let reduce = body.last_op(r)?.cast::<ReduceOp>(r)?;
    let (mut carried, mut counters, mut results) = (op.inits(r).to_vec(), Vec::new(), None);
    let types = Vec::from_iter(op.inits(r).types());
    for [lower, upper, step] in parallel_ranges(op, r) {
        let inner =
            ForOp::build(lower, upper, step).inits(carried).results(types.clone()).insert(r);
        if results.is_some() {
            YieldOp::build().operands(inner.results(r)).insert(r);
        }
        results.get_or_insert(inner.results(r).to_vec());
        let region = inner.body(r);
        let block = r.add_block(region, [Type::INDEX].into_iter().chain(types.clone()));
        r.set_point(InsertPoint::End(block));
        counters.push(inner.induction_variable(r));
        carried = inner.iter_args(r).to_vec();
    }
    let innermost = r.point()?;
    r.inline_block(body, innermost, &counters);
    let combined = inline_reductions(reduce, &carried, r)?;
    YieldOp::build().operands(combined).insert(r);
    results
}

/// Shared tensors have no meaning without threads, so they must have become buffers.
#[pattern]
fn lower_forall(op: ForallOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let body = op.body(r).entry(r).filter(|_| op.outputs(r).is_empty())?;
    if op.rank(r) == 0 {
        return Some(r.inline_body(body, op, &[]));
    }
    let ranges = op.ranges(r).map(Vec::from_iter);
    let [lower, upper, steps] =
        ranges.map(|list| Vec::from_iter(list.into_iter().map(|bound| index_value(bound, r))));
    let parallel =
        ParallelOp::build().lower_bounds(lower).upper_bounds(upper).steps(steps).insert(r);
    let region = parallel.body(r);
    body.move_to(r, region, None);
    r.erase(body.last_op(r)?);
    r.within(body, |b| ReduceOp::build().insert(b));
    Some(Vec::new())
}
