//! What the tools' command lines share: LLVM's spellings, the help and shell completions.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use clap_complete::Shell;

/// Why a tool ends before it reads any input.
pub(super) enum Stop {
    /// Text that the user asked for.
    Show(Vec<u8>),
    Mistake(String),
}

impl From<clap::Error> for Stop {
    fn from(error: clap::Error) -> Self {
        let text = error.to_string();
        if error.use_stderr() { Self::Mistake(text) } else { Self::Show(text.into()) }
    }
}

pub(super) fn read_matches(
    command: Command,
    args: impl Iterator<Item = OsString>,
) -> Result<ArgMatches, Stop> {
    let mut args = args.peekable();
    let program = args.peek().and_then(|path| Path::new(path).file_stem());
    let name = program.unwrap_or_default().to_string_lossy().into_owned();
    let completions = Arg::new("completions")
        .long("completions")
        .value_name("SHELL")
        .value_parser(value_parser!(Shell))
        .help_heading(None)
        .help("Print a script that completes these options, and exit");
    let mut command = command
        .name(&name)
        .version(env!("CARGO_PKG_VERSION"))
        .args_override_self(true)
        .arg(completions)
        .after_help("A long option may also have one dash, and a switch takes =true or =false.");
    let args: Vec<_> = args.map(|arg| with_two_dashes(arg, &command)).collect();
    let describes = |arg: &str| ["-h", "--help"].contains(&arg) || arg.starts_with("--completions");
    if !args.iter().filter_map(|arg| arg.to_str()).any(describes) {
        return Ok(command.mut_args(with_optional_value).try_get_matches_from(args)?);
    }
    let matches = command.try_get_matches_from_mut(args)?;
    let Some(shell) = matches.get_one::<Shell>("completions") else { return Ok(matches) };
    let mut script = Vec::new();
    clap_complete::generate(*shell, &mut command, name, &mut script);
    Err(Stop::Show(script))
}

/// As in LLVM's tools, a switch also takes `=true` or `=false`. The help says so once.
fn with_optional_value(arg: Arg) -> Arg {
    match arg.get_action() {
        ArgAction::SetTrue => arg.num_args(0..=1).require_equals(true).value_name("BOOL"),
        _ => arg,
    }
}

fn with_two_dashes(arg: OsString, command: &Command) -> OsString {
    let is_long = |name: &str| {
        ["help", "version"].contains(&name)
            || command.get_arguments().any(|arg| arg.get_long() == Some(name))
    };
    match arg.to_str().and_then(|text| text.strip_prefix('-')) {
        Some("-o") => "-o".into(),
        Some(rest) if rest.starts_with("-o=") => rest.into(),
        Some(rest) if rest.split('=').next().is_some_and(is_long) => format!("--{rest}").into(),
        _ => arg,
    }
}
