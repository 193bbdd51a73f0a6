//! What passes ask of structured ops, and formulas that declare no op.

use isogloss::prelude::*;
use isogloss_linalg::{
    Conv1DNwcWcfOp, CopyOp, FillOp, GenericOp, IteratorType, MatmulOp, NamedOp, StructuredOp,
    TypeFn, formula,
};

/// Runs `test` at the end of a module that has values of these types, and verifies that module.
fn with_values<const N: usize>(types: [&str; N], test: impl FnOnce(&mut Builder<'_>, [Value; N])) {
    let mut ir = Ir::new(&Context::new());
    let text = format!("unrealized_conversion_cast to {}", types.join(", "));
    let module = ir.parse_module(&text).unwrap();
    let values = module.block(&ir).first_op(&ir).unwrap().results(&ir).to_vec();
    let b = &mut Builder::at(InsertPoint::End(module.block(&ir)), &mut ir);
    test(b, values.try_into().unwrap());
    module.verify(&ir).unwrap();
}

fn structured(op: impl Into<Op>, ir: &Ir) -> StructuredOp {
    StructuredOp::of(op.into(), ir).unwrap()
}

fn body_names(op: StructuredOp, ir: &Ir) -> Vec<String> {
    op.body(ir).ops(ir).map(|op| op.name(ir).to_string()).collect()
}

/// What a `dim` op measures.
fn measured(size: Mixed, ir: &Ir) -> Option<(Value, usize)> {
    let dim = ir.cast::<dyn DimLike>(size.as_value()?.defining_op(ir)?)?;
    Some((dim.measured(ir), dim.known_dimension(ir)?))
}

#[test]
fn loops_take_their_sizes_from_operands() {
    with_values(["tensor<?x?xf32>", "tensor<3x?xf32>", "tensor<?x?xf32>"], |b, [x, y, z]| {
        let op = structured(MatmulOp::apply([x, y], [z]).insert(b).unwrap(), b);
        assert_eq!(op.loops(b, IteratorType::Reduction), [2]);
        assert_eq!(op.static_loop_sizes(b), [DYNAMIC, DYNAMIC, 3]);
        let sizes = op.loop_sizes(b);
        assert_eq!([measured(sizes[0], b), measured(sizes[1], b)], [Some((x, 0)), Some((y, 1))]);
        assert_eq!(sizes[2], Mixed::Constant(3));
        let columns = op.result(b, 0).reified_size(1, b).unwrap();
        assert_eq!(measured(columns, b), Some((y, 1)));
        assert!(op.is_speculatable(b) && op.memory_effects(b) == Some(vec![]));
    });
}

#[test]
fn buffers_are_read_only_where_the_body_uses_them() {
    with_values(["f32", "memref<2x2xf32>", "memref<2x2xf32>"], |b, [value, x, y]| {
        let (read, write) = (Effect::on(x, EffectKind::Read), Effect::on(y, EffectKind::Write));
        let fill = FillOp::create(value, y, b);
        assert_eq!(fill.memory_effects(b), Some(vec![write]));
        let matmul = MatmulOp::apply([x, x], [y]).insert(b).unwrap();
        let effects = vec![read, read, Effect::on(y, EffectKind::Read), write];
        assert_eq!(matmul.memory_effects(b), Some(effects));
        assert!(!matmul.is_speculatable(b));
    });
}

#[test]
fn a_formula_makes_a_generic_whose_loops_have_roles() {
    with_values(["tensor<2x4x3xi8>", "tensor<3x5xi32>", "tensor<4x2x5xi32>"], |b, [x, y, z]| {
        let product = formula!((x, y: T) -> (z: T) { z[j, i, n] += cast(T, x[i, j, k]) * y[k, n] });
        let op = structured(product.apply([x, y], [z]).insert(b).unwrap(), b);
        assert!(op.is::<GenericOp>(b) && op.convolution_loops(b).is_err());
        assert_eq!(body_names(op, b), ["arith.extsi", "arith.muli", "arith.addi", "linalg.yield"]);
        let loops = op.contraction_loops(b).unwrap();
        assert_eq!(
            [loops.batch, loops.m, loops.n, loops.k],
            [vec![], vec![0, 1], vec![2], vec![3]]
        );
    });
}

#[test]
fn a_named_ops_formula_makes_a_generic_too() {
    with_values(
        ["tensor<1x10x2xf32>", "tensor<2x2x3xf32>", "tensor<1x4x3xf32>"],
        |b, [x, y, z]| {
            let conv = Conv1DNwcWcfOp::FORMULA.apply([x, y], [z]);
            let op = conv.attr("strides", &[2]).attr("dilations", &[3]).insert(b).unwrap();
            let loops = structured(op, b).convolution_loops(b).unwrap();
            assert_eq!([loops.batch, loops.output_image, loops.output_channel], [[0], [1], [2]]);
            assert_eq!([loops.window, loops.input_channel], [[3], [4]]);
            assert_eq!([loops.strides, loops.dilations], [[2], [3]]);
        },
    );
}

#[test]
fn subscripts_are_sums_and_a_let_is_computed_once() {
    with_values(["tensor<8xf32>", "tensor<4xf32>"], |b, [x, y]| {
        let backwards = formula!((x: T) -> (y: T) {
            let negated = -x[7 - 2 * i];
            y[i] *= negated / negated
        });
        let op = structured(backwards.apply([x], [y]).insert(b).unwrap(), b);
        assert_eq!(op.indexing_maps(b)[0].results(b)[0].to_string(), "d0 * -2 + 7");
        assert_eq!(body_names(op, b), ["arith.negf", "arith.divf", "arith.mulf", "linalg.yield"]);
    });
}

#[test]
fn every_number_type_casts_to_every_other() {
    let numbers = ["i1", "i8", "i64", "index", "f8E5M2", "f8E4M3FN", "bf16", "f16", "f32", "f128"];
    let types = numbers.map(|number| format!("memref<2x{number}>"));
    with_values(types.each_ref().map(String::as_str), |b, buffers| {
        let mut ops = |from: usize, to: usize, cast| {
            let copy = CopyOp::apply([buffers[from]], [buffers[to]]).cast(cast).insert(b).unwrap();
            body_names(structured(copy, b), b).join(" ")
        };
        for (from, to) in (0..10).flat_map(|from| (0..10).map(move |to| (from, to))) {
            for cast in [TypeFn::CastSigned, TypeFn::CastUnsigned] {
                assert_eq!(ops(from, to, cast) == "linalg.yield", from == to);
            }
        }
        assert_eq!(ops(6, 7, TypeFn::CastSigned), "arith.extf arith.truncf linalg.yield");
        assert_eq!(ops(1, 3, TypeFn::CastUnsigned), "arith.index_castui linalg.yield");
    });
}

#[test]
fn what_does_not_fit_a_formula_inserts_nothing() {
    with_values(["tensor<2xi32>", "i32"], |b, [x, scalar]| {
        let exp = formula!((x: T) -> (y: T) { y[..] = exp(x[..]) });
        for (application, message) in [
            (exp.apply([x], [x]), "exp cannot take (i32)"),
            (exp.apply([], [x]), "it needs 1 input and 1 output, but has 0 and 1"),
            (exp.apply([scalar], [scalar]), "it must work either on tensors or on memrefs"),
            (exp.apply([x], [x]).attr("steps", &[1]), "it has no attribute 'steps' of 1 element"),
            (exp.apply([x], [x]).cast(TypeFn::CastSigned), "it has no attribute 'cast'"),
        ] {
            assert_eq!(application.insert(b).unwrap_err().message(), message);
        }
        assert_eq!(x.block(b).unwrap().ops(b).count(), 1);
    });
}
