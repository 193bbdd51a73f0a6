//! Running passes on many isolated ops, on all cores, with the outcome of running them in turn.
//!
//! Work goes in waves. Each worker copies ops into an `Ir` of its own and transforms them there,
//! until one has had its fill. Then the changed ones are copied back, and reports passed on, in
//! the order of the ops. The first failure discards all that came after it.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::pipeline::Step;
use super::runner::{Checkout, Runner, Settings};
use crate::analysis::SymbolTables;
use crate::context::held::{HeldText, Report, hold_reports};
use crate::graph::{BeyondExcerpt, Excerpt, Transplanter};
use crate::threads::{on_each, thread_count};
use crate::{Diagnostic, Ir, Op, Result};

/// About how many ops a worker copies in one wave.
const WAVE_OPS: usize = 16 * 1024;

/// What to do with each op.
#[derive(Clone, Copy)]
pub(super) enum Work<'a> {
    /// The steps of a nested pipeline.
    Nested(&'a [Step]),
    /// Local passes, as part of their run on an op further out.
    Local(&'a [Step]),
}

impl<'a> Work<'a> {
    fn steps(self) -> &'a [Step] {
        let (Self::Nested(steps) | Self::Local(steps)) = self;
        steps
    }

    fn run(self, runner: &mut Runner<'_>, op: Op, ir: &mut Ir) -> Result<()> {
        match self {
            Self::Nested(steps) => runner.run_steps(steps, op, ir),
            Self::Local(steps) => runner.run_local_passes(steps, op, ir),
        }
    }
}

enum Outcome {
    /// The op cannot be copied, and takes its turn in place.
    Skipped,
    Ran {
        edited: Option<Op>,
        reports: Vec<Report>,
        result: Result<()>,
    },
    /// The passes reached outside the op, so they need the real surroundings.
    Strayed,
    Panicked(Box<dyn std::any::Any + Send>, Vec<Report>),
}

/// What the workers of one wave share.
struct Wave<'a> {
    work: Work<'a>,
    settings: &'a Settings<'a>,
    symbols: &'a Mutex<SymbolTables>,
    ir: &'a Ir,
    parent: Op,
    targets: &'a [Op],
    next: AtomicUsize,
    is_over: AtomicBool,
}

impl Runner<'_> {
    pub fn run_on_each(&mut self, steps: &[Step], targets: &[Op], ir: &mut Ir) -> Result<()> {
        self.run_each(Work::Nested(steps), targets, ir)
    }

    pub fn run_each(&mut self, work: Work<'_>, targets: &[Op], ir: &mut Ir) -> Result<()> {
        if targets.is_empty() {
            return Ok(());
        }
        let (progress, symbols) = (self.progress(work.steps()), Mutex::default());
        let mut runner = Runner { outer_symbols: &symbols, is_outermost: false, ..self.reborrow() };
        let mut done = 0;
        if let Some(parent) = runner.parent_to_share(targets, ir) {
            let mut copiers: Vec<_> =
                (0..thread_count()).map(|_| Transplanter::default()).collect();
            while done < targets.len() {
                let (count, may_go_on) =
                    runner.run_wave(work, parent, &targets[done..], &mut copiers, ir)?;
                done += count;
                progress(done, targets.len());
                if !may_go_on {
                    break;
                }
            }
        }
        for (index, op) in targets.iter().enumerate().skip(done) {
            progress(index, targets.len());
            // A pass may have gone beyond its own op.
            if op.is_valid(ir) {
                work.run(&mut runner, *op, ir)?;
            }
        }
        Ok(())
    }

    /// The parent of the targets that workers will take, if threads are worth their copies.
    fn parent_to_share(&self, targets: &[Op], ir: &Ir) -> Option<Op> {
        const LEAST_OPS: usize = 4096;
        if self.checkout.is_some() || targets.len() < 2 || !ir.uses_threads() {
            return None;
        }
        let parent = targets[0].parent(ir).filter(|op| Excerpt::can_stand_in_for(ir, *op))?;
        let is_large = targets.iter().flat_map(|op| op.walk(ir)).nth(LEAST_OPS).is_some();
        (is_large && thread_count() > 1).then_some(parent)
    }

    /// Returns how many targets are done, and whether workers may take the next.
    fn run_wave(
        &mut self,
        work: Work<'_>,
        parent: Op,
        targets: &[Op],
        copiers: &mut [Transplanter],
        ir: &mut Ir,
    ) -> Result<(usize, bool)> {
        let (settings, symbols, (next, is_over)) =
            (self.settings, self.outer_symbols, Default::default());
        let wave = Wave { work, settings, symbols, ir, parent, targets, next, is_over };
        let (excerpts, outcomes): (Vec<_>, Vec<_>) =
            on_each(copiers, |copier| wave.work(copier)).into_iter().unzip();
        let by_worker = excerpts.iter().zip(outcomes);
        let mut outcomes: Vec<_> = by_worker
            .flat_map(|(excerpt, list)| {
                list.into_iter().map(move |(at, outcome)| (at, outcome, excerpt))
            })
            .collect();
        outcomes.sort_unstable_by_key(|(index, ..)| *index);
        let count = outcomes.len();
        for (index, outcome, excerpt) in outcomes {
            let op = targets[index];
            match outcome {
                Outcome::Skipped => work.run(self, op, ir)?,
                Outcome::Ran { edited, reports, result } => {
                    if edited.is_some_and(|copy| !copiers[0].copy_over(&excerpt.ir, copy, ir, op)) {
                        return Ok((index, false));
                    }
                    self.pass_on(reports, ir)?;
                    result?;
                }
                Outcome::Strayed => return Ok((index, false)),
                Outcome::Panicked(payload, reports) => {
                    self.pass_on(reports, ir)?;
                    resume_unwind(payload)
                }
            }
        }
        Ok((count, true))
    }

    fn pass_on(&mut self, reports: Vec<Report>, ir: &Ir) -> Result<()> {
        for report in reports {
            match report {
                Report::Diagnostic(diagnostic) => ir.emit(diagnostic),
                Report::Text(text) => self.output.write_all(&text).map_err(|cause| {
                    Diagnostic::error(format!("cannot write a report: {cause}"))
                })?,
            }
        }
        Ok(())
    }
}

impl Wave<'_> {
    /// Takes targets until the wave is over. Those taken by all workers leave no gaps.
    fn work(&self, copier: &mut Transplanter) -> (Excerpt, Vec<(usize, Outcome)>) {
        let (mut excerpt, mut outcomes) = (Excerpt::new(self.ir, self.parent, copier), Vec::new());
        excerpt.ir.reserve(2 * WAVE_OPS);
        let mut copied = 0;
        while !self.is_over.load(Relaxed) {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(op) = self.targets.get(index) else { break };
            let outcome = self.transform(*op, &mut excerpt, copier);
            copied += copier.last_size();
            let went_well =
                matches!(outcome, Outcome::Skipped | Outcome::Ran { result: Ok(()), .. });
            if !went_well || copied >= WAVE_OPS {
                self.is_over.store(true, Relaxed);
            }
            outcomes.push((index, outcome));
        }
        (excerpt, outcomes)
    }

    fn transform(&self, op: Op, excerpt: &mut Excerpt, copier: &mut Transplanter) -> Outcome {
        if op.parent(self.ir) != Some(self.parent) || !Excerpt::can_hold(self.ir, op) {
            return Outcome::Skipped;
        }
        let Some(copy) = excerpt.check_out(self.ir, op, copier) else { return Outcome::Skipped };
        let mut runner = Runner {
            settings: self.settings,
            output: &mut HeldText,
            outer_symbols: self.symbols,
            checkout: Some(Checkout { copy, original: op, ir: self.ir }),
            is_outermost: false,
        };
        let start = excerpt.ir.revision();
        let (result, reports) = hold_reports(self.ir, || {
            catch_unwind(AssertUnwindSafe(|| self.work.run(&mut runner, copy, &mut excerpt.ir)))
        });
        let edited = (excerpt.ir.revision() != start).then_some(copy);
        match result {
            Ok(result) if excerpt.set_aside(copy) => Outcome::Ran { edited, reports, result },
            Err(payload) if !payload.is::<BeyondExcerpt>() => Outcome::Panicked(payload, reports),
            _ => Outcome::Strayed,
        }
    }
}
