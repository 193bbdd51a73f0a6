//! `affine.parallel`

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;
use isogloss_arith::CombiningKind;

use super::{BODY, YieldOp, parse_body, verify_types};
use crate::syntax::{Inputs, print_exprs};
use crate::validity::verify_map_inputs;
use crate::{Affine, AppliedMap};

/// Runs its body for each point of a grid, in any order or at once, and reduces what they yield.
#[op(dialect = Affine, name = "parallel",
     traits(SingleBlockImplicitTerminator<YieldOp>, AutomaticAllocationScope, RecursiveMemoryEffects, RecursivelySpeculatable))]
pub struct ParallelOp {
    /// How each result is combined.
    reductions: Attr<ArrayOf<CombiningKind>>,
    /// A group of results for each dimension, whose lower bound is the greatest of them.
    #[attr(rename = "lowerBoundsMap")]
    lower_map: Attr<AffineMapAttr>,
    /// The size of each of those groups.
    #[attr(rename = "lowerBoundsGroups")]
    lower_groups: Attr<DenseElementsOf<I32>>,
    /// A group of results for each dimension, whose upper bound is the least of them.
    #[attr(rename = "upperBoundsMap")]
    upper_map: Attr<AffineMapAttr>,
    /// The size of each of those groups.
    #[attr(rename = "upperBoundsGroups")]
    upper_groups: Attr<DenseElementsOf<I32>>,
    steps: Attr<ArrayOf<I64Attr>>,
    /// The operands of the lower map, and then those of the upper one.
    operands: Vec<Operand<Index>>,
    results: Vec<OpResult>,
    /// It takes a counter for each dimension.
    #[blocks(1)]
    body: Region,
}

/// The lower or the upper bounds of an `affine.parallel`.
pub(crate) struct Bounds<'a> {
    pub map: AffineMapAttr,
    pub operands: Values<'a>,
    groups: DenseElementsAttr,
}

impl Bounds<'_> {
    /// The bound of each dimension.
    pub fn by_dimension(&self, cx: &Context) -> Vec<AppliedMap> {
        let maps = self
            .groups(cx)
            .into_iter()
            .flatten()
            .map(|group| self.map.with_results(cx, group.to_vec()));
        maps.map(|map| AppliedMap::new(map, self.operands.clone())).collect()
    }

    /// The results of the map for each dimension, unless the groups do not divide them.
    pub fn groups<'c>(&self, cx: &'c Context) -> Option<Vec<&'c [AffineExpr]>> {
        let mut rest = self.map.results(cx);
        let take = |size: i32| rest.split_off(..usize::try_from(size).ok().filter(|it| *it > 0)?);
        let groups = self.groups.values::<i32>(cx)?.map(take).collect::<Option<_>>()?;
        rest.is_empty().then_some(groups)
    }
}

impl ParallelOp {
    pub(crate) fn bounds(self, ir: &Ir) -> [Bounds<'_>; 2] {
        let (all, map) = (self.operands(ir), self.lower_map(ir));
        let middle = map.input_count(ir).min(all.len());
        [
            Bounds { map, operands: all.slice(..middle), groups: self.lower_groups(ir) },
            Bounds {
                map: self.upper_map(ir),
                operands: all.slice(middle..),
                groups: self.upper_groups(ir),
            },
        ]
    }

    /// The step of each dimension.
    pub fn step_sizes(self, ir: &Ir) -> Vec<i64> {
        self.steps(ir).elements(ir).iter().filter_map(|step| I64Attr::read(*step, ir)).collect()
    }

    /// How each result is combined.
    pub fn reduction_kinds(self, ir: &Ir) -> Vec<CombiningKind> {
        let kinds = self.reductions(ir).elements(ir).iter();
        kinds.filter_map(|kind| <CombiningKind as AttrConstraint>::read(*kind, ir)).collect()
    }
}

/// MLIR takes only these pairs.
fn can_reduce(kind: CombiningKind, ty: Type) -> bool {
    use CombiningKind::*;
    match kind {
        Assign => true,
        Addf | Mulf | Maximumf | Minimumf => ty.is::<FloatType>(),
        Addi | Muli | Andi | Ori => ty.is::<IntegerType>(),
        Maxs | Mins => ty.signedness() == Some(Signedness::Signed),
        Maxu | Minu => ty.signedness() == Some(Signedness::Unsigned),
        _ => false,
    }
}

#[implement]
impl Verify for ParallelOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let rank = self.step_sizes(ir).len();
        let counters = std::iter::repeat_n(Type::INDEX, rank);
        verify_types(
            "its body takes",
            self.body(ir).arguments(ir),
            "its steps call for",
            counters,
        )?;
        for bounds in self.bounds(ir) {
            ensure!(
                bounds.groups(ir).is_some_and(|groups| groups.len() == rank),
                "the results of each map must be divided into {}",
                counted(rank, "group")
            );
            verify_map_inputs(**self, ir, bounds.map, bounds.operands)?;
        }
        let (kinds, results) = (self.reduction_kinds(ir), self.results(ir));
        ensure!(kinds.len() == results.len(), "it needs one reduction for each result");
        match kinds.into_iter().zip(results.types()).find(|(kind, ty)| !can_reduce(*kind, *ty)) {
            Some((kind, ty)) => bail!("'{kind}' cannot combine values of type {ty}"),
            None => Ok(()),
        }
    }
}

#[implement]
impl LoopLike for ParallelOp {
    fn induction_variables<'a>(&self, ir: &'a Ir) -> Values<'a> {
        self.body(ir).arguments(ir)
    }
}

/// Reads `(0, max(%i, 1))`, where `word` is `min` or `max`.
fn parse_bounds(p: &mut Parser<'_>, word: &str) -> Result<(AppliedMap, DenseElementsAttr)> {
    let (mut all, mut results) = (Inputs::default(), Vec::new());
    let sizes = p.delimited("(", ")", |p| {
        let mut own = Inputs::default();
        let group = match p.eat(word) {
            true => p.delimited("(", ")", |p| own.parse_expr(p))?,
            false => vec![own.parse_expr(p)?],
        };
        results.extend(group.iter().map(|expr| all.adopt(p, &own, *expr)));
        Ok(group.len() as i32)
    })?;
    let ty = RankedTensorType::get(p, &[sizes.len() as i64], Type::I32, None);
    Ok((all.into_map(p, &results).applied(p)?, DenseElementsAttr::from_values(p, ty, &sizes)?))
}

fn print_bounds(p: &mut Printer<'_>, word: &str, bounds: &Bounds<'_>) {
    p.list_with(bounds.groups(p.ir()).unwrap_or_default(), |p, group| {
        p.list((group.len() > 1).then_some((word, "(")));
        print_exprs(p, group, bounds.map.dims(p), &bounds.operands);
        p.list((group.len() > 1).then_some(")"));
    });
}

fn parse_reduction(p: &mut Parser<'_>) -> Result<Attribute> {
    let (start, name) = (p.position(), p.string()?);
    let kind = String::from_utf8_lossy(&name).parse::<CombiningKind>();
    let kind = kind.map_err(|_| p.error_at(start, "this is no kind of reduction"))?;
    Ok(<CombiningKind as AttrConstraint>::make(kind, p))
}

#[implement]
impl OpSyntax for ParallelOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let counters = p.delimited("(", ")", |p| p.argument_of_type(Type::INDEX))?;
        let (lower, lower_groups) = p.expect("=").and_then(|()| parse_bounds(p, "max"))?;
        let (upper, upper_groups) = p.expect("to").and_then(|()| parse_bounds(p, "min"))?;
        let steps = match p.eat("step") {
            true => p.delimited("(", ")", Parser::integer)?,
            false => vec![1; counters.len()],
        };
        let steps: Vec<_> = steps.into_iter().map(|step| I64Attr::make(step, p)).collect();
        let kinds =
            if p.eat("reduce") { p.delimited("(", ")", parse_reduction)? } else { Vec::new() };
        let (results, body, attrs) = (p.arrow_types()?, parse_body(p, &counters)?, p.attr_dict()?);
        let (kinds, steps) = (ArrayAttr::get(p, &kinds), ArrayAttr::get(p, &steps));
        let op = Self::build(kinds, lower.map, lower_groups, upper.map, upper_groups, steps);
        let op = op.operands([lower.operands, upper.operands].concat()).results(results).body(body);
        op.into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        let ([lower, upper], steps) = (self.bounds(ir), self.step_sizes(ir));
        p.print((" (", self.body(ir).arguments(ir), ") = ("));
        print_bounds(p, "max", &lower);
        p.print(") to (");
        print_bounds(p, "min", &upper);
        if steps.iter().any(|step| *step != 1) {
            p.print(") step (");
            p.list(steps);
        }
        if !self.results(ir).is_empty() {
            p.print(") reduce (");
            p.list_with(self.reduction_kinds(ir), |p, kind| p.string(kind.to_string()));
            p.print(") -> (");
            p.list(self.results(ir).types());
        }
        p.print(") ");
        p.region(self.body(ir), BODY);
        let maps = ["lowerBoundsMap", "lowerBoundsGroups", "upperBoundsMap", "upperBoundsGroups"];
        p.attr_dict(**self, &[&maps[..], &["reductions", "steps"]].concat());
    }
}
