//! All that a processor's pins are wired to. Times are in its clocks since power-on.

use std::ops::RangeInclusive;

use super::hlcd0488::Hlcd0488;
use super::snapshot::{Listed, Snapshot};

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
    /// `times` is what its clock can read, given the frames that have been run.
    pub fn snapshot(&mut self, snapshot: &mut Snapshot, times: RangeInclusive<u64>) -> Listed {
        let mut has_paddle = self.paddle.is_some();
        let mut knob = self.paddle.unwrap_or(0);
        snapshot.flag("has-paddle", &mut has_paddle)?;
        snapshot.number("paddle", &mut knob, 0..=255)?;
        self.paddle = has_paddle.then_some(knob);
        snapshot.flag("has-straight-outputs", &mut self.has_straight_outputs)?;
        snapshot.number("clocks", &mut self.now, times)?;
        snapshot.number("keys", &mut self.keys, 0..=0xfff)?;
        snapshot.number("level", &mut self.level, -1..=1)?;
        // Changes stand in order of time, and none lies further ahead than an instruction reaches.
        let [mut lcd, mut piezo] = [0; 2];
        let latest = self.now + 9;
        snapshot.pairs("held-change", &mut self.held_changes, |entry| {
            lcd = entry.number(lcd..=latest)?;
            Ok((lcd, entry.word()?))
        })?;
        snapshot.pairs("level-change", &mut self.level_changes, |entry| {
            piezo = entry.number(piezo..=latest)?;
            Ok((piezo, entry.number(-1..=1)?))
        })?;
        self.driver.snapshot(snapshot)
    }

    /// Whether the keys, the knob and the wiring are as on another board.
    pub fn has_the_inputs_of(&self, other: &Self) -> bool {
        self.keys == other.keys
            && self.paddle == other.paddle
            && self.has_straight_outputs == other.has_straight_outputs
    }

    pub fn take_inputs_of(&mut self, other: &Self) {
        self.keys = other.keys;
        self.paddle = other.paddle;
        self.has_straight_outputs = other.has_straight_outputs;
    }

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
