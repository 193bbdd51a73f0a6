//! What dialects read their encodings with.

use std::fmt;
use std::ops::{Deref, Range};
use std::sync::atomic::Ordering::Relaxed;

use super::Origin;
use super::bytes::Bytes;
use crate::builtin::{Builtin, OpaqueAttr, OpaqueType};
use crate::bytecode::interfaces::kinds_with_code;
use crate::bytecode::{AttrEncoding, EncodedEntry, TypeEncoding};
use crate::context::{Raw, kinds};
use crate::def::{Category, DefinedDialect, Dialect, FromAttr};
use crate::number::{ApFloat, ApInt, FloatFormat};
use crate::util::{HashSet, with_stack};
use crate::{Attribute, Context, Diagnostic, Location, MAX_NESTING, Resource, Result, Type};

/// Reads the bytes of one type, attribute or op's properties. It dereferences to the [`Context`].
///
/// Each method reads what the [`Encoder`](crate::bytecode::Encoder)'s of that name writes.
pub struct Decoder<'a> {
    cx: &'a Context,
    file: &'a [u8],
    pub(super) origin: &'a Origin,
    pub(super) bytes: Bytes<'a>,
    pub(super) depth: usize,
    /// The entries being decoded beyond the first levels. One that contains itself gets that far.
    open_entries: HashSet<(usize, usize)>,
}

crate::util::debug_fields!(Decoder<'_>);

impl<'a> Decoder<'a> {
    pub(super) fn new(cx: &'a Context, origin: &'a Origin, part: Range<usize>) -> Self {
        let (file, open_entries) = (origin.blob.bytes(), HashSet::default());
        Self { cx, file, origin, bytes: Bytes::new(file, part), depth: 0, open_entries }
    }

    /// The version of the format.
    pub fn format_version(&self) -> u64 {
        self.origin.version
    }

    /// The version of `D` that wrote the file; see [`Versioned`](crate::bytecode::Versioned).
    pub fn dialect_version<D: DefinedDialect>(&self) -> u64 {
        let entry =
            self.origin.dialects.iter().find(|entry| entry.known == Some(Dialect::of::<D>()));
        entry.and_then(|entry| self.origin.version_of(entry).ok()).unwrap_or(0)
    }

    /// An error at the byte that is next.
    pub fn error(&self, message: impl fmt::Display) -> Diagnostic {
        self.bytes.error(message)
    }

    /// Reads any value that can be a property.
    pub fn value<T: FromAttr>(&mut self) -> Result<T> {
        T::decode(self)
    }

    /// Runs `read` one level deeper. An encoding that recurses must go through this, or through
    /// types or attributes, so that no input can overflow the stack.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.enter(self.bytes.offset..self.bytes.offset + self.bytes.rest().len())?;
        let result = with_stack(|| read(self));
        self.leave(self.bytes, result)
    }

    /// Reads an unsigned number.
    #[inline(always)]
    pub fn uint(&mut self) -> Result<u64> {
        self.bytes.uint()
    }

    /// Reads a signed number.
    pub fn int(&mut self) -> Result<i64> {
        self.uint().map(|zigzag| (zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    /// Reads the number of an enum's case.
    #[doc(hidden)]
    pub fn enum_case<E: crate::def::Enum>(&mut self) -> Result<E> {
        let bits = self.uint()?;
        bits.try_into()
            .ok()
            .and_then(E::from_bits)
            .ok_or_else(|| self.error(format_args!("{} has no case {bits}", E::DEF.name)))
    }

    /// Reads a flag.
    pub fn boolean(&mut self) -> Result<bool> {
        self.bytes.byte().map(|byte| byte != 0)
    }

    /// Reads bytes that are stored in place.
    pub fn blob(&mut self) -> Result<&'a [u8]> {
        self.bytes.blob().map(|range| &self.file[range])
    }

    /// Reads bytes that are stored once in the file.
    pub fn string(&mut self) -> Result<&'a [u8]> {
        let index = self.bytes.index(self.origin.strings.len(), "string")?;
        Ok(&self.file[self.origin.strings[index].clone()])
    }

    /// Reads a count, and that many items, each of at least one byte.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.bytes.count()?).map(|_| item(self)).collect()
    }

    /// Reads an integer whose width is known.
    pub fn ap_int(&mut self, width: u32) -> Result<ApInt> {
        Ok(match width {
            0..=8 => ApInt::from_u64(width, self.bytes.byte()?.into()),
            9..=64 => ApInt::new(width, self.int()?),
            _ => ApInt::from_le_bytes(
                width,
                self.list(|d| d.int().map(i64::to_le_bytes))?.as_flattened(),
            ),
        })
    }

    /// Reads a float whose format is known.
    pub fn ap_float(&mut self, format: FloatFormat) -> Result<ApFloat> {
        self.ap_int(format.width()).map(|bits| ApFloat::from_ap_int(format, &bits))
    }

    /// Reads a type.
    #[inline(always)]
    pub fn ty(&mut self) -> Result<Type> {
        self.uint().and_then(|index| self.entry(Category::Type, index)).map(Type)
    }

    /// Reads an attribute.
    #[inline(always)]
    pub fn attr(&mut self) -> Result<Attribute> {
        self.uint().and_then(|index| self.entry(Category::Attribute, index)).map(Attribute)
    }

    /// Reads an attribute that may be absent.
    #[inline]
    pub fn optional_attr(&mut self) -> Result<Option<Attribute>> {
        let (index, is_present) = self.bytes.flagged()?;
        is_present.then(|| self.entry(Category::Attribute, index).map(Attribute)).transpose()
    }

    /// Reads a reference to a resource.
    pub fn resource(&mut self) -> Result<Resource> {
        let index = self.bytes.index(self.origin.resources.len(), "resource")?;
        self.origin.resources[index]
            .handle
            .ok_or_else(|| self.error("this resource belongs to a dialect that is not registered"))
    }

    #[inline(always)]
    pub(super) fn location(&mut self) -> Result<Location> {
        self.attr()?.try_into()
    }

    /// Goes to another part of the file, one level deeper, and returns where it was.
    #[inline]
    pub(super) fn enter(&mut self, part: Range<usize>) -> Result<Bytes<'a>> {
        if self.depth >= MAX_NESTING {
            return Err(
                self.error(format_args!("the input nests more than {MAX_NESTING} levels deep"))
            );
        }
        self.depth += 1;
        Ok(std::mem::replace(&mut self.bytes, Bytes::new(self.file, part)))
    }

    /// Returns to `outer`. An error that names no byte gets the one at which reading stopped.
    #[inline]
    pub(super) fn leave<T>(&mut self, outer: Bytes<'a>, result: Result<T>) -> Result<T> {
        let result = result.map_err(|error| self.with_offset(error));
        (self.bytes, self.depth) = (outer, self.depth - 1);
        result
    }

    #[cold]
    pub(super) fn with_offset(&self, error: Diagnostic) -> Diagnostic {
        if error.message().contains("(at byte ") {
            error
        } else {
            error.notes().iter().cloned().fold(self.error(error.message()), Diagnostic::with_note)
        }
    }

    #[inline(always)]
    pub(super) fn entry(&mut self, category: Category, index: u64) -> Result<Raw> {
        let table = &self.origin.entries[category as usize];
        let index = self.bytes.within(index, table.len(), category.noun())?;
        table.decoded(index).map_or_else(|| self.decode_entry(category, index), Ok)
    }

    fn decode_entry(&mut self, category: Category, index: usize) -> Result<Raw> {
        let table = &self.origin.entries[category as usize];
        let (part, is_custom, dialect) = table.entry(index);
        let outer = self.enter(part)?;
        let decode = |d: &mut Self| match d.origin.dialects[dialect].known {
            _ if !is_custom => d.text_entry(category),
            Some(known) => d
                .custom_entry(category, known)
                .and_then(|raw| d.bytes.expect_end("an entry").map(|()| raw)),
            None => d.opaque_entry(category, dialect, index, false),
        };
        let key = (category as usize, index);
        let result = if self.depth < 16 {
            decode(self)
        } else if self.open_entries.insert(key) {
            let result = with_stack(|| decode(self));
            self.open_entries.remove(&key);
            result
        } else {
            Err(outer.error(format_args!("{} {index} contains itself", category.noun())))
        };
        let result = result.map(|raw| table.settle(index, raw));
        if result.as_ref().is_ok_and(|raw| raw.kind() == kinds::FILE_LOC)
            && self.origin.dialects[dialect].known == Some(Dialect::of::<Builtin>())
        {
            table.decode_points_after(index, self.file);
        }
        self.leave(outer, result)
    }

    fn text_entry(&mut self, category: Category) -> Result<Raw> {
        let text = self
            .bytes
            .rest()
            .strip_suffix(&[0])
            .ok_or_else(|| self.error("an entry's text has no end"))?;
        let resources =
            self.origin.resources.iter().filter_map(|each| Some((&each.key[..], each.handle?)));
        crate::text::parse_entry(self.cx, category, text, resources)
    }

    #[inline(always)]
    fn custom_entry(&mut self, category: Category, dialect: Dialect) -> Result<Raw> {
        let code = self.uint()?;
        if dialect == Dialect::of::<Builtin>() {
            return if category == Category::Type {
                self.builtin_type(code).map(Type::raw)
            } else {
                self.builtin_attr(code).map(Attribute::raw)
            };
        }
        let kind = kinds_with_code(self.cx, dialect, category, code)
            .next()
            .map_or(0, |def| def.kind.get());
        let decoded = match category {
            Category::Type => self
                .statics_of_kind::<dyn TypeEncoding>(kind)
                .map(|own| own.decode(self).map(Type::raw)),
            Category::Attribute => self
                .statics_of_kind::<dyn AttrEncoding>(kind)
                .map(|own| own.decode(self).map(Attribute::raw)),
        };
        decoded.unwrap_or_else(|| {
            Err(self.error(format_args!(
                "the dialect '{}' has no {} with code {code}",
                dialect.name(),
                category.noun()
            )))
        })
    }

    pub(super) fn opaque_entry(
        &mut self,
        category: Category,
        dialect: usize,
        index: usize,
        is_properties: bool,
    ) -> Result<Raw> {
        let (name, entry) = (
            &self.origin.dialects[dialect].name,
            EncodedEntry { file: self.origin.id, index, is_properties },
        );
        if !is_properties && !self.allows_unregistered_dialects() {
            return Err(crate::text::unknown_dialect(name.as_bytes(), self));
        }
        self.origin.has_opaque_content.store(true, Relaxed);
        self.cx.note_opaque_bytecode();
        match category {
            Category::Type => OpaqueType::of_entry(self.cx, name, entry).map(|ty| ty.raw()),
            Category::Attribute => {
                OpaqueAttr::of_entry(self.cx, name, entry).map(|attr| attr.raw())
            }
        }
    }
}

impl Deref for Decoder<'_> {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        self.cx
    }
}
