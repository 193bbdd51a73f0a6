//! The command line, spelled as `mlir-opt` spells it.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser};

use super::arguments::{Stop, read_matches};
use super::passes::{PassFlags, with_pass_flags};
use crate::text::PrintOptions;
use crate::{Context, Registry};

// What every tool takes.
#[derive(Args)]
pub(super) struct FileFlags {
    /// The file to read; `-` is standard input
    #[arg(default_value = "-")]
    pub input: PathBuf,

    /// The file to write, which a failed run leaves as it was; `-` is standard output
    #[arg(short, value_name = "FILE", default_value = "-")]
    pub output: PathBuf,

    /// Accept ops, types and attributes of unknown dialects
    #[arg(long)]
    pub allow_unregistered_dialect: bool,

    /// Expect one top-level op, and do not put it in a module
    #[arg(long)]
    pub no_implicit_module: bool,

    /// Process the parts between `// -----` lines one by one
    #[arg(long)]
    pub split_input_file: bool,

    /// Succeed if the diagnostics are those that `expected-error {{..}}` comments announce
    #[arg(long)]
    pub verify_diagnostics: bool,

    /// Print every op in the generic form
    #[arg(long)]
    pub mlir_print_op_generic: bool,

    /// Print locations
    #[arg(long)]
    pub mlir_print_debuginfo: bool,

    /// Print no aliases or resources
    #[arg(long)]
    pub mlir_print_local_scope: bool,

    /// Leave out the data of constants with more than N elements
    #[arg(long, value_name = "N")]
    pub mlir_elide_elementsattrs_if_larger: Option<u64>,
}

/// Reads MLIR text or bytecode, verifies it, runs passes on it and writes it.
#[derive(Parser)]
pub(super) struct Flags {
    #[command(flatten)]
    pub file: FileFlags,

    /// Write bytecode, not text
    #[arg(long, conflicts_with = "split_input_file")]
    pub emit_bytecode: bool,

    /// The version of bytecode to write, from 0 to 6
    #[arg(long, value_name = "N", requires = "emit_bytecode")]
    pub emit_bytecode_version: Option<u64>,

    /// Who the bytecode says wrote it
    #[arg(long, value_name = "NAME", requires = "emit_bytecode")]
    pub emit_bytecode_producer: Option<String>,

    /// Write the keys of dialects' resources without their data
    #[arg(long, requires = "emit_bytecode")]
    pub elide_resource_data_from_bytecode: bool,

    /// Check that the IR reads back the same from text and from bytecode
    #[arg(long)]
    pub verify_roundtrip: bool,

    /// Use one thread
    #[arg(long)]
    pub mlir_disable_threading: bool,

    /// List the dialects that are linked, and exit
    #[arg(long)]
    pub show_dialects: bool,

    /// Print the reference of a dialect in Markdown, and exit
    #[arg(long, value_name = "NAME")]
    pub dialect_doc: Option<String>,

    #[command(flatten)]
    pub passes: PassFlags,
}

impl std::ops::Deref for Flags {
    type Target = FileFlags;

    fn deref(&self) -> &FileFlags {
        &self.file
    }
}

impl Flags {
    pub fn read(args: impl Iterator<Item = OsString>) -> Result<Self, Stop> {
        let args: Vec<_> = args.collect();
        let read = |is_wanted: &dyn Fn(&str) -> bool| {
            read_matches(with_pass_flags(Self::command(), is_wanted), args.iter().cloned())
        };
        // Declaring every pass takes long for a small run. Only the help and hints need them all.
        let is_named = |pass: &str| args.iter().any(|arg| arg.to_string_lossy().contains(pass));
        let matches = read(&is_named).or_else(|_| read(&|_| true))?;
        let mut flags = Self::from_arg_matches(&matches)?;
        flags.passes.take_passes(&matches);
        Ok(flags)
    }

    pub fn context(&self) -> crate::Result<Context> {
        self.file.context().inspect(|cx| cx.use_threads(!self.mlir_disable_threading))
    }
}

impl FileFlags {
    pub fn context(&self) -> crate::Result<Context> {
        let cx = Context::with_registry(&Registry::linked())?;
        cx.allow_unregistered_dialects(self.allow_unregistered_dialect);
        Ok(cx)
    }

    pub fn print_options(&self) -> PrintOptions {
        PrintOptions::new()
            .generic(self.mlir_print_op_generic)
            .locations(self.mlir_print_debuginfo)
            .local_scope(self.mlir_print_local_scope)
            .elide_elements_over(self.mlir_elide_elementsattrs_if_larger)
    }
}
