//! `scf.parallel` and its reductions.

use isogloss::prelude::*;

use super::{check_types, parse_body, terminator};
use crate::Scf;

/// Runs its body for each point of a grid, in any order or at once, and reduces what they give.
#[op(dialect = Scf, name = "parallel", segments(operands),
     traits(SingleBlockImplicitTerminator<ReduceOp>, AutomaticAllocationScope, RecursiveMemoryEffects))]
pub struct ParallelOp {
    lower_bounds: Vec<Operand<Index>>,
    upper_bounds: Vec<Operand<Index>>,
    steps: Vec<Operand<Index>>,
    /// Where each reduction starts.
    inits: Vec<Operand>,
    /// Where each reduction ends.
    results: Vec<OpResult>,
    /// It takes a counter for each dimension.
    #[blocks(1)]
    body: Region,
}

#[implement]
impl Verify for ParallelOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (steps, results) = (self.steps(ir), self.results(ir).types());
        ensure!(!steps.is_empty(), "it needs at least one dimension");
        let has_bounds = self.lower_bounds(ir).len() == steps.len()
            && self.upper_bounds(ir).len() == steps.len();
        ensure!(
            has_bounds,
            "it needs a lower and an upper bound for each of its {}",
            counted(steps.len(), "step")
        );
        ensure!(
            steps.clone().filter_map(|step| step.constant_i64(ir)).all(|step| step > 0),
            "its steps must be positive"
        );
        check_types(
            "its body takes",
            self.body(ir).arguments(ir).types(),
            "its counters are",
            steps.types(),
        )?;
        check_types(
            "its results are",
            results.clone(),
            "its initial values are",
            self.inits(ir).types(),
        )?;
        check_types(
            "its results are",
            results,
            "it reduces",
            terminator::<ReduceOp>(self.body(ir), ir)?.operands(ir).types(),
        )
    }
}

#[implement]
impl LoopLike for ParallelOp {
    fn induction_variables<'a>(&self, ir: &'a Ir) -> Values<'a> {
        self.body(ir).arguments(ir)
    }
}

#[implement]
impl OpSyntax for ParallelOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let counters = p.delimited("(", ")", |p| p.argument_of_type(Type::INDEX))?;
        let mut indices = |word| {
            p.expect(word)?;
            p.delimited("(", ")", |p| p.operand().and_then(|name| p.resolve(name, Type::INDEX)))
        };
        let op = Self::build()
            .lower_bounds(indices("=")?)
            .upper_bounds(indices("to")?)
            .steps(indices("step")?);
        let inits =
            if p.eat("init") { p.delimited("(", ")", Parser::operand)? } else { Vec::new() };
        let results = p.arrow_types()?;
        let (inits, body, attrs) =
            (p.resolve_all(&inits, &results)?, parse_body(p, &counters)?, p.attr_dict()?);
        op.inits(inits).results(results).body(body).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        p.print((
            " (",
            self.body(ir).arguments(ir),
            ") = (",
            self.lower_bounds(ir),
            ") to (",
            self.upper_bounds(ir),
        ));
        p.print((") step (", self.steps(ir), ")"));
        if !self.inits(ir).is_empty() {
            p.print((" init (", self.inits(ir), ")"));
        }
        p.arrow_types(self.results(ir).types());
        p.print(" ");
        p.region(self.body(ir), RegionStyle::FULL.without_entry_arguments());
        p.attr_dict(**self, &[]);
    }
}

/// Ends the body of an `scf.parallel`, and gives a value to each reduction.
#[op(dialect = Scf, name = "reduce", traits(Terminator, HasParent<ParallelOp>, RecursiveMemoryEffects),
     format = "(`(` $operands^ `:` type($operands) `)`)? custom<Reductions>(ref($operands), $reductions) attr-dict")]
pub struct ReduceOp {
    operands: Vec<Operand>,
    /// For each operand, a region that combines two values of its type.
    #[blocks(1)]
    reductions: Vec<Region>,
}

/// The regions. Without operands there are none, so a brace then opens the attributes.
struct Reductions;

impl Reductions {
    fn parse(p: &mut Parser<'_>, operands: Vec<OperandName>) -> Result<Vec<Region>> {
        if operands.is_empty() || !p.at("{") { Ok(Vec::new()) } else { p.list(|p| p.region(&[])) }
    }

    fn print(p: &mut Printer<'_>, _: Values<'_>, regions: Vec<Region>) {
        p.list_with(regions, |p, region| p.region(region, RegionStyle::FULL));
    }
}

#[implement]
impl Verify for ReduceOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (types, regions) = (self.operands(ir).types(), self.reductions(ir));
        ensure!(
            types.len() == regions.len(),
            "it has {}, but {}",
            counted(types.len(), "operand"),
            counted(regions.len(), "region")
        );
        for (ty, region) in types.zip(regions) {
            check_types(
                "a reduction takes",
                region.arguments(ir).types(),
                "it must combine",
                [ty, ty].into_iter(),
            )?;
            terminator::<ReduceReturnOp>(region, ir)?;
        }
        Ok(())
    }
}

/// Ends a reduction with the combined value.
#[op(dialect = Scf, name = "reduce.return", traits(Pure, Terminator, HasParent<ReduceOp>), format = "$value attr-dict `:` type($value)")]
pub struct ReduceReturnOp {
    value: Operand,
}

#[implement]
impl Verify for ReduceReturnOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let combined = self
            .parent_region(ir)
            .into_iter()
            .flat_map(|region| region.arguments(ir).types())
            .take(1);
        check_types("it returns", self.operands(ir).types(), "its reduction combines", combined)
    }
}
