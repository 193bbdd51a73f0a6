//! Scalar ops, for the body of a `linalg.generic`, that depend on which elements are stored.

use isogloss::prelude::*;
use isogloss_arith::ConstantOp;

use super::verify_body;
use crate::SparseTensor;

/// Combines two elements by which of them are stored. An empty region stores no result.
#[op(dialect = SparseTensor, name = "binary", traits(Pure),
     format = "$x `,` $y `:` attr-dict type($x) `,` type($y) `to` type($result) `\n`
               `overlap` `=` $overlap `\n`
               `left` `=` (`identity` $left_identity^):($left)? `\n`
               `right` `=` (`identity` $right_identity^):($right)?")]
pub struct BinaryOp {
    x: Operand,
    y: Operand,
    /// Whether `x` alone gives itself.
    left_identity: Flag,
    /// Whether `y` alone gives itself.
    right_identity: Flag,
    result: OpResult,
    /// For where both are stored.
    overlap: Region,
    /// For where only `x` is.
    left: Region,
    /// For where only `y` is.
    right: Region,
}

#[implement]
impl Verify for BinaryOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let [x, y, result] = [self.x(ir), self.y(ir), self.result(ir)].map(|value| value.ty(ir));
        let cases = [
            (self.overlap(ir), &[x, y][..], false),
            (self.left(ir), &[x], self.left_identity(ir)),
            (self.right(ir), &[y], self.right_identity(ir)),
        ];
        for (region, takes, is_identity) in cases {
            if !region.is_empty(ir) {
                verify_body(region, takes, &[result], ir)?;
            } else if is_identity {
                ensure!(takes == [result], "'identity' gives {}, not {result}", takes[0]);
            }
        }
        Ok(())
    }
}

/// Maps an element by whether it is stored. An empty region stores no result.
#[op(dialect = SparseTensor, name = "unary", traits(Pure),
     format = "$x attr-dict `:` type($x) `to` type($result) `\n`
               `present` `=` $present `\n` `absent` `=` $absent")]
pub struct UnaryOp {
    x: Operand,
    result: OpResult,
    /// For where it is stored.
    present: Region,
    /// For where it is not. What it yields must be the same each time.
    absent: Region,
}

#[implement]
impl Verify for UnaryOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (result, absent) = ([self.result(ir).ty(ir)], self.absent(ir));
        if !self.present(ir).is_empty(ir) {
            verify_body(self.present(ir), &[self.x(ir).ty(ir)], &result, ir)?;
        }
        if !absent.is_empty(ir) {
            let value = verify_body(absent, &[], &result, ir)?.operand(ir, 0);
            let is_local = [self.block(ir), absent.entry(ir)].contains(&value.block(ir));
            ensure!(
                !is_local || value.defined_by::<ConstantOp>(ir).is_some(),
                "'absent' must yield a constant, or a value from further out"
            );
        }
        Ok(())
    }
}

/// A step of a reduction that leaves out the elements that are not stored.
#[op(dialect = SparseTensor, name = "reduce", traits(Pure, SameOperandsAndResultType),
     format = "$x `,` $y `,` $identity attr-dict `:` type($result) $body")]
pub struct ReduceOp {
    x: Operand,
    y: Operand,
    /// What a result that is not yet stored begins as.
    identity: Operand,
    result: OpResult,
    #[blocks(1)]
    body: Region,
}

#[implement]
impl Verify for ReduceOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let ty = self.x(ir).ty(ir);
        verify_body(self.body(ir), &[ty, ty], &[ty], ir).map(drop)
    }
}

/// Keeps a stored element if its body yields true.
#[op(dialect = SparseTensor, name = "select", traits(Pure, SameOperandsAndResultType),
     format = "$x attr-dict `:` type($x) $body")]
pub struct SelectOp {
    x: Operand,
    result: OpResult,
    #[blocks(1)]
    body: Region,
}

#[implement]
impl Verify for SelectOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_body(self.body(ir), &[self.x(ir).ty(ir)], &[Type::I1], ir).map(drop)
    }
}
