//! What functions do with their tensors, as their callers must know it.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};
use isogloss::prelude::*;
use isogloss_func::{CallOp, FuncOp};

use super::OneShotBufferize;
use super::body::Body;
use super::decide::{Plan, decide};
use crate::transforms::schedule::post_order;
use crate::{Access, ResultBuffer};

#[derive(Clone, Default, PartialEq)]
pub(super) struct ResultSummary {
    /// The argument that it always is.
    pub same_as: Option<usize>,
    /// The arguments that it may overlap.
    pub arguments: BTreeSet<usize>,
    /// The earlier results that it may overlap.
    pub results: BTreeSet<usize>,
    pub is_read_only: bool,
}

impl ResultSummary {
    pub fn buffer(&self) -> ResultBuffer {
        let any = || ResultBuffer::AnyOf(self.arguments.iter().copied().collect());
        self.same_as.map_or_else(any, ResultBuffer::Operand)
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Summary {
    pub arguments: Vec<Access>,
    pub results: Vec<ResultSummary>,
}

impl Summary {
    /// That of a function that touches no argument, and returns new buffers.
    pub fn idle(function: FuncOp, ir: &Ir) -> Self {
        let signature = function.signature(ir);
        Self {
            arguments: vec![Access::None; signature.inputs(ir).len()],
            results: vec![ResultSummary::default(); signature.results(ir).len()],
        }
    }

    /// The worst that a declaration allows.
    fn declared(function: FuncOp, ir: &Ir) -> Self {
        let (signature, mut summary) = (function.signature(ir), Self::idle(function, ir));
        for (index, access) in summary.arguments.iter_mut().enumerate() {
            let stated = argument_attr(function, index, "bufferization.access", ir);
            *access = match stated.and_then(|word| word.cast::<StringAttr>()?.to_str(ir)) {
                Some("none") => Access::None,
                Some("read") => Access::Read,
                Some("write") => Access::Overwrite,
                _ => Access::Update,
            };
        }
        let tensors =
            |types: &[Type]| (0..types.len()).filter(|at| types[*at].is_tensor()).collect();
        for (index, result) in summary.results.iter_mut().enumerate() {
            result.arguments = tensors(signature.inputs(ir));
            result.results = tensors(&signature.results(ir)[..index]);
        }
        summary
    }

    /// Allows what `other` does too. It can only grow, so recursive functions settle.
    fn widen(&mut self, other: Self) {
        for (own, other) in self.arguments.iter_mut().zip(other.arguments) {
            *own = Access::of(own.reads() || other.reads(), own.writes() || other.writes());
        }
        for (own, other) in self.results.iter_mut().zip(other.results) {
            own.same_as = own.same_as.filter(|_| own.same_as == other.same_as);
            own.arguments.extend(other.arguments);
            own.results.extend(other.results);
            own.is_read_only |= other.is_read_only;
        }
    }
}

pub(super) fn argument_attr(
    function: FuncOp,
    index: usize,
    name: &str,
    ir: &Ir,
) -> Option<Attribute> {
    let mut attrs = function.argument_attrs(ir, index).iter();
    attrs.find(|attr| attr.name.bytes(ir) == name.as_bytes()).map(|attr| attr.value)
}

pub(super) fn is_writable_argument(function: FuncOp, index: usize, ir: &Ir) -> bool {
    let stated = argument_attr(function, index, "bufferization.writable", ir);
    stated.and_then(|flag| flag.cast::<IntegerAttr>()?.to_bool()).unwrap_or(true)
}

#[derive(Default)]
pub(super) struct Summaries {
    callees: HashMap<Op, Op>,
    known: HashMap<Op, Summary>,
}

impl Summaries {
    pub fn callee(&self, call: Op) -> Option<Op> {
        self.callees.get(&call).copied()
    }

    pub fn of(&self, function: Op) -> &Summary {
        &self.known[&function]
    }
}

/// Every isolated op, with its plan. Callees come first, but for recursion.
pub(super) struct Program {
    pub bodies: Vec<(Body, Plan)>,
    /// The functions that are called before their own turn.
    pub recursive: HashSet<Op>,
}

impl Program {
    pub fn analyze(module: Op, options: &OneShotBufferize, ir: &mut Ir) -> Result<Self> {
        let roots: Vec<_> =
            module.walk(ir).filter(|op| op.has_trait::<IsolatedFromAbove>(ir)).collect();
        let (mut summaries, mut symbols) = (Summaries::default(), SymbolTables::new());
        let mut called: HashMap<Op, Vec<Op>> = HashMap::default();
        for call in module.walk(ir).filter_map(|op| op.cast::<CallOp>(ir)) {
            let caller = call.ancestors(ir).find(|op| op.has_trait::<IsolatedFromAbove>(ir));
            let callee = symbols.lookup(ir, *call, call.callee(ir));
            if let Some((caller, callee)) = caller.zip(callee.filter(|it| module.contains(ir, *it)))
            {
                summaries.callees.insert(*call, callee);
                called.entry(caller).or_default().push(callee);
            }
        }
        let order = post_order(roots, |root| called.get(&root).cloned().unwrap_or_default());
        let turns: HashMap<Op, usize> = order.iter().copied().zip(0..).collect();
        let (mut callers, mut recursive) = (vec![BTreeSet::new(); order.len()], HashSet::default());
        for (caller, callees) in &called {
            for callee in callees {
                callers[turns[callee]].insert(turns[caller]);
                recursive.extend((turns[caller] <= turns[callee]).then_some(*callee));
            }
        }
        for function in order.iter().filter_map(|op| op.cast::<FuncOp>(ir)) {
            let first = if function.is_declaration(ir) { Summary::declared } else { Summary::idle };
            summaries.known.insert(*function, first(function, ir));
        }

        let mut bodies = Vec::new();
        for root in &order {
            bodies.push((Body::new(*root, options, &summaries, ir)?, Plan::default()));
        }
        let mut pending: BTreeSet<_> = (0..order.len()).collect();
        // Those that a caller may have relied on, so that they can only be widened.
        let mut settled = recursive.clone();
        while let Some(turn) = pending.pop_first() {
            let (body, plan) = &mut bodies[turn];
            if body.schedule.steps.is_empty() {
                continue;
            }
            body.update_calls(&summaries, ir);
            let summary;
            (*plan, summary) = decide(body, options, &summaries, ir)?;
            let Some(known) = summaries.known.get_mut(&body.root) else { continue };
            let before = known.clone();
            match settled.insert(body.root) {
                true => *known = summary,
                false => known.widen(summary),
            }
            if *known != before {
                pending.extend(&callers[turn]);
            }
        }
        Ok(Self { bodies, recursive })
    }
}
