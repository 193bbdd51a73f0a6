//! `linalg.pack` and `linalg.unpack`, which go to and from a tiled layout.

use std::ops::Range;

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;
use isogloss::shape::sizes_agree;

use super::distinct_dims;
use crate::{Linalg, size};

/// Cuts some dimensions into tiles. The result has a dimension for each of the source, which counts
/// tiles if it was cut, and then those within a tile.
#[op(dialect = Linalg, name = "pack", segments(operands), traits(NoMemoryEffect),
     format = "$source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?
               (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
               `inner_tiles` `=` custom<MixedList>($inner_tiles, $static_inner_tiles)
               `into` $dest attr-dict `:` type($source) `->` type($dest)")]
pub struct PackOp {
    source: Operand<RankedTensorType>,
    dest: Operand<RankedTensorType>,
    /// What fills the last tiles. Without it, tiles must divide the source evenly.
    padding_value: Option<Operand>,
    /// For each outer dimension of the result, the one of the source that it is.
    #[attr(default = DenseI64ArrayAttr::get(cx, &[]))]
    outer_dims_perm: Option<Attr<DenseI64ArrayAttr>>,
    /// For each dimension of a tile, the one of the source that is cut.
    inner_dims_pos: Attr<DenseI64ArrayAttr>,
    inner_tiles: Vec<Operand<Index>>,
    static_inner_tiles: Attr<DenseI64ArrayAttr>,
    #[ty(dest)]
    #[named("pack")]
    result: OpResult<RankedTensorType>,
}

/// Undoes the `linalg.pack` with the same attributes, and leaves out any padding.
#[op(dialect = Linalg, name = "unpack", traits(NoMemoryEffect),
     format = "$source (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
               `inner_tiles` `=` custom<MixedList>($inner_tiles, $static_inner_tiles)
               `into` $dest attr-dict `:` type($source) `->` type($dest)")]
pub struct UnpackOp {
    source: Operand<RankedTensorType>,
    dest: Operand<RankedTensorType>,
    #[attr(default = DenseI64ArrayAttr::get(cx, &[]))]
    outer_dims_perm: Option<Attr<DenseI64ArrayAttr>>,
    inner_dims_pos: Attr<DenseI64ArrayAttr>,
    inner_tiles: Vec<Operand<Index>>,
    static_inner_tiles: Attr<DenseI64ArrayAttr>,
    #[ty(dest)]
    #[named("unpack")]
    result: OpResult<RankedTensorType>,
}

/// How the dimensions of a packed tensor come from those of an unpacked one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packing {
    /// For each outer dimension, the unpacked one that it is.
    pub outer_dims: Vec<usize>,
    /// For each inner dimension, the unpacked one that is cut, and the size of a tile.
    pub tiles: Vec<(usize, Mixed)>,
}

impl Packing {
    /// The size of the tiles that an unpacked dimension is cut into.
    pub fn tile_of(&self, dim: usize) -> Option<Mixed> {
        self.tiles.iter().find(|tile| tile.0 == dim).map(|tile| tile.1)
    }

    /// The shape of what packing gives.
    pub fn packed_shape(&self, unpacked: &[i64]) -> Vec<i64> {
        let outer = self.outer_dims.iter().map(|&dim| match (unpacked[dim], self.tile_of(dim)) {
            (size, None) => size,
            (size @ 0.., Some(Mixed::Constant(tile @ 1..))) => {
                size / tile + i64::from(size % tile > 0)
            }
            _ => DYNAMIC,
        });
        outer.chain(self.tiles.iter().map(|tile| tile.1.static_size())).collect()
    }

    /// What the packed shape lacks, if these shapes cannot correspond.
    pub(crate) fn misfit(&self, unpacked: &[i64], packed: &[i64]) -> Option<String> {
        let wanted = self.packed_shape(unpacked);
        if wanted.len() != packed.len() {
            return Some(format!("rank {}", wanted.len()));
        }
        let fits = |dim: usize| match dim < unpacked.len() {
            true => sizes_agree(wanted[dim], packed[dim]),
            false => wanted[dim] == packed[dim],
        };
        (0..packed.len()).find(|dim| !fits(*dim)).map(|dim| match wanted[dim] {
            DYNAMIC => format!("a dynamic size in dimension {dim}"),
            size => format!("size {size} in dimension {dim}"),
        })
    }

    /// Whether these shapes show that some tile is not full.
    pub(crate) fn needs_padding(&self, unpacked: &[i64], packed: &[i64], ir: &Ir) -> bool {
        self.outer_dims.iter().zip(packed).any(|(&dim, &count)| {
            let divisor = self.tile_of(dim).map(|tile| tile.constant(ir).unwrap_or(count));
            unpacked[dim] != DYNAMIC && divisor.is_some_and(|it| it > 0 && unpacked[dim] % it != 0)
        })
    }

    /// The same, with tile sizes that constant ops give as constants.
    pub(crate) fn folded(mut self, ir: &Ir) -> Self {
        for (_, tile) in self.tiles.iter_mut().filter(|tile| tile.1.constant(ir) > Some(0)) {
            *tile = tile.folded(ir);
        }
        self
    }

    /// Whether each cut dimension is known to be made of whole tiles.
    pub(crate) fn divides(&self, unpacked: &[i64]) -> bool {
        self.tiles.iter().all(|&(dim, tile)| match (unpacked[dim], tile) {
            (size @ 0.., Mixed::Constant(tile @ 1..)) => size % tile == 0,
            _ => false,
        })
    }
}

/// What `linalg.pack` and `linalg.unpack` share.
#[interface(Op, verify = verify_relayout)]
pub trait Relayout: DestinationStyle {
    /// The tensor without tiles, and the one with them.
    fn unpacked_and_packed(&self, ir: &Ir) -> (Value, Value);

    /// How those correspond. Only an invalid op gives an error.
    fn packing(&self, ir: &Ir) -> Result<Packing>;
}

#[implement(PackOp, UnpackOp)]
impl Relayout for _ {
    fn unpacked_and_packed(&self, ir: &Ir) -> (Value, Value) {
        let (source, dest) = (self.source(ir), self.dest(ir));
        if self.is::<PackOp>(ir) { (source, dest) } else { (dest, source) }
    }

    fn packing(&self, ir: &Ir) -> Result<Packing> {
        let unpacked = self.unpacked_and_packed(ir).0;
        let (rank, ty) = (unpacked.shape(ir).len(), unpacked.ty(ir));
        let Some(cut) = distinct_dims(self.inner_dims_pos(ir).values(ir), rank) else {
            bail!("'inner_dims_pos' must be distinct dimensions of {ty}")
        };
        let outer_dims = match self.outer_dims_perm(ir).values(ir) {
            [] => Some((0..rank).collect()),
            listed => distinct_dims(listed, rank).filter(|dims| dims.len() == rank),
        };
        let Some(outer_dims) = outer_dims else {
            bail!("'outer_dims_perm' must have each dimension of {ty} once")
        };
        let sizes = MixedList::new(self.static_inner_tiles(ir).values(ir), self.inner_tiles(ir));
        sizes.verify("tile size", cut.len())?;
        Ok(Packing { outer_dims, tiles: cut.into_iter().zip(sizes).collect() })
    }
}

fn verify_relayout(op: Dyn<dyn Relayout>, ir: &Ir) -> Result<()> {
    let (packing, (unpacked, packed)) = (op.packing(ir)?, op.unpacked_and_packed(ir));
    let is_empty =
        |tile: Mixed| tile.constant(ir) == Some(0) || matches!(tile, Mixed::Constant(..0));
    ensure!(!packing.tiles.iter().any(|tile| is_empty(tile.1)), "its tile sizes must be positive");
    match packing.misfit(unpacked.shape(ir), packed.shape(ir)) {
        Some(need) => bail!("{} must have {need}", packed.ty(ir)),
        None => Ok(()),
    }
}

#[implement]
impl Verify for PackOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (source, padding) = (self.source(ir), self.padding_value(ir));
        let element = source.ty(ir).element_or_self(ir);
        ensure!(padding.is_none_or(|it| it.ty(ir) == element), "its padding must be an {element}");
        ensure!(
            padding.is_some()
                || !self.packing(ir)?.needs_padding(source.shape(ir), self.dest(ir).shape(ir), ir),
            "its tiles do not divide {} evenly, so it needs a padding value",
            source.ty(ir)
        );
        Ok(())
    }
}

#[implement(PackOp, UnpackOp)]
impl DestinationStyle for _ {
    fn destination_range(&self, _: &Ir) -> Range<usize> {
        1..2
    }

    /// The tile sizes would have to change with the type.
    fn absorbs_casts(&self, _: &Ir) -> bool {
        false
    }
}

#[implement(PackOp, UnpackOp)]
impl ConditionallySpeculatable for _ {
    fn may_speculate(&self, ir: &Ir) -> bool {
        let unpacked = self.unpacked_and_packed(ir).0.shape(ir);
        let is_known =
            |&(dim, tile): &(usize, Mixed)| unpacked[dim] != DYNAMIC && tile.constant(ir).is_some();
        self.cast::<PackOp>(ir).is_some_and(|pack| pack.padding_value(ir).is_some())
            || self.packing(ir).is_ok_and(|packing| packing.tiles.iter().all(is_known))
    }
}

#[implement]
impl ResultSizes for PackOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        let packing = self.packing(b).ok()?;
        let Some(&outer) = packing.outer_dims.get(dim) else {
            return Some(packing.tiles[dim - packing.outer_dims.len()].1);
        };
        let whole = size(self.source(b), outer, b);
        let count = AffineExpr::symbol(0).ceil_div(b, AffineExpr::symbol(1));
        Some(
            packing
                .tile_of(outer)
                .map_or(whole, |it| isogloss_affine::apply(count, &[whole, it], b)),
        )
    }
}

#[implement]
impl ResultSizes for UnpackOp {
    fn result_size(&self, _: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        Some(size(self.dest(b), dim, b))
    }
}
