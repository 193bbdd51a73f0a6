//! Constants.

use isogloss::prelude::*;

use crate::Arith;

/// An integer, a float, or a vector or tensor of constants.
#[op(dialect = Arith, name = "constant", traits(ConstantLike, Pure), format = "attr-dict $value")]
pub struct ConstantOp {
    value: Attr<dyn TypedAttr>,
    #[ty(value)]
    result: OpResult,
}

fn check_constant(value: Attribute, ty: Type, cx: &Context) -> Result<()> {
    let is_elements = || cx.cast::<dyn ElementsAttr>(value).is_some();
    ensure!(
        value.is::<IntegerAttr>() || value.is::<FloatAttr>() || is_elements(),
        "its value must be a number, or elements"
    );
    ensure!(
        ty.signedness().is_none_or(|sign| sign == Signedness::Signless),
        "its integers must be signless, not {ty}"
    );
    let is_scalable =
        ty.cast::<VectorType>().is_some_and(|vector| vector.scalable(cx).contains(&true));
    let is_splat = || value.cast::<DenseElementsAttr>().is_some_and(|dense| dense.is_splat(cx));
    ensure!(
        !is_scalable || is_splat(),
        "a scalable vector has no fixed size, so it can only hold a splat"
    );
    Ok(())
}

#[implement]
impl Verify for ConstantOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_constant(self.value(ir), self.result(ir).ty(ir), ir)
    }
}

#[implement]
impl ValueNames for ConstantOp {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        let (result, Some(int)) = (self.result(ir), self.value(ir).cast::<IntegerAttr>()) else {
            return names.name(self.result(ir), "cst");
        };
        match (int.to_bool(), int.ty(ir).cast::<IntegerType>()) {
            (Some(flag), _) => names.name(result, flag),
            (_, Some(ty)) => names.name(result, format_args!("c{}_i{}", int.value(ir), ty.width())),
            (_, None) => names.name(result, format_args!("c{}", int.value(ir))),
        }
    }
}

#[implement]
impl MakeConstant for Arith {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        let fits = value.ty(b) == Some(ty) && check_constant(value, ty, b).is_ok();
        match fits {
            true => Some(ConstantOp::build(value).insert(b).result(b)),
            false => isogloss_ub::Ub.make_constant(value, ty, b),
        }
    }
}
