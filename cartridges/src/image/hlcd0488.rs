//! The Hughes HLCD0488, which holds a word of rows and a word of columns on the LCD.
//!
//! The program clocks eight nibbles into its latches and then transfers them all at once. There is
//! no frame buffer: a pixel is driven for as long as its row and its column are both held.

use super::snapshot::{Listed, Snapshot};

#[derive(Clone, Default)]
pub struct Hlcd0488 {
    /// The first latch is the top nibble.
    latches: [u8; 8],
    index: usize,
    was_clock_high: bool,
    /// The rows, then the columns.
    pub held: u32,
}

impl Hlcd0488 {
    pub fn snapshot(&mut self, snapshot: &mut Snapshot) -> Listed {
        snapshot.cells("lcd-latches", &mut self.latches, 0..=15)?;
        snapshot.number("lcd-index", &mut self.index, 0..=7)?;
        snapshot.flag("lcd-clock", &mut self.was_clock_high)?;
        snapshot.number("lcd-held", &mut self.held, 0..=u32::MAX)
    }

    /// The eight latches as one word, and the number of the one that is written next.
    pub fn latches(&self) -> (u32, usize) {
        let word = self.latches.into_iter().fold(0, |word, nibble| (word << 4) | u32::from(nibble));
        (word, self.index)
    }

    /// Sets all three inputs at once. Returns whether the held words changed.
    pub fn write(&mut self, data: u8, latch_pulse: bool, clock: bool) -> bool {
        let is_rising = !std::mem::replace(&mut self.was_clock_high, clock);
        if latch_pulse {
            self.index = 0;
        }
        if !clock {
            self.latches[self.index % 8] = data;
        } else if latch_pulse {
            let (words, _) = self.latches();
            return std::mem::replace(&mut self.held, words) != words;
        } else if is_rising {
            self.index = (self.index + 1) % 8;
        }
        false
    }
}
