//! The runner's tests. They are apart from the others, which need no Cranelift.

mod command_line;
mod faults;
mod library;
mod numbers;
mod programs;
mod random;
mod sparse;
#[allow(dead_code, reason = "it is shared with the main suite")]
#[path = "../../../../tests/suite/support.rs"]
mod support;

/// The seeds of a property test: the first few, or a range such as `ISOGLOSS_SEEDS=0..5000`.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    let Ok(range) = std::env::var("ISOGLOSS_SEEDS") else { return 0..usual };
    let (first, end) = range.split_once("..").expect("the seeds are a range");
    first.parse().unwrap()..end.parse().unwrap()
}
