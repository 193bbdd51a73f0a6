//! Reading the bodies of a large file's isolated ops on all cores, each batch into an `Ir` of its own.

use std::ops::ControlFlow;

use super::Origin;
use super::body::{self, Names, Postponed, Postponing};
use crate::threads::{in_order, thread_count};
use crate::{Ir, Region, Result};

/// About how much a thread reads at a time.
pub(super) const BATCH_BYTES: usize = 48 << 10;

/// Reads all of the file's top-level block into `top`.
pub(super) fn read_root(ir: &mut Ir, origin: &Origin, top: Region) -> Result<()> {
    ir.reserve(origin.body.len() / body::BYTES_PER_OP);
    if origin.body.len() >= 4 * BATCH_BYTES && ir.may_absorb() {
        let outline = body::read_root(ir, origin, top, Postponing::ForThreads);
        if outline.is_ok_and(|bodies| read_bodies(ir, origin, &bodies)) {
            return Ok(());
        }
        // Reading again, alone, finds the first fault.
        top.clear(ir);
    }
    body::read_root(ir, origin, top, Postponing::Nothing).map(drop)
}

fn read_bodies(ir: &mut Ir, origin: &Origin, mut bodies: &[Postponed]) -> bool {
    let (cx, mut is_sound) = (ir.context().clone(), true);
    let batches = std::iter::from_fn(|| {
        let start = bodies.first()?.bytes.start;
        bodies.split_off(..bodies.partition_point(|body| body.bytes.start - start < BATCH_BYTES))
    });
    let read = |names: &mut Names, batch| {
        let mut piece = Ir::new(&cx);
        let regions = body::read_detached(&mut piece, origin, batch, names).ok()?;
        Some((batch, piece, regions))
    };
    let mut workers: Vec<_> = (0..thread_count()).map(|_| Names::new()).collect();
    in_order(&mut workers, batches, read, |result| {
        let Some((batch, piece, regions)) = result else {
            is_sound = false;
            return ControlFlow::Break(());
        };
        let absorbed = ir.absorb(piece);
        let places = batch.iter().flat_map(|body| (0..body.region_count).map(|at| (body.op, at)));
        for ((op, position), region) in places.zip(regions) {
            ir.replace_empty_region(op, position, absorbed.region(region));
        }
        ControlFlow::Continue(())
    });
    is_sound
}
