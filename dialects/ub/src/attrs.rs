use isogloss::prelude::*;

use crate::Ub;

/// An attribute that says which parts of a value are poison.
#[interface(Attribute)]
pub trait Poison {}

/// A value that is poison all through: `#ub.poison`.
#[attr_def(dialect = Ub, name = "poison")]
pub struct PoisonAttr;

#[implement]
impl Poison for PoisonAttr {}
