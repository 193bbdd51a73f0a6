//! How memrefs lie in memory.

use isogloss::prelude::*;
use isogloss_spirv::{ArrayType, Member, PointerType, RuntimeArrayType, StorageClass, StructType};

use crate::Lowering;

/// What a memref becomes.
#[derive(Clone, Copy)]
pub(crate) struct Buffer {
    pub pointer: PointerType,
    pub storage: StorageClass,
    /// What one load or store moves.
    pub cell: Type,
    /// The bits of an element, if several share a cell.
    pub packed_width: Option<u32>,
}

impl Lowering {
    pub(crate) fn buffer(&self, memref: MemRefType, cx: &Context) -> Result<Buffer> {
        use StorageClass::*;
        let Some(storage) = memref.memory_space(cx).and_then(Attribute::cast) else {
            bail!("{memref} has no storage class; map-memref-spirv-storage-class gives it one")
        };
        let (cell, packed_width) = self.cell(memref.element(cx), storage, cx)?;
        let is_laid_out =
            matches!(storage, StorageBuffer | Uniform | PushConstant | PhysicalStorageBuffer);
        let lanes = cell.cast::<VectorType>().map_or(1, |vector| vector.shape(cx)[0] as u32);
        let bytes =
            (lanes * cell.element_or_self(cx).bit_width().unwrap_or(0) / 8).next_power_of_two();
        let stride = if is_laid_out { bytes } else { 0 };
        let is_bare = self.env.is_for_kernels();
        let array = if memref.shape(cx).contains(&DYNAMIC) {
            if is_bare { cell } else { *RuntimeArrayType::get(cx, cell, stride) }
        } else {
            let per_cell = packed_width.map_or(1, |width| 32 / width);
            let count = extent(memref, cx).map(|count| count.div_ceil(per_cell));
            let Some(count @ 1..) = count else { bail!("no array has the size of {memref}") };
            *ArrayType::get(cx, count, cell, stride)
        };
        let block = || *StructType::get(cx, &[Member::new(array, is_laid_out.then_some(0))], &[]);
        let pointer = PointerType::get(cx, if is_bare { array } else { block() }, storage);
        Ok(Buffer { pointer, storage, cell, packed_width })
    }

    /// The host sees memory too, so an element always keeps its size there.
    fn cell(
        &self,
        element: Type,
        storage: StorageClass,
        cx: &Context,
    ) -> Result<(Type, Option<u32>)> {
        let native = |ty: Type| -> Result<Type> {
            let ty = if ty == Type::INDEX { self.index_type() } else { ty };
            ensure!(ty != Type::I1, "a vector of i1 has no layout in memory");
            self.check_native(ty, Some(storage), cx)?;
            self.check_native(ty, None, cx).map(|()| ty)
        };
        if let Some(vector) = element.cast::<VectorType>() {
            return Ok((self.vector(vector, native(vector.element(cx))?, cx)?, None));
        }
        if let Some(complex) = element.cast::<ComplexType>() {
            return Ok((*VectorType::fixed(cx, &[2], native(complex.element(cx))?), None));
        }
        let bool_bits = self.options.bool_num_bits;
        let stored = match element.bit_width() {
            Some(1) => {
                ensure!(matches!(bool_bits, 8 | 16 | 32), "an i1 can take 8, 16 or 32 bits");
                *IntegerType::signless(bool_bits)
            }
            Some(8) if element.is::<FloatType>() => self.scalar(element, cx).map(|_| Type::I8)?,
            _ => element,
        };
        let can_pack = self.options.emulate_lt_32_bit_scalar_types;
        match (native(stored), stored.signedness(), stored.bit_width()) {
            (Err(_), Some(signedness), Some(width @ (2 | 4 | 8 | 16))) if can_pack => {
                Ok((*IntegerType::new(32, signedness), Some(width)))
            }
            (cell, ..) => Ok((cell?, None)),
        }
    }
}

/// How many elements lie from the start of a memref's memory to its end.
fn extent(memref: MemRefType, cx: &Context) -> Option<u32> {
    let Strides { offset, strides } = memref.strides(cx)?;
    if offset == DYNAMIC || strides.contains(&DYNAMIC) {
        return None;
    }
    let (mut rows, mut last) = (0, 0i64);
    for (size, stride) in memref.shape(cx).iter().zip(strides) {
        rows = rows.max(size.checked_mul(stride)?);
        last = last.checked_add((size - 1).checked_mul(stride.max(0))?)?;
    }
    u32::try_from(offset.checked_add(rows.max(last.checked_add(1)?))?).ok()
}
