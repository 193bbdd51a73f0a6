//! Regions and blocks.

use isogloss::traits::Terminator;
use isogloss::{Block, Ir, Region};

use super::prelude::*;

/// What would follow an item put at `position`, which may be the end.
fn following<T>(items: impl Iterator<Item = T>, position: isize) -> Result<Option<T>> {
    nth(items.map(Some).chain([None]), position)
}

/// Puts `op` beside `reference`, which must be in `block`, or else at `fallback`.
fn insert_op(
    ir: &mut Ir,
    block: Block,
    reference: Option<Op>,
    beside: fn(Op) -> InsertPoint,
    fallback: fn(Block) -> InsertPoint,
    op: Op,
) -> Result<()> {
    if reference.is_some_and(|reference| reference.block(ir) != Some(block)) {
        return Err(Error::misuse("the reference is in another block"));
    }
    op.move_to(ir, reference.map_or(fallback(block), beside));
    Ok(())
}

identities! {
    MlirRegion: mlirRegionEqual;
    MlirBlock: mlirBlockEqual;
}

printers! { s;
    mlirBlockPrint(MlirBlock, "<<NULL BLOCK>>") |block| block_text(s, block)?;
}

plain! {
    /// Makes an empty region, which the caller owns.
    fn mlirRegionCreate() -> MlirRegion { MlirRegion::create()? }
    /// Erases a region that the caller owns.
    fn mlirRegionDestroy(region: MlirRegion) {
        if !region.is_null() {
            region.destroy()?
        }
    }
    /// Erases a block that the caller owns.
    fn mlirBlockDestroy(block: MlirBlock) {
        if !block.is_null() {
            block.destroy()?
        }
    }
}

scoped! { s;
    /// Its first block, or null.
    fn mlirRegionGetFirstBlock(region: MlirRegion) -> MlirBlock { region.entry(s) }
    /// The next region of its op, or null.
    fn mlirRegionGetNextInOperation(region: MlirRegion) -> MlirRegion {
        region.parent(s).and_then(|op| op.regions(s).nth(region.position(s) + 1))
    }
    /// Takes over `block`, at its end.
    fn mlirRegionAppendOwnedBlock(region: MlirRegion, block: MlirBlock) { block.move_to(s, region, None) }
    /// Takes over `block`, at a position.
    fn mlirRegionInsertOwnedBlock(region: MlirRegion, position: isize, block: MlirBlock) {
        let next = following(region.blocks(s), position)?;
        block.move_to(s, region, next)
    }
    /// Takes over `block`, after `reference`, or first if that is null.
    fn mlirRegionInsertOwnedBlockAfter(region: MlirRegion, reference: MlirBlock as Option<Block>, block: MlirBlock) {
        if reference.is_some_and(|reference| reference.region(s) != Some(region)) {
            return Err(Error::misuse("the reference is in another region"));
        }
        let next = reference.map_or(region.entry(s), |reference| reference.next(s));
        block.move_to(s, region, next)
    }
    /// Takes over `block`, before `reference`, or last if that is null.
    fn mlirRegionInsertOwnedBlockBefore(region: MlirRegion, reference: MlirBlock as Option<Block>, block: MlirBlock) {
        block.move_to(s, region, reference)
    }
    /// Erases the blocks of `target`, and moves those of `source` there.
    fn mlirRegionTakeBody(target: MlirRegion, source: MlirRegion) {
        Region::clear(target, s);
        target.take_blocks(s, source, None)
    }

    /// Makes a block with these arguments, which the caller owns.
    fn mlirBlockCreate(
        count: isize, types: *const MlirType [count], locations: *const MlirLocation [count],
    ) -> MlirBlock {
        let block = s.create_block();
        types.into_iter().zip(locations).for_each(|(ty, location)| _ = block.add_argument(s, ty, location));
        block
    }
    /// Takes it out of its region. The caller owns it.
    fn mlirBlockDetach(block: MlirBlock) { block.detach(s) }
    /// The op that it is in, or null.
    fn mlirBlockGetParentOperation(block: MlirBlock) -> MlirOperation { block.parent(s) }
    /// The region that it is in, or null.
    fn mlirBlockGetParentRegion(block: MlirBlock) -> MlirRegion { block.region(s) }
    /// The next block of its region, or null.
    fn mlirBlockGetNextInRegion(block: MlirBlock) -> MlirBlock { block.next(s) }
    /// Its first op, or null.
    fn mlirBlockGetFirstOperation(block: MlirBlock) -> MlirOperation { block.first_op(s) }
    /// Its last op if that is declared a terminator, or null.
    fn mlirBlockGetTerminator(block: MlirBlock) -> MlirOperation {
        block.last_op(s).filter(|op| op.has_trait::<Terminator>(s))
    }

    /// Takes over `op`, at its end.
    fn mlirBlockAppendOwnedOperation(block: MlirBlock, op: MlirOperation) {
        op.move_to(s, InsertPoint::End(block))
    }
    /// Takes over `op`, at a position.
    fn mlirBlockInsertOwnedOperation(block: MlirBlock, position: isize, op: MlirOperation) {
        let next = following(block.ops(s), position)?;
        insert_op(s, block, next, InsertPoint::Before, InsertPoint::End, op)?
    }
    /// Takes over `op`, after `reference`, or first if that is null.
    fn mlirBlockInsertOwnedOperationAfter(block: MlirBlock, reference: MlirOperation as Option<Op>, op: MlirOperation) {
        insert_op(s, block, reference, InsertPoint::After, InsertPoint::Start, op)?
    }
    /// Takes over `op`, before `reference`, or last if that is null.
    fn mlirBlockInsertOwnedOperationBefore(block: MlirBlock, reference: MlirOperation as Option<Op>, op: MlirOperation) {
        insert_op(s, block, reference, InsertPoint::Before, InsertPoint::End, op)?
    }

    /// How many arguments it has.
    fn mlirBlockGetNumArguments(block: MlirBlock) -> isize { block.arguments(s).len() }
    /// One argument.
    fn mlirBlockGetArgument(block: MlirBlock, position: isize) -> MlirValue {
        block.argument(s, nth(0..block.arguments(s).len(), position)?)
    }
    /// Appends an argument.
    fn mlirBlockAddArgument(block: MlirBlock, ty: MlirType, location: MlirLocation) -> MlirValue {
        block.add_argument(s, ty, location)
    }
    /// Inserts an argument.
    fn mlirBlockInsertArgument(block: MlirBlock, position: isize, ty: MlirType, location: MlirLocation) -> MlirValue {
        let index = nth(0..=block.arguments(s).len(), position)?;
        block.insert_argument(s, index, ty, location)
    }
    /// Removes an argument that has no uses.
    fn mlirBlockEraseArgument(block: MlirBlock, position: c_uint) {
        let index = nth(0..block.arguments(s).len(), position as isize)?;
        block.erase_argument(s, index)
    }

    /// How many blocks its last op may branch to.
    fn mlirBlockGetNumSuccessors(block: MlirBlock) -> isize { block.successors(s).count() }
    /// One of those.
    fn mlirBlockGetSuccessor(block: MlirBlock, position: isize) -> MlirBlock {
        nth(block.successors(s), position)?
    }
    /// How many branches lead to it.
    fn mlirBlockGetNumPredecessors(block: MlirBlock) -> isize { block.uses(s).count() }
    /// The block of one of those, newest first. It takes time in proportion to `position`.
    fn mlirBlockGetPredecessor(block: MlirBlock, position: isize) -> MlirBlock {
        nth(block.uses(s), position)?.0.block(s)
    }
}
