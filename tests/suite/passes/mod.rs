//! Passes, pipelines and their manager.

mod builtin;
mod command_line;
mod manager;
mod pipelines;
mod threads;

use isogloss::Severity;
use isogloss::pass::PassManager;
use isogloss::prelude::*;

use crate::support::{new_op, parsed};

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

/// Does what the attribute `ext.do` of its op says.
#[pass(name = "test-obey")]
fn obey(op: Op, cx: &mut PassContext) -> Result<()> {
    let order = op.attr(cx, "ext.do").and_then(|attr| attr.cast::<StringAttr>());
    let (name, location) = (label(op, cx), op.location(cx));
    cx.emit(Diagnostic::new(Severity::Remark, &name).at(location));
    cx.print(format_args!("{name}\n"))?;
    let callee = SymbolRefAttr::get(cx, StringAttr::get(cx, "callee"), &[]);
    let seen = match order.map(|order| order.text(cx).into_owned()).as_deref() {
        None => return Ok(()),
        Some("fail") => bail!("it was told to fail"),
        Some("panic") => std::panic::resume_unwind(Box::new("it was told to panic")),
        Some("vanish") => {
            op.erase(cx);
            return Ok(());
        }
        Some("break") => {
            op.walk(cx).last().unwrap().erase(cx);
            return Ok(());
        }
        Some("rename") => {
            let name = StringAttr::get(cx, "renamed");
            return op.set_symbol_name(cx, name);
        }
        Some("add-sibling") => {
            ModuleOp::create(cx, location).move_to(cx, InsertPoint::After(op));
            None
        }
        Some("mark-parent") => {
            let (parent, unit) = (op.parent(cx).unwrap(), StringAttr::get(cx, "new"));
            parent.set_discardable_attr(cx, "ext.marked", unit);
            None
        }
        Some("leak") => {
            let argument = op.region(cx, 0).arguments(cx).next().unwrap();
            new_op(cx, "ext.detached", &[argument], 0);
            None
        }
        Some("read-parent") => op.parent(cx).unwrap().attr(cx, "ext.target"),
        Some("outer-symbol") => cx.outer_symbol(callee).and_then(|(op, ir)| op.attr(ir, "ext.tag")),
        Some("plain-lookup") => {
            SymbolTables::new().lookup(cx, op, callee).unwrap().attr(cx, "ext.tag")
        }
        Some(other) => panic!("unknown order {other}"),
    };
    seen.into_iter().for_each(|attr| op.set_discardable_attr(cx, "ext.seen", attr));
    Ok(())
}

fn label(op: Op, ir: &Ir) -> String {
    op.symbol_name(ir).map_or("root".into(), |name| name.text(ir).into())
}

/// What the passes print, and the IR or the error.
fn run(pipeline: &str, text: &str) -> (String, Result<String>) {
    let ((mut ir, module), mut log) = (parsed(text), Vec::new());
    ir.on_diagnostic(drop);
    let result =
        PassManager::new().output(&mut log).run(&pipeline.parse().unwrap(), *module, &mut ir);
    (String::from_utf8(log).unwrap(), result.map(|()| module.display(&ir).to_string()))
}
