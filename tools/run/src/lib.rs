//! Runs MLIR programs on this machine: Isogloss's passes lower them, and Cranelift compiles them.
//!
//! A [`Compiler`] makes a [`Program`], whose functions take and give [`Datum`]s. A program cannot
//! harm the process that runs it: what it does wrong is an error that points into its source.
//! The manual's page on running programs has an example, and lists what is supported.

#![allow(unsafe_code)]
#![warn(clippy::undocumented_unsafe_blocks)]

#[cfg(not(target_pointer_width = "64"))]
compile_error!("isogloss-run needs a 64-bit target");

#[cfg(doctest)]
#[doc = include_str!("../manual.md")]
mod manual {}

mod codegen;
mod compiler;
mod data;
mod host;
mod kinds;
mod layout;
mod lowering;
mod program;
mod runtime;

pub use compiler::Compiler;
pub use data::{Buffer, Datum};
pub use program::Program;
pub use runtime::Allocations;
