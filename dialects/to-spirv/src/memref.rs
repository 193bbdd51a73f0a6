//! The rules for `memref`.

use isogloss::prelude::*;
use isogloss_arith::CombiningKind;
use isogloss_memref as memref;
use isogloss_spirv::*;

use crate::buffers::Buffer;
use crate::driver::Rules;
use crate::emitter::Emitter;
use crate::integers::Upper;

pub(crate) fn rules(rules: &mut Rules) {
    rules.add_structural(allocate_shared);
    rules.add(|op: memref::AllocaOp, e| {
        let ty = allocation(op.memref(e), StorageClass::Function, e)?;
        Ok(VariableOp::build(StorageClass::Function, ty).insert(e).pointer(e))
    });
    rules.add(|op: memref::DeallocOp, e| {
        allocation(op.memref(e), StorageClass::Workgroup, e).map(|_| Vec::new())
    });
    rules.add(load);
    rules.add(store);
    rules.add(update);
    rules.add(|op: memref::CastOp, e| {
        let (source, ty) = (e.lowered(op.operand(e, 0))?, e.lowered_type(e.result_type())?);
        ensure!(source.ty(e) == ty || e.is_for_kernels(), "a shader cannot cast pointers");
        Ok(if source.ty(e) == ty { source } else { e.emit::<BitcastOp>(&[source], ty) })
    });
    rules.add(cast_memory_space);
    rules.add(|op: memref::ExtractAlignedPointerOp, e| {
        let source = e.lowered(op.source(e))?;
        Ok(e.emit::<ConvertPtrToUOp>(&[source], e.lowering.index_type()))
    });
}

fn buffer_of(memref: Value, e: &Emitter<'_, '_>) -> Result<Buffer> {
    e.lowering.buffer(memref.ty(e).try_into()?, e)
}

/// The pointer type of an allocation, which must be in `storage`.
fn allocation(memref: Value, storage: StorageClass, e: &Emitter<'_, '_>) -> Result<Type> {
    let buffer = buffer_of(memref, e)?;
    ensure!(buffer.storage == storage, "its storage class must be {storage}");
    ensure!(!memref.shape(e).contains(&DYNAMIC), "its size must be static");
    Ok(*buffer.pointer)
}

fn allocate_shared(op: memref::AllocOp, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
    e.check_in_function()?;
    let ty = allocation(op.memref(e), StorageClass::Workgroup, e)?;
    let table = op.nearest_symbol_table(e).and_then(|table| table.region(e, 0).entry(e));
    let Some(block) = table else { bail!("it is in no module") };
    let count = block.ops(e).filter(|op| op.is::<GlobalVariableOp>(e)).count();
    let mut names =
        (count..).map(|number| StringAttr::get(e, format!("__workgroup_mem__{number}")));
    let is_free = |name: &StringAttr| block.ops(e).all(|op| op.symbol_name(e) != Some(*name));
    let name = names.find(is_free).expect("the names never end");
    e.set_point(InsertPoint::Start(block));
    GlobalVariableOp::build(name, ty).insert(e);
    e.begin_at(*op);
    Ok(vec![AddressOfOp::build(SymbolRefAttr::get(e, name, &[]), ty).insert(e).pointer(e)])
}

/// Where an element is.
struct Place {
    buffer: Buffer,
    /// The address of its cell.
    pointer: Value,
    /// If it shares the cell, its lowest bit there.
    shift: Option<Value>,
}

impl Place {
    fn of(memref: Value, indices: Vec<Value>, e: &mut Emitter<'_, '_>) -> Result<Self> {
        let (buffer, ty) = (buffer_of(memref, e)?, e.lowering.index_type());
        let (base, indices) = (e.lowered(memref)?, e.lowered_all(indices)?);
        let layout = memref.ty_as::<MemRefType>(e).strides(e);
        let is_static = |own: &Strides| own.offset != DYNAMIC && !own.strides.contains(&DYNAMIC);
        let Some(Strides { offset, strides }) = layout.filter(is_static) else {
            bail!("the strides and offset of {} must be static", memref.ty(e))
        };
        let fits = |number: &i64| ty == Type::I64 || i32::try_from(*number).is_ok();
        ensure!(strides.iter().chain([&offset]).all(fits), "its strides do not fit in {ty}");
        let member = e.constant(ty, 0);
        let mut position = e.constant(ty, offset);
        for (index, stride) in indices.into_iter().zip(strides) {
            let stride = e.constant(ty, stride);
            let distance = IMulOp::build(index, stride).insert(e).folded(e);
            position = IAddOp::build(distance, position).insert(e).folded(e);
        }
        let shift = buffer.packed_width.map(|width| {
            let per_cell = e.constant(ty, i64::from(32 / width));
            let slot = e.apply::<UModOp>(&[position, per_cell]);
            position = e.apply::<UDivOp>(&[position, per_cell]);
            e.apply_with::<IMulOp>(slot, i64::from(width))
        });
        let (held, ty) =
            (buffer.pointer.pointee(e), *PointerType::get(e, buffer.cell, buffer.storage));
        let pointer = if held.is::<StructType>() {
            e.emit::<AccessChainOp>(&[base, member, position], ty)
        } else if held == buffer.cell {
            e.emit::<PtrAccessChainOp>(&[base, position], ty)
        } else {
            e.emit::<AccessChainOp>(&[base, position], ty)
        };
        Ok(Self { buffer, pointer, shift })
    }

    /// Who else can see it, if anyone can write it, and how an atomic names that memory.
    fn sharers(&self) -> Option<(Scope, MemorySemantics)> {
        match self.buffer.storage {
            StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer => {
                Some((Scope::Device, MemorySemantics::UniformMemory))
            }
            StorageClass::CrossWorkgroup | StorageClass::Generic => {
                Some((Scope::Device, MemorySemantics::CrossWorkgroupMemory))
            }
            StorageClass::Workgroup => Some((Scope::Workgroup, MemorySemantics::WorkgroupMemory)),
            _ => None,
        }
    }

    fn check_writable(&self) -> Result<()> {
        use StorageClass::*;
        let storage = self.buffer.storage;
        let is_fixed = matches!(storage, Uniform | UniformConstant | PushConstant | Input);
        ensure!(!is_fixed, "{storage} memory cannot be written");
        Ok(())
    }

    /// The hints of a load or store.
    fn access(&self, e: &Emitter<'_, '_>) -> (Option<MemoryAccess>, Option<i32>) {
        let number = |name| e.op.attr(e, name)?.cast::<IntegerAttr>()?.to_i64(e);
        let is_physical = self.buffer.storage == StorageClass::PhysicalStorageBuffer;
        let stated = number("alignment").filter(|_| self.shift.is_none());
        let natural = is_physical.then(|| e.width(self.buffer.cell) as i32 / 8);
        let alignment = stated.and_then(|bytes| i32::try_from(bytes).ok()).or(natural);
        let is_passing = number("nontemporal").is_some_and(|truth| truth != 0);
        let flags = [
            alignment.map(|_| MemoryAccess::Aligned),
            is_passing.then_some(MemoryAccess::Nontemporal),
        ];
        (flags.into_iter().flatten().reduce(|all, flag| all | flag), alignment)
    }
}

fn load(op: memref::LoadOp, e: &mut Emitter<'_, '_>) -> Result<Value> {
    let place = Place::of(op.memref(e), op.indices(e).to_vec(), e)?;
    let ((access, alignment), ty) = (place.access(e), e.lowered_type(e.result_type())?);
    let load = LoadOp::build(place.pointer).memory_access(access).alignment(alignment);
    let mut value = load.insert(e).value(e);
    if let Some((shift, width)) = place.shift.zip(place.buffer.packed_width) {
        value = e.apply::<ShiftRightLogicalOp>(&[value, shift]);
        if ty == Type::I1 {
            value = e.extend(value, width, Upper::Zero);
        }
    }
    Ok(if ty == Type::I1 {
        e.test_with::<INotEqualOp>(value, 0)
    } else {
        e.resize(value, ty, Upper::Any)
    })
}

fn store(op: memref::StoreOp, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
    let value = e.lowered(op.value(e))?;
    let place = Place::of(op.memref(e), op.indices(e).to_vec(), e)?;
    place.check_writable()?;
    let (pointer, cell) = (place.pointer, place.buffer.cell);
    let mut value = match value.ty(e) {
        Type::I1 => e.count_truth(value, cell, Upper::Zero),
        _ => e.resize(value, cell, Upper::Any),
    };
    if let Some((shift, width)) = place.shift.zip(place.buffer.packed_width) {
        let mask = e.constant(cell, (1 << width) - 1);
        let own = e.apply::<BitwiseAndOp>(&[value, mask]);
        let [own, mask] = [own, mask].map(|bits| e.apply::<ShiftLeftLogicalOp>(&[bits, shift]));
        let others = e.apply::<NotOp>(&[mask]);
        if let Some((scope, _)) = place.sharers() {
            // Other invocations may be writing its neighbours.
            AtomicAndOp::build(pointer, scope, MemorySemantics::None, others).insert(e);
            AtomicOrOp::build(pointer, scope, MemorySemantics::None, own).insert(e);
            return Ok(Vec::new());
        }
        let old = LoadOp::build(pointer).insert(e).value(e);
        let kept = e.apply::<BitwiseAndOp>(&[old, others]);
        value = e.apply::<BitwiseOrOp>(&[kept, own]);
    }
    let (access, alignment) = place.access(e);
    StoreOp::build(pointer, value).memory_access(access).alignment(alignment).insert(e);
    Ok(Vec::new())
}

fn update(op: memref::AtomicRmwOp, e: &mut Emitter<'_, '_>) -> Result<Value> {
    let value = e.lowered(op.value(e))?;
    let place = Place::of(op.memref(e), op.indices(e).to_vec(), e)?;
    let width = e.width(e.result_type());
    ensure!(width >= 32, "atomics need 32 or 64 bits");
    let Some((scope, memory)) = place.sharers() else {
        bail!("{} memory has no atomics", place.buffer.storage)
    };
    let def = match op.kind(e) {
        CombiningKind::Addf => ExtAtomicFAddOp::def(),
        CombiningKind::Addi => AtomicIAddOp::def(),
        CombiningKind::Andi => AtomicAndOp::def(),
        CombiningKind::Assign => AtomicExchangeOp::def(),
        CombiningKind::Maxs => AtomicSMaxOp::def(),
        CombiningKind::Maxu => AtomicUMaxOp::def(),
        CombiningKind::Mins => AtomicSMinOp::def(),
        CombiningKind::Minu => AtomicUMinOp::def(),
        CombiningKind::Ori => AtomicOrOp::def(),
        CombiningKind::Xori => AtomicXorOp::def(),
        kind => bail!("SPIR-V has no atomic {kind}"),
    };
    let mut state = OpState::registered(e, def);
    state.add_operands([place.pointer, value]);
    state.add_results([value.ty(e)]);
    state.add_attr(e, "memory_scope", scope)?;
    state.add_attr(e, "semantics", MemorySemantics::AcquireRelease | memory)?;
    Ok(e.create(state).result(e, 0))
}

/// A pointer passes between two classes through `Generic`.
fn cast_memory_space(op: memref::MemorySpaceCastOp, e: &mut Emitter<'_, '_>) -> Result<Value> {
    let (from, to) = (buffer_of(op.operand(e, 0), e)?, buffer_of(op.result(e), e)?);
    let mut pointer = e.lowered(op.operand(e, 0))?;
    if from.storage != StorageClass::Generic {
        let generic = PointerType::get(e, from.pointer.pointee(e), StorageClass::Generic);
        pointer = e.emit::<PtrCastToGenericOp>(&[pointer], *generic);
    }
    if to.storage != StorageClass::Generic {
        pointer = e.emit::<GenericCastToPtrOp>(&[pointer], *to.pointer);
    }
    Ok(pointer)
}
