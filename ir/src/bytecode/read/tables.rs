//! A file's header and tables. Entries are decoded when something first refers to them.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::DialectResource;
use super::bytes::Bytes;
use crate::bytecode::format::{MAGIC, attr_code, section, version};
use crate::bytecode::{NEWEST_VERSION, Versioned};
use crate::context::{Raw, kinds};
use crate::def::Dialect;
use crate::util::HashMap;
use crate::{Blob, Context, ExternalResources, Location, Op, Result, bail, ensure};

pub(in crate::bytecode) struct DialectEntry {
    pub name: String,
    pub known: Option<Dialect>,
    pub version: Option<Range<usize>>,
    /// Whether it is not registered, and has a version or resources that only it can read.
    pub has_private_data: bool,
}

pub(in crate::bytecode) struct OpNameEntry {
    pub dialect: usize,
    pub mnemonic: usize,
    /// Whether the writer knew the op, and so encoded its properties in the op's own way.
    pub was_registered: bool,
}

/// The attributes, or the types.
#[derive(Default)]
pub(in crate::bytecode) struct EntryTable {
    /// Where each entry starts, doubled, plus one if it is not text. One more marks the end.
    starts: Vec<u64>,
    /// The first entry of each run of one dialect, and that dialect.
    groups: Vec<(usize, usize)>,
    /// The bits of each entry's handle, once it has been decoded.
    decoded: Vec<AtomicU64>,
}

impl EntryTable {
    #[inline]
    pub fn len(&self) -> usize {
        self.decoded.len()
    }

    #[inline]
    pub fn decoded(&self, index: usize) -> Option<Raw> {
        Raw::from_bits(self.decoded.get(index)?.load(Ordering::Acquire))
    }

    /// Records an entry's handle. If another thread was first, that one's is returned, so that a
    /// distinct attribute keeps one identity.
    pub(super) fn settle(&self, index: usize, raw: Raw) -> Raw {
        let slot = &self.decoded[index];
        let earlier = slot.compare_exchange(0, raw.bits(), Ordering::AcqRel, Ordering::Acquire);
        earlier.err().and_then(Raw::from_bits).unwrap_or(raw)
    }

    /// An entry's bytes, whether it is not text, and its dialect.
    #[inline]
    pub fn entry(&self, index: usize) -> (Range<usize>, bool, usize) {
        let (start, end) = (self.starts[index], self.starts[index + 1]);
        let group = self.groups.partition_point(|(first, _)| *first <= index) - 1;
        ((start >> 1) as usize..(end >> 1) as usize, start & 1 == 1, self.groups[group].1)
    }

    /// The entries after `index` in its run of one dialect.
    #[inline]
    fn following(&self, index: usize) -> Range<usize> {
        let next_group = self.groups.partition_point(|(first, _)| *first <= index);
        index + 1..self.groups.get(next_group).map_or(self.decoded.len(), |(first, _)| *first)
    }

    /// Decodes the file locations that follow the builtin attribute at `index`, as far as that takes
    /// nothing but their bytes. They are mostly needed next, and this is much quicker than one by one.
    pub(super) fn decode_points_after(&self, index: usize, file: &[u8]) {
        const MOST: usize = 256;
        for index in self.following(index).take(MOST) {
            let (start, end) = (self.starts[index], self.starts[index + 1]);
            if self.decoded(index).is_some() || start & 1 == 0 {
                return;
            }
            let bytes = Bytes::new(file, (start >> 1) as usize..(end >> 1) as usize);
            let Some(point) = self.packed_point(bytes) else { return };
            self.decoded[index].store(point.bits(), Ordering::Release);
        }
    }

    #[inline(always)]
    fn packed_point(&self, mut bytes: Bytes<'_>) -> Option<Raw> {
        if bytes.uint().ok()? != attr_code::FILE_POINT {
            return None;
        }
        let file = self.decoded(usize::try_from(bytes.uint().ok()?).ok()?)?;
        let line = bytes.uint().ok()?.try_into().ok()?;
        let column = bytes.uint().ok()?.try_into().ok()?;
        let is_sound = bytes.is_empty() && file.kind() == kinds::STRING;
        Raw::pack_file_loc(file, line, column).filter(|_| is_sound)
    }

    fn read(
        sizes: &mut Bytes<'_>,
        data: &mut Bytes<'_>,
        count: usize,
        dialects: usize,
    ) -> Result<Self> {
        let mut table = Self {
            starts: Vec::with_capacity(count + 1),
            groups: Vec::new(),
            decoded: std::iter::repeat_with(AtomicU64::default).take(count).collect(),
        };
        while table.starts.len() < count {
            table.groups.push((table.starts.len(), sizes.index(dialects, "dialect")?));
            for _ in 0..sizes.index(count - table.starts.len() + 1, "group of size")? {
                let (size, is_custom) = sizes.flagged()?;
                table.starts.push((data.range(size)?.start as u64) << 1 | u64::from(is_custom));
            }
        }
        table.starts.push((data.offset as u64) << 1);
        Ok(table)
    }
}

/// A file that has been opened. An `Ir` keeps it while anything refers to its tables.
pub(in crate::bytecode) struct Origin {
    pub id: u64,
    pub blob: Blob,
    pub place: Location,
    pub version: u64,
    pub strings: Vec<Range<usize>>,
    pub dialects: Vec<DialectEntry>,
    pub op_names: Vec<OpNameEntry>,
    /// Types, then attributes, as [`Category`](crate::def::Category) numbers them.
    pub entries: [EntryTable; 2],
    pub properties: Vec<Range<usize>>,
    pub resources: Vec<DialectResource>,
    pub body: Range<usize>,
    /// The ops whose regions are still in the file, and where.
    pub unloaded: HashMap<Op, Range<usize>>,
    pub has_opaque_content: AtomicBool,
}

type Sections = [Option<Range<usize>>; section::COUNT];

fn read_header(file: &[u8]) -> Result<(u64, Sections)> {
    let mut bytes = Bytes::new(file, MAGIC.len()..file.len());
    let version = bytes.uint()?;
    let producer =
        bytes.take(memchr::memchr(0, bytes.rest()).map_or(u64::MAX, |end| end as u64 + 1))?;
    let producer = producer[..producer.len().min(101) - 1].escape_ascii();
    ensure!(
        version <= NEWEST_VERSION,
        "'{producer}' wrote this file in bytecode version {version}, but the newest known is {NEWEST_VERSION} (at byte {})",
        MAGIC.len()
    );
    let mut sections = Sections::default();
    while !bytes.is_empty() {
        let (start, (id, body)) = (bytes, bytes.section()?);
        match sections.get_mut(usize::from(id)) {
            Some(slot @ None) => *slot = Some(body),
            _ => return Err(start.error(format_args!("section {id} is unknown, or comes twice"))),
        }
    }
    Ok((version, sections))
}

fn read_strings(mut bytes: Bytes<'_>) -> Result<Vec<Range<usize>>> {
    let lengths = (0..bytes.count()?).map(|_| bytes.uint()).collect::<Result<Vec<_>>>()?;
    // Each length counts a final zero byte.
    let string = |length: u64| {
        bytes
            .range(if length == 0 { u64::MAX } else { length })
            .map(|range| range.start..range.end - 1)
    };
    let strings = lengths.into_iter().rev().map(string).collect::<Result<_>>()?;
    bytes.expect_end("the table of strings").map(|()| strings)
}

impl Origin {
    pub(super) fn open(
        blob: Blob,
        place: Location,
        cx: &Context,
    ) -> Result<(Self, Vec<ExternalResources>)> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let file = blob.bytes();
        let (version, sections) = read_header(file)?;
        let end = Bytes::new(file, file.len()..file.len());
        let range = |id: u8| {
            sections[usize::from(id)]
                .clone()
                .ok_or_else(|| end.error(format_args!("the file has no section {id}")))
        };
        let open = |id: u8| range(id).map(|range| Bytes::new(file, range));
        let mut origin = Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            blob: blob.clone(),
            place,
            version,
            strings: read_strings(open(section::STRINGS)?)?,
            dialects: Vec::new(),
            op_names: Vec::new(),
            entries: Default::default(),
            properties: Vec::new(),
            resources: Vec::new(),
            body: range(section::IR)?,
            unloaded: HashMap::default(),
            has_opaque_content: AtomicBool::new(false),
        };
        origin.read_dialects(open(section::DIALECTS)?, cx)?;
        let (mut sizes, mut data) = (open(section::ENTRY_SIZES)?, open(section::ENTRY_DATA)?);
        for (table, count) in [(1, sizes.count()?), (0, sizes.count()?)] {
            origin.entries[table] =
                EntryTable::read(&mut sizes, &mut data, count, origin.dialects.len())?;
        }
        sizes.expect_end("the table of attributes and types")?;
        if version >= version::PROPERTIES {
            let mut bytes = open(section::PROPERTIES)?;
            origin.properties = (0..if bytes.is_empty() { 0 } else { bytes.count()? })
                .map(|_| bytes.blob())
                .collect::<Result<_>>()?;
        }
        let external = match open(section::RESOURCE_INDEX).or(open(section::RESOURCE_DATA)) {
            Ok(_) => origin.read_resources(
                open(section::RESOURCE_INDEX)?,
                open(section::RESOURCE_DATA)?,
                cx,
            )?,
            Err(_) => Vec::new(),
        };
        Ok((origin, external))
    }

    pub fn string(&self, index: usize) -> &[u8] {
        &self.blob.bytes()[self.strings[index].clone()]
    }

    pub fn op_name(&self, entry: &OpNameEntry) -> Vec<u8> {
        let mnemonic = self.string(entry.mnemonic);
        [
            self.dialects[entry.dialect].name.as_bytes(),
            if mnemonic.is_empty() { b"" } else { b"." },
            mnemonic,
        ]
        .concat()
    }

    /// A string's index, with the flag that it has from version `since` on.
    fn flagged_string(&self, bytes: &mut Bytes<'_>, since: u64) -> Result<(usize, bool)> {
        let (index, flag) =
            if self.version >= since { bytes.flagged()? } else { (bytes.uint()?, false) };
        Ok((bytes.within(index, self.strings.len(), "string")?, flag))
    }

    fn read_dialects(&mut self, mut bytes: Bytes<'_>, cx: &Context) -> Result<()> {
        for _ in 0..bytes.count()? {
            let (name, has_version) = self.flagged_string(&mut bytes, version::DIALECT_VERSIONS)?;
            let version =
                has_version.then(|| bytes.nested_section(section::DIALECT_VERSION)).transpose()?;
            let name = std::str::from_utf8(self.string(name))
                .map_err(|_| bytes.error("a dialect's name is not UTF-8"))?;
            let known = cx.load_dialect(name);
            self.dialects.push(DialectEntry {
                name: name.into(),
                known,
                has_private_data: known.is_none() && has_version,
                version,
            });
        }
        if self.version >= version::OPTIONAL_ARGUMENT_LOCATIONS {
            bytes.count()?;
        }
        while !bytes.is_empty() {
            let dialect = bytes.index(self.dialects.len(), "dialect")?;
            for _ in 0..bytes.count()? {
                let (mnemonic, was_registered) =
                    self.flagged_string(&mut bytes, version::PROPERTIES)?;
                self.op_names.push(OpNameEntry { dialect, mnemonic, was_registered });
            }
        }
        Ok(())
    }

    /// The version that the file records for a registered dialect; 0 if it has none.
    pub(super) fn version_of(&self, entry: &DialectEntry) -> Result<u64> {
        entry.version.clone().map_or(Ok(0), |range| Bytes::new(self.blob.bytes(), range).uint())
    }

    /// The registered dialects that have moved on since the file was written, with their versions then.
    pub fn outdated_dialects(&self, cx: &Context) -> Result<Vec<(Dialect, u64)>> {
        let mut outdated = Vec::new();
        for (entry, dialect) in self.dialects.iter().filter_map(|entry| Some((entry, entry.known?)))
        {
            let (then, now) = (
                self.version_of(entry)?,
                cx.cast::<dyn Versioned>(dialect).map_or(0, |versioned| versioned.version()),
            );
            if then > now {
                let at = entry.version.as_ref().map_or(0, |range| range.start);
                bail!(
                    "the file has version {then} of the dialect '{}', but the newest known is {now} (at byte {at})",
                    entry.name
                );
            }
            outdated.extend(
                (then < now && !outdated.contains(&(dialect, then))).then_some((dialect, then)),
            );
        }
        Ok(outdated)
    }
}
