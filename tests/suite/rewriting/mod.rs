//! Folding, patterns, their drivers, and conversion.

mod conversion;
mod drivers;
mod float_folders;
mod integer_folders;
mod patterns;
mod random_programs;

use isogloss::prelude::*;

/// The names of the ops inside `root`, in order.
fn names(root: Op, ir: &Ir) -> Vec<String> {
    root.walk(ir).skip(1).map(|op| op.name(ir).to_string()).collect()
}

/// What an op of this name folds to, given constant operands.
fn fold(
    name: &str,
    operands: &[Attribute],
    attrs: &[(&str, Attribute)],
    results: &[Type],
    ir: &mut Ir,
) -> Option<Vec<Attribute>> {
    let mut b = Builder::new(ir);
    let mut state = OpState::new(&b, OpName::get(&b, name));
    for operand in operands {
        state.add_operands([isogloss_arith::ConstantOp::build(*operand).insert(&mut b).result(&b)]);
    }
    attrs.iter().for_each(|(name, attr)| state.add_attr(&b, name, *attr).unwrap());
    state.add_results(results.iter().copied());
    let folded = b.create(state).try_fold(&b)?;
    let constant = |folded: &Folded| match folded {
        Folded::Constant(attr) => *attr,
        Folded::Value(value) => value.constant(&b).unwrap(),
        _ => panic!("results do not nest"),
    };
    Some(folded.results().iter().map(constant).collect())
}
