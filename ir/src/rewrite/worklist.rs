//! The ops that the greedy driver has still to look at.

use super::Change;
use crate::graph::OpMarks;
use crate::{Ir, Op};

/// A stack that holds each op once, and only ops inside `root`.
pub(super) struct Worklist {
    root: Op,
    stack: Vec<Op>,
    members: OpMarks,
}

impl Worklist {
    pub fn new(root: Op, ir: &mut Ir) -> Self {
        Self { root, stack: Vec::new(), members: OpMarks::borrow_from(ir) }
    }

    pub fn finish(mut self, ir: &mut Ir) {
        self.stack.iter().for_each(|op| self.members.remove(*op));
        self.members.return_to(ir);
    }

    pub fn len(&self) -> usize {
        self.stack.len()
    }

    #[inline]
    pub fn push(&mut self, op: Op) {
        if self.members.insert(op) {
            self.stack.push(op);
        }
    }

    pub fn reverse(&mut self) {
        self.stack.reverse();
    }

    #[inline]
    pub fn pop(&mut self, ir: &Ir) -> Option<Op> {
        loop {
            let op = self.stack.pop()?;
            self.members.remove(op);
            if op.is_valid(ir) && op.block(ir).is_some() {
                return Some(op);
            }
        }
    }

    /// Adds the op that a change may have opened to a rewrite, and the ops around it.
    pub fn follow(&mut self, change: Change, ir: &Ir) {
        let affected = match change {
            Change::Inserted(op) | Change::Modified(op) => Some(op).filter(|op| op.is_valid(ir)),
            Change::Released(value) if value.is_valid(ir) => value.defining_op(ir),
            _ => None,
        };
        let start = self.stack.len();
        let mut next = affected;
        while let Some(op) = next {
            if op == self.root || self.members.contains(op) {
                self.stack[start..].iter().for_each(|op| _ = self.members.insert(*op));
                return;
            }
            self.stack.push(op);
            next = op.parent(ir);
        }
        self.stack.truncate(start);
    }
}
