use isogloss::prelude::*;

use crate::IterateOp;

#[pattern(canonicalize)]
fn drop_unused_coordinate(op: IterateOp, r: &mut Rewriter<'_>) -> Option<()> {
    let (block, used) = (op.body(r).entry(r)?, op.used_levels(r));
    let mut levels = (0..i64::BITS).filter(|level| used >> level & 1 == 1).zip(op.inits(r).len()..);
    let (level, position) = levels.find(|(_, at)| !block.argument(r, *at).is_used(r))?;
    block.erase_argument(r, position);
    op.set_used_levels(r, used & !(1 << level));
    Some(())
}
