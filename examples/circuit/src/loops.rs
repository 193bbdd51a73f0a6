//! A check that needs the whole graph, and so is a pass and not a verifier.

use std::collections::HashSet;

use isogloss::prelude::*;

use crate::{ComponentOp, RegisterOp};

/// Refuses a loop with no register in it, which might never settle. It does not look inside
/// instances, and takes each of their outputs to depend on all their inputs.
#[pass]
pub fn check_loops(component: ComponentOp, ir: &Ir) -> Result<()> {
    let (mut entered, mut settled) = (HashSet::new(), HashSet::new());
    for start in component.body(ir).ops(ir) {
        // Each op on the path waits for the next.
        let mut path = vec![start];
        while let Some(&op) = path.last() {
            entered.insert(op);
            let mut drivers = op.operands(ir).filter_map(|input| input.defining_op(ir));
            match drivers.find(|driver| !driver.is::<RegisterOp>(ir) && !settled.contains(driver)) {
                Some(driver) if entered.contains(&driver) => {
                    return Err(driver.error(ir, "it depends on itself, through no register"));
                }
                Some(driver) => path.push(driver),
                None => settled.extend(path.pop()),
            }
        }
    }
    Ok(())
}
