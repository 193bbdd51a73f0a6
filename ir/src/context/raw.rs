//! The 64 bits behind every type, attribute, location and affine expression.

use std::num::NonZeroU64;

use super::{Context, live};

/// Numbers a kind of op, of type or attribute, or a dialect, for the life of the process.
pub type Kind = u16;

/// The kinds of builtin's types and attributes, fixed so that they can be matched and made in
/// constants. Other dialects' kinds follow.
pub(crate) mod kinds {
    macro_rules! kinds {
        ($($name:ident)*) => {
            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            enum Numbering { _Unassigned, $($name),* }
            $(pub const $name: super::Kind = Numbering::$name as super::Kind;)*
        };
    }
    kinds! {
        INTEGER_TYPE INDEX_TYPE FLOAT_TYPE NONE_TYPE COMPLEX_TYPE FUNCTION_TYPE TUPLE_TYPE VECTOR_TYPE
        RANKED_TENSOR_TYPE UNRANKED_TENSOR_TYPE MEMREF_TYPE UNRANKED_MEMREF_TYPE OPAQUE_TYPE
        UNIT INTEGER FLOAT STRING TYPE ARRAY DICTIONARY SYMBOL_REF DISTINCT OPAQUE DENSE_ARRAY
        DENSE_ELEMENTS DENSE_STRINGS DENSE_RESOURCE SPARSE_ELEMENTS AFFINE_MAP INTEGER_SET STRIDED_LAYOUT
        UNKNOWN_LOC FILE_LOC NAME_LOC CALL_SITE_LOC FUSED_LOC OPAQUE_LOC
        AFFINE_EXPR PENDING FIRST_FREE
    }
}

const PACKED_FILE_LOC: u64 = 1 << 63;
const CONTEXT_SHIFT: u32 = 49;
const VARIANT_SHIFT: u32 = 46;
const KIND_SHIFT: u32 = 32;
pub(super) const MAX_CONTEXT_ID: u16 = (1 << 14) - 1;
pub(super) const MAX_KIND: Kind = (1 << 14) - 1;

const FILE_BITS: u32 = 16;
const LINE_BITS: u32 = 22;
const COLUMN_BITS: u32 = 11;

/// From the top: a clear bit, the context (14 bits), a variant (3), the kind (14), a payload (32).
///
/// With a context, the payload indexes that context's table for the kind. Without, the handle is
/// the whole value, as for `i32`. A set top bit marks a file location packed below the context.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Raw(NonZeroU64);

impl Raw {
    /// Stands for a value that is yet to be worked out.
    pub const PENDING: Self = Self::inline(kinds::PENDING, 0);

    const fn new(bits: u64) -> Self {
        Self(NonZeroU64::new(bits).expect("a kind has its number once a context exists"))
    }

    #[inline]
    pub(crate) const fn inline(kind: Kind, payload: u32) -> Self {
        Self::new((kind as u64) << KIND_SHIFT | payload as u64)
    }

    #[inline]
    pub(crate) const fn with_variant(self, variant: u8) -> Self {
        Self::new(self.0.get() | (variant as u64) << VARIANT_SHIFT)
    }

    #[inline]
    pub(crate) fn interned(cx: &Context, kind: Kind, index: u32) -> Self {
        Self::new(
            u64::from(cx.id()) << CONTEXT_SHIFT | u64::from(kind) << KIND_SHIFT | u64::from(index),
        )
    }

    /// Packs a file location, if its parts are small enough.
    #[inline]
    pub(crate) fn pack_file_loc(file: Raw, line: u32, column: u32) -> Option<Self> {
        let fits = file.payload() >> FILE_BITS == 0
            && line >> LINE_BITS == 0
            && column >> COLUMN_BITS == 0;
        let place = (u64::from(file.payload()) << LINE_BITS | u64::from(line)) << COLUMN_BITS
            | u64::from(column);
        fits.then(|| {
            Self::new(PACKED_FILE_LOC | u64::from(file.context_id()) << CONTEXT_SHIFT | place)
        })
    }

    /// The file's string attribute, the line and the column of a packed location.
    #[inline]
    pub(crate) fn unpack_file_loc(self) -> Option<(Raw, u32, u32)> {
        let bits = self.0.get();
        let field = |shift: u32, width: u32| (bits >> shift) & ((1 << width) - 1);
        (bits & PACKED_FILE_LOC != 0).then(|| {
            let file = u64::from(self.context_id()) << CONTEXT_SHIFT
                | u64::from(kinds::STRING) << KIND_SHIFT
                | field(LINE_BITS + COLUMN_BITS, FILE_BITS);
            (Self::new(file), field(COLUMN_BITS, LINE_BITS) as u32, field(0, COLUMN_BITS) as u32)
        })
    }

    #[inline]
    pub(crate) const fn kind(self) -> Kind {
        if self.0.get() & PACKED_FILE_LOC != 0 {
            kinds::FILE_LOC
        } else {
            (self.0.get() >> KIND_SHIFT) as Kind & MAX_KIND
        }
    }

    #[inline]
    pub(crate) const fn variant(self) -> u8 {
        (self.0.get() >> VARIANT_SHIFT) as u8 & 7
    }

    #[inline]
    pub(crate) const fn payload(self) -> u32 {
        self.0.get() as u32
    }

    #[inline]
    pub(crate) const fn context_id(self) -> u16 {
        (self.0.get() >> CONTEXT_SHIFT) as u16 & MAX_CONTEXT_ID
    }

    #[inline]
    pub(crate) const fn is_inline(self) -> bool {
        self.context_id() == 0
    }

    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.0.get()
    }

    #[inline]
    pub(crate) fn from_bits(bits: u64) -> Option<Self> {
        NonZeroU64::new(bits).map(Self)
    }

    /// Calls `read` with the context that owns this handle, unless it has been dropped.
    pub(crate) fn with_context<R>(self, read: impl FnOnce(&Context) -> R) -> Option<R> {
        live::find(self.context_id()).map(|cx| read(&cx))
    }
}
