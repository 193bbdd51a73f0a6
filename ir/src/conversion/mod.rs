//! Dialect conversion: rewriting until every op is legal for a target, with types changed on the way.
//!
//! A conversion uses ordinary [patterns](macro@crate::pattern). They ask their
//! [`Rewriter`](crate::rewrite::Rewriter) for converted types and operands, and may replace a value
//! with one of another type. The driver joins old and new with casts, and removes them at the end.
//!
//! ```
//! # use isogloss::prelude::*;
//! use isogloss::conversion::{Conversion, Target, TypeConverter};
//!
//! # #[dialect(name = "flags")]
//! # pub struct Flags;
//! #[op(dialect = Flags, name = "flag", format = "attr-dict")]
//! pub struct FlagOp {
//!     result: OpResult<I1>,
//! }
//!
//! #[op(dialect = Flags, name = "byte", format = "attr-dict")]
//! pub struct ByteOp {
//!     result: OpResult<I8>,
//! }
//!
//! #[pattern]
//! fn widen(_: FlagOp, r: &mut Rewriter) -> Option<ByteOp> {
//!     Some(ByteOp::build().insert(r))
//! }
//!
//! let mut ir = Ir::new(&Context::new());
//! let module = ir.parse_module("%0 = flags.flag")?;
//! let target = Target::new().legal_dialect::<Flags>().illegal::<FlagOp>();
//! let types = TypeConverter::new().rule(|ty: Type, _| (ty == Type::I1).then_some(Type::I8));
//! Conversion::new(&target, &PatternSet::new().with(widen)).types(&types).full(*module, &mut ir)?;
//! assert!(module.block(&ir).ops(&ir).all(|op| op.is::<ByteOp>(&ir)));
//! # Ok::<(), Diagnostic>(())
//! ```

mod bridges;
mod driver;
mod patterns;
mod target;
mod types;

pub(crate) use bridges::Bridges;
pub use driver::Conversion;
pub use patterns::{retype_function, retype_op};
pub use target::{Legality, Target};
pub use types::{TypeConverter, TypeScope};
