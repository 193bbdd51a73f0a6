//! The loops over tiles.

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;
use isogloss_arith::index_value;
use isogloss_memref::SubviewOp;
use isogloss_scf::{ForOp, ForallOp, InParallelOp, YieldOp};
use isogloss_tensor::{ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp, sizes};

use super::TileLoop;

/// Replaces `op` with loops over tiles of these sizes, where 0 leaves a loop whole. Returns the op
/// inside them.
pub(super) fn tile_loops(op: Dyn<dyn Tileable>, sizes: &[u32], kind: TileLoop, ir: &mut Ir) -> Op {
    let divided: Vec<_> =
        (0..).zip(sizes).filter(|it| *it.1 > 0).map(|(at, size)| (at, i64::from(*size))).collect();
    let has_strides = |ty: Type| ty.cast::<MemRefType>().is_none_or(|ty| ty.strides(ir).is_some());
    if divided.is_empty() || !op.operands(ir).types().all(has_strides) {
        return *op;
    }
    let r = &mut Rewriter::at(*op, ir);
    let mut nest = Nest { op, tile: Slice::leading(op.step_counts(r)), inner: *op };
    let tensors: Vec<_> = op.destinations(r).filter(|it| it.ty(r).is_tensor()).collect();
    let results = match kind {
        TileLoop::For => nest.sequential(&divided, tensors, r),
        TileLoop::Forall => nest.parallel(&divided, tensors, r),
    };
    r.replace(*op, results);
    nest.inner
}

struct Nest {
    op: Dyn<dyn Tileable>,
    /// The iterations that the loops built so far leave to do.
    tile: Slice,
    inner: Op,
}

impl Nest {
    fn sequential(
        &mut self,
        divided: &[(usize, i64)],
        tensors: Vec<Value>,
        b: &mut Builder<'_>,
    ) -> Vec<Value> {
        let Some(((at, step), rest)) = divided.split_first() else {
            let updates = self.build_tile(&tensors, b).into_iter().zip(tensors);
            let insert = |((part, slice), whole)| {
                InsertSliceOp::of(b, part, whole, &slice).insert(b).result(b)
            };
            return updates.map(insert).collect();
        };
        let [lower, upper, stride] =
            [0.into(), self.tile.sizes[*at], Mixed::Constant(*step)].map(|it| index_value(it, b));
        let types: Vec<_> = tensors.iter().map(|tensor| tensor.ty(b)).collect();
        let op = ForOp::build(lower, upper, stride).inits(tensors).results(types.clone()).insert(b);
        let region = op.body(b);
        let body = b.add_block(region, [Type::INDEX].into_iter().chain(types));
        b.within(body, |b| {
            self.narrow(*at, *step, op.induction_variable(b), b);
            let updated = self.sequential(rest, op.iter_args(b).to_vec(), b);
            YieldOp::build().operands(updated).insert(b);
        });
        op.results(b).to_vec()
    }

    fn parallel(
        &mut self,
        divided: &[(usize, i64)],
        tensors: Vec<Value>,
        b: &mut Builder<'_>,
    ) -> Vec<Value> {
        let (upper, dynamic) = Mixed::split(b, divided.iter().map(|(at, _)| self.tile.sizes[*at]));
        let (lower, _) = Mixed::split(b, divided.iter().map(|_| Mixed::Constant(0)));
        let (steps, _) = Mixed::split(b, divided.iter().map(|(_, step)| Mixed::Constant(*step)));
        let types: Vec<_> = tensors.iter().map(|tensor| tensor.ty(b)).collect();
        let op = ForallOp::build(lower, upper, steps).upper_bounds(dynamic).outputs(tensors);
        let op = op.results(types.clone()).insert(b);
        let region = op.body(b);
        let body = b.add_block(region, vec![Type::INDEX; divided.len()].into_iter().chain(types));
        b.within(body, |b| {
            for (index, (at, step)) in divided.iter().enumerate() {
                self.narrow(*at, *step, body.argument(b, index), b);
            }
            let shared = op.shared_outputs(b).to_vec();
            let updates = self.build_tile(&shared, b);
            let region = InParallelOp::build().insert(b).body(b);
            let writes = b.add_block(region, []);
            b.within(writes, |b| {
                for ((part, slice), whole) in updates.into_iter().zip(shared) {
                    ParallelInsertSliceOp::of(b, part, whole, &slice).insert(b);
                }
            });
        });
        op.results(b).to_vec()
    }

    /// Limits one loop to the tile that starts at `offset`.
    fn narrow(&mut self, at: usize, step: i64, offset: Value, b: &mut Builder<'_>) {
        self.tile.offsets[at] = offset.into();
        self.tile.sizes[at] = match self.tile.sizes[at] {
            Mixed::Constant(count) if count <= step => count.into(),
            Mixed::Constant(count) if count % step == 0 => step.into(),
            count => {
                let left = AffineExpr::symbol(0).sub(b, AffineExpr::dim(0));
                let choices = AffineMapAttr::of(b, &[AffineExpr::constant(b, step), left]);
                isogloss_affine::min(choices, &[offset.into(), count], b)
            }
        };
    }

    /// Builds the op for the tile, on `tensors` as its destinations. Returns each of its results,
    /// with the slice of the destination that it stands for.
    fn build_tile(&mut self, tensors: &[Value], b: &mut Builder<'_>) -> Vec<(Value, Slice)> {
        let (destinations, mut tensors) = (self.op.destination_range(b), tensors.iter());
        let (mut operands, mut slices) = (self.op.operands(b).to_vec(), Vec::new());
        for (at, operand) in operands.iter_mut().enumerate() {
            let slice = self.op.operand_slice(at, &self.tile, b);
            if destinations.contains(&at) && operand.ty(b).is_tensor() {
                *operand = *tensors.next().expect("there is one for each destination");
                slices.push(slice.clone().unwrap_or_else(|| Slice::leading(sizes(*operand, b))));
            }
            *operand = match slice {
                Some(slice) if operand.ty(b).is_tensor() => {
                    ExtractSliceOp::create(*operand, &slice, b).result(b)
                }
                Some(slice) => {
                    SubviewOp::create(*operand, &slice, b).expect("it has strides").result(b)
                }
                None => *operand,
            };
        }
        self.inner = self.op.build_tile(&operands, &self.tile, b);
        self.inner.results(b).zip(slices).collect()
    }
}
