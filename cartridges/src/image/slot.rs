//! An image as a cartridge: a console, with its keys and its debugger.

use std::fmt::Write;
use std::sync::Arc;

use fathom_machine::sheet::Paper;
use fathom_machine::{
    Cartridge, Facts, FileFault, Handset, Input, Key, Ledger, Options, Sheet, Ticks,
};

use super::contacts::Contacts;
use super::debugger::{Command, Debugger, Page};
use super::program::Program;
use super::snapshot::{self, Listed, Snapshot};
use super::{Chip, Console, table};

/// While the program runs, a page that looks inside it is drawn again after this many ticks.
const TICKS_A_LOOK: u64 = 15;
/// The part of a save that holds what the debugger knows. Older saves lack it.
const DEBUGGER: &str = "debugger";

#[derive(Clone)]
pub struct Slot {
    program: Arc<Program>,
    console: Console,
    contacts: Contacts,
    debugger: Debugger,
    /// The console's clock when the last tick began.
    tick_began: u64,
}

impl Slot {
    pub fn new(program: Arc<Program>, options: &Options) -> Self {
        let console = Console::new(program.image.clone(), options);
        let debugger = Debugger::new(&console);
        Self { program, console, contacts: Contacts::default(), debugger, tick_began: 0 }
    }

    fn snapshot(&mut self, snapshot: &mut Snapshot) -> Listed {
        snapshot.flag("is-halted", &mut self.debugger.is_halted)?;
        self.contacts.snapshot(snapshot)?;
        self.console.snapshot(snapshot)
    }

    fn fingerprint(&self) -> String {
        format!("{:08x}", self.console.image.checksum())
    }

    /// Returns whether the input changes the table.
    fn take(&mut self, input: &Input) -> bool {
        let is_open =
            |key: Key| self.program.label.keys.get(key as usize).is_some_and(Option::is_some);
        match *input {
            Input::Press(Key::P1) => return self.set_switch("halt"),
            Input::Press(Key::P2) => return self.set_switch("step"),
            Input::Click(ref region) => return self.set_switch(region),
            Input::Press(key) if is_open(key) => self.contacts.press(key as usize),
            Input::Release(key) if is_open(key) => self.contacts.release(key as usize),
            _ => {}
        }
        false
    }
}

impl Cartridge for Slot {
    fn power_on(&mut self, _: Ticks, _: &mut [Handset]) {}

    fn tick(&mut self, now: Ticks, handsets: &mut [Handset]) {
        let Some(handset) = handsets.first_mut() else { return };
        self.tick_began = self.console.board.now;
        let mut has_changed = false;
        for input in handset.take_inputs() {
            has_changed |= self.take(&input);
        }
        self.contacts.tick(handset.keypad());
        for key in 0..self.program.label.keys.len() {
            self.console.set_key(key, self.contacts.is_closed(key));
        }
        self.console.set_knob(handset.knob());

        let was_halted = self.debugger.is_halted;
        if self.debugger.lets_the_frame_finish(&mut self.console) {
            self.console.finish_frame(&mut handset.lcd, &mut handset.piezo);
        } else {
            self.console.hold_picture(&mut handset.lcd);
        }
        let is_watched = !was_halted && self.debugger.page() != Page::Play;
        if has_changed
            || self.debugger.is_halted != was_halted
            || (is_watched && now.0.is_multiple_of(TICKS_A_LOOK))
        {
            handset.sheet_changed();
        }
    }

    fn sheet(&self, handset: usize) -> Sheet {
        self.sheet_on(handset, &Paper::default())
    }

    fn sheet_on(&self, _: usize, paper: &Paper) -> Sheet {
        let Self { program, console, debugger, .. } = self;
        table::Workbench { program, console, debugger, paper }.sheet()
    }

    fn duplicate(&self) -> Box<dyn Cartridge> {
        Box::new(self.clone())
    }

    fn switches(&self) -> Vec<String> {
        let switches = self.debugger.switches();
        switches.into_iter().map(|switch| switch.name_by_label(&self.program)).collect()
    }

    fn set_switch(&mut self, region: &str) -> bool {
        let Some(command) = Command::named(region, &self.program) else { return false };
        self.debugger.carry_out(command, &mut self.console);
        true
    }

    fn trace(&self) -> Option<Vec<String>> {
        let mut lines = Vec::new();
        let clocks = self.console.board.now.saturating_sub(self.tick_began);
        self.debugger.past.replay(&self.console, clocks, |before| lines.push(before.trace_line()));
        Some(lines)
    }

    fn save(&self) -> Option<Ledger> {
        let mut ledger = Ledger::default();
        ledger.put("snapshot", snapshot::VERSION);
        ledger.put("rom", self.fingerprint());
        self.clone().snapshot(&mut Snapshot::Saving(&mut ledger)).ok()?;
        ledger.put_part(DEBUGGER, self.debugger.save());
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
        self.snapshot(&mut Snapshot::Loading(saved))?;
        self.debugger.load(&saved.part(DEBUGGER), &self.program, &self.console)
    }

    fn facts(&self, _: usize) -> Facts {
        let mut facts = Facts::default();
        for (name, value) in self.console.registers() {
            facts.number(name, value);
        }
        facts.number("pc", self.console.offset() as i64);
        facts.number("clocks", self.console.board.now as i64);
        let digits = if self.console.image.chip == Chip::Tms1100 { 1 } else { 2 };
        let mut ram = String::new();
        for cell in self.console.ram() {
            write!(ram, "{cell:0digits$x}").ok();
        }
        facts.text("ram", ram);
        facts.text("halted", if self.debugger.is_halted { "yes" } else { "no" });
        facts
    }
}
