//! What a dialect says about IR that is not its own.

use super::*;

#[dialect(name = "hook", depends(isogloss_arith::Arith))]
struct Hook;

#[type_def(dialect = Hook, name = "queue", format = "`<` $element `>`")]
struct QueueType {
    element: Type,
}

#[attr_def(dialect = Hook, name = "target", format = "`<` $cpu `>`")]
struct TargetAttr {
    cpu: String,
}

#[op(dialect = Hook, name = "open", format = "$target attr-dict `:` type($queue)")]
struct OpenOp {
    target: Attr<TargetAttr>,
    queue: OpResult<QueueType>,
}

#[implement]
impl Aliases for Hook {
    fn attr_alias(&self, attr: Attribute, cx: &Context) -> Option<String> {
        Some(attr.cast::<TargetAttr>()?.cpu(cx).into())
    }

    fn type_alias(&self, ty: Type, _: &Context) -> Option<String> {
        ty.is::<QueueType>().then(|| "queue".into())
    }
}

#[implement]
impl VerifyDialectAttrs for Hook {
    fn verify_op_attr(&self, op: Op, attr: NamedAttr, ir: &Ir) -> Result<()> {
        ensure!(op.regions(ir).len() > 0, "{} needs a region", attr.name);
        Ok(())
    }

    fn verify_argument_attr(&self, _: Op, index: usize, _: NamedAttr, _: &Ir) -> Result<()> {
        ensure!(index == 0, "argument {index} cannot be hooked");
        Ok(())
    }

    fn verify_result_attr(&self, _: Op, index: usize, _: NamedAttr, _: &Ir) -> Result<()> {
        bail!("result {index} cannot be hooked")
    }
}

#[implement]
impl MakeConstant for Hook {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        Some(OpenOp::build(value.cast::<TargetAttr>()?, ty).insert(b).queue(b))
    }
}

#[test]
fn aliases_are_defined_in_order_and_read_back() {
    let mut ir = Ir::new(&Context::new());
    let text = r#"hook.open <"x86"> : <!hook.queue<i1>>  hook.open <"big cpu"> : <i1>"#;
    let module = ir.parse_module(text).unwrap();
    let printed = module.display(&ir).to_string();
    let expected = r#"!queue = !hook.queue<i1>
#big_cpu = #hook.target<"big cpu">
#x86_ = #hook.target<"x86">
!queue1 = !hook.queue<!queue>
module {
  %0 = hook.open #x86_ : !queue1
  %1 = hook.open #big_cpu : !queue
}"#;
    assert_eq!(printed.trim_end(), expected);
    let again = ir.parse_module(printed.as_str()).unwrap();
    assert!(again.is_equivalent(&ir, *module));
}

#[test]
fn a_dialect_checks_its_attributes_on_foreign_ops() {
    let parse = |text: &str| Ir::new(&Context::new()).parse_op(text);
    parse("func.func private @f(i1 {hook.a}) attributes {hook.b}").unwrap();
    assert_refused("%0 = arith.constant {hook.b} true", "\"hook.b\" needs a region");
    assert_fails(parse("func.func private @f(i1, i1 {hook.a})"), "argument 1 cannot be hooked");
    assert_fails(parse("func.func private @f() -> (i1 {hook.a})"), "result 0 cannot be hooked");
}

#[test]
fn a_dialect_makes_constants() {
    let mut ir = Ir::new(&Context::new());
    let maker = ir.cast::<dyn MakeConstant>(Dialect::of::<Hook>()).unwrap();
    let (target, ty) = (TargetAttr::get(&ir, "arm"), QueueType::get(&ir, Type::I1).into());
    let b = &mut Builder::new(&mut ir);
    assert_eq!(maker.make_constant(Attribute::UNIT, ty, b), None);
    let value = maker.make_constant(target.into(), ty, b).unwrap();
    assert_eq!(value.defined_by::<OpenOp>(&ir).unwrap().target(&ir), target);
}

#[test]
fn a_dialect_loads_on_first_use_with_its_dependencies() {
    let cx = Context::new();
    let loaded = || cx.loaded_dialects().map(Dialect::name).collect::<Vec<_>>();
    assert_eq!(loaded(), ["builtin"]);
    QueueType::get(&cx, Type::I1);
    assert!(loaded().contains(&"hook") && loaded().contains(&"arith"));
}
