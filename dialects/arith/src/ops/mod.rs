mod casts;
mod compare;
mod constant;
mod float;
mod integer;

pub use casts::*;
pub use compare::*;
pub use constant::*;
pub use float::*;
pub use integer::*;
