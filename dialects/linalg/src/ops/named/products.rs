//! Products of matrices and vectors, which are added to the output.

use isogloss::prelude::*;

use crate::{Contraction, Linalg, Structured, named_ops};

named_ops! {
    dialect = Linalg;

    /// The inner product of two vectors.
    pub op DotOp "dot" (x, y) -> (out: U) implements(Contraction) {
        out[] += cast(U, x[k]) * cast(U, y[k])
    }

    /// A matrix times a vector.
    pub op MatvecOp "matvec" (A, x) -> (out: U) implements(Contraction) {
        out[m] += cast(U, A[m, k]) * cast(U, x[k])
    }

    /// A vector times a matrix.
    pub op VecmatOp "vecmat" (x, A) -> (out: U) implements(Contraction) {
        out[n] += cast(U, x[k]) * cast(U, A[k, n])
    }

    /// The product of two matrices. Its indexing maps may transpose or broadcast them.
    pub op MatmulOp "matmul" (A, B) -> (C: U) attrs(indexing_maps, cast) implements(Contraction) {
        C[m, n] += cast(U, A[m, k]) * cast(U, B[k, n])
    }

    /// A matrix times a vector, for each of a batch.
    pub op BatchMatvecOp "batch_matvec" (A, x) -> (out: U) implements(Contraction) {
        out[b, m] += cast(U, A[b, m, k]) * cast(U, x[b, k])
    }

    /// A vector times a matrix, for each of a batch.
    pub op BatchVecmatOp "batch_vecmat" (x, A) -> (out: U) implements(Contraction) {
        out[b, n] += cast(U, x[b, k]) * cast(U, A[b, k, n])
    }

    /// The product of two matrices, for each of a batch. Its indexing maps may transpose or
    /// broadcast them.
    pub op BatchMatmulOp "batch_matmul" (A, B) -> (C: U)
        attrs(indexing_maps, cast) implements(Contraction)
    {
        C[b, m, n] += cast(U, A[b, m, k]) * cast(U, B[b, k, n])
    }

    /// The sum of a batch of matrix products. Its indexing maps may transpose or broadcast them.
    pub op BatchReduceMatmulOp "batch_reduce_matmul" (A, B) -> (C: U)
        attrs(indexing_maps, cast) implements(Contraction) loops(b, m, n, k)
    {
        C[m, n] += cast(U, A[b, m, k]) * cast(U, B[b, k, n])
    }

    /// The product of two tiled matrices, of which the second is transposed.
    pub op Mmt4DOp "mmt4d" (A, B) -> (C: U) implements(Contraction) loops(m, n, k, m0, n0, k0) {
        C[m, n, m0, n0] += cast(U, A[m, k, m0, k0]) * cast(U, B[n, k, n0, k0])
    }

    /// [`Mmt4DOp`], for each of a batch.
    pub op BatchMmt4DOp "batch_mmt4d" (A, B) -> (C: U)
        implements(Contraction) loops(b, m, n, k, m0, n0, k0)
    {
        C[b, m, n, m0, n0] += cast(U, A[b, m, k, m0, k0]) * cast(U, B[b, n, k, n0, k0])
    }

    /// The product of two matrices of quantized elements, each less its zero point.
    pub op QuantizedMatmulOp "quantized_matmul" (A, B, a_zero, b_zero) -> (C: U) {
        C[m, n] += (cast(U, A[m, k]) - cast(U, a_zero)) * (cast(U, B[k, n]) - cast(U, b_zero))
    }

    /// [`QuantizedMatmulOp`], for each of a batch.
    pub op QuantizedBatchMatmulOp "quantized_batch_matmul" (A, B, a_zero, b_zero) -> (C: U) {
        C[b, m, n] +=
            (cast(U, A[b, m, k]) - cast(U, a_zero)) * (cast(U, B[b, k, n]) - cast(U, b_zero))
    }
}

/// Fails unless the loops that index each of the first operands are one of its `choices`.
fn verify_layouts(maps: &[AffineMapAttr], choices: &[&[&[usize]]], cx: &Context) -> Result<()> {
    for (operand, (map, choices)) in maps.iter().zip(choices).enumerate() {
        let is_allowed = map.as_projection(cx).is_some_and(|loops| choices.contains(&&loops[..]));
        ensure!(is_allowed, "operand {operand} cannot be transposed or broadcast by {map}");
    }
    Ok(())
}

#[implement]
impl Verify for MatmulOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (m, n, k) = (0, 1, 2);
        let choices: [&[&[_]]; 2] = [&[&[m, k], &[k, m], &[k]], &[&[k, n], &[n, k], &[k]]];
        verify_layouts(&self.indexing_maps(ir), &choices, ir)
    }
}

#[implement(BatchMatmulOp, BatchReduceMatmulOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (b, m, n, k) = (0, 1, 2, 3);
        let choices: [&[&[_]]; 3] = [
            &[&[b, m, k], &[b, k, m], &[b, k], &[m, k], &[k]],
            &[&[b, k, n], &[b, n, k], &[b, k], &[k, n], &[k]],
            &[if self.is::<BatchMatmulOp>(ir) { &[b, m, n] } else { &[m, n] }],
        ];
        verify_layouts(&self.indexing_maps(ir), &choices, ir)
    }
}
