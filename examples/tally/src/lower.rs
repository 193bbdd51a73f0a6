//! Conversion to buffers and loops. Each op fills a new buffer, which lives until its block ends.

use isogloss::conversion::{Conversion, Target, TypeConverter};
use isogloss::prelude::*;
use isogloss_arith::{self as arith, Arith, index_value};
use isogloss_func::{CallOp, Func, FuncOp};
use isogloss_memref::{AllocOp, CastOp, DeallocOp, LoadOp, MemRef, StoreOp};
use isogloss_scf::{ForOp, Scf, YieldOp};

use crate::dialect::*;
use crate::shapes::shape_of;

/// Replaces Tally's ops, whose shapes must be known, with those of the standard dialects.
#[pass(depends(Arith, Func, MemRef, Scf))]
pub fn lower_tally(module: ModuleOp, ir: &mut Ir) -> Result<()> {
    let target = Target::new().illegal_dialect::<Tally>();
    let types = TypeConverter::new()
        .rule(|array: ArrayType, cx| {
            Some(MemRefType::get(&cx, &array.shape(&cx)?, Type::F64, None, None).into())
        })
        .refuse(|array: ArrayType, cx| array.shape(&cx).is_none());
    let patterns = PatternSet::new()
        .with(lower_constant)
        .with(lower_range)
        .with(lower_binary)
        .with(lower_sum)
        .with(lower_reverse)
        .with(lower_print);
    Conversion::new(&target, &patterns).types(&types).partial(*module, ir)?;
    declare_runtime(module, ir)
}

#[pattern]
fn lower_binary(op: Dyn<dyn Arithmetic>, r: &mut Rewriter) -> Option<Value> {
    let inputs = r.converted_all(op.operands(r).to_vec())?;
    fill(*op, r, |b, indices| {
        let (lhs, rhs) = (load(inputs[0], indices, b), load(inputs[1], indices, b));
        op.apply(lhs, rhs, b)
    })
}

/// An op that does the same to each pair of elements.
#[interface(Op)]
trait Arithmetic {
    fn apply(&self, lhs: Value, rhs: Value, b: &mut Builder<'_>) -> Value;
}

macro_rules! arithmetic {
    ($($op:ident => $scalar:ident),*) => {$(
        #[implement]
        impl Arithmetic for $op {
            fn apply(&self, lhs: Value, rhs: Value, b: &mut Builder<'_>) -> Value {
                arith::$scalar::build(lhs, rhs).insert(b).result(b)
            }
        }
    )*};
}

arithmetic!(AddOp => AddFOp, SubOp => SubFOp, MulOp => MulFOp, DivOp => DivFOp);

#[pattern]
fn lower_constant(op: ConstantOp, r: &mut Rewriter) -> Option<Value> {
    let numbers: Vec<f64> = op.value(r).values(r)?.collect();
    let (buffer, shape) = allocate(*op, r)?;
    for (position, number) in (0..).zip(numbers) {
        let (mut indices, mut rest) = (Vec::new(), position);
        for length in shape.iter().rev() {
            indices.insert(0, index_value(rest % length, r));
            rest /= length;
        }
        StoreOp::build(float(number, r), buffer).indices(indices).insert(r);
    }
    Some(buffer)
}

#[pattern]
fn lower_range(op: RangeOp, r: &mut Rewriter) -> Option<Value> {
    fill(*op, r, |b, indices| {
        let integer = arith::IndexCastOp::build(indices[0], Type::I64).insert(b).output(b);
        arith::SIToFPOp::build(integer, Type::F64).insert(b).output(b)
    })
}

#[pattern]
fn lower_sum(op: SumOp, r: &mut Rewriter) -> Option<Value> {
    let length = shape_of(op.input(r), r)?.last().copied();
    let input = r.converted(op.input(r))?;
    let Some(length) = length else { return Some(input) };
    fill(*op, r, |b, outer| {
        let zero = float(0.0, b);
        repeat(length, &[zero], b, |b, index, total| {
            let element = load(input, &[outer, &[index]].concat(), b);
            vec![arith::AddFOp::build(total[0], element).insert(b).result(b)]
        })[0]
    })
}

#[pattern]
fn lower_reverse(op: ReverseOp, r: &mut Rewriter) -> Option<Value> {
    let length = shape_of(op.input(r), r)?.last().copied();
    let input = r.converted(op.input(r))?;
    let Some(length) = length else { return Some(input) };
    fill(*op, r, |b, indices| {
        let (mut indices, axis) = (indices.to_vec(), indices.len() - 1);
        let last = index_value(length - 1, b);
        indices[axis] = arith::SubIOp::build(last, indices[axis]).insert(b).result(b);
        load(input, &indices, b)
    })
}

#[pattern]
fn lower_print(op: PrintOp, r: &mut Rewriter) -> Option<()> {
    let is_number = shape_of(op.input(r), r)?.is_empty();
    let input = r.converted(op.input(r))?;
    if is_number {
        call("printF64", &[load(input, &[], r)], r);
        call("printNewline", &[], r);
    } else {
        let any_shape = UnrankedMemRefType::get(r, Type::F64, None);
        call("printMemrefF64", &[CastOp::build(input, any_shape).insert(r).result(r)], r);
    }
    r.erase(op);
    Some(())
}

/// A buffer for the result of `op`, and its shape.
fn allocate(op: Op, r: &mut Rewriter) -> Option<(Value, Vec<i64>)> {
    let (result, end) = (op.result(r, 0), op.block(r)?.terminator(r)?);
    let (shape, ty) = (shape_of(result, r)?, r.types().convert(result.ty(r))?);
    let buffer = AllocOp::build(ty).insert(r).memref(r);
    r.set_point(InsertPoint::Before(end));
    DeallocOp::build(buffer).insert(r);
    r.set_point(InsertPoint::Before(op));
    Some((buffer, shape))
}

/// A buffer for the result of `op`, in which `element` computes each element from its indices.
fn fill(
    op: Op,
    r: &mut Rewriter,
    element: impl Fn(&mut Builder, &[Value]) -> Value,
) -> Option<Value> {
    let (buffer, shape) = allocate(op, r)?;
    for_each(&shape, &[], r, &|b, indices| {
        StoreOp::build(element(b, indices), buffer).indices(indices.to_vec()).insert(b);
    });
    Some(buffer)
}

fn for_each(
    shape: &[i64],
    outer: &[Value],
    b: &mut Builder,
    body: &dyn Fn(&mut Builder, &[Value]),
) {
    let Some((length, inner)) = shape.split_first() else { return body(b, outer) };
    repeat(*length, &[], b, |b, index, _| {
        for_each(inner, &[outer, &[index]].concat(), b, body);
        Vec::new()
    });
}

/// A loop whose `body` gets the index and the values from the round before, and returns the next.
fn repeat(
    count: i64,
    start: &[Value],
    b: &mut Builder,
    body: impl FnOnce(&mut Builder, Value, &[Value]) -> Vec<Value>,
) -> Vec<Value> {
    let [from, to, step] = [0, count, 1].map(|number| index_value(number, b));
    let types: Vec<_> = start.iter().map(|value| value.ty(b)).collect();
    let op = ForOp::build(from, to, step).inits(start.to_vec()).results(types.clone()).insert(b);
    let block = b.add_block(op.body(b), std::iter::once(Type::INDEX).chain(types));
    let arguments = block.arguments(b).to_vec();
    b.within(block, |b| {
        YieldOp::build().operands(body(b, arguments[0], &arguments[1..])).insert(b);
    });
    op.results(b).to_vec()
}

/// A buffer of lower rank takes the last of `indices`, and so is repeated along the other axes.
fn load(buffer: Value, indices: &[Value], b: &mut Builder) -> Value {
    let rank = buffer.shape(b).len();
    LoadOp::build(buffer).indices(indices[indices.len() - rank..].to_vec()).insert(b).result(b)
}

fn float(number: f64, b: &mut Builder) -> Value {
    arith::ConstantOp::build(FloatAttr::from_f64(b, number)).insert(b).result(b)
}

fn call(name: &str, arguments: &[Value], b: &mut Builder) {
    let callee = SymbolRefAttr::get(b, StringAttr::get(b, name), &[]);
    CallOp::build(callee).operands(arguments.to_vec()).insert(b);
}

/// Declares the functions that are called and not defined.
fn declare_runtime(module: ModuleOp, ir: &mut Ir) -> Result<()> {
    let mut symbols = SymbolTable::new(ir, *module)?;
    for call in module.walk(ir).filter_map(|op| op.cast::<CallOp>(ir)).collect::<Vec<_>>() {
        let name = call.callee(ir).root(ir);
        if symbols.lookup(name).is_none() {
            let signature = FunctionType::get(ir, &Vec::from_iter(call.operands(ir).types()), &[]);
            let function = FuncOp::build(name, signature).insert(&mut Builder::new(ir));
            function.set_visibility(ir, isogloss::analysis::Visibility::Private)?;
            symbols.insert(ir, *function)?;
        }
    }
    Ok(())
}
