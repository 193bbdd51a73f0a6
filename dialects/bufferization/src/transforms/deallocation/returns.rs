//! Keeps the result usable as input of `mlir-opt --one-shot-bufferize`. That pass drops a
//! `memref.cast` before a return, and changes the function's type but not its calls.

use isogloss::prelude::*;
use isogloss_func::{CallOp, ReturnOp};
use isogloss_memref::{CastOp, ExtractStridedMetadataOp, ReinterpretCastOp, ranked_source};

/// Spells each cast that a called function returns as a `memref.reinterpret_cast`.
pub(super) fn respell_returned_casts(module: Op, ir: &mut Ir) {
    let mut symbols = SymbolTables::new();
    let calls = module.walk(ir).filter_map(|op| op.cast::<CallOp>(ir));
    let called: foldhash::HashSet<_> =
        calls.filter_map(|call| symbols.lookup(ir, *call, call.callee(ir))).collect();
    let is_called = |op: &Op| op.parent(ir).is_some_and(|function| called.contains(&function));
    let returns: Vec<_> =
        module.walk(ir).filter(|op| op.is::<ReturnOp>(ir) && is_called(op)).collect();
    for end in returns {
        for index in 0..end.operands(ir).len() {
            if let Some(cast) = end.operand(ir, index).defined_by::<CastOp>(ir) {
                respell(cast, &mut Rewriter::at(*cast, ir));
            }
        }
    }
}

fn respell(cast: CastOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (source, ty) =
        (ranked_source(cast.result(r), r)?, cast.result(r).ty(r).cast::<MemRefType>()?);
    let stated = source.ty_as::<MemRefType>(r).strides(r).and(ty.strides(r))?;
    let parts = ExtractStridedMetadataOp::build(source).insert(r);
    let mixed = |numbers: &[i64], values: &[Value]| {
        let pick = |(number, value): (&i64, &Value)| match *number {
            DYNAMIC => Mixed::Value(*value),
            number => Mixed::Constant(number),
        };
        numbers.iter().zip(values).map(pick).collect()
    };
    let layout = Slice {
        offsets: mixed(&[stated.offset], &[parts.offset(r)]),
        sizes: mixed(ty.shape(r), &parts.sizes(r).to_vec()),
        strides: mixed(&stated.strides, &parts.strides(r).to_vec()),
    };
    let view = ReinterpretCastOp::of(r, parts.base_buffer(r), &layout, ty).insert(r);
    r.replace(cast, view);
    Some(())
}
