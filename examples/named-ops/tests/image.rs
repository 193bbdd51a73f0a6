use isogloss::prelude::*;
use isogloss_linalg::{NamedOp, linalg_generalize_named_ops};
use named_ops::ErodeOp;

/// The text after generalizing `op`, whose operands are `%0#0` and so on.
fn generalized(types: &str, op: &str) -> Result<String> {
    let mut ir = Ir::new(&Context::new());
    let count = types.split(", ").count();
    let module =
        ir.parse_module(&format!("%0:{count} = unrealized_conversion_cast to {types}\n{op}"))?;
    assert!(module.display(&ir).to_string().contains(op));
    linalg_generalize_named_ops(*module, &mut ir);
    module.verify(&ir)?;
    Ok(module.display(&ir).to_string())
}

#[test]
fn a_formula_gives_the_syntax_the_loops_and_the_body() -> Result<()> {
    let text = generalized(
        "memref<8x8x3xi8>, memref<3x1xf32>, memref<8x8x1xf32>",
        "image.mix ins(%0#0, %0#1 : memref<8x8x3xi8>, memref<3x1xf32>) outs(%0#2 : memref<8x8x1xf32>)",
    )?;
    assert!(text.contains(r#"["parallel", "parallel", "parallel", "reduction"]"#));
    assert!(text.contains("arith.uitofp %in : i8 to f32"));
    Ok(())
}

#[test]
fn a_formula_can_use_counters_and_have_several_outputs() -> Result<()> {
    let text = generalized(
        "memref<8x8xf16>, f32",
        "image.ramp ins(%0#0, %0#1 : memref<8x8xf16>, f32) outs(%0#0 : memref<8x8xf16>)",
    )?;
    assert!(text.contains("linalg.index 1") && text.contains("2.550000e+02 : f16"));
    let text = generalized(
        "memref<8x8xi32>, memref<i32>, memref<i32>",
        "image.range ins(%0#0 : memref<8x8xi32>) outs(%0#1, %0#2 : memref<i32>, memref<i32>)",
    )?;
    assert!(text.contains("arith.minsi %out, %in") && text.contains("arith.maxsi %out_0, %in"));
    Ok(())
}

#[test]
fn types_are_verified() {
    let op = "image.ramp ins(%0#0, %0#1 : memref<8x8xf16>, f64) outs(%0#0 : memref<8x8xf16>)";
    let error = generalized("memref<8x8xf16>, f64", op).unwrap_err();
    assert!(error.message().contains("the element type of 'slope' must be f32, not f64"));
}

#[test]
fn an_op_is_built_with_its_body_and_results() -> Result<()> {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse_module(
        "%0:3 = unrealized_conversion_cast to tensor<9x6xf32>, tensor<3x3xf32>, tensor<4x4xf32>",
    )?;
    let values = module.block(&ir).first_op(&ir).unwrap().results(&ir).to_vec();
    let b = &mut Builder::at(InsertPoint::End(module.block(&ir)), &mut ir);
    let erode = || ErodeOp::apply([values[0], values[1]], [values[2]]);

    let op = erode().attr("strides", &[2, 1]).insert(b)?;
    assert_eq!((op.strides(b), op.results(b).len()), (vec![2, 1], 1));
    let error = erode().attr("strides", &[2, 2]).insert(b).unwrap_err();
    assert_eq!(error.message(), "subscript 1 of operand 0 goes from 0 to 8, but the size is 6");
    module.verify(&ir)
}
