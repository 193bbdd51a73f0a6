//! Copies that run in the background.

use isogloss::prelude::*;
use isogloss::shape::verify_subscripts;

use super::{parse_element, parse_index};
use crate::MemRef;

/// Starts to copy elements from one buffer to another. An element of a third, the tag, tracks it.
#[op(dialect = MemRef, name = "dma_start")]
pub struct DmaStartOp {
    /// The parts of a [`Transfer`], in its order. Each buffer is followed by its subscripts.
    operands: Vec<Operand>,
}

/// The operands of a `memref.dma_start`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Transfer<'a> {
    /// The buffer to read, and the subscripts of the first element.
    pub source: (Value, Values<'a>),
    /// The same for the buffer to write.
    pub target: (Value, Values<'a>),
    /// How many elements are copied.
    pub count: Value,
    /// The same for the tag.
    pub tag: (Value, Values<'a>),
    /// Nothing; or the distance between runs of elements, and the length of each run.
    pub stride: Values<'a>,
}

impl DmaStartOp {
    /// What its operands are.
    ///
    /// # Errors
    /// If the op is not valid.
    pub fn transfer(self, ir: &Ir) -> Result<Transfer<'_>> {
        let mut rest = self.operands(ir);
        let (source, target) = (take_element(&mut rest, ir)?, take_element(&mut rest, ir)?);
        let count = take_indices(&mut rest, 1, ir)?.next().expect("one was taken");
        let tag = take_element(&mut rest, ir)?;
        let stride_length = if rest.is_empty() { 0 } else { 2 };
        let stride = take_indices(&mut rest, stride_length, ir)?;
        ensure!(rest.is_empty(), "it has operands after its stride");
        Ok(Transfer { source, target, count, tag, stride })
    }
}

fn take_element<'a>(rest: &mut Values<'a>, ir: &Ir) -> Result<(Value, Values<'a>)> {
    let Some(memref) = rest.next().filter(|value| value.ty(ir).is::<MemRefType>()) else {
        bail!("it needs a source, a target and a tag, each a ranked memref with its subscripts")
    };
    Ok((memref, take_indices(rest, memref.shape(ir).len(), ir)?))
}

fn take_indices<'a>(rest: &mut Values<'a>, count: usize, ir: &Ir) -> Result<Values<'a>> {
    let found = rest.clone().take(count).filter(|value| value.ty(ir) == Type::INDEX).count();
    ensure!(found == count, "its subscripts, count and stride must all be there, as indices");
    let taken = rest.slice(..count);
    *rest = rest.slice(count..);
    Ok(taken)
}

#[implement]
impl Verify for DmaStartOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        self.transfer(ir).map(drop)
    }
}

#[implement]
impl OpSyntax for DmaStartOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let comma = |p: &mut Parser<'_>| p.expect(",");
        let (source, _, target, _) = (parse_element(p)?, comma(p)?, parse_element(p)?, comma(p)?);
        let (count, _, tag) = (parse_index(p)?, comma(p)?, parse_element(p)?);
        let stride = if p.eat(",") { p.list(parse_index)? } else { Vec::new() };
        let (attrs, _, types) = (p.attr_dict()?, p.expect(":")?, p.list(Parser::parse::<Type>)?);
        let memrefs = p.resolve_all(&[source.0, target.0, tag.0], &types)?;
        for (memref, indices) in memrefs.iter().zip([&source.1, &target.1, &tag.1]) {
            verify_subscripts(*memref, indices.len(), p)?;
        }
        let [first, second, third] = [0, 1, 2].map(|at| vec![memrefs[at]]);
        let operands = [first, source.1, second, target.1, vec![count], third, tag.1, stride];
        Self::build().operands(operands.concat()).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        let Ok(Transfer { source, target, count, tag, stride }) = self.transfer(ir) else { return };
        p.print((" ", source.0, "[", source.1, "], "));
        p.print((target.0, "[", target.1, "], ", count));
        p.print((", ", tag.0, "[", tag.1, "]"));
        stride.for_each(|operand| p.print((", ", operand)));
        p.attr_dict(**self, &[]);
        p.print(" : ");
        p.list([source.0, target.0, tag.0].map(|memref| memref.ty(ir)));
    }
}

/// Waits until the copy that a tag tracks is done.
#[op(dialect = MemRef, name = "dma_wait", format = "$tag `[` $indices `]` `,` $count attr-dict `:` type($tag)")]
pub struct DmaWaitOp {
    tag: Operand<MemRefType>,
    indices: Vec<Operand<Index>>,
    /// How many elements are copied.
    count: Operand<Index>,
}

#[implement]
impl Verify for DmaWaitOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        verify_subscripts(self.tag(ir), self.indices(ir).len(), ir)
    }
}
