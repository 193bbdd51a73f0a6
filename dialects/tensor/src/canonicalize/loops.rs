//! Casts of the tensors that loops carry. `scf` knows nothing of this dialect.

use isogloss::prelude::*;
use isogloss_scf::{ForOp, ForallOp, ParallelUpdate};

use crate::{DimOp, cast, retype, sharper_source};

/// Gives a tensor that a loop carries the type of `init`, in its body and as its result.
fn retype_carried(
    r: &mut Rewriter<'_>,
    op: Op,
    [init, argument, result]: [Value; 3],
) -> Option<()> {
    let (ty, body) = (init.ty(r), argument.block(r)?);
    r.set_point(InsertPoint::Start(body));
    retype(argument, ty, r);
    r.set_point(InsertPoint::After(op));
    retype(result, ty, r);
    Some(())
}

/// A loop may yield other sizes than it starts with, so all that it yields must be known to keep them.
#[pattern(canonicalize)]
fn absorb_cast_into_for(op: ForOp, r: &mut Rewriter<'_>) -> Option<()> {
    let end = op.body(r).entry(r)?.last_op(r)?;
    let (position, init) = op.inits(r).enumerate().find_map(|(position, init)| {
        let (init, result) = (sharper_source(init, r)?, op.result(r, position));
        let keeps =
            keeps_sizes(r, end.operand(r, position), op.iter_args(r).get(position)?, init.ty(r));
        (keeps && init.ty(r) != result.ty(r)).then_some((position, init))
    })?;
    let first_init = op.operands(r).len() - op.inits(r).len();
    op.set_operand(r, first_init + position, init);
    let carried = [init, op.iter_args(r).get(position)?, op.result(r, position)];
    retype_carried(r, *op, carried)?;
    r.set_point(InsertPoint::Before(end));
    let (yielded, ty) = (end.operand(r, position), init.ty(r));
    let yielded = cast(yielded, ty, r);
    end.set_operand(r, position, yielded);
    Some(())
}

/// Whether `yielded` is an update of `argument`, or has the sizes that `ty` states.
fn keeps_sizes(ir: &Ir, yielded: Value, argument: Value, ty: Type) -> bool {
    let (mut pending, mut seen) = (vec![(yielded, argument)], std::collections::HashSet::new());
    while let Some((value, wanted)) = pending.pop() {
        if value == wanted || crate::is_as_sharp(value.ty(ir), ty, ir) || !seen.insert(value) {
            continue;
        }
        let isogloss::Definition::Result(op, index) = value.definition(ir) else { return false };
        let yields = op
            .regions(ir)
            .filter_map(|region| region.entry(ir)?.last_op(ir)?.operands(ir).get(index));
        if let Some(inner) = op.cast::<ForOp>(ir) {
            pending.extend(yields.zip(inner.iter_args(ir).get(index)));
            pending.extend(inner.inits(ir).get(index).map(|init| (init, wanted)));
        } else if op.is::<isogloss_scf::IfOp>(ir) {
            pending.extend(yields.map(|value| (value, wanted)));
        } else {
            let source = op.cast::<crate::CastOp>(ir).map(|cast| cast.source(ir));
            let shared = op.cast::<ForallOp>(ir).and_then(|forall| forall.outputs(ir).get(index));
            let Some(earlier) = source.or(shared).or_else(|| value.tied_destination(ir)) else {
                return false;
            };
            pending.push((earlier, wanted));
        }
    }
    true
}

#[pattern(canonicalize)]
fn absorb_cast_into_forall(op: ForallOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (position, init) = op.outputs(r).enumerate().find_map(|(position, output)| {
        let (init, shared) = (sharper_source(output, r)?, op.shared_outputs(r).get(position)?);
        let fits = |user: Op| {
            r.cast::<dyn SliceLike>(user)
                .is_none_or(|it| it.slice(r).dim_out_of_bounds(init.shape(r)).is_none())
        };
        (init.ty(r) != output.ty(r) && shared.users(r).all(fits)).then_some((position, init))
    })?;
    let shared = op.shared_outputs(r).get(position)?;
    let is_update = |it: &isogloss::Use| {
        let update = r.cast::<dyn ParallelUpdate>(it.op);
        update.is_some_and(|update| {
            let tensors = update.updated_tensors(r);
            (tensors.first_position()..).take(tensors.len()).any(|index| index == it.index)
        })
    };
    let updates: Vec<_> = shared.uses(r).filter(is_update).collect();
    let first_output = op.operands(r).len() - op.outputs(r).len();
    op.set_operand(r, first_output + position, init);
    let carried = [init, shared, op.result(r, position)];
    retype_carried(r, *op, carried)?;
    updates.into_iter().for_each(|it| it.op.set_operand(r, it.index, shared));
    Some(())
}

#[pattern(canonicalize)]
fn dim_of_forall(op: DimOp, r: &mut Rewriter<'_>) -> Option<()> {
    let isogloss::Definition::Result(owner, index) = op.source(r).definition(r) else {
        return None;
    };
    let output = owner.cast::<ForallOp>(r)?.outputs(r).get(index)?;
    op.set_source(r, output);
    Some(())
}
