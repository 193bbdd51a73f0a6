//! A first look over a binary, for what instructions say about others.

use super::*;
use crate::binary::decorations::{attr_name, is_repeatable, read_value};

#[derive(Default)]
pub(super) struct Notes<'a> {
    pub capabilities: Vec<Capability>,
    pub extensions: Vec<Extension>,
    pub models: Option<(AddressingModel, MemoryModel)>,
    /// `None` is a set whose instructions mean nothing to the program.
    pub sets: HashMap<Id, Option<Set>>,
    pub strings: HashMap<Id, StringAttr>,
    pub names: HashMap<Id, Vec<u8>>,
    /// What each pointer type points to.
    pub pointees: HashMap<Id, Id>,
    pub graph_entries: HashSet<Id>,
    /// The results so far.
    pub defined: HashSet<Id>,
    /// From after their target, until something takes them.
    decorations: HashMap<Id, Vec<Instruction<'a>>>,
    line: Option<Location>,
}

/// A decoration, and the member that it is for, if any.
pub(super) struct Note {
    pub member: Option<u32>,
    pub decoration: Decoration,
    pub value: Attribute,
}

impl<'a> Notes<'a> {
    /// The notes, and the other instructions with their locations.
    pub fn gather(all: Vec<Instruction<'a>>, cx: &Context) -> Result<(Self, Vec<Instruction<'a>>)> {
        let (mut notes, mut code) = (Self::default(), Vec::with_capacity(all.len()));
        for each in all {
            let location = notes.line.unwrap_or(Location::UNKNOWN);
            if !each.read(|i| notes.note(i, cx))? {
                code.push(Instruction { location, ..each });
            }
        }
        Ok((notes, code))
    }

    /// Says whether there is no more to the instruction.
    fn note(&mut self, i: &mut Instruction<'a>, cx: &Context) -> Result<bool> {
        match i.opcode {
            OpNop | OpSource | OpSourceContinued | OpSourceExtension | OpModuleProcessed
            | OpMemberName => _ = i.words(),
            OpCapability => self.capabilities.push(i.case()?),
            OpExtension => self.extensions.push(String::from_utf8_lossy(&i.string()?).parse()?),
            OpMemoryModel => {
                ensure!(self.models.replace((i.case()?, i.case()?)).is_none(), "it is the second");
            }
            OpExtInstImport => {
                let (id, name) = (i.word()?, i.string()?);
                let set = Set::ALL.into_iter().find(|set| set.name().as_bytes() == name);
                let is_known = set.is_some() || name.starts_with(b"NonSemantic.");
                ensure!(is_known, "the set '{}' is not supported", name.escape_ascii());
                self.sets.insert(id, set);
            }
            OpString => _ = self.strings.insert(i.word()?, StringAttr::get(cx, i.string()?)),
            OpName => {
                let (id, name) = (i.word()?, i.string()?);
                self.names.extend((!name.is_empty()).then_some((id, name)));
            }
            OpLine => {
                let file = self.string(i.word()?)?;
                self.line = Some(FileLoc::point(cx, file, i.word()?, i.word()?).into());
            }
            OpNoLine => self.line = None,
            OpDecorate | OpDecorateString | OpMemberDecorate | OpMemberDecorateString => {
                self.decorations.entry(i.word()?).or_default().push(*i);
                i.words();
            }
            _ => return self.glance(i).inspect(|_| _ = i.words()),
        }
        Ok(true)
    }

    /// Notes what is needed of an instruction before its turn.
    fn glance(&mut self, i: &mut Instruction<'a>) -> Result<bool> {
        match (i.opcode, i.rest) {
            (OpExtInst | OpExtInstWithForwardRefsKHR, [_, id, set, ..])
                if self.sets.get(set) == Some(&None) =>
            {
                self.defined.insert(*id);
                return Ok(true);
            }
            (OpTypePointer, [id, _, pointee]) => _ = self.pointees.insert(*id, *pointee),
            (OpEntryPoint, [_, id, name @ ..]) | (OpGraphEntryPointARM, [id, name @ ..]) => {
                let name = Instruction { rest: name, ..*i }.string()?;
                self.names.extend((!name.is_empty()).then_some((*id, name)));
                self.graph_entries.extend((i.opcode == OpGraphEntryPointARM).then_some(id));
            }
            // A line holds to the end of its block.
            (OpBranch | OpBranchConditional | OpSwitch | OpReturn | OpReturnValue | OpKill, _)
            | (OpUnreachable | OpTerminateInvocation | OpEmitMeshTasksEXT, _) => self.line = None,
            _ => {}
        }
        Ok(false)
    }

    pub fn string(&self, id: Id) -> Result<StringAttr> {
        self.strings
            .get(&id)
            .copied()
            .ok_or_else(|| Diagnostic::error(format!("%{id} is no string")))
    }

    pub fn is_decorated(&self, id: Id) -> bool {
        self.decorations.contains_key(&id)
    }

    /// The decorations of `id` and its members, each once.
    pub fn take(&mut self, id: Id, cx: &Context) -> Result<Vec<Note>> {
        let (mut notes, mut seen) = (Vec::new(), HashMap::default());
        for each in self.decorations.remove(&id).unwrap_or_default() {
            each.read(|i| {
                let is_member = matches!(i.opcode, OpMemberDecorate | OpMemberDecorateString);
                let (member, decoration) = (is_member.then(|| i.word()).transpose()?, i.case()?);
                let value = match decoration {
                    // MLIR's struct types have it as a number.
                    Decoration::BuiltIn if is_member => I32Attr::make(i.word()? as i32, cx),
                    _ => read_value(decoration, i, cx)?,
                };
                match seen.insert((member, decoration), value) {
                    Some(earlier) if earlier == value => {}
                    Some(_) if !is_repeatable(decoration) => bail!("it repeats {decoration}"),
                    _ => notes.push(Note { member, decoration, value }),
                }
                Ok(())
            })?;
        }
        Ok(notes)
    }

    /// The decorations of `id`, as the attributes of its op.
    pub fn take_attrs(&mut self, id: Id, cx: &Context) -> Result<Vec<NamedAttr>> {
        let mut notes = self.take(id, cx)?;
        ensure!(notes.iter().all(|note| note.member.is_none()), "it has no members to decorate");
        notes.sort_by_key(|note| note.decoration.to_bits());
        let attr = |group: &[Note]| {
            let (decoration, values) = (group[0].decoration, group.iter().map(|note| note.value));
            let value = match is_repeatable(decoration) {
                true => *ArrayAttr::get(cx, &values.collect::<Vec<_>>()),
                false => group[0].value,
            };
            NamedAttr::new(cx, attr_name(decoration), value)
        };
        Ok(notes.chunk_by(|a, b| a.decoration == b.decoration).map(attr).collect())
    }

    /// Fails if something that is named or decorated never came, as in a binary that was cut short.
    pub fn check_all_used(&self) -> Result<()> {
        let is_missing = |id: &&Id| {
            !self.defined.contains(id)
                && !self.sets.contains_key(id)
                && !self.strings.contains_key(id)
        };
        if let Some(id) = self.names.keys().filter(is_missing).min() {
            bail!("the binary names %{id}, but never defines it");
        }
        match self.decorations.iter().min_by_key(|(_, all)| all[0].offset) {
            Some((id, all)) => Err(all[0].error(format!("%{id} is nothing that IR can decorate"))),
            None => Ok(()),
        }
    }
}
