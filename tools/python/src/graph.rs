//! Making, reading and editing ops, regions, blocks and values.

use isogloss::analysis::SymbolTables;
use isogloss::interfaces::InferShapes;
use isogloss::traits::{HasSymbolTable, Terminator};
use isogloss::{Definition, InsertPoint, Mapping, OpName, OpState};
use isogloss_c::MlirWalkOrder::{MlirWalkPostOrder, MlirWalkPreOrder};
use isogloss_c::MlirWalkResult::*;

use crate::attributes::{Entries, entries, named};
use crate::bridge::prelude::*;

type Shape = (Option<Vec<i64>>, Option<Type>, Option<Attribute>);

fn state(s: &Scope, name: &str, operands: Vec<Value>, attrs: Entries) -> isogloss::Result<OpState> {
    let mut state = OpState::new(s, OpName::get(s, name));
    state.add_operands(operands);
    state.add_attrs(s, named(s, attrs))?;
    Ok(state)
}

enum Stop {
    Native(Error),
    Python(PyErr),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Native(error)
    }
}

plain! {
    fn op_walk(op: u64, is_pre_order: bool, visit: &Bound<'_, PyAny>) -> () {
        let order = if is_pre_order { MlirWalkPreOrder } else { MlirWalkPostOrder };
        let outcome = MlirOperation::from_bits(op).walk(order, |each| {
            Ok(match visit.call1((each.bits(),)).and_then(|answer| answer.extract::<u8>()).map_err(Stop::Python)? {
                0 => MlirWalkResultAdvance,
                1 => MlirWalkResultInterrupt,
                _ => MlirWalkResultSkip,
            })
        });
        outcome.or_else(|stop| match stop {
            Stop::Native(error) => Err(error).or_raise(),
            Stop::Python(error) => Err(error),
        })
    }
}

scoped! { s, "Cannot create the operation";
    // Without `results`, they are inferred.
    fn op_create(
        location: Location, name: String, results: Option<Vec<Type>>, operands: Vec<Value>, attrs: Entries,
        successors: Vec<Block>, regions: u32,
    ) -> Op {
        let mut state = state(s, &name, operands, attrs).map_err(|error| error.at(location))?;
        let regions = Vec::from_iter((0..regions).map(|_| s.create_region()));
        state.add_regions(regions.iter().copied());
        state.add_successors(successors);
        let results = results.map_or_else(|| state.infer_result_types(s), Ok);
        state.add_results(results.map_err(|error| {
            regions.iter().for_each(|region| region.erase(s));
            error.at(location)
        })?);
        s.create_op_verbatim(state, location)
    }
}

scoped! { s, "Cannot infer the results";
    // Whether it infers types, and shapes.
    fn op_infers(context: Cx, name: String) -> (bool, bool) {
        let name = OpName::get(s, name);
        (name.def(s).is_some_and(|def| def.infers_result_types(s)), s.statics::<dyn InferShapes>(name).is_some())
    }
    fn infer_types(context: Cx, name: String, operands: Vec<Value>, attrs: Entries, regions: Vec<Region>) -> Vec<Type> {
        let mut state = state(s, &name, operands, attrs)?;
        state.add_regions(regions);
        state.infer_result_types(s)?
    }
    fn infer_shapes(context: Cx, name: String, operands: Vec<Value>, attrs: Entries, regions: Vec<Region>) -> Vec<Shape> {
        let hook = require(s.statics::<dyn InferShapes>(OpName::get(s, &name)), "the op infers no shapes")?;
        let mut state = state(s, &name, operands, attrs)?;
        state.add_regions(regions);
        let shapes = hook.infer_shapes(&state, s)?.into_iter();
        shapes.map(|shape| (shape.dims.map(|dims| dims.to_vec()), shape.element, shape.attribute)).collect()
    }
}

scoped! { s, "Verification failed";
    fn op_verify(op: Op) -> () { op.verify(s)? }
}

scoped! { s, "Cannot edit the IR";
    fn op_context(op: Op) -> Cx { Cx }
    fn op_name(op: Op) -> Bytes { op.name(s).attr().bytes(s).into() }
    fn op_location(op: Op) -> Location { op.location(s) }
    fn op_set_location(op: Op, location: Location) -> () { op.set_location(s, location) }
    fn op_block(op: Op) -> Option<Block> { op.block(s) }
    fn op_parent(op: Op) -> Option<Op> { op.parent(s) }
    fn op_next(op: Op) -> Option<Op> { op.next(s) }
    fn op_is_before(op: Op, other: Op) -> bool { op.is_before(s, other) }
    fn op_is_terminator(op: Op) -> bool { op.has_trait::<Terminator>(s) }
    fn op_is_symbol_table(op: Op) -> bool { op.has_trait::<HasSymbolTable>(s) }
    fn op_regions(op: Op) -> Vec<Region> { op.regions(s).collect() }
    fn op_results(op: Op) -> Vec<Value> { op.results(s).collect() }
    fn op_operands(op: Op) -> Vec<Value> { op.operands(s).collect() }
    fn op_set_operand(op: Op, index: usize, value: Value) -> () { op.set_operand(s, index, value) }
    fn op_successors(op: Op) -> Vec<Block> { op.successors(s).collect() }
    fn op_set_successor(op: Op, index: usize, block: Block) -> () { op.set_successor(s, index, block) }

    fn op_attrs(op: Op) -> Entries { entries(s, &op.attrs(s)) }
    fn op_attr(op: Op, name: Bytes) -> Option<Attribute> { op.attr(s, name.0) }
    fn op_set_attr(op: Op, name: Bytes, attr: Option<Attribute>) -> () {
        let is_declared = op.def(s).is_some_and(|def| def.slots().iter().any(|slot| slot.name.as_bytes() == name.0));
        match (attr, is_declared || op.inherent_attr(s, &name.0).is_some()) {
            (Some(attr), true) => op.set_inherent_attr(s, name.0, attr)?,
            (Some(attr), false) => op.set_discardable_attr(s, name.0, attr),
            (None, true) => op.remove_inherent_attr(s, name.0)?,
            (None, false) => _ = op.remove_discardable_attr(s, name.0),
        }
    }

    fn op_clone(op: Op) -> Op { op.deep_clone(s, &mut Mapping::new()) }
    fn op_erase(op: Op) -> () { op.erase(s) }
    fn op_detach(op: Op) -> () { op.detach(s) }
    fn op_move_before(op: Op, other: Op) -> () { op.move_to(s, InsertPoint::Before(other)) }
    fn op_move_after(op: Op, other: Op) -> () { op.move_to(s, InsertPoint::After(other)) }
    fn op_move_to_end(op: Op, block: Block) -> () { op.move_to(s, InsertPoint::End(block)) }

    fn region_owner(region: Region) -> Option<Op> { region.parent(s) }
    fn region_blocks(region: Region) -> Vec<Block> { region.blocks(s).collect() }

    fn block_create(region: Region, next: Option<Block>, arguments: Vec<(Type, Location)>) -> Block {
        let block = s.create_block();
        arguments.into_iter().for_each(|(ty, location)| _ = block.add_argument(s, ty, location));
        block.move_to(s, region, next);
        block
    }
    fn block_context(block: Block) -> Cx { Cx }
    fn block_region(block: Block) -> Region { require(block.region(s), "the block is in no region")? }
    fn block_next(block: Block) -> Option<Block> { block.next(s) }
    fn block_move_to_end(block: Block, region: Region) -> () { block.move_to(s, region, None) }
    fn block_op_count(block: Block) -> usize { block.ops(s).count() }
    // A negative index counts from the end.
    fn block_op(block: Block, index: i64) -> Option<Op> {
        match usize::try_from(index) {
            Ok(index) => block.ops(s).nth(index),
            Err(_) => std::iter::successors(block.last_op(s), |op| op.previous(s)).nth(!index as usize),
        }
    }
    fn block_arguments(block: Block) -> Vec<Value> { block.arguments(s).collect() }
    fn block_add_argument(block: Block, ty: Type, location: Location) -> Value { block.add_argument(s, ty, location) }
    fn block_erase_argument(block: Block, index: usize) -> () { block.erase_argument(s, index) }
    fn block_successors(block: Block) -> Vec<Block> { block.successors(s).collect() }
    fn block_predecessors(block: Block) -> Vec<Block> { block.predecessors(s).collect() }

    fn value_context(value: Value) -> Cx { Cx }
    fn value_definition(value: Value) -> (Option<Op>, Option<Block>, usize) {
        match value.definition(s) {
            Definition::Result(op, index) => (Some(op), None, index),
            Definition::Argument(block, index) => (None, Some(block), index),
        }
    }
    fn value_type(value: Value) -> Type { value.ty(s) }
    fn value_set_type(value: Value, ty: Type) -> () { value.set_type(s, ty) }
    fn value_location(value: Value) -> Location { value.location(s) }
    fn value_set_location(value: Value, location: Location) -> () { value.set_location(s, location) }
    fn value_uses(value: Value) -> Vec<(Op, usize)> { value.uses(s).map(|each| (each.op, each.index)).collect() }
    fn value_replace_uses(value: Value, new: Value, exceptions: Vec<Op>) -> () {
        value.replace_uses_if(s, new, |each, _| !exceptions.contains(&each.op))
    }

    fn symbols_in(table: Op) -> Vec<(Bytes, Op)> {
        let ops = table.regions(s).flat_map(|region| region.ops(s));
        ops.filter_map(|op| Some((op.symbol_name(s)?.bytes(s).into(), op))).collect()
    }
    // Whether what `symbols_in` once said of `name` still holds.
    fn symbol_is_in(table: Op, symbol: u64, name: Bytes) -> bool {
        s.get(MlirOperation::from_bits(symbol)).is_ok_and(|op| {
            op.parent(s) == Some(table) && op.symbol_name(s).is_some_and(|own| own.bytes(s) == name.0)
        })
    }
    fn symbol_insert(table: Op, symbol: Op) -> StringAttr { SymbolTables::new().table(s, table).insert(s, symbol)? }
    fn symbol_replace_uses(root: Op, old: StringAttr, new: StringAttr) -> () {
        isogloss_c::__private::replace_symbol_uses(s, root, old, new)?
    }
    fn symbol_tables(root: Op, sees_all_uses: bool) -> Vec<(Op, bool)> { isogloss_c::__private::symbol_tables(s, root, sees_all_uses) }
}
