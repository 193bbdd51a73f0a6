//! This dialect's own ops.

use isogloss::prelude::*;
use isogloss_memref::{self as memref, CopyOp};

use crate::buffers::space_of;
use crate::{
    Access, AllocTensorOp, BufferRewriter, Bufferizable, DeallocTensorOp,
    MaterializeInDestinationOp, ResultBuffer, ToBufferOp, ToTensorOp,
};

#[implement]
impl Bufferizable for AllocTensorOp {
    fn result_buffer(&self, ir: &Ir, _: usize) -> ResultBuffer {
        self.copy(ir).map_or(ResultBuffer::Uninitialized, |_| ResultBuffer::New)
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (result, original) = (self.result(r), self.copy(r));
        let sizes = match original {
            Some(original) => memref::sizes(original, r),
            None => MixedList::new(result.shape(r), self.dynamic_sizes(r)).collect(),
        };
        let space = self.memory_space(r).or_else(|| space_of(original?.ty(r), r));
        let ty = result.ty(r);
        let buffer = r.allocate_in(ty, &sizes, space)?;
        if let Some(original) = original {
            CopyOp::build(original, buffer).insert(r);
        }
        Ok(vec![buffer])
    }
}

#[implement]
impl Bufferizable for DeallocTensorOp {
    fn access(&self, _: &Ir, _: usize) -> Access {
        Access::None
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        memref::DeallocOp::build(self.tensor(r)).insert(r);
        Ok(Vec::new())
    }
}

/// Without `restrict`, others may write to the buffer, so the tensor is a copy.
#[implement]
impl Bufferizable for ToTensorOp {
    fn result_buffer(&self, ir: &Ir, _: usize) -> ResultBuffer {
        match self.restrict(ir) && !self.writable(ir) {
            true => ResultBuffer::ReadOnly,
            false => ResultBuffer::New,
        }
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let buffer = self.buffer(r);
        Ok(vec![if self.restrict(r) { buffer } else { r.copy_of(buffer)? }])
    }
}

#[implement]
impl Bufferizable for ToBufferOp {
    fn access(&self, ir: &Ir, _: usize) -> Access {
        Access::of(true, !self.read_only(ir))
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (buffer, ty) = (self.tensor(r), self.buffer(r).ty(r));
        Ok(vec![r.fit(buffer, ty)?])
    }
}

#[implement]
impl Bufferizable for MaterializeInDestinationOp {
    fn access(&self, _: &Ir, operand: usize) -> Access {
        if operand == 0 { Access::Read } else { Access::Overwrite }
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (source, dest) = (self.source(r), self.dest(r));
        if source != dest && !r.is_redundant {
            CopyOp::build(source, dest).insert(r);
        }
        Ok(self.result(r).map(|_| dest).into_iter().collect())
    }
}
