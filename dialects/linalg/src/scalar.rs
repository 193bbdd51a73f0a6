//! The ops that compute a function of scalars, or convert one, for each type.

use isogloss::def::OpDef;
use isogloss::prelude::*;
use {isogloss_arith as arith, isogloss_complex as complex, isogloss_math as math};

use crate::{ElementwiseKind, IndexOp, TypeFn};

/// Gives the results of a body's ops, by making them or by finding them.
pub(crate) trait Scalars {
    fn ir(&self) -> &Ir;
    fn op(&mut self, def: &'static OpDef, operands: &[Value], ty: Type) -> Result<Value>;
    fn constant(&mut self, value: Attribute) -> Result<Value>;
    fn index(&mut self, position: usize) -> Result<Value>;

    /// The constant that the cast of a literal has been folded to, if it has.
    fn folded(&self, _value: Attribute) -> Option<Value> {
        None
    }
}

impl Scalars for Builder<'_> {
    fn ir(&self) -> &Ir {
        self
    }

    fn op(&mut self, def: &'static OpDef, operands: &[Value], ty: Type) -> Result<Value> {
        let mut state = OpState::registered(self, def);
        state.add_operands(operands.iter().copied());
        state.add_results([ty]);
        Ok(self.create(state).result(self, 0))
    }

    fn constant(&mut self, value: Attribute) -> Result<Value> {
        Ok(arith::ConstantOp::build(value).insert(self).result(self))
    }

    fn index(&mut self, position: usize) -> Result<Value> {
        Ok(IndexOp::build(position as i64).insert(self).result(self))
    }
}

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

/// A constant of a float type.
pub(crate) fn float(value: f64, ty: Type, body: &mut dyn Scalars) -> Result<Value> {
    let format = ty.cast::<FloatType>().expect("the caller has a float type").format();
    body.constant(FloatAttr::get(body.ir(), ApFloat::from_f64(format, value)).into())
}

impl ElementwiseKind {
    /// Inserts the ops that compute it, unless it is not defined for these arguments.
    pub fn build(self, arguments: &[Value], b: &mut Builder<'_>) -> Result<Value> {
        self.compute(arguments, b)
    }

    pub(crate) fn compute(self, arguments: &[Value], body: &mut dyn Scalars) -> Result<Value> {
        let ty = |value: Value| value.ty(body.ir());
        let def = match (self, arguments) {
            (Self::Square, &[x]) if ty(x).is::<FloatType>() => {
                return Self::Mul.compute(&[x, x], body);
            }
            (Self::Reciprocal, &[x]) if ty(x).is::<FloatType>() => {
                return Self::Div.compute(&[float(1.0, ty(x), body)?, x], body);
            }
            (_, &[x]) if ty(x).is::<FloatType>() => self.unary(),
            (_, &[x, y]) if ty(x) == ty(y) => self.binary(class(ty(x), body.ir())),
            (Self::Select, &[test, x, y]) if ty(test) == Type::I1 && ty(x) == ty(y) => {
                Some(arith::SelectOp::def())
            }
            _ => None,
        };
        match def.zip(arguments.last()) {
            Some((def, last)) => body.op(def, arguments, ty(*last)),
            None => bail!("{self} cannot take {}", listed(arguments.iter().copied().map(ty))),
        }
    }

    fn unary(self) -> Option<&'static OpDef> {
        Some(match self {
            Self::Exp => math::ExpOp::def(),
            Self::Log => math::LogOp::def(),
            Self::Abs => math::AbsFOp::def(),
            Self::Ceil => math::CeilOp::def(),
            Self::Floor => math::FloorOp::def(),
            Self::Negf => arith::NegFOp::def(),
            Self::Round => math::RoundOp::def(),
            Self::Sqrt => math::SqrtOp::def(),
            Self::Rsqrt => math::RsqrtOp::def(),
            Self::Tanh => math::TanhOp::def(),
            Self::Erf => math::ErfOp::def(),
            _ => return None,
        })
    }

    fn binary(self, class: Class) -> Option<&'static OpDef> {
        use Class::{Bool, Complex, Float, Integer};
        Some(match (self, class) {
            (Self::Add, Bool) => arith::OrIOp::def(),
            (Self::Add, Integer) => arith::AddIOp::def(),
            (Self::Add, Float) => arith::AddFOp::def(),
            (Self::Add, Complex) => complex::AddOp::def(),
            (Self::Sub, Integer) => arith::SubIOp::def(),
            (Self::Sub, Float) => arith::SubFOp::def(),
            (Self::Sub, Complex) => complex::SubOp::def(),
            (Self::Mul, Bool) => arith::AndIOp::def(),
            (Self::Mul, Integer) => arith::MulIOp::def(),
            (Self::Mul, Float) => arith::MulFOp::def(),
            (Self::Mul, Complex) => complex::MulOp::def(),
            (Self::Div, Integer) => arith::DivSIOp::def(),
            (Self::Div, Float) => arith::DivFOp::def(),
            (Self::Div, Complex) => complex::DivOp::def(),
            (Self::DivUnsigned, Integer) => arith::DivUIOp::def(),
            (Self::MaxSigned, Bool | Integer) => arith::MaxSIOp::def(),
            (Self::MaxSigned, Float) => arith::MaximumFOp::def(),
            (Self::MinSigned, Bool | Integer) => arith::MinSIOp::def(),
            (Self::MinSigned, Float) => arith::MinimumFOp::def(),
            (Self::MaxUnsigned, Integer) => arith::MaxUIOp::def(),
            (Self::MinUnsigned, Integer) => arith::MinUIOp::def(),
            (Self::Powf, Float) => math::PowFOp::def(),
            _ => return None,
        })
    }
}

impl TypeFn {
    /// Inserts the ops that convert the scalar `x` to the type `to`. Signless integers, `index` and
    /// floats convert to each other, and to complex numbers.
    pub fn build(self, x: Value, to: Type, b: &mut Builder<'_>) -> Result<Value> {
        self.convert(x, to, b)
    }

    pub(crate) fn convert(self, x: Value, to: Type, body: &mut dyn Scalars) -> Result<Value> {
        use Class::{Bool, Complex, Float, Index, Integer};
        let (from, is_signed) = (x.ty(body.ir()), self == Self::CastSigned);
        if from == to {
            return Ok(x);
        }
        let (widens, narrows) =
            (from.bit_width() < to.bit_width(), from.bit_width() > to.bit_width());
        let [from_part, to_part] = [from, to]
            .map(|ty| ty.cast::<ComplexType>().map_or(ty, |complex| complex.element(body.ir())));
        let def = match (class(from, body.ir()), class(to, body.ir())) {
            (Bool | Integer, Bool | Integer) if narrows => arith::TruncIOp::def(),
            (Bool | Integer, Integer) if is_signed => arith::ExtSIOp::def(),
            (Bool | Integer, Integer) => arith::ExtUIOp::def(),
            (Bool | Integer, Float) if is_signed => arith::SIToFPOp::def(),
            (Bool | Integer, Float) => arith::UIToFPOp::def(),
            (Bool | Integer, Index) if !is_signed => arith::IndexCastUIOp::def(),
            (Bool | Integer, Index) | (Index, Bool | Integer) => arith::IndexCastOp::def(),
            (Float, Bool | Integer) if is_signed => arith::FPToSIOp::def(),
            (Float, Bool | Integer) => arith::FPToUIOp::def(),
            (Float, Float) if widens => arith::ExtFOp::def(),
            (Float, Float) if narrows => arith::TruncFOp::def(),
            // Formats of one width are narrower than `f32`, which holds each exactly.
            (Float, Float) => {
                let wide = body.op(arith::ExtFOp::def(), &[x], Type::F32)?;
                return body.op(arith::TruncFOp::def(), &[wide], to);
            }
            (Index, Float) | (Float, Index) => {
                return self.convert(self.convert(x, Type::I64, body)?, to, body);
            }
            (Complex, Complex) => {
                let re = body.op(complex::ReOp::def(), &[x], from_part)?;
                let im = body.op(complex::ImOp::def(), &[x], from_part)?;
                let parts = [self.convert(re, to_part, body)?, self.convert(im, to_part, body)?];
                return body.op(complex::CreateOp::def(), &parts, to);
            }
            (Bool | Integer | Index | Float, Complex) => {
                let parts = [self.convert(x, to_part, body)?, float(0.0, to_part, body)?];
                return body.op(complex::CreateOp::def(), &parts, to);
            }
            _ => bail!("{from} cannot be cast to {to}"),
        };
        body.op(def, &[x], to)
    }
}
