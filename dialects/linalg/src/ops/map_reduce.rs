//! `linalg.map` and `linalg.reduce`, whose body may be written as the name of its one op.

use isogloss::prelude::*;
use isogloss_arith::FastMath;

use super::{
    RankedShaped, YieldOp, name_structured, other_dims, parse_dims, print_dims, verify_sizes,
};
use crate::syntax::{Operands, parse_attrs, print_operands};
use crate::{IteratorType, Linalg, Structured, StructuredOp, fill_body};

/// Computes each element of `init` from those at its place in operands of the same shape.
#[op(dialect = Linalg, name = "map", traits(RecursiveMemoryEffects, SingleBlockImplicitTerminator<YieldOp>))]
pub struct MapOp {
    inputs: Vec<Operand<RankedShaped>>,
    init: Operand<RankedShaped>,
    results: Vec<OpResult<AnyTensor>>,
    /// It takes an element of each operand.
    #[blocks(1)]
    body: Region,
}

/// Combines the elements of each input along some dimensions, which its `init` lacks.
#[op(dialect = Linalg, name = "reduce", equal_sizes(operands),
     traits(RecursiveMemoryEffects, SingleBlockImplicitTerminator<YieldOp>))]
pub struct ReduceOp {
    inputs: Vec<Operand<RankedShaped>>,
    inits: Vec<Operand<RankedShaped>>,
    /// In increasing order.
    dimensions: Attr<DenseI64ArrayAttr>,
    results: Vec<OpResult<AnyTensor>>,
    /// It takes an element of each operand.
    #[blocks(1)]
    body: Region,
}

#[implement]
impl Structured for MapOp {
    fn input_count(&self, ir: &Ir) -> usize {
        self.inputs(ir).len()
    }

    fn indexing_maps(&self, ir: &Ir) -> Vec<AffineMapAttr> {
        let rank = self.init(ir).shape(ir).len();
        vec![AffineMapAttr::identity(ir, rank as u32); self.operands(ir).len()]
    }

    fn allows_mixed_sizes(&self) -> bool {
        false
    }

    fn iterator_types(&self, ir: &Ir) -> Vec<IteratorType> {
        vec![IteratorType::Parallel; self.init(ir).shape(ir).len()]
    }
}

impl ReduceOp {
    fn rank(self, ir: &Ir) -> usize {
        self.inputs(ir).next().map_or(0, |input| input.shape(ir).len())
    }

    fn kept_dims(self, ir: &Ir) -> Vec<usize> {
        other_dims(self.dimensions(ir).values(ir), self.rank(ir))
    }
}

#[implement]
impl Structured for ReduceOp {
    fn input_count(&self, ir: &Ir) -> usize {
        self.inputs(ir).len()
    }

    fn indexing_maps(&self, ir: &Ir) -> Vec<AffineMapAttr> {
        let all = AffineMapAttr::identity(ir, self.rank(ir) as u32);
        let kept = AffineMapAttr::projection(ir, self.rank(ir), &self.kept_dims(ir));
        [all, kept].map(|map| vec![map; self.inputs(ir).len()]).concat()
    }

    fn allows_mixed_sizes(&self) -> bool {
        false
    }

    fn iterator_types(&self, ir: &Ir) -> Vec<IteratorType> {
        let mut kinds = vec![IteratorType::Reduction; self.rank(ir)];
        self.kept_dims(ir).into_iter().for_each(|dim| kinds[dim] = IteratorType::Parallel);
        kinds
    }
}

crate::implement_structured!(MapOp, ReduceOp);

fn verify_same_shapes(first: Value, others: Values<'_>, ir: &Ir) -> Result<()> {
    for other in others {
        let is_same = other.shape(ir) == first.shape(ir);
        ensure!(is_same, "{} and {} must have one shape", other.ty(ir), first.ty(ir));
    }
    Ok(())
}

#[implement]
impl Verify for MapOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_same_shapes(self.init(ir), self.inputs(ir), ir)
    }
}

#[implement]
impl Verify for ReduceOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let Some(input) = self.inputs(ir).next() else { bail!("it needs an input") };
        let (dims, rank) = (self.dimensions(ir).values(ir), self.rank(ir) as i64);
        ensure!(
            dims.is_sorted_by(|a, b| a < b) && dims.iter().all(|dim| (0..rank).contains(dim)),
            "{dims:?} must be dimensions of {}, in increasing order",
            input.ty(ir)
        );
        verify_same_shapes(input, self.inputs(ir), ir)?;
        self.inits(ir).try_for_each(|init| verify_sizes(input, &self.kept_dims(ir), init, ir))
    }
}

#[implement(MapOp, ReduceOp)]
impl ValueNames for _ {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        let result = if self.is::<MapOp>(ir) { "mapped" } else { "reduced" };
        name_structured(**self, Some(result), "init", ir, names);
    }
}

/// What the op of a short form takes, of the body's arguments: a map's inputs, or a reduction's last
/// accumulator and then the rest.
fn short_operands(arguments: &[Value], is_reduction: bool) -> Vec<Value> {
    let Some((last, rest)) = arguments.split_last() else { return Vec::new() };
    is_reduction.then_some(last).into_iter().chain(rest).copied().collect()
}

fn parse_op(p: &mut Parser<'_>, is_reduction: bool) -> Result<OpState> {
    let (mut state, mut short) = (p.new_state(), None);
    if p.eat("{") {
        let (name, attrs) = (p.keyword_or_string()?, p.attr_dict()?);
        short = Some(OpState::new(p, OpName::get(p, name)).with_attrs(p, attrs)?);
        p.expect("}")?;
    }
    let operands = Operands::parse(p, &mut state)?;
    match (is_reduction, operands.outputs().len()) {
        (true, outputs) => ensure!(outputs == operands.inputs, "it needs an output for each input"),
        (false, outputs) => ensure!(outputs == 1, "it needs 1 output, but has {outputs}"),
    }
    state.add_operands(operands.all.iter().copied());
    state.add_results(operands.result_types(p));
    if is_reduction {
        parse_dims(p, "dimensions", &mut state)?;
    }
    parse_attrs(p, &mut state)?;
    let body = match short {
        Some(short) => short_body(p, short, &operands.all, is_reduction)?,
        None => {
            let arguments =
                if p.at("(") { p.delimited("(", ")", |p| p.argument())? } else { vec![] };
            p.region(&arguments)?
        }
    };
    state.add_regions([body]);
    Ok(state)
}

fn short_body(
    p: &mut Parser<'_>,
    mut short: OpState,
    operands: &[Value],
    is_reduction: bool,
) -> Result<Region> {
    let (body, location) = (p.create_region(), p.op_location());
    fill_body(&mut Builder::new(p), body, operands, |b, arguments| {
        short.add_operands(short_operands(arguments, is_reduction));
        short.add_results(arguments.last().map(|output| output.ty(b)));
        b.set_location(location);
        Ok(b.try_create(short)?.results(b).to_vec())
    })?;
    Ok(body)
}

/// The one op of a body that the short form can say.
fn short_op(op: StructuredOp, is_reduction: bool, ir: &Ir) -> Option<Op> {
    let (first, last) = (op.body(ir).first_op(ir)?, op.terminator(ir));
    let operands = short_operands(&op.body(ir).arguments(ir).to_vec(), is_reduction);
    let fits = first.next(ir) == Some(*last)
        && (first.results(ir).len(), first.regions(ir).len()) == (1, 0)
        && !operands.is_empty()
        && first.operands(ir).eq(operands)
        && first.results(ir).eq(last.values(ir))
        && last.discardable_attrs(ir).is_empty();
    fits.then_some(first)
}

fn print_op(p: &mut Printer<'_>, op: Op, dimensions: Option<DenseI64ArrayAttr>) {
    let ir = p.ir();
    let op = StructuredOp::of(op, ir).expect("both ops are structured");
    let short = short_op(op, dimensions.is_some(), ir);
    if let Some(short) = short {
        let mut attrs = short.attrs(ir);
        attrs.retain(|attr| {
            attr.name.bytes(ir) != b"fastmath"
                || FastMath::read(attr.value, ir) != Some(FastMath::None)
        });
        p.print(" { ");
        p.keyword_or_string(short.name(ir).attr().bytes(ir));
        p.named_attrs(&attrs);
        p.print(" }");
    }
    print_operands(p, *op, op.inputs(ir).len());
    match dimensions {
        Some(dimensions) => print_dims(p, *op, "dimensions", dimensions),
        None => p.attr_dict(*op, &[]),
    }
    if short.is_none() {
        p.indented(|p| {
            p.newline();
            p.print("(");
            p.list_with(op.body(ir).arguments(ir), Printer::argument);
            p.print(") ");
            p.region(op.region(ir, 0), RegionStyle::FULL.without_entry_arguments());
        });
    }
}

#[implement]
impl OpSyntax for MapOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        parse_op(p, false)
    }

    fn print(&self, p: &mut Printer<'_>) {
        print_op(p, **self, None);
    }
}

#[implement]
impl OpSyntax for ReduceOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        parse_op(p, true)
    }

    fn print(&self, p: &mut Printer<'_>) {
        print_op(p, **self, Some(self.dimensions(p)));
    }
}
