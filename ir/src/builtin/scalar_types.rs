//! The types that need no context: integers, floats, `index` and `none`.

use crate::context::{Raw, kinds};
use crate::number::FloatFormat;
use crate::{Context, Type};

type Only = Option<fn(&Context) -> Type>;

/// How an integer type reads its top bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// Each op decides: `i32`.
    Signless,
    /// `si32`
    Signed,
    /// `ui32`
    Unsigned,
}

inline_kind! {
    /// An integer of a fixed width: `i32`, `si8`, `ui128`.
    IntegerType: Type, "integer", INTEGER_TYPE
}

impl IntegerType {
    const __ONLY: Only = None;

    /// The greatest width.
    pub const MAX_WIDTH: u32 = (1 << 24) - 1;

    /// The integer type of this width and signedness.
    ///
    /// # Panics
    /// If `width` is over [`Self::MAX_WIDTH`].
    #[inline]
    pub const fn new(width: u32, signedness: Signedness) -> Self {
        assert!(width <= Self::MAX_WIDTH, "an integer type has at most 16777215 bits");
        Self(Type(Raw::inline(kinds::INTEGER_TYPE, width).with_variant(signedness as u8)))
    }

    /// `iN`; see [`Self::new`].
    #[inline]
    pub const fn signless(width: u32) -> Self {
        Self::new(width, Signedness::Signless)
    }

    /// The number of bits.
    #[inline]
    pub const fn width(self) -> u32 {
        self.0.0.payload()
    }

    /// How it reads its top bit.
    #[inline]
    pub const fn signedness(self) -> Signedness {
        match self.0.0.variant() {
            0 => Signedness::Signless,
            1 => Signedness::Signed,
            _ => Signedness::Unsigned,
        }
    }
}

inline_kind! {
    /// A float of one of the [`FloatFormat`]s: `f32`, `bf16`, `f8E4M3FN`.
    FloatType: Type, "float", FLOAT_TYPE
}

impl FloatType {
    const __ONLY: Only = None;

    /// The type of this format.
    #[inline]
    pub const fn new(format: FloatFormat) -> Self {
        Self(Type(Raw::inline(kinds::FLOAT_TYPE, format as u32)))
    }

    /// Its format.
    #[inline]
    pub const fn format(self) -> FloatFormat {
        FloatFormat::ALL[self.0.0.payload() as usize]
    }

    /// The number of bits.
    pub const fn width(self) -> u32 {
        self.format().width()
    }
}

inline_kind! {
    /// An integer as wide as the target's addresses: `index`, which is [`Type::INDEX`].
    IndexType: Type, "index", INDEX_TYPE
}

impl IndexType {
    const __ONLY: Only = Some(|_| Type::INDEX);

    /// The number of bits that an `index` constant is stored in.
    pub const STORAGE_WIDTH: u32 = 64;
}

inline_kind! {
    /// The type of what has no value: `none`, which is [`Type::NONE`].
    NoneType: Type, "none", NONE_TYPE
}

impl NoneType {
    const __ONLY: Only = Some(|_| Type::NONE);
}

macro_rules! type_constants {
    ($($name:ident $spelling:literal = $value:expr;)*) => {
        impl Type {
            $(#[doc = concat!("`", $spelling, "`")] pub const $name: Self = $value;)*
        }
    };
}

type_constants! {
    I1 "i1" = IntegerType::signless(1).0;
    I8 "i8" = IntegerType::signless(8).0;
    I16 "i16" = IntegerType::signless(16).0;
    I32 "i32" = IntegerType::signless(32).0;
    I64 "i64" = IntegerType::signless(64).0;
    BF16 "bf16" = FloatType::new(FloatFormat::BF16).0;
    F16 "f16" = FloatType::new(FloatFormat::F16).0;
    F32 "f32" = FloatType::new(FloatFormat::F32).0;
    F64 "f64" = FloatType::new(FloatFormat::F64).0;
    INDEX "index" = Type(Raw::inline(kinds::INDEX_TYPE, 0));
    NONE "none" = Type(Raw::inline(kinds::NONE_TYPE, 0));
}

impl Type {
    /// The number of bits of an integer or float type.
    #[inline]
    pub fn bit_width(self) -> Option<u32> {
        self.cast().map(IntegerType::width).or_else(|| self.cast().map(FloatType::width))
    }

    /// The number of bits that a constant of an integer type or `index` has.
    #[inline]
    pub fn integer_width(self) -> Option<u32> {
        if self == Self::INDEX {
            Some(IndexType::STORAGE_WIDTH)
        } else {
            self.cast().map(IntegerType::width)
        }
    }

    /// The signedness of an integer type.
    #[inline]
    pub fn signedness(self) -> Option<Signedness> {
        self.cast().map(IntegerType::signedness)
    }

    /// Whether it is an integer type, a float type or `index`.
    #[inline]
    pub fn is_scalar(self) -> bool {
        matches!(self.0.kind(), kinds::INTEGER_TYPE | kinds::FLOAT_TYPE | kinds::INDEX_TYPE)
    }
}
