//! Attributes that are computed, not stored.

use crate::builtin::{DictionaryAttr, NamedAttr};
use crate::def::DerivedField;
use crate::{Ir, Result, interface};

/// An op with `Derived` fields. `#[op]` implements it.
#[interface(Op)]
pub trait DerivedAttrs {
    /// Whether the op derives an attribute of this name.
    fn is_derived(&self, ir: &Ir, name: &str) -> bool {
        self.subject()
            .def(ir)
            .is_some_and(|def| def.derived().iter().any(|field| field.name == name))
    }

    /// Computes them all. Fails if one is marked as having no attribute form.
    fn materialize_derived(&self, ir: &Ir) -> Result<DictionaryAttr> {
        let op = self.subject();
        let compute =
            |field: &DerivedField| match field.materialize {
                Some(compute) => Ok(NamedAttr::new(ir, field.name, compute(op, ir))),
                None => Err(op
                    .error(ir, format_args!("the derived '{}' has no attribute form", field.name))),
            };
        let attrs: Result<Vec<_>> =
            op.def(ir).into_iter().flat_map(|def| def.derived()).map(compute).collect();
        Ok(DictionaryAttr::get(ir, attrs?))
    }
}
