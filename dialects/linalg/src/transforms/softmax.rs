//! `linalg.softmax` on buffers, as loops.

use isogloss::prelude::*;
use isogloss_arith::{AddFOp, ConstantOp, DivFOp, MaxNumFOp, SubFOp, index_value};
use isogloss_bufferization::for_each_index;
use isogloss_math::ExpOp;
use isogloss_memref::{self as memref, LoadOp, StoreOp};
use isogloss_scf as scf;

use crate::SoftmaxOp;

/// The greatest element of a row is subtracted first, so that no exponential overflows.
#[pattern]
pub(super) fn softmax_to_loops(op: SoftmaxOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (input, output, along) = (op.input(r), op.output(r), op.dimension(r) as usize);
    let format = input.ty(r).element_or_self(r).cast::<FloatType>()?.format();
    let is_ranked = |buffer: Value| buffer.ty(r).is::<MemRefType>();
    (is_ranked(input) && is_ranked(output)).then_some(())?;
    // The maximum of a NaN and a number is the number.
    let [zero, nan] = [0.0, f64::NAN].map(|number| {
        ConstantOp::build(FloatAttr::get(r, ApFloat::from_f64(format, number))).insert(r).result(r)
    });
    let mut rows = memref::sizes(input, r);
    let length = index_value(rows.remove(along), r);
    for_each_index(&rows, r, |r, row| {
        let place = |index: Value| [&row[..along], &[index], &row[along..]].concat();
        let load = |b: &mut Builder<'_>, buffer, index| {
            LoadOp::build(buffer).indices(place(index)).insert(b).result(b)
        };
        let store = |b: &mut Builder<'_>, value, index| {
            StoreOp::build(value, output).indices(place(index)).insert(b);
        };
        let greatest = reduce(r, length, nan, |b, index, so_far| {
            MaxNumFOp::build(load(b, input, index), so_far).insert(b).result(b)
        });
        let sum = reduce(r, length, zero, |b, index, so_far| {
            let shifted = SubFOp::build(load(b, input, index), greatest).insert(b).result(b);
            let power = ExpOp::build(shifted).insert(b).result(b);
            store(b, power, index);
            AddFOp::build(power, so_far).insert(b).result(b)
        });
        for_each_index(&[length.into()], r, |r, index| {
            let share = DivFOp::build(load(r, output, index[0]), sum).insert(r).result(r);
            store(r, share, index[0]);
        });
    });
    r.erase(op);
    Some(())
}

/// A loop of `length` steps that carries one value. `step` is given the counter and that.
fn reduce(
    b: &mut Builder<'_>,
    length: Value,
    initial: Value,
    step: impl FnOnce(&mut Builder<'_>, Value, Value) -> Value,
) -> Value {
    let (zero, one, ty) = (index_value(0, b), index_value(1, b), initial.ty(b));
    let op = scf::ForOp::build(zero, length, one).inits([initial]).results([ty]).insert(b);
    let block = b.add_block(op.body(b), [Type::INDEX, ty]);
    b.within(block, |b| {
        let (counter, so_far) = (block.argument(b, 0), block.argument(b, 1));
        scf::YieldOp::build().operands([step(b, counter, so_far)]).insert(b);
    });
    op.result(b, 0)
}
