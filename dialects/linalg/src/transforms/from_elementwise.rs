//! `--convert-elementwise-to-linalg`

use std::sync::LazyLock;

use isogloss::prelude::*;
use isogloss::rewrite::SingleWalk;
use isogloss_tensor as tensor;

use crate::{GenericOp, IteratorType, Linalg};

/// Replaces each elementwise op on ranked tensors with a `linalg.generic` that does it to scalars.
#[pass(local, depends(Linalg))]
pub fn convert_elementwise_to_linalg(op: Op, ir: &mut Ir) {
    static PATTERNS: LazyLock<PatternSet> = LazyLock::new(|| PatternSet::new().with(to_generic));
    SingleWalk::new(&PATTERNS).enter_isolated(false).run(op, ir);
}

#[pattern]
fn to_generic(op: WithTrait<Elementwise>, r: &mut Rewriter<'_>) -> Option<GenericOp> {
    generalize_elementwise(*op, r)
}

/// Inserts the `linalg.generic` that does what `op` does, if that is elementwise, on ranked tensors.
pub fn generalize_elementwise(op: Op, b: &mut Builder<'_>) -> Option<GenericOp> {
    let inputs = op.operands(b).to_vec();
    let is_ranked = |value: &Value| value.ty(b).is::<RankedTensorType>();
    let model = inputs.iter().copied().find(is_ranked)?;
    let is_plain = op.has_trait::<Elementwise>(b)
        && inputs.iter().all(|input| is_ranked(input) || !input.ty(b).is_tensor())
        && op.results(b).all(|result| is_ranked(&result))
        && !op.results(b).is_empty()
        && op.regions(b).len() == 0;
    is_plain.then_some(())?;

    let (rank, types) = (model.shape(b).len(), Vec::from_iter(op.results(b).types()));
    let map_of = |value: &Value| match value.ty(b).is_tensor() {
        true => AffineMapAttr::identity(b, rank as u32),
        false => AffineMapAttr::projection(b, rank, &[]),
    };
    let maps = inputs.iter().chain(&op.results(b).to_vec()).map(map_of).collect();
    let outputs: Vec<_> = types.iter().map(|ty| output(*ty, &inputs, model, b)).collect();
    let loops = vec![IteratorType::Parallel; rank];
    Some(GenericOp::create(&inputs, &outputs, maps, loops, b, |b, elements| {
        let mut mapping = Mapping::new();
        inputs
            .iter()
            .zip(elements)
            .for_each(|(input, element)| mapping.map_value(*input, *element));
        let results = b.clone_op(op, &mut mapping).results(b).to_vec();
        for (result, ty) in results.iter().zip(&types) {
            let element = ty.element_or_self(b);
            result.set_type(b, element);
        }
        results
    }))
}

/// A tensor of type `ty` to write to: an input of that type, or else a new one as large as `model`.
fn output(ty: Type, inputs: &[Value], model: Value, b: &mut Builder<'_>) -> Value {
    inputs
        .iter()
        .copied()
        .find(|input| input.ty(b) == ty)
        .unwrap_or_else(|| empty_like(ty, model, b))
}

/// An empty tensor of type `ty`, with the sizes of `model` where that states none.
pub(super) fn empty_like(ty: Type, model: Value, b: &mut Builder<'_>) -> Value {
    let shape = ty.ranked_shape(b).unwrap_or_default().to_vec();
    let mut sizes = Vec::new();
    for dim in (0..shape.len()).filter(|dim| shape[*dim] == DYNAMIC) {
        let size = tensor::size(model, dim, b);
        sizes.push(isogloss_arith::index_value(size, b));
    }
    let mut state = OpState::new(b, OpName::of::<tensor::EmptyOp>(b));
    state.add_operands(sizes);
    state.add_results([ty]);
    b.create(state).result(b, 0)
}
