//! MLIR's C API over Isogloss, and the safe layer of handles beneath it.
//!
//! C programs read `docs/c-api.md`. This page is for Rust code that shares handles with them, as
//! bindings to another language do.
//!
//! # Handles
//!
//! A [`Handle`], such as [`MlirOperation`], is eight bytes, `Copy + Send + Sync`, and zero when null.
//! It is never an address, so any bits are safe to use: one that names nothing gives
//! [`Error::Stale`]. Handles are equal exactly when they name the same thing.
//!
//! Each [`MlirContext`] owns one [`Ir`](isogloss::Ir), so an op keeps its handle wherever it moves.
//! [`Handle::with`] finds that context and locks it. The [`Scope`] that it lends dereferences to
//! the `Ir`, so the whole of `isogloss` is at hand; it turns handles into what they name with
//! [`Scope::get`], and back with [`Scope::handle`].
//!
//! ```
//! use isogloss::prelude::*;
//! use isogloss_c::{Error, Handle, MlirContext, MlirOperation};
//!
//! let context = MlirContext::create()?;
//! let module: MlirOperation = context.with(|s, ()| {
//!     let module = s.parse_module("module { module @inner {} }")?;
//!     Ok(s.handle(*module))
//! })?;
//! let inner: MlirOperation = module.with(|s, op| Ok(s.handle(op.walk(s).last().unwrap())))?;
//! inner.with(|s, op| Ok(op.erase(s)))?;
//! assert!(matches!(inner.with(|s, op| Ok(op.name(s))), Err(Error::Stale(_))));
//!
//! // What would panic in `isogloss` is an error here, and prints nothing.
//! assert!(matches!(module.with(|s, op| Ok(op.operand(s, 7))), Err(Error::Misuse(_))));
//! context.destroy()?;
//! # Ok::<(), Error>(())
//! ```
//!
//! # Rules
//!
//! - **Run no foreign code inside `with`.** Using the same context again from there is
//!   [`Error::Misuse`]. Return plain data or handles, and call out afterwards. Every callback of this
//!   crate runs with no lock held: [diagnostic handlers](MlirContext::attach_handler),
//!   [walks](MlirOperation::walk) and [passes](ExternalPass).
//! - Contexts are independent. Threads that share one take turns.
//! - Nothing is freed by dropping a handle. Destroying a context frees all the IR in it.
//! - A region, or a block without arguments, can be made with no context: [`MlirRegion::create`],
//!   [`MlirBlock::create`]. It joins the first context whose [`Scope::get`] is given it. So call `with`
//!   on a handle that has a context, if any has.
//! - Diagnostics that are [emitted](isogloss::Context::emit) go to the handlers when `with` ends. An
//!   [`Error::Failed`] is only returned; [`MlirContext::emit`] reports it too.
//! - Registries and pass managers are [`Object`]s, which their maker destroys.
//!
//! # A dialect of your own
//!
//! A `cdylib` that links this crate exports the whole C API, and knows every dialect and pass that
//! it links. [`dialect_handle!`] and [`pass_constructor!`] give those their C functions.

#[cfg(not(target_pointer_width = "64"))]
compile_error!("a handle needs 64 bits, and must fit a pointer");

mod context;
mod diagnostics;
mod error;
mod ffi;
mod handles;
mod objects;
mod orphans;
mod owner;
mod passes;
mod printing;
mod scope;
mod symbols;
mod type_id;
mod walk;

pub use context::{MlirDialectHandle, MlirDialectRegistry};
pub use error::{Error, Result};
pub use handles::*;
pub use objects::Object;
pub use passes::*;
pub use scope::Scope;
pub use type_id::MlirTypeID;
pub use walk::{MlirWalkOrder, MlirWalkResult};

/// What the macros and `isogloss-python` need. Nothing here is stable.
#[doc(hidden)]
pub mod __private {
    pub use isogloss::def::Dialect;
    pub use isogloss::pass::DefinedPass;

    pub use crate::ffi::or_stop;
    pub use crate::printing::{block_text, op_text, value_text};
    pub use crate::symbols::{replace_symbol_uses, symbol_tables};
}
