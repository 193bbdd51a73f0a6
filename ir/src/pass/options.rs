//! The values of passes' options, as text.

use super::Pipeline;
use super::syntax::{quoted, split_outside_brackets, unquoted};
use crate::def::Enum;
use crate::{Diagnostic, Result, bail};

/// A type that an option of a pass can have.
///
/// Integers, floats, `bool`, `String`, declared enums and [`Pipeline`] are such types, and so is a
/// `Vec` or `Option` of one.
pub trait OptionValue: Sized {
    /// Reads a value, from text that has lost the quotes or braces around it. An option that is
    /// named with no `=` gets empty text.
    fn parse(text: &str) -> Result<Self>;

    /// The text that `parse` takes, or nothing to leave the option out.
    fn print(&self) -> Option<String>;

    /// Takes in an option that is given again. By default, the last one holds.
    fn merge(&mut self, later: Self) {
        *self = later;
    }
}

macro_rules! numbers {
    ($($number:ty),* => $describe:expr) => {$(
        impl OptionValue for $number {
            fn parse(text: &str) -> Result<Self> {
                let expected: String = $describe(Self::MIN, Self::MAX);
                text.parse().map_err(|_| Diagnostic::error(format!("expected {expected}, found '{text}'")))
            }

            fn print(&self) -> Option<String> {
                Some(self.to_string())
            }
        }
    )*};
}

numbers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize
    => |least, most| format!("an integer from {least} to {most}"));
numbers!(f32, f64 => |_, _| "a number".into());

impl OptionValue for bool {
    fn parse(text: &str) -> Result<Self> {
        match text {
            "" | "1" | "true" | "True" | "TRUE" => Ok(true),
            "0" | "false" | "False" | "FALSE" => Ok(false),
            _ => bail!("expected 'true' or 'false', found '{text}'"),
        }
    }

    fn print(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl OptionValue for String {
    fn parse(text: &str) -> Result<Self> {
        Ok(text.into())
    }

    fn print(&self) -> Option<String> {
        Some(self.clone())
    }
}

impl<E: Enum> OptionValue for E {
    fn parse(text: &str) -> Result<Self> {
        E::DEF.lookup(text).map(crate::__private::known_case)
    }

    fn print(&self) -> Option<String> {
        Some(E::DEF.spell(self.to_bits()))
    }
}

/// Unlike a whole pipeline, this one can be a bare list of passes, for any op.
impl OptionValue for Pipeline {
    fn parse(text: &str) -> Result<Self> {
        Pipeline::parse_list(text)
    }

    fn print(&self) -> Option<String> {
        Some(self.list_text())
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    fn parse(text: &str) -> Result<Self> {
        T::parse(text).map(Some)
    }

    fn print(&self) -> Option<String> {
        self.as_ref()?.print()
    }
}

impl<T: OptionValue> OptionValue for Vec<T> {
    fn parse(text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            return Ok(Vec::new());
        }
        let items = split_outside_brackets(text, |c| c == ',')?;
        items.into_iter().map(|item| T::parse(unquoted(item))).collect()
    }

    fn print(&self) -> Option<String> {
        let items = self.iter().map(|item| quoted(item.print().unwrap_or_default()));
        Some(items.collect::<Vec<_>>().join(","))
    }

    fn merge(&mut self, later: Self) {
        self.extend(later);
    }
}
