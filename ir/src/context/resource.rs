//! Named blobs, kept outside the interners so that they can be replaced and freed.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, PoisonError, RwLockReadGuard, RwLockWriteGuard};

use super::Context;
use crate::def::Dialect;
use crate::util::HashMap;

/// Shared, immutable bytes at an aligned address.
#[derive(Clone)]
pub struct Blob {
    owner: Arc<dyn AsRef<[u8]> + Send + Sync>,
    range: Range<usize>,
    alignment: usize,
}

impl Blob {
    /// The greatest alignment that memory is padded to. A blob still records a greater one.
    const MAX_PADDING: usize = 1 << 16;

    /// Copies `bytes` to an address that is a multiple of `alignment`.
    ///
    /// # Panics
    /// If `alignment` is not a power of two.
    pub fn new(bytes: &[u8], alignment: usize) -> Self {
        let mut buffer = Self::buffer(bytes.len(), alignment);
        buffer.bytes().copy_from_slice(bytes);
        buffer.finish()
    }

    /// Takes over bytes, such as a mapped file, without a copy.
    pub fn owning(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self { range: 0..bytes.as_ref().len(), owner: Arc::new(bytes), alignment: 1 }
    }

    /// The same data, asking for `alignment`. It is copied only if it is not aligned so already.
    ///
    /// # Panics
    /// If `alignment` is not a power of two.
    pub fn aligned(&self, alignment: usize) -> Self {
        assert!(alignment.is_power_of_two(), "a blob's alignment must be a power of two");
        self.part(0..self.range.len(), alignment)
    }

    /// A part of the data, which is copied only if it is not aligned where it is.
    pub(crate) fn part(&self, part: Range<usize>, alignment: usize) -> Self {
        let bytes = &self.bytes()[part.clone()];
        if !bytes.as_ptr().addr().is_multiple_of(alignment.min(Self::MAX_PADDING)) {
            return Self::new(bytes, alignment);
        }
        Self {
            owner: self.owner.clone(),
            range: self.range.start + part.start..self.range.start + part.end,
            alignment,
        }
    }

    pub(crate) fn buffer(len: usize, alignment: usize) -> BlobBuffer {
        assert!(alignment.is_power_of_two(), "a blob's alignment must be a power of two");
        let padding = alignment.min(Self::MAX_PADDING);
        let memory = vec![0; len + padding - 1];
        let start = memory.as_ptr().addr().wrapping_neg() % padding;
        BlobBuffer { memory, range: start..start + len, alignment }
    }

    /// The data.
    pub fn bytes(&self) -> &[u8] {
        &(*self.owner).as_ref()[self.range.clone()]
    }

    /// The alignment that the data asks for.
    pub fn alignment(&self) -> usize {
        self.alignment
    }
}

impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        self.alignment == other.alignment && self.bytes() == other.bytes()
    }
}

impl Eq for Blob {}

impl fmt::Debug for Blob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Blob({} bytes, aligned to {})", self.range.len(), self.alignment)
    }
}

/// A blob that is being filled in.
pub(crate) struct BlobBuffer {
    memory: Vec<u8>,
    range: Range<usize>,
    alignment: usize,
}

impl BlobBuffer {
    pub fn bytes(&mut self) -> &mut [u8] {
        &mut self.memory[self.range.clone()]
    }

    pub fn finish(self) -> Blob {
        Blob { owner: Arc::new(self.memory), range: self.range, alignment: self.alignment }
    }
}

/// A dialect's named blob. Attributes refer to it, and files hold its data once, at their end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Resource {
    context: u16,
    index: u32,
}

struct Entry {
    dialect: Dialect,
    key: Arc<[u8]>,
    blob: Option<Blob>,
}

#[derive(Default)]
pub(super) struct Resources {
    entries: Vec<Entry>,
    /// Each key in use, with the last suffix tried for it.
    keys: HashMap<(Dialect, Arc<[u8]>), u32>,
}

impl Resource {
    /// Declares a resource. If `key` is taken, it gets a suffix such as `_1`.
    pub fn new(cx: &Context, dialect: Dialect, key: impl AsRef<[u8]>, blob: Option<Blob>) -> Self {
        let mut resources = cx.resources_mut();
        let wanted = (dialect, Arc::<[u8]>::from(key.as_ref()));
        let mut unique = wanted.clone();
        while resources.keys.contains_key(&unique) {
            let suffix = resources.keys.entry(wanted.clone()).or_default();
            *suffix += 1;
            unique.1 = [&wanted.1, format!("_{suffix}").as_bytes()].concat().into();
        }
        resources.entries.push(Entry { dialect, key: unique.1.clone(), blob });
        resources.keys.insert(unique, 0);
        Self { context: cx.id(), index: resources.entries.len() as u32 - 1 }
    }

    /// The dialect that owns it.
    pub fn dialect(self, cx: &Context) -> Dialect {
        cx.resources().entries[self.index_in(cx)].dialect
    }

    /// Its name, which is unique in its dialect.
    pub fn key(self, cx: &Context) -> Arc<[u8]> {
        cx.resources().entries[self.index_in(cx)].key.clone()
    }

    /// Its data, unless that was left out.
    pub fn blob(self, cx: &Context) -> Option<Blob> {
        cx.resources().entries[self.index_in(cx)].blob.clone()
    }

    /// Replaces or drops its data.
    pub fn set_blob(self, cx: &Context, blob: Option<Blob>) {
        cx.resources_mut().entries[self.index_in(cx)].blob = blob;
    }

    fn index_in(self, cx: &Context) -> usize {
        assert!(self.context == cx.id(), "this resource belongs to another context");
        self.index as usize
    }
}

impl Context {
    fn resources(&self) -> RwLockReadGuard<'_, Resources> {
        self.0.resources.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn resources_mut(&self) -> RwLockWriteGuard<'_, Resources> {
        self.0.resources.write().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Data that a file carries for some tool, and that no IR refers to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExternalResources {
    /// Names the tool or purpose.
    pub name: String,
    /// Keys and values, in the file's order.
    pub entries: Vec<(Vec<u8>, ResourceValue)>,
}

impl ExternalResources {
    /// A group with no entries.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), entries: Vec::new() }
    }
}

/// One entry of [`ExternalResources`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ResourceValue {
    /// A flag.
    Bool(bool),
    /// Text.
    String(Vec<u8>),
    /// Aligned bytes.
    Blob(Blob),
}
