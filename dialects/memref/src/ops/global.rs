//! Buffers that live as long as the program.

use isogloss::prelude::*;

use crate::{Alignment, MemRef};

type StaticMemRef = AllOf<(MemRefType, StaticShape)>;

/// Defines or declares a named buffer.
#[op(dialect = MemRef, name = "global",
     format = "($sym_visibility^)? (`constant` $constant^)? $sym_name `:` custom<Contents>($ty, $initial_value) attr-dict")]
pub struct GlobalOp {
    sym_name: Attr<SymbolNameAttr>,
    sym_visibility: Option<Attr<StringAttr>>,
    #[attr(rename = "type")]
    ty: Attr<TypeAttrOf<StaticMemRef>>,
    /// Its elements, or `unit` if they start undefined. Without it, the buffer is defined elsewhere.
    initial_value: Option<Attr<AnyAttr>>,
    /// Whether it is never written.
    constant: Flag,
    alignment: Option<Attr<Alignment>>,
}

/// `memref<2xf32> = dense<1.0>`
struct Contents;

impl Contents {
    fn parse(p: &mut Parser<'_>) -> Result<(Type, Option<Attribute>)> {
        let ty: MemRefType = p.parse()?;
        let value = if !p.eat("=") {
            None
        } else if p.eat("uninitialized") {
            Some(Attribute::UNIT)
        } else {
            let tensor = RankedTensorType::try_get(p, ty.shape(p), ty.element(p), None)?;
            Some(p.attribute_of_type(tensor.into())?)
        };
        Ok((ty.into(), value))
    }

    fn print(p: &mut Printer<'_>, ty: Type, value: Option<Attribute>) {
        p.print(ty);
        match value {
            None => {}
            Some(Attribute::UNIT) => p.print(" = uninitialized"),
            Some(elements) => {
                p.print(" = ");
                p.attribute_without_type(elements);
            }
        }
    }
}

#[implement]
impl Symbol for GlobalOp {}

#[implement]
impl Verify for GlobalOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let Some(value) = self.initial_value(ir).filter(|value| *value != Attribute::UNIT) else {
            return Ok(());
        };
        let is_elements = value.is::<OpaqueAttr>() || ir.cast::<dyn ElementsAttr>(value).is_some();
        let parts = |ty: Type| (ty.element_or_self(ir), ty.ranked_shape(ir));
        ensure!(
            is_elements && value.ty(ir).map(parts) == Some(parts(self.ty(ir))),
            "its initial value must be unit, or elements that fill {}",
            self.ty(ir)
        );
        Ok(())
    }
}

/// Gives the buffer of a `memref.global`.
#[op(dialect = MemRef, name = "get_global", traits(Pure), format = "$global `:` type($result) attr-dict")]
pub struct GetGlobalOp {
    #[attr(rename = "name")]
    global: Attr<FlatSymbolRefAttr>,
    result: OpResult<StaticMemRef>,
}

#[implement]
impl SymbolUser for GetGlobalOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let (name, ty) = (self.global(ir), self.result(ir).ty(ir));
        let global: GlobalOp = symbols.resolve(ir, *self, name)?;
        ensure!(global.ty(ir) == ty, "{name} has type {}, not {ty}", global.ty(ir));
        Ok(())
    }
}
