//! A `linalg.generic` taken apart, for passes that make one from another.

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;
use isogloss_arith::index_value;

use crate::{GenericOp, IndexOp, IteratorType, StructuredOp};

/// An operand, with the map to its subscripts.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Access {
    pub value: Value,
    pub map: AffineMapAttr,
}

pub(super) struct Parts {
    pub inputs: Vec<Access>,
    pub outputs: Vec<Access>,
    pub loops: Vec<IteratorType>,
}

impl Parts {
    pub fn of(op: GenericOp, ir: &Ir) -> Self {
        let accesses = op.operands(ir).zip(op.indexing_maps(ir));
        let mut inputs: Vec<_> = accesses.map(|(value, map)| Access { value, map }).collect();
        let outputs = inputs.split_off(op.inputs(ir).len());
        Self { inputs, outputs, loops: op.iterator_types(ir) }
    }

    pub fn all(&self) -> impl Iterator<Item = &Access> + Clone {
        self.inputs.iter().chain(&self.outputs)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Access> {
        self.inputs.iter_mut().chain(&mut self.outputs)
    }

    /// Whether each loop still has an operand that gives its size.
    pub fn sizes_every_loop(&self, cx: &Context) -> bool {
        let subscripts = self.all().flat_map(|access| access.map.results(cx));
        (0..self.loops.len()).all(|at| subscripts.clone().any(|it| it.as_dim(cx) == Some(at)))
    }

    /// Inserts the op, with the body and the other attributes of `old`.
    pub fn build(self, old: GenericOp, b: &mut Builder<'_>) -> GenericOp {
        let values = |list: &[Access]| Vec::from_iter(list.iter().map(|access| access.value));
        let maps = self.all().map(|access| access.map).collect();
        let new = GenericOp::of(b, &values(&self.inputs), &values(&self.outputs), maps, self.loops);
        let (new, body) = (new.insert(b), old.body(b));
        new.body(b).take_blocks(b, body, None);
        let attrs = DictionaryAttr::get(b, old.discardable_attrs(b).iter().copied());
        new.set_discardable_attrs(b, attrs);
        new
    }
}

pub(super) fn structured(op: GenericOp, ir: &Ir) -> StructuredOp {
    StructuredOp::of(*op, ir).expect("a generic op is structured")
}

/// The map from this many loops to these subscripts.
pub(super) fn map_of(cx: &Context, loops: usize, subscripts: Vec<AffineExpr>) -> AffineMapAttr {
    AffineMapAttr::projection(cx, loops, &[]).with_results(cx, subscripts)
}

/// Replaces each of `old` with what `compute` makes of its loop and of a way to read the new loops.
pub(super) fn replace_counters(
    old: Vec<IndexOp>,
    r: &mut Rewriter<'_>,
    compute: impl Fn(usize, &mut Builder<'_>) -> Mixed,
) {
    let (point, location) = (r.point(), r.location());
    for index in old {
        r.begin_at(*index);
        let counter = compute(index.dim(r) as usize, r);
        let counter = index_value(counter, r);
        r.replace(index, counter);
    }
    point.into_iter().for_each(|point| r.set_point(point));
    r.set_location(location);
}

/// The counter of a loop of the op that `b` is inside.
pub(super) fn counter(at: usize, b: &mut Builder<'_>) -> Mixed {
    Mixed::Value(IndexOp::build(at as i64).insert(b).result(b))
}

/// Whether a value is a scalar, a buffer, or a tensor with no encoding, which a reshape would lose.
pub(super) fn is_plain(value: Value, ir: &Ir) -> bool {
    value.ty(ir).cast::<RankedTensorType>().is_none_or(|ty| ty.encoding(ir).is_none())
}
