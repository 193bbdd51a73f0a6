//! Between one index and its digits in a mixed radix.
//!
//! The basis has a bound for each digit, from the most significant. That of the first is only a
//! promise, and may be left out.

use isogloss::bytecode::{Decoder, Encoder};
use isogloss::prelude::*;

use crate::Affine;

/// Splits an index into digits.
#[op(dialect = Affine, name = "delinearize_index", traits(Pure),
     format = "$linear `into` custom<MixedTuple>($dynamic_basis, $static_basis) attr-dict `:` type($digits)")]
pub struct DelinearizeIndexOp {
    linear: Operand<Index>,
    dynamic_basis: Vec<Operand<Index>>,
    static_basis: Attr<DenseI64ArrayAttr>,
    digits: Vec<OpResult<Index>>,
}

/// Joins digits into an index.
#[op(dialect = Affine, name = "linearize_index", traits(Pure), segments(operands),
     format = "custom<Digits>($disjoint, $digits) `by` custom<MixedTuple>($dynamic_basis, $static_basis)
               attr-dict `:` type($linear)")]
pub struct LinearizeIndexOp {
    digits: Vec<Operand<Index>>,
    dynamic_basis: Vec<Operand<Index>>,
    static_basis: Attr<DenseI64ArrayAttr>,
    #[prop(default)]
    disjoint: Disjoint,
    linear: OpResult<Index>,
}

/// Whether each digit is promised to be at least 0, and below its bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Property)]
#[property(custom(attr))]
pub struct Disjoint(pub bool);

impl ToAttr for Disjoint {
    fn to_attr(&self, cx: &Context) -> Attribute {
        if self.0 { Attribute::UNIT } else { false.to_attr(cx) }
    }

    fn encode(&self, e: &mut Encoder<'_>) {
        self.0.encode(e);
    }
}

impl FromAttr for Disjoint {
    fn from_attr(attr: Attribute, cx: &Context) -> Result<Self> {
        Ok(Self(attr == Attribute::UNIT || bool::from_attr(attr, cx)?))
    }

    fn decode(d: &mut Decoder<'_>) -> Result<Self> {
        bool::decode(d).map(Self)
    }
}

/// `disjoint [%i, %j]`
struct Digits;

impl Digits {
    fn parse(p: &mut Parser<'_>) -> Result<(Disjoint, Vec<OperandName>)> {
        Ok((Disjoint(p.eat("disjoint")), p.delimited("[", "]", Parser::operand)?))
    }

    fn print(p: &mut Printer<'_>, disjoint: &Disjoint, digits: Values<'_>) {
        p.print((if disjoint.0 { "disjoint [" } else { "[" }, digits, "]"));
    }
}

fn padded(basis: MixedList<'_>, digits: usize) -> Vec<Option<Mixed>> {
    (basis.len() < digits).then_some(None).into_iter().chain(basis.map(Some)).collect()
}

impl DelinearizeIndexOp {
    /// The bounds that it has.
    pub fn basis(self, ir: &Ir) -> MixedList<'_> {
        MixedList::new(self.static_basis(ir).values(ir), self.dynamic_basis(ir))
    }

    /// The bound of each digit, which only the first can lack.
    pub fn bounds(self, ir: &Ir) -> Vec<Option<Mixed>> {
        padded(self.basis(ir), self.digits(ir).len())
    }
}

impl LinearizeIndexOp {
    /// The bounds that it has.
    pub fn basis(self, ir: &Ir) -> MixedList<'_> {
        MixedList::new(self.static_basis(ir).values(ir), self.dynamic_basis(ir))
    }

    /// The bound of each digit, which only the first can lack.
    pub fn bounds(self, ir: &Ir) -> Vec<Option<Mixed>> {
        padded(self.basis(ir), self.digits(ir).len())
    }
}

#[implement(DelinearizeIndexOp, LinearizeIndexOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (basis, digits) = (self.basis(ir), self.digits(ir).len());
        basis.verify("bound", if basis.len() + 1 == digits { basis.len() } else { digits })?;
        let is_positive = basis.numbers().iter().all(|bound| *bound > 0 || *bound == DYNAMIC);
        ensure!(is_positive || self.is::<LinearizeIndexOp>(ir), "its bounds must be positive");
        Ok(())
    }
}
