//! ARM's graphs: programs on whole tensors.

use isogloss::text::FunctionSyntax;

use super::*;

#[op_family(dialect = Spirv,
            requires(Extensions(&[Extension::SPV_ARM_graph]),
                     Capabilities(&[Capability::GraphARM])))]
struct Graph {}

/// Defines a graph.
#[op(family = Graph, name = "ARM.Graph",
     traits(AutomaticAllocationScope, IsolatedFromAbove, InModule))]
pub struct ArmGraphOp {
    sym_name: Attr<SymbolNameAttr>,
    function_type: Attr<TypeAttrOf<FunctionType>>,
    entry_point: Option<Attr<BoolAttr>>,
    arg_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    res_attrs: Option<Attr<ArrayOf<DictionaryAttr>>>,
    body: Region,
}

#[implement]
impl Verify for ArmGraphOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (inputs, outputs) = (self.signature(ir).inputs(ir), self.signature(ir).results(ir));
        ensure!(!outputs.is_empty(), "it needs at least one result");
        for ty in inputs.iter().chain(outputs) {
            ensure!(
                ty.is::<TensorArmType>(),
                "it can only take and give !spirv.arm.tensor, not {ty}"
            );
        }
        Ok(())
    }
}

#[implement]
impl OpSyntax for ArmGraphOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        FunctionSyntax::parse_from_name(p, p.new_state(), &[], |_, _| Ok(()))
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print(" ");
        FunctionSyntax::print_from_name(self, p, &[], |_| {});
    }
}

/// A tensor that the environment supplies under a number.
#[op(family = Graph, name = "ARM.GraphConstant",
     traits(Pure, HasParent<ArmGraphOp>), format = "attr-dict `:` type($output)")]
pub struct ArmGraphConstantOp {
    graph_constant_id: Attr<I32Attr>,
    output: OpResult<Tensor>,
}

/// Ends a graph with its results.
#[op(family = Graph, name = "ARM.GraphOutputs", traits(Pure, Terminator, HasParent<ArmGraphOp>),
     format = "$values attr-dict `:` type($values)")]
pub struct ArmGraphOutputsOp {
    values: Vec<Operand<Tensor>>,
}

#[implement]
impl Verify for ArmGraphOutputsOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let Some(graph) = self.enclosing::<ArmGraphOp>(ir) else { return Ok(()) };
        check_types("it gives", self.values(ir), "its graph gives", graph.signature(ir).results(ir))
    }
}

/// Offers a graph, with a variable for each input and output.
#[op(family = Graph, name = "ARM.GraphEntryPoint", traits(InModule),
     format = "$graph `` custom<MoreSymbols>($interface) attr-dict")]
pub struct ArmGraphEntryPointOp {
    #[attr(rename = "fn")]
    graph: Attr<FlatSymbolRefAttr>,
    interface: Attr<Symbols>,
}
