//! Hand-written checks.

use crate::def::Dyn;
use crate::{Context, Ir, Result, interface};

/// An op's own rules, beyond its fields and traits.
///
/// An error without a place gets the op's, and its name.
#[interface(Op)]
pub trait Verify {
    /// Checks an op that meets its constraints, traits and interfaces. The ops inside it have not
    /// been checked yet, so their accessors may panic.
    fn verify(&self, _ir: &Ir) -> Result<()> {
        Ok(())
    }

    /// Checks the op after the ops inside it.
    fn verify_regions(&self, _ir: &Ir) -> Result<()> {
        Ok(())
    }
}

/// The rules for a type's parameters. `try_get` and the parser return its error.
#[interface(Type, verify = |ty: Dyn<dyn VerifyType>, cx| ty.verify(cx))]
pub trait VerifyType {
    /// Checks the type.
    fn verify(&self, cx: &Context) -> Result<()>;
}

/// The rules for an attribute's parameters. `try_get` and the parser return its error.
#[interface(Attribute, verify = |attr: Dyn<dyn VerifyAttr>, cx| attr.verify(cx))]
pub trait VerifyAttr {
    /// Checks the attribute.
    fn verify(&self, cx: &Context) -> Result<()>;
}
