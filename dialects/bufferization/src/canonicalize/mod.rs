//! Canonicalization patterns.

mod clone;
mod dealloc;
mod seams;
