//! From IR to a program.

use isogloss::Source;
use isogloss::prelude::*;

use crate::{Program, codegen, lowering};

/// Makes [`Program`]s.
#[derive(Clone, Debug, Default)]
pub struct Compiler {
    is_unchecked: bool,
}

impl Compiler {
    /// A compiler whose programs check every load and store.
    pub fn new() -> Self {
        Self::default()
    }

    /// Leaves out the checks of loads and stores. All other checks stay.
    ///
    /// # Safety
    /// No call of a program that it compiles may make a load or store that the checks would refuse.
    #[must_use]
    pub unsafe fn unchecked(self) -> Self {
        Self { is_unchecked: true }
    }

    /// Verifies, lowers and compiles a copy of `module`.
    ///
    /// # Errors
    /// If any function in it has an op or a type that cannot run.
    pub fn compile(&self, module: ModuleOp, ir: &mut Ir) -> Result<Program> {
        module.load(ir)?;
        module.verify(ir)?;
        let copy = module.deep_clone(ir, &mut Mapping::new());
        let program = self.consume(copy.cast(ir).expect("a copy of a module is one"), ir);
        copy.erase(ir);
        program
    }

    /// Reads text or bytecode, and compiles it.
    pub fn compile_source<'a>(&self, source: impl Into<Source<'a>>) -> Result<Program> {
        let mut ir = Ir::new(&Context::new());
        // Programs for MLIR name their tensor files with `!llvm.ptr`. What stays unknown is refused.
        ir.allow_unregistered_dialects(true);
        let module = ir.parse_module(source)?;
        self.consume(module, &mut ir)
    }

    fn consume(&self, module: ModuleOp, ir: &mut Ir) -> Result<Program> {
        let written_types = lowering::lower(module, ir)?;
        let compiled = codegen::compile(module, ir, !self.is_unchecked)?;
        Ok(Program::new(compiled, written_types, ir))
    }
}
