//! Patterns for `cf.switch`.

use std::collections::HashSet;

use isogloss::prelude::*;

use super::{Jump, only_entrance};
use crate::SwitchOp;

#[derive(Clone, PartialEq)]
struct Table {
    default: Jump,
    cases: Vec<(ApInt, Jump)>,
}

impl Table {
    fn of(op: SwitchOp, ir: &Ir) -> Self {
        let values = op.case_values(ir).into_iter().flat_map(|values| values.ints(ir));
        let targets = op.case_dests(ir).into_iter().zip(op.case_operands(ir));
        let jumps = targets.map(|(block, operands)| Jump { block, operands: operands.collect() });
        Self { default: Jump::of(*op, 0, ir), cases: values.zip(jumps).collect() }
    }

    /// Leaves only the way that this flag takes.
    fn decide(&mut self, flag: &ApInt) {
        let taken = self.cases.drain(..).find(|(value, _)| value == flag);
        taken.into_iter().for_each(|(_, jump)| self.default = jump);
    }

    fn build(self, flag: Value, b: &mut Builder<'_>) -> Option<Op> {
        if self.cases.is_empty() {
            return Some(*self.default.build(b));
        }
        let ty = VectorType::fixed(b, &[self.cases.len() as i64], flag.ty(b));
        let (values, jumps): (Vec<_>, Vec<_>) = self.cases.into_iter().unzip();
        let switch = SwitchOp::build(flag, self.default.block)
            .default_operands(self.default.operands)
            .case_values(DenseElementsAttr::from_ints(b, ty, values).ok()?)
            .case_dests(jumps.iter().map(|jump| jump.block))
            .case_operands(jumps.into_iter().map(|jump| jump.operands));
        Some(*switch.insert(b))
    }
}

/// Drops the cases that cannot happen or that do what the default does, and skips empty blocks.
#[pattern(canonicalize)]
fn simplify_switch(op: SwitchOp, r: &mut Rewriter<'_>) -> Option<Op> {
    let (flag, old) = (op.flag(r), Table::of(op, r));
    let mut new = old.clone();
    if let Some(known) = flag.constant_int(r) {
        new.decide(&known);
    }
    let mut impossible = HashSet::new();
    let entrance = only_entrance(op.block(r)?, r).and_then(|(earlier, way)| {
        Some((earlier.cast::<SwitchOp>(r).filter(|earlier| earlier.flag(r) == flag)?, way))
    });
    if let Some((earlier, way)) = entrance {
        let mut values = earlier.case_values(r).into_iter().flat_map(|values| values.ints(r));
        match way.checked_sub(1) {
            Some(case) => new.decide(&values.nth(case)?),
            None => impossible.extend(values),
        }
    }
    // Of equal cases, the first is taken.
    new.cases.retain(|(value, jump)| impossible.insert(value.clone()) && *jump != new.default);
    for jump in new.cases.iter_mut().map(|(_, jump)| jump).chain([&mut new.default]) {
        jump.shortcut(r).into_iter().for_each(|shorter| *jump = shorter);
    }
    (new != old || new.cases.is_empty()).then(|| new.build(flag, r))?
}
