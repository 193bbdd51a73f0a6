//! What the builders of all ops share.
//!
//! A builder holds one part for each field, in a tree of pairs. The part's type says what to do with
//! it, so no op needs code of its own for that.

use crate::def::{AttrConstraint, OpDef, Property};
use crate::graph::ValueList;
use crate::{Attribute, Block, Builder, Context, Op, OpState, Region, Type, Value};

/// An op's description so far, and how many fields of each sort it has.
pub struct Assembly {
    state: OpState,
    operands: usize,
    results: usize,
    slots: usize,
}

fn next(count: &mut usize) -> usize {
    std::mem::replace(count, *count + 1)
}

pub trait Part {
    fn add_to(self, op: &mut Assembly, cx: &Context);
}

/// A result whose type is not given.
pub struct InferredPart;

/// `None` leaves the default.
pub struct AttrPart<C: AttrConstraint + ?Sized>(pub Option<C::Value>);

/// `None` leaves the default.
pub struct PropertyPart<T>(pub Option<T>);

macro_rules! parts {
    ($($ty:ty: |$part:pat_param, $op:pat_param, $cx:pat_param| $add:expr;)*) => {$(
        impl Part for $ty {
            #[inline]
            fn add_to(self, $op: &mut Assembly, $cx: &Context) {
                let $part = self;
                $add
            }
        }
    )*};
}

parts! {
    Value: |value, op, _| op.state.push_operands(next(&mut op.operands), &[value]);
    Option<Value>: |value, op, _| op.state.push_operands(next(&mut op.operands), value.as_slice());
    ValueList: |values, op, _| op.state.push_operands(next(&mut op.operands), &values);
    Vec<Vec<Value>>: |lists, op, cx| op.state.push_nested_operands(cx, next(&mut op.operands), &lists);
    Type: |ty, op, _| op.state.push_results(next(&mut op.results), &[ty]);
    Option<Type>: |ty, op, _| op.state.push_results(next(&mut op.results), ty.as_slice());
    Vec<Type>: |types, op, _| op.state.push_results(next(&mut op.results), &types);
    InferredPart: |_, op, _| op.state.push_inferred_result(next(&mut op.results));
    bool: |flag, op, _| op.state.set_slot_attr(next(&mut op.slots), flag.then_some(Attribute::UNIT));
    Option<Region>: |region, op, _| op.state.push_region(region);
    Vec<Region>: |regions, op, _| op.state.add_regions(regions);
    Block: |block, op, _| op.state.add_successors([block]);
    Vec<Block>: |blocks, op, _| op.state.add_successors(blocks);
}

impl Part for () {
    #[inline]
    fn add_to(self, _: &mut Assembly, _: &Context) {}
}

impl<C: AttrConstraint + ?Sized> Part for AttrPart<C> {
    #[inline]
    fn add_to(self, op: &mut Assembly, cx: &Context) {
        op.state.set_slot_attr(next(&mut op.slots), self.0.map(|value| C::make(value, cx)));
    }
}

impl<T: Property> Part for PropertyPart<T> {
    #[inline]
    fn add_to(self, op: &mut Assembly, _: &Context) {
        let slot = next(&mut op.slots);
        if let Some(value) = self.0 {
            op.state.set_slot_property(slot, Box::new(value));
        }
    }
}

impl<A: Part, B: Part> Part for (A, B) {
    #[inline]
    fn add_to(self, op: &mut Assembly, cx: &Context) {
        self.0.add_to(op, cx);
        self.1.add_to(op, cx);
    }
}

#[inline]
pub fn state_of_parts(parts: impl Part, def: &'static OpDef, cx: &Context) -> OpState {
    let mut op =
        Assembly { state: OpState::registered(cx, def), operands: 0, results: 0, slots: 0 };
    parts.add_to(&mut op, cx);
    op.state
}

#[inline]
#[track_caller]
pub fn insert_parts(parts: impl Part, def: &'static OpDef, builder: &mut Builder<'_>) -> Op {
    builder.create(state_of_parts(parts, def, builder))
}
