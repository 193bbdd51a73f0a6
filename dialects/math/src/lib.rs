//! MLIR's `math` dialect: functions beyond arithmetic, on scalars and elementwise on vectors and
//! tensors.
//!
//! ```mlir
//! %root = math.sqrt %x fastmath<afn> : f32
//! %ones = math.ctpop %bits : vector<4xi32>
//! ```

mod fold;
mod ops;

use isogloss::prelude::*;

pub use ops::*;

/// Mathematical functions.
#[dialect(name = "math", depends(isogloss_arith::Arith))]
pub struct Math;

#[implement]
impl Inlining for Math {}
