//! A valid op whose custom form would mean something else is printed in the generic form.

use isogloss::prelude::*;

/// Whether the op called `name` is printed in its custom form. Either way, the text must parse.
fn is_custom(name: &str, text: &str) -> bool {
    let cx = Context::new();
    cx.allow_unregistered_dialects(true);
    let mut ir = Ir::new(&cx);
    let printed = ir.parse_module(text).unwrap().display(&ir).to_string();
    ir.parse_module(&printed).unwrap();
    assert!(printed.contains(name));
    !printed.contains(&format!("\"{name}\""))
}

/// An op on three buffers, whose body has the arguments `%a`, `%b` and `%c`.
fn ternary(name: &str, properties: &str, body: &str) -> bool {
    let text = format!(
        r#"func.func @f(%m: memref<2x2xf32>) {{
          "{name}"(%m, %m, %m) <{{operandSegmentSizes = array<i32: 2, 1>{properties}}}> ({{
          ^bb0(%a: f32, %b: f32, %c: f32):
            {body}
            linalg.yield %r : f32
          }}) : (memref<2x2xf32>, memref<2x2xf32>, memref<2x2xf32>) -> ()
          return
        }}"#
    );
    is_custom(name, &text)
}

#[test]
fn a_named_op_keeps_a_body_that_computes_something_else() {
    assert!(ternary("linalg.add", "", "%r = arith.addf %a, %b : f32"));
    assert!(ternary("linalg.add", "", "%r = arith.addf %b, %a : f32"));
    assert!(!ternary("linalg.add", "", "%r = arith.addf %a, %c : f32"));
    assert!(!ternary("linalg.add", "", "%r = arith.mulf %a, %b : f32"));
    assert!(!ternary("linalg.sub", "", "%r = arith.subf %b, %a : f32"));
    assert!(!ternary(
        "linalg.add",
        "",
        r#"%r = arith.addf %a, %b : f32 "log.it"(%r) : (f32) -> ()"#
    ));
}

#[test]
fn so_does_elementwise() {
    let maps = ["affine_map<(i, j) -> (i, j)>"; 3].join(", ");
    let kind =
        |kind| format!(", kind = #linalg.elementwise_kind<{kind}>, indexing_maps = [{maps}]");
    for (name, fits) in [("div", true), ("sub", false), ("max_unsigned", false)] {
        assert_eq!(
            ternary("linalg.elementwise", &kind(name), "%r = arith.divf %a, %b : f32"),
            fits
        );
    }
}

#[test]
fn a_transpose_must_yield_its_input() {
    let yielding = |value| {
        let text = format!(
            r#"func.func @f(%m: memref<2xf32>) {{
              "linalg.transpose"(%m, %m) <{{permutation = array<i64: 0>}}> ({{
              ^bb0(%input: f32, %output: f32):
                linalg.yield {value} : f32
              }}) : (memref<2xf32>, memref<2xf32>) -> ()
              return
            }}"#
        );
        is_custom("linalg.transpose", &text)
    };
    assert!(yielding("%input"));
    assert!(!yielding("%output"));
}

#[test]
fn a_specialized_constant_must_yield_its_op() {
    let yielding = |value| {
        let text = format!(
            r#"spirv.func @f() "None" {{
              %one = spirv.Constant 1 : i32
              %0 = "spirv.SpecConstantOperation"() ({{
                %sum = spirv.IAdd %one, %one : i32
                spirv.mlir.yield {value} : i32
              }}) : () -> i32
              spirv.Return
            }}"#
        );
        is_custom("spirv.SpecConstantOperation", &text)
    };
    assert!(yielding("%sum"));
    assert!(!yielding("%one"));
}

#[test]
fn a_copy_keeps_its_rounding_mode() {
    let rounding = |mode| {
        let text = format!(
            r#"func.func @f(%from: memref<2xf32>, %to: memref<2xf16>) {{
              "linalg.copy"(%from, %to) <{{operandSegmentSizes = array<i32: 1, 1>}}> ({{
              ^bb0(%wide: f32, %old: f16):
                %narrow = arith.truncf %wide {mode} : f32 to f16
                linalg.yield %narrow : f16
              }}) : (memref<2xf32>, memref<2xf16>) -> ()
              return
            }}"#
        );
        is_custom("linalg.copy", &text)
    };
    assert!(rounding(""));
    assert!(!rounding("toward_zero"));
}

#[test]
fn a_body_with_literals_is_recognized_when_they_are_folded() -> Result<()> {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse_module(
        "func.func @f(%bound: f64, %seed: i32, %out: memref<2x3xf32>) {
          linalg.fill_rng_2d ins(%bound, %bound, %seed : f64, f64, i32) outs(%out : memref<2x3xf32>)
          return
        }",
    )?;
    Pipeline::new().then_named("canonicalize", "")?.run(*module, &mut ir)?;
    assert!(module.display(&ir).to_string().contains("linalg.fill_rng_2d ins("));

    let end = module.walk(&ir).find(|op| op.is::<isogloss_linalg::YieldOp>(&ir)).unwrap();
    let old = end.block(&ir).unwrap().argument(&ir, 3);
    end.set_operand(&mut ir, 0, old);
    assert!(module.display(&ir).to_string().contains(r#""linalg.fill_rng_2d"("#));
    Ok(())
}

#[test]
fn a_spec_id_that_is_no_integer_stays_an_attribute() -> Result<()> {
    let mut ir = Ir::new(&Context::new());
    let text = r#"spirv.module Logical GLSL450 { spirv.SpecConstant @c = true {spec_id = "x"} }"#;
    assert!(ir.parse_module(text)?.display(&ir).to_string().contains(r#"{spec_id = "x"}"#));
    Ok(())
}

#[test]
fn a_coiterate_without_cases_keeps_its_levels() {
    let using = |levels| {
        let text = format!(
            r#"!space = !sparse_tensor.iter_space<#sparse_tensor.encoding<{{map = (i) -> (i : compressed)}}>, lvls = 0>
            func.func @f(%space: !space) {{
              "sparse_tensor.coiterate"(%space)
                <{{cases = [], crdUsedLvls = {levels}, operandSegmentSizes = array<i32: 1, 0>}}> : (!space) -> ()
              return
            }}"#
        );
        is_custom("sparse_tensor.coiterate", &text)
    };
    assert!(using(0));
    assert!(!using(1));
}
