//! The order of ops in blocks.

use super::{Block, Change, Ir, NONE, Op};
use crate::EditIr;

/// The gap in [`OpData::order`](super::data::OpData::order) that appending leaves.
const STRIDE: u32 = 256;

/// A place among the ops of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InsertPoint {
    /// Before every op of the block.
    Start(Block),
    /// After every op of the block.
    End(Block),
    /// Right before the op.
    Before(Op),
    /// Right after the op.
    After(Op),
}

impl InsertPoint {
    /// The block, and the op that follows the place.
    ///
    /// # Panics
    /// If the place is beside an op that is in no block.
    #[inline]
    #[track_caller]
    pub fn resolve(self, ir: &Ir) -> (Block, Option<Op>) {
        const DETACHED: &str = "there is no place beside an op that is in no block";
        match self {
            Self::Start(block) => (block, block.first_op(ir)),
            Self::End(block) => (block, None),
            Self::Before(op) => (op.block(ir).expect(DETACHED), Some(op)),
            Self::After(op) => (op.block(ir).expect(DETACHED), op.next(ir)),
        }
    }
}

impl Op {
    /// The next op of its block.
    #[inline]
    #[track_caller]
    pub fn next(self, ir: &Ir) -> Option<Op> {
        Op::linked(ir, self.data(ir).next)
    }

    /// The previous op of its block.
    #[inline]
    #[track_caller]
    pub fn previous(self, ir: &Ir) -> Option<Op> {
        Op::linked(ir, self.data(ir).previous)
    }

    /// Whether it comes before `other`, in constant time.
    ///
    /// # Panics
    /// If they are not in one block.
    #[track_caller]
    pub fn is_before(self, ir: &Ir, other: Op) -> bool {
        let (this, other) = (self.data(ir), other.data(ir));
        assert!(
            this.block == other.block && this.block != NONE,
            "only ops of one block have an order"
        );
        this.order < other.order
    }

    /// Puts it at `point`, taking it from where it is, if anywhere.
    ///
    /// # Panics
    /// If `point` is inside the op itself.
    #[track_caller]
    pub fn move_to(self, ir: &mut impl EditIr, point: InsertPoint) {
        let ir = ir.ir_mut();
        let (block, next) = point.resolve(ir);
        if next == Some(self) {
            return;
        }
        if self.is_loaded(ir) && self.regions(ir).any(|region| !region.is_empty(ir)) {
            assert!(
                !block.parent(ir).is_some_and(|owner| self.contains(ir, owner)),
                "an op cannot move into itself"
            );
        }
        self.detach(ir);
        ir.link_op(self.index, block.checked(ir), next.map_or(NONE, |op| op.index));
    }

    /// Moves it before `next`, which is not inside it. Unlike [`Op::move_to`], it takes the same
    /// time at any depth.
    pub(crate) fn move_before_unchecked(self, ir: &mut Ir, next: Op) {
        self.detach(ir);
        ir.link_op(self.index, next.data(ir).block, next.index);
    }

    /// Takes it out of its block. It keeps its operands and uses, and can be put back.
    #[track_caller]
    pub fn detach(self, ir: &mut Ir) {
        let data = self.data_mut(ir);
        let [block, previous, next] = [&mut data.block, &mut data.previous, &mut data.next]
            .map(|link| std::mem::replace(link, NONE));
        if block != NONE {
            ir.join_ops(block, previous, next);
        }
    }
}

impl Ir {
    #[inline]
    fn join_ops(&mut self, block: u32, previous: u32, next: u32) {
        match previous {
            NONE => self.blocks[block].first_op = next,
            _ => self.ops[previous].next = next,
        }
        match next {
            NONE => self.blocks[block].last_op = previous,
            _ => self.ops[next].previous = previous,
        }
    }

    /// Puts a detached op before `next`, or last.
    #[inline]
    pub(crate) fn link_op(&mut self, op: u32, block: u32, next: u32) {
        let previous =
            if next == NONE { self.blocks[block].last_op } else { self.ops[next].previous };
        self.note(|ir| Some(Change::Inserted(Op::at(ir, op))));
        self.ops[op].block = block;
        self.join_ops(block, previous, op);
        self.join_ops(block, op, next);
        let (low, high) = self.order_bounds(previous, next);
        match (high - low) / 2 {
            0 => self.spread_orders(op),
            half => self.ops[op].order = low + if next == NONE { half.min(STRIDE) } else { half },
        }
    }

    #[inline]
    fn order_bounds(&self, previous: u32, next: u32) -> (u32, u32) {
        let order = |op: u32, outside| if op == NONE { outside } else { self.ops[op].order };
        (order(previous, 0), order(next, u32::MAX))
    }

    /// Renumbers the smallest window around `op` that has room to spare. Asking more room of
    /// larger windows keeps repeated insertion at one place from renumbering the block each time.
    #[cold]
    fn spread_orders(&mut self, op: u32) {
        let (mut first, mut last, mut count) = (op, op, 1u32);
        let (low, step) = loop {
            let (before, after) = (self.ops[first].previous, self.ops[last].next);
            let (low, high) = self.order_bounds(before, after);
            let step = (high - low) / (count + 1);
            if step > count.isqrt() || (before, after) == (NONE, NONE) {
                break (low, step);
            }
            for _ in 0..count.div_ceil(2) {
                for (end, neighbor) in
                    [(self.ops[first].previous, &mut first), (self.ops[last].next, &mut last)]
                {
                    if end != NONE {
                        *neighbor = end;
                        count += 1;
                    }
                }
            }
        };
        for position in 1..=count {
            self.ops[first].order = low + position * step;
            first = self.ops[first].next;
        }
    }
}
