//! The views whose layouts take too much reasoning to be worked out in line.

use isogloss::prelude::*;
use isogloss_memref::{CollapseShapeOp, ExpandShapeOp, ReinterpretCastOp};

use super::buffers::sizes_from;
use super::emitter::{Emitter, Task, Typed};
use super::unsupported;
use crate::Datum;
use crate::kinds::Kind;
use crate::layout::{Layout, Numbers, element_count};
use crate::runtime::{Call, View, spoiled_id};

impl Emitter<'_> {
    pub fn reshape_op(
        &mut self,
        &Task { op, name, operands, results }: &Task<'_>,
    ) -> Result<Typed> {
        let (ir, Some(source), [result @ Kind::Buffer(buffer)]) =
            (self.ir, operands.first(), results)
        else {
            return Err(unsupported(op, self.ir));
        };
        let rank = buffer.layout.as_ref().map_or(0, Layout::rank);
        let with_lists = |e: &mut Self, lists: &[MixedList<'_>]| {
            let indices = lists.iter().flat_map(|list| e.get_mixed(list.clone())).map(Typed::index);
            Vec::from_iter([source.clone()].into_iter().chain(indices))
        };
        Ok(if let Some(op) = op.cast::<CollapseShapeOp>(ir) {
            let (groups, flaw) =
                (op.reassociation(ir), "it joins dimensions that are not contiguous");
            self.derived(operands, result, flaw, move |old, _| {
                Ok(old.layout.collapsed(&groups).map(|it| old.with_layout(it)))
            })
        } else if let Some(op) = op.cast::<ExpandShapeOp>(ir) {
            let (arguments, groups) = (with_lists(self, &[op.sizes(ir)]), op.reassociation(ir));
            self.derived(
                &arguments,
                result,
                "its sizes do not multiply to those of its source",
                move |old, call| {
                    Ok(old
                        .layout
                        .expanded(&groups, &call.indices(rank))
                        .map(|it| old.with_layout(it)))
                },
            )
        } else if let Some(op) = op.cast::<ReinterpretCastOp>(ir) {
            let arguments = with_lists(self, &op.layout_lists(ir));
            self.derived(
                &arguments,
                result,
                "it reaches outside its allocation",
                move |old, call| {
                    let layout = Layout {
                        offset: call.index(),
                        sizes: call.indices(rank),
                        strides: call.indices(rank),
                    };
                    Ok(Some(old.with_layout(layout)).filter(|new| call.memory.is_sound(new)))
                },
            )
        } else if name == "reshape" {
            self.derived(
                operands,
                result,
                "its shape does not fit the elements of its source",
                |old, call| {
                    let size = |size| {
                        if let Datum::Int(size) = size { size.try_into().ok() } else { None }
                    };
                    let sizes: Option<Numbers> = call.buffer()?.1.numbers().map(size).collect();
                    Ok(sizes
                        .and_then(|sizes| old.layout.reshaped(&sizes))
                        .map(|it| old.with_layout(it)))
                },
            )
        } else if name == "view" && buffer.element.number_type().is_some() {
            let (stated, element_size) =
                (buffer.layout.clone().unwrap_or_default(), buffer.element.size());
            self.derived(operands, result, "it reaches outside its source", move |old, call| {
                let (shift, sizes) = (call.index(), sizes_from(&stated, call));
                Ok(retyped(old, shift, &sizes, element_size))
            })
        } else if name == "cast" {
            self.derived(operands, result, "its rank is not that of its type", |old, _| {
                Ok(Some(old.clone()))
            })
        } else {
            return Err(unsupported(op, ir));
        })
    }

    /// A view of the first argument, which `derive` makes unless it would have this flaw.
    fn derived(
        &mut self,
        arguments: &[Typed],
        result: &Kind,
        flaw: &'static str,
        derive: impl Fn(&View, &mut Call<'_>) -> Result<Option<View>> + Send + 'static,
    ) -> Typed {
        let spoiled = spoiled_id(self.unit.memory.add_flaw(self.location, flaw));
        let (buffer, rank) =
            (result.as_buffer(), result.as_buffer().layout.as_ref().map(Layout::rank));
        let open = Kind::buffer(buffer.element.clone(), rank.map(Layout::unknown));
        let mut views = self.in_rust(arguments, &[open], move |call| {
            let old = call.view();
            let new =
                derive(&old, call)?.filter(|new| rank.is_none_or(|rank| rank == new.layout.rank()));
            call.give_view(&new.unwrap_or_else(|| {
                // With no elements, it would hide from the loops over it.
                let layout = Layout::row_major(0, &vec![1; rank.unwrap_or(0)], 1);
                View { id: old.id.min(spoiled), ..old.with_layout(layout) }
            }))
        });
        let view = views.remove(0);
        if rank.is_some() { self.conformed(view.parts, result) } else { view }
    }
}

/// The bytes of `old` from `shift` on, as other elements, if there are enough.
fn retyped(old: &View, shift: i64, sizes: &[i64], element_size: usize) -> Option<View> {
    let end = element_count(sizes)?.checked_mul(element_size as i64)?.checked_add(shift)?;
    (shift >= 0 && end <= old.layout.sizes[0]).then(|| {
        let (start, layout) = (old.start.wrapping_add(shift), Layout::row_major(0, sizes, 1));
        View { start, element_size, ..old.with_layout(layout) }
    })
}
