//! Replacing the values that sparse conditional constant propagation finds constant.

mod propagation;

use self::propagation::{Constant, ConstantValues};
use crate::analysis::Impacts;
use crate::interfaces::MakeConstant;
use crate::util::HashMap;
use crate::{Block, Builder, InsertPoint, Ir, Op, Result, Type, Value, pass};

/// Replaces each value that is the same constant on all the paths that control can take.
///
/// It follows branches, regions and calls, and leaves those as they are.
#[pass]
pub fn sccp(root: Op, ir: &mut Ir) -> Result<()> {
    root.load_and_verify(ir)?;
    let mut constants =
        Constants { known: ConstantValues::new(root, ir), made: HashMap::default() };
    let (mut impacts, mut pending) = (Impacts::default(), Vec::new());
    push_blocks(root, None, &mut pending, ir);
    while let Some((block, home)) = pending.pop() {
        for op in block.ops(ir).collect::<Vec<_>>() {
            let results = op.results(ir).to_vec();
            let replaced = results.iter().filter(|value| constants.replace(**value, home, ir));
            if replaced.count() == results.len().max(1) && impacts.is_removable(op, ir) {
                op.erase(ir);
            } else {
                let may_be_isolated = op.def(ir).is_none() || op.flags(ir).isolated;
                push_blocks(op, Some(home).filter(|_| !may_be_isolated), &mut pending, ir);
            }
        }
        for argument in block.arguments(ir).to_vec() {
            constants.replace(argument, home, ir);
        }
    }
    Ok(())
}

/// Adds the blocks of `op`, each with the block where its constants go.
fn push_blocks(op: Op, home: Option<Block>, pending: &mut Vec<(Block, Block)>, ir: &Ir) {
    for region in op.regions(ir) {
        let backwards = std::iter::successors(region.last_block(ir), |block| block.previous(ir));
        pending.extend(backwards.filter_map(|block| Some((block, home.or(region.entry(ir))?))));
    }
}

struct Constants {
    known: ConstantValues,
    made: HashMap<(Block, Constant, Type), Option<Value>>,
}

impl Constants {
    /// Whether `value` is a constant, which then takes over its uses.
    fn replace(&mut self, value: Value, home: Block, ir: &mut Ir) -> bool {
        let (Some(constant), ty) = (self.known.constant(value), value.ty(ir)) else { return false };
        let made = *self.made.entry((home, constant, ty)).or_insert_with(|| {
            let maker = ir.cast::<dyn MakeConstant>(constant.dialect)?;
            maker.make_constant(constant.value, ty, &mut Builder::at(InsertPoint::Start(home), ir))
        });
        made.inspect(|made| value.replace_uses(ir, *made)).is_some()
    }
}
