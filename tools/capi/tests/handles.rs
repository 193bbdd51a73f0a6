//! The safe layer of handles, as bindings to another language use it.

#![allow(clippy::unit_arg, reason = "`Ok(op.erase(s))` is the short way to end a closure")]

use std::sync::{Arc, Mutex};

use isogloss::prelude::*;
use isogloss_c::MlirWalkOrder::{MlirWalkPostOrder, MlirWalkPreOrder};
use isogloss_c::MlirWalkResult::MlirWalkResultAdvance;
use isogloss_c::{Result, *};

fn parse(context: MlirContext, text: &str) -> Result<MlirOperation> {
    context.with(|s, ()| {
        s.allow_unregistered_dialects(true);
        let module = s.parse_module(text)?;
        Ok(s.handle(*module))
    })
}

fn last_op(root: MlirOperation) -> Result<MlirOperation> {
    root.with(|s, op| Ok(s.handle(op.walk(s).last().unwrap())))
}

#[test]
fn a_handle_stays_stale_however_much_is_made_after_it() -> Result<()> {
    let context = MlirContext::create()?;
    let (kept, erased) = (parse(context, "")?, parse(context, "")?);
    erased.with(|s, op| Ok(op.erase(s)))?;
    for _ in 0..3000 {
        let module = parse(context, "")?;
        assert_ne!(module, erased);
        module.with(|s, op| Ok(op.erase(s)))?;
    }
    assert!(kept.is_live());
    assert!(matches!(erased.context(), Err(Error::Stale("op"))));
    context.destroy()?;
    assert!(!kept.is_live());
    assert!(matches!(context.destroy(), Err(Error::Stale("context"))));
    Ok(())
}

#[test]
fn any_bits_are_safe() -> Result<()> {
    let context = MlirContext::create()?;
    let module = parse(context, "")?;
    for bits in [0, 1 << 40, u64::MAX, 0x7fff_1234_5678, context.bits()] {
        assert!(!MlirOperation::from_bits(bits).is_live());
        assert!(!MlirPassManager::from_bits(bits).exists());
    }
    assert!(matches!(MlirType::from_bits(module.bits()).context(), Err(Error::Misuse(_))));
    context.destroy()
}

#[test]
fn a_region_joins_one_context_with_its_blocks() -> Result<()> {
    let (region, block) = (MlirRegion::create()?, MlirBlock::create()?);
    region.with(|s, region| Ok(s.get(block)?.move_to(s, region, None)))?;
    assert!(block.context()?.is_null());
    let (context, other) = (MlirContext::create()?, MlirContext::create()?);
    context.with(|s, ()| s.get(block).map(drop))?;
    assert_eq!(region.context()?, context);
    assert_eq!(
        region.with(|s, region| Ok(s.handle::<MlirBlock>(region.entry(s).unwrap())))?,
        block
    );
    assert!(matches!(other.with(|s, ()| s.get(region)), Err(Error::Misuse(_))));
    context.destroy()?;
    assert!(!region.is_live());
    other.destroy()
}

#[test]
fn locking_twice_is_an_error_and_handlers_run_unlocked() -> Result<()> {
    let context = MlirContext::create()?;
    assert!(matches!(context.with(|_, ()| context.context()), Err(Error::Misuse(_))));
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    context.attach_handler(move |context, diagnostic| {
        log.lock().unwrap().push((diagnostic.message().to_owned(), context.is_live()));
        true
    })?;
    context.with(|s, ()| Ok(s.emit(Diagnostic::error("look"))))?;
    assert_eq!(*seen.lock().unwrap(), [("look".to_owned(), true)]);
    context.destroy()
}

#[test]
fn a_walk_takes_any_depth_and_refuses_an_erased_next_op() -> Result<()> {
    const DEPTH: usize = 20_000;
    let context = MlirContext::create()?;
    let deep = parse(context, &(r#""x.y"() ({"#.repeat(DEPTH) + &"}) : () -> ()".repeat(DEPTH)))?;
    for order in [MlirWalkPreOrder, MlirWalkPostOrder] {
        let mut count = 0;
        deep.walk(order, |_| -> Result<_> {
            count += 1;
            Ok(MlirWalkResultAdvance)
        })?;
        assert_eq!(count, DEPTH + 1);
    }
    let pair = parse(context, "module {}\nmodule {}")?;
    let last = last_op(pair)?;
    let erase_last = |_| last.with(|s, op| Ok(op.erase(s))).map(|()| MlirWalkResultAdvance);
    assert!(matches!(pair.walk(MlirWalkPostOrder, erase_last), Err(Error::Stale(_))));
    context.destroy()
}

#[test]
fn handles_outlive_passes_on_ir_that_is_worth_threads() -> Result<()> {
    let context = MlirContext::create()?;
    let inner = format!("module {{\n{}}}\n", "\"x.y\"() : () -> ()\n".repeat(1000));
    let module = parse(context, &inner.repeat(6))?;
    let op = last_op(module)?;
    let manager = MlirPassManager::create(context, "any")?;
    manager.root()?.nest("builtin.module")?.add_pass(MlirPass::named("strip-debuginfo")?)?;
    manager.run(module)?;
    assert_eq!(op.with(|s, op| Ok((op.location(s), s.uses_threads())))?, (Location::UNKNOWN, true));
    manager.destroy()?;
    context.destroy()
}

#[test]
fn threads_share_a_context_or_have_their_own() -> Result<()> {
    let shared = MlirContext::create()?;
    let work = || -> Result<()> {
        let own = MlirContext::create()?;
        for context in [own, shared].repeat(100) {
            let (module, region) = (parse(context, "module @a {}")?, MlirRegion::create()?);
            module.with(|s, op| s.get(region).map(|_| op.erase(s)))?;
            assert_eq!(region.context()?, context);
            region.destroy()?;
        }
        own.destroy()
    };
    std::thread::scope(|threads| {
        [(); 4].map(|()| threads.spawn(work)).into_iter().try_for_each(|each| each.join().unwrap())
    })?;
    shared.destroy()
}
