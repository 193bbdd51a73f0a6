//! Dense, sparse and array constants.

use super::Parser;
use crate::builtin::*;
use crate::{Attribute, Diagnostic, Result, Type, ensure, listed};

/// The elements of a literal, in the form that its type stores.
enum Elements {
    /// A byte for each `i1`.
    Numbers(ElementLayout, Vec<u8>),
    /// Laid out as in the attribute.
    Hex(Vec<u8>),
    Strings(Vec<Vec<u8>>),
}

impl Parser<'_> {
    /// Reads `<body> : type`. The body needs the type, so it is skipped, and read last.
    pub(super) fn with_type_after(
        &mut self,
        known: Option<Type>,
        body: impl FnOnce(&mut Self, Type) -> Result<Attribute>,
    ) -> Result<Attribute> {
        let start = self.cursor;
        if !self.at("<") {
            return Err(self.expected("'<'"));
        }
        self.balanced_text(true)?;
        let ty = self
            .attribute_type(known)?
            .ok_or_else(|| self.expected("':' and the constant's type"))?;
        let end = std::mem::replace(&mut self.cursor, start);
        let attr = self.enclosed("<", ">", |p| body(p, ty))?;
        self.cursor = end;
        Ok(attr)
    }

    fn static_shape(&self, ty: Type) -> Result<Vec<i64>> {
        let shaped =
            self.cast::<dyn ShapedType>(ty).filter(|shaped| shaped.element_count(self).is_some());
        let shape = shaped.and_then(|shaped| shaped.dims(self)).map(<[i64]>::to_vec);
        shape.ok_or_else(|| {
            Diagnostic::error(format!(
                "constant elements need a type with a static shape, not {ty}"
            ))
        })
    }

    pub(super) fn dense_body(&mut self, ty: Type) -> Result<Attribute> {
        let (expected, element) = (self.static_shape(ty)?, ty.element_or_self(self));
        if self.at(">") {
            ensure!(expected.contains(&0), "{ty} needs elements, but none are given");
            return self.dense_attribute(ty, self.no_elements(element));
        }
        let (shape, elements) = self.literal(element)?;
        ensure!(
            shape.is_empty() || shape == expected,
            "the elements have shape {}, but the type is {ty}",
            listed(shape)
        );
        self.dense_attribute(ty, elements)
    }

    pub(super) fn sparse_body(&mut self, ty: Type) -> Result<Attribute> {
        let (rank, element) = (self.static_shape(ty)?.len() as i64, ty.element_or_self(self));
        let (mut indices, mut values) =
            ((vec![0, rank], self.no_elements(Type::I64)), (vec![0], self.no_elements(element)));
        if !self.at(">") {
            ensure!(!self.at("\""), "the indices of a sparse constant cannot be in hex");
            indices = self.literal(Type::I64)?;
            self.expect(",")?;
            values = self.literal(element)?;
        }
        let index_shape = if indices.0.is_empty() { vec![1, rank] } else { indices.0 };
        let value_shape = if values.0.is_empty() { vec![index_shape[0]] } else { values.0 };
        let indices = self.dense_attribute(
            RankedTensorType::get(self, &index_shape, Type::I64, None).into(),
            indices.1,
        )?;
        let values = self.dense_attribute(
            RankedTensorType::try_get(self, &value_shape, element, None)?.into(),
            values.1,
        )?;
        SparseElementsAttr::try_get(self, ty, indices.try_into()?, values).map(Into::into)
    }

    fn no_elements(&self, element: Type) -> Elements {
        ElementLayout::of(self, element)
            .map_or(Elements::Strings(Vec::new()), |layout| Elements::Numbers(layout, Vec::new()))
    }

    fn dense_attribute(&self, ty: Type, elements: Elements) -> Result<Attribute> {
        match elements {
            Elements::Numbers(_, bytes) => {
                DenseElementsAttr::from_unpacked(self, ty, &bytes).map(Into::into)
            }
            Elements::Hex(bytes) => DenseElementsAttr::from_bytes(self, ty, &bytes).map(Into::into),
            Elements::Strings(strings) => {
                DenseStringsAttr::try_get(self, ty, &strings).map(Into::into)
            }
        }
    }

    /// The shape that the brackets have, which is empty for a splat or hex, and the elements.
    fn literal(&mut self, element: Type) -> Result<(Vec<i64>, Elements)> {
        let mut elements = self.no_elements(element);
        if self.at("\"") && matches!(elements, Elements::Numbers(..)) {
            let decode = |p: &mut Self| const_hex::decode(p.hex_digits()?).map_err(invalid_hex);
            return Ok((Vec::new(), Elements::Hex(self.located(decode)?)));
        }
        let mut shape = self.literal_item(&mut elements)?;
        shape.reverse();
        Ok((shape, elements))
    }

    /// Reads a string that starts with `0x`. Its digits are still to be checked.
    pub(super) fn hex_digits(&mut self) -> Result<&[u8]> {
        let length = if self.rest().starts_with(b"\"0x") { self.string_length(0)?.0 } else { 0 };
        let digits = self
            .rest()
            .get(3..length.saturating_sub(1))
            .filter(|digits| !digits.starts_with(b"0x"));
        digits.inspect(|_| _ = self.advance(length)).ok_or_else(|| invalid_hex(()))
    }

    /// Returns the item's shape, innermost size first.
    fn literal_item(&mut self, elements: &mut Elements) -> Result<Vec<i64>> {
        if !self.at("[") {
            return self.element(elements).map(|()| Vec::new());
        }
        let mut inner = None;
        let items = self.nested(|p| {
            p.delimited("[", "]", |p| {
                let (start, shape) = (p.position(), p.literal_item(elements)?);
                match &inner {
                    Some(first) if *first != shape => {
                        return Err(
                            p.error_at(start, "this item's shape differs from that of the first")
                        );
                    }
                    Some(_) => {}
                    None => inner = Some(shape),
                }
                Ok(())
            })
        })?;
        let mut shape = inner.unwrap_or_default();
        shape.push(items.len() as i64);
        Ok(shape)
    }

    fn element(&mut self, elements: &mut Elements) -> Result<()> {
        match elements {
            Elements::Numbers(layout, bytes) if layout.parts == 2 => self.enclosed("(", ")", |p| {
                p.scalar(layout.scalar, layout.scalar_size, bytes)?;
                p.expect(",")?;
                p.scalar(layout.scalar, layout.scalar_size, bytes)
            }),
            Elements::Numbers(layout, bytes) => {
                self.scalar(layout.scalar, layout.scalar_size, bytes)
            }
            Elements::Strings(strings) => self.string().map(|string| strings.push(string.into())),
            Elements::Hex(_) => unreachable!("hex data has no items"),
        }
    }

    /// Appends a number of type `ty`, in `size` bytes.
    fn scalar(&mut self, ty: Type, size: usize, bytes: &mut Vec<u8>) -> Result<()> {
        let start = bytes.len();
        if let Some(float) = ty.cast::<FloatType>() {
            bytes.extend(&self.float(float.format())?.bits().to_le_bytes()[..size]);
        } else if ty.bit_width() == Some(1) && !self.at_number() {
            bytes.push(self.boolean()?.into());
        } else {
            let value = self.integer_of_type(ty)?;
            bytes.resize(start + size, 0);
            value.write_le_bytes(&mut bytes[start..]);
        }
        Ok(())
    }

    pub(super) fn dense_array_body(&mut self) -> Result<DenseArrayAttr> {
        let element = self.any_type()?;
        let (size, mut bytes) = (DenseArrayAttr::element_size(element)?, Vec::new());
        if self.eat(":") {
            self.list(|p| p.array_element(element, size, &mut bytes))?;
        }
        DenseArrayAttr::from_bytes(self, element, &bytes)
    }

    fn array_element(&mut self, element: Type, size: usize, bytes: &mut Vec<u8>) -> Result<()> {
        if element == Type::I1 {
            self.boolean().map(|bit| bytes.push(bit.into()))
        } else {
            self.scalar(element, size, bytes)
        }
    }

    /// Reads `[1, 2]` as a dense array.
    pub(crate) fn bracketed_dense_array(&mut self, element: Type) -> Result<DenseArrayAttr> {
        let (size, mut bytes) = (DenseArrayAttr::element_size(element)?, Vec::new());
        self.delimited("[", "]", |p| p.array_element(element, size, &mut bytes))?;
        DenseArrayAttr::from_bytes(self, element, &bytes)
    }
}

pub(super) fn invalid_hex<Cause>(_: Cause) -> Diagnostic {
    Diagnostic::error("expected a string of \"0x\" and pairs of hex digits")
}
