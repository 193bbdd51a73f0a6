//! Which ops may remain.

use std::sync::Arc;

use super::TypeConverter;
use crate::def::{DefinedDialect, DefinedOp, Dialect, OpDef};
use crate::util::{HashMap, HashSet};
use crate::{Ir, Op};

/// What a [`Target`] says of an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Legality {
    /// It may remain.
    Legal,
    /// It must go.
    Illegal,
    /// No rule covers it: it may remain after a partial conversion, but not after a full one.
    Unknown,
}

type Rule = Arc<dyn Fn(Op, &Ir, &TypeConverter) -> bool + Send + Sync>;

/// Says which ops a conversion may leave. A rule for an op comes before one for its dialect, and
/// replaces an earlier one for the same op.
#[derive(Clone, Default)]
#[must_use]
pub struct Target {
    ops: HashMap<&'static OpDef, Rule>,
    dialects: HashMap<Dialect, Rule>,
    others: Option<Rule>,
    sealed: HashSet<&'static OpDef>,
}

crate::util::debug_fields!(Target);

impl Target {
    /// A target with no rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// A `T` may remain.
    pub fn legal<T: DefinedOp>(self) -> Self {
        self.legal_if(|_: T, _| true)
    }

    /// A `T` must go.
    pub fn illegal<T: DefinedOp>(self) -> Self {
        self.legal_if(|_: T, _| false)
    }

    /// A `T` may remain if `test` holds for it, and must go otherwise.
    pub fn legal_if<T: DefinedOp>(
        mut self,
        test: impl Fn(T, &Ir) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.ops.insert(T::def(), Arc::new(move |op, ir, _| test(T::wrap(op), ir)));
        self
    }

    /// A `T` may remain once the conversion would change none of its types; see
    /// [`TypeConverter::is_converted`].
    pub fn legal_once_typed<T: DefinedOp>(mut self) -> Self {
        self.ops.insert(T::def(), Arc::new(|op, ir, types| types.is_converted(op, ir)));
        self
    }

    /// Where a `T` is legal, so is all that is inside it.
    pub fn legal_inside<T: DefinedOp>(mut self) -> Self {
        self.sealed.insert(T::def());
        self
    }

    /// The ops of `D` may remain.
    pub fn legal_dialect<D: DefinedDialect>(self) -> Self {
        self.legal_dialect_if::<D>(|_, _| true)
    }

    /// The ops of `D` must go.
    pub fn illegal_dialect<D: DefinedDialect>(self) -> Self {
        self.legal_dialect_if::<D>(|_, _| false)
    }

    /// As [`Self::legal_once_typed`], for each op of `D`.
    pub fn legal_dialect_once_typed<D: DefinedDialect>(mut self) -> Self {
        let rule: Rule = Arc::new(|op, ir, types| types.is_converted(op, ir));
        self.dialects.insert(Dialect::of::<D>(), rule);
        self
    }

    /// An op of `D` may remain if `test` holds for it, and must go otherwise.
    pub fn legal_dialect_if<D: DefinedDialect>(
        mut self,
        test: impl Fn(Op, &Ir) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.dialects.insert(Dialect::of::<D>(), Arc::new(move |op, ir, _| test(op, ir)));
        self
    }

    /// An op that no other rule covers may remain if `test` holds for it, and must go otherwise.
    pub fn others_legal_if(
        mut self,
        test: impl Fn(Op, &Ir) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.others = Some(Arc::new(move |op, ir, _| test(op, ir)));
        self
    }

    /// What its rules say of `op`, in a conversion with these `types`.
    pub fn legality(&self, op: Op, ir: &Ir, types: &TypeConverter) -> Legality {
        let own = op.def(ir).and_then(|def| self.ops.get(def));
        let rule = own.or_else(|| self.dialects.get(&op.dialect(ir)?)).or(self.others.as_ref());
        match rule.map(|rule| rule(op, ir, types)) {
            Some(true) => Legality::Legal,
            Some(false) => Legality::Illegal,
            None => Legality::Unknown,
        }
    }

    pub(super) fn vouches_for_inside(&self, op: Op, ir: &Ir, types: &TypeConverter) -> bool {
        op.def(ir).is_some_and(|def| self.sealed.contains(def))
            && self.legality(op, ir, types) == Legality::Legal
    }
}
