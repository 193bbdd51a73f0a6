//! Declaring patterns, and which are tried on what.

use std::sync::atomic::{AtomicUsize, Ordering};

use isogloss::prelude::*;
use isogloss::rewrite::{Greedy, SingleWalk};
use isogloss_arith::{AddIOp, MulIOp, SubIOp};

use super::names;
use crate::support::{find, parsed};

const SAMPLE: &str = r#"
    func.func @f(%x: i32, %y: i32) {
      %0 = arith.addi %x, %y : i32
      %1 = arith.subi %0, %y : i32
      %2 = arith.extsi %1 : i32 to i64
      "ext.use"(%2) : (i64) -> ()
      return
    }"#;

fn mark(op: Op, name: &str, ir: &mut Ir) -> Option<()> {
    let unit = IntegerAttr::from_bool(true);
    op.discardable_attrs(ir).is_empty().then(|| op.set_discardable_attr(ir, name, unit))
}

#[pattern]
fn on_sum(op: AddIOp, r: &mut Rewriter<'_>) -> Option<()> {
    mark(*op, "sum", r)
}

#[pattern(benefit = 5)]
fn on_commutative(op: WithTrait<Commutative>, r: &mut Rewriter<'_>) -> Option<()> {
    mark(*op, "commutative", r)
}

#[pattern]
fn on_cast(op: Dyn<dyn CastLike>, r: &mut Rewriter<'_>) -> Option<()> {
    mark(*op, "cast", r)
}

#[pattern(benefit = 0)]
fn on_any(op: Op, r: &mut Rewriter<'_>) -> Option<()> {
    mark(op, "any", r)
}

#[pattern(on(AddIOp, SubIOp))]
fn to_product(op: _, r: &mut Rewriter<'_>) -> Option<MulIOp> {
    Some(MulIOp::build(op.lhs(r), op.rhs(r)).insert(r))
}

#[test]
fn patterns_are_bucketed_under_the_ops_that_they_can_match() {
    let (mut ir, module) = parsed(SAMPLE);
    let set = PatternSet::new().with(on_any).with(on_sum).with(on_cast).with(on_commutative);
    let tried = |name: &str| -> Vec<_> {
        set.candidates(find(&ir, *module, name), &ir).map(|pattern| pattern.name()).collect()
    };
    assert_eq!(tried("arith.addi"), ["on_commutative", "on_sum", "on_any"]);
    assert_eq!(tried("arith.subi"), ["on_any"]);
    assert_eq!(tried("arith.extsi"), ["on_cast", "on_any"]);
    assert_eq!(tried("ext.use"), ["on_any"]);

    SingleWalk::new(&set).run(*module, &mut ir);
    for (name, marker) in
        [("arith.addi", "commutative"), ("arith.extsi", "cast"), ("ext.use", "any")]
    {
        assert!(find(&ir, *module, name).discardable_attr(&ir, marker).is_some(), "{name}");
    }
}

#[interface(Op)]
trait Markable {}

#[implement(manual)]
impl Markable for SubIOp {}

#[pattern]
fn on_markable(op: Dyn<dyn Markable>, r: &mut Rewriter<'_>) -> Option<()> {
    mark(*op, "markable", r)
}

#[test]
fn a_model_that_is_attached_later_is_seen() {
    let ((mut ir, module), set) = (parsed(SAMPLE), PatternSet::new().with(on_markable));
    assert!(!SingleWalk::new(&set).run(*module, &mut ir).changed);
    ir.attach::<dyn Markable, SubIOp>().unwrap();
    assert!(SingleWalk::new(&set).run(*module, &mut ir).changed);
}

#[test]
fn one_body_serves_several_roots() {
    let (mut ir, module) = parsed(SAMPLE);
    Greedy::new(&PatternSet::new().with(to_product)).fold(false).run(*module, &mut ir);
    assert_eq!(names(*module, &ir)[1..3], ["arith.muli", "arith.muli"]);
}

struct AtMost(AtomicUsize);

#[pattern(benefit = 2)]
impl AtMost {
    fn rewrite(&self, op: Op, r: &mut Rewriter<'_>) -> Option<()> {
        self.0
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1))
            .ok()?;
        mark(op, "chosen", r)
    }
}

#[test]
fn a_struct_can_hold_what_its_pattern_needs() {
    let (mut ir, module) = parsed(SAMPLE);
    let set = PatternSet::new().with(AtMost(2.into()));
    assert_eq!(format!("{set:?}"), r#"["AtMost"]"#);
    SingleWalk::new(&set).run(*module, &mut ir);
    assert_eq!(module.walk(&ir).filter(|op| op.attr(&ir, "chosen").is_some()).count(), 2);
}

#[dialect(name = "mirror")]
struct Mirror;

#[op_family(dialect = Mirror, traits(Pure, SameOperandsAndResultType), format = "$input attr-dict `:` type($output)")]
struct Unary {
    input: Operand,
    output: OpResult,
}

#[op(family = Unary, name = "flip", traits(Involution))]
struct FlipOp;

#[op(family = Unary, name = "sort", traits(Idempotent))]
struct SortOp;

#[pattern(canonicalize)]
fn sort_of_flip(op: SortOp, r: &mut Rewriter<'_>) -> Option<()> {
    let source = op.input(r).defined_by::<FlipOp>(r)?.input(r);
    op.set_input(r, source);
    Some(())
}

#[test]
fn traits_fold_and_linked_patterns_canonicalize() {
    let (mut ir, module) = parsed(
        r#"func.func @f(%x: i32) -> (i32, i32) {
             %0 = mirror.flip %x : i32
             %1 = mirror.flip %0 : i32
             %2 = mirror.sort %0 : i32
             %3 = mirror.sort %2 : i32
             return %1, %3 : i32, i32
           }"#,
    );
    isogloss::transforms::canonicalize(*module, &mut ir).unwrap();
    assert_eq!(names(*module, &ir), ["func.func", "mirror.sort", "func.return"]);
}
