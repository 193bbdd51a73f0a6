//! Frees what each block owns, or passes that on.

use foldhash::HashMap;
use isogloss::prelude::*;
use isogloss_arith::{AndIOp, CmpIOp, CmpIPredicate, ConstantOp, OrIOp, XOrIOp};
use isogloss_cf::BranchOp;
use isogloss_func::{FuncOp, ReturnOp};
use isogloss_memref::{
    AllocOp, DeallocOp, ExtractAlignedPointerOp, ExtractStridedMetadataOp, ReinterpretCastOp,
};
use isogloss_scf as scf;

use super::aliases::{Aliases, Reach, allocates, frees};
use super::blocks::pass_also;
use super::{Callees, buffers, is_manual};
use crate::buffers::{copy_as, space_of};
use crate::transforms::schedule::{Schedule, Step};

/// Whether something holds, which may be known only at run time.
#[derive(Clone, Copy, PartialEq)]
enum Truth {
    Known(bool),
    If(Value),
}

impl Truth {
    fn value(self, b: &mut Builder<'_>) -> Value {
        match self {
            Self::Known(holds) => {
                ConstantOp::build(IntegerAttr::from_bool(holds)).insert(b).result(b)
            }
            Self::If(value) => value,
        }
    }

    fn and(self, other: Self, b: &mut Builder<'_>) -> Self {
        match (self, other) {
            (Self::If(lhs), Self::If(rhs)) => Self::If(AndIOp::build(lhs, rhs).insert(b).result(b)),
            (Self::Known(true), other) | (other, Self::Known(true)) => other,
            _ => Self::Known(false),
        }
    }

    fn or(self, other: Self, b: &mut Builder<'_>) -> Self {
        match (self, other) {
            (Self::If(lhs), Self::If(rhs)) => Self::If(OrIOp::build(lhs, rhs).insert(b).result(b)),
            (Self::Known(false), other) | (other, Self::Known(false)) => other,
            _ => Self::Known(true),
        }
    }

    fn not(self, b: &mut Builder<'_>) -> Self {
        match self {
            Self::Known(holds) => Self::Known(!holds),
            Self::If(value) => {
                Self::If(XOrIOp::build(value, Self::Known(true).value(b)).insert(b).result(b))
            }
        }
    }
}

/// A buffer, and whether it owns its allocation.
type Owner = (Value, Truth);

pub(super) fn insert_frees(function: FuncOp, callees: &mut Callees, ir: &mut Ir) -> Result<()> {
    let schedule = Schedule::new(*function, ir);
    let aliases = Aliases::new(&schedule, callees, ir);
    refuse_freed_arguments(function, &schedule, &aliases, ir)?;
    let is_flagged = callees.flagged.contains(&function);
    let mut freer = Freer { schedule: &schedule, aliases, is_flagged, blocks: Vec::new() };
    let r = &mut Rewriter::at(*function, ir);
    for (at, step) in schedule.iter() {
        match step {
            Step::Block(block) => freer.enter_block(block, at, r),
            Step::Enter(op) => freer.enter_op(op, r),
            Step::Leave(op) => freer.leave_op(op, at, callees, r),
        }
        if let Some(open) = freer.blocks.pop_if(|open| open.end == at) {
            freer.leave_block(open, r)?;
        }
    }
    if is_flagged {
        let signature = function.signature(r);
        let flags = signature.results(r).iter().filter(|ty| ty.is_memref()).map(|_| Type::I1);
        let results: Vec<_> = signature.results(r).iter().copied().chain(flags).collect();
        pad_result_attrs(*function, results.len(), r)?;
        let signature = FunctionType::get(r, signature.inputs(r), &results);
        function.set_function_type(r, signature.into());
    }
    Ok(())
}

/// Its callers are going to free what they pass.
fn refuse_freed_arguments(
    function: FuncOp,
    schedule: &Schedule,
    aliases: &Aliases,
    ir: &Ir,
) -> Result<()> {
    let arguments = buffers(function.body(ir).arguments(ir), ir);
    for (_, op) in schedule.ops().filter(|(_, op)| !is_manual(*op, ir)) {
        let mut freed = buffers(op.operands(ir), ir).into_iter().filter(|it| frees(op, *it, ir));
        if freed.any(|buffer| arguments.iter().any(|it| aliases.may_alias(*it, buffer))) {
            let advice = "mark it and the allocation with 'bufferization.manual_deallocation'";
            return Err(op
                .error(ir, "it may free an argument, which the caller owns")
                .note(advice));
        }
    }
    Ok(())
}

fn pad_result_attrs(op: Op, count: usize, ir: &mut Ir) -> Result<()> {
    let Some(old) = op.attr(ir, "res_attrs").and_then(|it| it.cast::<ArrayAttr>()) else {
        return Ok(());
    };
    let mut attrs = old.elements(ir).to_vec();
    attrs.resize(count, DictionaryAttr::get(ir, []).into());
    op.set_inherent_attr(ir, "res_attrs", ArrayAttr::get(ir, &attrs))
}

struct OpenBlock {
    block: Block,
    end: usize,
    /// Each owner, with the step from which it exists.
    owners: Vec<(usize, Owner)>,
    /// Its ops so far, with the step at which each ends.
    ops: Vec<(usize, Op)>,
}

struct Freer<'a> {
    schedule: &'a Schedule,
    aliases: Aliases,
    /// Whether the function returns an `i1` for each buffer.
    is_flagged: bool,
    blocks: Vec<OpenBlock>,
}

impl Freer<'_> {
    /// Those of `values` that go with an `i1` when they are passed on.
    fn tracked(&self, values: Values<'_>) -> Vec<Value> {
        values.filter(|value| self.aliases.may_be_owned(*value)).collect()
    }

    fn enter_block(&mut self, block: Block, at: usize, ir: &mut Ir) {
        let outer =
            block.parent(ir).and_then(|op| ir.cast::<dyn RegionBranch>(op)).zip(block.region(ir));
        let received = match outer {
            _ if !block.is_entry(ir) => self.tracked(block.arguments(ir)),
            Some((outer, region)) => self.tracked(outer.flow_inputs(ir, FlowPoint::Region(region))),
            None => Vec::new(),
        };
        let own = |buffer: Value| {
            (at, (buffer, Truth::If(block.add_argument(ir, Type::I1, buffer.location(ir)))))
        };
        let (end, owners) = (self.schedule.ends[at], received.into_iter().map(own).collect());
        self.blocks.push(OpenBlock { block, end, owners, ops: Vec::new() });
    }

    /// A region only borrows what its op is given.
    fn enter_op(&mut self, op: Op, r: &mut Rewriter<'_>) {
        let Some(outer) = r.cast::<dyn RegionBranch>(op) else { return };
        let Some(target) = outer.flow_targets(r, FlowPoint::Parent).first().copied() else {
            return;
        };
        let passed = outer.entry_operands(r, target);
        let (end, count) = (passed.first_position() + passed.len(), self.tracked(passed).len());
        if count > 0 {
            r.begin_at(op);
            let never = Truth::Known(false).value(r);
            op.insert_operands(r, end, &vec![never; count]);
        }
    }

    fn leave_op(&mut self, mut op: Op, at: usize, callees: &mut Callees, r: &mut Rewriter<'_>) {
        let has_flags = r.cast::<dyn RegionBranch>(op).is_some() || callees.is_flagged_call(op, r);
        let mut owners: Vec<_> = match has_flags || allocates(op, r) {
            true => {
                self.tracked(op.results(r)).into_iter().map(|it| (it, Truth::Known(true))).collect()
            }
            false => Vec::new(),
        };
        if has_flags && !owners.is_empty() {
            let old = op.results(r).to_vec();
            let types: Vec<_> =
                op.results(r).types().chain(owners.iter().map(|_| Type::I1)).collect();
            r.begin_at(op);
            let new = r.rebuild(op, types);
            let results = new.results(r).to_vec();
            pad_result_attrs(new, results.len(), r).expect("it had that attribute before");
            old.iter().zip(&results).for_each(|(old, new)| self.aliases.rename(*old, *new));
            let flags = results[old.len()..].iter().copied().map(Truth::If);
            owners = self.tracked(new.results(r)).into_iter().zip(flags).collect();
            r.replace(op, &results[..old.len()]);
            op = new;
        }
        if let Some(open) = self.blocks.last_mut() {
            open.ops.push((at, op));
            open.owners.extend(owners.into_iter().map(|owner| (at, owner)));
        }
    }

    fn leave_block(&mut self, open: OpenBlock, r: &mut Rewriter<'_>) -> Result<()> {
        let end = open.block.last_op(r).filter(|op| op.might_have_trait::<Terminator>(r));
        let mut left = Vec::new();
        for (since, owner) in open.owners {
            let reach = self.aliases.sharing(owner.0).map_or(Reach::Use, |it| it.reach);
            let last_use = self.aliases.last_use(owner.0, open.end).unwrap_or(0).max(since);
            let user = open.ops.get(open.ops.partition_point(|(at, _)| *at < last_use));
            match user.map(|user| user.1).filter(|user| Some(*user) != end) {
                Some(user) if reach == Reach::Use => {
                    r.begin_at(user);
                    r.set_point(InsertPoint::After(user));
                    free(owner, r);
                }
                _ => left.push(owner),
            }
        }
        let Some(end) = end else {
            r.set_point(InsertPoint::End(open.block));
            self.settle(&left, &[], r);
            return Ok(());
        };
        r.begin_at(end);
        if end.is::<ReturnOp>(r) {
            return self
                .leave_function(end, &left, r)
                .map_err(|error| end.error(r, error.message()));
        }
        let is_exit = end.parent(r).is_some_and(|op| r.cast::<dyn RegionBranch>(op).is_some());
        if let Some(branch) = r.cast::<dyn Branch>(end) {
            self.branch(branch, &left, r);
        } else if let Some(passed) = end.exit_values(r, FlowPoint::Parent).filter(|_| is_exit) {
            let (position, passed) = (passed.first_position() + passed.len(), self.tracked(passed));
            let flags = self.pass_on(&left, &passed, r);
            end.insert_operands(r, position, &flags);
        } else {
            let kept = self.tracked(end.operands(r));
            self.settle(&left, &kept, r);
        }
        Ok(())
    }

    /// With several successors, what is freed depends on which is taken, so each edge gets a block.
    fn branch(&self, branch: Dyn<dyn Branch>, owners: &[Owner], r: &mut Rewriter<'_>) {
        let successors: Vec<_> = branch.successors(r).collect();
        for (index, successor) in successors.iter().copied().enumerate() {
            let passed = branch.operands(r).slice(branch.successor_operands(r, index));
            let (all, tracked) = (passed.to_vec(), self.tracked(passed));
            r.begin_at(*branch);
            match branch.parent_region(r).filter(|_| successors.len() > 1 && !owners.is_empty()) {
                Some(region) => {
                    let types: Vec<_> = all.iter().map(|value| value.ty(r)).collect();
                    let edge = r.add_block(region, types);
                    edge.move_to(r, region, Some(successor));
                    branch.set_successor(r, index, edge);
                    r.set_point(InsertPoint::End(edge));
                    let flags = self.pass_on(owners, &tracked, r);
                    BranchOp::build(successor).operands([all, flags].concat()).insert(r);
                }
                None => {
                    let flags = self.pass_on(owners, &tracked, r);
                    pass_also(*branch, index, &flags, r);
                }
            }
        }
    }

    /// The caller frees each buffer that it is returned, so one that is not owned here is copied.
    fn leave_function(&self, end: Op, owners: &[Owner], r: &mut Rewriter<'_>) -> Result<()> {
        let (count, returned) = (end.operands(r).len(), buffers(end.operands(r), r));
        if self.is_flagged {
            let flags = self.pass_on(owners, &returned, r);
            end.insert_operands(r, count, &flags);
            return Ok(());
        }
        let positions: Vec<_> =
            (0..count).filter(|at| end.operand(r, *at).ty(r).is_memref()).collect();
        for (position, owns) in positions.into_iter().zip(self.settle(owners, &returned, r)) {
            let buffer = end.operand(r, position);
            let ty = buffer.ty(r);
            let owned = match owns {
                Truth::Known(true) => buffer,
                Truth::Known(false) => copy_as(r, buffer, ty)?,
                Truth::If(owns) => {
                    let choice = scf::IfOp::build(owns).results([ty]).insert(r);
                    for (region, copies) in
                        [(choice.then_region(r), false), (choice.else_region(r), true)]
                    {
                        let block = r.add_block(region, Vec::<Type>::new());
                        r.within(block, |b| {
                            let value = if copies { copy_as(b, buffer, ty) } else { Ok(buffer) };
                            value.map(|value| scf::YieldOp::build().operands([value]).insert(b))
                        })?;
                    }
                    choice.result(r, 0)
                }
            };
            end.set_operand(r, position, owned);
        }
        Ok(())
    }

    fn pass_on(&self, owners: &[Owner], passed: &[Value], b: &mut Builder<'_>) -> Vec<Value> {
        self.settle(owners, passed, b).into_iter().map(|owns| owns.value(b)).collect()
    }

    /// Frees each allocation that none of `kept` is in, and gives each other one to the first that
    /// is. Returns whether each of `kept` is an owner now.
    fn settle(&self, owners: &[Owner], kept: &[Value], b: &mut Builder<'_>) -> Vec<Truth> {
        let (mut owns, mut doomed) = (vec![Truth::Known(false); kept.len()], Vec::new());
        let mut addresses = HashMap::default();
        let mut address = |buffer: Value, b: &mut Builder<'_>| {
            let extract = || ExtractAlignedPointerOp::build(buffer).insert(b).result(b);
            *addresses.entry(buffer).or_insert_with(extract)
        };
        let bases: Vec<_> = kept.iter().map(|buffer| self.aliases.base(*buffer)).collect();
        for (owner, mut is_left) in owners.iter().copied() {
            let Some(sharing) = self.aliases.sharing(owner).filter(|it| it.reach < Reach::Forever)
            else {
                continue;
            };
            if let Some(heir) = bases.iter().position(|base| *base == owner) {
                owns[heir] = owns[heir].or(is_left, b);
                continue;
            }
            for (heir, buffer) in kept.iter().copied().enumerate() {
                if self.aliases.may_alias(owner, buffer) && !are_apart(owner, bases[heir], b) {
                    if sharing.is_shifted {
                        is_left = Truth::Known(false);
                        break;
                    }
                    let (lhs, rhs) = (address(owner, b), address(buffer, b));
                    let same =
                        Truth::If(CmpIOp::build(CmpIPredicate::Eq, lhs, rhs).insert(b).result(b));
                    owns[heir] = owns[heir].or(is_left.and(same, b), b);
                    is_left = is_left.and(same.not(b), b);
                }
            }
            doomed.push((owner, is_left));
        }
        doomed.into_iter().for_each(|owner| free(owner, b));
        owns
    }
}

/// Whether an owner that is not `base` itself is sure to be in another allocation. A block owns
/// nothing that is older than the op around it, and an allocation is none of what exists before it.
fn are_apart(owner: Value, base: Value, ir: &Ir) -> bool {
    let is_newer = |new: Value, old: Value| {
        let is_after =
            |alloc: AllocOp| old.defining_op(ir).is_none_or(|op| op.is_before(ir, *alloc));
        new.defined_by::<AllocOp>(ir).is_some_and(is_after)
    };
    owner.block(ir) != base.block(ir) || is_newer(owner, base) || is_newer(base, owner)
}

fn free((buffer, owns): Owner, b: &mut Builder<'_>) {
    let dealloc = |b: &mut Builder<'_>| DeallocOp::build(allocation_of(buffer, b)).insert(b);
    match owns {
        Truth::Known(false) => {}
        Truth::Known(true) => _ = dealloc(b),
        Truth::If(owns) => {
            let region = scf::IfOp::build(owns).insert(b).then_region(b);
            let block = b.add_block(region, Vec::<Type>::new());
            b.within(block, |b| {
                dealloc(b);
                scf::YieldOp::build().insert(b);
            });
        }
    }
}

/// A buffer that begins where the allocation of `buffer` does.
fn allocation_of(buffer: Value, b: &mut Builder<'_>) -> Value {
    let ty = buffer.ty(b);
    match ty.cast::<MemRefType>() {
        Some(ranked) if ranked.layout(b).is_none() || ranked.strides(b).is_none() => buffer,
        Some(_) => ExtractStridedMetadataOp::build(buffer).insert(b).base_buffer(b),
        None => {
            let base = MemRefType::get(b, &[], ty.element_or_self(b), None, space_of(ty, b));
            let layout = Slice { offsets: vec![Mixed::Constant(0)], ..Slice::default() };
            ReinterpretCastOp::of(b, buffer, &layout, base).insert(b).result(b)
        }
    }
}
