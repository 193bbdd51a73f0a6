//! The checks of one op. An error without a place is about that op.

use super::memo::Signature;
use super::{Verifier, fields};
use crate::def::{InterfaceDef, OpDef, Target, TraitDef};
use crate::graph::NONE;
use crate::interfaces::{Verify, VerifyDialectAttrs};
use crate::{Ir, Op, Result, bail, counted, ensure};

/// Dialects see their attributes last, so that their hooks can rely on a valid op.
#[inline]
pub(super) fn verify(op: Op, verifier: &mut Verifier<'_>) -> Result<()> {
    own_rules(op, verifier)?;
    if verifier.ir.ops[op.index].attrs == NONE { Ok(()) } else { dialect_attrs(op, verifier.ir) }
}

/// Checks what needs no look inside the op's regions, then those, then the rest.
#[inline]
fn own_rules(op: Op, verifier: &mut Verifier<'_>) -> Result<()> {
    let ir = verifier.ir;
    let data = &ir.ops[op.index];
    let (def, has_regions) = (ir.def_of(data), !ir.regions_of(data).is_empty());
    ensure!(
        !has_regions || op.is_loaded(ir),
        "its regions are not loaded, so it cannot be verified"
    );
    let Some(def) = def else {
        crate::text::check_unregistered_op(op.name(ir), ir)?;
        return if has_regions { verifier.regions(op) } else { Ok(()) };
    };
    if data.attrs != NONE {
        check_not_inherent(op, def, ir)?;
    }
    let (digest, memo, signature) =
        (def.digest(), &mut verifier.memo, Signature::of(data, def, ir));
    if signature.as_ref().is_some_and(|signature| memo.has(signature)) {
        digest.contextual_traits.iter().try_for_each(|each| (each.verify)(op, ir))?;
    } else {
        declared_parts(op, def, ir)?;
        signature.into_iter().for_each(|signature| memo.add(signature));
    }
    let has_interfaces = !digest.checked_interfaces.is_empty() || ir.attached().any();
    if has_interfaces {
        run_interfaces(op, def, ir, |interface| interface.verify_op)?;
    }
    let own = ir.cast::<dyn Verify>(op);
    own.map_or(Ok(()), |own| Verify::verify(&own, ir))?;
    if has_regions {
        verifier.regions(op)?;
        digest.traits.iter().try_for_each(|each| (each.verify_regions)(op, ir))?;
    }
    own.map_or(Ok(()), |own| own.verify_regions(ir))?;
    if has_interfaces {
        run_interfaces(op, def, ir, |interface| interface.verify_regions)
    } else {
        Ok(())
    }
}

fn check_not_inherent(op: Op, def: &OpDef, ir: &Ir) -> Result<()> {
    match op.discardable_attrs(ir).iter().find(|attr| def.inherent(attr.name.bytes(ir)).is_some()) {
        Some(attr) => {
            bail!("{} is an inherent attribute, but was set as a discardable one", attr.name)
        }
        None => Ok(()),
    }
}

fn dialect_attrs(op: Op, ir: &Ir) -> Result<()> {
    for attr in op.discardable_attrs(ir) {
        let dialect = attr.dialect_name(ir).and_then(|name| ir.load_dialect(name));
        if let Some(hooks) = dialect.and_then(|dialect| ir.cast::<dyn VerifyDialectAttrs>(dialect))
        {
            hooks.verify_op_attr(op, *attr, ir)?;
        }
    }
    Ok(())
}

#[inline(never)]
fn declared_parts(op: Op, def: &OpDef, ir: &Ir) -> Result<()> {
    fields::verify(op, def, ir)?;
    let counts = [op.operands(ir).len(), op.results(ir).len()];
    for each in &def.digest().traits {
        if !def.digest().is_fixed_size {
            check_needs(each, counts)?;
        }
        (each.verify)(op, ir)?;
    }
    Ok(())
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
