//! Reading and writing elements at affine subscripts.

use isogloss::prelude::*;
use isogloss::shape::verify_subscripts;
use isogloss_memref::{Locality, PrefetchHints};

use crate::syntax::{parse_element, print_element};
use crate::validity::verify_map_inputs;
use crate::{Affine, AppliedMap};

/// An op on the element of a buffer whose subscripts a map gives.
#[interface(Op, verify = verify_access)]
pub trait AffineAccess {
    /// The buffer.
    fn accessed(&self, ir: &Ir) -> Value;

    /// The map, with a result for each dimension of the buffer, and its operands.
    fn subscripts<'a>(&self, ir: &'a Ir) -> (AffineMapAttr, Values<'a>);

    /// Changes them.
    fn set_subscripts(&self, ir: &mut Ir, subscripts: AppliedMap);
}

fn verify_access(op: Dyn<dyn AffineAccess>, ir: &Ir) -> Result<()> {
    let (map, operands) = op.subscripts(ir);
    verify_subscripts(op.accessed(ir), map.results(ir).len(), ir)?;
    verify_map_inputs(*op, ir, map, operands)
}

#[implement(LoadOp, StoreOp, VectorLoadOp, VectorStoreOp, PrefetchOp)]
impl AffineAccess for _ {
    fn accessed(&self, ir: &Ir) -> Value {
        self.memref(ir)
    }

    fn subscripts<'a>(&self, ir: &'a Ir) -> (AffineMapAttr, Values<'a>) {
        (self.map(ir), self.indices(ir))
    }

    fn set_subscripts(&self, ir: &mut Ir, subscripts: AppliedMap) {
        self.set_map(ir, subscripts.map);
        self.set_indices(ir, &subscripts.operands);
    }
}

/// `%memref[%i + 1, symbol(%n)]`
struct Element;

impl Element {
    fn parse(p: &mut Parser<'_>) -> Result<(OperandName, Vec<OperandName>, AffineMapAttr)> {
        let (memref, subscripts) = parse_element(p)?;
        Ok((memref, subscripts.names, subscripts.map))
    }

    fn print(p: &mut Printer<'_>, memref: Value, operands: Values<'_>, map: AffineMapAttr) {
        print_element(p, memref, map, operands);
    }
}

/// Reads one element.
#[op(dialect = Affine, name = "load", format = "custom<Element>($memref, $indices, $map) attr-dict `:` type($memref)")]
pub struct LoadOp {
    #[effects(Read)]
    memref: Operand<MemRefType>,
    /// The operands of the map.
    indices: Vec<Operand<Index>>,
    map: Attr<AffineMapAttr>,
    #[ty(element_of(memref))]
    result: OpResult,
}

/// Writes one element.
#[op(dialect = Affine, name = "store",
     format = "$value `,` custom<Element>($memref, $indices, $map) attr-dict `:` type($memref)")]
pub struct StoreOp {
    #[ty(element_of(memref))]
    value: Operand,
    #[effects(Write)]
    memref: Operand<MemRefType>,
    /// The operands of the map.
    indices: Vec<Operand<Index>>,
    map: Attr<AffineMapAttr>,
}

/// Reads the block of elements that starts at one.
#[op(dialect = Affine, name = "vector_load",
     format = "custom<Element>($memref, $indices, $map) attr-dict `:` type($memref) `,` type($value)")]
pub struct VectorLoadOp {
    #[effects(Read)]
    memref: Operand<MemRefType>,
    /// The operands of the map.
    indices: Vec<Operand<Index>>,
    map: Attr<AffineMapAttr>,
    value: OpResult<VectorType>,
}

/// Writes the block of elements that starts at one.
#[op(dialect = Affine, name = "vector_store",
     format = "$value `,` custom<Element>($memref, $indices, $map) attr-dict `:` type($memref) `,` type($value)")]
pub struct VectorStoreOp {
    value: Operand<VectorType>,
    #[effects(Write)]
    memref: Operand<MemRefType>,
    /// The operands of the map.
    indices: Vec<Operand<Index>>,
    map: Attr<AffineMapAttr>,
}

#[implement(VectorLoadOp, VectorStoreOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (vector, memref) = (self.value(ir).ty(ir), self.memref(ir).ty(ir));
        ensure!(!self.value(ir).shape(ir).is_empty(), "its vector needs a dimension");
        ensure!(
            vector.element_or_self(ir) == memref.element_or_self(ir),
            "{vector} and {memref} must have one element type"
        );
        Ok(())
    }
}

/// Asks for an element to be brought into a cache.
#[op(dialect = Affine, name = "prefetch",
     format = "custom<Element>($memref, $indices, $map) `,` custom<PrefetchHints>($is_write, $locality, $is_data)
               attr-dict `:` type($memref)")]
pub struct PrefetchOp {
    memref: Operand<MemRefType>,
    /// The operands of the map.
    indices: Vec<Operand<Index>>,
    /// Whether the element is going to be written, rather than read.
    #[attr(rename = "isWrite")]
    is_write: Attr<BoolAttr>,
    #[attr(rename = "localityHint")]
    locality: Attr<Locality>,
    /// Whether it is for the data cache, rather than that of instructions.
    #[attr(rename = "isDataCache")]
    is_data: Attr<BoolAttr>,
    map: Attr<AffineMapAttr>,
}
