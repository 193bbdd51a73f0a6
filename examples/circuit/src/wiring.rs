//! Ops that only regroup wires.

use isogloss::prelude::*;

use crate::{BusType, Circuit, Data, integer_of, wires};

/// Lays the wires of its parts side by side, as an integer. The first part has the lowest bits.
#[op(dialect = Circuit, name = "concat", traits(Pure),
     format = "$parts attr-dict `:` type($parts)")]
pub struct ConcatOp {
    parts: Vec<Operand<dyn Data>>,
    #[inferred]
    result: OpResult<SignlessInteger>,
}

#[implement]
impl InferTypes for ConcatOp {
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>> {
        ensure!(!op.operands().is_empty(), "it needs at least one part");
        // A part that is no data counts for nothing here, and the verifier refuses it.
        let parts = op.operands().iter().filter_map(|part| wires(part.ty(ir), ir));
        Ok(vec![integer_of(parts.map(u64::from).sum())?])
    }
}

/// Reads some neighbouring bits of an integer as any kind of data.
#[op(dialect = Circuit, name = "slice", traits(Pure),
     format = "$input `from` $start attr-dict `:` type($input) `->` type($result)")]
pub struct SliceOp {
    input: Operand<SignlessInteger>,
    /// The number of the lowest of those bits.
    #[prop]
    start: u32,
    result: OpResult<dyn Data>,
}

#[implement]
impl Verify for SliceOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let width = |value: Value| wires(value.ty(ir), ir).map_or(0, u64::from);
        let end = u64::from(*self.start(ir)) + width(self.result(ir));
        ensure!(end <= width(self.input(ir)), "it needs an input of at least {end} bits");
        Ok(())
    }
}

/// Makes a bus of its lanes.
#[op(dialect = Circuit, name = "bundle", traits(Pure), format = "$lanes attr-dict `:` type($bus)")]
pub struct BundleOp {
    #[types(lane_types(bus))]
    lanes: Vec<Operand>,
    bus: OpResult<BusType>,
}

fn lane_types(bus: Type, cx: &Context) -> Option<Vec<Type>> {
    let bus = bus.cast::<BusType>()?;
    Some(vec![bus.lane(cx); bus.lanes(cx) as usize])
}

/// One lane of a bus.
#[op(dialect = Circuit, name = "lane", traits(Pure),
     format = "$bus `[` $index `]` attr-dict `:` type($bus)")]
pub struct LaneOp {
    bus: Operand<BusType>,
    #[prop]
    index: u32,
    #[ty(lane_type(bus))]
    lane: OpResult,
}

fn lane_type(bus: Type, cx: &Context) -> Option<Type> {
    Some(bus.cast::<BusType>()?.lane(cx))
}

#[implement]
impl Verify for LaneOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (bus, index) = (BusType::try_from(self.bus(ir).ty(ir))?, *self.index(ir));
        ensure!(index < bus.lanes(ir), "{bus} has no lane {index}");
        Ok(())
    }
}
