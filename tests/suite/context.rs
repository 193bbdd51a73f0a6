//! Which dialects a context sees, and when they load.

use isogloss::Registry;
use isogloss::prelude::*;
use isogloss_arith::Arith;

fn loaded(cx: &Context) -> Vec<&str> {
    cx.loaded_dialects().map(|dialect| dialect.name()).collect()
}

#[test]
fn dialects_load_when_first_needed() {
    let mut ir = Ir::new(&Context::new());
    assert_eq!(loaded(&ir), ["builtin"]);
    ir.parse_module("func.func private @f()").unwrap();
    assert_eq!(loaded(&ir), ["builtin", "func"]);
    ir.load_dialect("math").unwrap();
    assert_eq!(loaded(&ir), ["arith", "builtin", "func", "math"], "math depends on arith");
}

#[test]
fn a_registry_limits_what_can_be_parsed() {
    let mut ir = Ir::new(&Context::with_registry(&Registry::empty().with::<Arith>()).unwrap());
    ir.parse_module("%0 = arith.constant 1 : i8").unwrap();
    let error = ir.parse_module("func.func private @f()").unwrap_err();
    assert_eq!(error.message(), "the dialect 'func' is not registered");
    ir.extend(&Registry::linked()).unwrap();
    ir.parse_module("func.func private @f()").unwrap();
}

#[test]
fn a_name_stays_equal_when_its_dialect_is_added() {
    let text = r#"%0 = "arith.constant"() <{value = 1 : i8}> : () -> i8"#;
    let mut ir = Ir::new(&Context::with_registry(&Registry::empty()).unwrap());
    ir.allow_unregistered_dialects(true);
    let (name, early) = (OpName::get(&ir, "arith.constant"), ir.parse_op(text).unwrap());
    assert!(name.def(&ir).is_none());

    ir.extend(&Registry::empty().with::<Arith>()).unwrap();
    let late = ir.parse_op(text).unwrap();
    assert!(name.def(&ir).is_some() && late.def(&ir).is_some());
    assert_eq!([early.name(&ir), late.name(&ir)], [name, name]);
    early.verify(&ir).unwrap();
    assert_eq!(early.display(&ir).to_string(), text);
}
