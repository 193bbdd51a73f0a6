//! Removing the casts that partial conversions leave.

use crate::builtin::UnrealizedConversionCastOp as Cast;
use crate::util::{HashMap, HashSet};
use crate::{InsertPoint, Ir, Op, Result, Type, Value, pass};

/// Removes each chain of unrealized conversion casts that ends in the types that it began with, and
/// such casts as are unused.
#[pass(local)]
pub fn reconcile_unrealized_casts(root: Op, ir: &mut Ir) -> Result<()> {
    let (mut casts, mut walk) = (Vec::new(), root.walk(ir));
    walk.next();
    while let Some(op) = walk.next() {
        casts.extend(op.is::<Cast>(ir).then_some(op));
        if op.flags(ir).isolated {
            walk.skip_regions();
        }
    }
    if !casts.is_empty() {
        bypass_round_trips(&casts, ir);
        erase_unused(&casts, ir);
    }
    Ok(())
}

enum Step {
    Enter(Op),
    /// Puts back the cast that had these input types before.
    Leave(Vec<Type>, Option<Op>),
}

/// Walks down the trees in which a cast takes just the outputs of its parent.
fn bypass_round_trips(casts: &[Op], ir: &mut Ir) {
    let mut children: HashMap<Op, Vec<Op>> = HashMap::default();
    let (members, mut pending): (HashSet<_>, _) = (casts.iter().copied().collect(), Vec::new());
    for cast in casts.iter().rev() {
        let source = cast.operands(ir).next().and_then(|input| input.defining_op(ir));
        match source.filter(|op| members.contains(op) && op.results(ir).eq(cast.operands(ir))) {
            Some(parent) => children.entry(parent).or_default().push(*cast),
            None => pending.push(Step::Enter(*cast)),
        }
    }
    let mut nearest_taking: HashMap<Vec<Type>, Op> = HashMap::default();
    while let Some(step) = pending.pop() {
        match step {
            Step::Leave(types, Some(earlier)) => _ = nearest_taking.insert(types, earlier),
            Step::Leave(types, None) => _ = nearest_taking.remove(&types),
            Step::Enter(cast) => {
                let inputs: Vec<_> = cast.operands(ir).types().collect();
                pending.push(Step::Leave(inputs.clone(), nearest_taking.insert(inputs, cast)));
                pending.extend(children.remove(&cast).into_iter().flatten().map(Step::Enter));
                let outputs: Vec<_> = cast.results(ir).types().collect();
                if let Some(start) = nearest_taking.get(&outputs) {
                    cast.replace_uses(ir, &start.operands(ir).to_vec());
                }
            }
        }
    }
}

/// Erases the casts that only other such casts use.
fn erase_unused(casts: &[Op], ir: &mut Ir) {
    let mut unused: HashSet<Op> = casts.iter().copied().collect();
    let is_needed = |value: &Value| value.users(ir).any(|user| !unused.contains(&user));
    let mut needed: Vec<_> =
        casts.iter().flat_map(|cast| cast.results(ir)).filter(is_needed).collect();
    while let Some(value) = needed.pop() {
        if let Some(cast) = value.defining_op(ir).filter(|op| unused.remove(op)) {
            needed.extend(cast.operands(ir));
        }
    }
    if !unused.is_empty() {
        // Together, since they may form cycles.
        let grave = ir.create_block();
        for cast in casts.iter().filter(|cast| unused.contains(cast)) {
            cast.move_to(ir, InsertPoint::End(grave));
        }
        grave.erase(ir);
    }
}
