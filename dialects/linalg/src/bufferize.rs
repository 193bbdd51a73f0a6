//! The forms of `linalg` ops on buffers.

use isogloss::prelude::*;
use isogloss_arith::{
    AddIOp, AndIOp, CmpIOp, CmpIPredicate, DivUIOp, MulIOp, RemUIOp, index_value,
};
use isogloss_bufferization::{Access, BufferRewriter, Bufferizable, for_each_index};
use isogloss_memref::{self as memref, LoadOp, StoreOp};
use isogloss_scf as scf;

use crate::{PackOp, Relayout, SoftmaxOp, StructuredOp, UnpackOp};

#[doc(hidden)]
impl StructuredOp {
    /// An output keeps old elements where the loops do not reach, even if the body ignores them.
    pub fn __access(self, ir: &Ir, operand: usize) -> Access {
        let reaches_all = || {
            let (sizes, map) = (self.static_loop_sizes(ir), self.indexing_maps(ir)[operand]);
            map.as_projection(ir).is_some_and(|dims| {
                (0..sizes.len()).all(|at| match dims.iter().filter(|dim| **dim == at).count() {
                    0 => sizes[at] > 0,
                    count => count == 1,
                })
            })
        };
        match (operand < self.inputs(ir).len(), self.reads(ir, operand)) {
            (true, true) => Access::Read,
            (true, false) => Access::None,
            (false, false) if reaches_all() => Access::Overwrite,
            (false, _) => Access::Update,
        }
    }

    pub fn __is_elementwise(self, ir: &Ir, input: usize, output: usize) -> bool {
        let maps = self.indexing_maps(ir);
        maps[input] == maps[output] && maps[output].as_permutation(ir).is_some()
    }
}

fn reads_first_into_second(operand: usize) -> Access {
    if operand == 0 { Access::Read } else { Access::Overwrite }
}

#[implement]
impl Bufferizable for SoftmaxOp {
    fn access(&self, _: &Ir, operand: usize) -> Access {
        reads_first_into_second(operand)
    }
}

/// These have no form on buffers, so they become loops.
#[implement]
impl Bufferizable for PackOp {
    fn access(&self, _: &Ir, operand: usize) -> Access {
        reads_first_into_second(operand)
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (source, dest, padding) = (self.source(r), self.dest(r), self.padding_value(r));
        let (packing, ends, sizes) =
            (self.packing(r)?, memref::sizes(source, r), memref::sizes(dest, r));
        for_each_index(&sizes, r, |r, indices| {
            let (outer, inner) = indices.split_at(ends.len());
            let (mut place, mut is_inside) = (outer.to_vec(), None);
            packing.outer_dims.iter().zip(outer).for_each(|(dim, index)| place[*dim] = *index);
            for (&(dim, tile), within) in packing.tiles.iter().zip(inner) {
                let start = MulIOp::build(place[dim], index_value(tile, r)).insert(r).result(r);
                place[dim] = AddIOp::build(start, *within).insert(r).result(r);
                if padding.is_some() {
                    let end = index_value(ends[dim], r);
                    let fits =
                        CmpIOp::build(CmpIPredicate::Ult, place[dim], end).insert(r).result(r);
                    let both =
                        is_inside.map(|so_far| AndIOp::build(so_far, fits).insert(r).result(r));
                    is_inside = both.or(Some(fits));
                }
            }
            let load = |b: &mut Builder<'_>| {
                LoadOp::build(source).indices(place.clone()).insert(b).result(b)
            };
            let element = match is_inside.zip(padding) {
                None => load(r),
                Some((is_inside, padding)) => {
                    let choice = scf::IfOp::build(is_inside).results([padding.ty(r)]).insert(r);
                    for (region, given) in
                        [(choice.then_region(r), None), (choice.else_region(r), Some(padding))]
                    {
                        let block = r.add_block(region, Vec::<Type>::new());
                        r.within(block, |b| {
                            scf::YieldOp::build()
                                .operands([given.unwrap_or_else(|| load(b))])
                                .insert(b)
                        });
                    }
                    choice.result(r, 0)
                }
            };
            StoreOp::build(element, dest).indices(indices.to_vec()).insert(r);
        });
        Ok(vec![dest])
    }
}

#[implement]
impl Bufferizable for UnpackOp {
    fn access(&self, _: &Ir, operand: usize) -> Access {
        reads_first_into_second(operand)
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (source, dest, packing) = (self.source(r), self.dest(r), self.packing(r)?);
        let sizes = memref::sizes(dest, r);
        for_each_index(&sizes, r, |r, indices| {
            let (mut outer, mut inner) = (indices.to_vec(), Vec::new());
            for &(dim, tile) in &packing.tiles {
                let tile = index_value(tile, r);
                outer[dim] = DivUIOp::build(indices[dim], tile).insert(r).result(r);
                inner.push(RemUIOp::build(indices[dim], tile).insert(r).result(r));
            }
            let place = packing.outer_dims.iter().map(|dim| outer[*dim]).chain(inner);
            let element = LoadOp::build(source).indices(place).insert(r).result(r);
            StoreOp::build(element, dest).indices(indices.to_vec()).insert(r);
        });
        Ok(vec![dest])
    }
}
