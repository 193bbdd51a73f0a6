//! The driver that rewrites until nothing more applies.

use super::driver::{Listener, Outcome, ops_inside, post_order};
use super::trace::Trace;
use super::worklist::Worklist;
use super::{Change, ConstantPool, PatternSet, Rewriter};
use crate::analysis::NeededNests;
use crate::{Ir, Op, Region};

/// Folds, erases dead ops and applies patterns inside an op, until nothing changes.
///
/// It also merges equal constants, and moves them to the top of their isolated region.
#[must_use = "a driver does nothing until it is run"]
pub struct Greedy<'a> {
    patterns: &'a PatternSet,
    is_top_down: bool,
    folds: bool,
    simplifies_regions: bool,
    enters_isolated: bool,
    max_iterations: usize,
    max_rewrites: Option<usize>,
    listener: Option<Listener<'a>>,
}

crate::util::debug_fields!(Greedy<'_>: patterns, max_iterations, max_rewrites);

impl<'a> Greedy<'a> {
    /// A driver for these patterns.
    pub fn new(patterns: &'a PatternSet) -> Self {
        Self {
            patterns,
            is_top_down: true,
            folds: true,
            simplifies_regions: true,
            enters_isolated: true,
            max_iterations: 10,
            max_rewrites: None,
            listener: None,
        }
    }

    /// Whether to begin with the first and outermost op, as it does at first, or with the last.
    pub fn top_down(self, is_top_down: bool) -> Self {
        Self { is_top_down, ..self }
    }

    /// Whether to fold ops, gather constants and apply each `#[pattern(repair)]`, as it does at first.
    pub fn fold(self, folds: bool) -> Self {
        Self { folds, ..self }
    }

    /// Whether to erase block arguments and cycles of ops that nothing needs, as it does at first.
    pub fn simplify_regions(self, simplifies_regions: bool) -> Self {
        Self { simplifies_regions, ..self }
    }

    /// Whether to look inside the isolated ops that it meets, as it does at first.
    pub fn enter_isolated(self, enters_isolated: bool) -> Self {
        Self { enters_isolated, ..self }
    }

    /// How often to go over all the ops; at first, 10 times. The last time must change nothing.
    pub fn max_iterations(self, max_iterations: usize) -> Self {
        Self { max_iterations, ..self }
    }

    /// How many patterns may apply in one iteration. At first it is 1,000 and 100 for each op that
    /// the run begins with, so that patterns that undo each other come to an end.
    pub fn max_rewrites(self, max_rewrites: usize) -> Self {
        Self { max_rewrites: Some(max_rewrites), ..self }
    }

    /// Tells `listener` of each edit, once the rewrite that made it is over.
    pub fn listen(self, listener: impl FnMut(Change, &Ir) + 'a) -> Self {
        Self { listener: Some(Box::new(listener)), ..self }
    }

    /// Rewrites the ops inside `root`, which itself stays. Unloaded regions are left as they are.
    pub fn run(&mut self, root: impl Into<Op>, ir: &mut Ir) -> Outcome {
        self.run_on(root.into(), ir)
    }

    fn run_on(&mut self, root: Op, ir: &mut Ir) -> Outcome {
        let mut run = Run {
            worklist: Worklist::new(root, ir),
            driver: self,
            root,
            constants: ConstantPool::default(),
            changes: Vec::new(),
            changed: false,
            budget: None,
        };
        let converged = (0..run.driver.max_iterations).any(|_| !run.iterate(ir));
        run.worklist.finish(ir);
        Outcome { changed: run.changed, converged }
    }
}

struct Run<'d, 'a> {
    driver: &'d mut Greedy<'a>,
    root: Op,
    worklist: Worklist,
    constants: ConstantPool,
    changes: Vec<Change>,
    changed: bool,
    /// For each iteration. It is fixed in the first, or runaway patterns would raise their own limit.
    budget: Option<usize>,
}

impl Run<'_, '_> {
    /// Whether anything was rewritten. Gathering constants opens nothing new, and does not count.
    fn iterate(&mut self, ir: &mut Ir) -> bool {
        let (mut ops, mut tangled) = self.survey(ir);
        let mut rewrote = false;
        for region in &tangled {
            // Unreachable ops may use their own results, which patterns do not expect.
            rewrote |=
                region.is_valid(ir) && self.edit(ir, |ir| region.erase_unreachable_blocks(ir));
        }
        if rewrote {
            (ops, tangled) = self.survey(ir);
        }
        self.seed(ir, ops);
        rewrote |= self.drain(ir);
        tangled.retain(|_| self.driver.simplifies_regions);
        for region in tangled {
            let simplify =
                |ir: &mut Ir| region.erase_unreachable_blocks(ir) | region.erase_unused_cycles(ir);
            rewrote |= region.is_valid(ir) && self.edit(ir, simplify);
        }
        rewrote
    }

    /// The ops in pre-order, and the regions in which values can form cycles.
    fn survey(&self, ir: &Ir) -> (Vec<Op>, Vec<Region>) {
        let mut tangled = Vec::new();
        let is_tangled =
            |region: &Region| region.entry(ir) != region.last_block(ir) || region.is_graph(ir);
        let ops = ops_inside(self.root, self.driver.enters_isolated, ir, |op| {
            tangled.extend(op.regions(ir).filter(is_tangled));
        });
        (ops, tangled)
    }

    fn seed(&mut self, ir: &mut Ir, mut ops: Vec<Op>) {
        if !self.driver.is_top_down {
            ops = post_order(ops, ir);
        }
        let (mut constants, root) = (std::mem::take(&mut self.constants), self.root);
        constants.clear();
        for op in ops {
            if self.driver.folds && op.flags(ir).constant_slot.is_some() {
                let location = op.location(ir);
                ir.record(&mut self.changes, |ir| constants.add(ir, op, root));
                self.changed |= op.is_valid(ir) && op.location(ir) != location;
                self.follow_changes(ir);
            }
            if op.is_valid(ir) {
                self.worklist.push(op);
            }
        }
        self.constants = constants;
        if self.driver.is_top_down {
            self.worklist.reverse();
        }
    }

    fn drain(&mut self, ir: &mut Ir) -> bool {
        let (patterns, mut rewrote) = (self.driver.patterns, false);
        let has_repairs = std::ptr::eq(patterns, PatternSet::canonicalizations());
        let repairs = (self.driver.folds && !has_repairs).then(PatternSet::repairs);
        let mut nests = NeededNests::default();
        let usual = 1000 + 100 * self.worklist.len();
        let mut budget = *self.budget.get_or_insert(self.driver.max_rewrites.unwrap_or(usual));
        while let Some(op) = (budget > 0).then(|| self.worklist.pop(ir)).flatten() {
            let folds = self.driver.folds;
            rewrote |= self.edit(ir, |ir| {
                if nests.is_dead(op, ir) {
                    Trace::of(op, ir).say(ir, "erased, as it is unused");
                    op.erase(ir);
                    return true;
                }
                if !op.is_loaded(ir) {
                    return false;
                }
                if folds && (op.replace_if_folded(ir) || op.put_constants_last(ir)) {
                    return true;
                }
                let applied = std::iter::once(patterns).chain(repairs).any(|set| {
                    !set.bucket(op, ir).is_empty() && set.apply(op, &mut Rewriter::new(ir))
                });
                budget -= usize::from(applied);
                applied
            });
        }
        rewrote
    }

    #[inline]
    fn edit(&mut self, ir: &mut Ir, edit: impl FnOnce(&mut Ir) -> bool) -> bool {
        let rewrote = ir.record(&mut self.changes, edit);
        self.changed |= rewrote;
        self.follow_changes(ir);
        rewrote
    }

    #[inline]
    fn follow_changes(&mut self, ir: &Ir) {
        if self.changes.is_empty() {
            return;
        }
        self.changed = true;
        for change in self.changes.drain(..) {
            self.worklist.follow(change, ir);
            self.driver.listener.iter_mut().for_each(|listener| listener(change, ir));
        }
    }
}
