//! A compiler for Tally, a small array language. `docs/tutorial.md` walks through it.

mod dialect;
mod lexer;
mod lower;
mod parser;
mod rewrites;
mod shapes;

use isogloss::prelude::*;
use isogloss::transforms::{Canonicalize, Cse, Inline, LoopInvariantCodeMotion, SymbolDce};
use isogloss_run::{Compiler, Program};

pub use dialect::*;
pub use lower::LowerTally;
pub use parser::parse;
pub use shapes::{InferShape, InferShapes};

/// Takes Tally's IR to the standard dialects.
#[pipeline]
pub fn compile_tally() -> Pipeline {
    Pipeline::on::<ModuleOp>()
        .then(Inline::default())
        .then(SymbolDce)
        .then(InferShapes)
        .then(Cse)
        .then(LowerTally)
        .then(Canonicalize::default())
        .then(LoopInvariantCodeMotion)
}

/// Compiles the text of a file to machine code, whose function `main` runs it.
pub fn compile(file: &str, text: &str) -> Result<Program> {
    let mut ir = Ir::new(&Context::new());
    let module = parse(file, text, &mut ir)?;
    compile_tally().run(*module, &mut ir)?;
    Compiler::new().compile(module, &mut ir)
}
