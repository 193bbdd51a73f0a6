//! The builtin types that are made of others, and have no shape.

use super::{Builtin, check_dialect_name};
use crate::bytecode::EncodedEntry;
use crate::context::kinds;
use crate::interfaces::VerifyType;
use crate::{Context, Result, Type, ensure, implement, type_def};

/// A complex number: `complex<f32>`.
#[type_def(dialect = Builtin, name = "complex", __kind = kinds::COMPLEX_TYPE)]
pub struct ComplexType {
    /// The type of each part.
    element: Type,
}

#[implement]
impl VerifyType for ComplexType {
    fn verify(&self, cx: &Context) -> Result<()> {
        let element = self.element(cx);
        ensure!(
            element.bit_width().is_some(),
            "the parts of a complex number are integers or floats, not {element}"
        );
        Ok(())
    }
}

/// The signature of a function: `(i32, f32) -> i1`.
#[type_def(dialect = Builtin, name = "function", __kind = kinds::FUNCTION_TYPE)]
pub struct FunctionType {
    /// The types of its arguments.
    inputs: Vec<Type>,
    /// The types of its results.
    results: Vec<Type>,
}

/// A fixed number of values of any types: `tuple<i32, f32>`.
#[type_def(dialect = Builtin, name = "tuple", __kind = kinds::TUPLE_TYPE)]
pub struct TupleType {
    /// The type of each.
    elements: Vec<Type>,
}

/// A type of an unregistered dialect, kept as its text.
#[type_def(dialect = Builtin, name = "opaque", constructor = intern, __kind = kinds::OPAQUE_TYPE)]
pub struct OpaqueType {
    /// The dialect's name.
    dialect: String,
    /// What follows that name.
    data: Vec<u8>,
    /// In place of text, the entry of a bytecode file that holds it in the dialect's own encoding.
    encoded: Option<EncodedEntry>,
}

impl OpaqueType {
    /// The type written `!dialect<data>`.
    pub fn try_get(cx: &Context, dialect: &str, data: &[u8]) -> Result<Self> {
        Self::try_intern(cx, dialect, data, None)
    }

    pub(crate) fn of_entry(cx: &Context, dialect: &str, entry: EncodedEntry) -> Result<Self> {
        Self::try_intern(cx, dialect, &entry.description(), Some(entry))
    }
}

#[implement]
impl VerifyType for OpaqueType {
    fn verify(&self, cx: &Context) -> Result<()> {
        check_dialect_name(self.dialect(cx))
    }
}
