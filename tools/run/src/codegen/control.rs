//! `builtin`, `cf`, `func` and `ub`.

use std::collections::HashSet;

use cranelift_frontend::Switch;
use isogloss::prelude::*;
use isogloss_cf::{AssertOp, CondBranchOp, SwitchOp};
use isogloss_func::{CallOp, ConstantOp};

use super::cl::{self, InstBuilder};
use super::emitter::{Emitter, Task, Typed};
use super::unsupported;
use crate::kinds::{Kind, bits_of_int};
use crate::runtime::Check;

impl Emitter<'_> {
    pub fn control(
        &mut self,
        &Task { op, name, operands, results }: &Task<'_>,
    ) -> Result<Vec<Typed>> {
        let ir = self.ir;
        if let Some(op) = op.cast::<CondBranchOp>(ir) {
            let (yes, yes_values) = self.edge(op.true_dest(ir), op.true_operands(ir));
            let (no, no_values) = self.edge(op.false_dest(ir), op.false_operands(ir));
            self.b.ins().brif(operands[0].value(), yes, &yes_values, no, &no_values);
        } else if let Some(op) = op.cast::<SwitchOp>(ir) {
            self.switch(op, operands[0].value());
        } else if let Some(op) = op.cast::<AssertOp>(ir) {
            let message = format!("assertion failed: {}", op.message(ir).text(ir));
            self.require(operands[0].value(), Check::Message(message), &[]);
        } else if let Some(op) = op.cast::<CallOp>(ir) {
            let callee = self.function_value(op.callee(ir))?;
            return Ok(self.call(callee, operands, results));
        } else if let Some(op) = op.cast::<ConstantOp>(ir) {
            return Ok(vec![Typed::scalar(Kind::Function, self.function_value(op.value(ir))?)]);
        } else {
            match name {
                "br" => self.jump(op.successor(ir, 0), op.operands(ir)),
                "return" => self.return_values(operands),
                "call_indirect" => {
                    return Ok(self.call(operands[0].value(), &operands[1..], results));
                }
                // Bufferization uses it to change the signedness of an integer.
                "unrealized_conversion_cast"
                    if operands.iter().map(|it| &it.kind).eq(results)
                        && !results.contains(&Kind::Function) =>
                {
                    return Ok(operands.to_vec());
                }
                "poison" => return Ok(vec![self.zeros(&results[0])]),
                "unreachable" => {
                    self.fail(Check::Message("unreachable code was reached".into()), &[])
                }
                _ => return Err(unsupported(op, ir)),
            }
        }
        Ok(Vec::new())
    }

    fn function_value(&mut self, name: SymbolRefAttr) -> Result<cl::Value> {
        let callee = self.unit.callee(self.unit.symbol(name, self.ir)?, self.ir)?;
        Ok(self.index(callee as i64))
    }

    fn edge(&self, target: Block, values: Values<'_>) -> (cl::Block, Vec<cl::BlockArg>) {
        let values = self.get_each(values);
        let parts = values.iter().flat_map(Typed::variable_parts).map(cl::BlockArg::Value);
        (self.blocks[&target], parts.collect())
    }

    fn jump(&mut self, target: Block, values: Values<'_>) {
        let (target, values) = self.edge(target, values);
        self.b.ins().jump(target, &values);
    }

    /// Cranelift's switch passes no values, so each case gets a block that does.
    fn switch(&mut self, op: SwitchOp, flag: cl::Value) {
        let ir = self.ir;
        let (mut switch, mut seen, default) =
            (Switch::new(), HashSet::new(), self.b.create_block());
        let mut cases = vec![(default, op.default_dest(ir), op.default_operands(ir))];
        let numbers = op.case_values(ir).into_iter().flat_map(|numbers| numbers.ints(ir));
        for (number, (target, values)) in
            numbers.zip(op.case_dests(ir).into_iter().zip(op.case_operands(ir)))
        {
            if seen.insert(bits_of_int(&number)) {
                let case = self.b.create_block();
                switch.set_entry(bits_of_int(&number), case);
                cases.push((case, target, values));
            }
        }
        switch.emit(&mut self.b, flag, default);
        for (case, target, values) in cases {
            self.b.switch_to_block(case);
            self.jump(target, values);
        }
    }
}
