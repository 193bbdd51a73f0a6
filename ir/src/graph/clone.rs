//! Copying ops and regions.

use super::state::StateName;
use super::{Block, Ir, NONE, Op, OpState, Region, Value};
use crate::EditIr;
use crate::def::SlotKind;
use crate::util::HashMap;

/// What values, blocks and ops become in a copy. Cloning reads it, and adds all that it copies.
///
/// ```
/// # use isogloss::prelude::*;
/// let mut ir = Ir::new(&Context::new());
/// let module = ir.parse_module("%x = unrealized_conversion_cast to i32")?;
/// let cast = module.block(&ir).first_op(&ir).unwrap();
/// let mut mapping = Mapping::new();
/// let copy = module.deep_clone(&mut ir, &mut mapping);
/// assert_eq!(mapping.op(cast).unwrap().parent(&ir), Some(copy));
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    values: HashMap<Value, Value>,
    blocks: HashMap<Block, Block>,
    ops: HashMap<Op, Op>,
}

impl Mapping {
    /// A mapping that leaves everything as it is.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes copies use `new` where the original uses `old`.
    pub fn map_value(&mut self, old: Value, new: Value) {
        self.values.insert(old, new);
    }

    /// Makes copies branch to `new` where the original branches to `old`.
    pub fn map_block(&mut self, old: Block, new: Block) {
        self.blocks.insert(old, new);
    }

    /// What `value` becomes: itself, if it is not mapped.
    pub fn value(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }

    /// What `block` becomes: itself, if it is not mapped.
    pub fn block(&self, block: Block) -> Block {
        self.blocks.get(&block).copied().unwrap_or(block)
    }

    /// The copy of `op`, if one was made.
    pub fn op(&self, op: Op) -> Option<Op> {
        self.ops.get(&op).copied()
    }
}

impl Op {
    /// Describes an op like this one, with the same operands, successors and attributes, and no regions.
    #[track_caller]
    pub fn to_state(self, ir: &Ir) -> OpState {
        let def = self.def(ir);
        let name =
            def.map_or_else(|| StateName::Unregistered(self.name(ir).0), StateName::Registered);
        let mut state = OpState::named(name, self.words(ir).into());
        state.add_operands(self.operands(ir));
        state.add_results(self.results(ir).types());
        state.add_successors(self.successors(ir));
        state.discardable.extend(self.discardable_attrs(ir));
        for (index, slot) in def.iter().flat_map(|def| def.slots).enumerate() {
            if let SlotKind::Property { fns, .. } = slot.kind {
                state
                    .natives
                    .extend(self.slot_any(ir, index).map(|value| (index, (fns.clone)(value))));
            }
        }
        state
    }

    /// Copies it, with all that is inside it. The copy is in no block.
    #[track_caller]
    pub fn deep_clone(self, ir: &mut impl EditIr, mapping: &mut Mapping) -> Op {
        let ir = ir.ir_mut();
        let mut cloner = Cloner { ir, mapping, pending: Vec::new(), copies: Vec::new() };
        let copy = cloner.copy_op(self);
        cloner.finish();
        copy
    }
}

impl Region {
    /// Copies its blocks to the end of `target`. An argument that is mapped already is left out.
    #[track_caller]
    pub fn clone_into(self, ir: &mut impl EditIr, target: Region, mapping: &mut Mapping) {
        let ir = ir.ir_mut();
        // Through a new region, since `target` may be inside this one.
        let copy = ir.create_region();
        Cloner { ir, mapping, pending: vec![(self, copy, true)], copies: Vec::new() }.finish();
        target.take_blocks(ir, copy, None);
        copy.erase(ir);
    }
}

struct Cloner<'a> {
    ir: &'a mut Ir,
    mapping: &'a mut Mapping,
    /// Regions still to fill: the original, the copy, and whether mapped arguments are left out.
    pending: Vec<(Region, Region, bool)>,
    copies: Vec<(Op, Op)>,
}

impl Cloner<'_> {
    fn copy_op(&mut self, op: Op) -> Op {
        let mut state = op.to_state(self.ir);
        state.operands.iter_mut().for_each(|value| *value = self.mapping.value(*value));
        state.successors.iter_mut().for_each(|block| *block = self.mapping.block(*block));
        let region_count = op.regions(self.ir).len();
        for index in 0..region_count {
            let copy = self.ir.create_region();
            state.regions.push(copy);
            self.pending.push((op.region(self.ir, index), copy, false));
        }
        let copy = self.ir.assemble(&mut state, op.location(self.ir));
        self.mapping.values.extend(op.results(self.ir).zip(copy.results(self.ir)));
        self.mapping.ops.insert(op, copy);
        self.copies.push((op, copy));
        copy
    }

    fn copy_region(&mut self, region: Region, target: Region, skips_mapped: bool) {
        let blocks: Vec<_> = region.blocks(self.ir).collect();
        for block in &blocks {
            let copy = target.add_block(self.ir);
            self.mapping.map_block(*block, copy);
            for argument in block.arguments(self.ir).to_vec() {
                if !(skips_mapped && self.mapping.values.contains_key(&argument)) {
                    let new = copy.add_argument(
                        self.ir,
                        argument.ty(self.ir),
                        argument.location(self.ir),
                    );
                    self.mapping.map_value(argument, new);
                }
            }
        }
        for block in blocks {
            let (target, mut next) = (self.mapping.block(block), block.first_op(self.ir));
            while let Some(op) = next {
                let copy = self.copy_op(op);
                self.ir.link_op(copy.index, target.index, NONE);
                next = op.next(self.ir);
            }
        }
    }

    fn finish(mut self) {
        while let Some((region, target, skips_mapped)) = self.pending.pop() {
            self.copy_region(region, target, skips_mapped);
        }
        // A use that comes before its definition was copied too early to be mapped.
        for (op, copy) in self.copies {
            for index in 0..op.operands(self.ir).len() {
                copy.set_operand(self.ir, index, self.mapping.value(op.operand(self.ir, index)));
            }
        }
    }
}
