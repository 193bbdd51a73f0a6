//! `arith` and `index`, but for floats.

use std::cmp::Ordering;

use isogloss::prelude::*;
use isogloss_arith::{CmpIOp, CmpIPredicate};
use isogloss_index::{CmpOp, CmpPredicate};

use super::cl::{self, InstBuilder, IntCC};
use super::emitter::{Emitter, Task, Typed};
use super::parts::register_type;
use super::unsupported;
use crate::kinds::{Kind, bits_of_int, int_of_bits, low_bits, sign_extended};
use crate::runtime::Check;

#[derive(Clone, Copy, PartialEq)]
enum Division {
    TowardZero,
    Down,
    Up,
    Remainder,
}

/// The condition for a predicate of either dialect, and whether it reads its operands as signed.
macro_rules! condition {
    ($predicate:expr, $enum:ident) => {
        match $predicate {
            $enum::Eq => (IntCC::Equal, false),
            $enum::Ne => (IntCC::NotEqual, false),
            $enum::Slt => (IntCC::SignedLessThan, true),
            $enum::Sle => (IntCC::SignedLessThanOrEqual, true),
            $enum::Sgt => (IntCC::SignedGreaterThan, true),
            $enum::Sge => (IntCC::SignedGreaterThanOrEqual, true),
            $enum::Ult => (IntCC::UnsignedLessThan, false),
            $enum::Ule => (IntCC::UnsignedLessThanOrEqual, false),
            $enum::Ugt => (IntCC::UnsignedGreaterThan, false),
            $enum::Uge => (IntCC::UnsignedGreaterThanOrEqual, false),
        }
    };
}

impl Emitter<'_> {
    pub fn arithmetic(&mut self, task: &Task<'_>) -> Result<Vec<Typed>> {
        let &Task { op, name, operands, results } = task;
        let (ir, result) = (self.ir, &results[0]);
        let is_float = |kind: &Kind| matches!(kind, Kind::Float(_));
        let value = match (name, operands) {
            ("constant" | "bool.constant", _) => {
                let value = op.inherent_attr(ir, "value");
                let float = value.and_then(|it| Some(it.cast::<FloatAttr>()?.value(ir).bits()));
                let int =
                    value.and_then(|it| Some(bits_of_int(&it.cast::<IntegerAttr>()?.value(ir))));
                self.constant(
                    register_type(result),
                    float.or(int).ok_or_else(|| unsupported(op, ir))?,
                )
            }
            ("sizeof", _) => self.index(64),
            ("select", [condition, yes, no]) => {
                let choose = |e: &mut Self, _, at: usize| {
                    e.b.ins().select(condition.value(), yes.parts[at], no.parts[at])
                };
                return Ok(vec![self.assemble(result, choose)]);
            }
            _ if matches!(result, Kind::Buffer(_)) => return Err(unsupported(op, ir)),
            _ if is_float(result) || operands.iter().any(|it| is_float(&it.kind)) => {
                self.float_op(task)?
            }
            ("extsi" | "index_cast" | "casts", [x]) => self.converted(x, result, true),
            ("extui" | "index_castui" | "castu" | "trunci" | "bitcast", [x]) => {
                self.converted(x, result, false)
            }
            ("addui_extended", [x, y]) => {
                let sum = self.b.ins().iadd(x.value(), y.value());
                let sum = self.wrapped(sum, result.width());
                let carry = self.b.ins().icmp(IntCC::UnsignedLessThan, sum, x.value());
                return Ok(typed(results, [sum, carry]));
            }
            ("mulsi_extended" | "mului_extended", [x, y]) => {
                let low = self.b.ins().imul(x.value(), y.value());
                let high = self.high_product(x, y, name == "mulsi_extended");
                return Ok(typed(
                    results,
                    [low, high].map(|half| self.wrapped(half, result.width())),
                ));
            }
            ("cmpi" | "cmp", [x, y]) => {
                let arith =
                    op.cast::<CmpIOp>(ir).map(|op| condition!(op.predicate(ir), CmpIPredicate));
                let index =
                    op.cast::<CmpOp>(ir).map(|op| condition!(op.predicate(ir), CmpPredicate));
                let (how, signed) = arith.or(index).ok_or_else(|| unsupported(op, ir))?;
                let [x, y] = [x, y].map(|it| self.extended(it, signed));
                self.b.ins().icmp(how, x, y)
            }
            (_, [x, y]) => {
                let value = self.binary(name, x, y).ok_or_else(|| unsupported(op, ir))?;
                self.wrapped(value, result.width())
            }
            _ => return Err(unsupported(op, ir)),
        };
        Ok(typed(results, [value]))
    }

    /// The bits of the result that are past its width may be anything.
    fn binary(&mut self, name: &str, x: &Typed, y: &Typed) -> Option<cl::Value> {
        let (a, b) = (x.value(), y.value());
        Some(match name {
            "addi" | "add" => self.b.ins().iadd(a, b),
            "subi" | "sub" => self.b.ins().isub(a, b),
            "muli" | "mul" => self.b.ins().imul(a, b),
            "andi" | "and" => self.b.ins().band(a, b),
            "ori" | "or" => self.b.ins().bor(a, b),
            "xori" | "xor" => self.b.ins().bxor(a, b),
            "shli" | "shl" | "shrui" | "shru" | "shrsi" | "shrs" => {
                let (a, amount) =
                    (self.extended(x, name.starts_with("shrs")), self.resized(b, cl::I32, false));
                match &name[..3] {
                    "shl" => self.b.ins().ishl(a, amount),
                    _ if name.starts_with("shrs") => self.b.ins().sshr(a, amount),
                    _ => self.b.ins().ushr(a, amount),
                }
            }
            "maxsi" | "maxs" => self.extreme(x, y, IntCC::SignedGreaterThan, true),
            "maxui" | "maxu" => self.extreme(x, y, IntCC::UnsignedGreaterThan, false),
            "minsi" | "mins" => self.extreme(x, y, IntCC::SignedLessThan, true),
            "minui" | "minu" => self.extreme(x, y, IntCC::UnsignedLessThan, false),
            "divsi" | "divs" => self.divide(x, y, true, Division::TowardZero),
            "divui" | "divu" => self.divide(x, y, false, Division::TowardZero),
            "remsi" | "rems" => self.divide(x, y, true, Division::Remainder),
            "remui" | "remu" => self.divide(x, y, false, Division::Remainder),
            "ceildivsi" | "ceildivs" => self.divide(x, y, true, Division::Up),
            "ceildivui" | "ceildivu" => self.divide(x, y, false, Division::Up),
            "floordivsi" | "floordivs" => self.divide(x, y, true, Division::Down),
            _ => return None,
        })
    }

    /// Clears the bits past `width`.
    pub fn wrapped(&mut self, value: cl::Value, width: u32) -> cl::Value {
        if self.type_of(value).bits() == width {
            return value;
        }
        let mask = self.like(value, low_bits(u128::MAX, width));
        self.b.ins().band(value, mask)
    }

    /// An integer that fills its register.
    pub fn extended(&mut self, int: &Typed, signed: bool) -> cl::Value {
        let spare = self.type_of(int.value()).bits() - int.kind.width();
        if spare == 0 || !signed {
            return int.value();
        }
        let spare = self.constant(cl::I32, spare.into());
        let raised = self.b.ins().ishl(int.value(), spare);
        self.b.ins().sshr(raised, spare)
    }

    pub fn resized(&mut self, value: cl::Value, to: cl::Type, signed: bool) -> cl::Value {
        match self.type_of(value).bits().cmp(&to.bits()) {
            Ordering::Equal => value,
            Ordering::Greater => self.b.ins().ireduce(to, value),
            Ordering::Less if signed => self.b.ins().sextend(to, value),
            Ordering::Less => self.b.ins().uextend(to, value),
        }
    }

    pub fn converted(&mut self, int: &Typed, to: &Kind, signed: bool) -> cl::Value {
        let whole = self.extended(int, signed);
        let resized = self.resized(whole, register_type(to), signed);
        self.wrapped(resized, to.width())
    }

    pub fn compare_with(&mut self, how: IntCC, value: cl::Value, bits: u128) -> cl::Value {
        let constant = self.like(value, bits);
        self.b.ins().icmp(how, value, constant)
    }

    fn extreme(&mut self, x: &Typed, y: &Typed, wins: IntCC, signed: bool) -> cl::Value {
        let [a, b] = [x, y].map(|it| self.extended(it, signed));
        let first_wins = self.b.ins().icmp(wins, a, b);
        self.b.ins().select(first_wins, a, b)
    }

    fn high_product(&mut self, x: &Typed, y: &Typed, signed: bool) -> cl::Value {
        let width = x.kind.width();
        if width > 64 {
            return self.compute([x, y], &x.kind, move |[x, y]| {
                bits_of_int(&int_of_bits(x, width).mul_high(&int_of_bits(y, width), signed))
            });
        }
        // With one factor at the top of a word, the high word of the product is what is wanted.
        let [a, b] = [x, y].map(|it| {
            let whole = self.extended(it, signed);
            self.resized(whole, cl::I64, signed)
        });
        let raised = self.b.ins().ishl_imm(a, i64::from(64 - width));
        let high =
            if signed { self.b.ins().smulhi(raised, b) } else { self.b.ins().umulhi(raised, b) };
        self.resized(high, register_type(&x.kind), false)
    }

    /// Fails where the machine would trap. The remainder of the least integer by -1 is 0.
    fn divide(&mut self, x: &Typed, y: &Typed, signed: bool, wanted: Division) -> cl::Value {
        let (width, known) =
            (x.kind.width(), self.known(y.value()).map(|divisor| divisor as u64 as u128));
        let minus_one = low_bits(u128::MAX, width);
        if known.is_none_or(|divisor| divisor == 0) {
            let is_divisor = self.compare_with(IntCC::NotEqual, y.value(), 0);
            self.require(is_divisor, Check::Message("division by zero".into()), &[]);
        }
        if signed
            && wanted != Division::Remainder
            && known.is_none_or(|divisor| divisor == minus_one)
        {
            let not_least = self.compare_with(IntCC::NotEqual, x.value(), 1 << (width - 1));
            let not_minus_one = self.compare_with(IntCC::NotEqual, y.value(), minus_one);
            let fits = self.either(not_least, not_minus_one);
            let message = format!("signed division overflows: the least {} by -1", x.kind);
            self.require(fits, Check::Message(message), &[]);
        }

        let [a, b] = [x, y].map(|it| self.extended(it, signed));
        let quotient = match (width > 64, signed) {
            (true, _) => {
                let quotient = self.compute([x, y], &x.kind, move |[x, y]| match signed {
                    true => sign_extended(x, width).wrapping_div(sign_extended(y, width)) as u128,
                    false => x / y,
                });
                self.extended(&Typed::scalar(x.kind.clone(), quotient), signed)
            }
            (false, true) if wanted == Division::Remainder => return self.b.ins().srem(a, b),
            (false, true) => self.b.ins().sdiv(a, b),
            (false, false) => self.b.ins().udiv(a, b),
        };
        if wanted == Division::TowardZero {
            return quotient;
        }
        let taken = self.b.ins().imul(quotient, b);
        let remainder = self.b.ins().isub(a, taken);
        if wanted == Division::Remainder {
            return remainder;
        }
        let mut moves = self.compare_with(IntCC::NotEqual, remainder, 0);
        if signed {
            let signs = self.b.ins().bxor(remainder, b);
            let side = if wanted == Division::Up {
                IntCC::SignedGreaterThanOrEqual
            } else {
                IntCC::SignedLessThan
            };
            let is_on_side = self.compare_with(side, signs, 0);
            moves = self.both(moves, is_on_side);
        }
        let step = self.resized(moves, self.type_of(quotient), false);
        match wanted {
            Division::Up => self.b.ins().iadd(quotient, step),
            _ => self.b.ins().isub(quotient, step),
        }
    }
}

/// Numbers of these kinds.
pub fn typed<const N: usize>(kinds: &[Kind], values: [cl::Value; N]) -> Vec<Typed> {
    kinds.iter().zip(values).map(|(kind, value)| Typed::scalar(kind.clone(), value)).collect()
}
