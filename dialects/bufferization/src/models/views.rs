//! The ops of `tensor` that become views of buffers, or copies into views.

use isogloss::prelude::*;
use isogloss::shape::size_product;
use isogloss_memref::{self as memref, CopyOp, SubviewOp};
use isogloss_tensor::{
    CastOp, CollapseShapeOp, DimOp, ExpandShapeOp, ExtractSliceOp, InsertSliceOp,
    ParallelInsertSliceOp, RankOp, ReshapeOp,
};

use crate::buffers::{buffer_type, cast_to_shape, is_whole_slice, space_of};
use crate::{Access, BufferRewriter, Bufferizable, ResultBuffer};

#[implement]
impl Bufferizable for DimOp {
    fn access(&self, _: &Ir, _: usize) -> Access {
        Access::None
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        Ok(vec![memref::DimOp::build(self.source(r), self.index(r)).insert(r).result(r)])
    }
}

#[implement]
impl Bufferizable for RankOp {
    fn access(&self, _: &Ir, _: usize) -> Access {
        Access::None
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        Ok(vec![memref::RankOp::build(self.source(r)).insert(r).result(r)])
    }
}

/// An op whose result is a view of its first operand.
trait View: Copy {
    fn view(self, source: Value, r: &mut BufferRewriter<'_>) -> Result<Value>;
}

#[implement(CastOp, CollapseShapeOp, ExpandShapeOp, ExtractSliceOp, ReshapeOp)]
impl Bufferizable for _ {
    fn access(&self, _: &Ir, operand: usize) -> Access {
        Access::of(operand > 0, false)
    }

    fn result_buffer(&self, ir: &Ir, _: usize) -> ResultBuffer {
        match self.is::<CastOp>(ir) || is_whole_slice(**self, ir) {
            true => ResultBuffer::Operand(0),
            false => ResultBuffer::View(0),
        }
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (source, ty) = (self.source(r), self.result(r).ty(r));
        let view = self.view(source, r)?;
        Ok(vec![cast_to_shape(r, view, ty)?])
    }
}

impl View for CastOp {
    fn view(self, source: Value, _: &mut BufferRewriter<'_>) -> Result<Value> {
        Ok(source)
    }
}

impl View for ExtractSliceOp {
    fn view(self, source: Value, r: &mut BufferRewriter<'_>) -> Result<Value> {
        let (slice, dropped) = (self.slice(r), self.dropped_dims(r));
        subview(r, source, &slice, &dropped)
    }
}

impl View for ExpandShapeOp {
    fn view(self, source: Value, r: &mut BufferRewriter<'_>) -> Result<Value> {
        let (groups, shape) = (self.reassociation(r), self.result(r).shape(r).to_vec());
        let stated =
            |(size, given): (&i64, Mixed)| if *size == DYNAMIC { given } else { (*size).into() };
        let sizes: Vec<_> = shape.iter().zip(self.sizes(r)).map(stated).collect();
        let ty = memref::expanded_type(r, source.ty_as(r), &groups, &shape)?;
        let (numbers, values) = Mixed::split(r, sizes);
        let op = memref::ExpandShapeOp::build(source, groups, numbers, ty);
        Ok(op.output_shape(values).insert(r).result(r))
    }
}

impl View for CollapseShapeOp {
    fn view(self, mut source: Value, r: &mut BufferRewriter<'_>) -> Result<Value> {
        let groups = self.reassociation(r);
        if !is_contiguous(source.ty_as(r), &groups, r) {
            source = r.copy_of(source)?;
        }
        if groups.collapsed_rank() == 0 {
            let ones = vec![1; source.shape(r).len()];
            let shaped =
                RankedTensorType::try_get(r, &ones, source.ty(r).element_or_self(r), None)?;
            source = cast_to_shape(r, source, shaped.into())?;
        }
        let ty = memref::collapsed_type(r, source.ty_as(r), &groups)?;
        Ok(memref::CollapseShapeOp::build(source, groups, ty).insert(r).result(r))
    }
}

/// Whether the elements of each group of dimensions are known to be evenly spaced.
fn is_contiguous(ty: MemRefType, groups: &Reassociation, cx: &Context) -> bool {
    let (sizes, Some(Strides { strides, .. })) = (ty.shape(cx), ty.strides(cx)) else {
        return false;
    };
    let is_even = |group: std::ops::Range<usize>| {
        let dims: Vec<_> = group.filter(|dim| sizes[*dim] != 1).collect();
        dims.windows(2).all(|pair| {
            let reach = size_product([strides[pair[1]], sizes[pair[1]]]);
            reach != DYNAMIC && strides[pair[0]] == reach
        })
    };
    ty.layout(cx).is_none()
        || (groups.groups().all(is_even) && memref::collapsed_type(cx, ty, groups).is_ok())
}

impl View for ReshapeOp {
    fn view(self, mut source: Value, r: &mut BufferRewriter<'_>) -> Result<Value> {
        let (from, space) = (source.ty(r), space_of(source.ty(r), r));
        source = match from.is::<MemRefType>() {
            true => {
                let plain = buffer_type(r, from, None, space)?;
                r.fit(source, plain)?
            }
            false => r.copy_of(source)?,
        };
        let (shape, ty) = (self.shape(r), buffer_type(r, self.result(r).ty(r), None, space)?);
        let plain = buffer_type(r, shape.ty(r), None, space_of(shape.ty(r), r))?;
        let shape = r.fit(shape, plain)?;
        Ok(memref::ReshapeOp::build(source, shape, ty).insert(r).result(r))
    }
}

pub(super) fn subview(
    b: &mut Builder<'_>,
    whole: Value,
    slice: &Slice,
    dropped: &[bool],
) -> Result<Value> {
    Ok(SubviewOp::create_reduced(whole, slice, dropped, b)?.result(b))
}

#[implement(InsertSliceOp, ParallelInsertSliceOp)]
impl Bufferizable for _ {
    fn access(&self, ir: &Ir, operand: usize) -> Access {
        match operand {
            0 => Access::Read,
            _ => Access::of(
                !is_whole_slice(**self, ir) || self.is::<ParallelInsertSliceOp>(ir),
                true,
            ),
        }
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (source, dest) = (self.source(r), self.dest(r));
        if !r.is_redundant {
            let (slice, dropped) = (self.slice(r), self.dropped_dims(r));
            let target = subview(r, dest, &slice, &dropped)?;
            CopyOp::build(source, target).insert(r);
        }
        Ok(vec![dest; Op::results(**self, r).len()])
    }
}
