//! Translations between IR and other formats. Each that is linked is a flag of the `translate` tool.
//!
//! ```
//! use isogloss::prelude::*;
//! use isogloss::translate::{ExportOptions, Translation};
//!
//! fn count(root: Op, ir: &Ir, _: &ExportOptions) -> Result<Vec<u8>> {
//!     Ok(root.walk(ir).count().to_string().into())
//! }
//!
//! isogloss::register_translation!(Translation::export("count-ops", "Count the ops", count));
//!
//! assert!(Translation::all().iter().any(|each| each.name() == "count-ops"));
//! ```

use crate::{Ir, Op, Result};

/// What an export is asked for.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ExportOptions {
    keeps_locations: bool,
}

impl ExportOptions {
    /// No source locations.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether source locations are written too.
    pub fn locations(self, keeps_locations: bool) -> Self {
        Self { keeps_locations }
    }

    /// What [`Self::locations`] was given.
    pub fn keeps_locations(&self) -> bool {
        self.keeps_locations
    }
}

/// Which way a [`Translation`] goes, with its code.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Direction {
    /// Makes a valid op, in no block, from a file's bytes.
    Import(fn(&[u8], &mut Ir) -> Result<Op>),
    /// Makes a file's bytes from a valid op.
    Export(fn(Op, &Ir, &ExportOptions) -> Result<Vec<u8>>),
}

/// A named way into or out of IR. [`register_translation!`](crate::register_translation) links it.
pub struct Translation {
    name: &'static str,
    summary: &'static str,
    direction: Direction,
}

crate::util::debug_fields!(Translation: name);

#[doc(hidden)]
pub struct LinkedTranslation(pub Translation);

inventory::collect!(LinkedTranslation);

impl Translation {
    /// One that reads another format.
    pub const fn import(
        name: &'static str,
        summary: &'static str,
        read: fn(&[u8], &mut Ir) -> Result<Op>,
    ) -> Self {
        Self { name, summary, direction: Direction::Import(read) }
    }

    /// One that writes another format.
    pub const fn export(
        name: &'static str,
        summary: &'static str,
        write: fn(Op, &Ir, &ExportOptions) -> Result<Vec<u8>>,
    ) -> Self {
        Self { name, summary, direction: Direction::Export(write) }
    }

    /// Those that are linked, sorted by name.
    pub fn all() -> Vec<&'static Self> {
        let mut all: Vec<_> =
            inventory::iter::<LinkedTranslation>.into_iter().map(|linked| &linked.0).collect();
        all.sort_by_key(|each| (each.name, each.summary));
        all
    }

    /// Its flag, without the dashes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its line in `--help`.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Which way it goes.
    pub fn direction(&self) -> Direction {
        self.direction
    }
}

/// Registers a [`Translation`], given as a constant expression.
#[macro_export]
macro_rules! register_translation {
    ($translation:expr) => {
        $crate::__private::inventory::submit!($crate::translate::LinkedTranslation($translation));
    };
}
