//! The ops that compute a function of scalars, or convert one, for each type.

use isogloss::prelude::*;
use {isogloss_arith as arith, isogloss_complex as complex, isogloss_math as math};

use crate::{ElementwiseKind, TypeFn};

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Bool,
    Integer,
    Index,
    Float,
    Complex,
    Other,
}

fn class(ty: Type, cx: &Context) -> Class {
    match ty {
        Type::I1 => Class::Bool,
        Type::INDEX => Class::Index,
        _ if ty.signedness() == Some(Signedness::Signless) => Class::Integer,
        _ if ty.is::<FloatType>() => Class::Float,
        _ if ComplexOf::<FloatType>::accepts(ty, cx) => Class::Complex,
        _ => Class::Other,
    }
}

/// Inserts an op, and gives its result.
macro_rules! make {
    ($b:ident, $op:ty $(, $argument:expr)*) => {{
        let op: Op = *<$op>::build($($argument),*).insert($b);
        op.result($b, 0)
    }};
}

/// Inserts a constant of an integer or index type.
pub(crate) fn integer(b: &mut Builder<'_>, value: i64, ty: Type) -> Value {
    make!(b, arith::ConstantOp, IntegerAttr::get(b, ty, value))
}

/// Inserts a constant of a float type.
pub(crate) fn float(b: &mut Builder<'_>, value: f64, ty: Type) -> Value {
    let format = ty.cast::<FloatType>().expect("the caller has a float type").format();
    make!(b, arith::ConstantOp, FloatAttr::get(b, ApFloat::from_f64(format, value)))
}

impl ElementwiseKind {
    /// Inserts the ops that compute it, unless it is not defined for these arguments.
    pub fn build(self, arguments: &[Value], b: &mut Builder<'_>) -> Result<Value> {
        let types: Vec<_> = arguments.iter().map(|argument| argument.ty(b)).collect();
        let result = match *arguments {
            [x] if types[0].is::<FloatType>() => self.unary(b, x),
            [x, y] if types[0] == types[1] => self.binary(b, x, y),
            [test, x, y]
                if self == Self::Select && types[0] == Type::I1 && types[1] == types[2] =>
            {
                Some(make!(b, arith::SelectOp, test, x, y))
            }
            _ => None,
        };
        result.ok_or_else(|| Diagnostic::error(format!("{self} cannot take {}", listed(types))))
    }

    fn unary(self, b: &mut Builder<'_>, x: Value) -> Option<Value> {
        Some(match self {
            Self::Exp => make!(b, math::ExpOp, x),
            Self::Log => make!(b, math::LogOp, x),
            Self::Abs => make!(b, math::AbsFOp, x),
            Self::Ceil => make!(b, math::CeilOp, x),
            Self::Floor => make!(b, math::FloorOp, x),
            Self::Negf => make!(b, arith::NegFOp, x),
            Self::Reciprocal => make!(b, arith::DivFOp, float(b, 1.0, x.ty(b)), x),
            Self::Round => make!(b, math::RoundOp, x),
            Self::Sqrt => make!(b, math::SqrtOp, x),
            Self::Rsqrt => make!(b, math::RsqrtOp, x),
            Self::Square => make!(b, arith::MulFOp, x, x),
            Self::Tanh => make!(b, math::TanhOp, x),
            Self::Erf => make!(b, math::ErfOp, x),
            _ => return None,
        })
    }

    fn binary(self, b: &mut Builder<'_>, x: Value, y: Value) -> Option<Value> {
        use Class::{Bool, Complex, Float, Integer};
        Some(match (self, class(x.ty(b), b)) {
            (Self::Add, Bool) => make!(b, arith::OrIOp, x, y),
            (Self::Add, Integer) => make!(b, arith::AddIOp, x, y),
            (Self::Add, Float) => make!(b, arith::AddFOp, x, y),
            (Self::Add, Complex) => make!(b, complex::AddOp, x, y),
            (Self::Sub, Integer) => make!(b, arith::SubIOp, x, y),
            (Self::Sub, Float) => make!(b, arith::SubFOp, x, y),
            (Self::Sub, Complex) => make!(b, complex::SubOp, x, y),
            (Self::Mul, Bool) => make!(b, arith::AndIOp, x, y),
            (Self::Mul, Integer) => make!(b, arith::MulIOp, x, y),
            (Self::Mul, Float) => make!(b, arith::MulFOp, x, y),
            (Self::Mul, Complex) => make!(b, complex::MulOp, x, y),
            (Self::Div, Integer) => make!(b, arith::DivSIOp, x, y),
            (Self::Div, Float) => make!(b, arith::DivFOp, x, y),
            (Self::Div, Complex) => make!(b, complex::DivOp, x, y),
            (Self::DivUnsigned, Integer) => make!(b, arith::DivUIOp, x, y),
            (Self::MaxSigned, Bool | Integer) => make!(b, arith::MaxSIOp, x, y),
            (Self::MaxSigned, Float) => make!(b, arith::MaximumFOp, x, y),
            (Self::MinSigned, Bool | Integer) => make!(b, arith::MinSIOp, x, y),
            (Self::MinSigned, Float) => make!(b, arith::MinimumFOp, x, y),
            (Self::MaxUnsigned, Integer) => make!(b, arith::MaxUIOp, x, y),
            (Self::MinUnsigned, Integer) => make!(b, arith::MinUIOp, x, y),
            (Self::Powf, Float) => make!(b, math::PowFOp, x, y),
            _ => return None,
        })
    }
}

impl TypeFn {
    /// Inserts the ops that convert the scalar `x` to the type `to`. Signless integers, `index` and
    /// floats convert to each other, and to complex numbers.
    pub fn build(self, x: Value, to: Type, b: &mut Builder<'_>) -> Result<Value> {
        use Class::{Bool, Complex, Float, Index, Integer};
        let (from, is_signed) = (x.ty(b), self == Self::CastSigned);
        let (widens, narrows) =
            (from.bit_width() < to.bit_width(), from.bit_width() > to.bit_width());
        let part = to.cast::<ComplexType>().map_or(to, |complex| complex.element(b));
        Ok(match (class(from, b), class(to, b)) {
            _ if from == to => x,
            (Bool | Integer, Bool | Integer) if narrows => make!(b, arith::TruncIOp, x, to),
            (Bool | Integer, Integer) if is_signed => make!(b, arith::ExtSIOp, x, to),
            (Bool | Integer, Integer) => make!(b, arith::ExtUIOp, x, to),
            (Bool | Integer, Float) if is_signed => make!(b, arith::SIToFPOp, x, to),
            (Bool | Integer, Float) => make!(b, arith::UIToFPOp, x, to),
            (Bool | Integer, Index) if !is_signed => make!(b, arith::IndexCastUIOp, x, to),
            (Bool | Integer, Index) | (Index, Bool | Integer) => {
                make!(b, arith::IndexCastOp, x, to)
            }
            (Float, Bool | Integer) if is_signed => make!(b, arith::FPToSIOp, x, to),
            (Float, Bool | Integer) => make!(b, arith::FPToUIOp, x, to),
            (Float, Float) if widens => make!(b, arith::ExtFOp, x, to),
            (Float, Float) if narrows => make!(b, arith::TruncFOp, x, to),
            // Formats of one width are narrower than `f32`, which holds each exactly.
            (Float, Float) => make!(b, arith::TruncFOp, make!(b, arith::ExtFOp, x, Type::F32), to),
            (Index, Float) | (Float, Index) => {
                let whole = self.build(x, Type::I64, b)?;
                self.build(whole, to, b)?
            }
            (Complex, Complex) => {
                let (re, im) = (make!(b, complex::ReOp, x), make!(b, complex::ImOp, x));
                make!(b, complex::CreateOp, self.build(re, part, b)?, self.build(im, part, b)?, to)
            }
            (Bool | Integer | Index | Float, Complex) => {
                make!(b, complex::CreateOp, self.build(x, part, b)?, float(b, 0.0, part), to)
            }
            _ => bail!("{from} cannot be cast to {to}"),
        })
    }
}
