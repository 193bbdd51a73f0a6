//! Which blocks, ops and values control must pass before it reaches others.

use std::cell::{RefCell, RefMut};
use std::ops::Range;

use crate::graph::side_table::IndexNumbers;
use crate::util::HashMap;
use crate::{Block, Definition, Ir, Op, Region, Value};

const NO_NODE: u32 = u32::MAX;

/// The dominators of one region's reachable blocks.
pub(crate) struct DominatorTree {
    numbers: IndexNumbers,
    blocks: Vec<Block>,
    /// A block dominates those whose spans lie within its own.
    spans: Vec<Range<u32>>,
}

impl DominatorTree {
    /// Semi-NCA: near linear on any graph, where the iterative algorithm can be quadratic.
    pub fn new(ir: &Ir, region: Region) -> Self {
        let (mut blocks, mut parents, mut numbers) =
            (Vec::new(), Vec::new(), IndexNumbers::default());
        let mut pending: Vec<_> = region.entry(ir).map(|entry| (entry, 0)).into_iter().collect();
        while let Some((block, parent)) = pending.pop() {
            if block.region(ir) == Some(region)
                && let (number, true) = numbers.add(block.index)
            {
                blocks.push(block);
                parents.push(parent);
                pending.extend(block.successors(ir).map(|next| (next, number)));
            }
        }
        let mut forest = Forest {
            ancestors: vec![NO_NODE; blocks.len()],
            least: (0..blocks.len() as u32).collect(),
        };
        let mut semi = forest.least.clone();
        for node in (1..blocks.len()).rev() {
            let sources =
                blocks[node].predecessors(ir).filter_map(|block| numbers.get(block.index));
            semi[node] =
                sources.fold(parents[node], |least, source| least.min(forest.least_above(source)));
            (forest.ancestors[node], forest.least[node]) = (parents[node], semi[node]);
        }
        let mut dominators = parents;
        for node in 1..blocks.len() {
            while dominators[node] > semi[node] {
                dominators[node] = dominators[dominators[node] as usize];
            }
        }
        Self { numbers, blocks, spans: tree_spans(&dominators) }
    }

    /// The reachable blocks, each right before those that it dominates.
    pub fn pre_order(&self) -> Vec<Block> {
        let mut order = self.blocks.clone();
        self.spans
            .iter()
            .zip(&self.blocks)
            .for_each(|(span, block)| order[span.start as usize] = *block);
        order
    }

    #[inline]
    fn span(&self, block: Block) -> Option<&Range<u32>> {
        let number = self.numbers.get(block.index)? as usize;
        (self.blocks[number] == block).then(|| &self.spans[number])
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        self.span(block).is_some()
    }

    /// Every block dominates one that cannot be reached.
    pub fn dominates(&self, a: Block, b: Block) -> bool {
        self.span(b).is_none_or(|b| self.span(a).is_some_and(|a| a.contains(&b.start)))
    }
}

/// The nodes that have been processed, linked to their parents, with paths compressed.
struct Forest {
    ancestors: Vec<u32>,
    /// The least semi-dominator between a node and its entry in `ancestors`.
    least: Vec<u32>,
}

impl Forest {
    fn least_above(&mut self, start: u32) -> u32 {
        let is_linked = |node: &u32| self.ancestors[*node as usize] != NO_NODE;
        let path: Vec<_> =
            std::iter::successors(Some(start), |node| Some(self.ancestors[*node as usize]))
                .take_while(is_linked)
                .collect();
        for pair in path.windows(2).rev() {
            let (node, above) = (pair[0] as usize, pair[1] as usize);
            self.least[node] = self.least[node].min(self.least[above]);
            self.ancestors[node] = self.ancestors[above];
        }
        self.least[start as usize]
    }
}

/// Nests a span for each node in its parent's. Each parent has a lower number than its children.
fn tree_spans(parents: &[u32]) -> Vec<Range<u32>> {
    let mut sizes = vec![1; parents.len()];
    for node in (1..parents.len()).rev() {
        sizes[parents[node] as usize] += sizes[node];
    }
    let mut next_free = vec![1; parents.len()];
    let mut span_of = |node: usize| {
        let start = if node == 0 { 0 } else { next_free[parents[node] as usize] };
        next_free[parents[node] as usize] += sizes[node];
        next_free[node] = start + 1;
        start..start + sizes[node]
    };
    (0..parents.len()).map(&mut span_of).collect()
}

impl Region {
    /// Whether its ops may use each other in any order. That holds for one block in an op that has
    /// [`GraphRegions`](crate::traits::GraphRegions) or is unregistered.
    pub fn is_graph(self, ir: &Ir) -> bool {
        let allows_graphs = |op: Op| op.def(ir).is_none_or(|def| def.digest().flags.graph_regions);
        self.single_block(ir).is_some() && self.parent(ir).is_some_and(allows_graphs)
    }
}

/// Answers dominance questions, analysing each region when first asked. Changing branches or
/// blocks makes it out of date.
#[derive(Default)]
pub struct Dominance {
    trees: RefCell<HashMap<Region, DominatorTree>>,
}

crate::util::debug_fields!(Dominance);

impl Dominance {
    /// An analysis that has looked at nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    fn tree(&self, ir: &Ir, region: Region) -> RefMut<'_, DominatorTree> {
        RefMut::map(self.trees.borrow_mut(), |trees| {
            trees.entry(region).or_insert_with(|| DominatorTree::new(ir, region))
        })
    }

    /// Whether control can get to `block` from the entry of its region.
    pub fn is_reachable(&self, ir: &Ir, block: Block) -> bool {
        block
            .region(ir)
            .is_none_or(|region| block.is_entry(ir) || self.tree(ir, region).is_reachable(block))
    }

    /// Whether control passes `a` on every way to `b`, which may be in a nested region. A block
    /// dominates itself.
    pub fn block_dominates(&self, ir: &Ir, a: Block, b: Block) -> bool {
        let mut outward = std::iter::successors(Some(b), |block| block.parent(ir)?.block(ir));
        let region = a.region(ir);
        outward.find(|block| block.region(ir) == region).is_some_and(|b| {
            a == b || region.is_some_and(|region| self.tree(ir, region).dominates(a, b))
        })
    }

    /// Whether the results of `a` can be used by `b`.
    pub fn op_dominates(&self, ir: &Ir, a: Op, b: Op) -> bool {
        let Some(block) = a.block(ir) else { return false };
        let region = block.region(ir);
        let beside =
            std::iter::once(b).chain(b.ancestors(ir)).find(|op| op.parent_region(ir) == region);
        match beside.and_then(|op| Some((op, op.block(ir)?))) {
            Some((b, other)) if other == block => {
                a.is_before(ir, b) || region.is_some_and(|region| region.is_graph(ir))
            }
            Some((_, other)) => self.block_dominates(ir, block, other),
            None => false,
        }
    }

    /// Whether `value` can be used by `op`.
    pub fn value_dominates(&self, ir: &Ir, value: Value, op: Op) -> bool {
        match value.definition(ir) {
            Definition::Result(definition, _) => self.op_dominates(ir, definition, op),
            Definition::Argument(block, _) => {
                op.block(ir).is_some_and(|user| self.block_dominates(ir, block, user))
            }
        }
    }
}
