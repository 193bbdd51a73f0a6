//! Passes, pipelines and their manager.

mod pipelines;

use isogloss::pass::PassManager;
use isogloss::prelude::*;

use crate::support::parsed;

/// Says which op it runs on.
#[pass(name = "test-visit")]
fn visit(op: Op, cx: &mut PassContext) -> Result<()> {
    cx.print(format_args!("{}\n", label(op, cx)))
}

/// The same, on functions.
#[pass(name = "test-visit-func")]
fn visit_func(op: isogloss_func::FuncOp, cx: &mut PassContext) -> Result<()> {
    visit(*op, cx)
}

fn label(op: Op, ir: &Ir) -> String {
    op.symbol_name(ir).map_or("root".into(), |name| name.text(ir).into())
}

/// What the passes print, and the IR or the error.
fn run(pipeline: &str, text: &str) -> (String, Result<String>) {
    let ((mut ir, module), mut log) = (parsed(text), Vec::new());
    let result =
        PassManager::new().output(&mut log).run(&pipeline.parse().unwrap(), *module, &mut ir);
    (String::from_utf8(log).unwrap(), result.map(|()| module.display(&ir).to_string()))
}
