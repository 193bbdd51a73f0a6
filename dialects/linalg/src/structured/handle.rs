//! The view that passes have of a structured op.

use std::ops::Deref;

use isogloss::prelude::*;

use super::{Structured, size};
use crate::{IndexOp, IteratorType, YieldOp};

/// Any valid op that is [`Structured`]. It dereferences to its [`Op`].
///
/// Operands, their maps and the body's arguments all have one order: inputs, and then outputs.
/// A pattern for all such ops takes a `Dyn<dyn Structured>`, which converts to this.
#[derive(Clone, Copy, Debug)]
pub struct StructuredOp(Dyn<dyn Structured>);

impl From<Dyn<dyn Structured>> for StructuredOp {
    fn from(op: Dyn<dyn Structured>) -> Self {
        Self(op)
    }
}

impl From<StructuredOp> for Op {
    fn from(op: StructuredOp) -> Self {
        *op
    }
}

impl Deref for StructuredOp {
    type Target = Op;

    fn deref(&self) -> &Op {
        &self.0
    }
}

impl StructuredOp {
    /// The view of `op`, if it is structured.
    pub fn of(op: Op, ir: &Ir) -> Option<Self> {
        ir.cast::<dyn Structured>(op).map(Self)
    }

    /// The operands that it only reads.
    pub fn inputs(self, ir: &Ir) -> Values<'_> {
        self.operands(ir).slice(..self.0.input_count(ir))
    }

    /// The operands that it updates. On tensors, it has a result for each.
    pub fn outputs(self, ir: &Ir) -> Values<'_> {
        self.operands(ir).slice(self.0.input_count(ir)..)
    }

    /// Whether it works on tensors. If not, it works on buffers.
    pub fn is_on_tensors(self, ir: &Ir) -> bool {
        !self.operands(ir).types().any(Type::is_memref)
    }

    /// For each operand, the map from the loops' counters to the subscripts of its element.
    pub fn indexing_maps(self, ir: &Ir) -> Vec<AffineMapAttr> {
        self.0.indexing_maps(ir)
    }

    /// The kind of each loop, outermost first.
    pub fn iterator_types(self, ir: &Ir) -> Vec<IteratorType> {
        self.0.iterator_types(ir)
    }

    /// The number of loops.
    pub fn loop_count(self, ir: &Ir) -> usize {
        self.iterator_types(ir).len()
    }

    /// The positions of the loops of one kind.
    pub fn loops(self, ir: &Ir, kind: IteratorType) -> Vec<usize> {
        let kinds = self.iterator_types(ir);
        (0..kinds.len()).filter(|at| kinds[*at] == kind).collect()
    }

    /// Whether no loop is a reduction.
    pub fn is_parallel(self, ir: &Ir) -> bool {
        !self.iterator_types(ir).contains(&IteratorType::Reduction)
    }

    /// For each loop, all that must have its size: an operand's position, and a dimension of that.
    /// There is at least one, and the first decides.
    pub fn loop_sources(self, ir: &Ir) -> Vec<Vec<(usize, usize)>> {
        loop_sources(&self.indexing_maps(ir), self.loop_count(ir), ir)
    }

    /// The size of each loop, or [`DYNAMIC`] where no operand's type states it.
    pub fn static_loop_sizes(self, ir: &Ir) -> Vec<i64> {
        let size = |&(operand, dim): &(usize, usize)| self.operand(ir, operand).shape(ir)[dim];
        let known = |sources: &Vec<_>| sources.iter().map(size).find(|size| *size != DYNAMIC);
        self.loop_sources(ir).iter().map(|sources| known(sources).unwrap_or(DYNAMIC)).collect()
    }

    /// The size of each loop, which counts from 0 in steps of 1. Where no type states a size, a
    /// `dim` op is inserted.
    pub fn loop_sizes(self, b: &mut Builder<'_>) -> Vec<Mixed> {
        let loops = self.static_loop_sizes(b).into_iter().zip(self.loop_sources(b));
        let measure = |(known, sources): (i64, Vec<(usize, usize)>)| match known {
            DYNAMIC => size(self.operand(b, sources[0].0), sources[0].1, b),
            _ => Mixed::Constant(known),
        };
        loops.map(measure).collect()
    }

    /// The block that each iteration runs.
    pub fn body(self, ir: &Ir) -> Block {
        self.region(ir, 0).entry(ir).expect("a structured op has a body")
    }

    /// The op that ends the body.
    pub fn terminator(self, ir: &Ir) -> YieldOp {
        self.body(ir).last_op(ir).and_then(|op| op.cast(ir)).expect("a body ends in a yield")
    }

    /// The new element of each output.
    pub fn yielded(self, ir: &Ir) -> Values<'_> {
        self.terminator(ir).values(ir)
    }

    /// Whether the body uses the element of the operand at this position.
    pub fn reads(self, ir: &Ir, operand: usize) -> bool {
        self.body(ir).argument(ir, operand).is_used(ir)
    }

    /// The ops through which the body reads the loops' counters.
    pub fn index_ops(self, ir: &Ir) -> Vec<IndexOp> {
        self.body(ir).ops(ir).filter_map(|op| op.cast(ir)).collect()
    }
}

pub(super) fn loop_sources(
    maps: &[AffineMapAttr],
    loops: usize,
    cx: &Context,
) -> Vec<Vec<(usize, usize)>> {
    let mut sources = vec![Vec::new(); loops];
    for (operand, map) in maps.iter().enumerate() {
        for (dim, result) in map.results(cx).iter().enumerate() {
            if let Some(list) = result.as_dim(cx).and_then(|at| sources.get_mut(at)) {
                list.push((operand, dim));
            }
        }
    }
    sources
}
