//! Writing a function's blocks: regions are laid flat, and block arguments become phis.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use isogloss::analysis::Dominance;

use super::*;
use crate::binary::words::literal_words;
use crate::hooks::is_construct;

/// A block of the binary. One of the IR makes several, since each construct in it ends one.
struct Piece {
    label: Id,
    /// The block whose arguments are its phis.
    phis: Option<Block>,
    code: Section,
}

/// The instruction that goes just before a header's branch.
struct Merge(Opcode, Vec<u32>);

pub(super) struct Flow<'w, 'a> {
    w: &'w mut Writer<'a>,
    ir: &'a Ir,
    entry: Block,
    pieces: Vec<Piece>,
    /// A binary has them all at the start of the function.
    variables: Section,
    labels: HashMap<Block, Id>,
    /// For each block, the pieces that branch to it, with their arguments.
    incoming: HashMap<Block, Vec<(Id, Vec<Id>)>>,
    /// The merge blocks of selections whose `spirv.mlir.join` is gone, as nothing reached it.
    dead_ends: Vec<Id>,
    /// It waits for the end of the open piece, which is the one that a back edge goes to.
    loop_merge: Option<Merge>,
    /// The `OpLine` that holds at the end of the last piece.
    line: Option<[u32; 3]>,
}

impl<'w, 'a> Flow<'w, 'a> {
    pub fn write(body: Region, w: &'w mut Writer<'a>, out: &mut Section) -> Result<()> {
        let (ir, label) = (w.ir, w.fresh());
        let entry = body.entry(ir).expect("the function has a body");
        let (pieces, variables, labels, incoming, dead_ends) = Default::default();
        let mut flow = Self {
            w,
            ir,
            entry,
            pieces,
            variables,
            labels,
            incoming,
            dead_ends,
            loop_merge: None,
            line: None,
        };
        flow.open(label, None);
        flow.region(body, None)?;
        for label in std::mem::take(&mut flow.dead_ends) {
            flow.open(label, None);
            flow.add(OpUnreachable, &[])?;
        }
        for piece in flow.pieces {
            out.add(OpLabel, &[&[piece.label]])?;
            out.0.append(&mut flow.variables.0);
            let Some(block) = piece.phis else {
                out.0.extend(piece.code.0);
                continue;
            };
            let edges = flow.incoming.remove(&block).unwrap_or_default();
            for (index, argument) in block.arguments(ir).enumerate() {
                let head = flow.w.definition(argument).map_err(|e| e.at(argument.location(ir)))?;
                let pairs: Vec<_> =
                    edges.iter().flat_map(|(from, ids)| [ids[index], *from]).collect();
                out.add(if pairs.is_empty() { OpUndef } else { OpPhi }, &[&head, &pairs])?;
            }
            out.0.extend(piece.code.0);
        }
        Ok(())
    }

    fn label(&mut self, block: Block) -> Id {
        *self.labels.entry(block).or_insert_with(|| self.w.fresh())
    }

    fn open(&mut self, label: Id, phis: Option<Block>) {
        self.pieces.push(Piece { label, phis, code: Section::default() });
        self.line = None;
    }

    fn next_piece(&mut self) -> Result<()> {
        let next = self.w.fresh();
        self.end_piece(None, OpBranch, &[next]).map(|()| self.open(next, None))
    }

    fn end_piece(
        &mut self,
        selection: Option<Merge>,
        branch: Opcode,
        operands: &[u32],
    ) -> Result<()> {
        // A selection that has one way to go needs no merge instruction, and cannot have one.
        if let Some(merge) = self.loop_merge.take().or(selection.filter(|_| branch != OpBranch)) {
            self.add(merge.0, &[&merge.1])?;
        }
        self.add(branch, &[operands])
    }

    fn piece(&mut self) -> &mut Piece {
        self.pieces.last_mut().expect("the entry is open from the start")
    }

    fn add(&mut self, opcode: Opcode, parts: &[&[u32]]) -> Result<()> {
        self.piece().code.add(opcode, parts)
    }

    /// Gives what follows the location of `op`.
    fn locate(&mut self, op: Op) -> Result<()> {
        let line = self.w.line(op)?;
        match (std::mem::replace(&mut self.line, line) == line, line) {
            (true, _) => Ok(()),
            (false, Some(line)) => self.add(OpLine, &[&line]),
            (false, None) => self.add(OpNoLine, &[]),
        }
    }

    /// The region's first block carries on in the open piece.
    fn region(&mut self, region: Region, mut header: Option<(Block, Merge)>) -> Result<()> {
        for block in dominators_first(region, self.ir) {
            if !block.is_entry(self.ir) {
                let label = self.label(block);
                self.open(label, Some(block));
            }
            let merge = header.take_if(|(header, _)| *header == block).map(|(_, merge)| merge);
            self.block(block, merge)?;
        }
        Ok(())
    }

    fn block(&mut self, block: Block, mut merge: Option<Merge>) -> Result<()> {
        let ir = self.ir;
        self.loop_merge = merge.take_if(|merge| merge.0 == OpLoopMerge).or(self.loop_merge.take());
        for op in block.ops(ir) {
            let is_exit = op.next(ir).is_none() && op.successors(ir).len() == 0;
            if self.loop_merge.is_some()
                && (is_exit || op.is::<HeaderOp>(ir) || op.is::<SwitchOp>(ir))
            {
                self.next_piece()?;
            }
            if is_construct(ir)(op) {
                with_stack(|| self.construct(op))?;
            } else if let Some(header) = op.cast::<HeaderOp>(ir) {
                let join = header.token(ir).users(ir).next().and_then(|join| join.block(ir));
                let label = join.map(|block| self.label(block)).unwrap_or_else(|| self.dead_end());
                let operands = vec![label, header.selection_control(ir).to_bits()];
                if merge.replace(Merge(OpSelectionMerge, operands)).is_some() {
                    return Err(op.error(ir, "its block already heads a selection"));
                }
            } else if op.successors(ir).len() > 0 {
                blame(op, ir, self.branch(op, merge.take()))?;
            } else if !op.is::<MergeOp>(ir) && !op.is::<JoinOp>(ir) {
                blame(op, ir, self.plain_op(op))?;
            }
        }
        Ok(())
    }

    fn dead_end(&mut self) -> Id {
        self.dead_ends.push(self.w.fresh());
        self.w.last_id
    }

    fn construct(&mut self, op: Op) -> Result<()> {
        let (ir, body) = (self.ir, op.region(self.ir, 0));
        let blocks: Vec<_> = body.blocks(ir).collect();
        blame(op, ir, self.w.decorate(None, op.discardable_attrs(ir), &[LoopOp::PARAMETERS]))?;
        let header = match (op.cast::<SelectionOp>(ir), op.cast::<LoopOp>(ir), &blocks[..]) {
            (Some(selection), _, [header, .., merge]) => {
                // MLIR can read a selection only if its header is a block of its own.
                self.next_piece()?;
                let operands = vec![self.label(*merge), selection.selection_control(ir).to_bits()];
                (*header, Merge(OpSelectionMerge, operands))
            }
            (_, Some(repetition), [_, header, .., latch, merge]) => {
                let control = repetition.loop_control(ir).to_bits();
                let mut operands = vec![self.label(*merge), self.label(*latch), control];
                if let Some(numbers) = op.attr(ir, LoopOp::PARAMETERS) {
                    operands.extend(literals(blame(op, ir, numbers.try_into())?, ir));
                }
                (*header, Merge(OpLoopMerge, operands))
            }
            _ => return Ok(()),
        };
        if !body.arguments(ir).is_empty() {
            return Err(op.error(ir, "its first block cannot have arguments"));
        }
        self.region(body, Some(header))
    }

    fn plain_op(&mut self, op: Op) -> Result<()> {
        if let Some(variable) = op.cast(self.ir) {
            return self.variable(variable);
        }
        if self.w.write_if_global(op)? {
            return Ok(());
        }
        let (opcode, operands) = self.w.instruction(op)?;
        self.locate(op)?;
        self.add(opcode, &[&operands])
    }

    fn variable(&mut self, op: VariableOp) -> Result<()> {
        let (ir, head) = (self.ir, self.w.definition(op.pointer(self.ir))?);
        let mut initializer = op.initializer(ir).map(|value| self.w.value(value)).transpose()?;
        // Elsewhere it can run more than once, and starts afresh each time.
        if let Some(value) = initializer.take_if(|_| op.block(ir) != Some(self.entry)) {
            self.locate(*op)?;
            self.add(OpStore, &[&[head[1], value]])?;
        }
        let (line, storage) = (self.w.line(*op)?, [StorageClass::Function.to_bits()]);
        line.map_or(Ok(()), |line| self.variables.add(OpLine, &[&line]))?;
        self.variables.add(OpVariable, &[&head, &storage, initializer.as_slice()])?;
        line.map_or(Ok(()), |_| self.variables.add(OpNoLine, &[]))?;
        self.w.decorate(Some(head[1]), op.discardable_attrs(ir), &[])
    }

    fn branch(&mut self, op: Op, merge: Option<Merge>) -> Result<()> {
        let ir = self.ir;
        self.w.decorate(None, op.discardable_attrs(ir), &[])?;
        let (targets, detours) = self.edges(op)?;
        let (opcode, operands) = if op.is::<BranchOp>(ir) {
            (OpBranch, targets)
        } else if let Some(choice) = op.cast::<BranchConditionalOp>(ir) {
            let weights = choice.branch_weights(ir).map(|weights| literals(weights, ir));
            let condition = vec![self.w.value(choice.condition(ir))?];
            (OpBranchConditional, [condition, targets, weights.unwrap_or_default()].concat())
        } else if let Some(switch) = op.cast::<SwitchOp>(ir) {
            let selector = switch.selector(ir);
            let mut operands = vec![self.w.value(selector)?, targets[0]];
            let cases = switch.literals(ir).into_iter().flat_map(|all| all.ints(ir));
            for (case, target) in cases.zip(&targets[1..]) {
                operands.extend(literal_words(&case, selector.ty(ir)).into_iter().chain([*target]));
            }
            (OpSwitch, operands)
        } else {
            bail!("it is no instruction of SPIR-V")
        };
        self.locate(op)?;
        self.end_piece(merge, opcode, &operands)?;
        self.pieces.extend(detours);
        Ok(())
    }

    /// The label for each successor. A phi has one value for each piece that leads to it, so a second
    /// edge with other arguments goes by way of a piece of its own.
    fn edges(&mut self, op: Op) -> Result<(Vec<Id>, Vec<Piece>)> {
        let (ir, here) = (self.ir, self.piece().label);
        let Some(branch) = ir.cast::<dyn Branch>(op) else { bail!("it is no branch of SPIR-V") };
        let (mut labels, mut detours, mut direct) = (Vec::new(), Vec::new(), HashMap::default());
        for (index, block) in op.successors(ir).enumerate() {
            let arguments = op.operands(ir).slice(branch.successor_operands(ir, index));
            let (arguments, mut label) = (self.w.value_list(arguments)?, self.label(block));
            match direct.get(&block) {
                Some(first) if *first == arguments => {}
                Some(_) => {
                    let mut code = Section::default();
                    code.add(OpBranch, &[&[label]])?;
                    label = self.w.fresh();
                    detours.push(Piece { label, phis: None, code });
                    self.incoming.entry(block).or_default().push((label, arguments));
                }
                None => {
                    direct.insert(block, arguments.clone());
                    self.incoming.entry(block).or_default().push((here, arguments));
                }
            }
            labels.push(label);
        }
        Ok((labels, detours))
    }
}

/// The blocks in their own order, but that each waits for one that leads to it.
fn dominators_first(region: Region, ir: &Ir) -> Vec<Block> {
    let (blocks, tree) = (region.blocks(ir).collect::<Vec<_>>(), Dominance::new());
    let (mut waiting, mut ready) = (HashMap::default(), BinaryHeap::new());
    for (place, block) in blocks.iter().enumerate() {
        if place > 0 && tree.is_reachable(ir, *block) {
            waiting.insert(*block, place);
        } else {
            ready.push(Reverse(place));
        }
    }
    let mut order = Vec::new();
    while let Some(Reverse(place)) = ready.pop() {
        order.push(blocks[place]);
        if tree.is_reachable(ir, blocks[place]) {
            let freed = blocks[place].successors(ir).filter_map(|next| waiting.remove(&next));
            ready.extend(freed.map(Reverse));
        }
    }
    order
}
