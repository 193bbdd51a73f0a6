//! `--linalg-tile`

mod loops;
mod padding;

use isogloss::prelude::*;
use isogloss_scf::Scf;

use self::loops::tile_loops;
use crate::{Linalg, StructuredOp};

/// The loops that run over tiles.
#[enum_def]
#[non_exhaustive]
pub enum TileLoop {
    /// `scf.for`
    For,
    /// `scf.forall` where tiles are independent, with `scf.for` inside it for reductions.
    Forall,
}

/// Divides the loops of each `Tileable` op into tiles, which need not divide them evenly.
///
/// The steps of a reduction may be regrouped.
#[pass(local, depends(Linalg, Scf))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LinalgTile {
    /// The size of a tile in each loop, outermost first. A loop with 0, or with none, stays whole.
    pub sizes: Vec<u32>,
    /// The loops that run over tiles: `for` or `forall`.
    #[option(name = "loop", default = TileLoop::For)]
    pub loops: TileLoop,
    /// Whether to pad partial tiles of tensors to the full size, where that changes no result.
    pub pad: bool,
}

impl Pass for LinalgTile {
    fn run(&self, root: Op, cx: &mut PassContext<'_>) -> Result<()> {
        let (mut ops, mut walk) = (Vec::new(), root.walk(cx));
        while let Some(op) = walk.next() {
            let found = cx.cast::<dyn Tileable>(op).filter(|_| op != root);
            if found.is_some() || (op != root && op.has_trait::<IsolatedFromAbove>(cx)) {
                walk.skip_regions();
            }
            ops.extend(found);
        }
        ops.into_iter().for_each(|op| _ = self.tile(op, cx));
        Ok(())
    }
}

impl LinalgTile {
    /// Tiles one op, and returns the op that does a tile: itself, if no loop was divided.
    pub fn tile(&self, op: Dyn<dyn Tileable>, ir: &mut Ir) -> Op {
        // The verifier takes no slice of a dimension that is known to be empty.
        if op.operands(ir).any(|operand| operand.shape(ir).contains(&0)) {
            return *op;
        }
        let divisions = op.divisions(ir);
        let sizes = |wanted: &[Division]| -> Vec<_> {
            let given = self.sizes.iter().copied().chain(std::iter::repeat(0));
            divisions
                .iter()
                .zip(given)
                .map(|(it, size)| if wanted.contains(it) { size } else { 0 })
                .collect()
        };
        let all = sizes(&[Division::Parallel, Division::Sequential]);
        let tile = match self.loops {
            TileLoop::For => tile_loops(op, &all, TileLoop::For, ir),
            TileLoop::Forall => {
                let outer = tile_loops(op, &sizes(&[Division::Parallel]), TileLoop::Forall, ir);
                let rest = sizes(&[Division::Sequential]);
                ir.cast(outer).map_or(outer, |op| tile_loops(op, &rest, TileLoop::For, ir))
            }
        };
        let padded = StructuredOp::of(tile, ir).filter(|_| self.pad);
        padded.and_then(|op| padding::pad(op, &all, &mut Rewriter::at(tile, ir))).unwrap_or(tile)
    }
}
