//! The exported functions, a file for each part of MLIR's headers.
//!
//! The macros here write their shells. In a signature, `items: *const T [count]` makes `items` a slice,
//! and `attr: MlirAttribute as ArrayAttr` converts as [`convert::FromC`] says.

#![allow(unsafe_code, non_snake_case, clippy::too_many_arguments)]

use crate::error::catch_panic;
use crate::{Error, Result, Scope, owner};
use convert::Returned;

/// Exports functions whose bodies get their arguments as C gave them, and hold no lock.
macro_rules! plain {
    ($(
        $(#[$doc:meta])*
        fn $name:ident($($arg:ident: $c:ty $([$count:ident])?),* $(,)?) $(-> $returned:ty)? $body:block
    )*) => {$(
        $(#[$doc])*
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($arg: $c),*) $(-> $returned)? {
            $crate::ffi::unlocked(stringify!($name), || {
                // SAFETY: the caller promises that each array has as many items as it says.
                $($(let $arg = unsafe { $crate::ffi::convert::slice($arg, $count) }?;)?)*
                let result = $body;
                Ok(result)
            })
        }
    )*};
}

/// Exports functions that lock the context of their arguments. A body gets that as `$scope`, and
/// what the handles name. If it fails with a diagnostic, that is emitted and C gets null or failure.
macro_rules! scoped {
    ($scope:ident; $(
        $(#[$doc:meta])*
        fn $name:ident($($arg:ident: $c:ty $([$count:ident])? $(as $rust:ty)?),* $(,)?)
            $(-> $returned:ty)? $body:block
    )*) => {
        plain! {$(
            $(#[$doc])*
            fn $name($($arg: $c $([$count])?),*) $(-> $returned)? {
                $crate::ffi::locked(&[$($crate::ffi::convert::Argument::handle_bits(&$arg)),*], |$scope| {
                    $(argument!($scope, $arg $(, $rust)?);)*
                    let result = $body;
                    Ok($crate::ffi::convert::IntoC::into_c(result, $scope))
                })?
            }
        )*}
    };
}

macro_rules! argument {
    ($scope:ident, $arg:ident) => {
        #[allow(unused_variables, reason = "a count is used only to make its slice")]
        let $arg = $crate::ffi::convert::Argument::resolve($arg, $scope)?;
    };
    ($scope:ident, $arg:ident, $rust:ty) => {
        let $arg: $rust = $crate::ffi::convert::FromC::from_c($arg, $scope)?;
    };
}

/// Exports, for each kind of handle, the function that prints it and the one that dumps it.
macro_rules! printers {
    ($scope:ident; $($print:ident $(/ $dump:ident)? ($handle:ty, $null:literal) |$target:ident| $text:expr;)*) => {$(
        plain! {
            /// Gives its text to `callback`.
            fn $print(handle: $handle, callback: MlirStringCallback, data: *mut c_void) {
                let text = match handle.is_null() {
                    true => Vec::from($null),
                    false => handle.with(|$scope, $target| Ok(Vec::from($text)))?,
                };
                send(text, callback, data)
            }
        }
        $(plain! {
            /// Writes its text, and a newline, to standard error.
            fn $dump(handle: $handle) {
                // SAFETY: the callback takes no data.
                unsafe { $print(handle, Some(to_stderr), std::ptr::null_mut()) };
                eprintln!()
            }
        })?
    )*};
}

/// Exports the comparison of two handles, and the way to their context.
macro_rules! identities {
    ($($handle:ty: $equal:ident $($context:ident)?;)*) => {$(
        plain! {
            /// Whether the two are the same.
            fn $equal(a: $handle, b: $handle) -> bool { a == b }
        }
        $(plain! {
            /// Its context.
            fn $context(handle: $handle) -> MlirContext { handle.context()? }
        })?
    )*};
}

/// Exports, for each kind of builtin type or attribute, its test, its id and its name.
macro_rules! kinds {
    ($handle:ty, $is_type:literal; $(
        $kind:ty: $is:ident $(, id $id:ident $mnemonic:literal)? $(, name $get_name:ident $name:literal)?;
    )*) => {$(
        scoped! { s;
            /// Whether it is of this kind.
            fn $is(handle: $handle) -> bool { handle.is::<$kind>() }
        }
        $(plain! {
            /// The id of this kind.
            fn $id() -> MlirTypeID { MlirTypeID::builtin($is_type, $mnemonic) }
        })?
        $(kind_name!($get_name, $name);)?
    )*};
}

macro_rules! kind_name {
    ($function:ident, $name:literal) => {
        plain! {
            /// The name of this kind.
            fn $function() -> MlirStringRef { MlirStringRef::fixed(concat!("builtin.", $name, "\0")) }
        }
    };
}

mod affine;
mod attributes;
mod blocks;
mod context;
mod convert;
mod creation;
mod debug;
mod dense;
mod diagnostics;
#[cfg(feature = "dialects")]
mod dialects;
mod interfaces;
mod locations;
mod operations;
mod passes;
mod printing;
mod resources;
mod shaped_types;
mod support;
mod symbols;
mod types;
mod values;

/// What each file of exports needs.
mod prelude {
    pub use std::ffi::{c_char, c_int, c_uint, c_void};

    pub use isogloss::builtin::*;
    pub use isogloss::{Attribute, Diagnostic, InsertPoint, Op, Type, ensure};

    pub(super) use super::convert::{nth, require};
    pub(super) use super::support::*;
    pub(super) use crate::objects::{self, object};
    pub use crate::printing::{block_text, op_text, value_text};
    pub use crate::symbols::{replace_symbol_uses, symbol_tables};
    pub use crate::*;
}

/// What `result` holds. C has no way to hear of an error, so the process stops with its message.
pub fn or_stop<T>(function: &str, result: Result<T>) -> T {
    result.unwrap_or_else(|error| stop(function, &error))
}

#[cold]
fn stop(function: &str, error: &Error) -> ! {
    eprintln!("isogloss: {function}: {error}");
    std::process::abort()
}

fn unlocked<R>(function: &str, body: impl FnOnce() -> Result<R>) -> R {
    let (mut body, mut result) = (Some(body), None);
    or_stop(function, catch_panic(&mut || result = body.take().map(|body| body())));
    or_stop(function, result.expect("the body has run"))
}

fn locked<R: Returned>(handles: &[u64], body: impl FnOnce(&mut Scope) -> Result<R>) -> Result<R> {
    let owner = owner::find(handles).ok_or(Error::Stale("context"))?;
    owner.enter(|scope| match (body(scope), R::FAILED) {
        (Err(Error::Failed(diagnostic)), Some(failed)) => {
            scope.emit(diagnostic);
            Ok(failed)
        }
        (result, _) => result,
    })
}
