//! Creating ops at a place.

use std::ops::{Deref, DerefMut};

use super::{Block, InsertPoint, Ir, Mapping, Op, OpState, Region};
use crate::{Location, Result, Type};

/// Inserts new ops at a place, one after another, with a location. It dereferences to its [`Ir`].
///
/// ```
/// # use isogloss::prelude::*;
/// let mut ir = Ir::new(&Context::new());
/// let module = ModuleOp::create(&mut ir, Location::UNKNOWN);
/// let mut b = Builder::at(InsertPoint::End(module.block(&ir)), &mut ir);
/// let one = UnrealizedConversionCastOp::build().outputs([Type::I32]).insert(&mut b);
/// UnrealizedConversionCastOp::build().inputs(one.outputs(&b)).outputs([Type::F32]).insert(&mut b);
/// assert_eq!(module.block(&ir).ops(&ir).count(), 2);
/// ```
pub struct Builder<'a> {
    ir: &'a mut Ir,
    point: Option<InsertPoint>,
    location: Location,
}

crate::util::debug_fields!(Builder<'_>: point, location);

impl<'a> Builder<'a> {
    /// A builder whose ops are in no block, and have an unknown location.
    pub fn new(ir: &'a mut Ir) -> Self {
        Self { ir, point: None, location: Location::UNKNOWN }
    }

    /// A builder that inserts at `point`.
    #[track_caller]
    pub fn at(point: InsertPoint, ir: &'a mut Ir) -> Self {
        let mut builder = Self::new(ir);
        builder.set_point(point);
        builder
    }

    /// Where the next op goes.
    pub fn point(&self) -> Option<InsertPoint> {
        self.point
    }

    /// Changes where the next op goes.
    #[track_caller]
    pub fn set_point(&mut self, point: InsertPoint) {
        // Kept by what follows it, so that each op comes after the one before.
        let (block, next) = point.resolve(self.ir);
        self.point = Some(next.map_or(InsertPoint::End(block), InsertPoint::Before));
    }

    /// The location that new ops get.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Changes the location that new ops get.
    pub fn set_location(&mut self, location: Location) {
        self.location = location;
    }

    /// Creates an op, and inserts it.
    ///
    /// # Panics
    /// If result types that are to be inferred cannot be; see [`Builder::try_create`].
    #[track_caller]
    pub fn create(&mut self, state: OpState) -> Op {
        let op = self.ir.create_op(state, self.location);
        self.insert(op)
    }

    /// Creates an op and inserts it, or says why its result types cannot be inferred.
    #[track_caller]
    pub fn try_create(&mut self, state: OpState) -> Result<Op> {
        let op = self.ir.try_create_op(state, self.location)?;
        Ok(self.insert(op))
    }

    /// Inserts a copy of `op`.
    #[track_caller]
    pub fn clone_op(&mut self, op: Op, mapping: &mut Mapping) -> Op {
        let copy = op.deep_clone(self.ir, mapping);
        self.insert(copy)
    }

    #[track_caller]
    fn insert(&mut self, op: Op) -> Op {
        if let Some(point) = self.point {
            let (block, next) = point.resolve(self.ir);
            self.ir.link_op(
                op.index,
                block.checked(self.ir),
                next.map_or(super::NONE, |next| next.index),
            );
        }
        op
    }

    /// Appends a block with arguments of these types to `region`.
    #[track_caller]
    pub fn add_block(
        &mut self,
        region: Region,
        argument_types: impl IntoIterator<Item = Type>,
    ) -> Block {
        let block = region.add_block(self.ir);
        for ty in argument_types {
            block.add_argument(self.ir, ty, self.location);
        }
        block
    }

    /// Calls `fill` to add ops to the end of `block`, then returns to the place before.
    #[track_caller]
    pub fn within<R>(&mut self, block: Block, fill: impl FnOnce(&mut Self) -> R) -> R {
        let outer = (self.point.replace(InsertPoint::End(block)), self.location);
        let result = fill(self);
        (self.point, self.location) = outer;
        result
    }
}

impl Deref for Builder<'_> {
    type Target = Ir;

    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl DerefMut for Builder<'_> {
    fn deref_mut(&mut self) -> &mut Ir {
        self.ir
    }
}
