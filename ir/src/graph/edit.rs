//! What an edit goes through.

use std::ops::DerefMut;

use super::Ir;

/// An [`Ir`], or anything that dereferences to one, such as a builder or a rewriter.
///
/// A setter takes `&mut impl EditIr` so that its other arguments can read the same rewriter, as in
/// `mux.set_select(r, not.input(r))`. Coercing `r` to `&mut Ir` would borrow it too early for that.
///
/// ```
/// # use isogloss::prelude::*;
/// fn use_first_operand_twice(op: Op, r: &mut Rewriter) {
///     op.set_operand(r, 1, op.operand(r, 0));
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot edit IR",
    note = "pass `&mut` an `Ir`, a `Builder`, a `Rewriter` or a `PassContext`"
)]
pub trait EditIr {
    /// The IR to edit.
    fn ir_mut(&mut self) -> &mut Ir;
}

impl EditIr for Ir {
    #[inline]
    fn ir_mut(&mut self) -> &mut Ir {
        self
    }
}

#[diagnostic::do_not_recommend]
impl<T: DerefMut<Target: EditIr>> EditIr for T {
    #[inline]
    fn ir_mut(&mut self) -> &mut Ir {
        (**self).ir_mut()
    }
}
