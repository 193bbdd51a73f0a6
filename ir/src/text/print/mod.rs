//! The printer.

mod affine;
mod aliases;
mod attrs;
mod dense;
mod file;
mod format;
mod names;
mod naming;
mod ops;
mod regions;
mod types;
mod values;

use std::io;
use std::ops::Deref;

pub(crate) use file::{DROPPED, display, print_entry};
pub use file::{OpDisplay, PrintOptions};
pub use names::ValueNamer;
pub use naming::Naming;
pub use regions::RegionStyle;
pub use values::Print;

use super::lexical::is_word;
use crate::builtin::StringAttr;
use crate::def::Element;
use crate::util::{HashMap, HashSet};
use crate::{Attribute, Ir, Resource, Type};

/// Indentation stops growing here, or the text of deep nesting would grow with its square.
const MAX_INDENT_LEVELS: usize = 1000;
const FLUSH_THRESHOLD: usize = 1 << 16;

/// What is settled before printing begins, and shared by all threads.
#[derive(Clone, Copy)]
struct Plan<'a> {
    options: &'a PrintOptions,
    is_generic: bool,
    names: &'a names::Names,
    aliases: &'a aliases::AliasTable,
}

/// Writes text, for hand-written syntax. It dereferences to the [`Ir`] being printed.
///
/// Hooks run twice: first to find the types and attributes that get aliases.
pub struct Printer<'a> {
    ir: &'a Ir,
    plan: Plan<'a>,
    out: Vec<u8>,
    sink: Option<&'a mut dyn io::Write>,
    failure: Option<io::Error>,
    /// Present in the first run, whose text is thrown away.
    collector: Option<aliases::Collector>,
    /// Whether the text being written may name an alias that is defined after the ops.
    sees_deferred_aliases: bool,
    indent_level: usize,
    default_dialect: &'static str,
    may_fork: bool,
    type_texts: HashMap<Type, Box<[u8]>>,
    /// Present if long parts are not to be repeated: those that have been written.
    long_texts: Option<HashSet<Element>>,
    distinct_ids: HashMap<Attribute, usize>,
    resources: Vec<Resource>,
    seen_resources: HashSet<Resource>,
    /// The recursive types and attributes whose bodies are being written.
    cycles: Vec<Element>,
}

crate::util::debug_fields!(Printer<'_>);

impl<'a> Printer<'a> {
    fn new(ir: &'a Ir, plan: Plan<'a>) -> Self {
        Self {
            ir,
            plan,
            out: Vec::new(),
            sink: None,
            failure: None,
            collector: None,
            sees_deferred_aliases: false,
            indent_level: 0,
            default_dialect: "builtin",
            may_fork: false,
            type_texts: HashMap::default(),
            long_texts: None,
            distinct_ids: HashMap::default(),
            resources: Vec::new(),
            seen_resources: HashSet::default(),
            cycles: Vec::new(),
        }
    }

    /// The `Ir` being printed, borrowed apart from the printer.
    #[inline]
    pub fn ir(&self) -> &'a Ir {
        self.ir
    }

    /// Writes text, a number, a type, an attribute, a value, or a tuple of such, one after another.
    #[inline]
    pub fn print(&mut self, item: impl Print) {
        item.print_to(self);
    }

    #[inline]
    fn bytes(&mut self, bytes: &[u8]) {
        self.out.extend_from_slice(bytes);
    }

    /// Writes items, separated by commas.
    #[inline]
    pub fn list(&mut self, items: impl IntoIterator<Item = impl Print>) {
        self.list_with(items, Self::print);
    }

    /// Writes each item with `print`, separated by commas.
    #[inline]
    pub fn list_with<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.print(", ");
            }
            print(self, item);
        }
    }

    /// Writes any bytes as a quoted string.
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) {
        self.out.push(b'"');
        for byte in bytes.as_ref() {
            match byte {
                b'\\' => self.print("\\\\"),
                b' '..=b'~' if *byte != b'"' => self.out.push(*byte),
                _ => {
                    self.out.push(b'\\');
                    self.hex(&[*byte]);
                }
            }
        }
        self.out.push(b'"');
    }

    fn hex(&mut self, bytes: &[u8]) {
        let start = self.out.len();
        self.out.resize(start + 2 * bytes.len(), 0);
        const_hex::encode_to_slice_upper(bytes, &mut self.out[start..])
            .expect("there are two digits for each byte");
    }

    /// Writes a name bare if it is a word, and else quoted.
    pub fn keyword_or_string(&mut self, name: impl AsRef<[u8]>) {
        if is_word(name.as_ref()) { self.bytes(name.as_ref()) } else { self.string(name) }
    }

    /// Writes `@name`.
    pub fn symbol_name(&mut self, name: StringAttr) {
        self.print("@");
        self.keyword_or_string(name.bytes(self.ir));
    }

    /// Writes the key of a resource, whose data then goes at the end of the file.
    pub fn resource(&mut self, resource: Resource) {
        self.note_resource(resource);
        self.keyword_or_string(resource.key(self));
    }

    fn note_resource(&mut self, resource: Resource) {
        if self.seen_resources.insert(resource) {
            self.resources.push(resource);
        }
    }

    /// Starts a new line, indented as the op is.
    #[inline]
    pub fn newline(&mut self) {
        self.out.push(b'\n');
        self.indent();
    }

    #[inline]
    fn indent(&mut self) {
        static SPACES: [u8; 2 * MAX_INDENT_LEVELS] = [b' '; _];
        self.bytes(&SPACES[..2 * self.indent_level.min(MAX_INDENT_LEVELS)]);
    }

    /// Runs `print` with new lines indented one level more.
    pub fn indented(&mut self, print: impl FnOnce(&mut Self)) {
        self.indent_level += 1;
        print(self);
        self.indent_level -= 1;
    }

    /// Runs `print_body` for a recursive type or attribute, unless this is inside its body already.
    pub fn unless_recursing(
        &mut self,
        element: impl Into<Element>,
        print_body: impl FnOnce(&mut Self),
    ) {
        let element = element.into();
        if !self.cycles.contains(&element) {
            self.cycles.push(element);
            print_body(self);
            self.cycles.pop();
        }
    }

    /// Only between ops: a type or attribute may still revise its text.
    #[inline]
    fn flush_if_full(&mut self) {
        if self.out.len() >= FLUSH_THRESHOLD {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if let Some(sink) = self.sink.as_mut().filter(|_| self.failure.is_none()) {
            self.failure = sink.write_all(&self.out).err();
        }
        if self.sink.is_some() || self.collector.is_some() {
            self.out.clear();
        }
    }
}

impl Deref for Printer<'_> {
    type Target = Ir;

    #[inline]
    fn deref(&self) -> &Ir {
        self.ir
    }
}
