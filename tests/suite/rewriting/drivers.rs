//! What the greedy and single-walk drivers do and report.

use isogloss::prelude::*;
use isogloss::rewrite::{Change, Greedy, SingleWalk};
use isogloss::transforms::canonicalize;
use isogloss_arith::{AddIOp, ConstantOp, SubIOp};

use super::names;
use crate::support::{find, parsed};

const SUM: &str = "
    func.func @f(%x: i32, %y: i32) -> i32 {
      %0 = arith.addi %x, %y : i32
      return %0 : i32
    }";

#[pattern]
fn to_difference(op: AddIOp, r: &mut Rewriter<'_>) -> Option<SubIOp> {
    Some(SubIOp::build(op.lhs(r), op.rhs(r)).insert(r))
}

#[pattern]
fn to_sum(op: SubIOp, r: &mut Rewriter<'_>) -> Option<AddIOp> {
    Some(AddIOp::build(op.lhs(r), op.rhs(r)).insert(r))
}

#[test]
fn the_outcome_says_what_happened() {
    let (mut ir, module) = parsed(SUM);
    let (one_way, both_ways) =
        (PatternSet::new().with(to_difference), PatternSet::new().with(to_sum));
    let both_ways = both_ways.with_all(&one_way);
    let mut run = |mut driver: Greedy<'_>| {
        let outcome = driver.run(*module, &mut ir);
        (outcome.changed, outcome.converged)
    };
    assert_eq!(run(Greedy::new(&one_way)), (true, true));
    assert_eq!(run(Greedy::new(&one_way)), (false, true));
    assert_eq!(run(Greedy::new(&both_ways).max_rewrites(3).max_iterations(1)), (true, false));
    assert_eq!(run(Greedy::new(&both_ways).top_down(false)), (true, false));
    module.verify(&ir).unwrap();
}

#[test]
fn a_single_walk_leaves_what_it_makes() {
    let (mut ir, module) = parsed(SUM);
    let both_ways = PatternSet::new().with(to_sum).with(to_difference);
    let outcome = SingleWalk::new(&both_ways).run(*module, &mut ir);
    assert!(outcome.changed && !outcome.converged);
    assert_eq!(names(*module, &ir), ["func.func", "arith.subi", "func.return"]);
}

#[test]
fn a_listener_hears_of_each_edit_in_order() {
    let (mut ir, module) = parsed(SUM);
    let (sum, end) = (find(&ir, *module, "arith.addi"), find(&ir, *module, "func.return"));
    let (old, mut heard) = (sum.result(&ir, 0), Vec::new());
    Greedy::new(&PatternSet::new().with(to_difference))
        .listen(|change, _| heard.push(change))
        .run(*module, &mut ir);
    let difference = find(&ir, *module, "arith.subi");
    heard.retain(|change| !matches!(change, Change::Released(_)));
    let replaced = Change::Replaced(old, difference.result(&ir, 0));
    assert_eq!(
        heard,
        [Change::Inserted(difference), replaced, Change::Modified(end), Change::Erased(sum)]
    );
}

#[test]
fn records_nest_and_see_plain_setters() {
    let (mut ir, module) = parsed(SUM);
    let sum = find(&ir, *module, "arith.addi").cast::<AddIOp>(&ir).unwrap();
    let (mut outer, mut inner) = (Vec::new(), Vec::new());
    ir.record(&mut outer, |ir| {
        module.set_discardable_attr(ir, "ext.flag", IntegerAttr::from_bool(true));
        ir.record(&mut inner, |ir| sum.set_overflow(ir, isogloss_arith::Overflow::Nsw));
    });
    assert_eq!(inner, [Change::Modified(*sum)]);
    assert_eq!(outer, [Change::Modified(*module), Change::Modified(*sum)]);
}

#[test]
fn an_op_can_be_folded_as_it_is_built() {
    let (mut ir, module) = parsed(SUM);
    let sum = find(&ir, *module, "arith.addi");
    let (x, r) = (sum.operand(&ir, 0), &mut Rewriter::at(sum, &mut ir));
    let [zero, two] =
        [0, 2].map(|n| ConstantOp::build(IntegerAttr::get(r, Type::I32, n)).insert(r).result(r));
    assert_eq!(AddIOp::build(zero, x).insert(r).folded(r), x);
    assert_eq!(AddIOp::build(two, two).insert(r).folded(r).constant_i64(r), Some(4));
    assert!(AddIOp::build(two, x).insert(r).folded(r).defined_by::<AddIOp>(r).is_some());
    let assumed = |value: Value| (value != x).then(|| IntegerAttr::get(r, Type::I32, 0).into());
    assert_eq!(sum.try_fold_assuming(r, &assumed), Some(Folded::Value(x)));
}

/// In a graph region an op can be its own operand, or part of a longer cycle.
#[test]
fn cycles_of_values_do_no_harm() {
    let (mut ir, module) = parsed(
        r#"%zero = arith.constant 0 : i32
           %one = arith.constant 1 : i32
           %own = arith.addi %own, %zero : i32
           %grows = arith.addi %grows, %one : i32
           %later = arith.addi %grows, %one : i32
           %there = arith.index_cast %back : i64 to index
           %back = arith.index_cast %there : index to i64
           %true = arith.constant true
           %pair:2 = scf.if %true -> (i32, i32) {
             scf.yield %pair#0, %pair#0 : i32, i32
           } else {
             scf.yield %one, %one : i32, i32
           }
           "ext.use"(%later, %back, %pair#1) : (i32, i64, i32) -> ()
           %a = arith.negf %b : f32
           %b = arith.negf %a : f32
           %dead = arith.muli %also_dead, %own : i32
           %also_dead = arith.xori %dead, %own : i32
           "ext.use"(%own, %grows, %a) : (i32, i32, f32) -> ()"#,
    );
    assert!(canonicalize(*module, &mut ir).unwrap().converged);
    module.verify(&ir).unwrap();
    assert!(!names(*module, &ir).contains(&"arith.muli".into()));
}

#[test]
fn long_chains_and_deep_nests_fold_in_one_run() {
    const SIZE: usize = 5000;
    let sums = (0..SIZE).map(|n| format!("%v{} = arith.addi %v{n}, %v0 : i32\n", n + 1));
    let (open, close) = ("scf.if %true {\n".repeat(SIZE), "}\n".repeat(SIZE));
    let (mut ir, module) = parsed(&format!(
        r#"func.func @f() {{
             %true = arith.constant true
             %v0 = arith.constant 1 : i32
             {} {open} "ext.use"(%v{SIZE}) : (i32) -> () {close}
             return
           }}"#,
        String::from_iter(sums)
    ));
    assert!(canonicalize(*module, &mut ir).unwrap().converged);
    assert_eq!(names(*module, &ir), ["func.func", "arith.constant", "ext.use", "func.return"]);
    let total = find(&ir, *module, "ext.use").operand(&ir, 0);
    assert_eq!(total.constant_i64(&ir), Some(SIZE as i64 + 1));
}
