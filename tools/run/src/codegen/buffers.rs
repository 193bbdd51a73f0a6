//! The ops of `memref` that make, read, write and end buffers.

use isogloss::prelude::*;
use isogloss::shape::dynamic_count;
use isogloss_memref::{AllocOp, AllocaOp, DmaStartOp, GetGlobalOp};

use super::cl::{self, InstBuilder};
use super::emitter::{Emitter, Task, Typed};
use super::parts::MEMORY;
use super::views::{ID, STAMPS, START};
use crate::layout::{Layout, element_count};
use crate::lowering::{StackMarkOp, StackReleaseOp};
use crate::runtime::{Call, Check, Owner, View};

pub fn alignment_of(op: Op, ir: &Ir) -> usize {
    let stated =
        op.inherent_attr(ir, "alignment").and_then(|it| it.cast::<IntegerAttr>()?.to_i64(ir));
    stated.unwrap_or(1) as usize
}

/// Takes an argument for each number that is not stated.
fn fill_in(numbers: &mut [i64], call: &mut Call<'_>) {
    numbers
        .iter_mut()
        .filter(|number| **number == DYNAMIC)
        .for_each(|number| *number = call.index());
}

pub fn sizes_from(stated: &Layout, call: &mut Call<'_>) -> crate::layout::Numbers {
    let mut sizes = stated.sizes.clone();
    fill_in(&mut sizes, call);
    sizes
}

impl Emitter<'_> {
    pub fn buffer_op(&mut self, task: &Task<'_>) -> Result<Vec<Typed>> {
        let (&Task { op, name, operands, results }, ir) = (task, self.ir);
        if let Some(op) = op.cast::<GetGlobalOp>(ir) {
            return Ok(vec![self.global(op, &results[0])?]);
        }
        if let Some(op) = op.cast::<DmaStartOp>(ir) {
            return self.transfer(op);
        }
        let alignment = alignment_of(op, ir);
        Ok(match name {
            "load" => {
                let address = self.element_address(&operands[0], &operands[1..], false);
                let found = self.load(&results[0], address, 0);
                vec![self.sanitized(found)]
            }
            "store" => {
                let address = self.element_address(&operands[1], &operands[2..], true);
                self.store(&operands[0], address, 0);
                Vec::new()
            }
            "prefetch" | "dma_wait" => Vec::new(),
            _ if op.is::<AllocOp>(ir) => self.allocate(task, Owner::Heap, alignment)?,
            _ if op.is::<AllocaOp>(ir) => self.allocate(task, Owner::Stack, alignment)?,
            "dealloc" if op.is::<isogloss_memref::DeallocOp>(ir) => {
                self.in_rust(operands, results, |call| {
                    let view = call.view();
                    call.memory.free(&view)
                })
            }
            "dealloc" => {
                let count = (operands.len() - results.len()) / 2;
                self.in_rust(operands, results, move |call| free_unless_retained(call, count))
            }
            "realloc" => self.in_rust(operands, results, move |call| reallocate(call, alignment)),
            "copy" => self.in_rust(operands, results, |call| {
                let (source, target) = (call.view(), call.view());
                call.memory.copy(&source, &target)
            }),
            "clone" if operands[0].kind.as_buffer().element == results[0].as_buffer().element => {
                self.in_rust(operands, results, clone)
            }
            _ if op.is::<StackMarkOp>(ir) => {
                self.in_rust(operands, results, |call| call.give(call.memory.stack_mark() as u64))
            }
            _ if op.is::<StackReleaseOp>(ir) => self.in_rust(operands, results, |call| {
                let mark = call.index();
                call.memory.release_stack(mark as usize);
                Ok(())
            }),
            _ => self.view_op(task)?,
        })
    }

    fn element_address(&mut self, buffer: &Typed, subscripts: &[Typed], writes: bool) -> cl::Value {
        if self.unit.is_checked {
            let (stamps, id) = (buffer.parts[STAMPS], buffer.parts[ID]);
            let stamp = self.b.ins().load(cl::I64, MEMORY, stamps, 8 * i32::from(writes));
            let is_allowed = self.b.ins().icmp(cl::IntCC::Equal, stamp, id);
            self.require(is_allowed, Check::Access, &[id]);
            for (dim, (subscript, &size)) in subscripts.iter().zip(buffer.sizes()).enumerate() {
                let is_inside = self.is_below(subscript.value(), size);
                self.require(is_inside, Check::Subscript(dim), &[subscript.value(), size]);
            }
        }
        let subscripts: Vec<_> = subscripts.iter().map(Typed::value).collect();
        let position = self.position(buffer, &subscripts);
        self.scaled_sum(buffer.parts[START], position, buffer.kind.as_buffer().element.size())
    }

    fn allocate(&mut self, task: &Task<'_>, owner: Owner, alignment: usize) -> Result<Vec<Typed>> {
        let ty = task.op.result(self.ir, 0).ty_as::<MemRefType>(self.ir);
        let has_symbols = task.operands.len() > dynamic_count(ty.shape(self.ir));
        let is_strided = ty.layout(self.ir).is_some_and(|layout| layout.is::<StridedLayoutAttr>());
        ensure!(
            is_strided || !has_symbols,
            "a layout with symbols can be allocated only if it is `strided`"
        );
        Ok(self.in_rust(task.operands, task.results, move |call| {
            let mut stated = call.result_layout().cloned().expect("the result has a rank");
            let sizes = sizes_from(&stated, call);
            let layout = if has_symbols {
                fill_in(std::slice::from_mut(&mut stated.offset), call);
                fill_in(&mut stated.strides, call);
                Layout { sizes, ..stated }
            } else {
                stated.completed(&sizes)
            };
            let view = call.allocate_result(layout, alignment, owner)?;
            call.give_view(&view)
        }))
    }

    /// The copy is done at once. A stride is for the buffer in the lower memory space.
    fn transfer(&mut self, op: DmaStartOp) -> Result<Vec<Typed>> {
        let (ir, transfer) = (self.ir, op.transfer(self.ir)?);
        let space = |buffer: Value| {
            let space = buffer.ty_as::<MemRefType>(ir).memory_space(ir);
            space.and_then(|space| space.cast::<IntegerAttr>()?.to_i64(ir)).unwrap_or(0)
        };
        let strided_side = usize::from(space(transfer.target.0) < space(transfer.source.0));
        let [from, to] =
            [transfer.source.0, transfer.target.0].map(|it| it.ty(ir).element_or_self(ir));
        ensure!(from == to, "a transfer cannot turn {from} into {to}");
        let mut arguments = Vec::new();
        for (buffer, subscripts) in [transfer.source, transfer.target] {
            arguments.push(self.get(buffer));
            arguments.extend(self.get_each(subscripts));
        }
        arguments.push(self.get(transfer.count));
        arguments.extend(self.get_each(transfer.stride));
        Ok(self.in_rust(&arguments, &[], move |call| run_transfer(call, strided_side)))
    }
}

/// Each side counts its elements in row-major order, from those that the subscripts name.
fn run_transfer(call: &mut Call<'_>, strided_side: usize) -> Result<()> {
    let sides = [(); 2].map(|()| {
        let view = call.view();
        let subscripts = call.indices(view.layout.rank());
        let mut dims = subscripts.iter().zip(&view.layout.sizes);
        let first = dims.try_fold(0i64, |first, (subscript, size)| {
            (0..*size)
                .contains(subscript)
                .then_some(first.checked_mul(*size)?.checked_add(*subscript)?)
        });
        (view, first)
    });
    let count = call.index();
    let (stride, run) =
        if call.arguments.next_kind().is_some() { (call.index(), call.index()) } else { (1, 1) };
    ensure!(run > 0, "a transfer cannot have {run} elements in each stride");
    for done in 0..count {
        let [source, target] = [0, 1].map(|side| {
            let (view, first) = &sides[side];
            call.memory.access(view, side == 1)?;
            let step = match side == strided_side {
                true => (done / run).checked_mul(stride).and_then(|it| it.checked_add(done % run)),
                false => Some(done),
            };
            let all = 0..element_count(&view.layout.sizes).unwrap_or(0);
            let Some(index) =
                first.zip(step).and_then(|(a, b)| a.checked_add(b)).filter(|it| all.contains(it))
            else {
                bail!(
                    "the transfer goes out of bounds of a buffer of shape {:?}",
                    view.layout.sizes
                );
            };
            Ok(view.with_layout(Layout::row_major(view.layout.position(index), &[], 1)))
        });
        call.memory.copy(&source?, &target?)?;
    }
    Ok(())
}

/// `bufferization.dealloc`, with `count` buffers and as many conditions.
fn free_unless_retained(call: &mut Call<'_>, count: usize) -> Result<()> {
    let mut owned = Vec::from_iter((0..count).map(|_| call.view()));
    owned.retain(|_| call.index() == 1);
    let mut spared = Vec::new();
    while call.arguments.next_kind().is_some() {
        let retained = call.view().id;
        spared.push(retained);
        call.give(owned.iter().any(|view| view.id == retained))?;
    }
    for view in owned {
        if !spared.contains(&view.id) {
            spared.push(view.id);
            call.memory.free(&view)?;
        }
    }
    Ok(())
}

fn reallocate(call: &mut Call<'_>, alignment: usize) -> Result<()> {
    let (old, stated) = (call.view(), call.result_layout().expect("the result has a rank"));
    let layout = stated.completed(&sizes_from(stated, call));
    let new = call.allocate_result(layout, alignment, Owner::Heap)?;
    let kept = old.layout.sizes[0].min(new.layout.sizes[0]);
    let front = |view: &View| {
        view.with_layout(Layout { sizes: [kept].into_iter().collect(), ..view.layout.clone() })
    };
    let moved = call.memory.copy(&front(&old), &front(&new)).and_then(|()| call.memory.free(&old));
    moved.inspect_err(|_| call.memory.free_if_on_heap(&new))?;
    call.give_view(&new)
}

fn clone(call: &mut Call<'_>) -> Result<()> {
    let source = call.view();
    call.memory.access(&source, false)?;
    let (sizes, unknown) = (&source.layout.sizes, Layout::unknown(source.layout.rank()));
    let layout = call.result_layout().unwrap_or(&unknown).for_shape(sizes)?;
    let copy = call.allocate_result(layout, 1, Owner::Heap)?;
    call.memory.copy(&source, &copy)?;
    call.give_view(&copy)
}
