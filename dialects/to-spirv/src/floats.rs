//! Float arithmetic, which `arith` and `math` share.
//!
//! A 16-bit float that is held in an `f32` is rounded after each op, so it has its exact value.

use isogloss::prelude::*;
use isogloss_arith::FastMath;
use isogloss_spirv::*;

use crate::emitter::Emitter;

impl Emitter<'_, '_> {
    /// Whether the op's fast-math flags have `flag`.
    pub fn may_assume(&self, flag: FastMath) -> bool {
        let flags = self.op.attr(self, "fastmath").and_then(Attribute::cast::<FastMath>);
        flags.is_some_and(|flags| flags.contains(flag))
    }

    /// The lowered type of a scalar or vector of floats, unless that only holds their bits.
    pub fn float_type(&self, ty: Type) -> Result<Type> {
        let lowered = self.lowered_type(ty)?;
        ensure!(lowered.element_or_self(self).is::<FloatType>(), "SPIR-V cannot compute on {ty}");
        Ok(lowered)
    }

    /// The op's first `N` operands, lowered.
    pub fn floats<const N: usize>(&mut self) -> Result<[Value; N]> {
        let mut values = std::array::from_fn(|index| self.op.operand(self, index));
        for value in &mut values {
            self.float_type(value.ty(self))?;
            *value = self.number(*value)?;
        }
        Ok(values)
    }

    /// Lowers an op of `N` floats that is one instruction.
    pub fn float_op<T: DefinedOp, const N: usize>(&mut self) -> Result<Value> {
        let operands = self.floats::<N>()?;
        let result = self.apply::<T>(&operands);
        Ok(self.rounded(result))
    }

    pub fn abs(&mut self, x: Value) -> Value {
        self.either::<GlFAbsOp, ClFabsOp>(&[x])
    }

    /// The integers that are as wide as the floats of `ty`.
    fn bits_type(&self, ty: Type) -> Type {
        self.like(ty, *IntegerType::signless(self.width(ty)))
    }

    pub fn copy_sign(&mut self, magnitude: Value, sign: Value) -> Value {
        let (ty, bits) = (sign.ty(self), self.bits_type(sign.ty(self)));
        let top = -1i64 << (self.width(ty) - 1);
        let (sign_mask, rest_mask) = (self.constant(bits, top), self.constant(bits, !top));
        let [magnitude, sign] = [magnitude, sign].map(|x| self.emit::<BitcastOp>(&[x], bits));
        let magnitude = self.apply::<BitwiseAndOp>(&[magnitude, rest_mask]);
        let sign = self.apply::<BitwiseAndOp>(&[sign, sign_mask]);
        let joined = self.apply::<BitwiseOrOp>(&[magnitude, sign]);
        self.emit::<BitcastOp>(&[joined], ty)
    }

    /// `x` at the precision of the op's first result.
    pub fn rounded(&mut self, x: Value) -> Value {
        let wanted = self.result_type().element_or_self(self);
        if x.ty(self).element_or_self(self) == wanted {
            return x;
        }
        if wanted == Type::BF16 {
            let (is_nan, nearest) = (self.test::<IsNanOp>(&[x]), self.without_low_bits(x, 16));
            return self.select(is_nan, x, nearest);
        }
        // `QuantizeToF16` would flush small numbers, and may round either way.
        let (size, normal) = (self.abs(x), self.without_low_bits(x, 13));
        let steps = self.apply_with::<FMulOp>(x, 2f64.powi(24));
        let steps = self.either::<GlRoundEvenOp, ClRintOp>(&[steps]);
        let small = self.apply_with::<FMulOp>(steps, 2f64.powi(-24));
        let is_small = self.test_with::<FOrdLessThanOp>(size, 2f64.powi(-14));
        let finite = self.select(is_small, small, normal);
        let is_finite = self.test_with::<FOrdLessThanOp>(size, 65520.0);
        let beyond = self.apply_with::<FMulOp>(x, f64::INFINITY);
        self.select(is_finite, finite, beyond)
    }

    /// The nearest `f32` whose lowest `count` bits are 0, with ties to even.
    fn without_low_bits(&mut self, x: Value, count: i64) -> Value {
        let bits = self.emit::<BitcastOp>(&[x], self.bits_type(x.ty(self)));
        let kept = self.apply_with::<ShiftRightLogicalOp>(bits, count);
        let parity = self.apply_with::<BitwiseAndOp>(kept, 1);
        let bias = self.apply_with::<IAddOp>(parity, (1 << (count - 1)) - 1);
        let raised = self.apply::<IAddOp>(&[bits, bias]);
        let cut = self.apply_with::<BitwiseAndOp>(raised, -1 << count);
        self.emit::<BitcastOp>(&[cut], x.ty(self))
    }
}
