mod contract;
mod elementwise;
mod generic;
mod map_reduce;
mod named;
mod pack;
mod rearrange;
mod softmax;
mod winograd;

use isogloss::prelude::*;

pub use contract::*;
pub use elementwise::*;
pub use generic::*;
pub use map_reduce::*;
pub use named::*;
pub use pack::*;
pub use rearrange::*;
pub use softmax::*;
pub use winograd::*;

use crate::{Linalg, StructuredOp, element_type};

type RankedShaped = AnyOf<(RankedTensorType, MemRefType)>;

/// Ends the body of a structured op with the new element of each output.
#[op(dialect = Linalg, name = "yield", traits(Pure, ReturnLike),
     format = "$values attr-dict (`:` type($values)^)?")]
pub struct YieldOp {
    values: Vec<Operand>,
}

/// Gives the counter of one loop of the structured op around it.
#[op(dialect = Linalg, name = "index", traits(Pure), format = "$dim attr-dict `:` type($result)")]
pub struct IndexOp {
    dim: Attr<I64Attr>,
    result: OpResult<Index>,
}

pub(crate) fn structured_parent(op: Op, ir: &Ir) -> Result<StructuredOp> {
    let parent = op.parent(ir).and_then(|parent| StructuredOp::of(parent, ir));
    parent.ok_or_else(|| Diagnostic::error("it must be directly inside a structured op"))
}

#[implement]
impl Verify for YieldOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let outputs = structured_parent(**self, ir)?.outputs(ir);
        let (found, wanted) = (self.values(ir).types(), outputs.map(|it| element_type(it, ir)));
        ensure!(
            found.clone().eq(wanted.clone()),
            "it must yield an element of each output, {}, not {}",
            listed(wanted),
            listed(found)
        );
        Ok(())
    }
}

#[implement]
impl Verify for IndexOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (dim, loops) = (self.dim(ir), structured_parent(**self, ir)?.loop_count(ir));
        ensure!((0..loops as i64).contains(&dim), "the op around it has no loop {dim}");
        Ok(())
    }
}

/// `numbers` as positions, if they are distinct dimensions of something of this rank.
fn distinct_dims(numbers: &[i64], rank: usize) -> Option<Vec<usize>> {
    let mut is_taken = vec![false; rank];
    let take = |number: &i64| {
        let dim = usize::try_from(*number).ok()?;
        (!std::mem::replace(is_taken.get_mut(dim)?, true)).then_some(dim)
    };
    numbers.iter().map(take).collect()
}

/// The dimensions of something of this rank that are not listed.
pub(crate) fn other_dims(listed: &[i64], rank: usize) -> Vec<usize> {
    (0..rank).filter(|dim| !listed.contains(&(*dim as i64))).collect()
}

/// Fails unless the sizes of `whole` in these dimensions are exactly those of `part`.
fn verify_sizes(whole: Value, dims: &[usize], part: Value, ir: &Ir) -> Result<()> {
    let picked = dims.iter().map(|dim| &whole.shape(ir)[*dim]);
    let (whole, ty) = (whole.ty(ir), part.ty(ir));
    ensure!(picked.eq(part.shape(ir)), "{ty} must have the sizes {dims:?} of {whole}");
    Ok(())
}

/// Reads `name = [1, 2]`.
fn parse_dims(p: &mut Parser<'_>, name: &str, state: &mut OpState) -> Result<()> {
    p.expect(name)?;
    p.expect("=")?;
    let dims: Vec<i64> = p.delimited("[", "]", |p| p.integer())?;
    state.add_attr(p, name, DenseI64ArrayAttr::get(p, &dims))
}

/// Writes `name = [1, 2]`, and the other attributes.
fn print_dims(p: &mut Printer<'_>, op: Op, name: &str, dims: DenseI64ArrayAttr) {
    p.print((" ", name, " = ["));
    p.list(dims.values(p.ir()));
    p.print("] ");
    p.attr_dict(op, &[name]);
}

/// Names the first result, and the arguments of the body.
fn name_structured(
    op: Op,
    result: Option<&str>,
    output: &str,
    ir: &Ir,
    names: &mut ValueNamer<'_>,
) {
    if let Some((value, name)) = op.results(ir).next().zip(result) {
        names.name(value, name);
    }
    let inputs = StructuredOp::of(op, ir).map_or(0, |op| op.inputs(ir).len());
    for (at, argument) in op.region(ir, 0).arguments(ir).enumerate() {
        names.name(argument, if at < inputs { "in" } else { output });
    }
}
