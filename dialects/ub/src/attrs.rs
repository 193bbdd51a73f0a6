use isogloss::prelude::*;

use crate::Ub;

/// A value that is poison all through: `#ub.poison`.
#[attr_def(dialect = Ub, name = "poison")]
pub struct PoisonAttr;

#[implement]
impl Poison for PoisonAttr {}
