use super::*;

#[op_family(dialect = Spirv, traits(Pure, InSpecConstant),
            format = "$lhs `,` $rhs `:` type($lhs) attr-dict")]
struct IntegerComparison {
    lhs: Operand<OrVector<Integer>>,
    #[ty(lhs)]
    rhs: Operand<OrVector<Integer>>,
    #[ty(truths(lhs))]
    result: OpResult<OrVector<I1>>,
}

/// Whether two integers are equal.
#[op(family = IntegerComparison, name = "IEqual", facts(Opcode::OpIEqual), traits(Commutative))]
pub struct IEqualOp;

/// Whether two integers differ.
#[op(family = IntegerComparison, name = "INotEqual", facts(Opcode::OpINotEqual),
     traits(Commutative))]
pub struct INotEqualOp;

/// Whether one signed integer is less than another.
#[op(family = IntegerComparison, name = "SLessThan", facts(Opcode::OpSLessThan))]
pub struct SLessThanOp;

/// Whether one signed integer is at most another.
#[op(family = IntegerComparison, name = "SLessThanEqual", facts(Opcode::OpSLessThanEqual))]
pub struct SLessThanEqualOp;

/// Whether one signed integer is greater than another.
#[op(family = IntegerComparison, name = "SGreaterThan", facts(Opcode::OpSGreaterThan))]
pub struct SGreaterThanOp;

/// Whether one signed integer is at least another.
#[op(family = IntegerComparison, name = "SGreaterThanEqual", facts(Opcode::OpSGreaterThanEqual))]
pub struct SGreaterThanEqualOp;

/// Whether one unsigned integer is less than another.
#[op(family = IntegerComparison, name = "ULessThan", facts(Opcode::OpULessThan))]
pub struct ULessThanOp;

/// Whether one unsigned integer is at most another.
#[op(family = IntegerComparison, name = "ULessThanEqual", facts(Opcode::OpULessThanEqual))]
pub struct ULessThanEqualOp;

/// Whether one unsigned integer is greater than another.
#[op(family = IntegerComparison, name = "UGreaterThan", facts(Opcode::OpUGreaterThan))]
pub struct UGreaterThanOp;

/// Whether one unsigned integer is at least another.
#[op(family = IntegerComparison, name = "UGreaterThanEqual", facts(Opcode::OpUGreaterThanEqual))]
pub struct UGreaterThanEqualOp;

#[op_family(dialect = Spirv, traits(Pure), format = "$lhs `,` $rhs `:` type($lhs) attr-dict")]
struct FloatComparison {
    lhs: Operand<OrVector<Float>>,
    #[ty(lhs)]
    rhs: Operand<OrVector<Float>>,
    #[ty(truths(lhs))]
    result: OpResult<OrVector<I1>>,
}

/// Whether one float is equal to another, and neither is NaN.
#[op(family = FloatComparison, name = "FOrdEqual", facts(Opcode::OpFOrdEqual), traits(Commutative))]
pub struct FOrdEqualOp;

/// Whether one float is different from another, and neither is NaN.
#[op(family = FloatComparison, name = "FOrdNotEqual", facts(Opcode::OpFOrdNotEqual),
     traits(Commutative))]
pub struct FOrdNotEqualOp;

/// Whether one float is less than another, and neither is NaN.
#[op(family = FloatComparison, name = "FOrdLessThan", facts(Opcode::OpFOrdLessThan))]
pub struct FOrdLessThanOp;

/// Whether one float is at most another, and neither is NaN.
#[op(family = FloatComparison, name = "FOrdLessThanEqual", facts(Opcode::OpFOrdLessThanEqual))]
pub struct FOrdLessThanEqualOp;

/// Whether one float is greater than another, and neither is NaN.
#[op(family = FloatComparison, name = "FOrdGreaterThan", facts(Opcode::OpFOrdGreaterThan))]
pub struct FOrdGreaterThanOp;

/// Whether one float is at least another, and neither is NaN.
#[op(family = FloatComparison, name = "FOrdGreaterThanEqual",
     facts(Opcode::OpFOrdGreaterThanEqual))]
pub struct FOrdGreaterThanEqualOp;

/// Whether one float is equal to another, or either is NaN.
#[op(family = FloatComparison, name = "FUnordEqual", facts(Opcode::OpFUnordEqual),
     traits(Commutative))]
pub struct FUnordEqualOp;

/// Whether one float is different from another, or either is NaN.
#[op(family = FloatComparison, name = "FUnordNotEqual", facts(Opcode::OpFUnordNotEqual),
     traits(Commutative))]
pub struct FUnordNotEqualOp;

/// Whether one float is less than another, or either is NaN.
#[op(family = FloatComparison, name = "FUnordLessThan", facts(Opcode::OpFUnordLessThan))]
pub struct FUnordLessThanOp;

/// Whether one float is at most another, or either is NaN.
#[op(family = FloatComparison, name = "FUnordLessThanEqual", facts(Opcode::OpFUnordLessThanEqual))]
pub struct FUnordLessThanEqualOp;

/// Whether one float is greater than another, or either is NaN.
#[op(family = FloatComparison, name = "FUnordGreaterThan", facts(Opcode::OpFUnordGreaterThan))]
pub struct FUnordGreaterThanOp;

/// Whether one float is at least another, or either is NaN.
#[op(family = FloatComparison, name = "FUnordGreaterThanEqual",
     facts(Opcode::OpFUnordGreaterThanEqual))]
pub struct FUnordGreaterThanEqualOp;

/// Whether neither float is NaN.
#[op(family = FloatComparison, name = "Ordered", facts(Opcode::OpOrdered), requires(KERNEL),
     traits(Commutative))]
pub struct OrderedOp;

/// Whether either float is NaN.
#[op(family = FloatComparison, name = "Unordered", facts(Opcode::OpUnordered), requires(KERNEL),
     traits(Commutative))]
pub struct UnorderedOp;

#[op_family(dialect = Spirv, traits(Pure, Commutative, InSpecConstant),
            format = "$lhs `,` $rhs `:` type($lhs) attr-dict")]
struct Logical {
    lhs: Operand<OrVector<I1>>,
    #[ty(lhs)]
    rhs: Operand<OrVector<I1>>,
    #[ty(truths(lhs))]
    result: OpResult<OrVector<I1>>,
}

/// Whether both are true.
#[op(family = Logical, name = "LogicalAnd", facts(Opcode::OpLogicalAnd))]
pub struct LogicalAndOp;

/// Whether either is true.
#[op(family = Logical, name = "LogicalOr", facts(Opcode::OpLogicalOr))]
pub struct LogicalOrOp;

/// Whether both are true or both false.
#[op(family = Logical, name = "LogicalEqual", facts(Opcode::OpLogicalEqual))]
pub struct LogicalEqualOp;

/// Whether just one is true.
#[op(family = Logical, name = "LogicalNotEqual", facts(Opcode::OpLogicalNotEqual))]
pub struct LogicalNotEqualOp;

/// The opposite truth value.
#[op(dialect = Spirv, name = "LogicalNot", facts(Opcode::OpLogicalNot),
     traits(Pure, InSpecConstant), format = "$operand `:` type($operand) attr-dict")]
pub struct LogicalNotOp {
    operand: Operand<OrVector<I1>>,
    #[ty(operand)]
    result: OpResult<OrVector<I1>>,
}

#[op_family(dialect = Spirv, traits(Pure), format = "$operand `:` type($operand) attr-dict")]
struct FloatTest {
    operand: Operand<OrVector<Float>>,
    #[ty(truths(operand))]
    result: OpResult<OrVector<I1>>,
}

/// Whether a float is neither infinite nor NaN.
#[op(family = FloatTest, name = "IsFinite", facts(Opcode::OpIsFinite))]
pub struct IsFiniteOp;

/// Whether a float is infinite.
#[op(family = FloatTest, name = "IsInf", facts(Opcode::OpIsInf))]
pub struct IsInfOp;

/// Whether a float is NaN.
#[op(family = FloatTest, name = "IsNan", facts(Opcode::OpIsNan))]
pub struct IsNanOp;

#[op_family(dialect = Spirv, traits(Pure), format = "$operand `:` type($operand) attr-dict")]
struct Quantifier {
    operand: Operand<Vector<I1>>,
    result: OpResult<I1>,
}

/// Whether some element is true.
#[op(family = Quantifier, name = "Any", facts(Opcode::OpAny))]
pub struct AnyOp;

/// Whether every element is true.
#[op(family = Quantifier, name = "All", facts(Opcode::OpAll))]
pub struct AllOp;

/// One of two values, or of each pair of their elements.
#[op(dialect = Spirv, name = "Select", facts(Opcode::OpSelect), traits(Pure, InSpecConstant),
     format = "operands attr-dict `:` type($condition) `,` type($true_value)")]
pub struct SelectOp {
    condition: Operand<OrVector<I1>>,
    true_value: Operand<Selectable>,
    #[ty(true_value)]
    false_value: Operand<Selectable>,
    #[ty(true_value)]
    result: OpResult<Selectable>,
}

type Selectable = AnyOf<(Scalar, Pointer, Composite)>;

#[implement]
impl Verify for SelectOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (condition, result) = from_and_to(**self, ir);
        ensure!(
            condition == Type::I1 || lanes(condition, ir) == lanes(result, ir),
            "a condition of {condition} cannot choose the elements of {result}"
        );
        Ok(())
    }
}

/// Promises that a condition holds.
#[op(dialect = Spirv, name = "KHR.AssumeTrue", facts(Opcode::OpAssumeTrueKHR),
     requires(Extensions(&[Extension::SPV_KHR_expect_assume]),
              Capabilities(&[Capability::ExpectAssumeKHR])),
     format = "$condition attr-dict")]
pub struct KhrAssumeTrueOp {
    condition: Operand<I1>,
}

/// Gives `value`, with a hint at what it most often is.
#[op(dialect = Spirv, name = "KHR.Expect", facts(Opcode::OpExpectKHR),
     requires(Extensions(&[Extension::SPV_KHR_expect_assume]),
              Capabilities(&[Capability::ExpectAssumeKHR])),
     traits(Pure), format = "operands attr-dict `:` type($value)")]
pub struct KhrExpectOp {
    value: Operand<OrVector<AnyOf<(I1, Integer)>>>,
    #[ty(value)]
    expected: Operand,
    #[ty(value)]
    result: OpResult,
}

/// A truth value for each element of a scalar or a vector.
fn truths(ty: Type, cx: &Context) -> Option<Type> {
    bool_like(ty, cx).filter(|_| ty.is_scalar() || first_member(ty, cx).is_some())
}
