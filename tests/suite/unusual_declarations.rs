//! Valid declarations that could trip a macro.

use isogloss::prelude::*;

#[dialect(name = "unusual")]
struct Unusual;

fn assert_round_trip(text: &str) {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse_module(text).unwrap();
    let printed = module.display(&ir).to_string();
    assert!(printed.contains(text), "{printed}");
}

#[enum_def]
#[derive(Default, PartialOrd)]
enum Keyword {
    #[default]
    r#Static,
}

#[derive(Clone, Property)]
struct Tree {
    r#in: Vec<Tree>,
}

#[type_def(dialect = Unusual, name = "raw", format = "`<` struct(params) `>`")]
struct RawType {
    r#ref: u32,
    cx: u32,
}

#[type_def(dialect = Unusual, name = "made", constructor = r#make)]
struct MadeType;

#[op(dialect = Unusual, name = "raw", format = "$type $mod $größe attr-dict `:` type($return)")]
struct RawOp {
    r#type: Attr<Keyword>,
    #[prop]
    r#mod: Tree,
    #[attr(rename = "size")]
    größe: Attr<I64Attr>,
    r#return: OpResult<RawType>,
    r#loop: Derived<i64>,
}

impl RawOp {
    fn r#loop(self, ir: &Ir) -> i64 {
        self.größe(ir) * 2
    }
}

#[interface(Op)]
trait r#Match {
    fn r#fn(&self, r#in: u32) -> Box<dyn Fn(&Ir) -> u32>;
}

#[implement]
impl r#Match for RawOp {
    fn r#fn(&self, r#in: u32) -> Box<dyn Fn(&Ir) -> u32> {
        Box::new(move |_| r#in)
    }
}

#[test]
fn raw_and_non_ascii_identifiers() {
    assert_round_trip("%0 = unusual.raw static <in = [<in = []>]> 3 : <ref = 1, cx = 2>");
    let cx = Context::new();
    assert_eq!(Type::from(MadeType::make(&cx)).to_string(), "!unusual.made");
    let (mut ir, tree) = (Ir::new(&cx), Tree { r#in: Vec::new() });
    let op = RawOp::build(Keyword::Static, tree, 3, RawType::get(&cx, 1, 2))
        .insert(&mut Builder::new(&mut ir));
    assert_eq!(op.r#loop(&ir), 6);
    assert_eq!(ir.cast::<dyn Match>(op).unwrap().r#fn(7)(&ir), 7);
}

#[op(dialect = Unusual, name = "locals")]
struct LocalsOp {
    cx: Attr<I64Attr>,
    ir: Attr<I64Attr>,
    state: Option<Attr<I64Attr>>,
    op: Flag,
    #[prop(default)]
    value: i64,
    builder: Vec<Operand>,
}

#[test]
fn fields_named_like_the_variables_of_generated_code() {
    let mut ir = Ir::new(&Context::new());
    let op = LocalsOp::build(1, 2).state(3).op(true).value(4).insert(&mut Builder::new(&mut ir));
    let read = (op.cx(&ir), op.ir(&ir), op.state(&ir), op.op(&ir), *op.value(&ir));
    assert_eq!(read, (1, 2, Some(3), true, 4));
}

macro_rules! declare {
    ($op:ident, $dialect:ty, $name:literal, $format:expr, $doc:literal, $trait:path, $rule:path,
     $field:ident: $kind:ty, $attr:ty = $default:expr) => {
        #[doc = $doc]
        #[op(dialect = $dialect, name = $name, traits($trait), format = $format)]
        struct $op {
            $field: $kind,
            #[attr(default = $default)]
            scale: Attr<$attr>,
            #[ty($rule($field))]
            output: OpResult,
        }
    };
}

declare!(PassedOp, Unusual, "passed", "$input attr-dict `:` type($input)", "Passed through.", Pure,
         bool_like, input: Operand<F32>, I64Attr = 1 + 1);

#[test]
fn fragments_of_macro_rules() {
    assert_round_trip(
        "%0 = unusual.passed %cst {scale = 3 : i64} : f32\n  %cst = arith.constant 1.000000e+00 : f32",
    );
    assert_eq!(PassedOp::def().doc(), "Passed through.");
}

macro_rules! with_results {
    ($($field:ident)*) => {
        #[op(dialect = Unusual, name = "widest", format = "attr-dict")]
        struct WidestOp {
            $($field: OpResult<I1>,)*
        }
    };
}

with_results!(
    a0 a1 a2 a3 a4 a5 a6 a7 a8 b0 b1 b2 b3 b4 b5 b6 b7 b8 c0 c1 c2 c3 c4 c5 c6 c7 c8 d0 d1 d2 d3 d4
    d5 d6 d7 d8 e0 e1 e2 e3 e4 e5 e6 e7 e8 f0 f1 f2 f3 f4 f5 f6 f7 f8 g0 g1 g2 g3 g4 g5 g6 g7 g8
);

#[test]
fn the_most_fields_that_an_op_can_have() {
    let mut ir = Ir::new(&Context::new());
    let op = WidestOp::build().insert(&mut Builder::new(&mut ir));
    assert_eq!(op.g8(&ir), op.result(&ir, 62));
    op.verify(&ir).unwrap();
}
