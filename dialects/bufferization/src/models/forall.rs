//! `scf.forall`, whose iterations write straight to the buffers of its shared outputs.

use isogloss::prelude::*;
use isogloss_scf::ForallOp;

use crate::{Access, BufferRewriter, Bufferizable, ResultBuffer};

#[implement]
impl Bufferizable for ForallOp {
    fn access(&self, _: &Ir, _: usize) -> Access {
        Access::Update
    }

    fn result_buffer(&self, ir: &Ir, result: usize) -> ResultBuffer {
        ResultBuffer::Operand(self.outputs(ir).first_position() + result)
    }

    fn bufferize(&self, r: &mut BufferRewriter<'_>) -> Result<Vec<Value>> {
        let (buffers, rank) = (self.outputs(r).to_vec(), self.rank(r));
        self.set_outputs(r, &[]);
        if let Some(block) = self.body(r).entry(r) {
            (0..buffers.len()).rev().for_each(|output| block.erase_argument(r, rank + output));
        }
        r.rebuild(*self, []);
        Ok(buffers)
    }
}
