//! `--lower-affine`

use std::sync::LazyLock;

use isogloss::affine::AffineExpr;
use isogloss::conversion::{Conversion, Target};
use isogloss::prelude::*;
use isogloss_arith::*;
use isogloss_memref::{self as memref, MemRef};
use isogloss_scf::{self as scf, Scf};

use super::expand_expr;
use crate::ops::*;
use crate::{Affine, AppliedMap};

/// Turns affine ops into those of `arith`, `scf` and `memref`. Vector accesses become `vector.load`
/// and `vector.store`, so they need that dialect, or unregistered ones to be allowed.
#[pass(local, depends(Arith, MemRef, Scf))]
pub fn lower_affine(op: Op, ir: &mut Ir) -> Result<()> {
    static PATTERNS: LazyLock<PatternSet> = LazyLock::new(lower_affine_patterns);
    // Not a static: C users' leak checkers would take its hash tables for lost.
    let target =
        Target::new().others_legal_if(|_, _| true).illegal_dialect::<Affine>().legal::<YieldOp>();
    Conversion::new(&target, &PATTERNS).enter_isolated(false).partial(op, ir)
}

/// The patterns of [`lower_affine`], for a conversion of your own. An `affine.yield` goes with the op
/// around it.
pub fn lower_affine_patterns() -> PatternSet {
    PatternSet::new()
        .with(lower_evaluation)
        .with(lower_access)
        .with(lower_transfer)
        .with(lower_for)
        .with(lower_if)
        .with(lower_parallel)
        .with(lower_delinearize)
        .with(lower_linearize)
}

fn expand_extreme(r: &mut Rewriter<'_>, applied: &AppliedMap, is_min: bool) -> Option<Value> {
    let kind = if is_min { CombiningKind::Mins } else { CombiningKind::Maxs };
    applied.expand(r).into_iter().reduce(|best, next| kind.combine(best, next, r))
}

#[pattern(on(ApplyOp, MinOp, MaxOp))]
fn lower_evaluation(op: _, r: &mut Rewriter<'_>) -> Option<Value> {
    let (applied, is_min) = (AppliedMap::new(op.map(r), op.operands(r)), op.is::<MinOp>(r));
    expand_extreme(r, &applied, is_min)
}

#[pattern]
fn lower_access(op: Dyn<dyn AffineAccess>, r: &mut Rewriter<'_>) -> Option<Op> {
    let is_vector = op.is::<VectorLoadOp>(r) || op.is::<VectorStoreOp>(r);
    let has_vectors = r.load_dialect("vector").is_some() || r.allows_unregistered_dialects();
    (op.dialect(r) == Some(Dialect::of::<Affine>()) && (has_vectors || !is_vector)).then_some(())?;
    let (buffer, (map, operands)) = (op.accessed(r), op.subscripts(r));
    let subscripts = AppliedMap::new(map, operands);
    let (indices, first) = (subscripts.expand(r), op.operand(r, 0));
    let state = if let Some(hints) = op.cast::<PrefetchOp>(r) {
        let op = memref::PrefetchOp::build(
            buffer,
            hints.is_write(r),
            hints.locality(r),
            hints.is_data(r),
        );
        op.indices(indices).into_state(r)
    } else if op.is::<LoadOp>(r) {
        memref::LoadOp::build(buffer).indices(indices).into_state(r)
    } else if op.is::<StoreOp>(r) {
        memref::StoreOp::build(first, buffer).indices(indices).into_state(r)
    } else {
        let stored = op.is::<VectorStoreOp>(r).then_some(first);
        let name = if stored.is_some() { "vector.store" } else { "vector.load" };
        let mut state = OpState::new(r, OpName::get(r, name));
        state.add_operands(stored.into_iter().chain([buffer]).chain(indices));
        state.add_results(op.results(r).types());
        state
    };
    Some(r.create(state))
}

#[pattern(on(DmaStartOp, DmaWaitOp))]
fn lower_transfer(op: _, r: &mut Rewriter<'_>) -> Option<Op> {
    let (elements, rest) = op.parts(r).ok()?;
    elements
        .iter()
        .all(|(buffer, map, _)| buffer.shape(r).len() == map.results(r).len())
        .then_some(())?;
    let elements = elements
        .into_iter()
        .map(|(buffer, map, operands)| (buffer, AppliedMap::new(map, operands)));
    let (elements, rest) = (Vec::from_iter(elements), rest.to_vec());
    let mut lowered: Vec<_> =
        elements.iter().map(|(buffer, at)| [vec![*buffer], at.expand(r)].concat()).collect();
    if let [tag] = &lowered[..] {
        return Some(
            *memref::DmaWaitOp::build(tag[0], rest[0]).indices(tag[1..].to_vec()).insert(r),
        );
    }
    lowered.insert(2, vec![rest[0]]);
    lowered.push(rest[1..].to_vec());
    Some(*memref::DmaStartOp::build().operands(lowered.concat()).insert(r))
}

/// Moves the block of `old`, if it has one, to `new`, and replaces its yield with what `end` inserts.
fn move_body(
    r: &mut Rewriter<'_>,
    old: Region,
    new: Region,
    end: impl FnOnce(&mut Rewriter<'_>, Vec<Value>),
) {
    new.take_blocks(r, old, None);
    if let Some(last) = new.entry(r).and_then(|block| block.last_op(r)) {
        let yielded = last.operands(r).to_vec();
        r.begin_at(last);
        end(r, yielded);
        r.erase(last);
    }
}

fn end_with_yield(r: &mut Rewriter<'_>, values: Vec<Value>) {
    scf::YieldOp::build().operands(values).insert(r);
}

#[pattern]
fn lower_for(op: ForOp, r: &mut Rewriter<'_>) -> Option<scf::ForOp> {
    let ([lower, upper], step) = (op.bounds(r), op.step(r));
    let tidy = |bound: AppliedMap, is_min| bound.normalized(r).without_redundant_results(r, is_min);
    let (lower, upper) = (tidy(lower, false), tidy(upper, true));
    let (lower, upper) = (expand_extreme(r, &lower, false)?, expand_extreme(r, &upper, true)?);
    let new = scf::ForOp::build(lower, upper, index_value(step, r)).inits(op.inits(r));
    let new = new.results(op.results(r).types()).insert(r);
    let (old_body, body) = (op.body(r), new.body(r));
    move_body(r, old_body, body, end_with_yield);
    Some(new)
}

#[pattern]
fn lower_if(op: IfOp, r: &mut Rewriter<'_>) -> Option<scf::IfOp> {
    let (zero, set, operands) = (index_value(0, r), op.condition(r), op.operands(r).to_vec());
    let (dims, symbols) = operands.split_at(set.dims(r) as usize);
    let mut condition = None;
    for constraint in set.constraints(r).to_vec() {
        let how = if constraint.is_equality { CmpIPredicate::Eq } else { CmpIPredicate::Sge };
        let holds = CmpIOp::build(how, expand_expr(constraint.expr, dims, symbols, r), zero)
            .insert(r)
            .result(r);
        condition =
            Some(condition.map_or(holds, |earlier| CombiningKind::Andi.combine(earlier, holds, r)));
    }
    let new = scf::IfOp::build(condition?).results(op.results(r).types()).insert(r);
    for (old_body, body) in Vec::from_iter(op.regions(r).zip(new.regions(r))) {
        move_body(r, old_body, body, end_with_yield);
    }
    Some(new)
}

#[pattern]
fn lower_parallel(op: ParallelOp, r: &mut Rewriter<'_>) -> Option<scf::ParallelOp> {
    let (kinds, steps, types) =
        (op.reduction_kinds(r), op.step_sizes(r), Vec::from_iter(op.results(r).types()));
    let identities = kinds.iter().zip(&types).map(|(kind, ty)| kind.identity(r, *ty));
    let identities: Vec<_> =
        identities.collect::<Option<_>>().filter(|_| steps.iter().all(|step| *step > 0))?;
    let [lower, upper] = op.bounds(r).map(|bounds| bounds.by_dimension(r));
    // `scf.parallel` needs a dimension, so no dimension is one of a single step.
    let once = [0, 1].map(|bound| steps.is_empty().then(|| AppliedMap::constant(r, bound)));
    let (mut starts, mut ends) = (Vec::new(), Vec::new());
    for (start, end) in lower.iter().chain(&once[0]).zip(upper.iter().chain(&once[1])) {
        starts.push(expand_extreme(r, start, false)?);
        ends.push(expand_extreme(r, end, true)?);
    }
    let steps: Vec<_> =
        (0..starts.len()).map(|dim| index_value(*steps.get(dim).unwrap_or(&1), r)).collect();
    let inits: Vec<_> =
        identities.into_iter().map(|it| ConstantOp::build(it).insert(r).result(r)).collect();
    let new = scf::ParallelOp::build().lower_bounds(starts).upper_bounds(ends).steps(steps);
    let new = new.inits(inits).results(types).insert(r);
    let (old_body, body, location) = (op.body(r), new.body(r), op.location(r));
    if let Some(block) = old_body.entry(r).filter(|_| once[0].is_some()) {
        block.add_argument(r, Type::INDEX, location);
    }
    move_body(r, old_body, body, |r, values| {
        let regions = kinds.iter().zip(&values).map(|(kind, value)| reduction(r, *kind, *value));
        let regions: Vec<_> = regions.collect();
        scf::ReduceOp::build().operands(values).reductions(regions).insert(r);
    });
    Some(new)
}

fn reduction(b: &mut Builder<'_>, kind: CombiningKind, like: Value) -> Region {
    let (region, ty) = (b.create_region(), like.ty(b));
    let block = b.add_block(region, [ty, ty]);
    let (x, y) = (block.argument(b, 0), block.argument(b, 1));
    b.within(block, |b| scf::ReduceReturnOp::build(kind.combine(x, y, b)).insert(b));
    region
}

/// What each digit but the last is worth.
fn place_values(r: &mut Rewriter<'_>, bounds: &[Option<Mixed>]) -> Vec<Value> {
    let mut places: Vec<Mixed> = Vec::new();
    for bound in bounds.iter().skip(1).rev().flatten() {
        let factors = Vec::from_iter(places.last().into_iter().chain([bound]).copied());
        places.push(index_product(&factors, r));
    }
    places.into_iter().rev().map(|place| index_value(place, r)).collect()
}

#[pattern]
fn lower_delinearize(op: DelinearizeIndexOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (mut rest, bounds, mut digits) = (op.linear(r), op.bounds(r), Vec::new());
    let remainder = AffineExpr::dim(0).modulo(r, AffineExpr::symbol(0));
    for place in place_values(r, &bounds) {
        digits.push(FloorDivSIOp::build(rest, place).insert(r).result(r));
        rest = expand_expr(remainder, &[rest], &[place], r);
    }
    digits.extend(bounds.last().map(|_| rest));
    Some(digits)
}

#[pattern]
fn lower_linearize(op: LinearizeIndexOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (mut digits, bounds) = (op.digits(r).to_vec(), op.bounds(r));
    for (digit, place) in digits.iter_mut().zip(place_values(r, &bounds)) {
        *digit = MulIOp::build(*digit, place).overflow(Overflow::Nsw).insert(r).result(r);
    }
    let add = |sum, term| AddIOp::build(sum, term).overflow(Overflow::Nsw).insert(r).result(r);
    digits.into_iter().reduce(add).or_else(|| Some(index_value(0, r)))
}
