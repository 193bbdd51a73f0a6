//! `affine.if`

use isogloss::prelude::*;

use super::{BODY, YieldOp, parse_body};
use crate::Affine;
use crate::syntax::{parse_inputs, print_inputs};
use crate::validity::verify_inputs;

/// Runs one of two regions, by whether a point is in a set.
#[op(dialect = Affine, name = "if",
     traits(SingleBlockImplicitTerminator<YieldOp>, NoRegionArguments, RecursiveMemoryEffects, RecursivelySpeculatable))]
pub struct IfOp {
    /// The set's dimensions, and then its symbols.
    operands: Vec<Operand<Index>>,
    condition: Attr<IntegerSetAttr>,
    /// What the region that ran yields.
    results: Vec<OpResult>,
    #[blocks(1)]
    then_region: Region,
    /// It may be empty if there are no results.
    #[blocks(..=1)]
    else_region: Region,
}

impl IfOp {
    /// The expressions that it compares with zero, as a map.
    pub(crate) fn tested(self, ir: &Ir) -> crate::AppliedMap {
        let set = self.condition(ir);
        let exprs: Vec<_> = set.constraints(ir).iter().map(|constraint| constraint.expr).collect();
        crate::AppliedMap::new(
            AffineMapAttr::get(ir, set.dims(ir), set.symbols(ir), &exprs),
            self.operands(ir),
        )
    }
}

#[implement]
impl Verify for IfOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(
            self.results(ir).is_empty() || !self.else_region(ir).is_empty(ir),
            "it has results, so it needs an else region"
        );
        let set = self.condition(ir);
        verify_inputs(**self, ir, (set.dims(ir), set.symbols(ir)), self.operands(ir))
    }
}

#[implement]
impl RegionBranch for IfOp {
    fn flow_targets(&self, ir: &Ir, source: FlowPoint) -> Vec<FlowPoint> {
        let enter = |region: Region| {
            if region.is_empty(ir) { FlowPoint::Parent } else { FlowPoint::Region(region) }
        };
        match source {
            FlowPoint::Parent => self.regions(ir).map(enter).collect(),
            FlowPoint::Region(_) => vec![FlowPoint::Parent],
        }
    }
}

#[implement]
impl OpSyntax for IfOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let set: IntegerSetAttr = p.parse()?;
        let (dims, symbols) = (set.dims(p), set.symbols(p));
        let op = Self::build(set).operands(parse_inputs(p, dims, symbols)?);
        let op = op.results(p.arrow_types()?).then_region(parse_body(p, &[])?);
        let op = op.else_region(p.eat("else").then(|| parse_body(p, &[])).transpose()?);
        let attrs = p.attr_dict()?;
        op.into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        p.print((" ", self.condition(ir)));
        print_inputs(p, self.condition(ir).dims(ir), self.operands(ir));
        p.arrow_types(self.results(ir).types());
        p.print(" ");
        p.region(self.then_region(ir), BODY);
        if !self.else_region(ir).is_empty(ir) {
            p.print(" else ");
            p.region(self.else_region(ir), BODY);
        }
        p.attr_dict(**self, &["condition"]);
    }
}
