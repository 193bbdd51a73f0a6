//! Forgetting where IR came from.

use crate::{Ir, Location, Op, Result, Visit, pass};

/// Makes the location of every op and block argument unknown.
#[pass(local)]
pub fn strip_debuginfo(root: Op, ir: &mut Ir) -> Result<()> {
    root.walk_mut(ir, |op, ir| {
        if op != root && op.flags(ir).isolated {
            return Visit::Skip;
        }
        op.set_location(ir, Location::UNKNOWN);
        let blocks = op.regions(ir).flat_map(|region| region.blocks(ir));
        for argument in blocks.flat_map(|block| block.arguments(ir)).collect::<Vec<_>>() {
            argument.set_location(ir, Location::UNKNOWN);
        }
        Visit::Enter
    });
    Ok(())
}
