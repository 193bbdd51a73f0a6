mod access;
mod apply;
mod conditional;
mod dma;
mod linearize;
mod loops;
mod parallel;

use isogloss::prelude::*;

pub use access::*;
pub use apply::*;
pub use conditional::*;
pub use dma::*;
pub use linearize::*;
pub use loops::*;
pub use parallel::*;

use crate::Affine;

/// Ends a region, and hands values to the op around it.
#[op(dialect = Affine, name = "yield", traits(Pure, ReturnLike, HasParent<(ForOp, IfOp, ParallelOp)>),
     format = "attr-dict ($operands^ `:` type($operands))?")]
pub struct YieldOp {
    operands: Vec<Operand>,
}

#[implement]
impl Verify for YieldOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let results = self.parent(ir).map_or(Values::empty(ir), |parent| parent.results(ir));
        verify_types("it yields", self.operands(ir), "the op around it gives", results.types())
    }
}

/// The style of a body whose arguments the op's syntax names, and whose terminator may be implied.
const BODY: RegionStyle = RegionStyle::FULL.without_entry_arguments().without_bare_terminator();

/// Reads a region, and adds its terminator if that was left out.
fn parse_body(p: &mut Parser<'_>, arguments: &[Argument]) -> Result<Region> {
    p.region(arguments).inspect(|region| p.complete_region(*region))
}

/// Fails unless the types are the same. The two phrases say whose they are.
fn verify_types(
    subject: &str,
    values: Values<'_>,
    reason: &str,
    expected: impl Iterator<Item = Type> + Clone,
) -> Result<()> {
    let actual = values.types();
    ensure!(
        actual.clone().eq(expected.clone()),
        "{subject} {}, but {reason} {}",
        listed(actual),
        listed(expected)
    );
    Ok(())
}
