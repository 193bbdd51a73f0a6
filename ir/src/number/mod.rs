//! Integers of any width, and floats of every format.

mod decimal;
mod float;
mod format;
mod int;

pub use float::ApFloat;
pub use format::FloatFormat;
pub use int::ApInt;
