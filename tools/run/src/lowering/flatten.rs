//! Says with plain ops what would be lost with the regions: where stack buffers end, what an atomic
//! op does, and that a loop advances.

use isogloss::prelude::*;
use isogloss_arith::{CmpIOp, CmpIPredicate, ConstantOp};
use isogloss_cf::AssertOp;
use isogloss_func::FuncOp;
use isogloss_memref::{AllocaOp, AllocaScopeOp, AtomicRmwOp, GenericAtomicRmwOp, LoadOp, StoreOp};
use isogloss_scf::{ForOp, ForallOp, ParallelOp};

/// The ops that the runner adds to a program.
#[dialect(name = "isogloss_run")]
pub struct Runner;

/// How many buffers are on the stack.
#[op(dialect = Runner, name = "stack_mark")]
pub struct StackMarkOp {
    mark: OpResult<Index>,
}

/// Ends the stack buffers that were made since a mark.
#[op(dialect = Runner, name = "stack_release")]
pub struct StackReleaseOp {
    mark: Operand<Index>,
}

pub fn flatten(module: ModuleOp, ir: &mut Ir) {
    let ops: Vec<_> = module.walk_post_order(ir).collect();
    let allocas = ops.iter().filter(|op| op.is::<AllocaOp>(ir));
    let scopes: std::collections::HashSet<_> =
        allocas.filter_map(|op| op.ancestors(ir).find(|outer| is_scope(*outer, ir))).collect();
    let r = &mut Rewriter::at(*module, ir);
    for op in ops {
        if scopes.contains(&op) {
            release_at_exits(op, r);
        }
        r.begin_at(op);
        if op.is::<AllocaScopeOp>(r) {
            let results = inline_region(op, &[], r);
            r.replace(op, results);
        } else if op.is::<AtomicRmwOp>(r) || op.is::<GenericAtomicRmwOp>(r) {
            lower_atomic(op, r);
        } else {
            check_steps(op, r);
        }
    }
}

/// A loop that might carry a buffer out of its body leaves it to the scope around, as LLVM does.
fn is_scope(op: Op, ir: &Ir) -> bool {
    let is_loop = op.is::<ForOp>(ir) && !op.results(ir).types().any(Type::is_memref)
        || (op.is::<ParallelOp>(ir) || op.is::<ForallOp>(ir)) && op.results(ir).is_empty();
    is_loop || op.is::<FuncOp>(ir) || op.is::<AllocaScopeOp>(ir)
}

fn release_at_exits(scope: Op, r: &mut Rewriter<'_>) {
    let (body, location) = (scope.region(r, 0), scope.location(r));
    let entry = body.entry(r).expect("the scope holds an op");
    r.set_location(location);
    r.set_point(InsertPoint::Start(entry));
    let mark = StackMarkOp::build().insert(r).mark(r);
    let ends = body.blocks(r).filter_map(|block| block.last_op(r));
    for exit in Vec::from_iter(ends.filter(|end| end.successors(r).len() == 0)) {
        r.set_point(InsertPoint::Before(exit));
        StackReleaseOp::build(mark).insert(r);
    }
}

/// Moves the one block of `op` before it, and returns what that yields.
fn inline_region(op: Op, arguments: &[Value], r: &mut Rewriter<'_>) -> Vec<Value> {
    let block = op.region(r, 0).entry(r).expect("the op has one block");
    r.inline_body(block, op, arguments)
}

/// There is one thread, so any update is atomic.
fn lower_atomic(op: Op, r: &mut Rewriter<'_>) {
    let simple = op.cast::<AtomicRmwOp>(r);
    let place = op.operands(r).slice(usize::from(simple.is_some())..).to_vec();
    let (buffer, subscripts) = (place[0], &place[1..]);
    let old = LoadOp::build(buffer).indices(subscripts.to_vec()).insert(r).result(r);
    let new = match simple {
        Some(simple) => {
            let (kind, value) = (simple.kind(r), simple.value(r));
            kind.combine(old, value, r)
        }
        None => inline_region(op, &[old], r)[0],
    };
    StoreOp::build(new, buffer).indices(subscripts.to_vec()).insert(r);
    r.replace(op, old);
}

fn check_steps(op: Op, r: &mut Rewriter<'_>) {
    let (steps, is_unsigned) = if let Some(op) = op.cast::<ForOp>(r) {
        (vec![op.step(r)], op.is_unsigned(r))
    } else if let Some(op) = op.cast::<ParallelOp>(r) {
        (op.steps(r).to_vec(), false)
    } else if let Some(op) = op.cast::<ForallOp>(r) {
        let [_, _, steps] = op.ranges(r);
        (steps.filter_map(Mixed::as_value).collect(), false)
    } else {
        return;
    };
    for step in steps {
        if step.constant_i64(r).is_some_and(|step| step > 0) {
            continue;
        }
        let zero = ConstantOp::build(IntegerAttr::get(r, step.ty(r), 0)).insert(r).result(r);
        let how = if is_unsigned { CmpIPredicate::Ugt } else { CmpIPredicate::Sgt };
        let advances = CmpIOp::build(how, step, zero).insert(r).result(r);
        AssertOp::build(advances, StringAttr::get(r, "the step of a loop must be positive"))
            .insert(r);
    }
}
