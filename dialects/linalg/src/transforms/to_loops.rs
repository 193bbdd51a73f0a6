//! `--convert-linalg-to-loops` and `--convert-linalg-to-parallel-loops`

use std::sync::LazyLock;

use isogloss::prelude::*;
use isogloss::rewrite::Greedy;
use isogloss_arith::index_value;
use isogloss_memref::{LoadOp, StoreOp};
use isogloss_scf::{self as scf, Scf};

use super::softmax::softmax_to_loops;
use crate::{IteratorType, Linalg, Structured, StructuredOp};

/// Replaces each structured op and `linalg.softmax` on buffers with a nest of `scf.for` loops.
#[pass(local, depends(Linalg, Scf))]
pub fn convert_linalg_to_loops(op: Op, ir: &mut Ir) {
    static PATTERNS: LazyLock<PatternSet> = LazyLock::new(|| {
        PatternSet::new().with(ToLoops { in_parallel: false }).with(softmax_to_loops)
    });
    Greedy::new(&PATTERNS).enter_isolated(false).run(op, ir);
}

/// Replaces each structured op on buffers with loops, which are `scf.parallel` but for reductions.
#[pass(local, depends(Linalg, Scf))]
pub fn convert_linalg_to_parallel_loops(op: Op, ir: &mut Ir) {
    static PATTERNS: LazyLock<PatternSet> = LazyLock::new(|| {
        PatternSet::new().with(ToLoops { in_parallel: true }).with(softmax_to_loops)
    });
    Greedy::new(&PATTERNS).enter_isolated(false).run(op, ir);
}

struct ToLoops {
    in_parallel: bool,
}

#[pattern]
impl ToLoops {
    fn rewrite(&self, op: Dyn<dyn Structured>, r: &mut Rewriter<'_>) -> Option<()> {
        let op = StructuredOp::from(op);
        let is_on_buffers = op.outputs(r).types().all(Type::is_memref)
            && !op.inputs(r).types().any(Type::is_tensor);
        is_on_buffers.then(|| {
            let counters = self.open_loops(op, r);
            run_body(op, &counters, r);
            r.erase(op);
        })
    }
}

impl ToLoops {
    /// Builds the empty loops, and leaves `b` inside the innermost.
    fn open_loops(&self, op: StructuredOp, b: &mut Builder<'_>) -> Vec<Value> {
        let sizes: Vec<_> = op.loop_sizes(b).into_iter().map(|size| index_value(size, b)).collect();
        let is_parallel = |kind| self.in_parallel && kind == IteratorType::Parallel;
        let loops: Vec<_> = op.iterator_types(b).into_iter().map(is_parallel).zip(sizes).collect();
        let (zero, one, mut counters) = (index_value(0, b), index_value(1, b), Vec::new());
        for group in loops.chunk_by(|outer, inner| outer.0 && inner.0) {
            let ((is_parallel, size), rank) = (group[0], group.len());
            let region = if is_parallel {
                let op =
                    scf::ParallelOp::build().lower_bounds(vec![zero; rank]).steps(vec![one; rank]);
                op.upper_bounds(group.iter().map(|(_, size)| *size)).insert(b).body(b)
            } else {
                scf::ForOp::build(zero, size, one).insert(b).body(b)
            };
            let block = b.add_block(region, vec![Type::INDEX; rank]);
            counters.extend(block.arguments(b));
            b.within(block, |b| match is_parallel {
                true => *scf::ReduceOp::build().insert(b),
                false => *scf::YieldOp::build().insert(b),
            });
            b.set_point(InsertPoint::Start(block));
        }
        counters
    }
}

/// Loads the elements at `counters`, moves the body of `op` here, and stores what it yields.
fn run_body(op: StructuredOp, counters: &[Value], r: &mut Rewriter<'_>) {
    let (operands, input_count) = (op.operands(r).to_vec(), op.inputs(r).len());
    let point: Vec<_> = counters.iter().copied().map(Mixed::Value).collect();
    let (mut elements, mut places) = (Vec::new(), Vec::new());
    for (operand, map) in operands.iter().zip(op.indexing_maps(r)) {
        let subscripts = isogloss_affine::apply_map(map, &point, r);
        let subscripts: Vec<_> = subscripts.into_iter().map(|it| index_value(it, r)).collect();
        elements.push(match operand.ty(r).is_memref() {
            true => LoadOp::build(*operand).indices(subscripts.clone()).insert(r).result(r),
            false => *operand,
        });
        places.push(subscripts);
    }
    for index in op.index_ops(r) {
        r.replace(index, counters[index.dim(r) as usize]);
    }
    let (end, here) = (op.terminator(r), r.point().expect("the rewriter is inside the loops"));
    r.inline_block(op.body(r), here, &elements);
    for (value, at) in end.values(r).to_vec().into_iter().zip(input_count..) {
        StoreOp::build(value, operands[at]).indices(places[at].clone()).insert(r);
    }
    r.erase(end);
}
