//! Folders.

use isogloss::affine::AffineOperator;
use isogloss::prelude::*;
use isogloss_arith::Arith;
use isogloss_memref::{GetGlobalOp, GlobalOp};

use crate::arithmetic::known_extreme;
use crate::ops::*;
use crate::{Affine, AppliedMap};

#[implement]
impl MakeConstant for Affine {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        Arith.make_constant(value, ty, b)
    }
}

fn mixed(f: &Folder<'_>, value: Value) -> Mixed {
    f.int(value).and_then(|int| int.to_i64()).map_or(value.into(), Mixed::Constant)
}

fn constants(f: &Folder<'_>, items: impl Iterator<Item = Mixed>) -> Option<Vec<i64>> {
    let constant = |item: Mixed| item.as_value().map_or(item.constant(f), |it| f.int(it)?.to_i64());
    items.map(constant).collect()
}

#[implement(ApplyOp, MinOp, MaxOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let operands: Vec<_> = self.operands(f).map(|operand| mixed(f, operand)).collect();
        let pick = if self.is::<MinOp>(f) { i64::min } else { i64::max };
        Some(known_extreme(f, &AppliedMap::of_mixed(f, self.map(f), &operands), pick)?.to_folded(f))
    }
}

#[implement]
impl Fold for LoadOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let name = self.memref(f).defined_by::<GetGlobalOp>(f)?.global(f).leaf(f);
        let mut symbols = self.nearest_symbol_table(f)?.region(f, 0).ops(f);
        let global =
            symbols.find_map(|op| op.cast::<GlobalOp>(f).filter(|it| it.sym_name(f) == name))?;
        let elements =
            global.initial_value(f).filter(|_| global.constant(f))?.cast::<DenseElementsAttr>()?;
        if elements.is_splat(f) {
            return Some(elements.element(f, 0)?.into());
        }
        let subscripts =
            self.map(f).evaluate(f, &constants(f, self.indices(f).map(Mixed::from))?)?;
        let position = isogloss::shape::element_position(self.memref(f).shape(f), &subscripts)?;
        Some(elements.element(f, position)?.into())
    }
}

#[implement]
impl Fold for ForOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (inits, trips) = (self.inits(f), self.constant_trip_count(f));
        if trips == Some(0) && !inits.is_empty() {
            return Some(inits.collect());
        }
        let end = self.body(f).ops(f).next()?.cast::<YieldOp>(f).filter(|_| !inits.is_empty())?;
        let result = |(position, yielded): (usize, Value)| match self
            .iter_args(f)
            .position(|it| it == yielded)
        {
            Some(source) if source == position || trips == Some(1) => inits.get(source),
            Some(_) => None,
            None => trips.and(Some(yielded)).filter(|_| yielded != self.induction_variable(f)),
        };
        end.operands(f).enumerate().map(result).collect()
    }
}

#[implement]
impl Fold for DelinearizeIndexOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        if self.digits(f).len() == 1 {
            return Some(self.linear(f).into());
        }
        let (mut rest, mut digits) = (f.int(self.linear(f))?.to_i64()?, Vec::new());
        let bounds = self.bounds(f).into_iter().skip(1).flatten();
        for bound in constants(f, bounds)?.into_iter().rev() {
            digits.push(AffineOperator::Mod.apply(rest, bound)?);
            rest = AffineOperator::FloorDiv.apply(rest, bound)?;
        }
        digits.push(rest);
        Some(digits.into_iter().rev().map(|digit| Mixed::Constant(digit).to_folded(f)).collect())
    }
}

#[implement]
impl Fold for LinearizeIndexOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        if self.digits(f).len() == 1 {
            return Some(self.operand(f, 0).into());
        }
        let bounds = constants(f, self.bounds(f).into_iter().skip(1).flatten())?;
        let mut digits = constants(f, self.digits(f).map(Mixed::from))?.into_iter();
        let first = digits.next().unwrap_or(0);
        let linear = digits
            .zip(bounds)
            .try_fold(first, |high, (digit, bound)| high.checked_mul(bound)?.checked_add(digit));
        Some(Mixed::Constant(linear?).to_folded(f))
    }
}
