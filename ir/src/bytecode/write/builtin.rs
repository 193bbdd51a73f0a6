//! Builtin's encodings. Each method says whether it has one for its argument.

use super::Encoder;
use crate::builtin::*;
use crate::bytecode::format::{attr_code, type_code};
use crate::context::kinds;
use crate::def::Handle;
use crate::{Attribute, Type};

impl Encoder<'_> {
    fn types(&mut self, types: &[Type]) {
        self.list(types, |e, ty| e.ty(*ty));
    }

    fn shape(&mut self, shape: &[i64], element: Type) {
        self.list(shape, |e, size| e.int(*size));
        self.ty(element);
    }

    /// The code of one form, or that of the form after it followed by `attr`.
    fn code_with(&mut self, plain_code: u64, attr: Option<Attribute>) {
        self.uint(plain_code + u64::from(attr.is_some()));
        attr.into_iter().for_each(|attr| self.attr(attr));
    }

    #[inline]
    pub(super) fn builtin_attr(&mut self, attr: Attribute) -> bool {
        let Some((file, line, column)) = attr.0.unpack_file_loc() else {
            return self.other_attr(attr);
        };
        self.uint(attr_code::FILE_POINT);
        self.attr(Attribute(file));
        self.uint(line.into());
        self.uint(column.into());
        true
    }

    fn file_range(&mut self, range: FileRange) {
        let numbers = match (range.line == range.end_line, range.column == range.end_column) {
            (true, true) => {
                self.uint(attr_code::FILE_POINT);
                self.attr(range.file);
                return [range.line, range.column]
                    .into_iter()
                    .for_each(|number| self.uint(number.into()));
            }
            (true, false) => &[range.line, range.column, range.end_column][..],
            (false, _) => &[range.line, range.column, range.end_line, range.end_column],
        };
        self.uint(attr_code::FILE_RANGE);
        self.attr(range.file);
        self.list(numbers, |e, number| e.uint((*number).into()));
    }

    fn other_attr(&mut self, attr: Attribute) -> bool {
        let cx = self.ir;
        match attr.0.kind() {
            kinds::UNIT => self.uint(attr_code::UNIT),
            kinds::UNKNOWN_LOC => self.uint(attr_code::UNKNOWN),
            kinds::FILE_LOC => self.file_range(FileLoc::wrap(attr).range(cx)),
            kinds::ARRAY => {
                self.uint(attr_code::ARRAY);
                self.list(ArrayAttr::wrap(attr).elements(cx), |e, each| e.attr(*each));
            }
            kinds::DICTIONARY => {
                self.uint(attr_code::DICTIONARY);
                self.list(DictionaryAttr::wrap(attr).entries(cx), |e, each| {
                    [each.name.into(), each.value].into_iter().for_each(|part| e.attr(part))
                });
            }
            kinds::STRING => {
                let (string, ty) =
                    (StringAttr::wrap(attr), attr.ty(cx).filter(|ty| *ty != Type::NONE));
                self.uint(if ty.is_some() { attr_code::TYPED_STRING } else { attr_code::STRING });
                self.string(string.bytes(cx));
                ty.into_iter().for_each(|ty| self.ty(ty));
            }
            kinds::SYMBOL_REF => {
                let (root, nested) =
                    (SymbolRefAttr::wrap(attr).root(cx), SymbolRefAttr::wrap(attr).nested(cx));
                self.uint(if nested.is_empty() {
                    attr_code::FLAT_SYMBOL
                } else {
                    attr_code::NESTED_SYMBOL
                });
                self.attr(root);
                if !nested.is_empty() {
                    self.list(nested, |e, name| e.attr(SymbolRefAttr::get(cx, *name, &[])));
                }
            }
            kinds::TYPE => self.typed(attr_code::TYPE, TypeAttr::wrap(attr).value(cx)),
            kinds::INTEGER => {
                self.typed(attr_code::INTEGER, IntegerAttr::wrap(attr).ty(cx));
                self.ap_int(&IntegerAttr::wrap(attr).value(cx));
            }
            kinds::FLOAT => {
                self.typed(attr_code::FLOAT, FloatAttr::wrap(attr).ty(cx));
                self.ap_float(FloatAttr::wrap(attr).value(cx));
            }
            kinds::CALL_SITE_LOC => {
                self.uint(attr_code::CALL_SITE);
                self.attr(CallSiteLoc::wrap(attr).callee(cx));
                self.attr(CallSiteLoc::wrap(attr).caller(cx));
            }
            kinds::FUSED_LOC => {
                let metadata = FusedLoc::wrap(attr).metadata(cx);
                self.uint(if metadata.is_some() {
                    attr_code::FUSED_WITH_METADATA
                } else {
                    attr_code::FUSED
                });
                self.list(FusedLoc::wrap(attr).locations(cx), |e, part| e.attr(*part));
                metadata.into_iter().for_each(|metadata| self.attr(metadata));
            }
            kinds::NAME_LOC => {
                self.uint(attr_code::NAME);
                self.attr(NameLoc::wrap(attr).name(cx));
                self.attr(NameLoc::wrap(attr).child(cx));
            }
            kinds::DISTINCT => {
                self.uint(attr_code::DISTINCT);
                self.attr(DistinctAttr::wrap(attr).referenced(cx));
            }
            _ => return self.elements(attr),
        }
        true
    }

    fn typed(&mut self, code: u64, ty: Type) {
        self.uint(code);
        self.ty(ty);
    }

    fn elements(&mut self, attr: Attribute) -> bool {
        let cx = self.ir;
        if let Some(array) = attr.cast::<DenseArrayAttr>() {
            self.typed(attr_code::DENSE_ARRAY, array.element(cx));
            self.uint(array.len(cx) as u64);
            self.borrowed_blob(array.bytes(cx));
        } else if let Some(dense) = attr.cast::<DenseElementsAttr>() {
            self.typed(attr_code::DENSE_ELEMENTS, dense.ty(cx));
            self.borrowed_blob(dense.bytes(cx));
        } else if let Some(dense) = attr.cast::<DenseStringsAttr>() {
            self.typed(attr_code::DENSE_STRINGS, dense.ty(cx));
            self.uint((dense.strings(cx).len() == 1).into());
            dense.strings(cx).iter().for_each(|string| self.string(string));
        } else if let Some(dense) = attr.cast::<DenseResourceAttr>() {
            self.typed(attr_code::DENSE_RESOURCE, dense.ty(cx));
            self.resource(dense.resource(cx));
        } else if let Some(sparse) = attr.cast::<SparseElementsAttr>() {
            self.typed(attr_code::SPARSE_ELEMENTS, sparse.ty(cx));
            self.attr(sparse.indices(cx));
            self.attr(sparse.values(cx));
        } else {
            return false;
        }
        true
    }

    pub(super) fn builtin_type(&mut self, ty: Type) -> bool {
        let cx = self.ir;
        match ty.0.kind() {
            kinds::INTEGER_TYPE => {
                self.uint(type_code::INTEGER);
                self.uint(
                    u64::from(IntegerType::wrap(ty).width()) << 2
                        | IntegerType::wrap(ty).signedness() as u64,
                );
            }
            kinds::INDEX_TYPE => self.uint(type_code::INDEX),
            kinds::NONE_TYPE => self.uint(type_code::NONE),
            kinds::FLOAT_TYPE => match type_code::FLOATS
                .iter()
                .position(|format| *format == FloatType::wrap(ty).format())
            {
                Some(position) => self.uint(type_code::FIRST_FLOAT + position as u64),
                None => return false,
            },
            kinds::COMPLEX_TYPE => {
                self.typed(type_code::COMPLEX, ComplexType::wrap(ty).element(cx))
            }
            kinds::UNRANKED_TENSOR_TYPE => {
                self.typed(type_code::UNRANKED_TENSOR, UnrankedTensorType::wrap(ty).element(cx))
            }
            kinds::FUNCTION_TYPE => {
                self.uint(type_code::FUNCTION);
                self.types(FunctionType::wrap(ty).inputs(cx));
                self.types(FunctionType::wrap(ty).results(cx));
            }
            kinds::TUPLE_TYPE => {
                self.uint(type_code::TUPLE);
                self.types(TupleType::wrap(ty).elements(cx));
            }
            kinds::RANKED_TENSOR_TYPE => {
                let tensor = RankedTensorType::wrap(ty);
                self.code_with(type_code::TENSOR, tensor.encoding(cx));
                self.shape(tensor.shape(cx), tensor.element(cx));
            }
            kinds::MEMREF_TYPE => {
                let memref = MemRefType::wrap(ty);
                self.code_with(type_code::MEMREF, memref.memory_space(cx));
                self.shape(memref.shape(cx), memref.element(cx));
                self.attr(memref.layout(cx).unwrap_or_else(|| {
                    AffineMapAttr::identity(cx, memref.shape(cx).len() as u32).into()
                }));
            }
            kinds::UNRANKED_MEMREF_TYPE => {
                self.code_with(
                    type_code::UNRANKED_MEMREF,
                    UnrankedMemRefType::wrap(ty).memory_space(cx),
                );
                self.ty(UnrankedMemRefType::wrap(ty).element(cx));
            }
            kinds::VECTOR_TYPE => {
                let vector = VectorType::wrap(ty);
                let is_scalable = vector.scalable(cx).contains(&true);
                self.uint(if is_scalable { type_code::SCALABLE_VECTOR } else { type_code::VECTOR });
                if is_scalable {
                    self.list(vector.scalable(cx), |e, flag| e.boolean(*flag));
                }
                self.shape(vector.shape(cx), vector.element(cx));
            }
            _ => return false,
        }
        true
    }
}
