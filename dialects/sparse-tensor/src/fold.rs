use isogloss::prelude::*;

use crate::ops::encoding;
use crate::*;

#[implement(ConvertOp, ReorderCooOp)]
impl Fold for _ {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        (self.source(f).ty(f) == self.result(f).ty(f)).then(|| self.source(f).into())
    }
}

#[implement]
impl Fold for ReinterpretMapOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let earlier = self.source(f).defined_by::<Self>(f).map(|inner| inner.source(f));
        let mut sources = std::iter::once(self.source(f)).chain(earlier);
        sources.find(|source| source.ty(f) == self.result(f).ty(f)).map(Into::into)
    }
}

#[implement]
impl Fold for LevelOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (source, level) = (self.source(f), f.int(self.level(f))?.to_u64()?);
        let size = *encoding(source, f).level_shape(f, source.shape(f)).get(level as usize)?;
        (size != DYNAMIC).then(|| IntegerAttr::get(f, Type::INDEX, size).into())
    }
}

#[implement]
impl Fold for TranslateOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (map, inputs) = (self.encoding(f).map(f), self.inputs(f));
        if map.as_permutation(f).is_some() {
            let is_forward = self.direction(f) == Direction::DimToLvl;
            let map = if is_forward { map } else { map.inverse_permutation(f)? };
            return map.as_permutation(f)?.into_iter().map(|at| inputs.get(at)).collect();
        }
        let inner = inputs.get(0)?.defined_by::<Self>(f)?;
        let is_undone = inner.direction(f) != self.direction(f)
            && inner.encoding(f).map(f) == map
            && inner.outputs(f).eq(inputs);
        is_undone.then(|| inner.inputs(f).collect())
    }
}

#[implement]
impl Fold for GetSpecifierOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        /// Bounds the work, and ends a cycle in a graph region.
        const MOST_STEPS: usize = 1000;
        let setter = |specifier: Value| specifier.defined_by::<SetSpecifierOp>(f);
        std::iter::successors(setter(self.specifier(f)), |set| setter(set.specifier(f)))
            .take(MOST_STEPS)
            .find(|set| (set.kind(f), set.level(f)) == (self.kind(f), self.level(f)))
            .map(|set| set.value(f).into())
    }
}
