//! Moving reshapes out from between two `linalg.generic` ops, by giving one of them more loops.

use isogloss::Definition;
use isogloss::affine::AffineExpr;
use isogloss::prelude::*;
use isogloss::shape::{Reassociation, size_product};
use isogloss_tensor::{self as tensor, CollapseShapeOp, ExpandShapeOp};

use crate::GenericOp;
use crate::transforms::parts::{Parts, counter, is_plain, replace_counters, structured};

/// An op on a collapsed tensor works on the tensor as it was, and collapses its own results.
#[pattern]
pub(super) fn expand_over_input(op: GenericOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (at, reshape) = op.inputs(r).enumerate().find_map(|(at, input)| {
        let reshape = input.defined_by::<CollapseShapeOp>(r).filter(|_| input.has_one_use(r))?;
        can_expand(op, at, &reshape.reassociation(r), reshape.source(r), r).then_some((at, reshape))
    })?;
    let (groups, source) = (reshape.reassociation(r), reshape.source(r));
    let sizes = tensor::sizes(source, r);
    Some(expand(op, at, &groups, &sizes, r))
}

/// An op whose result is expanded works on expanded operands.
#[pattern]
pub(super) fn expand_under_result(reshape: ExpandShapeOp, r: &mut Rewriter<'_>) -> Option<()> {
    let Definition::Result(op, index) = reshape.source(r).definition(r) else { return None };
    let op = op.cast::<GenericOp>(r).filter(|_| reshape.source(r).has_one_use(r))?;
    let (at, groups) = (op.inputs(r).len() + index, reshape.reassociation(r));
    // The op is built anew at the reshape, where its sizes are known. Nothing must miss it sooner.
    let can_move = op.results(r).flat_map(|it| it.uses(r)).nth(1).is_none()
        && op.memory_effects(r).is_some_and(|effects| effects.is_empty());
    (can_move && can_expand(op, at, &groups, reshape.result(r), r)).then_some(())?;
    let stated = reshape.result(r).shape(r).iter().zip(reshape.sizes(r));
    let sizes: Vec<_> = stated
        .map(|(known, size)| if *known == DYNAMIC { size } else { Mixed::Constant(*known) })
        .collect();
    let results = expand(op, at, &groups, &sizes, r);
    r.replace(op, results);
    Some(())
}

/// Whether the loops can be split as `groups` splits the operand at `at` to give `expanded`.
fn can_expand(op: GenericOp, at: usize, groups: &Reassociation, expanded: Value, ir: &Ir) -> bool {
    let (view, parts) = (structured(op, ir), Parts::of(op, ir));
    let Some(loops) = view.indexing_maps(ir)[at].as_projection(ir) else { return false };
    let sizes = view.static_loop_sizes(ir);
    // Other operands are reshaped too, which takes sizes that their types allow.
    let agrees = |(dim, at): (usize, &usize)| {
        let whole = size_product(expanded.shape(ir)[groups.group(dim)].iter().copied());
        groups.group(dim).len() == 1 || whole == sizes[*at]
    };
    view.is_on_tensors(ir)
        && !loops.is_empty()
        && groups.expanded_rank() > groups.collapsed_rank()
        && loops.iter().enumerate().all(agrees)
        && parts.all().all(|it| it.map.as_projection(ir).is_some() && is_plain(it.value, ir))
}

/// Builds `op` with its loops split, and returns its results in their old shapes.
fn expand(
    op: GenericOp,
    at: usize,
    groups: &Reassociation,
    sizes: &[Mixed],
    r: &mut Rewriter<'_>,
) -> Vec<Value> {
    let (mut parts, index_ops) = (Parts::of(op, r), structured(op, r).index_ops(r));
    // For each loop, the sizes that it is split into, if it is.
    let mut splits: Vec<&[Mixed]> = vec![&[]; parts.loops.len()];
    let loops_of =
        |map: AffineMapAttr, cx: &Context| map.as_projection(cx).expect("it was checked");
    for (dim, at) in loops_of(op.indexing_maps(r)[at], r).into_iter().enumerate() {
        splits[at] = Some(&sizes[groups.group(dim)]).filter(|it| it.len() > 1).unwrap_or(&[]);
    }
    let new_loops = Reassociation::from_lengths(splits.iter().map(|sizes| sizes.len().max(1)));
    let mut reshapes = Vec::new();
    for access in parts.all_mut() {
        let loops = loops_of(access.map, r);
        let positions: Vec<_> = loops.iter().flat_map(|at| new_loops.group(*at)).collect();
        access.map = AffineMapAttr::projection(r, new_loops.expanded_rank(), &positions);
        let groups = Reassociation::from_lengths(loops.iter().map(|at| new_loops.group(*at).len()));
        let groups = (positions.len() > loops.len()).then_some(groups);
        if let Some(groups) = groups.clone() {
            let sizes = |(dim, at): (usize, &usize)| match splits[*at] {
                [] => vec![tensor::size(access.value, dim, r)],
                split => split.to_vec(),
            };
            let sizes: Vec<_> = loops.iter().enumerate().flat_map(sizes).collect();
            access.value = expand_operand(access.value, groups, &sizes, r);
        }
        reshapes.push(groups);
    }
    let kinds = new_loops.groups().zip(&parts.loops);
    parts.loops = kinds.flat_map(|(group, kind)| vec![*kind; group.len()]).collect();
    let results = parts.build(op, r).results(r).to_vec();
    replace_counters(index_ops, r, |old, b| {
        let step = AffineExpr::dim(0).mul(b, AffineExpr::symbol(0)).add(b, AffineExpr::dim(1));
        let mut group = new_loops.group(old);
        let first = counter(group.next().expect("no group is empty"), b);
        group.zip(splits[old].iter().skip(1)).fold(first, |outer, (at, size)| {
            let inner = counter(at, b);
            isogloss_affine::apply(step, &[outer, inner, *size], b)
        })
    });
    let reshapes = reshapes.split_off(op.inputs(r).len());
    let restore = |(index, (result, groups)): (usize, (Value, Option<Reassociation>))| {
        let collapsed =
            groups.map_or(result, |it| CollapseShapeOp::create(result, it, r).result(r));
        let ty = op.result(r, index).ty(r);
        tensor::cast(collapsed, ty, r)
    };
    results.into_iter().zip(reshapes).enumerate().map(restore).collect()
}

fn expand_operand(
    value: Value,
    groups: Reassociation,
    sizes: &[Mixed],
    b: &mut Builder<'_>,
) -> Value {
    let shape: Vec<_> = sizes.iter().map(|size| size.static_size()).collect();
    let ty =
        RankedTensorType::get(b, &groups.collapse(&shape), value.ty(b).element_or_self(b), None);
    let source = tensor::cast(value, ty, b);
    ExpandShapeOp::create(source, groups, sizes, b).result(b)
}
