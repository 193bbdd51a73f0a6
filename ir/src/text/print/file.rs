//! Whole files, and the ways into the printer.

use std::{fmt, io};

use super::aliases::AliasTable;
use super::names::Names;
use super::{Plan, Print, Printer};
use crate::context::{Raw, kinds};
use crate::threads::both;
use crate::{Blob, Diagnostic, ExternalResources, Ir, Op, ResourceValue, Result};

/// What a handle shows when its context no longer exists.
pub(crate) const DROPPED: &str = "<of a dropped context>";

/// How an op is printed.
///
/// ```
/// # use isogloss::prelude::*;
/// let mut ir = Ir::new(&Context::new());
/// let module = ir.parse_module("module @answer {}")?;
/// let text = module.display(&ir).with(PrintOptions::new().generic(true)).to_string();
/// assert!(text.starts_with(r#""builtin.module"() <{sym_name = "answer"}>"#));
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct PrintOptions {
    is_generic: bool,
    pub(super) prints_locations: bool,
    pub(super) has_pretty_locations: bool,
    pub(super) names_values_by_location: bool,
    pub(super) skips_regions: bool,
    is_local: bool,
    resource_limit: Option<u64>,
    pub(super) element_limit: Option<u64>,
    assumes_valid: bool,
    external_resources: Vec<ExternalResources>,
}

impl PrintOptions {
    /// Custom forms, with aliases and without locations.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether every op is in the generic form. Invalid IR always is.
    #[must_use]
    pub fn generic(self, is_generic: bool) -> Self {
        Self { is_generic, ..self }
    }

    /// Whether locations are printed.
    #[must_use]
    pub fn locations(self, prints_locations: bool) -> Self {
        Self { prints_locations, ..self }
    }

    /// Whether to look no further out than the nearest isolated op, and print no aliases or resources.
    #[must_use]
    pub fn local_scope(self, is_local: bool) -> Self {
        Self { is_local, ..self }
    }

    /// Leaves out the data of constants with more elements than `limit`, but for splats.
    #[must_use]
    pub fn elide_elements_over(self, limit: Option<u64>) -> Self {
        Self { element_limit: limit, ..self }
    }

    /// Leaves out the blobs whose text would be longer than `limit` bytes.
    pub fn elide_resources_over(self, limit: Option<u64>) -> Self {
        Self { resource_limit: limit, ..self }
    }

    /// Whether locations have a shorter form, which cannot be parsed.
    pub fn pretty_locations(self, has_pretty_locations: bool) -> Self {
        Self { has_pretty_locations, ..self }
    }

    /// Whether a value whose location has a name is called by that name.
    pub fn name_values_by_location(self, names_values_by_location: bool) -> Self {
        Self { names_values_by_location, ..self }
    }

    /// Whether each region is shown as `{...}`.
    pub fn skip_regions(self, skips_regions: bool) -> Self {
        Self { skips_regions, ..self }
    }

    /// The op from which the values around `op` are numbered.
    pub fn naming_scope(&self, op: Op, ir: &Ir) -> Op {
        let mut outward = std::iter::once(op).chain(op.ancestors(ir));
        outward
            .find(|op| op.parent(ir).is_none() || (self.is_local && op.flags(ir).isolated))
            .unwrap_or(op)
    }

    pub(super) fn needs_generic_form(&self, scope: Op, ir: &Ir) -> bool {
        self.is_generic || (!self.assumes_valid && scope.verify(ir).is_err())
    }

    /// Whether the text of `op` is a whole file, with aliases and resources.
    pub fn prints_as_file(&self, op: Op, ir: &Ir) -> bool {
        op.block(ir).is_none() && !self.is_local
    }

    /// Whether to skip verifying the IR first. The syntax of an invalid op may then panic.
    #[must_use]
    pub fn assume_valid(self, assumes_valid: bool) -> Self {
        Self { assumes_valid, ..self }
    }

    /// Data for other tools, to be written at the end of the file.
    #[must_use]
    pub fn external_resources(self, external_resources: Vec<ExternalResources>) -> Self {
        Self { external_resources, ..self }
    }
}

/// Displays an op; see [`Op::display`].
pub struct OpDisplay<'a> {
    ir: &'a Ir,
    op: Op,
    options: PrintOptions,
}

crate::util::debug_fields!(OpDisplay<'_>: op, options);

impl OpDisplay<'_> {
    /// Changes how it is printed.
    #[must_use]
    pub fn with(self, options: PrintOptions) -> Self {
        Self { options, ..self }
    }
}

impl fmt::Display for OpDisplay<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        if let Err(error) = self.op.write_text(self.ir, &self.options, &mut text) {
            return write!(f, "<{}>", error.message());
        }
        f.write_str(String::from_utf8_lossy(&text).trim_end())
    }
}

/// The text of one item, with no aliases, and the resources that it names.
fn print_alone(ir: &Ir, item: &dyn Print, is_whole: bool) -> (Vec<u8>, Vec<crate::Resource>) {
    let (options, names, aliases) = (PrintOptions::new(), Names::default(), AliasTable::default());
    let mut printer = Printer::new(
        ir,
        Plan { options: &options, is_generic: false, names: &names, aliases: &aliases },
    );
    printer.long_texts = (!is_whole).then(Default::default);
    item.print_to(&mut printer);
    (printer.out, printer.resources)
}

/// A type or attribute as bytecode holds it when its dialect has no encoding for it.
pub(crate) fn print_entry(
    ir: &Ir,
    element: crate::def::Element,
) -> (Vec<u8>, Vec<crate::Resource>) {
    match element {
        crate::def::Element::Type(ty) => print_alone(ir, &ty, true),
        crate::def::Element::Attribute(attr) => print_alone(ir, &attr, true),
    }
}

/// Displays a type, attribute or affine expression through the context that owns it.
pub(crate) fn display(raw: Raw, item: &dyn Print, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let text = raw.with_context(|cx| print_alone(&Ir::new(cx), item, false).0);
    f.pad(&String::from_utf8_lossy(text.as_deref().unwrap_or(DROPPED.as_bytes())))
}

impl Op {
    /// Its text, for `format!` and `to_string`.
    pub fn display(self, ir: &Ir) -> OpDisplay<'_> {
        OpDisplay { ir, op: self, options: PrintOptions::new() }
    }

    /// Writes its text, which ends in a newline.
    ///
    /// An op that is in no block is printed as a file, with aliases and resources. Any other has
    /// the value names that it has in the text of the ops around it.
    ///
    /// # Errors
    /// If `sink` fails; or, with nothing written, if [`Op::check_printable`] does.
    pub fn write_text(
        self,
        ir: &Ir,
        options: &PrintOptions,
        sink: &mut dyn io::Write,
    ) -> Result<()> {
        self.check_printable(ir)?;
        self.write_printable(ir, options, sink)
            .map_err(|cause| Diagnostic::error(format_args!("cannot write the text: {cause}")))
    }

    pub(crate) fn write_printable(
        self,
        ir: &Ir,
        options: &PrintOptions,
        sink: &mut dyn io::Write,
    ) -> io::Result<()> {
        let scope = options.naming_scope(self, ir);
        // Names cannot be counted through ops that are not loaded.
        let scope = if scope.check_printable(ir).is_ok() { scope } else { self };
        let is_generic = options.needs_generic_form(scope, ir);
        let is_file = options.prints_as_file(self, ir);
        let may_fork = ir.is_worth_threads();

        let (no_names, no_aliases) = (Names::default(), AliasTable::default());
        let first_run = Plan { options, is_generic, names: &no_names, aliases: &no_aliases };
        let find_names = || Names::assign(ir, scope, is_generic, options);
        let find_aliases = || {
            if is_file { AliasTable::collect(ir, self, first_run) } else { AliasTable::default() }
        };
        let (names, aliases) = both(may_fork, find_names, find_aliases);

        let mut printer = Printer::new(ir, Plan { names: &names, aliases: &aliases, ..first_run });
        printer.sink = Some(sink);
        // Distinct attributes are numbered in the order that they are printed.
        printer.may_fork = may_fork && !ir.has_interned(kinds::DISTINCT);
        printer.alias_definitions(false);
        printer.operation(self);
        printer.print("\n");
        printer.alias_definitions(true);
        if is_file {
            printer.file_metadata();
        }
        printer.flush();
        printer.failure.map_or(Ok(()), Err)
    }
}

impl Printer<'_> {
    fn file_metadata(&mut self) {
        let mut of_dialects: Vec<ExternalResources> = Vec::new();
        let mut has_elided = false;
        for resource in std::mem::take(&mut self.resources) {
            let (name, Some(blob)) = (resource.dialect(self).name(), resource.blob(self)) else {
                continue;
            };
            // Two digits for each byte of the alignment and the data, after `0x` and in quotes.
            let text_len = 2 * (4 + blob.bytes().len() as u64) + 4;
            if self.plan.options.resource_limit.is_some_and(|limit| text_len > limit) {
                has_elided = true;
                continue;
            }
            let group =
                of_dialects.iter().position(|group| group.name == name).unwrap_or_else(|| {
                    of_dialects.push(ExternalResources::new(name));
                    of_dialects.len() - 1
                });
            of_dialects[group]
                .entries
                .push((resource.key(self).to_vec(), ResourceValue::Blob(blob)));
        }
        let external: Vec<_> = self
            .plan
            .options
            .external_resources
            .iter()
            .filter(|group| !group.entries.is_empty())
            .collect();
        let mut sections = vec![
            ("dialect_resources", of_dialects.iter().collect()),
            ("external_resources", external),
        ];
        sections.retain(|(_, groups)| !groups.is_empty());
        if sections.is_empty() {
            return self.print(if has_elided { "\n{-#\n\n#-}\n" } else { "" });
        }
        self.print("\n");
        self.lines("{-#", "#-}", sections, |p, (section, groups)| {
            p.print(section);
            p.lines(": {", "}", groups, |p, group| {
                p.print(group.name.as_str());
                p.lines(": {", "}", &group.entries, |p, (key, value)| p.resource_entry(key, value));
            });
        });
        self.print("\n");
    }

    /// Writes items between brackets, indented, each on a line and separated by commas.
    fn lines<T>(
        &mut self,
        open: &str,
        close: &str,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        self.print(open);
        self.indented(|p| {
            for (index, item) in items.into_iter().enumerate() {
                p.print(if index > 0 { "," } else { "" });
                p.newline();
                print(p, item);
            }
        });
        self.newline();
        self.print(close);
    }

    fn resource_entry(&mut self, key: &[u8], value: &ResourceValue) {
        self.keyword_or_string(key);
        self.print(": ");
        match value {
            ResourceValue::Bool(flag) => self.print(flag),
            // Written plainly, it would read back as a blob.
            ResourceValue::String(text) if text.starts_with(b"0x") => {
                let start = self.out.len();
                self.string(text);
                self.out.splice(start + 1..start + 2, *b"\\30");
            }
            ResourceValue::String(text) => self.string(text),
            ResourceValue::Blob(blob) => self.blob(blob),
        }
    }

    fn blob(&mut self, blob: &Blob) {
        self.print("\"0x");
        self.hex(&(blob.alignment() as u32).to_le_bytes());
        for chunk in blob.bytes().chunks(super::FLUSH_THRESHOLD) {
            self.hex(chunk);
            self.flush_if_full();
        }
        self.print("\"");
    }
}
