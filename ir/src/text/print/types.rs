//! Types, and the names of dialects' types and attributes.

use super::Printer;
use super::attrs::TypeElision;
use crate::builtin::*;
use crate::context::kinds;
use crate::def::{Element, Handle};
use crate::interfaces::{AttrSyntax, TypeSyntax};
use crate::util::with_stack;
use crate::{Attribute, Type};

/// Longer texts are not kept, or deeply nested types would take quadratic memory.
const MAX_CACHED_TEXT: usize = 200;

impl Printer<'_> {
    #[inline]
    pub(super) fn any_type(&mut self, ty: Type) {
        match ty {
            Type::I32 => self.print("i32"),
            Type::F32 => self.print("f32"),
            Type::INDEX => self.print("index"),
            _ => self.other_type(ty),
        }
    }

    fn other_type(&mut self, ty: Type) {
        if ty.is_scalar() {
            return self.type_body(ty);
        }
        if let Some(text) = self.type_texts.get(&ty).filter(|_| self.cycles.is_empty()) {
            return self.out.extend_from_slice(text);
        }
        let start = self.out.len();
        self.alias_or(ty.into(), |p| with_stack(|| p.type_body(ty)));
        if self.collector.is_none()
            && self.cycles.is_empty()
            && self.out.len() - start <= MAX_CACHED_TEXT
        {
            self.type_texts.insert(ty, self.out[start..].into());
        }
    }

    pub(super) fn type_body(&mut self, ty: Type) {
        let cx = self.ir;
        match ty.0.kind() {
            kinds::INTEGER_TYPE => {
                let int = IntegerType::wrap(ty);
                self.print((["i", "si", "ui"][int.signedness() as usize], int.width()));
            }
            kinds::FLOAT_TYPE => self.print(FloatType::wrap(ty).format().name()),
            kinds::INDEX_TYPE => self.print("index"),
            kinds::NONE_TYPE => self.print("none"),
            kinds::COMPLEX_TYPE => self.print(("complex<", ComplexType::wrap(ty).element(cx), ">")),
            kinds::FUNCTION_TYPE => {
                let function = FunctionType::wrap(ty);
                self.functional_type(
                    function.inputs(cx).iter().copied(),
                    function.results(cx).iter().copied(),
                );
            }
            kinds::TUPLE_TYPE => {
                self.print("tuple<");
                self.list(TupleType::wrap(ty).elements(cx));
                self.print(">");
            }
            kinds::VECTOR_TYPE => {
                let vector = VectorType::wrap(ty);
                self.print("vector<");
                for (size, is_scalable) in vector.shape(cx).iter().zip(vector.scalable(cx)) {
                    if *is_scalable {
                        self.print(("[", size, "]x"))
                    } else {
                        self.print((size, "x"))
                    }
                }
                self.print((vector.element(cx), ">"));
            }
            kinds::RANKED_TENSOR_TYPE => {
                let tensor = RankedTensorType::wrap(ty);
                self.shaped(
                    "tensor<",
                    Some(tensor.shape(cx)),
                    tensor.element(cx),
                    &[(tensor.encoding(cx), TypeElision::Never)],
                );
            }
            kinds::UNRANKED_TENSOR_TYPE => {
                self.shaped("tensor<", None, UnrankedTensorType::wrap(ty).element(cx), &[])
            }
            kinds::MEMREF_TYPE => {
                let memref = MemRefType::wrap(ty);
                let attrs = [memref.layout(cx), memref.memory_space(cx)]
                    .map(|attr| (attr, TypeElision::IfUsual));
                self.shaped("memref<", Some(memref.shape(cx)), memref.element(cx), &attrs);
            }
            kinds::UNRANKED_MEMREF_TYPE => {
                let memref = UnrankedMemRefType::wrap(ty);
                self.shaped(
                    "memref<",
                    None,
                    memref.element(cx),
                    &[(memref.memory_space(cx), TypeElision::IfUsual)],
                );
            }
            kinds::OPAQUE_TYPE => {
                let opaque = OpaqueType::wrap(ty);
                self.dialect_item("!", opaque.dialect(cx), |p| p.bytes(opaque.data(cx)));
            }
            _ => self.declared_item(ty.into(), ty.def()),
        }
    }

    fn shaped(
        &mut self,
        opening: &str,
        shape: Option<&[i64]>,
        element: Type,
        attrs: &[(Option<Attribute>, TypeElision)],
    ) {
        self.print(opening);
        match shape {
            Some(shape) => self.dimensions(shape),
            None => self.print("*x"),
        }
        self.print(element);
        for (attr, elision) in attrs.iter().filter_map(|(attr, elision)| Some(((*attr)?, *elision)))
        {
            self.print(", ");
            self.any_attribute(attr, elision);
        }
        self.print(">");
    }

    /// Writes sizes that each end in `x`, such as `4x?x`.
    pub fn dimensions(&mut self, shape: &[i64]) {
        for size in shape {
            self.size(*size);
            self.print("x");
        }
    }

    pub(super) fn size(&mut self, size: i64) {
        if size == DYNAMIC { self.print("?") } else { self.print(size) }
    }

    /// Writes `(inputs) -> results`.
    pub fn functional_type(
        &mut self,
        inputs: impl IntoIterator<Item = Type>,
        results: impl ExactSizeIterator<Item = Type> + Clone,
    ) {
        self.print("(");
        self.list(inputs);
        self.print(") -> ");
        self.result_types(results);
    }

    /// Writes what follows an arrow: one type, or any number in parentheses.
    pub fn result_types(&mut self, types: impl ExactSizeIterator<Item = Type> + Clone) {
        let is_bare = types.len() == 1 && types.clone().all(|ty| !ty.is::<FunctionType>());
        self.print(if is_bare { "" } else { "(" });
        self.list(types);
        self.print(if is_bare { "" } else { ")" });
    }

    /// Writes ` -> types`, unless there are none.
    pub fn arrow_types(&mut self, types: impl ExactSizeIterator<Item = Type> + Clone) {
        if types.len() > 0 {
            self.print(" -> ");
            self.result_types(types);
        }
    }

    pub(super) fn declared_item(&mut self, element: Element, def: &crate::def::KindDef) {
        self.dialect_item(def.category.sigil(), def.dialect.name, |p| {
            p.print(def.mnemonic);
            p.declared_body(element);
        });
    }

    fn declared_body(&mut self, element: Element) {
        match element {
            Element::Type(ty) => {
                self.cast::<dyn TypeSyntax>(ty).into_iter().for_each(|syntax| syntax.print(self))
            }
            Element::Attribute(attr) => {
                self.cast::<dyn AttrSyntax>(attr).into_iter().for_each(|syntax| syntax.print(self))
            }
        }
    }

    /// Writes `!dialect.body` if that would read back whole, and else `!dialect<body>`.
    pub(super) fn dialect_item(
        &mut self,
        sigil: &str,
        dialect: &str,
        body: impl FnOnce(&mut Self),
    ) {
        self.print((sigil, dialect, "."));
        let start = self.out.len();
        body(self);
        let text = &self.out[start..];
        let name_length = text
            .iter()
            .take_while(|byte| byte.is_ascii_alphanumeric() || b"._".contains(byte))
            .count();
        if !(text.first().is_some_and(u8::is_ascii_alphabetic)
            && matches!(text[name_length..], [] | [b'<', .., b'>']))
        {
            self.out[start - 1] = b'<';
            self.print(">");
        }
    }

    /// Writes a type or attribute whose kind the reader knows, and so without `!dialect.name`.
    #[doc(hidden)]
    pub fn print_stripped(&mut self, element: Element) {
        let start = self.out.len();
        if element.raw().kind() >= kinds::FIRST_FREE {
            self.alias_or(element, |p| with_stack(|| p.declared_body(element)));
        }
        match element {
            _ if self.out.len() > start => {}
            Element::Type(ty) => self.print(ty),
            Element::Attribute(attr) if attr.is::<StringAttr>() => {
                self.attribute_without_type(attr)
            }
            Element::Attribute(attr) => self.print(attr),
        }
    }
}
