//! Whether a body is the one that an op's name implies. Only then can the custom form leave it out.

use isogloss::def::OpDef;
use isogloss::prelude::*;
use isogloss_arith::ConstantOp;

use crate::scalar::Scalars;

/// The body of a valid structured op, in which to find ops.
pub(crate) struct ActualBody<'a> {
    ir: &'a Ir,
    block: Block,
}

impl<'a> ActualBody<'a> {
    pub fn of(op: Op, ir: &'a Ir) -> Self {
        Self { ir, block: op.region(ir, 0).entry(ir).expect("a structured op has a body") }
    }

    pub fn arguments(&self) -> Values<'a> {
        self.block.arguments(self.ir)
    }

    /// Whether it yields `value` at this position.
    pub fn yields(&self, position: usize, value: Result<Value>) -> bool {
        let yielded =
            self.block.last_op(self.ir).and_then(|end| end.operands(self.ir).get(position));
        value.ok().zip(yielded).is_some_and(|(value, yielded)| self.are_same(value, yielded))
    }

    /// Whether what it yields is all that it does.
    pub fn only_computes(&self) -> bool {
        self.block.ops(self.ir).all(|op| op.has_trait::<NoMemoryEffect>(self.ir))
    }

    /// Repeats count as the same, since `cse` may or may not have merged them.
    fn are_same(&self, known: Value, other: Value) -> bool {
        let ir = self.ir;
        let repeats = |(known, other): (Op, Op)| match known.cast::<ConstantOp>(ir) {
            Some(constant) => other
                .cast::<ConstantOp>(ir)
                .is_some_and(|other| other.value(ir) == constant.value(ir)),
            None => known.def(ir).is_some_and(|def| {
                self.is_op(other, def, &known.operands(ir).to_vec(), known.result(ir, 0).ty(ir))
            }),
        };
        known == other || known.defining_op(ir).zip(other.defining_op(ir)).is_some_and(repeats)
    }

    fn is_op(&self, op: Op, def: &OpDef, operands: &[Value], ty: Type) -> bool {
        let ir = self.ir;
        let is_same = |(known, other): (&Value, Value)| self.are_same(*known, other);
        op.def(ir) == Some(def)
            && op.result(ir, 0).ty(ir) == ty
            && (operands.iter().zip(op.operands(ir)).all(is_same)
                || def.has_trait::<Commutative>()
                    && operands.iter().rev().zip(op.operands(ir)).all(is_same))
    }
}

fn missing() -> Diagnostic {
    Diagnostic::error("the body lacks an op")
}

impl Scalars for ActualBody<'_> {
    fn ir(&self) -> &Ir {
        self.ir
    }

    fn op(&mut self, def: &'static OpDef, operands: &[Value], ty: Type) -> Result<Value> {
        let found = self.block.ops(self.ir).find(|op| self.is_op(*op, def, operands, ty));
        found.map(|op| op.result(self.ir, 0)).ok_or_else(missing)
    }

    /// It may have been moved out of the body.
    fn constant(&mut self, value: Attribute) -> Result<Value> {
        let ir = self.ir;
        let is_wanted = |operand: &Value| {
            let constant = operand.defining_op(ir).and_then(|op| op.cast::<ConstantOp>(ir));
            constant.is_some_and(|constant| constant.value(ir) == value)
        };
        self.block.ops(ir).flat_map(|op| op.operands(ir)).find(is_wanted).ok_or_else(missing)
    }

    fn index(&mut self, _: usize) -> Result<Value> {
        Err(missing())
    }
}
