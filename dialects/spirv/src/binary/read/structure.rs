//! Turns the constructs of a flat function into regions.
//!
//! Nothing can branch out of a region. So a selection that a `break` or a `continue` leaves keeps its
//! blocks in the region around it, between a `spirv.mlir.header` and a `spirv.mlir.join`.

use super::*;

/// The specification's limit.
const DEEPEST: usize = 1023;

/// What a merge instruction says.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub merge: Block,
    pub kind: Kind,
    pub location: Location,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Selection(SelectionControl),
    Loop { latch: Block, control: LoopControl, parameters: Option<ArrayAttr> },
}

/// A branch, and which of its successors.
type Edge = (Op, usize);

struct Construct {
    block: Block,
    header: Header,
    parent: Option<usize>,
    depth: usize,
    /// Whether some branch leaves it other than for its merge block.
    is_left_early: bool,
    exits: Vec<Edge>,
    back_edges: Vec<Edge>,
}

#[derive(Default)]
struct Nesting {
    /// Each comes after the one around it.
    constructs: Vec<Construct>,
    /// The construct that each block is directly in. A header counts as outside its own. Blocks that
    /// neither a branch nor a merge instruction leads to are left out.
    owners: HashMap<Block, Option<usize>>,
    pending: Vec<Block>,
}

impl Nesting {
    fn find(entry: Block, headers: &HashMap<Block, Header>, ir: &Ir) -> Result<Self> {
        let mut nesting = Self::default();
        nesting.claim(entry, None)?;
        while let Some(block) = nesting.pending.pop() {
            let mut inside = nesting.owners[&block];
            if let Some(header) = headers.get(&block) {
                inside = Some(nesting.open(block, *header, inside)?);
            }
            let branch = block.last_op(ir).expect("each block has a terminator");
            for (index, target) in branch.successors(ir).enumerate() {
                match nesting.owners.get(&target) {
                    Some(owner) => nesting.leave((branch, index), target, inside, *owner)?,
                    None => nesting.claim(target, inside)?,
                }
            }
        }
        Ok(nesting)
    }

    fn claim(&mut self, block: Block, owner: Option<usize>) -> Result<()> {
        match self.owners.insert(block, owner) {
            None => self.pending.push(block),
            Some(earlier) => ensure!(earlier == owner, "two of its constructs overlap"),
        }
        Ok(())
    }

    fn open(&mut self, block: Block, header: Header, parent: Option<usize>) -> Result<usize> {
        let (index, depth) =
            (self.constructs.len(), parent.map_or(1, |outer| self.constructs[outer].depth + 1));
        ensure!(depth <= DEEPEST, "its constructs nest more than {DEEPEST} deep");
        ensure!(header.merge != block, "a header is its own merge block");
        self.claim(header.merge, parent)?;
        if let Kind::Loop { latch, .. } = header.kind
            && latch != block
        {
            self.claim(latch, Some(index))?;
        }
        let (exits, back_edges) = Default::default();
        self.constructs.push(Construct {
            block,
            header,
            parent,
            depth,
            is_left_early: false,
            exits,
            back_edges,
        });
        Ok(index)
    }

    /// Follows an edge outwards, from the construct that it starts in to the `owner` of its target.
    fn leave(
        &mut self,
        edge: Edge,
        target: Block,
        mut inside: Option<usize>,
        owner: Option<usize>,
    ) -> Result<()> {
        while inside != owner {
            let Some(index) = inside else { bail!("a branch enters a construct past its header") };
            let construct = &mut self.constructs[index];
            match construct.header.kind {
                _ if target == construct.header.merge => construct.exits.push(edge),
                Kind::Loop { .. } if target == construct.block => construct.back_edges.push(edge),
                Kind::Loop { .. } => bail!("a branch leaves a loop, but not for its merge block"),
                Kind::Selection(_) => construct.is_left_early = true,
            }
            inside = construct.parent;
        }
        Ok(())
    }
}

/// Which blocks may become the tail of the one block that leads to them.
#[derive(Default)]
struct Seams {
    /// Those after a construct, or that head one.
    loose: HashSet<Block>,
    /// Those whose start means something.
    pinned: HashSet<Block>,
    /// Where loops continue. Each takes in all that follows it, since the IR has one block for that.
    latches: HashSet<Block>,
}

pub(super) fn structure(body: Region, headers: HashMap<Block, Header>, ir: &mut Ir) -> Result<()> {
    let Some(entry) = body.entry(ir) else { return Ok(()) };
    let Nesting { constructs, owners, .. } = Nesting::find(entry, &headers, ir)?;
    let (blocks, dead): (Vec<_>, Vec<_>) =
        body.blocks(ir).partition(|block| owners.contains_key(block));
    let is_live = |user: Op| user.block(ir).is_some_and(|block| owners.contains_key(&block));
    let is_needed = dead
        .iter()
        .flat_map(|block| values_of(*block, ir))
        .any(|value| value.users(ir).any(is_live));
    ensure!(!is_needed, "it uses a value from a block that nothing leads to");
    ir.erase_blocks(&dead);

    let (b, seams) = (&mut Builder::new(ir), &mut Seams::default());
    let mut homes: Vec<Region> = Vec::new();
    for construct in &constructs {
        let outer = construct.parent.map_or(body, |parent| homes[parent]);
        homes.push(if construct.is_left_early { outer } else { begin_region(construct, seams, b) });
    }
    for block in blocks {
        owners[&block].into_iter().for_each(|owner| block.move_to(b, homes[owner], None));
    }
    let mut loop_headers = Vec::new();
    for (construct, region) in constructs.iter().zip(homes).rev() {
        b.set_location(construct.header.location);
        match construct.header.kind {
            Kind::Selection(control) if construct.is_left_early => {
                mark_flat(construct, control, seams, b)
            }
            _ => end_region(construct, region, seams, b),
        }
        if let Kind::Loop { .. } = construct.header.kind {
            loop_headers.extend(region.blocks(b).nth(1));
        }
    }

    let function = body.parent(b).expect("it is a function's body");
    let all: Vec<_> =
        function.walk(b).flat_map(|op| op.regions(b)).flat_map(|region| region.blocks(b)).collect();
    for block in all {
        while block.is_valid(b) && absorb_next(block, seams, b) {}
    }
    loop_headers.into_iter().for_each(|header| put_back_edge_last(header, b));
    // The IR takes it that control reaches the end of an entry block, which a construct may not allow.
    if let Some(end) = entry.last_op(b).filter(|end| end.is::<UnreachableOp>(b)) {
        let rest = entry.split_before(b, end);
        branch(entry, rest, [], b);
    }
    Ok(())
}

fn values_of(block: Block, ir: &Ir) -> impl Iterator<Item = Value> {
    block.arguments(ir).chain(block.ops(ir).flat_map(|op| op.results(ir)))
}

fn branch(from: Block, to: Block, arguments: impl IntoIterator<Item = Value>, b: &mut Builder<'_>) {
    b.set_point(InsertPoint::End(from));
    BranchOp::build(to).arguments(arguments).insert(b);
}

/// Moves all of a block's ops to a new one at the end of `region`.
fn hollow_out(block: Block, region: Region, ir: &mut Ir) -> Block {
    let rest = block.split_before(ir, block.first_op(ir).expect("each block has a terminator"));
    rest.move_to(ir, region, None);
    rest
}

/// Makes a construct's region, with the part of its header that belongs inside.
fn begin_region(construct: &Construct, seams: &mut Seams, b: &mut Builder<'_>) -> Region {
    let (outer, region) = (construct.block, b.create_region());
    let entry = region.add_block(b);
    seams.loose.insert(outer);
    b.set_location(construct.header.location);
    let Kind::Loop { mut latch, .. } = construct.header.kind else {
        outer.last_op(b).expect("a header branches").move_to(b, InsertPoint::End(entry));
        return region;
    };
    let (header, initial) = (hollow_out(outer, region, b), outer.arguments(b).to_vec());
    for value in &initial {
        let (ty, location) = (value.ty(b), value.location(b));
        let argument = header.add_argument(b, ty, location);
        value.replace_uses(b, argument);
    }
    branch(entry, header, initial, b);
    construct.back_edges.iter().for_each(|(op, index)| op.set_successor(b, *index, header));
    if latch == outer {
        latch = hollow_out(header, region, b);
        branch(header, latch, [], b);
    }
    seams.pinned.extend([header, latch]);
    seams.latches.insert(latch);
    region
}

/// Gives a region its merge block and its op. What it defines for later code becomes a result too.
fn end_region(construct: &Construct, region: Region, seams: &mut Seams, b: &mut Builder<'_>) {
    let is_outside =
        |user: Op, ir: &Ir| !user.parent_region(ir).is_some_and(|own| region.contains(ir, own));
    let escaping: Vec<_> = (region.blocks(b).flat_map(|block| values_of(block, b)))
        .filter(|value| value.users(b).any(|user| is_outside(user, b)))
        .collect();

    let after = construct.header.merge;
    let phis: Vec<_> = after.arguments(b).types().collect();
    let merge = b.add_block(region, phis.iter().copied());
    construct.exits.iter().for_each(|(op, index)| op.set_successor(b, *index, merge));
    let given: Vec<_> = merge.arguments(b).chain(escaping.iter().copied()).collect();
    let types: Vec<_> = given.iter().map(|value| value.ty(b)).collect();
    b.set_point(InsertPoint::End(merge));
    MergeOp::build().values(given).insert(b);

    b.set_point(InsertPoint::End(construct.block));
    let op = match construct.header.kind {
        Kind::Selection(control) => {
            *SelectionOp::build(control).body(region).outputs(types).insert(b)
        }
        Kind::Loop { control, parameters, .. } => {
            let op = *LoopOp::build(control).body(region).outputs(types).insert(b);
            parameters
                .into_iter()
                .for_each(|all| op.set_discardable_attr(b, LoopOp::PARAMETERS, all));
            op
        }
    };
    let results = op.results(b).to_vec();
    for (inner, result) in escaping.into_iter().zip(&results[phis.len()..]) {
        let uses: Vec<_> = inner.uses(b).filter(|each| is_outside(each.op, b)).collect();
        uses.into_iter().for_each(|each| each.op.set_operand(b, each.index, *result));
    }
    branch(construct.block, after, results[..phis.len()].iter().copied(), b);
    seams.loose.insert(after);
    seams.pinned.insert(merge);
}

fn mark_flat(
    construct: &Construct,
    control: SelectionControl,
    seams: &mut Seams,
    b: &mut Builder<'_>,
) {
    b.set_point(InsertPoint::Before(construct.block.last_op(b).expect("a header branches")));
    let token = HeaderOp::build(control).insert(b).token(b);
    b.set_point(InsertPoint::Start(construct.header.merge));
    JoinOp::build(token).insert(b);
    seams.pinned.insert(construct.header.merge);
}

/// Makes the block after `block` its tail, if it may be, and says whether it did.
fn absorb_next(block: Block, seams: &Seams, ir: &mut Ir) -> bool {
    let Some(jump) = block.last_op(ir).and_then(|op| op.cast::<BranchOp>(ir)) else { return false };
    let (next, given) = (jump.target(ir), jump.arguments(ir).to_vec());
    let may_join = (seams.loose.contains(&next) || seams.latches.contains(&block))
        && !seams.pinned.contains(&next)
        && next != block
        && !next.is_entry(ir)
        && next.uses(ir).nth(1).is_none()
        && given.iter().all(|value| value.block(ir) != Some(next))
        && jump.arguments(ir).types().eq(next.arguments(ir).types());
    if may_join {
        jump.erase(ir);
        for (argument, value) in next.arguments(ir).to_vec().into_iter().zip(given) {
            argument.replace_uses(ir, value);
        }
        while let Some(op) = next.first_op(ir) {
            op.move_to(ir, InsertPoint::End(block));
        }
        next.erase(ir);
    }
    may_join
}

fn put_back_edge_last(header: Block, ir: &mut Ir) {
    let region = header.region(ir).expect("it is in its loop");
    let source = header.predecessors(ir).find(|block| !block.is_entry(ir) && *block != header);
    source.into_iter().for_each(|block| block.move_to(ir, region, region.last_block(ir)));
}
