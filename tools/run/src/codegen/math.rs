//! `math`. A function that the machine lacks comes from where the folders get it, so the two agree.

use std::ops::{Div, Mul};

use isogloss::prelude::*;

use super::cl::{self, FloatCC, InstBuilder, IntCC};
use super::emitter::{Emitter, Task, Typed};
use super::floats::format_of;
use super::integers::typed;
use super::unsupported;
use crate::kinds::{Kind, sign_extended};

/// Defines `library_function`, which gives the address of an expression compiled for one float type.
macro_rules! library {
    ($($name:literal: |$($input:ident),*| $result:expr;)*) => {
        #[allow(clippy::unnecessary_cast, reason = "each cast is needed for one of the types")]
        fn library_function(name: &str, ty: cl::Type) -> Option<*const ()> {
            match name {
                $($name => {
                    extern "C" fn single($($input: f32),*) -> f32 {
                        $result as f32
                    }
                    extern "C" fn double($($input: f64),*) -> f64 {
                        $result as f64
                    }
                    Some(if ty == cl::F32 { single as *const () } else { double as *const () })
                })*
                _ => None,
            }
        }
    };
}

library! {
    "acos": |x| x.acos();
    "acosh": |x| libm::acosh(x as f64);
    "asin": |x| x.asin();
    "asinh": |x| libm::asinh(x as f64);
    "atan": |x| x.atan();
    "atan2": |y, x| y.atan2(x);
    "atanh": |x| libm::atanh(x as f64);
    "cbrt": |x| x.cbrt();
    "cos": |x| x.cos();
    "cosh": |x| x.cosh();
    "erf": |x| libm::erf(x as f64);
    "erfc": |x| libm::erfc(x as f64);
    "exp": |x| x.exp();
    "exp2": |x| x.exp2();
    "expm1": |x| x.exp_m1();
    "log": |x| x.ln();
    "log10": |x| x.log10();
    "log1p": |x| x.ln_1p();
    "log2": |x| x.log2();
    "powf": |x, y| x.powf(y);
    "remf": |x, y| x % y;
    "round": |x| x.round();
    "sin": |x| x.sin();
    "sinh": |x| x.sinh();
    "tan": |x| x.tan();
    "tanh": |x| x.tanh();
}

/// By repeated squaring, from the low bit up, which rounds as LLVM's `powi` does.
fn power<T: Copy>(mut base: T, mut exponent: u128, one: T, times: impl Fn(T, T) -> T) -> T {
    let mut result = one;
    while exponent != 0 {
        if exponent & 1 == 1 {
            result = times(result, base);
        }
        (base, exponent) = (times(base, base), exponent >> 1);
    }
    result
}

fn float_power<T: Copy + From<u8> + Mul<Output = T> + Div<Output = T>>(
    base: T,
    exponent: i128,
) -> T {
    let magnitude = power(base, exponent.unsigned_abs(), T::from(1), T::mul);
    if exponent < 0 { T::from(1) / magnitude } else { magnitude }
}

/// A negative power is a quotient, rounded toward zero.
fn integer_power(base: i128, exponent: i128) -> Result<i128> {
    ensure!(base != 0 || exponent >= 0, "division by zero: 0 has no negative power");
    Ok(match exponent < 0 && base.unsigned_abs() > 1 {
        true => 0,
        false => power(base, exponent.unsigned_abs(), 1, i128::wrapping_mul),
    })
}

impl Emitter<'_> {
    pub fn math(&mut self, &Task { op, name, operands, results }: &Task<'_>) -> Result<Vec<Typed>> {
        let (x, result) = (&operands[0], &results[0]);
        let value = match (name, &x.kind) {
            ("ipowi", &Kind::Int(width)) => {
                return Ok(self.in_rust(operands, results, move |call| {
                    let [base, exponent] =
                        [(); 2].map(|()| sign_extended(call.arguments.bits(), width));
                    integer_power(base, exponent).map(|power| call.results.bits(power as u128))
                }));
            }
            (_, Kind::Int(_)) => self.integer_math(name, x),
            ("fpowi", _) => Some(self.float_power(x, &operands[1])),
            // A sum of a product in `f32` would be rounded twice.
            ("fma", &Kind::Float(half)) if half.width() == 16 => {
                Some(self.compute([x, &operands[1], &operands[2]], result, move |inputs| {
                    let [a, b, c] = inputs.map(|bits| ApFloat::from_bits(half, bits));
                    a.mul_add(b, c).bits()
                }))
            }
            ("sincos", _) => {
                let x = self.widened(x);
                let both =
                    ["sin", "cos"].map(|name| self.library_call(name, &[x]).expect("it is listed"));
                return Ok(typed(results, both.map(|value| self.narrowed(value, result))));
            }
            _ if *result == Kind::Int(1) => self.classify(name, x),
            _ => {
                let inputs: Vec<_> = operands.iter().map(|operand| self.widened(operand)).collect();
                self.float_math(name, &inputs).map(|value| self.narrowed(value, result))
            }
        };
        Ok(typed(results, [value.ok_or_else(|| unsupported(op, self.ir))?]))
    }

    /// The op of this name must be that of an entry in the library, or of none.
    pub fn library_call(&mut self, name: &str, inputs: &[cl::Value]) -> Option<cl::Value> {
        let ty = self.type_of(inputs[0]);
        self.call_native(library_function(name, ty)?, inputs, Some(ty))
    }

    fn float_like(&mut self, other: cl::Value, number: f64) -> cl::Value {
        match self.type_of(other) {
            cl::F32 => self.b.ins().f32const(number as f32),
            _ => self.b.ins().f64const(number),
        }
    }

    fn float_math(&mut self, name: &str, inputs: &[cl::Value]) -> Option<cl::Value> {
        Some(match (name, inputs) {
            ("absf", &[x]) => self.b.ins().fabs(x),
            ("ceil", &[x]) => self.b.ins().ceil(x),
            ("floor", &[x]) => self.b.ins().floor(x),
            ("trunc", &[x]) => self.b.ins().trunc(x),
            ("roundeven", &[x]) => self.b.ins().nearest(x),
            ("sqrt", &[x]) => self.b.ins().sqrt(x),
            ("rsqrt", &[x]) => {
                let (one, root) = (self.float_like(x, 1.0), self.b.ins().sqrt(x));
                self.b.ins().fdiv(one, root)
            }
            ("copysign", &[x, sign]) => self.b.ins().fcopysign(x, sign),
            ("fma", &[a, b, c]) => self.b.ins().fma(a, b, c),
            ("clampf", &[x, least, greatest]) => {
                let lowered = self.b.ins().fmin(x, greatest);
                self.b.ins().fmax(lowered, least)
            }
            _ => self.library_call(name, inputs)?,
        })
    }

    fn classify(&mut self, name: &str, float: &Typed) -> Option<cl::Value> {
        let (x, format) = (self.widened(float), format_of(&float.kind));
        let (magnitude, infinity) = (self.b.ins().fabs(x), self.float_like(x, f64::INFINITY));
        let is_finite = self.b.ins().fcmp(FloatCC::LessThan, magnitude, infinity);
        Some(match name {
            "isfinite" => is_finite,
            "isinf" => self.b.ins().fcmp(FloatCC::Equal, magnitude, infinity),
            "isnan" => self.b.ins().fcmp(FloatCC::Unordered, x, x),
            "isnormal" => {
                let least = ApFloat::from_bits(format, 1 << (format.precision() - 1)).to_f64();
                let least = self.float_like(x, least);
                let is_large = self.b.ins().fcmp(FloatCC::GreaterThanOrEqual, magnitude, least);
                self.both(is_finite, is_large)
            }
            _ => return None,
        })
    }

    fn float_power(&mut self, base: &Typed, exponent: &Typed) -> cl::Value {
        let (is_double, width) = (base.kind.width() == 64, exponent.kind.width());
        let kind = Kind::Float(if is_double { FloatFormat::F64 } else { FloatFormat::F32 });
        let wide = Typed::scalar(kind, self.widened(base));
        let power = self.compute([&wide, exponent], &wide.kind, move |[base, exponent]| {
            let exponent = sign_extended(exponent, width);
            match is_double {
                true => float_power(f64::from_bits(base as u64), exponent).to_bits().into(),
                false => float_power(f32::from_bits(base as u32), exponent).to_bits().into(),
            }
        });
        self.narrowed(power, &base.kind)
    }

    fn integer_math(&mut self, name: &str, int: &Typed) -> Option<cl::Value> {
        let (x, width) = (int.value(), int.kind.width());
        let spare = self.type_of(x).bits() - width;
        let value = match name {
            "absi" => {
                let x = self.extended(int, true);
                let (is_negative, negated) =
                    (self.compare_with(IntCC::SignedLessThan, x, 0), self.b.ins().ineg(x));
                self.b.ins().select(is_negative, negated, x)
            }
            "ctlz" => {
                let (count, spare) = (self.b.ins().clz(x), self.like(x, spare.into()));
                self.b.ins().isub(count, spare)
            }
            "cttz" => {
                let stop = self.like(x, if spare == 0 { 0 } else { 1 << width });
                let stopped = self.b.ins().bor(x, stop);
                self.b.ins().ctz(stopped)
            }
            "ctpop" => self.b.ins().popcnt(x),
            _ => return None,
        };
        Some(self.wrapped(value, width))
    }
}
