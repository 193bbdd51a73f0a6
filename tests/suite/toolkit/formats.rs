//! The declarative format of ops. Spaces are where MLIR's generated printers put them.

use super::*;

#[dialect(name = "fmt")]
struct Fmt;

#[op(dialect = Fmt, name = "literals",
     format = "`word` `->` `:` `,` `=` `<` `>` `(` `)` `[` `]` `?` `+` `*` `{` `}` `end` `(` `)`
               `` `tight` ` ` `[` `]` `\n` `` `below` attr-dict")]
struct LiteralsOp;

#[op(dialect = Fmt, name = "groups",
     format = "(`on` $flag^) : (`off`)? (`(` $input^ `:` type($input) `)`)?
               (`size` $size^) : (`unsized`)? ($name^)? (`->` type($outputs)^)? attr-dict-with-keyword")]
struct GroupsOp {
    flag: Flag,
    input: Option<Operand>,
    #[attr(default = 1)]
    size: Attr<I64Attr>,
    #[attr(rename = "sym")]
    name: Option<Attr<SymbolNameAttr>>,
    outputs: Vec<OpResult>,
}

#[op(dialect = Fmt, name = "either", segments(operands),
     format = "(`int` $int^) : (`float` `[` $floats `]`)? attr-dict")]
struct EitherOp {
    int: Option<Operand<I32>>,
    floats: Vec<Operand<F32>>,
}

#[op(dialect = Fmt, name = "pair", format = "(`from` $low^ `to` $high)? attr-dict")]
struct PairOp {
    low: Option<Attr<I64Attr>>,
    high: Option<Attr<I64Attr>>,
}

#[op(dialect = Fmt, name = "clauses", segments(operands),
     format = "oilist(`private` `(` $private `:` type($private) `)` | `if` $condition
                      | `nowait` $nowait | `depth` `=` $depth) attr-dict")]
struct ClausesOp {
    private: Vec<Operand>,
    condition: Option<Operand<I32>>,
    nowait: Flag,
    #[prop(default)]
    depth: u32,
}

#[op(dialect = Fmt, name = "whole", segments(operands),
     format = "operands attr-dict `:` functional-type(operands, results)")]
struct WholeOp {
    first: Vec<Operand>,
    second: Vec<Operand>,
    outputs: Vec<OpResult>,
}

#[op(dialect = Fmt, name = "types", format = "`(` operands `)` attr-dict `:` type(operands) `->` type(results)")]
struct TypesOp {
    first: Operand,
    rest: Vec<Operand>,
    output: OpResult,
}

#[op(dialect = Fmt, name = "dicts", format = "prop-dict attr-dict")]
struct DictsOp {
    size: Option<Attr<I32Attr>>,
    #[prop(default)]
    depth: u32,
}

#[type_def(dialect = Fmt, name = "box", format = "`<` $element `>`")]
struct BoxType {
    element: Type,
}

#[attr_def(dialect = Fmt, name = "tag", format = "`<` $number `>`")]
struct TagAttr {
    number: i64,
}

#[op(dialect = Fmt, name = "qualified",
     format = "$short `,` qualified($long) attr-dict `:` type($a) `,` qualified(type($b))")]
struct QualifiedOp {
    short: Attr<TagAttr>,
    long: Attr<TagAttr>,
    a: OpResult<BoxType>,
    b: OpResult<BoxType>,
}

#[op(dialect = Fmt, name = "end", traits(Terminator), format = "attr-dict")]
struct EndOp;

#[op(dialect = Fmt, name = "branches", default_dialect = "fmt",
     traits(SingleBlockImplicitTerminator<EndOp>),
     format = "$then (`else` $otherwise^)? (`cases` $cases^)? attr-dict")]
struct BranchesOp {
    then: Region,
    otherwise: Region,
    cases: Vec<Region>,
}

#[op(dialect = Fmt, name = "regions", format = "attr-dict-with-keyword regions")]
struct RegionsOp {
    first: Region,
    rest: Vec<Region>,
}

#[op(dialect = Fmt, name = "jump", traits(Terminator), format = "successors attr-dict")]
struct JumpOp {
    first: Successor,
    rest: Vec<Successor>,
}

#[op(dialect = Fmt, name = "fork", traits(Terminator), format = "(`to` $rest^ `or`)? $first attr-dict")]
struct ForkOp {
    first: Successor,
    rest: Vec<Successor>,
}

#[op(dialect = Fmt, name = "custom",
     format = "$input `:` type($input) custom<Cast>(ref(type($input)), type($output))
               (custom<Stars>($stars)^)? custom<With>(attr-dict)")]
struct CustomOp {
    input: Operand,
    #[prop(default)]
    stars: u32,
    output: OpResult,
}

#[op(dialect = Fmt, name = "loop", traits(NoTerminator),
     format = "$count custom<Bindings>(ref($count), $inputs, type($inputs), $body) attr-dict")]
struct LoopOp {
    count: Attr<I64Attr>,
    inputs: Vec<Operand>,
    body: Region,
}

/// `(%a = %x, %b = %y) {..}`, where all are indices, and `count` says how many there are.
struct Bindings;

impl Bindings {
    fn parse(p: &mut Parser<'_>, count: i64) -> Result<(Vec<OperandName>, Vec<Type>, Region)> {
        let bindings = p.delimited("(", ")", |p| {
            let argument = p.argument_of_type(Type::INDEX)?;
            p.expect("=")?;
            Ok((argument, p.operand()?))
        })?;
        ensure!(bindings.len() as i64 == count, "expected {count} bindings");
        let (arguments, inputs): (Vec<_>, Vec<_>) = bindings.into_iter().unzip();
        Ok((inputs, vec![Type::INDEX; arguments.len()], p.region(&arguments)?))
    }

    fn print(p: &mut Printer<'_>, _: i64, inputs: Values<'_>, _: Vec<Type>, body: Region) {
        p.print("(");
        p.list(body.arguments(p.ir()).zip(inputs).map(|(inner, outer)| (inner, " = ", outer)));
        p.print(") ");
        p.region(body, RegionStyle::FULL.without_entry_arguments());
    }
}

/// `same`, or `to` and a type.
struct Cast;

impl Cast {
    fn parse(p: &mut Parser<'_>, from: Type) -> Result<Type> {
        if p.eat("same") { Ok(from) } else { p.expect("to").and_then(|()| p.parse()) }
    }

    fn print(p: &mut Printer<'_>, from: Type, to: Type) {
        if from == to { p.print("same") } else { p.print(("to ", to)) }
    }
}

/// A number in unary.
struct Stars;

impl Stars {
    fn parse(p: &mut Parser<'_>) -> Result<u32> {
        Ok(std::iter::from_fn(|| p.eat("*").then_some(1)).sum())
    }

    fn print(p: &mut Printer<'_>, stars: &u32) {
        p.print("*".repeat(*stars as usize).as_str());
    }
}

/// The number of attributes, and then their dictionary.
struct With;

impl With {
    fn parse(p: &mut Parser<'_>) -> Result<Vec<NamedAttr>> {
        p.integer::<usize>()?;
        p.attr_dict()
    }

    fn print(p: &mut Printer<'_>, attrs: Vec<NamedAttr>) {
        p.print(attrs.len());
        if !attrs.is_empty() {
            p.print((" ", DictionaryAttr::get(p, attrs)));
        }
    }
}

#[test]
fn literals_and_whitespace() {
    assert_round_trips("fmt.literals word -> :, = <> () [] ? + * {} end()tight []\nbelow");
    assert_refused("fmt.literals word :", "expected '->'");
}

#[test]
fn optional_groups() {
    assert_round_trips("fmt.groups off unsized");
    assert_round_trips("%0:2 = fmt.groups on(%arg0 : i32) size 2 @a -> i1, i8 attributes {x}");
    assert_prints("fmt.groups off size 1", "fmt.groups off unsized");
    assert_refused("fmt.groups unsized", "expected 'off'");
    assert_refused("fmt.groups on size 2 attributes {size = 3}", "'size' is given twice");
}

#[test]
fn an_else_branch_can_hold_fields() {
    assert_round_trips("fmt.either int %arg0");
    assert_round_trips("fmt.either float[%arg2, %arg2]");
}

#[test]
fn what_the_custom_form_would_lose_prints_in_the_generic_form() {
    let sizes = "<{operandSegmentSizes = array<i32: 1, 1>}>";
    assert_round_trips(&format!("\"fmt.either\"(%arg0, %arg2) {sizes} : (i32, f32) -> ()"));
    assert_round_trips("fmt.pair from 1 to 2");
    assert_round_trips(r#""fmt.pair"() <{low = 1 : i64}> : () -> ()"#);
    assert_round_trips(r#""fmt.pair"() <{high = 2 : i64}> : () -> ()"#);
}

#[test]
fn clauses_come_in_any_order_but_once() {
    assert_round_trips("fmt.clauses");
    assert_prints(
        "fmt.clauses depth = 2 nowait if %arg0 private(%arg2, %arg3 : f32, index)",
        "fmt.clauses private(%arg2, %arg3 : f32, index) if %arg0 nowait depth = 2",
    );
    assert_refused("fmt.clauses nowait if %arg0 nowait", "the clause 'nowait' is given twice");
}

#[test]
fn whole_lists() {
    let sizes = "{operandSegmentSizes = array<i32: 1, 1>}";
    assert_round_trips(&format!("%0:2 = fmt.whole %arg0, %arg2 {sizes} : (i32, f32) -> (i1, i8)"));
    assert_refused("fmt.whole %arg0 : (i32) -> ()", "1 operand");
    assert_round_trips("%0 = fmt.types(%arg0, %arg2, %arg3) : i32, f32, index -> i1");
    assert_refused("%0 = fmt.types(%arg0, %arg2) : i32 -> i1", "2 operands");
    assert_refused("fmt.types(%arg0) : i32 -> i1, i1", "2 results");
}

#[test]
fn properties_and_attributes_have_their_own_dictionaries() {
    assert_round_trips("fmt.dicts");
    assert_round_trips("fmt.dicts <{depth = 2 : i32, size = 1 : i32}> {other}");
}

#[test]
fn a_known_kind_goes_without_its_name_unless_qualified() {
    let text = "%0:2 = fmt.qualified <1>, #fmt.tag<2> : <i1>, !fmt.box<i8>";
    assert_round_trips(text);
    assert_prints("fmt.qualified #fmt.tag<1>, #fmt.tag<2> : !fmt.box<i1>, !fmt.box<i8>", text);
}

#[test]
fn regions() {
    assert_round_trips("fmt.branches {\n  dicts\n}");
    assert_round_trips("fmt.branches {\n} else {\n} cases {\n}, {\n  end {x}\n} {y}");
    assert_round_trips("fmt.regions attributes {x} {\n  fmt.end\n}, {\n}");
}

#[test]
fn successors() {
    let blocks = "\n^a: cf.br ^b\n^b:";
    assert_prints(&format!("fmt.jump ^a, ^b {blocks}"), "fmt.jump ^bb1, ^bb2");
    assert_prints(&format!("fmt.fork to ^b, ^b or ^a {blocks}"), "fmt.fork to ^bb2, ^bb2 or ^bb1");
    let (ir, op) = parse::<ForkOp>(&format!("fmt.fork to ^b or ^a {blocks}"));
    assert_eq!(op.block(&ir).unwrap().next(&ir), Some(op.first(&ir)));
}

#[test]
fn custom_directives() {
    assert_round_trips("%0 = fmt.custom %arg0 : i32 same 0");
    assert_round_trips("%0 = fmt.custom %arg0 : i32 to i64 *** 1 {x}");
    assert_round_trips("fmt.loop 1 (%arg5 = %arg3) {\n  fmt.dicts\n}");
    assert_refused("fmt.loop 2 (%i = %arg3) {}", "expected 2 bindings");
    assert_refused("%0 = fmt.custom %arg0 : i32 as i64 0", "expected 'to'");
}
