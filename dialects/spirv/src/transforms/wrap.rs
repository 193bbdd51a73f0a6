//! `--spirv-wrap-module`

use isogloss::prelude::*;

use crate::*;

/// Moves the lowered functions and variables of a module into a new `spirv.module` inside it.
#[pass(depends(Spirv))]
pub fn spirv_wrap_module(outer: ModuleOp, ir: &mut Ir) -> Result<()> {
    isogloss::transforms::reconcile_unrealized_casts(*outer, ir)?;
    let members = outer.block(ir).ops(ir).filter(|op| !op.is::<SpirvModuleOp>(ir));
    let members: Vec<_> = members.collect();
    // A cast is left because some other op is.
    let foreign = (members.iter().flat_map(|member| member.walk(ir)))
        .filter(|op| op.dialect(ir) != Some(Dialect::of::<Spirv>()))
        .min_by_key(|op| op.is::<UnrealizedConversionCastOp>(ir));
    if let Some(op) = foreign {
        return Err(op.error(ir, "it has not been lowered to SPIR-V"));
    }
    let Some(first) = members.first() else { return Ok(()) };
    let env = TargetEnv::of(*outer, ir);
    let (addressing, memory) = if !env.is_for_kernels() {
        (AddressingModel::Logical, MemoryModel::GLSL450)
    } else if env.allows_capability(Capability::Int64) {
        (AddressingModel::Physical64, MemoryModel::OpenCL)
    } else {
        (AddressingModel::Physical32, MemoryModel::OpenCL)
    };
    let module = SpirvModuleOp::build(addressing, memory).insert(&mut Rewriter::at(*first, ir));
    let block = module.ensure_block(ir);
    members.into_iter().for_each(|member| member.move_to(ir, InsertPoint::End(block)));
    Ok(())
}
