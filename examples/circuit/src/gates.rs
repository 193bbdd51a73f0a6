//! Ops that compute.

use isogloss::prelude::*;

use crate::{Circuit, Data, TruthTable};

/// Wires that are tied high or low.
#[op(dialect = Circuit, name = "constant", traits(Pure, ConstantLike), format = "attr-dict $value")]
pub struct ConstantOp {
    value: Attr<IntegerAttr>,
    #[ty(value)]
    result: OpResult<SignlessInteger>,
}

#[op_family(dialect = Circuit, traits(Pure, Commutative, SameOperandsAndResultType),
            format = "$lhs `,` $rhs attr-dict `:` type($result)")]
struct Gate {
    lhs: Operand<SignlessInteger>,
    rhs: Operand<SignlessInteger>,
    result: OpResult<SignlessInteger>,
}

/// The bits that are set in both.
#[op(family = Gate, name = "and", traits(Idempotent))]
pub struct AndOp;

/// The bits that are set in either.
#[op(family = Gate, name = "or", traits(Idempotent))]
pub struct OrOp;

/// The bits that differ.
#[op(family = Gate, name = "xor")]
pub struct XorOp;

/// The sum, without its carry.
#[op(family = Gate, name = "add")]
pub struct AddOp;

/// Flips every bit.
#[op(dialect = Circuit, name = "not", traits(Pure, Involution, SameOperandsAndResultType),
     format = "$input attr-dict `:` type($result)")]
pub struct NotOp {
    input: Operand<SignlessInteger>,
    result: OpResult<SignlessInteger>,
}

/// Gives `high` while `select` is set, and otherwise `low`.
#[op(dialect = Circuit, name = "mux", traits(Pure),
     format = "$select `,` $high `,` $low attr-dict `:` type($result)")]
pub struct MuxOp {
    select: Operand<I1>,
    high: Operand<dyn Data>,
    #[ty(high)]
    low: Operand,
    #[ty(high)]
    result: OpResult,
}

/// Any function of a few bits: `lookup "0110"[%a, %b]` is their `xor`.
#[op(dialect = Circuit, name = "lookup", traits(Pure), format = "$table `[` $inputs `]` attr-dict")]
pub struct LookupOp {
    /// The result for each combination of the inputs.
    #[prop]
    table: TruthTable,
    /// The bits of the row's number, lowest first.
    inputs: Vec<Operand<I1>>,
    result: OpResult<I1>,
}

#[implement]
impl Verify for LookupOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (wanted, given) = (self.table(ir).inputs(), self.inputs(ir).len());
        ensure!(wanted == given, "its table is for {}, not {given}", counted(wanted, "input"));
        Ok(())
    }
}
