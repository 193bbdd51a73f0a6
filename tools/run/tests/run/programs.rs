//! The programs in `tests/programs`. Each must print its `// OUT:` lines, and free what it allocates.

use isogloss::Source;
use isogloss_run::Compiler;

/// An address differs from run to run.
fn without_addresses(line: &str) -> String {
    let words = line.split(' ').map(|word| if word.starts_with("0x") { "ADDRESS" } else { word });
    Vec::from_iter(words).join(" ").trim_end().into()
}

#[test]
fn programs_print_what_they_should() {
    let mut count = 0;
    for entry in std::fs::read_dir("tests/programs").unwrap() {
        let path = entry.unwrap().path();
        let (name, text) = (path.display().to_string(), std::fs::read_to_string(&path).unwrap());
        let (source, mut output) = (Source::new(&name, &text), Vec::new());
        let outcome = Compiler::new().compile_source(source).and_then(|mut program| {
            program.call("main", &mut [], &mut output)?;
            program.check_leaks()
        });
        outcome.unwrap_or_else(|error| panic!("{}", error.render(Some(source))));
        let expected: Vec<_> =
            text.lines().filter_map(|line| Some(line.split_once("// OUT: ")?.1)).collect();
        let printed: Vec<_> =
            String::from_utf8(output).unwrap().lines().map(without_addresses).collect();
        assert_eq!(printed, expected, "in {name}");
        count += 1;
    }
    assert!(count > 0);
}
