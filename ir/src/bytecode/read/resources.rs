//! The resources of a file. A blob stays in the file's memory, if it is aligned there.

use super::Origin;
use super::bytes::Bytes;
use crate::bytecode::format::resource_kind;
use crate::{Context, ExternalResources, Resource, ResourceValue, Result};

pub(in crate::bytecode) struct DialectResource {
    pub dialect: usize,
    pub key: Vec<u8>,
    /// Absent if the dialect is not registered, and then `value` is kept.
    pub handle: Option<Resource>,
    pub value: Option<ResourceValue>,
}

type Entry = (Vec<u8>, Option<ResourceValue>);

impl Origin {
    pub(super) fn read_resources(
        &mut self,
        mut index: Bytes<'_>,
        mut data: Bytes<'_>,
        cx: &Context,
    ) -> Result<Vec<ExternalResources>> {
        let mut external = Vec::new();
        for _ in 0..index.count()? {
            let name =
                String::from_utf8(self.string(index.index(self.strings.len(), "string")?).into());
            let mut group = ExternalResources::new(
                name.map_err(|_| index.error("the name of a group of resources is not UTF-8"))?,
            );
            // An entry whose data was left out says nothing.
            group.entries.extend(
                self.read_entries(&mut index, &mut data)?
                    .into_iter()
                    .filter_map(|(key, value)| Some((key, value?))),
            );
            external.push(group);
        }
        while !index.is_empty() {
            let dialect = index.index(self.dialects.len(), "dialect")?;
            let known = self.dialects[dialect].known;
            self.dialects[dialect].has_private_data |= known.is_none();
            for (key, value) in self.read_entries(&mut index, &mut data)? {
                let (handle, value) = match (known, value) {
                    (None, value) => (None, value),
                    (Some(known), Some(ResourceValue::Blob(blob))) => {
                        (Some(Resource::new(cx, known, &key, Some(blob))), None)
                    }
                    (Some(known), None) => (Some(Resource::new(cx, known, &key, None)), None),
                    (Some(_), Some(_)) => {
                        return Err(index.error("a dialect's resource must be a blob"));
                    }
                };
                self.resources.push(DialectResource { dialect, key, handle, value });
            }
        }
        Ok(external)
    }

    fn read_entries(&self, index: &mut Bytes<'_>, data: &mut Bytes<'_>) -> Result<Vec<Entry>> {
        let count = index.count()?;
        let entry = |_| {
            let (key, size, kind) =
                (index.index(self.strings.len(), "string")?, index.uint()?, index.byte()?);
            let mut bytes = Bytes::new(self.blob.bytes(), data.range(size)?);
            let value = match kind {
                _ if size == 0 => None,
                resource_kind::BLOB => {
                    let (alignment, length) = (bytes.uint()?.max(1), bytes.uint()?);
                    bytes.skip_padding(alignment)?;
                    Some(ResourceValue::Blob(
                        self.blob.part(bytes.range(length)?, alignment as usize),
                    ))
                }
                resource_kind::BOOL => Some(ResourceValue::Bool(bytes.byte()? != 0)),
                resource_kind::STRING => Some(ResourceValue::String(
                    self.string(bytes.index(self.strings.len(), "string")?).into(),
                )),
                _ => return Err(index.error(format_args!("there is no kind of resource {kind}"))),
            };
            Ok((self.string(key).into(), value))
        };
        (0..count).map(entry).collect()
    }
}
