//! The algebra of affine maps.

use super::AffineExpr;
use crate::Context;
use crate::builtin::AffineMapAttr;

impl AffineMapAttr {
    /// The map of these results, with no more dimensions and symbols than they need.
    pub fn of(cx: &Context, results: &[AffineExpr]) -> Self {
        let needs = results.iter().map(|expr| expr.inputs_needed(cx));
        let (dims, symbols) = needs.fold((0, 0), |all, one| (all.0.max(one.0), all.1.max(one.1)));
        Self::get(cx, dims, symbols, results)
    }

    /// The map of `dims` dimensions that returns those at `positions`.
    ///
    /// # Panics
    /// If a position is not below `dims`.
    #[track_caller]
    pub fn projection(cx: &Context, dims: usize, positions: &[usize]) -> Self {
        let results: Vec<_> = positions.iter().map(|at| AffineExpr::dim(*at as u32)).collect();
        Self::get(cx, dims as u32, 0, &results)
    }

    /// The map whose result `i` is dimension `positions[i]`.
    ///
    /// # Panics
    /// If a position is not below the number of positions.
    #[track_caller]
    pub fn permutation(cx: &Context, positions: &[usize]) -> Self {
        Self::projection(cx, positions.len(), positions)
    }

    /// The number of its dimensions and symbols together.
    pub fn input_count(self, cx: &Context) -> usize {
        self.dims(cx) as usize + self.symbols(cx) as usize
    }

    /// The dimension that each result is, if all are distinct dimensions and there is no symbol.
    pub fn as_projection(self, cx: &Context) -> Option<Vec<usize>> {
        let positions = self.results(cx).iter().map(|result| result.as_dim(cx));
        let positions: Vec<_> = positions.collect::<Option<_>>()?;
        let distinct: crate::util::HashSet<_> = positions.iter().collect();
        (self.symbols(cx) == 0 && distinct.len() == positions.len()).then_some(positions)
    }

    /// As [`Self::as_projection`], if no dimension is left out.
    pub fn as_permutation(self, cx: &Context) -> Option<Vec<usize>> {
        self.as_projection(cx).filter(|positions| positions.len() == self.dims(cx) as usize)
    }

    /// The map from its results back to its dimensions, if each dimension is one of its results.
    /// Of equal results, the first is used.
    pub fn inverse_permutation(self, cx: &Context) -> Option<Self> {
        let results = self.results(cx);
        let find = |dim| results.iter().position(|result| *result == AffineExpr::dim(dim));
        let positions: Vec<_> = (0..self.dims(cx)).map(find).collect::<Option<_>>()?;
        Some(Self::projection(cx, results.len(), &positions))
    }

    /// The map with the same inputs, and other results.
    ///
    /// # Panics
    /// If they use an input that it lacks.
    #[must_use]
    #[track_caller]
    pub fn with_results(self, cx: &Context, results: impl IntoIterator<Item = AffineExpr>) -> Self {
        Self::get(cx, self.dims(cx), self.symbols(cx), &Vec::from_iter(results))
    }

    /// One map with the results of all, in order. They share their dimensions and symbols.
    pub fn concat(cx: &Context, maps: impl IntoIterator<Item = Self>) -> Self {
        let (mut dims, mut symbols, mut results) = (0, 0, Vec::new());
        for map in maps {
            (dims, symbols) = (dims.max(map.dims(cx)), symbols.max(map.symbols(cx)));
            results.extend_from_slice(map.results(cx));
        }
        Self::get(cx, dims, symbols, &results)
    }

    /// The map that applies `inner`, and then this one. The symbols of `inner` come last.
    ///
    /// # Panics
    /// Unless `inner` has a result for each dimension of this one.
    #[must_use]
    #[track_caller]
    pub fn compose(self, cx: &Context, inner: Self) -> Self {
        let fits = inner.results(cx).len() == self.dims(cx) as usize;
        assert!(fits, "{inner} has not one result for each dimension of {self}");
        let symbols = self.symbols(cx)..self.symbols(cx) + inner.symbols(cx);
        let shifted: Vec<_> = symbols.clone().map(AffineExpr::symbol).collect();
        let dims: Vec<_> =
            inner.results(cx).iter().map(|expr| expr.substitute(cx, &[], &shifted)).collect();
        let results: Vec<_> =
            self.results(cx).iter().map(|expr| expr.substitute(cx, &dims, &[])).collect();
        Self::get(cx, inner.dims(cx), symbols.end, &results)
    }

    /// The map with each result [simplified](AffineExpr::simplify).
    #[must_use]
    pub fn simplify(self, cx: &Context) -> Self {
        self.with_results(cx, self.results(cx).iter().map(|result| result.simplify(cx)))
    }

    /// Its results for these inputs, dimensions first; see [`AffineExpr::evaluate`].
    pub fn evaluate(self, cx: &Context, inputs: &[i64]) -> Option<Vec<i64>> {
        let (dims, symbols) = inputs.split_at_checked(self.dims(cx) as usize)?;
        self.results(cx).iter().map(|result| result.evaluate(cx, dims, symbols)).collect()
    }
}
