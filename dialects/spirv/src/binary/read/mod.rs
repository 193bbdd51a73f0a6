//! The deserializer.

mod constants;
mod functions;
mod instructions;
mod notes;
mod structure;
mod types;

use foldhash::{HashMap, HashSet};
use isogloss::prelude::*;

use self::constants::Constant;
use self::notes::Notes;
use super::layout::Set;
use super::words::{Binary, Id, Instruction, case_of};
use crate::Opcode::*;
use crate::*;

/// The valid module, in no block, that a binary of either byte order holds.
pub fn deserialize(bytes: &[u8], ir: &mut Ir) -> Result<SpirvModuleOp> {
    let (binary, cx) = (Binary::new(bytes)?, ir.context().clone());
    cx.load::<Spirv>();
    let (notes, code) = Notes::gather(binary.instructions()?, &cx)?;
    let Some((addressing, memory)) = notes.models else { bail!("the binary has no OpMemoryModel") };
    let is_cut =
        code.is_empty() && binary.bound > 1 && !notes.capabilities.contains(&Capability::Linkage);
    ensure!(!is_cut, "the binary ends before its first entry point");
    let vce = VceAttr::get(&cx, binary.version, &notes.capabilities, &notes.extensions);
    let module =
        SpirvModuleOp::build(addressing, memory).vce_triple(vce).insert(&mut Builder::new(ir));
    let top = module.ensure_block(ir);
    let mut reader = Reader {
        ir,
        cx: &cx,
        notes,
        bound: binary.bound,
        allowance: (1 << 22) + 64 * binary.words.len() as u64,
        top,
        block: top,
        location: Location::UNKNOWN,
        globals: HashMap::default(),
        locals: HashMap::default(),
        symbols: HashMap::default(),
        taken_names: HashSet::default(),
        promised: HashMap::default(),
        reserved: HashSet::default(),
    };
    let outcome = reader.module(&code).and_then(|()| {
        module.verify(ir).map_err(|error| error.about("the binary's module is not valid"))
    });
    outcome.map(|()| module).inspect_err(|_| module.erase(ir))
}

/// What an id outside the functions stands for. A value gets an op at each use.
#[derive(Clone, Copy)]
enum Global<'a> {
    /// `none` is `void`.
    Type(Type),
    Signature(FunctionType),
    Constant(Constant),
    /// A constant that is a symbol.
    Named(Type),
    /// An `OpSpecConstantOp`, from its opcode on, that is not yet a symbol. It takes `size` ops.
    Computed {
        ty: Type,
        operation: Instruction<'a>,
        size: usize,
    },
    Undef(Type),
    Variable(Type),
    GraphConstant(Type, i32),
    Function,
}

struct Reader<'a> {
    ir: &'a mut Ir,
    cx: &'a Context,
    notes: Notes<'a>,
    bound: Id,
    /// How much more may be spelled out. Ids share what IR's text repeats, so a small binary could
    /// otherwise stand for more than any machine holds.
    allowance: u64,
    /// The module's block.
    top: Block,
    /// Where the next op goes.
    block: Block,
    location: Location,
    globals: HashMap<Id, Global<'a>>,
    /// The results in the function being read.
    locals: HashMap<Id, Value>,
    symbols: HashMap<Id, SymbolRefAttr>,
    taken_names: HashSet<Vec<u8>>,
    /// The structs that forward pointers lead to, until they get their bodies.
    promised: HashMap<Id, StructType>,
    /// All that have been promised, whose names no other struct may take.
    reserved: HashSet<StructType>,
}

impl<'a> Reader<'a> {
    fn module(&mut self, mut code: &[Instruction<'a>]) -> Result<()> {
        let mut settings = Vec::new();
        while let Some(first) = code.split_off_first() {
            (self.block, self.location) = (self.top, first.location);
            match first.opcode {
                OpEntryPoint | OpExecutionMode | OpExecutionModeId | OpGraphEntryPointARM => {
                    settings.push(*first);
                }
                OpFunction | OpGraphARM => {
                    let is_graph = first.opcode == OpGraphARM;
                    let end = if is_graph { OpGraphEndARM } else { OpFunctionEnd };
                    let Some(length) = code.iter().position(|each| each.opcode == end) else {
                        return Err(first.error(format_args!("the binary ends before its {end}")));
                    };
                    let read = if is_graph { Self::graph } else { Self::function };
                    read(self, *first, &code[..length])?;
                    self.locals.clear();
                    code = &code[length + 1..];
                }
                _ => first.read(|i| self.declaration(i))?,
            }
        }
        (self.block, self.location) = (self.top, Location::UNKNOWN);
        settings.iter().try_for_each(|setting| setting.read(|i| self.setting(i)))?;
        self.notes.check_all_used()?;
        ensure!(self.promised.is_empty(), "a forward pointer leads to no OpTypeStruct");
        Ok(())
    }

    fn declaration(&mut self, i: &mut Instruction<'a>) -> Result<()> {
        match i.opcode {
            OpVariable => self.global_variable(i),
            OpTypeForwardPointer => self.forward_pointer(i),
            OpUndef
            | OpGraphConstantARM
            | OpConstantTrue
            | OpConstantFalse
            | OpConstant
            | OpConstantComposite
            | OpConstantNull
            | OpConstantCompositeReplicateEXT
            | OpSpecConstantTrue
            | OpSpecConstantFalse
            | OpSpecConstant
            | OpSpecConstantComposite
            | OpSpecConstantCompositeReplicateEXT
            | OpSpecConstantOp => self.constant_declaration(i),
            _ => self.type_declaration(i),
        }
    }

    fn global_variable(&mut self, i: &mut Instruction<'a>) -> Result<()> {
        let (ty, id) = self.variable_head(i)?;
        let initializer = (!i.is_done()).then(|| self.constant_symbol(i.word()?)).transpose()?;
        let name = self.symbol(id, "var").leaf(self.cx);
        let state = GlobalVariableOp::build(name, *ty).initializer(initializer).into_state(self.ir);
        self.add_decorated(state, id)?.verify(self.ir)?;
        self.define(id, Global::Variable(*ty))
    }

    fn variable_head(&mut self, i: &mut Instruction<'a>) -> Result<(PointerType, Id)> {
        let (ty, id) = (PointerType::try_from(self.ty(i.word()?)?)?, i.word()?);
        let storage: StorageClass = i.case()?;
        ensure!(storage == ty.storage_class(self.cx), "it is in {storage} memory, but is a {ty}");
        Ok((ty, id))
    }

    /// Reads what refers to functions, once they are all there.
    fn setting(&mut self, i: &mut Instruction<'a>) -> Result<()> {
        let cx = self.cx;
        let model = (i.opcode == OpEntryPoint).then(|| i.case::<ExecutionModel>()).transpose()?;
        let id = i.word()?;
        ensure!(matches!(self.global(id)?, Global::Function), "%{id} is no function");
        let function = self.symbol(id, "fn");
        let state = if i.opcode == OpExecutionMode {
            let mode = i.case::<ExecutionMode>()?;
            ExecutionModeOp::build(function, mode, literals(i.words(), cx)).into_state(self.ir)
        } else if i.opcode == OpExecutionModeId {
            let (mode, values) = (i.case::<ExecutionMode>()?, self.constant_symbols(i.words())?);
            ExecutionModeIdOp::build(function, mode, values).into_state(self.ir)
        } else {
            let name = StringAttr::get(cx, i.string()?);
            let variable = |id: &Id| match self.global(*id)? {
                Global::Variable(_) => Ok(Attribute::from(self.symbols[id])),
                _ => bail!("%{id} is no variable"),
            };
            let interface: Vec<_> = i.words().iter().map(variable).collect::<Result<_>>()?;
            let interface = ArrayAttr::get(cx, &interface);
            let state = match model {
                Some(model) => EntryPointOp::build(model, function, interface).into_state(self.ir),
                None => ArmGraphEntryPointOp::build(function, interface).into_state(self.ir),
            };
            let renamed =
                (name != function.leaf(cx)).then(|| NamedAttr::new(cx, EntryPointOp::NAME, name));
            state.with_attrs(cx, renamed)?
        };
        self.add(state);
        Ok(())
    }

    fn add(&mut self, state: OpState) -> Op {
        let op = self.ir.create_op(state, self.location);
        op.move_to(self.ir, InsertPoint::End(self.block));
        op
    }

    fn add_decorated(&mut self, state: OpState, id: Id) -> Result<Op> {
        let attrs = self.take_attrs(id)?;
        Ok(self.add(state.with_attrs(self.cx, attrs)?))
    }

    fn claim_id(&mut self, id: Id) -> Result<()> {
        ensure!((1..self.bound).contains(&id), "%{id} is not within the header's bound");
        ensure!(self.notes.defined.insert(id), "%{id} is defined twice");
        Ok(())
    }

    fn define(&mut self, id: Id, global: Global<'a>) -> Result<()> {
        self.claim_id(id).map(|()| _ = self.globals.insert(id, global))
    }

    fn global(&self, id: Id) -> Result<Global<'a>> {
        let found = self.globals.get(&id).copied();
        found.ok_or_else(|| Diagnostic::error(format!("%{id} is not defined before it")))
    }

    fn spend(&mut self, amount: u64) -> Result<()> {
        let Some(left) = self.allowance.checked_sub(amount) else {
            bail!("spelled out as IR, the binary is too large")
        };
        self.allowance = left;
        Ok(())
    }

    /// The name that the binary gives `id`, made unique, or else one for that `kind` of thing.
    fn symbol(&mut self, id: Id, kind: &str) -> SymbolRefAttr {
        *self.symbols.entry(id).or_insert_with(|| {
            let given = self.notes.names.get(&id).cloned();
            let mut name = given.unwrap_or_else(|| format!("spirv_{kind}_{id}").into());
            while !self.taken_names.insert(name.clone()) {
                name.extend(format!("_{id}").bytes());
            }
            SymbolRefAttr::flat(self.cx, name)
        })
    }
}

fn literals(words: &[u32], cx: &Context) -> ArrayAttr {
    i32_array(cx, words.iter().map(|word| word.cast_signed()))
}
