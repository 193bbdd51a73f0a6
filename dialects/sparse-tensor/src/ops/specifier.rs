//! Ops on storage specifiers.

use isogloss::prelude::*;

use super::verify_level;
use crate::{SparseTensor, SpecifierKind, StorageSpecifierType};

/// Makes a specifier, perhaps as a copy of another.
#[op(dialect = SparseTensor, name = "storage_specifier.init", traits(Pure),
     format = "attr-dict (`with` $source^)? `:` (`from` qualified(type($source))^ `to`)? qualified(type($result))")]
pub struct InitSpecifierOp {
    source: Option<Operand<StorageSpecifierType>>,
    result: OpResult<StorageSpecifierType>,
}

#[op_family(dialect = SparseTensor, traits(Pure))]
struct Access {
    specifier: Operand<StorageSpecifierType>,
    #[attr(rename = "specifierKind")]
    kind: Attr<SpecifierKind>,
    /// For all but the count of values.
    level: Option<Attr<IndexAttr>>,
}

/// Reads a number from a specifier.
#[op(family = Access, name = "storage_specifier.get",
     format = "$specifier $kind (`at` $level^)? attr-dict `:` qualified(type($specifier))")]
pub struct GetSpecifierOp {
    result: OpResult<Index>,
}

/// Gives a specifier with one number changed.
#[op(family = Access, name = "storage_specifier.set",
     format = "$specifier $kind (`at` $level^)? `with` $value attr-dict `:` qualified(type($specifier))")]
pub struct SetSpecifierOp {
    value: Operand<Index>,
    #[ty(specifier)]
    result: OpResult<StorageSpecifierType>,
}

#[implement(GetSpecifierOp, SetSpecifierOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let encoding = self.specifier(ir).ty_as::<StorageSpecifierType>(ir).encoding(ir);
        let (kind, level) = (self.kind(ir), self.level(ir));
        ensure!(
            level.is_none() == (kind == SpecifierKind::ValueCount),
            "it must name a level, unless it is about the values"
        );
        let Some(level) = level else { return Ok(()) };
        verify_level(encoding, level, ir)?;
        match kind {
            SpecifierKind::DimOffset | SpecifierKind::DimStride => {
                ensure!(!encoding.slices(ir).is_empty(), "only a slice has a '{kind}'")
            }
            SpecifierKind::PositionCount => ensure!(
                !encoding.levels(ir)[level as usize].is_singleton(),
                "a singleton level has no positions"
            ),
            _ => {}
        }
        Ok(())
    }
}
