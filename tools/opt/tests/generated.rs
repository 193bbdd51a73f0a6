//! The files that are made from the tools. `UPDATE=1 cargo test -p isogloss-tools` rewrites them.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

const OPT: &str = env!("CARGO_BIN_EXE_isogloss-opt");
const TRANSLATE: &str = env!("CARGO_BIN_EXE_isogloss-translate");

fn output(tool: &str, flag: &str) -> String {
    let done = Command::new(tool).arg(flag).output().unwrap();
    assert!(done.status.success(), "{done:?}");
    String::from_utf8(done.stdout).unwrap()
}

fn check_current(path: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if env::var_os("UPDATE").is_some() {
        fs::write(&path, text).unwrap();
    }
    let stored = fs::read_to_string(&path).unwrap_or_default();
    assert!(stored == text, "{} is out of date: set UPDATE=1 to rewrite it", path.display());
}

/// Only new lines may be added to `flags.txt`: users' scripts rely on the others.
#[test]
fn no_flag_or_pass_option_goes_or_changes() {
    let mut lines = Vec::new();
    for (name, tool) in [("isogloss-opt", OPT), ("isogloss-translate", TRANSLATE)] {
        let help = output(tool, "--help");
        let flags = help.lines().map(str::trim).filter(|line| line.starts_with('-'));
        lines.extend(flags.map(|line| format!("{name} {}\n", line.split("  ").next().unwrap())));
    }
    let (listing, mut pass) = (output(OPT, "--list-passes"), "");
    let mut listing = listing.lines();
    // Each name is followed by a line of its description.
    while let (Some(line), Some(_)) = (listing.next(), listing.next()) {
        match line.strip_prefix("    ") {
            Some(option) => lines.push(format!("isogloss-opt --{pass}={option}\n")),
            None => pass = line.split(' ').next().unwrap(),
        }
    }
    lines.sort();
    check_current("tests/flags.txt", &lines.concat());
}

#[test]
fn the_manual_has_the_reference_of_each_dialect() {
    let listing = output(OPT, "--show-dialects");
    let mut index = String::from(
        "# Dialect reference\n\n`isogloss-opt --dialect-doc=NAME` makes these pages from the \
         declarations. It does the same for your own\ndialects, in your own tool.\n\n",
    );
    for name in listing.split_whitespace().last().unwrap().split(',') {
        let page = output(OPT, &format!("--dialect-doc={name}"));
        check_current(&format!("../../docs/dialects/{name}.md"), &page);
        index += &format!("- [`{name}`]({name}.md)\n");
    }
    check_current("../../docs/dialects/README.md", &index);
}
