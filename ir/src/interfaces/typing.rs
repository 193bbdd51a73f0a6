//! Interfaces about the types of results.

use crate::def::Dyn;
use crate::{Attribute, Context, Ir, OpState, Result, Type, ensure, interface, listed};

/// Computes an op's result types, where `#[ty(..)]` cannot say them.
///
/// A format can then leave them out, and so can the builder, for results marked `#[inferred]`.
/// With `segments(results)` they cannot, and it only verifies them.
#[interface(Op, verify_regions = verify_inferred_types)]
pub trait InferTypes {
    /// The types of all results. The parser asks before the op is verified, so check what you read.
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>>;

    /// Whether an op may have `actual` result types where `inferred` ones were computed.
    fn accepts_types(inferred: &[Type], actual: &[Type], _cx: &Context) -> bool {
        inferred == actual
    }
}

fn verify_inferred_types(op: Dyn<dyn InferTypes>, ir: &Ir) -> Result<()> {
    let mut state = op.to_state(ir);
    state.add_regions(op.regions(ir));
    let (inferred, actual) = (op.statics().infer_types(&state, ir)?, &state.results[..]);
    ensure!(
        op.statics().accepts_types(&inferred, actual, ir),
        "its results must be {}, not {}",
        listed(inferred),
        listed(actual)
    );
    Ok(())
}

/// What is known of a result whose type is shaped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct InferredShape {
    /// The size of each dimension, if their number is known.
    pub dims: Option<Vec<i64>>,
    /// The type of each element.
    pub element: Option<Type>,
    /// What else the type holds, such as a tensor's encoding.
    pub attribute: Option<Attribute>,
}

/// Tells front ends what it can of an op's results, where that is less than their whole types.
#[interface(Op)]
pub trait InferShapes {
    /// One entry for each result. The op is not verified yet, so check what you read.
    fn infer_shapes(op: &OpState, ir: &Ir) -> Result<Vec<InferredShape>>;
}

/// An op that gives its first operand another type.
#[interface(Op, verify = verify_cast)]
pub trait CastLike {
    /// Whether the op can convert between these types.
    fn can_cast(from: Type, to: Type, cx: &Context) -> bool;
}

fn verify_cast(op: Dyn<dyn CastLike>, ir: &Ir) -> Result<()> {
    let Some((from, to)) = op.operands(ir).types().next().zip(op.results(ir).types().next()) else {
        crate::bail!("as a cast, it needs an operand and a result");
    };
    ensure!(op.statics().can_cast(from, to, ir), "it cannot cast {from} to {to}");
    Ok(())
}

/// A constant that stands for no value, in some or all of its parts. Arithmetic on it folds to it.
#[interface(Attribute)]
pub trait Poison {}
