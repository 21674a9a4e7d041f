//! A one-bit picture the size of the LCD.

use std::fmt;

/// 16x16 pixels, (0, 0) at the top left. Drawing outside it is clipped.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Picture([u16; 16]);

impl Picture {
    /// Pixels along each side.
    pub const SIZE: i32 = 16;
    /// No pixel dark.
    pub const BLANK: Self = Self([0; 16]);
    /// Every pixel dark.
    pub const BLACK: Self = Self([u16::MAX; 16]);

    /// A picture from rows of text in which `#` is dark. Smaller art sits at the top left.
    pub const fn from_art(rows: &[&str]) -> Self {
        let mut bits = [0; 16];
        let mut y = 0;
        while y < rows.len() && y < 16 {
            let row = rows[y].as_bytes();
            let mut x = 0;
            while x < row.len() && x < 16 {
                if row[x] == b'#' {
                    bits[y] |= 0x8000 >> x;
                }
                x += 1;
            }
            y += 1;
        }
        Self(bits)
    }

    /// Whether a pixel is dark.
    pub fn get(&self, x: i32, y: i32) -> bool {
        Self::contains(x, y) && self.0[y as usize] & (0x8000 >> x) != 0
    }

    /// Darkens a pixel.
    pub fn set(&mut self, x: i32, y: i32) {
        if Self::contains(x, y) {
            self.0[y as usize] |= 0x8000 >> x;
        }
    }

    /// Darkens the dark pixels of `sprite`, placed with its top left at (x, y).
    pub fn stamp(&mut self, sprite: &Self, x: i32, y: i32) {
        for (sx, sy) in sprite.dark_pixels() {
            self.set(x.saturating_add(sx), y.saturating_add(sy));
        }
    }

    /// The dark pixels in reading order.
    pub fn dark_pixels(&self) -> impl Iterator<Item = (i32, i32)> {
        let rows = (0..Self::SIZE).filter(|&y| self.0[y as usize] != 0);
        rows.flat_map(|y| (0..Self::SIZE).map(move |x| (x, y))).filter(|&(x, y)| self.get(x, y))
    }

    /// The picture as 16 rows of `#` and `.`.
    pub fn to_art(&self) -> Vec<String> {
        let row = |y| (0..Self::SIZE).map(|x| if self.get(x, y) { '#' } else { '.' }).collect();
        (0..Self::SIZE).map(row).collect()
    }

    fn contains(x: i32, y: i32) -> bool {
        (0..Self::SIZE).contains(&x) && (0..Self::SIZE).contains(&y)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_art().iter().try_for_each(|row| write!(f, "\n{row}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamp_is_clipped_and_does_not_wrap() {
        let block = Picture::from_art(&["##", "##"]);
        let mut picture = Picture::BLANK;
        picture.stamp(&block, 15, -1);
        picture.stamp(&block, -1, 15);
        assert_eq!(picture.dark_pixels().collect::<Vec<_>>(), [(15, 0), (0, 15)]);
    }
}
