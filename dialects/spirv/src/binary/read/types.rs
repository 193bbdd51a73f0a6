//! Reading types.

use isogloss::with_stack;

use super::*;
use crate::constraints::{Integer, Scalar, Vector};

impl<'a> Reader<'a> {
    pub(super) fn type_or_void(&self, id: Id) -> Result<Type> {
        let Global::Type(ty) = self.global(id)? else { bail!("%{id} is no type of values") };
        Ok(ty)
    }

    pub(super) fn ty(&self, id: Id) -> Result<Type> {
        let ty = self.type_or_void(id)?;
        ensure!(ty != Type::NONE, "%{id} is void, which has no values");
        Ok(ty)
    }

    fn inner_type(&self, id: Id) -> Result<Type> {
        check_inner(self.ty(id)?, self.cx)
    }

    fn type_list(&self, ids: &[Id]) -> Result<Vec<Type>> {
        ids.iter().map(|id| self.ty(*id)).collect()
    }

    pub(super) fn type_declaration(&mut self, i: &mut Instruction<'a>) -> Result<()> {
        let (cx, id) = (self.cx, i.word().unwrap_or_default());
        let ty = match i.opcode {
            OpTypeVoid => Type::NONE,
            OpTypeBool => Type::I1,
            OpTypeInt => integer(i.word()?, i.word()?, cx)?,
            OpTypeFloat => float(i)?,
            OpTypeVector => {
                let (element, count) = (self.ty(i.word()?)?, i.word()?);
                ensure!(Scalar::accepts(element, cx) && count > 0, "it must hold scalars");
                let vector = *VectorType::fixed(cx, &[count.into()], element);
                ensure!(Vector::<Scalar>::accepts(vector, cx), "{vector} is no type of SPIR-V");
                vector
            }
            OpTypeMatrix => {
                let column = self.ty(i.word()?)?;
                *MatrixType::try_get(cx, i.word()?, column)?
            }
            OpTypeImage => *self.image(i)?,
            OpTypeSampler => *SamplerType::get(cx),
            OpTypeSampledImage => {
                let image = ImageType::try_from(self.ty(i.word()?)?)?;
                // No sampler is ever used on a buffer. Since SPIR-V 1.6, as in the IR, it cannot have one.
                if image.dim(cx) == Dim::Buffer {
                    *image
                } else {
                    *SampledImageType::try_get(cx, image)?
                }
            }
            OpTypeArray | OpTypeRuntimeArray => self.array(id, i)?,
            OpTypeStruct => *self.record(id, i)?,
            OpTypePointer => {
                let storage: StorageClass = i.case()?;
                let pointee = i.word()?;
                let pointee = match self.promised.get(&pointee) {
                    Some(record) => **record,
                    None => self.inner_type(pointee)?,
                };
                let pointer = *PointerType::get(cx, pointee, storage);
                if self.ty(id).is_ok_and(|promised| promised == pointer) {
                    return Ok(());
                }
                pointer
            }
            OpTypeCooperativeMatrixKHR => {
                let element = self.inner_type(i.word()?)?;
                let mut number = || self.number(i.word()?);
                let (scope, shape) =
                    (case_of::<Scope>(number()?)?, [number()?.into(), number()?.into()]);
                let usage = case_of::<CooperativeMatrixUse>(number()?)?;
                *CooperativeMatrixType::try_get(cx, &shape, element, scope, usage)?
            }
            OpTypeTensorARM => *self.tensor(i)?,
            OpTypeFunction => {
                let result = Some(self.type_or_void(i.word()?)?).filter(|ty| *ty != Type::NONE);
                let signature =
                    FunctionType::get(cx, &self.type_list(i.words())?, result.as_slice());
                return self.define(id, Global::Signature(signature));
            }
            OpTypeGraphARM => {
                let (count, types) = (i.word()?, self.type_list(i.words())?);
                let Some((inputs, outputs)) = types.split_at_checked(count as usize) else {
                    bail!("it has fewer types than inputs")
                };
                return self.define(id, Global::Signature(FunctionType::get(cx, inputs, outputs)));
            }
            _ => bail!("it is not supported, or does not belong outside a function"),
        };
        self.measure(ty, &mut HashSet::default(), 0)?;
        self.define(id, Global::Type(ty))
    }

    /// Charges for the text of a type, which spells out each struct wherever it is not already open.
    fn measure(&mut self, ty: Type, open: &mut HashSet<Type>, depth: usize) -> Result<()> {
        const DEEPEST: usize = 1000;
        ensure!(depth <= DEEPEST, "types nest more than {DEEPEST} deep");
        self.spend(8)?;
        if !open.insert(ty) {
            return Ok(());
        }
        let cx = self.cx;
        let inner: Vec<_> = match ty.cast::<StructType>() {
            Some(record) => record.members(cx).iter().map(|member| member.ty).collect(),
            None => pointee(ty, cx).or(member_type(ty, 0, cx)).into_iter().collect(),
        };
        with_stack(|| {
            inner.into_iter().try_for_each(|inner| self.measure(inner, open, depth + 1))
        })?;
        open.remove(&ty);
        Ok(())
    }

    fn image(&mut self, i: &mut Instruction<'a>) -> Result<ImageType> {
        let element = self.type_or_void(i.word()?)?;
        let is_plain = element == Type::NONE || Scalar::accepts(element, self.cx);
        ensure!(is_plain, "its texels cannot be made of {element}");
        let (dim, depth, arrayed): (Dim, ImageDepthInfo, ImageArrayedInfo) =
            (i.case()?, i.case()?, i.case()?);
        let (sampling, sampler_use, format): (ImageSamplingInfo, ImageSamplerUseInfo, ImageFormat) =
            (i.case()?, i.case()?, i.case()?);
        ensure!(i.is_done(), "an access qualifier is not supported");
        ImageType::try_get(self.cx, element, dim, depth, arrayed, sampling, sampler_use, format)
    }

    fn array(&mut self, id: Id, i: &mut Instruction<'a>) -> Result<Type> {
        let (cx, element, mut stride) = (self.cx, self.inner_type(i.word()?)?, 0);
        for note in self.notes.take(id, cx)? {
            match (note.member, note.decoration, I32Attr::read(note.value, cx)) {
                (None, Decoration::ArrayStride, Some(bytes)) => stride = bytes as u32,
                (_, other, _) => bail!("an array cannot be decorated {other}"),
            }
        }
        if i.opcode == OpTypeRuntimeArray {
            return Ok(*RuntimeArrayType::get(cx, element, stride));
        }
        let count = i.word()?;
        Ok(match self.global(count)? {
            Global::Constant(_) => *ArrayType::try_get(cx, self.number(count)?, element, stride)?,
            _ => *SpecArrayType::get(cx, self.constant_symbol(count)?, element, stride),
        })
    }

    fn tensor(&mut self, i: &mut Instruction<'a>) -> Result<TensorArmType> {
        let (cx, element) = (self.cx, self.ty(i.word()?)?);
        ensure!(Scalar::accepts(element, cx), "it must hold scalars");
        let rank = if i.is_done() { 0 } else { self.number(i.word()?)? };
        self.spend(rank.into())?;
        let mut shape = vec![DYNAMIC; rank as usize];
        if !i.is_done() {
            let sizes = ArrayAttr::try_from(self.constant(i.word()?)?.value)?.elements(cx);
            let size = |size: &Attribute| size.cast::<IntegerAttr>()?.value(cx).to_u64();
            shape = sizes.iter().filter_map(size).map(u64::cast_signed).collect();
            ensure!(shape.len() == rank as usize, "it needs {}", counted(rank as usize, "size"));
        }
        TensorArmType::try_get(cx, &shape, element)
    }

    pub(super) fn forward_pointer(&mut self, i: &mut Instruction<'a>) -> Result<()> {
        let (cx, id, storage) = (self.cx, i.word()?, i.case::<StorageClass>()?);
        let Some(&target) = self.notes.pointees.get(&id) else { bail!("%{id} is no pointer type") };
        let pointee = if self.globals.contains_key(&target) {
            self.inner_type(target)?
        } else if let Some(record) = self.promised.get(&target) {
            **record
        } else {
            let record = self.name_struct(target, |record| !record.has_body(cx));
            self.promised.insert(target, record);
            self.reserved.insert(record);
            *record
        };
        self.define(id, Global::Type(*PointerType::get(cx, pointee, storage)))
    }

    /// The first struct with a name for `id` that `takes`. The context may know a name by another body.
    fn name_struct(&self, id: Id, mut takes: impl FnMut(StructType) -> bool) -> StructType {
        let given = self.notes.names.get(&id).map_or(&b"spirv_struct"[..], |name| name);
        let tidy = |byte: &u8| {
            if byte.is_ascii_alphanumeric() || b".$".contains(byte) { *byte as char } else { '_' }
        };
        let mut stem: String = given.iter().map(tidy).collect();
        if !stem.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') {
            stem.insert(0, '_');
        }
        let numbered = (u64::from(id)..).map(|number| format!("{stem}_{number}"));
        ([stem.clone()].into_iter().chain(numbered))
            .map(|name| StructType::named(self.cx, &name))
            .find(|record| !self.reserved.contains(record) && takes(*record))
            .expect("there are more names than structs")
    }

    fn record(&mut self, id: Id, i: &mut Instruction<'a>) -> Result<StructType> {
        let (cx, mut decorations) = (self.cx, Vec::new());
        let mut members: Vec<_> =
            self.type_list(i.words())?.into_iter().map(|ty| Member::new(ty, None)).collect();
        for note in self.notes.take(id, cx)? {
            // A type's text gives a number no type, so it reads back as an `i64`.
            let number = I32Attr::read(note.value, cx).map(i32::cast_unsigned);
            let value = number.map_or(note.value, |number| I64Attr::make(number.into(), cx));
            let it = Decorated {
                decoration: note.decoration,
                value: Some(value).filter(|value| *value != Attribute::UNIT),
            };
            match note.member.map(|index| members.get_mut(index as usize).ok_or(index)) {
                None => decorations.push(it),
                Some(Ok(member)) if it.decoration == Decoration::Offset && number.is_some() => {
                    member.offset = number
                }
                Some(Ok(member)) => member.decorations.push(it),
                Some(Err(index)) => bail!("it has no member {index} to decorate"),
            }
        }
        let literal = StructType::try_get(cx, &members, &decorations)?;
        if let Some(record) = self.promised.remove(&id) {
            record.set_body(cx, &members, &decorations).map(|()| record)
        } else if self.notes.names.contains_key(&id) {
            Ok(self.name_struct(id, |record| record.set_body(cx, &members, &decorations).is_ok()))
        } else {
            Ok(literal)
        }
    }
}

fn integer(width: u32, sign: u32, cx: &Context) -> Result<Type> {
    let signedness = if sign == 1 { Signedness::Signed } else { Signedness::Signless };
    let ty = *IntegerType::new(width.min(IntegerType::MAX_WIDTH), signedness);
    ensure!(Integer::accepts(ty, cx) && sign <= 1, "it must be {}", Integer::describe());
    Ok(ty)
}

fn float(i: &mut Instruction<'_>) -> Result<Type> {
    let width = i.word()?;
    Ok(match (width, (!i.is_done()).then(|| i.case::<FPEncoding>()).transpose()?) {
        (16, None) => Type::F16,
        (32, None) => Type::F32,
        (64, None) => Type::F64,
        (16, Some(FPEncoding::BFloat16KHR)) => Type::BF16,
        _ => bail!("only bf16, f16, f32 and f64 are supported"),
    })
}
