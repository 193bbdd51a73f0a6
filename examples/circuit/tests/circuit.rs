//! The circuit dialect, from text and from Rust.

use circuit::*;
use isogloss::prelude::*;

#[test]
fn files_pass() {
    isogloss::testing::run_file_tests("tests/cases");
}

#[test]
fn builtin_types_and_buses_are_data() -> Result<()> {
    let cx = Context::new();
    let pair = BusType::try_get(&cx, 2, Type::F16)?;
    let types = [Type::I8, *BusType::try_get(&cx, 3, pair)?, *ClockType::get(&cx), Type::INDEX];
    assert_eq!(types.map(|ty| wires(ty, &cx)), [Some(8), Some(96), None, None]);
    Ok(())
}

#[test]
fn a_setter_closes_a_cycle() -> Result<()> {
    let mut ir = Ir::new(&Context::new());
    let module = ModuleOp::create(&mut ir, Location::UNKNOWN);
    let b = &mut Builder::at(InsertPoint::End(module.block(&ir)), &mut ir);

    let inputs = [*ClockType::get(b)];
    let ports = FunctionType::get(b, &inputs, &[Type::I8]);
    let counter = ComponentOp::build(StringAttr::get(b, "counter"), ports).insert(b);
    let body = b.add_block(counter.body(b), inputs);
    b.within(body, |b| {
        let one = ConstantOp::build(IntegerAttr::get(b, Type::I8, 1)).insert(b).result(b);
        // The sum does not exist yet, so any value of its type stands in.
        let count = RegisterOp::build(one, Edge::Rising, body.argument(b, 0)).insert(b);
        let sum = AddOp::build(count.held(b), one).insert(b).result(b);
        count.set_next(b, sum);
        OutputOp::build().values([count.held(b)]).insert(b);
    });
    module.verify(&ir)?;

    let expected = ir.parse_op(
        "circuit.component @counter(%clock: !circuit.clock) -> i8 {
           %one = constant 1 : i8
           %count = register %sum on rising %clock : i8
           %sum = add %count, %one : i8
           output %count : i8
         }",
    )?;
    assert!(counter.is_equivalent(&ir, expected), "{}", counter.display(&ir));
    Ok(())
}
