//! Ops that run one of their regions, once.

use isogloss::prelude::*;

use super::{BODY, YieldOp, parse_body, print_result_types};
use crate::Scf;

/// Runs one of two regions.
#[op(dialect = Scf, name = "if",
     traits(SingleBlockImplicitTerminator<YieldOp>, NoRegionArguments, RecursiveMemoryEffects, RecursivelySpeculatable))]
pub struct IfOp {
    condition: Operand<I1>,
    /// What the region that ran yields.
    results: Vec<OpResult>,
    #[blocks(1)]
    then_region: Region,
    /// It may be empty if there are no results.
    #[blocks(..=1)]
    else_region: Region,
}

#[implement]
impl Verify for IfOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(
            self.results(ir).is_empty() || !self.else_region(ir).is_empty(ir),
            "it has results, so it needs an else region"
        );
        Ok(())
    }
}

#[implement]
impl OpSyntax for IfOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let condition = p.operand().and_then(|name| p.resolve(name, Type::I1))?;
        let (results, then_region) = (p.arrow_types()?, parse_body(p, &[])?);
        let else_region = p.eat("else").then(|| parse_body(p, &[])).transpose()?;
        let attrs = p.attr_dict()?;
        Self::build(condition)
            .results(results)
            .then_region(then_region)
            .else_region(else_region)
            .into_state(p)
            .with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print((" ", self.condition(p)));
        print_result_types(p, **self);
        p.print(" ");
        p.region(self.then_region(p), BODY);
        if !self.else_region(p).is_empty(p) {
            p.print(" else ");
            p.region(self.else_region(p), BODY);
        }
        p.attr_dict(**self, &[]);
    }
}

/// Runs the region of the case that equals an index, or else a default one.
#[op(dialect = Scf, name = "index_switch", traits(SingleBlockImplicitTerminator<YieldOp>, NoRegionArguments, RecursiveMemoryEffects),
     format = "$index attr-dict (`->` type($results)^)? custom<Cases>($cases, $case_regions) `\n` `` `default` $default_region")]
pub struct IndexSwitchOp {
    index: Operand<Index>,
    /// The index for each of `case_regions`.
    cases: Attr<DenseI64ArrayAttr>,
    /// What the region that ran yields.
    results: Vec<OpResult>,
    #[blocks(1)]
    default_region: Region,
    #[blocks(1)]
    case_regions: Vec<Region>,
}

/// `case 1 {..} case 2 {..}`
struct Cases;

impl Cases {
    fn parse(p: &mut Parser<'_>) -> Result<(DenseI64ArrayAttr, Vec<Region>)> {
        let (mut values, mut regions) = (Vec::new(), Vec::new());
        while p.eat("case") {
            values.push(p.integer()?);
            regions.push(p.region(&[])?);
        }
        Ok((DenseI64ArrayAttr::get(p, &values), regions))
    }

    fn print(p: &mut Printer<'_>, values: DenseI64ArrayAttr, regions: Vec<Region>) {
        for (value, region) in values.values(p.ir()).iter().zip(regions) {
            p.newline();
            p.print(("case ", value, " "));
            p.region(region, RegionStyle::FULL);
        }
    }
}

#[implement]
impl Verify for IndexSwitchOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (mut cases, regions) =
            (self.cases(ir).values(ir).to_vec(), self.case_regions(ir).len());
        ensure!(
            cases.len() == regions,
            "it has {}, but {}",
            counted(cases.len(), "case value"),
            counted(regions, "case region")
        );
        cases.sort_unstable();
        match cases.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => bail!("it has two cases for {}", pair[0]),
            None => Ok(()),
        }
    }
}

/// Runs its region, which may have many blocks, where only one op can go.
#[op(dialect = Scf, name = "execute_region", traits(NoRegionArguments, RecursiveMemoryEffects))]
pub struct ExecuteRegionOp {
    /// Whether the region must not be merged into the one around it.
    no_inline: Flag,
    /// What the region yields.
    results: Vec<OpResult>,
    #[blocks(1..)]
    body: Region,
}

#[implement]
impl OpSyntax for ExecuteRegionOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let (results, no_inline, body, attrs) =
            (p.arrow_types()?, p.eat("no_inline"), p.region(&[])?, p.attr_dict()?);
        Self::build()
            .results(results)
            .no_inline(no_inline)
            .body(body)
            .into_state(p)
            .with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.arrow_types(self.results(p.ir()).types());
        p.print(if self.no_inline(p) { " no_inline " } else { " " });
        p.region(self.body(p), RegionStyle::FULL);
        p.attr_dict(**self, &["no_inline"]);
    }
}

#[implement(IfOp, IndexSwitchOp, ExecuteRegionOp)]
impl RegionBranch for _ {
    fn flow_targets(&self, ir: &Ir, source: FlowPoint) -> Vec<FlowPoint> {
        match source {
            FlowPoint::Parent => self.regions(ir).map(|region| entry_to(region, ir)).collect(),
            FlowPoint::Region(_) => vec![FlowPoint::Parent],
        }
    }

    fn taken_target(
        &self,
        ir: &Ir,
        source: FlowPoint,
        constant: Constants<'_>,
    ) -> Option<FlowPoint> {
        let selector = self.operands(ir).next().filter(|_| source == FlowPoint::Parent)?;
        let selector = constant(selector)?.uniform_int(ir)?.to_i64()?;
        // The default comes before the cases, and `then` before `else`.
        let position = match self.cast::<IndexSwitchOp>(ir).map(|op| op.cases(ir).values(ir)) {
            Some(cases) => cases.iter().position(|case| *case == selector).map_or(0, |at| at + 1),
            None => usize::from(selector == 0),
        };
        Some(entry_to(self.region(ir, position), ir))
    }
}

fn entry_to(region: Region, ir: &Ir) -> FlowPoint {
    if region.is_empty(ir) { FlowPoint::Parent } else { FlowPoint::Region(region) }
}
