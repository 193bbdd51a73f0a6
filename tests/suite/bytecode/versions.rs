use isogloss::{Blob, ResourceValue};

use super::*;

/// These files are never written again: every later release must still read them.
const FILES: [&[u8]; 7] = [
    include_bytes!("../../bytecode/v0.mlirbc"),
    include_bytes!("../../bytecode/v1.mlirbc"),
    include_bytes!("../../bytecode/v2.mlirbc"),
    include_bytes!("../../bytecode/v3.mlirbc"),
    include_bytes!("../../bytecode/v4.mlirbc"),
    include_bytes!("../../bytecode/v5.mlirbc"),
    include_bytes!("../../bytecode/v6.mlirbc"),
];

#[test]
fn files_of_each_version_open_whole() -> Result<()> {
    let mut ir = lenient_ir();
    let sample = ir.parse(Source::new("<stdin>", SAMPLE), &ParseOptions::new())?;
    for (version, file) in FILES.into_iter().enumerate() {
        let mut other = lenient_ir();
        let parsed = other.parse(Source::new("old.mlirbc", file), &ParseOptions::new())?;
        assert_eq!(usize::from(file[4] >> 1), version);
        assert_eq!(
            full_text(parsed.root, &other),
            full_text(sample.root, &ir),
            "version {version}"
        );
        assert_eq!(parsed.external_resources, sample.external_resources);
        assert_eq!(
            text_of(&write(sample.root, &ir, version as u64)?)?,
            full_text(sample.root, &ir)
        );
    }
    Ok(())
}

#[test]
fn an_old_version_refuses_what_it_would_lose() {
    let text = r#""ext.op"() <{kept = 1}> : () -> ()"#;
    let error = encode(text, 4).unwrap_err();
    assert!(
        error.message().starts_with("'ext.op'") && error.message().ends_with("it needs version 5"),
        "{error}"
    );
    assert!(text_of(&encode(text, 5).unwrap()).unwrap().contains("<{kept = 1 : i64}>"));
    assert!(encode("", 7).unwrap_err().message().contains("no bytecode version 7"));
}

#[test]
fn a_distinct_attribute_never_loses_its_identity() {
    let hidden =
        r#""ext.op"() {a = #ext.a : tensor<f32, distinct[0]<>>, b = distinct[0]<>} : () -> ()"#;
    assert!(encode(hidden, 6).unwrap_err().message().contains("would lose its identity"));
}

#[test]
fn the_root_cannot_use_outside_values() -> Result<()> {
    let mut ir = lenient_ir();
    let module = ir.parse_module(
        r#"%0 = "ext.a"() : () -> i1 "ext.b"() ({ "ext.c"(%0) : (i1) -> () }) : () -> ()"#,
    )?;
    let error = write(module.block(&ir).last_op(&ir).unwrap(), &ir, 6).unwrap_err();
    assert_eq!(error.message(), "'ext.c': it uses a value from outside what is being written");
    Ok(())
}

fn weights(root: Op, ir: &Ir) -> Option<Blob> {
    root.walk(ir)
        .find_map(|op| op.attr(ir, "blob")?.cast::<DenseResourceAttr>()?.resource(ir).blob(ir))
}

#[test]
fn resources_are_aligned_and_borrowed() -> Result<()> {
    let (file, mut ir) = (Blob::new(FILES[6], 64), lenient_ir());
    let parsed = ir.parse(Source::shared("file.mlirbc", &file), &ParseOptions::new())?;
    let blob = weights(parsed.root, &ir).unwrap();
    assert_eq!((blob.bytes(), blob.alignment()), (&[1, 0, 2, 0][..], 64));
    assert!(file.bytes().as_ptr_range().contains(&blob.bytes().as_ptr()));
    assert_eq!(
        parsed.external_resources[0].entries[2].1,
        ResourceValue::Blob(Blob::new(&[0xAB, 0xCD], 2))
    );

    let shifted = Blob::new(&[&[0], FILES[6]].concat(), 64);
    let copied = weights(read(&shifted.bytes()[1..], &mut ir)?, &ir).unwrap();
    assert_eq!((copied.bytes().as_ptr().addr() % 64, &copied), (0, &blob));
    Ok(())
}

#[test]
fn elided_resources_keep_their_keys() -> Result<()> {
    let (mut ir, mut other, mut bytes) = (lenient_ir(), lenient_ir(), Vec::new());
    ir.parse_module(SAMPLE)?.write_bytecode(
        &ir,
        &WriteOptions::new().elide_resource_data(true),
        &mut bytes,
    )?;
    let root = read(&bytes, &mut other)?;
    assert!(
        weights(root, &other).is_none()
            && full_text(root, &other).contains("dense_resource<weights>")
    );
    Ok(())
}

#[test]
fn deep_nesting_survives() -> Result<()> {
    const DEPTH: usize = 65_536;
    let nested = |open: &str, core: &str, close: &str| {
        format!("{}{core}{}", open.repeat(DEPTH), close.repeat(DEPTH))
    };
    let leaf = format!(r#""ext.leaf"() {{a = {}}} : () -> ()"#, nested("[", "", "]"));
    let mut ir = lenient_ir();
    let original = *ir.parse_module(&format!("{leaf} {}", nested("module {", "", "}")))?;
    assert!(read(&write(original, &ir, 6)?, &mut ir)?.is_equivalent(&ir, original));
    Ok(())
}
