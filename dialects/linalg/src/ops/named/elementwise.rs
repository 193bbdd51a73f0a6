//! Ops that compute each element by itself.

use isogloss::prelude::*;

use crate::{Linalg, NamedOp, named_ops};

named_ops! {
    dialect = Linalg;

    /// Copies each element, converted to the type of the output.
    pub op CopyOp "copy" (x) -> (out: U) attrs(cast) { out[..] = cast(U, x[..]) }

    /// Sets every element to one scalar.
    pub op FillOp "fill" (value: T) -> (out: T) { out[..] = value }

    /// Fills a matrix with pseudo-random numbers from `min` to `max`. Each depends only on the seed
    /// and its subscripts, through two steps of a linear congruential generator.
    pub op FillRng2DOp "fill_rng_2d" (min: f64, max: f64, seed: i32) -> (out: T) {
        let row = (cast(i32, index(i)) + seed) * cast(i32, 1103515245) + cast(i32, 12345);
        let random = (cast(i32, index(j)) + row) * cast(i32, 1103515245) + cast(i32, 12345);
        let scale = (max - min) * 2.3283064e-10;
        out[i, j] = cast(T, (cast(f64, 2147483647) + cast(f64, random)) * scale + min)
    }

    /// For each element: e to the power of a float.
    pub op ExpOp "exp" (x: T) -> (out: T) { out[..] = exp(x[..]) }

    /// For each element: the natural logarithm of a float.
    pub op LogOp "log" (x: T) -> (out: T) { out[..] = log(x[..]) }

    /// For each element: the magnitude of a float.
    pub op AbsOp "abs" (x: T) -> (out: T) { out[..] = abs(x[..]) }

    /// For each element: a float rounded up.
    pub op CeilOp "ceil" (x: T) -> (out: T) { out[..] = ceil(x[..]) }

    /// For each element: a float rounded down.
    pub op FloorOp "floor" (x: T) -> (out: T) { out[..] = floor(x[..]) }

    /// For each element: a float with the other sign.
    pub op NegFOp "negf" (x: T) -> (out: T) { out[..] = negf(x[..]) }

    /// For each element: one divided by a float.
    pub op ReciprocalOp "reciprocal" (x: T) -> (out: T) { out[..] = reciprocal(x[..]) }

    /// For each element: the whole number nearest to a float; halves go away from zero.
    pub op RoundOp "round" (x: T) -> (out: T) { out[..] = round(x[..]) }

    /// For each element: the square root of a float.
    pub op SqrtOp "sqrt" (x: T) -> (out: T) { out[..] = sqrt(x[..]) }

    /// For each element: one divided by the square root of a float.
    pub op RsqrtOp "rsqrt" (x: T) -> (out: T) { out[..] = rsqrt(x[..]) }

    /// For each element: a float times itself.
    pub op SquareOp "square" (x: T) -> (out: T) { out[..] = square(x[..]) }

    /// For each element: the hyperbolic tangent of a float.
    pub op TanhOp "tanh" (x: T) -> (out: T) { out[..] = tanh(x[..]) }

    /// For each element: the error function of a float.
    pub op ErfOp "erf" (x: T) -> (out: T) { out[..] = erf(x[..]) }

    /// For each element: the sum; of `i1`, the disjunction.
    pub op AddOp "add" (lhs: T, rhs: T) -> (out: T) { out[..] = lhs[..] + rhs[..] }

    /// For each element: the difference.
    pub op SubOp "sub" (lhs: T, rhs: T) -> (out: T) { out[..] = lhs[..] - rhs[..] }

    /// For each element: the product; of `i1`, the conjunction.
    pub op MulOp "mul" (lhs: T, rhs: T) -> (out: T) { out[..] = lhs[..] * rhs[..] }

    /// For each element: the quotient, with integers read as signed.
    pub op DivOp "div" (lhs: T, rhs: T) -> (out: T) { out[..] = lhs[..] / rhs[..] }

    /// For each element: the quotient of unsigned integers.
    pub op DivUnsignedOp "div_unsigned" (lhs: T, rhs: T) -> (out: T) { out[..] = div_unsigned(lhs[..], rhs[..]) }

    /// For each element: the greater, with integers read as signed. A NaN wins.
    pub op MaxOp "max" (lhs: T, rhs: T) -> (out: T) { out[..] = max(lhs[..], rhs[..]) }

    /// For each element: the lesser, with integers read as signed. A NaN wins.
    pub op MinOp "min" (lhs: T, rhs: T) -> (out: T) { out[..] = min(lhs[..], rhs[..]) }

    /// For each element: a float to the power of another.
    pub op PowFOp "powf" (lhs: T, rhs: T) -> (out: T) { out[..] = powf(lhs[..], rhs[..]) }

    /// For each element: `lhs` where the condition is true, and else `rhs`.
    pub op SelectOp "select" (condition: i1, lhs: T, rhs: T) -> (out: T) {
        out[..] = select(condition[..], lhs[..], rhs[..])
    }
}

impl FillOp {
    /// Inserts the op that fills `destination`.
    ///
    /// # Panics
    /// Unless that is a ranked tensor or memref whose elements have the type of `value`.
    #[track_caller]
    pub fn create(value: Value, destination: Value, b: &mut Builder<'_>) -> Self {
        Self::apply([value], [destination]).insert(b).expect("the value must fit the destination")
    }

    /// What every element becomes.
    pub fn value(self, ir: &Ir) -> Value {
        self.operand(ir, 0)
    }

    /// What is filled.
    pub fn destination(self, ir: &Ir) -> Value {
        self.operand(ir, 1)
    }
}

#[implement]
impl Verify for FillOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let ty = self.value(ir).ty(ir);
        ensure!(!ty.is_tensor() && !ty.is_memref(), "its value must be a scalar, not {ty}");
        Ok(())
    }
}
