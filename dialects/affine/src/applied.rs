//! A map together with its operands, and the ways to simplify the two at once.

use isogloss::affine::{AffineExpr, AffineNode, AffineOperator};
use isogloss::prelude::*;

use crate::{ApplyOp, is_dimension, is_symbol};

/// Composing stops here. Each `affine.apply` of a chain can double the size of an expression.
const MAX_COMPOSED_PARTS: usize = 1000;

/// A map, with a value for each of its dimensions and then for each of its symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AppliedMap {
    /// The map.
    pub map: AffineMapAttr,
    /// Its operands.
    pub operands: Vec<Value>,
}

/// What stands for one input of a map, in the map that replaces it.
#[derive(Clone, Copy)]
enum Input {
    Dim(Value),
    Symbol(Value),
    Constant(i64),
}

impl AppliedMap {
    /// Pairs the two.
    pub fn new(map: AffineMapAttr, operands: impl IntoIterator<Item = Value>) -> Self {
        Self { map, operands: operands.into_iter().collect() }
    }

    /// Pairs the two, and puts the constants among `operands` into the map.
    ///
    /// # Panics
    /// Unless there is an operand for each input.
    #[track_caller]
    pub(crate) fn of_mixed(cx: &Context, map: AffineMapAttr, operands: &[Mixed]) -> Self {
        assert_eq!(map.input_count(cx), operands.len(), "{map} needs an operand for each input");
        let inputs = operands.iter().enumerate().map(|(position, operand)| match *operand {
            Mixed::Constant(constant) => Input::Constant(constant),
            Mixed::Value(value) if position < map.dims(cx) as usize => Input::Dim(value),
            Mixed::Value(value) => Input::Symbol(value),
        });
        let inputs: Vec<_> = inputs.collect();
        Self::rebuilt(cx, map, &inputs, 0..inputs.len(), false)
    }

    /// The map of one constant.
    pub fn constant(cx: &Context, value: i64) -> Self {
        Self::new(AffineMapAttr::of(cx, &[AffineExpr::constant(cx, value)]), [])
    }

    /// Whether a symbol follows an affine loop's counter, which no `affine.apply` allows. Normalizing
    /// leaves one where the map multiplies two counters, or divides by one.
    pub(crate) fn has_changing_symbol(&self, ir: &Ir) -> bool {
        let mut symbols = self.operands.iter().skip(self.map.dims(ir) as usize);
        symbols.any(|value| !is_symbol(*value, ir) && is_dimension(*value, ir))
    }

    /// Inserts the `arith` ops that compute each result.
    pub(crate) fn expand(&self, b: &mut Builder<'_>) -> Vec<Value> {
        let (dims, symbols) = self.operands.split_at(self.map.dims(b) as usize);
        let results = self.map.results(b).to_vec();
        results.into_iter().map(|result| crate::expand_expr(result, dims, symbols, b)).collect()
    }

    /// The map with the results of both, and the inputs of `other` after its own.
    pub(crate) fn joined(&self, cx: &Context, other: &Self) -> Self {
        let (dims, symbols) = (self.map.dims(cx), self.map.symbols(cx));
        let (all_dims, all_symbols) = (dims + other.map.dims(cx), symbols + other.map.symbols(cx));
        let for_dims: Vec<_> = (dims..all_dims).map(AffineExpr::dim).collect();
        let for_symbols: Vec<_> = (symbols..all_symbols).map(AffineExpr::symbol).collect();
        let added =
            other.map.results(cx).iter().map(|it| it.substitute(cx, &for_dims, &for_symbols));
        let results: Vec<_> = self.map.results(cx).iter().copied().chain(added).collect();
        let [own, more] = [self, other].map(|it| it.operands.split_at(it.map.dims(cx) as usize));
        Self::new(
            AffineMapAttr::get(cx, all_dims, all_symbols, &results),
            [own.0, more.0, own.1, more.1].concat(),
        )
    }

    /// What `expr`, which is over its inputs, is, if that is a constant or one of the operands.
    pub(crate) fn trivial_value(&self, cx: &Context, expr: AffineExpr) -> Option<Mixed> {
        let position =
            expr.as_dim(cx).or_else(|| Some(self.map.dims(cx) as usize + expr.as_symbol(cx)?));
        let operand = position.and_then(|position| self.operands.get(position));
        operand.map(|value| Mixed::Value(*value)).or(expr.as_constant(cx).map(Mixed::Constant))
    }

    /// The map with `inputs` for those of `map`, numbered in the `order` of their positions. With
    /// `prunes`, unused ones go and equal ones are merged.
    fn rebuilt(
        cx: &Context,
        map: AffineMapAttr,
        inputs: &[Input],
        order: impl IntoIterator<Item = usize>,
        prunes: bool,
    ) -> Self {
        let old_dims = map.dims(cx) as usize;
        let mut is_kept = vec![!prunes; inputs.len()];
        for part in map.results(cx).iter().flat_map(|result| result.walk(cx)) {
            if let Some(position) = part.as_dim(cx).or_else(|| Some(old_dims + part.as_symbol(cx)?))
            {
                is_kept[position] = true;
            }
        }
        let (mut dims, mut symbols) = (Vec::new(), Vec::new());
        let number = |list: &mut Vec<Value>, value| {
            list.iter().position(|known| prunes && *known == value).unwrap_or_else(|| {
                list.push(value);
                list.len() - 1
            }) as u32
        };
        let mut exprs = vec![AffineExpr::constant(cx, 0); inputs.len()];
        for position in order.into_iter().filter(|position| is_kept[*position]) {
            exprs[position] = match inputs[position] {
                Input::Dim(value) => AffineExpr::dim(number(&mut dims, value)),
                Input::Symbol(value) => AffineExpr::symbol(number(&mut symbols, value)),
                Input::Constant(constant) => AffineExpr::constant(cx, constant),
            };
        }
        let (for_dims, for_symbols) = exprs.split_at(old_dims);
        let results: Vec<_> =
            map.results(cx).iter().map(|it| it.substitute(cx, for_dims, for_symbols)).collect();
        let map = AffineMapAttr::get(cx, dims.len() as u32, symbols.len() as u32, &results);
        Self::new(map, [dims, symbols].concat())
    }

    /// The same function, with constants in the map, each other operand a symbol if it can be, and
    /// none unused or there twice.
    #[must_use]
    pub fn normalized(&self, ir: &Ir) -> Self {
        let demoted = self.with_roles(ir, true);
        let is_affine = |part: AffineExpr| match part.node(ir) {
            AffineNode::Binary(op, _, rhs) => op == AffineOperator::Add || rhs.is_symbolic(ir),
            _ => true,
        };
        let mut parts = demoted.map.results(ir).iter().flat_map(|result| result.walk(ir));
        if parts.all(is_affine) { demoted } else { self.with_roles(ir, false) }
    }

    /// With `demotes`, a symbol that follows an affine loop's counter becomes a dimension.
    fn with_roles(&self, ir: &Ir, demotes: bool) -> Self {
        let (map, dims) = (self.map, self.map.dims(ir) as usize);
        let classify = |(position, value): (usize, &Value)| match value.constant_i64(ir) {
            Some(constant) => Input::Constant(constant),
            None if is_symbol(*value, ir) => Input::Symbol(*value),
            None if position < dims || (demotes && is_dimension(*value, ir)) => Input::Dim(*value),
            None => Input::Symbol(*value),
        };
        let inputs: Vec<_> = self.operands.iter().enumerate().map(classify).collect();
        // Those that change their role come after those that keep it.
        let changes = |at: &usize| matches!(inputs[*at], Input::Dim(_)) != (*at < dims);
        let mut order: Vec<_> = (0..inputs.len()).collect();
        order.sort_by_key(changes);
        Self::rebuilt(ir, map, &inputs, order, true)
    }

    /// The same function, [normalized](Self::normalized) and simplified, with the maps of the
    /// `affine.apply` ops that give its operands in place of those.
    #[must_use]
    pub fn composed(&self, ir: &Ir) -> Self {
        let mut composed = self.clone();
        // A count, because in a graph region the ops can go round in a circle.
        for _ in 0..MAX_COMPOSED_PARTS {
            let Some(next) = composed.with_first_apply_inlined(ir) else { break };
            composed = next;
        }
        let Self { map, operands } = composed.normalized(ir);
        Self::new(map.simplify(ir), operands)
    }

    fn with_first_apply_inlined(&self, ir: &Ir) -> Option<Self> {
        let apply_at = |(at, value): (usize, &Value)| Some((at, value.defined_by::<ApplyOp>(ir)?));
        let (position, apply) = self.operands.iter().enumerate().find_map(apply_at)?;
        let (inner, dims) = (apply.applied(ir).normalized(ir), self.map.dims(ir) as usize);
        // What replaces a factor or a divisor must have no dimension.
        let is_pure = self.map.results(ir).iter().all(|result| result.is_pure(ir));
        let inner_dims = if position < dims || is_pure { inner.map.dims(ir) as usize } else { 0 };
        let (mut new_dims, mut new_symbols) = (Vec::new(), Vec::new());
        let mut add = |value: Value, is_dim: bool| {
            let list = if is_dim { &mut new_dims } else { &mut new_symbols };
            list.push(value);
            (if is_dim { AffineExpr::dim } else { AffineExpr::symbol })(list.len() as u32 - 1)
        };
        let kept = self.operands.iter().enumerate().filter(|(at, _)| *at != position);
        let mut outer: Vec<_> = kept.map(|(at, value)| add(*value, at < dims)).collect();
        let added: Vec<_> =
            inner.operands.iter().enumerate().map(|(at, it)| add(*it, at < inner_dims)).collect();
        let (for_dims, for_symbols) = added.split_at(inner.map.dims(ir) as usize);
        outer.insert(position, inner.map.results(ir)[0].substitute(ir, for_dims, for_symbols));
        let (for_dims, for_symbols) = outer.split_at(dims);
        let results: Vec<_> = self
            .map
            .results(ir)
            .iter()
            .map(|it| it.substitute(ir, for_dims, for_symbols))
            .collect();
        let is_small = |result: &AffineExpr| result.walk(ir).nth(MAX_COMPOSED_PARTS).is_none();
        results.iter().all(is_small).then(|| {
            let map =
                AffineMapAttr::get(ir, new_dims.len() as u32, new_symbols.len() as u32, &results);
            Self::new(map, [new_dims, new_symbols].concat())
        })
    }
}
