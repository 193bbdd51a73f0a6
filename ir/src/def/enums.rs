//! Enums and bit enums, to and from numbers and words.

use crate::interfaces::Requirements;
use crate::text::{Parser, Printer};
use crate::util::closest;
use crate::{Diagnostic, Result};

/// An enum declared with `#[enum_def]` or `#[bit_enum]`. It also implements `Display` and `FromStr`.
pub trait Enum: Copy + Send + Sync + 'static {
    /// Its cases.
    const DEF: &'static EnumDef;

    /// Its number.
    fn to_bits(self) -> u32;

    /// The value with this number, if there is one.
    fn from_bits(bits: u32) -> Option<Self>;

    /// Adds what its case, or each of its bits, asks of a target with `#[requires(..)]`.
    fn require(self, _all: &mut Requirements) {}
}

/// An [`Enum`] that constrains an attribute, as data.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct EnumCheck {
    pub(crate) def: &'static EnumDef,
    pub(crate) make: fn(u32, &crate::Context) -> Option<crate::Attribute>,
}

impl EnumCheck {
    pub const fn of<E: Enum + super::AttrConstraint<Value = E>>() -> Self {
        Self { def: E::DEF, make: |bits, cx| Some(E::make(E::from_bits(bits)?, cx)) }
    }
}

/// One case of an enum.
#[derive(Debug)]
#[non_exhaustive]
pub struct EnumCase {
    /// How it is written in IR.
    pub spelling: &'static str,
    /// Its number.
    pub value: u32,
    /// Its doc comment.
    pub doc: &'static str,
}

impl EnumCase {
    #[doc(hidden)]
    pub const fn new(spelling: &'static str, value: u32, doc: &'static str) -> Self {
        Self { spelling, value, doc }
    }
}

/// Describes an enum.
#[derive(Debug)]
#[non_exhaustive]
pub struct EnumDef {
    /// Its Rust name.
    pub name: &'static str,
    /// Its cases, as declared.
    pub cases: &'static [EnumCase],
    /// For a bit enum, what is written between cases.
    pub separator: Option<&'static str>,
}

impl EnumDef {
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        cases: &'static [EnumCase],
        separator: Option<&'static str>,
    ) -> Self {
        Self { name, cases, separator }
    }

    /// The words for a value. In a bit enum, a case that groups several bits stands for them.
    pub fn spell(&self, bits: u32) -> String {
        let mut text = String::new();
        self.write(bits, |part| text.push_str(part));
        text
    }

    fn write(&self, bits: u32, mut write: impl FnMut(&str)) {
        if let Some(case) = self.cases.iter().find(|case| case.value == bits) {
            return write(case.spelling);
        }
        let groups = self.cases.iter().rev().filter(|case| case.value.count_ones() > 1);
        let singles = self.cases.iter().filter(|case| case.value.count_ones() == 1);
        let mut left = bits;
        for case in groups.chain(singles) {
            if left & case.value == case.value {
                if left != bits {
                    write(self.separator.unwrap_or_default());
                }
                write(case.spelling);
                left &= !case.value;
            }
        }
    }

    /// The number for some words.
    pub fn lookup(&self, text: &str) -> Result<u32> {
        match self.separator {
            Some(_) if text.is_empty() => Ok(0),
            Some(separator) => text
                .split(separator.trim())
                .try_fold(0, |bits, word| Ok(bits | self.case(word.trim().as_bytes())?)),
            None => self.case(text.as_bytes()),
        }
    }

    fn find(&self, word: &[u8]) -> Option<&EnumCase> {
        self.cases.iter().find(|case| case.spelling.as_bytes() == word)
    }

    fn case(&self, word: &[u8]) -> Result<u32> {
        self.find(word).map(|case| case.value).ok_or_else(|| {
            let word = String::from_utf8_lossy(word);
            let error = Diagnostic::error(format!("expected {}, found '{word}'", self.describe()));
            match closest(&word, self.cases.iter().map(|case| case.spelling)) {
                Some(meant) => error.note(format!("did you mean '{meant}'?")),
                None => error,
            }
        })
    }

    #[doc(hidden)]
    pub fn describe(&self) -> String {
        const MOST_LISTED: usize = 20;
        if self.cases.len() > MOST_LISTED {
            return format!("a case of {}", self.name);
        }
        let words: Vec<_> = self.cases.iter().map(|case| case.spelling).collect();
        format!("{} of {}", if self.separator.is_some() { "some" } else { "one" }, words.join(", "))
    }

    #[doc(hidden)]
    pub fn is_next(&self, p: &Parser<'_>) -> bool {
        p.at("\"") || p.peek_keyword().is_some_and(|word| self.find(word.as_bytes()).is_some())
    }

    /// Reads one word, or a quoted list.
    #[doc(hidden)]
    pub fn parse_one(&self, p: &mut Parser<'_>) -> Result<u32> {
        let start = p.position();
        let bits = if p.at("\"") {
            self.lookup(&String::from_utf8_lossy(&p.string()?))
        } else {
            let word = p.eat_keyword().ok_or_else(|| p.expected(self.describe()))?;
            self.case(word.as_bytes())
        };
        bits.map_err(|error| error.at(p.location_at(start)))
    }

    #[doc(hidden)]
    pub fn parse(&self, p: &mut Parser<'_>) -> Result<u32> {
        let mut bits = self.parse_one(p)?;
        while self.separator.is_some_and(|separator| p.eat(separator.trim())) {
            bits |= self.parse_one(p)?;
        }
        Ok(bits)
    }

    /// With `quote_lists`, several cases go in quotes, so that a format's own commas stay apart.
    #[doc(hidden)]
    pub fn print(&self, bits: u32, quote_lists: bool, p: &mut Printer<'_>) {
        match self.cases.iter().find(|case| case.value == bits) {
            Some(case) => p.keyword_or_string(case.spelling),
            None if quote_lists || bits == 0 => p.string(self.spell(bits)),
            None => self.write(bits, |part| p.print(part)),
        }
    }
}
