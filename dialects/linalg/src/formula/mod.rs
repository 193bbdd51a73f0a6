//! The engine that makes maps, bodies, checks and syntax of a formula's data.

mod application;
mod body;
#[doc(hidden)]
pub mod data;
mod named;

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;

pub use self::application::Application;
use self::data::{Data, ElementType, Indexing, Term};
pub use self::named::{NamedOp, parse_named, print_named};
use crate::attrs::read_vector;
use crate::{IndexingMaps, IteratorType, element_type, rank};

/// MLIR keeps a copy of most named ops' maps under this name, in its generic form and bytecode.
pub(crate) const MEMOIZED_MAPS: &str = "linalg.memoized_indexing_maps";

/// Finds an op's attribute by name, before or after the op is made.
type Attrs<'a> = &'a dyn Fn(&str) -> Option<Attribute>;

/// What a structured op computes. It comes from [`formula!`](crate::formula!), or from
/// [`NamedOp::FORMULA`].
#[derive(Debug)]
pub struct Formula(#[doc(hidden)] pub Data);

impl Formula {
    /// The number of its inputs.
    pub fn input_count(&self) -> usize {
        self.0.operands.len() - self.0.yields.len()
    }

    fn has_any_rank(&self) -> bool {
        self.0.operands.iter().any(|operand| matches!(operand.indexing, Indexing::Every))
    }

    fn loops(&self, operands: &[Value], ir: &Ir) -> Vec<IteratorType> {
        match operands.get(self.input_count()) {
            Some(output) if self.has_any_rank() => vec![IteratorType::Parallel; rank(*output, ir)],
            _ => self.0.loops.to_vec(),
        }
    }

    /// The maps that the op is given, or else those of the formula.
    fn maps(&self, operands: &[Value], attrs: Attrs<'_>, ir: &Ir) -> Vec<AffineMapAttr> {
        let given = attrs("indexing_maps").filter(|_| self.0.has_maps);
        given
            .and_then(|maps| IndexingMaps::read(maps, ir))
            .unwrap_or_else(|| self.own_maps(operands, attrs, ir))
    }

    fn own_maps(&self, operands: &[Value], attrs: Attrs<'_>, ir: &Ir) -> Vec<AffineMapAttr> {
        #[derive(PartialEq, Eq, Hash)]
        struct Key {
            /// Where the formula's constant lists are, and their lengths.
            lists: [(usize, usize); 2],
            counts: [usize; 3],
            vectors: Vec<Option<Attribute>>,
            ranks: Vec<usize>,
        }
        fn address<T>(list: &'static [T]) -> (usize, usize) {
            (list.as_ptr().addr(), list.len())
        }
        let ranked = if self.has_any_rank() { operands } else { &[] };
        let key = Key {
            lists: [address(self.0.operands), address(self.0.vectors)],
            counts: [self.0.loops.len(), self.input_count(), operands.len()],
            vectors: self.0.vectors.iter().map(|(name, _)| attrs(name)).collect(),
            ranks: ranked.iter().map(|operand| rank(*operand, ir)).collect(),
        };
        ir.memoized(key, |_| self.work_out_maps(operands, attrs, ir)).clone()
    }

    fn work_out_maps(&self, operands: &[Value], attrs: Attrs<'_>, ir: &Ir) -> Vec<AffineMapAttr> {
        let vector = |&(name, length): &(&str, usize)| {
            attrs(name).and_then(|attr| read_vector(attr, length, ir)).unwrap_or(vec![1; length])
        };
        let symbols: Vec<_> = self.0.vectors.iter().flat_map(vector).collect();
        let term = |Term(factor, symbol, counter): &Term| {
            let counter =
                counter.map_or(AffineExpr::constant(ir, 1), |at| AffineExpr::dim(at as u32));
            counter.scale(ir, symbol.map_or(1, |at| symbols[at])).scale(ir, *factor)
        };
        let sum = |terms: &&[Term]| match terms {
            [only] => term(only),
            _ => {
                let zero = AffineExpr::constant(ir, 0);
                terms.iter().fold(zero, |sum, next| sum.add(ir, term(next))).simplify(ir)
            }
        };
        let loops = self.loops(operands, ir).len() as u32;
        let map = |(indexing, operand): (&Indexing, &Value)| match indexing {
            Indexing::Every if rank(*operand, ir) > 0 => AffineMapAttr::identity(ir, loops),
            Indexing::Every => AffineMapAttr::get(ir, loops, 0, &[]),
            Indexing::Each(sums) => {
                AffineMapAttr::get(ir, loops, 0, &Vec::from_iter(sums.iter().map(sum)))
            }
        };
        self.0.operands.iter().map(|operand| &operand.indexing).zip(operands).map(map).collect()
    }

    /// Fails unless the operands are as many as it has, and of the types that it declares.
    fn check_operands(&self, operands: &[Value], inputs: usize, ir: &Ir) -> Result<()> {
        ensure!(
            (inputs, operands.len()) == (self.input_count(), self.0.operands.len()),
            "it needs {} and {}, but has {inputs} and {}",
            counted(self.input_count(), "input"),
            counted(self.0.yields.len(), "output"),
            operands.len() - inputs
        );
        for (declared, operand) in self.0.operands.iter().zip(operands) {
            let (name, found) = (declared.name, element_type(*operand, ir));
            match declared.ty {
                ElementType::Fixed(ty) => {
                    ensure!(found == ty, "the element type of '{name}' must be {ty}, not {found}")
                }
                ElementType::Of(first) => ensure!(
                    found == element_type(operands[first], ir),
                    "the element type of '{name}' must be that of '{}', {}, not {found}",
                    self.0.operands[first].name,
                    element_type(operands[first], ir)
                ),
            }
        }
        Ok(())
    }

    /// Fails unless each input's map, if the op is given any, picks from the formula's subscripts.
    fn check_maps(&self, operands: &[Value], attrs: Attrs<'_>, ir: &Ir) -> Result<()> {
        if self.0.has_maps {
            let pairs = self.maps(operands, attrs, ir).into_iter();
            let inputs = pairs.zip(self.own_maps(operands, attrs, ir)).take(self.input_count());
            for ((given, own), operand) in inputs.zip(self.0.operands) {
                let picks = given.results(ir).iter().all(|result| own.results(ir).contains(result));
                let name = operand.name;
                ensure!(picks, "the map of '{name}' can only reorder or drop the results of {own}");
            }
        }
        Ok(())
    }
}
