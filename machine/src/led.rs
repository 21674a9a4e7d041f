//! The LED panel: six seven-segment digits with points, and four compass lamps.
//!
//! ```text
//!   8.  8.  8.8.8.8.      N          aaa
//!   0   1   2 3 4 5     W   E       f   b     bit 0 is a,
//!                         S          ggg      bit 6 is g
//!                                   e   c
//!                                    ddd
//! ```

use std::fmt;
use std::ops::Range;

use crate::Ticks;

/// The panel of one handset. The default is dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct LedPanel {
    /// From left to right.
    pub digits: [Digit; 6],
    /// The lamps that are on.
    pub lamps: Lamps,
    /// Those of `lamps` that blink.
    pub blinking_lamps: Lamps,
}

/// One place of the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Digit {
    /// The character written; a space is dark.
    pub character: char,
    /// Whether the point after it is lit.
    pub point: bool,
    /// Whether both blink.
    pub blink: bool,
}

/// A set of compass lamps. Two neighbours mean a diagonal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Lamps(u8);

impl LedPanel {
    /// Writes `text` from `place` on; what does not fit is dropped.
    pub fn write(&mut self, place: usize, text: &str) {
        for (digit, character) in self.digits.iter_mut().skip(place).zip(text.chars()) {
            digit.character = character;
        }
    }

    /// Makes some places blink.
    pub fn blink(&mut self, places: Range<usize>) {
        self.digits.iter_mut().take(places.end).skip(places.start).for_each(|d| d.blink = true);
    }

    /// The six characters, whether or not they blink.
    pub fn text(&self) -> String {
        self.digits.iter().map(|digit| digit.character).collect()
    }

    /// The panel as it looks at one moment: what blinks is dark for a third of the time.
    pub fn at(mut self, now: Ticks) -> Self {
        if now.0 % 42 >= 28 {
            self.digits.iter_mut().filter(|d| d.blink).for_each(|d| *d = Digit::default());
            self.lamps.0 &= !self.blinking_lamps.0;
        }
        self
    }
}

impl Default for Digit {
    fn default() -> Self {
        Self { character: ' ', point: false, blink: false }
    }
}

impl Digit {
    /// The segments that show a character, in either letter case. Others are dark.
    pub fn segments(character: char) -> u8 {
        const NUMERALS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
        const LETTERS: [u8; 26] = [
            0x77, 0x7c, 0x39, 0x5e, 0x79, 0x71, 0x3d, 0x76, 0x06, 0x1e, 0x75, 0x38, 0x15, 0x54,
            0x3f, 0x73, 0x67, 0x50, 0x6d, 0x78, 0x3e, 0x1c, 0x2a, 0x64, 0x6e, 0x5b,
        ];
        match character.to_ascii_uppercase() {
            numeral @ '0'..='9' => NUMERALS[numeral as usize - '0' as usize],
            letter @ 'A'..='Z' => LETTERS[letter as usize - 'A' as usize],
            '-' => 0x40,
            '_' => 0x08,
            _ => 0,
        }
    }
}

impl Lamps {
    /// No lamp.
    pub const NONE: Self = Self(0);
    const LETTERS: [char; 4] = ['N', 'S', 'E', 'W'];

    /// The lamps named by letters such as `"NE"`, in any order or case.
    pub fn named(letters: &str) -> Option<Self> {
        letters.chars().try_fold(Self::NONE, |lamps, letter| Some(Self(lamps.0 | bit(letter)?)))
    }

    /// Whether the lamp with this letter is in the set.
    pub fn has(self, letter: char) -> bool {
        bit(letter).is_some_and(|bit| self.0 & bit != 0)
    }
}

fn bit(letter: char) -> Option<u8> {
    Lamps::LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter)).map(|at| 1 << at)
}

impl fmt::Display for Lamps {
    /// The letters in the order N, S, E, W.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Self::LETTERS.iter().filter(|&&letter| self.has(letter)).try_for_each(|l| l.fmt(f))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_blinks_goes_dark() {
        let mut panel = LedPanel::default();
        panel.write(1, "2 SOS and more");
        panel.blink(2..6);
        panel.lamps = Lamps::named("wn").unwrap();
        panel.blinking_lamps = Lamps::named("W").unwrap();
        let looks = |tick| (panel.at(Ticks(tick)).text(), panel.at(Ticks(tick)).lamps.to_string());
        assert_eq!(looks(0), (" 2 SOS".into(), "NW".into()));
        assert_eq!(looks(30), (" 2    ".into(), "N".into()));
    }

    #[test]
    fn numerals_light_the_usual_number_of_segments() {
        let counts: Vec<_> = ('0'..='9').map(|c| Digit::segments(c).count_ones()).collect();
        assert_eq!(counts, [6, 2, 5, 5, 4, 5, 6, 3, 7, 6]);
    }
}
