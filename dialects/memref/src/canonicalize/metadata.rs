//! Sizes, strides and offsets that are known without asking the buffer.

use isogloss::prelude::*;
use isogloss_arith::{IndexCastOp, index_value};

use crate::ops::*;
use crate::ranked_source;

#[pattern(canonicalize)]
fn dim_of_cast(op: DimOp, r: &mut Rewriter<'_>) -> Option<()> {
    op.known_dimension(r)?;
    ranked_source(op.source(r), r).map(|source| op.set_source(r, source))
}

/// The shape is read right after the reshape, since it may be written later.
#[pattern(canonicalize)]
fn dim_of_reshape(op: DimOp, r: &mut Rewriter<'_>) -> Option<Value> {
    let (reshape, index) = (op.source(r).defined_by::<ReshapeOp>(r)?, op.index(r));
    isogloss::analysis::Dominance::new().value_dominates(r, index, *reshape).then_some(())?;
    // Elsewhere the op might not run, and its index need not be in range then.
    (op.block(r) == reshape.block(r) || op.known_dimension(r).is_some()).then_some(())?;
    r.set_point(InsertPoint::After(*reshape));
    let size = LoadOp::build(reshape.shape(r)).indices([index]).insert(r).result(r);
    let is_index = size.ty(r) == Type::INDEX;
    Some(if is_index { size } else { IndexCastOp::build(size, Type::INDEX).insert(r).result(r, 0) })
}

/// The offset, the sizes and the strides that a type states, in one list.
pub(super) fn stated_layout(memref: Value, ir: &Ir) -> Option<Vec<i64>> {
    let Strides { offset, strides } = memref.ty(ir).cast::<MemRefType>()?.strides(ir)?;
    Some([&[offset], memref.shape(ir), &strides].concat())
}

#[pattern(canonicalize)]
fn use_stated_metadata(op: ExtractStridedMetadataOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (source, mut outcome) = (op.source(r), None);
    for (result, number) in
        op.results(r).to_vec().into_iter().skip(1).zip(stated_layout(source, r)?)
    {
        if number != DYNAMIC && result.is_used(r) {
            let constant = index_value(number, r);
            result.replace_uses(r, constant);
            outcome = Some(());
        }
    }
    let earlier = ranked_source(source, r).filter(|earlier| stated_layout(*earlier, r).is_some());
    earlier.map(|earlier| op.set_source(r, earlier)).or(outcome)
}
