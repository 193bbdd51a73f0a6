//! Verification, analyses and hooks.

use std::cell::Cell;
use std::sync::Mutex;

use isogloss::pass::{Analysis, Instrumentation, PassDef, PassManager, Timings};
use isogloss::prelude::*;
use isogloss::transforms::{Cse, StripDebuginfo};

use super::run;
use crate::support::{find, new_op, parsed};

#[test]
fn what_a_pass_breaks_is_found_at_once() {
    let text = r#"func.func @f() attributes {ext.do = "break"} { return }"#;
    let (log, result) = run("any(func.func(test-obey,test-visit))", text);
    assert_eq!(log, "f\n");
    assert!(result.unwrap_err().to_string().contains("this is what 'test-obey' left"));

    let (mut ir, module) = parsed(text);
    ir.on_diagnostic(drop);
    let mut lax = PassManager::new().verify_each(false).output(std::io::sink());
    lax.run(&"any(func.func(test-obey))".parse().unwrap(), *module, &mut ir).unwrap();
    assert!(module.verify(&ir).is_err());
}

#[test]
fn calls_are_checked_after_a_nested_pipeline() {
    let text = r#"func.func @caller() { call @f() : () -> ()  return }
                  func.func private @f() attributes {ext.do = "rename"}"#;
    let error = run("any(func.func(test-obey))", text).1.unwrap_err();
    assert!(error.message().contains("there is no 'func.func' named @f"), "{error}");
}

#[test]
fn every_edit_is_noticed_and_no_read_is() {
    let text = r#""ext.outer"() ({ ^a(%x: i32): "ext.br"(%x, %x)[^b] : (i32, i32) -> ()
                                   ^b: "ext.end"() : () -> () }) : () -> ()"#;
    let edits: [fn(Op, &mut Ir); 9] = [
        |op, ir| op.set_location(ir, Location::UNKNOWN),
        |op, ir| op.operand(ir, 0).set_location(ir, Location::UNKNOWN),
        |op, ir| op.operand(ir, 0).set_type(ir, Type::F32),
        |op, ir| op.operand(ir, 0).reorder_uses(ir, &[1, 0]).unwrap(),
        |op, ir| op.set_successor(ir, 0, op.block(ir).unwrap()),
        |op, ir| op.set_inherent_attr(ir, "p", StringAttr::get(ir, "new")).unwrap(),
        |op, ir| op.block(ir).unwrap().next(ir).unwrap().detach(ir),
        |op, ir| op.erase(ir),
        |_, ir| _ = new_op(ir, "ext.new", &[], 0),
    ];
    for edit in edits {
        let (mut ir, module) = parsed(text);
        let (start, op) = (ir.revision(), find(&ir, *module, "ext.br"));
        module.verify(&ir).unwrap();
        assert_eq!(ir.revision(), start);
        edit(op, &mut ir);
        assert!(ir.revision() > start);
    }
}

thread_local!(static COMPUTED: Cell<usize> = const { Cell::new(0) });

struct Serial(usize);

impl Analysis for Serial {
    fn compute(_: Op, _: &Ir) -> Self {
        Self(COMPUTED.replace(COMPUTED.get() + 1))
    }
}

#[pass(name = "test-analyse")]
struct Analyse {
    edit: bool,
    preserve: bool,
}

impl Pass for Analyse {
    fn run(&self, op: Op, cx: &mut PassContext) -> Result<()> {
        let serial = cx.analysis::<Serial>();
        if self.edit {
            op.set_location(cx, Location::UNKNOWN);
        }
        if self.preserve {
            cx.preserve::<Serial>();
        }
        cx.print(serial.0)
    }
}

#[test]
fn an_analysis_lasts_until_an_edit_that_does_not_preserve_it() {
    let passes =
        ["", "{edit preserve}", "{edit}", "", ""].map(|text| format!("test-analyse{text}"));
    assert_eq!(run(&format!("any({})", passes.join(",")), "").0, "00011");
    assert_eq!(run("any(any(test-analyse,test-analyse))", "module {} module {} ").0, "2233");
}

struct Trace<'a>(&'a str, &'a Mutex<String>);

impl Instrumentation for Trace<'_> {
    fn around_pass(
        &self,
        pass: &'static PassDef,
        op: Op,
        cx: &mut PassContext<'_>,
        run: &mut dyn FnMut(&mut PassContext<'_>) -> Result<()>,
    ) -> Result<()> {
        *self.1.lock().unwrap() += &format!("{}({} {} ", self.0, pass.name, op.name(cx));
        run(cx).inspect(|()| *self.1.lock().unwrap() += ")")
    }
}

#[test]
fn hooks_nest_and_see_a_local_pass_as_one_run() {
    let ((mut ir, module), log) = (parsed("func.func private @f()"), Mutex::default());
    let mut manager = PassManager::new().instrument(Trace("a", &log)).instrument(Trace("b", &log));
    manager.run(&Pipeline::new().then(Cse).then(Cse), *module, &mut ir).unwrap();
    assert_eq!(*log.lock().unwrap(), "a(cse builtin.module b(cse builtin.module ))".repeat(2));
}

#[test]
fn timings_and_progress_name_the_passes() {
    let (mut ir, module) = parsed("func.func private @f()\nfunc.func private @g()");
    let (timings, log) = (Timings::new(), Mutex::new(Vec::new()));
    PassManager::new()
        .time(&timings)
        .on_progress(|at| {
            log.lock().unwrap().push(format!("{} {}/{}", at.passes, at.done, at.total))
        })
        .run(&Pipeline::new().then(Cse).then(StripDebuginfo), *module, &mut ir)
        .unwrap();
    let mut names: Vec<_> = timings.entries().into_iter().map(|(name, _)| name).collect();
    names.sort();
    assert_eq!(names, ["(verifying)", "cse", "strip-debuginfo"]);
    assert_eq!(log.lock().unwrap().last().unwrap(), "cse,strip-debuginfo 1/2");
}

#[test]
fn a_pass_can_run_a_pipeline_inside_its_op_but_not_beside_it() {
    #[pass]
    fn test_delegate(op: Op, cx: &mut PassContext) -> Result<()> {
        let (pipeline, inner) = (Pipeline::new().then(super::Visit), op.isolated_ops(cx));
        cx.run(&pipeline, op)?;
        cx.run_on_each(&pipeline, &inner)?;
        op.next(cx).map_or(Ok(()), |next| cx.run(&pipeline, next))
    }
    let (log, result) = run("any(any(test-delegate))", "module @a { module @b {} } module @c {}");
    assert_eq!(log, "a\nb\n");
    assert!(result.unwrap_err().message().contains("only on its own op"));
}
