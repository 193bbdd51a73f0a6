//! The `.mlir` files under `cases/`.

#[test]
fn every_file_passes() {
    isogloss::testing::run_file_tests("cases");
}
