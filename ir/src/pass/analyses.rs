//! Facts about IR that passes share until it changes.

use std::any::Any;
use std::rc::Rc;

use crate::analysis::{Dominance, SymbolTable};
use crate::{Ir, Op};

/// Something computed from an op, which [`PassContext::analysis`](super::PassContext::analysis)
/// keeps for as long as it holds.
pub trait Analysis: Any {
    /// Computes it for `op` and what is inside.
    fn compute(op: Op, ir: &Ir) -> Self;
}

impl Analysis for Dominance {
    fn compute(_: Op, _: &Ir) -> Self {
        Self::new()
    }
}

impl Analysis for SymbolTable {
    fn compute(op: Op, ir: &Ir) -> Self {
        Self::index(ir, op).0
    }
}

struct Entry {
    value: Rc<dyn Any>,
    /// That of the `Ir` when the value last held.
    revision: u64,
    is_preserved: bool,
}

/// The analyses of one op.
#[derive(Default)]
pub(super) struct Analyses {
    entries: Vec<Entry>,
    /// The revision at which the current pass began.
    start: u64,
}

impl Analyses {
    pub fn get<A: Analysis>(&mut self, op: Op, ir: &mut Ir) -> Rc<A> {
        let revision = ir.revision();
        let holds = |entry: &&Entry| entry.is_preserved || entry.revision == revision;
        let mut known = self.entries.iter().filter(holds);
        known.find_map(|entry| entry.value.clone().downcast().ok()).unwrap_or_else(|| {
            let value = Rc::new(A::compute(op, ir));
            self.entries.retain(|entry| !entry.value.is::<A>());
            self.entries.push(Entry { value: value.clone(), revision, is_preserved: false });
            value
        })
    }

    pub fn preserve<A: Analysis>(&mut self) {
        for entry in self.entries.iter_mut().filter(|entry| entry.value.is::<A>()) {
            entry.is_preserved = entry.revision >= self.start;
        }
    }

    pub fn begin_pass(&mut self, revision: u64) {
        self.start = revision;
    }

    pub fn end_pass(&mut self, revision: u64) {
        for entry in &mut self.entries {
            if std::mem::take(&mut entry.is_preserved) {
                entry.revision = revision;
            }
        }
    }
}
