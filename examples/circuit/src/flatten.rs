//! A conversion that changes types.

use isogloss::conversion::{Conversion, Target, TypeConverter, retype_function, retype_op};
use isogloss::prelude::*;

use crate::*;

/// Turns each bus into an integer with the same wires.
#[pass]
pub fn flatten_buses(module: ModuleOp, ir: &mut Ir) -> Result<()> {
    let types = TypeConverter::new()
        .rule(|bus: BusType, cx| Some(IntegerType::signless(bus.wires(&cx)).into()));
    let target = Target::new()
        .legal_dialect_once_typed::<Circuit>()
        .illegal::<BundleOp>()
        .illegal::<LaneOp>();
    // Components, registers and the rest stay what they are, with other types.
    let patterns = PatternSet::new()
        .with(bundle_to_concat)
        .with(lane_to_slice)
        .with(retype_function)
        .with(retype_op);
    Conversion::new(&target, &patterns).types(&types).partial(module, ir)
}

#[pattern]
fn bundle_to_concat(op: BundleOp, r: &mut Rewriter) -> Option<ConcatOp> {
    let lanes = r.converted_all(op.lanes(r).to_vec())?;
    Some(ConcatOp::build().parts(lanes).insert(r))
}

#[pattern]
fn lane_to_slice(op: LaneOp, r: &mut Rewriter) -> Option<SliceOp> {
    let lane = r.types().convert(op.lane(r).ty(r))?;
    let start = op.index(r) * wires(lane, r)?;
    Some(SliceOp::build(r.converted(op.bus(r))?, start, lane).insert(r))
}
