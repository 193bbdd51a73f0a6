//! The standard interfaces. Implement one under [`#[implement]`](crate::implement).

mod control_flow;
mod derived;
mod dialect_hooks;
mod effects;
mod function;
mod shaped;
mod symbols;
mod syntax;
mod typing;
mod verification;

pub use control_flow::*;
pub use derived::*;
pub use dialect_hooks::*;
pub use effects::*;
pub use function::*;
pub use shaped::*;
pub use symbols::*;
pub use syntax::*;
pub use typing::*;
pub use verification::*;
