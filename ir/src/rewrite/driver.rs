//! What the drivers share.

use super::Change;
use crate::{Ir, Op};

/// How a driver ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the IR differs in any way.
    pub changed: bool,
    /// Whether the driver ran out of work, and not into a limit.
    pub converged: bool,
}

pub(super) type Listener<'a> = Box<dyn FnMut(Change, &Ir) + 'a>;

/// The ops inside `root`, in pre-order. `on_enter` hears of each op whose regions are looked into.
pub(super) fn ops_inside(
    root: Op,
    enters_isolated: bool,
    ir: &Ir,
    mut on_enter: impl FnMut(Op),
) -> Vec<Op> {
    let (mut ops, mut walk) = (Vec::new(), root.walk(ir));
    while let Some(op) = walk.next() {
        ops.extend((op != root).then_some(op));
        if op.regions(ir).len() == 0 {
            continue;
        }
        let is_closed = !enters_isolated && op != root && op.flags(ir).isolated;
        if is_closed || !op.is_loaded(ir) {
            walk.skip_regions();
        } else {
            on_enter(op);
        }
    }
    ops
}

pub(super) fn post_order(pre_order: Vec<Op>, ir: &Ir) -> Vec<Op> {
    let (mut ordered, mut open) = (Vec::with_capacity(pre_order.len()), Vec::new());
    for op in pre_order {
        while let Some(done) = open.pop_if(|last| op.parent(ir) != Some(*last)) {
            ordered.push(done);
        }
        open.push(op);
    }
    ordered.extend(open.into_iter().rev());
    ordered
}
