//! The passes that leave only functions of blocks, on numbers and buffers.

mod flatten;
mod tensors;

use std::collections::HashMap;

use flatten::flatten;
pub use flatten::{StackMarkOp, StackReleaseOp};
use isogloss::pass::PassManager;
use isogloss::prelude::*;
use isogloss_affine::LowerAffine;
use isogloss_func::FuncOp;
use isogloss_linalg::{ConvertLinalgToLoops, Linalg};
use isogloss_scf::ConvertScfToCf;
// Linked so that their ops can be read.
use {isogloss_math as _, isogloss_tensor as _, isogloss_ub as _};

/// A stage runs only if the module needs it. That saves time, and keeps the faults of a plain program
/// from being optimized away. Gives the type that each function had while its tensors were tensors.
pub fn lower(module: ModuleOp, ir: &mut Ir) -> Result<HashMap<String, FunctionType>> {
    let has_tensors = defined_types(*module, ir).any(Type::is_tensor);
    let may_free = tensors::may_free(module, ir);
    isogloss_sparse_tensor::sparse_to_loops(*module, ir)?;
    let functions = module.block(ir).ops(ir).filter_map(|op| op.cast::<FuncOp>(ir));
    let types = functions.map(|function| (name_of(function, ir), function.signature(ir))).collect();
    if has_tensors {
        tensors::lower(module, may_free, ir)?;
    }
    if module.walk(ir).any(|op| op.dialect(ir) == Some(Dialect::of::<Linalg>())) {
        run(Pipeline::new().then(ConvertLinalgToLoops), module, ir)?;
    }
    run(Pipeline::new().then(LowerAffine), module, ir)?;
    flatten(module, ir);
    run(Pipeline::new().then(ConvertScfToCf), module, ir)?;
    // The code that is generated is only as sound as this IR.
    module.verify(ir).map(|()| types)
}

pub fn name_of(function: FuncOp, ir: &Ir) -> String {
    function.sym_name(ir).text(ir).into_owned()
}

fn run(pipeline: Pipeline, module: ModuleOp, ir: &mut Ir) -> Result<()> {
    PassManager::new().verify_each(false).run(&pipeline, *module, ir)
}

/// The types of all values that are defined inside `root`.
pub fn defined_types(root: Op, ir: &Ir) -> impl Iterator<Item = Type> {
    root.walk(ir).flat_map(|op| {
        let blocks = op.regions(ir).flat_map(|region| region.blocks(ir));
        op.results(ir).types().chain(blocks.flat_map(|block| block.arguments(ir).types()))
    })
}
