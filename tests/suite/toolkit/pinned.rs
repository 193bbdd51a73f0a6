//! Pins every argument of every macro, in the order of `docs/macros.md`.
//!
//! Programs rely on these spellings, so a declaration here is never changed or removed. A new
//! argument gets a use here, and a check that it has its effect.

use std::hash::Hasher;

use isogloss::bytecode::{AttrEncoding, TypeEncoding};
use isogloss::def::Identity;
use isogloss::rewrite::{Greedy, Pattern, SingleWalk};
use isogloss_arith::Arith;

use super::*;

struct Since(u32);

fn since(all: &Requirements) -> Vec<u32> {
    all.of::<Since>().map(|since| since.0).collect()
}

mod dialect {
    use super::*;

    #[dialect(name = "pinned", depends(Arith), open)]
    pub struct Pinned;

    #[test]
    fn arguments() {
        let dialect = Dialect::of::<Pinned>();
        assert!(dialect.dependencies().eq([Dialect::of::<Arith>()]));
        assert_round_trips(r#""pinned.undeclared"() : () -> ()"#);
    }
}

use dialect::Pinned;

mod op {
    use super::*;

    #[op(dialect = Pinned, name = "segments", traits(Pure), segments(operands, results),
         facts(7u8), requires(Since(3)))]
    struct SegmentsOp {
        first: Option<Operand<I32>>,
        rest: Vec<Operand>,
        #[lengths("sizes")]
        lists: Vec<Vec<Operand>>,
        head: Option<OpResult<I32>>,
        tail: Vec<OpResult>,
    }

    #[op(dialect = Pinned, name = "equal", equal_sizes(operands, results))]
    struct EqualOp {
        left: Vec<Operand>,
        right: Vec<Operand>,
        low: Vec<OpResult>,
        high: Vec<OpResult>,
    }

    #[op(dialect = Pinned, name = "scope", default_dialect = "pinned", traits(NoTerminator),
         format = "regions attr-dict")]
    struct ScopeOp {
        #[blocks(1)]
        one: Region,
        #[blocks(..=1)]
        at_most_one: Region,
        #[blocks(1..)]
        others: Vec<Region>,
    }

    #[op(dialect = Pinned, name = "jump", traits(Terminator), format = "successors attr-dict")]
    struct JumpOp {
        first: Successor,
        rest: Vec<Successor>,
    }

    #[op(dialect = Pinned, name = "typed", format = "$value `,` $input $copy attr-dict `:` type($input)")]
    struct TypedOp {
        #[effects(Read, Write, Free)]
        input: Operand,
        #[ty(input)]
        copy: Option<Operand>,
        value: Attr<IntegerAttr>,
        #[ty(value)]
        #[named]
        number: OpResult,
        #[ty(bool_like(input))]
        #[effects(Allocate)]
        #[named("test")]
        flag: OpResult,
        #[types(twice(input))]
        pair: Vec<OpResult>,
    }

    fn twice(ty: Type, _: &Context) -> Option<Vec<Type>> {
        Some(vec![ty; 2])
    }

    #[op(dialect = Pinned, name = "inferred")]
    struct InferredOp {
        #[inferred]
        result: OpResult,
    }

    #[implement]
    impl InferTypes for InferredOp {
        fn infer_types(_: &OpState, _: &Ir) -> Result<Vec<Type>> {
            Ok(vec![Type::F16])
        }
    }

    #[op(dialect = Pinned, name = "data")]
    struct DataOp {
        #[attr(default = StringAttr::get(cx, "x"), rename = "A")]
        a: Attr<StringAttr>,
        #[attr(default)]
        b: Option<Attr<I64Attr>>,
        #[attr(rename = "C")]
        c: Flag,
        #[prop]
        d: i64,
        #[prop(default = 5, rename = "E")]
        e: i64,
        #[prop(default)]
        f: i64,
        #[derived(rename = "G")]
        g: Derived<i64>,
        #[derived(opaque)]
        h: Derived<Since>,
    }

    impl DataOp {
        fn g(self, _: &Ir) -> i64 {
            1
        }

        fn h(self, _: &Ir) -> Since {
            Since(1)
        }
    }

    #[test]
    fn arguments() {
        let (mut ir, op) = parse::<SegmentsOp>(
            r#"%0 = "pinned.segments"(%arg0, %arg1) <{sizes = array<i32: 1>,
                operandSegmentSizes = array<i32: 0, 1, 1>, resultSegmentSizes = array<i32: 0, 1>}>
                : (i32, i32) -> i32"#,
        );
        assert_eq!((op.first(&ir), op.lists(&ir).len(), op.head(&ir)), (None, 1, None));
        assert!(op.has_trait::<Pure>(&ir));
        assert_eq!(SegmentsOp::def().fact::<u8>(), Some(&7));
        assert_eq!(since(&op.requirements(&ir)), [3]);

        let text = r#"%0:2 = "pinned.equal"(%arg0, %arg1) : (i32, i32) -> (i1, i1)"#;
        let op = parse_in(&mut ir, text).unwrap().cast::<EqualOp>(&ir).unwrap();
        assert_eq!((op.right(&ir).len(), op.high(&ir).len()), (1, 1));
    }

    #[test]
    fn regions_and_successors() {
        let jumps = "{\n  jump ^bb1, ^bb1\n^bb1:\n  jump ^bb1\n}";
        let scope = |regions: &str| format!("pinned.scope {regions}");
        let (ir, op) = parse::<ScopeOp>(&scope(&format!("{{^bb0:}}, {{}}, {jumps}")));
        assert_eq!(op.others(&ir)[0].ops(&ir).filter(|op| op.is::<JumpOp>(&ir)).count(), 2);
        assert_refused(&scope("{}, {}"), "'one'");
        assert_refused(&scope(&format!("{{^bb0:}}, {jumps}")), "'at_most_one'");
        assert_refused(&scope("{^bb0:}, {}, {}"), "'others'");
    }

    #[test]
    fn attributes_of_values() {
        let text = "%number, %test:3 = pinned.typed 1 : i8, %arg2 %arg2 : f32";
        let (mut ir, op) = parse::<TypedOp>(text);
        assert_eq!(op.display(&ir).to_string(), text);
        assert!(op.results(&ir).types().eq([Type::I8, Type::I1, Type::F32, Type::F32]));
        assert_eq!(op.effects(&ir).len(), 4);

        let op = InferredOp::build().insert(&mut Builder::new(&mut ir));
        assert_eq!(op.result(&ir).ty(&ir), Type::F16);
    }

    #[test]
    fn attributes_of_data() {
        let mut ir = Ir::new(&Context::new());
        let op = DataOp::build(4).c(true).insert(&mut Builder::new(&mut ir));
        let read = |name| op.inherent_attr(&ir, name).unwrap().to_string();
        assert_eq!(["A", "C", "d", "E"].map(read), ["\"x\"", "unit", "4 : i64", "5 : i64"]);
        assert_eq!((op.b(&ir), *op.f(&ir)), (0, 0));
        assert!(op.is_derived(&ir, "G"));
        assert_fails(op.materialize_derived(&ir), "'h' has no attribute form");
    }
}

mod op_format {
    use super::*;

    #[op(dialect = Pinned, name = "whole",
         format = "operands prop-dict attr-dict-with-keyword `:` \
                   functional-type(operands, results)")]
    struct WholeOp {
        inputs: Vec<Operand>,
        depth: Attr<I64Attr>,
        outputs: Vec<OpResult>,
    }

    #[op(dialect = Pinned, name = "lists",
         format = "operands attr-dict `:` type(operands) `->` type(results)")]
    struct ListsOp {
        inputs: Vec<Operand>,
        outputs: Vec<OpResult>,
    }

    #[op(dialect = Pinned, name = "parts",
         format = "(`on` $on^):(`off`)? oilist(`low` $low | `high` $high) ` ` `[` `` $count `]` \
                   custom<Again>(ref($count)) qualified($edge) attr-dict `\n` qualified(type($result))")]
    struct PartsOp {
        on: Flag,
        low: Option<Attr<I64Attr>>,
        high: Option<Attr<I64Attr>>,
        count: Attr<I64Attr>,
        edge: Attr<enums::Edge>,
        result: OpResult<kinds::PlainType>,
    }

    struct Again;

    impl Again {
        fn parse(p: &mut Parser<'_>, count: i64) -> Result<()> {
            ensure!(p.parse::<i64>()? == count, "it differs");
            Ok(())
        }

        fn print(p: &mut Printer<'_>, count: i64) {
            p.print(count);
        }
    }

    #[test]
    fn directives() {
        assert_round_trips(
            "%0 = pinned.whole %arg0 <{depth = 1 : i64}> attributes {a} : (i32) -> i1",
        );
        assert_round_trips("%0 = pinned.lists %arg0 : i32 -> i1");
        assert_round_trips(
            "%0 = pinned.parts off low 1 high 2 [3] 3 #pinned.edge<is Up>\n !pinned.plain",
        );
    }
}

mod op_family {
    use super::*;

    #[op_family(dialect = Pinned, traits(Pure), format = "`(` $a `)` `(` $b `)` attr-dict",
                segments(operands), equal_sizes(results), default_dialect = "pinned", facts(1u8),
                requires(Since(1)))]
    struct Family {
        a: Vec<Operand<I32>>,
        b: Vec<Operand<I32>>,
        #[types(none(c))]
        results: Vec<OpResult>,
        c: OpResult<I1>,
    }

    fn none(_: Type, _: &Context) -> Option<Vec<Type>> {
        Some(Vec::new())
    }

    #[op(family = Family, name = "member")]
    struct MemberOp;

    #[test]
    fn arguments() {
        let (ir, op) = parse::<MemberOp>("%0 = pinned.member() (%arg0)");
        assert_eq!((op.a(&ir).len(), op.b(&ir).len()), (0, 1));
        assert!(op.has_trait::<Pure>(&ir));
        assert_eq!(MemberOp::def().fact::<u8>(), Some(&1));
        assert_eq!(since(&op.requirements(&ir)), [1]);
    }
}

mod kinds {
    use super::*;

    #[type_def(dialect = Pinned, name = "plain")]
    pub struct PlainType;

    #[type_def(dialect = Pinned, name = "sized", format = "`<` struct(params) `>`", bytecode = 3,
               requires(Since(4)), constructor = intern)]
    struct SizedType {
        #[param(default = 8)]
        bits: u32,
        #[param(default, private)]
        offset: u32,
    }

    impl SizedType {
        fn try_get(cx: &Context, bits: u32, offset: u32) -> Result<Self> {
            Self::try_intern(cx, bits, offset % bits.max(1))
        }
    }

    #[type_def(dialect = Pinned, name = "late")]
    struct LateType {
        name: String,
        #[param(late)]
        body: Type,
    }

    #[implement]
    impl TypeSyntax for LateType {
        fn parse(p: &mut Parser<'_>) -> Result<Type> {
            let name: String = p.enclosed("<", ">", Parser::parse)?;
            Ok(*Self::get(p, &name))
        }

        fn print(&self, p: &mut Printer<'_>) {
            p.print("<");
            p.string(self.name(p.ir()));
            p.print(">");
        }
    }

    #[attr_def(dialect = Pinned, name = "number", format = "`<` params `>`", bytecode = 5,
               requires(Since(6)), constructor = intern)]
    struct NumberAttr {
        value: u32,
        #[param(self_type)]
        ty: Type,
    }

    impl NumberAttr {
        fn try_get(cx: &Context, value: u32, ty: Type) -> Result<Self> {
            Self::try_intern(cx, value, ty)
        }
    }

    #[test]
    fn arguments() -> Result<()> {
        let (cx, mut all) = (Context::new(), Requirements::default());
        let sized = SizedType::intern(&cx, 8, 0);
        assert_eq!(cx.parse_type("!pinned.sized<offset = 16>")?, *sized);
        assert_eq!(cx.parse_type("!pinned.sized<bits = 8>")?, *sized);
        let number = NumberAttr::intern(&cx, 1, Type::I8);
        assert_eq!(cx.parse_attribute("#pinned.number<1> : i8")?, *number);
        assert_eq!(
            (<SizedType as TypeEncoding>::code(), <NumberAttr as AttrEncoding>::code()),
            (3, 5)
        );
        sized.require(&cx, &mut all);
        number.require(&cx, &mut all);
        assert_eq!(since(&all), [4, 6]);

        LateType::get(&cx, "a").set_body(&cx, Type::I1)?;
        assert_eq!(LateType::get(&cx, "a").body(&cx), Some(Type::I1));
        Ok(())
    }
}

mod enums {
    use super::*;

    #[enum_def(storage = i64)]
    enum Wide {
        #[case("1st")]
        First = 4,
        #[requires(Since(2))]
        SecondOne,
    }

    #[enum_def(dialect = Pinned, name = "edge", format = "`<` `is` $value `>`", verbatim)]
    pub enum Edge {
        Up,
    }

    #[bit_enum(storage = i32, separator = ", ", verbatim)]
    enum Access {
        Read = 1,
        Write = 1 << 1,
        Run = 4,
        #[case("rw")]
        #[requires(Since(9))]
        Both = Read | Write,
    }

    #[bit_enum(dialect = Pinned, name = "sides", format = "`<` `is` $value `>`")]
    enum Sides {
        None = 0,
        Left = 1,
        Right = 2,
    }

    #[test]
    fn arguments() {
        let (cx, mut all) = (Context::new(), Requirements::default());
        let attrs = [
            Wide::make(Wide::SecondOne, &cx),
            Edge::make(Edge::Up, &cx),
            Access::make(Access::Both, &cx),
            Sides::make(Sides::Left | Sides::Right, &cx),
        ];
        let expected =
            ["5 : i64", "#pinned.edge<is Up>", "3 : i32", "#pinned.sides<is left|right>"];
        assert_eq!(attrs.map(|attr| attr.to_string()), expected);
        assert_eq!((Access::Read | Access::Run).to_string(), "Read, Run");
        assert_eq!([Wide::First.to_string(), Access::Both.to_string()], ["1st", "rw"]);
        Enum::require(Wide::SecondOne, &mut all);
        Enum::require(Access::Both, &mut all);
        assert_eq!(since(&all), [2, 9]);
    }
}

mod interfaces {
    use super::*;

    #[op(dialect = Pinned, name = "checked", format = "attr-dict")]
    struct CheckedOp;

    fn refuse(op: Op, name: &str, ir: &Ir) -> Result<()> {
        ensure!(op.attr(ir, name).is_none(), "it is {name}");
        Ok(())
    }

    #[interface(Op, verify = |op, ir| refuse(*op, "early", ir),
                verify_regions = |op, ir| refuse(*op, "late", ir))]
    trait Checked {}

    #[implement]
    impl Checked for CheckedOp {}

    #[model(fallback = Pinned, when = |op, ir| op.attr(ir, "known").is_some())]
    struct Known(Op);

    #[implement]
    impl Checked for Known {}

    #[attr_def(dialect = Pinned, name = "never")]
    struct NeverAttr;

    #[interface(Attribute, verify = |_, _| bail!("it is never valid"))]
    trait Never {}

    #[implement]
    impl Never for NeverAttr {}

    #[interface(Dialect)]
    trait Marked {}

    #[implement]
    impl Marked for Pinned {}

    #[interface(Type)]
    trait Size {
        fn size(&self) -> u32;
    }

    #[interface(Type)]
    trait Packed: Size {}

    #[implement(IntegerType, FloatType)]
    impl Size for _ {
        fn size(&self) -> u32 {
            self.width()
        }
    }

    #[model]
    struct IndexSize(IndexType);

    #[implement(manual)]
    impl Size for IndexSize {
        fn size(&self) -> u32 {
            64
        }
    }

    #[model(inherits(Size))]
    struct PackedInteger(IntegerType);

    #[model(inherits(Size = IndexSize))]
    struct PackedIndex(IndexType);

    #[implement(PackedInteger, PackedIndex, manual)]
    impl Packed for _ {}

    #[test]
    fn arguments_of_interface() {
        assert_refused("pinned.checked {early}", "it is early");
        assert_refused("pinned.checked {late}", "it is late");
        let cx = Context::new();
        assert_fails(NeverAttr::try_get(&cx), "it is never valid");
        assert!(cx.cast::<dyn Marked>(cx.load::<Pinned>()).is_some());
    }

    #[test]
    fn arguments_of_implement_and_model() -> Result<()> {
        let mut ir = Ir::new(&Context::new());
        for (attrs, is_known) in [("{known}", true), ("", false)] {
            let op = parse_in(&mut ir, &format!(r#""pinned.other"() {attrs} : () -> ()"#))?;
            assert_eq!(ir.cast::<dyn Checked>(op).is_some(), is_known);
        }
        let size = |ty: Type| Some(ir.cast::<dyn Size>(ty)?.size());
        assert_eq!([Type::I8, Type::F16, Type::INDEX].map(size), [Some(8), Some(16), None]);
        ir.attach::<dyn Size, IndexSize>()?;
        ir.attach::<dyn Packed, PackedIndex>()?;
        ir.attach::<dyn Packed, PackedInteger>()?;
        let size = |ty: Type| Some(ir.cast::<dyn Packed>(ty)?.size());
        assert_eq!([Type::I8, Type::INDEX].map(size), [Some(8), Some(64)]);
        Ok(())
    }
}

mod pattern {
    use super::*;

    #[op_family(dialect = Pinned, format = "attr-dict")]
    struct Bare;

    #[op(family = Bare, name = "stale")]
    struct StaleOp;

    #[op(family = Bare, name = "spare")]
    struct SpareOp;

    #[op(family = Bare, name = "broken")]
    struct BrokenOp;

    #[pattern(canonicalize, benefit = 2, on(StaleOp, SpareOp))]
    fn tidy(_: _, _: &mut Rewriter) -> Option<[Value; 0]> {
        Some([])
    }

    #[derive(Default)]
    struct Mend;

    #[pattern(repair)]
    impl Mend {
        fn rewrite(&self, _: BrokenOp, _: &mut Rewriter) -> Option<[Value; 0]> {
            Some([])
        }
    }

    #[test]
    fn arguments() -> Result<()> {
        let mut ir = Ir::new(&Context::new());
        let module = ir.parse_module("pinned.stale\npinned.spare\npinned.broken")?;
        Greedy::new(&PatternSet::new()).run(module, &mut ir);
        assert_eq!(module.block(&ir).ops(&ir).count(), 2);
        SingleWalk::new(PatternSet::canonicalizations()).run(module, &mut ir);
        assert!(module.block(&ir).is_empty(&ir));
        assert_eq!(tidy.benefit(), 2);
        Ok(())
    }
}

mod property {
    use super::*;

    /// Each of these `impl`s would clash with the derived one.
    #[derive(Clone, Property)]
    #[property(custom(attr, text, identity))]
    struct Nothing;

    impl ToAttr for Nothing {
        fn to_attr(&self, _: &Context) -> Attribute {
            Attribute::UNIT
        }
    }

    impl FromAttr for Nothing {
        fn from_attr(_: Attribute, _: &Context) -> Result<Self> {
            Ok(Self)
        }
    }

    impl Syntax for Nothing {
        fn is_next(p: &Parser<'_>) -> bool {
            p.at("nothing")
        }

        fn parse(p: &mut Parser<'_>) -> Result<Self> {
            p.expect("nothing").map(|()| Self)
        }

        fn print(&self, p: &mut Printer<'_>) {
            p.print("nothing");
        }
    }

    impl Identity for Nothing {
        fn same(&self, _: &Self) -> bool {
            true
        }

        fn hash_into(&self, _: &mut dyn Hasher) {}
    }

    #[op(dialect = Pinned, name = "holder", format = "$held attr-dict")]
    struct HolderOp {
        #[prop]
        held: Nothing,
    }

    #[test]
    fn arguments() {
        assert_round_trips("pinned.holder nothing");
    }
}

mod passes {
    use super::*;

    fn mark(op: Op, value: u32, ir: &mut Ir) {
        let value = value.to_attr(ir);
        op.set_discardable_attr(ir, "pinned.mark", value);
    }

    #[pass(name = "pinned-mark", on = ModuleOp, depends(Pinned))]
    #[non_exhaustive]
    struct Mark {
        #[option(default = 10, name = "first")]
        a: u32,
        #[option(default = "1,2")]
        others: Vec<u32>,
    }

    impl Pass for Mark {
        fn run(&self, module: ModuleOp, cx: &mut PassContext) -> Result<()> {
            mark(*module, self.a + self.others.iter().sum::<u32>(), cx);
            Ok(())
        }
    }

    #[pass(local)]
    fn pinned_local(op: Op, ir: &mut Ir) {
        mark(op, 0, ir);
    }

    #[pipeline(name = "pinned-pipeline")]
    fn both() -> Pipeline {
        Pipeline::new().then(PinnedLocal).then(Mark::default().others(vec![4]))
    }

    fn marks(pipeline: &str) -> Result<Vec<u32>> {
        let mut ir = Ir::new(&Context::new());
        let module = ir.parse_module("module { module {} }")?;
        format!("builtin.module({pipeline})").parse::<Pipeline>()?.run(module, &mut ir)?;
        assert!(ir.loaded_dialects().any(|dialect| dialect == Dialect::of::<Pinned>()));
        let marks = module.walk(&ir).filter_map(|op| op.attr(&ir, "pinned.mark"));
        marks.map(|mark| u32::from_attr(mark, &ir)).collect()
    }

    #[test]
    fn arguments() -> Result<()> {
        assert_eq!(marks("pinned-mark{first=20}")?, [23]);
        assert_eq!(marks("pinned-pipeline")?, [14, 0]);
        Ok(())
    }
}
