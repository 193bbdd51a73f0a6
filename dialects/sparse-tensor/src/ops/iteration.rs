//! Loops over stored entries.

use std::collections::HashSet;
use std::ops::Range;

use isogloss::prelude::*;

use super::{YieldOp, element, encoding, verify_body};
use crate::types::LevelRange;
use crate::{AnySparseTensor, EncodingAttr, IterSpaceType, IteratorType, SparseTensor};

/// Runs its body for each stored entry of a tensor.
#[op(dialect = SparseTensor, name = "foreach", traits(SingleBlockImplicitTerminator<YieldOp>),
     format = "`in` $tensor (`init` `` `(` $inits^ `)`)? attr-dict `:` type($tensor) (`,` type($inits)^)?
               (`->` type($results)^)? `do` $body")]
pub struct ForeachOp {
    tensor: Operand<RankedTensorType>,
    inits: Vec<Operand>,
    /// For a dense tensor, the order of its dimensions, outermost first.
    order: Option<Attr<AffineMapAttr>>,
    results: Vec<OpResult>,
    /// It takes the coordinates, the value, and what the iteration before yielded.
    #[blocks(1)]
    body: Region,
}

#[implement]
impl Verify for ForeachOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (tensor, carried) = (self.tensor(ir), carried_types(**self, self.inits(ir), ir)?);
        let rank = tensor.shape(ir).len();
        let levels = EncodingAttr::of(tensor.ty(ir), ir).map_or(rank, |it| it.levels(ir).len());
        ensure!(
            self.order(ir).is_none_or(|order| order.dims(ir) as usize == levels),
            "its order must be of {}",
            counted(levels, "level")
        );
        let takes = [&vec![Type::INDEX; rank][..], &[element(tensor, ir)], &carried].concat();
        verify_body(self.body(ir), &takes, &carried, ir).map(drop)
    }
}

fn carried_types(op: Op, inits: Values<'_>, ir: &Ir) -> Result<Vec<Type>> {
    ensure!(
        op.results(ir).types().eq(inits.types()),
        "its results must have the types of its initial values, {}",
        listed(inits.types())
    );
    Ok(inits.types().collect())
}

/// Gives the entries that some levels hold, below an entry of the level before.
#[op(dialect = SparseTensor, name = "extract_iteration_space", traits(Pure),
     format = "$tensor (`at` $parent_entry^)? `lvls` `=` custom<LevelRange>($first_level, $end_level) attr-dict
               `:` type($tensor) (`,` qualified(type($parent_entry))^)? `->` qualified(type($space))")]
pub struct ExtractIterSpaceOp {
    tensor: Operand<AnySparseTensor>,
    /// Unless the levels begin with the first.
    parent_entry: Option<Operand<IteratorType>>,
    #[attr(rename = "loLvl")]
    first_level: Attr<IndexAttr>,
    #[attr(rename = "hiLvl")]
    end_level: Attr<IndexAttr>,
    space: OpResult<IterSpaceType>,
}

#[implement]
impl Verify for ExtractIterSpaceOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (encoding, first) = (encoding(self.tensor(ir), ir), self.first_level(ir) as u64);
        let space = IterSpaceType::try_get(ir, encoding, first, self.end_level(ir) as u64)?;
        ensure!(self.space(ir).ty(ir) == *space, "its result must have type {space}");
        match self.parent_entry(ir) {
            Some(parent) => verify_entry(parent, encoding, first, ir),
            None if first == 0 => Ok(()),
            None => bail!("it needs an entry of the level before"),
        }
    }
}

fn verify_entry(entry: Value, encoding: EncodingAttr, end_level: u64, ir: &Ir) -> Result<()> {
    let ty = entry.ty_as::<IteratorType>(ir);
    ensure!(ty.encoding(ir) == encoding, "its iterator is for another encoding than its tensor's");
    ensure!(ty.end_level(ir) == end_level, "its iterator's levels must end at {end_level}");
    Ok(())
}

/// Gives the value of an entry of the last level.
#[op(dialect = SparseTensor, name = "extract_value", traits(Pure),
     format = "$tensor `at` $entry attr-dict `:` type($tensor) `,` qualified(type($entry))")]
pub struct ExtractValueOp {
    tensor: Operand<AnySparseTensor>,
    entry: Operand<IteratorType>,
    #[ty(element_of(tensor))]
    result: OpResult,
}

#[implement]
impl Verify for ExtractValueOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let encoding = encoding(self.tensor(ir), ir);
        verify_entry(self.entry(ir), encoding, encoding.levels(ir).len() as u64, ir)
    }
}

/// Runs its body for each entry of a space.
#[op(dialect = SparseTensor, name = "iterate",
     traits(SingleBlockImplicitTerminator<YieldOp>, RecursiveMemoryEffects, RecursivelySpeculatable))]
pub struct IterateOp {
    space: Operand<IterSpaceType>,
    inits: Vec<Operand>,
    /// A bit for each level of the space whose coordinate the body takes.
    #[attr(rename = "crdUsedLvls")]
    used_levels: Attr<I64Attr>,
    results: Vec<OpResult>,
    /// It takes what the iteration before yielded, those coordinates, and the entry.
    #[blocks(1)]
    body: Region,
}

/// Runs one of its regions for each coordinate that any of several spaces holds.
#[op(dialect = SparseTensor, name = "coiterate", segments(operands),
     traits(SingleBlockImplicitTerminator<YieldOp>, RecursiveMemoryEffects))]
pub struct CoIterateOp {
    spaces: Vec<Operand<IterSpaceType>>,
    inits: Vec<Operand>,
    /// A bit for each level of the spaces whose coordinate the regions take.
    #[attr(rename = "crdUsedLvls")]
    used_levels: Attr<I64Attr>,
    /// For each region, a bit for each space that must hold the coordinate.
    cases: Attr<ArrayOf<I64Attr>>,
    results: Vec<OpResult>,
    /// Each takes what the iteration before yielded, those coordinates, and its spaces' entries.
    #[blocks(1)]
    bodies: Vec<Region>,
}

impl CoIterateOp {
    pub(super) fn case_bits(self, ir: &Ir) -> Vec<i64> {
        self.cases(ir).elements(ir).iter().filter_map(|case| I64Attr::read(*case, ir)).collect()
    }
}

/// Whether `bits` names only places below `count`.
fn fits(bits: i64, count: u64) -> bool {
    u64::from(i64::BITS - bits.leading_zeros()) <= count
}

pub(super) fn has_bit(bits: i64, place: usize) -> bool {
    place < 64 && bits >> place & 1 == 1
}

pub(super) fn space_rank(space: Value, ir: &Ir) -> u64 {
    space.ty_as::<IterSpaceType>(ir).rank(ir)
}

fn verify_case(
    body: Region,
    carried: &[Type],
    used_levels: i64,
    spaces: impl Iterator<Item = Value>,
    ir: &Ir,
) -> Result<()> {
    let mut takes = carried.to_vec();
    takes.extend((0..used_levels.count_ones()).map(|_| Type::INDEX));
    takes.extend(spaces.map(|space| *space.ty_as::<IterSpaceType>(ir).iterator(ir)));
    verify_body(body, &takes, carried, ir).map(drop)
}

#[implement]
impl Verify for IterateOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (space, used) = (self.space(ir), self.used_levels(ir));
        ensure!(fits(used, space_rank(space, ir)), "it takes a coordinate that its space lacks");
        let carried = carried_types(**self, self.inits(ir), ir)?;
        verify_case(self.body(ir), &carried, used, std::iter::once(space), ir)
    }
}

#[implement]
impl Verify for CoIterateOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (spaces, used, cases) = (self.spaces(ir), self.used_levels(ir), self.case_bits(ir));
        let Some(first) = spaces.get(0) else { bail!("it needs a space") };
        ensure!(fits(used, space_rank(first, ir)), "it takes a coordinate that its spaces lack");
        ensure!(cases.len() == self.regions(ir).len(), "it needs one case for each region");
        let (carried, mut seen) = (carried_types(**self, self.inits(ir), ir)?, HashSet::new());
        for (body, case) in self.regions(ir).zip(cases) {
            ensure!(seen.insert(case), "two of its regions are for one case");
            ensure!(fits(case, spaces.len() as u64), "a case names a space that it lacks");
            let named = spaces.clone().enumerate().filter(|(at, _)| has_bit(case, *at));
            verify_case(body, &carried, used, named.map(|(_, space)| space), ir)?;
        }
        Ok(())
    }
}

#[implement]
impl LoopLike for IterateOp {}

#[implement]
impl RegionBranch for IterateOp {
    fn flow_targets(&self, ir: &Ir, _: FlowPoint) -> Vec<FlowPoint> {
        vec![FlowPoint::Region(self.body(ir)), FlowPoint::Parent]
    }

    fn entry_operands<'a>(&self, ir: &'a Ir, _: FlowPoint) -> Values<'a> {
        self.inits(ir)
    }

    fn flow_inputs<'a>(&self, ir: &'a Ir, target: FlowPoint) -> Values<'a> {
        let FlowPoint::Region(body) = target else { return self.results(ir) };
        body.arguments(ir).slice(..self.inits(ir).len())
    }
}

#[implement]
impl RegionExit for YieldOp {
    fn exit_operands(&self, ir: &Ir, _: FlowPoint) -> Range<usize> {
        0..self.values(ir).len()
    }
}
