//! Conversions between number types.

use std::cmp::Ordering;

use isogloss::def::Needs;
use isogloss::prelude::*;

use crate::{Arith, FastMath, Overflow, RoundingMode};

/// The first operand and the result have one shape. Tensors also agree on what is unknown of it.
struct KeepsTensorShape;

impl OpTrait for KeepsTensorShape {
    const NAME: &str = "KeepsTensorShape";
    const NEEDS: Needs = Needs::NOTHING.operands(1, Needs::MANY).results(1, 1);

    fn verify(op: Op, ir: &Ir) -> Result<()> {
        let (from, to) = (op.operand(ir, 0).ty(ir), op.result(ir, 0).ty(ir));
        let form = |ty: Type| {
            ty.cast::<RankedTensorType>().map(|tensor| (tensor.shape(ir), tensor.encoding(ir)))
        };
        let agree = form(from) == form(to) && have_compatible_shapes([from, to], ir);
        ensure!(agree, "it cannot change the shape or encoding of {from} to that of {to}");
        Ok(())
    }
}

#[op_family(dialect = Arith, traits(Pure, Elementwise, SameOperandsAndResultShape, KeepsTensorShape),
            format = "$input attr-dict `:` type($input) `to` type($output)")]
struct Cast;

/// Widens a signed integer.
#[op(family = Cast, name = "extsi")]
pub struct ExtSIOp {
    input: Operand<SignlessIntegerLike>,
    output: OpResult<SignlessIntegerLike>,
}

/// Widens an unsigned integer.
#[op(family = Cast, name = "extui")]
pub struct ExtUIOp {
    input: Operand<SignlessIntegerLike>,
    output: OpResult<SignlessIntegerLike>,
}

/// Widens a float.
#[op(family = Cast, name = "extf",
     format = "$input (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($output)")]
pub struct ExtFOp {
    input: Operand<FloatLike>,
    fastmath: Option<Attr<FastMath>>,
    output: OpResult<FloatLike>,
}

/// Widens a float, and multiplies it by a scale.
#[op(dialect = Arith, name = "scaling_extf", traits(Pure, Elementwise, KeepsTensorShape),
     format = "$input `,` $scale (`fastmath` `` $fastmath^)? attr-dict
               `:` type($input) `,` type($scale) `to` type($output)")]
pub struct ScalingExtFOp {
    input: Operand<FloatLike>,
    scale: Operand<FloatLike>,
    fastmath: Option<Attr<FastMath>>,
    output: OpResult<FloatLike>,
}

#[implement(ExtSIOp, ExtUIOp, ExtFOp, ScalingExtFOp)]
impl CastLike for _ {
    fn can_cast(from: Type, to: Type, cx: &Context) -> bool {
        compare_widths(from, to, cx) == Some(Ordering::Less)
    }
}

/// Keeps the low bits of an integer.
#[op(family = Cast, name = "trunci",
     format = "$input (`overflow` `` $overflow^)? attr-dict `:` type($input) `to` type($output)")]
pub struct TruncIOp {
    input: Operand<SignlessIntegerLike>,
    /// The overflows that cannot happen.
    #[attr(default, rename = "overflowFlags")]
    overflow: Attr<Overflow>,
    output: OpResult<SignlessIntegerLike>,
}

/// Rounds a float to a narrower one.
#[op(family = Cast, name = "truncf",
     format = "$input ($rounding^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($output)")]
pub struct TruncFOp {
    input: Operand<FloatLike>,
    #[attr(rename = "roundingmode")]
    rounding: Option<Attr<RoundingMode>>,
    fastmath: Option<Attr<FastMath>>,
    output: OpResult<FloatLike>,
}

/// Divides a float by a scale, and rounds it to a narrower one.
#[op(dialect = Arith, name = "scaling_truncf", traits(Pure, Elementwise, KeepsTensorShape),
     format = "$input `,` $scale ($rounding^)? (`fastmath` `` $fastmath^)? attr-dict
               `:` type($input) `,` type($scale) `to` type($output)")]
pub struct ScalingTruncFOp {
    input: Operand<FloatLike>,
    scale: Operand<FloatLike>,
    #[attr(rename = "roundingmode")]
    rounding: Option<Attr<RoundingMode>>,
    fastmath: Option<Attr<FastMath>>,
    output: OpResult<FloatLike>,
}

#[implement(TruncIOp, TruncFOp, ScalingTruncFOp)]
impl CastLike for _ {
    fn can_cast(from: Type, to: Type, cx: &Context) -> bool {
        compare_widths(from, to, cx) == Some(Ordering::Greater)
    }
}

/// The float nearest to a signed integer.
#[op(family = Cast, name = "sitofp")]
pub struct SIToFPOp {
    input: Operand<SignlessIntegerLike>,
    output: OpResult<FloatLike>,
}

/// The float nearest to an unsigned integer.
#[op(family = Cast, name = "uitofp")]
pub struct UIToFPOp {
    input: Operand<SignlessIntegerLike>,
    output: OpResult<FloatLike>,
}

/// A float as a signed integer, rounded toward zero.
#[op(family = Cast, name = "fptosi")]
pub struct FPToSIOp {
    input: Operand<FloatLike>,
    output: OpResult<SignlessIntegerLike>,
}

/// A float as an unsigned integer, rounded toward zero.
#[op(family = Cast, name = "fptoui")]
pub struct FPToUIOp {
    input: Operand<FloatLike>,
    output: OpResult<SignlessIntegerLike>,
}

#[implement(SIToFPOp, UIToFPOp, FPToSIOp, FPToUIOp)]
impl CastLike for _ {
    fn can_cast(from: Type, to: Type, cx: &Context) -> bool {
        let [from, to] = [from, to].map(|ty| ty.element_or_self(cx));
        from.bit_width().and(to.bit_width()).is_some()
            && from.is::<FloatType>() != to.is::<FloatType>()
    }
}

type IndexCastable = AnyOf<(SignlessIntegerOrIndexLike, MemRefOf<SignlessIntegerOrIndex>)>;

/// Converts between `index` and an integer, extending the sign.
#[op(family = Cast, name = "index_cast")]
pub struct IndexCastOp {
    input: Operand<IndexCastable>,
    output: OpResult<IndexCastable>,
}

/// Converts between `index` and an integer, extending with zeros.
#[op(family = Cast, name = "index_castui")]
pub struct IndexCastUIOp {
    input: Operand<IndexCastable>,
    output: OpResult<IndexCastable>,
}

#[implement(IndexCastOp, IndexCastUIOp)]
impl CastLike for _ {
    fn can_cast(from: Type, to: Type, cx: &Context) -> bool {
        (from.element_or_self(cx) == Type::INDEX) != (to.element_or_self(cx) == Type::INDEX)
    }
}

type Bits = AnyOf<(SignlessInteger, FloatType)>;

/// The same bits, as another type.
#[op(family = Cast, name = "bitcast")]
pub struct BitcastOp {
    input: Operand<AnyOf<(Like<Bits>, MemRefOf<Bits>)>>,
    output: OpResult<AnyOf<(Like<Bits>, MemRefOf<Bits>)>>,
}

#[implement]
impl CastLike for BitcastOp {
    fn can_cast(from: Type, to: Type, cx: &Context) -> bool {
        compare_widths(from, to, cx) == Some(Ordering::Equal)
    }
}

fn compare_widths(from: Type, to: Type, cx: &Context) -> Option<Ordering> {
    Some(from.element_or_self(cx).bit_width()?.cmp(&to.element_or_self(cx).bit_width()?))
}
