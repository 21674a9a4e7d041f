//! Places on a board of up to 15 by 15, named like `C5` from the north-west, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use fathom_machine::sheet::Point;
use serde::{Serialize, Serializer};

use crate::compass::Direction;

/// The column, and 16 times the row. The last column and row are never on a board, so a step off
/// any edge lands in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dot(u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dots([u128; 2]);

impl Dot {
    pub fn new(x: i32, y: i32) -> Option<Self> {
        ((0..15).contains(&x) && (0..15).contains(&y)).then(|| Self((16 * y + x) as u8))
    }

    pub fn named(name: &str) -> Option<Self> {
        let (column, row) =
            name.split_at_checked(1).filter(|(_, row)| !row.starts_with(['+', '0']))?;
        Self::new(
            i32::from(column.as_bytes()[0].to_ascii_lowercase()) - i32::from(b'a'),
            i32::from(row.parse::<u8>().ok()?) - 1,
        )
    }

    pub fn x(self) -> i32 {
        (self.0 % 16).into()
    }

    pub fn y(self) -> i32 {
        (self.0 / 16).into()
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn point(self) -> Point {
        (self.x() as f32, self.y() as f32)
    }

    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self(self.0.wrapping_add_signed((16 * dy + dx) as i8))
    }

    /// The distance in king's moves.
    pub fn range_to(self, other: Self) -> i32 {
        (self.x() - other.x()).abs().max((self.y() - other.y()).abs())
    }

    /// The distance in single steps along rows and columns.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x() - other.x()).abs() + (self.y() - other.y()).abs()
    }

    /// It and the eight round it.
    pub fn block(self) -> Dots {
        Dots::from(self).widened()
    }
}

pub(crate) fn column_letter(x: i32) -> char {
    (b'A' + x as u8).into()
}

impl fmt::Display for Dot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.x()), self.y() + 1)
    }
}

impl Serialize for Dot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Dots {
    pub const NONE: Self = Self([0; 2]);
    const ROWS: u128 = 0x7fff_7fff_7fff_7fff_7fff_7fff_7fff_7fff;
    const BOARD: Self = Self([Self::ROWS, Self::ROWS >> 16]);

    pub fn has(self, dot: Dot) -> bool {
        (self.0[dot.index() / 128] >> (dot.0 % 128)) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn count(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Dot> + Clone {
        std::iter::from_fn(move || {
            let half = self.0.iter().position(|&bits| bits != 0)?;
            let bit = self.0[half].trailing_zeros();
            self.0[half] &= self.0[half] - 1;
            Some(Dot((128 * half as u32 + bit) as u8))
        })
    }

    pub fn filtered(self, keeps: impl Fn(Dot) -> bool) -> Self {
        self.iter().filter(|&dot| keeps(dot)).collect()
    }

    /// Each dot one step on.
    pub fn shifted(self, direction: Direction) -> Self {
        let [low, high] = self.0;
        Self::BOARD
            & Self(match direction {
                Direction::North => [(low >> 16) | (high << 112), high >> 16],
                Direction::East => [low << 1, high << 1],
                Direction::South => [low << 16, (high << 16) | (low >> 112)],
                Direction::West => [low >> 1, high >> 1],
            })
    }

    /// With all that touch them, diagonals included.
    pub fn widened(self) -> Self {
        let rows = self | self.shifted(Direction::East) | self.shifted(Direction::West);
        rows | rows.shifted(Direction::North) | rows.shifted(Direction::South)
    }

    /// With all that are up to `steps` away along rows and columns, going only `through` those dots.
    pub fn spread(mut self, through: Self, steps: usize) -> Self {
        for _ in 0..steps {
            let next = Direction::ALL
                .into_iter()
                .fold(self, |all, way| all | (self.shifted(way) & through));
            if std::mem::replace(&mut self, next) == next {
                break;
            }
        }
        self
    }
}

impl From<Dot> for Dots {
    fn from(dot: Dot) -> Self {
        let mut halves = [0; 2];
        halves[dot.index() / 128] = 1 << (dot.0 % 128);
        Self(halves)
    }
}

impl FromIterator<Dot> for Dots {
    fn from_iter<I: IntoIterator<Item = Dot>>(dots: I) -> Self {
        dots.into_iter().fold(Self::NONE, |all, dot| all | dot)
    }
}

impl<T: Into<Self>> BitOr<T> for Dots {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        let other = other.into();
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitAnd for Dots {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl<T: Into<Self>> Sub<T> for Dots {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        let other = other.into();
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}

impl Serialize for Dots {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
