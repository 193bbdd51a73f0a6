//! Declaring passes, and pipelines as text and as values.

use isogloss::pass::PassDef;
use isogloss::prelude::*;
use isogloss_func::FuncOp;

use super::{Visit, VisitFunc, label, run, visit};
use crate::support::parsed;

#[enum_def]
enum Order {
    TopDown,
    BottomUp,
}

/// Has an option of each type.
#[pass(name = "test-options", on = ModuleOp)]
#[derive(Debug)]
struct Options {
    /// How many.
    #[option(default = 10)]
    max_count: u8,
    fast: bool,
    #[option(default = "x y", name = "tag")]
    label: String,
    #[option(default = Order::TopDown)]
    order: Order,
    #[option(default = vec![1])]
    sizes: Vec<i64>,
    words: Vec<String>,
    grid: Vec<Vec<u32>>,
    limit: Option<f64>,
    inner: Pipeline,
}

impl Pass for Options {
    fn run(&self, _: ModuleOp, cx: &mut PassContext) -> Result<()> {
        cx.print(format_args!("{self:?}"))
    }
}

#[pass(name = "test-visit-callable")]
fn visit_callable(op: Dyn<dyn FunctionLike>, cx: &mut PassContext) -> Result<()> {
    visit(*op, cx)
}

#[pass(name = "test-visit-local", local)]
fn visit_local(op: Op, cx: &mut PassContext) -> Result<()> {
    visit(op, cx)
}

#[pass(name = "test-shout-local", local)]
fn shout_local(op: Op, cx: &mut PassContext) -> Result<()> {
    cx.print(format_args!("{}!\n", label(op, cx)))
}

#[pipeline(name = "test-both")]
fn both() -> Pipeline {
    Pipeline::new().then(Visit).then(VisitFunc)
}

#[pipeline(name = "test-repeat")]
struct Repeat {
    times: usize,
}

impl BuildPipeline for Repeat {
    fn build(&self) -> Pipeline {
        (0..self.times).fold(Pipeline::on::<FuncOp>(), |pipeline, _| pipeline.then(Visit))
    }
}

const NESTED: &str =
    "func.func private @f()\nmodule @m { func.func private @g() }\nfunc.func private @h()";

fn visits(pipeline: &str) -> String {
    let (log, result) = run(pipeline, NESTED);
    result.unwrap();
    log.trim().replace('\n', " ")
}

fn options(text: &str) -> String {
    let pipeline = format!("builtin.module(test-options{{{text}}})");
    let printed = pipeline.parse::<Pipeline>().unwrap().to_string();
    assert_eq!(visits(&printed), visits(&pipeline), "{printed}");
    visits(&pipeline)
}

#[test]
fn options_have_defaults_and_survive_printing() {
    let defaults = r#"Options { max_count: 10, fast: false, label: "x y", order: TopDown, sizes: [1], words: [], grid: [], limit: None, inner: any() }"#;
    assert_eq!(options(""), defaults);
    for (text, expected) in [
        ("max-count=3  fast", "max_count: 3, fast: true"),
        ("fast=1 fast=false order=bottom_up", r#"fast: false, label: "x y", order: BottomUp"#),
        (r#"tag="a } b""#, r#"label: "a } b""#),
        (r#"tag='say "}"'"#, r#"label: "say \"}\"""#),
        ("tag={{a} {b}}", r#"label: "{a} {b}""#),
        ("tag=", r#"label: """#),
        ("sizes=2,-3 sizes={4, 5}", "sizes: [2, -3, 4, 5]"),
        ("sizes={}", "sizes: []"),
        (r#"words=a,{b,c},"d e","""#, r#"words: ["a", "b,c", "d e", ""]"#),
        ("words={{b,c}}", r#"words: ["b,c"]"#),
        ("grid={1,2},{},3", "grid: [[1, 2], [], [3]]"),
        ("limit=0.5", "limit: Some(0.5)"),
        ("inner=test-visit,test-visit", "inner: any(test-visit,test-visit)"),
        ("inner=any(test-options{fast tag='p q'})", "any(test-options{fast=true tag={p q}})"),
        ("inner=func.func(test-visit)", "inner: func.func(test-visit)"),
    ] {
        assert!(options(text).contains(expected), "{text}: {}", options(text));
    }
}

#[test]
fn faulty_pipelines_say_what_is_wrong() {
    for (text, expected) in [
        ("test-visit", "expected an op's name around a list of passes"),
        ("any(test-visit", "a closing ) is missing"),
        ("any(test-visit))", "nothing opens the ')'"),
        ("any()any()", "expected an op's name"),
        ("any(test-visit,)", "expected the name of a pass or an op"),
        ("any(test-visit test-visit)", "expected options in braces, or a comma"),
        ("any(test-visti)", "did you mean 'test-visit'?"),
        ("any(test-options{fats})", "did you mean 'fast'?"),
        (
            "any(test-options{max-count=256})",
            "option 'max-count': expected an integer from 0 to 255",
        ),
        ("any(test-options{order=up})", "found 'up'"),
        ("any(test-options{tag='a})", "a closing ' is missing"),
        ("builtin.module(test-visit-func)", "nest it: 'func.func(test-visit-func)'"),
        (&format!("{}{}", "any(".repeat(9999), ")".repeat(9999)), "nested more than 100 deep"),
    ] {
        let error = text.parse::<Pipeline>().unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn nested_pipelines_take_the_ops_directly_inside() {
    assert_eq!(visits("builtin.module(test-visit, func.func ( test-visit ))"), "root f h");
    assert_eq!(visits("builtin.module(any(test-visit))"), "f m h");
    assert_eq!(visits("builtin.module(any(test-visit,test-visit-callable))"), "f f h h");
    assert_eq!(visits("builtin.module(builtin.module(func.func(test-visit)))"), "g");
    assert_eq!(visits("any(test-visit-func,test-visit,test-visit-callable)"), "f h root f h");
}

#[test]
fn local_passes_run_fused_from_the_inside_out() {
    let log = visits("builtin.module(test-visit-local,test-shout-local)");
    assert_eq!(log, "f f! g g! m m! h h! root root!");
}

#[test]
fn named_pipelines_expand_in_place() {
    let pipeline = Pipeline::on::<ModuleOp>().then(Both).then(Repeat { times: 2 });
    let expanded = "builtin.module(test-visit,func.func(test-visit-func,test-visit,test-visit))";
    assert_eq!(pipeline.to_string(), expanded);
    let named: Pipeline = "builtin.module(test-both,test-repeat{times=2})".parse().unwrap();
    assert_eq!(named.to_string(), expanded);
}

#[test]
fn a_pipeline_refuses_ops_that_it_cannot_run_on() {
    let error = |pipeline, text| run(pipeline, text).1.unwrap_err().to_string();
    assert!(error("func.func(test-visit)", "").contains("the pipeline is for 'func.func'"));
    assert!(error("builtin.module(test-visit-callable)", "").contains("cannot run on it"));
    let constant = "%0 = arith.constant 1 : i8";
    assert!(error("any(arith.constant(test-visit))", constant).contains("not isolated"));
    assert!(
        error("any(ext.op(test-visit))", r#""ext.op"() : () -> ()"#).contains("not registered")
    );
}

#[test]
fn dependencies_load_before_the_run() {
    #[pass(depends(isogloss_scf::Scf))]
    fn test_needs_scf(_: Op, ir: &Ir) -> Result<()> {
        ensure!(ir.loaded_dialects().any(|dialect| dialect.name() == "scf"), "it is not loaded");
        Ok(())
    }
    let (mut ir, module) = parsed("");
    assert!(test_needs_scf(*module, &ir).is_err());
    Pipeline::new().then(TestNeedsScf).run(*module, &mut ir).unwrap();
    assert_eq!(PassDef::named("test-needs-scf").unwrap().name, "test-needs-scf");
}

#[test]
fn two_passes_of_one_name_are_an_error_when_it_is_used() {
    #[pass(name = "test-twice")]
    fn first(_: Op, _: &Ir) {}
    #[pass(name = "test-twice")]
    fn second(_: Op, _: &Ir) {}
    let error = "any(test-twice)".parse::<Pipeline>().unwrap_err();
    assert!(error.message().contains("declared twice: at tests/suite/passes/pipelines.rs"));
}
