//! The files that an `Ir` still needs, and loading regions from them.

use std::sync::atomic::Ordering::Relaxed;

use super::Origin;
use super::body::{self, Postponed, Postponing};
use crate::{Ir, Op, Result};

#[derive(Default)]
pub(crate) struct Origins(Vec<Origin>);

impl Origins {
    pub(in crate::bytecode) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(in crate::bytecode) fn get(&self, id: u64) -> Option<&Origin> {
        self.0.iter().find(|origin| origin.id == id)
    }

    pub(super) fn keep_if_needed(&mut self, origin: Origin) {
        if origin.has_opaque_content.load(Relaxed)
            || !origin.unloaded.is_empty()
            || origin.dialects.iter().any(|dialect| dialect.has_private_data)
        {
            self.0.push(origin);
        }
    }

    pub(in crate::bytecode) fn file_of_unloaded(&self, op: Op) -> Option<u64> {
        self.0.iter().find(|origin| origin.unloaded.contains_key(&op)).map(|origin| origin.id)
    }

    /// The newest file with a version or resources of this unregistered dialect, and its name.
    pub(in crate::bytecode) fn with_private_data(&self, dialect: &[u8]) -> Option<(u64, &str)> {
        self.0.iter().rev().find_map(|origin| {
            let entry = origin
                .dialects
                .iter()
                .find(|entry| entry.has_private_data && entry.name.as_bytes() == dialect)?;
            Some((origin.id, entry.name.as_str()))
        })
    }
}

impl Origin {
    pub(super) fn leave_unloaded(&mut self, ir: &mut Ir, bodies: Vec<Postponed>) {
        for body in bodies {
            ir.set_loaded(body.op, false);
            self.unloaded.insert(body.op, body.bytes);
        }
    }
}

impl Ir {
    /// The ops whose regions are still in their files, in the order of those files; see
    /// [`ParseOptions::lazy`](crate::ParseOptions::lazy).
    pub fn unloaded_ops(&self) -> Vec<Op> {
        let all = self.origins.0.iter().flat_map(|origin| {
            origin.unloaded.iter().map(|(op, body)| ((origin.id, body.start), *op))
        });
        let mut found: Vec<_> = all.filter(|(_, op)| op.is_valid(self)).collect();
        found.sort_unstable_by_key(|(place, _)| *place);
        found.into_iter().map(|(_, op)| op).collect()
    }
}

impl Op {
    /// Reads all that is inside this op and still in a file. It does not verify that.
    ///
    /// If the file is damaged, the op that has the fault stays unloaded.
    #[track_caller]
    pub fn load(self, ir: &mut Ir) -> Result<()> {
        let (mut walk, mut unloaded) = (self.walk(ir), Vec::new());
        while let Some(op) = walk.next() {
            if !op.is_loaded(ir) {
                unloaded.push(op);
                walk.skip_regions();
            }
        }
        unloaded.into_iter().try_for_each(|op| op.load_regions(ir, false))
    }

    /// Loads as [`Op::load`] does, and verifies the op if that brought in anything. A transformation
    /// begins with this, since it must see every op, and they must be valid.
    #[track_caller]
    pub fn load_and_verify(self, ir: &mut Ir) -> Result<()> {
        if ir.origins.0.iter().all(|origin| origin.unloaded.is_empty()) {
            return Ok(());
        }
        let start = ir.revision();
        self.load(ir)?;
        if ir.revision() == start { Ok(()) } else { self.verify(ir) }
    }

    /// Reads this op's own regions, and leaves unloaded what in them can be.
    #[track_caller]
    pub fn load_shallow(self, ir: &mut Ir) -> Result<()> {
        self.load_regions(ir, true)
    }

    fn load_regions(self, ir: &mut Ir, is_lazy: bool) -> Result<()> {
        let regions: Vec<_> = self.regions(ir).collect();
        let found = ir
            .origins
            .0
            .iter_mut()
            .enumerate()
            .find_map(|(index, origin)| Some((index, origin.unloaded.remove(&self)?)));
        let Some((index, body)) = found else { return Ok(()) };
        let mut origin = ir.origins.0.remove(index);
        ir.set_loaded(self, true);
        let postponing = if is_lazy { Postponing::FromDepth(0) } else { Postponing::Nothing };
        let result = body::read_regions(ir, &origin, &regions, body.clone(), postponing)
            .map(|bodies| origin.leave_unloaded(ir, bodies))
            .map_err(|error| error.at(origin.place));
        if result.is_err() {
            ir.set_loaded(self, false);
            origin.unloaded.insert(self, body);
        }
        ir.origins.keep_if_needed(origin);
        result
    }
}
