use isogloss::prelude::*;

use crate::fold::is_wrapped;
use crate::*;

/// A chain from a chain is one longer chain.
#[pattern(canonicalize)]
fn join_chains(op: AccessChainOp, r: &mut Rewriter<'_>) -> Option<AccessChainOp> {
    let first = op.base(r).defined_by::<AccessChainOp>(r)?;
    let indices: Vec<_> = first.indices(r).chain(op.indices(r)).collect();
    Some(AccessChainOp::build(first.base(r), op.result(r).ty(r)).indices(indices).insert(r))
}

/// A cast of a cast is one cast.
#[pattern(canonicalize)]
fn join_bitcasts(op: BitcastOp, r: &mut Rewriter<'_>) -> Option<BitcastOp> {
    let (original, ty) = (op.operand(r).defined_by::<BitcastOp>(r)?.operand(r), op.result(r).ty(r));
    let is_direct =
        original.ty(r) != ty && original.ty(r).is::<PointerType>() == ty.is::<PointerType>();
    is_direct.then(|| BitcastOp::build(original, ty).insert(r))
}

/// The opposite of an equality is an inequality, and the other way round.
#[pattern(canonicalize)]
fn invert_equality(op: LogicalNotOp, r: &mut Rewriter<'_>) -> Option<Op> {
    let test = op.operand(r).defining_op(r).filter(|_| !is_wrapped(*op, r))?;
    let (lhs, rhs) = test.operands(r).get(0).zip(test.operands(r).get(1))?;
    Some(match test.def(r)?.fact::<Opcode>()? {
        Opcode::OpIEqual => *INotEqualOp::build(lhs, rhs).insert(r),
        Opcode::OpINotEqual => *IEqualOp::build(lhs, rhs).insert(r),
        Opcode::OpLogicalEqual => *LogicalNotEqualOp::build(lhs, rhs).insert(r),
        Opcode::OpLogicalNotEqual => *LogicalEqualOp::build(lhs, rhs).insert(r),
        _ => return None,
    })
}

/// `x % a % b` is `x % b`, if `b` divides `a`.
#[pattern(canonicalize)]
fn skip_remainder(op: UModOp, r: &mut Rewriter<'_>) -> Option<UModOp> {
    let first = op.lhs(r).defined_by::<UModOp>(r)?;
    let (a, b) = (first.rhs(r).constant_int(r)?, op.rhs(r).constant_int(r)?);
    a.remainder(&b, false)?.is_zero().then(|| UModOp::build(first.lhs(r), op.rhs(r)).insert(r))
}

#[pattern(canonicalize)]
fn known_carry(op: IAddCarryOp, r: &mut Rewriter<'_>) -> Option<Value> {
    // MLIR puts the zero first, where the sum belongs.
    if op.rhs(r).is_int(r, 0) {
        return Some(pair(*op, op.lhs(r), op.rhs(r), r));
    }
    let carry = |a: ApInt, b| ApInt::new(a.width(), a.checked_add(&b, false).is_none().into());
    constant_pair(*op, |a, b| a + b, carry, r)
}

#[pattern(canonicalize, on(SMulExtendedOp, UMulExtendedOp))]
fn known_product(op: _, r: &mut Rewriter<'_>) -> Option<Value> {
    let (lhs, rhs, is_signed) = (op.lhs(r), op.rhs(r), op.is::<SMulExtendedOp>(r));
    if rhs.is_int(r, 0) {
        return Some(pair(*op, rhs, rhs, r));
    }
    if !is_signed && rhs.is_int(r, 1) {
        let zero = ConstantOp::integer(rhs.ty(r), 0, r);
        return Some(pair(*op, lhs, zero, r));
    }
    constant_pair(*op, |a, b| a * b, |a, b| a.mul_high(&b, is_signed), r)
}

fn pair(op: Op, low: Value, high: Value, r: &mut Rewriter<'_>) -> Value {
    CompositeConstructOp::build(op.result(r, 0).ty(r)).constituents([low, high]).insert(r).result(r)
}

fn constant_pair(
    op: Op,
    low: fn(ApInt, ApInt) -> ApInt,
    high: impl Fn(ApInt, ApInt) -> ApInt,
    r: &mut Rewriter<'_>,
) -> Option<Value> {
    let (lhs, rhs) = (op.operand(r, 0), op.operand(r, 1));
    let (inputs, ty) = ([lhs.constant(r)?, rhs.constant(r)?], lhs.ty(r));
    let low = Attribute::map_elements(r, inputs, ty, |[a, b]| Some(low(a, b)))?;
    let high = Attribute::map_elements(r, inputs, ty, |[a, b]| Some(high(a, b)))?;
    let (low, high) = (Spirv.make_constant(low, ty, r)?, Spirv.make_constant(high, ty, r)?);
    let mut whole = UndefOp::build(op.result(r, 0).ty(r)).insert(r).result(r);
    for (index, half) in [(0, low), (1, high)] {
        whole = CompositeInsertOp::build(half, whole, i32_array(r, [index])).insert(r).result(r);
    }
    Some(whole)
}

/// A selection whose two ways only store to the same place is a store of a `spirv.Select`.
#[pattern(canonicalize)]
fn select_stored_value(op: SelectionOp, r: &mut Rewriter<'_>) -> Option<StoreOp> {
    let [header, _, _, merge] = op.body(r).blocks(r).collect::<Vec<_>>()[..] else { return None };
    let branch = header.first_op(r)?.cast::<BranchConditionalOp>(r)?;
    let only_store = |block: Block| {
        let store = block.first_op(r)?.cast::<StoreOp>(r)?;
        let joins = store.next(r)?.cast::<BranchOp>(r)?.target(r) == merge;
        (joins && block.arguments(r).is_empty()).then_some(store)
    };
    let (first, second) = (only_store(branch.true_target(r))?, only_store(branch.false_target(r))?);
    let (pointer, value, attrs) = (first.pointer(r), first.value(r), first.attrs(r));
    let is_plain = value.ty(r).is_scalar() || value.ty(r).is::<VectorType>();
    if !is_plain
        || !op.outputs(r).is_empty()
        || (pointer, &attrs) != (second.pointer(r), &second.attrs(r))
    {
        return None;
    }
    let chosen = SelectOp::build(branch.condition(r), value, second.value(r)).insert(r).result(r);
    let store = StoreOp::build(pointer, chosen).into_state(r).with_attrs(r, attrs).ok()?;
    r.create(store).cast(r)
}
