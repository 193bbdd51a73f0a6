//! Values: their types and definitions.

use super::data::{ARGUMENT, FORWARD, ValueData};
use super::{Block, Change, Ir, NONE, Op, Region, Value};
use crate::def::Handle;
use crate::{EditIr, Location, Type};

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Definition {
    /// It is this result of this op.
    Result(Op, usize),
    /// It is this argument of this block.
    Argument(Block, usize),
}

impl Value {
    /// Its type.
    #[inline]
    #[track_caller]
    pub fn ty(self, ir: &Ir) -> Type {
        self.data(ir).ty
    }

    /// Changes its type.
    #[track_caller]
    pub fn set_type(self, ir: &mut impl EditIr, ty: impl Into<Type>) {
        let ir = ir.ir_mut();
        let ty = ty.into();
        ir.check_owns(ty.0);
        self.data_mut(ir).ty = ty;
        ir.note(|ir| self.defining_op(ir).map(Change::Modified));
    }

    /// Where it comes from.
    ///
    /// # Panics
    /// In a parse hook, for a value that the text has used but not yet defined.
    #[inline]
    #[track_caller]
    pub fn definition(self, ir: &Ir) -> Definition {
        let owner = self.data(ir).owner;
        if owner & ARGUMENT == 0 {
            return Definition::Result(
                Op::at(ir, owner),
                (self.index - ir.ops[owner].first_result) as usize,
            );
        }
        assert!(owner != FORWARD, "the parser has not reached this value's definition");
        let argument = &ir.arguments[owner & !ARGUMENT];
        Definition::Argument(Block::at(ir, argument.block), argument.position as usize)
    }

    /// The op that it is a result of.
    #[inline]
    #[track_caller]
    pub fn defining_op(self, ir: &Ir) -> Option<Op> {
        let owner = self.data(ir).owner;
        (owner & ARGUMENT == 0).then(|| Op::at(ir, owner))
    }

    /// The op that it is a result of, if that is a `T`.
    #[track_caller]
    pub fn defined_by<T: Handle<Subject = Op>>(self, ir: &Ir) -> Option<T> {
        self.defining_op(ir)?.cast(ir)
    }

    /// `None` in a parse hook, for a value that the text has used but not yet defined.
    #[inline]
    #[track_caller]
    fn known_definition(self, ir: &Ir) -> Option<Definition> {
        (self.data(ir).owner != FORWARD).then(|| self.definition(ir))
    }

    /// The block that defines it.
    #[track_caller]
    pub fn block(self, ir: &Ir) -> Option<Block> {
        match self.known_definition(ir)? {
            Definition::Result(op, _) => op.block(ir),
            Definition::Argument(block, _) => Some(block),
        }
    }

    /// The region that defines it.
    #[track_caller]
    pub fn region(self, ir: &Ir) -> Option<Region> {
        self.block(ir)?.region(ir)
    }

    /// An argument's own location, or that of a result's op. In a parse hook, that of a value which
    /// is defined further on is unknown.
    #[track_caller]
    pub fn location(self, ir: &Ir) -> Location {
        match self.known_definition(ir) {
            None => Location::UNKNOWN,
            Some(Definition::Result(op, _)) => op.location(ir),
            Some(Definition::Argument(..)) => {
                ir.arguments[self.data(ir).owner & !ARGUMENT].location
            }
        }
    }

    /// Changes an argument's own location, or that of a result's op.
    #[track_caller]
    pub fn set_location(self, ir: &mut impl EditIr, location: Location) {
        let ir = ir.ir_mut();
        match self.definition(ir) {
            Definition::Result(op, _) => op.set_location(ir, location),
            Definition::Argument(..) => {
                ir.check_owns(location.raw());
                let argument = self.data(ir).owner & !ARGUMENT;
                ir.arguments[argument].location = location;
            }
        }
    }
}

impl Ir {
    /// A value to use until its definition has been read.
    pub(crate) fn forward_value(&mut self, ty: Type) -> Value {
        let index = self.values.insert(ValueData { ty, first_use: NONE, owner: FORWARD });
        Value::at(self, index)
    }

    pub(crate) fn remove_forward_value(&mut self, value: Value) {
        debug_assert!(!value.is_used(self));
        self.values.remove(value.index);
    }
}
