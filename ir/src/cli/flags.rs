//! The command line, spelled as `mlir-opt` spells it.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgAction, ArgMatches, Args, Command, CommandFactory, FromArgMatches, Parser};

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
#[command(
    name = "opt",
    version,
    args_override_self = true,
    after_help = "A long option may also be written with one dash."
)]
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

pub(super) fn read_matches(
    command: Command,
    args: impl Iterator<Item = OsString>,
) -> Result<ArgMatches, clap::Error> {
    // As in LLVM's tools, a switch also takes `=true` or `=false`.
    let command = command.mut_args(|arg| match arg.get_action() {
        ArgAction::SetTrue => {
            arg.num_args(0..=1).require_equals(true).value_name("BOOL").hide_possible_values(true)
        }
        _ => arg,
    });
    let is_long = |name: &str| {
        ["help", "version"].contains(&name)
            || command.get_arguments().any(|arg| arg.get_long() == Some(name))
    };
    let with_two_dashes = |arg: OsString| match arg.to_str().and_then(|text| text.strip_prefix('-'))
    {
        Some("-o") => "-o".into(),
        Some(rest) if rest.starts_with("-o=") => rest.into(),
        Some(rest) if rest.split('=').next().is_some_and(is_long) => format!("--{rest}").into(),
        _ => arg,
    };
    let args: Vec<OsString> = args.map(with_two_dashes).collect();
    command.try_get_matches_from(args)
}

impl std::ops::Deref for Flags {
    type Target = FileFlags;

    fn deref(&self) -> &FileFlags {
        &self.file
    }
}

impl Flags {
    pub fn read(args: impl Iterator<Item = OsString>) -> Result<Self, clap::Error> {
        let matches = read_matches(with_pass_flags(Self::command()), args)?;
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
