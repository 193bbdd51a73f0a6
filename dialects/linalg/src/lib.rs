//! MLIR's `linalg` dialect: nests of loops over tensors or buffers, each said as one op.
//!
//! ```mlir
//! %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<4x8xf32>) -> tensor<4x8xf32>
//! %c = linalg.matmul ins(%a, %b : tensor<4x2xf32>, tensor<2x8xf32>)
//!                    outs(%zeros : tensor<4x8xf32>) -> tensor<4x8xf32>
//! ```
//!
//! Passes see all such ops alike, as a [`StructuredOp`]. Most are declared by their formula with
//! [`named_ops!`], which other dialects can use too.

// The macros name this crate as its users do.
extern crate self as isogloss_linalg;

mod attrs;
mod bufferize;
mod canonicalize;
mod formula;
mod implied_body;
mod ops;
mod scalar;
mod structured;
mod syntax;
mod transforms;

use isogloss::prelude::*;
use isogloss_affine::Affine;
use isogloss_arith::Arith;
use isogloss_math::Math;
use isogloss_memref::MemRef;
use isogloss_tensor::Tensor;

pub use attrs::*;
pub use formula::{Application, Formula, NamedOp};
pub use ops::*;
pub use structured::*;
pub use transforms::*;

/// Gives the [`Formula`] that is written as in [`named_ops!`], from the operands on.
///
/// ```
/// let dot = isogloss_linalg::formula!((x: T, y: T) -> (sum: T) { sum[] += x[i] * y[i] });
/// ```
///
/// [`Formula::apply`] then makes a `linalg.generic` of it.
///
pub use isogloss_linalg_macros::formula;
/// Declares structured ops by their formulas. The manual's `docs/linalg.md` has the language.
///
/// ```
/// # use isogloss::prelude::*;
/// #[dialect(name = "graph")]
/// pub struct Graph;
///
/// isogloss_linalg::named_ops! {
///     dialect = Graph;
///
///     /// Shortens paths by going through one more node.
///     pub op RelaxOp "relax" (a: T, b: T) -> (paths: T) {
///         paths[i, j] min= a[i, k] + b[k, j]
///     }
/// }
/// ```
///
pub use isogloss_linalg_macros::named_ops;

/// Nests of loops over tensors or buffers.
#[dialect(name = "linalg", depends(Affine, Arith, Math, MemRef, Tensor))]
pub struct Linalg;

#[implement]
impl Inlining for Linalg {}

#[implement]
impl MakeConstant for Linalg {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        Arith.make_constant(value, ty, b)
    }
}

#[implement]
impl VerifyDialectAttrs for Linalg {
    fn verify_op_attr(&self, _: Op, attr: NamedAttr, ir: &Ir) -> Result<()> {
        let is_known = attr.name.bytes(ir) == formula::MEMOIZED_MAPS.as_bytes();
        ensure!(is_known, "{} is no attribute of the linalg dialect", attr.name);
        Ok(())
    }
}

/// What only the macros' output uses.
#[doc(hidden)]
pub mod __private {
    pub use isogloss::prelude;
    pub use isogloss_bufferization::{Access, Bufferizable};

    pub use crate::formula::{data, parse_named, print_named};
}
