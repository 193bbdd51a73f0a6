//! Working out the shape of every array.

use isogloss::prelude::*;
use isogloss_func::FuncOp;

use crate::dialect::*;

/// An op whose result has a shape that follows from those of its operands.
#[interface(Op, verify = check_shape)]
pub trait InferShape {
    /// That shape, or why there is none.
    fn infer_shape(&self, operands: &[Vec<i64>], ir: &Ir) -> Result<Vec<i64>>;
}

/// The shorter shape must end the longer one. Its array is repeated along the other axes.
#[implement(AddOp, SubOp, MulOp, DivOp)]
impl InferShape for _ {
    fn infer_shape(&self, operands: &[Vec<i64>], _: &Ir) -> Result<Vec<i64>> {
        let (lhs, rhs) = (&operands[0], &operands[1]);
        ensure!(lhs.ends_with(rhs) || rhs.ends_with(lhs), "{lhs:?} and {rhs:?} do not fit");
        Ok(if lhs.len() > rhs.len() { lhs } else { rhs }.clone())
    }
}

/// A single number is its own sum.
#[implement]
impl InferShape for SumOp {
    fn infer_shape(&self, operands: &[Vec<i64>], _: &Ir) -> Result<Vec<i64>> {
        Ok(operands[0][..operands[0].len().saturating_sub(1)].to_vec())
    }
}

#[implement]
impl InferShape for ReverseOp {
    fn infer_shape(&self, operands: &[Vec<i64>], _: &Ir) -> Result<Vec<i64>> {
        Ok(operands[0].clone())
    }
}

#[implement]
impl InferShape for RangeOp {
    fn infer_shape(&self, _: &[Vec<i64>], ir: &Ir) -> Result<Vec<i64>> {
        ensure!(self.count(ir) >= 0, "its count cannot be negative");
        Ok(vec![self.count(ir)])
    }
}

#[implement]
impl InferShape for ConstantOp {
    fn infer_shape(&self, _: &[Vec<i64>], ir: &Ir) -> Result<Vec<i64>> {
        Ok(shape_of_literal(self.value(ir), ir).to_vec())
    }
}

pub fn shape_of_literal(literal: DenseElementsAttr, cx: &Context) -> &[i64] {
    literal.ty(cx).ranked_shape(cx).unwrap_or_default()
}

/// The shape of `value`, if it is an array and that is known.
pub fn shape_of(value: Value, ir: &Ir) -> Option<Vec<i64>> {
    value.ty(ir).cast::<ArrayType>()?.shape(ir)
}

/// The shape of the result, if those of the operands are known.
fn inferred(op: Dyn<dyn InferShape>, ir: &Ir) -> Result<Option<Vec<i64>>> {
    let operands: Option<Vec<_>> = op.operands(ir).map(|value| shape_of(value, ir)).collect();
    operands.map(|operands| op.infer_shape(&operands, ir)).transpose()
}

/// A shape that an op states must be the right one.
fn check_shape(op: Dyn<dyn InferShape>, ir: &Ir) -> Result<()> {
    let Some(stated) = shape_of(op.result(ir, 0), ir) else { return Ok(()) };
    match inferred(op, ir)? {
        Some(shape) if shape != stated => bail!("its shape must be {shape:?}, not {stated:?}"),
        _ => Ok(()),
    }
}

/// Gives each array its shape. Calls must have been inlined.
#[pass]
pub fn infer_shapes(function: FuncOp, ir: &mut Ir) -> Result<()> {
    let ops: Vec<_> = function.walk(ir).filter_map(|op| ir.cast::<dyn InferShape>(op)).collect();
    for op in ops {
        let shape = inferred(op, ir).map_err(|error| with_calls(*op, error.message(), ir))?;
        let shape = shape.ok_or_else(|| op.error(ir, "the shape of an operand is unknown"))?;
        let ty = ArrayType::get(ir, Some(shape));
        op.result(ir, 0).set_type(ir, ty);
    }
    Ok(())
}

/// An error at `op`, with a note for each call that it was inlined through.
fn with_calls(op: Op, message: &str, ir: &Ir) -> Diagnostic {
    let sites =
        std::iter::successors(op.location(ir).cast::<CallSiteLoc>(), |site| site.callee(ir).cast());
    let calls: Vec<_> = sites.map(|site| site.caller(ir)).collect();
    calls.into_iter().rfold(op.error(ir, message), |error, call| error.note_at(call, "called here"))
}
