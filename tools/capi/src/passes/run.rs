//! Running a pipeline. What is all Rust goes to `isogloss` whole; the rest goes a pass at a time.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use isogloss::pass::{PassManager, Pipeline, Step};
use isogloss::traits::IsolatedFromAbove;
use isogloss::{Context, Ir, Op, with_stack};

use super::RunSettings;
use super::pass::AnyPass;
use super::report::{Dumper, Tally};
use crate::error::lock;
use crate::{Handle, MlirContext, MlirOperation, Result};

/// A copy of a pipeline, which passes cannot change while it runs.
#[derive(Clone)]
pub(super) struct Plan {
    pub anchor: Option<String>,
    pub steps: Vec<PlanStep>,
}

#[derive(Clone)]
pub(super) enum PlanStep {
    Pass(AnyPass),
    Nested(Plan),
}

impl Plan {
    fn passes(&self) -> Vec<AnyPass> {
        let each = stages(&self.steps).into_iter().flat_map(|stage| match stage {
            Stage::Pass(pass) => vec![pass],
            Stage::Nested(plans) => with_stack(|| plans.iter().flat_map(Self::passes).collect()),
        });
        each.collect()
    }

    pub fn is_same(&self, other: &Self) -> bool {
        let (own, others) = (self.passes(), other.passes());
        own.len() == others.len()
            && own.iter().zip(&others).all(|pair| match pair {
                (AnyPass::External(a), AnyPass::External(b)) => Arc::ptr_eq(a, b),
                (a, b) => a.text() == b.text(),
            })
    }

    pub fn prepare(&self, context: MlirContext, initializes: bool) -> Result<()> {
        let passes = self.passes();
        let externals = passes.iter().filter_map(|pass| match pass {
            AnyPass::External(pass) => Some(pass),
            AnyPass::Native(_) => None,
        });
        for dialect in externals.clone().flat_map(|pass| pass.dialects()) {
            context.with(|scope, ()| scope.load_unlisted(*dialect))?;
        }
        externals.filter(|_| initializes).try_for_each(|pass| pass.initialize(context))
    }

    /// Whether, nested, it runs on `op`.
    fn takes(&self, op: Op, ir: &Ir) -> bool {
        let accepts = |step: &PlanStep| match step {
            PlanStep::Pass(AnyPass::Native(pass)) => pass.accepts(op, ir),
            PlanStep::Pass(AnyPass::External(pass)) => fits(pass.anchor(), op, ir),
            PlanStep::Nested(_) => true,
        };
        match &self.anchor {
            Some(anchor) => fits(Some(anchor), op, ir),
            None => op.has_trait::<IsolatedFromAbove>(ir) && self.steps.iter().all(accepts),
        }
    }
}

fn fits(anchor: Option<&str>, op: Op, ir: &Ir) -> bool {
    anchor.is_none_or(|anchor| op.name(ir).attr().bytes(ir) == anchor.as_bytes())
}

/// The pipeline of `steps`, if all their passes are in Rust.
fn native(anchor: Option<&str>, steps: &[PlanStep]) -> Option<Pipeline> {
    let empty = anchor.map_or_else(Pipeline::new, Pipeline::on_name);
    steps.iter().try_fold(empty, |pipeline, step| match step {
        PlanStep::Pass(AnyPass::Native(pass)) => Some(pipeline.then_step(Step::Pass(pass.clone()))),
        PlanStep::Pass(AnyPass::External(_)) => None,
        PlanStep::Nested(inner) => {
            Some(pipeline.nest(with_stack(|| native(inner.anchor.as_deref(), &inner.steps))?))
        }
    })
}

/// What runs in one go.
enum Stage {
    Pass(AnyPass),
    /// Neighbouring pipelines, one for each kind of op. Each op goes through all of its own in turn.
    Nested(Vec<Plan>),
}

fn stages(steps: &[PlanStep]) -> Vec<Stage> {
    let mut stages = Vec::new();
    for step in steps {
        match (stages.last_mut(), step) {
            (Some(Stage::Nested(plans)), PlanStep::Nested(next))
                if plans[0].anchor.is_some() && next.anchor.is_some() =>
            {
                match plans.binary_search_by_key(&&next.anchor, |plan| &plan.anchor) {
                    Ok(same) => plans[same].steps.extend(next.steps.iter().cloned()),
                    Err(place) => plans.insert(place, next.clone()),
                }
            }
            (_, PlanStep::Nested(plan)) => stages.push(Stage::Nested(vec![plan.clone()])),
            (_, PlanStep::Pass(pass)) => stages.push(Stage::Pass(pass.clone())),
        }
    }
    stages
}

pub(super) struct Run<'a> {
    settings: &'a RunSettings,
    timings: &'a Mutex<Tally>,
    statistics: Tally,
    dumper: Option<Dumper<'a>>,
}

impl<'a> Run<'a> {
    pub fn new(settings: &'a RunSettings, timings: &'a Mutex<Tally>) -> Self {
        let dumper = settings.ir_printing.as_ref().map(Dumper::new);
        Self { settings, timings, statistics: Tally::default(), dumper }
    }

    pub fn start(mut self, plan: &Plan, root: MlirOperation) -> Result<()> {
        root.with(|scope, op| {
            if let Some(anchor) = plan.anchor.as_deref().filter(|name| !fits(Some(name), op, scope))
            {
                return Err(op.error(scope, format_args!("the pipeline is for '{anchor}'")).into());
            }
            // Passes in Rust count on valid IR. Others may be there to mend it.
            let needs_valid = matches!(plan.passes().first(), Some(AnyPass::Native(_)));
            if needs_valid && self.settings.verifies {
                op.verify(scope)?;
            }
            Ok(())
        })?;
        let result = self.steps(&plan.steps, root);
        if self.settings.reports_statistics {
            eprint!("{}", self.statistics.statistics_report());
        }
        result
    }

    fn steps(&mut self, steps: &[PlanStep], op: MlirOperation) -> Result<()> {
        if let Some(pipeline) = native(None, steps).filter(|_| !self.settings.watches_passes()) {
            return self.native(&pipeline, op);
        }
        stages(steps).iter().try_for_each(|stage| match stage {
            Stage::Pass(pass) => self.watched(pass, op),
            Stage::Nested(plans) => with_stack(|| self.nested(plans, op)),
        })
    }

    fn nested(&mut self, plans: &[Plan], parent: MlirOperation) -> Result<()> {
        let targets: Vec<(MlirOperation, &Plan)> = parent.with(|scope, parent| {
            let children = parent.regions(scope).flat_map(|region| region.ops(scope));
            let with_plan = |op| Some((op, plans.iter().find(|plan| plan.takes(op, scope))?));
            let targets = children.filter_map(with_plan).map(|(op, plan)| {
                if !op.has_trait::<IsolatedFromAbove>(scope) {
                    let reason =
                        "it is not isolated from above, so no pipeline can be nested on it";
                    return Err(op.error(scope, reason).into());
                }
                Ok((scope.handle(op), plan))
            });
            targets.collect()
        })?;
        targets
            .into_iter()
            .filter(|(op, _)| op.is_live())
            .try_for_each(|(op, plan)| self.steps(&plan.steps, op))
    }

    fn watched(&mut self, pass: &AnyPass, op: MlirOperation) -> Result<()> {
        let count_ops = || match self.settings.reports_statistics {
            true => op.with(|scope, op| Ok(op.walk(scope).count())).unwrap_or(0),
            false => 0,
        };
        let before = self.dumper.as_mut().map(|dumper| dumper.before(pass, op)).transpose()?;
        let (ops_before, start) = (count_ops(), Instant::now());
        let result = self.pass(pass, op);
        lock(self.timings).row(pass.name()).time += start.elapsed();
        self.statistics.row(pass.name()).count_run(ops_before, count_ops());
        if let Some((dumper, before)) = self.dumper.as_mut().zip(before).filter(|_| op.is_live()) {
            dumper.after(pass, op, before, result.is_ok())?;
        }
        result
    }

    fn pass(&self, pass: &AnyPass, handle: MlirOperation) -> Result<()> {
        let pass = match pass {
            AnyPass::External(pass) => pass,
            AnyPass::Native(pass) => {
                return self.native(&Pipeline::new().then_step(Step::Pass(pass.clone())), handle);
            }
        };
        handle.with(|scope, op| match fits(pass.anchor(), op, scope) {
            true => Ok(()),
            false => Err(op
                .error(scope, format_args!("the pass '{}' cannot run on it", pass.name()))
                .into()),
        })?;
        pass.run(handle)?;
        if self.settings.verifies {
            handle.with(|scope, op| Ok(op.verify(scope)?))?;
        }
        Ok(())
    }

    fn native(&self, pipeline: &Pipeline, op: MlirOperation) -> Result<()> {
        op.with(|scope, op| {
            // Workers edit copies, which would leave the caller's handles behind.
            let needs_one_thread = scope.uses_threads() && scope.has_handles_below(op);
            let _paused = needs_one_thread.then(|| PausedThreads::of(scope));
            Ok(PassManager::new().verify_each(self.settings.verifies).run(pipeline, op, scope)?)
        })
    }
}

/// Turns a context's threads on again, also after a panic.
struct PausedThreads(Context);

impl PausedThreads {
    fn of(cx: &Context) -> Self {
        cx.use_threads(false);
        Self(cx.clone())
    }
}

impl Drop for PausedThreads {
    fn drop(&mut self) {
        self.0.use_threads(true);
    }
}
