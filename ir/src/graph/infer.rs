//! Result types for an op of any name, from its operands and attributes alone.

use smallvec::{SmallVec, smallvec};

use super::{Ir, OpState};
use crate::def::infer::Plan;
use crate::def::{OpDef, Sizing};
use crate::interfaces::InferTypes;
use crate::{Context, Result, Type, bail, counted, ensure};

impl OpDef {
    /// Whether [`OpState::infer_result_types`] can work out its results.
    pub fn infers_result_types(&self, cx: &Context) -> bool {
        cx.statics_of_kind::<dyn InferTypes>(self.kind.get()).is_some()
            || self.plan_from_operands().is_some()
    }

    fn plan_from_operands(&self) -> Option<Plan> {
        let plan = self.signature.plan((1 << self.operands().len()) - 1);
        (plan.is_complete && !self.results().is_empty()).then_some(plan)
    }
}

impl OpState {
    /// The result types that follow from the rest, by the op's `InferTypes` or by its declaration.
    pub fn infer_result_types(&self, ir: &Ir) -> Result<Vec<Type>> {
        let Some(def) = self.def() else {
            bail!("the result types of an unregistered op cannot be inferred");
        };
        let types = match ir.statics_of_kind::<dyn InferTypes>(def.kind.get()) {
            Some(hook) => hook.infer_types(self, ir),
            None => self.declared_result_types(def, ir),
        };
        types.map_err(|error| error.about(format_args!("'{}'", def.name())))
    }

    fn declared_result_types(&self, def: &OpDef, ir: &Ir) -> Result<Vec<Type>> {
        let Some(plan) = def.plan_from_operands() else {
            bail!("its result types cannot be inferred");
        };
        let operand_fields = def.operands().len();
        let singles = || (0..operand_fields).filter(|at| def.operands()[*at].arity.is_single());
        let needed = singles().count();
        ensure!(self.operands.len() >= needed, "it needs {}", counted(needed, "operand"));
        let is_placed = |field| {
            let range = self.field_range(def, 0, field);
            range.start < range.end && range.end <= self.operands.len()
        };
        ensure!(
            def.sizing[0] != Sizing::Segments || singles().all(is_placed),
            "its segment sizes do not fit its operands"
        );
        let mut fields: Vec<SmallVec<[Type; 1]>> = vec![smallvec![]; def.results().len()];
        for step in &plan.steps {
            let first_type = |field: usize| match field.checked_sub(operand_fields) {
                Some(result) => fields[result][0],
                None => self.operands[self.field_range(def, 0, field).start].ty(ir),
            };
            let types = step.source.evaluate(def, self, first_type, ir)?;
            fields[usize::from(step.field) - operand_fields] = types;
        }
        Ok(fields.into_iter().flatten().collect())
    }
}
