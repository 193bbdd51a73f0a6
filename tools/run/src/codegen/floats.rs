//! The floats of `arith`.
//!
//! An `f16` or `bf16` op works in `f32` and rounds the result. For `+`, `-`, `*`, `/` and the square
//! root that is the same as rounding once, since `f32` has more than twice their precision.

use isogloss::number::Rounding;
use isogloss::prelude::*;
use isogloss_arith::{CmpFOp, CmpFPredicate, RoundingMode, ScalingTruncFOp, TruncFOp};

use super::cl::{self, FloatCC, InstBuilder, IntCC};
use super::emitter::{Emitter, Task, Typed};
use super::parts::register_type;
use super::unsupported;
use crate::kinds::{Kind, int_of_bits};

const F32_EXPONENT: u128 = 0x7F80_0000;

pub fn format_of(kind: &Kind) -> FloatFormat {
    let Kind::Float(format) = kind else { panic!("expected a float, found {kind}") };
    *format
}

fn rounding_of(op: Op, ir: &Ir) -> Rounding {
    let plain = op.cast::<TruncFOp>(ir).and_then(|op| op.rounding(ir));
    match plain.or_else(|| op.cast::<ScalingTruncFOp>(ir)?.rounding(ir)) {
        None | Some(RoundingMode::ToNearestEven) => Rounding::NearestEven,
        Some(RoundingMode::Downward) => Rounding::Down,
        Some(RoundingMode::Upward) => Rounding::Up,
        Some(RoundingMode::TowardZero) => Rounding::TowardZero,
        Some(RoundingMode::ToNearestAway) => Rounding::NearestAway,
    }
}

impl Emitter<'_> {
    pub fn float_op(
        &mut self,
        &Task { op, name, operands, results }: &Task<'_>,
    ) -> Result<cl::Value> {
        let (ir, result) = (self.ir, &results[0]);
        Ok(match (name, operands) {
            ("bitcast", [x]) => self.reinterpreted(x.value(), register_type(result)),
            ("extf" | "truncf", [x]) => self.float_to_float(x, result, rounding_of(op, ir)),
            ("sitofp" | "uitofp", [x]) => self.int_to_float(x, result, name == "sitofp"),
            ("fptosi" | "fptoui", [x]) => self.float_to_int(x, result, name == "fptosi"),
            ("scaling_extf", [x, scale]) => {
                let x = self.float_to_float(x, result, Rounding::NearestEven);
                let (x, scale) =
                    (self.widened(&Typed::scalar(result.clone(), x)), self.scale(scale, result));
                let scaled = self.b.ins().fmul(x, scale);
                self.narrowed(scaled, result)
            }
            ("scaling_truncf", [x, scale]) => {
                let (wide, scale) = (self.widened(x), self.scale(scale, &x.kind));
                let scaled = self.b.ins().fdiv(wide, scale);
                let scaled = Typed::scalar(x.kind.clone(), self.narrowed(scaled, &x.kind));
                self.float_to_float(&scaled, result, rounding_of(op, ir))
            }
            ("negf", [x]) => {
                let x = self.widened(x);
                let negated = self.b.ins().fneg(x);
                self.narrowed(negated, result)
            }
            (_, [x, y]) => {
                let [x, y] = [x, y].map(|it| self.widened(it));
                if let Some(op) = op.cast::<CmpFOp>(ir) {
                    return Ok(self.compare_floats(op.predicate(ir), x, y));
                }
                let value = match name {
                    "addf" => self.b.ins().fadd(x, y),
                    "subf" => self.b.ins().fsub(x, y),
                    "mulf" => self.b.ins().fmul(x, y),
                    "divf" => self.b.ins().fdiv(x, y),
                    "maximumf" => self.b.ins().fmax(x, y),
                    "minimumf" => self.b.ins().fmin(x, y),
                    "maxnumf" | "minnumf" => {
                        let [x, y] = [(x, y), (y, x)].map(|(own, other)| {
                            let is_nan = self.b.ins().fcmp(FloatCC::Unordered, own, own);
                            self.b.ins().select(is_nan, other, own)
                        });
                        if name == "maxnumf" {
                            self.b.ins().fmax(x, y)
                        } else {
                            self.b.ins().fmin(x, y)
                        }
                    }
                    _ => self.library_call(name, &[x, y]).ok_or_else(|| unsupported(op, ir))?,
                };
                self.narrowed(value, result)
            }
            _ => return Err(unsupported(op, ir)),
        })
    }

    /// Not every target has every condition, so the rarer ones are made of others.
    fn compare_floats(
        &mut self,
        predicate: CmpFPredicate,
        x: cl::Value,
        y: cl::Value,
    ) -> cl::Value {
        use CmpFPredicate::*;
        let holds = match predicate {
            False | True => self.truth(false),
            Oeq | Une => self.b.ins().fcmp(FloatCC::Equal, x, y),
            Olt | Uge => self.b.ins().fcmp(FloatCC::LessThan, x, y),
            Ole | Ugt => self.b.ins().fcmp(FloatCC::LessThanOrEqual, x, y),
            Ogt | Ule => self.b.ins().fcmp(FloatCC::GreaterThan, x, y),
            Oge | Ult => self.b.ins().fcmp(FloatCC::GreaterThanOrEqual, x, y),
            Ord | Uno => self.b.ins().fcmp(FloatCC::Ordered, x, y),
            One | Ueq => {
                let [less, greater] = [Olt, Ogt].map(|order| self.compare_floats(order, x, y));
                self.either(less, greater)
            }
        };
        let is_opposite = matches!(predicate, True | Une | Uge | Ugt | Ule | Ult | Uno | Ueq);
        if is_opposite { self.not(holds) } else { holds }
    }

    fn reinterpreted(&mut self, value: cl::Value, ty: cl::Type) -> cl::Value {
        if self.type_of(value) == ty {
            value
        } else {
            self.b.ins().bitcast(ty, cl::MemFlags::new(), value)
        }
    }

    /// A float as the `f32` or `f64` in which its ops work.
    pub fn widened(&mut self, float: &Typed) -> cl::Value {
        if float.kind.width() > 16 {
            return float.value();
        }
        let half = self.b.ins().uextend(cl::I32, float.value());
        let raised = self.b.ins().ishl_imm(half, 16);
        if format_of(&float.kind) == FloatFormat::BF16 {
            return self.reinterpreted(raised, cl::F32);
        }
        // In the place of an `f32`'s fields, those of an `f16` make a number 2^112 times too small.
        let fields = self.b.ins().band_imm(half, 0x7FFF);
        let moved = self.b.ins().ishl_imm(fields, 13);
        let (small, factor) =
            (self.reinterpreted(moved, cl::F32), self.b.ins().f32const(2f32.powi(112)));
        let finite = self.b.ins().fmul(small, factor);
        let (finite, special) =
            (self.reinterpreted(finite, cl::I32), self.b.ins().bor_imm(moved, F32_EXPONENT as i64));
        let is_special = self.compare_with(IntCC::UnsignedGreaterThanOrEqual, fields, 0x7C00);
        let magnitude = self.b.ins().select(is_special, special, finite);
        let sign = self.b.ins().band_imm(raised, 0x8000_0000);
        let bits = self.b.ins().bor(sign, magnitude);
        self.reinterpreted(bits, cl::F32)
    }

    /// Undoes [`widened`](Self::widened), rounding to the nearest and in a tie to the even.
    pub fn narrowed(&mut self, wide: cl::Value, kind: &Kind) -> cl::Value {
        if kind.width() > 16 {
            return wide;
        }
        let bits = self.reinterpreted(wide, cl::I32);
        let magnitude = self.b.ins().band_imm(bits, 0x7FFF_FFFF);
        let (number, dropped, quiet_nan) = match format_of(kind) {
            FloatFormat::BF16 => (self.shifted_to_even(magnitude, 16), 16, 0x7FC0),
            _ => (self.f16_magnitude(magnitude), 13, 0x7E00),
        };
        let payload = self.b.ins().ushr_imm(magnitude, dropped);
        let payload = self.b.ins().band_imm(payload, 0x7FFF);
        let nan = self.b.ins().bor_imm(payload, quiet_nan);
        let is_nan = self.compare_with(IntCC::UnsignedGreaterThan, magnitude, F32_EXPONENT);
        let magnitude = self.b.ins().select(is_nan, nan, number);
        let top = self.b.ins().ushr_imm(bits, 16);
        let sign = self.b.ins().band_imm(top, 0x8000);
        let half = self.b.ins().bor(sign, magnitude);
        self.b.ins().ireduce(cl::I16, half)
    }

    /// `bits / 2^count`, rounded to the nearest and in a tie to the even.
    fn shifted_to_even(&mut self, bits: cl::Value, count: i64) -> cl::Value {
        let kept = self.b.ins().ushr_imm(bits, count);
        let is_odd = self.b.ins().band_imm(kept, 1);
        let nearly = self.b.ins().iadd_imm(bits, (1 << (count - 1)) - 1);
        let raised = self.b.ins().iadd(nearly, is_odd);
        self.b.ins().ushr_imm(raised, count)
    }

    /// The bits of the `f16` nearest to the `f32` with these, which is not negative or a NaN.
    fn f16_magnitude(&mut self, bits: cl::Value) -> cl::Value {
        let rebiased = self.b.ins().iadd_imm(bits, -(112 << 23));
        let (normal, infinity) = (self.shifted_to_even(rebiased, 13), self.like(bits, 0x7C00));
        let normal = self.b.ins().umin(normal, infinity);
        // The last place of 0.5 is worth the least `f16`, so adding it does the rounding.
        let (float, half) = (self.reinterpreted(bits, cl::F32), self.b.ins().f32const(0.5));
        let sum = self.b.ins().fadd(float, half);
        let sum = self.reinterpreted(sum, cl::I32);
        let subnormal = self.b.ins().band_imm(sum, 0x7FF);
        let is_subnormal = self.compare_with(IntCC::UnsignedLessThan, bits, 113 << 23);
        self.b.ins().select(is_subnormal, subnormal, normal)
    }

    fn float_to_float(&mut self, x: &Typed, to: &Kind, rounding: Rounding) -> cl::Value {
        let (source, target) = (format_of(&x.kind), format_of(to));
        // By way of `f32`, an `f64` would be rounded twice.
        if rounding != Rounding::NearestEven || source.width() == 64 && target.width() == 16 {
            return self.compute([x], to, move |[x]| {
                ApFloat::from_bits(source, x).convert_rounding(target, rounding).bits()
            });
        }
        let wide = self.widened(x);
        match (source.width() == 64, target.width() == 64) {
            (false, true) => self.b.ins().fpromote(cl::F64, wide),
            (true, false) => self.b.ins().fdemote(cl::F32, wide),
            _ => self.narrowed(wide, to),
        }
    }

    /// The power of two that the exponent of `scale` gives, widened from a float of this kind.
    fn scale(&mut self, scale: &Typed, kind: &Kind) -> cl::Value {
        let (source, target) = (format_of(&scale.kind), format_of(kind));
        let power = self.compute([scale], kind, move |[scale]| {
            let exponent = (ApFloat::from_bits(source, scale).convert(FloatFormat::F32).bits()
                & F32_EXPONENT)
                >> 23;
            let power = if exponent == 0xFF { f64::NAN } else { 2f64.powi(exponent as i32 - 127) };
            ApFloat::from_f64(target, power).bits()
        });
        self.widened(&Typed::scalar(kind.clone(), power))
    }

    fn int_to_float(&mut self, x: &Typed, to: &Kind, signed: bool) -> cl::Value {
        let (width, format) = (x.kind.width(), format_of(to));
        if width > 64 || to.width() == 16 && width > FloatFormat::F32.precision() {
            return self.compute([x], to, move |[x]| {
                ApFloat::from_int(format, &int_of_bits(x, width), signed).bits()
            });
        }
        let (int, ty) = (
            self.converted(x, &Kind::INDEX, signed),
            if to.width() == 64 { cl::F64 } else { cl::F32 },
        );
        let float = match signed || width < 64 {
            true => self.b.ins().fcvt_from_sint(ty, int),
            false => self.b.ins().fcvt_from_uint(ty, int),
        };
        self.narrowed(float, to)
    }

    /// What does not fit is poison, so it may be any number.
    fn float_to_int(&mut self, x: &Typed, to: &Kind, signed: bool) -> cl::Value {
        if to.width() > 64 {
            let format = format_of(&x.kind);
            return self.compute([x], to, move |[x]| {
                let x = ApFloat::from_bits(format, x).to_f64();
                if signed { x as i128 as u128 } else { x as u128 }
            });
        }
        let x = self.widened(x);
        let int = match signed || to.width() < 64 {
            true => self.b.ins().fcvt_to_sint_sat(cl::I64, x),
            false => self.b.ins().fcvt_to_uint_sat(cl::I64, x),
        };
        self.converted(&Typed::index(int), to, false)
    }
}
