//! Whether a body is the one that an op's name implies. Only then can the custom form leave it out.

use isogloss::def::OpDef;
use isogloss::prelude::*;
use isogloss_arith::{ConstantOp, TruncFOp};

use crate::scalar::Scalars;
use crate::{IndexOp, YieldOp};

/// Searches are linear, and no formula needs as many.
const MOST_OPS: usize = 1000;

/// How a value is computed.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Op(&'static OpDef, [Option<Value>; 3], Type),
    Constant(Attribute),
    Index(i64),
}

impl Origin {
    fn is_like(self, other: Self) -> bool {
        let is_swapped = match self {
            Self::Op(def, [a, b, c], ty) => {
                Self::Op(def, [b, a, c], ty) == other && def.has_trait::<Commutative>()
            }
            _ => false,
        };
        self == other || is_swapped
    }
}

/// The body of a valid structured op, in which to find ops. Of values with one origin, it gives the
/// first, since `cse` may or may not have merged them.
pub(crate) struct ActualBody<'a> {
    ir: &'a Ir,
    block: Block,
    values: Vec<(Value, Origin)>,
}

impl<'a> ActualBody<'a> {
    /// There is none if the body does more than compute what it yields.
    pub fn of(op: Op, ir: &'a Ir) -> Option<Self> {
        let mut body = Self { ir, block: op.region(ir, 0).entry(ir)?, values: Vec::new() };
        for (count, op) in body.block.ops(ir).enumerate() {
            if count == MOST_OPS || !op.has_trait::<NoMemoryEffect>(ir) {
                return None;
            }
            body.note(op);
        }
        Some(body)
    }

    fn note(&mut self, op: Op) {
        let ir = self.ir;
        let (Some(def), ..=3) = (op.def(ir), op.operands(ir).len()) else { return };
        // Constants may have been moved out of the body.
        for operand in op.operands(ir) {
            let constant = operand.defining_op(ir).and_then(|op| op.cast::<ConstantOp>(ir));
            self.values
                .extend(constant.map(|constant| (operand, Origin::Constant(constant.value(ir)))));
        }
        let rounds_otherwise =
            op.is::<TruncFOp>(ir) && op.inherent_attr(ir, "roundingmode").is_some();
        if op.results(ir).len() != 1 || op.is::<ConstantOp>(ir) || rounds_otherwise {
            return;
        }
        let result = op.result(ir, 0);
        let origin = match op.cast::<IndexOp>(ir) {
            Some(index) => Origin::Index(index.dim(ir)),
            None => {
                let operands = std::array::from_fn(|at| {
                    op.operands(ir).get(at).map(|operand| self.first_like(operand))
                });
                Origin::Op(def, operands, result.ty(ir))
            }
        };
        self.values.push((result, origin));
    }

    fn first_like(&self, value: Value) -> Value {
        let noted = self.values.iter().find(|(known, _)| *known == value);
        noted.and_then(|(_, origin)| self.find(*origin)).unwrap_or(value)
    }

    fn find(&self, wanted: Origin) -> Option<Value> {
        self.values.iter().find(|(_, origin)| origin.is_like(wanted)).map(|(value, _)| *value)
    }

    fn require(&self, wanted: Origin) -> Result<Value> {
        self.find(wanted).ok_or_else(|| Diagnostic::error("the body lacks an op"))
    }

    pub fn arguments(&self) -> Vec<Value> {
        self.block.arguments(self.ir).to_vec()
    }

    /// Whether it yields `value` at this position.
    pub fn yields(&self, position: usize, value: Value) -> bool {
        let end = self.block.last_op(self.ir).and_then(|op| op.cast::<YieldOp>(self.ir));
        end.and_then(|end| end.values(self.ir).get(position))
            .is_some_and(|yielded| self.first_like(yielded) == value)
    }
}

impl Scalars for ActualBody<'_> {
    fn ir(&self) -> &Ir {
        self.ir
    }

    fn op(&mut self, def: &'static OpDef, operands: &[Value], ty: Type) -> Result<Value> {
        self.require(Origin::Op(def, std::array::from_fn(|at| operands.get(at).copied()), ty))
    }

    fn constant(&mut self, value: Attribute) -> Result<Value> {
        self.require(Origin::Constant(value))
    }

    fn index(&mut self, position: usize) -> Result<Value> {
        self.require(Origin::Index(position as i64))
    }

    fn folded(&self, value: Attribute) -> Option<Value> {
        self.find(Origin::Constant(value))
    }
}
