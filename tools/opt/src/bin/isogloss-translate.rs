//! Translates between MLIR and other formats.

mod allocator;

use isogloss_tools as _;

fn main() -> std::process::ExitCode {
    isogloss::cli::translate_main()
}
