//! Builtin's encodings.

use super::Decoder;
use crate::builtin::*;
use crate::bytecode::format::{attr_code, type_code};
use crate::{Attribute, Diagnostic, Result, Type, bail, ensure};

impl Decoder<'_> {
    #[inline]
    fn typed_attr<T: TryFrom<Attribute, Error = Diagnostic>>(&mut self) -> Result<T> {
        self.attr()?.try_into()
    }

    #[inline]
    fn coordinate(&mut self) -> Result<u32> {
        self.uint()?.try_into().map_err(|_| self.error("a line or column is out of range"))
    }

    #[inline]
    pub(super) fn builtin_attr(&mut self, code: u64) -> Result<Attribute> {
        if code != attr_code::FILE_POINT {
            return self.other_attr(code);
        }
        let (file, line, column) = (self.typed_attr()?, self.coordinate()?, self.coordinate()?);
        Ok(FileLoc::point(self, file, line, column).into())
    }

    fn other_attr(&mut self, code: u64) -> Result<Attribute> {
        let cx = &self.clone();
        Ok(match code {
            attr_code::ARRAY => ArrayAttr::get(cx, &self.list(Self::attr)?).into(),
            attr_code::DICTIONARY => {
                let entries =
                    self.list(|d| Ok(NamedAttr { name: d.typed_attr()?, value: d.attr()? }))?;
                let dict = DictionaryAttr::get(cx, entries.iter().copied());
                let has_names = entries.iter().all(|entry| !entry.name.bytes(cx).is_empty());
                ensure!(
                    has_names && dict.entries(cx).len() == entries.len(),
                    "a dictionary has an empty or repeated name"
                );
                dict.into()
            }
            attr_code::STRING => StringAttr::get(cx, self.string()?).into(),
            attr_code::TYPED_STRING => StringAttr::typed(cx, self.string()?, self.ty()?).into(),
            attr_code::FLAT_SYMBOL => SymbolRefAttr::get(cx, self.typed_attr()?, &[]).into(),
            attr_code::NESTED_SYMBOL => {
                let (root, nested) =
                    (self.typed_attr()?, self.list(Self::typed_attr::<SymbolRefAttr>)?);
                ensure!(
                    nested.iter().all(|part| part.nested(cx).is_empty()),
                    "a part of a symbol reference has parts itself"
                );
                SymbolRefAttr::get(
                    cx,
                    root,
                    &nested.iter().map(|part| part.root(cx)).collect::<Vec<_>>(),
                )
                .into()
            }
            attr_code::TYPE => TypeAttr::get(cx, self.ty()?).into(),
            attr_code::UNIT => Attribute::UNIT,
            attr_code::INTEGER => {
                let ty = self.ty()?;
                let Some(width) = ty.integer_width() else {
                    bail!("an integer cannot have type {ty}")
                };
                IntegerAttr::from_ap_int(cx, ty, self.ap_int(width)?).into()
            }
            attr_code::FLOAT => {
                let format = FloatType::try_from(self.ty()?)?.format();
                FloatAttr::get(cx, self.ap_float(format)?).into()
            }
            attr_code::CALL_SITE => CallSiteLoc::get(cx, self.location()?, self.location()?).into(),
            attr_code::FUSED | attr_code::FUSED_WITH_METADATA => {
                let parts = self.list(Self::location)?;
                FusedLoc::get(
                    cx,
                    (code != attr_code::FUSED).then(|| self.attr()).transpose()?,
                    &parts,
                )
                .into()
            }
            attr_code::NAME => NameLoc::get(cx, self.typed_attr()?, self.location()?).into(),
            attr_code::UNKNOWN => Location::UNKNOWN.into(),
            attr_code::FILE_RANGE => self.file_range()?.into(),
            attr_code::DENSE_RESOURCE => {
                DenseResourceAttr::try_get(cx, self.ty()?, self.resource()?)?.into()
            }
            attr_code::DENSE_ARRAY => {
                let (element, count) = (self.ty()?, self.uint()?);
                let array = DenseArrayAttr::from_bytes(cx, element, self.blob()?)?;
                ensure!(
                    array.len(cx) as u64 == count,
                    "an array of {count} elements has data for {}",
                    array.len(cx)
                );
                array.into()
            }
            attr_code::DENSE_ELEMENTS => {
                DenseElementsAttr::from_bytes(cx, self.ty()?, self.blob()?)?.into()
            }
            attr_code::DENSE_STRINGS => {
                let (ty, is_splat) = (self.ty()?, self.uint()? != 0);
                let count = cx
                    .cast::<dyn ShapedType>(ty)
                    .and_then(|shaped| shaped.element_count(cx))
                    .filter(|_| !is_splat);
                let strings = (0..self.bytes.believable(count.unwrap_or(1))?)
                    .map(|_| self.string().map(<[u8]>::to_vec));
                DenseStringsAttr::try_get(cx, ty, &strings.collect::<Result<Vec<_>>>()?)?.into()
            }
            attr_code::SPARSE_ELEMENTS => {
                SparseElementsAttr::try_get(cx, self.ty()?, self.typed_attr()?, self.attr()?)?
                    .into()
            }
            attr_code::DISTINCT => DistinctAttr::create(cx, self.attr()?).into(),
            _ => bail!("there is no builtin attribute with code {code}"),
        })
    }

    fn file_range(&mut self) -> Result<FileLoc> {
        let file = self.typed_attr()?;
        let (line, column, end_line, end_column) = match self.list(Self::coordinate)?[..] {
            [] => (0, 0, 0, 0),
            [line] => (line, 0, line, 0),
            [line, column] => (line, column, line, column),
            [line, column, end_column] => (line, column, line, end_column),
            [line, column, end_line, end_column] => (line, column, end_line, end_column),
            _ => bail!("a range in a file has at most four numbers"),
        };
        Ok(FileLoc::get(self, FileRange { file, line, column, end_line, end_column }))
    }

    pub(super) fn builtin_type(&mut self, code: u64) -> Result<Type> {
        use type_code::*;
        let cx = &self.clone();
        let leading = matches!(code, MEMREF_IN_SPACE | ENCODED_TENSOR | UNRANKED_MEMREF_IN_SPACE)
            .then(|| self.attr())
            .transpose()?;
        Ok(match code {
            INTEGER => {
                let bits = self.uint()?;
                let signedness = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned]
                    .get(bits as usize & 3);
                let Some(signedness) =
                    signedness.filter(|_| bits >> 2 <= IntegerType::MAX_WIDTH.into())
                else {
                    bail!("there is no such integer type");
                };
                IntegerType::new((bits >> 2) as u32, *signedness).into()
            }
            INDEX => Type::INDEX,
            NONE => Type::NONE,
            FUNCTION => FunctionType::get(cx, &self.list(Self::ty)?, &self.list(Self::ty)?).into(),
            FIRST_FLOAT..COMPLEX => FloatType::new(FLOATS[(code - FIRST_FLOAT) as usize]).into(),
            COMPLEX => ComplexType::try_get(cx, self.ty()?)?.into(),
            TUPLE => TupleType::get(cx, &self.list(Self::ty)?).into(),
            MEMREF | MEMREF_IN_SPACE => MemRefType::try_get(
                cx,
                &self.list(Self::int)?,
                self.ty()?,
                Some(self.attr()?),
                leading,
            )?
            .into(),
            TENSOR | ENCODED_TENSOR => {
                RankedTensorType::try_get(cx, &self.list(Self::int)?, self.ty()?, leading)?.into()
            }
            UNRANKED_MEMREF | UNRANKED_MEMREF_IN_SPACE => {
                UnrankedMemRefType::try_get(cx, self.ty()?, leading)?.into()
            }
            UNRANKED_TENSOR => UnrankedTensorType::try_get(cx, self.ty()?)?.into(),
            VECTOR | SCALABLE_VECTOR => {
                let scalable =
                    (code == SCALABLE_VECTOR).then(|| self.list(Self::boolean)).transpose()?;
                let shape = self.list(Self::int)?;
                VectorType::try_get(
                    cx,
                    &shape,
                    self.ty()?,
                    &scalable.unwrap_or_else(|| vec![false; shape.len()]),
                )?
                .into()
            }
            _ => bail!("there is no builtin type with code {code}"),
        })
    }
}
