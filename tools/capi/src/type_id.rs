//! Identities for kinds of types, attributes and ops.

use isogloss::builtin::{Builtin, FloatType};
use isogloss::def::{Dialect, KindDef, OpDef};
use isogloss::number::FloatFormat;
use isogloss::{Attribute, Type};

use crate::Bits;
use crate::handles::c_struct;

c_struct! {
    /// Tells one kind of type, attribute, op, interface or pass from all others.
    MlirTypeID, *const, "type id"
}

impl MlirTypeID {
    /// The id of the kind that `ty` is of. Each float format is a kind of its own.
    pub fn of_type(ty: Type) -> Self {
        ty.cast().map(FloatType::format).map_or(Self::of_kind(ty.def()), Self::of_float)
    }

    /// The id of the kind that `attr` is of.
    pub fn of_attribute(attr: Attribute) -> Self {
        Self::of_kind(attr.def())
    }

    /// The id of a kind of type or attribute.
    pub fn of_kind(def: &'static KindDef) -> Self {
        Self::at(def)
    }

    /// The id of a float type.
    pub fn of_float(format: FloatFormat) -> Self {
        static PLACES: [u64; FloatFormat::ALL.len()] = [0; _];
        Self::at(&PLACES[format as usize])
    }

    /// The id of a kind of op.
    pub fn of_op(def: &'static OpDef) -> Self {
        Self::at(def)
    }

    /// The id of builtin's type or attribute of this name.
    pub(crate) fn builtin(is_type: bool, mnemonic: &str) -> Self {
        let builtin = Dialect::of::<Builtin>();
        let is_wanted = |def: &&KindDef| def.mnemonic() == mnemonic;
        let found = match is_type {
            true => builtin.types().find(is_wanted),
            false => builtin.attributes().find(is_wanted),
        };
        found.map_or(Self::NULL, Self::of_kind)
    }

    pub(crate) fn at<T>(place: &T) -> Self {
        Self::from_bits(std::ptr::from_ref(place).addr() as u64)
    }
}
