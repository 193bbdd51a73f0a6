//! The functions inside an op, who calls whom, and how often each is named.

use crate::analysis::References;
use crate::interfaces::{CallLike, CallTarget};
use crate::util::HashMap;
use crate::{Ir, Op};

/// An op with a body to call, directly in a symbol table.
pub(super) struct Function {
    pub op: Op,
    pub table: Op,
    /// Whether it can call itself, through any others.
    pub is_recursive: bool,
    /// The longest chain of calls that begins here, not counting those around a cycle.
    pub height: usize,
    /// How often it is named. It is one more if that cannot be known.
    pub use_count: usize,
    /// How often it names each function.
    named: HashMap<usize, usize>,
}

pub(super) struct CallGraph {
    pub functions: Vec<Function>,
    numbers: HashMap<Op, usize>,
    references: References,
}

impl CallGraph {
    pub fn new(root: Op, ir: &Ir) -> Self {
        let (functions, numbers, references) = Default::default();
        let (mut graph, mut tables, mut others) =
            (Self { functions, numbers, references }, vec![root], Vec::new());
        while let Some(table) = tables.pop() {
            for op in table.children(ir) {
                // A function's insides may be copied, so no handle to them is kept.
                if op.called_region(ir).is_some() {
                    graph.add(op, table, root, ir);
                } else {
                    others.push((op, table));
                    tables.extend(op.walk_within_table(ir).filter(|op| op.flags(ir).symbol_table));
                }
            }
        }
        let Self { functions, numbers, references } = &mut graph;
        let mut count = |symbol| {
            numbers.get(&symbol).into_iter().for_each(|at: &usize| functions[*at].use_count += 1)
        };
        references.of(root, root, ir, &mut count);
        others.into_iter().for_each(|(op, table)| references.within(op, table, ir, &mut count));
        (0..graph.functions.len()).for_each(|function| graph.recount(function, ir));
        if graph.references.has_met_opaque_data {
            graph.functions.iter_mut().for_each(|function| function.use_count += 1);
        }
        graph.rank(ir);
        graph
    }

    fn add(&mut self, op: Op, table: Op, root: Op, ir: &Ir) {
        let is_hidden = op.symbol_name(ir).is_some()
            && op.visibility(ir).is_hidden_within(root, ir)
            && !op.is_used(ir);
        self.numbers.insert(op, self.functions.len());
        let (use_count, named) = (usize::from(!is_hidden), HashMap::default());
        self.functions.push(Function {
            op,
            table,
            is_recursive: false,
            height: 0,
            use_count,
            named,
        });
    }

    /// Brings the counts up to date with what a function names now.
    pub fn recount(&mut self, function: usize, ir: &Ir) {
        self.release(function);
        let (Function { op, table, .. }, mut named) = (&self.functions[function], Vec::new());
        self.references.within(*op, *table, ir, |symbol| named.extend(self.numbers.get(&symbol)));
        named.into_iter().for_each(|other| self.count(function, other, 1));
    }

    fn count(&mut self, user: usize, named: usize, times: usize) {
        self.functions[named].use_count += times;
        *self.functions[user].named.entry(named).or_default() += times;
    }

    /// Takes what a function names out of the counts.
    pub fn release(&mut self, function: usize) {
        for (other, times) in std::mem::take(&mut self.functions[function].named) {
            self.functions[other].use_count -= times;
        }
    }

    /// Notes that `caller` has the body of `callee` in place of one call.
    pub fn count_inlining(&mut self, caller: usize, callee: usize) {
        for (other, times) in self.functions[callee].named.clone() {
            self.count(caller, other, times);
        }
        if let Some(times) =
            self.functions[caller].named.get_mut(&callee).filter(|times| **times > 0)
        {
            *times -= 1;
            self.functions[callee].use_count -= 1;
        }
    }

    /// Whether the body of `callee` names no symbol that would be another in `caller`.
    pub fn can_move(&mut self, callee: usize, caller: usize, ir: &Ir) -> bool {
        let (Function { op, table, .. }, mut names_any) = (&self.functions[callee], false);
        if *table != self.functions[caller].table {
            self.references.within(*op, *table, ir, |_| names_any = true);
        }
        !names_any
    }

    /// The calls inside `op`, in order, that name one of the functions, or else a value.
    pub fn calls_in(&mut self, op: Op, table: Op, ir: &Ir) -> Vec<(Op, Option<usize>)> {
        let resolve = |op: Op| match ir.cast::<dyn CallLike>(op)?.call_target(ir) {
            CallTarget::Value(_) => Some((op, None)),
            CallTarget::Symbol(name) => {
                let callee = self.references.tables.lookup_in(ir, table, name)?;
                Some((op, Some(*self.numbers.get(&callee)?)))
            }
        };
        op.walk_within_table(ir).filter_map(resolve).collect()
    }

    /// Finds cycles and heights, with Tarjan's algorithm.
    fn rank(&mut self, ir: &Ir) {
        const DONE: usize = usize::MAX;
        let count = self.functions.len();
        let callees_of = |function: usize| {
            let Function { op, table, .. } = self.functions[function];
            self.calls_in(op, table, ir).into_iter().filter_map(|call| call.1).collect()
        };
        let callees: Vec<Vec<usize>> = (0..count).map(callees_of).collect();
        // For an open function, one more than the lowest place on `open` that it can reach.
        let (mut lowest, mut open) = (vec![0; count], Vec::new());
        for start in 0..count {
            // Each function on the path, its place on `open`, and how many callees are done.
            let mut path: Vec<(usize, usize, usize)> = Vec::new();
            let mut entering = (lowest[start] == 0).then_some(start);
            loop {
                if let Some(function) = entering.take() {
                    path.push((function, open.len(), 0));
                    open.push(function);
                    lowest[function] = open.len();
                }
                let Some((function, place, done)) = path.last_mut() else { break };
                match callees[*function].get(*done) {
                    Some(callee) if lowest[*callee] == 0 => entering = Some(*callee),
                    Some(callee) => {
                        lowest[*function] = lowest[*function].min(lowest[*callee]);
                        *done += 1;
                    }
                    None => {
                        if lowest[*function] > *place {
                            let members = open.split_off(*place);
                            let all = || members.iter().flat_map(|member| &callees[*member]);
                            let is_recursive = all().any(|callee| lowest[*callee] != DONE);
                            let below = all().filter(|callee| lowest[**callee] == DONE);
                            let height =
                                below.map(|callee| self.functions[*callee].height + 1).max();
                            for member in members {
                                let function = &mut self.functions[member];
                                (function.is_recursive, function.height) =
                                    (is_recursive, height.unwrap_or(0));
                                lowest[member] = DONE;
                            }
                        }
                        path.pop();
                    }
                }
            }
        }
    }
}
