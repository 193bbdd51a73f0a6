//! What patterns edit through.

use std::ops::{Deref, DerefMut};

use crate::builtin::UnrealizedConversionCastOp;
use crate::conversion::{Bridges, TypeConverter};
use crate::def::DefinedOp;
use crate::{Block, Builder, Definition, InsertPoint, Ir, Location, Op, Type, Value};

/// A [`Builder`] that can also replace, erase and inline, and keeps its place as it does.
///
/// A pattern gets one that inserts before the root, with the root's location. It dereferences to
/// the [`Ir`], and drivers see every edit made there, so ops' own setters need nothing around them.
pub struct Rewriter<'a> {
    pub(crate) builder: Builder<'a>,
    pub(crate) types: &'a TypeConverter,
    /// There are some only during a conversion.
    pub(crate) bridges: Option<&'a mut Bridges>,
}

crate::util::debug_fields!(Rewriter<'_>: builder);

impl<'a> Rewriter<'a> {
    /// A rewriter that inserts before `op`, with its location.
    #[track_caller]
    pub fn at(op: Op, ir: &'a mut Ir) -> Self {
        let mut rewriter = Self::new(ir);
        rewriter.begin_at(op);
        rewriter
    }

    pub(crate) fn new(ir: &'a mut Ir) -> Self {
        Self { builder: Builder::new(ir), types: TypeConverter::unchanged(), bridges: None }
    }

    /// Inserts before `op` from now on, with its location.
    #[track_caller]
    pub fn begin_at(&mut self, op: Op) {
        if op.block(self).is_some() {
            self.builder.set_point(InsertPoint::Before(op));
        }
        let location = op.location(self);
        self.builder.set_location(location);
    }

    // These two repeat the builder's, so that their argument can read the rewriter.

    /// Changes where the next op goes.
    #[track_caller]
    pub fn set_point(&mut self, point: InsertPoint) {
        self.builder.set_point(point);
    }

    /// Changes the location that new ops get.
    pub fn set_location(&mut self, location: Location) {
        self.builder.set_location(location);
    }

    /// Gives the uses of `op` to `new`, and erases it.
    ///
    /// # Panics
    /// If there is not one replacement for each result.
    #[track_caller]
    pub fn replace(&mut self, op: impl Into<Op>, new: impl Replacement) {
        new.replace(op.into(), self);
    }

    #[track_caller]
    fn replace_with_values(&mut self, op: Op, values: &[Value]) {
        if values.iter().any(|value| value.defining_op(self) == Some(op)) {
            let values: Vec<_> =
                values.iter().map(|value| self.outside(op, *value, values)).collect();
            return self.replace_with_values(op, &values);
        }
        match self.bridges {
            Some(_) => self.replace_with_groups(op, values.chunks(1)),
            None => {
                op.replace_uses(self, values);
                self.erase(op);
            }
        }
    }

    /// In a graph region, a replacement may be one of the results that are being replaced. Follows it
    /// to another value. If it only leads back to itself, nothing defines it, and any value will do.
    fn outside(&mut self, op: Op, mut value: Value, replacements: &[Value]) -> Value {
        for _ in 0..=replacements.len() {
            match value.definition(self) {
                Definition::Result(owner, index) if owner == op => value = replacements[index],
                _ => return value,
            }
        }
        let undefined = UnrealizedConversionCastOp::build().outputs([value.ty(self)]);
        undefined.insert(&mut Rewriter::at(op, self)).result(self, 0)
    }

    #[track_caller]
    fn replace_with_groups<'v>(
        &mut self,
        op: Op,
        groups: impl ExactSizeIterator<Item = &'v [Value]>,
    ) {
        assert_eq!(op.results(self).len(), groups.len(), "each result needs one replacement");
        for (index, group) in groups.enumerate() {
            let makers = group.iter().filter_map(|value| value.defining_op(self));
            let beside = makers.filter(|maker| maker.block(self) == op.block(self));
            let last = beside.fold(op, |a, b| if a.is_before(self, b) { b } else { a });
            self.stand_in(op.result(self, index), group, InsertPoint::After(last));
        }
        self.erase(op);
    }

    /// Inserts an op like `op` but with results of these types, and hands it the regions of `op`,
    /// which is left to be replaced.
    #[track_caller]
    pub fn rebuild(&mut self, op: impl Into<Op>, types: impl IntoIterator<Item = Type>) -> Op {
        let op = op.into();
        let mut state = op.to_state(self);
        state.results = types.into_iter().collect();
        for old in Vec::from_iter(op.regions(self)) {
            let new = self.create_region();
            new.take_blocks(self, old, None);
            state.regions.push(new);
        }
        let rebuilt = self.create(state);
        let location = op.location(self);
        rebuilt.set_location(self, location);
        rebuilt
    }

    /// Replaces `op` with one that has only the results whose numbers `keep` picks.
    ///
    /// # Panics
    /// If another result is still used.
    #[track_caller]
    pub fn retain_results(&mut self, op: impl Into<Op>, keep: impl Fn(usize) -> bool) -> Op {
        let op = op.into();
        let kept: Vec<_> =
            op.results(self).enumerate().filter(|(n, _)| keep(*n)).map(|(_, v)| v).collect();
        let smaller = self.rebuild(op, Vec::from_iter(kept.iter().map(|value| value.ty(self))));
        smaller.move_to(self, InsertPoint::Before(op));
        for (index, old) in kept.into_iter().enumerate() {
            let new = smaller.result(self, index);
            old.replace_uses(self, new);
        }
        self.erase(op);
        smaller
    }

    /// Erases an op, with all that is inside it.
    ///
    /// # Panics
    /// If it is still used.
    #[track_caller]
    pub fn erase(&mut self, op: impl Into<Op>) {
        let op = op.into();
        if self.point() == Some(InsertPoint::Before(op)) {
            self.builder.set_point(InsertPoint::After(op));
        }
        op.erase(self);
    }

    /// Moves the ops of `block` to `point`, with `arguments` in place of its own, and erases it.
    ///
    /// # Panics
    /// If there is not one value for each argument, or something still branches to the block.
    #[track_caller]
    pub fn inline_block(&mut self, block: Block, point: InsertPoint, arguments: &[Value]) {
        assert_eq!(block.arguments(self).len(), arguments.len(), "each argument needs one value");
        for (index, value) in arguments.iter().enumerate() {
            block.argument(self, index).replace_uses(self, *value);
        }
        let (target, next) = point.resolve(self);
        while let Some(op) = block.first_op(self) {
            op.move_to(self, next.map_or(InsertPoint::End(target), InsertPoint::Before));
        }
        block.erase(self);
    }

    /// Inlines `block` before `op` without its terminator, and returns that one's operands.
    ///
    /// # Panics
    /// As [`Self::inline_block`] does, and if the block is empty.
    #[track_caller]
    pub fn inline_body(
        &mut self,
        block: Block,
        op: impl Into<Op>,
        arguments: &[Value],
    ) -> Vec<Value> {
        let terminator = block.last_op(self).expect("the block has no terminator");
        self.inline_block(block, InsertPoint::Before(op.into()), arguments);
        let yielded = terminator.operands(self).to_vec();
        self.erase(terminator);
        yielded
    }
}

impl<'a> Deref for Rewriter<'a> {
    type Target = Builder<'a>;

    fn deref(&self) -> &Builder<'a> {
        &self.builder
    }
}

impl DerefMut for Rewriter<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.builder
    }
}

/// What can stand in for an op's results: a value, a list of them, or another op. A pattern returns
/// one for its root, or `()` if it has done all its editing itself.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot replace an op",
    note = "return `Option<T>`, where `T` is `Value`, `Vec<Value>`, an op, or `()` to leave the root as it is"
)]
pub trait Replacement {
    #[doc(hidden)]
    fn replace(self, op: Op, r: &mut Rewriter<'_>);
}

impl Replacement for () {
    fn replace(self, _: Op, _: &mut Rewriter<'_>) {}
}

impl Replacement for &[Value] {
    #[track_caller]
    fn replace(self, op: Op, r: &mut Rewriter<'_>) {
        r.replace_with_values(op, self);
    }
}

impl Replacement for Value {
    #[track_caller]
    fn replace(self, op: Op, r: &mut Rewriter<'_>) {
        r.replace_with_values(op, &[self]);
    }
}

impl Replacement for Vec<Value> {
    #[track_caller]
    fn replace(self, op: Op, r: &mut Rewriter<'_>) {
        r.replace_with_values(op, &self);
    }
}

/// In a conversion, the values that each result becomes.
impl Replacement for Vec<Vec<Value>> {
    #[track_caller]
    fn replace(self, op: Op, r: &mut Rewriter<'_>) {
        r.replace_with_groups(op, self.iter().map(Vec::as_slice));
    }
}

impl<const N: usize> Replacement for [Value; N] {
    #[track_caller]
    fn replace(self, op: Op, r: &mut Rewriter<'_>) {
        r.replace_with_values(op, &self);
    }
}

impl Replacement for Op {
    #[track_caller]
    fn replace(self, op: Op, r: &mut Rewriter<'_>) {
        let values: crate::graph::ValueList = self.results(r).collect();
        r.replace_with_values(op, &values);
    }
}

#[diagnostic::do_not_recommend]
impl<T: DefinedOp> Replacement for T {
    #[track_caller]
    fn replace(self, op: Op, r: &mut Rewriter<'_>) {
        self.subject().replace(op, r);
    }
}
