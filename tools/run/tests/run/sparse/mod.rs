//! Sparse tensors. Random programs must give what they give with dense tensors.

mod files;
mod formats;
mod kernels;
mod rearranging;

use isogloss::prelude::*;
use isogloss_run::{Compiler, Datum};

use crate::support::Random;

/// A function `@main`, in which `«..»` is left out of the dense version, and its arguments.
struct Case {
    text: String,
    arguments: Vec<Datum>,
}

fn results(text: &str, arguments: &[Datum]) -> Result<Vec<(Vec<i64>, Vec<Datum>)>> {
    let mut program = Compiler::new().compile_source(text)?;
    let results = program.call("main", &mut arguments.to_vec(), &mut std::io::sink())?;
    program.check_leaks()?;
    let buffers = results.iter().filter_map(Datum::as_buffer);
    // As numbers, so that the sign of a zero does not count.
    Ok(buffers.map(|buffer| (buffer.shape().to_vec(), buffer.numbers().collect())).collect())
}

fn agree_with_dense(seeds: u64, make: fn(&mut Random) -> Case) {
    let mut failures = Vec::new();
    for seed in crate::seeds(seeds) {
        let Case { text, arguments } = make(&mut Random(seed));
        let dense = String::from_iter(text.split(['«', '»']).step_by(2));
        let dense = dense.replace("sparse_tensor.convert", "tensor.cast");
        let sparse = text.replace(['«', '»'], "");
        let expected = results(&dense, &arguments).unwrap_or_else(|it| panic!("{it}\n{dense}"));
        assert!(!expected.is_empty());
        match results(&sparse, &arguments) {
            Ok(found) if found == expected => continue,
            Ok(found) => println!("seed {seed}: {found:?}, not {expected:?}\n{sparse}"),
            Err(error) => println!("seed {seed}: {error}\n{sparse}"),
        }
        failures.push(seed);
    }
    assert!(failures.is_empty(), "these seeds fail: {failures:?}");
}

#[test]
fn kernels_give_their_dense_results() {
    agree_with_dense(60, kernels::case);
}

#[test]
fn moving_elements_gives_the_dense_result() {
    agree_with_dense(30, rearranging::case);
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}
