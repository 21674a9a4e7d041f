//! All that a processor's pins are wired to. Times are in its clocks since power-on.

use super::hlcd0488::Hlcd0488;

/// A key's place in the matrix, from its place in reading order: a nibble for each column from the
/// right, with the top row highest.
pub fn key_bit(key: usize) -> u16 {
    1 << (4 * (2 - key % 3) + 3 - key / 3)
}

#[derive(Clone, Default)]
pub struct Board {
    pub now: u64,
    pub hertz: u64,
    pub keys: u16,
    /// The knob, if the cartridge has the circuit for it.
    pub paddle: Option<u8>,
    pub has_straight_outputs: bool,
    pub driver: Hlcd0488,
    level: i8,
    /// What has changed since the LCD and the piezo were last told, each with its time.
    pub held_changes: Vec<(u64, u32)>,
    pub level_changes: Vec<(u64, i8)>,
}

impl Board {
    /// The rows that are pressed in one column; 0 is the right.
    pub fn column(&self, column: u8) -> u8 {
        (self.keys >> (4 * column)) as u8 & 15
    }

    pub fn write_lcd(&mut self, at: u64, data: u8, latch_pulse: bool, clock: bool) {
        if self.driver.write(data, latch_pulse, clock) {
            self.held_changes.push((at, self.driver.held));
        }
    }

    pub fn write_piezo(&mut self, at: u64, plus: bool, minus: bool) {
        let level = i8::from(plus) - i8::from(minus);
        if std::mem::replace(&mut self.level, level) != level {
            self.level_changes.push((at, level));
        }
    }

    /// A moment some microseconds after another, in millionths of a clock.
    pub fn after(&self, at: u64, microseconds: u64) -> u128 {
        u128::from(at) * 1_000_000 + u128::from(microseconds * self.hertz)
    }
}
