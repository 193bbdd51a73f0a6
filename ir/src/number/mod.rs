//! Integers of any width, and floats of every format.

mod decimal;
mod float;
mod float_ops;
mod format;
mod int;
mod int_ops;
mod rounding;

pub use float::ApFloat;
pub use format::FloatFormat;
pub use int::ApInt;
pub use int_ops::Quotient;
pub use rounding::Rounding;
