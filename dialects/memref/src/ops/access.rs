//! Reading and writing elements.

use isogloss::prelude::*;
use isogloss::shape::verify_subscripts;

use crate::{Alignment, Locality, MemRef};

/// Reads one element.
#[op(dialect = MemRef, name = "load", format = "$memref `[` $indices `]` attr-dict `:` type($memref)")]
pub struct LoadOp {
    #[effects(Read)]
    memref: Operand<MemRefType>,
    indices: Vec<Operand<Index>>,
    /// Whether the element is not worth caching.
    #[attr(default = false)]
    nontemporal: Option<Attr<BoolAttr>>,
    alignment: Option<Attr<Alignment>>,
    #[ty(element_of(memref))]
    result: OpResult,
}

/// Writes one element.
#[op(dialect = MemRef, name = "store", format = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)")]
pub struct StoreOp {
    #[ty(element_of(memref))]
    value: Operand,
    #[effects(Write)]
    memref: Operand<MemRefType>,
    indices: Vec<Operand<Index>>,
    /// Whether the element is not worth caching.
    #[attr(default = false)]
    nontemporal: Option<Attr<BoolAttr>>,
    alignment: Option<Attr<Alignment>>,
}

/// Asks for an element to be brought into a cache.
#[op(dialect = MemRef, name = "prefetch",
     format = "$memref `[` $indices `]` `,` custom<PrefetchHints>($is_write, $locality, $is_data) attr-dict `:` type($memref)")]
pub struct PrefetchOp {
    /// It counts as written, so that the op is not dropped.
    #[effects(Write)]
    memref: Operand<MemRefType>,
    indices: Vec<Operand<Index>>,
    /// Whether the element is going to be written, rather than read.
    #[attr(rename = "isWrite")]
    is_write: Attr<BoolAttr>,
    #[attr(rename = "localityHint")]
    locality: Attr<Locality>,
    /// Whether it is for the data cache, rather than that of instructions.
    #[attr(rename = "isDataCache")]
    is_data: Attr<BoolAttr>,
}

/// The custom directive for `read, locality<3>, data`.
pub struct PrefetchHints(());

impl PrefetchHints {
    /// Reads whether it is for a write, the locality, and whether it is for data.
    pub fn parse(p: &mut Parser<'_>) -> Result<(bool, i32, bool)> {
        let choice = |p: &mut Parser<'_>, yes, no| match p.eat(yes) {
            false if !p.eat(no) => Err(p.expected(format_args!("'{yes}' or '{no}'"))),
            is_yes => Ok(is_yes),
        };
        let is_write = choice(p, "write", "read")?;
        p.expect(",")?;
        p.expect("locality")?;
        let locality = p.enclosed("<", ">", Parser::integer)?;
        p.expect(",")?;
        Ok((is_write, locality, choice(p, "data", "instr")?))
    }

    /// Writes them.
    pub fn print(p: &mut Printer<'_>, is_write: bool, locality: i32, is_data: bool) {
        let access = if is_write { "write" } else { "read" };
        p.print((access, ", locality<", locality, ">, ", if is_data { "data" } else { "instr" }));
    }
}

#[implement(LoadOp, StoreOp, PrefetchOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_subscripts(self.memref(ir), self.indices(ir).len(), ir)
    }
}

/// Copies all elements. The two layouts may differ.
#[op(dialect = MemRef, name = "copy", traits(SameOperandsElementType, SameOperandsShape),
     format = "$source `,` $target attr-dict `:` type($source) `to` type($target)")]
pub struct CopyOp {
    #[effects(Read)]
    source: Operand<AnyMemRef>,
    #[effects(Write)]
    target: Operand<AnyMemRef>,
}
