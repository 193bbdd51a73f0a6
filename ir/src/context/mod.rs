//! The [`Context`]: loaded dialects, interned types and attributes, and resources.

mod catalog;
mod handles;
pub(crate) mod held;
mod intern;
mod live;
mod raw;
mod registry;
mod resource;

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

pub use catalog::Declaration;
pub(crate) use catalog::{Catalog, catalog};
pub use handles::{Attribute, Type};
pub(crate) use raw::kinds;
pub use raw::{Kind, Raw};
pub use registry::Registry;
pub use resource::{Blob, ExternalResources, Resource, ResourceValue};

use crate::def::{AttachedModels, DefinedDialect, Dialect, OpConstants, OpDef};
use crate::{Diagnostic, Result};

/// Owns dialects, types and attributes. Clones share them, and can go to other threads.
///
/// A dialect loads when it is first parsed, built or depended on.
#[derive(Clone)]
pub struct Context(Arc<Shared>);

type Handler = Arc<dyn Fn(Diagnostic) + Send + Sync>;

struct Shared {
    id: u16,
    catalog: &'static Catalog,
    hasher: foldhash::fast::RandomState,
    /// By kind of type or attribute.
    tables: Box<[intern::AnyTable]>,
    /// A table for each type of key and result.
    memos: boxcar::Vec<Box<dyn std::any::Any + Send + Sync>>,
    /// By kind of dialect: one of the constants below.
    dialects: Box<[AtomicU8]>,
    /// By kind of op.
    op_constants: Box<[OnceLock<Box<OpConstants>>]>,
    attached: AttachedModels,
    resources: RwLock<resource::Resources>,
    handler: RwLock<Option<Handler>>,
    distinct_count: AtomicU64,
    allows_unregistered: AtomicBool,
    uses_threads: AtomicBool,
    has_opaque_bytecode: AtomicBool,
}

const AVAILABLE: u8 = 1;
const LOADED: u8 = 2;

impl Context {
    /// A context that sees every linked dialect.
    ///
    /// # Panics
    /// If linked declarations conflict. [`Context::with_registry`] returns that as an error.
    #[track_caller]
    pub fn new() -> Self {
        match Self::with_registry(&Registry::linked()) {
            Ok(cx) => cx,
            Err(error) => panic!("{error}"),
        }
    }

    /// A context that sees the dialects of `registry`.
    ///
    /// # Errors
    /// If two of those dialects' declarations share a name, or two models implement one interface for one op,
    /// type or attribute.
    pub fn with_registry(registry: &Registry) -> Result<Self> {
        fn defaults<T: Default>(count: usize) -> Box<[T]> {
            std::iter::repeat_with(T::default).take(count).collect()
        }
        let catalog = catalog();
        let cx = live::admit(|id| Shared {
            id,
            catalog,
            hasher: Default::default(),
            tables: defaults(catalog.kind_count()),
            memos: Default::default(),
            dialects: defaults(catalog.dialects.len()),
            op_constants: defaults(catalog.ops.len()),
            attached: Default::default(),
            resources: Default::default(),
            handler: Default::default(),
            distinct_count: Default::default(),
            allows_unregistered: false.into(),
            uses_threads: true.into(),
            has_opaque_bytecode: false.into(),
        })?;
        cx.load::<crate::builtin::Builtin>();
        cx.extend(registry)?;
        Ok(cx)
    }

    /// Makes more dialects available, unless they conflict.
    pub fn extend(&self, registry: &Registry) -> Result<()> {
        let seen = |dialect: Dialect| {
            self.state(dialect).load(Relaxed) != 0 || registry.dialects().contains(&dialect)
        };
        let mut conflicts = self
            .0
            .catalog
            .conflicts
            .iter()
            .filter(|c| c.dialects.iter().all(|def| seen(Dialect(def))));
        if let Some(first) = conflicts.next() {
            return Err(conflicts
                .fold(Diagnostic::error(&first.message), |error, next| error.note(&next.message)));
        }
        for dialect in registry.dialects() {
            self.state(*dialect).fetch_max(AVAILABLE, Relaxed);
        }
        Ok(())
    }

    /// Loads a dialect and those that it depends on, whether or not the registry has it.
    pub fn load<D: DefinedDialect>(&self) -> Dialect {
        let dialect = Dialect::of::<D>();
        self.mark_loaded(dialect);
        dialect
    }

    /// Loads the dialect of this name, if the registry has one.
    pub fn load_dialect(&self, name: impl AsRef<[u8]>) -> Option<Dialect> {
        let dialect = self.dialects().find(|dialect| dialect.name().as_bytes() == name.as_ref())?;
        self.mark_loaded(dialect);
        Some(dialect)
    }

    /// The dialects that are loaded or may be, sorted by name.
    pub fn dialects(&self) -> impl Iterator<Item = Dialect> {
        self.dialects_at_least(AVAILABLE)
    }

    /// The dialects that have been loaded, sorted by name.
    pub fn loaded_dialects(&self) -> impl Iterator<Item = Dialect> {
        self.dialects_at_least(LOADED)
    }

    fn dialects_at_least(&self, state: u8) -> impl Iterator<Item = Dialect> {
        let all = self.0.catalog.dialects[1..].iter().map(|def| Dialect(def));
        all.filter(move |dialect| self.state(*dialect).load(Relaxed) >= state)
    }

    fn state(&self, dialect: Dialect) -> &AtomicU8 {
        &self.0.dialects[usize::from(dialect.0.kind.get())]
    }

    pub(crate) fn mark_loaded(&self, dialect: Dialect) {
        if self.state(dialect).load(Relaxed) != LOADED {
            self.state(dialect).store(LOADED, Relaxed);
            dialect.dependencies().for_each(|needed| self.mark_loaded(needed));
        }
    }

    fn load_dialect_of(&self, kind: Kind) {
        if let Some(def) = self.0.catalog.kind_def(kind) {
            self.mark_loaded(def.dialect());
        }
    }

    /// Whether ops, types and attributes of unknown dialects are accepted. At first they are not.
    pub fn allows_unregistered_dialects(&self) -> bool {
        self.0.allows_unregistered.load(Relaxed)
    }

    /// Accepts or refuses ops, types and attributes of unknown dialects.
    pub fn allow_unregistered_dialects(&self, allow: bool) {
        self.0.allows_unregistered.store(allow, Relaxed);
    }

    /// Whether large jobs are spread over all cores. At first they are.
    pub fn uses_threads(&self) -> bool {
        self.0.uses_threads.load(Relaxed)
    }

    /// Turns the use of threads on or off. Results are the same either way.
    pub fn use_threads(&self, enable: bool) {
        self.0.uses_threads.store(enable, Relaxed);
    }

    /// Sends warnings and remarks to `handler`, instead of standard error.
    pub fn on_diagnostic(&self, handler: impl Fn(Diagnostic) + Send + Sync + 'static) {
        *self.0.handler.write().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(handler));
    }

    /// Reports a diagnostic that does not stop the work. Errors are returned instead.
    pub fn emit(&self, diagnostic: Diagnostic) {
        let Some(diagnostic) = held::offer(self, diagnostic) else { return };
        let handler = self.0.handler.read().unwrap_or_else(PoisonError::into_inner).clone();
        match handler {
            Some(handler) => handler(diagnostic),
            None => eprintln!("{diagnostic}"),
        }
    }

    #[inline]
    pub(crate) fn id(&self) -> u16 {
        self.0.id
    }

    #[inline]
    pub(crate) fn catalog(&self) -> &'static Catalog {
        self.0.catalog
    }

    #[inline]
    pub(crate) fn attached(&self) -> &AttachedModels {
        &self.0.attached
    }

    /// An op's names and default values as attributes of this context. Loads its dialect.
    #[inline]
    pub(crate) fn op_constants(&self, def: &'static OpDef) -> &OpConstants {
        self.0.op_constants[usize::from(def.kind.get())].get_or_init(|| {
            self.mark_loaded(def.dialect());
            Box::new(OpConstants::new(def, self))
        })
    }

    /// Whether any file has brought an encoding that is carried without being understood.
    pub(crate) fn has_opaque_bytecode(&self) -> bool {
        self.0.has_opaque_bytecode.load(Relaxed)
    }

    pub(crate) fn note_opaque_bytecode(&self) {
        self.0.has_opaque_bytecode.store(true, Relaxed);
    }

    pub(crate) fn next_distinct_id(&self) -> u64 {
        self.0.distinct_count.fetch_add(1, Relaxed)
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for Context {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Context {}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context")
            .field("loaded", &self.loaded_dialects().collect::<Vec<_>>())
            .finish()
    }
}
