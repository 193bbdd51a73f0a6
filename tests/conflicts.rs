//! Mistakes that only linking reveals.

use isogloss::Registry;
use isogloss::def::DefinedDialect;
use isogloss::prelude::*;

#[dialect(name = "ops")]
struct Ops;

#[op(dialect = Ops, name = "same")]
struct FirstOp;

#[op(dialect = Ops, name = "same")]
struct SecondOp;

#[dialect(name = "types")]
struct Types;

#[type_def(dialect = Types, name = "same")]
struct FirstType;

#[type_def(dialect = Types, name = "same")]
struct SecondType;

#[dialect(name = "models")]
struct Models;

#[type_def(dialect = Models, name = "word")]
struct WordType;

#[model]
struct Rival(WordType);

#[implement]
impl VectorElement for WordType {}

#[implement]
impl VectorElement for Rival {}

#[dialect(name = "twin")]
struct FirstTwin;

#[dialect(name = "twin")]
struct SecondTwin;

/// `at FILE:LINE and at FILE:LINE`, for the lines of this file that begin so.
fn sites(starts: [&str; 2]) -> String {
    let line = |start| include_str!("conflicts.rs").lines().position(|l| l.starts_with(start));
    starts.map(|start| format!("at {}:{}", file!(), line(start).unwrap() + 1)).join(" and ")
}

fn error_with<D: DefinedDialect>(registry: Registry) -> String {
    Context::with_registry(&registry.with::<D>()).unwrap_err().message().into()
}

#[test]
fn two_declarations_of_one_name() {
    let at = sites(["struct FirstOp", "struct SecondOp"]);
    assert_eq!(
        error_with::<Ops>(Registry::empty()),
        format!("op 'ops.same' is declared twice: {at}")
    );
    let at = sites(["struct FirstType", "struct SecondType"]);
    assert!(error_with::<Types>(Registry::empty()).ends_with(&at));
    let at = sites(["struct FirstTwin", "struct SecondTwin"]);
    assert!(error_with::<FirstTwin>(Registry::empty().with::<SecondTwin>()).ends_with(&at));
}

#[test]
fn two_models_for_one_pair() {
    let at = sites(["impl VectorElement for WordType", "impl VectorElement for Rival"]);
    assert_eq!(
        error_with::<Models>(Registry::empty()),
        format!("`VectorElement` is implemented twice for type '!models.word': {at}")
    );
}

#[test]
fn a_registry_can_leave_the_conflict_out() {
    let cx = Context::with_registry(&Registry::empty().with::<FirstTwin>()).unwrap();
    assert_eq!(cx.load_dialect("twin"), Some(Dialect::of::<FirstTwin>()));
    assert!(cx.extend(&Registry::empty().with::<Ops>()).is_err());
    assert_eq!(cx.load_dialect("ops"), None);
}

#[test]
#[should_panic(expected = "is declared twice")]
fn the_default_context_reports_them() {
    Context::new();
}
