//! Folders and patterns, which `canonicalize` finds by itself.

use isogloss::prelude::*;

use crate::*;

#[implement]
impl MakeConstant for Circuit {
    fn make_constant(&self, value: Attribute, _: Type, b: &mut Builder) -> Option<Value> {
        Some(ConstantOp::build(value.cast::<IntegerAttr>()?).insert(b).result(b))
    }
}

/// Computes a gate of two constants, or drops one that cannot change the other side. Gates are
/// `Commutative`, so a lone constant is on the right.
fn fold_gate(
    [lhs, rhs]: [Value; 2],
    neutral: i64,
    compute: fn(ApInt, ApInt) -> ApInt,
    f: &Folder,
) -> Option<Folded> {
    if f.is_int(rhs, neutral) {
        return Some(lhs.into());
    }
    f.map([lhs, rhs], |[a, b]| Some(compute(a, b)))
}

#[implement]
impl Fold for AndOp {
    fn fold(&self, f: &Folder) -> Option<Folded> {
        fold_gate([self.lhs(f), self.rhs(f)], -1, |a, b| a & b, f)
    }
}

#[implement]
impl Fold for OrOp {
    fn fold(&self, f: &Folder) -> Option<Folded> {
        fold_gate([self.lhs(f), self.rhs(f)], 0, |a, b| a | b, f)
    }
}

#[implement]
impl Fold for XorOp {
    fn fold(&self, f: &Folder) -> Option<Folded> {
        fold_gate([self.lhs(f), self.rhs(f)], 0, |a, b| a ^ b, f)
    }
}

#[implement]
impl Fold for AddOp {
    fn fold(&self, f: &Folder) -> Option<Folded> {
        fold_gate([self.lhs(f), self.rhs(f)], 0, |a, b| a + b, f)
    }
}

#[implement]
impl Fold for NotOp {
    fn fold(&self, f: &Folder) -> Option<Folded> {
        f.map([self.input(f)], |[bits]: [ApInt; 1]| Some(!bits))
    }
}

#[implement]
impl Fold for MuxOp {
    fn fold(&self, f: &Folder) -> Option<Folded> {
        let (high, low) = (self.high(f), self.low(f));
        let is_low = high == low || f.int(self.select(f))?.is_zero();
        Some(if is_low { low } else { high }.into())
    }
}

#[implement]
impl Fold for LookupOp {
    fn fold(&self, f: &Folder) -> Option<Folded> {
        let append = |row, input| Some(2 * row + usize::from(!f.int(input)?.is_zero()));
        let row = self.inputs(f).try_rfold(0, append)?;
        Some(IntegerAttr::from_bool(self.table(f).result(row)).into())
    }
}

#[implement]
impl Fold for LaneOp {
    fn fold(&self, f: &Folder) -> Option<Folded> {
        let bundle = self.bus(f).defined_by::<BundleOp>(f)?;
        Some(bundle.lanes(f).get(*self.index(f) as usize)?.into())
    }
}

/// A register that samples itself never leaves zero.
#[implement]
impl Fold for RegisterOp {
    fn fold(&self, f: &Folder) -> Option<Folded> {
        let is_stuck = self.next(f) == self.held(f);
        if is_stuck && SignlessInteger::accepts(f.result_type(), f) { f.filled(0) } else { None }
    }
}

/// What a `not` inverts to give `value`, unless that is inverted too: a ring of them has no end.
fn inverse(value: Value, ir: &Ir) -> Option<Value> {
    let input = value.defined_by::<NotOp>(ir)?.input(ir);
    input.defined_by::<NotOp>(ir).is_none().then_some(input)
}

/// A mux needs no inverter: it can swap its sides.
#[pattern(canonicalize)]
fn mux_of_not(mux: MuxOp, r: &mut Rewriter) -> Option<MuxOp> {
    let select = inverse(mux.select(r), r)?;
    Some(MuxOp::build(select, mux.low(r), mux.high(r)).insert(r))
}

/// Nor does a table. This pattern edits its op in place, so it returns no replacement.
#[pattern(canonicalize)]
fn lookup_of_not(lookup: LookupOp, r: &mut Rewriter) -> Option<()> {
    let mut inputs = lookup.inputs(r).enumerate();
    let (index, input) = inputs.find_map(|(index, input)| Some((index, inverse(input, r)?)))?;
    lookup.set_operand(r, index, input);
    lookup.table_mut(r).invert(index);
    Some(())
}
