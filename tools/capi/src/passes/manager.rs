//! Building a tree of pipelines, each of which has a handle.

use std::sync::{Arc, Mutex};

use isogloss::pass::{Pipeline, Step};
use isogloss::{ensure, with_stack};

use super::builtin::needs_registering;
use super::pass::{AnyPass, Unowned};
use super::report::Tally;
use super::run::{Plan, PlanStep, Run};
use super::{MlirPass, RunSettings};
use crate::error::lock;
use crate::objects::{self, object};
use crate::{Error, Handle, MlirContext, MlirOperation, Object, Result};

const ANY_OP: &str = "any";

object! {
    /// A pipeline for one context, with the settings to run it.
    MlirPassManager, "pass manager", Manager
}

object! {
    /// A pipeline inside a pass manager, which owns it.
    MlirOpPassManager, "nested pass manager", Node
}

pub struct Manager {
    context: MlirContext,
    root: Owned,
    settings: RunSettings,
    /// The pipeline for which the passes were last initialized.
    initialized: Option<Plan>,
    timings: Arc<Mutex<Tally>>,
}

impl Drop for Manager {
    fn drop(&mut self) {
        if self.settings.reports_timing {
            eprint!("{}", lock(&self.timings).timing_report());
        }
    }
}

pub struct Node {
    anchor: Option<String>,
    entries: Vec<Entry>,
}

enum Entry {
    Pass(AnyPass),
    Nested(Owned),
}

struct Owned(MlirOpPassManager);

impl Drop for Owned {
    fn drop(&mut self) {
        // It is gone already if the caller destroyed it.
        _ = with_stack(|| self.0.destroy());
    }
}

impl Node {
    fn new(anchor: Option<&str>) -> Self {
        Self {
            anchor: anchor.filter(|name| *name != ANY_OP).map(String::from),
            entries: Vec::new(),
        }
    }

    fn extend(&mut self, pipeline: &Pipeline) {
        for step in pipeline.steps() {
            match step {
                Step::Pass(pass) => self.add(AnyPass::Native(pass.clone())),
                Step::Nested(inner) => {
                    let mut node = Self::new(inner.anchor());
                    node.extend(inner);
                    self.nest(node);
                }
            }
        }
    }

    /// A pass for another kind of op is nested.
    fn add(&mut self, pass: AnyPass) {
        match pass.anchor().filter(|needed| self.anchor.as_ref().is_some_and(|own| own != needed)) {
            Some(needed) => {
                _ = self.nest(Self { anchor: Some(needed), entries: vec![Entry::Pass(pass)] })
            }
            None => self.entries.push(Entry::Pass(pass)),
        }
    }

    fn nest(&mut self, node: Self) -> MlirOpPassManager {
        let handle = objects::create(node);
        self.entries.push(Entry::Nested(Owned(handle)));
        handle
    }
}

impl MlirPassManager {
    /// Makes an empty one for the ops named `anchor`, which may be `any`.
    pub fn create(context: MlirContext, anchor: &str) -> Result<Self> {
        Ok(objects::create(Manager {
            context: context.context()?,
            root: Owned(objects::create(Node::new(Some(anchor)))),
            settings: RunSettings::default(),
            initialized: None,
            timings: Arc::default(),
        }))
    }

    /// Its context.
    pub fn context(self) -> Result<MlirContext> {
        objects::edit(self, |manager| manager.context)
    }

    /// Its outermost pipeline.
    pub fn root(self) -> Result<MlirOpPassManager> {
        objects::edit(self, |manager| manager.root.0)
    }

    /// Changes how it runs.
    pub fn configure(self, change: impl FnOnce(&mut RunSettings)) -> Result<()> {
        objects::edit(self, |manager| change(&mut manager.settings))
    }

    /// Runs the pipeline on `op`. Handles to what the passes leave in place stay valid.
    pub fn run(self, op: MlirOperation) -> Result<()> {
        let plan = self.root()?.plan()?;
        let (context, settings, timings, initialized) = objects::edit(self, |manager| {
            let Manager { context, settings, timings, initialized, .. } = manager;
            (*context, settings.clone(), timings.clone(), initialized.take())
        })?;
        if op.context()? != context {
            return Err(Error::misuse("the op and the pass manager have different contexts"));
        }
        plan.prepare(context, !initialized.is_some_and(|known| known.is_same(&plan)))?;
        objects::edit(self, |manager| manager.initialized = Some(plan.clone()))?;
        Run::new(&settings, &timings).start(&plan, op)
    }
}

impl MlirOpPassManager {
    /// Appends a pipeline for the ops named `anchor` that are directly inside, and returns it.
    pub fn nest(self, anchor: &str) -> Result<Self> {
        objects::edit(self, |node| node.nest(Node::new(Some(anchor))))
    }

    /// Appends a pass, whose handle ends.
    pub fn add_pass(self, pass: MlirPass) -> Result<()> {
        let node = objects::state(self)?;
        match objects::take(pass)? {
            Unowned::External(pass) => lock(&node).add(AnyPass::External(pass)),
            Unowned::Native(pipeline) => lock(&node).extend(&pipeline),
        }
        Ok(())
    }

    /// Appends the steps in `text`, such as `cse,func.func(canonicalize)`.
    pub fn add_pipeline(self, text: &str) -> Result<()> {
        let anchor = objects::edit(self, |node| node.anchor.clone())?;
        let pipeline = parse(&format!("{}({text})", anchor.as_deref().unwrap_or(ANY_OP)))?;
        objects::edit(self, |node| node.extend(&pipeline))
    }

    /// Makes it the pipeline in `text`, such as `builtin.module(cse)`.
    pub fn replace_with(self, text: &str) -> Result<()> {
        let pipeline = parse(text)?;
        let mut new = Node::new(pipeline.anchor());
        new.extend(&pipeline);
        objects::edit(self, |node| std::mem::replace(node, new)).map(drop)
    }

    /// Its text, with every option of every pass.
    pub fn text(self) -> Result<String> {
        fn text(plan: &Plan) -> String {
            let steps = plan.steps.iter().map(|step| match step {
                PlanStep::Pass(pass) => pass.text(),
                PlanStep::Nested(inner) => with_stack(|| text(inner)),
            });
            let steps = steps.collect::<Vec<_>>().join(",");
            format!("{}({steps})", plan.anchor.as_deref().unwrap_or(ANY_OP))
        }
        self.plan().map(|plan| text(&plan))
    }

    fn plan(self) -> Result<Plan> {
        objects::edit(self, |node| {
            let steps = node.entries.iter().map(|entry| match entry {
                Entry::Pass(pass) => Ok(PlanStep::Pass(pass.clone())),
                Entry::Nested(inner) => with_stack(|| inner.0.plan()).map(PlanStep::Nested),
            });
            Ok(Plan { anchor: node.anchor.clone(), steps: steps.collect::<Result<_>>()? })
        })?
    }
}

fn parse(text: &str) -> isogloss::Result<Pipeline> {
    let pipeline: Pipeline = text.parse()?;
    let mut pending: Vec<_> = pipeline.steps().iter().collect();
    while let Some(step) = pending.pop() {
        match step {
            Step::Nested(inner) => pending.extend(inner.steps()),
            Step::Pass(pass) => {
                let name = pass.def().name;
                // The passes that a named pipeline stands for are not in the text.
                let is_named = text.split(|c| "(){}, \n\t".contains(c)).any(|word| word == name);
                ensure!(
                    !(is_named && needs_registering(name)),
                    "the pass '{name}' is not registered: call mlirRegisterAllPasses first"
                );
            }
        }
    }
    Ok(pipeline)
}
