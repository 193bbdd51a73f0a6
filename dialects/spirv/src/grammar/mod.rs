//! The enums that Khronos's grammar defines. `generate.py` writes both files.

#![allow(non_camel_case_types, clippy::match_like_matches_macro, dead_code)]

#[rustfmt::skip]
mod instructions;
#[rustfmt::skip]
mod operands;

pub use instructions::Opcode;
pub(crate) use instructions::{Glsl, OpenCl};
pub use operands::*;
