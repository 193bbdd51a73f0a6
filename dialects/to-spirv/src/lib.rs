//! Lowers `arith`, `math`, `index`, `cf`, `scf`, `func` and `memref` to the `spirv` dialect.
//!
//! Each pass is a function too, such as [`convert_arith_to_spirv`]. For a conversion of your own,
//! [`Lowering`] has the types and patterns. The manual's `docs/spirv-lowering.md` has an example,
//! and lists the limits.

mod arith;
mod buffers;
mod driver;
mod emitter;
mod floats;
mod functions;
mod index;
mod integers;
mod math;
mod memref;
mod passes;
mod scf;
mod types;

pub use passes::*;
pub use types::{Lowering, Options};
