//! Values and their uses.

use isogloss::{Block, Definition, Ir, Value};

use super::prelude::*;

fn argument(ir: &Ir, value: Value) -> Result<(Block, usize)> {
    match value.definition(ir) {
        Definition::Argument(block, index) => Ok((block, index)),
        Definition::Result(..) => Err(Error::misuse("the value is no block's argument")),
    }
}

fn result(ir: &Ir, value: Value) -> Result<(Op, usize)> {
    match value.definition(ir) {
        Definition::Result(op, index) => Ok((op, index)),
        Definition::Argument(..) => Err(Error::misuse("the value is no op's result")),
    }
}

identities! { MlirValue: mlirValueEqual mlirValueGetContext; }

printers! { s;
    mlirValuePrint / mlirValueDump(MlirValue, "<<NULL VALUE>>") |value| value_text(s, value)?;
}

plain! {
    /// Whether it is null, as at the end of a list of uses.
    fn mlirOpOperandIsNull(operand: MlirOpOperand) -> bool { operand.is_null() }
}

scoped! { s;
    /// Whether it is a block's argument.
    fn mlirValueIsABlockArgument(value: MlirValue) -> bool { value.defining_op(s).is_none() }
    /// The block of an argument.
    fn mlirBlockArgumentGetOwner(value: MlirValue) -> MlirBlock { argument(s, value)?.0 }
    /// The position of an argument.
    fn mlirBlockArgumentGetArgNumber(value: MlirValue) -> isize { argument(s, value)?.1 }
    /// Changes the type of an argument.
    fn mlirBlockArgumentSetType(value: MlirValue, ty: MlirType) {
        if value.defining_op(s).is_none() {
            value.set_type(s, ty)
        }
    }
    /// Changes the location of an argument.
    fn mlirBlockArgumentSetLocation(value: MlirValue, location: MlirLocation) {
        if value.defining_op(s).is_none() {
            value.set_location(s, location)
        }
    }

    /// Whether it is an op's result.
    fn mlirValueIsAOpResult(value: MlirValue) -> bool { value.defining_op(s).is_some() }
    /// The op of a result.
    fn mlirOpResultGetOwner(value: MlirValue) -> MlirOperation { result(s, value)?.0 }
    /// The position of a result.
    fn mlirOpResultGetResultNumber(value: MlirValue) -> isize { result(s, value)?.1 }

    /// Its type.
    fn mlirValueGetType(value: MlirValue) -> MlirType { value.ty(s) }
    /// Changes its type.
    fn mlirValueSetType(value: MlirValue, ty: MlirType) { value.set_type(s, ty) }
    /// An argument's own location, or that of a result's op.
    fn mlirValueGetLocation(value: MlirValue) -> MlirLocation { value.location(s) }

    /// Makes every use of `old` a use of `replacement`.
    fn mlirValueReplaceAllUsesOfWith(old: MlirValue, replacement: MlirValue) { old.replace_uses(s, replacement) }
    /// The same, but for the uses by some ops.
    fn mlirValueReplaceAllUsesExcept(
        old: MlirValue, replacement: MlirValue, count: isize, exceptions: *mut MlirOperation [count],
    ) {
        let exceptions = foldhash::HashSet::from_iter(exceptions);
        old.replace_uses_if(s, replacement, |each, _| !exceptions.contains(&each.op))
    }
    /// Its newest use, or null.
    fn mlirValueGetFirstUse(value: MlirValue as Option<Value>) -> MlirOpOperand {
        value.and_then(|value| value.uses(s).next())
    }
    /// The next use of the same value, or null.
    fn mlirOpOperandGetNextUse(operand: MlirOpOperand as Option<isogloss::Use>) -> MlirOpOperand {
        operand.and_then(|operand| operand.next(s))
    }
    /// The value that is used.
    fn mlirOpOperandGetValue(operand: MlirOpOperand) -> MlirValue { operand.op.operand(s, operand.index) }
    /// The op that uses it.
    fn mlirOpOperandGetOwner(operand: MlirOpOperand) -> MlirOperation { operand.op }
    /// Which of the op's operands it is.
    fn mlirOpOperandGetOperandNumber(operand: MlirOpOperand) -> c_uint { operand.index as c_uint }
}
