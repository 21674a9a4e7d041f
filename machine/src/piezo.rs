//! The piezo: one voice.
//!
//! A cartridge plays tones and tunes, or moves the disc itself at timed moments as a real CPU
//! does. The result is one [`Sound`] a tick; making samples of it is the driver's job.

use std::borrow::Cow;

/// A square-wave tone, or a rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// The pitch; 0 is a rest.
    pub hertz: u16,
    /// The length.
    pub ticks: u16,
}

/// The disc moving to a new position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LevelChange {
    /// When, in 65,536ths of the tick.
    pub at: u16,
    /// -1, 0 or 1.
    pub level: i8,
}

/// What the piezo did during one tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sound {
    /// Nothing.
    #[default]
    Silence,
    /// A square wave of so many hertz.
    Tone(u16),
    /// These changes, in order.
    Levels(Vec<LevelChange>),
}

/// The sounder of one handset.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Piezo {
    tune: Cow<'static, [Note]>,
    note: usize,
    ticks_into_note: u16,
    changes: Vec<LevelChange>,
    sound: Sound,
}

impl Piezo {
    /// Starts a tune, cutting off the one before.
    pub fn play(&mut self, tune: impl Into<Cow<'static, [Note]>>) {
        self.tune = tune.into();
        self.note = 0;
        self.ticks_into_note = 0;
    }

    /// Starts a single tone.
    pub fn tone(&mut self, hertz: u16, ticks: u16) {
        self.play(vec![Note { hertz, ticks }]);
    }

    /// Cuts off the tune.
    pub fn hush(&mut self) {
        self.note = self.tune.len();
    }

    /// Moves the disc during this tick. It overrides any tune.
    pub fn set_level(&mut self, change: LevelChange) {
        self.changes.push(change);
    }

    /// What sounded during the last tick.
    pub fn sound(&self) -> &Sound {
        &self.sound
    }

    /// Whether this is the tune that is sounding.
    pub(crate) fn is_playing(&self, tune: &[Note]) -> bool {
        self.note < self.tune.len() && *self.tune == *tune
    }

    pub(crate) fn tick(&mut self) {
        while self.tune.get(self.note).is_some_and(|note| self.ticks_into_note >= note.ticks) {
            self.note += 1;
            self.ticks_into_note = 0;
        }
        self.ticks_into_note = self.ticks_into_note.saturating_add(1);
        self.sound = match self.tune.get(self.note) {
            _ if !self.changes.is_empty() => Sound::Levels(std::mem::take(&mut self.changes)),
            Some(note) if note.hertz > 0 => Sound::Tone(note.hertz),
            _ => Sound::Silence,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::{Levels, Silence, Tone};
    use super::*;

    fn listen<const TICKS: usize>(piezo: &mut Piezo) -> [Sound; TICKS] {
        [(); TICKS].map(|()| {
            piezo.tick();
            piezo.sound().clone()
        })
    }

    #[test]
    fn each_note_lasts_its_length() {
        let mut piezo = Piezo::default();
        let notes = [(440, 2), (0, 1), (999, 0), (880, 1)];
        piezo.play(notes.map(|(hertz, ticks)| Note { hertz, ticks }).to_vec());
        assert_eq!(listen(&mut piezo), [Tone(440), Tone(440), Silence, Tone(880), Silence]);
    }

    #[test]
    fn level_changes_belong_to_one_tick() {
        let mut piezo = Piezo::default();
        let change = LevelChange { at: 100, level: -1 };
        piezo.set_level(change);
        assert_eq!(listen(&mut piezo), [Levels(vec![change]), Silence]);
    }
}
