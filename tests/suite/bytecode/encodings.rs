use isogloss::bytecode::{Decoder, Encoder, PropertiesEncoding};

use super::*;

#[dialect(name = "coded")]
pub struct Coded;

#[enum_def]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Default, Property)]
pub struct Margins {
    top: i32,
    label: String,
}

#[type_def(dialect = Coded, name = "grid", format = "`<` struct(params) `>`", bytecode = 0)]
pub struct GridType {
    cell: Type,
    sizes: Vec<i64>,
    side: Side,
    name: Option<String>,
}

#[attr_def(dialect = Coded, name = "tag", format = "`<` $text `>`", bytecode = 0)]
pub struct TagAttr {
    text: StringAttr,
}

#[attr_def(dialect = Coded, name = "plain", format = "`<` $number `>`")]
pub struct PlainAttr {
    number: i32,
}

#[op(dialect = Coded, name = "native", segments(operands), format = "`(` $a `)` `(` $b `)` prop-dict attr-dict")]
pub struct NativeOp {
    a: Vec<Operand<I1>>,
    b: Vec<Operand<I1>>,
    #[prop(default)]
    count: i32,
    #[prop(default)]
    sizes: Vec<i64>,
    #[prop(default)]
    margins: Margins,
    #[prop(default)]
    maybe: Option<bool>,
    #[prop(default = Side::Left)]
    side: Side,
}

/// Its encoding is the number's text.
#[op(dialect = Coded, name = "own", format = "$number attr-dict")]
pub struct OwnOp {
    number: Attr<I64Attr>,
}

#[implement]
impl PropertiesEncoding for OwnOp {
    fn decode(d: &mut Decoder<'_>, op: &mut OpState) -> Result<()> {
        let number =
            String::from_utf8_lossy(d.blob()?).parse().map_err(|_| d.error("not a number"))?;
        op.add_attr(d, "number", IntegerAttr::get(d, Type::I64, number))
    }

    fn encode(&self, e: &mut Encoder<'_>) {
        e.blob(self.number(e).to_string().as_bytes());
    }
}

pub const PROGRAM: &str = r#"
    %c = "ext.source"() {tag = #coded.tag<"hello">, plain = #coded.plain<7>} : () -> i1
    %g = "ext.source"() : () -> !coded.grid<cell = f32, sizes = [-1, 4], side = right, name = "n">
    coded.native(%c, %c) () <{count = -5 : i32, sizes = array<i64: 1, -2>, margins = {top = 3 : i32, label = "x"}, maybe = [true], side = 1 : i32}>
    coded.own 987654321
"#;

fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}

#[test]
fn declared_and_hand_written_encodings_read_back() -> Result<()> {
    let mut ir = lenient_ir();
    let module = *ir.parse_module(PROGRAM)?;
    for version in [5, 6] {
        let bytes = write(module, &ir, version)?;
        assert!(read(&bytes, &mut ir)?.is_equivalent(&ir, module));
        assert!(holds(&bytes, "#coded.plain<7>") && holds(&bytes, "987654321"));
        assert!(!holds(&bytes, "#coded.tag") && !holds(&bytes, "!coded.grid"));
    }
    Ok(())
}

#[test]
fn a_native_property_needs_version_5_unless_it_is_the_default() {
    let error = encode(PROGRAM, 4).unwrap_err();
    assert_eq!(
        error.message(),
        "'coded.native': the native property 'count' cannot be written as bytecode version 4: it needs version 5"
    );
    assert!(
        text_of(&encode("coded.native() () coded.own 3", 4).unwrap())
            .unwrap()
            .contains("number = 3")
    );
}
