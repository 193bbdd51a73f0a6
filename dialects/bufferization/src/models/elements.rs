//! The ops of `tensor` that make a buffer, or that read or write single elements.

use isogloss::prelude::*;
use isogloss_arith::{self as arith, index_value};
use isogloss_memref::{self as memref, CopyOp};
use isogloss_tensor::{
    BitcastOp, ConcatOp, EmptyOp, ExtractOp, FromElementsOp, GatherOp, GenerateOp, InsertOp, PadOp,
    ScatterOp, SplatOp,
};

use super::views::subview;
use super::{convert_elements, generate, load, store};
use crate::buffers::{cast_to_shape, index_sum};
use crate::{Access, BufferRewriter, Bufferizable, ResultBuffer, for_each_index};

#[implement]
impl Bufferizable for ExtractOp {
    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (source, indices) = (self.source(r), self.indices(r).to_vec());
        Ok(vec![load(r, source, &indices)])
    }
}

#[implement]
impl Bufferizable for InsertOp {
    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (scalar, dest, indices) = (self.scalar(r), self.dest(r), self.indices(r).to_vec());
        store(r, scalar, dest, &indices);
        Ok(vec![dest])
    }
}

/// The sizes of the result of `op`, which is given those that its type does not state.
fn given_sizes(op: Op, dynamic_sizes: Values<'_>, ir: &Ir) -> Vec<Mixed> {
    MixedList::new(op.result(ir, 0).shape(ir), dynamic_sizes).collect()
}

#[implement]
impl Bufferizable for EmptyOp {
    fn result_buffer(&self, _: &Ir, _: usize) -> ResultBuffer {
        ResultBuffer::Uninitialized
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (ty, sizes) = (self.result(r).ty(r), given_sizes(**self, self.dynamic_sizes(r), r));
        Ok(vec![r.allocate(ty, &sizes)?])
    }
}

#[implement]
impl Bufferizable for SplatOp {
    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (input, sizes) = (self.input(r), given_sizes(**self, self.dynamic_sizes(r), r));
        Ok(vec![generate(**self, &sizes, r, |_, _| input)?])
    }
}

/// A new buffer for the result of `op`, whose body gives each element.
fn run_body(op: Op, sizes: &[Mixed], r: &mut BufferRewriter<'_>) -> Result<Value> {
    let body = op.region(r, 0).entry(r).and_then(|block| Some((block, block.last_op(r)?)));
    let Some((block, end)) = body else { bail!("it has no body") };
    generate(op, sizes, r, |r, indices| {
        let here = r.point().expect("the rewriter is inside the loops");
        r.inline_block(block, here, indices);
        let element = end.operand(r, 0);
        r.erase(end);
        element
    })
}

#[implement]
impl Bufferizable for GenerateOp {
    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let sizes = given_sizes(**self, self.dynamic_sizes(r), r);
        Ok(vec![run_body(**self, &sizes, r)?])
    }
}

#[implement]
impl Bufferizable for PadOp {
    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (source, [low, high]) = (self.source(r), self.padding(r).map(Vec::from_iter));
        let (inner, mut sizes) = (memref::sizes(source, r), Vec::new());
        for (dim, size) in inner.iter().enumerate() {
            let added = index_sum(r, low[dim], high[dim]);
            sizes.push(index_sum(r, *size, added));
        }
        let buffer = run_body(**self, &sizes, r)?;
        let middle = subview(r, buffer, &Slice::contiguous(low, inner), &[])?;
        CopyOp::build(source, middle).insert(r);
        Ok(vec![buffer])
    }
}

#[implement]
impl Bufferizable for FromElementsOp {
    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (ty, shape) = (self.result(r).ty(r), self.result(r).shape(r).to_vec());
        let (buffer, elements) = (r.allocate(ty, &[])?, self.elements(r).to_vec());
        let longest = shape.iter().copied().max().filter(|_| !elements.is_empty()).unwrap_or(0);
        let numbers: Vec<_> = (0..longest).map(|number| index_value(number, r)).collect();
        for (mut position, element) in elements.into_iter().enumerate() {
            let mut indices = Vec::new();
            for size in shape.iter().rev() {
                indices.insert(0, numbers[position % *size as usize]);
                position /= *size as usize;
            }
            store(r, element, buffer, &indices);
        }
        Ok(vec![buffer])
    }
}

#[implement]
impl Bufferizable for ConcatOp {
    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (along, ty) = (self.dim(r) as usize, self.result(r).ty(r));
        let (mut parts, mut sizes, mut end) = (Vec::new(), Vec::new(), Mixed::Constant(0));
        for input in self.inputs(r).to_vec() {
            sizes = memref::sizes(input, r);
            let mut slice = Slice::leading(sizes.clone());
            slice.offsets[along] = end;
            end = index_sum(r, end, sizes[along]);
            parts.push((input, slice));
        }
        sizes[along] = end;
        let buffer = r.allocate(ty, &sizes)?;
        for (input, slice) in parts {
            let part = subview(r, buffer, &slice, &[])?;
            CopyOp::build(input, part).insert(r);
        }
        Ok(vec![buffer])
    }
}

#[implement]
impl Bufferizable for BitcastOp {
    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        convert_elements(**self, r, |b, old, ty| {
            let bits = retag(b, old, signless(old.ty(b)));
            let new = arith::BitcastOp::build(bits, signless(ty)).insert(b).output(b);
            retag(b, new, ty)
        })
    }
}

fn signless(ty: Type) -> Type {
    ty.cast::<IntegerType>().map_or(ty, |it| IntegerType::signless(it.width()).into())
}

/// `value` with another signedness, which no op of `arith` can give it.
fn retag(b: &mut Builder<'_>, value: Value, ty: Type) -> Value {
    if value.ty(b) == ty {
        return value;
    }
    UnrealizedConversionCastOp::build().inputs([value]).outputs([ty]).insert(b).result(b, 0)
}

/// The slices of a gather or a scatter.
struct Slices {
    whole: Value,
    coordinates: Value,
    listed: Vec<i64>,
    /// Whether they keep each listed dimension, with size 1.
    keep_dims: bool,
    batch_rank: usize,
}

impl Slices {
    fn new(slices: Value, whole: Value, coordinates: Value, listed: &[i64], ir: &Ir) -> Self {
        let batch_rank = coordinates.shape(ir).len() - 1;
        let keep_dims = slices.shape(ir).len() == batch_rank + whole.shape(ir).len();
        Self { whole, coordinates, listed: listed.to_vec(), keep_dims, batch_rank }
    }

    fn sizes(&self, b: &mut Builder<'_>) -> Vec<Mixed> {
        let mut sizes = memref::sizes(self.coordinates, b);
        sizes.pop();
        for (dim, size) in (0..).zip(memref::sizes(self.whole, b)) {
            match self.listed.contains(&dim) {
                true => sizes.extend(self.keep_dims.then_some(Mixed::Constant(1))),
                false => sizes.push(size),
            }
        }
        sizes
    }

    /// Where in the whole the element of the slices at `indices` is.
    fn locate(&self, b: &mut Builder<'_>, indices: &[Value]) -> Vec<Value> {
        let (batch, inner) = indices.split_at(self.batch_rank);
        let (mut inner, mut place) = (inner.iter().copied(), Vec::new());
        for dim in 0..self.whole.shape(b).len() as i64 {
            let Some(position) = self.listed.iter().position(|listed| *listed == dim) else {
                place.extend(inner.next());
                continue;
            };
            if self.keep_dims {
                inner.next();
            }
            let at = [batch, &[index_value(position as i64, b)]].concat();
            let coordinate = load(b, self.coordinates, &at);
            place.push(match coordinate.ty(b) {
                Type::INDEX => coordinate,
                _ => arith::IndexCastOp::build(coordinate, Type::INDEX).insert(b).output(b),
            });
        }
        place
    }
}

#[implement]
impl Bufferizable for GatherOp {
    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (source, listed) = (self.source(r), self.gather_dims(r).values(r));
        let slices = Slices::new(self.result(r), source, self.indices(r), listed, r);
        let sizes = slices.sizes(r);
        Ok(vec![generate(**self, &sizes, r, |r, indices| {
            let place = slices.locate(r, indices);
            load(r, source, &place)
        })?])
    }
}

#[implement]
impl Bufferizable for ScatterOp {
    fn access(&self, _: &Ir, operand: usize) -> Access {
        Access::of(true, operand == 1)
    }

    fn result_buffer(&self, _: &Ir, _: usize) -> ResultBuffer {
        ResultBuffer::Operand(1)
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (source, dest, ty) = (self.source(r), self.dest(r), self.result(r).ty(r));
        let slices = Slices::new(source, dest, self.indices(r), self.scatter_dims(r).values(r), r);
        let sizes = slices.sizes(r);
        for_each_index(&sizes, r, |r, indices| {
            let (element, place) = (load(r, source, indices), slices.locate(r, indices));
            store(r, element, dest, &place);
        });
        Ok(vec![cast_to_shape(r, dest, ty)?])
    }
}
