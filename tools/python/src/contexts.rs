//! Contexts, dialect registries and the debug flag.

use std::collections::HashSet;

use isogloss::def::Dialect;
use isogloss::{Context, Registry};
use isogloss_c::{MlirBlock, MlirDialectRegistry, MlirRegion, MlirValue, Object};
use pyo3::types::PyCFunction;

use crate::bridge::prelude::*;
use crate::bridge::{diagnostics, report};

/// Adds the function that prepares a context which Python has made.
pub fn set_up_with(
    module: &Bound<'_, PyModule>,
    set_up: impl Fn(&Context) -> isogloss::Result<()> + Send + Sync + 'static,
) -> PyResult<()> {
    let function = PyCFunction::new_closure(module.py(), None, None, move |arguments, _| {
        let context = MlirContext::from_bits(arguments.extract::<(u64,)>()?.0);
        context.with(|s, ()| Ok(set_up(s)?)).or_fail(context, "Cannot set up the context")
    })?;
    module.add("context_set_up", function)
}

pub fn linked(name: &str) -> Result<Dialect> {
    let found = Registry::linked().dialects().iter().copied().find(|each| each.name() == name);
    found.ok_or_else(|| Error::misuse(format_args!("no dialect named '{name}' is linked")))
}

fn names(dialects: &[Dialect]) -> Vec<&'static str> {
    dialects.iter().map(|dialect| dialect.name()).collect()
}

/// Whether Python has dealt with it.
fn deliver(context: MlirContext, diagnostic: &Diagnostic) -> bool {
    let ask = |py: Python<'_>| {
        let arguments = (context.bits(), report(context, diagnostic).or_raise()?);
        diagnostics(py)?.call_method1("deliver", arguments)?.is_truthy()
    };
    let answer = Python::try_attach(|py| ask(py).map_err(|error| error.write_unraisable(py, None)));
    answer == Some(Ok(true))
}

/// The op that a handle of any kind names, or that it is directly in.
fn op_around(s: &mut Scope, bits: u64) -> Option<Op> {
    if let Ok(op) = s.get(MlirOperation::from_bits(bits)) {
        Some(op)
    } else if let Ok(value) = s.get(MlirValue::from_bits(bits)) {
        value.defining_op(s).or_else(|| value.block(s)?.parent(s))
    } else if let Ok(block) = s.get(MlirBlock::from_bits(bits)) {
        block.parent(s)
    } else {
        s.get(MlirRegion::from_bits(bits)).ok()?.parent(s)
    }
}

plain! {
    fn context_create() -> u64 { MlirContext::create().map(Bits::bits).or_raise() }
    fn context_destroy(context: u64) -> () { MlirContext::from_bits(context).destroy().or_raise() }
    fn context_listen(context: u64) -> () { MlirContext::from_bits(context).attach_handler(deliver).map(drop).or_raise() }

    // Erases the `roots` that are in no block, and in which none of `held` is. Returns the others.
    fn context_collect(context: u64, roots: Vec<u64>, held: Vec<u64>) -> Vec<u64> {
        let mut reached = HashSet::new();
        let mark = |s: &mut Scope, ()| {
            for bits in held {
                let mut next = op_around(s, bits);
                while let Some(op) = next.filter(|op| reached.insert(*op)) {
                    next = op.parent(s);
                }
            }
            Ok(())
        };
        MlirContext::from_bits(context).with(mark).or_raise()?;
        let stays = |root: &u64| {
            let outcome = MlirOperation::from_bits(*root).with(|s, op| {
                let is_root = op.block(s).is_none();
                if is_root && !reached.contains(&op) {
                    op.erase(s);
                    return Ok(false);
                }
                Ok(is_root)
            });
            // Erasing is refused while another root uses something in this one.
            outcome.unwrap_or_else(|error| !matches!(error, Error::Stale(_)))
        };
        Ok(roots.into_iter().filter(stays).collect())
    }

    fn linked_dialects() -> Vec<&'static str> { Ok(names(Registry::linked().dialects())) }
    fn registry_create() -> u64 { Ok(MlirDialectRegistry::create().bits()) }
    fn registry_destroy(registry: u64) -> () { MlirDialectRegistry::from_bits(registry).destroy().or_raise() }
    fn registry_insert(registry: u64, name: &str) -> () {
        linked(name).and_then(|dialect| MlirDialectRegistry::from_bits(registry).insert(&[dialect])).or_raise()
    }
    fn registry_dialects(registry: u64) -> Vec<&'static str> {
        Ok(names(&MlirDialectRegistry::from_bits(registry).dialects().or_raise()?))
    }

    fn is_debug() -> bool { Ok(isogloss::rewrite::is_debug()) }
    fn set_debug(is_on: bool) -> () {
        isogloss::rewrite::set_debug(is_on);
        Ok(())
    }
}

scoped! { s, "Cannot register the dialects";
    fn context_register(context: Cx, registry: u64) -> () { s.register(&MlirDialectRegistry::from_bits(registry).dialects()?)? }
    fn context_load(context: Cx, name: String) -> bool { s.load_registered(name.as_bytes()).is_some() }
    fn context_load_all(context: Cx) -> () {
        s.registered_dialects().iter().for_each(|dialect| _ = s.load_dialect(dialect.name()))
    }
    fn context_has_op(context: Cx, name: String) -> bool { s.has_loaded_op(name.as_bytes()) }
    fn context_allows_unregistered(context: Cx) -> bool { s.allows_unregistered_dialects() }
    fn context_allow_unregistered(context: Cx, allows: bool) -> () { s.allow_unregistered_dialects(allows) }
    fn context_uses_threads(context: Cx) -> bool { s.uses_threads() }
    fn context_use_threads(context: Cx, uses: bool) -> () { s.use_threads(uses) }
}
