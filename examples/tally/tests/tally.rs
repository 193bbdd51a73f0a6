//! Compiles Tally programs, and runs them.

use isogloss::prelude::*;

fn compile(source: &str, pipeline: &str) -> Result<(Ir, ModuleOp)> {
    let mut ir = Ir::new(&Context::new());
    let module = tally::parse("grades.tally", source, &mut ir)?;
    module.verify(&ir)?;
    format!("builtin.module({pipeline})").parse::<Pipeline>()?.run(*module, &mut ir)?;
    Ok((ir, module))
}

/// The elements of each array that the program prints, to six digits.
fn run(source: &str) -> Vec<Vec<f64>> {
    let (mut program, mut output) = (tally::compile("test.tally", source).unwrap(), Vec::new());
    program.call("main", &mut [], &mut output).unwrap();
    program.check_leaks().unwrap();
    // A line that ends in a space goes on. What comes before an `=` describes the buffer.
    let output = String::from_utf8(output).unwrap().replace(" \n", "");
    let numbers = |line: &str| {
        let words = line.rsplit('=').next().unwrap().split(['[', ']', ',', ' ']);
        words.filter(|word| !word.is_empty()).map(|word| word.parse().unwrap()).collect()
    };
    output.lines().map(numbers).collect()
}

const GRADES: &str = include_str!("../grades.tally");

#[test]
fn programs_print_the_right_numbers() {
    assert_eq!(run(GRADES), [vec![83.3333, 68.3333], vec![10.0]]);
    for (expression, expected) in [
        ("10 - 2 * 3 - 1", &[3.0][..]),
        ("(10 - 2) / -4", &[-2.0]),
        ("reverse([[1, 2, 3], [4, 5, 6]])", &[3.0, 2.0, 1.0, 6.0, 5.0, 4.0]),
        ("[10, 20] - [[1, 2], [3, 4]]", &[9.0, 18.0, 7.0, 16.0]),
        ("sum(sum([[[1], [2]], [[3], [4.5]]]))", &[3.0, 7.5]),
        ("1 / [2, 4] * 1", &[0.5, 0.25]),
        ("2 * [1, 1]", &[2.0, 2.0]),
        ("sum(reverse(7)) + reverse(1) + sum(range(0))", &[8.0]),
    ] {
        assert_eq!(run(&format!("print {expression}")), [expected], "{expression}");
    }
}

#[test]
fn a_function_takes_any_shape() {
    let source =
        "def square(x) = x * x  def unused(x) = square(x)  print square(3)  print square(range(3))";
    assert_eq!(run(source), [vec![9.0], vec![0.0, 1.0, 4.0]]);
    assert!(run("").is_empty());
}

#[test]
fn mistakes_are_located() {
    for (source, expected) in [
        ("print x", "1:7: error: there is no variable 'x'"),
        ("print 1 +", "1:10: error: expected a value, but the file ends"),
        ("print [[1], [2, 3]]", "1:7: error: the rows of an array must have one shape"),
        ("def f(x) = f(x)", "1:12: error: there is no function 'f'"),
        ("def f(x) = x\ndef f(x) = x", "2:5: error: 'f' is defined already"),
        ("def main(x) = x", "1:5: error: expected a new name, found 'main'"),
        ("print sum(1, 2)", "1:7: error: expected 1 value, found 2"),
        ("print range(1.5)", "1:13: error: expected a whole number, found '1.5'"),
        (&format!("print {}", "(".repeat(9999)), "1:107: error: brackets are nested too deeply"),
        (
            "def f(x) = x - [1, 2]\nprint f(range(3))",
            "1:14: error: 'tally.sub': [3] and [2] do not fit\ngrades.tally:2:7: note: called here",
        ),
    ] {
        let error = compile(source, "compile-tally").unwrap_err();
        assert_eq!(error.to_string(), format!("grades.tally:{expected}"));
    }
}

#[test]
fn files_pass() {
    isogloss::testing::run_file_tests("tests/cases");
}

/// Every line of code and IR in the tutorial is in a source file or in the compiler's output.
#[test]
fn the_tutorial_quotes_truly() -> Result<()> {
    let mut known = GRADES.to_owned();
    for file in std::fs::read_dir("src").unwrap() {
        known += &std::fs::read_to_string(file.unwrap().path()).unwrap();
    }
    known += include_str!("cases/rewrites.mlir");
    for pipeline in ["", "inline,func.func(infer-shapes)", "compile-tally"] {
        let (ir, module) = compile(GRADES, pipeline)?;
        known += &format!("{}\n", module.display(&ir));
    }
    let lines =
        |text: &str| text.lines().map(|line| format!("{}\n", line.trim())).collect::<String>();
    let (known, page) = (lines(&known), include_str!("../../../docs/tutorial.md"));
    let blocks = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let quotes: Vec<_> =
        blocks.filter(|(kind, _)| ["rust", "mlir", "tally"].contains(kind)).collect();
    assert!(quotes.len() > 10);
    for (_, quote) in quotes {
        assert!(known.contains(&lines(quote)), "this is out of date:\n{quote}");
    }
    Ok(())
}
