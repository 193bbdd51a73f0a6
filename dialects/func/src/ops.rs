use isogloss::prelude::*;
use isogloss::text::FunctionSyntax;

use crate::Func;

/// Defines a function, or with an empty body, declares one.
#[op(dialect = Func, name = "func", default_dialect = "func",
     traits(AffineScope, AutomaticAllocationScope, IsolatedFromAbove))]
pub struct FuncOp {
    /// Its name.
    sym_name: Attr<SymbolNameAttr>,
    /// The types of its arguments and results.
    function_type: Attr<TypeAttrOf<FunctionType>>,
    /// Who may refer to it.
    sym_visibility: Option<Attr<StringAttr>>,
    /// The attributes of each argument.
    arg_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// The attributes of each result.
    res_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// Whether calls to it must not be inlined.
    no_inline: Flag,
    /// Its blocks. The first takes its arguments.
    body: Region,
}

#[implement]
impl Symbol for FuncOp {
    fn is_declaration(&self, ir: &Ir) -> bool {
        self.body(ir).is_empty(ir)
    }
}

#[implement]
impl FunctionLike for FuncOp {}

#[implement]
impl OpSyntax for FuncOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        FunctionSyntax::parse(p)
    }

    fn print(&self, p: &mut Printer<'_>) {
        FunctionSyntax::print(self, p);
    }
}

/// Leaves a function with its results.
#[op(dialect = Func, name = "return", traits(Pure, HasParent<FuncOp>, ReturnLike),
     format = "attr-dict ($operands^ `:` type($operands))?")]
pub struct ReturnOp {
    /// One value for each result of the function.
    operands: Vec<Operand>,
}

#[implement]
impl Verify for ReturnOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        // Verified alone, the op may be in a function that is not valid.
        let declared = self.parent(ir).and_then(|function| function.attr(ir, "function_type"));
        let Some(signature) =
            declared.and_then(|attr| attr.cast::<TypeAttr>()?.value(ir).cast::<FunctionType>())
        else {
            bail!("its function has no signature");
        };
        check_types("it returns", self.operands(ir), "its function returns", signature.results(ir))
    }
}

/// Calls a function by name.
#[op(dialect = Func, name = "call",
     format = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, $results)")]
pub struct CallOp {
    /// The function.
    callee: Attr<FlatSymbolRefAttr>,
    /// Its arguments.
    operands: Vec<Operand>,
    /// The attributes of each argument, at this call.
    arg_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// The attributes of each result, at this call.
    res_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// Whether this call must not be inlined.
    no_inline: Flag,
    /// What the function returns.
    results: Vec<OpResult>,
}

#[implement]
impl SymbolUser for CallOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let signature = symbols.resolve::<FuncOp>(ir, *self, self.callee(ir))?.signature(ir);
        check_types("it passes", self.operands(ir), "the function takes", signature.inputs(ir))?;
        check_types("it gives", self.results(ir), "the function returns", signature.results(ir))
    }
}

#[implement]
impl CallLike for CallOp {
    fn call_target(&self, ir: &Ir) -> CallTarget {
        CallTarget::Symbol(self.callee(ir))
    }
}

/// Calls a function that is a value.
#[op(dialect = Func, name = "call_indirect", format = "$callee `(` $arguments `)` attr-dict `:` type($callee)")]
pub struct CallIndirectOp {
    /// The function.
    callee: Operand<FunctionType>,
    /// Its arguments.
    #[types(inputs_of(callee))]
    arguments: Vec<Operand>,
    /// The attributes of each argument, at this call.
    arg_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// The attributes of each result, at this call.
    res_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    /// What the function returns.
    #[types(results_of(callee))]
    results: Vec<OpResult>,
}

#[implement]
impl CallLike for CallIndirectOp {
    fn call_target(&self, ir: &Ir) -> CallTarget {
        CallTarget::Value(self.callee(ir))
    }
}

#[implement]
impl Inlining for Func {
    fn can_inline_call(&self, call: Op, callee: Op, ir: &Ir) -> bool {
        !call.cast::<CallOp>(ir).is_some_and(|call| call.no_inline(ir))
            && !callee.cast::<FuncOp>(ir).is_some_and(|callee| callee.no_inline(ir))
    }

    fn branch_for_return(&self, block: Block, values: &[Value], ir: &Ir) -> Option<OpState> {
        Some(isogloss_cf::BranchOp::build(block).operands(values.iter().copied()).into_state(ir))
    }
}

fn inputs_of(function: Type, cx: &Context) -> Option<Vec<Type>> {
    Some(function.cast::<FunctionType>()?.inputs(cx).to_vec())
}

fn results_of(function: Type, cx: &Context) -> Option<Vec<Type>> {
    Some(function.cast::<FunctionType>()?.results(cx).to_vec())
}

/// Makes a value of a named function.
#[op(dialect = Func, name = "constant", traits(ConstantLike, Pure), format = "attr-dict $value `:` type($result)")]
pub struct ConstantOp {
    /// The function's name.
    value: Attr<FlatSymbolRefAttr>,
    /// The function.
    result: OpResult,
}

#[implement]
impl SymbolUser for ConstantOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let (declared, ty) = (
            symbols.resolve::<FuncOp>(ir, *self, self.value(ir))?.function_type(ir),
            self.result(ir).ty(ir),
        );
        ensure!(ty == declared, "its type is {ty}, but that of the function is {declared}");
        Ok(())
    }
}

#[implement]
impl ValueNames for ConstantOp {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        names.name(self.result(ir), "f");
    }
}

fn check_types(subject: &str, values: Values<'_>, other: &str, expected: &[Type]) -> Result<()> {
    ensure!(
        values.has_types(expected),
        "{subject} {}, but {other} {}",
        listed(values.types()),
        listed(expected)
    );
    Ok(())
}
