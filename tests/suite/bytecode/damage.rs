use super::*;
use crate::support::Random;

/// What is accepted must be valid, and survive being written again.
fn check(bytes: &[u8], is_lazy: bool) {
    let mut ir = lenient_ir();
    let lazily = |ir: &mut Ir| {
        read_lazily(bytes, ir)
            .and_then(|root| root.load(ir).and_then(|()| root.verify(ir)).map(|()| root))
    };
    match if is_lazy { lazily(&mut ir) } else { read(bytes, &mut ir) } {
        Err(error) => assert!(!error.message().is_empty()),
        Ok(root) => {
            if let Ok(again) = write(root, &ir, None) {
                assert_eq!(text_of(&again).unwrap(), full_text(root, &ir));
            }
        }
    }
}

#[test]
fn every_truncation_is_an_error_with_its_offset() -> Result<()> {
    for version in [0, 6] {
        let bytes = encode(SAMPLE, version)?;
        for length in 4..bytes.len() {
            let error = read(&bytes[..length], &mut lenient_ir()).unwrap_err();
            assert!(error.message().contains("(at byte "), "{error}");
            assert_eq!(&*error.position().unwrap().file, "file.mlirbc");
        }
    }
    Ok(())
}

#[test]
fn changed_bytes_give_an_error_or_valid_ir() -> Result<()> {
    let mut rng = Random(4);
    for (text, version) in [(SAMPLE, 1), (SAMPLE, 4), (SAMPLE, 6), (super::encodings::PROGRAM, 6)] {
        let original = encode(text, version)?;
        for round in 0..1500 {
            let mut bytes = original.clone();
            for _ in 0..=rng.below(2) {
                let place = 4 + rng.below(bytes.len() - 4);
                bytes[place] = [
                    bytes[place].wrapping_add(2),
                    bytes[place] ^ 1 << rng.below(8),
                    rng.below(256) as u8,
                ][rng.below(3)];
            }
            check(&bytes, round % 4 == 0);
        }
    }
    Ok(())
}

#[test]
fn a_newer_version_names_its_producer() {
    let error = read(b"ML\xEFR\x0FFuture9\0", &mut lenient_ir()).unwrap_err();
    assert!(
        error.message().starts_with("'Future9' wrote this file in bytecode version 7"),
        "{error}"
    );
}

#[test]
fn a_huge_count_allocates_nothing() {
    let huge_string_table = b"ML\xEFR\x0D\0\x00\x13\x00\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x7F";
    let error = read(huge_string_table, &mut lenient_ir()).unwrap_err();
    assert!(error.message().contains("more than the data that is left"), "{error}");
}
