//! The driver that makes ops legal.

use super::{Bridges, Legality, Target, TypeConverter};
use crate::rewrite::{Change, PatternSet, Rewriter};
use crate::util::{HashMap, HashSet};
use crate::{Builder, Ir, Op, Result, listed};

/// How many patterns in a row may work on what one op became.
const MAX_STEPS: usize = 100;

/// Applies patterns to the ops that a [`Target`] does not call legal, outermost first, and then to
/// those that the patterns make. An op that no pattern takes is folded, if it can be.
///
/// Nothing is undone: after a failure, the IR is partly converted.
#[must_use = "a conversion does nothing until it is run"]
pub struct Conversion<'a> {
    target: &'a Target,
    patterns: &'a PatternSet,
    types: &'a TypeConverter,
    enters_isolated: bool,
}

crate::util::debug_fields!(Conversion<'_>: patterns);

impl<'a> Conversion<'a> {
    /// A conversion that changes no types.
    pub fn new(target: &'a Target, patterns: &'a PatternSet) -> Self {
        Self { target, patterns, types: TypeConverter::unchanged(), enters_isolated: true }
    }

    /// Changes types as `types` says.
    pub fn types(self, types: &'a TypeConverter) -> Self {
        Self { types, ..self }
    }

    /// Whether to look inside the isolated ops that it meets, as it does at first.
    pub fn enter_isolated(self, enters_isolated: bool) -> Self {
        Self { enters_isolated, ..self }
    }

    /// Converts `root` and the ops inside it.
    ///
    /// Where old and new types meet and nothing materializes, an `unrealized_conversion_cast` stays.
    ///
    /// # Errors
    /// If an illegal op stays. The error is at that op.
    pub fn partial(&self, root: impl Into<Op>, ir: &mut Ir) -> Result<()> {
        self.run(root.into(), ir, false)
    }

    /// As [`Self::partial`], but every op inside `root` must end up legal.
    pub fn full(&self, root: impl Into<Op>, ir: &mut Ir) -> Result<()> {
        self.run(root.into(), ir, true)
    }

    fn run(&self, root: Op, ir: &mut Ir, is_full: bool) -> Result<()> {
        let ops = self.ops_to_check(root, ir)?;
        let mut bridges = Bridges::default();
        let rewritten = self.rewrite(ops, &mut bridges, ir);
        let casts: HashSet<Op> = bridges.finish(self.types, ir).into_iter().map(Op::from).collect();
        rewritten?;
        if !root.is_valid(ir) {
            return Ok(());
        }
        let mut left = self.ops_to_check(root, ir)?;
        left.retain(|op| match self.target.legality(*op, ir, self.types) {
            Legality::Legal => false,
            Legality::Illegal => true,
            Legality::Unknown => is_full && *op != root,
        });
        // A cast is usually left because an op is, so that op is the one to name.
        match (left.iter().find(|op| !casts.contains(op)), left.first()) {
            (Some(op), _) => Err(op.error(ir, self.why_it_stays(*op, ir))),
            (None, Some(cast)) => {
                let (from, to) = (cast.operands(ir).types(), cast.results(ir).types());
                let user = cast.results(ir).flat_map(|value| value.users(ir)).next();
                let message = format!("nothing converts {} to {} for it", listed(from), listed(to));
                Err(user.unwrap_or(*cast).error(ir, message))
            }
            (None, None) => Ok(()),
        }
    }

    fn why_it_stays(&self, op: Op, ir: &Ir) -> String {
        let tried: Vec<_> = self.patterns.candidates(op, ir).map(|p| p.name()).collect();
        match tried[..] {
            [] => "it is not legal for the target, and there is no pattern for it".into(),
            _ => format!("it is not legal for the target, and stays so after {}", tried.join(", ")),
        }
    }

    /// In pre-order.
    fn ops_to_check(&self, root: Op, ir: &Ir) -> Result<Vec<Op>> {
        let (mut ops, mut walk) = (Vec::new(), root.walk(ir));
        while let Some(op) = walk.next() {
            let is_closed = !self.enters_isolated && op != root && op.flags(ir).isolated;
            if is_closed || self.target.vouches_for_inside(op, ir, self.types) {
                walk.skip_regions();
            } else if !op.is_loaded(ir) {
                return Err(op.error(ir, "it cannot be converted until its regions are loaded"));
            }
            ops.push(op);
        }
        Ok(ops)
    }

    fn rewrite(&self, ops: Vec<Op>, bridges: &mut Bridges, ir: &mut Ir) -> Result<()> {
        let mut is_waiting: HashMap<Op, bool> = ops.iter().map(|op| (*op, true)).collect();
        let mut pending: Vec<(Op, usize)> = ops.into_iter().rev().map(|op| (op, 0)).collect();
        let mut changes = Vec::new();
        while let Some((op, steps)) = pending.pop() {
            is_waiting.insert(op, false);
            if !op.is_valid(ir)
                || bridges.contains(op)
                || self.target.legality(op, ir, self.types) == Legality::Legal
            {
                continue;
            }
            if steps > MAX_STEPS {
                return Err(op.error(ir, "patterns keep rewriting it, and never make it legal"));
            }
            let applied = ir.record(&mut changes, |ir| {
                let mut r = Rewriter {
                    builder: Builder::new(ir),
                    types: self.types,
                    bridges: Some(bridges),
                };
                self.patterns.apply(op, &mut r) || op.replace_if_folded(ir)
            });
            let touched = changes.drain(..).filter(|_| applied).filter_map(|change| match change {
                Change::Inserted(op) => Some((op, false)),
                Change::Modified(op) => Some((op, true)),
                _ => None,
            });
            let start = pending.len();
            for (op, is_modified) in touched.chain(applied.then_some((op, true))) {
                // An op that has only moved needs no second look.
                if is_waiting.get(&op).is_none_or(|is_waiting| is_modified && !is_waiting) {
                    is_waiting.insert(op, true);
                    pending.push((op, steps + 1));
                }
            }
            pending[start..].reverse();
        }
        Ok(())
    }
}
