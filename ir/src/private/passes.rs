//! What `#[pass]` and `#[pipeline]` need.

use crate::pass::{OptionValue, PassDef};
use crate::{Ir, Op, Result};

pub struct LinkedPass(pub &'static PassDef);

inventory::collect!(LinkedPass);

#[diagnostic::on_unimplemented(
    message = "a pass cannot return `{Self}`",
    label = "write `Result<()>` here, or nothing",
    note = "the pass manager sees for itself whether the IR has changed"
)]
pub trait PassOutcome {
    fn into_result(self) -> Result<()>;
}

#[diagnostic::do_not_recommend]
impl PassOutcome for Result<()> {
    fn into_result(self) -> Result<()> {
        self
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no default of its own",
    label = "every option needs one",
    note = "write `#[option(default = ..)]` before the field, or make it an `Option`"
)]
pub trait HasDefaultOption {
    fn value() -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: Default> HasDefaultOption for T {
    fn value() -> Self {
        T::default()
    }
}

/// The value of a default that is written as a string.
#[track_caller]
pub fn option_default<T: OptionValue>(text: &str) -> T {
    super::expect_valid(T::parse(text))
}

pub fn parse_option<T: OptionValue>(field: &mut T, text: &str, is_repeat: bool) -> Result<()> {
    let value = T::parse(text)?;
    match is_repeat {
        true => field.merge(value),
        false => *field = value,
    }
    Ok(())
}

/// What a local pass runs on: the isolated ops inside `root`, innermost first, and then `root`.
pub fn scopes(root: Op, ir: &Ir) -> Vec<Op> {
    root.walk_post_order(ir).filter(|op| *op == root || op.flags(ir).isolated).collect()
}
