//! A module, and what it declares beside functions and constants.

use std::collections::HashSet;

use super::*;

/// What one binary holds.
#[op(dialect = Spirv, name = "module",
     traits(IsolatedFromAbove, NoRegionArguments, NoTerminator, SingleBlock, HasSymbolTable))]
pub struct SpirvModuleOp {
    addressing_model: Attr<AddressingModel>,
    memory_model: Attr<MemoryModel>,
    /// What it needs of a target. A binary cannot be written without it.
    vce_triple: Option<Attr<VceAttr>>,
    sym_name: Option<Attr<SymbolNameAttr>>,
    body: Region,
}

impl SpirvModuleOp {
    /// Its one block, which is added if a builder has left it out.
    pub fn ensure_block(self, ir: &mut Ir) -> Block {
        self.body(ir).entry(ir).unwrap_or_else(|| self.body(ir).add_block(ir))
    }
}

#[implement]
impl Symbol for SpirvModuleOp {
    fn may_be_unnamed(&self) -> bool {
        true
    }
}

#[implement]
impl Verify for SpirvModuleOp {
    fn verify_regions(&self, ir: &Ir) -> Result<()> {
        let (mut symbols, mut entries) = (SymbolTables::new(), HashSet::new());
        for op in self.body(ir).ops(ir) {
            let function = op.cast::<FuncOp>(ir);
            let mut ops =
                function.into_iter().flat_map(|function| function.body(ir).ops(ir)).chain([op]);
            if let Some(foreign) = ops.find(|op| op.dialect(ir) != Some(Dialect::of::<Spirv>())) {
                return Err(
                    foreign.error(ir, "a spirv.module can only hold ops of its own dialect")
                );
            }
            if let Some(declared) = function.filter(|function| function.body(ir).is_empty(ir)) {
                let linkage = declared.linkage_attributes(ir).map(|attr| attr.linkage_type(ir).0);
                if linkage != Some(LinkageType::Import) {
                    return Err(op.error(ir, "without a body, it needs Import linkage"));
                }
            }
            if let Some(entry) = op.cast::<EntryPointOp>(ir) {
                entry
                    .check_symbols(ir, &mut symbols)
                    .map_err(|error| op.error(ir, error.message()))?;
                if !entries.insert((
                    entry.function(ir),
                    entry.execution_model(ir),
                    entry.entry_name(ir),
                )) {
                    return Err(op.error(ir, "it repeats an earlier entry point"));
                }
            }
        }
        Ok(())
    }
}

#[implement]
impl OpSyntax for SpirvModuleOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let name = p.at("@").then(|| p.symbol_name()).transpose()?;
        let module =
            Self::build(p.parse::<AddressingModel>()?, p.parse::<MemoryModel>()?).sym_name(name);
        let module = module.vce_triple(p.eat("requires").then(|| p.parse()).transpose()?);
        let (attrs, body) = (p.attr_dict_with_keyword()?, p.region(&[])?);
        p.complete_region(body);
        module.body(body).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        if let Some(name) = self.sym_name(p) {
            p.print(" ");
            p.symbol_name(name);
        }
        let (addressing, memory) = (self.addressing_model(p), self.memory_model(p));
        p.print(format_args!(" {addressing} {memory}"));
        self.vce_triple(p).into_iter().for_each(|vce| p.print((" requires ", vce)));
        p.attr_dict_with_keyword(
            **self,
            &["addressing_model", "memory_model", "vce_triple", "sym_name"],
        );
        p.print(" ");
        p.region(self.body(p), RegionStyle::FULL);
    }
}

type QuotedModel = Quoted<ExecutionModel>;
type QuotedMode = Quoted<ExecutionMode>;

/// Offers a function to a stage, with the global variables that it shares.
#[op(dialect = Spirv, name = "EntryPoint", traits(InModule),
     format = "custom<QuotedModel>($execution_model) $function `` custom<MoreSymbols>($interface) attr-dict")]
pub struct EntryPointOp {
    execution_model: Attr<ExecutionModel>,
    #[attr(rename = "fn")]
    function: Attr<FlatSymbolRefAttr>,
    interface: Attr<Symbols>,
}

impl EntryPointOp {
    /// The discardable attribute that gives it another name than its function's.
    pub const NAME: &str = "entry_name";

    /// The name by which the environment knows it.
    pub fn entry_name(self, ir: &Ir) -> StringAttr {
        self.attr(ir, Self::NAME).and_then(Attribute::cast).unwrap_or(self.function(ir).leaf(ir))
    }

    fn check_symbols(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        symbols.resolve::<FuncOp>(ir, *self, self.function(ir))?;
        for name in self.interface(ir).elements(ir) {
            symbols.resolve::<GlobalVariableOp>(ir, *self, (*name).try_into()?)?;
        }
        Ok(())
    }
}

/// Sets something about an entry point, with numbers.
#[op(dialect = Spirv, name = "ExecutionMode", traits(InModule),
     format = "$function custom<QuotedMode>($execution_mode) `` custom<MoreIntegers>($values) attr-dict")]
pub struct ExecutionModeOp {
    #[attr(rename = "fn")]
    function: Attr<FlatSymbolRefAttr>,
    execution_mode: Attr<ExecutionMode>,
    values: Attr<I32Array>,
}

/// Sets something about an entry point, with named constants.
#[op(dialect = Spirv, name = "ExecutionModeId", requires(MinVersion(V1_2)), traits(InModule),
     format = "$function custom<QuotedMode>($execution_mode) custom<SymbolList>($values) attr-dict")]
pub struct ExecutionModeIdOp {
    #[attr(rename = "fn")]
    function: Attr<FlatSymbolRefAttr>,
    execution_mode: Attr<ExecutionMode>,
    values: Attr<Symbols>,
}

#[implement]
impl SymbolUser for ExecutionModeIdOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        constant_types(**self, self.values(ir), ir, symbols).map(drop)
    }
}

/// Memory that outlasts a call: a buffer, an input, or what a workgroup shares.
#[op(dialect = Spirv, name = "GlobalVariable", traits(InModule))]
pub struct GlobalVariableOp {
    sym_name: Attr<SymbolNameAttr>,
    #[attr(rename = "type")]
    pointer_type: Attr<TypeAttrOf<Pointer>>,
    /// A named constant.
    initializer: Option<Attr<FlatSymbolRefAttr>>,
    #[attr(rename = "location")]
    interface_location: Option<Attr<I32Attr>>,
    binding: Option<Attr<I32Attr>>,
    descriptor_set: Option<Attr<I32Attr>>,
    /// The spelling of a [`BuiltIn`].
    built_in: Option<Attr<StringAttr>>,
    linkage_attributes: Option<Attr<LinkageAttr>>,
}

impl GlobalVariableOp {
    /// The memory that it is in.
    pub fn storage_class(self, ir: &Ir) -> StorageClass {
        let pointer = self.pointer_type(ir).cast::<PointerType>();
        pointer.expect("the attribute is constrained to pointers").storage_class(ir)
    }
}

#[implement]
impl Symbol for GlobalVariableOp {}

#[implement]
impl Verify for GlobalVariableOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let storage = self.storage_class(ir);
        ensure!(
            !matches!(storage, StorageClass::Generic | StorageClass::Function),
            "its storage class cannot be {storage}"
        );
        Ok(())
    }
}

#[implement]
impl SymbolUser for GlobalVariableOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        self.initializer(ir)
            .map_or(Ok(()), |name| constant_type(**self, name, ir, symbols).map(drop))
    }
}

#[implement]
impl OpSyntax for GlobalVariableOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let (name, initializer) =
            (p.symbol_name()?, parse_clause(p, "initializer", |p| p.parse())?);
        let (attrs, ty) = (parse_variable_attrs(p)?, parse_pointer_type(p)?);
        Self::build(name, ty).initializer(initializer).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let mut shown = vec!["sym_name", "type", "initializer", "built_in"];
        p.print(" ");
        p.symbol_name(self.sym_name(p));
        self.initializer(p).into_iter().for_each(|name| p.print((" initializer(", name, ")")));
        if let Some((set, binding)) = self.descriptor_set(p).zip(self.binding(p)) {
            p.print((" bind(", set, ", ", binding, ")"));
            shown.extend(["descriptor_set", "binding"]);
        }
        self.built_in(p).into_iter().for_each(|name| p.print((" built_in(", name, ")")));
        p.attr_dict(**self, &shown);
        p.print((" : ", self.pointer_type(p)));
    }
}

/// A pointer to a global variable.
#[op(dialect = Spirv, name = "mlir.addressof", traits(Pure, InFunction),
     format = "$variable attr-dict `:` type($pointer)")]
pub struct AddressOfOp {
    variable: Attr<FlatSymbolRefAttr>,
    pointer: OpResult<Pointer>,
}

#[implement]
impl SymbolUser for AddressOfOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let variable = symbols.resolve::<GlobalVariableOp>(ir, *self, self.variable(ir))?;
        check_type("its result", self.pointer(ir).ty(ir), variable.pointer_type(ir))
    }
}

#[implement]
impl ValueNames for AddressOfOp {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        names.name(self.pointer(ir), format_args!("{}_addr", self.variable(ir).leaf(ir).text(ir)));
    }
}
