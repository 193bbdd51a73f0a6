//! Replacing one call with the body of its callee.

use crate::builtin::CallSiteLoc;
use crate::def::Dyn;
use crate::interfaces::{CallLike, Inlining};
use crate::traits::ReturnLike;
use crate::{Block, Builder, InsertPoint, Ir, Location, Mapping, Op, Region, Result, Type, Value};

/// Replaces `call` with a copy of the body of `callee`, and says whether the dialects allowed that.
///
/// Symbols that the body names must mean the same at the call.
pub fn inline_call(call: Op, callee: Op, ir: &mut Ir) -> Result<bool> {
    callee.load_and_verify(ir)?;
    let site = CallSite::new(call, callee, ir).filter(|_| !callee.contains(ir, call));
    Ok(site.map(|site| site.inline(Body::Copied, ir)).is_some())
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Body {
    Copied,
    /// The callee is left empty.
    Taken,
}

/// A call that can be inlined.
pub(super) struct CallSite {
    call: Dyn<dyn CallLike>,
    hooks: Dyn<dyn Inlining>,
    body: Region,
    /// Whether the body is one block that returns, and so needs no branches.
    is_straight: bool,
}

fn hooks_of(op: Op, ir: &Ir) -> Option<Dyn<dyn Inlining>> {
    ir.cast(op.def(ir)?.dialect())
}

fn returns(body: Region, ir: &Ir) -> Vec<Op> {
    let ends = body.blocks(ir).filter_map(|block| block.last_op(ir));
    ends.filter(|op| op.has_trait::<ReturnLike>(ir)).collect()
}

fn may_have_many_blocks(region: Region, ir: &Ir) -> bool {
    region.parent(ir).and_then(|owner| owner.def(ir)).is_some_and(|def| {
        let field = def.regions.get(region.position(ir)).or(def.regions.last());
        let flags = def.digest().flags;
        !flags.single_block
            && !flags.graph_regions
            && !flags.no_terminator
            && field.is_some_and(|field| field.blocks.max == u32::MAX)
    })
}

impl CallSite {
    /// `callee` must not contain `call`.
    pub fn new(call: Op, callee: Op, ir: &Ir) -> Option<Self> {
        let (body, target) = (callee.called_region(ir)?, call.parent_region(ir)?);
        let (hooks, entry, returns) = (hooks_of(call, ir)?, body.entry(ir)?, returns(body, ir));
        let is_straight = entry.next(ir).is_none() && returns.len() == 1;
        let site = Self { call: ir.cast(call)?, hooks, body, is_straight };
        let can_branch = |op: &Op| {
            let values = op.operands(ir).to_vec();
            hooks_of(*op, ir)
                .and_then(|hooks| hooks.branch_for_return(entry, &values, ir))
                .is_some()
        };
        let can_move =
            |op: Op| hooks_of(op, ir).is_some_and(|hooks| hooks.can_inline_op(op, target, ir));
        let is_allowed = !call.flags(ir).terminator
            && hooks.can_inline_call(call, callee, ir)
            && hooks_of(target.parent(ir)?, ir)?.can_inline_into(target, body, ir)
            && (is_straight || may_have_many_blocks(target, ir) && returns.iter().all(can_branch))
            && site.can_pass(site.call.call_arguments(ir), entry.arguments(ir), ir)
            && returns.iter().all(|op| site.can_pass(op.operands(ir), call.results(ir), ir))
            && body.ops(ir).flat_map(|op| op.walk(ir)).all(can_move);
        is_allowed.then_some(site)
    }

    fn can_pass(&self, values: crate::Values<'_>, to: crate::Values<'_>, ir: &Ir) -> bool {
        values.len() == to.len()
            && values.zip(to.types()).all(|(value, ty)| {
                value.ty(ir) == ty || self.hooks.cast_for_call(value, ty, ir).is_some()
            })
    }

    /// `values` as `types`, with any casts before `next`.
    fn converted(&self, values: Vec<Value>, types: &[Type], next: Op, ir: &mut Ir) -> Vec<Value> {
        let b = &mut Builder::at(InsertPoint::Before(next), ir);
        b.set_location(self.call.location(b));
        let convert = |(value, ty): (Value, &Type)| {
            if value.ty(b) == *ty {
                return value;
            }
            let cast = self.hooks.cast_for_call(value, *ty, b).expect("the dialect offered a cast");
            b.create(cast).result(b, 0)
        };
        values.into_iter().zip(types).map(convert).collect()
    }

    pub fn inline(self, how: Body, ir: &mut Ir) {
        let (call, body) = (*self.call, ir.create_region());
        match how {
            Body::Copied => self.body.clone_into(ir, body, &mut Mapping::new()),
            Body::Taken => body.take_blocks(ir, self.body, None),
        }
        place_within(body, call.location(ir), ir);
        let entry = body.entry(ir).expect("the callee has a body");
        let parameters = entry.arguments(ir).to_vec();
        let types: Vec<_> = entry.arguments(ir).types().collect();
        let arguments = self.converted(self.call.call_arguments(ir).to_vec(), &types, call, ir);
        parameters.iter().zip(arguments).for_each(|(old, new)| old.replace_uses(ir, new));

        let (returns, types) = (returns(body, ir), call.results(ir).types().collect::<Vec<_>>());
        while let Some(op) = entry.first_op(ir) {
            op.move_before_unchecked(ir, call);
        }
        entry.erase(ir);
        let after = (!self.is_straight).then(|| split_at(call, body, ir));
        for op in returns {
            let values = self.converted(op.operands(ir).to_vec(), &types, op, ir);
            match after {
                Some(after) => branch_before(op, after, &values, ir),
                None => call.replace_uses(ir, &values),
            }
            op.erase(ir);
        }
        call.erase(ir);
        body.erase(ir);
    }
}

/// Begins a new block at `call`, whose arguments stand for its results, and puts `body` before it.
fn split_at(call: Op, body: Region, ir: &mut Ir) -> Block {
    let (block, region) = call.block(ir).zip(call.parent_region(ir)).expect("it is in a region");
    let after = block.split_before(ir, call);
    for result in call.results(ir).to_vec() {
        let argument = after.add_argument(ir, result.ty(ir), call.location(ir));
        result.replace_uses(ir, argument);
    }
    region.take_blocks(ir, body, Some(after));
    after
}

fn branch_before(op: Op, block: Block, values: &[Value], ir: &mut Ir) {
    let branch = hooks_of(op, ir).and_then(|hooks| hooks.branch_for_return(block, values, ir));
    let b = &mut Builder::at(InsertPoint::Before(op), ir);
    b.set_location(op.location(b));
    b.create(branch.expect("the dialect offered a branch"));
}

/// Makes each location in `body` say that it was reached through `call`.
fn place_within(body: Region, call: Location, ir: &mut Ir) {
    let ops: Vec<_> = body.ops(ir).flat_map(|op| op.walk(ir)).collect();
    let regions = std::iter::once(body).chain(ops.iter().flat_map(|op| op.regions(ir)));
    let blocks = regions.flat_map(|region| region.blocks(ir));
    let within = |location: Location, ir: &Ir| match (location, call) {
        (Location::UNKNOWN, Location::UNKNOWN) => location,
        _ => CallSiteLoc::get(ir, location, call).into(),
    };
    for argument in blocks.flat_map(|block| block.arguments(ir)).collect::<Vec<_>>() {
        argument.set_location(ir, within(argument.location(ir), ir));
    }
    for op in ops {
        op.set_location(ir, within(op.location(ir), ir));
    }
}
