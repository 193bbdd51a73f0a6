//! Dialect conversion.

use isogloss::conversion::{Conversion, Target, TypeConverter, retype_function, retype_op};
use isogloss::prelude::*;
use isogloss_arith::{AddFOp, Arith, ExtFOp, NegFOp, SubFOp, TruncFOp};
use isogloss_cf::CondBranchOp;
use isogloss_func::{CallOp, Func, FuncOp, ReturnOp};
use isogloss_scf::{ForOp, YieldOp};

use super::names;
use crate::support::parsed;

#[dialect(name = "pair")]
struct Pair;

#[op(dialect = Pair, name = "swap", format = "$input attr-dict `:` functional-type($input, $output)")]
struct SwapOp {
    input: Operand<TupleType>,
    output: OpResult<TupleType>,
}

#[pattern]
fn split_swap(op: SwapOp, r: &mut Rewriter<'_>) -> Option<Vec<Vec<Value>>> {
    let parts = r.converted_all([op.input(r)])?;
    Some(vec![parts.into_iter().rev().collect()])
}

#[pattern]
fn widen_sum(op: AddFOp, r: &mut Rewriter<'_>) -> Option<AddFOp> {
    let (lhs, rhs) = (r.converted(op.lhs(r))?, r.converted(op.rhs(r))?);
    Some(AddFOp::build(lhs, rhs).insert(r))
}

fn widening() -> TypeConverter {
    TypeConverter::new().rule(|ty: Type, _| (ty == Type::F16).then_some(Type::F32))
}

fn retyping() -> (Target, PatternSet) {
    let target = Target::new()
        .legal_once_typed::<FuncOp>()
        .legal_once_typed::<ReturnOp>()
        .legal_once_typed::<CallOp>()
        .legal_once_typed::<CondBranchOp>()
        .legal_once_typed::<ForOp>()
        .legal_once_typed::<YieldOp>();
    (target, PatternSet::new().with(retype_function).with(retype_op))
}

#[track_caller]
fn assert_prints_as(module: ModuleOp, ir: &Ir, text: &str) {
    module.verify(ir).unwrap();
    let (other_ir, other) = parsed(text);
    assert_eq!(module.display(ir).to_string(), other.display(&other_ir).to_string());
}

const HALVES: &str = "
    func.func @f(%x: f16, %n: index) -> f16 {
      %0 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f16 {
        %b = func.call @f(%a, %i) : (f16, index) -> f16
        %c = arith.addf %a, %b : f16
        scf.yield %c : f16
      }
      return %0 : f16
    }";

#[test]
fn a_full_conversion_changes_signatures_and_leaves_no_cast() {
    let ((mut ir, module), (target, patterns)) = (parsed(HALVES), retyping());
    let (target, patterns) = (target.legal_once_typed::<AddFOp>(), patterns.with(widen_sum));
    Conversion::new(&target, &patterns).types(&widening()).full(*module, &mut ir).unwrap();
    assert_prints_as(module, &ir, &HALVES.replace("f16", "f32"));
}

const SUMS: &str = "
    func.func @f(%x: f16) -> f16 {
      %0 = arith.addf %x, %x : f16
      %1 = arith.addf %0, %x : f16
      return %1 : f16
    }";

#[test]
fn a_partial_conversion_materializes_where_old_and_new_meet() {
    let (target, patterns) =
        (Target::new().legal_once_typed::<AddFOp>(), PatternSet::new().with(widen_sum));
    let types = widening().materialize(|inputs, types, b| {
        Some(vec![match types[0] {
            Type::F32 => ExtFOp::build(inputs[0], Type::F32).insert(b).output(b),
            narrow => TruncFOp::build(inputs[0], narrow).insert(b).output(b),
        }])
    });
    let (mut ir, module) = parsed(SUMS);
    Conversion::new(&target, &patterns).types(&types).partial(*module, &mut ir).unwrap();
    let converted = "
        func.func @f(%x: f16) -> f16 {
          %wide = arith.extf %x : f16 to f32
          %0 = arith.addf %wide, %wide : f32
          %1 = arith.addf %0, %wide : f32
          %narrow = arith.truncf %1 : f32 to f16
          return %narrow : f16
        }";
    assert_prints_as(module, &ir, converted);
}

#[test]
fn without_a_materialization_a_cast_stays_or_is_an_error() {
    let target = Target::new().legal_dialect::<Func>().legal_once_typed::<AddFOp>();
    let (patterns, types) = (PatternSet::new().with(widen_sum), widening());
    let conversion = Conversion::new(&target, &patterns).types(&types);
    let (mut ir, module) = parsed(SUMS);
    conversion.partial(*module, &mut ir).unwrap();
    module.verify(&ir).unwrap();
    assert_eq!(module.walk(&ir).filter(|op| op.is::<UnrealizedConversionCastOp>(&ir)).count(), 2);

    let (mut ir, module) = parsed(SUMS);
    let error = conversion.full(*module, &mut ir).unwrap_err();
    assert_eq!(error.message(), "'arith.addf': nothing converts (f16) to (f32) for it");
}

#[test]
fn one_value_can_become_several_or_none() {
    let (mut ir, module) = parsed(
        "func.func @f(%p: tuple<i8, tuple<f32>> {ext.a}, %none: tuple<>, %c: i1) -> tuple<f32, i8> {
           %q = pair.swap %p : (tuple<i8, tuple<f32>>) -> tuple<f32, i8>
           cf.cond_br %c, ^end(%q, %none : tuple<f32, i8>, tuple<>), ^again(%p : tuple<i8, tuple<f32>>)
         ^again(%r: tuple<i8, tuple<f32>>):
           %s = call @f(%r, %none, %c) : (tuple<i8, tuple<f32>>, tuple<>, i1) -> tuple<f32, i8>
           return %s : tuple<f32, i8>
         ^end(%t: tuple<f32, i8>, %u: tuple<>):
           return %t : tuple<f32, i8>
         }",
    );
    let types = TypeConverter::new().expand(|tuple: TupleType, types| {
        types.convert_all(tuple.elements(&types).iter().copied())
    });
    let (target, patterns) = retyping();
    let (target, patterns) = (target.illegal_dialect::<Pair>(), patterns.with(split_swap));
    Conversion::new(&target, &patterns).types(&types).full(*module, &mut ir).unwrap();
    let flat = "
        func.func @f(%a: i8 {ext.a}, %b: f32 {ext.a}, %c: i1) -> (f32, i8) {
          cf.cond_br %c, ^end(%b, %a : f32, i8), ^again(%a, %b : i8, f32)
        ^again(%d: i8, %e: f32):
          %s:2 = call @f(%d, %e, %c) : (i8, f32, i1) -> (f32, i8)
          return %s#0, %s#1 : f32, i8
        ^end(%t: f32, %u: i8):
          return %t, %u : f32, i8
        }";
    assert_prints_as(module, &ir, flat);
}

#[pattern]
fn sum_as_difference(op: AddFOp, r: &mut Rewriter<'_>) -> Option<SubFOp> {
    let negated = NegFOp::build(op.rhs(r)).insert(r).result(r);
    Some(SubFOp::build(op.lhs(r), negated).insert(r))
}

#[pattern]
fn difference_as_sum(op: SubFOp, r: &mut Rewriter<'_>) -> Option<AddFOp> {
    let negated = NegFOp::build(op.rhs(r)).insert(r).result(r);
    Some(AddFOp::build(op.lhs(r), negated).insert(r))
}

#[test]
fn a_failure_names_the_op_that_stays() {
    let failure = |target: Target, patterns: PatternSet, types: TypeConverter| {
        let (mut ir, module) = parsed(SUMS);
        let target = target.legal::<FuncOp>().legal::<ReturnOp>();
        let error =
            Conversion::new(&target, &patterns).types(&types).full(*module, &mut ir).unwrap_err();
        module.verify(&ir).unwrap();
        (error.location().unwrap().file_position(&ir).unwrap().line, error.message().to_owned())
    };
    let (no_sums, none) =
        (Target::new().legal_dialect::<Arith>().illegal::<AddFOp>(), TypeConverter::new);
    let stays =
        |rest: &str| (3, format!("'arith.addf': it is not legal for the target, and {rest}"));
    assert_eq!(
        failure(Target::new(), PatternSet::new(), none()),
        stays("there is no pattern for it")
    );

    let refusing = none().refuse(|ty: FloatType, _| ty.format() == FloatFormat::F16);
    let patterns = PatternSet::new().with(widen_sum);
    assert_eq!(failure(no_sums.clone(), patterns, refusing), stays("stays so after widen_sum"));

    let (neither, one_way) =
        (no_sums.illegal::<SubFOp>(), PatternSet::new().with(sum_as_difference));
    assert!(
        failure(neither.clone(), one_way.clone(), none()).1.starts_with("'arith.subf': it is not")
    );
    assert!(
        failure(neither, one_way.with(difference_as_sum), none()).1.contains("never make it legal")
    );
}

#[test]
fn legality_can_depend_on_the_op_and_cover_what_is_inside() {
    let (mut ir, module) = parsed(&format!("{SUMS}{}", SUMS.replace("@f", "@kept")));
    let target = Target::new()
        .legal_dialect::<Arith>()
        .legal_if(|op: AddFOp, ir| op.lhs(ir) == op.rhs(ir))
        .legal_inside::<FuncOp>()
        .legal_if(|function: FuncOp, ir| function.sym_name(ir).bytes(ir) == b"kept");
    let patterns = PatternSet::new().with(sum_as_difference);
    let error = Conversion::new(&target, &patterns).partial(*module, &mut ir).unwrap_err();
    assert!(error.message().starts_with("'func.func': it is not legal"));
    let converted = ["func.func", "arith.addf", "arith.negf", "arith.subf", "func.return"];
    let kept = ["func.func", "arith.addf", "arith.addf", "func.return"];
    assert_eq!(names(*module, &ir), [&converted[..], &kept].concat());
}

#[test]
fn an_illegal_op_that_folds_needs_no_pattern() {
    let (mut ir, module) = parsed(
        r#"%0 = arith.constant 1.0 : f32
           %1 = arith.addf %0, %0 : f32
           "ext.use"(%1) : (f32) -> ()"#,
    );
    let target = Target::new().illegal::<AddFOp>();
    Conversion::new(&target, &PatternSet::new()).partial(*module, &mut ir).unwrap();
    assert_eq!(names(*module, &ir), ["arith.constant", "arith.constant", "ext.use"]);
}
