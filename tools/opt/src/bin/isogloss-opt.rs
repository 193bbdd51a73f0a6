//! Reads, verifies and prints MLIR.

use isogloss_tools as _;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    isogloss::cli::opt_main()
}
