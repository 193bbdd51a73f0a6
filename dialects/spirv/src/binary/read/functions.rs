//! Reading functions and graphs. A function is read as flat blocks, which then get their structure.

use super::structure::{Header, Kind, structure};
use super::*;

/// What is known of a function's blocks while they are read.
#[derive(Default)]
struct Blocks<'a> {
    by_label: HashMap<Id, Block>,
    /// For a block and the label of a predecessor, what each phi takes from there.
    incoming: HashMap<(Block, Id), Vec<Id>>,
    headers: HashMap<Block, Header>,
    /// They wait for the values that they pass, which can be defined after them.
    branches: Vec<(Id, Instruction<'a>)>,
}

impl Blocks<'_> {
    fn labelled(&self, label: Id) -> Result<Block> {
        let found = self.by_label.get(&label).copied();
        found.ok_or_else(|| Diagnostic::error(format!("%{label} is no block of its function")))
    }
}

impl<'a> Reader<'a> {
    fn signature(&self, id: Id) -> Result<FunctionType> {
        let Global::Signature(ty) = self.global(id)? else { bail!("%{id} is no signature") };
        Ok(ty)
    }

    pub(super) fn function(
        &mut self,
        head: Instruction<'a>,
        code: &[Instruction<'a>],
    ) -> Result<()> {
        let (cx, function) = (self.cx, head.read(|i| self.function_head(i))?);
        let (body, inputs) = (function.body(self.ir), function.signature(self.ir).inputs(cx));
        let (parameters, code) =
            code.split_at(code.iter().take_while(|i| i.opcode == OpFunctionParameter).count());
        if parameters.len() != inputs.len() {
            return Err(head.error(format_args!("it needs {}", counted(inputs.len(), "parameter"))));
        }

        let mut blocks = Blocks::default();
        let runs: Vec<_> = code.chunk_by(|_, next| next.opcode != OpLabel).collect();
        let mut labels = Vec::new();
        for run in &runs {
            labels.push(run[0].read(|i| {
                ensure!(i.opcode == OpLabel, "it must be inside a block");
                let label = i.word()?;
                blocks.by_label.insert(label, body.add_block(self.ir));
                self.claim_id(label).map(|()| label)
            })?);
        }
        let mut attrs = Vec::new();
        for (parameter, ty) in parameters.iter().zip(inputs) {
            attrs.push(parameter.read(|i| self.parameter(i, *ty, body))?);
        }
        if attrs.iter().any(Option::is_some) {
            let dictionaries: Vec<_> =
                attrs.into_iter().map(|attr| *DictionaryAttr::get(cx, attr)).collect();
            function.set_inherent_attr(self.ir, "arg_attrs", ArrayAttr::get(cx, &dictionaries))?;
        }

        for (label, run) in labels.into_iter().zip(runs) {
            self.block = blocks.by_label[&label];
            self.read_block(label, run, &mut blocks)?;
        }
        for (label, branch) in std::mem::take(&mut blocks.branches) {
            (self.block, self.location) = (blocks.by_label[&label], branch.location);
            branch.read(|i| self.branch(label, i, &blocks))?;
        }
        structure(body, blocks.headers, self.ir)
            .and_then(|()| function.verify(self.ir))
            .map_err(|error| head.error(error.message()))
    }

    fn function_head(&mut self, i: &mut Instruction<'a>) -> Result<FuncOp> {
        let (result, id) = (self.type_or_void(i.word()?)?, i.word()?);
        let (control, signature) = (i.case::<FunctionControl>()?, self.signature(i.word()?)?);
        let fits = signature.results(self.cx).first().unwrap_or(&Type::NONE) == &result;
        ensure!(fits, "its result is {result}, but its type is {signature}");
        self.define(id, Global::Function)?;
        let name = self.symbol(id, "fn").leaf(self.cx);
        let op =
            self.add_decorated(FuncOp::build(name, *signature, control).into_state(self.ir), id)?;
        Ok(op.cast(self.ir).expect("it was built as one"))
    }

    /// Gives the attribute for its decorations, if it has any.
    fn parameter(
        &mut self,
        i: &mut Instruction<'a>,
        ty: Type,
        body: Region,
    ) -> Result<Option<NamedAttr>> {
        let (cx, own, id) = (self.cx, self.ty(i.word()?)?, i.word()?);
        ensure!(own == ty, "it is of type {own}, but its function takes {ty}");
        if let Some(entry) = body.entry(self.ir) {
            let argument = entry.add_argument(self.ir, ty, i.location);
            self.define_local(id, argument)?;
        } else {
            self.claim_id(id)?;
        }
        let mut decorations = Vec::new();
        for note in self.notes.take(id, cx)? {
            let is_bare = note.value == Attribute::UNIT && note.member.is_none();
            ensure!(is_bare, "{} is not supported on a parameter", note.decoration);
            decorations.push(Attribute::from(note.decoration));
        }
        // A binary may leave it unsaid that a pointer can alias, and the IR may not.
        if let Some(choices) = aliasing_choices(ty, cx)
            && !choices.iter().any(|choice| decorations.contains(&(*choice).into()))
        {
            decorations.push(choices[0].into());
        }
        Ok(match decorations[..] {
            [] => None,
            [only] => Some(NamedAttr::new(cx, FuncOp::DECORATION, only)),
            _ => Some(NamedAttr::new(cx, FuncOp::DECORATION, ArrayAttr::get(cx, &decorations))),
        })
    }

    fn read_block(
        &mut self,
        label: Id,
        run: &[Instruction<'a>],
        blocks: &mut Blocks<'a>,
    ) -> Result<()> {
        let mut code = &run[1..];
        let branch = code
            .last()
            .filter(|last| matches!(last.opcode, OpBranch | OpBranchConditional | OpSwitch));
        if let Some(branch) = branch {
            blocks.branches.push((label, *branch));
            code.split_off_last();
            if let [.., merge] = code
                && matches!(merge.opcode, OpSelectionMerge | OpLoopMerge)
            {
                blocks.headers.insert(self.block, merge.read(|i| header(i, blocks, self.cx))?);
                code.split_off_last();
            }
        }
        for each in code {
            self.location = each.location;
            each.read(
                |i| if i.opcode == OpPhi { self.phi(i, blocks) } else { self.instruction(i) },
            )?;
        }
        let is_closed = branch.is_some() || self.block.terminator(self.ir).is_some();
        if is_closed { Ok(()) } else { Err(run[0].error("its block has no terminator")) }
    }

    fn phi(&mut self, i: &mut Instruction<'a>, blocks: &mut Blocks<'a>) -> Result<()> {
        let (ty, id) = (self.ty(i.word()?)?, i.word()?);
        ensure!(!self.block.is_entry(self.ir), "nothing leads to a function's first block");
        while !i.is_done() {
            let (value, parent) = (i.word()?, i.word()?);
            blocks.incoming.entry((self.block, parent)).or_default().push(value);
        }
        let argument = self.block.add_argument(self.ir, ty, i.location);
        self.define_copy(id, argument)
    }

    /// The block at the end of an edge, and what its phis take by that edge.
    fn edge(&mut self, from: Id, to: Id, blocks: &Blocks<'a>) -> Result<(Block, Vec<Value>)> {
        let target = blocks.labelled(to)?;
        let ids = blocks.incoming.get(&(target, from)).map_or(&[][..], |ids| ids);
        let is_whole = ids.len() == target.arguments(self.ir).len();
        ensure!(is_whole, "each phi of %{to} needs one value for %{from}");
        self.spend(ids.len() as u64)?;
        Ok((target, ids.iter().map(|id| self.value(*id)).collect::<Result<_>>()?))
    }

    fn branch(&mut self, from: Id, i: &mut Instruction<'a>, blocks: &Blocks<'a>) -> Result<()> {
        let cx = self.cx;
        let choice = (i.opcode != OpBranch).then(|| self.value(i.word()?)).transpose()?;
        let (first, first_arguments) = self.edge(from, i.word()?, blocks)?;
        let state = match choice {
            None => BranchOp::build(first).arguments(first_arguments).into_state(self.ir),
            Some(condition) if i.opcode == OpBranchConditional => {
                let (second, second_arguments) = self.edge(from, i.word()?, blocks)?;
                BranchConditionalOp::build(condition, first, second)
                    .true_arguments(first_arguments)
                    .false_arguments(second_arguments)
                    .branch_weights((!i.is_done()).then(|| literals(i.words(), cx)))
                    .into_state(self.ir)
            }
            Some(selector) => {
                let ty = IntegerType::try_from(selector.ty(self.ir))?;
                let (mut cases, mut edges) = (Vec::new(), Vec::new());
                while !i.is_done() {
                    cases.push(i.bits(ty.width())?);
                    edges.push(self.edge(from, i.word()?, blocks)?);
                }
                let (targets, arguments): (Vec<_>, Vec<_>) = edges.into_iter().unzip();
                let literals = (!cases.is_empty()).then(|| {
                    DenseElementsAttr::from_ints(
                        cx,
                        VectorType::fixed(cx, &[cases.len() as i64], ty),
                        cases,
                    )
                });
                SwitchOp::build(selector, first)
                    .default_arguments(first_arguments)
                    .targets(targets)
                    .arguments(arguments)
                    .literals(literals.transpose()?)
                    .into_state(self.ir)
            }
        };
        self.add(state);
        Ok(())
    }

    pub(super) fn graph(&mut self, head: Instruction<'a>, code: &[Instruction<'a>]) -> Result<()> {
        let cx = self.cx;
        let (graph, signature) = head.read(|i| {
            let (signature, id) = (self.signature(i.word()?)?, i.word()?);
            self.define(id, Global::Function)?;
            let graph = ArmGraphOp::build(self.symbol(id, "graph").leaf(cx), *signature)
                .entry_point(self.notes.graph_entries.contains(&id));
            Ok((self.add_decorated(graph.into_state(self.ir), id)?, signature))
        })?;
        self.block = graph.region(self.ir, 0).add_block(self.ir);
        self.spend(signature.inputs(cx).len() as u64 + signature.results(cx).len() as u64)?;
        let inputs: Vec<_> = signature
            .inputs(cx)
            .iter()
            .map(|ty| self.block.add_argument(self.ir, *ty, head.location))
            .collect();
        let mut outputs = vec![None; signature.results(cx).len()];
        for each in code {
            self.location = each.location;
            each.read(|i| match i.opcode {
                OpGraphInputARM => {
                    let (ty, id, index) = (self.ty(i.word()?)?, i.word()?, self.number(i.word()?)?);
                    let input = inputs.get(index as usize).filter(|input| input.ty(self.ir) == ty);
                    let Some(input) = input else {
                        bail!("its graph has no input {index} of type {ty}")
                    };
                    self.define_local(id, *input)
                }
                OpGraphSetOutputARM => {
                    let (value, index) = (self.value(i.word()?)?, self.number(i.word()?)?);
                    let Some(output @ None) = outputs.get_mut(index as usize) else {
                        bail!("its graph has no output {index} left to set")
                    };
                    *output = Some(value);
                    Ok(())
                }
                _ => self.instruction(i),
            })?;
        }
        let outputs: Option<Vec<_>> = outputs.into_iter().collect();
        let outputs = outputs.ok_or_else(|| head.error("it must set all its outputs"))?;
        self.add(ArmGraphOutputsOp::build().values(outputs).into_state(self.ir));
        Ok(())
    }
}

fn header(i: &mut Instruction<'_>, blocks: &Blocks<'_>, cx: &Context) -> Result<Header> {
    let merge = blocks.labelled(i.word()?)?;
    let kind = match i.opcode {
        OpSelectionMerge => Kind::Selection(i.case()?),
        _ => Kind::Loop {
            latch: blocks.labelled(i.word()?)?,
            control: i.case()?,
            parameters: (!i.is_done()).then(|| literals(i.words(), cx)),
        },
    };
    Ok(Header { merge, kind, location: i.location })
}
