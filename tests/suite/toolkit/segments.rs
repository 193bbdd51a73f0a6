//! Several fields of varying size in one op.

use super::*;

#[dialect(name = "seg")]
struct Seg;

#[op(dialect = Seg, name = "split", segments(operands, results),
     format = "`[` $head `]` $pivot `(` ($spare^)? `)` `[` $tail `]` attr-dict
               `->` `[` type($low) `]` `[` type($high) `]`")]
struct SplitOp {
    head: Vec<Operand<I32>>,
    pivot: Operand<I32>,
    spare: Option<Operand<I32>>,
    tail: Vec<Operand<I32>>,
    low: Vec<OpResult>,
    high: Vec<OpResult>,
}

const SPLIT: &str = "%0:3 = seg.split[%arg0, %arg0] %arg1() [%arg0] -> [i1] [i8, i16]";

#[op(dialect = Seg, name = "zip", equal_sizes(operands, results),
     format = "`[` $keys `]` $scale `[` $values `]` attr-dict `->` `[` type($low) `]` `[` type($high) `]`")]
struct ZipOp {
    keys: Vec<Operand<I32>>,
    scale: Operand<Index>,
    values: Vec<Operand<F32>>,
    low: Vec<OpResult>,
    high: Vec<OpResult>,
}

const ZIP: &str = "%0:2 = seg.zip[%arg0, %arg1] %arg3[%arg2, %arg2] -> [i1] [i8]";

#[op(dialect = Seg, name = "nest", segments(operands),
     format = "`[` $plain `]` $lists attr-dict `:` type($lists)")]
struct NestOp {
    plain: Vec<Operand<Index>>,
    lists: Vec<Vec<Operand>>,
}

const NEST: &str = "seg.nest[%arg3] (%arg0, %arg2), (), (%arg1) : (i32, f32), (), (i32)";

fn numbers(ir: &Ir, op: Op, name: &str) -> Vec<i32> {
    Vec::from_attr(op.attr(ir, name).unwrap(), ir).unwrap()
}

#[test]
fn sizes_follow_from_the_syntax() {
    [SPLIT, ZIP, NEST, "seg.split[] %arg1(%arg0) [] -> [] []"]
        .into_iter()
        .for_each(assert_round_trips);
    let (ir, op) = parse::<SplitOp>(SPLIT);
    assert_eq!(numbers(&ir, *op, "operandSegmentSizes"), [2, 1, 0, 1]);
    assert_eq!(numbers(&ir, *op, "resultSegmentSizes"), [1, 2]);
    assert_eq!(op.high(&ir).types().collect::<Vec<_>>(), [Type::I8, Type::I16]);
}

#[test]
fn every_edit_keeps_the_sizes_right() {
    type Edit = fn(SplitOp, &mut Ir, Value);
    let edits: [(Edit, [i32; 4]); 11] = [
        (|op, ir, x| op.set_head(ir, &[x; 5]), [5, 1, 0, 1]),
        (|op, ir, _| op.set_head(ir, &[]), [0, 1, 0, 1]),
        (|op, ir, x| op.set_pivot(ir, x), [2, 1, 0, 1]),
        (|op, ir, x| op.set_spare(ir, Some(x)), [2, 1, 1, 1]),
        (|op, ir, x| op.set_operand(ir, 3, x), [2, 1, 0, 1]),
        (|op, ir, x| op.set_operands(ir, &[x; 4]), [2, 1, 0, 1]),
        (|op, ir, x| op.insert_operands(ir, 0, &[x]), [3, 1, 0, 1]),
        (|op, ir, x| op.insert_operands(ir, 2, &[x, x]), [4, 1, 0, 1]),
        (|op, ir, x| op.insert_operands(ir, 3, &[x]), [2, 1, 0, 2]),
        (|op, ir, _| op.erase_operands(ir, 1..2), [1, 1, 0, 1]),
        (|op, ir, _| op.erase_operands(ir, 3..4), [2, 1, 0, 0]),
    ];
    for (edit, sizes) in edits {
        let (mut ir, op) = parse::<SplitOp>(SPLIT);
        let [x, pivot, ..] = arguments(&ir, *op);
        edit(op, &mut ir, pivot);
        assert_eq!(numbers(&ir, *op, "operandSegmentSizes"), sizes);
        assert_eq!(op.pivot(&ir), pivot);
        assert_eq!(x.uses(&ir).count() + pivot.uses(&ir).count(), op.operands(&ir).len());
        op.verify(&ir).unwrap();
    }
}

#[test]
fn erasing_a_single_operand_is_left_to_the_verifier() {
    let (mut ir, op) = parse::<SplitOp>(SPLIT);
    op.erase_operands(&mut ir, 1..4);
    assert_eq!(numbers(&ir, *op, "operandSegmentSizes"), [1, 0, 0, 0]);
    assert_fails(op.verify(&ir), "'pivot' must be one operand");
}

#[test]
#[should_panic(expected = "this op has segments")]
fn replacing_all_operands_cannot_change_their_number() {
    let (mut ir, op) = parse::<SplitOp>(SPLIT);
    op.set_operands(&mut ir, &[]);
}

#[test]
fn sizes_are_read_and_set_by_both_names() {
    for name in ["operandSegmentSizes", "operand_segment_sizes"] {
        let (mut ir, op) = parse::<SplitOp>(SPLIT);
        let sizes = DenseI32ArrayAttr::get(&ir, &[0, 1, 1, 2]);
        op.set_inherent_attr(&mut ir, name, sizes).unwrap();
        assert_eq!((op.head(&ir).len(), op.tail(&ir).len()), (0, 2));
        assert_eq!(numbers(&ir, *op, name), [0, 1, 1, 2]);
        assert!(op.discardable_attrs(&ir).is_empty());
        for (open, close) in [("<{", "}>"), ("{", "}")] {
            let sizes = format!("{open}{name} = array<i32: 0, 1, 0, 1>{close}");
            let text = format!("\"seg.split\"(%arg0, %arg1) {sizes} : (i32, i32) -> ()");
            assert_prints(&text, "seg.split[] %arg0() [%arg1] -> [] []");
        }
    }
    let (ir, op) = parse::<SplitOp>(SPLIT);
    assert_eq!(numbers(&ir, *op, "result_segment_sizes"), [1, 2]);
}

#[test]
fn wrong_sizes_are_refused() {
    for (sizes, message) in [
        ("array<i32: 1, 1>", "an array<i32> of 4 numbers"),
        ("array<i64: 0, 1, 0, 1>", "an array<i32> of 4 numbers"),
        ("array<i32: 1, 1, 0, 1>", "add up to 3"),
        ("array<i32: -1, 1, 0, 2>", "negative"),
        ("array<i32: 0, 2, 0, 0>", "'pivot' must be one operand"),
    ] {
        let sizes = format!("<{{operandSegmentSizes = {sizes}}}>");
        assert_refused(&format!("\"seg.split\"(%arg0, %arg1) {sizes} : (i32, i32) -> ()"), message);
    }
}

#[test]
fn equal_groups_share_the_values() {
    let (mut ir, op) = parse::<ZipOp>(ZIP);
    let [a, b, float, index, _] = arguments(&ir, *op);
    assert_eq!((op.keys(&ir).to_vec(), op.scale(&ir)), (vec![a, b], index));
    assert_eq!(op.properties(&ir), None);
    op.set_keys(&mut ir, &[b, a]);
    op.set_operands(&mut ir, &[b, index, float]);
    assert_eq!(op.values(&ir).to_vec(), [float]);
    assert_refused("seg.zip[%arg0] %arg3[%arg2, %arg2, %arg2] -> [] []", "of one size");
    assert_refused("%0:2 = seg.zip[] %arg3[] -> [i1, i1] []", "of one size");
    assert_refused(r#""seg.zip"(%arg0, %arg3) : (i32, index) -> ()"#, "of one size");
}

#[test]
#[should_panic(expected = "must be of one size")]
fn a_setter_cannot_resize_one_of_equal_groups() {
    let (mut ir, op) = parse::<ZipOp>(ZIP);
    op.set_keys(&mut ir, &[]);
}

#[test]
#[should_panic(expected = "must be of one size")]
fn a_builder_refuses_unequal_operands() {
    let (ir, op) = parse::<ZipOp>(ZIP);
    ZipOp::build(op.scale(&ir)).keys(op.keys(&ir)).into_state(&ir);
}

#[test]
#[should_panic(expected = "must be of one size")]
fn a_builder_refuses_unequal_results() {
    let (ir, op) = parse::<ZipOp>(ZIP);
    ZipOp::build(op.scale(&ir)).high([Type::I1; 2]).into_state(&ir);
}

#[test]
fn edits_keep_nested_lengths_right() {
    let (mut ir, op) = parse::<NestOp>(NEST);
    let [a, _, _, index, _] = arguments(&ir, *op);
    let sizes = |ir: &Ir| ["operandSegmentSizes", "lists_lengths"].map(|n| numbers(ir, *op, n));
    assert_eq!(sizes(&ir), [vec![1, 3], vec![2, 0, 1]]);
    op.insert_operands(&mut ir, 2, &[a]);
    assert_eq!(sizes(&ir), [vec![1, 4], vec![3, 0, 1]]);
    op.erase_operands(&mut ir, 0..2);
    assert_eq!(sizes(&ir), [vec![0, 3], vec![2, 0, 1]]);
    op.set_lists(&mut ir, &[vec![], vec![index]]);
    assert_eq!(op.display(&ir).to_string(), "seg.nest[] (), (%arg3) : (), (index)");
    let built = NestOp::build().lists([vec![], vec![index]]).insert(&mut Builder::new(&mut ir));
    assert!(built.is_equivalent(&ir, *op));
}

#[test]
fn nested_lengths_must_cover_the_operands() {
    for lengths in ["2", "-1, 2"] {
        let sizes = format!(
            "lists_lengths = array<i32: {lengths}>, operandSegmentSizes = array<i32: 0, 1>"
        );
        assert_refused(&format!("\"seg.nest\"(%arg0) <{{{sizes}}}> : (i32) -> ()"), "must divide");
    }
}
