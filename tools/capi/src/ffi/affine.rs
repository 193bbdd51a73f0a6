//! Affine expressions, maps and integer sets.

use isogloss::affine::{AffineExpr, AffineNode, AffineOperator};
use isogloss::with_stack;

use super::prelude::*;

/// The text of a map or set, without the keyword that its attribute has around it.
fn bare(attr: impl Into<Attribute>) -> String {
    let text = attr.into().to_string();
    text[text.find('<').map_or(0, |open| open + 1)..text.len() - 1].into()
}

fn operands(s: &Scope, expr: AffineExpr) -> Result<(AffineExpr, AffineExpr)> {
    match expr.node(s) {
        AffineNode::Binary(_, lhs, rhs) => Ok((lhs, rhs)),
        _ => Err(Error::misuse("the expression has no operator")),
    }
}

/// The first `count` inputs, with those from `offset` on moved up by `shift`.
fn shifted(input: fn(u32) -> AffineExpr, count: u32, shift: u32, offset: u32) -> Vec<AffineExpr> {
    (0..count).map(|at| input(if at < offset { at } else { at.wrapping_add(shift) })).collect()
}

fn replaced(s: &Scope, expr: AffineExpr, old: AffineExpr, new: AffineExpr) -> AffineExpr {
    match expr.node(s) {
        _ if expr == old => new,
        AffineNode::Binary(op, lhs, rhs) => {
            let sides = [lhs, rhs].map(|side| with_stack(|| replaced(s, side, old, new)));
            if sides == [lhs, rhs] { expr } else { AffineExpr::binary(s, op, sides[0], sides[1]) }
        }
        _ => expr,
    }
}

fn minor_identity(s: &Scope, dims: u32, results: u32) -> Option<AffineMapAttr> {
    let results = (dims.checked_sub(results)?..dims).map(AffineExpr::dim);
    Some(AffineMapAttr::get(s, dims, 0, &Vec::from_iter(results)))
}

fn single_constant(s: &Scope, map: AffineMapAttr) -> Option<i64> {
    if let [only] = map.results(s) { only.as_constant(s) } else { None }
}

fn without_unused_symbols(s: &Scope, maps: &[AffineMapAttr]) -> Vec<AffineMapAttr> {
    let all = AffineMapAttr::concat(s, maps.iter().copied());
    let parts = all.results(s).iter().flat_map(|result| result.walk(s));
    let used = std::collections::BTreeSet::from_iter(parts.filter_map(|part| part.as_symbol(s)));
    let mut symbols = vec![AffineExpr::symbol(0); all.symbols(s) as usize];
    (0..).zip(&used).for_each(|(new, old)| symbols[*old] = AffineExpr::symbol(new));
    let compress = |map: &AffineMapAttr| {
        let results = map.results(s).iter().map(|result| result.substitute(s, &[], &symbols));
        AffineMapAttr::get(s, all.dims(s), used.len() as u32, &Vec::from_iter(results))
    };
    maps.iter().map(compress).collect()
}

fn never(s: &Scope) -> [AffineConstraint; 1] {
    [AffineConstraint { expr: AffineExpr::constant(s, 1), is_equality: true }]
}

fn count_constraints(s: &Scope, set: IntegerSetAttr, is_equality: bool) -> usize {
    set.constraints(s).iter().filter(|each| each.is_equality == is_equality).count()
}

identities! {
    MlirAffineExpr: mlirAffineExprEqual mlirAffineExprGetContext;
    MlirAffineMap: mlirAffineMapEqual mlirAffineMapGetContext;
    MlirIntegerSet: mlirIntegerSetEqual mlirIntegerSetGetContext;
}

printers! { _s;
    mlirAffineExprPrint / mlirAffineExprDump(MlirAffineExpr, "<<NULL AFFINE EXPR>>") |expr| expr.to_string();
    mlirAffineMapPrint / mlirAffineMapDump(MlirAffineMap, "<<NULL AFFINE MAP>>") |map| bare(map);
    mlirIntegerSetPrint / mlirIntegerSetDump(MlirIntegerSet, "<<NULL INTEGER SET>>") |set| bare(set);
}

macro_rules! operators {
    ($($op:ident: $is:ident $get:ident;)*) => { scoped! { s; $(
        /// Whether this operator is at its top.
        fn $is(expr: MlirAffineExpr) -> bool { expr.as_binary(s, AffineOperator::$op).is_some() }
        /// This operator on two expressions, simplified.
        fn $get(lhs: MlirAffineExpr, rhs: MlirAffineExpr) -> MlirAffineExpr {
            AffineExpr::binary(s, AffineOperator::$op, lhs, rhs)
        }
    )* } };
}

operators! {
    Add: mlirAffineExprIsAAdd mlirAffineAddExprGet;
    Mul: mlirAffineExprIsAMul mlirAffineMulExprGet;
    Mod: mlirAffineExprIsAMod mlirAffineModExprGet;
    FloorDiv: mlirAffineExprIsAFloorDiv mlirAffineFloorDivExprGet;
    CeilDiv: mlirAffineExprIsACeilDiv mlirAffineCeilDivExprGet;
}

scoped! { s;
    /// Whether it uses no dimension.
    fn mlirAffineExprIsSymbolicOrConstant(expr: MlirAffineExpr) -> bool { expr.is_symbolic(s) }
    /// Whether it multiplies and divides only by constants.
    fn mlirAffineExprIsPureAffine(expr: MlirAffineExpr) -> bool { expr.is_pure(s) }
    /// The greatest number known to divide it.
    fn mlirAffineExprGetLargestKnownDivisor(expr: MlirAffineExpr) -> i64 { expr.known_divisor(s) }
    /// Whether `factor` is known to divide it.
    fn mlirAffineExprIsMultipleOf(expr: MlirAffineExpr, factor: i64) -> bool {
        expr.known_divisor(s).unsigned_abs().is_multiple_of(factor.unsigned_abs())
    }
    /// Whether it uses a dimension.
    fn mlirAffineExprIsFunctionOfDim(expr: MlirAffineExpr, position: isize as u32) -> bool {
        expr.contains(s, AffineExpr::dim(position))
    }
    /// It, with the results of `map` for its dimensions.
    fn mlirAffineExprCompose(expr: MlirAffineExpr, map: MlirAffineMap) -> MlirAffineExpr {
        expr.substitute(s, map.results(s), &[])
    }
    /// It, with the dimensions from `offset` up to `count` moved up by `shift`.
    fn mlirAffineExprShiftDims(expr: MlirAffineExpr, count: u32, shift: u32, offset: u32) -> MlirAffineExpr {
        expr.substitute(s, &shifted(AffineExpr::dim, count.min(expr.inputs_needed(s).0), shift, offset), &[])
    }
    /// The same for symbols.
    fn mlirAffineExprShiftSymbols(expr: MlirAffineExpr, count: u32, shift: u32, offset: u32) -> MlirAffineExpr {
        expr.substitute(s, &[], &shifted(AffineExpr::symbol, count.min(expr.inputs_needed(s).1), shift, offset))
    }
    /// It, with like terms collected.
    fn mlirSimplifyAffineExpr(expr: MlirAffineExpr, dims: u32, symbols: u32) -> MlirAffineExpr { expr.simplify(s) }

    /// Whether it is a dimension.
    fn mlirAffineExprIsADim(expr: MlirAffineExpr) -> bool { expr.as_dim(s).is_some() }
    /// The dimension at `position`.
    fn mlirAffineDimExprGet(context: MlirContext, position: isize as u32) -> MlirAffineExpr { AffineExpr::dim(position) }
    /// The position of a dimension.
    fn mlirAffineDimExprGetPosition(expr: MlirAffineExpr) -> isize {
        require(expr.as_dim(s), "the expression is no dimension")?
    }
    /// Whether it is a symbol.
    fn mlirAffineExprIsASymbol(expr: MlirAffineExpr) -> bool { expr.as_symbol(s).is_some() }
    /// The symbol at `position`.
    fn mlirAffineSymbolExprGet(context: MlirContext, position: isize as u32) -> MlirAffineExpr {
        AffineExpr::symbol(position)
    }
    /// The position of a symbol.
    fn mlirAffineSymbolExprGetPosition(expr: MlirAffineExpr) -> isize {
        require(expr.as_symbol(s), "the expression is no symbol")?
    }
    /// Whether it is a number.
    fn mlirAffineExprIsAConstant(expr: MlirAffineExpr) -> bool { expr.as_constant(s).is_some() }
    /// A number.
    fn mlirAffineConstantExprGet(context: MlirContext, value: i64) -> MlirAffineExpr { AffineExpr::constant(s, value) }
    /// The value of a number.
    fn mlirAffineConstantExprGetValue(expr: MlirAffineExpr) -> i64 {
        require(expr.as_constant(s), "the expression is no number")?
    }
    /// Whether any operator is at its top.
    fn mlirAffineExprIsABinary(expr: MlirAffineExpr) -> bool { operands(s, expr).is_ok() }
    /// The left operand.
    fn mlirAffineBinaryOpExprGetLHS(expr: MlirAffineExpr) -> MlirAffineExpr { operands(s, expr)?.0 }
    /// The right operand.
    fn mlirAffineBinaryOpExprGetRHS(expr: MlirAffineExpr) -> MlirAffineExpr { operands(s, expr)?.1 }
}

scoped! { s;
    /// The map with no inputs or results.
    fn mlirAffineMapEmptyGet(context: MlirContext) -> MlirAffineMap { AffineMapAttr::get(s, 0, 0, &[]) }
    /// A map with no results.
    fn mlirAffineMapZeroResultGet(context: MlirContext, dims: isize as u32, symbols: isize as u32) -> MlirAffineMap {
        AffineMapAttr::get(s, dims, symbols, &[])
    }
    /// The map with these results. Null if they use an input that it lacks.
    fn mlirAffineMapGet(
        context: MlirContext, dims: isize as u32, symbols: isize as u32,
        count: isize, results: *mut MlirAffineExpr [count],
    ) -> MlirAffineMap {
        AffineMapAttr::try_get(s, dims, symbols, &results)?
    }
    /// The map of no inputs whose result is `value`.
    fn mlirAffineMapConstantGet(context: MlirContext, value: i64) -> MlirAffineMap {
        AffineMapAttr::get(s, 0, 0, &[AffineExpr::constant(s, value)])
    }
    /// The map that returns its dimensions.
    fn mlirAffineMapMultiDimIdentityGet(context: MlirContext, dims: isize as u32) -> MlirAffineMap {
        AffineMapAttr::identity(s, dims)
    }
    /// The map that returns its last dimensions.
    fn mlirAffineMapMinorIdentityGet(context: MlirContext, dims: isize as u32, results: isize as u32) -> MlirAffineMap {
        require(minor_identity(s, dims, results), "there are more results than dimensions")?
    }
    /// The map whose result `i` is dimension `positions[i]`.
    fn mlirAffineMapPermutationGet(context: MlirContext, count: isize, positions: *mut c_uint [count]) -> MlirAffineMap {
        AffineMapAttr::of(s, &Vec::from_iter(positions.iter().copied().map(AffineExpr::dim)))
    }

    /// Whether it returns its dimensions.
    fn mlirAffineMapIsIdentity(map: MlirAffineMap) -> bool { map.is_identity(s) }
    /// Whether it returns its last dimensions, and has no symbols.
    fn mlirAffineMapIsMinorIdentity(map: MlirAffineMap) -> bool {
        minor_identity(s, map.dims(s), map.results(s).len() as u32) == Some(map)
    }
    /// Whether it has no inputs or results.
    fn mlirAffineMapIsEmpty(map: MlirAffineMap) -> bool { map.input_count(s) == 0 && map.results(s).is_empty() }
    /// Whether its only result is a number.
    fn mlirAffineMapIsSingleConstant(map: MlirAffineMap) -> bool { single_constant(s, map).is_some() }
    /// That number.
    fn mlirAffineMapGetSingleConstantResult(map: MlirAffineMap) -> i64 {
        require(single_constant(s, map), "the map's result is not one number")?
    }
    /// Whether its results are distinct dimensions, and it has no symbols.
    fn mlirAffineMapIsProjectedPermutation(map: MlirAffineMap) -> bool { map.as_projection(s).is_some() }
    /// The same, with no dimension left out.
    fn mlirAffineMapIsPermutation(map: MlirAffineMap) -> bool { map.as_permutation(s).is_some() }
    /// How many dimensions it has.
    fn mlirAffineMapGetNumDims(map: MlirAffineMap) -> isize { map.dims(s) }
    /// How many symbols it has.
    fn mlirAffineMapGetNumSymbols(map: MlirAffineMap) -> isize { map.symbols(s) }
    /// How many it has of both.
    fn mlirAffineMapGetNumInputs(map: MlirAffineMap) -> isize { map.input_count(s) }
    /// How many results it has.
    fn mlirAffineMapGetNumResults(map: MlirAffineMap) -> isize { map.results(s).len() }
    /// One result.
    fn mlirAffineMapGetResult(map: MlirAffineMap, position: isize) -> MlirAffineExpr { *nth(map.results(s), position)? }

    /// The map of the results at `positions`.
    fn mlirAffineMapGetSubMap(map: MlirAffineMap, count: isize, positions: *mut isize [count]) -> MlirAffineMap {
        let results = positions.iter().map(|position| nth(map.results(s), *position).copied());
        map.with_results(s, results.collect::<Result<Vec<_>>>()?)
    }
    /// The map of at most `count` of its first results. Null for none.
    fn mlirAffineMapGetMajorSubMap(map: MlirAffineMap, count: isize) -> MlirAffineMap {
        (count != 0).then(|| map.with_results(s, map.results(s).iter().copied().take(count as usize)))
    }
    /// The same of its last results.
    fn mlirAffineMapGetMinorSubMap(map: MlirAffineMap, count: isize) -> MlirAffineMap {
        let first = map.results(s).len().saturating_sub(count as usize);
        (count != 0).then(|| map.with_results(s, map.results(s)[first..].iter().copied()))
    }
    /// It, with `replacement` wherever it has `old`, and these inputs.
    fn mlirAffineMapReplace(
        map: MlirAffineMap, old: MlirAffineExpr, replacement: MlirAffineExpr, dims: isize as u32, symbols: isize as u32,
    ) -> MlirAffineMap {
        let results = map.results(s).iter().map(|result| replaced(s, *result, old, replacement));
        AffineMapAttr::try_get(s, dims, symbols, &Vec::from_iter(results))?
    }
}

plain! {
    /// Gives `callback` each map without the symbols that none of them uses.
    fn mlirAffineMapCompressUnusedSymbols(
        maps: *mut MlirAffineMap [count], count: isize, data: *mut c_void,
        callback: Option<extern "C" fn(data: *mut c_void, position: isize, map: MlirAffineMap)>,
    ) {
        let callback = require(callback, "the callback is null")?;
        if let Some(first) = maps.first() {
            let compressed: Vec<MlirAffineMap> = first.with(|s, _| {
                let maps = s.get_all(maps)?;
                Ok(without_unused_symbols(s, &maps).into_iter().map(|map| s.handle(map)).collect())
            })?;
            (0..).zip(compressed).for_each(|(position, map)| callback(data, position, map));
        }
    }
}

scoped! { s;
    /// The set of no points, whose condition is `1 == 0`.
    fn mlirIntegerSetEmptyGet(context: MlirContext, dims: isize as u32, symbols: isize as u32) -> MlirIntegerSet {
        IntegerSetAttr::get(s, dims, symbols, &never(s))
    }
    /// The points at which each expression is zero if its flag is set, and else at least zero.
    fn mlirIntegerSetGet(
        context: MlirContext, dims: isize as u32, symbols: isize as u32,
        count: isize, exprs: *const MlirAffineExpr [count], flags: *const bool [count],
    ) -> MlirIntegerSet {
        let constraint = |(expr, &is_equality): (_, &bool)| AffineConstraint { expr, is_equality };
        IntegerSetAttr::try_get(s, dims, symbols, &Vec::from_iter(exprs.into_iter().zip(flags).map(constraint)))?
    }
    /// Whether its one condition is `1 == 0`.
    fn mlirIntegerSetIsCanonicalEmpty(set: MlirIntegerSet) -> bool { set.constraints(s) == never(s) }
    /// How many dimensions it has.
    fn mlirIntegerSetGetNumDims(set: MlirIntegerSet) -> isize { set.dims(s) }
    /// How many symbols it has.
    fn mlirIntegerSetGetNumSymbols(set: MlirIntegerSet) -> isize { set.symbols(s) }
    /// How many it has of both.
    fn mlirIntegerSetGetNumInputs(set: MlirIntegerSet) -> isize { set.dims(s) as usize + set.symbols(s) as usize }
    /// How many conditions it has.
    fn mlirIntegerSetGetNumConstraints(set: MlirIntegerSet) -> isize { set.constraints(s).len() }
    /// How many of those are equalities.
    fn mlirIntegerSetGetNumEqualities(set: MlirIntegerSet) -> isize { count_constraints(s, set, true) }
    /// How many are not.
    fn mlirIntegerSetGetNumInequalities(set: MlirIntegerSet) -> isize { count_constraints(s, set, false) }
    /// The expression of one condition.
    fn mlirIntegerSetGetConstraint(set: MlirIntegerSet, position: isize) -> MlirAffineExpr {
        nth(set.constraints(s), position)?.expr
    }
    /// Whether one condition is an equality.
    fn mlirIntegerSetIsConstraintEq(set: MlirIntegerSet, position: isize) -> bool {
        nth(set.constraints(s), position)?.is_equality
    }
}

plain! {
    /// It, with an expression for each of its dimensions and symbols, and so many new inputs.
    fn mlirIntegerSetReplaceGet(
        set: MlirIntegerSet, for_dims: *const MlirAffineExpr, for_symbols: *const MlirAffineExpr,
        dims: isize, symbols: isize,
    ) -> MlirIntegerSet {
        use super::convert::{FromC, slice};
        super::locked(&[set.bits()], |s| {
            let set = s.get(set)?;
            // SAFETY: the caller promises an expression for each input of the set.
            let given = unsafe { [slice(for_dims, set.dims(s))?, slice(for_symbols, set.symbols(s))?] };
            let (for_dims, for_symbols) = (s.get_all(given[0])?, s.get_all(given[1])?);
            let (dims, symbols) = (u32::from_c(dims, s)?, u32::from_c(symbols, s)?);
            let constraints = set.constraints(s).iter().map(|each| AffineConstraint {
                expr: each.expr.substitute(s, &for_dims, &for_symbols),
                ..*each
            });
            Ok(s.handle(IntegerSetAttr::try_get(s, dims, symbols, &Vec::from_iter(constraints))?))
        })?
    }
}
