//! Simplifications, which `canonicalize` finds by itself.

use isogloss::prelude::*;

use crate::dialect::*;
use crate::shapes::shape_of_literal;

/// `x * 1` and `x / 1` are `x`. An array of ones would not do, as it could widen the shape.
#[implement(MulOp, DivOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder) -> Option<Folded> {
        let rhs = f.constant(self.rhs(f))?.cast::<DenseElementsAttr>()?;
        let is_one = shape_of_literal(rhs, f).is_empty() && rhs.values::<f64>(f)?.eq([1.0]);
        is_one.then(|| self.lhs(f).into())
    }
}

/// The order does not matter to a sum.
#[pattern(canonicalize)]
fn sum_of_reverse(sum: SumOp, r: &mut Rewriter) -> Option<SumOp> {
    let reverse = sum.input(r).defined_by::<ReverseOp>(r)?;
    Some(SumOp::build(reverse.input(r), sum.result(r).ty(r)).insert(r))
}
