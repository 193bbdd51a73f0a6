use isogloss::prelude::*;

use crate::{CmpPredicate, IndexDialect};

#[op_family(dialect = IndexDialect, format = "$lhs `,` $rhs attr-dict")]
struct Binary {
    lhs: Operand<Index>,
    rhs: Operand<Index>,
    result: OpResult<Index>,
}

/// The sum, which wraps.
#[op(family = Binary, name = "add", traits(Pure, Commutative))]
pub struct AddOp;

/// The difference, which wraps.
#[op(family = Binary, name = "sub", traits(Pure))]
pub struct SubOp;

/// The product, which wraps.
#[op(family = Binary, name = "mul", traits(Pure, Commutative))]
pub struct MulOp;

/// Signed division, rounding toward zero.
#[op(family = Binary, name = "divs", traits(NoMemoryEffect))]
pub struct DivSOp;

/// Unsigned division, rounding down.
#[op(family = Binary, name = "divu", traits(NoMemoryEffect))]
pub struct DivUOp;

/// Signed division, rounding up.
#[op(family = Binary, name = "ceildivs", traits(NoMemoryEffect))]
pub struct CeilDivSOp;

/// Unsigned division, rounding up.
#[op(family = Binary, name = "ceildivu", traits(NoMemoryEffect))]
pub struct CeilDivUOp;

/// Signed division, rounding down.
#[op(family = Binary, name = "floordivs", traits(NoMemoryEffect))]
pub struct FloorDivSOp;

/// The remainder of signed division, which has the sign of `lhs`.
#[op(family = Binary, name = "rems", traits(NoMemoryEffect))]
pub struct RemSOp;

/// The remainder of unsigned division.
#[op(family = Binary, name = "remu", traits(NoMemoryEffect))]
pub struct RemUOp;

/// The greater, read as signed.
#[op(family = Binary, name = "maxs", traits(Pure, Commutative))]
pub struct MaxSOp;

/// The greater, read as unsigned.
#[op(family = Binary, name = "maxu", traits(Pure, Commutative))]
pub struct MaxUOp;

/// The lesser, read as signed.
#[op(family = Binary, name = "mins", traits(Pure, Commutative))]
pub struct MinSOp;

/// The lesser, read as unsigned.
#[op(family = Binary, name = "minu", traits(Pure, Commutative))]
pub struct MinUOp;

/// Shifts left.
#[op(family = Binary, name = "shl", traits(Pure))]
pub struct ShlOp;

/// Shifts right, repeating the sign bit.
#[op(family = Binary, name = "shrs", traits(Pure))]
pub struct ShrSOp;

/// Shifts right, filling with zeros.
#[op(family = Binary, name = "shru", traits(Pure))]
pub struct ShrUOp;

/// The bits that are set in both operands.
#[op(family = Binary, name = "and", traits(Pure, Commutative))]
pub struct AndOp;

/// The bits that are set in either operand.
#[op(family = Binary, name = "or", traits(Pure, Commutative))]
pub struct OrOp;

/// The bits in which the operands differ.
#[op(family = Binary, name = "xor", traits(Pure, Commutative))]
pub struct XOrOp;

#[op_family(dialect = IndexDialect, traits(Pure), format = "$input attr-dict `:` type($input) `to` type($output)")]
struct Cast {
    input: Operand<AnyOf<(IntegerType, Index)>>,
    output: OpResult<AnyOf<(IntegerType, Index)>>,
}

/// Converts between `index` and an integer, extending the sign.
#[op(family = Cast, name = "casts")]
pub struct CastSOp;

/// Converts between `index` and an integer, extending with zeros.
#[op(family = Cast, name = "castu")]
pub struct CastUOp;

#[implement(CastSOp, CastUOp)]
impl CastLike for _ {
    fn can_cast(from: Type, to: Type, _: &Context) -> bool {
        (from == Type::INDEX) != (to == Type::INDEX)
    }
}

/// Compares two indices.
#[op(dialect = IndexDialect, name = "cmp", traits(Pure), format = "`` $predicate `(` $lhs `,` $rhs `)` attr-dict")]
pub struct CmpOp {
    #[attr(rename = "pred")]
    predicate: Attr<CmpPredicate>,
    lhs: Operand<Index>,
    rhs: Operand<Index>,
    result: OpResult<I1>,
}

/// The number of bits that an index has on the target.
#[op(dialect = IndexDialect, name = "sizeof", traits(Pure), format = "attr-dict")]
pub struct SizeOfOp {
    result: OpResult<Index>,
}

/// A constant index.
#[op(dialect = IndexDialect, name = "constant", traits(ConstantLike, Pure), format = "attr-dict $value")]
pub struct ConstantOp {
    value: Attr<IndexAttr>,
    result: OpResult<Index>,
}

#[implement]
impl ValueNames for ConstantOp {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        names.name(self.result(ir), format_args!("idx{}", self.value(ir)));
    }
}

/// A constant `i1`, such as a comparison folds to.
#[op(dialect = IndexDialect, name = "bool.constant", traits(ConstantLike, Pure), format = "attr-dict $value")]
pub struct BoolConstantOp {
    value: Attr<BoolAttr>,
    result: OpResult<I1>,
}

#[implement]
impl ValueNames for BoolConstantOp {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        names.name(self.result(ir), self.value(ir));
    }
}

#[implement]
impl MakeConstant for IndexDialect {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        match ty {
            Type::I1 => Some(BoolConstantOp::build(BoolAttr::read(value, b)?).insert(b).result(b)),
            Type::INDEX => Some(ConstantOp::build(IndexAttr::read(value, b)?).insert(b).result(b)),
            _ => None,
        }
    }
}
