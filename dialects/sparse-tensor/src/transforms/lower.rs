//! What each op on sparse tensors becomes.

use isogloss::prelude::*;
use isogloss_bufferization::{AllocTensorOp, DeallocTensorOp};
use isogloss_linalg::{StructuredOp, generalize_elementwise};
use {isogloss_arith as arith, isogloss_tensor as tensor};

use super::emit::Emit;
use super::format::{Format, to_dims, to_levels};
use super::source::{Source, is_sparse, sizes};
use super::storage::{Place, Storage};
use super::{exchange, kernel, reading, rearrange};
use crate::attrs::Share;
use crate::*;

/// Replaces `op`, which takes or gives a sparse tensor, or is of this dialect.
pub fn lower(op: Op, symbols: &mut SymbolTables, ir: &mut Ir) -> Result<()> {
    if op.is_dead(ir) {
        op.erase(ir);
        return Ok(());
    }
    let e = Emit::before(op, ir);
    if let Some(generic) = e.with(|b| generalize_elementwise(op, b)) {
        replace(op, &generic.results(ir).to_vec(), ir);
        let inits = generic.outputs(ir).filter_map(|init| init.defined_by::<tensor::EmptyOp>(ir));
        let inits: Vec<_> = inits.filter(|init| super::is_concerned(**init, ir)).collect();
        lower(*generic, symbols, ir)?;
        return inits.into_iter().try_for_each(|init| {
            if init.is_valid(ir) { lower(*init, symbols, ir) } else { Ok(()) }
        });
    }
    match results_of(op, &e, symbols) {
        Ok(results) => replace(op, &results, ir),
        Err(error) => return Err(op.error(ir, error.message())),
    }
    Ok(())
}

fn replace(op: Op, results: &[Value], ir: &mut Ir) {
    let file = op.cast::<NewOp>(ir).and_then(|new| reading::naming_call(new.source(ir), ir));
    op.replace_uses(ir, results);
    op.erase(ir);
    file.filter(|call| !call.is_used(ir)).into_iter().for_each(|call| call.erase(ir));
}

/// Runs the first arm whose kind the op is.
macro_rules! by_kind {
    ($op:ident, $e:ident; $($name:pat in $($kind:ty)|+ => $arm:expr,)*) => {$($(
        if let Some($name) = $e.with(|b| $op.cast::<$kind>(b)) {
            return $arm;
        }
    )+)*};
}

fn results_of(op: Op, e: &Emit<'_>, symbols: &mut SymbolTables) -> Result<Vec<Value>> {
    let (operands, types) =
        e.with(|b| (op.operands(b).to_vec(), Vec::from_iter(op.results(b).types())));
    let (first, one) = (|| Storage::of(e, operands[0]), |value: Value| vec![value]);
    if let Some(structured) = e.with(|b| StructuredOp::of(op, b)) {
        return kernel::compile(e, structured).map(one);
    }
    by_kind! { op, e;
        _ in ConvertOp | ReorderCooOp | tensor::CastOp => convert(e, operands[0], types[0]).map(one),
        _ in ReinterpretMapOp => reinterpret(e, first()?, types[0]).map(one),
        _ in tensor::EmptyOp => empty(e, types[0], &operands).map(one),
        op in AllocTensorOp => match e.with(|b| (op.copy(b), op.dynamic_sizes(b).to_vec())) {
            (Some(original), _) => Ok(vec![original]),
            (None, sizes) => empty(e, types[0], &sizes).map(one),
        },
        _ in DeallocTensorOp => Ok(Vec::new()),
        _ in LoadOp => Ok(operands),
        op in arith::ConstantOp => constant(e, op, types[0]).map(one),
        _ in arith::SelectOp => Ok(e.if_else(operands[0], || one(operands[1]), || one(operands[2]))),
        op in NewOp => reading::read(e, op, symbols).map(one),
        op in ForeachOp => for_each(e, op),

        _ in tensor::RankOp => Ok(vec![e.index(first()?.sizes.len() as i64)]),
        _ in tensor::DimOp => Ok(vec![pick(e, &sizes(e, operands[0])?, operands[1])]),
        _ in LevelOp => {
            let sizes: Vec<_> = first()?.levels.iter().map(|level| level.size).collect();
            Ok(vec![pick(e, &sizes, operands[1])])
        },
        _ in NumberOfEntriesOp => Ok(vec![e.length(first()?.values)]),
        _ in tensor::ExtractOp => Ok(vec![element_at(e, first()?, &operands[1..])]),
        _ in HasRuntimeLibraryOp => Ok(vec![e.flag(false)]),
        op in TranslateOp => translate(e, op, &operands),

        op in PositionsOp => exchange::positions(e, &first()?, e.with(|b| op.level(b)), types[0]).map(one),
        op in CoordinatesOp => exchange::coordinates(e, &first()?, e.with(|b| op.level(b)), types[0]).map(one),
        _ in CoordinatesBufferOp => exchange::interleaved(e, &first()?).map(one),
        _ in ValuesOp => exchange::values(e, &first()?, types[0]).map(one),
        _ in AssembleOp => exchange::assemble(e, &operands, types[0]).map(one),
        _ in DisassembleOp => exchange::disassemble(e, &first()?, &operands[1..], &types),

        op in ConcatenateOp => rearrange::join(e, &operands, e.with(|b| op.dimension(b)), types[0]).map(one),
        op in tensor::ConcatOp => rearrange::join(e, &operands, e.with(|b| op.dim(b)), types[0]).map(one),
        op in tensor::CollapseShapeOp => rearrange::collapse(e, op, types[0]).map(one),
        op in tensor::ExpandShapeOp => rearrange::expand(e, op, types[0]).map(one),
        _ in tensor::ReshapeOp => rearrange::reshape(e, operands[0], operands[1], types[0]).map(one),
        op in tensor::PadOp => rearrange::pad(e, op, types[0]).map(one),
        op in tensor::ExtractSliceOp => rearrange::slice(e, op, types[0]).map(one),

        _ in BinaryOp | UnaryOp | ReduceOp | SelectOp => Err(Diagnostic::error(
            "it can only be compiled directly in the body of a linalg op"
        )),
        _ in tensor::InsertOp | tensor::InsertSliceOp => Err(Diagnostic::error(
            "a sparse tensor cannot be changed a piece at a time: make it with a linalg op, or convert it"
        )),
    }
    bail!("'sparse-to-loops' cannot compile this op")
}

fn convert(e: &Emit<'_>, source: Value, ty: Type) -> Result<Value> {
    let [from, to] = [e.ty(source), ty].map(|ty| {
        e.with(|b| ty.ranked_shape(b).map(|_| (EncodingAttr::of(ty, b), ty.element_or_self(b))))
    });
    ensure!(
        from.is_some() && to.is_some(),
        "a sparse tensor cannot be, or become, an unranked one"
    );
    if from == to && is_sparse(e, source) {
        return Ok(Storage::of(e, source)?.to_value(e, ty));
    }
    Source::of(e, source)?.convert(e, ty)
}

fn reinterpret(e: &Emit<'_>, mut storage: Storage, ty: Type) -> Result<Value> {
    let format = Format::of(ty, &e.cx)?;
    storage.sizes = vec![e.index(1); format.shape.len()];
    for ((dim, share), level) in format.shares.iter().zip(&storage.levels) {
        if let Share::Within(size) = share {
            e.assert(
                e.eq(level.size, *size),
                "a level of this sparse tensor is not as large as a block",
            );
        }
        storage.sizes[*dim] = e.mul(storage.sizes[*dim], level.size);
    }
    Ok(storage.to_value(e, ty))
}

fn empty(e: &Emit<'_>, ty: Type, dynamic_sizes: &[Value]) -> Result<Value> {
    let (format, mut dynamic) = (Format::of(ty, &e.cx)?, dynamic_sizes.iter().copied());
    let size = |size: &i64| {
        (*size == DYNAMIC).then(|| dynamic.next()).flatten().unwrap_or_else(|| e.index(*size))
    };
    let sizes = format.shape.iter().map(size).collect();
    Ok(Storage::filled(e, format, sizes, |_, state| state).to_value(e, ty))
}

/// The constant's data is taken as that of a dense tensor, and converted.
fn constant(e: &Emit<'_>, op: arith::ConstantOp, ty: Type) -> Result<Value> {
    let plain: Attribute = e.with(|b| {
        let shape = ty.ranked_shape(b).unwrap_or_default();
        let plain = RankedTensorType::get(b, shape, ty.element_or_self(b), None);
        let value = op.value(b);
        match (value.cast::<DenseElementsAttr>(), value.cast::<SparseElementsAttr>()) {
            (Some(dense), _) => {
                DenseElementsAttr::from_bytes(b, plain, dense.bytes(b)).map(Into::into)
            }
            (_, Some(it)) => {
                SparseElementsAttr::try_get(b, plain, it.indices(b), it.values(b)).map(Into::into)
            }
            _ => bail!("only 'dense' and 'sparse' constants can have a sparse type"),
        }
    })?;
    Source::of(e, e.constant(plain))?.convert(e, ty)
}

fn pick(e: &Emit<'_>, items: &[Value], which: Value) -> Value {
    (0..).zip(items).fold(items[0], |others, (at, item)| e.select(e.eq(which, at), *item, others))
}

fn element_at(e: &Emit<'_>, mut storage: Storage, dims: &[Value]) -> Value {
    if !storage.format.is_sorted() {
        let format = storage.format.compressed(storage.format.dim_order());
        storage = Source::from(storage).stored_as(e, format);
    }
    let levels = storage.format.to_levels(e, dims).into_iter().enumerate();
    let place =
        levels.fold(Place::root(e), |parent, (level, at)| storage.locate(e, level, parent, at));
    storage.value(e, place)
}

fn translate(e: &Emit<'_>, op: TranslateOp, coordinates: &[Value]) -> Result<Vec<Value>> {
    let (shares, direction) = e.with(|b| (op.encoding(b).shares(b), op.direction(b)));
    let Some(shares) = shares else { bail!("its levels depend on symbols") };
    Ok(if direction == Direction::DimToLvl { to_levels } else { to_dims }(e, &shares, coordinates))
}

fn for_each(e: &Emit<'_>, op: ForeachOp) -> Result<Vec<Value>> {
    let (tensor, inits, order) = e.with(|b| (op.tensor(b), op.inits(b).to_vec(), op.order(b)));
    let source = Source::of(e, tensor)?;
    let natural = Some(Vec::from_iter(0..source.sizes.len()));
    let order = order.map_or(natural, |order| order.as_permutation(&e.cx));
    let Some(order) = order.filter(|order| source.is_dense() || order.is_sorted()) else {
        bail!("its order must be a permutation, and can only change that of a dense tensor")
    };
    Ok(source.each_element(e, &order, inits, &|dims, value, state| {
        e.with(|b| {
            let block = op.body(b).entry(b).expect("its body has a block");
            let end = block.last_op(b).expect("its body has a terminator");
            for (argument, given) in
                block.arguments(b).to_vec().iter().zip([dims, &[value], &state].concat())
            {
                argument.replace_uses(b, given);
            }
            // Moved, not copied: what is in it may yet need converting.
            let here = b.point().expect("it inserts somewhere");
            while let Some(inner) = block.first_op(b).filter(|inner| *inner != end) {
                inner.move_to(b, here);
            }
            end.operands(b).to_vec()
        })
    }))
}
