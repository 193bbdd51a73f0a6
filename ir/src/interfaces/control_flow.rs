//! How control, and values with it, pass between blocks and regions.

use std::ops::Range;

use crate::def::Dyn;
use crate::traits::ReturnLike;
use crate::{Attribute, Ir, Op, Region, Result, Value, Values, ensure, interface, listed};

/// Gives the constant that a value is known, or assumed, to be.
pub type Constants<'a> = &'a dyn Fn(Value) -> Option<Attribute>;

/// A terminator that passes some of its operands to the arguments of its successors.
#[interface(Op, verify = verify_branch)]
pub trait Branch {
    /// Which operands go to the successor at `index`.
    fn successor_operands(&self, ir: &Ir, index: usize) -> Range<usize>;

    /// Those of each successor. An op that finds one successor's only by counting through those
    /// before it should say this itself, or many successors take quadratic time.
    fn all_successor_operands(&self, ir: &Ir) -> Vec<Range<usize>> {
        let count = self.subject().successors(ir).len();
        (0..count).map(|index| self.successor_operands(ir, index)).collect()
    }

    /// The index of the successor that it must take, if constant operands decide that.
    fn taken_successor(&self, _ir: &Ir, _constant: Constants<'_>) -> Option<usize> {
        None
    }
}

fn verify_branch(op: Dyn<dyn Branch>, ir: &Ir) -> Result<()> {
    for (index, (block, passed)) in op.successors(ir).zip(op.all_successor_operands(ir)).enumerate()
    {
        let (passed, taken) = (op.operands(ir).slice(passed), block.arguments(ir));
        ensure!(
            passed.types().eq(taken.types()),
            "it passes {} to successor {index}, which takes {}",
            listed(passed.types()),
            listed(taken.types())
        );
    }
    Ok(())
}

/// A place where control can be, as a [`RegionBranch`] op sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FlowPoint {
    /// Outside the op: before it as a source, and after it as a target.
    Parent,
    /// In one of its regions.
    Region(Region),
}

/// An op that runs its regions, and passes values between them.
#[interface(Op, verify_regions = verify_region_branch)]
pub trait RegionBranch {
    /// Where control can go next from `source`.
    fn flow_targets(&self, ir: &Ir, source: FlowPoint) -> Vec<FlowPoint>;

    /// The one of those where it must go, if constant operands of the op, or of the terminator that
    /// leaves `source`, decide that.
    fn taken_target(
        &self,
        _ir: &Ir,
        _source: FlowPoint,
        _constant: Constants<'_>,
    ) -> Option<FlowPoint> {
        None
    }

    /// The operands that are passed when the op begins with `target`. By default, none.
    fn entry_operands<'a>(&self, ir: &'a Ir, _target: FlowPoint) -> Values<'a> {
        Values::empty(ir)
    }

    /// What receives the values that are passed to `target`. By default, all of the op's results
    /// or the region's arguments.
    fn flow_inputs<'a>(&self, ir: &'a Ir, target: FlowPoint) -> Values<'a> {
        match target {
            FlowPoint::Parent => self.subject().results(ir),
            FlowPoint::Region(region) => region.arguments(ir),
        }
    }
}

/// A terminator that leaves a region of a [`RegionBranch`] op. One that passes all its operands can
/// list [`ReturnLike`] instead.
#[interface(Op)]
pub trait RegionExit {
    /// Which operands go to `target`.
    fn exit_operands(&self, ir: &Ir, target: FlowPoint) -> Range<usize>;
}

impl Op {
    /// The values that it passes to `target`, if it is a terminator that leaves its region.
    pub fn exit_values(self, ir: &Ir, target: FlowPoint) -> Option<Values<'_>> {
        match ir.cast::<dyn RegionExit>(self) {
            Some(exit) => Some(self.operands(ir).slice(exit.exit_operands(ir, target))),
            None => self.has_trait::<ReturnLike>(ir).then(|| self.operands(ir)),
        }
    }
}

fn verify_region_branch(op: Dyn<dyn RegionBranch>, ir: &Ir) -> Result<()> {
    let check = |source: FlowPoint, target: FlowPoint, passed: Values<'_>| {
        let name = |point: FlowPoint, outside: &str| match point {
            FlowPoint::Parent => outside.to_owned(),
            FlowPoint::Region(region) => format!("region {}", region.position(ir)),
        };
        let taken = op.flow_inputs(ir, target);
        ensure!(
            passed.types().eq(taken.types()),
            "{} flows from {} to {}, where {} is needed",
            listed(passed.types()),
            name(source, "its operands"),
            name(target, "its results"),
            listed(taken.types())
        );
        Ok(())
    };
    for target in op.flow_targets(ir, FlowPoint::Parent) {
        check(FlowPoint::Parent, target, op.entry_operands(ir, target))?;
    }
    for region in op.regions(ir) {
        let source = FlowPoint::Region(region);
        for target in op.flow_targets(ir, source) {
            let mut exits =
                region.blocks(ir).filter_map(|block| block.last_op(ir)?.exit_values(ir, target));
            exits.try_for_each(|passed| check(source, target, passed))?;
        }
    }
    Ok(())
}
