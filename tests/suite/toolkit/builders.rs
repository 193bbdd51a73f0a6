//! Builders, type inference and families.

use super::*;

#[dialect(name = "build")]
struct Build;

#[op_family(dialect = Build, traits(Pure, SameOperandsAndResultType),
            format = "$lhs `,` $rhs attr-dict `:` type($result)")]
struct Binary {
    lhs: Operand<IntegerType>,
    rhs: Operand<IntegerType>,
    result: OpResult<IntegerType>,
}

#[op(family = Binary, name = "sub")]
struct SubOp;

#[op(family = Binary, name = "add", traits(Commutative),
     format = "$lhs `+` $rhs (`wrapping` $wraps^)? attr-dict `:` type($result)")]
struct AddOp {
    wraps: Flag,
}

#[op(dialect = Build, name = "rules", format = "$value `,` $tensor attr-dict `:` type($tensor)")]
struct RulesOp {
    value: Attr<dyn TypedAttr>,
    tensor: Operand,
    #[ty(value)]
    constant: OpResult,
    #[ty(tensor)]
    copy: OpResult,
    #[ty(element_of(tensor))]
    element: OpResult,
    size: OpResult<Index>,
    #[types(one_for_each_dimension(tensor))]
    dimensions: Vec<OpResult>,
}

fn one_for_each_dimension(ty: Type, cx: &Context) -> Option<Vec<Type>> {
    Some(vec![Type::I64; cx.cast::<dyn ShapedType>(ty)?.rank(cx)?])
}

#[op(dialect = Build, name = "repeat", format = "$value `by` $count attr-dict `:` type($value)")]
struct RepeatOp {
    value: Operand,
    #[prop]
    count: u8,
    #[inferred]
    copies: Vec<OpResult>,
}

#[implement]
impl InferTypes for RepeatOp {
    fn infer_types(op: &OpState, ir: &Ir) -> Result<Vec<Type>> {
        let (Some(count), [value]) = (op.attr(ir, "count"), op.operands()) else {
            bail!("it needs a value and a count");
        };
        let count = u8::from_attr(count, ir)?;
        ensure!(count > 0, "it makes no copies");
        Ok(vec![value.ty(ir); count.into()])
    }
}

#[op(dialect = Build, name = "parts", traits(NoTerminator))]
struct PartsOp {
    input: Operand,
    extra: Option<Operand>,
    size: Attr<I64Attr>,
    #[attr(default = 8, rename = "alignment")]
    align: Attr<I32Attr>,
    #[attr(default = StringAttr::get(cx, "none"))]
    label: Option<Attr<StringAttr>>,
    body: Region,
    others: Vec<Region>,
    output: OpResult,
    status: Option<OpResult<I1>>,
}

fn start() -> (Ir, [Value; 5]) {
    let (ir, op) = parse::<SubOp>("%0 = build.sub %arg0, %arg1 : i32");
    let values = arguments(&ir, *op);
    (ir, values)
}

fn result_types(ir: &Ir, op: Op) -> String {
    op.results(ir).types().map(|ty| ty.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_member_extends_and_overrides_its_family() {
    assert_round_trips("%0 = build.sub %arg0, %arg1 : i32");
    assert_round_trips("%0 = build.add %arg0 + %arg1 wrapping : i32");
    assert!(AddOp::def().has_trait::<Pure>() && AddOp::def().has_trait::<Commutative>());
    assert!(!SubOp::def().has_trait::<Commutative>());
    let (mut ir, [x, y, ..]) = start();
    let add = AddOp::build(x, y).wraps(true).insert(&mut Builder::new(&mut ir));
    assert_eq!((add.rhs(&ir), add.wraps(&ir), add.result(&ir).ty(&ir)), (y, true, Type::I32));
}

#[test]
fn rules_give_types_to_the_parser_and_the_builder() {
    let (mut ir, op) = parse::<RulesOp>("%0:5 = build.rules 1 : i8, %arg4 : tensor<10xf32>");
    assert_eq!(result_types(&ir, *op), "i8 tensor<10xf32> f32 index i64");
    let built = RulesOp::build(op.value(&ir), op.tensor(&ir)).insert(&mut Builder::new(&mut ir));
    assert!(built.is_equivalent(&ir, *op));
    op.element(&ir).set_type(&mut ir, Type::F64);
    assert_fails(op.verify(&ir), "given 'tensor', 'element' must be f32, but is f64");
    assert_refused("build.rules 1 : i8, %arg0 : i32", "'element'");
}

#[test]
fn an_interface_gives_types_to_the_parser_the_builder_and_the_verifier() {
    assert_round_trips("%0:3 = build.repeat %arg2 by 3 : f32");
    assert_refused("build.repeat %arg2 by 0 : f32", "it makes no copies");
    assert_refused(r#""build.repeat"(%arg2) <{count = 2}> : (f32) -> f32"#, "its results must be");
    let (mut ir, [x, ..]) = start();
    let b = &mut Builder::new(&mut ir);
    let op = RepeatOp::build(x, 2).insert(b);
    assert_eq!(result_types(b, *op), "i32 i32");
    let state = RepeatOp::build(x, 0).into_state(b);
    assert_fails(b.try_create(state), "it makes no copies");
}

#[test]
fn a_builder_leaves_optional_parts_at_their_defaults() {
    let (mut ir, [x, ..]) = start();
    let op = PartsOp::build(x, 4, Type::F32).insert(&mut Builder::new(&mut ir));
    assert_eq!(op.properties(&ir).unwrap().to_string(), "{alignment = 8 : i32, size = 4 : i64}");
    assert_eq!((op.extra(&ir), op.status(&ir), op.others(&ir)), (None, None, vec![]));
    assert_eq!(op.label(&ir).text(&ir), "none");
    assert!(op.body(&ir).is_empty(&ir));
}

#[test]
fn a_builder_chains_optional_parts() {
    let (mut ir, [x, y, ..]) = start();
    let (body, other, label) = (ir.create_region(), ir.create_region(), StringAttr::get(&ir, "a"));
    let builder = PartsOp::build(x, 4, Type::F32).extra(y).align(2).label(label).status(Type::I1);
    let op = builder.body(body).others([other]).insert(&mut Builder::new(&mut ir));
    assert_eq!((op.extra(&ir), op.align(&ir), op.label(&ir)), (Some(y), 2, label));
    assert_eq!((op.body(&ir), op.others(&ir)), (body, vec![other]));
    assert_eq!(result_types(&ir, *op), "f32 i1");
}

#[test]
fn the_argument_of_a_setter_can_read_the_same_rewriter() {
    let (mut ir, op) = parse::<SubOp>("%0 = build.sub %arg0, %arg1 : i32");
    let r = &mut Rewriter::at(*op, &mut ir);
    op.set_lhs(r, op.rhs(r));
    assert_eq!(op.display(&ir).to_string(), "%0 = build.sub %arg1, %arg1 : i32");
}
