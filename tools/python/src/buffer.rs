//! The buffer protocol, which a class written in Python can offer only from version 3.12.

#![allow(unsafe_code)]

use std::ffi::c_int;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

/// Lends the memory of what its subclass's `_array()` returns.
#[pyclass(subclass, frozen, module = "isogloss._native")]
pub struct Buffer;

#[pymethods]
impl Buffer {
    #[new]
    #[pyo3(signature = (*_arguments))]
    fn new(_arguments: &Bound<'_, PyTuple>) -> Self {
        Self
    }

    unsafe fn __getbuffer__(
        this: Bound<'_, Self>,
        view: *mut ffi::Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        let array = this.call_method0("_array")?;
        // SAFETY: Python gave `view` to be filled. It keeps `array` alive, and is released through that.
        match unsafe { ffi::PyObject_GetBuffer(array.as_ptr(), view, flags) } {
            0 => Ok(()),
            _ => Err(PyErr::fetch(this.py())),
        }
    }
}
