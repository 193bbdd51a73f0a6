//! Use lists, of values and of blocks. A new use goes first, as in MLIR, whose bytecode records it.

use super::arena::Arena;
use super::data::UseData;
use super::{Block, Change, Ir, NONE, Op, Value};
use crate::EditIr;

/// One operand of one op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Use {
    /// The op that has the operand.
    pub op: Op,
    /// Which of its operands it is.
    pub index: usize,
}

#[inline]
fn link(list: &mut Arena<UseData>, head: &mut u32, slot: u32, target: u32, owner: u32) {
    let next = std::mem::replace(head, slot);
    list[slot] = UseData { target, owner, previous: NONE, next };
    if next != NONE {
        list[next].previous = slot;
    }
}

#[inline]
fn unlink(list: &mut Arena<UseData>, head: &mut u32, slot: u32) {
    let UseData { previous, next, .. } = list[slot];
    *(if previous == NONE { head } else { &mut list[previous].next }) = next;
    if next != NONE {
        list[next].previous = previous;
    }
}

fn slots(list: &Arena<UseData>, head: u32) -> impl Iterator<Item = u32> + Clone {
    let linked = |slot: u32| (slot != NONE).then_some(slot);
    std::iter::successors(linked(head), move |slot| linked(list[*slot].next))
}

impl Ir {
    #[inline]
    pub(super) fn link_use(&mut self, slot: u32, value: u32, owner: u32) {
        link(&mut self.uses, &mut self.values[value].first_use, slot, value, owner);
    }

    #[inline]
    pub(super) fn unlink_use(&mut self, slot: u32) {
        let value = self.uses[slot].target;
        unlink(&mut self.uses, &mut self.values[value].first_use, slot);
        self.note(|ir| {
            let first = ir.values[value].first_use;
            (first == NONE || ir.uses[first].next == NONE)
                .then(|| Change::Released(Value::at(ir, value)))
        });
    }

    #[inline]
    pub(super) fn retarget_use(&mut self, slot: u32, value: u32) {
        self.unlink_use(slot);
        self.link_use(slot, value, self.uses[slot].owner);
        self.note_modified(self.uses[slot].owner);
    }

    /// Moves a use to an unlinked slot, keeping its place in its list.
    pub(super) fn relocate_use(&mut self, from: u32, to: u32) {
        let moved = self.uses[from];
        self.uses[to] = moved;
        match moved.previous {
            NONE => self.values[moved.target].first_use = to,
            previous => self.uses[previous].next = to,
        }
        if moved.next != NONE {
            self.uses[moved.next].previous = to;
        }
    }

    pub(super) fn link_edge(&mut self, slot: u32, block: u32, owner: u32) {
        link(&mut self.edges, &mut self.blocks[block].first_edge, slot, block, owner);
    }

    pub(super) fn unlink_edge(&mut self, slot: u32) {
        let block = self.edges[slot].target;
        unlink(&mut self.edges, &mut self.blocks[block].first_edge, slot);
    }

    fn retarget_edge(&mut self, slot: u32, block: u32) {
        self.unlink_edge(slot);
        self.link_edge(slot, block, self.edges[slot].owner);
        self.note_modified(self.edges[slot].owner);
    }

    /// Hands a stand-in's uses, in their order, to the value that it stood for, which has none.
    pub(crate) fn replace_forward_value(&mut self, stand_in: u32, value: u32) {
        let mut slot = self.values.remove(stand_in).first_use;
        self.values[value].first_use = slot;
        while slot != NONE {
            self.uses[slot].target = value;
            slot = self.uses[slot].next;
        }
    }

    fn use_at(&self, slot: u32) -> Use {
        let owner = self.uses[slot].owner;
        Use { op: Op::at(self, owner), index: (slot - self.ops[owner].first_operand) as usize }
    }
}

impl Use {
    /// The use that follows it in [`Value::uses`].
    ///
    /// # Panics
    /// If the op no longer has this operand.
    pub fn next(self, ir: &Ir) -> Option<Use> {
        assert!(self.index < self.op.operands(ir).len(), "the op has no such operand");
        let slot = self.op.data(ir).first_operand + self.index as u32;
        slots(&ir.uses, slot).nth(1).map(|slot| ir.use_at(slot))
    }
}

impl Value {
    /// Its uses, newest first.
    #[track_caller]
    pub fn uses(self, ir: &Ir) -> impl Iterator<Item = Use> + Clone {
        slots(&ir.uses, self.data(ir).first_use).map(|slot| ir.use_at(slot))
    }

    /// The op of each use. One that uses it twice comes twice.
    #[track_caller]
    pub fn users(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        self.uses(ir).map(|found| found.op)
    }

    /// Whether it has any use.
    #[inline]
    #[track_caller]
    pub fn is_used(self, ir: &Ir) -> bool {
        self.data(ir).first_use != NONE
    }

    /// Whether it has exactly one use.
    #[track_caller]
    pub fn has_one_use(self, ir: &Ir) -> bool {
        self.is_used(ir) && ir.uses[self.data(ir).first_use].next == NONE
    }

    /// Moves the use that is now at `n` in [`Value::uses`] to `places[n]`.
    ///
    /// # Errors
    /// Unless `places` names each place once. Nothing is then changed.
    #[track_caller]
    pub fn reorder_uses(self, ir: &mut impl EditIr, places: &[usize]) -> crate::Result<()> {
        let ir = ir.ir_mut();
        let old: Vec<u32> = slots(&ir.uses, self.data(ir).first_use).collect();
        let mut new = vec![NONE; old.len()];
        old.iter().zip(places).for_each(|(slot, place)| {
            new.get_mut(*place).into_iter().for_each(|target| *target = *slot)
        });
        crate::ensure!(
            places.len() == old.len() && !new.contains(&NONE),
            "this is not an order of the value's uses"
        );
        new.into_iter().rev().for_each(|slot| ir.retarget_use(slot, self.index));
        Ok(())
    }

    /// Makes every use of it a use of `new`.
    #[track_caller]
    pub fn replace_uses(self, ir: &mut impl EditIr, new: Value) {
        let ir = ir.ir_mut();
        ir.note(|_| (self != new).then_some(Change::Replaced(self, new)));
        self.replace_uses_if(ir, new, |_, _| true);
    }

    /// Makes the uses that `filter` picks uses of `new`.
    ///
    /// ```
    /// # use isogloss::prelude::*;
    /// let mut ir = Ir::new(&Context::new());
    /// let module = ir.parse_module("
    ///     %x:2 = unrealized_conversion_cast to i32, i32
    ///     %y = unrealized_conversion_cast %x#0, %x#0 : i32, i32 to i64")?;
    /// let first = module.block(&ir).first_op(&ir).unwrap();
    /// let (old, new) = (first.result(&ir, 0), first.result(&ir, 1));
    /// old.replace_uses_if(&mut ir, new, |found, _| found.index == 1);
    /// assert!(old.has_one_use(&ir) && new.has_one_use(&ir));
    /// # Ok::<(), Diagnostic>(())
    /// ```
    #[track_caller]
    pub fn replace_uses_if(
        self,
        ir: &mut impl EditIr,
        new: Value,
        mut filter: impl FnMut(Use, &Ir) -> bool,
    ) {
        let ir = ir.ir_mut();
        let (mut slot, target) = (self.data(ir).first_use, new.checked(ir));
        while slot != NONE && self != new {
            let next = ir.uses[slot].next;
            if filter(ir.use_at(slot), ir) {
                ir.retarget_use(slot, target);
            }
            slot = next;
        }
    }
}

impl Op {
    /// Whether any of its results has a use.
    #[track_caller]
    pub fn is_used(self, ir: &Ir) -> bool {
        self.results(ir).any(|result| result.is_used(ir))
    }

    /// Makes every use of each result a use of the matching value of `new`.
    ///
    /// # Panics
    /// If there is not one value for each result.
    #[track_caller]
    pub fn replace_uses(self, ir: &mut impl EditIr, new: &[Value]) {
        let ir = ir.ir_mut();
        assert_eq!(self.results(ir).len(), new.len(), "each result needs one replacement");
        for (index, value) in new.iter().enumerate() {
            self.result(ir, index).replace_uses(ir, *value);
        }
    }

    /// Changes one successor.
    ///
    /// # Panics
    /// If there is none at `index`.
    #[track_caller]
    pub fn set_successor(self, ir: &mut impl EditIr, index: usize, block: Block) {
        let ir = ir.ir_mut();
        assert!(index < self.successors(ir).len(), "the op has no such successor");
        ir.retarget_edge(
            ir.extras[self.data(ir).extra].first_edge + index as u32,
            block.checked(ir),
        );
    }
}

impl Block {
    /// The ops that branch to it, each with the number of that successor.
    #[track_caller]
    pub fn uses(self, ir: &Ir) -> impl Iterator<Item = (Op, usize)> + Clone {
        slots(&ir.edges, self.data(ir).first_edge).map(|slot| {
            let owner = ir.edges[slot].owner;
            (Op::at(ir, owner), (slot - ir.extras[ir.ops[owner].extra].first_edge) as usize)
        })
    }

    /// The block of each branch to it. One that branches twice comes twice.
    #[track_caller]
    pub fn predecessors(self, ir: &Ir) -> impl Iterator<Item = Block> + Clone {
        self.uses(ir).filter_map(|(op, _)| op.block(ir))
    }

    /// Makes every branch to it a branch to `new`.
    #[track_caller]
    pub fn replace_uses(self, ir: &mut impl EditIr, new: Block) {
        let ir = ir.ir_mut();
        while self != new && self.data(ir).first_edge != NONE {
            ir.retarget_edge(self.data(ir).first_edge, new.checked(ir));
        }
    }
}
