use super::*;

#[op_family(dialect = Spirv, traits(Pure, Commutative, InSpecConstant),
            format = "operands attr-dict `:` type($lhs)")]
struct Bitwise {
    lhs: Operand<OrVector<Integer>>,
    #[ty(lhs)]
    rhs: Operand<OrVector<Integer>>,
    #[ty(lhs)]
    result: OpResult<OrVector<Integer>>,
}

/// The bits that are in both.
#[op(family = Bitwise, name = "BitwiseAnd", facts(Opcode::OpBitwiseAnd))]
pub struct BitwiseAndOp;

/// The bits that are in either.
#[op(family = Bitwise, name = "BitwiseOr", facts(Opcode::OpBitwiseOr))]
pub struct BitwiseOrOp;

/// The bits that are in just one.
#[op(family = Bitwise, name = "BitwiseXor", facts(Opcode::OpBitwiseXor))]
pub struct BitwiseXorOp;

#[op_family(dialect = Spirv, traits(Pure), format = "$operand `:` type($operand) attr-dict")]
pub(super) struct IntegerUnary {
    operand: Operand<OrVector<Integer>>,
    #[ty(operand)]
    result: OpResult<OrVector<Integer>>,
}

/// Flips every bit.
#[op(family = IntegerUnary, name = "Not", facts(Opcode::OpNot), traits(InSpecConstant))]
pub struct NotOp;

/// How many bits are set.
#[op(family = IntegerUnary, name = "BitCount", facts(Opcode::OpBitCount))]
pub struct BitCountOp;

/// The bits in the opposite order.
#[op(family = IntegerUnary, name = "BitReverse", facts(Opcode::OpBitReverse),
     requires(Capabilities(&[Capability::BitInstructions, Capability::Shader])))]
pub struct BitReverseOp;

#[op_family(dialect = Spirv, traits(Pure, InSpecConstant, SameOperandsAndResultShape),
            format = "operands attr-dict `:` type($base) `,` type($shift)")]
struct Shift {
    base: Operand<OrVector<Integer>>,
    shift: Operand<OrVector<Integer>>,
    #[ty(base)]
    result: OpResult<OrVector<Integer>>,
}

/// Shifts left, bringing in zeros.
#[op(family = Shift, name = "ShiftLeftLogical", facts(Opcode::OpShiftLeftLogical))]
pub struct ShiftLeftLogicalOp;

/// Shifts right, bringing in zeros.
#[op(family = Shift, name = "ShiftRightLogical", facts(Opcode::OpShiftRightLogical))]
pub struct ShiftRightLogicalOp;

/// Shifts right, bringing in copies of the sign.
#[op(family = Shift, name = "ShiftRightArithmetic", facts(Opcode::OpShiftRightArithmetic))]
pub struct ShiftRightArithmeticOp;

#[op_family(dialect = Spirv, traits(Pure),
            format = "operands attr-dict `:` type($base) `,` type($offset) `,` type($count)")]
struct FieldExtract {
    base: Operand<OrVector<Integer>>,
    offset: Operand<Integer>,
    count: Operand<Integer>,
    #[ty(base)]
    result: OpResult<OrVector<Integer>>,
}

/// A run of bits, extended with its sign.
#[op(family = FieldExtract, name = "BitFieldSExtract", facts(Opcode::OpBitFieldSExtract),
     requires(Capabilities(&[Capability::BitInstructions, Capability::Shader])))]
pub struct BitFieldSExtractOp;

/// A run of bits, extended with zeros.
#[op(family = FieldExtract, name = "BitFieldUExtract", facts(Opcode::OpBitFieldUExtract),
     requires(Capabilities(&[Capability::BitInstructions, Capability::Shader])))]
pub struct BitFieldUExtractOp;

/// Replaces a run of bits.
#[op(dialect = Spirv, name = "BitFieldInsert", facts(Opcode::OpBitFieldInsert),
     requires(Capabilities(&[Capability::BitInstructions, Capability::Shader])), traits(Pure),
     format = "operands attr-dict `:` type($base) `,` type($offset) `,` type($count)")]
pub struct BitFieldInsertOp {
    base: Operand<OrVector<Integer>>,
    #[ty(base)]
    field: Operand<OrVector<Integer>>,
    offset: Operand<Integer>,
    count: Operand<Integer>,
    #[ty(base)]
    result: OpResult<OrVector<Integer>>,
}
