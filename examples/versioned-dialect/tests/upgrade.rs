//! Version 1 is declared again here, to write a file as it did. The two have one name, so each
//! context is given only one of them.

use isogloss::bytecode::WriteOptions;
use isogloss::def::DefinedDialect;
use isogloss::prelude::*;
use isogloss::{Registry, Source};

mod version_1 {
    use isogloss::bytecode::Versioned;
    use isogloss::prelude::*;

    #[dialect(name = "signal")]
    pub struct Signal;

    #[type_def(dialect = Signal, name = "wave", format = "`<` params `>`", bytecode = 0)]
    pub struct WaveType {
        rate: u32,
    }

    #[op(dialect = Signal, name = "double", traits(SameOperandsAndResultType), format = "$input attr-dict `:` type($output)")]
    pub struct DoubleOp {
        input: Operand<WaveType>,
        output: OpResult<WaveType>,
    }

    #[implement]
    impl Versioned for Signal {
        fn version(&self) -> u64 {
            1
        }

        fn upgrade(&self, _: Op, _: u64, _: &mut Ir) -> Result<()> {
            Ok(())
        }
    }
}

fn ir_with<D: DefinedDialect>() -> Result<Ir> {
    Context::with_registry(&Registry::empty().with::<D>()).map(|cx| Ir::new(&cx))
}

fn write<D: DefinedDialect>(text: &str, version: u64) -> Result<Vec<u8>> {
    let (mut ir, mut bytes) = (ir_with::<D>()?, Vec::new());
    let options = WriteOptions::new().version(Some(version));
    ir.parse_module(text)?.write_bytecode(&ir, &options, &mut bytes).map(|()| bytes)
}

fn read<D: DefinedDialect>(bytes: &[u8]) -> Result<String> {
    let mut ir = ir_with::<D>()?;
    Ok(ir.parse_module(Source::new("song.mlirbc", bytes))?.display(&ir).to_string())
}

const OLD: &str =
    "%0 = unrealized_conversion_cast to !signal.wave<8000>\n%1 = signal.double %0 : <8000>";
const NEW: &str = "module {
  %0 = unrealized_conversion_cast to !signal.wave<8000, 1>
  %1 = signal.gain %0 by 2 : <8000, 1>
}";

#[test]
fn version_2_reads_both_versions() -> Result<()> {
    for format in 1..=6 {
        assert_eq!(
            read::<versioned_dialect::Signal>(&write::<version_1::Signal>(OLD, format)?)?,
            NEW
        );
        assert_eq!(
            read::<versioned_dialect::Signal>(&write::<versioned_dialect::Signal>(NEW, format)?)?,
            NEW
        );
    }
    Ok(())
}

#[test]
fn version_1_refuses_a_newer_file() -> Result<()> {
    let error =
        read::<version_1::Signal>(&write::<versioned_dialect::Signal>(NEW, 6)?).unwrap_err();
    assert!(error.message().contains("version 2 of the dialect 'signal'"), "{error}");
    Ok(())
}

#[test]
fn the_oldest_format_cannot_hold_a_dialect_version() {
    let error = write::<versioned_dialect::Signal>(NEW, 0).unwrap_err();
    assert!(
        error.message().starts_with("'signal.gain'")
            && error.message().ends_with("it needs version 1"),
        "{error}"
    );
}
