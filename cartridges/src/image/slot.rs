//! An image as a cartridge: its keys, and the switches that halt and step it.

use fathom_machine::{Cartridge, Facts, FileFault, Handset, Input, Key, Ledger, Sheet, Ticks};

use super::board::key_bit;
use super::snapshot::{self, Listed, Snapshot};
use super::{Chip, Console, debugger};

/// Longer than any program takes to scan its keys.
pub const SHORTEST_PRESS: Ticks = Ticks(6);
/// How many quick taps of one key can wait their turn.
const MOST_WAITING: u8 = 4;

pub fn chip_name(chip: Chip) -> &'static str {
    if chip == Chip::Tms1100 { "TMS1100" } else { "Intel 8021" }
}

/// What the table says of the program.
#[derive(Clone)]
pub struct Card {
    pub title: String,
    /// What to press.
    pub keys: String,
    pub manual: &'static str,
}

#[derive(Clone)]
pub struct Slot {
    pub card: Card,
    pub console: Console,
    pub is_halted: bool,
    /// The keys that the cartridge leaves uncovered.
    open: u16,
    contacts: [Contact; 12],
}

/// A key as the program feels it. A short tap is stretched, and so is the gap before the next.
#[derive(Clone, Copy, Default)]
struct Contact {
    waiting: u8,
    is_closed: bool,
    /// The ticks before it may change.
    settling: u64,
}

impl Contact {
    fn tick(&mut self, is_held: bool) {
        self.settling = self.settling.saturating_sub(1);
        if self.settling == 0 && self.is_closed && (!is_held || self.waiting > 0) {
            self.is_closed = false;
            self.settling = SHORTEST_PRESS.0 / 2;
        } else if self.settling == 0 && self.waiting > 0 {
            *self = Self { waiting: self.waiting - 1, is_closed: true, settling: SHORTEST_PRESS.0 };
        }
    }
}

impl Slot {
    pub fn new(card: Card, console: Console, open: u16) -> Self {
        Self { card, console, is_halted: false, open, contacts: Default::default() }
    }

    fn snapshot(&mut self, snapshot: &mut Snapshot) -> Listed {
        snapshot.flag("is-halted", &mut self.is_halted)?;
        for (contact, key) in self.contacts.iter_mut().zip(Key::ALL) {
            let mut state = [contact.waiting.into(), contact.is_closed.into(), contact.settling];
            snapshot.cells(&key.to_string().to_lowercase(), &mut state, 0..=SHORTEST_PRESS.0)?;
            *contact =
                Contact { waiting: state[0] as u8, is_closed: state[1] > 0, settling: state[2] };
        }
        self.console.snapshot(snapshot)
    }

    fn fingerprint(&self) -> String {
        format!("{:08x}", self.console.image.checksum())
    }

    /// Returns whether a halted program is to run a frame.
    fn take(&mut self, input: &Input) -> bool {
        let switch = match input {
            Input::Press(Key::P1) => "halt",
            Input::Press(Key::P2) => "step",
            Input::Press(key) if self.open & key_bit(*key as usize) != 0 => {
                let contact = &mut self.contacts[*key as usize];
                contact.waiting = MOST_WAITING.min(contact.waiting + 1);
                ""
            }
            Input::Click(name) => name,
            _ => "",
        };
        let board = &mut self.console.board;
        match switch {
            "halt" => self.is_halted ^= true,
            "frame" => self.is_halted = true,
            "step" => {
                self.is_halted = true;
                self.console.step();
            }
            "pla" => board.has_straight_outputs ^= true,
            "paddle" => board.paddle = board.paddle.xor(Some(128)),
            _ => {}
        }
        switch == "frame"
    }
}

impl Cartridge for Slot {
    fn power_on(&mut self, _: Ticks, _: &mut [Handset]) {}

    fn tick(&mut self, _: Ticks, handsets: &mut [Handset]) {
        let Some(handset) = handsets.first_mut() else { return };
        let mut runs_a_frame = false;
        for input in handset.take_inputs() {
            runs_a_frame |= self.take(&input);
            handset.sheet_changed();
        }
        for (index, (contact, key)) in self.contacts.iter_mut().zip(Key::ALL).enumerate() {
            if contact.is_closed || contact.waiting > 0 || contact.settling > 0 {
                contact.tick(handset.keypad().is_held(key));
                self.console.set_key(index, contact.is_closed);
            }
        }
        self.console.set_knob(handset.knob());
        if !self.is_halted || runs_a_frame || self.console.is_frame_over() {
            self.console.finish_frame(&mut handset.lcd, &mut handset.piezo);
        } else {
            self.console.hold_picture(&mut handset.lcd);
        }
    }

    fn sheet(&self, _: usize) -> Sheet {
        debugger::sheet(self)
    }

    fn duplicate(&self) -> Box<dyn Cartridge> {
        Box::new(self.clone())
    }

    fn save(&self) -> Option<Ledger> {
        let mut ledger = Ledger::default();
        ledger.put("snapshot", snapshot::VERSION);
        ledger.put("rom", self.fingerprint());
        self.clone().snapshot(&mut Snapshot::Saving(&mut ledger)).ok()?;
        Some(ledger)
    }

    fn load(&mut self, saved: &Ledger, _: &mut [Handset]) -> Result<(), FileFault> {
        let mut version = saved.need("snapshot")?;
        let rom = saved.need("rom")?;
        if version.word::<u32>()? != snapshot::VERSION {
            return Err(version.fault(format!("this Fathom reads version {}", snapshot::VERSION)));
        }
        if rom.rest() != self.fingerprint() {
            return Err(rom.fault("the image has changed since this game was saved"));
        }
        self.snapshot(&mut Snapshot::Loading(saved))
    }

    fn facts(&self, _: usize) -> Facts {
        let mut facts = Facts::default();
        self.console.registers().into_iter().for_each(|(name, value)| facts.number(name, value));
        facts.number("pc", self.console.offset() as i64);
        facts.number("clocks", self.console.board.now as i64);
        facts.text("ram", debugger::hexadecimal(&self.console, self.console.ram()));
        facts.text("halted", if self.is_halted { "yes" } else { "no" });
        facts
    }
}
