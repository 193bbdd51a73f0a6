mod buffers;
mod creation;
mod insertion;
mod iteration;
mod iteration_syntax;
mod queries;
mod semiring;
mod specifier;

pub use buffers::*;
pub use creation::*;
pub use insertion::*;
use isogloss::prelude::*;
pub use iteration::*;
pub use queries::*;
pub use semiring::*;
pub use specifier::*;

use crate::{EncodingAttr, SparseTensor};

/// Ends a region of one of this dialect's ops.
#[op(dialect = SparseTensor, name = "yield",
     traits(Pure, Terminator, HasParent<(BinaryOp, UnaryOp, ReduceOp, SelectOp, ForeachOp, IterateOp, CoIterateOp)>),
     format = "$values attr-dict `:` type($values)")]
pub struct YieldOp {
    values: Vec<Operand>,
}

/// The encoding of an operand or result that its constraint makes sparse.
#[track_caller]
pub(crate) fn encoding(tensor: Value, ir: &Ir) -> EncodingAttr {
    EncodingAttr::of(tensor.ty(ir), ir).expect("this tensor is sparse")
}

fn element(tensor: Value, ir: &Ir) -> Type {
    tensor.ty(ir).element_or_self(ir)
}

fn verify_level(encoding: EncodingAttr, level: i64, cx: &Context) -> Result<()> {
    let count = encoding.levels(cx).len();
    ensure!((level as u64) < count as u64, "there is no level {level} among {count}");
    Ok(())
}

/// Checks the arguments of a region's first block, and what that yields.
fn verify_body(region: Region, takes: &[Type], gives: &[Type], ir: &Ir) -> Result<YieldOp> {
    let (number, arguments) = (region.position(ir), region.arguments(ir).types());
    ensure!(
        arguments.clone().eq(takes.iter().copied()),
        "region {number} must take {}, not {}",
        listed(takes),
        listed(arguments)
    );
    let end = region.entry(ir).and_then(|block| block.last_op(ir)?.cast::<YieldOp>(ir));
    let Some(end) = end else { bail!("region {number} must end in 'sparse_tensor.yield'") };
    ensure!(
        end.values(ir).has_types(gives),
        "region {number} must yield {}, not {}",
        listed(gives),
        listed(end.values(ir).types())
    );
    Ok(end)
}
