//! Making contexts, and telling them of dialects.

use isogloss::builtin::Builtin;
use isogloss::def::Dialect;
use isogloss::{Context, Registry};

use crate::handles::{c_struct, dangling};
use crate::objects::{self, object};
use crate::{Bits, Handle, MlirContext, Result, Scope, owner};

impl MlirContext {
    /// Makes a context that knows no dialect but builtin.
    pub fn create() -> Result<Self> {
        Ok(owner::admit(&Context::with_registry(&Registry::empty())?))
    }

    /// Frees it, with all its IR. Every handle into it becomes stale.
    pub fn destroy(self) -> Result<()> {
        owner::destroy(self.with(|scope, ()| Ok(scope.id))?)
    }
}

impl Scope {
    /// Lets the context load `dialects`, and those that they depend on.
    pub fn register(&mut self, dialects: &[Dialect]) -> Result<()> {
        let mut registry = Registry::empty();
        dialects.iter().for_each(|dialect| registry.insert(*dialect));
        self.extend(&registry)?;
        add_missing(&mut self.registered, dialects);
        Ok(())
    }

    /// The dialects that have been registered, without builtin and those that only others depend on.
    pub fn registered_dialects(&self) -> &[Dialect] {
        &self.registered
    }

    /// Loads a dialect, whether or not it is registered.
    pub fn load_unlisted(&mut self, dialect: Dialect) -> Result<()> {
        let count = self.registered.len();
        self.register(&[dialect])?;
        self.registered.truncate(count);
        self.load_dialect(dialect.name());
        Ok(())
    }

    /// Loads the dialect of this name, if it is registered or loaded.
    pub fn load_registered(&self, name: &[u8]) -> Option<Dialect> {
        let mut known = self.registered.iter().copied().chain(self.loaded_dialects());
        known
            .find(|dialect| dialect.name().as_bytes() == name)
            .and_then(|_| self.load_dialect(name))
    }

    /// Whether a dialect that is loaded has an op of this name.
    pub fn has_loaded_op(&self, name: &[u8]) -> bool {
        self.loaded_dialects().any(|dialect| {
            let rest = name.strip_prefix(dialect.name().as_bytes());
            rest.and_then(|rest| dialect.op(rest.strip_prefix(b".")?)).is_some()
        })
    }
}

fn add_missing(list: &mut Vec<Dialect>, dialects: &[Dialect]) {
    for dialect in dialects {
        if !list.contains(dialect) && *dialect != Dialect::of::<Builtin>() {
            list.push(*dialect);
        }
    }
}

object! {
    /// A list of dialects, to be registered with contexts.
    MlirDialectRegistry, "dialect registry", Vec<Dialect>
}

impl MlirDialectRegistry {
    /// Makes an empty one.
    pub fn create() -> Self {
        objects::create(Vec::new())
    }

    /// Adds dialects. [`Registry::linked`] lists all that there are.
    pub fn insert(self, dialects: &[Dialect]) -> Result<()> {
        objects::edit(self, |list| add_missing(list, dialects))
    }

    /// Its dialects.
    pub fn dialects(self) -> Result<Vec<Dialect>> {
        objects::edit(self, |list| list.clone())
    }
}

c_struct! {
    /// A dialect that is linked into the program, apart from any context.
    MlirDialectHandle, *const, "dialect handle"
}

impl MlirDialectHandle {
    /// The handle of `dialect`.
    pub fn of(dialect: Dialect) -> Self {
        let place = Registry::linked().dialects().iter().position(|linked| *linked == dialect);
        Self::from_bits(place.map_or(0, |place| place as u64 + 1))
    }

    /// The dialect that it names.
    pub fn dialect(self) -> Result<Dialect> {
        let place = (self.bits() as usize).wrapping_sub(1);
        Registry::linked().dialects().get(place).copied().ok_or_else(|| dangling(self))
    }
}

/// Exports the C function that returns a dialect's [`MlirDialectHandle`].
///
/// ```
/// #[isogloss::dialect(name = "toy")]
/// pub struct Toy;
///
/// isogloss_c::dialect_handle!(mlirGetDialectHandle__toy__, Toy);
/// assert_eq!(mlirGetDialectHandle__toy__().dialect().unwrap().name(), "toy");
/// ```
#[macro_export]
macro_rules! dialect_handle {
    ($function:ident, $dialect:ty) => {
        /// The handle of the dialect that it is named for.
        #[allow(unsafe_code, non_snake_case)]
        #[unsafe(no_mangle)]
        pub extern "C" fn $function() -> $crate::MlirDialectHandle {
            $crate::MlirDialectHandle::of($crate::__private::Dialect::of::<$dialect>())
        }
    };
}
