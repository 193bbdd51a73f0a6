//! What the macros expand a formula to.

pub use isogloss::Type;

pub use super::Formula;
pub use crate::{ElementwiseKind, IteratorType, TypeFn};

#[derive(Debug)]
pub struct Data {
    /// The inputs, and then the outputs.
    pub operands: &'static [Parameter],
    /// With [`Indexing::Every`] there are none here: the first output's rank decides.
    pub loops: &'static [IteratorType],
    /// The name and length of each attribute whose elements are used in subscripts.
    pub vectors: &'static [(&'static str, usize)],
    pub has_cast: bool,
    pub has_maps: bool,
    pub nodes: &'static [Node],
    /// For each output, the node of its new element.
    pub yields: &'static [usize],
}

#[derive(Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub ty: ElementType,
    pub indexing: Indexing,
}

#[derive(Clone, Copy, Debug)]
pub enum ElementType {
    /// That of the operand at this position.
    Of(usize),
    Fixed(Type),
}

#[derive(Debug)]
pub enum Indexing {
    /// By all loops in order, or by none if the operand has rank 0.
    Every,
    /// A sum for each dimension.
    Each(&'static [&'static [Term]]),
}

/// A number, times an element of the vectors laid end to end, times the counter of a loop.
#[derive(Debug)]
pub struct Term(pub i64, pub Option<usize>, pub Option<usize>);

/// Other nodes are named by their positions.
#[derive(Debug)]
pub enum Node {
    Argument(usize),
    Integer(i64, Type),
    Float(f64, Type),
    Index(usize),
    /// With `None`, the op's `cast` attribute decides.
    Cast(Option<TypeFn>, ElementType, usize),
    Apply(ElementwiseKind, &'static [usize]),
}
