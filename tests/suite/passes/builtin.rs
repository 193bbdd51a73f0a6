//! What the files under `cases/passes` cannot show of the built-in passes.

use isogloss::prelude::*;
use isogloss::transforms::{self, ViewOpGraph};

use super::run;
use crate::support::{find, parsed};

const ALL: [&str; 9] = [
    "cse",
    "inline",
    "loop-invariant-code-motion",
    "print-op-stats",
    "reconcile-unrealized-casts",
    "sccp",
    "strip-debuginfo",
    "symbol-dce",
    "view-op-graph",
];

#[test]
fn no_pass_recurses_on_the_plain_stack() {
    const DEPTH: usize = 5000;
    let nest = |open: &str, inner: &str| [&open.repeat(DEPTH), inner, &"}".repeat(DEPTH)].concat();
    let loops: String =
        (0..DEPTH).map(|n| format!("scf.for %i{n} = %x to %n step %x {{\n")).collect();
    let inner = r#"%y = arith.addi %x, %x : index  "ext.use"(%y) : (index) -> ()"#;
    let text = format!(
        "func.func @f(%x: index, %n: index) {{ {loops}{inner}{} return }}\n{}",
        "}".repeat(DEPTH),
        nest("module {", "%0 = arith.constant 1 : i8")
    );
    let (mut ir, module) = parsed(&text);
    let pipeline: Pipeline = format!("any({})", ALL.join(",")).parse().unwrap();
    let mut manager = isogloss::pass::PassManager::new().output(std::io::sink());
    manager.run(&pipeline, *module, &mut ir).unwrap();
    assert_eq!(find(&ir, *module, "arith.addi").ancestors(&ir).count(), 2);
    assert!(!module.walk(&ir).any(|op| op.is::<isogloss_arith::ConstantOp>(&ir)));
}

#[test]
fn a_long_chain_of_calls_is_inlined_whole() {
    let link = |n: usize| {
        format!(
            "func.func private @f{n}(%x: i8) -> i8 {{
               %y = arith.muli %x, %x : i8
               %z = call @f{}(%y) : (i8) -> i8
               return %z : i8 }}\n",
            n + 1
        )
    };
    let text = (0..500).map(link).collect::<String>().replacen("private", "", 1);
    let (mut ir, module) = parsed(&(text + "func.func private @f500(i8) -> i8"));
    transforms::inline(*module, &mut ir).unwrap();
    let result = module.display(&ir).to_string();
    assert_eq!(
        ["func.func", "arith.muli", "call"].map(|word| result.matches(word).count()),
        [2, 500, 1]
    );
}

#[test]
fn as_functions_local_passes_enter_isolated_ops() {
    let (mut ir, module) =
        parsed("module { func.func @f() { %0 = arith.constant 1 : i8\nreturn } }\nmodule {}");
    transforms::cse(*module, &mut ir).unwrap();
    transforms::strip_debuginfo(*module, &mut ir).unwrap();
    assert!(module.walk(&ir).all(|op| op.location(&ir) == Location::UNKNOWN));
    let counts = transforms::count_ops(*module, &mut ir).unwrap();
    assert_eq!(format!("{counts:?}"), "[(builtin.module, 3), (func.func, 1), (func.return, 1)]");
}

#[test]
fn names_stay_text_in_graphs_and_json() {
    let text = r#""ext.a\"b\\N&amp;\0A"() : () -> ()"#;
    let (mut ir, module) = parsed(text);
    let dot = ViewOpGraph::default().to_dot(*module, &mut ir).unwrap();
    assert!(dot.contains(r#"[label="ext.a\"b\\N&amp;amp;\\n", "#), "{dot}");
    assert!(run("any(print-op-stats{json})", text).0.contains(r#""ext.a\"b\\N&amp;\u000a" : 1"#));
}

#[dialect(name = "closures")]
struct Closures;

#[op(dialect = Closures, name = "make", traits(Pure), format = "$body attr-dict")]
struct MakeOp {
    body: Region,
    closure: OpResult<I1>,
}

#[op(dialect = Closures, name = "give", traits(Pure, ReturnLike), format = "$value attr-dict")]
struct GiveOp {
    value: Operand<I32>,
}

#[op(dialect = Closures, name = "apply", format = "$closure `(` $argument `)` attr-dict")]
struct ApplyOp {
    closure: Operand<I1>,
    argument: Operand<I32>,
    result: OpResult<I32>,
}

#[implement]
impl Callable for MakeOp {
    fn callable_region(&self, ir: &Ir) -> Region {
        self.body(ir)
    }
}

#[implement]
impl CallLike for ApplyOp {
    fn call_target(&self, ir: &Ir) -> CallTarget {
        CallTarget::Value(self.closure(ir))
    }
}

#[implement]
impl Inlining for Closures {}

#[test]
fn a_closure_is_inlined_with_what_it_captures() {
    let text = "func.func @f(%a: i32, %b: i32) -> i32 {
      %closure = closures.make { ^entry(%x: i32): %y = arith.subi %x, %a : i32  closures.give %y }
      %r = closures.apply %closure(%b)
      return %r : i32 }";
    let result = run("any(sccp,inline)", text).1.unwrap();
    assert!(result.contains("arith.subi %arg1, %arg0") && !result.contains("closures"), "{result}");
}

#[test]
fn one_call_can_be_inlined_but_not_into_its_own_callee() {
    let (mut ir, module) = parsed(
        "func.func @f() { call @f() : () -> ()  return }
         func.func @g() { call @f() : () -> ()  return }",
    );
    let [f, g] = module.isolated_ops(&ir)[..] else { panic!("there are two functions") };
    assert!(!transforms::inline_call(find(&ir, f, "func.call"), f, &mut ir).unwrap());
    assert!(transforms::inline_call(find(&ir, g, "func.call"), f, &mut ir).unwrap());
    assert!(find(&ir, g, "func.call").location(&ir).is::<CallSiteLoc>());
    module.verify(&ir).unwrap();
}
