//! The writer. It numbers and orders everything as MLIR does, so that the bytes are the same.

mod body;
mod builtin;
mod census;
mod encoder;
mod numbering;
mod output;
mod properties;
mod resources;
mod sections;
mod shape;
mod use_lists;

use std::io;

pub use encoder::Encoder;

use super::NEWEST_VERSION;
use super::carried::find_tie;
use crate::{Diagnostic, ExternalResources, Ir, Op, Result, ensure};

/// How [`Op::write_bytecode`] writes a file.
#[derive(Clone, Debug)]
pub struct WriteOptions {
    version: Option<u64>,
    producer: String,
    elides_resources: bool,
    external_resources: Vec<ExternalResources>,
}

impl Default for WriteOptions {
    fn default() -> Self {
        let producer = concat!("Isogloss", env!("CARGO_PKG_VERSION")).into();
        Self { version: None, producer, elides_resources: false, external_resources: Vec::new() }
    }
}

impl WriteOptions {
    /// The newest version, or that of the file which the IR is still tied to.
    pub fn new() -> Self {
        Self::default()
    }

    /// The version of the format. Writing fails if it cannot hold what the IR means.
    #[must_use]
    pub fn version(self, version: Option<u64>) -> Self {
        Self { version, ..self }
    }

    /// Who the file says wrote it.
    #[must_use]
    pub fn producer(self, producer: impl Into<String>) -> Self {
        Self { producer: producer.into(), ..self }
    }

    /// Whether dialects' resources are written as keys alone, without their data.
    #[must_use]
    pub fn elide_resource_data(self, elides_resources: bool) -> Self {
        Self { elides_resources, ..self }
    }

    /// Data for other tools, to be written with the IR.
    #[must_use]
    pub fn external_resources(self, external_resources: Vec<ExternalResources>) -> Self {
        Self { external_resources, ..self }
    }
}

impl Op {
    /// Writes this op, with all inside it, as a bytecode file.
    ///
    /// # Errors
    /// If it uses a value from outside, or the version asked for would lose something. Nothing is
    /// then written.
    pub fn write_bytecode(
        self,
        ir: &Ir,
        options: &WriteOptions,
        sink: &mut dyn io::Write,
    ) -> Result<()> {
        ensure!(!options.producer.contains('\0'), "a producer's name cannot hold a zero byte");
        let tie = find_tie(self, ir)?;
        let version = options
            .version
            .or(tie.as_ref().map(|tie| tie.origin.version))
            .unwrap_or(NEWEST_VERSION);
        ensure!(
            version <= NEWEST_VERSION,
            "there is no bytecode version {version}: the newest is {NEWEST_VERSION}"
        );
        if let Some(tie) = &tie {
            if version != tie.origin.version {
                return Err(tie.error(
                    ir,
                    &format!("can only be written as bytecode version {}", tie.origin.version),
                ));
            }
            if let Some((dialect, _)) = tie.origin.outdated_dialects(ir)?.first() {
                return Err(tie.error(
                    ir,
                    &format!(
                        "cannot be written with a newer version of the dialect '{}'",
                        dialect.name()
                    ),
                ));
            }
        }
        let file = Encoder::new(ir, version, tie.map(|tie| tie.origin)).file(self, options)?;
        file.write_to(sink)
            .map_err(|cause| Diagnostic::error(format_args!("cannot write the bytecode: {cause}")))
    }
}
