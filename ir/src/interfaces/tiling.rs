//! Doing an op's work piece by piece.

use super::DestinationStyle;
use crate::shape::{Mixed, Slice};
use crate::{Builder, Ir, Op, Value, interface};

/// How the steps of one loop of a [`Tileable`] op may be divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Division {
    /// Not at all.
    Whole,
    /// Into pieces that run one after another.
    Sequential,
    /// Into pieces that write different parts of each destination, and so may run at once.
    Parallel,
}

/// An op that is a nest of loops, and can do a box of its iterations on slices of its operands.
///
/// A tile is such a box: an offset and a size for each loop. The offset of a loop that is left whole
/// is the constant 0.
#[interface(Op)]
pub trait Tileable: DestinationStyle {
    /// How each loop may be divided, outermost first.
    fn divisions(&self, ir: &Ir) -> Vec<Division>;

    /// The number of steps of each loop.
    fn step_counts(&self, b: &mut Builder<'_>) -> Vec<Mixed>;

    /// The part of an operand that `tile` touches. `None` if the tile takes the operand as it is.
    fn operand_slice(&self, operand: usize, tile: &Slice, b: &mut Builder<'_>) -> Option<Slice>;

    /// Inserts the op that does `tile`, given those parts of the operands.
    fn build_tile(&self, operands: &[Value], tile: &Slice, b: &mut Builder<'_>) -> Op;
}
