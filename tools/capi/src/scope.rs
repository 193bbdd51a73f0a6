//! A locked context: its IR, and the table of the handles that it has given out.

use std::any::Any;
use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use foldhash::HashMap;
use isogloss::def::Dialect;
use isogloss::{Context, Ir, Op};

use crate::handles::{Entity, Named, dangling, new_bits, owner_of};
use crate::orphans::{self, Adopted};
use crate::{Bits, Error, Handle, MlirContext, Result};

/// A context, locked by [`Handle::with`]. It dereferences to the [`Ir`] that holds all its ops.
pub struct Scope {
    ir: Ir,
    pub(crate) id: u16,
    context: MlirContext,
    table: RefCell<Table>,
    /// Those that were registered by name, and so without their dependencies.
    pub(crate) registered: Vec<Dialect>,
    pub(crate) adopted: Adopted,
    /// Copies that end in a zero byte, by where the interned original is.
    terminated: RefCell<HashMap<Extent, Box<[u8]>>>,
    /// What C may still point into.
    kept: RefCell<Vec<Box<dyn Any + Send>>>,
}

/// An address and a length.
type Extent = (usize, usize);

#[derive(Default)]
struct Table {
    entities: HashMap<u64, Entity>,
    handles: HashMap<Entity, u64>,
    /// The size at which the entries of what was erased are next dropped.
    sweep_at: usize,
}

impl Scope {
    pub(crate) fn new(cx: &Context, id: u16) -> Self {
        let mut scope = Self {
            ir: Ir::new(cx),
            id,
            context: MlirContext::NULL,
            table: RefCell::default(),
            registered: Vec::new(),
            adopted: Adopted::default(),
            terminated: RefCell::default(),
            kept: RefCell::default(),
        };
        if id != orphans::ID {
            scope.context = scope.handle(());
        }
        scope
    }

    /// The handle of this context.
    pub fn context_handle(&self) -> MlirContext {
        self.context
    }

    /// What `handle` names. A region or block that has no context joins this one.
    pub fn get<H: Handle>(&mut self, handle: H) -> Result<H::Target> {
        let entity = self.entity(handle.bits())?.ok_or_else(|| dangling(handle))?;
        H::Target::from_entity(entity, self)
            .ok_or_else(|| Error::misuse(format_args!("the handle names no {}", H::NOUN)))
    }

    /// As [`Self::get`], for a handle that may be null.
    pub fn get_optional<H: Handle>(&mut self, handle: H) -> Result<Option<H::Target>> {
        (!handle.is_null()).then(|| self.get(handle)).transpose()
    }

    /// As [`Self::get`], for each of several handles.
    pub fn get_all<H: Handle>(&mut self, handles: &[H]) -> Result<Vec<H::Target>> {
        handles.iter().map(|handle| self.get(*handle)).collect()
    }

    fn entity(&mut self, bits: u64) -> Result<Option<Entity>> {
        if let Some(entity) = self.find(bits) {
            return Ok(Some(entity));
        }
        let owner = match owner_of(bits) {
            orphans::ID => orphans::adopter_of(bits),
            id => Some(id),
        };
        match owner {
            Some(id) if id != self.id && crate::owner::find(&[bits]).is_some() => {
                Err(Error::misuse("the handles belong to different contexts"))
            }
            None if bits != 0 && self.id != orphans::ID => {
                orphans::adopt(self, bits).map(|()| self.find(bits))
            }
            _ => Ok(None),
        }
    }

    pub(crate) fn find(&self, bits: u64) -> Option<Entity> {
        self.table.borrow().entities.get(&bits).copied().filter(|entity| entity.is_live(self))
    }

    /// The handle of `target`, which must be of this context. It is the same each time.
    pub fn handle<H: Handle>(&self, target: H::Target) -> H {
        let entity = target.into_entity();
        H::from_bits(self.bits_of(entity).unwrap_or_else(|| {
            if let Entity::Use(operand) = entity {
                // So that `has_handles_below` need not look at uses.
                self.handle::<crate::MlirOperation>(operand.op);
            }
            let bits = new_bits(self.id);
            self.bind(bits, entity);
            bits
        }))
    }

    pub(crate) fn bits_of(&self, entity: Entity) -> Option<u64> {
        self.table.borrow().handles.get(&entity).copied()
    }

    pub(crate) fn bind(&self, bits: u64, entity: Entity) {
        if self.table.borrow().entities.len() > self.table.borrow().sweep_at {
            self.sweep();
        }
        let mut table = self.table.borrow_mut();
        table.entities.insert(bits, entity);
        table.handles.insert(entity, bits);
    }

    fn sweep(&self) {
        const LEAST: usize = 1024;
        let mut table = self.table.borrow_mut();
        table.entities.retain(|_, entity| entity.is_live(self));
        table.handles.retain(|entity, _| entity.is_live(self));
        table.sweep_at = LEAST.max(2 * table.entities.len());
        self.adopted.retain(|bits| table.entities.contains_key(&bits));
    }

    /// Forgets the handle of `entity`, and returns it.
    pub(crate) fn unbind(&mut self, entity: Entity) -> Option<u64> {
        let table = self.table.get_mut();
        let bits = table.handles.remove(&entity)?;
        table.entities.remove(&bits);
        if table.entities.is_empty() {
            // A leak checker takes a hash table that is left at exit for lost.
            *table = Table::default();
        }
        Some(bits)
    }

    /// Whether a handle names anything inside the ops that `root` holds.
    pub(crate) fn has_handles_below(&self, root: Op) -> bool {
        let is_known = |entity| self.bits_of(entity).is_some();
        let has_known_value =
            |mut values: isogloss::Values<'_>| values.any(|value| is_known(Entity::Value(value)));
        root.walk(self).skip(1).any(|op| {
            let mut blocks = op.regions(self).flat_map(|region| region.blocks(self));
            (op.parent(self) != Some(root)
                && (is_known(Entity::Op(op)) || has_known_value(op.results(self))))
                || op.regions(self).any(|region| is_known(Entity::Region(region)))
                || blocks.any(|block| {
                    is_known(Entity::Block(block)) || has_known_value(block.arguments(self))
                })
        })
    }

    /// A copy of interned or static `bytes` that a zero follows, and that lasts with the context.
    pub(crate) fn terminated(&self, bytes: &[u8]) -> *const u8 {
        let mut copies = self.terminated.borrow_mut();
        let key = (bytes.as_ptr().addr(), bytes.len());
        copies.entry(key).or_insert_with(|| [bytes, b"\0"].concat().into()).as_ptr()
    }

    /// Drops `value` with the context, and so with no lock held.
    pub(crate) fn keep(&self, value: impl Any + Send) {
        self.kept.borrow_mut().push(Box::new(value));
    }
}

impl std::fmt::Debug for Scope {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Scope").field("context", &self.context).finish_non_exhaustive()
    }
}

impl Deref for Scope {
    type Target = Ir;

    fn deref(&self) -> &Ir {
        &self.ir
    }
}

impl DerefMut for Scope {
    fn deref_mut(&mut self) -> &mut Ir {
        &mut self.ir
    }
}
