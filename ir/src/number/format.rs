//! The float formats.

/// What a format has besides finite numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Specials {
    /// The greatest exponent is for infinities and NaNs.
    Ieee,
    /// No infinity; all ones is a NaN.
    NanAllOnes,
    /// No infinity; what would be negative zero is the NaN.
    NanNegativeZero,
    None,
}

pub(super) struct Layout {
    pub exponent_bits: u32,
    /// Without the leading bit, even where that is stored.
    pub fraction_bits: u32,
    pub bias: i32,
    pub specials: Specials,
}

macro_rules! formats {
    ($($(#[$doc:meta])* $variant:ident $name:literal $width:literal: $exponent:literal $fraction:literal $bias:literal $specials:ident;)*) => {
        /// How a float type lays out its bits.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum FloatFormat {
            $($(#[$doc])* $variant),*
        }

        impl FloatFormat {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name of its type.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// The format whose type has this name.
            #[inline]
            pub fn from_name(name: impl AsRef<[u8]>) -> Option<Self> {
                Self::ALL.iter().copied().find(|format| format.name().as_bytes() == name.as_ref())
            }

            /// The number of bits.
            pub const fn width(self) -> u32 {
                match self { $(Self::$variant => $width),* }
            }

            pub(super) const fn layout(self) -> Layout {
                match self {
                    $(Self::$variant => Layout {
                        exponent_bits: $exponent,
                        fraction_bits: $fraction,
                        bias: $bias,
                        specials: Specials::$specials,
                    }),*
                }
            }
        }
    };
}

formats! {
    /// IEEE single precision.
    F32 "f32" 32: 8 23 127 Ieee;
    /// IEEE double precision.
    F64 "f64" 64: 11 52 1023 Ieee;
    /// IEEE half precision.
    F16 "f16" 16: 5 10 15 Ieee;
    /// The top half of an `f32`.
    BF16 "bf16" 16: 8 7 127 Ieee;
    /// The range of an `f32` with the precision of an `f16`.
    TF32 "tf32" 19: 8 10 127 Ieee;
    /// x87 extended precision.
    F80 "f80" 80: 15 63 16383 Ieee;
    /// IEEE quadruple precision.
    F128 "f128" 128: 15 112 16383 Ieee;
    /// Eight bits, five of them the exponent.
    F8E5M2 "f8E5M2" 8: 5 2 15 Ieee;
    /// Eight bits, four of them the exponent.
    F8E4M3 "f8E4M3" 8: 4 3 7 Ieee;
    /// Eight bits, three of them the exponent.
    F8E3M4 "f8E3M4" 8: 3 4 3 Ieee;
    /// As `f8E4M3`, with more finite values and no infinity.
    F8E4M3FN "f8E4M3FN" 8: 4 3 7 NanAllOnes;
    /// Five exponent bits; no infinity or negative zero.
    F8E5M2FNUZ "f8E5M2FNUZ" 8: 5 2 16 NanNegativeZero;
    /// Four exponent bits; no infinity or negative zero.
    F8E4M3FNUZ "f8E4M3FNUZ" 8: 4 3 8 NanNegativeZero;
    /// As `f8E4M3FNUZ`, with a bias of 11.
    F8E4M3B11FNUZ "f8E4M3B11FNUZ" 8: 4 3 11 NanNegativeZero;
    /// A power of two: no sign, zero or infinity.
    F8E8M0FNU "f8E8M0FNU" 8: 8 0 127 NanAllOnes;
    /// Six bits, three of them the exponent; always finite.
    F6E3M2FN "f6E3M2FN" 6: 3 2 3 None;
    /// Six bits, two of them the exponent; always finite.
    F6E2M3FN "f6E2M3FN" 6: 2 3 1 None;
    /// Four bits; always finite.
    F4E2M1FN "f4E2M1FN" 4: 2 1 1 None;
}

impl FloatFormat {
    /// The number of significant bits, with the leading one.
    pub const fn precision(self) -> u32 {
        self.layout().fraction_bits + 1
    }

    /// Whether it has negative numbers, and so a sign bit and a zero.
    pub const fn is_signed(self) -> bool {
        !matches!(self, Self::F8E8M0FNU)
    }
}
