//! Compiles an MLIR program and runs it.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use isogloss::{Diagnostic, Result, Source};
use isogloss_run::Compiler;

/// Compiles an MLIR program, calls one of its functions, and prints what that returns.
#[derive(Parser)]
#[command(name = "isogloss-run", version)]
struct Flags {
    /// Text or bytecode; `-` is standard input
    #[arg(default_value = "-")]
    input: PathBuf,
    /// The function to call, which takes no arguments
    #[arg(short, long, default_value = "main", value_name = "FUNCTION")]
    entry: String,
    /// A file for `sparse_tensor.new`; the first is number 0 [default: $TENSOR0, $TENSOR1, ..]
    #[arg(long, value_name = "FILE")]
    tensor: Vec<PathBuf>,
    /// Do not check loads and stores; a wrong program may then do anything
    #[arg(long)]
    unchecked: bool,
    /// Fail if the program leaves a buffer unfreed
    #[arg(long)]
    check_leaks: bool,
    /// Print a script that completes these options, and exit
    #[arg(long, value_name = "SHELL")]
    completions: Option<clap_complete::Shell>,
}

/// Standard output, which remembers if its reader has gone.
struct Output {
    stream: io::StdoutLock<'static>,
    is_closed: bool,
}

impl Output {
    fn watch<T>(&mut self, outcome: io::Result<T>) -> io::Result<T> {
        outcome.inspect_err(|error| self.is_closed |= error.kind() == ErrorKind::BrokenPipe)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let outcome = self.stream.write(bytes);
        self.watch(outcome)
    }

    fn flush(&mut self) -> io::Result<()> {
        let outcome = self.stream.flush();
        self.watch(outcome)
    }
}

fn read(flags: &Flags) -> (String, io::Result<Vec<u8>>) {
    if flags.input.as_os_str() != "-" {
        return (flags.input.display().to_string(), std::fs::read(&flags.input));
    }
    let mut bytes = Vec::new();
    ("<stdin>".into(), io::stdin().read_to_end(&mut bytes).map(|_| bytes))
}

fn run(flags: &Flags, source: Source<'_>, output: &mut Output) -> Result<()> {
    let mut compiler = Compiler::new();
    if flags.unchecked {
        // SAFETY: with this flag, the user vouches for the program.
        #[allow(unsafe_code)]
        (compiler = unsafe { compiler.unchecked() });
    }
    let mut program = compiler.compile_source(source)?;
    let from_environment = std::env::vars_os().filter_map(|(name, path)| {
        Some((name.to_str()?.strip_prefix("TENSOR")?.parse().ok()?, path.into()))
    });
    for (number, path) in from_environment.chain((0..).zip(flags.tensor.clone())) {
        program.set_tensor_file(number, path);
    }
    let capacity = if output.stream.is_terminal() { 0 } else { 1 << 16 };
    let mut output = BufWriter::with_capacity(capacity, output);
    let results = program.call(&flags.entry, &mut [], &mut output)?;
    let printed = results.iter().try_for_each(|result| writeln!(output, "{result}"));
    printed
        .and_then(|()| output.flush())
        .map_err(|cause| Diagnostic::error(format!("cannot write the results: {cause}")))?;
    if flags.check_leaks { program.check_leaks() } else { Ok(()) }
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let mut output = Output { stream: io::stdout().lock(), is_closed: false };
    if let Some(shell) = flags.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Flags::command(), "isogloss-run", &mut script);
        return output.write_all(&script).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let report = match read(&flags) {
        (name, Err(cause)) => {
            Diagnostic::error(format!("cannot read '{name}': {cause}")).render(None)
        }
        (name, Ok(bytes)) => {
            let source = Source::new(&name, &bytes);
            match run(&flags, source, &mut output) {
                Err(error) if !output.is_closed => error.render(Some(source)),
                _ => return ExitCode::SUCCESS,
            }
        }
    };
    // There is nowhere left to report a failure of this.
    let _ = io::stderr().write_all(report.as_bytes());
    ExitCode::FAILURE
}
