//! The ops of `memref` that look at a buffer in another way, or ask about it.
//!
//! These ops are pure, so a pass may move one to where it would not have run. Hence an invalid view
//! is no error. It gets a spoiled id, and the error comes when its elements are used.

use isogloss::prelude::*;
use isogloss_memref::{SubviewOp, TransposeOp};

use super::cl::{self, InstBuilder, IntCC};
use super::emitter::{Emitter, Task, Typed};
use super::parts::{Parts, stated_parts};
use crate::kinds::{HEAD_WORDS, Kind};
use crate::runtime::{Check, spoiled_id};

pub const STAMPS: usize = 0;
pub const ID: usize = 1;
pub const START: usize = 2;
pub const OFFSET: usize = 3;

impl Typed {
    fn rank(&self) -> usize {
        (self.parts.len() - HEAD_WORDS) / 2
    }

    pub fn sizes(&self) -> &[cl::Value] {
        &self.parts[HEAD_WORDS..][..self.rank()]
    }

    fn strides(&self) -> &[cl::Value] {
        &self.parts[HEAD_WORDS + self.rank()..]
    }

    pub fn is_ranked(&self) -> bool {
        self.kind.as_buffer().layout.is_some()
    }

    /// The parts of another view of the same memory.
    fn seen_as(&self, offset: cl::Value, sizes: &[cl::Value], strides: &[cl::Value]) -> Parts {
        [&self.parts[..OFFSET], &[offset], sizes, strides].concat().into()
    }
}

impl Emitter<'_> {
    pub fn view_op(&mut self, task: &Task<'_>) -> Result<Vec<Typed>> {
        let (&Task { op, name, operands, results }, ir) = (task, self.ir);
        if let Some(op) = op.cast::<SubviewOp>(ir) {
            return Ok(vec![self.subview(op, &operands[0], &results[0])]);
        }
        if let Some(op) = op.cast::<TransposeOp>(ir) {
            let (source, order) =
                (&operands[0], op.permutation(ir).as_permutation(ir).unwrap_or_default());
            let permuted = |list: &[cl::Value]| Vec::from_iter(order.iter().map(|dim| list[*dim]));
            let parts = source.seen_as(
                source.parts[OFFSET],
                &permuted(source.sizes()),
                &permuted(source.strides()),
            );
            return Ok(vec![self.conformed(parts, &results[0])]);
        }
        Ok(match (name, operands) {
            ("assume_alignment" | "distinct_objects" | "memory_space_cast", _) => operands.to_vec(),
            ("cast", [source]) if source.is_ranked() && results[0].as_buffer().layout.is_some() => {
                vec![self.conformed(source.parts.clone(), &results[0])]
            }
            ("extract_aligned_pointer_as_index", [source]) => {
                vec![Typed::index(source.parts[START])]
            }
            ("extract_strided_metadata", [source]) => {
                let zero = self.index(0);
                let base = self.conformed(source.seen_as(zero, &[], &[]), &results[0]);
                [base]
                    .into_iter()
                    .chain(source.parts[OFFSET..].iter().copied().map(Typed::index))
                    .collect()
            }
            ("rank", [source]) if source.is_ranked() => {
                vec![Typed::index(self.index(source.rank() as i64))]
            }
            ("rank", _) => self.in_rust(operands, results, |call| {
                let rank = call.view().layout.rank();
                call.give(rank as u64)
            }),
            ("dim", [source, dim]) if source.is_ranked() => {
                vec![Typed::index(self.dim(source, dim.value()))]
            }
            ("dim", _) => self.in_rust(operands, results, |call| {
                let (layout, dim) = (call.view().layout, call.index());
                let size = layout.sizes.get(dim as usize);
                call.give(*size.ok_or_else(|| Check::no_dimension(dim, layout.rank() as i64))?)
            }),
            _ => vec![self.reshape_op(task)?],
        })
    }

    /// Where an element is, in elements from the start.
    pub fn position(&mut self, buffer: &Typed, subscripts: &[cl::Value]) -> cl::Value {
        subscripts.iter().zip(buffer.strides()).fold(
            buffer.parts[OFFSET],
            |position, (subscript, stride)| {
                let step = self.product(*subscript, *stride);
                self.sum(position, step)
            },
        )
    }

    fn dim(&mut self, buffer: &Typed, dim: cl::Value) -> cl::Value {
        if let Some(size) = self.known(dim).and_then(|dim| buffer.sizes().get(dim as usize)) {
            return *size;
        }
        let rank = self.index(buffer.rank() as i64);
        let exists = self.is_below(dim, rank);
        self.require(exists, Check::Dimension, &[dim, rank]);
        buffer.sizes().iter().zip(0..).fold(rank, |other, (size, position)| {
            let is_this = self.is_number(dim, position);
            self.b.ins().select(is_this, *size, other)
        })
    }

    /// Spoils the id unless `is_valid`. One that is spoiled already tends to keep its reason.
    fn spoil_unless(&mut self, is_valid: cl::Value, parts: &mut Parts, flaw: &'static str) {
        if self.known(is_valid) != Some(1) {
            let flaw = self.unit.memory.add_flaw(self.location, flaw);
            let spoiled = self.index(spoiled_id(flaw));
            let spoiled = self.b.ins().smin(parts[ID], spoiled);
            parts[ID] = self.b.ins().select(is_valid, parts[ID], spoiled);
        }
    }

    fn is_empty(&mut self, sizes: &[cl::Value]) -> cl::Value {
        sizes.iter().fold(self.truth(false), |is_empty, size| {
            let is_zero = self.is_number(*size, 0);
            self.either(is_empty, is_zero)
        })
    }

    /// Gives a view a type, and spoils it if that states anything false. A stride does not matter in
    /// a dimension of one element, nor any stride or offset in an empty buffer.
    pub fn conformed(&mut self, mut parts: Parts, kind: &Kind) -> Typed {
        let stated = stated_parts(kind);
        assert_eq!(parts.len(), stated.len(), "a view has the rank of its type");
        let rank = (parts.len() - HEAD_WORDS) / 2;
        let sizes = HEAD_WORDS..HEAD_WORDS + rank;
        let (mut sizes_agree, mut places_agree) = (self.truth(true), self.truth(true));
        for (part, number) in stated.into_iter().enumerate() {
            let Some(number) = number.filter(|it| self.known(parts[part]) != Some(*it)) else {
                continue;
            };
            let mut agrees = self.is_number(parts[part], number);
            if part >= sizes.end {
                let is_single = self.is_number(parts[part - rank], 1);
                agrees = self.either(agrees, is_single);
            }
            let all = if sizes.contains(&part) { &mut sizes_agree } else { &mut places_agree };
            *all = self.both(*all, agrees);
        }
        if self.known(places_agree) != Some(1) {
            let is_empty = self.is_empty(&parts[sizes]);
            places_agree = self.either(places_agree, is_empty);
        }
        self.spoil_unless(sizes_agree, &mut parts, "its sizes are not those of its type");
        self.spoil_unless(
            places_agree,
            &mut parts,
            "its offset or strides are not those of its type",
        );
        self.assemble(kind, |_, _, part| parts[part])
    }

    /// Whether `size` steps of `stride` from `offset` stay below `limit`, for a positive size.
    fn stays_inside(&mut self, [offset, size, stride, limit]: [cl::Value; 4]) -> cl::Value {
        let minus_one = self.index(-1);
        let steps = self.sum(size, minus_one);
        let reach = self.product(steps, stride);
        let last = self.sum(offset, reach);
        let [starts_inside, ends_inside] = [offset, last].map(|end| self.is_below(end, limit));
        let is_inside = self.both(starts_inside, ends_inside);
        let known_product =
            self.known(steps).zip(self.known(stride)).and_then(|(a, b)| a.checked_mul(b));
        if self.known(stride) == Some(1) || known_product.is_some() {
            return is_inside;
        }
        let (high, sign) = (self.b.ins().smulhi(steps, stride), self.b.ins().sshr_imm(reach, 63));
        let is_exact = self.b.ins().icmp(IntCC::Equal, high, sign);
        self.both(is_inside, is_exact)
    }

    fn subview(&mut self, op: SubviewOp, source: &Typed, result: &Kind) -> Typed {
        let [offsets, sizes, steps] = op.slice_lists(self.ir).map(|list| self.get_mixed(list));
        let (mut are_sizes, mut is_inside) = (self.truth(true), self.truth(true));
        let (mut kept_sizes, mut kept_strides) = (Vec::new(), Vec::new());
        for (dim, is_dropped) in op.dropped_dims(self.ir).into_iter().enumerate() {
            let is_size = self.is_size(sizes[dim]);
            let stays =
                self.stays_inside([offsets[dim], sizes[dim], steps[dim], source.sizes()[dim]]);
            (are_sizes, is_inside) = (self.both(are_sizes, is_size), self.both(is_inside, stays));
            if !is_dropped {
                kept_sizes.push(sizes[dim]);
                kept_strides.push(self.product(source.strides()[dim], steps[dim]));
            }
        }
        let is_empty = self.is_empty(&kept_sizes);
        let is_harmless = self.either(is_inside, is_empty);
        let is_valid = self.both(are_sizes, is_harmless);
        let mut parts = source.seen_as(self.position(source, &offsets), &kept_sizes, &kept_strides);
        self.spoil_unless(is_valid, &mut parts, "it is a subview that is out of bounds");
        self.conformed(parts, result)
    }
}
