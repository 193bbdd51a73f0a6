//! The `translate` tool: runs one linked [`Translation`] on a file.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgGroup, Args, Command, FromArgMatches};

use super::arguments::{Stop, read_matches};
use super::flags::FileFlags;
use super::job::Emitted;
use super::{SPLIT_MARKER, Streams, files, finish, in_process, split};
use crate::builtin::ModuleOp;
use crate::translate::{Direction, ExportOptions, Translation};
use crate::{Blob, InsertPoint, Ir, Location, ParseOptions, Result, Source, bail};

/// Runs the `translate` tool on the process's arguments and streams.
pub fn translate_main() -> ExitCode {
    in_process(|streams| run_translate(std::env::args_os(), streams))
}

/// Runs the `translate` tool in this process, and says whether it succeeded. The first argument is
/// its name.
#[must_use]
pub fn run_translate(
    args: impl IntoIterator<Item = impl Into<OsString>>,
    streams: Streams<'_>,
) -> bool {
    let Streams { input, output, errors } = streams;
    let translations = Translation::all();
    let flags = command(&translations).and_then(|command| {
        let matches = read_matches(command, args.into_iter().map(Into::into))?;
        let chosen = translations.iter().find(|each| matches.get_flag(each.name()));
        Ok((FileFlags::from_arg_matches(&matches)?, chosen))
    });
    finish(flags, output, errors, |(flags, chosen), output, errors| {
        let Some(translation) = chosen else { bail!("name a translation; --help lists them") };
        let files::Input { name, bytes, .. } = files::read(&flags.input, input)?;
        files::write(&flags.output, output, |out| {
            let mut all_succeeded = true;
            for (index, (chunk, line)) in
                split(bytes, flags.split_input_file).into_iter().enumerate()
            {
                if index > 0 {
                    out.write_all(&[SPLIT_MARKER, b"\n"].concat())?;
                }
                let source = Source::shared(&name, &chunk).starting_at_line(line);
                all_succeeded &= run(translation, &flags, source, &chunk, out, errors)?;
            }
            Ok(all_succeeded)
        })
    })
}

fn command(translations: &[&Translation]) -> Result<Command, Stop> {
    let mut command = FileFlags::augment_args(Command::new("translate"))
        .about("Translates between MLIR and other formats")
        .group(ArgGroup::new("translation"));
    for each in translations {
        let name = each.name();
        if command.get_arguments().any(|arg| arg.get_long() == Some(name)) {
            let clash = "error: two translations, or one and an option, are called";
            return Err(Stop::Mistake(format!("{clash} '{name}'\n")));
        }
        let flag = Arg::new(name).long(name).help(each.summary()).action(ArgAction::SetTrue);
        command = command.arg(flag.group("translation").help_heading("Translations"));
    }
    Ok(command)
}

/// Reports the faults of the input, and says whether it succeeded.
fn run(
    translation: &Translation,
    flags: &FileFlags,
    source: Source<'_>,
    input: &Blob,
    out: &mut dyn Write,
    errors: &mut dyn Write,
) -> io::Result<bool> {
    let ir = &mut Ir::new(&flags.context().map_err(io::Error::other)?);
    let emitted = Emitted::by(ir);
    let (outcome, quoted) = match translation.direction() {
        Direction::Import(read) => {
            let outcome = match read(input.bytes(), ir)
                .and_then(|root| root.check_printable(ir).map(|()| root))
            {
                Ok(mut root) => {
                    if !flags.no_implicit_module && !root.is::<ModuleOp>(ir) {
                        let module = ModuleOp::create(ir, Location::file(ir, source.name, 0, 0));
                        root.move_to(ir, InsertPoint::End(module.block(ir)));
                        root = *module;
                    }
                    root.write_printable(ir, &flags.print_options(), out)?;
                    out.write_all(b"\n").map(Ok)?
                }
                Err(error) => Err(error),
            };
            // What is imported need not be text.
            (outcome, if flags.verify_diagnostics { source } else { Source::new(source.name, "") })
        }
        Direction::Export(write) => {
            let options = ExportOptions::new().locations(flags.mlir_print_debuginfo);
            let written = ir
                .parse(source, &ParseOptions::new().wrap_in_module(!flags.no_implicit_module))
                .and_then(|parsed| write(parsed.root, ir, &options));
            written.as_ref().map_or(Ok(()), |bytes| out.write_all(bytes))?;
            (written.map(drop), source)
        }
    };
    Ok(emitted.report(outcome, quoted, flags, ir, errors))
}
