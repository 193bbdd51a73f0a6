use isogloss::prelude::*;

use crate::IndexDialect;

/// How two indices are compared: `s` reads them as signed, and `u` as unsigned.
#[enum_def(dialect = IndexDialect, name = "cmp_predicate", format = "$value")]
pub enum CmpPredicate {
    Eq,
    Ne,
    Slt,
    Sle,
    Sgt,
    Sge,
    Ult,
    Ule,
    Ugt,
    Uge,
}
