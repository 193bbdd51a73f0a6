//! `linalg.transpose` and `linalg.broadcast`, which only move elements.

use isogloss::prelude::*;

use super::{
    RankedShaped, YieldOp, distinct_dims, other_dims, parse_dims, print_dims, verify_sizes,
};
use crate::implied_body::ActualBody;
use crate::syntax::{Operands, parse_attrs, print_operands};
use crate::{IteratorType, Linalg, Structured, element_type};

#[op_family(dialect = Linalg, traits(RecursiveMemoryEffects, SingleBlockImplicitTerminator<YieldOp>))]
struct Rearrangement {
    input: Operand<RankedShaped>,
    init: Operand<RankedShaped>,
    results: Vec<OpResult<AnyTensor>>,
    #[blocks(1)]
    body: Region,
}

/// Reorders dimensions.
#[op(family = Rearrangement, name = "transpose")]
pub struct TransposeOp {
    /// For each dimension of `init`, the one of `input` that it is.
    permutation: Attr<DenseI64ArrayAttr>,
}

/// Repeats the input along new dimensions.
#[op(family = Rearrangement, name = "broadcast")]
pub struct BroadcastOp {
    /// Those of `init` that `input` lacks.
    dimensions: Attr<DenseI64ArrayAttr>,
}

/// Gives `region` the block that yields the input's element.
fn fill_copying_body(b: &mut Builder<'_>, region: Region, operands: &Operands) {
    let block = region.add_block(b);
    for operand in &operands.all {
        let first_use = operands.undefined.iter().find(|(value, _)| value == operand);
        let location = first_use.map_or(operand.location(b), |(_, location)| *location);
        let ty = element_type(*operand, b);
        block.add_argument(b, ty, location);
    }
    b.within(block, |b| YieldOp::build().values([block.argument(b, 0)]).insert(b));
}

fn has_copying_body(op: Op, ir: &Ir) -> bool {
    ActualBody::of(op, ir).is_some_and(|body| body.yields(0, body.arguments()[0]))
}

fn tensor_type(init: Value, ir: &Ir) -> Option<Type> {
    Some(init.ty(ir)).filter(|ty| ty.is_tensor())
}

impl TransposeOp {
    /// Inserts the op, with its body, and a result if `init` is a tensor.
    pub fn create(input: Value, init: Value, permutation: &[i64], b: &mut Builder<'_>) -> Self {
        let op = Self::build(input, init, DenseI64ArrayAttr::get(b, permutation));
        let op = op.results(tensor_type(init, b)).insert(b);
        fill_copying_body(b, op.body(b), &Operands::new([input], [init]));
        op
    }

    /// For each dimension of `input`, the one of `init` that it is.
    pub(crate) fn input_dims(self, ir: &Ir) -> Vec<usize> {
        let permutation = self.permutation(ir).values(ir);
        let mut dims = Vec::from_iter(0..permutation.len());
        dims.sort_by_key(|dim| permutation[*dim]);
        dims
    }
}

impl BroadcastOp {
    /// Inserts the op, with its body, and a result if `init` is a tensor.
    pub fn create(input: Value, init: Value, dimensions: &[i64], b: &mut Builder<'_>) -> Self {
        let op = Self::build(input, init, DenseI64ArrayAttr::get(b, dimensions));
        let op = op.results(tensor_type(init, b)).insert(b);
        fill_copying_body(b, op.body(b), &Operands::new([input], [init]));
        op
    }

    /// For each dimension of `input`, the one of `init` that it is.
    pub(crate) fn input_dims(self, ir: &Ir) -> Vec<usize> {
        other_dims(self.dimensions(ir).values(ir), self.init(ir).shape(ir).len())
    }
}

#[implement(TransposeOp, BroadcastOp)]
impl Structured for _ {
    fn input_count(&self, _: &Ir) -> usize {
        1
    }

    fn indexing_maps(&self, ir: &Ir) -> Vec<AffineMapAttr> {
        let rank = self.init(ir).shape(ir).len();
        let input = AffineMapAttr::projection(ir, rank, &self.input_dims(ir));
        vec![input, AffineMapAttr::identity(ir, rank as u32)]
    }

    fn allows_mixed_sizes(&self) -> bool {
        false
    }

    fn iterator_types(&self, ir: &Ir) -> Vec<IteratorType> {
        vec![IteratorType::Parallel; self.init(ir).shape(ir).len()]
    }
}

crate::implement_structured!(TransposeOp, BroadcastOp);

#[implement]
impl Verify for TransposeOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (input, numbers) = (self.input(ir), self.permutation(ir).values(ir));
        let rank = input.shape(ir).len();
        let Some(dims) = distinct_dims(numbers, rank).filter(|dims| dims.len() == rank) else {
            bail!("{numbers:?} must have each dimension of {} once", input.ty(ir))
        };
        verify_sizes(input, &dims, self.init(ir), ir)
    }
}

#[implement]
impl Verify for BroadcastOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (init, numbers) = (self.init(ir), self.dimensions(ir).values(ir));
        let fits = distinct_dims(numbers, init.shape(ir).len()).is_some();
        ensure!(fits, "{numbers:?} must be distinct dimensions of {}", init.ty(ir));
        verify_sizes(init, &self.input_dims(ir), self.input(ir), ir)
    }
}

#[implement(TransposeOp, BroadcastOp)]
impl ValueNames for _ {
    fn name_values(&self, ir: &Ir, names: &mut ValueNamer<'_>) {
        let name = if self.is::<TransposeOp>(ir) { "transposed" } else { "broadcasted" };
        self.results(ir).for_each(|result| names.name(result, name));
    }
}

fn parse_op(p: &mut Parser<'_>, dims: &str) -> Result<OpState> {
    let mut state = p.new_state();
    let operands = Operands::parse(p, &mut state)?;
    ensure!((operands.inputs, operands.all.len()) == (1, 2), "it needs 1 input and 1 output");
    parse_dims(p, dims, &mut state)?;
    parse_attrs(p, &mut state)?;
    state.add_results(operands.result_types(p));
    let (body, location) = (p.create_region(), p.op_location());
    let b = &mut Builder::new(p);
    b.set_location(location);
    fill_copying_body(b, body, &operands);
    state.add_operands(operands.all);
    state.add_regions([body]);
    Ok(state)
}

#[implement]
impl OpSyntax for TransposeOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        parse_op(p, "permutation")
    }

    fn print(&self, p: &mut Printer<'_>) {
        print_operands(p, **self, 1);
        print_dims(p, **self, "permutation", self.permutation(p));
    }

    fn fits(&self, ir: &Ir) -> bool {
        has_copying_body(**self, ir)
    }
}

#[implement]
impl OpSyntax for BroadcastOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        parse_op(p, "dimensions")
    }

    fn print(&self, p: &mut Printer<'_>) {
        print_operands(p, **self, 1);
        print_dims(p, **self, "dimensions", self.dimensions(p));
    }

    fn fits(&self, ir: &Ir) -> bool {
        has_copying_body(**self, ir)
    }
}
