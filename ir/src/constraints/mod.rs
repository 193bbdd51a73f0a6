//! Ready-made constraints for `Operand<_>`, `OpResult<_>` and `Attr<_>`.
//!
//! Every declared type, attribute, enum and interface is a constraint too:
//! `Operand<MemRefType>`, `Attr<StringAttr>`, `Operand<dyn ShapedType>`.

mod attrs;
mod types;

pub use attrs::*;
pub use types::*;
