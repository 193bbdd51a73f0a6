//! A dialect at version 2, which still reads the bytecode that version 1 wrote.
//!
//! Version 2 gave `!signal.wave` a number of channels, and replaced `signal.double` by
//! `signal.gain`.

use isogloss::bytecode::{Decoder, Encoder, TypeEncoding, Versioned};
use isogloss::prelude::*;

/// Sampled sound.
#[dialect(name = "signal")]
pub struct Signal;

/// A stream of samples.
#[type_def(dialect = Signal, name = "wave", format = "`<` params `>`")]
pub struct WaveType {
    /// Samples in a second.
    rate: u32,
    /// How many are played at once.
    channels: u32,
}

// Until a type changes, `bytecode = 0` in its `#[type_def]` writes all this.
#[implement]
impl TypeEncoding for WaveType {
    fn code() -> u64 {
        0
    }

    fn decode(d: &mut Decoder<'_>) -> Result<Type> {
        let rate = d.value()?;
        let channels = if d.dialect_version::<Signal>() >= 2 { d.value()? } else { 1 };
        Ok(Self::get(d, rate, channels).into())
    }

    fn encode(&self, e: &mut Encoder<'_>) {
        e.value(&self.rate(e));
        e.value(&self.channels(e));
    }
}

/// Multiplies each sample.
#[op(dialect = Signal, name = "gain", traits(Pure, SameOperandsAndResultType),
     format = "$input `by` $factor attr-dict `:` type($output)")]
pub struct GainOp {
    input: Operand<WaveType>,
    factor: Attr<I64Attr>,
    output: OpResult<WaveType>,
}

#[implement]
impl Versioned for Signal {
    fn version(&self) -> u64 {
        2
    }

    fn upgrade(&self, root: Op, _from: u64, ir: &mut Ir) -> Result<()> {
        let double = OpName::get(ir, "signal.double");
        for old in root.walk(ir).filter(|op| op.name(ir) == double).collect::<Vec<_>>() {
            // The file has not been verified yet.
            ensure!(
                old != root && old.operands(ir).len() == 1 && old.results(ir).len() == 1,
                "'{double}' is malformed"
            );
            let mut b = Builder::at(InsertPoint::Before(old), ir);
            b.set_location(old.location(&b));
            let gain = GainOp::build(old.operand(&b, 0), 2).insert(&mut b);
            old.replace_uses(ir, &[gain.output(ir)]);
            old.erase(ir);
        }
        Ok(())
    }
}
