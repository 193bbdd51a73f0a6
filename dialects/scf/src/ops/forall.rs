//! `scf.forall`, whose iterations write parts of shared tensors.

use isogloss::prelude::*;

use super::{BODY, check_types, parse_body, print_result_types, resolve_assignments};
use crate::Scf;

/// An attribute that ties a dimension of an `scf.forall` to a device's threads.
#[interface(Attribute)]
pub trait DeviceMapping {
    /// Whether it says which threads take part, and so stands for no dimension.
    fn is_mask(&self, _cx: &Context) -> bool {
        false
    }
}

/// An op that can be in an `scf.forall.in_parallel`.
#[interface(Op)]
pub trait ParallelUpdate {
    /// The shared tensors that it writes to.
    fn updated_tensors<'a>(&self, ir: &'a Ir) -> Values<'a>;
}

/// A [`ParallelUpdate`] of one tensor that has a form for outside a loop.
#[interface(Op)]
pub trait SequentialUpdate: ParallelUpdate {
    /// Builds the same update of `tensor`, and returns the updated one.
    fn build_sequential(&self, tensor: Value, b: &mut Builder<'_>) -> Value;
}

/// Runs its body for each point of a grid, at once.
///
/// Each bound and step is a number in a static list or, where that has [`DYNAMIC`], the next operand.
#[op(dialect = Scf, name = "forall", segments(operands),
     traits(SingleBlockImplicitTerminator<InParallelOp>, AutomaticAllocationScope, RecursiveMemoryEffects))]
pub struct ForallOp {
    lower_bounds: Vec<Operand<Index>>,
    upper_bounds: Vec<Operand<Index>>,
    steps: Vec<Operand<Index>>,
    #[attr(rename = "staticLowerBound")]
    static_lower_bounds: Attr<DenseI64ArrayAttr>,
    #[attr(rename = "staticUpperBound")]
    static_upper_bounds: Attr<DenseI64ArrayAttr>,
    #[attr(rename = "staticStep")]
    static_steps: Attr<DenseI64ArrayAttr>,
    /// The tensors that the iterations share, before any writes to them.
    outputs: Vec<Operand<RankedTensorType>>,
    /// A [`DeviceMapping`] for each dimension.
    mapping: Option<Attr<ArrayAttr>>,
    /// The shared tensors, after all writes.
    results: Vec<OpResult>,
    /// It takes a counter for each dimension, and then the shared tensors.
    #[blocks(1)]
    body: Region,
}

impl ForallOp {
    /// The number of dimensions.
    pub fn rank(self, ir: &Ir) -> usize {
        self.static_lower_bounds(ir).values(ir).len()
    }

    /// The arguments of the body that are the shared tensors.
    pub fn shared_outputs(self, ir: &Ir) -> Values<'_> {
        self.body(ir).arguments(ir).slice(self.rank(ir)..)
    }

    /// The lower bounds, the upper bounds and the steps.
    pub fn ranges(self, ir: &Ir) -> [MixedList<'_>; 3] {
        [
            MixedList::new(self.static_lower_bounds(ir).values(ir), self.lower_bounds(ir)),
            MixedList::new(self.static_upper_bounds(ir).values(ir), self.upper_bounds(ir)),
            MixedList::new(self.static_steps(ir).values(ir), self.steps(ir)),
        ]
    }
}

#[implement]
impl Verify for ForallOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (rank, outputs) = (self.rank(ir), self.outputs(ir).types());
        for (list, noun) in self.ranges(ir).iter().zip(["lower bound", "upper bound", "step"]) {
            list.verify(noun, rank)?;
        }
        check_types(
            "its results are",
            self.results(ir).types(),
            "its shared outputs are",
            outputs.clone(),
        )?;
        let expected = std::iter::repeat_n(Type::INDEX, rank).chain(outputs);
        check_types(
            "its body takes",
            self.body(ir).arguments(ir).types(),
            "its counters and shared outputs are",
            expected,
        )?;
        verify_mapping(self.mapping(ir).map_or(&[], |mapping| mapping.elements(ir)), rank, ir)
    }
}

#[implement]
impl LoopLike for ForallOp {
    fn induction_variables<'a>(&self, ir: &'a Ir) -> Values<'a> {
        self.body(ir).arguments(ir).slice(..self.rank(ir))
    }
}

fn verify_mapping(mapping: &[Attribute], rank: usize, cx: &Context) -> Result<()> {
    let mut masks = 0;
    // What belongs to an unregistered dialect is taken on trust, and may be a mask.
    for attr in mapping.iter().filter(|attr| !attr.is::<OpaqueAttr>()) {
        let Some(known) = cx.cast::<dyn DeviceMapping>(*attr) else {
            bail!("{attr} is not a device mapping")
        };
        masks += usize::from(known.is_mask(cx));
    }
    let may_hide_mask = masks == 0
        && mapping.len() == rank + 1
        && mapping.iter().any(|attr| attr.is::<OpaqueAttr>());
    let fits = mapping.is_empty() || may_hide_mask || (masks <= 1 && mapping.len() == rank + masks);
    ensure!(
        fits,
        "its mapping needs one entry for each of its {}, and at most one mask",
        counted(rank, "dimension")
    );
    Ok(())
}

fn parse_mixed(p: &mut Parser<'_>, word: &str) -> Result<(DenseI64ArrayAttr, Vec<Value>)> {
    p.expect(word)?;
    let (names, numbers) = MixedTuple::parse(p)?;
    Ok((numbers, p.resolve_all(&names, &vec![Type::INDEX; names.len()])?))
}

#[implement]
impl OpSyntax for ForallOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let mut arguments = p.delimited("(", ")", |p| p.argument_of_type(Type::INDEX))?;
        let all = |number, cx: &Context| {
            (DenseI64ArrayAttr::get(cx, &vec![number; arguments.len()]), Vec::new())
        };
        let (lower, upper, steps) = match p.at("in") {
            true => (all(0, p), parse_mixed(p, "in")?, all(1, p)),
            false => (parse_mixed(p, "=")?, parse_mixed(p, "to")?, parse_mixed(p, "step")?),
        };
        let ((mut shared, outputs), results) = if p.eat("shared_outs") {
            (p.assignments()?, p.arrow_types()?)
        } else {
            Default::default()
        };
        let outputs = resolve_assignments(p, &mut shared, &outputs, &results)?;
        arguments.append(&mut shared);
        let (body, attrs) = (parse_body(p, &arguments)?, p.attr_dict()?);
        let op = Self::build(lower.0, upper.0, steps.0)
            .lower_bounds(lower.1)
            .upper_bounds(upper.1)
            .steps(steps.1);
        op.outputs(outputs).results(results).body(body).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        let [lower, upper, steps] = self.ranges(ir);
        p.print((" (", self.body(ir).arguments(ir).slice(..self.rank(ir)), ")"));
        let is_all =
            |list: &MixedList<'_>, n| list.clone().all(|item| item.constant(ir) == Some(n));
        if is_all(&lower, 0) && is_all(&steps, 1) {
            p.print((" in (", upper, ")"));
        } else {
            p.print((" = (", lower, ") to (", upper, ") step (", steps, ")"));
        }
        let has_outputs = !self.outputs(ir).is_empty();
        if has_outputs {
            p.print(" shared_outs");
            p.assignments(self.shared_outputs(ir), self.outputs(ir));
        }
        print_result_types(p, **self);
        p.print(" ");
        p.region(
            self.body(ir),
            if has_outputs { RegionStyle::FULL.without_entry_arguments() } else { BODY },
        );
        p.attr_dict(**self, &["staticLowerBound", "staticUpperBound", "staticStep"]);
    }
}

/// Ends the body of an `scf.forall` with its writes to the shared tensors.
#[op(dialect = Scf, name = "forall.in_parallel",
     traits(Pure, Terminator, HasParent<ForallOp>, NoTerminator, SingleBlock, GraphRegions), format = "$body attr-dict")]
pub struct InParallelOp {
    /// Its ops are [`ParallelUpdate`]s.
    #[blocks(1)]
    body: Region,
}

#[implement]
impl Verify for InParallelOp {
    fn verify_regions(&self, ir: &Ir) -> Result<()> {
        let arguments =
            self.parent_region(ir).map_or(Vec::new(), |body| body.arguments(ir).to_vec());
        for op in self.body(ir).ops(ir) {
            let Some(update) = ir.cast::<dyn ParallelUpdate>(op) else {
                bail!("'{}' is not an update of a shared tensor", op.name(ir))
            };
            if !update.updated_tensors(ir).all(|tensor| arguments.contains(&tensor)) {
                return Err(op.error(ir, "it can only update the shared outputs of its loop"));
            }
        }
        Ok(())
    }
}
