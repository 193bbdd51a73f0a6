//! A record of edits. The graph keeps it itself, so a rewrite cannot forget to announce one.

use super::{Ir, Op, Value};

/// One edit. By the time it is read, later edits may have erased what it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// The op was put in a block, newly or from elsewhere.
    Inserted(Op),
    /// Its operands, successors, attributes or result types changed.
    Modified(Op),
    /// It was erased, alone or with an op around it.
    Erased(Op),
    /// Every use of the first value became a use of the second.
    Replaced(Value, Value),
    /// The value lost a use, and has at most one left.
    Released(Value),
}

impl Ir {
    /// Runs `edit`, and appends what it changed to `changes`, in order. Calls may nest.
    pub fn record<R>(&mut self, changes: &mut Vec<Change>, edit: impl FnOnce(&mut Ir) -> R) -> R {
        let start = changes.len();
        let outer = self.journal.replace(std::mem::take(changes));
        let result = edit(self);
        *changes = std::mem::replace(&mut self.journal, outer).unwrap_or_default();
        if let Some(outer) = &mut self.journal {
            outer.extend(&changes[start..]);
        }
        result
    }

    #[inline]
    pub(super) fn note(&mut self, change: impl FnOnce(&Ir) -> Option<Change>) {
        if self.journal.is_some() {
            let change = change(self);
            self.journal.iter_mut().for_each(|journal| journal.extend(change));
        }
    }

    #[inline]
    pub(super) fn note_modified(&mut self, op: u32) {
        self.note(|ir| Some(Change::Modified(Op::at(ir, op))));
    }
}

/// A set of ops that needs no hashing. Its table stays with the [`Ir`] between uses, so that many
/// small jobs in one large `Ir` do not each pay for its size.
pub(crate) struct OpMarks(Vec<u32>);

impl OpMarks {
    pub fn borrow_from(ir: &mut Ir) -> Self {
        Self(std::mem::take(&mut ir.spare_marks))
    }

    /// The set must be empty.
    pub fn return_to(self, ir: &mut Ir) {
        ir.spare_marks = self.0;
    }

    #[inline]
    pub fn contains(&self, op: Op) -> bool {
        self.0.get(op.index as usize) == Some(&op.stamp)
    }

    /// Whether it is new.
    #[inline]
    pub fn insert(&mut self, op: Op) -> bool {
        let index = op.index as usize;
        if index >= self.0.len() {
            self.0.resize(index + 1024, 0);
        }
        std::mem::replace(&mut self.0[index], op.stamp) != op.stamp
    }

    #[inline]
    pub fn remove(&mut self, op: Op) {
        if self.contains(op) {
            self.0[op.index as usize] = 0;
        }
    }
}
