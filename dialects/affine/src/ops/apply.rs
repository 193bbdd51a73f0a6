//! Ops that evaluate a map.

use isogloss::prelude::*;

use crate::syntax::{parse_applied, print_applied};
use crate::validity::{verify_no_dimension, verify_operand_count};
use crate::{Affine, AppliedMap};

#[op_family(dialect = Affine, traits(Pure))]
struct Evaluation {
    map: Attr<AffineMapAttr>,
    /// Its dimensions, and then its symbols.
    operands: Vec<Operand<Index>>,
    result: OpResult<Index>,
}

/// Gives the one result of a map.
#[op(family = Evaluation, name = "apply")]
pub struct ApplyOp;

/// Gives the least result of a map.
#[op(family = Evaluation, name = "min")]
pub struct MinOp;

/// Gives the greatest result of a map.
#[op(family = Evaluation, name = "max")]
pub struct MaxOp;

impl ApplyOp {
    /// Its map and its operands.
    pub fn applied(self, ir: &Ir) -> AppliedMap {
        AppliedMap::new(self.map(ir), self.operands(ir))
    }
}

#[implement]
impl Verify for ApplyOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (map, operands) = (self.map(ir), self.operands(ir));
        verify_operand_count(map.input_count(ir), &operands)?;
        ensure!(map.results(ir).len() == 1, "its map must have one result");
        verify_no_dimension(**self, ir, operands.slice(map.dims(ir) as usize..))
    }
}

#[implement(MinOp, MaxOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(!self.map(ir).results(ir).is_empty(), "its map must have a result");
        verify_operand_count(self.map(ir).input_count(ir), &self.operands(ir))
    }
}

#[implement(ApplyOp, MinOp, MaxOp)]
impl OpSyntax for _ {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let (AppliedMap { map, operands }, attrs) = (parse_applied(p)?, p.attr_dict()?);
        Self::build(map).operands(operands).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print(" ");
        print_applied(p, self.map(p), self.operands(p.ir()));
        p.attr_dict(**self, &["map"]);
    }
}
