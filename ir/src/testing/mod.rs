//! Runs `.mlir` files as tests, with no other program installed.
//!
//! ```no_run
//! // In a `#[test]` of a crate that names its dialects:
//! isogloss::testing::run_file_tests("tests/cases");
//! ```
//!
//! A file says what to do in lines such as
//!
//! ```text
//! // RUN: toy-opt %s --split-input-file | FileCheck %s
//! ```
//!
//! A command whose name ends in `opt` or `translate` is that [`cli`](crate::cli) driver, run in
//! this process. `not` before it expects failure, and `2>&1` pipes its diagnostics too. `%s` is
//! the file.
//!
//! `FileCheck` knows `CHECK`, `CHECK-NEXT`, `-SAME`, `-EMPTY`, `-NOT`, `-DAG` and `-LABEL`, the
//! `{LITERAL}` modifier, `{{regex}}`, `[[NAME:regex]]` and `[[NAME]]`, and takes `--check-prefix`
//! and `--strict-whitespace`.

mod file_check;
mod pattern;

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::{Streams, run_opt, run_translate};

/// Runs every `.mlir` file in `folder` and the folders inside it.
///
/// # Panics
/// If any fails, with what went wrong in each; or if there is none.
#[track_caller]
pub fn run_file_tests(folder: impl AsRef<Path>) {
    let (folder, mut files) = (folder.as_ref(), Vec::new());
    if let Err(cause) = find_files(folder, &mut files) {
        panic!("cannot read {}: {cause}", folder.display());
    }
    assert!(!files.is_empty(), "{} has no .mlir files", folder.display());
    files.sort();
    let failures: Vec<_> = files.iter().filter_map(|file| run_file_test(file).err()).collect();
    assert!(
        failures.is_empty(),
        "{} of {} files failed\n\n{}",
        failures.len(),
        files.len(),
        failures.join("\n")
    );
}

fn find_files(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            find_files(&path, files)?;
        } else if path.extension().is_some_and(|extension| extension == "mlir") {
            files.push(path);
        }
    }
    Ok(())
}

/// Runs one file's `RUN` lines, and returns a report of the first that fails.
pub fn run_file_test(file: impl AsRef<Path>) -> Result<(), String> {
    let name = file.as_ref().display().to_string();
    let bytes = fs::read(&file).map_err(|cause| format!("cannot read {name}: {cause}"))?;
    let text = String::from_utf8_lossy(&bytes);
    let scripts: Vec<_> = (1..)
        .zip(text.lines())
        .filter_map(|(number, line)| Some((number, line.split_once("// RUN:")?.1)))
        .collect();
    if scripts.is_empty() {
        return Err(format!("{name} has no `// RUN:` line"));
    }
    for (number, script) in scripts {
        run_pipeline(script, &name, &text)
            .map_err(|report| format!("{name}:{number}: this fails:{script}\n{report}"))?;
    }
    Ok(())
}

fn run_pipeline(script: &str, file: &str, text: &str) -> Result<(), String> {
    let words = shlex::split(script).ok_or("a quote is never closed")?;
    let mut piped = Vec::new();
    for command in words.split(|word| word == "|") {
        let must_fail = command.first().is_some_and(|word| word == "not");
        let merges_errors = command.last().is_some_and(|word| word == "2>&1");
        let words = &command[must_fail.into()..command.len() - usize::from(merges_errors)];
        let args: Vec<_> = words.iter().map(|word| word.replace("%s", file)).collect();
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        let succeeded = match args.first().map(String::as_str) {
            Some("FileCheck") => {
                file_check::run(&args[1..], file, text, &String::from_utf8_lossy(&piped))
                    .map_err(|report| errors = report.into())
                    .is_ok()
            }
            Some(tool) if tool.ends_with("opt") => run_opt(
                &args,
                Streams { input: &mut &piped[..], output: &mut output, errors: &mut errors },
            ),
            Some(tool) if tool.ends_with("translate") => run_translate(
                &args,
                Streams { input: &mut &piped[..], output: &mut output, errors: &mut errors },
            ),
            _ => {
                return Err(
                    "a command is `FileCheck`, or has a name that ends in `opt` or `translate`"
                        .into(),
                );
            }
        };
        if succeeded == must_fail {
            return Err(if must_fail {
                "the command after `not` succeeded".into()
            } else {
                String::from_utf8_lossy(&errors).into()
            });
        }
        piped = if merges_errors { [errors, output].concat() } else { output };
    }
    Ok(())
}
