//! What types become.

use isogloss::conversion::TypeConverter;
use isogloss::prelude::*;
use isogloss_spirv::{ArrayType, Needs, Spirv, StorageClass, TargetEnv};

/// How to hold what SPIR-V or the target has no type for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Whether an `index` has 64 bits and not 32. At first, it has 32.
    pub use_64bit_index: bool,
    /// Whether narrow numbers that the target lacks are held in 32 bits, as they are at first.
    pub emulate_lt_32_bit_scalar_types: bool,
    /// Whether 8-bit floats are held as integers, as they are at first.
    pub emulate_unsupported_float_types: bool,
    /// How many bits an `i1` takes in memory. At first, 8.
    pub bool_num_bits: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            use_64bit_index: false,
            emulate_lt_32_bit_scalar_types: true,
            emulate_unsupported_float_types: true,
            bool_num_bits: 8,
        }
    }
}

impl Options {
    /// Sets the field of this name.
    #[must_use]
    pub fn use_64bit_index(self, use_64bit_index: bool) -> Self {
        Self { use_64bit_index, ..self }
    }

    /// Sets the field of this name.
    #[must_use]
    pub fn emulate_lt_32_bit_scalar_types(self, emulate_lt_32_bit_scalar_types: bool) -> Self {
        Self { emulate_lt_32_bit_scalar_types, ..self }
    }

    /// Sets the field of this name.
    #[must_use]
    pub fn emulate_unsupported_float_types(self, emulate_unsupported_float_types: bool) -> Self {
        Self { emulate_unsupported_float_types, ..self }
    }

    /// Sets the field of this name.
    #[must_use]
    pub fn bool_num_bits(self, bool_num_bits: u32) -> Self {
        Self { bool_num_bits, ..self }
    }
}

/// The types and patterns that lead to one target.
#[derive(Clone, Debug)]
pub struct Lowering {
    pub(crate) env: TargetEnv,
    pub(crate) options: Options,
}

impl Lowering {
    /// The one for `env`.
    pub fn new(env: TargetEnv, options: Options) -> Self {
        Self { env, options }
    }

    /// What `ty` becomes, or why the target cannot hold it.
    pub fn convert_type(&self, ty: Type, cx: &Context) -> Result<Type> {
        if ty.def().dialect() == Dialect::of::<Spirv>() {
            Ok(ty)
        } else if let Some(memref) = ty.cast::<MemRefType>() {
            Ok(*self.buffer(memref, cx)?.pointer)
        } else if let Some(vector) = ty.cast::<VectorType>() {
            self.vector(vector, self.scalar(vector.element(cx), cx)?, cx)
        } else if let Some(complex) = ty.cast::<ComplexType>() {
            let part = complex.element(cx);
            self.check_native(part, None, cx)?;
            Ok(*VectorType::fixed(cx, &[2], part))
        } else if let Some(tensor) = ty.cast::<RankedTensorType>() {
            let count = tensor.element_count(cx).and_then(|count| u32::try_from(count).ok());
            let Some(count @ 1..) = count else { bail!("no array has the size of {ty}") };
            Ok(*ArrayType::get(cx, count, self.scalar(tensor.element(cx), cx)?, 0))
        } else {
            self.scalar(ty, cx)
        }
    }

    /// A converter that answers as [`Self::convert_type`] does, and refuses where that fails.
    pub fn type_converter(&self) -> TypeConverter {
        let lowering = self.clone();
        (TypeConverter::new().refuse(|_: Type, _| true))
            .rule(move |ty: Type, cx| lowering.convert_type(ty, &cx).ok())
    }

    pub(crate) fn index_type(&self) -> Type {
        if self.options.use_64bit_index { Type::I64 } else { Type::I32 }
    }

    /// Fails unless the target has just this scalar, in that memory if one is given.
    pub(crate) fn check_native(
        &self,
        ty: Type,
        storage: Option<StorageClass>,
        cx: &Context,
    ) -> Result<()> {
        let is_integer = ty.is::<IntegerType>() && matches!(ty.bit_width(), Some(8 | 16 | 32 | 64));
        let is_other = [Type::I1, Type::BF16, Type::F16, Type::F32, Type::F64].contains(&ty);
        ensure!(is_integer || is_other, "SPIR-V has no type for {ty}");
        self.check_needs(ty, storage, cx)
    }

    fn check_needs(&self, ty: Type, storage: Option<StorageClass>, cx: &Context) -> Result<()> {
        (self.env.check(&Needs::of_type(ty, storage, cx)))
            .map_err(|error| Diagnostic::error(format!("for {ty}, {}", error.message())))
    }

    pub(crate) fn scalar(&self, ty: Type, cx: &Context) -> Result<Type> {
        if ty == Type::INDEX {
            return Ok(self.index_type());
        }
        let Err(error) = self.check_native(ty, None, cx) else { return Ok(ty) };
        let may_widen = self.options.emulate_lt_32_bit_scalar_types;
        match (ty.signedness(), ty.bit_width()) {
            (Some(signedness), Some(2..32)) if may_widen => Ok(*IntegerType::new(32, signedness)),
            (None, Some(16)) if may_widen => Ok(Type::F32),
            (None, Some(8)) if self.options.emulate_unsupported_float_types => {
                self.scalar(Type::I8, cx)
            }
            _ => Err(error),
        }
    }

    /// A vector like `old` of `element`, or just that if it would have only one.
    pub(crate) fn vector(&self, old: VectorType, element: Type, cx: &Context) -> Result<Type> {
        match old.shape(cx) {
            _ if old.scalable(cx).contains(&true) => bail!("SPIR-V has no scalable vectors"),
            [] | [1] => Ok(element),
            shape @ [2 | 3 | 4 | 8 | 16] => {
                let new = *VectorType::fixed(cx, shape, element);
                self.check_needs(new, None, cx).map(|()| new)
            }
            _ => bail!("SPIR-V has no type for {old}"),
        }
    }
}
