//! `circuit-opt`: the usual driver, with this dialect and its passes.

use circuit as _;

fn main() -> std::process::ExitCode {
    isogloss::cli::opt_main()
}
