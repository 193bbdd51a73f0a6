//! Affine algebra, reassociations and strides, and the field attributes that ops on buffers use.

use isogloss::affine::{AffineExpr, AffineOperator};
use isogloss::prelude::*;

use crate::support::Random;

fn map(cx: &Context, text: &str) -> AffineMapAttr {
    cx.parse_attribute(&format!("affine_map<{text}>")).unwrap().cast().unwrap()
}

#[test]
fn maps_simplify_to_their_normal_form() {
    let cx = Context::new();
    for (given, expected) in [
        ("(d0 + d1) * 2 - d0 + s0", "d0 + d1 * 2 + s0"),
        ("(d0 * 4 + 2) floordiv 8", "(d0 * 2 + 1) floordiv 4"),
        ("(d0 floordiv 4) * 4 + d0 mod 4", "d0"),
        ("(d0 * 6 + d1 * 3) ceildiv 3", "d0 * 2 + d1"),
        ("(d0 * s0) floordiv s0", "d0"),
        ("(d1 + d0 * s0) * 2 - d1", "d0 * s0 * 2 + d1"),
        ("d0 floordiv 0", "d0 floordiv 0"),
    ] {
        let [given, expected] =
            [given, expected].map(|expr| map(&cx, &format!("(d0, d1)[s0] -> ({expr})")));
        assert_eq!(given.simplify(&cx), expected);
    }
}

#[test]
fn maps_compose_and_invert() {
    let cx = Context::new();
    let (outer, inner) = (map(&cx, "(i, j)[n] -> (i + j + n)"), map(&cx, "(i)[m] -> (i * 2, m)"));
    assert_eq!(outer.compose(&cx, inner).evaluate(&cx, &[1, 10, 100]), Some(vec![112]));
    let repeats = map(&cx, "(i, j) -> (j, i + j, j, i)");
    assert_eq!(repeats.inverse_permutation(&cx), Some(map(&cx, "(a, b, c, d) -> (d, a)")));
    assert_eq!(repeats.as_projection(&cx), None);
    let projection = map(&cx, "(i, j, k) -> (k, i)");
    assert_eq!(projection.as_projection(&cx), Some(vec![2, 0]));
    assert_eq!((projection.as_permutation(&cx), projection.inverse_permutation(&cx)), (None, None));
}

#[test]
fn two_shapes_settle_a_reassociation_or_not() {
    const N: i64 = DYNAMIC;
    let lengths = |expanded: &[i64], collapsed: &[i64]| {
        let found = Reassociation::infer(expanded, collapsed)?;
        Some(found.groups().map(|group| group.len()).collect::<Vec<_>>())
    };
    assert_eq!(lengths(&[2, 3, 4], &[2, 12]), Some(vec![1, 2]));
    assert_eq!(lengths(&[1, 2, 1, 3, 1], &[2, 3]), Some(vec![2, 3]));
    assert_eq!(lengths(&[N, 2, 3, 5, N], &[N, 15, N]), Some(vec![2, 2, 1]));
    assert_eq!(lengths(&[N, N], &[N, N]), Some(vec![1, 1]));
    assert_eq!(lengths(&[1, 1], &[]), Some(vec![]));
    assert_eq!(lengths(&[N, 2, N], &[N, N]), None);
    assert_eq!(lengths(&[N, 2, 2, N], &[N, 2, N]), None);
    assert_eq!(lengths(&[2, 3], &[3, 2]), None);
    assert_eq!(lengths(&[6], &[2, 3]), None);
}

#[test]
fn affine_layouts_have_strides_if_they_are_linear() {
    let cx = Context::new();
    let strides = |address: &str| {
        let layout = map(&cx, &format!("(i, j)[s] -> ({address})"));
        MemRefType::get(&cx, &[4, 4], Type::F32, Some(layout.into()), None).strides(&cx)
    };
    assert_eq!(strides("(i * 4 + j + 1) * 2"), Some(Strides { offset: 2, strides: vec![8, 2] }));
    assert_eq!(strides("i * s + s"), Some(Strides { offset: DYNAMIC, strides: vec![DYNAMIC, 0] }));
    assert_eq!(strides("i floordiv 2 + j"), None);
}

#[test]
fn reassociations_compose() {
    let groups = |lengths: &[usize]| Reassociation::from_lengths(lengths.to_vec());
    let (first, whole) = (groups(&[2, 1, 2]), groups(&[3, 2]));
    assert_eq!(first.then(&groups(&[2, 1])), whole);
    assert_eq!(first.completed_to(&whole), Some(groups(&[2, 1])));
    assert_eq!(first.completed_to(&groups(&[1, 4])), None);
}

#[test]
fn index_arithmetic_inserts_only_what_it_must() {
    let (mut ir, module) =
        crate::support::parsed("func.func @f(%n: index) { affine.for %i = 0 to 8 {} return }");
    let end = crate::support::find(&ir, *module, "affine.yield");
    let [n, i] = [end.parent(&ir).unwrap(), end]
        .map(|op| Mixed::from(op.block(&ir).unwrap().argument(&ir, 0)));
    let b = &mut Builder::at(InsertPoint::Before(end), &mut ir);
    assert_eq!(isogloss_affine::sum(&[2.into(), 3.into()], b), 5.into());
    assert_eq!(isogloss_affine::product(&[n, 1.into()], b), n);
    let both = AffineMapAttr::identity(b, 2);
    assert_eq!(isogloss_affine::min(both, &[2.into(), 3.into()], b), 2.into());
    assert_eq!(isogloss_affine::max(both, &[i, i], b), i);
    assert_eq!(end.previous(b), None);

    let next = isogloss_affine::sum(&[i, 1.into()], b);
    assert_eq!(isogloss_affine::sum(&[next, (-1).into()], b), i);
    let mut product_op = |factors| {
        let product = isogloss_affine::product(factors, b).as_value().unwrap();
        product.defining_op(b).unwrap().name(b).to_string()
    };
    let (affine, square) = ([i, n], [i, i]);
    assert_eq!([product_op(&affine), product_op(&square)], ["affine.apply", "arith.muli"]);
    module.verify(&ir).unwrap();
}

#[dialect(name = "pool")]
struct Pool;

#[op(dialect = Pool, name = "merge", format = "$parts attr-dict `:` functional-type(operands, results)")]
struct MergeOp {
    #[effects(Read, Free)]
    parts: Vec<Operand<AnyMemRef>>,
    #[effects(Allocate)]
    #[named]
    merged: OpResult<AnyMemRef>,
    #[named("n")]
    counts: Vec<OpResult<Index>>,
}

#[test]
fn fields_declare_effects_and_names() {
    let mut ir = Ir::new(&Context::new());
    let text = "%m = unrealized_conversion_cast to memref<f32>
                %r:3 = pool.merge %m : (memref<f32>) -> (memref<f32>, index, index)";
    let module = ir.parse_module(text).unwrap();
    let op = module.walk(&ir).find_map(|op| op.cast::<MergeOp>(&ir)).unwrap();
    let (part, merged) = (op.operand(&ir, 0), op.merged(&ir));
    let expected =
        [(part, EffectKind::Read), (part, EffectKind::Free), (merged, EffectKind::Allocate)];
    assert_eq!(op.memory_effects(&ir).unwrap(), expected.map(|(on, kind)| Effect::on(on, kind)));
    assert!(op.display(&ir).to_string().starts_with("%merged, %n:2 = "));
}

/// Builds an expression on a stack: each step pushes an input, or combines what is on top.
fn expression(cx: &Context, steps: &[(u8, i64)]) -> AffineExpr {
    let mut stack = vec![AffineExpr::dim(0)];
    for (step, number) in steps {
        let top = stack.pop().unwrap();
        let op = [AffineOperator::Mod, AffineOperator::FloorDiv, AffineOperator::CeilDiv]
            [*step as usize % 3];
        match step {
            0 => stack.extend([top, AffineExpr::dim(number.rem_euclid(2) as u32)]),
            1 => stack.extend([top, AffineExpr::constant(cx, *number)]),
            2 => stack.push(top.scale(cx, *number)),
            3..6 => stack.push(top.with_constant(cx, op, number.abs() + 1)),
            6 => stack.push(top.mul(cx, AffineExpr::symbol(0))),
            7..10 => stack.push(AffineExpr::binary(cx, op, top, AffineExpr::symbol(0))),
            _ => {
                let below = stack.pop().unwrap_or(AffineExpr::symbol(0));
                stack.push(below.add(cx, top));
            }
        }
    }
    stack.into_iter().reduce(|a, b| a.add(cx, b)).unwrap()
}

#[test]
fn simplifying_keeps_the_value() {
    let (cx, mut random) = (Context::new(), Random(1));
    for _ in 0..2000 {
        let mut signed = |bound: i64| random.below(2 * bound as usize + 1) as i64 - bound;
        let steps: Vec<_> = (0..10).map(|_| ((signed(6) + 6) as u8, signed(6))).collect();
        let (expr, dims, symbol) =
            (expression(&cx, &steps), [signed(20), signed(20)], signed(2) + 3);
        let value = |expr: AffineExpr| expr.evaluate(&cx, &dims, &[symbol]);
        assert_eq!(value(expr.simplify(&cx)), value(expr), "{expr}");
    }
}
