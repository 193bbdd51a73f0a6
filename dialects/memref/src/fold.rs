//! Folders.

use isogloss::prelude::*;
use isogloss::shape::dynamic_count;
use isogloss_arith::Arith;

use crate::MemRef;
use crate::ops::*;

#[implement]
impl MakeConstant for MemRef {
    fn make_constant(&self, value: Attribute, ty: Type, b: &mut Builder<'_>) -> Option<Value> {
        Arith.make_constant(value, ty, b)
    }
}

#[implement]
impl Fold for DimOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (source, dim) =
            (self.source(f), usize::try_from(f.int(self.index(f))?.to_i64()?).ok()?);
        Some(crate::known_size(source, dim, f)?.to_folded(f))
    }
}

#[implement]
impl Fold for RankOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        Some(Mixed::Constant(self.source(f).ty(f).ranked_shape(f)?.len() as i64).to_folded(f))
    }
}

#[implement]
impl Fold for AssumeAlignmentOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let earlier = self.memref(f).defined_by::<Self>(f)?;
        (earlier.alignment(f) == self.alignment(f)).then(|| self.memref(f).into())
    }
}

#[implement]
impl Fold for SubviewOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let (source, slice) = (self.source(f), self.slice(f));
        let is_all = match source.defined_by::<Self>(f) {
            Some(outer) if outer.part_sizes(f) == slice.sizes => true,
            _ => dynamic_count(source.shape(f)) == 0,
        };
        (is_all && slice.is_leading(f)).then(|| source.into())
    }
}

#[implement]
impl Fold for ViewOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let is_all = self.dynamic_sizes(f).is_empty() && f.is_int(self.byte_shift(f), 0);
        is_all.then(|| self.source(f).into())
    }
}

#[implement]
impl Fold for TransposeOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        self.permutation(f).is_identity(f).then(|| self.source(f).into())
    }
}

#[implement]
impl Fold for CollapseShapeOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let source = self.source(f);
        if source.ty(f) == f.result_type() {
            return Some(source.into());
        }
        let expand = source.defined_by::<ExpandShapeOp>(f)?;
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
        let collapse = source.defined_by::<CollapseShapeOp>(f)?;
        groups.undoes_collapse(&collapse.reassociation(f), shape).then(|| collapse.source(f).into())
    }
}
