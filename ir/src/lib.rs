//! MLIR's ideas and formats in pure Rust.
//!
//! A dialect is a crate of annotated structs. Linking the crate is all it takes for the context,
//! the parser, the printer and the verifier to know it.
//!
//! ```
//! use isogloss::prelude::*;
//!
//! /// Arrays of floats.
//! #[dialect(name = "toy")]
//! pub struct Toy;
//!
//! /// Adds two tensors, element by element.
//! #[op(dialect = Toy, name = "add", traits(Pure, Commutative, SameOperandsAndResultType),
//!      format = "$lhs `,` $rhs attr-dict `:` type($sum)")]
//! pub struct AddOp {
//!     lhs: Operand<TensorOf<F64>>,
//!     rhs: Operand<TensorOf<F64>>,
//!     sum: OpResult<TensorOf<F64>>,
//! }
//!
//! let mut ir = Ir::new(&Context::new());
//! let module = ir.parse_module("%x = toy.add %x, %x : tensor<2xf64>")?;
//! let add = module.walk(&ir).find_map(|op| op.cast::<AddOp>(&ir)).unwrap();
//! assert_eq!(add.lhs(&ir), add.sum(&ir));
//! # Ok::<(), Diagnostic>(())
//! ```
//!
//! # Conventions
//!
//! - The [`Ir`] or [`Context`] follows the handle that it is for: `op.operand(ir, 0)`,
//!   `pipeline.run(op, ir)`, `|op, ir|`. It comes first in what makes a type or an attribute, and in
//!   the analyses.
//! - A [`Builder`] comes last, or before a closure, so that the other arguments can read through it.
//! - Bad input gives a [`Diagnostic`]. Misuse panics, as `# Panics` says. So does any use of an erased
//!   handle, and an accessor may on an op that would not verify.
//! - What these pages do not show is not stable. A trait that only the macros implement is sealed by
//!   such hidden items.

// The macros name this crate as users do.
extern crate self as isogloss;

#[cfg(target_endian = "big")]
compile_error!("Isogloss reads dense data in place, so it needs a little-endian target");

pub mod affine;
pub mod analysis;
pub mod builtin;
pub mod bytecode;
#[cfg(feature = "cli")]
pub mod cli;
pub mod constraints;
mod context;
pub mod conversion;
pub mod def;
mod diagnostic;
mod graph;
mod input;
pub mod interfaces;
pub mod number;
pub mod pass;
pub mod prelude;
pub mod rewrite;
pub mod shape;
#[cfg(feature = "testing")]
pub mod testing;
pub mod text;
mod threads;
pub mod traits;
pub mod transforms;
pub mod translate;
mod util;
mod verify;

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;

pub use builtin::Location;
pub use context::{
    Attribute, Blob, Context, ExternalResources, Registry, Resource, ResourceValue, Type,
};
pub use diagnostic::{Diagnostic, FilePosition, Result, Severity, Source};
pub use graph::{
    Block, Builder, Definition, EditIr, InsertPoint, Ir, Mapping, Op, OpName, OpState, Region, Use,
    Value, Values, Visit, Walk,
};
pub use input::{ParseOptions, Parsed};
pub use isogloss_macros::{
    Property, attr_def, bit_enum, dialect, enum_def, implement, interface, model, op, op_family,
    pass, pattern, pipeline, type_def,
};
pub use util::{MAX_NESTING, counted, listed, with_stack};
