//! Reading and editing ops.

use isogloss::Ir;

use super::prelude::*;

/// Says how a walk goes on after an op.
pub type MlirOperationWalkCallback =
    Option<extern "C" fn(op: MlirOperation, data: *mut c_void) -> MlirWalkResult>;

/// An attribute that the op declares is inherent even while it is absent.
fn is_inherent(ir: &Ir, op: Op, name: &[u8]) -> bool {
    op.def(ir).is_some_and(|def| def.slots().iter().any(|slot| slot.name.as_bytes() == name))
        || op.inherent_attr(ir, name).is_some()
}

/// An unregistered op's properties are not among them.
fn all_attrs(ir: &Ir, op: Op) -> Vec<NamedAttr> {
    if op.def(ir).is_some() { op.attrs(ir) } else { op.discardable_attrs(ir).into() }
}

fn set_inherent(ir: &mut Ir, op: Op, name: &[u8], attr: Option<Attribute>) -> isogloss::Result<()> {
    match attr {
        Some(attr) => op.set_inherent_attr(ir, name, attr),
        None => op.remove_inherent_attr(ir, name),
    }
}

identities! { MlirOperation: mlirOperationEqual mlirOperationGetContext; }

plain! {
    /// A hash of the handle.
    fn mlirOperationHashValue(op: MlirOperation) -> usize { hash(op) }
    /// Visits it and all inside it. `callback` may edit the IR, and erase the op that it is given.
    fn mlirOperationWalk(
        op: MlirOperation, callback: MlirOperationWalkCallback, data: *mut c_void, order: MlirWalkOrder,
    ) {
        let callback = require(callback, "the callback is null")?;
        op.walk(order, |each| Ok::<_, Error>(callback(each, data)))?
    }
}

scoped! { s;
    /// Its name.
    fn mlirOperationGetName(op: MlirOperation) -> MlirIdentifier { op.name(s).attr() }
    /// The id of its kind. Null if it is unregistered.
    fn mlirOperationGetTypeID(op: MlirOperation) -> MlirTypeID {
        op.def(s).map_or(MlirTypeID::NULL, MlirTypeID::of_op)
    }
    /// Where it came from.
    fn mlirOperationGetLocation(op: MlirOperation) -> MlirLocation { op.location(s) }
    /// Changes its location.
    fn mlirOperationSetLocation(op: MlirOperation, location: MlirLocation) { op.set_location(s, location) }
    /// Whether it is valid, with all inside it. A fault is emitted as a diagnostic.
    fn mlirOperationVerify(op: MlirOperation) -> bool { op.verify(s).map(|()| true)? }

    /// The block that it is in, or null.
    fn mlirOperationGetBlock(op: MlirOperation) -> MlirBlock { op.block(s) }
    /// The op that it is directly in, or null.
    fn mlirOperationGetParentOperation(op: MlirOperation) -> MlirOperation { op.parent(s) }
    /// The next op of its block, or null.
    fn mlirOperationGetNextInBlock(op: MlirOperation) -> MlirOperation { op.next(s) }
    /// Whether it comes before `other`, which is in the same block.
    fn mlirOperationIsBeforeInBlock(op: MlirOperation, other: MlirOperation) -> bool { op.is_before(s, other) }
    /// Takes it out of its block. The caller owns it.
    fn mlirOperationRemoveFromParent(op: MlirOperation) { op.detach(s) }
    /// Puts it right after `other`.
    fn mlirOperationMoveAfter(op: MlirOperation, other: MlirOperation) {
        op.move_to(s, InsertPoint::After(other))
    }
    /// Puts it right before `other`.
    fn mlirOperationMoveBefore(op: MlirOperation, other: MlirOperation) {
        op.move_to(s, InsertPoint::Before(other))
    }

    /// How many regions it has.
    fn mlirOperationGetNumRegions(op: MlirOperation) -> isize { op.regions(s).len() }
    /// One region.
    fn mlirOperationGetRegion(op: MlirOperation, position: isize) -> MlirRegion { nth(op.regions(s), position)? }
    /// Its first region, or null.
    fn mlirOperationGetFirstRegion(op: MlirOperation) -> MlirRegion { op.regions(s).next() }

    /// How many operands it has.
    fn mlirOperationGetNumOperands(op: MlirOperation) -> isize { op.operands(s).len() }
    /// One operand.
    fn mlirOperationGetOperand(op: MlirOperation, position: isize) -> MlirValue {
        op.operand(s, nth(0..op.operands(s).len(), position)?)
    }
    /// Changes one operand.
    fn mlirOperationSetOperand(op: MlirOperation, position: isize, value: MlirValue) {
        let index = nth(0..op.operands(s).len(), position)?;
        op.set_operand(s, index, value);
        op.renew_operand(s, index)
    }
    /// Replaces all its operands. Segment sizes are the caller's to keep right.
    fn mlirOperationSetOperands(op: MlirOperation, count: isize, operands: *const MlirValue [count]) {
        op.set_operands_verbatim(s, &operands);
        (0..operands.len()).for_each(|index| op.renew_operand(s, index))
    }
    /// Makes each of its operands that is `old` be `replacement`.
    fn mlirOperationReplaceUsesOfWith(op: MlirOperation, old: MlirValue, replacement: MlirValue) {
        for index in 0..op.operands(s).len() {
            if op.operand(s, index) == old {
                op.set_operand(s, index, replacement);
            }
        }
    }

    /// How many results it has.
    fn mlirOperationGetNumResults(op: MlirOperation) -> isize { op.results(s).len() }
    /// One result.
    fn mlirOperationGetResult(op: MlirOperation, position: isize) -> MlirValue {
        op.result(s, nth(0..op.results(s).len(), position)?)
    }

    /// How many successors it has.
    fn mlirOperationGetNumSuccessors(op: MlirOperation) -> isize { op.successors(s).len() }
    /// One successor.
    fn mlirOperationGetSuccessor(op: MlirOperation, position: isize) -> MlirBlock {
        nth(op.successors(s), position)?
    }
    /// Changes one successor.
    fn mlirOperationSetSuccessor(op: MlirOperation, position: isize, block: MlirBlock) {
        let index = nth(0..op.successors(s).len(), position)?;
        op.set_successor(s, index, block)
    }

    /// Whether an attribute of this name is inherent to it, set or not.
    fn mlirOperationHasInherentAttributeByName(op: MlirOperation, name: MlirStringRef) -> bool {
        is_inherent(s, op, name)
    }
    /// An inherent attribute, or null.
    fn mlirOperationGetInherentAttributeByName(op: MlirOperation, name: MlirStringRef) -> MlirAttribute {
        op.inherent_attr(s, name)
    }
    /// Sets an inherent attribute, or removes it if `attr` is null.
    fn mlirOperationSetInherentAttributeByName(
        op: MlirOperation, name: MlirStringRef, attr: MlirAttribute as Option<Attribute>,
    ) {
        set_inherent(s, op, name, attr)?
    }

    /// How many discardable attributes it has.
    fn mlirOperationGetNumDiscardableAttributes(op: MlirOperation) -> isize { op.discardable_attrs(s).len() }
    /// One discardable attribute, in the order of their names.
    fn mlirOperationGetDiscardableAttribute(op: MlirOperation, position: isize) -> MlirNamedAttribute {
        *nth(op.discardable_attrs(s), position)?
    }
    /// A discardable attribute, or null.
    fn mlirOperationGetDiscardableAttributeByName(op: MlirOperation, name: MlirStringRef) -> MlirAttribute {
        op.discardable_attr(s, name)
    }
    /// Adds or replaces a discardable attribute.
    fn mlirOperationSetDiscardableAttributeByName(op: MlirOperation, name: MlirStringRef, attr: MlirAttribute) {
        op.set_discardable_attr(s, name, attr)
    }
    /// Removes a discardable attribute, and says whether it was there.
    fn mlirOperationRemoveDiscardableAttributeByName(op: MlirOperation, name: MlirStringRef) -> bool {
        op.remove_discardable_attr(s, name).is_some()
    }

    /// How many attributes it has, of both sorts.
    fn mlirOperationGetNumAttributes(op: MlirOperation) -> isize { all_attrs(s, op).len() }
    /// One attribute, in the order of their names.
    fn mlirOperationGetAttribute(op: MlirOperation, position: isize) -> MlirNamedAttribute {
        nth(all_attrs(s, op), position)?
    }
    /// An attribute of either sort, or null.
    fn mlirOperationGetAttributeByName(op: MlirOperation, name: MlirStringRef) -> MlirAttribute {
        op.attr(s, name)
    }
    /// Sets an attribute: an inherent one if there is one of this name.
    fn mlirOperationSetAttributeByName(op: MlirOperation, name: MlirStringRef, attr: MlirAttribute) {
        match is_inherent(s, op, name) {
            true => op.set_inherent_attr(s, name, attr)?,
            false => op.set_discardable_attr(s, name, attr),
        }
    }
    /// Removes an attribute of either sort, and says whether it was there.
    fn mlirOperationRemoveAttributeByName(op: MlirOperation, name: MlirStringRef) -> bool {
        match op.inherent_attr(s, name) {
            Some(_) => op.remove_inherent_attr(s, name).map(|()| true)?,
            None => op.remove_discardable_attr(s, name).is_some(),
        }
    }
}
