//! The dialect's types, and constraints on tensors.

use isogloss::prelude::*;

use crate::{EncodingAttr, LevelType, SparseTensor};

/// A ranked tensor with an [`EncodingAttr`].
pub struct AnySparseTensor(());

impl TypeConstraint for AnySparseTensor {
    fn accepts(ty: Type, cx: &Context) -> bool {
        EncodingAttr::of(ty, cx).is_some()
    }

    fn describe() -> String {
        "a sparse tensor".into()
    }
}

/// A sparse tensor that is a slice of another.
pub struct AnySparseSlice(());

impl TypeConstraint for AnySparseSlice {
    fn accepts(ty: Type, cx: &Context) -> bool {
        EncodingAttr::of(ty, cx).is_some_and(|encoding| !encoding.slices(cx).is_empty())
    }

    fn describe() -> String {
        "a slice of a sparse tensor".into()
    }
}

/// The sizes of a sparse tensor's levels, and how much of each buffer is in use.
#[type_def(dialect = SparseTensor, name = "storage_specifier", constructor = intern,
           format = "`<` qualified($encoding) `>`")]
pub struct StorageSpecifierType {
    /// An encoding that says no more than the formats of the levels, and any slices.
    encoding: EncodingAttr,
}

impl StorageSpecifierType {
    /// The specifier for tensors with this encoding. Many encodings share one.
    pub fn try_get(cx: &Context, encoding: EncodingAttr) -> Result<Self> {
        let plain = |it: &LevelType| LevelType { is_nonunique: false, is_nonordered: false, ..*it };
        let levels: Vec<_> = encoding.levels(cx).iter().map(plain).collect();
        let (map, slices) = (AffineMapAttr::identity(cx, levels.len() as u32), encoding.slices(cx));
        Self::try_intern(cx, EncodingAttr::try_get(cx, &levels, map, 0, 0, None, None, slices)?)
    }
}

/// The entries that some levels of a sparse tensor hold, below one entry of the level before.
#[type_def(dialect = SparseTensor, name = "iter_space",
           format = "`<` $encoding `,` `lvls` `=` custom<LevelRange>($first_level, $end_level) `>`")]
pub struct IterSpaceType {
    /// That of the tensor.
    encoding: EncodingAttr,
    /// The outermost of the levels.
    first_level: u64,
    /// The level after the innermost.
    end_level: u64,
}

impl IterSpaceType {
    /// The type of one of its entries.
    pub fn iterator(self, cx: &Context) -> IteratorType {
        IteratorType::get(cx, self.encoding(cx), self.first_level(cx), self.end_level(cx))
    }

    /// How many coordinates an entry has.
    pub fn rank(self, cx: &Context) -> u64 {
        self.end_level(cx) - self.first_level(cx)
    }
}

/// An entry of an [`IterSpaceType`].
#[type_def(dialect = SparseTensor, name = "iterator",
           format = "`<` $encoding `,` `lvls` `=` custom<LevelRange>($first_level, $end_level) `>`")]
pub struct IteratorType {
    /// That of the tensor.
    encoding: EncodingAttr,
    /// The outermost of the levels.
    first_level: u64,
    /// The level after the innermost.
    end_level: u64,
}

#[implement(IterSpaceType, IteratorType)]
impl VerifyType for _ {
    fn verify(&self, cx: &Context) -> Result<()> {
        ensure!(self.first_level(cx) < self.end_level(cx), "the range of levels is empty");
        Ok(())
    }
}

/// `1`, or `1 to 3`.
pub(crate) struct LevelRange;

impl LevelRange {
    pub fn parse<T: TryFrom<i128>>(p: &mut Parser<'_>) -> Result<(T, T)> {
        let first: u32 = p.integer()?;
        let end = if p.eat("to") { p.integer::<u32>()?.into() } else { i128::from(first) + 1 };
        let pair = T::try_from(first.into()).ok().zip(T::try_from(end).ok());
        pair.ok_or_else(|| p.error("these levels are out of range"))
    }

    pub fn print<T: Into<i128>>(p: &mut Printer<'_>, first: T, end: T) {
        let (first, end) = (first.into() as u64, end.into() as u64);
        p.print(first);
        if end.wrapping_sub(first) != 1 {
            p.print((" to ", end));
        }
    }
}
