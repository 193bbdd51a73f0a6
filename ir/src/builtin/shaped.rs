//! Vectors, tensors and memrefs.

use super::{
    AffineMapAttr, Builtin, ComplexType, DictionaryAttr, IntegerAttr, MemRefLayout, OpaqueAttr,
    OpaqueType, StringAttr,
};
use crate::__private::expect_valid;
use crate::context::kinds;
use crate::def::Dialect;
use crate::interfaces::VerifyType;
use crate::{Attribute, Context, Result, Type, bail, ensure, implement, interface, type_def};

/// A size, stride or offset that is known only at run time, written `?`.
pub const DYNAMIC: i64 = i64::MIN;

/// A type of many elements, arranged in dimensions.
#[interface(Type)]
pub trait ShapedType {
    /// The type of each element.
    fn element_type(&self, cx: &Context) -> Type;

    /// The size of each dimension, unless even their number is unknown.
    fn dims<'a>(&self, cx: &'a Context) -> Option<&'a [i64]>;

    /// The same kind of type with other elements and, if given, other dimensions.
    fn rebuilt(&self, cx: &Context, dims: Option<&[i64]>, element: Type) -> Result<Type>;

    /// The number of dimensions, if that is known.
    fn rank(&self, cx: &Context) -> Option<usize> {
        self.dims(cx).map(<[i64]>::len)
    }

    /// The number of elements, if every size is known and the product fits.
    fn element_count(&self, cx: &Context) -> Option<u64> {
        let dims = self.dims(cx).filter(|dims| !dims.contains(&DYNAMIC))?;
        if dims.contains(&0) {
            return Some(0);
        }
        dims.iter().try_fold(1i64, |count, size| count.checked_mul(*size)).map(|count| count as u64)
    }
}

/// Marks a dialect's type as fit to be the element of a memref.
#[interface(Type)]
pub trait MemRefElement {}

/// Marks a dialect's type as fit to be the element of a vector.
#[interface(Type)]
pub trait VectorElement {}

/// An attribute that checks the tensors that it is the encoding of.
#[interface(Attribute)]
pub trait TensorEncoding {
    /// Fails if this cannot encode a tensor of this shape and element type.
    fn verify_encoding(&self, cx: &Context, shape: &[i64], element: Type) -> Result<()>;
}

impl Type {
    /// A shaped type's element type; for any other, the type itself.
    #[inline]
    pub fn element_or_self(self, cx: &Context) -> Type {
        if self.is_scalar() {
            self
        } else {
            cx.cast::<dyn ShapedType>(self).map_or(self, |ty| ty.element_type(cx))
        }
    }

    /// The same shaped type with other elements; for any other type, `element` itself.
    #[inline]
    pub fn with_element(self, cx: &Context, element: Type) -> Result<Type> {
        match cx.cast::<dyn ShapedType>(self) {
            Some(shaped) => shaped.rebuilt(cx, None, element),
            None => Ok(element),
        }
    }

    /// Whether it is a ranked or an unranked tensor.
    pub fn is_tensor(self) -> bool {
        self.is::<RankedTensorType>() || self.is::<UnrankedTensorType>()
    }

    /// Whether it is a ranked or an unranked memref.
    pub fn is_memref(self) -> bool {
        self.is::<MemRefType>() || self.is::<UnrankedMemRefType>()
    }
}

/// A fixed number of scalars, held as one value: `vector<4x[8]xf32>`.
#[type_def(dialect = Builtin, name = "vector", __kind = kinds::VECTOR_TYPE)]
pub struct VectorType {
    /// The size of each dimension.
    shape: Vec<i64>,
    /// The type of each element.
    element: Type,
    /// For each dimension, whether the hardware multiplies its size.
    scalable: Vec<bool>,
}

impl VectorType {
    /// A vector with no scalable dimension.
    ///
    /// # Panics
    /// If it is invalid; see [`Self::try_get`].
    #[track_caller]
    pub fn fixed(cx: &Context, shape: &[i64], element: impl Into<Type>) -> Self {
        Self::get(cx, shape, element, &vec![false; shape.len()])
    }
}

#[implement]
impl VerifyType for VectorType {
    fn verify(&self, cx: &Context) -> Result<()> {
        let (shape, element) = (self.shape(cx), self.element(cx));
        let fits = element.is_scalar()
            || element.is::<OpaqueType>()
            || cx.cast::<dyn VectorElement>(element).is_some();
        ensure!(fits, "a vector cannot hold {element}");
        ensure!(
            shape.iter().all(|size| *size > 0),
            "each size of a vector must be known and positive"
        );
        ensure!(
            self.scalable(cx).len() == shape.len(),
            "a vector needs one scalable flag for each dimension"
        );
        Ok(())
    }
}

#[implement]
impl ShapedType for VectorType {
    fn element_type(&self, cx: &Context) -> Type {
        self.element(cx)
    }

    fn dims<'a>(&self, cx: &'a Context) -> Option<&'a [i64]> {
        Some(self.shape(cx))
    }

    fn rebuilt(&self, cx: &Context, dims: Option<&[i64]>, element: Type) -> Result<Type> {
        let shape = dims.unwrap_or(self.shape(cx));
        let mut scalable = self.scalable(cx).to_vec();
        scalable.resize(shape.len(), false);
        Self::try_get(cx, shape, element, &scalable).map(Into::into)
    }
}

/// An immutable array with a known number of dimensions: `tensor<?x4xf32>`.
#[type_def(dialect = Builtin, name = "ranked_tensor", __kind = kinds::RANKED_TENSOR_TYPE)]
pub struct RankedTensorType {
    /// The size of each dimension, or [`DYNAMIC`].
    shape: Vec<i64>,
    /// The type of each element.
    element: Type,
    /// How its elements are stored, such as sparsely.
    encoding: Option<Attribute>,
}

/// An immutable array with any number of dimensions: `tensor<*xf32>`.
#[type_def(dialect = Builtin, name = "unranked_tensor", __kind = kinds::UNRANKED_TENSOR_TYPE)]
pub struct UnrankedTensorType {
    /// The type of each element.
    element: Type,
}

fn check_shape(shape: &[i64]) -> Result<()> {
    ensure!(shape.iter().all(|size| *size >= 0 || *size == DYNAMIC), "a size cannot be negative");
    Ok(())
}

fn is_builtin(dialect: Dialect) -> bool {
    dialect == Dialect::of::<Builtin>()
}

fn check_tensor_element(element: Type) -> Result<()> {
    let fits = element.is_scalar() || element.is::<ComplexType>() || element.is::<VectorType>();
    ensure!(
        fits || element.is::<OpaqueType>() || !is_builtin(element.def().dialect()),
        "a tensor cannot hold {element}"
    );
    Ok(())
}

#[implement]
impl VerifyType for RankedTensorType {
    fn verify(&self, cx: &Context) -> Result<()> {
        let (shape, element) = (self.shape(cx), self.element(cx));
        check_shape(shape)?;
        check_tensor_element(element)?;
        let encoding = self.encoding(cx).and_then(|attr| cx.cast::<dyn TensorEncoding>(attr));
        encoding.map_or(Ok(()), |encoding| encoding.verify_encoding(cx, shape, element))
    }
}

#[implement]
impl VerifyType for UnrankedTensorType {
    fn verify(&self, cx: &Context) -> Result<()> {
        check_tensor_element(self.element(cx))
    }
}

#[implement]
impl ShapedType for RankedTensorType {
    fn element_type(&self, cx: &Context) -> Type {
        self.element(cx)
    }

    fn dims<'a>(&self, cx: &'a Context) -> Option<&'a [i64]> {
        Some(self.shape(cx))
    }

    fn rebuilt(&self, cx: &Context, dims: Option<&[i64]>, element: Type) -> Result<Type> {
        Self::try_get(cx, dims.unwrap_or(self.shape(cx)), element, self.encoding(cx))
            .map(Into::into)
    }
}

#[implement]
impl ShapedType for UnrankedTensorType {
    fn element_type(&self, cx: &Context) -> Type {
        self.element(cx)
    }

    fn dims<'a>(&self, _: &'a Context) -> Option<&'a [i64]> {
        None
    }

    fn rebuilt(&self, cx: &Context, dims: Option<&[i64]>, element: Type) -> Result<Type> {
        match dims {
            Some(shape) => RankedTensorType::try_get(cx, shape, element, None).map(Into::into),
            None => Self::try_get(cx, element).map(Into::into),
        }
    }
}

/// A buffer with a known number of dimensions: `memref<?x4xf32, strided<[8, 1]>, 3>`.
#[type_def(dialect = Builtin, name = "memref", constructor = intern, __kind = kinds::MEMREF_TYPE)]
pub struct MemRefType {
    /// The size of each dimension, or [`DYNAMIC`].
    shape: Vec<i64>,
    /// The type of each element.
    element: Type,
    /// Where in the buffer each element is, unless they are in row-major order.
    layout: Option<Attribute>,
    /// Which memory it is in, unless that is the default one.
    memory_space: Option<Attribute>,
}

/// A buffer with any number of dimensions: `memref<*xf32>`.
#[type_def(dialect = Builtin, name = "unranked_memref", constructor = intern, __kind = kinds::UNRANKED_MEMREF_TYPE)]
pub struct UnrankedMemRefType {
    /// The type of each element.
    element: Type,
    /// Which memory it is in, unless that is the default one.
    memory_space: Option<Attribute>,
}

fn unless_default_space(cx: &Context, space: Option<Attribute>) -> Option<Attribute> {
    space.filter(|space| !space.cast::<IntegerAttr>().is_some_and(|int| int.value(cx).is_zero()))
}

impl MemRefType {
    /// The memref with these parameters. An identity layout and memory space 0 count as none.
    pub fn try_get(
        cx: &Context,
        shape: &[i64],
        element: impl Into<Type>,
        layout: Option<Attribute>,
        memory_space: Option<Attribute>,
    ) -> Result<Self> {
        let is_row_major =
            |map: AffineMapAttr| map.is_identity(cx) && map.dims(cx) as usize == shape.len();
        let layout = layout.filter(|layout| !layout.cast().is_some_and(is_row_major));
        Self::try_intern(cx, shape, element, layout, unless_default_space(cx, memory_space))
    }

    /// As [`Self::try_get`].
    ///
    /// # Panics
    /// If the type is invalid.
    #[track_caller]
    pub fn get(
        cx: &Context,
        shape: &[i64],
        element: impl Into<Type>,
        layout: Option<Attribute>,
        memory_space: Option<Attribute>,
    ) -> Self {
        expect_valid(Self::try_get(cx, shape, element, layout, memory_space))
    }
}

impl UnrankedMemRefType {
    /// The memref with these parameters. Memory space 0 counts as none.
    pub fn try_get(
        cx: &Context,
        element: impl Into<Type>,
        memory_space: Option<Attribute>,
    ) -> Result<Self> {
        Self::try_intern(cx, element, unless_default_space(cx, memory_space))
    }

    /// As [`Self::try_get`].
    ///
    /// # Panics
    /// If the type is invalid.
    #[track_caller]
    pub fn get(cx: &Context, element: impl Into<Type>, memory_space: Option<Attribute>) -> Self {
        expect_valid(Self::try_get(cx, element, memory_space))
    }
}

/// What belongs to an unregistered dialect is taken on trust, since that dialect may allow it.
fn check_memref(cx: &Context, element: Type, space: Option<Attribute>) -> Result<()> {
    let fits = element.is_scalar()
        || element.is::<ComplexType>()
        || element.is::<VectorType>()
        || element.is_memref();
    let fits =
        fits || element.is::<OpaqueType>() || cx.cast::<dyn MemRefElement>(element).is_some();
    ensure!(fits, "a memref cannot hold {element}");
    if let Some(space) =
        space.filter(|space| is_builtin(space.def().dialect()) && !space.is::<OpaqueAttr>())
    {
        let fits =
            space.is::<IntegerAttr>() || space.is::<StringAttr>() || space.is::<DictionaryAttr>();
        ensure!(
            fits,
            "a memory space is an integer, a string, a dictionary or a dialect's attribute, not {space}"
        );
    }
    Ok(())
}

#[implement]
impl VerifyType for MemRefType {
    fn verify(&self, cx: &Context) -> Result<()> {
        check_shape(self.shape(cx))?;
        check_memref(cx, self.element(cx), self.memory_space(cx))?;
        let Some(layout) = self.layout(cx).filter(|layout| !layout.is::<OpaqueAttr>()) else {
            return Ok(());
        };
        match cx.cast::<dyn MemRefLayout>(layout) {
            Some(layout) => layout.verify_layout(cx, self.shape(cx)),
            None => bail!("{layout} is not a memref layout"),
        }
    }
}

#[implement]
impl VerifyType for UnrankedMemRefType {
    fn verify(&self, cx: &Context) -> Result<()> {
        check_memref(cx, self.element(cx), self.memory_space(cx))
    }
}

#[implement]
impl ShapedType for MemRefType {
    fn element_type(&self, cx: &Context) -> Type {
        self.element(cx)
    }

    fn dims<'a>(&self, cx: &'a Context) -> Option<&'a [i64]> {
        Some(self.shape(cx))
    }

    fn rebuilt(&self, cx: &Context, dims: Option<&[i64]>, element: Type) -> Result<Type> {
        Self::try_get(
            cx,
            dims.unwrap_or(self.shape(cx)),
            element,
            self.layout(cx),
            self.memory_space(cx),
        )
        .map(Into::into)
    }
}

#[implement]
impl ShapedType for UnrankedMemRefType {
    fn element_type(&self, cx: &Context) -> Type {
        self.element(cx)
    }

    fn dims<'a>(&self, _: &'a Context) -> Option<&'a [i64]> {
        None
    }

    fn rebuilt(&self, cx: &Context, dims: Option<&[i64]>, element: Type) -> Result<Type> {
        match dims {
            Some(shape) => {
                MemRefType::try_get(cx, shape, element, None, self.memory_space(cx)).map(Into::into)
            }
            None => Self::try_get(cx, element, self.memory_space(cx)).map(Into::into),
        }
    }
}
