//! MLIR's `spirv` dialect: SPIR-V as IR, and its binary form.
//!
//! ```mlir
//! spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
//!   spirv.func @main() "None" {
//!     spirv.Return
//!   }
//!   spirv.EntryPoint "GLCompute" @main
//!   spirv.ExecutionMode @main "LocalSize", 64, 1, 1
//! }
//! ```
//!
//! [`serialize`] and [`deserialize`] go between a module and a binary.
//! [`Needs`] says what an op or a type asks of a target, and [`TargetEnv`] what a target allows.

mod attrs;
mod availability;
mod binary;
mod canonicalize;
mod constraints;
mod enums;
mod fold;
mod grammar;
mod hooks;
mod ops;
mod syntax;
mod target;
mod transforms;
mod types;

use isogloss::prelude::*;

pub use attrs::*;
pub use availability::*;
pub use binary::{deserialize, serialize};
pub use enums::*;
pub use grammar::*;
pub use ops::*;
pub use target::*;
pub use transforms::*;
pub use types::*;

/// SPIR-V, the language of shaders and kernels for Vulkan and OpenCL.
#[dialect(name = "spirv")]
pub struct Spirv;
