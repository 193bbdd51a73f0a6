//! How one level is stored.

use isogloss::prelude::*;

/// Which coordinates a level holds for each entry of the level before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LevelFormat {
    /// All of them.
    Dense,
    /// All of them, each with buffers of its own.
    Batch,
    /// Some, in a run that ends where the next begins.
    Compressed,
    /// Some, in a run that has an end of its own.
    LooseCompressed,
    /// One.
    Singleton,
    /// So many of the first number, out of the second.
    Structured(u8, u8),
}

const KEYWORDS: [(&str, LevelFormat); 5] = [
    ("dense", LevelFormat::Dense),
    ("batch", LevelFormat::Batch),
    ("compressed", LevelFormat::Compressed),
    ("loose_compressed", LevelFormat::LooseCompressed),
    ("singleton", LevelFormat::Singleton),
];

/// A level's format and properties, such as `compressed(nonunique)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LevelType {
    /// Which coordinates it holds.
    pub format: LevelFormat,
    /// Whether a coordinate can repeat within a run.
    pub is_nonunique: bool,
    /// Whether a run's coordinates can be in any order.
    pub is_nonordered: bool,
    /// For a singleton, whether its coordinates have a buffer of their own.
    pub is_soa: bool,
}

impl From<LevelFormat> for LevelType {
    fn from(format: LevelFormat) -> Self {
        Self { format, is_nonunique: false, is_nonordered: false, is_soa: false }
    }
}

impl LevelType {
    /// Whether it has a buffer of positions, which say where each run is.
    pub fn has_positions(self) -> bool {
        matches!(self.format, LevelFormat::Compressed | LevelFormat::LooseCompressed)
    }

    /// Whether it stores its coordinates, and so can leave some out.
    pub fn has_coordinates(self) -> bool {
        !matches!(self.format, LevelFormat::Dense | LevelFormat::Batch)
    }

    pub(crate) fn is_singleton(self) -> bool {
        self.format == LevelFormat::Singleton
    }

    pub(super) fn verify(self) -> Result<()> {
        ensure!(self.is_singleton() || !self.is_soa, "only a singleton level can be 'soa'");
        ensure!(
            self.has_positions() || self.is_singleton() || self == self.format.into(),
            "only compressed and singleton levels have properties"
        );
        if let LevelFormat::Structured(kept, block) = self.format {
            ensure!(kept <= block, "a level cannot keep {kept} out of {block}");
        }
        Ok(())
    }

    fn properties(&mut self) -> [(&'static str, &mut bool); 3] {
        [
            ("nonunique", &mut self.is_nonunique),
            ("nonordered", &mut self.is_nonordered),
            ("soa", &mut self.is_soa),
        ]
    }
}

impl Syntax for LevelType {
    fn is_next(p: &Parser<'_>) -> bool {
        p.at("structured") || KEYWORDS.iter().any(|(word, _)| p.at(word))
    }

    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        let mut level = Self::from(match KEYWORDS.iter().find(|(word, _)| p.eat(word)) {
            Some((_, format)) => *format,
            None if p.eat("structured") => p.enclosed("[", "]", |p| {
                let kept = p.integer()?;
                p.expect(",")?;
                Ok(LevelFormat::Structured(kept, p.integer()?))
            })?,
            None => return Err(p.expected("a level's format, such as 'dense' or 'compressed'")),
        });
        if p.at("(") {
            p.delimited("(", ")", |p| {
                let found = level.properties().into_iter().find(|(word, _)| p.eat(word));
                let found = found.map(|(_, is_set)| *is_set = true);
                found.ok_or_else(|| p.expected("'nonunique', 'nonordered' or 'soa'"))
            })?;
        }
        Ok(level)
    }

    fn print(&self, p: &mut Printer<'_>) {
        if let LevelFormat::Structured(kept, block) = self.format {
            p.print(("structured[", kept, ", ", block, "]"));
        }
        p.list(KEYWORDS.iter().filter(|entry| entry.1 == self.format).map(|entry| entry.0));
        if *self != self.format.into() {
            p.print("(");
            p.list({ *self }.properties().into_iter().filter(|it| *it.1).map(|it| it.0));
            p.print(")");
        }
    }
}
