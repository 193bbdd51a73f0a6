//! The native part of the Python package `isogloss`, which `docs/python.md` describes.
//!
//! It is a flat list of functions over the handles of the C API, which Python holds as integers.
//! The classes are written in Python. Every handle is checked, so no argument can corrupt memory.
//!
//! A `cdylib` that links this crate and its own dialects calls [`export`] in its `#[pymodule]`.
//! `examples/python-extension` is one.

#[macro_use]
mod bridge;

mod affine;
mod attributes;
mod buffer;
mod contexts;
mod descriptors;
mod graph;
mod locations;
mod passes;
mod text;
mod types;

#[cfg(feature = "dialects")]
use isogloss_to_spirv as _;
use pyo3::prelude::*;

/// Fills `module` with what `isogloss.use_extension` needs.
///
/// Python then sees every dialect and pass that is linked into the same library. `set_up` is called
/// with each new context, before any dialect is loaded. Its error is raised by `Context()`.
pub fn export(
    module: &Bound<'_, PyModule>,
    set_up: impl Fn(&isogloss::Context) -> isogloss::Result<()> + Send + Sync + 'static,
) -> PyResult<()> {
    isogloss_c::register_all_passes();
    contexts::set_up_with(module, set_up)?;
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    inventory::iter::<bridge::Native>().try_for_each(|native| native.0(module))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<buffer::Buffer>()?;
    export(module, |_| Ok(()))
}
