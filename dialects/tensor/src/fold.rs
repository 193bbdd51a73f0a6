//! Folders.

use isogloss::prelude::*;

use isogloss_complex::Complex;

use crate::Tensor;
use crate::ops::*;

#[implement]
impl MakeConstant for Tensor {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        Complex.make_constant(value, ty, b)
    }
}

fn dense(f: &Folder<'_>, tensor: Value) -> Option<DenseElementsAttr> {
    f.constant(tensor)?.cast()
}

/// The element at a row-major position. A complex one is an array of its two parts.
fn element(cx: &Context, dense: DenseElementsAttr, position: u64) -> Option<Attribute> {
    let Some(complex) = dense.ty(cx).element_or_self(cx).cast::<ComplexType>() else {
        return dense.element(cx, position);
    };
    let (first, part) =
        (if dense.is_splat(cx) { 0 } else { position as usize * 2 }, complex.element(cx));
    let attr = |bits: ApInt| match part.cast::<FloatType>() {
        Some(float) => FloatAttr::get(cx, ApFloat::from_ap_int(float.format(), &bits)).into(),
        None => IntegerAttr::from_ap_int(cx, part, bits).into(),
    };
    let parts: Vec<Attribute> = dense.ints(cx).skip(first).take(2).map(attr).collect();
    (parts.len() == 2).then(|| ArrayAttr::get(cx, &parts).into())
}

fn sparse_element(
    cx: &Context,
    sparse: SparseElementsAttr,
    subscripts: &[i64],
) -> Option<Attribute> {
    let (values, places) = (sparse.values(cx).cast::<DenseElementsAttr>()?, sparse.indices(cx));
    let (rows, mut coordinates) = (values.len(cx), places.values::<i64>(cx)?);
    let is_here =
        |_: &u64| Vec::from_iter(coordinates.by_ref().take(subscripts.len())) == subscripts;
    match (0..if places.is_splat(cx) { rows.min(1) } else { rows }).find(is_here) {
        Some(row) => element(cx, values, row),
        None => {
            let ty = sparse.ty(cx).element_or_self(cx);
            let float = ty
                .cast::<FloatType>()
                .map(|it| FloatAttr::get(cx, ApFloat::from_f64(it.format(), 0.0)));
            float.map(Into::into).or_else(|| Attribute::filled_int(cx, ty, 0))
        }
    }
}

/// The op's result, if all of `elements` are constants. One stands for all.
fn tensor_of(f: &Folder<'_>, elements: Values<'_>) -> Option<Folded> {
    let mut scalars = Vec::new();
    for element in elements {
        let attr = f.constant(element)?;
        scalars
            .extend_from_slice(attr.cast::<ArrayAttr>().map_or(&[attr], |parts| parts.elements(f)));
    }
    let floats = scalars.iter().map(|scalar| Some(scalar.cast::<FloatAttr>()?.value(f)));
    let dense = match floats.collect::<Option<Vec<_>>>().filter(|floats| !floats.is_empty()) {
        Some(floats) => DenseElementsAttr::from_floats(f, f.result_type(), floats),
        None => {
            let ints = scalars.iter().map(|scalar| Some(scalar.cast::<IntegerAttr>()?.value(f)));
            DenseElementsAttr::from_ints(f, f.result_type(), ints.collect::<Option<Vec<_>>>()?)
        }
    };
    Some(dense.ok()?.into())
}

/// The op's result, if `source` is a constant with one element throughout.
fn same_splat(f: &Folder<'_>, source: Value) -> Option<Folded> {
    let splat = dense(f, source).filter(|dense| dense.is_splat(f))?;
    Some(DenseElementsAttr::from_bytes(f, f.result_type(), splat.bytes(f)).ok()?.into())
}

#[implement]
impl Fold for DimOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (source, dim) =
            (self.source(f), usize::try_from(f.int(self.index(f))?.to_i64()?).ok()?);
        let size = match (*source.shape(f).get(dim)?, source.defining_op(f)) {
            (DYNAMIC, op) => given_sizes(op?, f)?.get(dim).copied()?,
            (size, _) => Mixed::Constant(size),
        };
        Some(size.to_folded(f))
    }
}

/// The sizes of an op's result, if it takes them as operands.
fn given_sizes(op: Op, ir: &Ir) -> Option<Vec<Mixed>> {
    if op.is::<EmptyOp>(ir) || op.is::<GenerateOp>(ir) {
        return Some(MixedList::new(op.result(ir, 0).shape(ir), op.operands(ir)).collect());
    }
    let slice = op.cast::<ExtractSliceOp>(ir)?;
    Some(slice.part_sizes(ir)).filter(|_| !slice.dropped_dims(ir).contains(&true))
}

#[implement]
impl Fold for RankOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        Some(Mixed::Constant(self.source(f).ty(f).ranked_shape(f)?.len() as i64).to_folded(f))
    }
}

#[implement]
impl Fold for ExtractOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let source = self.source(f);
        if let Some(splat) = dense(f, source).filter(|dense| dense.is_splat(f)) {
            return Some(element(f, splat, 0)?.into());
        }
        if let Some(insert) = source.defined_by::<InsertOp>(f) {
            let mut pairs = insert.indices(f).zip(self.indices(f));
            return pairs
                .all(|(a, b)| Mixed::from(a).is_same(f, b.into()))
                .then(|| insert.scalar(f).into());
        }
        let subscripts: Vec<_> =
            self.indices(f).map(|index| f.int(index)?.to_i64()).collect::<Option<_>>()?;
        let position = isogloss::shape::element_position(source.shape(f), &subscripts)?;
        if let Some(sparse) = f.constant(source).and_then(Attribute::cast) {
            return Some(sparse_element(f, sparse, &subscripts)?.into());
        }
        match source.defined_by::<FromElementsOp>(f) {
            Some(list) => Some(list.elements(f).get(position as usize)?.into()),
            None => Some(element(f, dense(f, source)?, position)?.into()),
        }
    }
}

#[implement]
impl Fold for InsertOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let splat = dense(f, self.dest(f)).filter(|dense| dense.is_splat(f))?;
        (element(f, splat, 0)? == f.constant(self.scalar(f))?).then(|| splat.into())
    }
}

#[implement]
impl Fold for FromElementsOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        tensor_of(f, self.elements(f))
    }
}

#[implement]
impl Fold for SplatOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        tensor_of(f, self.operands(f).slice(..1))
    }
}

#[implement]
impl Fold for GatherOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        same_splat(f, self.source(f))
    }
}

#[implement]
impl Fold for PadOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        // With equal sizes, negative padding could still shift the elements.
        let may_be_zero =
            |list: &MixedList<'_>| list.clone().all(|it| it.constant(f).unwrap_or(0) == 0);
        let (source, adds_nothing) = (self.source(f), self.padding(f).iter().all(may_be_zero));
        let is_same = source.ty(f) == f.result_type() && !source.shape(f).contains(&DYNAMIC);
        (is_same && adds_nothing && !self.nofold(f)).then(|| source.into())
    }
}

/// Whether the slice is all of the tensor, with the same type.
fn is_everything(op: &dyn SliceLike, ir: &Ir) -> bool {
    let (whole, slice) = (op.whole(ir), op.slice(ir));
    whole.ty(ir) == op.part(ir).ty(ir)
        && !whole.shape(ir).contains(&DYNAMIC)
        && slice.is_leading(ir)
}

#[implement]
impl Fold for ExtractSliceOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let source = self.source(f);
        if is_everything(self, f) {
            return Some(source.into());
        }
        let Some(insert) = source.defined_by::<InsertSliceOp>(f) else {
            return same_splat(f, source);
        };
        (insert.slice(f) == self.slice(f)).then(|| insert.source(f).into())
    }
}

#[implement]
impl Fold for InsertSliceOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (source, dest, slice) = (self.source(f), self.dest(f), self.slice(f));
        if is_everything(self, f) {
            return Some(source.into());
        }
        let extract = source.defined_by::<ExtractSliceOp>(f);
        let puts_back = extract.is_some_and(|it| it.source(f) == dest && it.slice(f) == slice);
        (puts_back || slice.sizes.iter().any(|size| size.constant(f) == Some(0)))
            .then(|| dest.into())
    }
}

/// The op's result, if it has the elements of `source` in their order, and those are known.
fn same_elements(f: &Folder<'_>, source: Value) -> Option<Folded> {
    let count = |ty: Type| f.cast::<dyn ShapedType>(ty)?.element_count(f);
    let dense = dense(f, source).filter(|_| count(source.ty(f)) == count(f.result_type()))?;
    Some(DenseElementsAttr::from_bytes(f, f.result_type(), dense.bytes(f)).ok()?.into())
}

#[implement]
impl Fold for CollapseShapeOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let source = self.source(f);
        if source.ty(f) == f.result_type() {
            return Some(source.into());
        }
        let Some(expand) = source.defined_by::<ExpandShapeOp>(f) else {
            return same_elements(f, source);
        };
        let (groups, shape) = (self.reassociation(f), self.result(f).shape(f));
        groups.undoes_expansion(&expand.reassociation(f), shape).then(|| expand.source(f).into())
    }
}

#[implement]
impl Fold for ExpandShapeOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (source, shape, groups) =
            (self.source(f), self.result(f).shape(f), self.reassociation(f));
        if source.ty(f) == f.result_type() {
            return Some(source.into());
        }
        let Some(collapse) = source.defined_by::<CollapseShapeOp>(f) else {
            return same_elements(f, source);
        };
        groups.undoes_collapse(&collapse.reassociation(f), shape).then(|| collapse.source(f).into())
    }
}

#[implement]
impl Fold for ReshapeOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let source = self.source(f);
        let Some(shape) = source.ty(f).ranked_shape(f).filter(|_| source.ty(f) == f.result_type())
        else {
            return same_splat(f, source);
        };
        let is_own_size = |(dim, size): (usize, Value)| match size.defined_by::<DimOp>(f) {
            Some(op) => op.source(f) == source && op.known_dimension(f) == Some(dim),
            None => size.constant_i64(f) == Some(shape[dim]),
        };
        let list = self.shape(f).defined_by::<FromElementsOp>(f);
        let keeps_sizes = list.is_some_and(|list| list.elements(f).enumerate().all(is_own_size));
        (shape.len() <= 1 || keeps_sizes).then(|| source.into())
    }
}
