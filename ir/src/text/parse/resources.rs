//! The `{-# .. #-}` section of a file, and references to what is in it.

use super::Parser;
use super::dense::invalid_hex;
use super::dialect_items::unknown_dialect;
use crate::def::Dialect;
use crate::{Blob, ExternalResources, Resource, ResourceValue, Result, ensure};

impl Parser<'_> {
    /// Reads the key of one of `dialect`'s resources, whose data comes at the end of the file.
    pub fn resource(&mut self, dialect: Dialect) -> Result<Resource> {
        self.require_whole_file()?;
        let key = self.keyword_or_string()?.into_owned();
        Ok(*self
            .resources
            .entry((dialect, key))
            .or_insert_with_key(|(_, key)| Resource::new(self.ir, dialect, key, None)))
    }

    pub(super) fn file_metadata(&mut self) -> Result<()> {
        let section = |p: &mut Self| {
            let is_external = p.eat("external_resources");
            if !is_external && !p.eat("dialect_resources") {
                return Err(p.expected("'dialect_resources' or 'external_resources'"));
            }
            p.expect(":")?;
            p.delimited("{", "}", |p| {
                p.located(if is_external { Self::external_group } else { Self::dialect_group })
            })
        };
        self.delimited("{-#", "#-}", section).map(drop)
    }

    fn dialect_group(&mut self) -> Result<()> {
        let name = self.keyword()?.as_bytes();
        let dialect = self.load_dialect(name).ok_or_else(|| unknown_dialect(name, self))?;
        self.expect(":")?;
        let entry = |p: &mut Self| {
            let resource = p.resource(dialect)?;
            p.expect(":")?;
            let blob = p.located(Self::blob)?;
            ensure!(
                resource.blob(p).is_none_or(|known| known == blob),
                "this resource was given other data before"
            );
            resource.set_blob(p, Some(blob));
            Ok(())
        };
        self.delimited("{", "}", |p| p.located(entry)).map(drop)
    }

    fn external_group(&mut self) -> Result<()> {
        let name = self.keyword()?;
        self.expect(":")?;
        let entries = self.delimited("{", "}", |p| {
            let key = p.keyword_or_string()?.into_owned();
            p.expect(":")?;
            let value = match p.rest() {
                [b'"', b'0', b'x', ..] => ResourceValue::Blob(p.located(Self::blob)?),
                [b'"', ..] => ResourceValue::String(p.string()?.into()),
                _ => ResourceValue::Bool(p.boolean()?),
            };
            Ok((key, value))
        })?;
        match self.external_resources.iter_mut().find(|group| group.name == name) {
            Some(group) => group.entries.extend(entries),
            None => self.external_resources.push(ExternalResources { name: name.into(), entries }),
        }
        Ok(())
    }

    /// Reads hex data whose first four bytes are its alignment.
    fn blob(&mut self) -> Result<Blob> {
        let digits = self.hex_digits()?;
        let Some((header, data)) =
            digits.split_at_checked(8).filter(|(_, data)| !data.starts_with(b"0x"))
        else {
            crate::bail!("a blob begins with four bytes that give its alignment");
        };
        let alignment =
            u32::from_le_bytes(const_hex::decode_to_array(header).map_err(invalid_hex)?).max(1);
        ensure!(
            alignment.is_power_of_two(),
            "a blob's alignment must be a power of two, not {alignment}"
        );
        let mut buffer = Blob::buffer(data.len() / 2, alignment as usize);
        const_hex::decode_to_slice(data, buffer.bytes()).map_err(invalid_hex)?;
        Ok(buffer.finish())
    }
}
