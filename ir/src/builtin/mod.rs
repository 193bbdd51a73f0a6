//! The builtin dialect: the types, attributes and locations that all IR shares, and the module.

/// Declares a kind whose handles may hold their whole value, so that its methods are hand-written.
macro_rules! inline_kind {
    ($(#[$doc:meta])* $name:ident: $subject:ident, $mnemonic:literal, $kind:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name(crate::$subject);

        const _: () = {
            static DEF: crate::def::KindDef = crate::def::KindDef {
                dialect: <crate::builtin::Builtin as crate::def::DefinedDialect>::DEF,
                category: crate::def::Category::$subject,
                mnemonic: $mnemonic,
                doc: "",
                params: &[],
                format: None,
                elements: None,
                site: crate::def::Site::new(file!(), line!()),
                kind: crate::def::KindCell::new(crate::context::kinds::$kind),
            };
            crate::__kind_handle!($name, $subject, DEF, crate::context::kinds::$kind);
        };
    };
}

mod affine_attrs;
mod attrs;
mod dense;
mod dense_array;
mod dictionary;
mod elements;
mod location;
mod numbers;
mod ops;
mod scalar_types;
mod shaped;
mod types;

pub use affine_attrs::{
    AffineConstraint, AffineMapAttr, IntegerSetAttr, MemRefLayout, StridedLayoutAttr,
};
pub use attrs::{
    ArrayAttr, DistinctAttr, OpaqueAttr, StringAttr, SymbolRefAttr, TypeAttr, TypedAttr, UnitAttr,
};
pub use dense::DenseElementsAttr;
pub(crate) use dense::ElementLayout;
pub use dense_array::{
    ArrayElement, DenseArrayAttr, DenseArrayOf, DenseBoolArrayAttr, DenseF32ArrayAttr,
    DenseF64ArrayAttr, DenseI8ArrayAttr, DenseI16ArrayAttr, DenseI32ArrayAttr, DenseI64ArrayAttr,
};
pub use dictionary::{DictionaryAttr, NamedAttr};
pub use elements::{DenseResourceAttr, DenseStringsAttr, ElementsAttr, SparseElementsAttr};
pub use location::{
    CallSiteLoc, FileLoc, FileRange, FusedLoc, Location, NameLoc, OpaqueLoc, UnknownLoc,
};
pub use numbers::{FloatAttr, IntegerAttr};
pub use ops::{
    ModuleOp, ModuleOpBuilder, UnrealizedConversionCastOp, UnrealizedConversionCastOpBuilder,
};
pub use scalar_types::{FloatType, IndexType, IntegerType, NoneType, Signedness};
pub use shaped::{
    DYNAMIC, MemRefElement, MemRefType, RankedTensorType, ShapedType, TensorEncoding,
    UnrankedMemRefType, UnrankedTensorType, VectorElement, VectorType,
};
pub use types::{ComplexType, FunctionType, OpaqueType, TupleType};

/// The types, attributes and locations that all IR shares, and the module.
#[crate::dialect(name = "builtin")]
pub struct Builtin;

/// Fails unless `name` can name a dialect.
fn check_dialect_name(name: &str) -> crate::Result<()> {
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '$'));
    crate::ensure!(is_word, "'{name}' cannot be the name of a dialect");
    Ok(())
}
