//! The checks of one op. An error without a place is about that op.

use super::fields;
use crate::def::{InterfaceDef, OpDef, Target, TraitDef};
use crate::interfaces::{Verify, VerifyDialectAttrs};
use crate::{Ir, Op, Result, counted, ensure};

#[inline]
pub(super) fn before_regions(op: Op, ir: &Ir) -> Result<()> {
    let def = op.def(ir);
    ensure!(op.is_loaded(ir), "its regions are not loaded, so it cannot be verified");
    for attr in op.discardable_attrs(ir) {
        let is_inherent = def.is_some_and(|def| def.inherent(attr.name.bytes(ir)).is_some());
        ensure!(
            !is_inherent,
            "{} is an inherent attribute, but was set as a discardable one",
            attr.name
        );
        let dialect = attr.dialect_name(ir).and_then(|name| ir.load_dialect(name));
        if let Some(hooks) = dialect.and_then(|dialect| ir.cast::<dyn VerifyDialectAttrs>(dialect))
        {
            hooks.verify_op_attr(op, *attr, ir)?;
        }
    }
    let Some(def) = def else {
        return crate::text::check_unregistered_op(op.name(ir), ir);
    };
    fields::verify(op, def, ir)?;
    let counts = [op.operands(ir).len(), op.results(ir).len()];
    for each in &def.digest().traits {
        if !def.digest().is_fixed_size {
            check_needs(each, counts)?;
        }
        (each.verify)(op, ir)?;
    }
    run_interfaces(op, def, ir, |interface| interface.verify_op)?;
    ir.cast::<dyn Verify>(op).map_or(Ok(()), |own| own.verify(ir))
}

#[inline]
pub(super) fn after_regions(op: Op, ir: &Ir) -> Result<()> {
    let Some(def) = op.def(ir) else { return Ok(()) };
    if !def.regions.is_empty() {
        def.digest().traits.iter().try_for_each(|each| (each.verify_regions)(op, ir))?;
    }
    ir.cast::<dyn Verify>(op).map_or(Ok(()), |own| own.verify_regions(ir))?;
    run_interfaces(op, def, ir, |interface| interface.verify_regions)
}

/// The compiler has checked that the fields can meet these needs, but not that they do.
fn check_needs(def: &TraitDef, counts: [usize; 2]) -> Result<()> {
    for (count, (least, most), noun) in
        [(counts[0], def.needs.operands, "operand"), (counts[1], def.needs.results, "result")]
    {
        ensure!(count >= least as usize, "it needs at least {}", counted(least as usize, noun));
        ensure!(count <= most as usize, "it can have at most {}", counted(most as usize, noun));
    }
    Ok(())
}

#[inline]
fn run_interfaces(
    op: Op,
    def: &OpDef,
    ir: &Ir,
    pick: impl Fn(&InterfaceDef) -> Option<fn(Op, &Ir) -> Result<()>>,
) -> Result<()> {
    let attached = ir.attached().interfaces_of(Target::Op(def.kind.get()));
    def.digest()
        .checked_interfaces
        .iter()
        .chain(&attached)
        .filter_map(|each| pick(each))
        .try_for_each(|verify| verify(op, ir))
}
