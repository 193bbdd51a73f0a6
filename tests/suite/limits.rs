//! Deep inputs in passes, and small inputs that claim huge things. If a cost here grew with the
//! claim, or with the square of the depth, the test would never end.

use isogloss::bytecode::WriteOptions;
use isogloss::prelude::*;
use isogloss::{ParseOptions, Source};

use crate::driver::{errors, opt};
use crate::support::parsed;

const DEPTH: usize = 65_536;

fn nested(open: &str, core: &str, close: &str) -> String {
    format!("{}{core}{}", open.repeat(DEPTH), close.repeat(DEPTH))
}

/// Runs passes on two functions, which workers share, and takes the result through bytecode.
/// Returns how many ops have this name.
fn count_after(passes: &[&str], body: &str, name: &str) -> Result<usize> {
    let function = |name: &str| format!("func.func @{name}(%c: i1, %n: index) {{ {body} return }}");
    let (mut ir, module) = parsed(&(function("f") + &function("g")));
    let pipeline = passes.iter().try_fold(Pipeline::new(), |all, pass| all.then_named(pass, ""))?;
    pipeline.run(*module, &mut ir)?;
    let mut bytes = Vec::new();
    module.write_bytecode(&ir, &WriteOptions::new(), &mut bytes)?;
    let copy = ir.parse(Source::new("", &bytes), &ParseOptions::new().verify(false))?.root;
    let name = OpName::get(&ir, name);
    Ok(copy.walk(&ir).filter(|op| op.name(&ir) == name).count())
}

#[test]
fn passes_take_deep_regions() -> Result<()> {
    let passes = ["canonicalize", "cse", "sccp", "loop-invariant-code-motion", "convert-scf-to-cf"];
    let body = nested(
        r#""t.a"() ({"#,
        r#"scf.if %c { "t.b"() : () -> () } "t.c"() : () -> ()"#,
        "}) : () -> ()",
    );
    assert_eq!(count_after(&passes, &body, "t.a")?, 2 * DEPTH);
    Ok(())
}

#[test]
fn a_deep_affine_nest_is_verified_in_linear_time() {
    let loops: String = (0..DEPTH).map(|n| format!("affine.for %i{n} = 0 to %n {{")).collect();
    let (ir, module) =
        parsed(&format!("func.func @f(%n: index) {{ {loops} {} return }}", "}".repeat(DEPTH)));
    assert_eq!(module.walk(&ir).count(), 2 * DEPTH + 3);
}

#[test]
fn passes_take_deep_types_attributes_locations_and_expressions() -> Result<()> {
    let (ty, attr) = (nested("tuple<", "i1", ">"), nested("[", "@f", "]"));
    let location = nested(r#""n"("#, "unknown", ")");
    let sum = format!("{}d0{}", "(".repeat(DEPTH / 2), " * s0 + d0)".repeat(DEPTH / 2));
    let padding = r#""t.pad"() : () -> ()"#.repeat(5000);
    let body = format!(
        r#"{padding}
        %0 = affine.apply affine_map<(d0)[s0] -> ({sum})>(%i)[%n]
        %1 = "t.a"(%0) {{a = {attr}}} : (index) -> {ty} loc({location})"#
    );
    let body = format!("affine.for %i = 0 to %n {{ {body} }}");
    assert_eq!(count_after(&["canonicalize", "cse", "symbol-dce"], &body, "affine.apply")?, 2);
    Ok(())
}

#[test]
fn a_huge_splat_folds() {
    let ty = "tensor<1000000x1000000xi32>";
    let text = format!(
        "func.func @f() -> {ty} {{
           %a = arith.constant dense<3> : {ty}
           %b = arith.muli %a, %a : {ty}
           return %b : {ty}
         }}"
    );
    let run = opt(&["--canonicalize", "--verify-roundtrip"], &text);
    assert!(run.output.contains(&format!("dense<9> : {ty}")), "{run:?}");
}

#[test]
fn the_widest_integers_are_kept_and_not_folded() {
    let shifted = |ty: &str| {
        let text = format!(
            "func.func @f() -> {ty} {{
               %a = arith.constant -7 : {ty}
               %b = arith.constant 3 : {ty}
               %c = arith.shrui %a, %b : {ty}
               return %c : {ty}
             }}"
        );
        opt(&["--canonicalize"], &text).output
    };
    assert!(shifted("i16777215").contains("arith.shrui"));
    assert!(shifted("i65536").contains("%c25044") && !shifted("i65536").contains("arith.shrui"));
}

#[test]
fn a_long_decimal_keeps_its_digits() -> Result<()> {
    let literal = format!("{} : i65536", "9081726354".repeat(1001));
    let cx = Context::new();
    assert_eq!(cx.parse_attribute(&literal)?.to_string(), literal);
    Ok(())
}

fn doubling_aliases() -> String {
    let level = |n: usize| {
        let next = n + 1;
        format!(
            "#a{next} = [#a{n}, #a{n}] !t{next} = tuple<!t{n}, !t{n}> #l{next} = loc(callsite(#l{n} at #l{n}))\n"
        )
    };
    format!("#a0 = [] !t0 = i1 #l0 = loc(\"a\")\n{}", (0..60).map(level).collect::<String>())
}

#[test]
fn doubling_aliases_stay_small_as_bytecode() -> Result<()> {
    let function = "func.func private @f(!t60) attributes {a = #a60} loc(#l60)";
    let ((mut ir, module), mut bytes) = (parsed(&(doubling_aliases() + function)), Vec::new());
    module.write_bytecode(&ir, &WriteOptions::new(), &mut bytes)?;
    assert!(bytes.len() < 2000);
    assert!(ir.parse_op(Source::new("", &bytes))?.is_equivalent(&ir, *module));
    Ok(())
}

#[test]
fn a_message_about_doubling_aliases_is_short() {
    let function = "func.func @f(%x: !t60) -> i32 { return %x : !t60 }";
    let message = errors(&[], &(doubling_aliases() + function));
    assert!(message.contains("tuple<tuple<") && message.len() < 100_000);
}
