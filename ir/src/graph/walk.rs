//! Visiting the ops inside an op. Walks follow links, so they need no stack at any depth.

use super::{Ir, NONE, Op};

impl Ir {
    /// The first op in `block` or a later one, then in `op`'s regions from `next_region` on.
    fn first_op_from(&self, op: u32, mut block: u32, next_region: usize) -> u32 {
        let mut regions = self.regions_of(&self.ops[op])[next_region..].iter();
        loop {
            match block {
                NONE => match regions.next() {
                    Some(region) => block = self.regions[*region].loaded().first_block,
                    None => return NONE,
                },
                _ if self.blocks[block].first_op != NONE => return self.blocks[block].first_op,
                _ => block = self.blocks[block].next,
            }
        }
    }

    #[inline]
    fn first_child(&self, op: u32) -> u32 {
        if self.ops[op].extra == NONE { NONE } else { self.first_op_from(op, NONE, 0) }
    }

    /// The next op with the same parent, or else that parent.
    #[inline]
    fn sibling_or_parent(&self, op: u32) -> Result<u32, u32> {
        let data = &self.ops[op];
        if data.next != NONE {
            return Ok(data.next);
        }
        let block = &self.blocks[data.block];
        let region = &self.regions[block.region];
        match self.first_op_from(region.op, block.next, region.position as usize + 1) {
            NONE => Err(region.op),
            sibling => Ok(sibling),
        }
    }

    /// The op that follows `op` and all inside it, in a pre-order walk of `root`.
    #[inline]
    fn next_outside(&self, mut op: u32, root: u32) -> u32 {
        while op != root {
            match self.sibling_or_parent(op) {
                Ok(sibling) => return sibling,
                Err(parent) => op = parent,
            }
        }
        NONE
    }

    fn first_leaf(&self, mut op: u32) -> u32 {
        loop {
            match self.first_child(op) {
                NONE => return op,
                child => op = child,
            }
        }
    }

    fn next_in_post_order(&self, op: u32, root: u32) -> u32 {
        if op == root {
            NONE
        } else {
            self.sibling_or_parent(op).map_or_else(|parent| parent, |op| self.first_leaf(op))
        }
    }
}

/// The iterator of [`Op::walk`].
#[derive(Clone)]
pub struct Walk<'a> {
    ir: &'a Ir,
    root: u32,
    /// The op last returned, or the root before the first step.
    current: u32,
    next_step: Step,
}

crate::util::debug_fields!(Walk<'_>);

#[derive(Clone, Copy)]
enum Step {
    Begin,
    Enter,
    Skip,
}

impl Walk<'_> {
    /// Leaves out what is inside the op that was just returned.
    pub fn skip_regions(&mut self) {
        self.next_step = Step::Skip;
    }
}

impl Iterator for Walk<'_> {
    type Item = Op;

    #[inline]
    fn next(&mut self) -> Option<Op> {
        if self.current == NONE {
            return None;
        }
        let inside = match std::mem::replace(&mut self.next_step, Step::Enter) {
            Step::Begin => self.current,
            Step::Enter => self.ir.first_child(self.current),
            Step::Skip => NONE,
        };
        self.current =
            if inside == NONE { self.ir.next_outside(self.current, self.root) } else { inside };
        Op::linked(self.ir, self.current)
    }
}

/// How [`Op::walk_mut`] goes on after an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Visit {
    /// Into its regions, unless it was erased.
    Enter,
    /// Past it.
    Skip,
    /// Not at all.
    Stop,
}

impl Op {
    /// This op and all inside it, each before those inside it.
    #[track_caller]
    pub fn walk(self, ir: &Ir) -> Walk<'_> {
        Walk { ir, root: self.checked(ir), current: self.index, next_step: Step::Begin }
    }

    /// The ops directly in its regions.
    pub(crate) fn children(self, ir: &Ir) -> impl Iterator<Item = Op> {
        self.regions(ir).flat_map(|region| region.ops(ir))
    }

    /// The ops inside it that are isolated from above, but not those inside one another.
    #[track_caller]
    pub fn isolated_ops(self, ir: &Ir) -> Vec<Op> {
        let (mut found, mut walk) = (Vec::new(), self.walk(ir));
        walk.next();
        while let Some(op) = walk.next() {
            if ir.ops[op.index].extra != NONE && op.flags(ir).isolated {
                found.push(op);
                walk.skip_regions();
            }
        }
        found
    }

    /// This op and all inside it, each after those inside it.
    #[track_caller]
    pub fn walk_post_order(self, ir: &Ir) -> impl Iterator<Item = Op> {
        let first = Op::at(ir, ir.first_leaf(self.checked(ir)));
        std::iter::successors(Some(first), move |op| {
            Op::linked(ir, ir.next_in_post_order(op.index, self.index))
        })
    }

    /// Visits as [`Op::walk`] does, with leave to edit.
    ///
    /// `visit` may erase the op that it is given, edit inside it, and insert ops beside it, which
    /// are not visited. It must not erase other ops that are still to come, nor move an op that it
    /// enters out of the walk.
    ///
    /// ```
    /// # use isogloss::prelude::*;
    /// use isogloss::Visit;
    ///
    /// let mut ir = Ir::new(&Context::new());
    /// let module = ir.parse_module("module { module @gone { module {} } module {} }")?;
    /// module.walk_mut(&mut ir, |op, ir| {
    ///     if op.symbol_name(ir).is_some() {
    ///         op.erase(ir);
    ///     }
    ///     Visit::Enter
    /// });
    /// assert_eq!(module.walk(&ir).count(), 2);
    /// # Ok::<(), Diagnostic>(())
    /// ```
    #[track_caller]
    pub fn walk_mut(self, ir: &mut Ir, mut visit: impl FnMut(Op, &mut Ir) -> Visit) {
        let mut pending = vec![self];
        while let Some(op) = pending.pop() {
            let sibling = (op != self).then(|| ir.sibling_or_parent(op.checked(ir)).ok()).flatten();
            pending.extend(sibling.map(|sibling| Op::at(ir, sibling)));
            match visit(op, ir) {
                Visit::Enter if op.is_valid(ir) => {
                    pending.extend(Op::linked(ir, ir.first_child(op.index)))
                }
                Visit::Enter | Visit::Skip => {}
                Visit::Stop => return,
            }
        }
    }

    /// Visits as [`Op::walk_post_order`] does, with leave to edit.
    ///
    /// `visit` may erase or move the op that it is given, and any that were visited before.
    #[track_caller]
    pub fn walk_post_order_mut(self, ir: &mut Ir, mut visit: impl FnMut(Op, &mut Ir)) {
        let mut next = Some(Op::at(ir, ir.first_leaf(self.checked(ir))));
        while let Some(op) = next {
            next = Op::linked(ir, ir.next_in_post_order(op.checked(ir), self.index));
            visit(op, ir);
        }
    }
}
