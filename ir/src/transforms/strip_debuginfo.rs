//! Forgetting where IR came from.

use crate::pass::{Pass, PassContext};
use crate::{Ir, Location, Op, Result, Visit, pass};

/// Makes the location of every op and block argument unknown.
#[pass(local)]
#[derive(Clone, Copy, Debug)]
pub struct StripDebuginfo;

impl Pass for StripDebuginfo {
    fn run(&self, op: Op, cx: &mut PassContext<'_>) -> Result<()> {
        run_in_scope(op, cx);
        Ok(())
    }
}

/// Does what [`StripDebuginfo`] does.
pub fn strip_debuginfo(root: Op, ir: &mut Ir) -> Result<()> {
    super::in_each_scope(root, ir, run_in_scope)
}

fn run_in_scope(root: Op, ir: &mut Ir) {
    root.walk_mut(ir, |ir, op| {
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
}
