//! The reader. Every count is checked against the bytes that are left before it is believed.

mod body;
mod builtin;
mod bytes;
mod decoder;
mod lazy;
mod resources;
mod spread;
mod tables;

pub use decoder::Decoder;
pub(crate) use lazy::Origins;
pub(super) use resources::DialectResource;
pub(super) use tables::Origin;

use super::Versioned;
use crate::ParseOptions;
use crate::{Blob, ExternalResources, Ir, Location, Op, Result, Source};

/// Reads a file's root op, which is not yet verified.
pub(crate) fn read_file(
    ir: &mut Ir,
    source: Source<'_>,
    options: &ParseOptions,
) -> Result<(Op, Vec<ExternalResources>)> {
    let place = Location::file(ir, source.name, 0, 0);
    let blob = source.owner.cloned().unwrap_or_else(|| Blob::new(source.bytes, 64));
    let (mut origin, external) = Origin::open(blob, place, ir).map_err(|error| error.at(place))?;
    let outdated = origin.outdated_dialects(ir).map_err(|error| error.at(place))?;
    let top = ir.create_region();
    // An upgrade must see all the IR.
    let read = match options.is_lazy && outdated.is_empty() {
        true => body::read_root(ir, &origin, top, body::Postponing::FromDepth(1))
            .map(|bodies| origin.leave_unloaded(ir, bodies)),
        false => spread::read_root(ir, &origin, top),
    };
    let root = read.and_then(|()| options.choose_root(ir, top, place));
    root.iter().for_each(|root| root.detach(ir));
    if top.parent(ir).is_none() {
        top.erase(ir);
    }
    ir.origins.keep_if_needed(origin);
    let root = root.map_err(|error| error.at(place))?;
    for (dialect, from) in outdated {
        if let Some(Err(error)) =
            ir.cast::<dyn Versioned>(dialect).map(|versioned| versioned.upgrade(root, from, ir))
        {
            root.erase(ir);
            return Err(error.at(place));
        }
    }
    Ok((root, external))
}
