//! The day's challenge: one seed and one opponent for each game, the same for everyone.

use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Dice, Machine, Match, Options, Player};

use crate::line_up;
use crate::storage::{Attempt, Ending};

const SECONDS_IN_A_DAY: u32 = 24 * 60 * 60;
/// The days from 1970 to the day before challenge 1, which was on 1 January 2026.
const DAY_ZERO: u32 = 20_453;
/// The opponent grows stronger through the week. 1970 began on a Thursday.
const LEVELS_FROM_THURSDAY: [u8; 7] = [5, 6, 7, 8, 2, 3, 4];

/// One cartridge's challenge on one day.
pub struct Challenge {
    spec: Arc<CartridgeSpec>,
    /// Since 1970. A day begins at midnight UTC, so that everyone has the same one.
    pub day: u32,
}

impl Challenge {
    /// `None` for a cartridge whose levels are not rated.
    pub fn on(date: u32, spec: &Arc<CartridgeSpec>) -> Option<Self> {
        (!spec.ladder.is_empty()).then(|| Self { spec: Arc::clone(spec), day: day_of(date) })
    }

    /// The challenge that a machine's match is, if it is that of a day.
    pub fn played_on(machine: &Machine, day: u32) -> Option<Self> {
        let challenge = Self { spec: Arc::clone(machine.spec()), day };
        let seed_of = |machine: &Machine| machine.current_match().map(Match::seed);
        let is_it =
            machine.seed() == challenge.seed() && seed_of(machine) == seed_of(&challenge.machine());
        is_it.then_some(challenge)
    }

    pub fn level(&self) -> Player {
        Player::Cpu(LEVELS_FROM_THURSDAY[self.day as usize % 7])
    }

    fn seed(&self) -> u64 {
        Dice::derive(self.day.into(), &[crc32fast::hash(self.spec.name.as_bytes()).into()])
    }

    fn options(&self) -> Options {
        line_up::with_rival(&self.spec, &self.spec.options, self.level())
    }

    /// The game at its start.
    pub fn machine(&self) -> Machine {
        let mut machine = Machine::new(Arc::clone(&self.spec), self.options(), self.seed());
        machine.start_match();
        machine
    }

    /// A line to share. It tells nothing of the game but how it ended.
    pub fn in_a_line(&self, attempt: Attempt) -> Option<String> {
        let Ending { column, moves, had_help } = attempt.ending?;
        let verb = ["beat", "drew with", "lost to"].get(column)?;
        let level = line_up::level_title(self.level());
        let help = if had_help { ", with help" } else { "" };
        let unit = if moves == 1 { "move" } else { "moves" };
        let number = self.day.saturating_sub(DAY_ZERO);
        Some(format!(
            "Fathom, {} #{number}: {verb} {level} in {moves} {unit}{help}. Streak: {}.",
            self.spec.title, attempt.streak
        ))
    }
}

pub fn day_of(date: u32) -> u32 {
    date / SECONDS_IN_A_DAY
}
