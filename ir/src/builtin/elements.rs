//! The other constant tensors: of strings, sparse, and held in a resource.

use super::{Builtin, DenseElementsAttr, ElementLayout, ShapedType, TypedAttr};
use crate::context::kinds;
use crate::interfaces::VerifyAttr;
use crate::{
    Attribute, Context, Diagnostic, Resource, Result, Type, attr_def, bail, counted, ensure,
    implement, interface,
};

/// A constant of a shaped type, however it is stored.
#[interface(Attribute)]
pub trait ElementsAttr: TypedAttr {}

#[implement(DenseElementsAttr, DenseStringsAttr, DenseResourceAttr, SparseElementsAttr)]
impl ElementsAttr for _ {}

pub(super) fn static_element_count(cx: &Context, ty: Type) -> Result<u64> {
    let count = cx.cast::<dyn ShapedType>(ty).and_then(|shaped| shaped.element_count(cx));
    count.ok_or_else(|| {
        Diagnostic::error(format!("constant elements need a type with a static shape, not {ty}"))
    })
}

/// A tensor of strings: `dense<["a", "b"]> : tensor<2x!ext.string>`.
#[attr_def(dialect = Builtin, name = "dense_strings", constructor = intern, __kind = kinds::DENSE_STRINGS)]
pub struct DenseStringsAttr {
    /// Its type, whose shape is static.
    ty: Type,
    /// Each element, or one if all are equal.
    strings: Vec<Vec<u8>>,
}

impl DenseStringsAttr {
    /// One string for each element, or one for all.
    pub fn try_get(cx: &Context, ty: impl Into<Type>, strings: &[Vec<u8>]) -> Result<Self> {
        let ty = ty.into();
        let is_uniform = strings.len() as u64 == static_element_count(cx, ty)?
            && strings.windows(2).all(|two| two[0] == two[1]);
        Self::try_intern(
            cx,
            ty,
            if is_uniform { &strings[..strings.len().min(1)] } else { strings },
        )
    }
}

#[implement]
impl VerifyAttr for DenseStringsAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        let (ty, given) = (self.ty(cx), self.strings(cx).len());
        let count = static_element_count(cx, ty)?;
        ensure!(
            ElementLayout::of(cx, ty.element_or_self(cx)).is_none(),
            "{ty} holds numbers, not strings"
        );
        ensure!(
            given == 1 || given as u64 == count,
            "{} cannot fill {ty}",
            counted(given, "string")
        );
        Ok(())
    }
}

/// A tensor whose data is a [`Resource`]: `dense_resource<weights> : tensor<64xf32>`.
#[attr_def(dialect = Builtin, name = "dense_resource", __kind = kinds::DENSE_RESOURCE)]
pub struct DenseResourceAttr {
    /// Its type.
    ty: Type,
    /// Holds its elements.
    resource: Resource,
}

#[implement]
impl VerifyAttr for DenseResourceAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        ensure!(
            cx.cast::<dyn ShapedType>(self.ty(cx)).is_some(),
            "constant elements need a shaped type, not {}",
            self.ty(cx)
        );
        Ok(())
    }
}

/// A tensor that is zero but at some places: `sparse<[[0, 1]], [5]> : tensor<2x2xi32>`.
#[attr_def(dialect = Builtin, name = "sparse_elements", __kind = kinds::SPARSE_ELEMENTS)]
pub struct SparseElementsAttr {
    /// Its type, whose shape is static.
    ty: Type,
    /// A row of `i64` coordinates for each place.
    indices: DenseElementsAttr,
    /// Dense numbers or strings, one for each place.
    values: Attribute,
}

#[implement]
impl VerifyAttr for SparseElementsAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        let (ty, indices, values) = (self.ty(cx), self.indices(cx), self.values(cx));
        static_element_count(cx, ty)?;
        let dims = |ty: Option<Type>| cx.cast::<dyn ShapedType>(ty?)?.dims(cx);
        let shape = dims(Some(ty)).unwrap_or_default();
        let is_dense = values.is::<DenseElementsAttr>() || values.is::<DenseStringsAttr>();
        let Some(&[count]) = dims(values.ty(cx)).filter(|_| is_dense) else {
            bail!("the values of a sparse constant must be a flat list");
        };
        let fits = match dims(Some(indices.ty(cx))) {
            Some(&[rows, columns]) => rows == count && columns == shape.len() as i64,
            Some(&[rows]) => rows == count && shape.len() == 1,
            _ => false,
        };
        let Some(coordinates) = indices.values::<i64>(cx).filter(|_| fits) else {
            bail!(
                "a sparse constant of {ty} needs {} for each of its {}",
                counted(shape.len(), "coordinate"),
                counted(count as usize, "value")
            );
        };
        let stored = if indices.is_splat(cx) { shape.len() } else { usize::MAX };
        for (coordinate, size) in coordinates.take(stored).zip(shape.iter().cycle()) {
            ensure!(
                (0..*size).contains(&coordinate),
                "the coordinate {coordinate} is outside {ty}"
            );
        }
        Ok(())
    }
}
