//! Sums of products: matrix multiplication and its kin.

use isogloss::prelude::*;
use {isogloss_arith as arith, isogloss_complex as complex};

use super::{Structured, StructuredOp};
use crate::IteratorType;

/// An op that always has [`StructuredOp::contraction_loops`].
#[interface(Op, verify_regions = |op: Dyn<dyn Contraction>, ir| verify(*op, ir))]
pub trait Contraction: Structured {}

fn verify(op: Op, ir: &Ir) -> Result<()> {
    StructuredOp::of(op, ir).map_or(Ok(()), |op| op.contraction_loops(ir).map(drop))
}

/// The positions of a contraction's loops, by their roles in `C[b, m, n] += A[b, m, k] * B[b, k, n]`.
/// A loop with none of these roles is in no list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ContractionLoops {
    /// Those that index all three operands.
    pub batch: Vec<usize>,
    /// Those that index the first input and the output.
    pub m: Vec<usize>,
    /// Those that index the second input and the output.
    pub n: Vec<usize>,
    /// The reductions that index both inputs.
    pub k: Vec<usize>,
}

impl StructuredOp {
    /// The roles of its loops if it adds products of two inputs to an output, as a `linalg.generic`
    /// may; or else why it does not. Pure ops of one operand, such as casts, may come in between.
    pub fn contraction_loops(self, ir: &Ir) -> Result<ContractionLoops> {
        let counts = (self.inputs(ir).len(), self.outputs(ir).len());
        ensure!(counts == (2, 1), "a contraction has two inputs and one output");
        ensure!(!self.is_parallel(ir), "a contraction needs a reduction loop");
        let maps = self.indexing_maps(ir).into_iter().map(|map| map.as_projection(ir));
        let Some(indexed): Option<Vec<_>> = maps.collect() else {
            bail!("the subscripts of a contraction's operand must be distinct loops")
        };
        let is_sum = adds_product(self, ir).is_some();
        ensure!(is_sum, "the body of a contraction must add the inputs' product to the output");
        let mut loops = ContractionLoops::default();
        for (at, kind) in self.iterator_types(ir).into_iter().enumerate() {
            match (kind, [0, 1, 2].map(|operand| indexed[operand].contains(&at))) {
                (IteratorType::Parallel, [true, true, true]) => loops.batch.push(at),
                (IteratorType::Parallel, [true, false, true]) => loops.m.push(at),
                (IteratorType::Parallel, [false, true, true]) => loops.n.push(at),
                (IteratorType::Reduction, [true, true, _]) => loops.k.push(at),
                _ => {}
            }
        }
        Ok(loops)
    }
}

fn adds_product(op: StructuredOp, ir: &Ir) -> Option<()> {
    let body = op.body(ir);
    let source = |mut value: Value| {
        while let Some(next) = value.defining_op(ir)
            && next.operands(ir).len() == 1
            && next.has_trait::<NoMemoryEffect>(ir)
            // Dominance is checked later, so a chain could still be a cycle.
            && next.operand(ir, 0).defining_op(ir).is_none_or(|earlier| {
                (earlier.block(ir), next.block(ir)) == (Some(body), Some(body))
                    && earlier.is_before(ir, next)
            })
        {
            value = next.operand(ir, 0);
        }
        value
    };
    let binary = |value: Value| {
        let op = value.defining_op(ir).filter(|op| op.operands(ir).len() == 2)?;
        Some((op, [0, 1].map(|at| source(op.operand(ir, at)))))
    };
    let [lhs, rhs, old] = [0, 1, 2].map(|at| body.argument(ir, at));
    let (add, terms) = binary(source(op.yielded(ir).next()?))?;
    let (multiply, factors) = binary(terms[1 - terms.iter().position(|term| *term == old)?])?;
    let is_ring = (add.is::<arith::AddFOp>(ir) && multiply.is::<arith::MulFOp>(ir))
        || (add.is::<arith::AddIOp>(ir) && multiply.is::<arith::MulIOp>(ir))
        || (add.is::<arith::OrIOp>(ir) && multiply.is::<arith::AndIOp>(ir))
        || (add.is::<complex::AddOp>(ir) && multiply.is::<complex::MulOp>(ir));
    (is_ring && (factors == [lhs, rhs] || factors == [rhs, lhs])).then_some(())
}
