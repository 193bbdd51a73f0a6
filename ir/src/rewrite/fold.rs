//! Folding: finding that an op's results are constants, or values that exist already.

use std::ops::Deref;

use super::trace::Trace;
use crate::builtin::{DenseElementsAttr, FloatAttr, IntegerAttr};
use crate::graph::ValueList;
use crate::interfaces::{CastLike, MakeConstant};
use crate::number::{ApFloat, ApInt};
use crate::shape::Mixed;
use crate::{Attribute, Builder, Context, InsertPoint, Ir, Op, Type, Value, interface};

/// An op that can sometimes say what its results are. A folder edits nothing, so analyses can ask
/// it too; what needs an edit is a [`#[pattern(canonicalize)]`](crate::pattern).
///
/// [`Idempotent`](crate::traits::Idempotent) and [`Involution`](crate::traits::Involution) ops, and
/// a [`CastLike`] op that changes no type, fold without one.
///
/// ```
/// # use isogloss::prelude::*;
/// # #[dialect(name = "doubling")]
/// # pub struct Doubling;
/// #[op(dialect = Doubling, name = "twice", traits(Pure, SameOperandsAndResultType))]
/// pub struct TwiceOp {
///     input: Operand<IntegerType>,
///     output: OpResult<IntegerType>,
/// }
///
/// #[implement]
/// impl Fold for TwiceOp {
///     fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
///         f.map([self.input(f)], |[x]: [ApInt; 1]| Some(&x + &x))
///     }
/// }
/// ```
#[interface(Op)]
pub trait Fold {
    /// What its results are, if that is known. Each must have the type of its result.
    fn fold(&self, f: &Folder<'_>) -> Option<Folded>;
}

/// What an op folds to. Values and attributes convert to it, and a list collects into it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Folded {
    /// Its one result is this value.
    Value(Value),
    /// Its one result is this constant, which its dialect's [`MakeConstant`] turns into an op.
    Constant(Attribute),
    /// One of the above for each result.
    Each(Vec<Folded>),
}

impl Folded {
    /// A [`Folded::Value`] or [`Folded::Constant`] for each result.
    pub fn results(&self) -> &[Folded] {
        match self {
            Self::Each(each) => each,
            one => std::slice::from_ref(one),
        }
    }
}

impl Mixed {
    /// It as what a [`Fold`] gives.
    pub fn to_folded(self, cx: &Context) -> Folded {
        match self {
            Self::Constant(constant) => IntegerAttr::get(cx, Type::INDEX, constant).into(),
            Self::Value(value) => value.into(),
        }
    }
}

impl From<Value> for Folded {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

macro_rules! from_attributes {
    ($($attr:ty),*) => {$(
        impl From<$attr> for Folded {
            fn from(attr: $attr) -> Self {
                Self::Constant(attr.into())
            }
        }
    )*};
}

from_attributes!(Attribute, IntegerAttr, FloatAttr, DenseElementsAttr);

impl<T: Into<Folded>> FromIterator<T> for Folded {
    fn from_iter<I: IntoIterator<Item = T>>(results: I) -> Self {
        Self::Each(results.into_iter().map(Into::into).collect())
    }
}

type Assumptions<'a> = &'a dyn Fn(Value) -> Option<Attribute>;

/// What a folder reads. It dereferences to the [`Ir`].
///
/// Ask it, and not the value, whether an operand is constant: an analysis may know more.
pub struct Folder<'a> {
    ir: &'a Ir,
    pub(super) op: Op,
    assumed: Option<Assumptions<'a>>,
}

crate::util::debug_fields!(Folder<'_>: op);

impl Folder<'_> {
    /// The constant that `value` is.
    #[inline]
    pub fn constant(&self, value: Value) -> Option<Attribute> {
        // An analysis asks again only when an operand changes, so nothing else may be assumed.
        let is_operand = || self.op.operands(self).any(|operand| operand == value);
        let assumed = self.assumed.and_then(|assumed| assumed(value)).filter(|_| is_operand());
        assumed.or_else(|| value.constant(self))
    }

    /// The integer that `value` is, or that all its elements are.
    #[inline]
    pub fn int(&self, value: Value) -> Option<ApInt> {
        self.constant(value)?.uniform_int(self)
    }

    /// The float that `value` is, or that all its elements are.
    #[inline]
    pub fn float(&self, value: Value) -> Option<ApFloat> {
        self.constant(value)?.uniform_float(self)
    }

    /// Whether `value` is this integer, cut to its width, or all its elements are.
    #[inline]
    pub fn is_int(&self, value: Value, wanted: i64) -> bool {
        self.int(value).is_some_and(|int| int == ApInt::new(int.width(), wanted))
    }

    fn run(&self) -> Option<Folded> {
        let own = self.ir.cast::<dyn Fold>(self.op).and_then(|op| op.fold(self));
        let fits = |folded: &Folded| {
            let fits = self.can_replace(folded);
            if !fits {
                Trace::of(self.op, self).say(self, "what its folder gave does not fit its results");
            }
            fits
        };
        own.filter(fits).or_else(|| self.by_traits())
    }

    /// In a graph region, an op may be among its own inputs.
    fn can_replace(&self, folded: &Folded) -> bool {
        let results = self.op.results(self);
        results.len() == folded.results().len()
            && results.zip(folded.results()).all(|(result, folded)| match folded {
                Folded::Value(value) => {
                    value.defining_op(self) != Some(self.op) && value.ty(self) == result.ty(self)
                }
                Folded::Constant(_) => true,
                Folded::Each(_) => false,
            })
    }

    fn by_traits(&self) -> Option<Folded> {
        let (op, flags) = (self.op, self.op.flags(self));
        let (first, second) = (op.operands(self).get(0)?, op.operands(self).get(1));
        let inner = || first.defining_op(self).filter(|inner| inner.kind(self) == op.kind(self));
        let value = match second {
            Some(second) if flags.idempotent => (first == second).then_some(first),
            Some(_) => None,
            None if flags.idempotent => inner().map(|_| first),
            None if flags.involution => inner().map(|inner| inner.operand(self, 0)),
            None => self.ir.cast::<dyn CastLike>(op).map(|_| first),
        };
        value.map(Folded::Value).filter(|folded| self.can_replace(folded))
    }
}

impl Deref for Folder<'_> {
    type Target = Ir;

    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl Op {
    /// What its results are, if its [`Fold`] or its traits can tell. Nothing is changed.
    pub fn try_fold(self, ir: &Ir) -> Option<Folded> {
        Folder { ir, op: self, assumed: None }.run()
    }

    /// What its results would be if its operands were the constants that `assumed` gives.
    pub fn try_fold_assuming(
        self,
        ir: &Ir,
        assumed: &dyn Fn(Value) -> Option<Attribute>,
    ) -> Option<Folded> {
        Folder { ir, op: self, assumed: Some(assumed) }.run()
    }

    /// The results of an op that was just built or, if it folds, what they fold to, with the op
    /// erased.
    #[track_caller]
    pub fn folded_results(self, b: &mut Builder<'_>) -> Vec<Value> {
        self.put_constants_last(b);
        match self.try_fold(b).and_then(|folded| self.materialize(&folded, b)) {
            Some(values) => {
                self.replace_uses(b, &values);
                self.erase(b);
                values.into_vec()
            }
            None => self.results(b).to_vec(),
        }
    }

    /// [`Self::folded_results`], for an op with one: `AddIOp::build(x, y).insert(b).folded(b)`.
    ///
    /// # Panics
    /// If it has none.
    #[track_caller]
    pub fn folded(self, b: &mut Builder<'_>) -> Value {
        self.folded_results(b)[0]
    }

    pub(crate) fn replace_if_folded(self, ir: &mut Ir) -> bool {
        // A constant would fold to itself, for ever.
        let folded = self.try_fold(ir).filter(|_| self.flags(ir).constant_slot.is_none());
        let Some(values) = folded.and_then(|folded| self.materialize(&folded, ir)) else {
            return false;
        };
        Trace::of(self, ir).say(ir, "folded");
        self.replace_uses(ir, &values);
        self.erase(ir);
        true
    }

    /// Makes ops of the constants in `folded`, before this one: all of them, or none.
    pub(crate) fn materialize(self, folded: &Folded, ir: &mut Ir) -> Option<ValueList> {
        let maker = || ir.cast::<dyn MakeConstant>(self.dialect(ir)?);
        let maker = matches!(folded, Folded::Constant(_) | Folded::Each(_)).then(maker).flatten();
        let (location, before) = (self.location(ir), self.previous(ir));
        self.block(ir)?;
        let mut b = Builder::at(InsertPoint::Before(self), ir);
        b.set_location(location);
        let values = folded.results().iter().enumerate().map(|(index, folded)| match folded {
            Folded::Value(value) => Some(*value),
            Folded::Constant(attr) => {
                maker?.make_constant(*attr, self.result(&b, index).ty(&b), &mut b)
            }
            Folded::Each(_) => None,
        });
        let values: Option<ValueList> = values.collect();
        if values.is_none() {
            let why = match maker {
                Some(_) => "its dialect's `MakeConstant` made no op of it",
                None => "its dialect does not implement `MakeConstant`",
            };
            Trace::of(self, ir).say(ir, format_args!("its folder gave a constant, but {why}"));
        }
        while let Some(made) =
            self.previous(ir).filter(|op| values.is_none() && Some(*op) != before)
        {
            made.erase(ir);
        }
        values
    }

    /// Moves the constant operands of a commutative op after the others, where folders expect them.
    pub(super) fn put_constants_last(self, ir: &mut Ir) -> bool {
        let is_constant = |value: &Value| value.constant(ir).is_some();
        if !self.flags(ir).commutative || self.operands(ir).map(|v| is_constant(&v)).is_sorted() {
            return false;
        }
        let mut operands: ValueList = self.operands(ir).collect();
        operands.sort_by_key(is_constant);
        self.set_operands(ir, &operands);
        true
    }
}
