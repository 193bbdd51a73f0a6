//! The verifier: one pass over the IR for structure, dominance and each op's own rules, and then
//! the uses of symbols.

mod fields;
mod memo;
mod single_op;

use crate::analysis::{DominatorTree, SymbolTable, SymbolTables};
use crate::graph::NONE;
use crate::graph::data::ARGUMENT;
use crate::interfaces::SymbolUser;
use crate::threads::map_all;
use crate::util::{HashMap, HashSet, with_stack};
use crate::{Block, Diagnostic, Ir, Op, Region, Result, Value};

impl Op {
    /// Checks this op and all inside it, and returns the first fault.
    pub fn verify(self, ir: &Ir) -> Result<()> {
        self.verify_except(ir, &HashSet::default())
    }

    /// Takes the insides of some isolated ops on trust, but for their uses of the symbols outside.
    pub(crate) fn verify_except(self, ir: &Ir, trusted: &HashSet<Op>) -> Result<()> {
        let mut verifier = Verifier::new(ir, self, trusted);
        verifier.may_fork = ir.is_worth_threads();
        verifier.op(self)?;
        verifier.found.verify(ir)
    }
}

/// What is left to check when every op is known to be valid by itself.
#[derive(Default)]
struct SymbolWork {
    tables: Vec<SymbolTable>,
    symbol_users: Vec<Op>,
}

impl SymbolWork {
    /// Gives up the tables, which are indexed again if they are needed.
    fn verify(&mut self, ir: &Ir) -> Result<()> {
        let mut symbols = SymbolTables::new();
        self.tables.drain(..).for_each(|table| symbols.remember(table));
        for &user in &self.symbol_users {
            if let Some(uses) = ir.cast::<dyn SymbolUser>(user) {
                uses.verify_symbol_uses(ir, &mut symbols).map_err(|error| user.blame(ir, error))?;
            }
        }
        Ok(())
    }
}

/// A region that the verifier is inside.
struct Scope {
    /// The block being checked.
    block: u32,
    /// The order of the op being checked, or of the one that contains it.
    order: u32,
    is_graph: bool,
    dominators: Option<DominatorTree>,
    /// The depth of the innermost scope that must not look further out.
    isolated_at: Option<usize>,
}

struct Verifier<'a> {
    ir: &'a Ir,
    root: Op,
    trusted: &'a HashSet<Op>,
    scopes: Vec<Scope>,
    /// The depth of each open region.
    depths: HashMap<u32, usize>,
    /// Whether a symbol table that is being verified is around the current op.
    open_tables: usize,
    found: SymbolWork,
    may_fork: bool,
    memo: memo::Memo,
}

impl<'a> Verifier<'a> {
    fn new(ir: &'a Ir, root: Op, trusted: &'a HashSet<Op>) -> Self {
        let (scopes, depths, found) = Default::default();
        Self {
            ir,
            root,
            trusted,
            scopes,
            depths,
            open_tables: 0,
            found,
            may_fork: false,
            memo: memo::Memo::new(),
        }
    }

    #[inline]
    fn op(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        single_op::verify(op, self).map_err(|error| op.blame(ir, error))?;
        if self.open_tables > 0 && ir.cast::<dyn SymbolUser>(op).is_some() {
            self.found.symbol_users.push(op);
        }
        Ok(())
    }

    fn regions(&mut self, op: Op) -> Result<()> {
        if self.trusted.contains(&op) {
            self.find_symbol_users(op);
            return Ok(());
        }
        with_stack(|| self.regions_on_stack(op))
    }

    /// Finds those inside `root` whose symbols are outside it.
    fn find_symbol_users(&mut self, root: Op) {
        let (ir, mut walk) = (self.ir, root.walk(self.ir));
        while let Some(op) = walk.next().filter(|_| self.open_tables > 0) {
            if op != root && ir.cast::<dyn SymbolUser>(op).is_some() {
                self.found.symbol_users.push(op);
            }
            if ir.ops[op.index].extra != NONE && op.flags(ir).symbol_table {
                walk.skip_regions();
            }
        }
    }

    fn regions_on_stack(&mut self, op: Op) -> Result<()> {
        let (ir, flags) = (self.ir, op.flags(self.ir));
        self.open_tables += usize::from(flags.symbol_table);
        for region in op.regions(ir) {
            let Some(entry) = region.entry(ir) else { continue };
            if entry.uses(ir).next().is_some() {
                return Err(op.error(
                    ir,
                    format_args!(
                        "nothing may branch to the first block of region {}",
                        region.position(ir)
                    ),
                ));
            }
            let depth = self.scopes.len();
            self.depths.insert(region.index, depth);
            self.scopes.push(Scope {
                block: NONE,
                order: 0,
                is_graph: region.is_graph(ir),
                dominators: entry.next(ir).map(|_| DominatorTree::new(ir, region)),
                isolated_at: if flags.isolated {
                    Some(depth)
                } else {
                    self.scopes.last().and_then(|outer| outer.isolated_at)
                },
            });
            for block in region.blocks(ir) {
                self.block(block, depth)?;
                check_block_end(ir, op, region, block)?;
            }
            self.scopes.pop();
            self.depths.remove(&region.index);
        }
        if flags.symbol_table {
            self.open_tables -= 1;
            self.found.tables.push(SymbolTable::new(ir, op)?);
        }
        Ok(())
    }

    fn block(&mut self, block: Block, depth: usize) -> Result<()> {
        let ir = self.ir;
        self.scopes[depth].block = block.index;
        let is_reachable =
            self.scopes[depth].dominators.as_ref().is_none_or(|tree| tree.is_reachable(block));
        let mut forked = self.fork(block).into_iter().peekable();
        for op in block.ops(ir) {
            let data = &ir.ops[op.index];
            self.scopes[depth].order = data.order;
            for (index, operand) in
                ir.uses.run(data.first_operand, data.operand_count).iter().enumerate()
            {
                let owner = ir.values[operand.target].owner;
                let is_earlier_in_block = owner & ARGUMENT == 0
                    && ir.ops[owner].block == data.block
                    && ir.ops[owner].order < data.order;
                if !is_earlier_in_block {
                    self.operand(op, index, operand.target, is_reachable)?;
                }
            }
            if data.extra != NONE {
                check_successors(ir, op)?;
            }
            match forked.next_if(|(done, _)| *done == op) {
                Some((_, result)) => {
                    let mut found = result?;
                    self.found.tables.append(&mut found.tables);
                    self.found.symbol_users.append(&mut found.symbol_users);
                }
                None => self.op(op)?,
            }
        }
        Ok(())
    }

    /// Verifies the isolated ops of a block on all cores. The caller takes the results in order, so
    /// the first error is the same with any number of threads.
    fn fork(&mut self, block: Block) -> Vec<(Op, Result<SymbolWork>)> {
        let (ir, open_tables) = (self.ir, self.open_tables);
        let may_fork =
            self.may_fork && block.parent(ir).is_some_and(|op| op.flags(ir).symbol_table);
        let isolated: Vec<Op> =
            block.ops(ir).take_while(|_| may_fork).filter(|op| op.flags(ir).isolated).collect();
        if isolated.len() < 2 {
            return Vec::new();
        }
        let verify = |verifier: &mut Self, op: Op| {
            // An error leaves scopes open.
            verifier.scopes.clear();
            verifier.depths.clear();
            (verifier.root, verifier.open_tables) = (op, open_tables);
            let result = verifier.op(op);
            let mut found = std::mem::take(&mut verifier.found);
            // The symbols of a table's ops are inside it, and still in the cache. A fault is left to
            // be found again in its turn.
            let is_closed = op.flags(ir).symbol_table && found.symbol_users.last() != Some(&op);
            if result.is_ok() && is_closed && found.verify(ir).is_ok() {
                found = SymbolWork::default();
            }
            (op, result.map(|()| found))
        };
        let (root, trusted) = (self.root, self.trusted);
        map_all(isolated, || Verifier::new(ir, root, trusted), verify)
    }

    fn operand(&self, user: Op, index: usize, value: u32, is_reachable: bool) -> Result<()> {
        let ir = self.ir;
        let (block, order) = match ir.values[value].owner {
            owner if owner & ARGUMENT == 0 => (ir.ops[owner].block, Some(ir.ops[owner].order)),
            owner => (ir.arguments[owner & !ARGUMENT].block, None),
        };
        let innermost = self.scopes.len() - 1;
        let region = if block == NONE { NONE } else { ir.blocks[block].region };
        let depth = if block == self.scopes[innermost].block {
            Some(innermost)
        } else {
            self.depths.get(&region).copied()
        };
        let fault = |message: &str| {
            let error = user.error(ir, format_args!("operand {index} {message}"));
            Err(error.note_at(Value::at(ir, value).location(ir), "it is defined here"))
        };
        let is_inside = |op: Op| {
            Region::linked(ir, region)
                .and_then(|region| region.parent(ir))
                .is_some_and(|owner| op.contains(ir, owner))
        };
        let Some(scope) =
            depth.filter(|depth| self.scopes[innermost].isolated_at.is_none_or(|at| *depth >= at))
        else {
            return match user
                .ancestors(ir)
                .find(|op| op.flags(ir).isolated && self.root.contains(ir, *op))
            {
                Some(isolated) if !is_inside(isolated) => fault(&format!(
                    "comes from outside the '{}' around it, which is isolated",
                    isolated.name(ir)
                )),
                _ if !is_reachable || (block != NONE && !is_inside(self.root)) => Ok(()),
                _ => fault("is defined in a region that is not around this op"),
            };
        };
        let scope = &self.scopes[scope];
        let dominates = if block == scope.block {
            scope.is_graph || order.is_none_or(|order| order < scope.order)
        } else {
            scope.dominators.as_ref().is_some_and(|tree| {
                tree.dominates(Block::at(ir, block), Block::at(ir, scope.block))
            })
        };
        if dominates || !is_reachable {
            Ok(())
        } else {
            fault("is not always defined before this op runs")
        }
    }
}

fn check_successors(ir: &Ir, op: Op) -> Result<()> {
    if op.successors(ir).len() > 0 && op.next(ir).is_some() {
        return Err(op.error(ir, "it has successors, so it must be the last op of its block"));
    }
    match op.successors(ir).position(|block| block.region(ir) != op.parent_region(ir)) {
        Some(index) => Err(op.error(ir, format_args!("successor {index} is in another region"))),
        None => Ok(()),
    }
}

fn check_block_end(ir: &Ir, owner: Op, region: Region, block: Block) -> Result<(), Diagnostic> {
    let may_be_open = region.single_block(ir).is_some()
        && owner.def(ir).is_none_or(|def| def.digest().flags.no_terminator);
    match block.last_op(ir) {
        _ if may_be_open || block.terminator(ir).is_some() => Ok(()),
        Some(last) => Err(last.error(ir, "it ends its block, but is not a terminator")),
        None => Err(owner.error(
            ir,
            format_args!(
                "a block of region {} is empty, but needs a terminator",
                region.position(ir)
            ),
        )),
    }
}
