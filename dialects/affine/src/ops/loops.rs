//! `affine.for`

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;

use super::{BODY, YieldOp, parse_body, verify_types};
use crate::syntax::{parse_applied, parse_index, print_applied};
use crate::validity::verify_map_inputs;
use crate::{Affine, AppliedMap};

/// Runs its body for each step from a lower bound up to, but not at, an upper one.
#[op(dialect = Affine, name = "for", segments(operands),
     traits(SingleBlockImplicitTerminator<YieldOp>, AutomaticAllocationScope, RecursiveMemoryEffects))]
pub struct ForOp {
    lower_operands: Vec<Operand<Index>>,
    upper_operands: Vec<Operand<Index>>,
    /// The values that the first iteration is given.
    inits: Vec<Operand>,
    /// The lower bound is the greatest of its results.
    #[attr(rename = "lowerBoundMap")]
    lower_map: Attr<AffineMapAttr>,
    /// The upper bound is the least of its results.
    #[attr(rename = "upperBoundMap")]
    upper_map: Attr<AffineMapAttr>,
    step: Attr<IndexAttr>,
    /// What the last iteration yields.
    results: Vec<OpResult>,
    /// It takes the counter, and then what the iteration before yielded.
    #[blocks(1)]
    body: Region,
}

impl ForOp {
    /// The counter.
    pub fn induction_variable(self, ir: &Ir) -> Value {
        self.body(ir).arguments(ir).next().expect("the body of a valid loop takes its counter")
    }

    /// The arguments of the body that carry values from one iteration to the next.
    pub fn iter_args(self, ir: &Ir) -> Values<'_> {
        self.body(ir).arguments(ir).slice(1..)
    }

    /// The lower bound and the upper one.
    pub fn bounds(self, ir: &Ir) -> [AppliedMap; 2] {
        [
            AppliedMap::new(self.lower_map(ir), self.lower_operands(ir)),
            AppliedMap::new(self.upper_map(ir), self.upper_operands(ir)),
        ]
    }

    /// The two bounds, where they are constants.
    pub fn constant_bounds(self, ir: &Ir) -> [Option<i64>; 2] {
        [self.lower_map(ir), self.upper_map(ir)].map(|map| match map.results(ir) {
            [only] => only.as_constant(ir),
            _ => None,
        })
    }

    /// How often the body runs, if both bounds are constants.
    pub fn constant_trip_count(self, ir: &Ir) -> Option<u64> {
        let ([lower, upper], step) = (self.constant_bounds(ir), self.step(ir));
        let length = upper?.max(lower?).abs_diff(lower?);
        (step > 0).then(|| length.div_ceil(step as u64))
    }
}

#[implement]
impl Verify for ForOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(self.step(ir) >= 0, "its step cannot be negative");
        let inits = self.inits(ir).types();
        verify_types("its results are", self.results(ir), "its initial values are", inits.clone())?;
        let (taken, expected) =
            (self.body(ir).arguments(ir), [Type::INDEX].into_iter().chain(inits));
        verify_types("its body takes", taken, "its counter and initial values are", expected)?;
        for (map, operands) in [
            (self.lower_map(ir), self.lower_operands(ir)),
            (self.upper_map(ir), self.upper_operands(ir)),
        ] {
            ensure!(!map.results(ir).is_empty(), "the map of a bound must have a result");
            verify_map_inputs(**self, ir, map, operands)?;
        }
        Ok(())
    }
}

#[implement]
impl LoopLike for ForOp {
    fn induction_variables<'a>(&self, ir: &'a Ir) -> Values<'a> {
        self.body(ir).arguments(ir).slice(..1)
    }
}

#[implement]
impl ConditionallySpeculatable for ForOp {
    fn may_speculate(&self, ir: &Ir) -> bool {
        // A longer step could wrap around, and never reach the upper bound.
        self.step(ir) == 1
    }
}

#[implement]
impl RegionBranch for ForOp {
    fn flow_targets(&self, ir: &Ir, _: FlowPoint) -> Vec<FlowPoint> {
        vec![FlowPoint::Region(self.body(ir)), FlowPoint::Parent]
    }

    fn entry_operands<'a>(&self, ir: &'a Ir, _: FlowPoint) -> Values<'a> {
        self.inits(ir)
    }

    fn flow_inputs<'a>(&self, ir: &'a Ir, target: FlowPoint) -> Values<'a> {
        if target == FlowPoint::Parent { self.results(ir) } else { self.iter_args(ir) }
    }
}

/// Reads a number, a value, or a map with its operands. `word` is `min` or `max`.
fn parse_bound(p: &mut Parser<'_>, word: &str) -> Result<AppliedMap> {
    let (start, has_word) = (p.position(), p.eat(word));
    if p.at_operand() {
        return Ok(AppliedMap::new(
            AffineMapAttr::of(p, &[AffineExpr::symbol(0)]),
            [parse_index(p)?],
        ));
    }
    if p.at_number() {
        return p.integer().map(|number| AppliedMap::constant(p, number));
    }
    let bound = parse_applied(p)?;
    if bound.map.results(p).len() > 1 && !has_word {
        return Err(
            p.error_at(start, format_args!("a bound of several results needs '{word}' first"))
        );
    }
    Ok(bound)
}

fn print_bound(p: &mut Printer<'_>, word: &str, map: AffineMapAttr, operands: Values<'_>) {
    match (map.results(p.ir()), operands.len()) {
        ([only], 0) if only.as_constant(p).is_some() => p.list(only.as_constant(p)),
        ([only], 1) if only.as_symbol(p).is_some() => p.print(operands),
        ([_], _) => print_applied(p, map, operands),
        _ => {
            p.print((word, " "));
            print_applied(p, map, operands);
        }
    }
}

#[implement]
impl OpSyntax for ForOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let counter = p.argument_of_type(Type::INDEX)?;
        let lower = p.expect("=").and_then(|()| parse_bound(p, "max"))?;
        let upper = p.expect("to").and_then(|()| parse_bound(p, "min"))?;
        let step: i64 = if p.eat("step") { p.integer()? } else { 1 };
        let ((mut arguments, inits), results) = match p.eat("iter_args") {
            true => (p.assignments()?, p.expect("->").and_then(|()| p.result_types())?),
            false => Default::default(),
        };
        let inits = p.resolve_all(&inits, &results)?;
        arguments.iter_mut().zip(&results).for_each(|(argument, ty)| argument.ty = *ty);
        arguments.insert(0, counter);
        let (body, attrs) = (parse_body(p, &arguments)?, p.attr_dict()?);
        let op = Self::build(lower.map, upper.map, step).inits(inits).results(results).body(body);
        op.lower_operands(lower.operands)
            .upper_operands(upper.operands)
            .into_state(p)
            .with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        p.print((" ", self.induction_variable(ir), " = "));
        print_bound(p, "max", self.lower_map(ir), self.lower_operands(ir));
        p.print(" to ");
        print_bound(p, "min", self.upper_map(ir), self.upper_operands(ir));
        if self.step(ir) != 1 {
            p.print((" step ", self.step(ir)));
        }
        if !self.inits(ir).is_empty() {
            p.print(" iter_args");
            p.assignments(self.iter_args(ir), self.inits(ir));
            p.print(" -> (");
            p.list(self.results(ir).types());
            p.print(")");
        }
        p.print(" ");
        p.region(self.body(ir), BODY);
        p.attr_dict(**self, &["lowerBoundMap", "upperBoundMap", "step"]);
    }
}
