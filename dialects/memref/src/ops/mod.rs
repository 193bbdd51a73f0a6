mod access;
mod allocation;
mod atomic;
mod casts;
mod dma;
mod global;
mod metadata;
mod reshape;
mod views;

use isogloss::prelude::*;

pub use access::*;
pub use allocation::*;
pub use atomic::*;
pub use casts::*;
pub use dma::*;
pub use global::*;
pub use metadata::*;
pub use reshape::*;
pub use views::*;

/// Reads `%memref[%i, %j]`. The memref's type comes later.
fn parse_element(p: &mut Parser<'_>) -> Result<(OperandName, Vec<Value>)> {
    Ok((p.operand()?, p.delimited("[", "]", parse_index)?))
}

fn parse_index(p: &mut Parser<'_>) -> Result<Value> {
    p.operand().and_then(|name| p.resolve(name, Type::INDEX))
}

fn memory_space(ty: Type, cx: &Context) -> Option<Attribute> {
    match ty.cast::<MemRefType>() {
        Some(ranked) => ranked.memory_space(cx),
        None => ty.cast::<UnrankedMemRefType>()?.memory_space(cx),
    }
}

fn verify_same_space(ir: &Ir, source: Value, result: Value) -> Result<()> {
    let (from, to) = (source.ty(ir), result.ty(ir));
    ensure!(
        memory_space(from, ir) == memory_space(to, ir),
        "{from} and {to} must be in one memory space"
    );
    Ok(())
}

fn verify_same_element(ir: &Ir, source: Value, result: Value) -> Result<()> {
    let (from, to) = (source.ty(ir), result.ty(ir));
    ensure!(
        from.element_or_self(ir) == to.element_or_self(ir),
        "{from} and {to} must have one element type"
    );
    Ok(())
}

fn verify_row_major(ir: &Ir, memrefs: [Value; 2]) -> Result<()> {
    let mut ranked = memrefs.iter().filter_map(|memref| memref.ty(ir).cast::<MemRefType>());
    match ranked.find(|ty| !crate::layouts::has_identity_layout(ir, *ty)) {
        Some(ty) => bail!("it only works on memrefs without a layout, unlike {ty}"),
        None => Ok(()),
    }
}
