//! What the dialect says to the verifier, the folder and the inliner.

use isogloss::prelude::*;

use crate::constraints::SpirvType;
use crate::*;

#[implement]
impl VerifyDialectAttrs for Spirv {
    fn verify_op_attr(&self, _: Op, attr: NamedAttr, ir: &Ir) -> Result<()> {
        match &*attr.name.text(ir) {
            EntryPointAbiAttr::NAME => EntryPointAbiAttr::try_from(attr.value).map(drop),
            TargetEnvAttr::NAME => TargetEnvAttr::try_from(attr.value).map(drop),
            name => bail!("an op cannot have the attribute '{name}'"),
        }
    }

    fn verify_argument_attr(
        &self,
        function: Op,
        index: usize,
        attr: NamedAttr,
        ir: &Ir,
    ) -> Result<()> {
        match &*attr.name.text(ir) {
            InterfaceVarAbiAttr::NAME => {
                let has_storage =
                    InterfaceVarAbiAttr::try_from(attr.value)?.storage_class(ir).is_some();
                let inputs =
                    ir.cast::<dyn FunctionLike>(function).map(|own| own.signature(ir).inputs(ir));
                let is_scalar =
                    inputs.and_then(|all| all.get(index)).is_some_and(|ty| ty.is_scalar());
                ensure!(
                    is_scalar || !has_storage,
                    "argument {index} is no scalar, so its ABI takes no storage class"
                );
            }
            FuncOp::DECORATION => {
                ensure!(
                    decorations_in(attr.value, ir).is_some(),
                    "expected a #spirv.decoration, found {}",
                    attr.value
                );
            }
            name => bail!("an argument cannot have the attribute '{name}'"),
        }
        Ok(())
    }

    fn verify_result_attr(&self, function: Op, _: usize, attr: NamedAttr, ir: &Ir) -> Result<()> {
        let is_output =
            function.is::<ArmGraphOp>(ir) && attr.name.text(ir) == InterfaceVarAbiAttr::NAME;
        ensure!(is_output, "a result cannot have the attribute {}", attr.name);
        InterfaceVarAbiAttr::try_from(attr.value).map(drop)
    }
}

#[implement]
impl MakeConstant for Spirv {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        let fits = SpirvType::accepts(ty, b) && check_constant(value, ty, b).is_ok();
        fits.then(|| ConstantOp::build(value, ty).insert(b).result(b))
    }
}

#[implement]
impl Inlining for Spirv {
    fn can_inline_op(&self, op: Op, _: Region, ir: &Ir) -> bool {
        // Nothing can branch out of a construct, and a continue block must not end the invocation.
        let returns = op.is::<ReturnOp>(ir) || op.is::<ReturnValueOp>(ir);
        let is_early_return = returns && op.parent(ir).is_some_and(is_construct(ir));
        !is_early_return && !op.is::<KillOp>(ir) && !op.is::<TerminateInvocationOp>(ir)
    }

    fn can_inline_into(&self, target: Region, _: Region, ir: &Ir) -> bool {
        target.parent(ir).is_some_and(|op| op.is::<FuncOp>(ir) || is_construct(ir)(op))
    }

    fn branch_for_return(&self, block: Block, values: &[Value], ir: &Ir) -> Option<OpState> {
        Some(BranchOp::build(block).arguments(values.iter().copied()).into_state(ir))
    }
}

pub(crate) fn is_construct(ir: &Ir) -> impl Fn(Op) -> bool {
    |op| op.is::<SelectionOp>(ir) || op.is::<LoopOp>(ir)
}
