//! MLIR's text format.
//!
//! [`Ir::parse_module`](crate::Ir::parse_module) reads it, and [`Op::display`](crate::Op::display)
//! writes it. [`Parser`] and [`Printer`] are for hand-written syntax.

mod function;
mod lexical;
mod parse;
mod print;
mod reference;
mod syntax;

pub use function::FunctionSyntax;
#[doc(hidden)]
pub use parse::ParsedOp;
pub use parse::{Argument, OperandName, Parser, Position};
pub(crate) use parse::{check_unregistered_op, parse_entry, read_file, unknown_dialect};
pub(crate) use print::{DROPPED, display, print_entry};
pub use print::{Naming, OpDisplay, Print, PrintOptions, Printer, RegionStyle, ValueNamer};
pub use syntax::Syntax;
pub(crate) use syntax::describe_kind;
