//! Structured ops on sparse tensors, as loops over what those store.

mod body;
mod lattice;
mod nest;
mod order;
mod output;
mod rules;

use body::Body;
use isogloss::affine::AffineExpr;
use isogloss::prelude::*;

use isogloss_linalg::StructuredOp;

use lattice::Lattice;
use nest::{Nest, Step, Walker};
use order::Wishes;
pub use rules::{is_semiring_op, is_zero};

use super::emit::Emit;
use super::format::{Format, MAX_RANK};
use super::source::{self, Source, is_empty, is_sparse};
use super::storage::Storage;

struct Kernel<'e, 'a> {
    /// The inputs, and then the output.
    operands: Vec<Value>,
    maps: Vec<AffineMapAttr>,
    is_read: Vec<bool>,
    body: Body,
    nest: Nest<'e, 'a>,
    /// With nothing sparse to go by, a sparse result stores what is not zero.
    drops_zeros: bool,
}

pub fn has_semiring_ops(op: Op, ir: &Ir) -> bool {
    StructuredOp::of(op, ir).is_some_and(|op| op.body(ir).ops(ir).any(|it| is_semiring_op(it, ir)))
}

/// A bit for each loop that the expressions use.
fn loops_in(exprs: &[AffineExpr], cx: &Context) -> u64 {
    let parts = exprs.iter().flat_map(|expr| expr.walk(cx));
    parts.filter_map(|part| part.as_dim(cx)).fold(0, |all, at| all | 1 << at)
}

fn check(op: StructuredOp, ir: &Ir) -> Result<()> {
    let outputs = op.outputs(ir).len();
    ensure!(op.is_on_tensors(ir), "a sparse kernel must work on tensors");
    ensure!(outputs == 1, "a sparse kernel must have one result, not {outputs}");
    ensure!(
        op.loop_count(ir).max(op.operands(ir).len()) <= MAX_RANK,
        "a sparse kernel can have at most {MAX_RANK} loops, and as many operands"
    );
    let element = op.result(ir, 0).ty(ir).element_or_self(ir);
    ensure!(
        super::emit::is_number(element, ir),
        "a sparse kernel must give numbers, not {element}"
    );
    Ok(())
}

/// Gives the result of `op`.
pub fn compile(e: &Emit<'_>, op: StructuredOp) -> Result<Value> {
    e.with(|b| check(op, b))?;
    let (operands, maps, ty) =
        e.with(|b| (op.operands(b).to_vec(), op.indexing_maps(b), op.result(b, 0).ty(b)));
    let output = operands.len() - 1;
    let is_read: Vec<_> = e.with(|b| (0..=output).map(|at| op.reads(b, at)).collect());
    let target = is_sparse(e, operands[output]).then(|| Format::of(ty, &e.cx)).transpose()?;
    let starts_empty = target.is_some() && e.with(|b| is_empty(operands[output], b));
    let is_walked = |at: &usize| {
        is_read[*at] && is_sparse(e, operands[*at]) && !(*at == output && starts_empty)
    };
    let walked: Vec<_> = (0..=output).filter(is_walked).collect();

    let is_updated_often = maps[output].as_permutation(&e.cx).is_none();
    let support = |at: usize| match walked.iter().position(|it| *it == at) {
        _ if at == output && is_updated_often => Lattice::everywhere(),
        Some(number) => Lattice::stored(number),
        None if at == output && starts_empty => Lattice::nowhere(),
        None => Lattice::everywhere(),
    };
    let body = e.with(|b| Body::of(op, (0..=output).map(support).collect(), b))?;

    let size =
        |sources: &Vec<(usize, usize)>| Ok(source::sizes(e, operands[sources[0].0])?[sources[0].1]);
    let sizes = e.with(|b| op.loop_sources(b)).iter().map(size).collect::<Result<Vec<_>>>()?;
    let storages =
        walked.iter().map(|at| Ok((*at, Storage::of(e, operands[*at])?))).collect::<Result<_>>()?;
    let made = target
        .as_ref()
        .map(|it| if it.has_blocks() { it.compressed(it.dim_order()) } else { it.clone() });
    let nest = plan(e, &maps, sizes, storages, made.as_ref())?;

    let drops_zeros = walked.is_empty() && !e.with(|b| has_semiring_ops(*op, b));
    let kernel = Kernel { operands, maps, is_read, body, nest, drops_zeros };
    let Some((target, made)) = target.zip(made) else { return Ok(kernel.dense_result()) };
    let result = kernel.sparse_result(made, source::sizes(e, kernel.operands[output])?);
    Ok(if target.has_blocks() { Source::from(result).stored_as(e, target) } else { result }
        .to_value(e, ty))
}

/// The subscript of each level of a format without blocks.
fn level_subscripts(format: &Format, map: AffineMapAttr, cx: &Context) -> Vec<AffineExpr> {
    format.shares.iter().map(|(dim, _)| map.results(cx)[*dim]).collect()
}

/// Orders the loops. An operand that cannot be walked in that order gets a copy that can.
fn plan<'e, 'a>(
    e: &'e Emit<'a>,
    maps: &[AffineMapAttr],
    sizes: Vec<Value>,
    storages: Vec<(usize, Storage)>,
    result: Option<&Format>,
) -> Result<Nest<'e, 'a>> {
    let (cx, output) = (&e.cx, maps.len() - 1);
    let sets =
        |exprs: &[AffineExpr]| Vec::from_iter(exprs.iter().map(|expr| loops_in(&[*expr], cx)));
    let in_turn = |sets: &[u64]| Vec::from_iter(sets.iter().map(|set| (*set, true)));
    let (mut wishes, mut favoured) = (Wishes::new(sizes.len()), 0);

    let result_sets = result.map(|format| sets(&level_subscripts(format, maps[output], cx)));
    if let Some(sets) = &result_sets {
        ensure!(
            maps[output].as_projection(cx).is_some(),
            "each subscript of a sparse result must be a loop of its own"
        );
        wishes.nest(in_turn(&[&sets[..sets.len() - 1], &[u64::MAX]].concat()));
    }
    let mut is_walkable = Vec::new();
    for (operand, Storage { format, .. }) in &storages {
        let (subscripts, is_plain) = (
            level_subscripts(format, maps[*operand], cx),
            format.is_sorted() && !format.has_blocks(),
        );
        let is_walked = |(expr, level): (&AffineExpr, &crate::LevelType)| {
            level.has_coordinates() && expr.as_dim(cx).is_some()
        };
        let levels: Vec<_> = sets(&subscripts)
            .into_iter()
            .zip(subscripts.iter().zip(&format.levels).map(is_walked))
            .collect();
        favoured |=
            levels.iter().filter(|(_, is_walked)| *is_walked).fold(0, |all, (set, _)| all | set);
        is_walkable.push(is_plain && wishes.nest(levels));
    }
    // The rest only saves time: to need no workspace, and to go through memory in order.
    result_sets
        .iter()
        .for_each(|sets| _ = wishes.nest(in_turn(&[&sets[..], &[u64::MAX]].concat())));
    for (operand, Storage { format, .. }) in &storages {
        wishes.nest(in_turn(&sets(&level_subscripts(format, maps[*operand], cx))));
    }
    for (_, map) in maps.iter().enumerate().filter(|(at, _)| storages.iter().all(|it| it.0 != *at))
    {
        wishes.nest(in_turn(&sets(map.results(cx))));
    }

    let order = wishes.order(favoured);
    let depth_of = |expr: AffineExpr| {
        let set = loops_in(&[expr], cx);
        order.iter().rposition(|at| set >> at & 1 == 1).map_or(0, |at| at + 1)
    };
    let has_workspace = result.is_some_and(|it| {
        maps[output].results(cx).iter().any(|expr| depth_of(*expr) > it.levels.len())
    });
    let walker = |((operand, mut storage), is_walkable): ((usize, Storage), bool)| {
        let (map, seeds_workspace) = (maps[operand], operand == output && has_workspace);
        if !is_walkable
            || (seeds_workspace && storage.levels.last().is_some_and(|it| it.coordinates.is_none()))
        {
            let mut dims = storage.format.dim_order();
            dims.sort_by_key(|dim| depth_of(map.results(cx)[*dim]));
            let format = storage.format.compressed(dims);
            storage = Source::from(storage).stored_as(e, format);
        }
        let (mut steps, mut depth) = (Vec::new(), 0);
        for (expr, level) in
            level_subscripts(&storage.format, map, cx).into_iter().zip(&storage.format.levels)
        {
            let is_walked =
                level.has_coordinates() && expr.as_dim(cx).is_some() && depth_of(expr) > depth;
            depth = depth.max(depth_of(expr));
            steps.push(Step { depth, subscript: (!is_walked).then_some(expr) });
        }
        steps.truncate(steps.len() - usize::from(seeds_workspace));
        Walker { operand, storage, steps }
    };
    let walkers = storages.into_iter().zip(is_walkable).map(walker).collect();
    Ok(Nest { e, order, sizes, walkers })
}
