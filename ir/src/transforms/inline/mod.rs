//! Inlining calls, from the leaves of the call graph up.

mod call;
mod call_graph;

pub use call::inline_call;

use self::call::{Body, CallSite};
use self::call_graph::{CallGraph, Function};
use crate::interfaces::{CallLike, CallTarget};
use crate::pass::{Pass, PassContext, Pipeline};
use crate::{Ir, Op, Result, pass};

/// Replaces calls with the bodies of their callees, simplifies each function, and erases those that
/// are private and no longer used.
///
/// A function that can call itself is not inlined.
#[pass]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inline {
    /// The passes that simplify each function, before and after calls are inlined into it.
    #[option(default = Pipeline::new().then(super::Canonicalize::default()))]
    pub default_pipeline: Pipeline,
    /// Other pipelines for some kinds of function, as in `func.func(cse)`.
    pub op_pipelines: Vec<Pipeline>,
    /// How often to simplify a function and look for calls in it.
    #[option(default = 4)]
    pub max_iterations: u32,
    /// The most ops that a callee may have, in percent of its caller's.
    #[option(default = u32::MAX)]
    pub inlining_threshold: u32,
}

impl Pass for Inline {
    fn run(&self, root: Op, cx: &mut PassContext<'_>) -> Result<()> {
        if !root.flags(cx).symbol_table {
            return Err(root.error(cx, "it is no symbol table, so 'inline' cannot run on it"));
        }
        let graph = CallGraph::new(root, cx);
        let count = graph.functions.len();
        let mut order: Vec<_> = (0..count).collect();
        order.sort_by_key(|function| graph.functions[*function].height);
        let mut inliner = Inliner { options: self, graph, is_gone: vec![false; count] };
        inliner.shorten_long_chains(&order, cx);
        let heights: Vec<_> = inliner.graph.functions.iter().map(|each| each.height).collect();
        for level in order.chunk_by(|a, b| heights[*a] == heights[*b]) {
            inliner.process(level.to_vec(), cx)?;
        }
        let gone = inliner.graph.functions.iter().zip(inliner.is_gone).filter(|pair| pair.1);
        gone.for_each(|(function, _)| function.op.erase(cx));
        Ok(())
    }
}

/// Does what [`Inline`] does by default.
pub fn inline(root: Op, ir: &mut Ir) -> Result<()> {
    Pipeline::new().then(Inline::default()).run(root, ir)
}

struct Inliner<'a> {
    options: &'a Inline,
    graph: CallGraph,
    /// For each function, whether it is to be erased.
    is_gone: Vec<bool>,
}

impl Inliner<'_> {
    /// Works on functions of one height. None inlines another, so all are simplified at once.
    fn process(&mut self, mut functions: Vec<usize>, cx: &mut PassContext<'_>) -> Result<()> {
        for _ in 0..self.options.max_iterations.max(1) {
            functions.retain(|function| !self.retire_if_unused(*function));
            self.simplify(&functions, cx)?;
            functions.iter().for_each(|function| self.graph.recount(*function, cx));
            functions
                .retain(|function| !self.is_gone[*function] && self.inline_into(*function, cx));
        }
        Ok(())
    }

    /// Whether the function is gone.
    fn retire_if_unused(&mut self, function: usize) -> bool {
        if self.graph.functions[function].use_count == 0 {
            self.retire(function);
        }
        self.is_gone[function]
    }

    fn retire(&mut self, function: usize) {
        self.graph.release(function);
        self.is_gone[function] = true;
    }

    fn simplify(&self, functions: &[usize], cx: &mut PassContext<'_>) -> Result<()> {
        let ops = functions.iter().map(|function| self.graph.functions[*function].op);
        let mut rest: Vec<_> = ops.filter(|op| op.flags(cx).isolated).collect();
        for pipeline in self.options.op_pipelines.iter().chain([&self.options.default_pipeline]) {
            let taken: Vec<_> = rest.extract_if(.., |op| pipeline.takes(*op, cx)).collect();
            if !pipeline.is_empty() {
                cx.run_on_each(pipeline, &taken)?;
            }
        }
        Ok(())
    }

    /// Whether any call was inlined.
    fn inline_into(&mut self, caller: usize, ir: &mut Ir) -> bool {
        let Function { op, table, .. } = self.graph.functions[caller];
        let (size, mut has_inlined) = (op.walk(ir).count(), false);
        // From the last, so that splitting a block at each of its calls moves each op once.
        for (call, callee) in self.graph.calls_in(op, table, ir).into_iter().rev() {
            has_inlined |= match callee {
                Some(callee) => self.inline_function(call, callee, caller, size, ir),
                None => inline_closure(call, ir),
            };
        }
        if has_inlined {
            self.graph.recount(caller, ir);
        }
        has_inlined
    }

    fn inline_function(
        &mut self,
        call: Op,
        callee: usize,
        caller: usize,
        size: usize,
        ir: &mut Ir,
    ) -> bool {
        let Some(site) = self.site(call, callee, caller, size, ir) else { return false };
        self.graph.count_inlining(caller, callee);
        let is_last_use = self.graph.functions[callee].use_count == 0;
        site.inline(if is_last_use { Body::Taken } else { Body::Copied }, ir);
        if is_last_use {
            self.retire(callee);
        }
        true
    }

    fn site(
        &mut self,
        call: Op,
        callee: usize,
        caller: usize,
        size: usize,
        ir: &Ir,
    ) -> Option<CallSite> {
        let Function { op, is_recursive, .. } = self.graph.functions[callee];
        let is_small_enough = match self.options.inlining_threshold {
            u32::MAX => true,
            0 => false,
            percent => op.walk(ir).count() * 100 / size <= percent as usize,
        };
        let is_wanted =
            callee != caller && !is_recursive && !self.is_gone[callee] && is_small_enough;
        (is_wanted && self.graph.can_move(callee, caller, ir))
            .then(|| CallSite::new(call, op, ir))?
    }

    /// From the leaves up, a chain of functions that are each called once would be moved and
    /// simplified again at each link. So the upper part of a long one is merged from the top down.
    fn shorten_long_chains(&mut self, order: &[usize], ir: &mut Ir) {
        const LEAST_HEIGHT: usize = 64;
        for caller in order.iter().rev().copied() {
            let Function { op, table, height, .. } = self.graph.functions[caller];
            if height <= LEAST_HEIGHT || self.is_gone[caller] {
                continue;
            }
            let (size, mut calls) = (op.walk(ir).count(), self.graph.calls_in(op, table, ir));
            while let Some((call, callee)) = calls.pop() {
                let is_link = |callee: &usize| {
                    let callee = &self.graph.functions[*callee];
                    callee.use_count == 1 && callee.height >= LEAST_HEIGHT
                };
                if let Some(callee) = callee.filter(is_link) {
                    let Function { op, table, .. } = self.graph.functions[callee];
                    let inner = self.graph.calls_in(op, table, ir);
                    if self.inline_function(call, callee, caller, size, ir) {
                        calls.extend(inner);
                    }
                }
            }
        }
    }
}

/// Inlines a call of a value, if a callable op defines that.
fn inline_closure(call: Op, ir: &mut Ir) -> bool {
    let Some(CallTarget::Value(value)) = ir.cast::<dyn CallLike>(call).map(|op| op.call_target(ir))
    else {
        return false;
    };
    let closure =
        value.defining_op(ir).filter(|op| op.called_region(ir).is_some() && !op.contains(ir, call));
    let site = closure.and_then(|closure| CallSite::new(call, closure, ir));
    site.map(|site| site.inline(Body::Copied, ir)).is_some()
}
