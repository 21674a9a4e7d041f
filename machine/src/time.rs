//! Machine time.

use std::ops::{Add, Sub};

/// A moment or a span of machine time, in sixtieths of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticks(pub u64);

impl Ticks {
    /// Ticks in one second.
    pub const PER_SECOND: u64 = 60;

    /// No saved clock reads later than this, which leaves sums of times room to spare.
    pub const LATEST: Self = Self(1 << 36);

    /// A span of whole seconds.
    pub const fn seconds(seconds: u64) -> Self {
        Self(seconds * Self::PER_SECOND)
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Ticks {
    type Output = Self;

    /// Stops at zero.
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
