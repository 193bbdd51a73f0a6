//! Errors, warnings and notes, and where they point.

mod render;

use std::fmt;
use std::sync::Arc;

use crate::builtin::Location;

pub use render::Source;

/// The result of anything that can find fault with IR or input.
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// How serious a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The work failed.
    Error,
    /// The work went on, but perhaps not as meant.
    Warning,
    /// Information that was asked for.
    Remark,
    /// Detail attached to another diagnostic.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Remark => "remark",
            Self::Note => "note",
        })
    }
}

/// A place in a file. Lines and columns count from 1; 0 means that it is not known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FilePosition {
    /// The file's name.
    pub file: Arc<str>,
    /// The line.
    pub line: u32,
    /// The column, in bytes.
    pub column: u32,
}

impl fmt::Display for FilePosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// A message about IR or input, with its place and notes. It can outlive its context.
///
/// ```
/// # use isogloss::prelude::*;
/// use isogloss::Source;
///
/// let source = Source::new("sum.mlir", "module { oops }");
/// let error = Ir::new(&Context::new()).parse_module(source).unwrap_err();
/// assert_eq!(error.position().unwrap().to_string(), "sum.mlir:1:10");
/// assert!(error.render(Some(source)).contains("module { oops }"));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Diagnostic(Box<Contents>);

#[derive(Clone)]
struct Contents {
    severity: Severity,
    message: String,
    location: Option<Location>,
    position: Option<FilePosition>,
    notes: Vec<Diagnostic>,
}

impl Diagnostic {
    /// A diagnostic with no place yet.
    #[cold]
    pub fn new(severity: Severity, message: impl fmt::Display) -> Self {
        let message = message.to_string();
        Self(Box::new(Contents {
            severity,
            message,
            location: None,
            position: None,
            notes: Vec::new(),
        }))
    }

    /// An error with no place yet. The parser and the verifier give it one.
    #[cold]
    pub fn error(message: impl fmt::Display) -> Self {
        Self::new(Severity::Error, message)
    }

    /// Points the diagnostic at `location`, unless it has a place already.
    pub fn at(mut self, location: Location) -> Self {
        if self.0.position.is_none() {
            self.0.location.get_or_insert(location);
            self.0.position =
                location.raw().with_context(|cx| location.file_position(cx)).flatten();
        }
        self
    }

    /// Adds a note about another place.
    pub fn note_at(self, location: Location, message: impl fmt::Display) -> Self {
        self.with_note(Self::new(Severity::Note, message).at(location))
    }

    /// Adds a note with no place of its own.
    pub fn note(self, message: impl fmt::Display) -> Self {
        self.with_note(Self::new(Severity::Note, message))
    }

    pub(crate) fn with_note(mut self, note: Diagnostic) -> Self {
        self.0.notes.push(note);
        self
    }

    /// Puts `subject: ` before the message.
    pub fn about(mut self, subject: impl fmt::Display) -> Self {
        self.0.message = format!("{subject}: {}", self.0.message);
        self
    }

    /// How serious it is.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// The text, without place or notes.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The location that it points at.
    pub fn location(&self) -> Option<Location> {
        self.0.location
    }

    /// The place in a file that its location names.
    pub fn position(&self) -> Option<&FilePosition> {
        self.0.position.as_ref()
    }

    /// The attached notes.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.0.notes
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.render(None).trim_end())
    }
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Diagnostic {}

impl From<std::io::Error> for Diagnostic {
    fn from(error: std::io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::error)
    }
}

/// Returns an error with a formatted message.
///
/// In a verifier or a parser the error needs no place: it gets that of the op or token at hand.
#[macro_export]
macro_rules! bail {
    ($($message:tt)+) => {
        return ::core::result::Result::Err($crate::Diagnostic::error(::core::format_args!($($message)+)))
    };
}

/// Returns an error, as [`bail!`] does, unless a condition holds.
///
/// ```
/// # use isogloss::prelude::*;
/// fn check(ty: Type) -> Result<()> {
///     ensure!(ty.is::<FloatType>(), "expected a float, found {ty}");
///     Ok(())
/// }
/// assert_eq!(check(Type::I32).unwrap_err().message(), "expected a float, found i32");
/// ```
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if $condition {
        } else {
            $crate::bail!($($message)+);
        }
    };
}
