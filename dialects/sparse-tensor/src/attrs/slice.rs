//! The part of a dimension that a slice sees.

use isogloss::prelude::*;

use crate::SparseTensor;

/// A part of one dimension: `#sparse_tensor<slice(1, ?, 2)>`. Any number can be [`DYNAMIC`].
#[attr_def(dialect = SparseTensor, name = "slice")]
pub struct SliceAttr {
    /// Its first coordinate.
    offset: i64,
    /// How many coordinates it has.
    size: i64,
    /// The step between them.
    stride: i64,
}

#[implement]
impl VerifyAttr for SliceAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        let is_at_least = |number: i64, least: i64| number >= least || number == DYNAMIC;
        ensure!(is_at_least(self.offset(cx), 0), "a slice's offset cannot be negative");
        ensure!(
            is_at_least(self.size(cx), 1) && is_at_least(self.stride(cx), 1),
            "a slice's size and stride must be positive"
        );
        Ok(())
    }
}

#[implement]
impl AttrSyntax for SliceAttr {
    fn parse(p: &mut Parser<'_>, _: Option<Type>) -> Result<Attribute> {
        match p.delimited("(", ")", |p| if p.eat("?") { Ok(DYNAMIC) } else { p.integer() })?[..] {
            [offset, size, stride] => Self::try_get(p, offset, size, stride).map(Into::into),
            _ => bail!("a slice has an offset, a size and a stride"),
        }
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print("(");
        p.list_with([self.offset(p), self.size(p), self.stride(p)], |p, number| match number {
            DYNAMIC => p.print("?"),
            _ => p.print(number),
        });
        p.print(")");
    }
}
