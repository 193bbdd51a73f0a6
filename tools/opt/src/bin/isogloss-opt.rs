//! Reads, verifies and prints MLIR.

mod allocator;

use isogloss_tools as _;

fn main() -> std::process::ExitCode {
    isogloss::cli::opt_main()
}
