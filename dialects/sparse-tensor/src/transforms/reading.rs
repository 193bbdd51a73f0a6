//! `sparse_tensor.new`, which becomes a call of a function that the runner provides.

use isogloss::analysis::Visibility;
use isogloss::prelude::*;
use isogloss_func::{CallOp, FuncOp};

use super::emit::{Emit, list_type};
use super::filling::Entries;
use super::format::Format;
use super::storage::Storage;
use crate::NewOp;

/// The call of `@getTensorFilename` that gives `source`, as in programs that are written for MLIR.
pub fn naming_call(source: Value, ir: &Ir) -> Option<CallOp> {
    source.defined_by::<CallOp>(ir).filter(|call| {
        call.callee(ir).root(ir).bytes(ir) == b"getTensorFilename"
            && call.operands(ir).types().eq([Type::INDEX])
    })
}

pub fn read(e: &Emit<'_>, op: NewOp, symbols: &mut SymbolTables) -> Result<Value> {
    let (file, ty) = e.with(|b| {
        let file = naming_call(op.source(b), b).map_or(op.source(b), |call| call.operand(b, 0));
        (file, op.result(b).ty(b))
    });
    let (format, file_type) = (Format::of(ty, &e.cx)?, e.ty(file));
    ensure!(
        SignlessIntegerOrIndex::accepts(file_type, &e.cx),
        "its operand must be the number of a file, or come from a call of '@getTensorFilename'"
    );
    ensure!(!format.element.is::<ComplexType>(), "complex numbers cannot be read from a file");

    let (order, rank) = (format.dim_order(), format.shape.len() as i64);
    let list = |items: Vec<i64>| {
        let buffer = e.alloc(Type::INDEX, rank);
        (0..).zip(items).for_each(|(at, item)| e.store(e.index(item), buffer, at));
        buffer
    };
    let shape = list(format.shape.iter().map(|size| (*size).max(-1)).collect());
    let mut arguments =
        vec![e.widen(file), shape, list(order.iter().map(|dim| *dim as i64).collect())];
    let (name, element) = match format.element.integer_width() {
        Some(bits) => {
            arguments.push(e.index(i64::from(bits)));
            ("readSparseTensorI64", Type::I64)
        }
        None => ("readSparseTensorF64", Type::F64),
    };
    let [rows, values] = e.with(|b| call(b, *op, name, arguments, element, symbols))?;

    let size = |(dim, size): (i64, &i64)| {
        if *size == DYNAMIC { e.load(shape, dim) } else { e.index(*size) }
    };
    let sizes = (0..).zip(&format.shape).map(size).collect();
    let entries: Entries<'_> = &|state, visit| {
        e.for_loop(0, e.length(values), state, |row, state| {
            let dims: Vec<_> =
                (0..rank).map(|dim| e.load(rows, e.add(e.mul(row, rank), dim))).collect();
            visit(&dims, e.load(values, row), state)
        })
    };
    let make = if format.has_blocks() { Storage::from_unsorted } else { Storage::from_sorted };
    Ok(make(e, format, sizes, entries).to_value(e, ty))
}

/// Calls a function that gives coordinates and values, and declares it if need be.
fn call(
    b: &mut Builder<'_>,
    user: Op,
    name: &str,
    arguments: Vec<Value>,
    element: Type,
    symbols: &mut SymbolTables,
) -> Result<[Value; 2]> {
    let inputs: Vec<_> = arguments.iter().map(|argument| argument.ty(b)).collect();
    let results = [Type::INDEX, element].map(|element| list_type(element, b));
    let (symbol, signature) = (StringAttr::get(b, name), FunctionType::get(b, &inputs, &results));
    let Some(module) = user.nearest_symbol_table(b) else { bail!("it must be in a module") };
    let table = symbols.table(b, module);
    match table.lookup(symbol) {
        Some(known) => ensure!(
            known.cast::<FuncOp>(b).is_some_and(|function| function.signature(b) == signature),
            "it needs the name '@{name}' for a function of type {signature}"
        ),
        None => {
            let (state, location) = (FuncOp::build(symbol, signature).into_state(b), b.location());
            let function = b.create_op(state, location);
            function.set_visibility(b, Visibility::Private)?;
            table.insert(b, function)?;
        }
    }
    let callee = SymbolRefAttr::get(b, symbol, &[]);
    let call = CallOp::build(callee).operands(arguments).results(results).insert(b);
    Ok([call.result(b, 0), call.result(b, 1)])
}
