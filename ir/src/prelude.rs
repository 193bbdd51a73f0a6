//! All that a dialect usually needs: `use isogloss::prelude::*;`.

pub use crate::analysis::{SymbolTable, SymbolTables};
pub use crate::builtin::*;
pub use crate::constraints::*;
pub use crate::def::WithTrait;
pub use crate::def::{
    Attr, AttrConstraint, DefinedOp, Derived, Dialect, Dyn, Enum, Flag, FromAttr, OpResult,
    OpTrait, Operand, Successor, ToAttr, TypeConstraint, View,
};
pub use crate::interfaces::*;
pub use crate::number::{ApFloat, ApInt, FloatFormat};
pub use crate::pass::{BuildPipeline, Pass, PassContext, Pipeline};
pub use crate::rewrite::{Fold, Folded, Folder, PatternSet, Rewriter};
pub use crate::shape::{Mixed, MixedList, MixedTuple, Reassociation, Slice, Strides};
pub use crate::text::{
    Argument, OperandName, Parser, PrintOptions, Printer, RegionStyle, Syntax, ValueNamer,
};
pub use crate::traits::*;
pub use crate::{
    Attribute, Block, Builder, Context, Diagnostic, InsertPoint, Ir, Mapping, Op, OpName, OpState,
    Property, Region, Result, Type, Value, Values, attr_def, bail, bit_enum, counted, dialect,
    ensure, enum_def, implement, interface, listed, model, op, op_family, pattern, type_def,
};
pub use isogloss_macros::{pass, pipeline};
