//! Folders.

use isogloss::prelude::*;

use crate::{ToBufferOp, ToTensorOp};

#[implement]
impl Fold for ToTensorOp {
    /// Any op between the two could have written to the buffer.
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        let earlier = self.buffer(f).defined_by::<ToBufferOp>(f)?;
        (earlier.next(f) == Some(**self)).then(|| earlier.tensor(f).into())
    }
}

#[implement]
impl Fold for ToBufferOp {
    fn fold(&self, f: &Folder<'_>) -> Option<Folded> {
        Some(self.tensor(f).defined_by::<ToTensorOp>(f)?.buffer(f).into())
    }
}
