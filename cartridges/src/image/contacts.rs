//! The keys as a program feels them.
//!
//! A program looks at its keys only now and then. So a short tap is stretched, and so is the gap
//! before the next, and quick taps wait their turn. Keys that were down together wait together.

use fathom_machine::{Key, Keypad, Ticks};

use super::snapshot::{Listed, Snapshot};

/// Longer than any program takes to scan its keys.
pub const SHORTEST_PRESS: Ticks = Ticks(6);
/// How many quick taps of one key can wait their turn.
const MOST_WAITING: usize = 4;
const KEYS: usize = 12;

/// Some keys, with a bit for each in reading order.
type Chord = u16;

#[derive(Clone, Default)]
pub struct Contacts {
    keys: [Contact; KEYS],
    /// The presses that the program has not felt yet, the oldest first.
    waiting: Vec<Chord>,
    /// The keys that have a finger on them.
    fingers: Chord,
}

#[derive(Clone, Copy, Default)]
struct Contact {
    is_closed: bool,
    /// The ticks before it may change.
    settling: u64,
}

fn has(chord: Chord, key: usize) -> bool {
    chord & (1 << key) != 0
}

impl Contacts {
    pub fn press(&mut self, key: usize) {
        if self.taps_waiting(key) < MOST_WAITING {
            match self.waiting.last_mut() {
                Some(chord) if *chord & self.fingers != 0 && !has(*chord, key) => {
                    *chord |= 1 << key;
                }
                _ => self.waiting.push(1 << key),
            }
        }
        self.fingers |= 1 << key;
    }

    pub fn release(&mut self, key: usize) {
        self.fingers &= !(1 << key);
    }

    pub fn is_closed(&self, key: usize) -> bool {
        self.keys[key].is_closed
    }

    fn taps_waiting(&self, key: usize) -> usize {
        self.waiting.iter().filter(|&&chord| has(chord, key)).count()
    }

    pub fn tick(&mut self, keypad: &Keypad) {
        let wanted = self.waiting.iter().fold(0, |all, chord| all | chord);
        let mut busy: Chord = 0;
        for (key, contact) in self.keys.iter_mut().enumerate() {
            contact.settling = contact.settling.saturating_sub(1);
            let is_due_to_open = !keypad.is_held(Key::ALL[key]) || has(wanted, key);
            if contact.settling == 0 && contact.is_closed && is_due_to_open {
                *contact = Contact { is_closed: false, settling: SHORTEST_PRESS.0 / 2 };
            }
            busy |= Chord::from(contact.settling > 0) << key;
        }
        self.waiting.retain(|&chord| {
            let must_wait = chord & busy != 0;
            busy |= chord;
            for key in (0..KEYS).filter(|&key| !must_wait && has(chord, key)) {
                self.keys[key] = Contact { is_closed: true, settling: SHORTEST_PRESS.0 };
            }
            must_wait
        });
    }

    /// Each key has a line, with the count of its taps that wait. A save has the line `chords` only
    /// if some wait together.
    pub fn snapshot(&mut self, snapshot: &mut Snapshot) -> Listed {
        let mut singly = Vec::new();
        for key in 0..KEYS {
            let Contact { is_closed, settling } = self.keys[key];
            let mut state = [self.taps_waiting(key) as u64, is_closed.into(), settling];
            snapshot.cells(&format!("k{}", key + 1), &mut state, 0..=SHORTEST_PRESS.0)?;
            self.keys[key] = Contact { is_closed: state[1] > 0, settling: state[2] };
            singly.extend(std::iter::repeat_n(1 << key, state[0] as usize));
        }
        match snapshot {
            Snapshot::Saving(ledger) if self.waiting.iter().any(|chord| chord.count_ones() > 1) => {
                ledger.put_list("chords", &self.waiting);
            }
            Snapshot::Saving(_) => {}
            Snapshot::Loading(saved) => {
                self.waiting = match saved.find("chords") {
                    Some(mut entry) => entry.list(|entry| entry.number(1..=0xfff))?,
                    None => singly,
                };
            }
        }
        Ok(())
    }
}
