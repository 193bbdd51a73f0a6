//! Components, their instances and their state.

use isogloss::prelude::*;
use isogloss::text::FunctionSyntax;

use crate::{Circuit, ClockType, Data};

/// A circuit with inputs and outputs.
#[op(dialect = Circuit, name = "component", default_dialect = "circuit",
     traits(IsolatedFromAbove, GraphRegions))]
pub struct ComponentOp {
    /// Its name.
    sym_name: Attr<SymbolNameAttr>,
    /// The types of its inputs and outputs.
    function_type: Attr<TypeAttrOf<FunctionType>>,
    /// Its gates. The block's arguments are its inputs.
    #[blocks(1)]
    body: Region,
}

#[implement]
impl Symbol for ComponentOp {}

#[implement]
impl FunctionLike for ComponentOp {}

#[implement]
impl OpSyntax for ComponentOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        FunctionSyntax::parse(p)
    }

    fn print(&self, p: &mut Printer<'_>) {
        FunctionSyntax::print(self, p);
    }
}

#[implement]
impl Verify for ComponentOp {
    fn verify_regions(&self, ir: &Ir) -> Result<()> {
        let output = self.body(ir).ops(ir).find_map(|op| op.cast::<OutputOp>(ir));
        let Some(output) = output else { bail!("it must end in 'circuit.output'") };
        check_ports("outputs", output.values(ir), self.signature(ir).results(ir))
    }
}

/// Drives the outputs of its component.
#[op(dialect = Circuit, name = "output", traits(Pure, Terminator, HasParent<ComponentOp>),
     format = "attr-dict ($values^ `:` type($values))?")]
pub struct OutputOp {
    /// One for each output.
    values: Vec<Operand>,
}

/// A copy of another component, with registers of its own.
#[op(dialect = Circuit, name = "instance", traits(Pure),
     format = "$component `(` $inputs `)` attr-dict `:` functional-type($inputs, $outputs)")]
pub struct InstanceOp {
    /// What it is a copy of.
    component: Attr<FlatSymbolRefAttr>,
    /// What drives its inputs.
    inputs: Vec<Operand>,
    /// Its outputs.
    outputs: Vec<OpResult>,
}

#[implement]
impl SymbolUser for InstanceOp {
    fn verify_symbol_uses(&self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let ports = symbols.resolve::<ComponentOp>(ir, *self, self.component(ir))?.signature(ir);
        check_ports("inputs", self.inputs(ir), ports.inputs(ir))?;
        check_ports("outputs", self.outputs(ir), ports.results(ir))
    }
}

fn check_ports(side: &str, values: Values<'_>, ports: &[Type]) -> Result<()> {
    let fits = values.has_types(ports);
    ensure!(fits, "its {side} must be {}, not {}", listed(ports), listed(values.types()));
    Ok(())
}

/// A change of a clock.
#[enum_def]
pub enum Edge {
    /// From low to high.
    Rising,
    /// From high to low.
    Falling,
}

/// Holds a value from one edge of a clock to the next. It starts with all bits clear.
#[op(dialect = Circuit, name = "register", traits(Pure),
     format = "$next `on` $edge $clock attr-dict `:` type($next)")]
pub struct RegisterOp {
    /// What it samples.
    next: Operand<dyn Data>,
    /// When it samples.
    edge: Attr<Edge>,
    /// Whose edge that is.
    clock: Operand<ClockType>,
    /// What it sampled last.
    #[ty(next)]
    #[named]
    held: OpResult,
}
