//! A hint, from when it is asked for until its decision has been made.

use fathom_kit::palette::PURPLE;
use fathom_machine::sheet::Coaching;
use fathom_machine::{Advice, Machine, Seat};

use super::CoachButton;
use crate::platform::{SharedPlatform, Task};
use crate::thinking::Thinking;

pub(super) struct Hint {
    seat: Seat,
    /// The match's seed, and how many decisions the seat had made in it.
    moment: (u64, usize),
    thinking: Thinking,
    advice: Option<Advice>,
}

fn moment(machine: &Machine, seat: Seat) -> Option<(u64, usize)> {
    machine.current_match().map(|game| (game.seed(), game.decided(seat)))
}

impl Hint {
    pub fn ask(platform: &SharedPlatform, machine: &Machine, handset: usize) -> Option<Self> {
        let seat = machine.seat_to_advise(handset)?;
        let thinking = Thinking::start(platform, machine, &Task::Hint(seat.0));
        Some(Self { seat, moment: moment(machine, seat)?, thinking, advice: None })
    }

    /// Returns whether it still holds.
    pub fn follow(&mut self, machine: &Machine, handset: usize) -> bool {
        if let Some(answer) = self.thinking.answer.take() {
            self.advice = serde_json::from_str(&answer).unwrap_or_default();
        }
        machine.seat_to_advise(handset) == Some(self.seat)
            && moment(machine, self.seat) == Some(self.moment)
    }

    pub fn card(&self) -> Coaching {
        let mut card = Coaching::new("Hint", "The master has none for this position.", PURPLE);
        if let Some(advice) = &self.advice {
            card.words.clear();
            card.reason.clone_from(&advice.why);
            card.task.clone_from(&advice.what);
            card.cues = advice.cues.iter().map(|cue| (cue.clone(), PURPLE)).collect();
        } else if self.thinking.answer.is_awaited() {
            card.words = "The master is thinking…".into();
        }
        card.closes_with = Some(CoachButton::CloseHint.region());
        card
    }
}
