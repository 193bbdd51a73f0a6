//! What a dialect's author uses. Each module declares a dialect of its own.

mod builders;
mod constraints;
mod derived;
mod dialect_doc;
mod enums;
mod formats;
mod hooks;
mod interfaces;
mod kinds;
mod pinned;
mod properties;
mod segments;

use isogloss::def::Handle;
use isogloss::prelude::*;

/// The values that a test's text can use.
const ARGUMENTS: &str = "%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index, %arg4: tensor<10xf32>";

/// Parses `text` as the start of a function with [`ARGUMENTS`], and returns its first op.
fn parse_in(ir: &mut Ir, text: &str) -> Result<Op> {
    let source = format!("func.func @f({ARGUMENTS}) {{\n{text}\nreturn\n}}");
    let function = ir.parse_op(source.as_str())?;
    Ok(function.region(ir, 0).ops(ir).next().unwrap())
}

#[track_caller]
fn parse<T: Handle<Subject = Op>>(text: &str) -> (Ir, T) {
    let mut ir = Ir::new(&Context::new());
    let op = parse_in(&mut ir, text).unwrap().cast(&ir).unwrap();
    (ir, op)
}

/// The [`ARGUMENTS`] of the function around `op`.
fn arguments(ir: &Ir, op: Op) -> [Value; 5] {
    op.block(ir).unwrap().arguments(ir).to_vec().try_into().unwrap()
}

fn generic(ir: &Ir, op: Op) -> String {
    op.display(ir).with(PrintOptions::new().generic(true)).to_string()
}

/// Checks that `text` prints as `expected`, and that both its forms read back as the same op.
#[track_caller]
fn assert_prints(text: &str, expected: &str) {
    let mut ir = Ir::new(&Context::new());
    let op = parse_in(&mut ir, text).unwrap();
    assert_eq!(op.display(&ir).to_string(), expected);
    let function = op.parent(&ir).unwrap();
    for printed in [function.display(&ir).to_string(), generic(&ir, function)] {
        let again = ir.parse_op(printed.as_str()).unwrap();
        assert!(again.is_equivalent(&ir, function), "this reads as something else: {printed}");
    }
}

#[track_caller]
fn assert_round_trips(text: &str) {
    assert_prints(text, text);
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T>, part: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.contains(part), "`{part}` is not in: {error}");
}

/// Checks that `text` gets a located error that contains `part`.
#[track_caller]
fn assert_refused(text: &str, part: &str) {
    let result = parse_in(&mut Ir::new(&Context::new()), text);
    assert!(result.as_ref().is_err_and(|error| error.position().is_some()), "{text}: {result:?}");
    assert_fails(result, part);
}
