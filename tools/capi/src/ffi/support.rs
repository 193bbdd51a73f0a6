//! Strings, results and type ids.

use std::ffi::CStr;
use std::hash::BuildHasher;
use std::io::Write;

use super::convert::slice;
use super::prelude::*;

/// Bytes that someone else owns. They need not end in a zero.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MlirStringRef {
    data: *const c_char,
    length: usize,
}

impl MlirStringRef {
    /// Of text that ends in a zero, which is not counted.
    pub(super) fn fixed(terminated: &'static str) -> Self {
        Self { data: terminated.as_ptr().cast(), length: terminated.len() - 1 }
    }

    /// Of interned bytes. Programs written for MLIR count on a zero after them.
    pub(super) fn interned(scope: &Scope, bytes: &(impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { data: scope.terminated(bytes.as_ref()).cast(), length: bytes.as_ref().len() }
    }

    /// They last for the call that was given them, and no caller keeps them longer.
    pub(super) fn bytes(self) -> Result<&'static [u8]> {
        // SAFETY: whoever makes the struct promises that its bytes are there.
        unsafe { slice(self.data.cast(), self.length) }
    }

    pub(super) fn text(self) -> Result<String> {
        Ok(String::from_utf8_lossy(self.bytes()?).into())
    }

    /// # Safety
    /// `text` must be null, or end in a zero.
    pub(super) unsafe fn of_c_string(text: *const c_char) -> Result<Self> {
        require((!text.is_null()).then_some(()), "the string is null")?;
        // SAFETY: as the caller promises.
        Ok(Self { data: text, length: unsafe { CStr::from_ptr(text) }.count_bytes() })
    }
}

/// Takes a piece of text, which lasts only for the call.
pub type MlirStringCallback = Option<extern "C" fn(text: MlirStringRef, data: *mut c_void)>;

pub(super) fn send(text: impl Into<Vec<u8>>, callback: MlirStringCallback, data: *mut c_void) {
    let mut text = text.into();
    let length = text.len();
    text.push(0);
    if let Some(callback) = callback {
        callback(MlirStringRef { data: text.as_ptr().cast(), length }, data);
    }
}

pub(super) extern "C" fn to_stderr(text: MlirStringRef, _: *mut c_void) {
    // A dump has no way to fail.
    _ = std::io::stderr().write_all(text.bytes().unwrap_or_default());
}

/// The pointer that C wants back in a callback.
#[derive(Clone, Copy)]
pub(super) struct UserData(*mut c_void);

// SAFETY: only C follows it, and as in MLIR, its callbacks must bear being called on any thread
// that uses the context.
unsafe impl Send for UserData {}
// SAFETY: as above.
unsafe impl Sync for UserData {}

impl UserData {
    pub fn new(pointer: *mut c_void) -> Self {
        Self(pointer)
    }

    pub fn get(self) -> *mut c_void {
        self.0
    }
}

/// Success, unless `value` is zero.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MlirLogicalResult {
    value: i8,
}

impl MlirLogicalResult {
    pub(super) const fn of(is_success: bool) -> Self {
        Self { value: is_success as i8 }
    }

    pub(super) fn is_success(self) -> bool {
        self.value != 0
    }
}

/// An attribute with a name.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MlirNamedAttribute {
    pub(super) name: MlirIdentifier,
    pub(super) attribute: MlirAttribute,
}

/// Emits the diagnostic of work that failed, and keeps only misuse as an error.
pub(super) fn reported<T>(context: MlirContext, result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Failed(diagnostic)) => context.emit(&diagnostic).map(|()| None),
        Err(Error::PassFailed) => Ok(None),
        other => other.map(Some),
    }
}

pub(super) fn hash(handle: impl Bits) -> usize {
    foldhash::fast::FixedState::default().hash_one(handle.bits()) as usize
}

object! {
    /// Gives out type ids, which are unique while it lasts.
    MlirTypeIDAllocator, "type id allocator", Vec<Box<u64>>
}

identities! { MlirTypeID: mlirTypeIDEqual; }

plain! {
    /// Refers to a string that ends in a zero.
    fn mlirStringRefCreateFromCString(text: *const c_char) -> MlirStringRef {
        // SAFETY: the caller promises the zero.
        unsafe { MlirStringRef::of_c_string(text) }?
    }
    /// Whether the two have the same bytes.
    fn mlirStringRefEqual(a: MlirStringRef, b: MlirStringRef) -> bool { a.bytes()? == b.bytes()? }

    /// The id that an address of the caller's stands for.
    fn mlirTypeIDCreate(address: *const c_void) -> MlirTypeID {
        MlirTypeID::from_bits(address.addr() as u64)
    }
    /// A hash of the id.
    fn mlirTypeIDHashValue(id: MlirTypeID) -> usize { hash(id) }
    /// Makes an allocator, which the caller owns.
    fn mlirTypeIDAllocatorCreate() -> MlirTypeIDAllocator { objects::create(Vec::new()) }
    /// Frees it.
    fn mlirTypeIDAllocatorDestroy(allocator: MlirTypeIDAllocator) { destroy(allocator)? }
    /// A new id.
    fn mlirTypeIDAllocatorAllocateTypeID(allocator: MlirTypeIDAllocator) -> MlirTypeID {
        let place = Box::new(0);
        let id = MlirTypeID::at(&*place);
        objects::edit(allocator, |places| places.push(place))?;
        id
    }
}

/// As with `free`, null is allowed.
pub(super) fn destroy(object: impl Object) -> Result<()> {
    if object.is_null() { Ok(()) } else { object.destroy() }
}
