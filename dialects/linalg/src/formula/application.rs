//! Making an op from a formula.

use std::marker::PhantomData;

use isogloss::def::OpDef;
use isogloss::prelude::*;

use super::Formula;
use crate::attrs::make_vector;
use crate::structured::verify_indexing;
use crate::syntax::Operands;
use crate::{GenericOp, IndexingMaps, IteratorType, ListOf, TypeFn};

/// A formula with its operands, which becomes a `T`: its named op, or a [`GenericOp`].
#[must_use = "it makes nothing until `insert` is called"]
pub struct Application<T>(Untyped, PhantomData<T>);

impl<T> std::fmt::Debug for Application<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Application").field("formula", self.0.formula).finish_non_exhaustive()
    }
}

struct Untyped {
    formula: &'static Formula,
    operands: Operands,
    vectors: Vec<(String, Vec<i64>)>,
    cast: Option<TypeFn>,
    maps: Option<Vec<AffineMapAttr>>,
}

impl Formula {
    /// Begins a `linalg.generic` that computes it. It has a result for each output that is a tensor.
    pub fn apply(
        &'static self,
        inputs: impl IntoIterator<Item = Value>,
        outputs: impl IntoIterator<Item = Value>,
    ) -> Application<GenericOp> {
        Application::new(self, Operands::new(inputs, outputs))
    }
}

impl<T: DefinedOp> Application<T> {
    pub(super) fn new(formula: &'static Formula, operands: Operands) -> Self {
        Self(
            Untyped { formula, operands, vectors: Vec::new(), cast: None, maps: None },
            PhantomData,
        )
    }

    /// Gives an attribute such as `strides`, whose elements are otherwise 1.
    pub fn attr(mut self, name: &str, elements: &[i64]) -> Self {
        self.0.vectors.push((name.into(), elements.into()));
        self
    }

    /// Says how `cast` converts, if the formula has that attribute.
    pub fn cast(mut self, cast: TypeFn) -> Self {
        self.0.cast = Some(cast);
        self
    }

    /// Replaces the formula's maps, if it has the attribute `indexing_maps`.
    pub fn indexing_maps(mut self, maps: impl IntoIterator<Item = AffineMapAttr>) -> Self {
        self.0.maps = Some(Vec::from_iter(maps));
        self
    }

    /// Creates the op, with its body. If the operands or attributes do not fit the formula, nothing
    /// is inserted.
    pub fn insert(self, b: &mut Builder<'_>) -> Result<T> {
        let op = self.0.insert(b, T::def(), OpName::of::<T>(b))?;
        Ok(op.cast(b).expect("it was made with this name"))
    }
}

impl Untyped {
    fn attrs(&self, cx: &Context) -> Result<Vec<(&str, Attribute)>> {
        let (data, mut attrs) = (&self.formula.0, Vec::new());
        for (name, elements) in &self.vectors {
            let fits = data.vectors.contains(&(name.as_str(), elements.len()));
            ensure!(fits, "it has no attribute '{name}' of {}", counted(elements.len(), "element"));
            attrs.push((name.as_str(), make_vector(elements, cx)));
        }
        ensure!(data.has_cast || self.cast.is_none(), "it has no attribute 'cast'");
        ensure!(data.has_maps || self.maps.is_none(), "it has no attribute 'indexing_maps'");
        attrs.extend(self.cast.map(|cast| ("cast", TypeFn::make(cast, cx))));
        attrs.extend(self.maps.clone().map(|maps| ("indexing_maps", IndexingMaps::make(maps, cx))));
        Ok(attrs)
    }

    fn insert(&self, b: &mut Builder<'_>, def: &OpDef, name: OpName) -> Result<Op> {
        let (formula, operands, mut attrs) = (self.formula, &self.operands.all, self.attrs(b)?);
        let given = attrs.clone();
        let find = |name: &str| given.iter().rfind(|attr| attr.0 == name).map(|attr| attr.1);
        formula.check_operands(operands, self.operands.inputs, b)?;
        formula.check_maps(operands, &find, b)?;
        let (maps, loops) = (formula.maps(operands, &find, b), formula.loops(operands, b));
        let types: Vec<_> = operands.iter().map(|operand| operand.ty(b)).collect();
        verify_indexing(&types, &maps, loops.len(), b)?;
        for output in self.operands.outputs() {
            let ty = output.ty(b);
            ensure!(ty.is_tensor() || ty.is_memref(), "an output cannot be the scalar {ty}");
        }
        if std::ptr::eq(def, GenericOp::def()) {
            let loops = ListOf::<IteratorType>::make(loops, b);
            attrs = vec![("indexing_maps", IndexingMaps::make(maps, b)), ("iterator_types", loops)];
        }
        let mut state = OpState::new(b, name);
        attrs.into_iter().try_for_each(|(name, attr)| state.add_attr(b, name, attr))?;
        self.operands.add_segments(&mut state, b)?;
        state.add_results(self.operands.result_types(b));
        let body = b.create_region();
        formula.fill_body(b, body, operands, &find).inspect_err(|_| body.erase(b))?;
        state.add_regions([body]);
        Ok(b.create(state))
    }
}
