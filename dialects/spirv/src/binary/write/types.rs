//! Writing types.

use super::*;
use crate::constraints::{Integer, Scalar, Vector, is_signed};

impl Writer<'_> {
    pub(super) fn ty(&mut self, ty: Type) -> Result<Id> {
        if let Some(id) = self.ids.types.get(&ty) {
            return Ok(*id);
        }
        let id = with_stack(|| match (ty.cast(), ty.cast()) {
            (Some(record), _) => self.record(record),
            (_, Some(pointer)) => self.pointer(pointer),
            _ => self.plain_type(ty),
        })?;
        self.ids.types.insert(ty, id);
        Ok(id)
    }

    pub(super) fn type_list(&mut self, types: &[Type]) -> Result<Vec<Id>> {
        types.iter().map(|ty| self.ty(*ty)).collect()
    }

    fn plain_type(&mut self, ty: Type) -> Result<Id> {
        let (ir, width, mut stride) = (self.ir, ty.bit_width().unwrap_or_default(), 0);
        let (opcode, operands) = if ty == Type::NONE {
            (OpTypeVoid, vec![])
        } else if ty == Type::I1 {
            (OpTypeBool, vec![])
        } else if Integer::accepts(ty, ir) {
            (OpTypeInt, vec![width, is_signed(ty).into()])
        } else if ty == Type::BF16 {
            (OpTypeFloat, vec![width, FPEncoding::BFloat16KHR.to_bits()])
        } else if Scalar::accepts(ty, ir) {
            (OpTypeFloat, vec![width])
        } else if Vector::<Scalar>::accepts(ty, ir) {
            (OpTypeVector, vec![self.ty(ty.element_or_self(ir))?, lanes(ty, ir) as u32])
        } else if let Some(matrix) = ty.cast::<MatrixType>() {
            (OpTypeMatrix, vec![self.ty(matrix.column(ir))?, matrix.columns(ir)])
        } else if let Some(array) = ty.cast::<ArrayType>() {
            stride = array.stride(ir);
            (OpTypeArray, vec![self.ty(array.element(ir))?, self.word(array.count(ir))?])
        } else if let Some(array) = ty.cast::<SpecArrayType>() {
            stride = array.stride(ir);
            (OpTypeArray, vec![self.ty(array.element(ir))?, self.symbol(array.count(ir))?])
        } else if let Some(array) = ty.cast::<RuntimeArrayType>() {
            stride = array.stride(ir);
            (OpTypeRuntimeArray, vec![self.ty(array.element(ir))?])
        } else if let Some(image) = ty.cast::<ImageType>() {
            let operands = vec![
                self.ty(image.element(ir))?,
                image.dim(ir).to_bits(),
                image.depth(ir).to_bits(),
                image.arrayed(ir).to_bits(),
                image.sampling(ir).to_bits(),
                image.sampler_use(ir).to_bits(),
                image.format(ir).to_bits(),
            ];
            (OpTypeImage, operands)
        } else if ty.is::<SamplerType>() {
            (OpTypeSampler, vec![])
        } else if let Some(sampled) = ty.cast::<SampledImageType>() {
            (OpTypeSampledImage, vec![self.ty(*sampled.image(ir))?])
        } else if let Some(matrix) = ty.cast::<CooperativeMatrixType>() {
            let (mut operands, shape) = (vec![self.ty(matrix.element(ir))?], matrix.shape(ir));
            let (scope, usage) = (matrix.scope(ir).to_bits(), matrix.usage(ir).to_bits());
            for number in [scope, shape[0] as u32, shape[1] as u32, usage] {
                operands.push(self.word(number)?);
            }
            (OpTypeCooperativeMatrixKHR, operands)
        } else if let Some(tensor) = ty.cast() {
            (OpTypeTensorARM, self.tensor_operands(tensor)?)
        } else {
            bail!("{ty} is no type of SPIR-V")
        };
        self.shared_with_stride(Global::new(opcode, None, operands), stride)
    }

    fn tensor_operands(&mut self, tensor: TensorArmType) -> Result<Vec<Id>> {
        let (ir, shape) = (self.ir, tensor.shape(self.ir));
        let (mut operands, rank) = (vec![self.ty(tensor.element(ir))?], shape.len() as u32);
        if rank > 0 {
            operands.push(self.word(rank)?);
        }
        if rank > 0 && shape[0] != DYNAMIC {
            ensure!(shape.iter().all(|size| *size <= u32::MAX.into()), "{tensor} is too large");
            let sizes = i32_array(ir, shape.iter().map(|size| *size as i32));
            operands.push(self.constant(*sizes, *ArrayType::get(ir, rank, Type::I32, 0))?);
        }
        Ok(operands)
    }

    fn pointer(&mut self, pointer: PointerType) -> Result<Id> {
        let (pointee, storage) = (pointer.pointee(self.ir), pointer.storage_class(self.ir));
        // A struct with an address may hold, by value, the one that is being written.
        let may_lead_back = pointee.cast::<StructType>().is_some_and(|record| {
            let is_addressed = storage == StorageClass::PhysicalStorageBuffer
                && !self.open_structs.is_empty()
                && !record.name(self.ir).is_empty()
                && !self.ids.types.contains_key(&pointee);
            is_addressed || self.open_structs.contains(&record)
        });
        if may_lead_back {
            let id = self.fresh();
            self.out.globals.add(OpTypeForwardPointer, &[&[id, storage.to_bits()]])?;
            self.promised_pointers.push((id, pointer));
            return Ok(id);
        }
        let operands = [storage.to_bits(), self.ty(pointee)?];
        match self.ids.types.get(&pointer) {
            Some(promised) => Ok(*promised),
            None => self.shared(Global::new(OpTypePointer, None, operands)),
        }
    }

    fn record(&mut self, record: StructType) -> Result<Id> {
        let (ir, name) = (self.ir, record.name(self.ir));
        ensure!(record.has_body(ir), "the struct '{name}' has no body");
        ensure!(self.open_structs.insert(record), "the struct '{name}' holds itself");
        let types: Vec<_> = record.members(ir).iter().map(|member| member.ty).collect();
        let members = self.type_list(&types)?;
        let id = self.distinct(&Global::new(OpTypeStruct, None, members))?;
        self.open_structs.remove(&record);
        self.ids.types.insert(*record, id);

        if !name.is_empty() {
            self.name(id, name.as_bytes())?;
        }
        for (index, member) in (0..).zip(record.members(ir)) {
            let offset = member.offset.map(|offset| Decorated {
                decoration: Decoration::Offset,
                value: Some(I32Attr::make(offset as i32, ir)),
            });
            for each in offset.iter().chain(&member.decorations) {
                self.decoration(id, Some(index), *each)?;
            }
        }
        record.decorations(ir).iter().try_for_each(|each| self.decoration(id, None, *each))?;
        while self.open_structs.is_empty()
            && let Some((id, pointer)) = self.promised_pointers.pop()
        {
            let operands = [id, pointer.storage_class(ir).to_bits(), self.ty(pointer.pointee(ir))?];
            self.out.globals.add(OpTypePointer, &[&operands])?;
        }
        Ok(id)
    }
}
