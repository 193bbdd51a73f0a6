//! The places where a program can fail, and what to say when it does.

use isogloss::Location;
use isogloss::prelude::*;

use super::Memory;

#[derive(Clone, Debug)]
pub struct Site {
    pub location: Location,
    pub check: Check,
}

/// What is checked at a site. Compiled code reports two numbers with a failure.
#[derive(Clone, Debug)]
pub enum Check {
    /// That a callee succeeded.
    Call,
    /// That there is room on the stack for a function. Its caller is to blame.
    Stack,
    /// A subscript, against the size of this dimension.
    Subscript(usize),
    /// A dimension, against a rank.
    Dimension,
    /// That the buffer with an id may be read or written.
    Access,
    /// Something that needs no numbers to explain.
    Message(String),
}

impl Check {
    pub fn no_dimension(dim: i64, rank: i64) -> Diagnostic {
        Diagnostic::error(format!("a buffer of rank {rank} has no dimension {dim}"))
    }
}

impl Site {
    pub fn error(&self, [a, b]: [i64; 2], memory: &Memory) -> Diagnostic {
        let error = match &self.check {
            Check::Call => unreachable!("the callee has said what is wrong"),
            Check::Stack => return Diagnostic::error("calls are nested too deeply for the stack"),
            Check::Subscript(dim) => Diagnostic::error(format!(
                "index {a} is out of bounds for dimension {dim}, of size {b}"
            )),
            Check::Dimension => Check::no_dimension(a, b),
            Check::Access => memory.refusal(a),
            Check::Message(message) => Diagnostic::error(message),
        };
        error.at(self.location)
    }
}
