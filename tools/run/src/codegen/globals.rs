//! `memref.global`. Each that is used is allocated while it is compiled.

use isogloss::prelude::*;
use isogloss::shape::element_position;
use isogloss_memref::{GetGlobalOp, GlobalOp};

use super::buffers::alignment_of;
use super::emitter::{Emitter, Typed};
use crate::kinds::{BufferKind, Kind, bits_of_int};
use crate::layout::{Layout, element_count};
use crate::runtime::{Memory, Owner, View};

impl Emitter<'_> {
    pub fn global(&mut self, op: GetGlobalOp, kind: &Kind) -> Result<Typed> {
        let (ir, unit) = (self.ir, &mut *self.unit);
        let global: GlobalOp = unit.symbol(op.global(ir), ir)?;
        if !unit.globals.contains_key(&global) {
            let made = create(global, kind.as_buffer(), &mut unit.memory, ir);
            unit.globals.insert(*global, made.map_err(|error| error.at(global.location(ir)))?);
        }
        let View { stamps, id, start, layout, .. } = &unit.globals[&global];
        let words: Vec<_> = [*stamps, *id, *start].into_iter().chain(layout.numbers()).collect();
        Ok(self.assemble(kind, |e, _, part| e.index(words[part])))
    }
}

fn create(global: GlobalOp, kind: &BufferKind, memory: &mut Memory, ir: &Ir) -> Result<View> {
    let Some(contents) = global.initial_value(ir) else {
        bail!("the global has no value, and nothing else can give it one");
    };
    let stated = kind.layout.as_ref().expect("a global has a rank");
    let (layout, size) = (stated.completed(&stated.sizes), kind.element.size());
    let view = memory.allocate(
        layout,
        size,
        alignment_of(*global, ir),
        Owner::Global,
        global.location(ir),
    )?;
    if contents != Attribute::UNIT {
        ensure!(kind.element.number_type().is_some(), "only a global of numbers can have a value");
        initialize(&view, contents, memory, ir)?;
    }
    if global.constant(ir) {
        memory.make_constant(&view)?;
    }
    Ok(view)
}

fn initialize(view: &View, contents: Attribute, memory: &mut Memory, cx: &Context) -> Result<()> {
    let (sizes, size) = (&view.layout.sizes, view.element_size);
    let bytes_of = |int: ApInt| bits_of_int(&int).to_le_bytes().into_iter().take(size);
    if let Some(dense) = contents.cast::<DenseElementsAttr>() {
        let is_as_stored = dense.bytes(cx).len() as u64 == dense.len(cx) * size as u64
            && dense.ty(cx).element_or_self(cx).bit_width() != Some(1);
        if dense.is_splat(cx) {
            let one = Vec::from_iter(dense.ints(cx).take(1).flat_map(bytes_of));
            memory.fill(view, &one)
        } else if is_as_stored {
            memory.write(view, dense.bytes(cx))
        } else {
            memory.write(view, &Vec::from_iter(dense.ints(cx).flat_map(bytes_of)))
        }
    } else if let Some(sparse) = contents.cast::<SparseElementsAttr>()
        && let Some(values) = sparse.values(cx).cast::<DenseElementsAttr>()
        && let Some(mut coordinates) = sparse.indices(cx).values::<i64>(cx)
    {
        let mut places: Vec<_> = values
            .ints(cx)
            .map(|value| (Vec::from_iter(coordinates.by_ref().take(sizes.len())), value))
            .collect();
        // The first value for a place is the one that counts.
        while let Some((subscripts, value)) = places.pop() {
            let index = element_position(sizes, &subscripts).expect("the place was checked");
            let element =
                view.with_layout(Layout::row_major(view.layout.position(index as i64), &[], 1));
            memory.write(&element, &Vec::from_iter(bytes_of(value)))?;
        }
        Ok(())
    } else if let Some(resource) = contents.cast::<DenseResourceAttr>() {
        let Some(blob) = resource.resource(cx).blob(cx) else {
            bail!("the file lacks the data of this resource")
        };
        let (found, needed) =
            (blob.bytes().len(), element_count(sizes).unwrap_or(0) as usize * size);
        ensure!(
            found == needed,
            "the resource has {}, but {needed} are needed",
            counted(found, "byte")
        );
        memory.write(view, blob.bytes())
    } else {
        bail!("the elements of this global cannot be read")
    }
}
