//! Translates between MLIR and other formats.

use isogloss_tools as _;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    isogloss::cli::translate_main()
}
