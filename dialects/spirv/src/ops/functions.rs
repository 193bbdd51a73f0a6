use isogloss::text::FunctionSyntax;

use super::*;

/// Defines a function, or with an empty body, declares one that another module has.
#[op(dialect = Spirv, name = "func", traits(AutomaticAllocationScope, IsolatedFromAbove, InModule))]
pub struct FuncOp {
    sym_name: Attr<SymbolNameAttr>,
    function_type: Attr<TypeAttrOf<FunctionType>>,

    function_control: Attr<FunctionControl>,
    linkage_attributes: Option<Attr<LinkageAttr>>,
    arg_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    res_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    body: Region,
}

impl FuncOp {
    /// The attribute of an argument that holds its decoration, or an array of several.
    pub const DECORATION: &str = "spirv.decoration";

    /// The decorations of one argument.
    pub fn argument_decorations(self, ir: &Ir, index: usize) -> Vec<Decoration> {
        let mut attrs = self.argument_attrs(ir, index).iter();
        let found = attrs.find(|attr| attr.name.text(ir) == Self::DECORATION);
        found.and_then(|attr| decorations_in(attr.value, ir)).unwrap_or_default()
    }
}

pub(crate) fn decorations_in(attr: Attribute, cx: &Context) -> Option<Vec<Decoration>> {
    let each =
        attr.cast::<ArrayAttr>().map_or(std::slice::from_ref(&attr), |array| array.elements(cx));
    each.iter().map(|attr| attr.cast()).collect()
}

#[implement(FuncOp, ArmGraphOp)]
impl Symbol for _ {}

#[implement(FuncOp, ArmGraphOp)]
impl FunctionLike for _ {}

#[implement]
impl Verify for FuncOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let signature = self.signature(ir);
        ensure!(signature.results(ir).len() <= 1, "it can have at most one result");
        for (index, ty) in signature.inputs(ir).iter().enumerate() {
            let Some(choices) = aliasing_choices(*ty, ir) else { continue };
            ensure!(
                self.argument_decorations(ir, index).iter().any(|given| choices.contains(given)),
                "argument {index} leads into PhysicalStorageBuffer, so it must be decorated {} or {}",
                choices[0],
                choices[1]
            );
        }
        Ok(())
    }

    fn verify_regions(&self, ir: &Ir) -> Result<()> {
        let declared = self.signature(ir).results(ir);
        for exit in self.walk(ir).filter(|op| op.is::<ReturnOp>(ir) || op.is::<ReturnValueOp>(ir)) {
            check_types("it returns", exit.operands(ir), "its function returns", declared)
                .map_err(|error| exit.error(ir, error.message()))?;
        }
        Ok(())
    }
}

/// The decorations of which an argument of this type needs one. The first promises nothing.
pub(crate) fn aliasing_choices(ty: Type, cx: &Context) -> Option<[Decoration; 2]> {
    if holds_buffer_pointers(pointee(ty, cx)?, cx) {
        return Some([Decoration::AliasedPointer, Decoration::RestrictPointer]);
    }
    holds_buffer_pointers(ty, cx).then_some([Decoration::Aliased, Decoration::Restrict])
}

pub(super) fn check_types(
    subject: &str,
    values: Values<'_>,
    other: &str,
    expected: &[Type],
) -> Result<()> {
    let found: Vec<_> = values.types().collect();
    ensure!(found == expected, "{subject} {}, but {other} {}", listed(&found), listed(expected));
    Ok(())
}

#[implement]
impl OpSyntax for FuncOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        FunctionSyntax::parse_from_name(p, p.new_state(), &["function_control"], |p, state| {
            let control = Quoted::<FunctionControl>::parse(p)?;
            state.add_attr(p, "function_control", control)
        })
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print(" ");
        FunctionSyntax::print_from_name(self, p, &["function_control"], |p| {
            p.print(" ");
            Quoted::print(p, self.function_control(p));
        });
    }
}

/// Leaves a function that has no result.
#[op(dialect = Spirv, name = "Return", facts(Opcode::OpReturn),
     traits(Pure, ReturnLike, InFunction), format = "attr-dict")]
pub struct ReturnOp;

/// Leaves a function with its result.
#[op(dialect = Spirv, name = "ReturnValue", facts(Opcode::OpReturnValue),
     traits(Pure, ReturnLike, InFunction), format = "$value attr-dict `:` type($value)")]
pub struct ReturnValueOp {
    value: Operand<SpirvType>,
}

/// Calls a function.
#[op(dialect = Spirv, name = "FunctionCall", facts(Opcode::OpFunctionCall), traits(InFunction),
     format = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)")]
pub struct FunctionCallOp {
    callee: Attr<FlatSymbolRefAttr>,
    arguments: Vec<Operand<SpirvType>>,
    arg_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    res_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    return_value: Option<OpResult<SpirvType>>,
}

#[implement]
impl SymbolUser for FunctionCallOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let signature = symbols.resolve::<FuncOp>(ir, *self, self.callee(ir))?.signature(ir);
        check_types("it passes", self.arguments(ir), "the function takes", signature.inputs(ir))?;
        check_types("it gives", self.results(ir), "the function returns", signature.results(ir))
    }
}

#[implement]
impl CallLike for FunctionCallOp {
    fn call_target(&self, ir: &Ir) -> CallTarget {
        CallTarget::Symbol(self.callee(ir))
    }
}
