//! The passes that leave only functions of blocks, on numbers and buffers.

mod flatten;

use flatten::flatten;
pub use flatten::{StackMarkOp, StackReleaseOp};
use isogloss::pass::PassManager;
use isogloss::prelude::*;
use isogloss_affine::LowerAffine;
use isogloss_linalg::{ConvertLinalgToLoops, Linalg};
use isogloss_scf::transforms::ConvertScfToCf;
// Linked so that their ops can be read.
use {isogloss_bufferization as _, isogloss_math as _, isogloss_tensor as _, isogloss_ub as _};

/// A stage runs only if the module needs it. That saves time, and keeps the faults of a plain program
/// from being optimized away.
pub fn lower(module: ModuleOp, ir: &mut Ir) -> Result<()> {
    let run =
        |pipeline, ir: &mut Ir| PassManager::new().verify_each(false).run(&pipeline, *module, ir);
    if module.walk(ir).any(|op| op.dialect(ir) == Some(Dialect::of::<Linalg>())) {
        run(Pipeline::new().then(ConvertLinalgToLoops), ir)?;
    }
    run(Pipeline::new().then(LowerAffine), ir)?;
    flatten(module, ir);
    run(Pipeline::new().then(ConvertScfToCf), ir)?;
    // The code that is generated is only as sound as this IR.
    module.verify(ir)
}
