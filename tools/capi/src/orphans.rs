//! Regions and blocks that have no context yet.
//!
//! They wait in an `Ir` of their own, so every function works on them as on any others. They hold no
//! ops or arguments, since those would bring a context. When one is adopted its handle stays, and a
//! table says where it has gone.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex};

use isogloss::{Block, Context, Region, Registry};

use crate::error::lock;
use crate::handles::Entity;
use crate::owner::Owner;
use crate::{Handle, MlirBlock, MlirRegion, Result, Scope};

/// In place of a context's number.
pub(crate) const ID: u16 = 0;

static ADOPTERS: Mutex<BTreeMap<u64, u16>> = Mutex::new(BTreeMap::new());

pub(crate) fn keeper() -> Arc<Owner> {
    static KEEPER: LazyLock<Arc<Owner>> = LazyLock::new(|| {
        let cx = Context::with_registry(&Registry::empty()).expect("builtin has no conflicts");
        Arc::new(Owner::new(Scope::new(&cx, ID)))
    });
    KEEPER.clone()
}

pub(crate) fn adopter_of(bits: u64) -> Option<u16> {
    lock(&ADOPTERS).get(&bits).copied()
}

/// The handles that one context has in [`ADOPTERS`].
#[derive(Default)]
pub(crate) struct Adopted(RefCell<Vec<u64>>);

impl Adopted {
    pub fn retain(&self, is_kept: impl Fn(u64) -> bool) {
        let mut adopters = lock(&ADOPTERS);
        for bits in self.0.borrow_mut().extract_if(.., |bits| !is_kept(*bits)) {
            adopters.remove(&bits);
        }
    }
}

impl Drop for Adopted {
    fn drop(&mut self) {
        self.retain(|_| false);
    }
}

/// Moves an orphan into `scope`, with the region that it is in and all the blocks of that.
pub(crate) fn adopt(scope: &mut Scope, bits: u64) -> Result<()> {
    keeper().enter(|keeper| {
        let (region, blocks) = match keeper.find(bits) {
            Some(Entity::Region(region)) => (Some(region), Vec::new()),
            Some(Entity::Block(block)) => (block.region(keeper), vec![block]),
            _ => return Ok(()),
        };
        let blocks = region.map_or(blocks, |region| region.blocks(keeper).collect());
        let new_region = region.map(|_| scope.create_region());
        for block in blocks {
            let new_block = match new_region {
                Some(region) => region.add_block(scope),
                None => scope.create_block(),
            };
            hand_over(keeper, Entity::Block(block), scope, Entity::Block(new_block));
            block.erase(keeper);
        }
        if let Some((old, new)) = region.zip(new_region) {
            hand_over(keeper, Entity::Region(old), scope, Entity::Region(new));
            old.erase(keeper);
        }
        Ok(())
    })
}

fn hand_over(keeper: &mut Scope, old: Entity, scope: &Scope, new: Entity) {
    if let Some(bits) = keeper.unbind(old) {
        scope.bind(bits, new);
        scope.adopted.0.borrow_mut().push(bits);
        lock(&ADOPTERS).insert(bits, scope.id);
    }
}

impl MlirRegion {
    /// Makes an empty region, in no context.
    pub fn create() -> Result<Self> {
        keeper().enter(|keeper| {
            let region = keeper.create_region();
            Ok(keeper.handle(region))
        })
    }

    /// Erases a region that belongs to no op.
    pub fn destroy(self) -> Result<()> {
        self.with(|scope, region: Region| {
            let blocks: Vec<_> = region.blocks(scope).collect();
            region.erase(scope);
            blocks.into_iter().for_each(|block| _ = scope.unbind(Entity::Block(block)));
            scope.unbind(Entity::Region(region));
            Ok(())
        })
    }
}

impl MlirBlock {
    /// Makes a block with no arguments, in no context.
    pub fn create() -> Result<Self> {
        keeper().enter(|keeper| {
            let block = keeper.create_block();
            Ok(keeper.handle(block))
        })
    }

    /// Erases a block, with its ops.
    pub fn destroy(self) -> Result<()> {
        self.with(|scope, block: Block| {
            block.erase(scope);
            scope.unbind(Entity::Block(block));
            Ok(())
        })
    }
}
