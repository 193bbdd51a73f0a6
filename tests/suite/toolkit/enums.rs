//! Enums and bit enums.

use super::*;

#[dialect(name = "enums")]
struct Enums;

#[enum_def(storage = i64)]
enum Order {
    RowMajor = 2,
    #[case("col-major")]
    ColumnMajor,
}

#[enum_def(dialect = Enums, name = "side")]
enum Side {
    Left,
    Right,
}

#[enum_def(dialect = Enums, name = "tone", format = "$value")]
enum Tone {
    Dark,
    Light,
}

#[bit_enum]
enum Access {
    None = 0,
    Read = 1,
    Write = 1 << 1,
    Run = 1 << 31,
    Edit = Read | Write,
}

#[bit_enum(dialect = Enums, name = "hints", separator = ", ")]
enum Hints {
    Hot = 1,
    Small = 2,
}

#[op(dialect = Enums, name = "use",
     format = "$order $side (`tone` `` $tone^)? (`access` $access^)? (`hints` `` $hints^)? attr-dict")]
struct UseOp {
    order: Attr<Order>,
    side: Attr<Side>,
    tone: Option<Attr<Tone>>,
    #[attr(default = Access::Read)]
    access: Attr<Access>,
    hints: Option<Attr<Hints>>,
}

#[test]
fn enums_go_to_and_from_words_and_numbers() {
    assert_eq!(Order::RowMajor.to_string(), "row_major");
    assert_eq!("col-major".parse::<Order>().unwrap().to_bits(), 3);
    assert_eq!([2, 4].map(Order::from_bits), [Some(Order::RowMajor), None]);
    assert_fails("row_mayor".parse::<Order>(), "did you mean 'row_major'?");
}

#[test]
fn bit_enums_are_sets() {
    let all = Access::Edit | Access::Run;
    assert_eq!(all.to_string(), "edit|run");
    assert_eq!("run | read|write".parse::<Access>().unwrap(), all);
    assert_eq!((all & Access::Write, all.without(Access::Edit)), (Access::Write, Access::Run));
    assert!(all.contains(Access::Edit) && !Access::Read.contains(Access::Edit));
    assert_eq!((Access::default().to_string(), Access::from_bits(4)), ("none".into(), None));
    assert_eq!((Hints::Small | Hints::Hot).to_string(), "hot, small");
}

#[test]
fn formats_write_the_words() {
    assert_round_trips("enums.use row_major <left>");
    assert_round_trips(r#"enums.use "col-major" <right> tone dark access none hints<hot, small>"#);
    assert_round_trips(r#"enums.use row_major <left> access "edit|run" hints<"">"#);
    assert_prints(
        "enums.use row_major #enums.side<left> access read",
        "enums.use row_major <left>",
    );
    assert_refused("enums.use row_major <up>", "expected one of left, right, found 'up'");
}

#[test]
fn the_generic_form_shows_the_storage() {
    let (ir, op) = parse::<UseOp>("enums.use row_major <right> tone light hints<small>");
    assert_eq!((op.side(&ir), op.access(&ir)), (Side::Right, Access::Read));
    assert_eq!(
        op.properties(&ir).unwrap().to_string(),
        "{access = 1 : i32, hints = #enums.hints<small>, order = 2 : i64, \
         side = #enums.side<right>, tone = #enums<tone light>}"
    );
    for order in ["9", "2 : i32"] {
        let attrs = format!("order = {order}, side = #enums.side<left>");
        assert_refused(&format!("\"enums.use\"() <{{{attrs}}}> : () -> ()"), "attribute 'order'");
    }
}
