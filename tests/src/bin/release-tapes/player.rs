//! Plays at random with whatever the sheet offers, and writes the play down as a tape.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result};
use fathom_machine::sheet::Area;
use fathom_machine::{Dice, Key, Pen, Sheet, Shelf};
use fathom_tools::Harness;

const LCD_AREA: Area = Area { x: 0.0, y: 0.0, width: 15.0, height: 15.0 };
/// A tape ends after this many waits for each of its moves, since computers need no moves.
const WAITS_FOR_A_MOVE: usize = 2;

/// What a tape is mostly made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Keys and the knob alone.
    Keys,
    /// Clicks and pen strokes, with enough keys to move the game on.
    Pointer,
}

impl Style {
    pub const ALL: [Self; 2] = [Self::Keys, Self::Pointer];

    pub fn name(self) -> &'static str {
        match self {
            Self::Keys => "keys",
            Self::Pointer => "pointer",
        }
    }
}

/// Each region that a cartridge has offered, and how often it has been clicked.
#[derive(Default)]
pub struct RegionCounts(BTreeMap<String, usize>);

impl fmt::Display for RegionCounts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let clicked = self.0.values().filter(|clicks| **clicks > 0).count();
        write!(formatter, "{clicked} of the {} regions on offer", self.0.len())
    }
}

/// A machine, and the tape that has brought it to where it is.
pub struct Player<'a> {
    harness: Harness,
    dice: Dice,
    tape: String,
    regions: &'a mut RegionCounts,
}

impl<'a> Player<'a> {
    pub fn new(
        shelf: &Shelf,
        header: &str,
        seed: u64,
        regions: &'a mut RegionCounts,
    ) -> Result<Self> {
        let harness = Harness::from_tape(shelf, header)?;
        Ok(Self { harness, dice: Dice::new(seed), tape: format!("{header}\nshow\n"), regions })
    }

    /// Makes so many moves, and returns the tape.
    pub fn play(mut self, style: Style, moves: usize) -> Result<String> {
        let mut moves_left = moves;
        let mut waits_left = moves * WAITS_FOR_A_MOVE;
        while moves_left > 0 && waits_left > 0 {
            self.maybe_change_handset()?;
            if self.harness.machine().is_ready(self.harness.handset()) {
                self.make_a_move(style)?;
                moves_left -= 1;
            } else {
                self.pass_the_time(style)?;
                waits_left -= 1;
            }
        }
        Ok(self.tape)
    }

    /// Carries out a statement, and writes it down with a `show` after it.
    fn run(&mut self, statement: &str) -> Result<()> {
        self.harness.run(statement).with_context(|| statement.to_owned())?;
        self.tape += statement;
        self.tape += "\nshow\n";
        Ok(())
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.dice.below(chances) == 0
    }

    fn sheet(&self) -> Arc<Sheet> {
        Arc::clone(self.harness.machine().sheet(self.harness.handset()))
    }

    fn maybe_change_handset(&mut self) -> Result<()> {
        let handsets = self.harness.machine().options().handsets();
        if handsets > 1 && self.one_in(3) {
            let number = self.dice.below(handsets) + 1;
            self.run(&format!("handset {number}"))?;
        }
        Ok(())
    }

    fn make_a_move(&mut self, style: Style) -> Result<()> {
        if self.one_in(1000) {
            return self.run("power");
        }
        if self.one_in(200) {
            // This is long enough for a clock to run out, or a display to go to sleep.
            return self.run("wait 40s");
        }
        if self.one_in(12) {
            return self.wait();
        }
        if style == Style::Pointer {
            if self.one_in(8) {
                return self.draw();
            }
            if !self.one_in(4)
                && let Some(region) = self.choose_a_region()
            {
                return self.run(&format!("click {region}"));
            }
        }
        if self.one_in(30) {
            let position = self.dice.below(256);
            return self.run(&format!("knob {position}"));
        }
        if self.one_in(20) {
            return self.hold_a_key();
        }
        let key = self.choose_a_key();
        self.run(&format!("press {key}"))
    }

    /// Mostly watches, but sometimes interrupts, since input can cut an animation short.
    fn pass_the_time(&mut self, style: Style) -> Result<()> {
        if !self.one_in(8) {
            return self.wait();
        }
        if style == Style::Keys {
            return self.hold_a_key();
        }
        if !self.one_in(3)
            && let Some(region) = self.choose_a_region()
        {
            return self.run(&format!("raw click {region}"));
        }
        self.draw()
    }

    fn wait(&mut self) -> Result<()> {
        let longest = if self.one_in(3) { 120 } else { 20 };
        let ticks = self.dice.between(1, longest);
        self.run(&format!("wait {ticks}"))
    }

    fn hold_a_key(&mut self) -> Result<()> {
        let key = self.choose_a_key();
        self.run(&format!("hold {key}"))?;
        self.wait()?;
        self.run(&format!("release {key}"))
    }

    /// Any key, but often one that is lit, since those move the game on.
    fn choose_a_key(&mut self) -> String {
        let sheet = self.sheet();
        let takes_any = sheet.highlights.is_empty() || self.one_in(2);
        let keys = if takes_any { &Key::ALL[..] } else { &sheet.highlights };
        let key = keys[self.dice.below(keys.len())];
        self.harness.machine().spec().overlay.name_of(key)
    }

    /// A region that has never been clicked if there is one, and otherwise often a rare one.
    fn choose_a_region(&mut self) -> Option<String> {
        let sheet = self.sheet();
        let mut names: Vec<&str> = sheet.clickable().collect();
        self.dice.shuffle(&mut names);
        for name in &names {
            self.regions.0.entry((*name).to_owned()).or_default();
        }
        let rarest = *names.iter().min_by_key(|name| self.regions.0[**name])?;
        let name = if self.regions.0[rarest] == 0 || self.one_in(2) { rarest } else { names[0] };
        *self.regions.0.get_mut(name)? += 1;
        Some(name.to_owned())
    }

    /// Makes one stroke on the LCD or on a pane that can be written on.
    fn draw(&mut self) -> Result<()> {
        let sheet = self.sheet();
        let mut surfaces = vec![(Pen::LCD, LCD_AREA)];
        for pane in &sheet.panes {
            if let Some(area) = pane.writable {
                surfaces.push((&pane.name, area));
            }
        }
        let (pane, area) = surfaces[self.dice.below(surfaces.len())];
        let mut strokes = vec!["move"; self.dice.below(3)];
        strokes.insert(0, "down");
        strokes.push("up");

        let mut point = self.point_in(area);
        for stroke in strokes {
            if stroke == "move" {
                point = self.point_in(area);
            }
            // The stroke itself may have taken the pane off the sheet.
            let is_there = self.sheet().panes.iter().any(|shown| shown.name == pane);
            let statement = if is_there || pane == Pen::LCD { "pen" } else { "raw pen" };
            self.run(&format!("{statement} {stroke} {pane} {point}"))?;
        }
        Ok(())
    }

    /// `X Y`, as a tape has it.
    fn point_in(&mut self, area: Area) -> String {
        let x = self.dice.between(area.x as i32, area.right() as i32);
        let y = self.dice.between(area.y as i32, area.bottom() as i32);
        format!("{x} {y}")
    }
}
