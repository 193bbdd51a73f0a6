use isogloss::prelude::*;

use crate::Arith;

/// What an optimizer may assume of a float op, or change about it.
#[bit_enum(dialect = Arith, name = "fastmath", separator = ",")]
pub enum FastMath {
    /// Nothing: IEEE semantics hold.
    None = 0,
    /// Operations may be regrouped.
    Reassoc = 1 << 0,
    /// No operand or result is a NaN.
    #[case("nnan")]
    NoNans = 1 << 1,
    /// No operand or result is infinite.
    #[case("ninf")]
    NoInfs = 1 << 2,
    /// The sign of a zero does not matter.
    #[case("nsz")]
    NoSignedZeros = 1 << 3,
    /// A division may multiply by the reciprocal.
    #[case("arcp")]
    AllowReciprocal = 1 << 4,
    /// Operations may be fused, with one rounding.
    Contract = 1 << 5,
    /// Functions may be approximated.
    #[case("afn")]
    ApproximateFunctions = 1 << 6,
    /// All of these.
    Fast = Reassoc
        | NoNans
        | NoInfs
        | NoSignedZeros
        | AllowReciprocal
        | Contract
        | ApproximateFunctions,
}

/// The overflows that an integer op promises not to have. If one happens, its result is poison.
#[bit_enum(dialect = Arith, name = "overflow", separator = ", ")]
pub enum Overflow {
    /// No promise: the result wraps.
    None = 0,
    /// No signed overflow.
    Nsw = 1 << 0,
    /// No unsigned overflow.
    Nuw = 1 << 1,
}

/// How two integers are compared: `s` reads them as signed, and `u` as unsigned.
#[enum_def(storage = i64)]
pub enum CmpIPredicate {
    Eq,
    Ne,
    Slt,
    Sle,
    Sgt,
    Sge,
    Ult,
    Ule,
    Ugt,
    Uge,
}

/// How two floats are compared. With a NaN, an `o` predicate is false and a `u` predicate is true.
#[enum_def(storage = i64)]
pub enum CmpFPredicate {
    False,
    Oeq,
    Ogt,
    Oge,
    Olt,
    Ole,
    One,
    Ord,
    Ueq,
    Ugt,
    Uge,
    Ult,
    Ule,
    Une,
    Uno,
    True,
}

/// Which float stands for a value that lies between two.
#[enum_def]
pub enum RoundingMode {
    ToNearestEven,
    Downward,
    Upward,
    TowardZero,
    ToNearestAway,
}

/// How an atomic update or a reduction combines two values: by the `arith` op of a like name.
#[enum_def(storage = i64)]
#[non_exhaustive]
pub enum CombiningKind {
    Addf,
    Addi,
    Andi,
    /// The new value replaces the old one.
    Assign,
    Maximumf,
    Maxnumf,
    Maxs,
    Maxu,
    Minimumf,
    Minnumf,
    Mins,
    Minu,
    Mulf,
    Muli,
    Ori,
    Xori,
}
