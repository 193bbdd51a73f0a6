//! Canonicalization patterns.

use isogloss::prelude::*;

use crate::{CallIndirectOp, CallOp, ConstantOp, Func};

/// A call through a constant is a call by name.
#[pattern(canonicalize)]
fn call_directly(op: CallIndirectOp, r: &mut Rewriter<'_>) -> Option<CallOp> {
    let call = CallOp::build(op.callee(r).defined_by::<ConstantOp>(r)?.value(r))
        .operands(op.arguments(r))
        .arg_attrs(op.arg_attrs(r))
        .res_attrs(op.res_attrs(r));
    Some(call.results(op.results(r).types()).insert(r))
}

#[implement]
impl MakeConstant for Func {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        let name = FlatSymbolRefAttr::read(value, b).filter(|_| ty.is::<FunctionType>())?;
        Some(ConstantOp::build(name, ty).insert(b).result(b))
    }
}
