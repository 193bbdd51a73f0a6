//! Contexts, dialects and registries.

use std::sync::LazyLock;

use isogloss::Registry;

use super::prelude::*;

fn create(registry: Option<MlirDialectRegistry>, uses_threads: bool) -> Result<MlirContext> {
    let dialects = registry.map(MlirDialectRegistry::dialects).transpose()?.unwrap_or_default();
    MlirContext::create()?.with(|s, ()| {
        s.use_threads(uses_threads);
        s.register(&dialects).map(|()| s.context_handle())
    })
}

/// The size that the pool has or will have. Asking the pool would start it.
fn thread_count() -> c_uint {
    let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
    let cores = || std::thread::available_parallelism().map_or(1, |cores| cores.get() as c_uint);
    asked.filter(|count| *count > 0).unwrap_or_else(cores)
}

identities! {
    MlirContext: mlirContextEqual;
    MlirDialect: mlirDialectEqual mlirDialectGetContext;
}

plain! {
    /// Makes a context that knows only builtin. The caller owns it.
    fn mlirContextCreate() -> MlirContext { create(None, true)? }
    /// As `mlirContextCreate`, with or without threads.
    fn mlirContextCreateWithThreading(uses_threads: bool) -> MlirContext { create(None, uses_threads)? }
    /// As `mlirContextCreateWithThreading`, with the dialects of `registry`.
    fn mlirContextCreateWithRegistry(registry: MlirDialectRegistry, uses_threads: bool) -> MlirContext {
        create(Some(registry), uses_threads)?
    }
    /// Frees it, with all the IR in it.
    fn mlirContextDestroy(context: MlirContext) {
        if !context.is_null() {
            context.destroy()?
        }
    }

    /// Makes an empty registry, which the caller owns.
    fn mlirDialectRegistryCreate() -> MlirDialectRegistry { MlirDialectRegistry::create() }
    /// Frees it.
    fn mlirDialectRegistryDestroy(registry: MlirDialectRegistry) { destroy(registry)? }
    /// Adds every dialect that is linked.
    fn mlirRegisterAllDialects(registry: MlirDialectRegistry) {
        registry.insert(Registry::linked().dialects())?
    }
    /// Adds the dialect to a registry.
    fn mlirDialectHandleInsertDialect(handle: MlirDialectHandle, registry: MlirDialectRegistry) {
        registry.insert(&[handle.dialect()?])?
    }
    /// The dialect's name.
    fn mlirDialectHandleGetNamespace(handle: MlirDialectHandle) -> MlirStringRef {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            Registry::linked().dialects().iter().map(|each| format!("{}\0", each.name())).collect()
        });
        handle.dialect()?;
        MlirStringRef::fixed(&NAMES[handle.bits() as usize - 1])
    }
}

scoped! { s;
    /// Accepts or refuses what belongs to unknown dialects.
    fn mlirContextSetAllowUnregisteredDialects(context: MlirContext, allow: bool) {
        s.allow_unregistered_dialects(allow)
    }
    /// Whether it accepts what belongs to unknown dialects.
    fn mlirContextGetAllowUnregisteredDialects(context: MlirContext) -> bool {
        s.allows_unregistered_dialects()
    }
    /// How many dialects have been registered. Builtin always is.
    fn mlirContextGetNumRegisteredDialects(context: MlirContext) -> isize { s.registered_dialects().len() + 1 }
    /// Registers the dialects of `registry`.
    fn mlirContextAppendDialectRegistry(context: MlirContext, registry: MlirDialectRegistry) {
        s.register(&registry.dialects()?)?
    }
    /// How many dialects are loaded.
    fn mlirContextGetNumLoadedDialects(context: MlirContext) -> isize { s.loaded_dialects().count() }
    /// Loads a dialect. Null if it is neither registered nor loaded.
    fn mlirContextGetOrLoadDialect(context: MlirContext, name: MlirStringRef) -> MlirDialect {
        s.load_registered(name)
    }
    /// Loads every registered dialect.
    fn mlirContextLoadAllAvailableDialects(context: MlirContext) {
        s.registered_dialects().iter().for_each(|dialect| _ = s.load_dialect(dialect.name()))
    }
    /// Whether a loaded dialect has an op of this name.
    fn mlirContextIsRegisteredOperation(context: MlirContext, name: MlirStringRef) -> bool {
        s.has_loaded_op(name)
    }
    /// Turns threads on or off.
    fn mlirContextEnableMultithreading(context: MlirContext, enable: bool) { s.use_threads(enable) }
    /// How many threads large jobs are spread over.
    fn mlirContextGetNumThreads(context: MlirContext) -> c_uint {
        if s.uses_threads() { thread_count() } else { 1 }
    }

    /// Its name.
    fn mlirDialectGetNamespace(dialect: MlirDialect) -> MlirStringRef {
        MlirStringRef::interned(s, dialect.name())
    }
    /// Lets the context load the dialect.
    fn mlirDialectHandleRegisterDialect(handle: MlirDialectHandle, context: MlirContext) {
        s.register(&[handle.dialect()?])?
    }
    /// Loads the dialect, registered or not.
    fn mlirDialectHandleLoadDialect(handle: MlirDialectHandle, context: MlirContext) -> MlirDialect {
        s.load_unlisted(handle.dialect()?)?;
        handle.dialect()?
    }
}
