use super::*;
use crate::support::panic_message;

const PROGRAM: &str = r#"
    func.func private @declared()
    func.func @first(%c: i1) {
      scf.if %c { "ext.inner"() {data = dense_resource<data> : tensor<1xi8>} : () -> () }
      return
    }
    func.func @second() -> i32 { %0 = arith.constant 2 : i32 return %0 : i32 }
    %outer = "ext.value"() : () -> i1
    "ext.captures"() ({ "ext.use"(%outer) : (i1) -> () }) : () -> ()
    {-# dialect_resources: { builtin: { data: "0x0100000007" } } #-}
"#;

fn unloaded_names(ir: &Ir) -> Vec<String> {
    let name =
        |op: Op| op.symbol_name(ir).map_or(op.name(ir).to_string(), |name| name.text(ir).into());
    ir.unloaded_ops().into_iter().map(name).collect()
}

#[test]
fn ops_load_one_by_one() -> Result<()> {
    let (bytes, mut ir) = (encode(PROGRAM, 6)?, lenient_ir());
    let root = read_lazily(&bytes, &mut ir)?;
    assert_eq!(unloaded_names(&ir), ["first", "second"]);
    ir.unloaded_ops()[0].load_shallow(&mut ir)?;
    assert_eq!(unloaded_names(&ir), ["scf.if", "second"]);
    let second = ir.unloaded_ops()[1];
    second.load(&mut ir)?;
    second.verify(&ir)?;
    assert!(second.display(&ir).to_string().contains("arith.constant"));
    root.load(&mut ir)?;
    assert!(ir.unloaded_ops().is_empty());
    assert_eq!(full_text(root, &ir), text_of(&bytes)?);
    Ok(())
}

#[test]
fn an_unloaded_body_never_looks_empty() -> Result<()> {
    let mut ir = lenient_ir();
    let root = read_lazily(&encode(PROGRAM, 6)?, &mut ir)?;
    let first = ir.unloaded_ops()[0];
    assert!(!first.is_loaded(&ir));
    assert!(root.verify(&ir).unwrap_err().message().contains("not loaded"));
    assert!(root.check_printable(&ir).unwrap_err().message().contains("not loaded"));
    assert!(panic_message(|| first.region(&ir, 0).is_empty(&ir)).contains("not loaded"));
    assert!(panic_message(|| root.walk(&ir).count()).contains("not loaded"));
    first.erase(&mut ir);
    assert_eq!(unloaded_names(&ir), ["second"]);
    Ok(())
}

#[test]
fn a_partly_loaded_module_is_written_whole() -> Result<()> {
    let edit = |root: Op, ir: &mut Ir| {
        let second = root.region(ir, 0).ops(ir).nth(2).unwrap();
        second.load(ir).unwrap();
        let constant = second.region(ir, 0).ops(ir).next().unwrap();
        constant.set_inherent_attr(ir, "value", IntegerAttr::get(ir, Type::I32, 77)).unwrap();
    };
    for version in 2..=6 {
        let (bytes, mut eager, mut lazy) = (encode(PROGRAM, version)?, lenient_ir(), lenient_ir());
        let (expected, partial) = (read(&bytes, &mut eager)?, read_lazily(&bytes, &mut lazy)?);
        edit(expected, &mut eager);
        edit(partial, &mut lazy);
        assert_eq!(unloaded_names(&lazy), ["first"]);
        assert_eq!(text_of(&write(partial, &lazy, None)?)?, full_text(expected, &eager));
        assert!(write(partial, &lazy, 1).unwrap_err().message().contains("not loaded"));
    }
    Ok(())
}
