//! Folders. What SPIR-V leaves undefined, such as dividing by zero, is not folded.

use std::cmp::Ordering;
use std::collections::HashSet;

use isogloss::number::Quotient;
use isogloss::prelude::*;

use crate::*;

/// Whether `op` must stay as it is, being all that a `spirv.SpecConstantOperation` holds.
pub(crate) fn is_wrapped(op: Op, ir: &Ir) -> bool {
    op.parent(ir).is_some_and(|parent| parent.is::<SpecConstantOperationOp>(ir))
}

/// Each folder is given the op's first operands.
macro_rules! folders {
    ($($op:ty: |$f:ident, $($operand:ident),*| $fold:expr;)*) => {$(
        #[implement]
        impl Fold for $op {
            fn fold(&self, $f: &Folder<'_>) -> Option<Folded> {
                let mut operands = Some(self.operands($f)).filter(|_| !is_wrapped(**self, $f))?;
                $(let $operand = operands.next()?;)*
                $fold
            }
        }
    )*};
}

folders! {
    IAddOp: |f, x, y| when(f, y, 0, x).or_else(|| binary(f, x, y, |a, b| Some(a + b)));
    ISubOp: |f, x, y| if x == y { f.filled(0) } else { binary(f, x, y, |a, b| Some(a - b)) };
    IMulOp: |f, x, y| when(f, y, 0, y).or(when(f, y, 1, x)).or_else(|| binary(f, x, y, |a, b| Some(a * b)));
    SDivOp: |f, x, y| divide(f, x, y, true);
    UDivOp: |f, x, y| divide(f, x, y, false);
    SRemOp: |f, x, y| remainder(f, x, y, true, Quotient::Truncated);
    SModOp: |f, x, y| remainder(f, x, y, true, Quotient::Floor);
    UModOp: |f, x, y| remainder(f, x, y, false, Quotient::Truncated);
    SNegateOp: |f, x| undo::<Self>(f, x).or_else(|| f.map([x], |[a]: [ApInt; 1]| Some(-a)));

    NotOp: |f, x| undo::<Self>(f, x).or_else(|| f.map([x], |[a]: [ApInt; 1]| Some(!a)));
    BitwiseAndOp: |f, x, y| if x == y || keeps_all_of(f, y, x) { Some(x.into()) } else { and(f, x, y) };
    BitwiseOrOp: |f, x, y| if x == y { Some(x.into()) } else { or(f, x, y) };
    BitwiseXorOp: |f, x, y| match x == y {
        true => f.filled(0),
        false => when(f, y, 0, x).or_else(|| binary(f, x, y, |a, b| Some(a ^ b))),
    };
    ShiftLeftLogicalOp: |f, x, y| when(f, y, 0, x).or_else(|| binary(f, x, y, |a, b| a.shift_left(&b)));
    ShiftRightLogicalOp: |f, x, y| when(f, y, 0, x).or_else(|| binary(f, x, y, |a, b| a.shift_right(&b, false)));
    ShiftRightArithmeticOp: |f, x, y| when(f, y, 0, x).or_else(|| binary(f, x, y, |a, b| a.shift_right(&b, true)));

    LogicalNotOp: |f, x| undo::<Self>(f, x).or_else(|| f.map([x], |[a]: [bool; 1]| Some(!a)));
    LogicalAndOp: |f, x, y| when(f, y, 0, y).or(when(f, y, -1, x));
    LogicalOrOp: |f, x, y| when(f, y, 0, x).or(when(f, y, -1, y));
    LogicalEqualOp: |f, x, y| compare(f, x, y, false, Ordering::is_eq);
    LogicalNotEqualOp: |f, x, y| when(f, y, 0, x).or_else(|| compare(f, x, y, false, Ordering::is_ne));
    IEqualOp: |f, x, y| compare(f, x, y, false, Ordering::is_eq);
    INotEqualOp: |f, x, y| compare(f, x, y, false, Ordering::is_ne);
    SLessThanOp: |f, x, y| compare(f, x, y, true, Ordering::is_lt);
    SLessThanEqualOp: |f, x, y| compare(f, x, y, true, Ordering::is_le);
    SGreaterThanOp: |f, x, y| compare(f, x, y, true, Ordering::is_gt);
    SGreaterThanEqualOp: |f, x, y| compare(f, x, y, true, Ordering::is_ge);
    ULessThanOp: |f, x, y| compare(f, x, y, false, Ordering::is_lt);
    ULessThanEqualOp: |f, x, y| compare(f, x, y, false, Ordering::is_le);
    UGreaterThanOp: |f, x, y| compare(f, x, y, false, Ordering::is_gt);
    UGreaterThanEqualOp: |f, x, y| compare(f, x, y, false, Ordering::is_ge);

    SelectOp: |f, condition, x, y| match f.int(condition) {
        _ if x == y => Some(x.into()),
        Some(uniform) => Some(if uniform.is_zero() { y } else { x }.into()),
        None => select_elements(f, [condition, x, y]),
    };
    BitcastOp: |f, x| undo::<Self>(f, x);
}

/// `result`, if `value` is the integer `wanted` throughout.
fn when(f: &Folder<'_>, value: Value, wanted: i64, result: Value) -> Option<Folded> {
    f.is_int(value, wanted).then(|| result.into())
}

fn binary(
    f: &Folder<'_>,
    x: Value,
    y: Value,
    compute: fn(ApInt, ApInt) -> Option<ApInt>,
) -> Option<Folded> {
    f.map([x, y], |[a, b]| compute(a, b))
}

/// The operand of the `T` that made `value`, if it has the type of the result.
fn undo<T: DefinedOp>(f: &Folder<'_>, value: Value) -> Option<Folded> {
    let original = value.defining_op(f).filter(|op| op.is::<T>(f))?.operand(f, 0);
    (original.ty(f) == f.result_type()).then(|| original.into())
}

fn and(f: &Folder<'_>, x: Value, y: Value) -> Option<Folded> {
    when(f, y, 0, y).or(when(f, y, -1, x)).or_else(|| binary(f, x, y, |a, b| Some(a & b)))
}

fn or(f: &Folder<'_>, x: Value, y: Value) -> Option<Folded> {
    when(f, y, 0, x).or(when(f, y, -1, y)).or_else(|| binary(f, x, y, |a, b| Some(a | b)))
}

/// Whether `mask` has all the bits that `value` had before it was widened with zeros.
fn keeps_all_of(f: &Folder<'_>, mask: Value, value: Value) -> bool {
    let narrow = value.defined_by::<UConvertOp>(f).map(|widen| widen.operand(f).ty(f));
    let width = narrow.and_then(|ty| ty.element_or_self(f).bit_width());
    f.int(mask).zip(width).is_some_and(|(mask, width)| (!mask).trailing_zeros() >= width)
}

fn divide(f: &Folder<'_>, x: Value, y: Value, is_signed: bool) -> Option<Folded> {
    when(f, y, 1, x).or_else(|| {
        f.map([x, y], |[a, b]: [ApInt; 2]| a.divide(&b, is_signed, Quotient::Truncated))
    })
}

fn remainder(
    f: &Folder<'_>,
    x: Value,
    y: Value,
    is_signed: bool,
    rounding: Quotient,
) -> Option<Folded> {
    if f.is_int(y, 1) {
        return f.filled(0);
    }
    f.map([x, y], |[a, b]: [ApInt; 2]| Some(a.clone() - a.divide(&b, is_signed, rounding)? * b))
}

fn compare(
    f: &Folder<'_>,
    x: Value,
    y: Value,
    is_signed: bool,
    holds: fn(Ordering) -> bool,
) -> Option<Folded> {
    if x == y {
        return f.filled(holds(Ordering::Equal).into());
    }
    f.map([x, y], |[a, b]: [ApInt; 2]| Some(holds(a.compare(&b, is_signed))))
}

fn select_elements(f: &Folder<'_>, operands: [Value; 3]) -> Option<Folded> {
    let [condition, x, y] = operands.map(|value| f.constant(value)?.cast::<DenseElementsAttr>());
    let pairs = condition?.ints(f).zip(x?.ints(f).zip(y?.ints(f)));
    let chosen = pairs.map(|(condition, (x, y))| if condition.is_zero() { y } else { x });
    DenseElementsAttr::from_ints(f, f.result_type(), chosen).ok().map(Into::into)
}

#[implement]
impl Fold for CompositeExtractOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let path = |indices| i32_values(indices, f).map(|index| index as usize).collect::<Vec<_>>();
        let wanted = Some(path(self.indices(f))).filter(|_| !is_wrapped(**self, f))?;
        let (mut composite, mut seen) = (self.composite(f), HashSet::new());
        while let Some(insertion) = composite.defined_by::<CompositeInsertOp>(f) {
            let changed = path(insertion.indices(f));
            if changed == wanted {
                return Some(insertion.object(f).into());
            }
            // In unreachable code, insertions can feed each other.
            if changed.starts_with(&wanted)
                || wanted.starts_with(&changed)
                || !seen.insert(composite)
            {
                return None;
            }
            composite = insertion.composite(f);
        }
        if let (Some(made), [index]) =
            (composite.defined_by::<CompositeConstructOp>(f), &wanted[..])
        {
            let parts = made.constituents(f);
            let is_by_member = member_count(composite.ty(f), f) == Some(parts.len() as u64);
            return parts.get(*index).filter(|_| is_by_member).map(Into::into);
        }
        let part =
            wanted.iter().try_fold(f.constant(composite)?, |whole, index| match whole
                .cast::<DenseElementsAttr>(
            ) {
                Some(dense) => dense
                    .element(f, *index as u64)
                    .filter(|_| !dense.ty(f).is_tensor() || wanted.len() == 1),
                None => whole.cast::<ArrayAttr>()?.elements(f).get(*index).copied(),
            })?;
        check_constant(part, f.result_type(), f).is_ok().then(|| part.into())
    }
}
