//! The two sections of resources.

use super::output::Output;
use super::{Encoder, WriteOptions};
use crate::ResourceValue;
use crate::bytecode::format::{resource_kind, section};

/// A dialect's resource, in the place that references to it count by.
pub(super) struct Numbered {
    dialect: usize,
    key: Vec<u8>,
    value: Option<ResourceValue>,
}

#[derive(Default)]
struct Sections<'a> {
    index: Output<'a>,
    data: Output<'a>,
    alignment: usize,
}

impl<'a> Encoder<'a> {
    /// An old file's resources keep their places. The rest go by dialect, those without data last.
    pub(super) fn number_resources(&mut self) -> Vec<Numbered> {
        let (ir, mut all) = (self.ir, Vec::new());
        let kept = self.origin.map_or(&[][..], |origin| &origin.resources);
        self.resource_numbers.clear();
        for old in kept {
            self.resource_numbers.extend(old.handle.map(|handle| (handle, all.len())));
            let value = old
                .handle
                .map_or(old.value.clone(), |handle| handle.blob(ir).map(ResourceValue::Blob));
            all.push(Numbered { dialect: old.dialect, key: old.key.clone(), value });
        }
        let mut new: Vec<_> = self
            .resources
            .iter()
            .filter(|resource| !self.resource_numbers.contains_key(resource))
            .copied()
            .collect();
        let mut dialect_of = |resource: crate::Resource| {
            self.dialects.number(resource.dialect(ir).name().as_bytes())
        };
        new.sort_by_cached_key(|resource| (dialect_of(*resource), resource.blob(ir).is_none()));
        for resource in new {
            self.resource_numbers.insert(resource, all.len());
            all.push(Numbered {
                dialect: dialect_of(resource),
                key: resource.key(ir).to_vec(),
                value: resource.blob(ir).map(ResourceValue::Blob),
            });
        }
        all
    }

    pub(super) fn resource_sections(
        &mut self,
        file: &mut Output<'a>,
        resources: Vec<Numbered>,
        options: &WriteOptions,
    ) {
        let mut sections = Sections { alignment: 1, ..Sections::default() };
        sections.index.count(options.external_resources.len());
        for group in &options.external_resources {
            let entries = group.entries.iter().map(|(key, value)| (&key[..], Some(value)));
            self.resource_group(&mut sections, entries, |e| {
                e.strings.number(group.name.as_bytes())
            });
        }
        for group in resources.chunk_by(|a, b| a.dialect == b.dialect) {
            let entries = group.iter().map(|each| {
                (&each.key[..], each.value.as_ref().filter(|_| !options.elides_resources))
            });
            self.resource_group(&mut sections, entries, |_| group[0].dialect);
        }
        file.section(section::RESOURCE_INDEX, sections.index, 1);
        file.section(section::RESOURCE_DATA, sections.data, sections.alignment);
    }

    /// Strings are numbered in this order: the values, the group's name, the keys.
    fn resource_group<'r>(
        &mut self,
        sections: &mut Sections<'a>,
        entries: impl Iterator<Item = (&'r [u8], Option<&'r ResourceValue>)>,
        group_number: impl FnOnce(&mut Self) -> usize,
    ) {
        let Sections { index, data, alignment } = sections;
        let write_value = |(key, value): (&'r [u8], Option<&ResourceValue>)| {
            let start = data.len();
            let kind = match value {
                None => resource_kind::BLOB,
                Some(ResourceValue::Blob(blob)) => {
                    data.count(blob.alignment());
                    data.count(blob.bytes().len());
                    data.pad_to(blob.alignment());
                    data.shared(blob.clone());
                    *alignment = blob.alignment().max(*alignment);
                    resource_kind::BLOB
                }
                Some(ResourceValue::Bool(flag)) => {
                    data.byte((*flag).into());
                    resource_kind::BOOL
                }
                Some(ResourceValue::String(text)) => {
                    data.count(self.strings.number(text));
                    resource_kind::STRING
                }
            };
            (key, data.len() - start, kind)
        };
        let written: Vec<_> = entries.map(write_value).collect();
        index.count(group_number(self));
        index.count(written.len());
        for (key, size, kind) in written {
            index.count(self.strings.number(key));
            index.count(size);
            index.byte(kind);
        }
    }
}
