//! The rules for every structured op.

use isogloss::prelude::*;

use super::handle::loop_sources;
use super::{Structured, element_type, loop_shape};
use crate::YieldOp;

pub(super) fn before_body(op: Dyn<dyn Structured>, ir: &Ir) -> Result<()> {
    op.formula().map_or(Ok(()), |formula| formula.verify(op.into(), ir))
}

pub(super) fn after_body(op: Dyn<dyn Structured>, ir: &Ir) -> Result<()> {
    #[derive(PartialEq, Eq, Hash)]
    struct Indexing(Vec<Type>, Vec<AffineMapAttr>, usize);
    let key = Indexing(
        op.operands(ir).types().collect(),
        op.indexing_maps(ir),
        op.iterator_types(ir).len(),
    );
    ir.memoized(key, |Indexing(types, maps, loops)| verify_indexing(types, maps, *loops, ir))
        .clone()?;
    let body = op.regions(ir).next().and_then(|region| region.single_block(ir));
    let Some(body) = body.filter(|body| body.last_op(ir).is_some_and(|it| it.is::<YieldOp>(ir)))
    else {
        bail!("its body must be one block that ends in 'linalg.yield'")
    };
    let elements = op.operands(ir).map(|operand| element_type(operand, ir));
    ensure!(
        body.arguments(ir).types().eq(elements.clone()),
        "its body must take an element of each operand, {}, not {}",
        listed(elements),
        listed(body.arguments(ir).types())
    );
    Ok(())
}

/// Fails unless the maps index operands of these types, and the operands give the size of each loop.
pub(crate) fn verify_indexing(
    operands: &[Type],
    maps: &[AffineMapAttr],
    loops: usize,
    ir: &Ir,
) -> Result<()> {
    let has = |test: fn(Type) -> bool| operands.iter().any(|operand| test(*operand));
    let is_of_one_kind = operands.is_empty() || has(Type::is_tensor) != has(Type::is_memref);
    ensure!(is_of_one_kind, "it must work either on tensors or on memrefs");
    let is_unranked = |ty: Type| ty.is::<UnrankedTensorType>() || ty.is::<UnrankedMemRefType>();
    ensure!(!has(is_unranked), "each operand must have a rank");
    let (found, wanted) = (maps.len(), counted(operands.len(), "indexing map"));
    ensure!(found == operands.len(), "it needs {wanted}, one for each operand, but has {found}");
    for (at, (operand, map)) in operands.iter().zip(maps).enumerate() {
        ensure!(
            (map.dims(ir) as usize, map.symbols(ir)) == (loops, 0),
            "the map of operand {at} must take {} and no symbol",
            counted(loops, "dimension")
        );
        let (rank, results) = (loop_shape(*operand, ir).len(), map.results(ir).len());
        let subscripts = counted(results, "subscript");
        ensure!(rank == results, "operand {at} has rank {rank}, but its map gives {subscripts}");
    }
    let mut sizes = Vec::new();
    for (at, sources) in loop_sources(maps, loops, ir).iter().enumerate() {
        let Some(&(operand, dim)) = sources.first() else {
            bail!("nothing gives the size of loop {at}: d{at} must be a whole result of some map")
        };
        sizes.push(loop_shape(operands[operand], ir)[dim]);
    }
    if sizes.contains(&DYNAMIC) { Ok(()) } else { verify_bounds(operands, maps, &sizes, ir) }
}

/// Checks the elements of the first iteration and of the last.
fn verify_bounds(operands: &[Type], maps: &[AffineMapAttr], sizes: &[i64], ir: &Ir) -> Result<()> {
    let (first, last) = (vec![0; sizes.len()], Vec::from_iter(sizes.iter().map(|size| size - 1)));
    for (at, (operand, map)) in operands.iter().zip(maps).enumerate() {
        for (dim, (&size, result)) in
            loop_shape(*operand, ir).iter().zip(map.results(ir)).enumerate()
        {
            if size == DYNAMIC || size == 0 {
                continue;
            }
            let ends = result.evaluate(ir, &first, &[]).zip(result.evaluate(ir, &last, &[]));
            let Some((low, high)) = ends.map(|(a, b)| (a.min(b), a.max(b))) else {
                bail!("subscript {dim} of operand {at} overflows or divides by zero")
            };
            if let Some(counter) = result.as_dim(ir) {
                let wanted = sizes[counter];
                ensure!(size == wanted, "size {dim} of operand {at} must be {wanted}, not {size}");
            }
            ensure!(
                low >= 0 && high < size,
                "subscript {dim} of operand {at} goes from {low} to {high}, but the size is {size}"
            );
        }
    }
    Ok(())
}
