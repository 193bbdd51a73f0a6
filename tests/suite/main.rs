//! The tests that cross crates. They share one binary, since linking is the slow part.

use isogloss_tools as _;

mod allocation;
mod bytecode;
mod compile_fail;
mod context;
mod custom_forms;
mod driver;
mod files;
mod fuzzed;
mod graph;
mod graph_model;
mod limits;
mod linalg;
mod numbers;
mod passes;
mod rewriting;
mod shapes;
mod spirv;
mod support;
mod symbols;
mod text;
mod threads;
mod toolkit;
mod unusual_declarations;
