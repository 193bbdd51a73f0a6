//! Users' types and attributes, and their formats.

use isogloss::def::Element;

use super::*;

#[dialect(name = "kind")]
struct Kind;

#[type_def(dialect = Kind, name = "token")]
struct TokenType;

#[type_def(dialect = Kind, name = "matrix", format = "`<` $rows `by` $columns `,` $element (`,` $layout^)? `>`")]
struct MatrixType {
    rows: u32,
    columns: u32,
    element: Type,
    layout: Option<Attribute>,
}

#[implement]
impl VerifyType for MatrixType {
    fn verify(&self, cx: &Context) -> Result<()> {
        ensure!(self.rows(cx) > 0, "a matrix needs a row");
        Ok(())
    }
}

#[type_def(dialect = Kind, name = "call", format = "`<` params `>`")]
struct CallType {
    label: String,
    inputs: Vec<Type>,
    outputs: Vec<Type>,
}

#[attr_def(dialect = Kind, name = "tuning", format = "`<` struct(params) `>`")]
struct TuningAttr {
    sizes: Vec<i64>,
    #[param(default = 1)]
    unroll: u8,
    matrix: Option<MatrixType>,
}

#[attr_def(dialect = Kind, name = "wrap",
           format = "`<` $short `,` qualified($long) (`at` $offset^) : (`anywhere`)? `>`")]
struct WrapAttr {
    short: TuningAttr,
    long: TuningAttr,
    offset: Option<i64>,
}

#[attr_def(dialect = Kind, name = "range", format = "`<` $start custom<End>(ref($start), $length) `>`")]
struct RangeAttr {
    start: i32,
    length: i64,
    #[param(self_type)]
    ty: Type,
}

/// Writes a length as the place where it ends.
struct End;

impl End {
    fn parse(p: &mut Parser<'_>, start: i32) -> Result<i64> {
        p.expect("to")?;
        Ok(i64::from(p.integer::<i32>()?) - i64::from(start))
    }

    fn print(p: &mut Printer<'_>, start: i32, length: i64) {
        p.print(("to ", i64::from(start) + length));
    }
}

/// `!kind.record<"name" [fields]>`, or inside itself, `!kind.record<"name">`.
#[type_def(dialect = Kind, name = "record")]
struct RecordType {
    label: String,
    #[param(late)]
    fields: Vec<Type>,
}

#[implement]
impl TypeSyntax for RecordType {
    fn parse(p: &mut Parser<'_>) -> Result<Type> {
        p.enclosed("<", ">", |p| {
            let label: String = p.parse()?;
            let record = Self::get(p, &label);
            if let Some(fields) = p.parse_optional::<Vec<Type>>()? {
                record.set_fields(p, &fields)?;
            }
            Ok(record.into())
        })
    }

    fn print(&self, p: &mut Printer<'_>) {
        let cx = p.ir();
        p.print("<");
        p.string(self.label(cx));
        if let Some(fields) = self.fields(cx) {
            p.unless_recursing(**self, |p| {
                p.print(" [");
                p.list(fields);
                p.print("]");
            });
        }
        p.print(">");
    }
}

#[implement]
impl Aliases for Kind {
    fn type_alias(&self, ty: Type, cx: &Context) -> Option<String> {
        Some(ty.cast::<RecordType>()?.label(cx).strip_prefix("aliased_")?.into())
    }
}

#[type_def(dialect = Kind, name = "set", constructor = intern, format = "`<` $members `>`")]
struct SetType {
    members: Vec<u32>,
}

impl SetType {
    fn try_get(cx: &Context, members: &[u32]) -> Result<Self> {
        let mut sorted = members.to_vec();
        sorted.sort_unstable();
        Self::try_intern(cx, &sorted)
    }
}

#[test]
fn types_round_trip() {
    for text in [
        "!kind.token",
        "!kind.matrix<2 by 3, f32>",
        "!kind.matrix<2 by 3, !kind.token, [1]>",
        r#"!kind.call<"f", [i1, i8]>"#,
        r#"!kind.call<"f", [], i1, i8>"#,
        "!kind.set<>",
    ] {
        assert_eq!(Context::new().parse_type(text).unwrap().to_string(), text);
    }
}

#[test]
fn attributes_round_trip() {
    for text in [
        "#kind.tuning<sizes = []>",
        "#kind.tuning<sizes = [1, -2], unroll = 4, matrix = <1 by 1, i1>>",
        "#kind.wrap<<sizes = [1]>, #kind.tuning<sizes = [2]> at 5>",
        "#kind.wrap<<sizes = [1]>, #kind.tuning<sizes = [2]> anywhere>",
        "#kind.range<2 to 5> : i8",
    ] {
        assert_eq!(Context::new().parse_attribute(text).unwrap().to_string(), text);
    }
}

#[test]
fn equal_parameters_give_one_handle() {
    let cx = Context::new();
    let matrix = MatrixType::get(&cx, 2, 3, Type::F32, None);
    assert_eq!(cx.parse_type("!kind<matrix<2 by 3, f32>>").unwrap(), matrix.into());
    assert_ne!(matrix, MatrixType::get(&cx, 3, 2, Type::F32, None));
    let tuning = cx.parse_attribute("#kind.tuning<unroll = 1, sizes = [4]>").unwrap();
    assert_eq!(tuning, TuningAttr::get(&cx, &[4], 1, None).into());
    let range = cx.parse_attribute("#kind.range<2 to 5> : i8").unwrap();
    assert_eq!(
        (range, range.ty(&cx)),
        (RangeAttr::get(&cx, 2, 3, Type::I8).into(), Some(Type::I8))
    );
    assert_eq!(cx.parse_type("!kind.set<3, 1>").unwrap().to_string(), "!kind.set<1, 3>");
}

#[test]
fn bad_parameters_are_refused() {
    let cx = Context::new();
    assert_fails(MatrixType::try_get(&cx, 0, 1, Type::I1, None), "a matrix needs a row");
    for (text, message) in [
        ("!kind.matrix<0 by 1, i1>", "a matrix needs a row"),
        ("!kind.matrix<1 by -1, i1>", "out of range"),
        ("!kind.matrx<1 by 1, i1>", "did you mean '!kind.matrix'?"),
        ("!kind.token<1>", "takes no parameters"),
        ("#kind.tuning<unroll = 2>", "'sizes' is missing"),
        ("#kind.tuning<size = []>", "one of sizes, unroll, matrix"),
        ("#kind.tuning<sizes = [], matrix = !kind.token>", "expected a !kind.matrix"),
        ("#kind.wrap<<sizes = []>, #kind.tuning<sizes = []>>", "anywhere"),
    ] {
        assert_refused(&format!("%0 = arith.constant {{x = {text}}} true"), message);
    }
}

#[test]
fn parameters_are_walked_and_replaced() {
    let cx = Context::new();
    let attr = cx.parse_attribute("#kind.tuning<sizes = [], matrix = <1 by 2, f32>>").unwrap();
    let widen = |part| (part == Element::Type(Type::F32)).then_some(Type::F64.into());
    let widened = Element::from(attr).replace(&cx, widen).unwrap();
    assert_eq!(widened.to_string(), "#kind.tuning<sizes = [], matrix = <1 by 2, f64>>");
}

#[test]
fn a_type_can_hold_itself() {
    let cx = Context::new();
    let (a, b) = (RecordType::get(&cx, "a"), RecordType::get(&cx, "b"));
    assert_eq!(a.fields(&cx), None);
    a.set_fields(&cx, &[Type::I1, b.into()]).unwrap();
    b.set_fields(&cx, &[a.into()]).unwrap();
    b.set_fields(&cx, &[a.into()]).unwrap();
    assert_fails(b.set_fields(&cx, &[]), "fields");
    let text = r#"!kind.record<"a" [i1, !kind.record<"b" [!kind.record<"a">]>]>"#;
    assert_eq!(a.to_string(), text);
    assert_round_trips(&format!("%true = arith.constant {{x = {text}}} true"));
    assert_fails(cx.parse_type(r#"!kind.record<"a" [i8]>"#), "fields");
}

#[test]
fn aliases_of_recursive_types_read_back_in_a_new_context() {
    let print = |text: &str| {
        let mut ir = Ir::new(&Context::new());
        ir.parse_module(text).unwrap().display(&ir).to_string()
    };
    let printed = print(
        r#"unrealized_conversion_cast to
           !kind.record<"aliased_a" [!kind.record<"aliased_b" [!kind.record<"aliased_a">]>]>,
           !kind.record<"aliased_b">"#,
    );
    assert!(printed.contains("to !a, !b"), "{printed}");
    assert_eq!(print(&printed), printed);
}

#[test]
fn an_attribute_without_its_type_is_refused() {
    assert_fails(Context::new().parse_attribute("#kind.range<2 to 5>"), "'ty' is missing");
}
