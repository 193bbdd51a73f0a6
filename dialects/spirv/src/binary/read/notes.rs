//! A first look over a binary, for what instructions say about others.

use super::*;
use crate::binary::decorations::{attr_name, is_repeatable, read_value, takes_id};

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
    /// Each with its member, if any, and from its `Decoration` on, until something takes them.
    decorations: HashMap<Id, Vec<(Option<u32>, Instruction<'a>)>>,
    groups: HashMap<Id, Vec<(Option<u32>, Instruction<'a>)>>,
    /// How many decorations the groups have handed out.
    copies: usize,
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
            OpDecorate
            | OpDecorateId
            | OpDecorateString
            | OpMemberDecorate
            | OpMemberDecorateString => {
                let (id, member) = target(i)?;
                self.decorations.entry(id).or_default().push((member, *i));
                i.words();
            }
            OpDecorationGroup => {
                let id = i.word()?;
                self.groups.insert(id, self.decorations.remove(&id).unwrap_or_default());
                self.defined.insert(id);
            }
            OpGroupDecorate | OpGroupMemberDecorate => self.apply_group(i)?,
            _ => return self.glance(i).inspect(|_| _ = i.words()),
        }
        Ok(true)
    }

    fn apply_group(&mut self, i: &mut Instruction<'a>) -> Result<()> {
        let Some(group) = self.groups.get(&i.word()?) else { bail!("it must begin with a group") };
        while !i.is_done() {
            let (id, member) = target(i)?;
            self.copies += group.len();
            ensure!(self.copies < 1 << 20, "groups make too many decorations");
            group.iter().for_each(|(_, each)| {
                self.decorations.entry(id).or_default().push((member, *each))
            });
        }
        Ok(())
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
        for (member, each) in self.decorations.remove(&id).unwrap_or_default() {
            each.read(|i| {
                let decoration = i.case()?;
                ensure!(
                    member.is_none() || !takes_id(decoration),
                    "a member cannot have {decoration}"
                );
                let value = match decoration {
                    // MLIR's struct types have it as a number.
                    Decoration::BuiltIn if member.is_some() => I32Attr::make(i.word()? as i32, cx),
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
        match self.decorations.iter().min_by_key(|(_, all)| all[0].1.offset) {
            Some((id, all)) => {
                Err(all[0].1.error(format!("%{id} is nothing that IR can decorate")))
            }
            None => Ok(()),
        }
    }
}

/// The id that is decorated, and which member of it, if one.
fn target(i: &mut Instruction<'_>) -> Result<(Id, Option<u32>)> {
    let is_member =
        matches!(i.opcode, OpMemberDecorate | OpMemberDecorateString | OpGroupMemberDecorate);
    Ok((i.word()?, is_member.then(|| i.word()).transpose()?))
}

impl Reader<'_> {
    /// The decorations of `id`, as the attributes of its op.
    pub(super) fn take_attrs(&mut self, id: Id) -> Result<Vec<NamedAttr>> {
        let (cx, mut notes) = (self.cx, self.notes.take(id, self.cx)?);
        ensure!(notes.iter().all(|note| note.member.is_none()), "it has no members to decorate");
        for note in notes.iter_mut().filter(|note| takes_id(note.decoration)) {
            let Some(other) = I32Attr::read(note.value, cx) else {
                bail!("{} takes one id", note.decoration)
            };
            note.value = *match note.decoration {
                Decoration::CounterBuffer => self.symbol(other as Id, "var"),
                _ => self.constant_symbol(other as Id)?,
            };
        }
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
}
