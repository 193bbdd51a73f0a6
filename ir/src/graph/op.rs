//! What an op is, and what it holds.

use std::fmt;

use super::data::{OpData, OpExtra, UNREGISTERED};
use super::{Block, Ir, NONE, Op, OpName, Region, Value, Values};
use crate::builtin::StringAttr;
use crate::context::{Kind, Raw, kinds};
use crate::def::{Dialect, Handle, OpDef, OpFlags, OpTrait};
use crate::{Attribute, Diagnostic, EditIr, Location};

impl Ir {
    #[inline]
    pub(crate) fn def_of(&self, op: &OpData) -> Option<&'static OpDef> {
        self.op_defs.get(op.name as usize).copied()
    }

    #[inline]
    pub(super) fn extra_of(&self, op: &OpData) -> Option<&OpExtra> {
        (op.extra != NONE).then(|| &self.extras[op.extra])
    }

    #[inline]
    pub(crate) fn regions_of(&self, op: &OpData) -> &[u32] {
        self.extra_of(op).map_or(&[], |extra| &extra.regions)
    }
}

impl Op {
    #[inline]
    #[track_caller]
    pub(crate) fn kind(self, ir: &Ir) -> Kind {
        self.data(ir).name.try_into().unwrap_or(0)
    }

    /// Its name.
    #[track_caller]
    pub fn name(self, ir: &Ir) -> OpName {
        let data = self.data(ir);
        OpName(match ir.def_of(data) {
            Some(def) => ir.op_constants(def).name,
            None => StringAttr::wrap(Attribute(Raw::interned(
                ir,
                kinds::STRING,
                data.name & !UNREGISTERED,
            ))),
        })
    }

    /// Its descriptor, if it was registered when it was created.
    #[inline]
    #[track_caller]
    pub fn def(self, ir: &Ir) -> Option<&'static OpDef> {
        ir.def_of(self.data(ir))
    }

    /// Its dialect, if the context can see one of that name.
    #[track_caller]
    pub fn dialect(self, ir: &Ir) -> Option<Dialect> {
        self.def(ir).map(OpDef::dialect).or_else(|| self.name(ir).dialect(ir))
    }

    /// Whether it is a `T`.
    #[inline]
    #[track_caller]
    pub fn is<T: Handle<Subject = Op>>(self, ir: &Ir) -> bool {
        self.data(ir).name == T::kind().into()
    }

    /// Its typed handle, if it is a `T`.
    #[inline]
    #[track_caller]
    pub fn cast<T: Handle<Subject = Op>>(self, ir: &Ir) -> Option<T> {
        self.is::<T>(ir).then(|| T::wrap(self))
    }

    /// Whether it has trait `T`. An unregistered op has none.
    #[track_caller]
    pub fn has_trait<T: OpTrait>(self, ir: &Ir) -> bool {
        self.def(ir).is_some_and(OpDef::has_trait::<T>)
    }

    /// Whether it has trait `T`, or is unregistered and so could.
    #[track_caller]
    pub fn might_have_trait<T: OpTrait>(self, ir: &Ir) -> bool {
        self.def(ir).is_none_or(OpDef::has_trait::<T>)
    }

    #[inline]
    pub(crate) fn flags(self, ir: &Ir) -> OpFlags {
        self.def(ir).map(|def| def.digest().flags).unwrap_or_default()
    }

    /// Where it came from.
    #[inline]
    #[track_caller]
    pub fn location(self, ir: &Ir) -> Location {
        self.data(ir).location
    }

    /// Changes its location.
    #[track_caller]
    pub fn set_location(self, ir: &mut impl EditIr, location: Location) {
        let ir = ir.ir_mut();
        ir.check_owns(location.raw());
        self.data_mut(ir).location = location;
    }

    /// An error at this op, with its name before the message.
    #[cold]
    pub fn error(self, ir: &Ir, message: impl fmt::Display) -> Diagnostic {
        self.blame(ir, Diagnostic::error(message))
    }

    /// Makes an error that has no place yet be about this op.
    #[cold]
    pub(crate) fn blame(self, ir: &Ir, error: Diagnostic) -> Diagnostic {
        if error.location().is_some() {
            return error;
        }
        error.about(format_args!("'{}'", self.name(ir))).at(self.location(ir))
    }

    /// Its results.
    #[inline]
    #[track_caller]
    pub fn results(self, ir: &Ir) -> Values<'_> {
        let data = self.data(ir);
        Values::adjacent(ir, data.first_result, data.result_count)
    }

    /// One result.
    ///
    /// # Panics
    /// If there is none at `index`.
    #[inline]
    #[track_caller]
    pub fn result(self, ir: &Ir, index: usize) -> Value {
        self.results(ir).at(index)
    }

    /// Its regions.
    #[inline]
    #[track_caller]
    pub fn regions(
        self,
        ir: &Ir,
    ) -> impl DoubleEndedIterator<Item = Region> + ExactSizeIterator + Clone {
        ir.regions_of(self.data(ir)).iter().map(|region| Region::at(ir, *region))
    }

    /// One region.
    ///
    /// # Panics
    /// If there is none at `index`.
    #[track_caller]
    pub fn region(self, ir: &Ir, index: usize) -> Region {
        Region::at(ir, ir.regions_of(self.data(ir))[index])
    }

    /// The blocks that it may branch to.
    #[inline]
    #[track_caller]
    pub fn successors(
        self,
        ir: &Ir,
    ) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator + Clone {
        let edges = ir
            .extra_of(self.data(ir))
            .map(|extra| ir.edges.run(extra.first_edge, extra.edge_count));
        edges.unwrap_or_default().iter().map(|edge| Block::at(ir, edge.target))
    }

    /// One successor.
    ///
    /// # Panics
    /// If there is none at `index`.
    #[track_caller]
    pub fn successor(self, ir: &Ir, index: usize) -> Block {
        self.successors(ir).nth(index).expect("the op has no such successor")
    }

    /// The block that it is in.
    #[inline]
    #[track_caller]
    pub fn block(self, ir: &Ir) -> Option<Block> {
        Block::linked(ir, self.data(ir).block)
    }

    /// The region that it is in.
    #[inline]
    #[track_caller]
    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        self.block(ir)?.region(ir)
    }

    /// The op that it is directly in.
    #[inline]
    #[track_caller]
    pub fn parent(self, ir: &Ir) -> Option<Op> {
        self.parent_region(ir)?.parent(ir)
    }

    /// The ops that it is in, innermost first.
    #[track_caller]
    pub fn ancestors(self, ir: &Ir) -> impl Iterator<Item = Op> {
        std::iter::successors(self.parent(ir), |op| op.parent(ir))
    }

    /// The innermost `T` that it is in.
    #[track_caller]
    pub fn enclosing<T: Handle<Subject = Op>>(self, ir: &Ir) -> Option<T> {
        self.ancestors(ir).find_map(|op| op.cast(ir))
    }

    /// Whether `other` is this op or inside it.
    #[track_caller]
    pub fn contains(self, ir: &Ir, other: Op) -> bool {
        self == other || other.ancestors(ir).any(|op| op == self)
    }
}
