//! The debug flag.

use std::sync::Mutex;

use super::prelude::*;
use crate::error::lock;

/// The debug types under which the rewrite drivers trace their work.
const DRIVERS: [&str; 2] = ["greedy-rewriter", "dialect-conversion"];

struct Debugging {
    is_enabled: bool,
    /// None stands for all.
    types: Vec<String>,
}

static DEBUGGING: Mutex<Debugging> = Mutex::new(Debugging { is_enabled: false, types: Vec::new() });

impl Debugging {
    fn has_type(&self, name: &str) -> bool {
        self.types.is_empty() || self.types.iter().any(|each| each == name)
    }
}

fn change(how: impl FnOnce(&mut Debugging)) {
    let mut debugging = lock(&DEBUGGING);
    how(&mut debugging);
    let traces = debugging.is_enabled && DRIVERS.iter().any(|name| debugging.has_type(name));
    isogloss::rewrite::set_debug(traces);
}

/// # Safety
/// Each must end in a zero.
unsafe fn set_types(names: &[*const c_char]) -> Result<()> {
    // SAFETY: as the caller promises.
    let types = names.iter().map(|name| unsafe { MlirStringRef::of_c_string(*name) }?.text());
    let types = types.collect::<Result<_>>()?;
    change(|debugging| debugging.types = types);
    Ok(())
}

plain! {
    /// Makes the rewrite drivers emit a remark for each step, or stop.
    fn mlirEnableGlobalDebug(enable: bool) { change(|debugging| debugging.is_enabled = enable) }
    /// Whether debugging is on.
    fn mlirIsGlobalDebugEnabled() -> bool { lock(&DEBUGGING).is_enabled || isogloss::rewrite::is_debug() }
    /// Limits debugging to one type. The drivers' are `greedy-rewriter` and `dialect-conversion`.
    fn mlirSetGlobalDebugType(name: *const c_char) {
        // SAFETY: the caller promises the zero.
        unsafe { set_types(&[name]) }?
    }
    /// Limits debugging to these types, or with none, lifts the limit.
    fn mlirSetGlobalDebugTypes(names: *mut *const c_char [count], count: isize) {
        // SAFETY: the caller promises the zeros.
        unsafe { set_types(names) }?
    }
    /// Whether this type is within the limit.
    fn mlirIsCurrentDebugType(name: *const c_char) -> bool {
        // SAFETY: the caller promises the zero.
        let name = unsafe { MlirStringRef::of_c_string(name) }?.text()?;
        lock(&DEBUGGING).has_type(&name)
    }
}
