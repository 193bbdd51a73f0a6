//! Constraints on the fields of ops that work on buffers.

use isogloss::prelude::*;

/// A memref whose layout is an offset and strides.
pub struct StridedMemRef(());

impl TypeConstraint for StridedMemRef {
    fn accepts(ty: Type, cx: &Context) -> bool {
        ty.cast::<MemRefType>().is_some_and(|memref| memref.strides(cx).is_some())
    }

    fn describe() -> String {
        "a memref with strides".into()
    }
}

/// A number of bytes that an address is a multiple of: an `i64` that is a power of two.
pub struct Alignment(());

impl AttrConstraint for Alignment {
    type Value = u64;

    fn accepts(attr: Attribute, cx: &Context) -> bool {
        Self::read(attr, cx).is_some_and(u64::is_power_of_two)
    }

    fn describe() -> String {
        "a power of two, of type i64".into()
    }

    fn read(attr: Attribute, cx: &Context) -> Option<u64> {
        I64Attr::read(attr, cx)?.try_into().ok()
    }

    fn make(bytes: u64, cx: &Context) -> Attribute {
        I64Attr::make(bytes as i64, cx)
    }
}

/// How long prefetched data should stay in the cache: an `i32` from 0, briefly, to 3.
pub struct Locality(());

impl AttrConstraint for Locality {
    type Value = i32;

    fn accepts(attr: Attribute, cx: &Context) -> bool {
        matches!(Self::read(attr, cx), Some(0..=3))
    }

    fn describe() -> String {
        "a number from 0 to 3, of type i32".into()
    }

    fn read(attr: Attribute, cx: &Context) -> Option<i32> {
        I32Attr::read(attr, cx)
    }

    fn make(level: i32, cx: &Context) -> Attribute {
        I32Attr::make(level, cx)
    }
}
