//! Sparse conditional constant propagation: which values are constant, given where control can go.
//!
//! At first no block is reached and no value has been seen. Facts only ever move from there to one
//! constant, and from that to varying, so each op is visited a few times at most.

use std::collections::VecDeque;

use crate::analysis::References;
use crate::def::{Dialect, Dyn};
use crate::interfaces::{Branch, CallLike, CallTarget, FlowPoint, RegionBranch};
use crate::rewrite::Folded;
use crate::traits::ReturnLike;
use crate::util::{HashMap, HashSet};
use crate::{Attribute, Block, Ir, Op, Value, Values};

/// A constant, and the dialect that can make an op of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Constant {
    pub value: Attribute,
    pub dialect: Dialect,
}

#[derive(Clone, Copy)]
enum Fact {
    Is(Constant),
    Varies,
}

/// Weakens `known` so that it covers `new`, and says whether that changed it.
fn join(known: &mut Option<Fact>, new: Fact) -> bool {
    let joined = match (*known, new) {
        (None, _) => new,
        (Some(Fact::Is(a)), Fact::Is(b)) if a.value == b.value => return false,
        (Some(Fact::Is(_)), _) => Fact::Varies,
        (Some(Fact::Varies), _) => return false,
    };
    *known = Some(joined);
    true
}

/// The values inside an op that are constant.
pub(super) struct ConstantValues(HashMap<Value, Option<Fact>>);

impl ConstantValues {
    pub fn new(root: Op, ir: &Ir) -> Self {
        let mut solver = Solver { ir, root, state: State::default() };
        solver.start();
        solver.solve();
        Self(solver.state.facts)
    }

    pub fn constant(&self, value: Value) -> Option<Constant> {
        match self.0.get(&value) {
            Some(Some(Fact::Is(constant))) => Some(*constant),
            _ => None,
        }
    }
}

/// What is known of a function that is called by name.
#[derive(Default)]
struct Callee {
    calls: Vec<Op>,
    /// For each result: what is returned, and a value that is.
    returned: Vec<(Option<Fact>, Value)>,
    /// Whether it can end other than by a return that fits the others.
    returns_anything: bool,
}

#[derive(Default)]
struct State {
    facts: HashMap<Value, Option<Fact>>,
    reached: HashSet<Block>,
    /// The reached blocks of graph regions, whose values may be waiting for each other.
    graphs: Vec<Block>,
    pending: VecDeque<Op>,
    is_pending: HashSet<Op>,
    targets: HashMap<Op, Op>,
    callees: HashMap<Op, Callee>,
    /// The functions that only the calls in `targets` can run.
    closed: HashSet<Op>,
}

struct Solver<'a> {
    ir: &'a Ir,
    root: Op,
    state: State,
}

impl Solver<'_> {
    fn start(&mut self) {
        let ir = self.ir;
        self.find_calls();
        for op in self.root.walk(ir) {
            // What comes from outside the root varies.
            if op == self.root
                || (op.called_region(ir).is_some() && !self.state.closed.contains(&op))
            {
                self.enter_regions(op);
            }
        }
        if !self.root.flags(ir).isolated {
            let inside = self.root.walk(ir).skip(1);
            let blocks: HashSet<_> = inside.clone().filter_map(|op| op.block(ir)).collect();
            let is_outer =
                |value: &Value| value.block(ir).is_none_or(|block| !blocks.contains(&block));
            self.vary(inside.flat_map(|op| op.operands(ir)).filter(is_outer));
        }
    }

    fn find_calls(&mut self) {
        let (ir, mut references) = (self.ir, References::default());
        let mut other_uses: HashMap<Op, isize> = HashMap::default();
        let tables: Vec<_> = self.root.walk(ir).filter(|op| op.flags(ir).symbol_table).collect();
        for table in &tables {
            references.of(*table, *table, ir, |symbol| *other_uses.entry(symbol).or_default() += 1);
            for op in table.children(ir).flat_map(|child| child.walk_within_table(ir)) {
                references.of(op, *table, ir, |symbol| *other_uses.entry(symbol).or_default() += 1);
                if let Some(call) = ir.cast::<dyn CallLike>(op)
                    && let CallTarget::Symbol(name) = call.call_target(ir)
                    && let Some(callee) = references.tables.lookup(ir, op, name)
                    && callee.called_region(ir).is_some()
                {
                    *other_uses.entry(callee).or_default() -= 1;
                    self.state.targets.insert(op, callee);
                    self.state.callees.entry(callee).or_default().calls.push(op);
                }
            }
        }
        let is_closed = |op: &Op| {
            let is_hidden = op.symbol_name(ir).is_some()
                && op.visibility(ir).is_hidden_within(self.root, ir)
                && !references.has_met_opaque_data;
            is_hidden && !op.is_used(ir) && other_uses.get(op).is_none_or(|count| *count == 0)
        };
        self.state.closed =
            tables.iter().flat_map(|op| op.children(ir)).filter(is_closed).collect();
    }

    fn solve(&mut self) {
        loop {
            while let Some(op) = self.state.pending.pop_front() {
                self.state.is_pending.remove(&op);
                self.visit(op);
            }
            // A cycle in a graph region has values, though nothing starts it.
            let ir = self.ir;
            let Some(block) = self.state.graphs.pop() else { return };
            let results = block.ops(ir).flat_map(|op| op.results(ir));
            let unseen: Vec<_> = results.filter(|value| self.fact(*value).is_none()).collect();
            self.vary(unseen);
        }
    }

    fn fact(&self, value: Value) -> Option<Fact> {
        self.state.facts.get(&value).copied().flatten()
    }

    fn assumed(&self, value: Value) -> Option<Attribute> {
        match self.fact(value)? {
            Fact::Is(constant) => Some(constant.value),
            Fact::Varies => None,
        }
    }

    fn has_seen_operands(&self, op: Op) -> bool {
        op.operands(self.ir).all(|value| self.fact(value).is_some())
    }

    fn schedule(&mut self, op: Op) {
        let is_reached = op.block(self.ir).is_some_and(|block| self.state.reached.contains(&block));
        if is_reached && self.state.is_pending.insert(op) {
            self.state.pending.push_back(op);
        }
    }

    fn learn(&mut self, value: Value, fact: Fact) {
        if join(self.state.facts.entry(value).or_default(), fact) {
            value.users(self.ir).for_each(|user| self.schedule(user));
        }
    }

    fn vary(&mut self, values: impl IntoIterator<Item = Value>) {
        values.into_iter().for_each(|value| self.learn(value, Fact::Varies));
    }

    fn reach(&mut self, block: Block) {
        let ir = self.ir;
        if self.state.reached.insert(block) {
            block.ops(ir).for_each(|op| self.schedule(op));
            if block.region(ir).is_some_and(|region| region.is_graph(ir)) {
                self.state.graphs.push(block);
            }
        }
    }

    /// Lets values flow to others, or anything at all if they do not fit.
    fn pass(&mut self, sources: Option<Values<'_>>, targets: Values<'_>) {
        match sources.filter(|sources| sources.types().eq(targets.types())) {
            Some(sources) => sources.zip(targets).for_each(|(source, target)| {
                self.fact(source).into_iter().for_each(|fact| self.learn(target, fact))
            }),
            None => self.vary(targets),
        }
    }

    fn enter_regions(&mut self, op: Op) {
        for entry in op.regions(self.ir).filter_map(|region| region.entry(self.ir)) {
            self.vary(entry.arguments(self.ir));
            self.reach(entry);
        }
    }

    fn visit(&mut self, op: Op) {
        let ir = self.ir;
        if op.successors(ir).len() > 0 {
            self.branch(op);
        } else if op.next(ir).is_none() {
            self.leave_region(op);
        }
        if let Some(callee) = self.state.targets.get(&op) {
            self.call(op, *callee);
        } else if let Some(flow) = ir.cast::<dyn RegionBranch>(op) {
            self.flow(flow, FlowPoint::Parent, op);
        } else if op.regions(ir).len() == 0 {
            self.fold(op);
        } else {
            self.vary(op.results(ir));
            if op.called_region(ir).is_none() {
                self.enter_regions(op);
            }
        }
    }

    fn fold(&mut self, op: Op) {
        let ir = self.ir;
        let is_settled = |value| matches!(self.fact(value), Some(Fact::Varies));
        if op.results(ir).all(is_settled) || !self.has_seen_operands(op) {
            return;
        }
        let constant = op.result(ir, 0).constant(ir).map(Folded::Constant);
        let Some(folded) = constant.or_else(|| op.try_fold_assuming(ir, &|v| self.assumed(v)))
        else {
            return self.vary(op.results(ir));
        };
        for (result, folded) in op.results(ir).zip(folded.results()) {
            let fact = match *folded {
                Folded::Constant(value) => {
                    op.dialect(ir).map(|dialect| Fact::Is(Constant { value, dialect }))
                }
                // Only a change to an operand brings this op up again.
                Folded::Value(value) if op.operands(ir).any(|operand| operand == value) => {
                    self.fact(value)
                }
                _ => None,
            };
            self.learn(result, fact.unwrap_or(Fact::Varies));
        }
    }

    fn branch(&mut self, op: Op) {
        let (ir, branch) = (self.ir, self.ir.cast::<dyn Branch>(op));
        if branch.is_some() && !self.has_seen_operands(op) {
            return;
        }
        let taken = branch.and_then(|branch| branch.taken_successor(ir, &|v| self.assumed(v)));
        let all_passed = branch.map_or(Vec::new(), |branch| branch.all_successor_operands(ir));
        for (index, block) in op.successors(ir).enumerate() {
            if taken.is_none_or(|taken| taken == index) {
                let passed = all_passed.get(index).cloned();
                self.pass(passed.map(|range| op.operands(ir).slice(range)), block.arguments(ir));
                self.reach(block);
            }
        }
    }

    /// Follows control from `source`, where `decider` is the op itself or a region's terminator.
    fn flow(&mut self, op: Dyn<dyn RegionBranch>, source: FlowPoint, decider: Op) {
        let ir = self.ir;
        if !self.has_seen_operands(decider) {
            return;
        }
        // Only a change to the decider's operands brings it up again.
        let assumed = |value| match decider.operands(ir).any(|operand| operand == value) {
            true => self.assumed(value),
            false => value.constant(ir),
        };
        let taken = op.taken_target(ir, source, &assumed);
        for target in taken.map_or_else(|| op.flow_targets(ir, source), |taken| vec![taken]) {
            let inputs = op.flow_inputs(ir, target);
            let all = match target {
                FlowPoint::Parent => op.results(ir),
                FlowPoint::Region(region) => region.arguments(ir),
            };
            if all.len() > inputs.len() {
                let inputs: HashSet<_> = inputs.clone().collect();
                self.vary(all.filter(|value| !inputs.contains(value)));
            }
            let passed = match source {
                FlowPoint::Parent => Some(op.entry_operands(ir, target)),
                FlowPoint::Region(_) => decider.exit_values(ir, target),
            };
            self.pass(passed, inputs);
            if let FlowPoint::Region(region) = target {
                region.entry(ir).into_iter().for_each(|entry| self.reach(entry));
            }
        }
    }

    fn leave_region(&mut self, last: Op) {
        let ir = self.ir;
        let Some((region, owner)) = last.parent_region(ir).zip(last.parent(ir)) else { return };
        if let Some(flow) = ir.cast::<dyn RegionBranch>(owner).filter(|_| owner != self.root) {
            return self.flow(flow, FlowPoint::Region(region), last);
        }
        let facts: Vec<_> = last.operands(ir).map(|value| self.fact(value)).collect();
        let callee = self.state.callees.get_mut(&owner);
        let Some(callee) = callee.filter(|_| owner.called_region(ir) == Some(region)) else {
            return;
        };
        if callee.returned.is_empty() {
            callee.returned = last.operands(ir).map(|value| (None, value)).collect();
        }
        let fits = last.has_trait::<ReturnLike>(ir)
            && last.operands(ir).types().eq(callee.returned.iter().map(|(_, value)| value.ty(ir)));
        let mut has_changed = !fits && !std::mem::replace(&mut callee.returns_anything, true);
        for ((known, _), fact) in callee.returned.iter_mut().zip(facts) {
            has_changed |= fact.is_some_and(|fact| join(known, fact));
        }
        if has_changed {
            callee.calls.clone().into_iter().for_each(|call| self.schedule(call));
        }
    }

    fn call(&mut self, call: Op, callee: Op) {
        let ir = self.ir;
        if let Some(entry) = callee.called_region(ir).and_then(|region| region.entry(ir)) {
            let arguments = ir.cast::<dyn CallLike>(call).map(|call| call.call_arguments(ir));
            self.pass(arguments, entry.arguments(ir));
            self.reach(entry);
        }
        let Callee { returned, returns_anything, .. } = &self.state.callees[&callee];
        let types = returned.iter().map(|(_, value)| value.ty(ir));
        if *returns_anything || !(returned.is_empty() || types.eq(call.results(ir).types())) {
            return self.vary(call.results(ir));
        }
        for (result, (fact, _)) in call.results(ir).zip(returned.clone()) {
            fact.into_iter().for_each(|fact| self.learn(result, fact));
        }
    }
}
