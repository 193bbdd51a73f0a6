//! The ways to round.

/// Which of its two neighbours stands for a number that lies between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rounding {
    /// The nearer; in a tie, the even one.
    NearestEven,
    /// The nearer; in a tie, the one farther from zero.
    NearestAway,
    /// The lesser.
    Down,
    /// The greater.
    Up,
    /// The one nearer to zero.
    TowardZero,
}

impl Rounding {
    /// Whether the magnitude of a number of this sign never grows.
    pub(super) fn truncates(self, negative: bool) -> bool {
        self == Self::TowardZero || self == if negative { Self::Up } else { Self::Down }
    }

    /// `magnitude / 2^dropped`, which is less than 2^127, for a number of this sign.
    pub(super) fn shift(self, magnitude: u128, dropped: i32, negative: bool) -> u128 {
        if dropped >= 128 {
            return self.shift(u128::from(magnitude != 0), 2, negative);
        }
        let (kept, half) = (magnitude >> dropped, 1 << (dropped - 1));
        let rest = magnitude - (kept << dropped);
        let grows = match self {
            Self::NearestEven => rest > half || (rest == half && kept & 1 == 1),
            Self::NearestAway => rest >= half,
            _ => rest != 0 && !self.truncates(negative),
        };
        kept + u128::from(grows)
    }
}
