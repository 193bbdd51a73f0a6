//! What dialects write their encodings with.

use std::ops::Deref;

use super::numbering::{ByteTable, Table};
use super::output::Output;
use crate::builtin::{DistinctAttr, OpaqueLoc};
use crate::bytecode::carried::encoded;
use crate::bytecode::interfaces::kinds_with_code;
use crate::bytecode::read::Origin;
use crate::bytecode::{AttrEncoding, TypeEncoding};
use crate::context::{Raw, kinds};
use crate::def::{Category, Element, KindDef, ToAttr};
use crate::number::{ApFloat, ApInt};
use crate::util::{HashMap, HashSet, with_stack};
use crate::{Attribute, Diagnostic, Ir, OpName, Resource, Type};

/// Writes the bytes of one type, attribute or op's properties. It dereferences to the [`Ir`].
///
/// Hooks run twice: first to count what they refer to, so that the commonest gets the shortest number.
pub struct Encoder<'a> {
    pub(super) ir: &'a Ir,
    pub(super) version: u64,
    /// The file whose tables are kept, and appended to.
    pub(super) origin: Option<&'a Origin>,
    pub(super) out: Output<'a>,
    pub(super) is_counting: bool,
    pub(super) dialects: ByteTable,
    /// With whether the op's properties are in its own encoding.
    pub(super) op_names: Table<(OpName, bool)>,
    /// Types, then attributes, as [`Category`] numbers them.
    pub(super) entries: [Table<Raw>; 2],
    /// The entries that have no encoding but their text.
    pub(super) texts: HashMap<Raw, Vec<u8>>,
    pub(super) strings: ByteTable,
    pub(super) properties: ByteTable,
    /// In the order that they were met, and then with their numbers.
    pub(super) resources: Vec<Resource>,
    pub(super) resource_numbers: HashMap<Resource, usize>,
    builtin_dialect: Option<u32>,
    distincts_in_text: HashSet<Attribute>,
    pub(super) failure: Option<Diagnostic>,
}

crate::util::debug_fields!(Encoder<'_>);

impl<'a> Encoder<'a> {
    pub(super) fn new(ir: &'a Ir, version: u64, origin: Option<&'a Origin>) -> Self {
        Self {
            ir,
            version,
            origin,
            out: Output::default(),
            is_counting: true,
            dialects: ByteTable::default(),
            op_names: Table::default(),
            entries: Default::default(),
            texts: HashMap::default(),
            strings: ByteTable::default(),
            properties: ByteTable::default(),
            resources: Vec::new(),
            resource_numbers: HashMap::default(),
            builtin_dialect: None,
            distincts_in_text: HashSet::default(),
            failure: None,
        }
    }

    /// The `Ir` being written, borrowed apart from the encoder.
    pub fn ir(&self) -> &'a Ir {
        self.ir
    }

    /// The version of the format.
    pub fn format_version(&self) -> u64 {
        self.version
    }

    /// Makes the whole write fail, as when a value has no encoding in this version.
    pub fn fail(&mut self, error: Diagnostic) {
        self.failure.get_or_insert(error);
    }

    /// Writes any value that can be a property.
    pub fn value(&mut self, value: &impl ToAttr) {
        value.encode(self);
    }

    /// Writes an unsigned number, in fewer bytes the smaller it is.
    #[inline(always)]
    pub fn uint(&mut self, value: u64) {
        if !self.is_counting {
            self.out.uint(value);
        }
    }

    /// Writes a signed number, in fewer bytes the nearer it is to zero.
    pub fn int(&mut self, value: i64) {
        self.uint((value << 1 ^ value >> 63) as u64);
    }

    /// Writes a flag.
    pub fn boolean(&mut self, flag: bool) {
        self.byte(flag.into());
    }

    fn byte(&mut self, byte: u8) {
        if !self.is_counting {
            self.out.byte(byte);
        }
    }

    /// Writes bytes in place.
    pub fn blob(&mut self, bytes: &[u8]) {
        if !self.is_counting {
            self.out.count(bytes.len());
            self.out.bytes.extend_from_slice(bytes);
        }
    }

    pub(super) fn borrowed_blob(&mut self, bytes: &'a [u8]) {
        if !self.is_counting {
            self.out.count(bytes.len());
            self.out.borrowed(bytes);
        }
    }

    /// Writes bytes that the file stores once, however often they come.
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) {
        if !self.is_counting {
            self.out.count(self.strings.number(bytes.as_ref()));
        }
    }

    /// Writes a count, and then each item.
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        let items = items.into_iter();
        self.uint(items.len() as u64);
        items.for_each(|item| write(self, item));
    }

    /// Writes an integer, but not its width.
    pub fn ap_int(&mut self, value: &ApInt) {
        match (value.width(), value.to_u64()) {
            (0..=8, Some(small)) => self.byte(small as u8),
            (9..=64, Some(word)) => self.int(word as i64),
            (_, Some(word)) => self.list([word], |e, word| e.int(word as i64)),
            (width, None) => {
                let mut words = vec![0i64; width.div_ceil(64) as usize];
                value.write_le_bytes(bytemuck::cast_slice_mut(&mut words));
                words.truncate(words.iter().rposition(|word| *word != 0).unwrap_or(0) + 1);
                self.list(words, Self::int);
            }
        }
    }

    /// Writes a float, but not its format.
    pub fn ap_float(&mut self, value: ApFloat) {
        self.ap_int(&ApInt::from_le_bytes(value.format().width(), &value.bits().to_le_bytes()));
    }

    /// Writes a type.
    #[inline(always)]
    pub fn ty(&mut self, ty: impl Into<Type>) {
        let number = self.reference(ty.into().into());
        self.uint(number as u64);
    }

    /// Writes an attribute.
    #[inline(always)]
    pub fn attr(&mut self, attr: impl Into<Attribute>) {
        let number = self.reference(attr.into().into());
        self.uint(number as u64);
    }

    /// Writes an attribute that may be absent.
    #[inline]
    pub fn optional_attr(&mut self, attr: Option<Attribute>) {
        let flagged = attr.map_or(0, |attr| self.reference(attr.into()) << 1 | 1);
        self.uint(flagged as u64);
    }

    /// Writes a reference to a resource, whose data then goes in the file.
    pub fn resource(&mut self, resource: Resource) {
        if self.is_counting && self.resource_numbers.insert(resource, 0).is_none() {
            self.dialects.number(resource.dialect(self.ir).name().as_bytes());
            self.resources.push(resource);
        }
        self.uint(self.resource_numbers.get(&resource).copied().unwrap_or(0) as u64);
    }

    /// While counting, the element's place in its table; afterwards, its number in the file.
    #[inline(always)]
    pub(super) fn reference(&mut self, element: Element) -> usize {
        if !self.is_counting {
            return self.number_of(element);
        }
        let known = self.entries[element.category() as usize].meet(element.raw());
        known.unwrap_or_else(|| self.first_meeting(element)) as usize
    }

    /// The number in the file of an element that has been counted.
    #[inline(always)]
    pub(super) fn number_of(&self, element: Element) -> usize {
        let table = &self.entries[element.category() as usize];
        match table.find(element.raw()) {
            Some(id) => table.number(id),
            None => self.number_of_fallback(element),
        }
    }

    #[cold]
    fn number_of_fallback(&self, element: Element) -> usize {
        let fallback = self
            .fallback_of(element)
            .expect("an encoding hook must refer to the same things in both runs");
        with_stack(|| self.number_of(fallback))
    }

    /// What is written in the place of an opaque location.
    #[inline]
    fn fallback_of(&self, element: Element) -> Option<Element> {
        Some(element.as_attribute()?.cast::<OpaqueLoc>()?.fallback(self.ir).0.into())
    }

    #[inline(never)]
    fn first_meeting(&mut self, element: Element) -> u32 {
        if let Some(fallback) = self.fallback_of(element) {
            return with_stack(|| self.reference(fallback)) as u32;
        }
        let ir = self.ir;
        let dialect = match (self.builtin_dialect, element) {
            (Some(builtin), _)
                if !matches!(
                    element.raw().kind(),
                    kinds::OPAQUE | kinds::OPAQUE_TYPE | kinds::FIRST_FREE..
                ) =>
            {
                builtin
            }
            (_, Element::Type(ty)) => self.dialect_number(ty.dialect_name(ir)),
            (_, Element::Attribute(attr)) => self.dialect_number(attr.dialect_name(ir)),
        };
        let id = self.entries[element.category() as usize].add(element.raw(), dialect);
        let is_leaf = element.raw().kind() == kinds::FILE_LOC;
        if !(if is_leaf { self.payload(element) } else { with_stack(|| self.payload(element)) }) {
            self.text_entry(element);
        }
        id
    }

    fn dialect_number(&mut self, name: &str) -> u32 {
        let number = self.dialects.number(name.as_bytes()) as u32;
        if name == "builtin" {
            self.builtin_dialect = Some(number);
        }
        number
    }

    /// Writes an entry in its dialect's encoding, if that has one for it.
    #[inline]
    pub(super) fn payload(&mut self, element: Element) -> bool {
        let is_builtin = element.raw().kind() < kinds::FIRST_FREE;
        match element {
            Element::Type(ty) if is_builtin => self.builtin_type(ty),
            Element::Attribute(attr) if is_builtin => self.builtin_attr(attr),
            Element::Type(ty) => self
                .cast::<dyn TypeEncoding>(ty)
                .inspect(|own| own.encode(self.code(ty.def(), own.statics().code())))
                .is_some(),
            Element::Attribute(attr) => self
                .cast::<dyn AttrEncoding>(attr)
                .inspect(|own| own.encode(self.code(attr.def(), own.statics().code())))
                .is_some(),
        }
    }

    fn code(&mut self, def: &KindDef, code: u64) -> &mut Self {
        if let Some(rival) =
            kinds_with_code(self.ir, def.dialect(), def.category, code).find(|other| *other != def)
        {
            self.fail(Diagnostic::error(format_args!(
                "{def} and {rival} both have the bytecode code {code}"
            )));
        }
        self.uint(code);
        self
    }

    /// Text cannot refer to other entries, so it cannot hold what is known only by its entry.
    fn text_entry(&mut self, element: Element) {
        let ir = self.ir;
        element.walk(ir, |part| {
            if let Some((_, dialect)) = encoded(part, ir) {
                self.fail(Diagnostic::error(format_args!("opaque data of the dialect '{dialect}' cannot be written inside {element}, which has only a text form")));
            }
            let distinct = part.as_attribute().filter(|attr| attr.is::<DistinctAttr>());
            if let Some(shared) = distinct.filter(|attr| !self.distincts_in_text.insert(*attr)) {
                self.fail(shared_distinct(shared));
            }
            true
        });
        let (text, resources) = crate::text::print_entry(ir, element);
        resources.into_iter().for_each(|resource| self.resource(resource));
        self.texts.insert(element.raw(), text);
    }

    pub(super) fn check_distincts(&mut self) {
        let has_entry =
            |attr: &&Attribute| self.entries[Category::Attribute as usize].find(attr.0).is_some();
        if let Some(shared) = self.distincts_in_text.iter().find(has_entry) {
            self.fail(shared_distinct(*shared));
        }
    }
}

fn shared_distinct(attr: Attribute) -> Diagnostic {
    Diagnostic::error(format_args!(
        "{attr} would lose its identity: it is used twice, once inside something that has only a text form"
    ))
}

impl Deref for Encoder<'_> {
    type Target = Ir;

    #[inline]
    fn deref(&self) -> &Ir {
        self.ir
    }
}
