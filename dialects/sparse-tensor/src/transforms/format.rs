//! What a sparse tensor's type says of its storage.

use isogloss::prelude::*;

use super::emit::{Emit, is_number, list_type};
use crate::attrs::Share;
use crate::{EncodingAttr, LevelFormat, LevelType};

/// The most levels of a tensor, and the most loops and sparse operands of a kernel.
pub const MAX_RANK: usize = 64;

#[derive(Clone)]
pub struct Format {
    pub shape: Vec<i64>,
    pub element: Type,
    pub position: Type,
    pub coordinate: Type,
    pub levels: Vec<LevelType>,
    /// For each level, its dimension and its share of that.
    pub shares: Vec<(usize, Share)>,
}

impl Format {
    pub fn of(ty: Type, cx: &Context) -> Result<Self> {
        let Some(encoding) = EncodingAttr::of(ty, cx) else { bail!("{ty} is not sparse") };
        let (levels, element) = (encoding.levels(cx), ty.element_or_self(cx));
        let Some(shares) = encoding.shares(cx) else {
            bail!("an encoding whose levels depend on symbols cannot be compiled")
        };
        ensure!(is_number(element, cx), "a sparse tensor of {element} cannot be compiled");
        ensure!(levels.len() <= MAX_RANK, "more than {MAX_RANK} levels cannot be compiled");
        ensure!(
            !levels.iter().any(|level| matches!(level.format, LevelFormat::Structured(..))),
            "structured levels cannot be compiled"
        );
        Ok(Self {
            shape: ty.ranked_shape(cx).unwrap_or_default().to_vec(),
            element,
            position: encoding.position_type(cx),
            coordinate: encoding.coordinate_type(cx),
            levels: levels.to_vec(),
            shares,
        })
    }

    /// One for the same tensor, with a compressed level for each of `dims`.
    pub fn compressed(&self, dims: impl IntoIterator<Item = usize>) -> Self {
        Self {
            position: Type::INDEX,
            coordinate: Type::INDEX,
            levels: vec![LevelFormat::Compressed.into(); self.shape.len()],
            shares: dims.into_iter().map(|dim| (dim, Share::Whole)).collect(),
            ..self.clone()
        }
    }

    /// The types of the values that stand for a tensor: its dynamic sizes, the positions and
    /// coordinates of each level that has them, and its values.
    pub fn field_types(&self, cx: &Context) -> Vec<Type> {
        let mut types = vec![Type::INDEX; isogloss::shape::dynamic_count(&self.shape)];
        for level in &self.levels {
            types.extend(level.has_positions().then(|| list_type(self.position, cx)));
            types.extend(level.has_coordinates().then(|| list_type(self.coordinate, cx)));
        }
        types.push(list_type(self.element, cx));
        types
    }

    /// Whether a coordinate comes again at this level for each entry below it.
    pub fn repeats(&self, level: usize) -> bool {
        self.levels.get(level + 1).is_some_and(|next| next.is_singleton())
    }

    /// Whether the entries are sure to be in the order of their levels' coordinates, each once.
    pub fn is_sorted(&self) -> bool {
        let mut levels = self.levels.iter().enumerate();
        levels.all(|(at, level)| !level.is_nonordered && (!level.is_nonunique || self.repeats(at)))
    }

    pub fn has_blocks(&self) -> bool {
        self.levels.len() != self.shape.len()
    }

    /// The dimensions, in the order of their first levels.
    pub fn dim_order(&self) -> Vec<usize> {
        let firsts = self.shares.iter().filter(|(_, share)| !matches!(share, Share::Within(_)));
        firsts.map(|(dim, _)| *dim).collect()
    }

    pub fn level_sizes(&self, e: &Emit<'_>, sizes: &[Value]) -> Vec<Value> {
        let size = |&(dim, share): &(usize, Share)| match share {
            Share::Whole => sizes[dim],
            Share::Block(size) => e.div(e.add(sizes[dim], size - 1), size),
            Share::Within(size) => e.index(size),
        };
        self.shares.iter().map(size).collect()
    }

    pub fn to_levels(&self, e: &Emit<'_>, dims: &[Value]) -> Vec<Value> {
        to_levels(e, &self.shares, dims)
    }
}

pub fn to_levels(e: &Emit<'_>, shares: &[(usize, Share)], dims: &[Value]) -> Vec<Value> {
    let coordinate = |&(dim, share): &(usize, Share)| match share {
        Share::Whole => dims[dim],
        Share::Block(size) => e.div(dims[dim], size),
        Share::Within(size) => e.rem(dims[dim], size),
    };
    shares.iter().map(coordinate).collect()
}

pub fn to_dims(e: &Emit<'_>, shares: &[(usize, Share)], levels: &[Value]) -> Vec<Value> {
    let rank = shares.iter().map(|(dim, _)| dim + 1).max().unwrap_or(0);
    let mut dims = vec![e.index(0); rank];
    for (&(dim, share), coordinate) in shares.iter().zip(levels) {
        let factor = if let Share::Block(size) = share { size } else { 1 };
        dims[dim] = e.add(dims[dim], e.mul(*coordinate, factor));
    }
    dims
}
