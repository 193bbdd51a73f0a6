//! Where branches and the ops around regions send their operands.

use isogloss::prelude::*;

/// One operand of one op.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Slot {
    pub op: Op,
    pub index: usize,
}

/// Each operand that `op` passes on, with an argument or result that receives it. `None` if the op
/// is not known to pass control on.
pub(super) fn flows(op: Op, ir: &Ir) -> Option<Vec<(Slot, Value)>> {
    let mut found = Vec::new();
    let mut add = |passed: Values<'_>, taken: Values<'_>| {
        let uses = (passed.first_position()..).map(|index| Slot { op, index });
        found.extend(uses.zip(taken));
    };
    if let Some(branch) = ir.cast::<dyn Branch>(op) {
        for (block, passed) in op.successors(ir).zip(branch.all_successor_operands(ir)) {
            add(op.operands(ir).slice(passed), block.arguments(ir));
        }
    } else if let Some(outer) = ir.cast::<dyn RegionBranch>(op) {
        for target in outer.flow_targets(ir, FlowPoint::Parent) {
            add(outer.entry_operands(ir, target), outer.flow_inputs(ir, target));
        }
    } else {
        op.exit_values(ir, FlowPoint::Parent)?;
        let outer = ir.cast::<dyn RegionBranch>(op.parent(ir)?)?;
        for target in outer.flow_targets(ir, FlowPoint::Region(op.parent_region(ir)?)) {
            add(op.exit_values(ir, target)?, outer.flow_inputs(ir, target));
        }
    }
    Some(found)
}

/// How the regions of an op run, each time that the op does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Running {
    /// At most one of them, once.
    OneOf,
    /// In their order, each at most once.
    InOrder,
    /// Any number of times, one after the other.
    Repeated,
    /// Any number of times, perhaps at once.
    Parallel,
}

pub(super) fn running(op: Op, ir: &Ir) -> Running {
    if op.is::<isogloss_scf::InParallelOp>(ir) {
        return Running::InOrder;
    }
    let Some(outer) = ir.cast::<dyn RegionBranch>(op) else { return Running::Parallel };
    let steps = op.regions(ir).enumerate().flat_map(|(from, region)| {
        let targets = outer.flow_targets(ir, FlowPoint::Region(region));
        targets.into_iter().map(move |target| match target {
            FlowPoint::Parent => Running::OneOf,
            FlowPoint::Region(next) if next.position(ir) > from => Running::InOrder,
            FlowPoint::Region(_) => Running::Repeated,
        })
    });
    steps.max().unwrap_or(Running::OneOf)
}
