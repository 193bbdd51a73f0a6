//! Sequential loops.

use std::ops::Range;

use isogloss::prelude::*;

use super::{
    BODY, YieldOp, check_types, parse_body, print_result_types, resolve_assignments, terminator,
};
use crate::Scf;

/// Runs its body for each step from a lower bound up to, but not at, an upper one.
#[op(dialect = Scf, name = "for", traits(SingleBlockImplicitTerminator<YieldOp>, AutomaticAllocationScope, RecursiveMemoryEffects))]
pub struct ForOp {
    lower_bound: Operand<SignlessIntegerOrIndex>,
    #[ty(lower_bound)]
    upper_bound: Operand<SignlessIntegerOrIndex>,
    #[ty(lower_bound)]
    step: Operand<SignlessIntegerOrIndex>,
    /// The values that the first iteration is given.
    inits: Vec<Operand>,
    /// Whether the bounds are compared as unsigned.
    #[attr(rename = "unsignedCmp")]
    is_unsigned: Flag,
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
}

#[implement]
impl Verify for ForOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let inits = self.inits(ir).types();
        check_types(
            "its results are",
            self.results(ir).types(),
            "its initial values are",
            inits.clone(),
        )?;
        let expected = std::iter::once(self.step(ir).ty(ir)).chain(inits);
        check_types(
            "its body takes",
            self.body(ir).arguments(ir).types(),
            "its counter and initial values are",
            expected,
        )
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

#[implement]
impl LoopLike for ForOp {
    fn induction_variables<'a>(&self, ir: &'a Ir) -> Values<'a> {
        self.body(ir).arguments(ir).slice(..1)
    }
}

/// With any other step, the counter could wrap around past the bound.
#[implement]
impl ConditionallySpeculatable for ForOp {
    fn may_speculate(&self, ir: &Ir) -> bool {
        self.step(ir).constant_i64(ir) == Some(1)
    }
}

#[implement]
impl OpSyntax for ForOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let (is_unsigned, mut counter) = (p.eat("unsigned"), p.argument_of_type(Type::INDEX)?);
        let mut bound = |word| p.expect(word).and_then(|()| p.operand());
        let (lower, upper, step) = (bound("=")?, bound("to")?, bound("step")?);
        let ((mut arguments, inits), results) = match p.eat("iter_args") {
            true => (p.assignments()?, p.expect("->").and_then(|()| p.result_types())?),
            false => Default::default(),
        };
        counter.ty = if p.eat(":") { p.parse()? } else { Type::INDEX };
        let (lower, upper, step) = (
            p.resolve(lower, counter.ty)?,
            p.resolve(upper, counter.ty)?,
            p.resolve(step, counter.ty)?,
        );
        let inits = resolve_assignments(p, &mut arguments, &inits, &results)?;
        arguments.insert(0, counter);
        let (body, attrs) = (parse_body(p, &arguments)?, p.attr_dict()?);
        Self::build(lower, upper, step)
            .inits(inits)
            .is_unsigned(is_unsigned)
            .results(results)
            .body(body)
            .into_state(p)
            .with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        p.print((
            if self.is_unsigned(ir) { " unsigned " } else { " " },
            self.induction_variable(ir),
        ));
        p.print((
            " = ",
            self.lower_bound(ir),
            " to ",
            self.upper_bound(ir),
            " step ",
            self.step(ir),
        ));
        if !self.inits(ir).is_empty() {
            p.print(" iter_args");
            p.assignments(self.iter_args(ir), self.inits(ir));
        }
        print_result_types(p, **self);
        match self.step(ir).ty(ir) {
            Type::INDEX => p.print(" "),
            ty => p.print(("  : ", ty, " ")),
        }
        p.region(self.body(ir), BODY);
        p.attr_dict(**self, &["unsignedCmp"]);
    }
}

/// Runs `before`, and while that ends in a true condition, `after` and then `before` again.
#[op(dialect = Scf, name = "while", traits(SingleBlock, RecursiveMemoryEffects))]
pub struct WhileOp {
    /// What `before` is given at first.
    inits: Vec<Operand>,
    /// What `before` passes on when its condition is false.
    results: Vec<OpResult>,
    /// It ends in `scf.condition`.
    #[blocks(1)]
    before: Region,
    /// It ends in `scf.yield`.
    #[blocks(1)]
    after: Region,
}

#[implement]
impl Verify for WhileOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        terminator::<ConditionOp>(self.before(ir), ir)?;
        terminator::<YieldOp>(self.after(ir), ir).map(drop)
    }
}

#[implement]
impl RegionBranch for WhileOp {
    fn flow_targets(&self, ir: &Ir, source: FlowPoint) -> Vec<FlowPoint> {
        let [before, after] = [self.before(ir), self.after(ir)].map(FlowPoint::Region);
        if source == before { vec![FlowPoint::Parent, after] } else { vec![before] }
    }

    fn taken_target(
        &self,
        ir: &Ir,
        source: FlowPoint,
        constant: Constants<'_>,
    ) -> Option<FlowPoint> {
        let before = Some(self.before(ir)).filter(|before| source == FlowPoint::Region(*before))?;
        let condition = terminator::<ConditionOp>(before, ir).ok()?.condition(ir);
        let goes_on = !constant(condition)?.uniform_int(ir)?.is_zero();
        Some(if goes_on { FlowPoint::Region(self.after(ir)) } else { FlowPoint::Parent })
    }

    fn entry_operands<'a>(&self, ir: &'a Ir, _: FlowPoint) -> Values<'a> {
        self.inits(ir)
    }
}

#[implement]
impl LoopLike for WhileOp {}

#[implement]
impl OpSyntax for WhileOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let (mut arguments, inits) = if p.at("(") { p.assignments()? } else { Default::default() };
        p.expect(":")?;
        let (signature, cx) = (p.parse::<FunctionType>()?, p.context().clone());
        let inits = resolve_assignments(p, &mut arguments, &inits, signature.inputs(&cx))?;
        let before = p.region(&arguments)?;
        p.expect("do")?;
        let (after, attrs) = (p.region(&[])?, p.attr_dict_with_keyword()?);
        Self::build()
            .inits(inits)
            .results(signature.results(p).to_vec())
            .before(before)
            .after(after)
            .into_state(p)
            .with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        if !self.inits(ir).is_empty() {
            p.print(" ");
            p.assignments(self.before(ir).arguments(ir), self.inits(ir));
        }
        p.print(" : ");
        p.functional_type(self.inits(ir).types(), self.results(ir).types());
        p.print(" ");
        p.region(self.before(ir), RegionStyle::FULL.without_entry_arguments());
        p.print(" do ");
        p.region(self.after(ir), RegionStyle::FULL);
        p.attr_dict_with_keyword(**self, &[]);
    }
}

/// Decides whether an `scf.while` goes on.
#[op(dialect = Scf, name = "condition", traits(Pure, Terminator, HasParent<WhileOp>),
     format = "`(` $condition `)` attr-dict ($arguments^ `:` type($arguments))?")]
pub struct ConditionOp {
    condition: Operand<I1>,
    /// What `after` is given, or else the loop's results.
    arguments: Vec<Operand>,
}

#[implement]
impl RegionExit for ConditionOp {
    fn exit_operands(&self, ir: &Ir, _: FlowPoint) -> Range<usize> {
        1..self.operands(ir).len()
    }
}
