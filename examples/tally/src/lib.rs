//! A compiler for Tally, a small array language. `docs/tutorial.md` walks through it.

mod dialect;
mod lexer;
mod lower;
mod parser;
mod rewrites;
mod shapes;

use isogloss::prelude::*;
use isogloss::transforms::{Canonicalize, Cse, Inline, LoopInvariantCodeMotion, SymbolDce};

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
