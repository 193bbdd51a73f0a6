//! Passes lose nothing that is still in a file, or that only another dialect can read.

use isogloss::transforms;

use super::*;

const PROGRAM: &str = r#"
    func.func private @used(%x: i8) -> i8 { %0 = arith.constant 0 : i8  %1 = arith.addi %x, %0 : i8  return %1 : i8 }
    func.func private @unused() { return }
    func.func @main(%c: i1) {
      scf.if %c {
        %one = arith.constant 1 : i8
        %0 = func.call @used(%one) : (i8) -> i8
        "ext.use"(%0) : (i8) -> ()
      }
      return
    }"#;

#[test]
fn passes_load_what_they_run_on() -> Result<()> {
    let bytes = encode(PROGRAM, 6)?;
    for passes in
        ["cse", "symbol-dce", "inline", "sccp", "strip-debuginfo", "func.func(canonicalize)"]
    {
        let (pipeline, mut lazy, mut eager) =
            (format!("any({passes})").parse::<Pipeline>()?, lenient_ir(), lenient_ir());
        let (late, early) = (read_lazily(&bytes, &mut lazy)?, read(&bytes, &mut eager)?);
        assert!(!lazy.unloaded_ops().is_empty());
        pipeline.run(late, &mut lazy)?;
        pipeline.run(early, &mut eager)?;
        assert_eq!(full_text(late, &lazy), full_text(early, &eager));
    }
    for transform in [transforms::cse, transforms::symbol_dce, transforms::sccp] {
        let mut ir = lenient_ir();
        let root = read_lazily(&bytes, &mut ir)?;
        transform(root, &mut ir)?;
        assert!(full_text(root, &ir).contains("sym_name = \"used\""));
    }
    Ok(())
}

#[test]
fn questions_about_unloaded_ops_get_cautious_answers() -> Result<()> {
    let mut ir = lenient_ir();
    let root = read_lazily(&encode(PROGRAM, 6)?, &mut ir)?;
    assert!(root.symbol_uses_inside(&ir).unwrap_err().message().contains("not loaded"));
    ir.unloaded_ops()[2].load_shallow(&mut ir)?;
    let conditional = ir.unloaded_ops()[2];
    assert!(conditional.is::<isogloss_scf::IfOp>(&ir));
    assert!(conditional.memory_effects(&ir).is_none() && !conditional.is_speculatable(&ir));
    Ok(())
}

#[dialect(name = "secret")]
struct Secret;

#[attr_def(dialect = Secret, name = "link", format = "`<` $target `>`", bytecode = 1)]
struct LinkAttr {
    target: Attribute,
}

#[test]
fn a_symbol_that_opaque_data_could_name_stays() -> Result<()> {
    let text = r#"
        func.func private @hidden(%x: i8) -> i8 { return %x : i8 }
        func.func @main() -> i8 {
          "ext.take"() {link = #secret.link<@hidden>} : () -> ()
          %one = arith.constant 1 : i8
          %0 = call @hidden(%one) : (i8) -> i8
          return %0 : i8
        }"#;
    let mut ir =
        Ir::new(&Context::with_registry(&isogloss::Registry::linked().without::<Secret>())?);
    ir.allow_unregistered_dialects(true);
    let root = read(&encode(text, 6)?, &mut ir)?;
    assert!(root.check_printable(&ir).is_err());
    assert!(root.symbol_uses_inside(&ir).unwrap_err().message().contains("unregistered dialect"));
    "any(sccp,inline,cse,canonicalize,symbol-dce)".parse::<Pipeline>()?.run(root, &mut ir)?;

    let mut knowing = lenient_ir();
    let root = read(&write(root, &ir, None)?, &mut knowing)?;
    let result = root.display(&knowing).to_string();
    assert!(
        result.contains("#secret.link<@hidden>") && result.contains("return %arg0 : i8"),
        "{result}"
    );
    assert!(!result.contains("call"));
    Ok(())
}
