//! A private [`Ir`] in which a thread edits copies of some ops of another.

use super::transplant::Transplanter;
use super::{InsertPoint, Ir, NONE, Op};

/// What code unwinds with when it needs more of an [`Excerpt`] than is there.
pub(crate) struct BeyondExcerpt;

/// Copies of isolated ops that have one parent.
///
/// While a copy is being edited it sits in stand-ins for its ancestors, which have their
/// attributes and nothing else inside. So code that looks up finds what it would find in place.
pub(crate) struct Excerpt {
    pub ir: Ir,
    /// Outermost first.
    stand_ins: Vec<Op>,
    untouched: Vec<u64>,
}

impl Excerpt {
    /// Whether `parent` and the ops around it can have stand-ins.
    pub fn can_stand_in_for(ir: &Ir, parent: Op) -> bool {
        const MOST_ANCESTORS: usize = 32;
        // A copy is edited behind the journal's back.
        ir.journal.is_none()
            && std::iter::once(parent).chain(parent.ancestors(ir)).enumerate().all(|(depth, op)| {
                depth < MOST_ANCESTORS && op.operands(ir).is_empty() && op.successors(ir).len() == 0
            })
    }

    /// Whether no value or block links `op` to the ops around it.
    pub fn can_hold(ir: &Ir, op: Op) -> bool {
        op.operands(ir).is_empty() && op.results(ir).is_empty() && op.successors(ir).len() == 0
    }

    pub fn new(from: &Ir, parent: Op, copier: &mut Transplanter) -> Self {
        let mut originals: Vec<_> = std::iter::once(parent).chain(parent.ancestors(from)).collect();
        originals.reverse();
        let mut ir = Ir::new(from);
        ir.stand_in_count = originals.len() as u32;
        let mut excerpt = Self { ir, stand_ins: Vec::new(), untouched: Vec::new() };
        for original in originals {
            let stand_in = copier.copy_shell(from, original, &mut excerpt.ir);
            for region in stand_in.regions(&excerpt.ir).collect::<Vec<_>>() {
                region.add_block(&mut excerpt.ir);
            }
            excerpt.place(stand_in, original, from);
            excerpt.stand_ins.push(stand_in);
        }
        excerpt.untouched = excerpt.stand_in_state().collect();
        excerpt
    }

    /// Puts `copy` in the innermost stand-in, in the region where `original` is.
    fn place(&mut self, copy: Op, original: Op, from: &Ir) {
        let ir = &mut self.ir;
        if let Some((parent, region)) = self.stand_ins.last().zip(original.parent_region(from)) {
            let block = parent.region(ir, region.position(from)).entry(ir);
            copy.move_to(ir, InsertPoint::End(block.expect("a stand-in has its blocks")));
        }
    }

    /// Copies `op` into the stand-ins, if no use crosses its border.
    pub fn check_out(&mut self, from: &Ir, op: Op, copier: &mut Transplanter) -> Option<Op> {
        let copy = copier.copy(from, op, &mut self.ir)?;
        self.place(copy, op, from);
        Some(copy)
    }

    /// Takes `copy` out of the stand-ins, and says whether all edits stayed within it.
    pub fn set_aside(&mut self, copy: Op) -> bool {
        let ir = &mut self.ir;
        let is_in_place = copy.is_valid(ir) && copy.parent(ir) == self.stand_ins.last().copied();
        if !is_in_place || !self.stand_ins.iter().all(|op| op.is_valid(ir)) {
            return false;
        }
        copy.detach(ir);
        Self::can_hold(ir, copy) && self.stand_in_state().eq(self.untouched.iter().copied())
    }

    fn stand_in_state(&self) -> impl Iterator<Item = u64> {
        let ir = &self.ir;
        self.stand_ins.iter().flat_map(move |op| {
            let ends = op.regions(ir).flat_map(|region| region.blocks(ir)).flat_map(|block| {
                [block.first_op(ir), block.last_op(ir)].map(|op| op.map_or(NONE, |op| op.index))
            });
            let head = [op.data(ir).attrs.into(), op.location(ir).raw().bits()];
            ends.map(u64::from).chain(head).chain(op.words(ir).iter().copied())
        })
    }
}

impl Ir {
    /// Abandons the work on an [`Excerpt`] if `op` is a stand-in, whose contents are missing.
    #[inline]
    pub(crate) fn require_contents(&self, op: Op) {
        if op.index < self.stand_in_count {
            if cfg!(panic = "abort") {
                panic!("a nested pass must find outer symbols with `PassContext::outer_symbol`");
            }
            std::panic::resume_unwind(Box::new(BeyondExcerpt));
        }
    }
}
