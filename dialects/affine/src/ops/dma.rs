//! Copies that run in the background. As in MLIR, their maps are discardable attributes.

use isogloss::prelude::*;

use crate::Affine;
use crate::syntax::{parse_element, parse_index, print_element};
use crate::validity::verify_map_inputs;

/// Starts to copy elements from one buffer to another. An element of a third, the tag, tracks it.
#[op(dialect = Affine, name = "dma_start")]
pub struct DmaStartOp {
    /// The source, the target and the tag, each followed by the operands of its map: `src_map`,
    /// `dst_map` or `tag_map`. Then the number of elements, and perhaps the distance between runs of
    /// them and the length of each run.
    operands: Vec<Operand>,
}

/// Waits until the copy that a tag tracks is done.
#[op(dialect = Affine, name = "dma_wait")]
pub struct DmaWaitOp {
    /// The tag, the operands of its `tag_map`, and the number of elements.
    operands: Vec<Operand>,
}

impl DmaStartOp {
    const MAPS: &[&str] = &["src_map", "dst_map", "tag_map"];
    const COUNTS: &[usize] = &[1, 3];

    pub(crate) fn parts(self, ir: &Ir) -> Result<Parts<'_>> {
        transfer_parts(*self, ir, Self::MAPS)
    }
}

impl DmaWaitOp {
    const MAPS: &[&str] = &["tag_map"];
    const COUNTS: &[usize] = &[1];

    pub(crate) fn parts(self, ir: &Ir) -> Result<Parts<'_>> {
        transfer_parts(*self, ir, Self::MAPS)
    }
}

/// A buffer, and the map and operands for its subscripts.
type Element<'a> = (Value, AffineMapAttr, Values<'a>);

/// The element for each map, and the operands that are left.
type Parts<'a> = (Vec<Element<'a>>, Values<'a>);

fn transfer_parts<'a>(op: Op, ir: &'a Ir, maps: &[&str]) -> Result<Parts<'a>> {
    let (mut rest, mut elements) = (op.operands(ir), Vec::new());
    for name in maps {
        let Some(map) = op.attr(ir, name).and_then(Attribute::cast::<AffineMapAttr>) else {
            bail!("it needs an affine map '{name}'")
        };
        let (memref, count) =
            (rest.next().filter(|it| it.ty(ir).is::<MemRefType>()), map.input_count(ir));
        let Some(memref) = memref.filter(|_| count <= rest.len()) else {
            bail!("for '{name}' it needs a ranked memref, and then {}", counted(count, "operand"))
        };
        elements.push((memref, map, rest.slice(..count)));
        rest = rest.slice(count..);
    }
    Ok((elements, rest))
}

#[implement(DmaStartOp, DmaWaitOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (elements, rest) = self.parts(ir)?;
        ensure!(
            Self::COUNTS.contains(&rest.len()) && rest.types().all(|ty| ty == Type::INDEX),
            "it must end with the number of elements, and a start perhaps with two more indices"
        );
        elements
            .into_iter()
            .try_for_each(|(_, map, operands)| verify_map_inputs(**self, ir, map, operands))
    }
}

#[implement(DmaStartOp, DmaWaitOp)]
impl OpSyntax for _ {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let (mut names, mut subscripts, mut operands) = (Vec::new(), Vec::new(), Vec::new());
        for _ in Self::MAPS {
            let ((name, element), _) = (parse_element(p)?, p.expect(",")?);
            names.push(name);
            subscripts.push(element.applied(p)?);
        }
        let (rest, mut attrs) = (p.list(parse_index)?, p.attr_dict()?);
        let types = p.expect(":").and_then(|()| p.list(Parser::parse::<Type>))?;
        let memrefs = p.resolve_all(&names, &types)?;
        for ((memref, element), name) in memrefs.into_iter().zip(subscripts).zip(Self::MAPS) {
            operands.extend([memref].into_iter().chain(element.operands));
            attrs.push(NamedAttr::new(p, name, element.map));
        }
        Self::build().operands([operands, rest].concat()).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        let ir = p.ir();
        let Ok((elements, rest)) = self.parts(ir) else { return };
        p.print(" ");
        p.list_with(elements.clone(), |p, (memref, map, operands)| {
            print_element(p, memref, map, operands)
        });
        p.print((", ", rest));
        p.attr_dict(**self, Self::MAPS);
        p.print(" : ");
        p.list(elements.iter().map(|(memref, ..)| memref.ty(ir)));
    }
}
