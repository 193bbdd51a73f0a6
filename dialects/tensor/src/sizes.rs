//! The sizes of tensors, as constants or values.

use isogloss::prelude::*;
use isogloss_affine::{product, sum};
use isogloss_arith::index_value;

use crate::ops::*;

/// The size of one dimension of a tensor. Unless its type states it, a `tensor.dim` is inserted.
pub fn size(tensor: Value, dim: usize, b: &mut Builder<'_>) -> Mixed {
    match tensor.shape(b).get(dim) {
        None | Some(&DYNAMIC) => {
            DimOp::build(tensor, index_value(dim as i64, b)).insert(b).result(b).into()
        }
        Some(size) => Mixed::Constant(*size),
    }
}

/// The [`size`] of each dimension of a ranked tensor.
pub fn sizes(tensor: Value, b: &mut Builder<'_>) -> Vec<Mixed> {
    (0..tensor.shape(b).len()).map(|dim| size(tensor, dim, b)).collect()
}

#[implement(EmptyOp, GenerateOp, SplatOp)]
impl ResultSizes for _ {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        MixedList::new(self.result(b).shape(b), self.dynamic_sizes(b)).nth(dim)
    }
}

#[implement]
impl ResultSizes for ExtractSliceOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        self.part_sizes(b).get(dim).copied()
    }
}

#[implement(InsertOp, InsertSliceOp)]
impl ResultSizes for _ {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        let dest = self.dest(b);
        Some(size(dest, dim, b))
    }
}

#[implement]
impl ResultSizes for PadOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        let (source, [low, high]) = (self.source(b), self.padding(b).map(|mut list| list.nth(dim)));
        let (low, high) = (low?, high?);
        let terms = [size(source, dim, b), low, high];
        Some(sum(&terms, b))
    }
}

#[implement]
impl ResultSizes for ConcatOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        let inputs = self.inputs(b).to_vec();
        if dim as i64 == self.dim(b) {
            let terms: Vec<_> = inputs.iter().map(|input| size(*input, dim, b)).collect();
            return Some(sum(&terms, b));
        }
        let best = inputs.iter().find(|input| input.shape(b)[dim] != DYNAMIC).or(inputs.first())?;
        Some(size(*best, dim, b))
    }
}

#[implement]
impl ResultSizes for ExpandShapeOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        self.sizes(b).nth(dim)
    }
}

#[implement]
impl ResultSizes for CollapseShapeOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        let (source, group) = (self.source(b), self.reassociation(b).group(dim));
        let factors: Vec<_> = group.map(|dim| size(source, dim, b)).collect();
        Some(product(&factors, b))
    }
}
