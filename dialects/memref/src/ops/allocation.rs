//! Making and freeing buffers.

use isogloss::prelude::*;
use isogloss::shape::{dynamic_count, verify_dynamic_sizes};

use super::{verify_row_major, verify_same_element, verify_same_space};
use crate::{Alignment, MemRef};

#[op_family(dialect = MemRef, segments(operands),
            format = "`(` $dynamic_sizes `)` (`` `[` $symbols^ `]`)? attr-dict `:` type($memref)")]
struct Allocation {
    /// The sizes that the type does not state.
    dynamic_sizes: Vec<Operand<Index>>,
    /// A value for each symbol of the layout, or for each of its dynamic numbers.
    symbols: Vec<Operand<Index>>,
    alignment: Option<Attr<Alignment>>,
}

/// Makes a buffer on the heap.
#[op(family = Allocation, name = "alloc")]
pub struct AllocOp {
    #[effects(Allocate)]
    #[named("alloc")]
    memref: OpResult<MemRefType>,
}

/// Makes a buffer on the stack, which lives until control leaves the nearest allocation scope.
#[op(family = Allocation, name = "alloca")]
pub struct AllocaOp {
    #[effects(Allocate)]
    #[named("alloca")]
    memref: OpResult<MemRefType>,
}

#[implement(AllocOp, AllocaOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_dynamic_sizes(self.memref(ir), self.dynamic_sizes(ir).len(), ir)?;
        let layout = self.memref(ir).ty_as::<MemRefType>(ir).layout(ir);
        let (needed, given) =
            (layout.map_or(Some(0), |it| symbol_count(it, ir)), self.symbols(ir).len());
        if let Some(needed) = needed.filter(|needed| *needed != given) {
            bail!("its layout needs {}, but is given {given}", counted(needed, "symbol"));
        }
        let is_scope = |op: Op| op.might_have_trait::<AutomaticAllocationScope>(ir);
        ensure!(
            self.is::<AllocOp>(ir) || self.ancestors(ir).any(is_scope),
            "it must be inside an allocation scope, such as a function"
        );
        Ok(())
    }
}

/// `None` for a layout of another dialect.
fn symbol_count(layout: Attribute, cx: &Context) -> Option<usize> {
    match layout.cast::<StridedLayoutAttr>() {
        Some(it) => Some(dynamic_count(it.strides(cx)) + dynamic_count(&[it.offset(cx)])),
        None => Some(layout.cast::<AffineMapAttr>()?.symbols(cx) as usize),
    }
}

/// Gives a buffer on the heap another size, and keeps the elements that still fit.
#[op(dialect = MemRef, name = "realloc",
     format = "$source (`(` $dynamic_size^ `)`)? attr-dict `:` type($source) `to` type($result)")]
pub struct ReallocOp {
    #[effects(Free)]
    source: Operand<AllOf<(MemRefType, Rank<1>)>>,
    /// The new size, if the type does not state it.
    dynamic_size: Option<Operand<Index>>,
    alignment: Option<Attr<Alignment>>,
    #[effects(Allocate)]
    result: OpResult<AllOf<(MemRefType, Rank<1>)>>,
}

#[implement]
impl Verify for ReallocOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (source, result) = (self.source(ir), self.result(ir));
        verify_row_major(ir, [source, result])?;
        verify_same_space(ir, source, result)?;
        verify_same_element(ir, source, result)?;
        verify_dynamic_sizes(result, self.dynamic_size(ir).iter().count(), ir)
    }
}

/// Frees a buffer on the heap.
#[op(dialect = MemRef, name = "dealloc", format = "$memref attr-dict `:` type($memref)")]
pub struct DeallocOp {
    #[effects(Free)]
    memref: Operand<AnyMemRef>,
}

/// Runs its body, and then frees what that allocated on the stack.
#[op(dialect = MemRef, name = "alloca_scope",
     traits(AutomaticAllocationScope, SingleBlockImplicitTerminator<AllocaScopeReturnOp>, RecursiveMemoryEffects, NoRegionArguments))]
pub struct AllocaScopeOp {
    /// What the body returns.
    results: Vec<OpResult>,
    #[blocks(1)]
    body: Region,
}

#[implement]
impl RegionBranch for AllocaScopeOp {
    fn flow_targets(&self, ir: &Ir, source: FlowPoint) -> Vec<FlowPoint> {
        match source {
            FlowPoint::Parent => vec![FlowPoint::Region(self.body(ir))],
            FlowPoint::Region(_) => vec![FlowPoint::Parent],
        }
    }
}

#[implement]
impl OpSyntax for AllocaScopeOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let (results, body) = (p.arrow_types()?, p.region(&[])?);
        p.complete_region(body);
        let attrs = p.attr_dict()?;
        Self::build().results(results).body(body).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print(" ");
        if !self.results(p).is_empty() {
            p.print(" -> (");
            p.list(self.results(p.ir()).types());
            p.print(")");
        }
        p.print(" ");
        p.region(self.body(p), RegionStyle::FULL.without_bare_terminator());
        p.attr_dict(**self, &[]);
    }
}

/// Ends a `memref.alloca_scope` with its results.
#[op(dialect = MemRef, name = "alloca_scope.return", traits(Pure, ReturnLike, HasParent<AllocaScopeOp>),
     format = "attr-dict ($operands^ `:` type($operands))?")]
pub struct AllocaScopeReturnOp {
    operands: Vec<Operand>,
}
