//! Chains of transposes and broadcasts.

use isogloss::prelude::*;
use isogloss_tensor::{self as tensor, EmptyOp};

use crate::{BroadcastOp, TransposeOp, element_type};

#[implement]
impl Fold for TransposeOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let is_identity = self.permutation(f).values(f).is_sorted();
        (is_identity && !self.results(f).is_empty()).then(|| self.input(f).into())
    }
}

#[pattern(canonicalize)]
fn join_transposes(op: TransposeOp, r: &mut Rewriter<'_>) -> Option<TransposeOp> {
    let first = op.input(r).defined_by::<TransposeOp>(r)?;
    let (inner, outer) = (first.permutation(r).values(r), op.permutation(r).values(r));
    let joined: Vec<_> = outer.iter().map(|dim| inner[*dim as usize]).collect();
    let (input, init) = (first.input(r), op.init(r));
    Some(TransposeOp::create(input, init, &joined, r))
}

#[pattern(canonicalize)]
fn join_broadcasts(op: BroadcastOp, r: &mut Rewriter<'_>) -> Option<BroadcastOp> {
    let (first, kept) = (op.input(r).defined_by::<BroadcastOp>(r)?, op.input_dims(r));
    let earlier = first.dimensions(r).values(r).iter().map(|dim| kept[*dim as usize] as i64);
    let mut added: Vec<_> = earlier.chain(op.dimensions(r).values(r).iter().copied()).collect();
    added.sort();
    let (input, init) = (first.input(r), op.init(r));
    Some(BroadcastOp::create(input, init, &added, r))
}

/// Transposing first moves fewer elements.
#[pattern(canonicalize)]
fn transpose_before_broadcast(op: TransposeOp, r: &mut Rewriter<'_>) -> Option<BroadcastOp> {
    let broadcast =
        op.input(r).defined_by::<BroadcastOp>(r).filter(|_| op.input(r).has_one_use(r))?;
    let (input, init, kept) = (broadcast.input(r), op.init(r), broadcast.input_dims(r));
    let (places, element) = (op.input_dims(r), element_type(input, r));
    let added = broadcast.dimensions(r).values(r).iter().map(|dim| places[*dim as usize] as i64);
    let added: Vec<_> = added.collect();
    let position = |dim: &i64| kept.iter().position(|it| *it as i64 == *dim).map(|at| at as i64);
    let permutation: Vec<_> = op.permutation(r).values(r).iter().filter_map(position).collect();
    let sizes = tensor::sizes(input, r);
    let sizes: Vec<_> = permutation.iter().map(|dim| sizes[*dim as usize]).collect();
    let empty = EmptyOp::create(&sizes, element, r).result(r);
    let transposed = TransposeOp::create(input, empty, &permutation, r).result(r, 0);
    Some(BroadcastOp::create(transposed, init, &added, r))
}
