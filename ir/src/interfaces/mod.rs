//! The standard interfaces. Implement one under [`#[implement]`](crate::implement).

mod availability;
mod calls;
mod control_flow;
mod derived;
mod dialect_hooks;
mod effects;
mod function;
mod loops;
mod shaped;
mod symbols;
mod syntax;
mod tiling;
mod typing;
mod verification;

pub use availability::*;
pub use calls::*;
pub use control_flow::*;
pub use derived::*;
pub use dialect_hooks::*;
pub use effects::*;
pub use function::*;
pub use loops::*;
pub use shaped::*;
pub use symbols::*;
pub use syntax::*;
pub use tiling::*;
pub use typing::*;
pub use verification::*;
