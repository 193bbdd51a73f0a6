//! A dialect of digital circuits.
//!
//! ```mlir
//! circuit.component @counter(%clock: !circuit.clock) -> i8 {
//!   %count = register %next on rising %clock : i8
//!   %one = constant 1 : i8
//!   %next = add %count, %one : i8
//!   output %count : i8
//! }
//! ```
//!
//! All of a circuit works at once, so a component's body is a graph region: its ops may use each
//! other in any order, and in cycles.
//!
//! | File | Shows |
//! |---|---|
//! | `types.rs` | Types with bytecode encodings, and an interface that builtin types get too |
//! | `components.rs` | A function-like symbol, its terminator and its users; an enum |
//! | `gates.rs` | A family, a constant, and an op with a native property |
//! | `wiring.rs` | Three ways to infer types |
//! | `truth_table.rs` | That property, with its own text and bytecode |
//! | `simplify.rs` | Folders and patterns |
//! | `flatten.rs` | A conversion that changes types |
//! | `loops.rs` | A pass that only checks |

mod components;
mod flatten;
mod gates;
mod loops;
mod simplify;
mod truth_table;
mod types;
mod wiring;

use isogloss::prelude::*;

pub use components::*;
pub use flatten::*;
pub use gates::*;
pub use loops::*;
pub use truth_table::*;
pub use types::*;
pub use wiring::*;

/// Synchronous digital circuits: gates and registers, wired up in components.
#[dialect(name = "circuit")]
pub struct Circuit;
