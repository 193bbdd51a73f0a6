//! The sections of a file, in the order that numbers its strings as MLIR does.

use std::mem::take;

use super::census::Census;
use super::output::Output;
use super::shape::Shape;
use super::{Encoder, WriteOptions, body};
use crate::bytecode::Versioned;
use crate::bytecode::format::{MAGIC, section, version};
use crate::bytecode::read::Origin;
use crate::context::Raw;
use crate::def::{Category, Element};
use crate::threads::both;
use crate::{Attribute, Op, OpName, Result, Type};

impl<'a> Encoder<'a> {
    pub(super) fn file(&mut self, root: Op, options: &WriteOptions) -> Result<Output<'a>> {
        let mut file = Output::default();
        file.bytes.extend_from_slice(MAGIC);
        file.uint(self.version);
        file.bytes.extend(options.producer.bytes().chain([0]));
        self.origin.into_iter().for_each(|origin| self.keep_tables(origin));

        let ir = self.ir;
        let (counted, shape) =
            both(ir.is_worth_threads(), || self.tables(root, &mut file), || Shape::of(root, ir));
        let (shape, (mut census, resources)) = (shape?, counted?);
        census.resolve(self, &shape)?;
        self.entries[Category::Attribute as usize].drop_bulk();
        file.section(section::IR, body::write(self, &census, &shape, root)?, 1);
        self.resource_sections(&mut file, resources, options);
        file.section(section::STRINGS, self.string_section(), 1);
        if self.version >= version::PROPERTIES {
            let properties = take(&mut self.properties);
            self.list(properties.iter(), Self::blob);
            file.section(section::PROPERTIES, take(&mut self.out), 1);
        }
        self.failure.take().map_or(Ok(file), |error| Err(root.blame(self.ir, error)))
    }

    /// Counts what the IR refers to, and writes the sections that come before the IR's own.
    fn tables(
        &mut self,
        root: Op,
        file: &mut Output<'a>,
    ) -> Result<(Census, Vec<super::resources::Numbered>)> {
        let census = Census::take(self, root)?;
        self.check_distincts();
        self.is_counting = false;
        let resources = self.number_resources();
        file.section(section::DIALECTS, self.dialect_section(root)?, 1);
        let (sizes, data) = self.entry_sections();
        file.section(section::ENTRY_SIZES, sizes, 1);
        file.section(section::ENTRY_DATA, data, 1);
        Ok((census, resources))
    }

    /// Starts each table with all that the old file has in it, used or not.
    fn keep_tables(&mut self, origin: &Origin) {
        (0..origin.strings.len()).for_each(|index| _ = self.strings.push(origin.string(index)));
        origin.dialects.iter().for_each(|dialect| _ = self.dialects.push(dialect.name.as_bytes()));
        origin
            .properties
            .iter()
            .for_each(|range| _ = self.properties.push(&origin.blob.bytes()[range.clone()]));
        for entry in &origin.op_names {
            self.op_names.keep(
                (OpName::get(self.ir, origin.op_name(entry)), entry.was_registered),
                entry.dialect,
                true,
            );
        }
        for (table, old) in self.entries.iter_mut().zip(&origin.entries) {
            for index in 0..old.len() {
                let decoded = old.decoded(index);
                table.keep(decoded.unwrap_or(Raw::PENDING), old.entry(index).2, decoded.is_some());
            }
        }
    }

    fn dialect_section(&mut self, root: Op) -> Result<Output<'a>> {
        let (ir, mut out) = (self.ir, Output::default());
        out.count(self.dialects.iter().len());
        for (index, name) in self.dialects.iter().enumerate() {
            let mut payload = Output::default();
            let kept = self.origin.and_then(|origin| {
                Some(&origin.blob.bytes()[origin.dialects.get(index)?.version.clone()?])
            });
            let own = ir.load_dialect(name).and_then(|dialect| ir.cast::<dyn Versioned>(dialect));
            match (kept, own) {
                (Some(kept), _) => payload.borrowed(kept),
                (_, Some(own)) if self.version < version::DIALECT_VERSIONS => {
                    return Err(version_needed(root, own.name(), self));
                }
                (_, Some(own)) => payload.uint(own.version()),
                _ => {}
            }
            let (number, has_version) =
                (self.strings.number(name), kept.is_some() || own.is_some());
            if self.version >= version::DIALECT_VERSIONS {
                out.flagged(number, has_version)
            } else {
                out.count(number)
            }
            if has_version {
                out.section(section::DIALECT_VERSION, payload, 1);
            }
        }
        let order = self.op_names.assign_numbers();
        if self.version >= version::OPTIONAL_ARGUMENT_LOCATIONS {
            out.count(order.len());
        }
        for (dialect, ids) in self.op_names.groups(&order) {
            out.uint(dialect.into());
            out.count(ids.len());
            for (name, is_registered) in ids.iter().map(|id| self.op_names.items[*id as usize].key)
            {
                let (text, prefix) = (name.attr().bytes(ir), name.dialect_name(ir).len());
                let refusal = |reason: &str| {
                    root.error(
                        ir,
                        format_args!("bytecode cannot hold the op name '{name}', {reason}"),
                    )
                };
                if text.len() == prefix + 1 {
                    return Err(refusal("which ends at its first dot"));
                }
                str::from_utf8(&text[..prefix])
                    .map_err(|_| refusal("whose dialect is not UTF-8"))?;
                let number = self.strings.number(text.get(prefix + 1..).unwrap_or_default());
                if self.version >= version::PROPERTIES {
                    out.flagged(number, is_registered)
                } else {
                    out.count(number)
                }
            }
        }
        Ok(out)
    }

    fn entry_sections(&mut self) -> (Output<'a>, Output<'a>) {
        let mut sizes = Output::default();
        let orders = [Category::Attribute, Category::Type]
            .map(|category| (category, self.entries[category as usize].assign_numbers()));
        orders.iter().for_each(|(_, order)| sizes.count(order.len()));
        // Where there are many, most are file locations, which seldom take more.
        self.out.bytes.reserve(8 * orders[0].1.len());
        for (category, order) in &orders {
            for (dialect, ids) in self.entries[*category as usize].groups(order) {
                sizes.uint(dialect.into());
                sizes.count(ids.len());
                for id in ids {
                    let (start, is_custom) = (self.out.len(), self.entry(*category, *id as usize));
                    sizes.flagged(self.out.len() - start, is_custom);
                }
            }
        }
        (sizes, take(&mut self.out))
    }

    /// Writes an entry, and says whether it is anything but text.
    #[inline]
    fn entry(&mut self, category: Category, id: usize) -> bool {
        let table = &self.entries[category as usize];
        if let Some(origin) = self.origin.filter(|_| id < table.kept) {
            let (range, is_custom, _) = origin.entries[category as usize].entry(id);
            self.out.borrowed(&origin.blob.bytes()[range]);
            return is_custom;
        }
        let raw = table.items[id].key;
        let is_custom = self.payload(if category == Category::Type {
            Element::Type(Type(raw))
        } else {
            Element::Attribute(Attribute(raw))
        });
        if !is_custom {
            self.out.bytes.extend(self.texts[&raw].iter().chain(&[0]));
        }
        is_custom
    }

    fn string_section(&self) -> Output<'a> {
        let mut out = Output::default();
        out.count(self.strings.iter().len());
        self.strings.iter().rev().for_each(|string| out.count(string.len() + 1));
        self.strings.iter().for_each(|string| out.bytes.extend(string.iter().chain(&[0])));
        out
    }
}

#[cold]
fn version_needed(root: Op, dialect: &str, e: &Encoder<'_>) -> crate::Diagnostic {
    let user =
        root.walk(e).find(|op| op.name(e).dialect_name(e) == dialect.as_bytes()).unwrap_or(root);
    let needed = version::DIALECT_VERSIONS;
    user.error(e, format_args!("the version of the dialect '{dialect}' cannot be written as bytecode version 0: it needs version {needed}"))
}
