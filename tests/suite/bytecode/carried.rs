use isogloss::Registry;

use super::encodings::{Coded, PROGRAM};
use super::*;

fn ignorant_ir() -> Ir {
    let cx = Context::with_registry(&Registry::linked().without::<Coded>()).unwrap();
    cx.allow_unregistered_dialects(true);
    Ir::new(&cx)
}

#[test]
fn unknown_encodings_survive_edits_around_them() -> Result<()> {
    let edit = |root: Op, ir: &mut Ir| {
        root.set_discardable_attr(
            ir,
            "ext.added",
            ArrayAttr::get(ir, &[StringAttr::get(ir, "new").into()]),
        );
        let ops: Vec<_> = root.region(ir, 0).ops(ir).collect();
        ops[2].deep_clone(ir, &mut Mapping::new()).move_to(ir, InsertPoint::After(ops[3]));
        ops[1].move_to(ir, InsertPoint::Before(ops[0]));
    };
    for version in [5, 6] {
        let (bytes, mut knowing, mut ignorant) =
            (encode(PROGRAM, version)?, lenient_ir(), ignorant_ir());
        let (expected, carried) = (read(&bytes, &mut knowing)?, read(&bytes, &mut ignorant)?);
        edit(expected, &mut knowing);
        edit(carried, &mut ignorant);
        let rewritten = write(carried, &ignorant, None)?;
        assert_eq!(rewritten[4], bytes[4], "the file keeps its version");
        assert_eq!(text_of(&rewritten)?, full_text(expected, &knowing));
    }
    Ok(())
}

#[test]
fn opaque_content_is_never_printed_or_converted() -> Result<()> {
    let mut ir = ignorant_ir();
    let root = read(&encode(PROGRAM, 6)?, &mut ir)?;
    let mut text = Vec::new();
    assert!(
        root.write_text(&ir, &PrintOptions::new(), &mut text)
            .unwrap_err()
            .to_string()
            .contains("dialect 'coded'")
    );
    assert!(text.is_empty());
    let error = write(root, &ir, 5).unwrap_err();
    assert!(
        error.message().contains("dialect 'coded'") && error.message().contains("version 6"),
        "{error}"
    );

    let other = read(&encode(PROGRAM, 6)?, &mut ir)?;
    let block = root.region(&ir, 0).entry(&ir).unwrap();
    other.move_to(&mut ir, InsertPoint::End(block));
    assert!(write(root, &ir, None).unwrap_err().message().contains("another file"));

    // Once nothing opaque is left, the file has no hold on the IR.
    root.region(&ir, 0).clear(&mut ir);
    root.region(&ir, 0).add_block(&mut ir);
    assert_eq!(text_of(&write(root, &ir, 0)?)?, full_text(root, &ir));
    Ok(())
}

#[test]
fn unknown_dialects_must_be_allowed() -> Result<()> {
    let mut ir = ignorant_ir();
    ir.allow_unregistered_dialects(false);
    let error = read(&encode("coded.own 1", 6)?, &mut ir).unwrap_err();
    assert!(error.message().starts_with("the dialect 'coded' is not registered"), "{error}");
    Ok(())
}
