//! Computing a producer's elements where its consumer needs them.

use isogloss::Definition;
use isogloss::prelude::*;

use crate::GenericOp;
use crate::transforms::parts::{Access, Parts, counter, replace_counters, structured};

#[pattern]
pub(super) fn fuse_producer(op: GenericOp, r: &mut Rewriter<'_>) -> Option<GenericOp> {
    let fusion = (0..op.inputs(r).len()).find_map(|input| Fusion::plan(op, input, r))?;
    Some(fusion.apply(op, r))
}

struct Fusion {
    producer: GenericOp,
    result: usize,
    input: usize,
    /// From the consumer's loops to the producer's.
    counters: AffineMapAttr,
    /// The producer's operands that the fused op takes, by position.
    taken: Vec<usize>,
    parts: Parts,
}

impl Fusion {
    fn plan(consumer: GenericOp, input: usize, ir: &Ir) -> Option<Self> {
        let mut parts = Parts::of(consumer, ir);
        let Access { value, map } = parts.inputs[input];
        let Definition::Result(producer, result) = value.definition(ir) else { return None };
        let producer = producer.cast::<GenericOp>(ir).filter(|producer| *producer != consumer)?;
        let (view, source) = (structured(producer, ir), Parts::of(producer, ir));
        // With another user, the work would be done twice. With effects, it would be seen to move.
        let is_alone = producer.results(ir).flat_map(|it| it.uses(ir)).nth(1).is_none();
        let is_pure = producer.memory_effects(ir).is_some_and(|effects| effects.is_empty());
        (is_alone && is_pure && view.is_parallel(ir) && view.is_on_tensors(ir)).then_some(())?;
        let written = source.outputs[result].map;
        written.as_permutation(ir)?;

        let counters = written.inverse_permutation(ir)?.compose(ir, map);
        let is_taken = |at: &usize| *at < source.inputs.len() || view.reads(ir, *at);
        let taken: Vec<_> = (0..producer.operands(ir).len()).filter(is_taken).collect();
        let accesses = source.all().enumerate().filter(|(at, _)| taken.contains(at));
        let moved =
            |(_, access): (_, &Access)| Access { map: access.map.compose(ir, counters), ..*access };
        parts.inputs.splice(input..=input, accesses.map(moved));
        parts.sizes_every_loop(ir).then_some(Self {
            producer,
            result,
            input,
            counters,
            taken,
            parts,
        })
    }

    fn apply(self, consumer: GenericOp, r: &mut Rewriter<'_>) -> GenericOp {
        let (source, body) = (structured(self.producer, r), structured(consumer, r).body(r));
        let (index_ops, end, loops) =
            (source.index_ops(r), source.terminator(r), self.parts.loops.len());
        let (old, mut fused) = (body.argument(r, self.input), self.input);
        let mut elements = vec![old; source.operands(r).len()];
        for at in self.taken {
            let argument = source.body(r).argument(r, at);
            let (ty, location) = (argument.ty(r), argument.location(r));
            elements[at] = body.insert_argument(r, fused, ty, location);
            fused += 1;
        }
        r.inline_block(source.body(r), InsertPoint::Start(body), &elements);
        replace_counters(index_ops, r, |at, b| {
            let point: Vec<_> = (0..loops).map(|at| counter(at, b)).collect();
            isogloss_affine::apply_map(self.counters, &point, b)[at]
        });
        let element = end.operand(r, self.result);
        old.replace_uses(r, element);
        r.erase(end);
        body.erase_argument(r, fused);
        let new = self.parts.build(consumer, r);
        consumer.erase_operands(r, self.input..self.input + 1);
        r.erase(self.producer);
        new
    }
}
