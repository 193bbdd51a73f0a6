//! Builtin attributes, and dictionaries of attributes.

use super::Parser;
use super::literals::NumberForm;
use crate::builtin::*;
use crate::text::lexical::starts_word;
use crate::util::HashSet;
use crate::{Attribute, Result, Type};

const KEYWORDS: [&[u8]; 12] = [
    b"true",
    b"false",
    b"unit",
    b"loc",
    b"dense",
    b"dense_resource",
    b"sparse",
    b"array",
    b"affine_map",
    b"affine_set",
    b"strided",
    b"distinct",
];

impl Parser<'_> {
    /// Whether an attribute is next.
    pub fn at_attribute(&self) -> bool {
        matches!(self.peek(0), b'"' | b'[' | b'#' | b'@')
            || self.at("{")
            || self.at_number()
            || KEYWORDS.contains(&self.peek_word())
            || self.at_type()
    }

    /// Reads an attribute whose type is known, and so is not written after it.
    pub fn attribute_of_type(&mut self, ty: Type) -> Result<Attribute> {
        self.any_attribute(Some(ty))
    }

    #[inline]
    pub(crate) fn any_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        if self.at_number() {
            self.number_attribute(ty)
        } else {
            self.nested(|p| p.other_attribute(ty))
        }
    }

    /// The type that is known, or else the one after a colon.
    #[inline]
    pub(super) fn attribute_type(&mut self, known: Option<Type>) -> Result<Option<Type>> {
        if known.is_none() && self.eat(":") { self.any_type().map(Some) } else { Ok(known) }
    }

    fn number_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let number = self.number()?;
        let ty = self.attribute_type(ty)?.unwrap_or(if number.form == NumberForm::Float {
            Type::F64
        } else {
            Type::I64
        });
        Ok(match ty.cast::<FloatType>() {
            Some(float) => FloatAttr::get(self, self.to_float(number, float.format())?).into(),
            None => IntegerAttr::from_ap_int(self, ty, self.to_integer(number, ty)?).into(),
        })
    }

    fn other_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let word = self.peek_word();
        Ok(match self.peek(0) {
            b'"' => {
                let (bytes, ty) = (self.string()?, self.attribute_type(ty)?);
                StringAttr::typed(self, bytes, ty.unwrap_or(Type::NONE)).into()
            }
            b'[' => {
                let elements = self.delimited("[", "]", |p| p.any_attribute(None))?;
                ArrayAttr::get(self, &elements).into()
            }
            b'{' => {
                let entries = self.dictionary_entries()?;
                DictionaryAttr::get(self, entries).into()
            }
            b'#' => self.dialect_attribute(ty)?,
            b'@' => self.symbol_reference()?.into(),
            _ if word == b"affine_map" => Attribute(self.once_per_spelling(|p| {
                p.advance(word.len());
                p.keyword_attribute(word, ty).map(Attribute::raw)
            })?),
            _ if KEYWORDS.contains(&word) => {
                self.advance(word.len());
                self.keyword_attribute(word, ty)?
            }
            _ if self.at_type() => self.any_type().map(|ty| TypeAttr::get(self, ty))?.into(),
            _ => return Err(self.expected("an attribute")),
        })
    }

    fn keyword_attribute(&mut self, word: &[u8], ty: Option<Type>) -> Result<Attribute> {
        Ok(match word {
            b"true" | b"false" => IntegerAttr::from_bool(word == b"true").into(),
            b"loc" => self.enclosed("(", ")", Self::location_body)?.into(),
            b"dense" => self.with_type_after(ty, Self::dense_body)?,
            b"sparse" => self.with_type_after(ty, Self::sparse_body)?,
            b"dense_resource" => self.with_type_after(ty, |p, ty| {
                let resource = p.resource(crate::def::Dialect::of::<Builtin>())?;
                DenseResourceAttr::try_get(p, ty, resource).map(Into::into)
            })?,
            b"array" => self.enclosed("<", ">", Self::dense_array_body)?.into(),
            b"affine_map" => self.enclosed("<", ">", Self::affine_map)?.into(),
            b"affine_set" => self.enclosed("<", ">", Self::integer_set)?.into(),
            b"strided" => self.enclosed("<", ">", Self::strided_body)?.into(),
            b"distinct" => self.distinct_body(ty)?.into(),
            _ => Attribute::UNIT,
        })
    }

    fn strided_body(&mut self) -> Result<StridedLayoutAttr> {
        let extent = |p: &mut Self| {
            if p.eat("?") {
                return Ok(DYNAMIC);
            }
            let (start, value) = (p.position(), p.integer()?);
            if value == DYNAMIC {
                Err(p.error_at(start, "this integer is out of range"))
            } else {
                Ok(value)
            }
        };
        let (strides, mut offset) = (self.delimited("[", "]", extent)?, 0);
        if self.eat(",") {
            self.expect("offset")?;
            self.expect(":")?;
            offset = extent(self)?;
        }
        Ok(StridedLayoutAttr::get(self, offset, &strides))
    }

    fn distinct_body(&mut self, ty: Option<Type>) -> Result<DistinctAttr> {
        self.require_whole_file()?;
        let id = self.enclosed("[", "]", Self::integer)?;
        let referenced = self.enclosed("<", ">", |p| {
            if p.at(">") { Ok(Attribute::UNIT) } else { p.any_attribute(ty) }
        })?;
        let distinct =
            *self.distincts.entry(id).or_insert_with(|| DistinctAttr::create(self.ir, referenced));
        let before = distinct.referenced(self);
        crate::ensure!(
            before == referenced,
            "distinct[{id}] held {before} before, so it cannot hold {referenced}"
        );
        Ok(distinct)
    }

    /// Reads `@name` or `@"name"`.
    pub fn symbol_name(&mut self) -> Result<StringAttr> {
        if !self.at("@") || !(starts_word(self.peek(1)) || self.peek(1) == b'"') {
            return Err(self.expected("a symbol name such as '@main'"));
        }
        self.advance(1);
        self.keyword_or_string().map(|name| StringAttr::get(self, name))
    }

    fn symbol_reference(&mut self) -> Result<SymbolRefAttr> {
        let (root, mut nested) = (self.symbol_name()?, Vec::new());
        while self.eat("::") {
            nested.push(self.symbol_name()?);
        }
        Ok(SymbolRefAttr::get(self, root, &nested))
    }

    /// Reads `{name = value, flag}`, if a brace is next.
    #[inline]
    pub fn attr_dict(&mut self) -> Result<Vec<NamedAttr>> {
        if self.at("{") { self.dictionary_entries() } else { Ok(Vec::new()) }
    }

    /// Reads `attributes {..}`, if that word is next.
    pub fn attr_dict_with_keyword(&mut self) -> Result<Vec<NamedAttr>> {
        if self.eat("attributes") { self.dictionary_entries() } else { Ok(Vec::new()) }
    }

    fn dictionary_entries(&mut self) -> Result<Vec<NamedAttr>> {
        let (mut previous, mut seen) = (None, HashSet::default());
        self.delimited("{", "}", |p| {
            let (start, text) = (p.position(), p.keyword_or_string()?);
            let name = StringAttr::get(p, &text);
            // Most dictionaries have one entry, and need no set.
            seen.extend(previous.replace(name));
            if text.is_empty() || seen.contains(&name) {
                let fault =
                    if text.is_empty() { "cannot be empty" } else { "is in this dictionary twice" };
                return Err(p.error_at(start, format_args!("the name {name} {fault}")));
            }
            Ok(NamedAttr {
                name,
                value: if p.eat("=") { p.any_attribute(None)? } else { Attribute::UNIT },
            })
        })
    }
}
