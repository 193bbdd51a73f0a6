//! What the dialect says of ops that it does and does not declare.

use isogloss::prelude::*;
use open_dialect as _;

fn effects(text: &str) -> Option<Vec<EffectKind>> {
    let mut ir = Ir::new(&Context::new());
    let op = ir.parse_op(text).unwrap();
    Some(op.memory_effects(&ir)?.iter().map(|effect| effect.kind).collect())
}

#[test]
fn the_fallback_answers_for_undeclared_ops() {
    assert_eq!(effects(r#""host.get_time"() : () -> i64"#), Some(vec![EffectKind::Read]));
    assert_eq!(effects(r#""host.set_title"() : () -> ()"#), Some(vec![EffectKind::Write]));
}

#[test]
fn an_op_outside_the_rule_could_do_anything() {
    assert_eq!(effects(r#""host.reboot"() : () -> ()"#), None);
}

#[test]
fn a_model_of_its_own_comes_first() {
    assert_eq!(effects("host.get_random"), Some(vec![EffectKind::Write]));
}

#[test]
fn other_dialects_stay_closed() {
    let error = Ir::new(&Context::new()).parse_op(r#""builtin.get_time"() : () -> i64"#);
    assert!(error.unwrap_err().message().contains("has no op"));
}
