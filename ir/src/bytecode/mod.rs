//! MLIR's bytecode, versions 0 to 6.
//!
//! [`Ir::parse`](crate::Ir::parse) reads it as it does text, and
//! [`Op::write_bytecode`](crate::Op::write_bytecode) writes it. A new op, type or attribute needs
//! no code for either; the interfaces here are for those that want an encoding of their own.
//!
//! ```
//! # use isogloss::prelude::*;
//! use isogloss::{Source, bytecode::WriteOptions};
//!
//! let mut ir = Ir::new(&Context::new());
//! let module = ir.parse_module("module @answer {}")?;
//! let mut bytes = Vec::new();
//! module.write_bytecode(&ir, &WriteOptions::new(), &mut bytes)?;
//! let again = ir.parse_op(Source::new("answer.mlirbc", &bytes))?;
//! assert!(again.is_equivalent(&ir, *module));
//! # Ok::<(), Diagnostic>(())
//! ```

mod carried;
mod format;
mod interfaces;
mod layout;
mod read;
mod write;

pub use carried::EncodedEntry;
pub use format::{NEWEST_VERSION, is_bytecode};
pub use interfaces::*;
pub use read::Decoder;
pub(crate) use read::{Origins, read_file};
pub use write::{Encoder, WriteOptions};
