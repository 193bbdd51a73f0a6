//! Interfaces, external models, attached models and fallbacks.

use isogloss_arith::AddIOp;
use isogloss_func::{Func, ReturnOp};

use super::*;

#[dialect(name = "iface", open)]
struct Iface;

#[interface(Op, verify = verify_cost)]
trait Cost {
    fn cycles(&self, ir: &Ir) -> i64;

    fn unit() -> &'static str {
        "cycles"
    }

    fn report(&self, ir: &Ir) -> String {
        format!("{}: {} {}", self.subject().name(ir), self.cycles(ir), Self::unit())
    }
}

fn verify_cost(op: Dyn<dyn Cost>, ir: &Ir) -> Result<()> {
    ensure!(op.cycles(ir) >= 0, "its cost is negative");
    Ok(())
}

/// Its name sorts before that of `Cost`, which must be verified first all the same.
#[interface(Op, verify = verify_budget)]
trait Budget: Cost {
    fn limit(&self) -> i64;

    fn slack(&self, ir: &Ir) -> i64 {
        self.limit() - self.cycles(ir)
    }
}

fn verify_budget(op: Dyn<dyn Budget>, ir: &Ir) -> Result<()> {
    ensure!((0..=op.limit()).contains(&op.cycles(ir)), "it is outside its budget");
    Ok(())
}

#[op(dialect = Iface, name = "work", format = "$amount attr-dict")]
struct WorkOp {
    amount: Attr<I64Attr>,
}

#[implement]
impl Cost for WorkOp {
    fn cycles(&self, ir: &Ir) -> i64 {
        self.amount(ir)
    }

    fn unit() -> &'static str {
        "ticks"
    }
}

#[implement]
impl Budget for WorkOp {
    fn limit(&self) -> i64 {
        10
    }
}

#[implement]
impl Verify for WorkOp {}

#[op(dialect = Iface, name = "idle", format = "attr-dict")]
struct IdleOp;

#[op(dialect = Iface, name = "wait", format = "attr-dict")]
struct WaitOp;

#[implement(AddIOp, ModuleOp)]
impl Cost for _ {
    fn cycles(&self, ir: &Ir) -> i64 {
        self.operands(ir).len() as i64
    }
}

/// Takes `Cost` from its target.
#[model(inherits(Cost))]
struct AddBudget(AddIOp);

#[implement]
impl Budget for AddBudget {
    fn limit(&self) -> i64 {
        5
    }
}

#[model]
struct IdleCost(IdleOp);

#[implement(manual)]
impl Cost for IdleCost {
    fn cycles(&self, _: &Ir) -> i64 {
        7
    }
}

/// Takes `Cost` from another model.
#[model(inherits(Cost = IdleCost))]
struct IdleBudget(IdleOp);

#[implement(manual)]
impl Budget for IdleBudget {
    fn limit(&self) -> i64 {
        3
    }
}

#[model(fallback = Iface, when = |op, ir| op.attr(ir, "unknown").is_none())]
struct Guess(Op);

#[implement]
impl Cost for Guess {
    fn cycles(&self, _: &Ir) -> i64 {
        100
    }
}

#[interface(Type, verify = verify_lanes)]
trait Lanes {
    fn lanes(&self, cx: &Context) -> u32;
    fn is_native() -> bool;
}

fn verify_lanes(ty: Dyn<dyn Lanes>, cx: &Context) -> Result<()> {
    ensure!(ty.lanes(cx) > 0, "it has no lanes");
    Ok(())
}

#[type_def(dialect = Iface, name = "simd", format = "`<` $count `>`")]
struct SimdType {
    count: u32,
}

#[implement]
impl Lanes for SimdType {
    fn lanes(&self, cx: &Context) -> u32 {
        self.count(cx)
    }

    fn is_native() -> bool {
        true
    }
}

#[interface(Attribute)]
trait Word {
    fn word<'a>(&self, cx: &'a Context) -> &'a [u8];
}

#[implement]
impl Word for StringAttr {
    fn word<'a>(&self, cx: &'a Context) -> &'a [u8] {
        self.bytes(cx)
    }
}

#[op(dialect = Iface, name = "say", format = "$word attr-dict `to` type($result)")]
struct SayOp {
    word: Attr<dyn Word>,
    result: OpResult<dyn Lanes>,
}

#[interface(Dialect)]
trait Greeting {
    fn greeting(&self) -> String {
        format!("from {}", self.subject().name())
    }
}

#[implement(Iface, Func)]
impl Greeting for _ {}

fn cycles(cx: &Context, text: &str) -> Option<i64> {
    let mut ir = Ir::new(cx);
    let op = parse_in(&mut ir, text).unwrap();
    ir.cast::<dyn Cost>(op).map(|op| op.cycles(&ir))
}

#[test]
fn a_cast_has_its_supers_defaults_and_statics() {
    let (ir, op) = parse::<WorkOp>("iface.work 4");
    let budget = ir.cast::<dyn Budget>(op).unwrap();
    assert_eq!((budget.cycles(&ir), budget.slack(&ir), *budget), (4, 6, *op));
    assert_eq!(budget.report(&ir), "iface.work: 4 ticks");
    assert_eq!(ir.cast::<dyn Cost>(op).unwrap().statics().unit(), "ticks");
    let unit = |name| ir.statics::<dyn Cost>(name).map(|statics| statics.unit());
    assert_eq!(unit(OpName::of::<AddIOp>(&ir)), Some("cycles"));
    assert_eq!(unit(OpName::of::<ReturnOp>(&ir)), None);
}

#[test]
fn a_super_interface_is_verified_first() {
    assert_refused("iface.work -1", "its cost is negative");
    assert_refused("iface.work 11", "outside its budget");
}

#[test]
fn verify_on_a_typed_handle_runs_every_check_and_not_only_its_own() {
    let (mut ir, op) = parse::<WorkOp>("iface.work 4");
    op.set_amount(&mut ir, -1);
    assert_fails(op.verify(&ir), "its cost is negative");
}

#[test]
fn models_apply_to_a_dialect_that_loads_later() {
    let mut ir = Ir::new(&Context::new());
    let module = ModuleOp::create(&mut ir, Location::UNKNOWN);
    assert_eq!(ir.cast::<dyn Cost>(module).unwrap().report(&ir), "builtin.module: 0 cycles");
    assert!(ir.loaded_dialects().all(|dialect| dialect.name() != "arith"));
    let add = parse_in(&mut ir, "%0 = arith.addi %arg0, %arg1 : i32").unwrap();
    assert_eq!(ir.cast::<dyn Budget>(add).unwrap().slack(&ir), 3);
}

#[test]
fn an_attached_model_comes_before_the_fallback_in_its_context_alone() {
    let cx = Context::new();
    assert_eq!(cycles(&cx, "iface.idle"), Some(100));
    cx.attach::<dyn Cost, IdleCost>().unwrap();
    assert_eq!(cycles(&cx, "iface.idle"), Some(7));
    assert_eq!(cycles(&Context::new(), "iface.idle"), Some(100));
}

#[test]
fn attaching_checks_supers_and_rivals_and_brings_the_verifier() {
    let cx = Context::new();
    assert_fails(cx.attach::<dyn Budget, IdleBudget>(), "`Budget` extends `Cost`");
    assert_fails(cx.attach::<dyn Cost, WorkOp>(), "implemented twice for op 'iface.work'");
    cx.attach::<dyn Cost, IdleCost>().unwrap();
    assert_fails(cx.attach::<dyn Cost, IdleCost>(), "implemented twice");
    cx.attach::<dyn Budget, IdleBudget>().unwrap();
    assert_fails(parse_in(&mut Ir::new(&cx), "iface.idle"), "outside its budget");
}

#[test]
fn a_fallback_answers_for_its_dialect_where_it_applies() {
    let cx = Context::new();
    cx.allow_unregistered_dialects(true);
    assert_eq!(cycles(&cx, r#""iface.never_declared"() : () -> ()"#), Some(100));
    assert_eq!(cycles(&cx, "iface.wait"), Some(100));
    assert_eq!(cycles(&cx, "iface.work 1"), Some(1));
    assert_eq!(cycles(&cx, r#""iface.never_declared"() {unknown} : () -> ()"#), None);
    assert_eq!(cycles(&cx, r#""elsewhere.op"() : () -> ()"#), None);
}

#[test]
fn types_attributes_and_dialects_have_interfaces() {
    let cx = Context::new();
    let simd = cx.cast::<dyn Lanes>(SimdType::get(&cx, 4)).unwrap();
    assert_eq!((simd.lanes(&cx), simd.statics().is_native()), (4, true));
    assert_fails(SimdType::try_get(&cx, 0), "it has no lanes");
    assert_eq!(cx.cast::<dyn Word>(StringAttr::get(&cx, "hi")).unwrap().word(&cx), b"hi");
    assert!(cx.cast::<dyn Word>(Attribute::UNIT).is_none());
    assert_eq!(cx.cast::<dyn Greeting>(Dialect::of::<Func>()).unwrap().greeting(), "from func");
    assert!(cx.cast::<dyn Greeting>(Dialect::of::<Builtin>()).is_none());
}

#[test]
fn an_interface_is_a_constraint() {
    assert_round_trips(r#"%0 = iface.say "hi" to !iface.simd<4>"#);
    assert_refused("%0 = iface.say 1 to !iface.simd<4>", "an attribute that implements Word");
    assert_refused(r#"%0 = iface.say "hi" to i32"#, "a type that implements Lanes");
}
