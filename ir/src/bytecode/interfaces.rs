//! How a dialect takes part in bytecode.

use super::{Decoder, Encoder};
use crate::def::{Category, Dialect, KindDef};
use crate::{Attribute, Context, Ir, Op, OpState, Result, Type, interface};

/// A type's own encoding, in place of its text. `#[type_def(bytecode = CODE)]` implements it.
#[interface(Type)]
pub trait TypeEncoding {
    /// Tells it from its dialect's other types. It must never change.
    fn code() -> u64;

    /// Reads what follows the code.
    fn decode(d: &mut Decoder<'_>) -> Result<Type>;

    /// Writes what follows the code.
    fn encode(&self, e: &mut Encoder<'_>);
}

/// An attribute's own encoding, in place of its text. `#[attr_def(bytecode = CODE)]` implements it.
#[interface(Attribute)]
pub trait AttrEncoding {
    /// Tells it from its dialect's other attributes. It must never change.
    fn code() -> u64;

    /// Reads what follows the code.
    fn decode(d: &mut Decoder<'_>) -> Result<Attribute>;

    /// Writes what follows the code.
    fn encode(&self, e: &mut Encoder<'_>);
}

/// An op's own encoding of its inherent attributes, properties and segment sizes, in place of the
/// one that follows from its fields. Versions below 5 have no place for it, and go by names.
#[interface(Op)]
pub trait PropertiesEncoding {
    /// Reads them into `op`, as with [`OpState::add_attr`].
    fn decode(d: &mut Decoder<'_>, op: &mut OpState) -> Result<()>;

    /// Writes them.
    fn encode(&self, e: &mut Encoder<'_>);
}

/// A dialect that records its version in files, and upgrades what older versions wrote.
#[interface(Dialect)]
pub trait Versioned {
    /// Today's version. A file that records none has version 0, and a newer one is refused.
    fn version(&self) -> u64;

    /// Brings IR that version `from` wrote up to date, before it is verified.
    ///
    /// An op that the dialect no longer has arrives unregistered. One whose inherent attributes
    /// changed needs a [`PropertiesEncoding`] that asks [`Decoder::dialect_version`].
    fn upgrade(&self, root: Op, from: u64, ir: &mut Ir) -> Result<()>;
}

/// The kinds of a dialect that are encoded under `code`: one, unless the dialect is at fault.
pub(super) fn kinds_with_code(
    cx: &Context,
    dialect: Dialect,
    category: Category,
    code: u64,
) -> impl Iterator<Item = &'static KindDef> {
    cx.catalog().kinds_of(dialect.0, category).filter(move |def| {
        Some(code)
            == match category {
                Category::Type => {
                    cx.statics_of_kind::<dyn TypeEncoding>(def.kind.get()).map(|own| own.code())
                }
                Category::Attribute => {
                    cx.statics_of_kind::<dyn AttrEncoding>(def.kind.get()).map(|own| own.code())
                }
            }
    })
}
