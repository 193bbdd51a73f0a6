//! The serializer.

mod constants;
mod decorations;
mod flow;
mod functions;
mod instructions;
mod types;

use foldhash::{HashMap, HashSet};
use isogloss::prelude::*;
use isogloss::translate::ExportOptions;
use isogloss::with_stack;

use super::layout::Set;
use super::words::{Id, Section, header, string_words};
use crate::Opcode::*;
use crate::*;

/// The binary for a valid module, as the words that a driver takes.
///
/// # Errors
/// If the module has no `vce_triple`, or holds something that a binary cannot. It does not check
/// that the triple is enough.
pub fn serialize(module: SpirvModuleOp, ir: &Ir, options: &ExportOptions) -> Result<Vec<u32>> {
    let Some(vce) = module.vce_triple(ir) else {
        let message = "a binary needs its version, capabilities and extensions";
        return Err(module.error(ir, message).note("--spirv-update-vce works them out"));
    };
    let mut writer = Writer {
        ir,
        symbols: SymbolTable::new(ir, *module)?,
        keeps_locations: options.keeps_locations(),
        last_id: 0,
        out: Sections::default(),
        ids: Ids::default(),
        open_structs: HashSet::default(),
        promised_pointers: Vec::new(),
    };
    module.body(ir).ops(ir).try_for_each(|op| writer.module_op(op))?;

    let (mut start, mut model) = (Section::default(), Section::default());
    start.0.extend(header(vce.version(ir), writer.fresh()));
    for capability in vce.capabilities(ir) {
        start.add(OpCapability, &[&[capability.to_bits()]])?;
    }
    for extension in vce.extensions(ir) {
        start.add(OpExtension, &[&string_words(extension.to_string())?])?;
    }
    let models = [module.addressing_model(ir).to_bits(), module.memory_model(ir).to_bits()];
    model.add(OpMemoryModel, &[&models])?;
    let out = writer.out;
    let in_order = [
        start,
        out.imports,
        model,
        out.entry_points,
        out.modes,
        out.strings,
        out.names,
        out.annotations,
        out.globals,
        out.declarations,
        out.definitions,
        out.graph_entry_points,
        out.graphs,
    ];
    Ok(in_order.map(|section| section.0).concat())
}

#[derive(Default)]
struct Sections {
    imports: Section,
    entry_points: Section,
    modes: Section,
    strings: Section,
    names: Section,
    annotations: Section,
    /// Types, constants and variables, each written when it is first needed.
    globals: Section,
    declarations: Section,
    definitions: Section,
    graph_entry_points: Section,
    graphs: Section,
}

/// What has an id so far. `None` marks what is being worked out, to catch cycles.
#[derive(Default)]
struct Ids {
    types: HashMap<Type, Id>,
    constants: HashMap<(Attribute, Type), Id>,
    symbols: HashMap<Op, Option<Id>>,
    values: HashMap<Value, Option<Id>>,
    sets: HashMap<Set, Id>,
    strings: HashMap<Vec<u32>, Id>,
    /// By all that defines them, since `i32` and `ui32` are one type here.
    shared: HashMap<(Global, u32), Id>,
    /// The structs that are decorated as blocks.
    blocks: HashSet<Id>,
}

/// A type or a constant, but for its id.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Global {
    opcode: Opcode,
    ty: Option<Id>,
    operands: Vec<u32>,
}

impl Global {
    fn new(opcode: Opcode, ty: impl Into<Option<Id>>, operands: impl Into<Vec<u32>>) -> Self {
        Self { opcode, ty: ty.into(), operands: operands.into() }
    }
}

struct Writer<'a> {
    ir: &'a Ir,
    symbols: SymbolTable,
    keeps_locations: bool,
    last_id: Id,
    out: Sections,
    ids: Ids,
    /// The structs whose members are being written.
    open_structs: HashSet<StructType>,
    /// Those that have had an `OpTypeForwardPointer`, and no definition yet.
    promised_pointers: Vec<(Id, PointerType)>,
}

/// Puts the place of `op` on an error that has none.
fn blame<T>(op: Op, ir: &Ir, outcome: Result<T>) -> Result<T> {
    outcome.map_err(|error| match error.location() {
        Some(_) => error,
        None => op.error(ir, error.message()),
    })
}

impl Writer<'_> {
    fn fresh(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    /// Writes a global under an id of its own.
    fn distinct(&mut self, global: &Global) -> Result<Id> {
        let id = self.fresh();
        self.out.globals.add(global.opcode, &[global.ty.as_slice(), &[id], &global.operands])?;
        Ok(id)
    }

    /// Writes a global, unless one like it is there.
    fn shared(&mut self, global: Global) -> Result<Id> {
        self.shared_with_stride(global, 0)
    }

    fn shared_with_stride(&mut self, global: Global, stride: u32) -> Result<Id> {
        let key = (global, stride);
        if let Some(id) = self.ids.shared.get(&key) {
            return Ok(*id);
        }
        let id = self.distinct(&key.0)?;
        self.ids.shared.insert(key, id);
        if stride > 0 {
            self.out
                .annotations
                .add(OpDecorate, &[&[id, Decoration::ArrayStride.to_bits(), stride]])?;
        }
        Ok(id)
    }

    fn string(&mut self, text: &[u8]) -> Result<Id> {
        let words = string_words(text)?;
        if let Some(id) = self.ids.strings.get(&words) {
            return Ok(*id);
        }
        let id = self.fresh();
        self.out.strings.add(OpString, &[&[id], &words])?;
        self.ids.strings.insert(words, id);
        Ok(id)
    }

    /// The operands of the `OpLine` for `op`, if it is to have one.
    fn line(&mut self, op: Op) -> Result<Option<[u32; 3]>> {
        let location = Some(op.location(self.ir)).filter(|_| self.keeps_locations);
        let Some(at) = location.and_then(|location| location.file_position(self.ir)) else {
            return Ok(None);
        };
        Ok(Some([self.string(at.file.as_bytes())?, at.line, at.column]))
    }

    fn name(&mut self, id: Id, name: &[u8]) -> Result<()> {
        self.out.names.add(OpName, &[&[id], &string_words(name)?])
    }

    fn module_op(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        if let Some(function) = op.cast(ir) {
            self.function(function)
        } else if let Some(graph) = op.cast(ir) {
            self.graph(graph)
        } else if op.symbol_name(ir).is_some() {
            self.symbol_id(op).map(drop)
        } else {
            blame(op, ir, self.setting(op))
        }
    }

    /// Writes an op of the module that is no symbol.
    fn setting(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        if let Some(entry) = op.cast::<EntryPointOp>(ir) {
            let head = [entry.execution_model(ir).to_bits(), self.symbol(entry.function(ir))?];
            let name = string_words(entry.entry_name(ir).bytes(ir))?;
            let interface = self.symbol_list(entry.interface(ir))?;
            self.out.entry_points.add(OpEntryPoint, &[&head, &name, &interface])
        } else if let Some(mode) = op.cast::<ExecutionModeOp>(ir) {
            let head = [self.symbol(mode.function(ir))?, mode.execution_mode(ir).to_bits()];
            self.out.modes.add(OpExecutionMode, &[&head, &literals(mode.values(ir), ir)])
        } else if let Some(mode) = op.cast::<ExecutionModeIdOp>(ir) {
            let head = [self.symbol(mode.function(ir))?, mode.execution_mode(ir).to_bits()];
            let values = self.symbol_list(mode.values(ir))?;
            self.out.modes.add(OpExecutionModeId, &[&head, &values])
        } else if let Some(entry) = op.cast::<ArmGraphEntryPointOp>(ir) {
            let graph = self.symbol(entry.graph(ir))?;
            let name = op.attr(ir, EntryPointOp::NAME).and_then(Attribute::cast);
            let name = string_words(name.unwrap_or(entry.graph(ir).leaf(ir)).bytes(ir))?;
            let interface = self.symbol_list(entry.interface(ir))?;
            self.out.graph_entry_points.add(OpGraphEntryPointARM, &[&[graph], &name, &interface])
        } else {
            ensure!(self.write_if_global(op)?, "in a binary, it must be inside a function");
            Ok(())
        }
    }

    fn symbol(&mut self, name: SymbolRefAttr) -> Result<Id> {
        let Some(op) = self.symbols.lookup(name.leaf(self.ir)) else {
            bail!("there is no symbol {name}")
        };
        self.symbol_id(op)
    }

    fn symbol_list(&mut self, names: ArrayAttr) -> Result<Vec<Id>> {
        names.elements(self.ir).iter().map(|name| self.symbol((*name).try_into()?)).collect()
    }

    /// Writes a constant or a variable if it is not there yet. Functions can be named before they are.
    fn symbol_id(&mut self, op: Op) -> Result<Id> {
        if let Some(known) = self.ids.symbols.get(&op) {
            return known.ok_or_else(|| op.error(self.ir, "its definition depends on itself"));
        }
        self.ids.symbols.insert(op, None);
        let id = blame(op, self.ir, with_stack(|| self.define_symbol(op)))?;
        self.ids.symbols.insert(op, Some(id));
        Ok(id)
    }

    fn define_symbol(&mut self, op: Op) -> Result<Id> {
        let ir = self.ir;
        let id = if op.is::<FuncOp>(ir) || op.is::<ArmGraphOp>(ir) {
            self.fresh()
        } else if let Some(variable) = op.cast(ir) {
            self.variable(variable)?
        } else {
            let constant = self.named_constant(op)?;
            let id = self.distinct(&constant)?;
            self.decorate(Some(id), op.discardable_attrs(ir), &[])?;
            id
        };
        op.symbol_name(ir).map_or(Ok(()), |name| self.name(id, name.bytes(ir))).map(|()| id)
    }

    fn variable(&mut self, variable: GlobalVariableOp) -> Result<Id> {
        let (ir, ty) = (self.ir, variable.pointer_type(self.ir));
        let mut operands = vec![variable.storage_class(ir).to_bits()];
        operands.extend(variable.initializer(ir).map(|name| self.symbol(name)).transpose()?);
        let (global, line) =
            (Global::new(OpVariable, self.ty(ty)?, operands), self.line(*variable)?);
        line.map_or(Ok(()), |line| self.out.globals.add(OpLine, &[&line]))?;
        let id = self.distinct(&global)?;
        line.map_or(Ok(()), |_| self.out.globals.add(OpNoLine, &[]))?;
        self.mark_block(ty.try_into()?)?;
        self.decorate(Some(id), &variable.attrs(ir), &["sym_name", "type", "initializer"])?;
        Ok(id)
    }
}

fn literals(array: ArrayAttr, cx: &Context) -> Vec<u32> {
    i32_values(array, cx).map(i32::cast_unsigned).collect()
}
