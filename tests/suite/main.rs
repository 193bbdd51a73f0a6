//! The tests that cross crates. They share one binary, since linking is the slow part.

use isogloss_tools as _;

mod bytecode;
mod files;
mod support;
