//! Attributes and locations.

use super::Printer;
use crate::builtin::*;
use crate::context::kinds;
use crate::def::Handle;
use crate::number::ApInt;
use crate::util::with_stack;
use crate::{Attribute, Type};

/// When the type after an attribute is left out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TypeElision {
    Never,
    /// For `i64` and `f64`, which a bare number has.
    IfUsual,
    Always,
}

impl Printer<'_> {
    /// Writes an attribute without the type after it, which the reader must know.
    pub fn attribute_without_type(&mut self, attr: impl Into<Attribute>) {
        self.any_attribute(attr.into(), TypeElision::Always);
    }

    #[inline]
    pub(super) fn any_attribute(&mut self, attr: Attribute, elision: TypeElision) {
        match attr.cast::<IntegerAttr>() {
            Some(int) => self.integer_attribute(int, elision),
            None => self.alias_or(attr.into(), |p| with_stack(|| p.attribute_body(attr, elision))),
        }
    }

    fn integer_attribute(&mut self, int: IntegerAttr, elision: TypeElision) {
        if let Some(flag) = int.to_bool() {
            return self.print(flag);
        }
        let ty = int.ty(self);
        self.integer(&int.value(self), ty);
        if elision == TypeElision::Never || (elision == TypeElision::IfUsual && ty != Type::I64) {
            self.print((" : ", ty));
        }
    }

    /// Writes an integer of type `ty`: as unsigned only if that type is.
    pub fn integer(&mut self, value: &ApInt, ty: Type) {
        let is_signed = ty.signedness() != Some(Signedness::Unsigned);
        match value.to_i64().filter(|small| is_signed || *small >= 0) {
            Some(small) => self.print(small),
            None => self.print(value.to_decimal(is_signed).as_str()),
        }
    }

    pub(super) fn attribute_body(&mut self, attr: Attribute, mut elision: TypeElision) {
        let cx = self.ir;
        match attr.0.kind() {
            kinds::UNIT => self.print("unit"),
            kinds::INTEGER => return self.integer_attribute(IntegerAttr::wrap(attr), elision),
            kinds::FLOAT => {
                let (float, start) = (FloatAttr::wrap(attr), self.out.len());
                self.print(float.value(cx));
                if elision == TypeElision::IfUsual
                    && float.ty(cx) == Type::F64
                    && !self.out[start..].starts_with(b"0x")
                {
                    elision = TypeElision::Always;
                }
            }
            kinds::STRING => self.string(StringAttr::wrap(attr).bytes(cx)),
            kinds::TYPE => self.print(TypeAttr::wrap(attr).value(cx)),
            kinds::ARRAY => {
                self.print("[");
                self.list_with(ArrayAttr::wrap(attr).elements(cx), |p, each| {
                    p.any_attribute(*each, TypeElision::IfUsual)
                });
                self.print("]");
            }
            kinds::DICTIONARY => self.dictionary(
                DictionaryAttr::wrap(attr)
                    .entries(cx)
                    .iter()
                    .map(|each| (each.name.bytes(cx), each.value)),
            ),
            kinds::SYMBOL_REF => {
                for (index, name) in SymbolRefAttr::wrap(attr).path(cx).enumerate() {
                    self.print(if index > 0 { "::" } else { "" });
                    self.symbol_name(name);
                }
            }
            kinds::DISTINCT => {
                let (next, referenced) =
                    (self.distinct_ids.len(), DistinctAttr::wrap(attr).referenced(cx));
                let id = *self.distinct_ids.entry(attr).or_insert(next);
                if referenced == Attribute::UNIT {
                    self.print(("distinct[", id, "]<>"))
                } else {
                    self.print(("distinct[", id, "]<", referenced, ">"))
                }
            }
            kinds::OPAQUE => {
                let opaque = OpaqueAttr::wrap(attr);
                self.dialect_item("#", opaque.dialect(cx), |p| p.bytes(opaque.data(cx)));
            }
            kinds::DENSE_ARRAY => self.dense_array(DenseArrayAttr::wrap(attr)),
            kinds::DENSE_ELEMENTS | kinds::DENSE_STRINGS | kinds::SPARSE_ELEMENTS => {
                self.elements(attr)
            }
            kinds::DENSE_RESOURCE => {
                self.print("dense_resource<");
                self.resource(DenseResourceAttr::wrap(attr).resource(cx));
                self.print(">");
            }
            kinds::AFFINE_MAP => {
                self.print("affine_map<");
                self.affine_map(AffineMapAttr::wrap(attr));
                self.print(">");
            }
            kinds::INTEGER_SET => {
                self.print("affine_set<");
                self.integer_set(IntegerSetAttr::wrap(attr));
                self.print(">");
            }
            kinds::STRIDED_LAYOUT => self.strided_layout(StridedLayoutAttr::wrap(attr)),
            kinds::UNKNOWN_LOC..=kinds::OPAQUE_LOC => {
                self.in_loc(|p| p.location_body(Location(attr)))
            }
            _ => self.declared_item(attr.into(), attr.def()),
        }
        if let Some(ty) =
            attr.ty(cx).filter(|ty| elision != TypeElision::Always && *ty != Type::NONE)
        {
            self.print((" : ", ty));
        }
    }

    fn strided_layout(&mut self, layout: StridedLayoutAttr) {
        self.print("strided<[");
        self.list_with(layout.strides(self.ir), |p, stride| p.size(*stride));
        self.print("]");
        if layout.offset(self) != 0 {
            self.print(", offset: ");
            self.size(layout.offset(self));
        }
        self.print(">");
    }

    pub(super) fn dictionary<'n>(
        &mut self,
        entries: impl IntoIterator<Item = (&'n [u8], Attribute)>,
    ) {
        self.print("{");
        self.list_with(entries, |p, (name, value)| {
            p.keyword_or_string(name);
            if value != Attribute::UNIT {
                p.print((" = ", value));
            }
        });
        self.print("}");
    }

    /// Writes ` {name = value, ..}`, unless there are none.
    pub fn named_attrs(&mut self, attrs: &[NamedAttr]) {
        if !attrs.is_empty() {
            let cx = self.ir;
            self.print(" ");
            self.dictionary(attrs.iter().map(|attr| (attr.name.bytes(cx), attr.value)));
        }
    }

    /// Writes `loc(..)` around a location, unless it is in the pretty form.
    pub(super) fn in_loc(&mut self, print: impl FnOnce(&mut Self)) {
        if self.plan.options.has_pretty_locations {
            return print(self);
        }
        self.print("loc(");
        print(self);
        self.print(")");
    }

    /// Writes what goes inside `loc(..)`: an alias, if the location has one.
    pub(super) fn location(&mut self, location: Location) {
        self.alias_or(location.0.into(), |p| with_stack(|| p.location_body(location)));
    }

    pub(super) fn location_body(&mut self, location: Location) {
        let (cx, attr) = (self.ir, location.0);
        let is_pretty = self.plan.options.has_pretty_locations;
        match attr.0.kind() {
            kinds::FILE_LOC => {
                let range = FileLoc::wrap(attr).range(cx);
                let file = range.file.bytes(cx);
                if is_pretty {
                    self.bytes(file)
                } else {
                    self.string(file)
                }
                self.print((":", range.line, ":", range.column));
                if range.end_line != range.line {
                    self.print((" to ", range.end_line, ":", range.end_column));
                } else if range.end_column != range.column {
                    self.print((" to :", range.end_column));
                }
            }
            kinds::NAME_LOC => {
                let named = NameLoc::wrap(attr);
                self.string(named.name(cx).bytes(cx));
                if named.child(cx) != Location::UNKNOWN {
                    self.print("(");
                    self.location(named.child(cx));
                    self.print(")");
                }
            }
            kinds::CALL_SITE_LOC if is_pretty => {
                let site = CallSiteLoc::wrap(attr);
                let (callee, caller) = (site.callee(cx), site.caller(cx));
                self.location(callee);
                let is_one_line = callee.is::<NameLoc>() && caller.is::<FileLoc>();
                self.print(if is_one_line { " at " } else { "\n at " });
                self.location(caller);
            }
            kinds::CALL_SITE_LOC => {
                self.print("callsite(");
                self.location(CallSiteLoc::wrap(attr).callee(cx));
                self.print(" at ");
                self.location(CallSiteLoc::wrap(attr).caller(cx));
                self.print(")");
            }
            kinds::FUSED_LOC => {
                self.print(if is_pretty { "" } else { "fused" });
                FusedLoc::wrap(attr)
                    .metadata(cx)
                    .into_iter()
                    .for_each(|metadata| self.print(("<", metadata, ">")));
                self.print("[");
                self.list_with(FusedLoc::wrap(attr).locations(cx), |p, part| p.location(*part));
                self.print("]");
            }
            kinds::OPAQUE_LOC => self.location(OpaqueLoc::wrap(attr).fallback(cx)),
            _ => self.print(if is_pretty { "[unknown]" } else { "unknown" }),
        }
    }
}
