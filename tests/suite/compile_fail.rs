//! Mistakes in declarations, one to a file under `compile_fail/`, and what the compiler says.
//!
//! After a change to a message, `TRYBUILD=overwrite cargo test --test suite compile_fail` rewrites
//! the snapshots.

use std::fs;
use std::path::{Path, PathBuf};

fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

#[test]
fn mistakes_give_the_errors_in_their_snapshots() {
    trybuild::TestCases::new().compile_fail("compile_fail/*/*.rs");
}

#[test]
fn each_mistake_gives_one_error_in_its_own_file() {
    let sources: Vec<_> = entries("compile_fail")
        .flat_map(entries)
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect();
    assert!(sources.len() >= 60);
    for source in sources {
        let snapshot = fs::read_to_string(source.with_extension("stderr")).unwrap();
        let count = |level| snapshot.lines().filter(|line| line.starts_with(level)).count();
        assert_eq!([count("error"), count("warning")], [1, 0], "{snapshot}");
        let place = snapshot.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
        let file = place.and_then(|place| place.split(':').next());
        assert_eq!(file.map(Path::new), Some(&*source), "{snapshot}");
        for unwanted in ["proc macro panicked", "custom attribute panicked", "$RUST", "$CARGO"] {
            assert!(!snapshot.contains(unwanted), "{snapshot}");
        }
    }
}
