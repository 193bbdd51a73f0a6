use isogloss::prelude::*;

use crate::{PoisonAttr, Ub};

/// A value that spreads through pure ops, and is undefined behavior once anything depends on it.
#[op(dialect = Ub, name = "poison", traits(ConstantLike, Pure), format = "attr-dict (`<` $value^ `>`)? `:` type($result)")]
pub struct PoisonOp {
    /// Which parts are poison.
    #[attr(default = PoisonAttr::get(cx).into())]
    value: Attr<dyn Poison>,
    result: OpResult,
}

#[implement]
impl MakeConstant for Ub {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        b.cast::<dyn Poison>(value).map(|_| PoisonOp::build(ty).value(value).insert(b).result(b))
    }
}

/// Ends a block that control never reaches.
#[op(dialect = Ub, name = "unreachable", traits(Terminator), format = "attr-dict")]
pub struct UnreachableOp;
