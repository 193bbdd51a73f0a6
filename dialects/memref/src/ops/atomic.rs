//! Updates of one element that no other thread can see half done.

use isogloss::prelude::*;
use isogloss::shape::verify_subscripts;
use isogloss_arith::CombiningKind;

use crate::MemRef;

type Number = AnyOf<(SignlessInteger, FloatType)>;

/// Combines an element with a value, and gives what the element was before.
#[op(dialect = MemRef, name = "atomic_rmw",
     format = "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)` `->` type($result)")]
pub struct AtomicRmwOp {
    kind: Attr<CombiningKind>,
    #[ty(element_of(memref))]
    value: Operand<Number>,
    #[effects(Read, Write)]
    memref: Operand<MemRefOf<Number>>,
    indices: Vec<Operand<Index>>,
    #[ty(value)]
    result: OpResult<Number>,
}

#[implement]
impl Verify for AtomicRmwOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        use CombiningKind::*;
        let (kind, ty) = (self.kind(ir), self.value(ir).ty(ir));
        let fits = match kind {
            // MLIR lets the two that ignore NaNs have integers too.
            Assign | Maxnumf | Minnumf => true,
            Addf | Mulf | Maximumf | Minimumf => ty.is::<FloatType>(),
            _ => ty.is::<IntegerType>(),
        };
        ensure!(fits, "'{kind}' cannot combine values of type {ty}");
        verify_subscripts(self.memref(ir), self.indices(ir).len(), ir)
    }
}

/// Replaces an element with what its body makes of it.
#[op(dialect = MemRef, name = "generic_atomic_rmw", traits(SingleBlockImplicitTerminator<AtomicYieldOp>),
     format = "$memref `[` $indices `]` `:` type($memref) $body attr-dict")]
pub struct GenericAtomicRmwOp {
    #[effects(Read, Write)]
    memref: Operand<MemRefOf<Number>>,
    indices: Vec<Operand<Index>>,
    #[ty(element_of(memref))]
    result: OpResult<Number>,
    /// It takes the element, and may run more than once.
    #[blocks(1)]
    body: Region,
}

#[implement]
impl Verify for GenericAtomicRmwOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (element, taken) = (self.result(ir).ty(ir), self.body(ir).arguments(ir).types());
        ensure!(
            taken.clone().eq([element]),
            "its body must take ({element}), not {}",
            listed(taken)
        );
        verify_subscripts(self.memref(ir), self.indices(ir).len(), ir)
    }

    fn verify_regions(&self, ir: &Ir) -> Result<()> {
        // An op of an unregistered dialect is taken on trust.
        let has_effects = |op: &Op| {
            op.def(ir).is_some() && op.memory_effects(ir).is_none_or(|all| !all.is_empty())
        };
        match self.body(ir).ops(ir).find(has_effects) {
            Some(op) => Err(op.error(ir, "an atomic update can only hold ops without effects")),
            None => Ok(()),
        }
    }
}

/// Ends a `memref.generic_atomic_rmw` with the new element.
#[op(dialect = MemRef, name = "atomic_yield", traits(Pure, ReturnLike, HasParent<GenericAtomicRmwOp>),
     format = "$value attr-dict `:` type($value)")]
pub struct AtomicYieldOp {
    value: Operand,
}

#[implement]
impl Verify for AtomicYieldOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (ty, element) =
            (self.value(ir).ty(ir), self.parent(ir).map(|op| op.result(ir, 0).ty(ir)));
        match element.filter(|element| *element != ty) {
            Some(element) => bail!("it must yield {element}, not {ty}"),
            None => Ok(()),
        }
    }
}
