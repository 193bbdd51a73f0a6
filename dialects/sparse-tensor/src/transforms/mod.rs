//! `--sparse-to-loops`

mod emit;
mod exchange;
mod filling;
mod format;
mod kernel;
mod lower;
mod reading;
mod rearrange;
mod sort;
mod source;
mod storage;

use format::Format;
use isogloss::conversion::{Conversion, Target, TypeConverter, retype_function, retype_op};
use isogloss::def::Element;
use isogloss::prelude::*;
use isogloss::rewrite::{Greedy, simplify_region_flow};
use isogloss::transforms::{cse, reconcile_unrealized_casts};
use isogloss_linalg::{Linalg, StructuredOp};

use crate::{AnySparseTensor, SparseTensor};

/// Replaces each sparse tensor with the buffers that store it, and each op on one with loops over
/// its entries. In the functions that had such ops, it then folds ops and merges equal ones.
#[pass(depends(SparseTensor, Linalg, isogloss_cf::Cf, isogloss_func::Func, isogloss_scf::Scf))]
pub fn sparse_to_loops(root: Op, ir: &mut Ir) -> Result<()> {
    root.load_and_verify(ir)?;
    let ops: Vec<_> = root.walk(ir).skip(1).filter(|op| is_concerned(*op, ir)).collect();
    if ops.is_empty() {
        return Ok(());
    }
    for op in &ops {
        let mut sparse = types_of(*op, ir).filter(|ty| AnySparseTensor::accepts(*ty, ir));
        sparse
            .try_for_each(|ty| Format::of(ty, ir).map(drop))
            .map_err(|error| op.error(ir, error.message()))?;
    }
    let mut holders: Vec<_> = ops.iter().filter_map(|op| holder(*op, root, ir)).collect();
    holders.dedup();
    // Users come first, so that each sees what made its operands, and what nothing needs just goes.
    let mut symbols = SymbolTables::new();
    for op in ops.into_iter().rev() {
        if op.is_valid(ir) && !passes_values_on(op, ir) {
            lower::lower(op, &mut symbols, ir)?;
        }
    }
    retype(root, ir)?;
    if let Some(left) = root.walk(ir).find(|op| types_of(*op, ir).any(|ty| mentions_sparse(ty, ir)))
    {
        return Err(left.error(ir, "a sparse type cannot be compiled where it has one"));
    }
    let patterns = PatternSet::new().with(drop_needless_state);
    holders.into_iter().try_for_each(|op| {
        Greedy::new(&patterns).run(op, ir);
        cse(op, ir)
    })
}

#[pattern]
fn drop_needless_state(op: Dyn<dyn RegionBranch>, r: &mut Rewriter<'_>) -> Option<()> {
    simplify_region_flow(*op, r)
}

/// The function, or other isolated op, that `op` is directly in.
fn holder(op: Op, root: Op, ir: &Ir) -> Option<Op> {
    let outer = op.ancestors(ir).find(|it| *it == root || it.has_trait::<IsolatedFromAbove>(ir));
    outer.filter(|_| ir.cast::<dyn FunctionLike>(op).is_none())
}

fn types_of(op: Op, ir: &Ir) -> impl Iterator<Item = Type> {
    let signature = ir.cast::<dyn FunctionLike>(op).map(|function| function.signature(ir));
    let declared = signature.into_iter().flat_map(|ty| ty.inputs(ir).iter().chain(ty.results(ir)));
    let blocks = op.regions(ir).flat_map(|region| region.blocks(ir));
    let values =
        op.operands(ir).chain(op.results(ir)).chain(blocks.flat_map(|it| it.arguments(ir)));
    values.map(|value| value.ty(ir)).chain(declared.copied())
}

fn mentions_sparse(ty: Type, cx: &Context) -> bool {
    let mut found = false;
    Element::from(ty).walk(cx, |part| {
        found |= part.as_attribute().is_some_and(Attribute::is::<crate::EncodingAttr>);
        !found
    });
    found
}

fn is_concerned(op: Op, ir: &Ir) -> bool {
    let is_own = op.dialect(ir) == Some(Dialect::of::<SparseTensor>());
    let is_in_kernel =
        || op.parent(ir).is_some_and(|parent| StructuredOp::of(parent, ir).is_some());
    (is_own && !op.is::<crate::YieldOp>(ir) && !(kernel::is_semiring_op(op, ir) && is_in_kernel()))
        || types_of(op, ir).any(|ty| AnySparseTensor::accepts(ty, ir))
        || kernel::has_semiring_ops(op, ir)
}

/// Whether only the types of the op need to change.
fn passes_values_on(op: Op, ir: &Ir) -> bool {
    op.has_trait::<Terminator>(ir)
        || ir.cast::<dyn FunctionLike>(op).is_some()
        || ir.cast::<dyn CallLike>(op).is_some()
        || (ir.cast::<dyn RegionBranch>(op).is_some() && !op.is::<crate::IterateOp>(ir))
}

fn retype(root: Op, ir: &mut Ir) -> Result<()> {
    let types = TypeConverter::new()
        .expand(|ty: Type, cx| Format::of(ty, &cx).ok().map(|format| format.field_types(&cx)));
    let converter = types.clone();
    let target = Target::new()
        .others_legal_if(move |op, ir| !passes_values_on(op, ir) || converter.is_converted(op, ir));
    let patterns = PatternSet::new().with(retype_function).with(retype_op);
    Conversion::new(&target, &patterns).types(&types).partial(root, ir)?;
    reconcile_unrealized_casts(root, ir)
}
