//! `--linalg-fold-unit-extent-dims`

use std::sync::LazyLock;

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;
use isogloss::rewrite::Greedy;
use isogloss::shape::Reassociation;
use isogloss_memref as memref;
use isogloss_tensor as tensor;

use super::parts::{Access, Parts, counter, is_plain, map_of, replace_counters, structured};
use crate::{GenericOp, Linalg};

/// Removes the loops of one step from each `linalg.generic`, and the dimensions of size 1 from its
/// operands. It canonicalizes on the way.
#[pass(local, depends(Linalg))]
pub fn linalg_fold_unit_extent_dims(op: Op, ir: &mut Ir) {
    static PATTERNS: LazyLock<PatternSet> = LazyLock::new(|| {
        PatternSet::new().with(drop_unit_dims).with_all(PatternSet::canonicalizations())
    });
    Greedy::new(&PATTERNS).enter_isolated(false).run(op, ir);
}

/// Outputs stay outputs, so a reduction of one step still combines with its initial value.
#[pattern]
fn drop_unit_dims(op: GenericOp, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
    let (mut parts, sizes) = (Parts::of(op, r), structured(op, r).static_loop_sizes(r));
    parts.all().all(|access| is_plain(access.value, r)).then_some(())?;
    let kept: Vec<_> = (0..sizes.len()).filter(|at| sizes[*at] != 1).collect();
    let new_position = |old: usize| kept.iter().position(|at| *at == old);
    let zero = AffineExpr::constant(r, 0);
    let counters: Vec<_> = (0..sizes.len())
        .map(|old| new_position(old).map_or(zero, |at| AffineExpr::dim(at as u32)))
        .collect();
    let mut reshapes = Vec::new();
    for Access { value, map } in parts.all_mut() {
        let mut subscripts: Vec<_> =
            map.results(r).iter().map(|it| it.substitute(r, &counters, &[])).collect();
        let is_unit: Vec<_> = subscripts
            .iter()
            .zip(value.shape(r))
            .map(|(it, size)| *it == zero && *size == 1)
            .collect();
        let groups = groups_without(&is_unit).filter(|groups| can_collapse(*value, groups, r));
        if groups.is_some() {
            let mut is_unit = is_unit.iter();
            subscripts.retain(|_| is_unit.next() == Some(&false));
        }
        *map = map_of(r, kept.len(), subscripts);
        reshapes.push(groups);
    }
    (kept.len() < sizes.len() || reshapes.iter().any(Option::is_some)).then_some(())?;

    parts.loops = kept.iter().map(|at| parts.loops[*at]).collect();
    for (access, groups) in parts.all_mut().zip(reshapes.clone()) {
        groups.into_iter().for_each(|groups| access.value = collapse(access.value, groups, r));
    }
    let (index_ops, outputs) = (structured(op, r).index_ops(r), op.outputs(r).to_vec());
    let new = parts.build(op, r);
    replace_counters(index_ops, r, |old, b| {
        new_position(old).map_or(0.into(), |at| counter(at, b))
    });
    let reshapes = reshapes.split_off(op.inputs(r).len());
    let tensors: Vec<_> =
        outputs.into_iter().zip(reshapes).filter(|it| it.0.ty(r).is_tensor()).collect();
    let results = new.results(r).to_vec();
    let restore = |(result, (output, groups)): (Value, (Value, Option<Reassociation>))| {
        let Some(groups) = groups else { return result };
        let sizes = tensor::sizes(output, r);
        tensor::ExpandShapeOp::of(r, result, groups, &sizes, output.ty_as(r)).insert(r).result(r)
    };
    Some(results.into_iter().zip(tensors).map(restore).collect())
}

/// Joins each dimension that is marked to the one before it, or at the start, to the one after.
fn groups_without(is_dropped: &[bool]) -> Option<Reassociation> {
    let kept: Vec<_> = (0..is_dropped.len()).filter(|dim| !is_dropped[*dim]).collect();
    let starts: Vec<_> =
        kept.iter().enumerate().map(|(n, dim)| if n == 0 { 0 } else { *dim }).collect();
    let ends = starts.iter().skip(1).copied().chain([is_dropped.len()]);
    let lengths = starts.iter().zip(ends).map(|(start, end)| end - start);
    is_dropped.contains(&true).then(|| Reassociation::from_lengths(lengths))
}

fn can_collapse(value: Value, groups: &Reassociation, ir: &Ir) -> bool {
    value
        .ty(ir)
        .cast::<MemRefType>()
        .is_none_or(|ty| memref::collapsed_type(ir, ty, groups).is_ok())
}

fn collapse(value: Value, groups: Reassociation, b: &mut Builder<'_>) -> Value {
    let Some(ty) = value.ty(b).cast::<MemRefType>() else {
        return tensor::CollapseShapeOp::create(value, groups, b).result(b);
    };
    let ty = memref::collapsed_type(b, ty, &groups).expect("`can_collapse` has said so");
    memref::CollapseShapeOp::build(value, groups, ty).insert(b).result(b)
}
