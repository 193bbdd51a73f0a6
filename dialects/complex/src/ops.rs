use isogloss::prelude::*;
use isogloss_arith::FastMath;

use crate::Complex;

type ComplexFloat = ComplexOf<FloatType>;

#[op_family(dialect = Complex, traits(Pure, Elementwise, SameOperandsAndResultType),
            format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
struct Binary {
    lhs: Operand<ComplexFloat>,
    rhs: Operand<ComplexFloat>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    result: OpResult<ComplexFloat>,
}

/// The sum.
#[op(family = Binary, name = "add")]
pub struct AddOp;

/// The difference.
#[op(family = Binary, name = "sub")]
pub struct SubOp;

/// The product.
#[op(family = Binary, name = "mul")]
pub struct MulOp;

/// The quotient.
#[op(family = Binary, name = "div")]
pub struct DivOp;

/// `lhs` to the power `rhs`.
#[op(family = Binary, name = "pow")]
pub struct PowOp;

/// The two-argument inverse tangent, continued to complex numbers.
#[op(family = Binary, name = "atan2")]
pub struct Atan2Op;

#[op_family(dialect = Complex, traits(Pure, Elementwise, SameOperandsAndResultType),
            format = "$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)")]
struct Unary {
    complex: Operand<ComplexFloat>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    result: OpResult<ComplexFloat>,
}

/// The number with its imaginary part negated.
#[op(family = Unary, name = "conj")]
pub struct ConjOp;

/// The cosine.
#[op(family = Unary, name = "cos")]
pub struct CosOp;

/// `e` to this power.
#[op(family = Unary, name = "exp")]
pub struct ExpOp;

/// `exp(z) - 1`, precise near 0.
#[op(family = Unary, name = "expm1")]
pub struct Expm1Op;

/// The principal natural logarithm.
#[op(family = Unary, name = "log")]
pub struct LogOp;

/// `log(1 + z)`, precise near 0.
#[op(family = Unary, name = "log1p")]
pub struct Log1pOp;

/// The number with both parts negated.
#[op(family = Unary, name = "neg")]
pub struct NegOp;

/// `1 / sqrt(z)`.
#[op(family = Unary, name = "rsqrt")]
pub struct RsqrtOp;

/// `z / abs(z)`, or zero for zero.
#[op(family = Unary, name = "sign")]
pub struct SignOp;

/// The sine.
#[op(family = Unary, name = "sin")]
pub struct SinOp;

/// The principal square root.
#[op(family = Unary, name = "sqrt")]
pub struct SqrtOp;

/// The tangent.
#[op(family = Unary, name = "tan")]
pub struct TanOp;

/// The hyperbolic tangent.
#[op(family = Unary, name = "tanh")]
pub struct TanhOp;

#[op_family(dialect = Complex, traits(Pure, Elementwise),
            format = "$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)")]
struct ToReal {
    complex: Operand<ComplexFloat>,
    #[attr(default)]
    fastmath: Attr<FastMath>,
    #[ty(element_of(complex))]
    result: OpResult<FloatType>,
}

/// The distance from zero.
#[op(family = ToReal, name = "abs")]
pub struct AbsOp;

/// The angle from the positive real axis.
#[op(family = ToReal, name = "angle")]
pub struct AngleOp;

/// The real part.
#[op(family = ToReal, name = "re")]
pub struct ReOp;

/// The imaginary part.
#[op(family = ToReal, name = "im")]
pub struct ImOp;

#[op_family(dialect = Complex, traits(Pure, Elementwise, SameTypeOperands),
            format = "$lhs `,` $rhs attr-dict `:` type($lhs)")]
struct Comparison {
    lhs: Operand<ComplexFloat>,
    rhs: Operand<ComplexFloat>,
    result: OpResult<I1>,
}

/// Whether both parts are equal.
#[op(family = Comparison, name = "eq")]
pub struct EqualOp;

/// Whether either part differs.
#[op(family = Comparison, name = "neq")]
pub struct NotEqualOp;

/// A complex number to the power of a signed integer.
#[op(dialect = Complex, name = "powi", traits(Pure, Elementwise),
     format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)")]
pub struct PowiOp {
    lhs: Operand<ComplexFloat>,
    rhs: Operand<SignlessInteger>,
    fastmath: Option<Attr<FastMath>>,
    #[ty(lhs)]
    result: OpResult<ComplexFloat>,
}

/// Makes a complex number of its parts.
#[op(dialect = Complex, name = "create", traits(Pure), format = "$real `,` $imaginary attr-dict `:` type($complex)")]
pub struct CreateOp {
    #[ty(element_of(complex))]
    real: Operand<FloatType>,
    #[ty(element_of(complex))]
    imaginary: Operand<FloatType>,
    complex: OpResult<ComplexFloat>,
}

/// A constant complex number.
#[op(dialect = Complex, name = "constant", traits(ConstantLike, Pure), format = "$value attr-dict `:` type($complex)")]
pub struct ConstantOp {
    /// The real part, then the imaginary part.
    value: Attr<ArrayAttr>,
    complex: OpResult<ComplexType>,
}

fn holds_parts(parts: ArrayAttr, ty: Type, cx: &Context) -> bool {
    let is_part = |part: &Attribute| {
        (part.is::<FloatAttr>() || part.is::<IntegerAttr>()) && part.ty(cx) == element_of(ty, cx)
    };
    ty.is::<ComplexType>()
        && parts.elements(cx).len() == 2
        && parts.elements(cx).iter().all(is_part)
}

#[implement]
impl Verify for ConstantOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (parts, ty) = (self.value(ir), self.complex(ir).ty(ir));
        ensure!(
            holds_parts(parts, ty, ir),
            "its value must be the two parts of a {ty}, but is {parts}"
        );
        Ok(())
    }
}

#[implement]
impl ValueNames for ConstantOp {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        names.name(self.complex(ir), "cst");
    }
}

#[implement]
impl MakeConstant for Complex {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        match value.cast::<ArrayAttr>() {
            Some(parts) => {
                holds_parts(parts, ty, b).then(|| ConstantOp::build(parts, ty).insert(b).complex(b))
            }
            None => isogloss_arith::Arith.make_constant(value, ty, b),
        }
    }
}

/// The same bits, as a complex number or as an integer or float.
#[op(dialect = Complex, name = "bitcast", traits(Pure), format = "$operand attr-dict `:` type($operand) `to` type($result)")]
pub struct BitcastOp {
    operand: Operand,
    result: OpResult,
}

#[implement]
impl CastLike for BitcastOp {
    fn can_cast(from: Type, to: Type, cx: &Context) -> bool {
        let packs = |complex: Type, scalar: Type| {
            let part =
                complex.cast::<ComplexType>().and_then(|complex| complex.element(cx).bit_width());
            part.is_some_and(|part| scalar.bit_width() == Some(2 * part))
        };
        from == to || packs(from, to) || packs(to, from)
    }
}
