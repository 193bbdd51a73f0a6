//! Structured control flow. A region stands for the blocks from a header to its merge block.

use super::*;

/// A choice. Its first block branches, and all ways meet again in its last.
#[op(dialect = Spirv, name = "mlir.selection", traits(InFunction, KeepsUnreachableBlocks))]
pub struct SelectionOp {
    selection_control: Attr<SelectionControl>,
    body: Region,
    /// What its `spirv.mlir.merge` is given.
    outputs: Vec<OpResult>,
}

#[implement]
impl Verify for SelectionOp {
    fn verify_regions(&self, ir: &Ir) -> Result<()> {
        let blocks = checked_blocks(self.body(ir), ir)?;
        ensure!(blocks.len() != 1, "it needs a header block before its merge block");
        Ok(())
    }
}

/// A loop. Its blocks are an entry, the header, the body, the one that continues, and the merge block.
#[op(dialect = Spirv, name = "mlir.loop", traits(InFunction, KeepsUnreachableBlocks))]
pub struct LoopOp {
    loop_control: Attr<LoopControl>,
    body: Region,
    /// What its `spirv.mlir.merge` is given.
    outputs: Vec<OpResult>,
}

impl LoopOp {
    /// The discardable attribute with the numbers that its control takes, such as a `PeelCount`.
    pub const PARAMETERS: &str = "loop_parameters";
}

#[implement]
impl Verify for LoopOp {
    fn verify_regions(&self, ir: &Ir) -> Result<()> {
        let (entry, header, body, last) = match &checked_blocks(self.body(ir), ir)?[..] {
            [] => return Ok(()),
            [entry, header, body @ .., last, _] => (*entry, *header, body.to_vec(), *last),
            _ => bail!("it needs an entry, a header, a continue block and a merge block"),
        };
        let only = entry.first_op(ir).and_then(|op| op.cast::<BranchOp>(ir));
        ensure!(
            only.is_some_and(|only| only.target(ir) == header),
            "its first block must only branch to its second"
        );
        let repeats = |block: Block| block.successors(ir).any(|next| next == header);
        ensure!(repeats(last), "the block before its merge block must branch back to its header");
        ensure!(
            !body.into_iter().any(repeats),
            "only the block before its merge block can branch back to its header"
        );
        Ok(())
    }
}

/// The region's blocks, of which the last, and only that, merges.
fn checked_blocks(body: Region, ir: &Ir) -> Result<Vec<Block>> {
    let blocks: Vec<_> = body.blocks(ir).collect();
    let Some((last, others)) = blocks.split_last() else { return Ok(blocks) };
    let merges = |op: Option<Op>| op.is_some_and(|op| op.is::<MergeOp>(ir));
    ensure!(merges(last.first_op(ir)), "its last block must hold just a spirv.mlir.merge");
    ensure!(
        !others.iter().any(|block| merges(block.last_op(ir))),
        "only its last block can hold a spirv.mlir.merge"
    );
    Ok(blocks)
}

#[implement]
impl OpSyntax for SelectionOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        parse_construct::<SelectionControl>(p, "selection_control")
    }

    fn print(&self, p: &mut Printer<'_>) {
        print_construct::<SelectionControl>(**self, p, "selection_control");
    }
}

#[implement]
impl OpSyntax for LoopOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        parse_construct::<LoopControl>(p, "loop_control")
    }

    fn print(&self, p: &mut Printer<'_>) {
        print_construct::<LoopControl>(**self, p, "loop_control");
    }
}

/// `control(Unroll) -> i32, f32 attributes {..} {..}`
fn parse_construct<E: Syntax + Default + Into<Attribute>>(
    p: &mut Parser<'_>,
    name: &str,
) -> Result<OpState> {
    let mut state = p.new_state();
    let control = parse_clause(p, "control", E::parse)?.unwrap_or_default();
    state.add_attr(p, name, control)?;
    if p.eat("->") {
        state.add_results(p.types()?);
    }
    let attrs = p.attr_dict_with_keyword()?;
    state.add_regions([p.region(&[])?]);
    state.with_attrs(p, attrs)
}

fn print_construct<E: Enum + AttrConstraint<Value = E>>(op: Op, p: &mut Printer<'_>, name: &str) {
    if let Some(bits) = attr_of::<E>(op, name, p).map(E::to_bits).filter(|bits| *bits != 0) {
        p.print(format_args!(" control({})", E::DEF.spell(bits)));
    }
    p.print(if op.results(p).is_empty() { "" } else { " -> " });
    p.list(op.results(p.ir()).types());
    p.attr_dict_with_keyword(op, &[name]);
    p.print(" ");
    p.region(op.region(p, 0), RegionStyle::FULL);
}

/// Leaves a selection or a loop, with its results.
#[op(dialect = Spirv, name = "mlir.merge",
     traits(Pure, ReturnLike, HasParent<(SelectionOp, LoopOp)>),
     format = "attr-dict ($values^ `:` type($values))?")]
pub struct MergeOp {
    values: Vec<Operand>,
}

/// Makes its block the header of a selection that has no region, so that `break` and `continue` can
/// leave it.
#[op(dialect = Spirv, name = "mlir.header", traits(InFunction),
     format = "$selection_control attr-dict")]
pub struct HeaderOp {
    selection_control: Attr<SelectionControl>,
    /// For the `spirv.mlir.join`. There need be none if the ways never meet again.
    token: OpResult<NoneType>,
}

#[implement]
impl Verify for HeaderOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let end = self.block(ir).and_then(|block| block.last_op(ir));
        let chooses = |end: Op| end.is::<BranchConditionalOp>(ir) || end.is::<SwitchOp>(ir);
        ensure!(end.is_some_and(chooses), "its block must end in a conditional branch or a switch");
        let is_join = |user: Op| {
            user.is::<JoinOp>(ir)
                && user.block(ir) != self.block(ir)
                && user.parent_region(ir) == self.parent_region(ir)
        };
        let mut users = self.token(ir).users(ir);
        ensure!(
            users.next().is_none_or(is_join) && users.next().is_none(),
            "only one spirv.mlir.join, in another block of its region, can use it"
        );
        Ok(())
    }
}

/// Makes its block the merge block of a `spirv.mlir.header`'s selection.
#[op(dialect = Spirv, name = "mlir.join", traits(InFunction), format = "$token attr-dict")]
pub struct JoinOp {
    token: Operand<NoneType>,
}

#[implement]
impl Verify for JoinOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let is_headed = self.token(ir).defined_by::<HeaderOp>(ir).is_some();
        ensure!(is_headed, "its operand must come from a spirv.mlir.header");
        Ok(())
    }
}
