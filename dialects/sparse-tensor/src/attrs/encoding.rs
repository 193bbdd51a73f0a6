//! The attribute that makes a tensor sparse.

use isogloss::affine::{AffineExpr, AffineOperator};
use isogloss::prelude::*;
use isogloss_complex::NumberAttr;

use super::{LevelFormat, LevelType, SliceAttr};
use crate::SparseTensor;

/// Says how a tensor is stored, as a tree with a level for each result of its map:
/// `#sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>`.
#[attr_def(dialect = SparseTensor, name = "encoding")]
pub struct EncodingAttr {
    /// How each level is stored, outermost first.
    levels: Vec<LevelType>,
    /// From the coordinates of the dimensions to those of the levels.
    map: AffineMapAttr,
    /// The bits of a position, or 0 for `index`.
    position_width: u32,
    /// The bits of a coordinate, or 0 for `index`.
    coordinate_width: u32,
    /// The value that every stored entry has, if there is one.
    explicit_value: Option<Attribute>,
    /// The value of the other elements, if it is stated. It must be zero.
    implicit_value: Option<Attribute>,
    /// For a slice of another tensor, the part of each dimension. Otherwise empty.
    slices: Vec<SliceAttr>,
}

/// What a level's coordinate is of a dimension's.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Share {
    Whole,
    /// The number of its block of this size.
    Block(i64),
    /// Its place in that block.
    Within(i64),
}

impl EncodingAttr {
    /// An encoding with these levels, and nothing else stated.
    ///
    /// # Panics
    /// If the levels do not fit the map, or each other.
    #[track_caller]
    pub fn of_levels(cx: &Context, levels: &[LevelType], map: AffineMapAttr) -> Self {
        Self::get(cx, levels, map, 0, 0, None, None, &[])
    }

    /// The encoding of `ty`, if that is a sparse tensor.
    pub fn of(ty: Type, cx: &Context) -> Option<Self> {
        ty.cast::<RankedTensorType>()?.encoding(cx)?.cast()
    }

    /// The type of a stored position.
    pub fn position_type(self, cx: &Context) -> Type {
        integer_or_index(self.position_width(cx))
    }

    /// The type of a stored coordinate.
    pub fn coordinate_type(self, cx: &Context) -> Type {
        integer_or_index(self.coordinate_width(cx))
    }

    /// The size of each level, for a tensor of this shape.
    pub fn level_shape(self, cx: &Context, shape: &[i64]) -> Vec<i64> {
        let last: Vec<_> = shape.iter().map(|size| size.wrapping_sub(1)).collect();
        let size = |expr: &AffineExpr| {
            let is_dynamic = |part: AffineExpr| {
                part.as_symbol(cx).is_some()
                    || part.as_dim(cx).is_some_and(|at| shape[at] == DYNAMIC)
            };
            if expr.walk(cx).any(is_dynamic) {
                expr.as_binary(cx, AffineOperator::Mod)?.1.as_constant(cx)
            } else {
                expr.evaluate(cx, &last, &[])?.checked_add(1)
            }
        };
        self.map(cx).results(cx).iter().map(|expr| size(expr).unwrap_or(DYNAMIC)).collect()
    }

    /// The first of the levels whose coordinates lie side by side in one buffer.
    pub(crate) fn first_interleaved(self, cx: &Context) -> Option<usize> {
        self.levels(cx)
            .iter()
            .position(|level| level.is_singleton() && !level.is_soa)
            .map(|at| at - 1)
    }

    /// Each level's dimension, and its share of that, if they make up every dimension.
    pub(crate) fn shares(self, cx: &Context) -> Option<Vec<(usize, Share)>> {
        let share = |expr: &AffineExpr| {
            let split = |op| {
                let (dim, size) = expr.as_binary(cx, op)?;
                Some((dim.as_dim(cx)?, size.as_constant(cx).filter(|size| *size > 0)?))
            };
            (expr.as_dim(cx).map(|dim| (dim, Share::Whole)))
                .or_else(|| {
                    split(AffineOperator::FloorDiv).map(|(dim, size)| (dim, Share::Block(size)))
                })
                .or_else(|| {
                    split(AffineOperator::Mod).map(|(dim, size)| (dim, Share::Within(size)))
                })
        };
        let map = self.map(cx);
        let shares: Vec<_> = map.results(cx).iter().map(share).collect::<Option<_>>()?;
        let mut by_dim = vec![Vec::new(); map.dims(cx) as usize];
        shares.iter().for_each(|(dim, share)| by_dim[*dim].push(*share));
        let is_whole = |parts: &Vec<Share>| match parts[..] {
            [Share::Block(outer), Share::Within(inner)] => outer == inner,
            _ => *parts == [Share::Whole],
        };
        by_dim.iter().all(is_whole).then_some(shares)
    }

    /// Each dimension's coordinate, from those of the levels.
    pub(super) fn inverse(self, cx: &Context) -> Option<Vec<AffineExpr>> {
        let mut dims = vec![AffineExpr::constant(cx, 0); self.map(cx).dims(cx) as usize];
        for (level, (dim, share)) in (0..).zip(self.shares(cx)?) {
            let factor = if let Share::Block(size) = share { size } else { 1 };
            dims[dim] = dims[dim].add(cx, AffineExpr::dim(level).scale(cx, factor));
        }
        Some(dims)
    }

    fn verify_structured(self, cx: &Context) -> Result<()> {
        let levels = self.levels(cx);
        for (at, level) in levels.iter().enumerate() {
            let LevelFormat::Structured(_, block) = level.format else { continue };
            ensure!(
                at + 1 == levels.len()
                    && levels[..at].iter().all(|it| it.format == LevelFormat::Dense),
                "a structured level must come last, after only dense ones"
            );
            let size = |(_, share)| if let Share::Block(size) = share { Some(size) } else { None };
            let mut sizes = self.shares(cx).unwrap_or_default().into_iter().filter_map(size);
            ensure!(
                sizes.all(|size| size == i64::from(block)),
                "with this structured level, blocks must have size {block}"
            );
        }
        Ok(())
    }
}

fn integer_or_index(width: u32) -> Type {
    if width == 0 { Type::INDEX } else { IntegerType::new(width, Signedness::Signless).into() }
}

fn is_zero(value: Attribute, cx: &Context) -> Option<bool> {
    let complex = value.cast::<NumberAttr>();
    (value.cast::<IntegerAttr>().map(|int| int.value(cx).is_zero()))
        .or_else(|| value.cast::<FloatAttr>().map(|float| float.value(cx).is_zero()))
        .or_else(|| complex.map(|it| it.real(cx).is_zero() && it.imaginary(cx).is_zero()))
}

#[implement]
impl VerifyAttr for EncodingAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        let (levels, map, slices) = (self.levels(cx), self.map(cx), self.slices(cx));
        ensure!(!levels.is_empty(), "an encoding needs a map with at least one level");
        ensure!(levels.len() == map.results(cx).len(), "each result of the map needs one level");
        for width in [self.position_width(cx), self.coordinate_width(cx)] {
            ensure!(matches!(width, 0 | 8 | 16 | 32 | 64), "a width must be 0, 8, 16, 32 or 64");
        }
        for value in [self.explicit_value(cx), self.implicit_value(cx)].into_iter().flatten() {
            ensure!(is_zero(value, cx).is_some(), "{value} is not a number");
        }
        for (at, level) in levels.iter().enumerate() {
            level.verify()?;
            let outer = at.checked_sub(1).map(|at| levels[at]);
            ensure!(
                level.format != LevelFormat::Batch
                    || outer.is_none_or(|it| it.format == level.format),
                "batch levels must come first"
            );
            let may_follow = |it: LevelType| it.has_positions() || it.is_singleton();
            ensure!(
                !level.is_singleton() || outer.is_some_and(may_follow),
                "a singleton level must follow a compressed one, or another singleton"
            );
            ensure!(
                !level.is_singleton()
                    || outer.is_none_or(|it| !it.is_singleton() || it.is_soa == level.is_soa),
                "of singleton levels in a row, all must be 'soa' or none"
            );
        }
        ensure!(
            map.symbols(cx) > 0 || self.shares(cx).is_some(),
            "each dimension 'd' must be one level, or two: 'd floordiv n', and later 'd mod n'"
        );
        ensure!(
            slices.is_empty()
                || (slices.len() == levels.len() && slices.len() == map.dims(cx) as usize),
            "a slice must have one level for each dimension"
        );
        self.verify_structured(cx)
    }
}

#[implement]
impl TensorEncoding for EncodingAttr {
    fn verify_encoding(&self, cx: &Context, shape: &[i64], element: Type) -> Result<()> {
        let dims = self.map(cx).dims(cx) as usize;
        ensure!(
            dims == shape.len() && dims > 0,
            "the encoding is for {}, but the tensor has {}",
            counted(dims, "dimension"),
            shape.len()
        );
        let implicit = self.implicit_value(cx);
        for value in self.explicit_value(cx).into_iter().chain(implicit) {
            ensure!(value.ty(cx) == Some(element), "{value} is not of the element type, {element}");
        }
        ensure!(
            implicit.is_none_or(|value| is_zero(value, cx) == Some(true)),
            "elements that are not stored can only be zero"
        );
        Ok(())
    }
}
