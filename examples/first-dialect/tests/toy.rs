//! The toy dialect, from text and from Rust.

use first_dialect::{AddOp, ConstantOp, PrintOp};
use isogloss::prelude::*;

#[test]
fn files_pass() {
    isogloss::testing::run_file_tests("tests/cases");
}

#[test]
fn builders_infer_result_types() -> Result<()> {
    let mut ir = Ir::new(&Context::new());
    let value = DenseElementsAttr::try_from(ir.parse_attribute("dense<1.5> : tensor<2xf64>")?)?;
    let module = ModuleOp::create(&mut ir, Location::UNKNOWN);
    let b = &mut Builder::at(InsertPoint::End(module.block(&ir)), &mut ir);

    let x = ConstantOp::build(value).insert(b).result(b);
    let add = AddOp::build(x, x).insert(b);
    PrintOp::build(add.sum(b)).insert(b);

    assert_eq!(add.display(&ir).to_string(), "%1 = toy.add %0, %0 : tensor<2xf64>");
    module.verify(&ir)
}
