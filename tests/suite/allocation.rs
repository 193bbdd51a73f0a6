//! What must not allocate.

use std::hint::black_box;

use isogloss::prelude::*;

#[dialect(name = "no_allocation")]
struct Allocation;

#[op(dialect = Allocation, name = "linked")]
struct LinkedOp;

#[op(dialect = Allocation, name = "attached")]
struct AttachedOp;

#[op(dialect = Allocation, name = "other")]
struct OtherOp;

#[interface(Op)]
trait Cost {
    fn cost(&self) -> u32;
}

#[implement]
impl Cost for LinkedOp {
    fn cost(&self) -> u32 {
        1
    }
}

#[implement(manual)]
impl Cost for AttachedOp {
    fn cost(&self) -> u32 {
        2
    }
}

#[model(fallback = Allocation)]
struct AnyOp(Op);

#[implement]
impl Cost for AnyOp {
    fn cost(&self) -> u32 {
        3
    }
}

#[test]
fn casting_to_an_interface_and_calling_it() -> Result<()> {
    let cx = Context::new();
    cx.attach::<dyn Cost, AttachedOp>()?;
    let mut ir = Ir::new(&cx);
    let module = ModuleOp::create(&mut ir, Location::UNKNOWN);
    let b = &mut Builder::new(&mut ir);
    let (linked, attached) = (LinkedOp::build().insert(b), AttachedOp::build().insert(b));
    let ops = [*linked, *attached, *OtherOp::build().insert(b), *module];
    let vector = VectorType::fixed(&cx, &[4], Type::F32);
    let ask = || {
        let costs = ops.map(|op| Some(ir.cast::<dyn Cost>(op)?.cost()));
        assert_eq!(costs, [Some(1), Some(2), Some(3), None]);
        assert_eq!(cx.cast::<dyn ShapedType>(vector).unwrap().element_type(&cx), Type::F32);
    };

    // The first cast to an interface fills its table.
    ask();
    assert_eq!(allocation_counter::measure(ask).count_total, 0);
    assert_eq!(allocation_counter::measure(|| drop(black_box(Box::new(1)))).count_total, 1);
    Ok(())
}
