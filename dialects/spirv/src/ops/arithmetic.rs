use super::*;

#[op_family(dialect = Spirv, traits(Pure, InSpecConstant),
            format = "operands attr-dict `:` type($lhs)")]
struct IntegerBinary {
    lhs: Operand<OrMatrix<Integer>>,
    #[ty(lhs)]
    rhs: Operand<OrMatrix<Integer>>,
    #[ty(lhs)]
    result: OpResult<OrMatrix<Integer>>,
}

/// Adds integers, wrapping around.
#[op(family = IntegerBinary, name = "IAdd", facts(Opcode::OpIAdd), traits(Commutative))]
pub struct IAddOp;

/// Subtracts integers, wrapping around.
#[op(family = IntegerBinary, name = "ISub", facts(Opcode::OpISub))]
pub struct ISubOp;

/// Multiplies integers, wrapping around.
#[op(family = IntegerBinary, name = "IMul", facts(Opcode::OpIMul), traits(Commutative))]
pub struct IMulOp;

/// Divides signed integers, rounding towards zero.
#[op(family = IntegerBinary, name = "SDiv", facts(Opcode::OpSDiv))]
pub struct SDivOp;

/// Divides unsigned integers.
#[op(family = IntegerBinary, name = "UDiv", facts(Opcode::OpUDiv))]
pub struct UDivOp;

#[op_family(dialect = Spirv, traits(Pure, InSpecConstant),
            format = "operands attr-dict `:` type($lhs)")]
struct IntegerRemainder {
    lhs: Operand<OrVector<Integer>>,
    #[ty(lhs)]
    rhs: Operand<OrVector<Integer>>,
    #[ty(lhs)]
    result: OpResult<OrVector<Integer>>,
}

/// The signed remainder that has the divisor's sign.
#[op(family = IntegerRemainder, name = "SMod", facts(Opcode::OpSMod))]
pub struct SModOp;

/// The signed remainder that has the dividend's sign.
#[op(family = IntegerRemainder, name = "SRem", facts(Opcode::OpSRem))]
pub struct SRemOp;

/// The unsigned remainder.
#[op(family = IntegerRemainder, name = "UMod", facts(Opcode::OpUMod))]
pub struct UModOp;

#[op_family(dialect = Spirv, traits(Pure), format = "operands attr-dict `:` type($lhs)")]
struct FloatBinary {
    lhs: Operand<OrMatrix<Float>>,
    #[ty(lhs)]
    rhs: Operand<OrMatrix<Float>>,
    #[ty(lhs)]
    result: OpResult<OrMatrix<Float>>,
}

/// Adds floats.
#[op(family = FloatBinary, name = "FAdd", facts(Opcode::OpFAdd), traits(Commutative))]
pub struct FAddOp;

/// Subtracts floats.
#[op(family = FloatBinary, name = "FSub", facts(Opcode::OpFSub))]
pub struct FSubOp;

/// Multiplies floats.
#[op(family = FloatBinary, name = "FMul", facts(Opcode::OpFMul), traits(Commutative))]
pub struct FMulOp;

/// Divides floats.
#[op(family = FloatBinary, name = "FDiv", facts(Opcode::OpFDiv))]
pub struct FDivOp;

#[op_family(dialect = Spirv, traits(Pure), format = "operands attr-dict `:` type($lhs)")]
struct FloatRemainder {
    lhs: Operand<OrVector<Float>>,
    #[ty(lhs)]
    rhs: Operand<OrVector<Float>>,
    #[ty(lhs)]
    result: OpResult<OrVector<Float>>,
}

/// The remainder that has the divisor's sign.
#[op(family = FloatRemainder, name = "FMod", facts(Opcode::OpFMod))]
pub struct FModOp;

/// The remainder that has the dividend's sign.
#[op(family = FloatRemainder, name = "FRem", facts(Opcode::OpFRem))]
pub struct FRemOp;

/// Subtracts an integer from zero.
#[op(dialect = Spirv, name = "SNegate", facts(Opcode::OpSNegate), traits(Pure, InSpecConstant),
     format = "$operand attr-dict `:` type($operand)")]
pub struct SNegateOp {
    operand: Operand<OrMatrix<Integer>>,
    #[ty(operand)]
    result: OpResult<OrMatrix<Integer>>,
}

/// Flips a float's sign.
#[op(dialect = Spirv, name = "FNegate", facts(Opcode::OpFNegate), traits(Pure),
     format = "$operand attr-dict `:` type($operand)")]
pub struct FNegateOp {
    operand: Operand<OrMatrix<Float>>,
    #[ty(operand)]
    result: OpResult<OrMatrix<Float>>,
}

#[op_family(dialect = Spirv, traits(Pure, GivesTwoHalves),
            format = "attr-dict operands `:` type($result)")]
struct Extended {
    #[ty(first_member(result))]
    lhs: Operand<OrVector<Integer>>,
    #[ty(first_member(result))]
    rhs: Operand<OrVector<Integer>>,
    result: OpResult<Struct>,
}

/// A sum and its carry.
#[op(family = Extended, name = "IAddCarry", facts(Opcode::OpIAddCarry), traits(Commutative))]
pub struct IAddCarryOp;

/// A difference and its borrow.
#[op(family = Extended, name = "ISubBorrow", facts(Opcode::OpISubBorrow))]
pub struct ISubBorrowOp;

/// The low and high halves of a signed product.
#[op(family = Extended, name = "SMulExtended", facts(Opcode::OpSMulExtended), traits(Commutative))]
pub struct SMulExtendedOp;

/// The low and high halves of an unsigned product.
#[op(family = Extended, name = "UMulExtended", facts(Opcode::OpUMulExtended), traits(Commutative))]
pub struct UMulExtendedOp;

/// Scales each element of a vector.
#[op(dialect = Spirv, name = "VectorTimesScalar", facts(Opcode::OpVectorTimesScalar), traits(Pure),
     format = "operands attr-dict `:` `(` type(operands) `)` `->` type($result)")]
pub struct VectorTimesScalarOp {
    vector: Operand<AnyOf<(Vector<Float, 2>, Vector<Float, 3>, Vector<Float, 4>)>>,
    #[ty(element_of(vector))]
    scalar: Operand<Float>,
    #[ty(vector)]
    result: OpResult,
}

/// The sum of the products of two float vectors' elements.
#[op(dialect = Spirv, name = "Dot", facts(Opcode::OpDot), traits(Pure),
     format = "operands attr-dict `:` type($lhs) `->` type($result)")]
pub struct DotOp {
    lhs: Operand<Vector<AnyFloat>>,
    #[ty(lhs)]
    rhs: Operand<Vector<AnyFloat>>,
    #[ty(element_of(lhs))]
    result: OpResult<AnyFloat>,
}

#[implement]
impl OpAvailability for DotOp {
    fn require(&self, ir: &Ir, all: &mut Requirements) {
        if self.result(ir).ty(ir) == Type::BF16 {
            all.add(Extensions(&[Extension::SPV_KHR_bfloat16]));
            all.add(Capabilities(&[Capability::BFloat16DotProductKHR]));
        }
    }
}

#[op_family(dialect = Spirv, traits(Pure, FactorsFit),
            format = "$lhs `,` $rhs (`,` $format^)? attr-dict `:` type($lhs) `->` type($result)")]
struct IntegerDot {
    lhs: Operand<OrVector<Integer>>,
    #[ty(lhs)]
    rhs: Operand<OrVector<Integer>>,
    /// How the factors hold their vectors, if they are scalars.
    format: Option<Attr<PackedVectorFormat>>,
    result: OpResult<Integer>,
}

/// The dot product of signed integers.
#[op(family = IntegerDot, name = "SDot", facts(Opcode::OpSDot), traits(Commutative))]
pub struct SDotOp;

/// The dot product of unsigned integers.
#[op(family = IntegerDot, name = "UDot", facts(Opcode::OpUDot), traits(Commutative))]
pub struct UDotOp;

/// The dot product of signed integers with unsigned ones.
#[op(family = IntegerDot, name = "SUDot", facts(Opcode::OpSUDot))]
pub struct SUDotOp;

#[op_family(dialect = Spirv, traits(Pure, FactorsFit),
            format = "$lhs `,` $rhs `,` $accumulator (`,` $format^)? attr-dict
                      `:` type($lhs) `->` type($accumulator)")]
struct AccumulatingDot {
    lhs: Operand<OrVector<Integer>>,
    #[ty(lhs)]
    rhs: Operand<OrVector<Integer>>,
    accumulator: Operand<Integer>,
    /// How the factors hold their vectors, if they are scalars.
    format: Option<Attr<PackedVectorFormat>>,
    #[ty(accumulator)]
    result: OpResult<Integer>,
}

/// Adds a signed dot product to an integer, saturating.
#[op(family = AccumulatingDot, name = "SDotAccSat", facts(Opcode::OpSDotAccSat))]
pub struct SDotAccSatOp;

/// Adds an unsigned dot product to an integer, saturating.
#[op(family = AccumulatingDot, name = "UDotAccSat", facts(Opcode::OpUDotAccSat))]
pub struct UDotAccSatOp;

/// Adds a dot product of mixed signs to an integer, saturating.
#[op(family = AccumulatingDot, name = "SUDotAccSat", facts(Opcode::OpSUDotAccSat))]
pub struct SUDotAccSatOp;

#[implement(SDotOp, UDotOp, SUDotOp, SDotAccSatOp, UDotAccSatOp, SUDotAccSatOp)]
impl OpAvailability for _ {
    fn require(&self, ir: &Ir, all: &mut Requirements) {
        let factor = self.lhs(ir).ty(ir);
        all.add(Extensions(&[Extension::SPV_KHR_integer_dot_product]));
        all.add(Capabilities(&[Capability::DotProduct]));
        all.add(Capabilities(match (lanes(factor, ir), total_width(factor, ir)) {
            (1, _) => &[Capability::DotProductInput4x8BitPacked],
            (4, 32) => &[Capability::DotProductInput4x8Bit],
            _ => &[Capability::DotProductInputAll],
        }));
    }
}

rules! {
    fn GivesTwoHalves(op, ir) {
        let (low, high) = result_pair(op, ir)?;
        check_type("the second member of its result", high, low)?;
    }

    fn FactorsFit(op, ir) {
        let (factor, result) = from_and_to(op, ir);
        let (is_packed, width) = (factor.is::<IntegerType>(), total_width(factor, ir));
        ensure!(is_packed == op.attr(ir, "format").is_some(), "scalar factors, and only those, need a format");
        ensure!(!is_packed || width == 32, "a packed factor must have 32 bits, but is {factor}");
        ensure!(width <= total_width(result, ir), "its result, {result}, is narrower than its factors");
    }
}
