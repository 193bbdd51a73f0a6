//! `toy-opt`: reads, verifies and prints the toy dialect.

use first_dialect as _;

fn main() -> std::process::ExitCode {
    isogloss::cli::opt_main()
}
