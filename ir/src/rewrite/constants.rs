//! Gathering constants at the top of their isolated region, one op for each.

use std::collections::hash_map::Entry;

use crate::def::Dialect;
use crate::util::{HashMap, HashSet};
use crate::{Attribute, Block, InsertPoint, Ir, Location, Op, Type};

/// The constants that have been seen, by the block where they gather.
#[derive(Default)]
pub(crate) struct ConstantPool {
    by_value: HashMap<(Block, Dialect, Attribute, Type), Op>,
    members: HashSet<Op>,
    /// For each block that was asked about, where its constants go.
    homes: HashMap<Block, Block>,
}

impl ConstantPool {
    pub fn clear(&mut self) {
        self.by_value.clear();
        self.members.clear();
        self.homes.clear();
    }

    /// The entry of the nearest region that may be isolated, or else of the one directly in `root`.
    fn home(&mut self, ir: &Ir, block: Block, root: Op) -> Option<Block> {
        let (mut passed, mut block) = (Vec::new(), block);
        let home = loop {
            if let Some(home) = self.homes.get(&block) {
                break *home;
            }
            passed.push(block);
            let owner = block.parent(ir)?;
            let may_be_isolated = owner.def(ir).is_none() || owner.flags(ir).isolated;
            match owner.block(ir).filter(|_| !may_be_isolated && owner != root) {
                Some(outer) => block = outer,
                None => break block.region(ir)?.entry(ir)?,
            }
        };
        self.homes.extend(passed.into_iter().map(|block| (block, home)));
        Some(home)
    }

    /// Moves a constant op inside `root` to its home, or replaces it with an equal one that is there.
    ///
    /// One that comes to stand for other places loses its location, which would mislead a debugger.
    pub fn add(&mut self, ir: &mut Ir, op: Op, root: Op) -> Option<()> {
        let (result, block) = (op.result(ir, 0), op.block(ir)?);
        let home = self.home(ir, block, root)?;
        match self.by_value.entry((home, op.dialect(ir)?, result.constant(ir)?, result.ty(ir))) {
            Entry::Occupied(known) => {
                result.replace_uses(ir, known.get().result(ir, 0));
                known.get().set_location(ir, Location::UNKNOWN);
                op.erase(ir);
            }
            Entry::Vacant(place) => {
                place.insert(op);
                if block != home {
                    op.set_location(ir, Location::UNKNOWN);
                }
                if block != home || op.previous(ir).is_some_and(|op| !self.members.contains(&op)) {
                    op.move_to(ir, InsertPoint::Start(home));
                }
                self.members.insert(op);
            }
        }
        Some(())
    }
}
