//! Tidying the values that a [`RegionBranch`] op passes around.

use super::Rewriter;
use crate::def::Sizing;
use crate::interfaces::{FlowPoint, RegionBranch};
use crate::util::{HashMap, HashSet};
use crate::{Definition, Ir, Op, Value};

/// An operand of the op or of a terminator, which becomes a result or a region's argument.
#[derive(Clone, Copy)]
struct Edge {
    op: Op,
    index: usize,
    passed: Value,
    receiver: Value,
}

/// Simplifies the values that flow through a [`RegionBranch`] op, for use in its patterns.
///
/// A result or argument that can only be one value from outside is replaced by that, one that
/// repeats another is replaced by the other, and those that nothing uses are removed. So the op must
/// stay valid when such a value goes, with all that is passed to it.
pub fn simplify_region_flow(op: Op, r: &mut Rewriter<'_>) -> Option<()> {
    let edges = edges(op, r)?;
    if edges.is_empty() {
        return None;
    }
    let mut incoming: HashMap<Value, Vec<(Op, Value)>> = HashMap::default();
    let mut receivers = Vec::new();
    for edge in &edges {
        let sources = incoming.entry(edge.receiver).or_default();
        receivers.extend(sources.is_empty().then_some(edge.receiver));
        sources.push((edge.op, edge.passed));
    }
    let used = || receivers.iter().copied().filter(|receiver| receiver.is_used(r));
    let mut replacements: Vec<_> =
        used().filter_map(|value| Some((value, only_source(value, op, &incoming, r)?))).collect();
    if replacements.is_empty() {
        let mut first_with = HashMap::default();
        let twins = receivers.iter().map(|value| {
            (*value, *first_with.entry((value.block(r), &incoming[value])).or_insert(*value))
        });
        replacements.extend(twins.filter(|(value, twin)| value != twin && value.is_used(r)));
    }
    replacements.iter().for_each(|(old, new)| old.replace_uses(r, *new));
    if replacements.is_empty() { remove_unused(op, &edges, r) } else { Some(()) }
}

fn edges(op: Op, ir: &Ir) -> Option<Vec<Edge>> {
    let (flow, mut edges) = (ir.cast::<dyn RegionBranch>(op)?, Vec::new());
    let mut add = |op: Op, passed: crate::Values<'_>, target| {
        let operands = (passed.first_position()..).zip(passed);
        let pairs = operands.zip(flow.flow_inputs(ir, target));
        edges.extend(pairs.map(|((index, passed), receiver)| Edge { op, index, passed, receiver }));
    };
    for target in flow.flow_targets(ir, FlowPoint::Parent) {
        add(op, flow.entry_operands(ir, target), target);
    }
    for region in op.regions(ir) {
        for target in flow.flow_targets(ir, FlowPoint::Region(region)) {
            for exit in region.blocks(ir).filter_map(|block| block.last_op(ir)) {
                match exit.exit_values(ir, target) {
                    Some(passed) => add(exit, passed, target),
                    // An unregistered terminator may pass anything.
                    None if exit.def(ir).is_none() => return None,
                    None => {}
                }
            }
        }
    }
    Some(edges)
}

/// The one value from outside `op` that can reach `receiver`, by any path.
fn only_source(
    receiver: Value,
    op: Op,
    incoming: &HashMap<Value, Vec<(Op, Value)>>,
    ir: &Ir,
) -> Option<Value> {
    let (mut found, mut seen, mut pending) = (None, HashSet::default(), vec![receiver]);
    while let Some(value) = pending.pop() {
        match incoming.get(&value) {
            Some(sources) => {
                pending.extend(sources.iter().map(|s| s.1).filter(|v| seen.insert(*v)))
            }
            None if *found.get_or_insert(value) != value => return None,
            None => {}
        }
    }
    found.filter(|value| value.region(ir).and_then(|region| region.parent(ir)) != Some(op))
}

/// Receivers that share an operand stay or go together.
fn remove_unused(op: Op, edges: &[Edge], r: &mut Rewriter<'_>) -> Option<()> {
    let mut kept: HashSet<Value> =
        edges.iter().map(|edge| edge.receiver).filter(|value| value.is_used(r)).collect();
    let mut kept_operands = HashSet::default();
    loop {
        let known = kept.len();
        let is_kept = |edge: &&Edge| kept.contains(&edge.receiver);
        kept_operands.extend(edges.iter().filter(is_kept).map(|edge| (edge.op, edge.index)));
        let is_tied = |edge: &&Edge| kept_operands.contains(&(edge.op, edge.index));
        kept.extend(edges.iter().filter(is_tied).map(|edge| edge.receiver));
        if kept.len() == known {
            break;
        }
    }
    let mut dead: Vec<_> = edges.iter().filter(|edge| !kept.contains(&edge.receiver)).collect();
    if dead.is_empty() || op.def(r)?.sizing[1] == Sizing::Segments {
        return None;
    }
    dead.sort_by_key(|edge| std::cmp::Reverse(edge.index));
    let (mut erased, mut dead_results) = (HashSet::default(), HashSet::default());
    for edge in dead.iter().filter(|edge| erased.insert((edge.op, edge.index))) {
        edge.op.erase_operands(r, edge.index..edge.index + 1);
    }
    for edge in dead {
        match edge.receiver.is_valid(r).then(|| edge.receiver.definition(r)) {
            Some(Definition::Argument(block, index)) => block.erase_argument(r, index),
            Some(Definition::Result(_, index)) => _ = dead_results.insert(index),
            None => {}
        }
    }
    if !dead_results.is_empty() {
        r.retain_results(op, |index| !dead_results.contains(&index));
    }
    Some(())
}
