mod conditionals;
mod forall;
mod loops;
mod parallel;

use isogloss::prelude::*;

pub use conditionals::*;
pub use forall::*;
pub use loops::*;
pub use parallel::*;

use crate::Scf;

/// Ends a region, and hands values to the op around it.
#[op(dialect = Scf, name = "yield", traits(Pure, ReturnLike, HasParent<(ExecuteRegionOp, ForOp, IfOp, IndexSwitchOp, WhileOp)>),
     format = "attr-dict ($operands^ `:` type($operands))?")]
pub struct YieldOp {
    operands: Vec<Operand>,
}

/// The style of a body whose arguments the op's syntax names, and whose terminator may be implied.
const BODY: RegionStyle = RegionStyle::FULL.without_entry_arguments().without_bare_terminator();

/// Reads a region, and adds its terminator if that was left out.
fn parse_body(p: &mut Parser<'_>, arguments: &[Argument]) -> Result<Region> {
    p.region(arguments).inspect(|region| p.complete_region(*region))
}

/// Gives the arguments of `(%a = %x, ..)` their types, and resolves their initial values.
fn resolve_assignments(
    p: &mut Parser<'_>,
    arguments: &mut [Argument],
    names: &[OperandName],
    types: &[Type],
) -> Result<Vec<Value>> {
    arguments.iter_mut().zip(types).for_each(|(argument, ty)| argument.ty = *ty);
    p.resolve_all(names, types)
}

/// Writes ` -> (types)`, unless the op has no results.
fn print_result_types(p: &mut Printer<'_>, op: Op) {
    if !op.results(p).is_empty() {
        p.print(" -> (");
        p.list(op.results(p.ir()).types());
        p.print(")");
    }
}

/// Fails unless the types are the same. The two phrases say whose they are.
fn check_types(
    subject: &str,
    actual: impl Iterator<Item = Type> + Clone,
    reason: &str,
    expected: impl Iterator<Item = Type> + Clone,
) -> Result<()> {
    ensure!(
        actual.clone().eq(expected.clone()),
        "{subject} {}, but {reason} {}",
        listed(actual),
        listed(expected)
    );
    Ok(())
}

/// The last op of a region's block, which must be a `T`.
fn terminator<T: DefinedOp>(region: Region, ir: &Ir) -> Result<T> {
    let last = region.entry(ir).and_then(|block| block.last_op(ir)?.cast(ir));
    last.ok_or_else(|| {
        Diagnostic::error(format!(
            "region {} must end in '{}'",
            region.position(ir),
            T::def().name()
        ))
    })
}
