//! Compiles and runs the Rust snippets of the manual.
//!
//! They share one binary, so each snippet's dialect needs a name of its own.

#![cfg(doctest)]

#[doc = include_str!("../docs/bufferization.md")]
mod bufferization {}

#[doc = include_str!("../docs/defining-dialects.md")]
mod defining_dialects {}

#[doc = include_str!("../docs/from-mlir.md")]
mod from_mlir {}

#[doc = include_str!("../docs/linalg.md")]
mod linalg {}

#[doc = include_str!("../docs/macros.md")]
mod macros {}

#[doc = include_str!("../docs/passes.md")]
mod passes {}

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("../docs/rewriting.md")]
mod rewriting {}

#[doc = include_str!("../docs/spirv-lowering.md")]
mod spirv_lowering {}

#[doc = include_str!("../docs/spirv.md")]
mod spirv {}
