//! Arguments, results and errors, between Python and a locked context.
//!
//! No Python code runs while a context is locked, so that lock and the interpreter's cannot deadlock.

use isogloss::affine::AffineExpr;
use isogloss::builtin::*;
use isogloss::{Attribute, Block, Diagnostic, Location, Op, Region, Severity, Type, Value};
use isogloss_c::*;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

/// What each file of functions needs.
pub mod prelude {
    pub use isogloss::builtin::*;
    pub use isogloss::{Attribute, Block, Diagnostic, Location, Op, Region, Type, Value};
    pub use isogloss_c::{Bits, Error, Handle, MlirContext, MlirOperation, Result, Scope};
    pub use pyo3::prelude::*;

    pub use super::{Bytes, Cx, OrRaise, require};
}

/// Adds one function to a module.
pub struct Native(pub fn(&Bound<'_, PyModule>) -> PyResult<()>);
inventory::collect!(Native);

/// Exports functions as they are.
macro_rules! plain {
    ($(fn $name:ident $parameters:tt -> $returned:ty $body:block)*) => {$(
        #[pyfunction]
        #[allow(clippy::too_many_arguments)]
        fn $name $parameters -> PyResult<$returned> $body

        inventory::submit!($crate::bridge::Native(|module| module.add_function(wrap_pyfunction!($name, module)?)));
    )*};
}

/// Exports functions that lock the context of their first argument. A body gets that as `$scope`,
/// and what the handles name. A diagnostic is raised as an `MLIRError` that begins with `$summary`.
macro_rules! scoped {
    ($scope:ident, $summary:literal; $(
        fn $name:ident($first:ident: $anchor:ty $(, $arg:ident: $ty:ty)* $(,)?) -> $returned:ty $body:block
    )*) => { plain! {$(
        fn $name(
            $first: u64 $(, $arg: <$ty as $crate::bridge::Passed>::Raw)*
        ) -> <$returned as $crate::bridge::Passed>::Raw {
            use $crate::bridge::{Anchor, Passed};
            let handle = <$anchor as Anchor>::Handle::from_bits($first);
            handle.with(|$scope, _| {
                #[allow(unused_variables, reason = "a context is only there to be locked")]
                let $first = <$anchor>::resolve($first, $scope)?;
                $(let $arg = <$ty>::resolve($arg, $scope)?;)*
                let result: $returned = $body;
                Ok(result.into_raw($scope))
            })
            .or_fail(handle, $summary)
        }
    )*} };
}

/// A parameter or result of a [`scoped`] function.
pub trait Passed: Sized {
    /// What PyO3 converts.
    type Raw;

    fn resolve(raw: Self::Raw, scope: &mut Scope) -> Result<Self>;
    fn into_raw(self, scope: &Scope) -> Self::Raw;
}

/// What leads to a context.
pub trait Anchor {
    type Handle: Handle;
}

/// The context itself.
pub struct Cx;

/// Python's `bytes`.
pub struct Bytes(pub Vec<u8>);

impl<T: AsRef<[u8]> + ?Sized> From<&T> for Bytes {
    fn from(bytes: &T) -> Self {
        Self(bytes.as_ref().into())
    }
}

impl Passed for Bytes {
    type Raw = Vec<u8>;

    fn resolve(raw: Vec<u8>, _: &mut Scope) -> Result<Self> {
        Ok(Self(raw))
    }

    fn into_raw(self, _: &Scope) -> Vec<u8> {
        self.0
    }
}

macro_rules! unchanged {
    ($($ty:ty),*) => {$(
        impl Passed for $ty {
            type Raw = Self;

            fn resolve(raw: Self, _: &mut Scope) -> Result<Self> {
                Ok(raw)
            }

            fn into_raw(self, _: &Scope) -> Self {
                self
            }
        }
    )*};
}
unchanged!((), bool, u32, u64, i64, usize, f64, String, crate::text::Flags);

macro_rules! handles {
    ($($handle:ty: $($ty:ty),* => |$whole:pat_param| $narrow:expr, |$this:pat_param| $widen:expr;)*) => {$($(
        impl Anchor for $ty {
            type Handle = $handle;
        }

        impl Passed for $ty {
            type Raw = u64;

            fn resolve(raw: u64, scope: &mut Scope) -> Result<Self> {
                let $whole = scope.get(<$handle>::from_bits(raw))?;
                Ok($narrow)
            }

            fn into_raw(self, scope: &Scope) -> u64 {
                let $this = self;
                scope.handle::<$handle>($widen).bits()
            }
        }
    )*)*};
}

handles! {
    MlirContext: Cx => |()| Cx, |_| ();
    MlirOperation: Op => |op| op, |op| op;
    MlirBlock: Block => |block| block, |block| block;
    MlirRegion: Region => |region| region, |region| region;
    MlirValue: Value => |value| value, |value| value;
    MlirAffineExpr: AffineExpr => |expr| expr, |expr| expr;
    MlirLocation: Location => |location| location, |location| location;
    MlirAttribute: Attribute => |attr| attr, |attr| attr;
    MlirType: Type => |ty| ty, |ty| ty;
    MlirType: IntegerType, FloatType, ComplexType, FunctionType, TupleType, OpaqueType, VectorType,
        RankedTensorType, UnrankedTensorType, MemRefType, UnrankedMemRefType
        => |ty| ty.try_into()?, |ty| ty.into();
    MlirAttribute: AffineMapAttr, ArrayAttr, DictionaryAttr, FloatAttr, IntegerAttr, IntegerSetAttr,
        OpaqueAttr, StringAttr, SymbolRefAttr, TypeAttr, DenseArrayAttr, DenseElementsAttr,
        DenseStringsAttr, DenseResourceAttr, StridedLayoutAttr
        => |attr| attr.try_into()?, |attr| attr.into();
}

impl<T: Passed> Passed for Option<T> {
    type Raw = Option<T::Raw>;

    fn resolve(raw: Self::Raw, scope: &mut Scope) -> Result<Self> {
        raw.map(|raw| T::resolve(raw, scope)).transpose()
    }

    fn into_raw(self, scope: &Scope) -> Self::Raw {
        self.map(|item| item.into_raw(scope))
    }
}

impl<T: Passed> Passed for Vec<T> {
    type Raw = Vec<T::Raw>;

    fn resolve(raw: Self::Raw, scope: &mut Scope) -> Result<Self> {
        raw.into_iter().map(|raw| T::resolve(raw, scope)).collect()
    }

    fn into_raw(self, scope: &Scope) -> Self::Raw {
        self.into_iter().map(|item| item.into_raw(scope)).collect()
    }
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        impl<$($part: Passed),*> Passed for ($($part,)*) {
            type Raw = ($($part::Raw,)*);

            fn resolve(raw: Self::Raw, scope: &mut Scope) -> Result<Self> {
                Ok(($($part::resolve(raw.$index, scope)?,)*))
            }

            fn into_raw(self, scope: &Scope) -> Self::Raw {
                ($(self.$index.into_raw(scope),)*)
            }
        }
    )*};
}
tuples!((A 0, B 1) (A 0, B 1, C 2));

/// What a function needs of its arguments.
pub fn require<T>(found: Option<T>, complaint: &str) -> Result<T> {
    found.ok_or_else(|| Error::misuse(complaint))
}

/// A diagnostic and then its notes, each as a severity, a location and a message.
pub fn report(context: MlirContext, diagnostic: &Diagnostic) -> Result<Vec<(u8, u64, String)>> {
    context.with(|s, ()| {
        let outer = diagnostic.location().unwrap_or(Location::UNKNOWN);
        let parts = std::iter::once(diagnostic).chain(diagnostic.notes()).map(|part| {
            let severity = match part.severity() {
                Severity::Error => 0,
                Severity::Warning => 1,
                Severity::Note => 2,
                _ => 3,
            };
            (severity, part.location().unwrap_or(outer).into_raw(s), part.message().into())
        });
        Ok(parts.collect())
    })
}

/// The Python module that makes errors, and calls handlers.
pub fn diagnostics(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    py.import("isogloss._diagnostics")
}

pub fn exception(error: Error) -> PyErr {
    match error {
        Error::Stale(noun) => {
            let noun = if noun == "op" { "operation" } else { noun };
            PyRuntimeError::new_err(format!("the {noun} has been invalidated"))
        }
        other => PyValueError::new_err(other.to_string()),
    }
}

fn failure(
    context: Result<MlirContext>,
    summary: &str,
    diagnostic: &Diagnostic,
) -> PyResult<PyErr> {
    let context = context.or_raise()?;
    let arguments = (context.bits(), summary, report(context, diagnostic).or_raise()?);
    Python::attach(|py| Ok(PyErr::from_value(diagnostics(py)?.call_method1("failure", arguments)?)))
}

pub trait OrRaise<T> {
    /// Makes a stale handle a `RuntimeError`, and any other error a `ValueError`.
    fn or_raise(self) -> PyResult<T>;

    /// The same, but that a diagnostic is an `MLIRError` in the context of `handle`.
    fn or_fail(self, handle: impl Handle, summary: &str) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(exception)
    }

    fn or_fail(self, handle: impl Handle, summary: &str) -> PyResult<T> {
        match self {
            Err(Error::Failed(diagnostic)) => Err(failure(handle.context(), summary, &diagnostic)?),
            other => other.or_raise(),
        }
    }
}
