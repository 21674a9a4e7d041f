//! A machine with its past and its tape, which are always cut to the same tick.

use fathom_machine::{Input, Machine, Match, Player, Refusal, Seat, Ticks};
use fathom_tools::TapeWriter;

use super::decisions::Decisions;
use super::history::{Happening, History};

#[derive(Clone)]
pub(super) struct Timeline {
    machine: Machine,
    /// `None` in a linked game, which is never wound back.
    history: Option<History>,
    decisions: Decisions,
    /// Whether a match has been switched off since the last tick. A tape is cut between ticks, so
    /// the past must begin after the next one, or going back would cut the switch from the tape.
    was_switched_off: bool,
    pub tape: Option<TapeWriter>,
}

/// What a tick has brought.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Development {
    None,
    PersonMoved,
    /// A match has begun or been put away. Nothing goes back past that.
    OtherMatch,
}

fn match_seed(machine: &Machine) -> Option<u64> {
    machine.current_match().map(Match::seed)
}

impl Timeline {
    pub fn new(machine: Machine, tape: Option<TapeWriter>) -> Self {
        Self {
            history: Some(History::new(&machine)),
            decisions: Decisions::new(&machine),
            was_switched_off: false,
            machine,
            tape,
        }
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    pub fn decisions(&self) -> &Decisions {
        &self.decisions
    }

    /// The earliest tick that it can go back to.
    pub fn start(&self) -> Ticks {
        self.history.as_ref().map_or(self.machine.now(), History::start)
    }

    pub fn input(&mut self, handset: usize, input: Input) {
        if let Some(tape) = &mut self.tape {
            tape.input(&self.machine, handset, &input);
        }
        if !matches!(input, Input::Release(_)) {
            self.decisions.note_input(self.machine.now());
        }
        self.note(Happening::Input(handset, input.clone()));
        self.machine.input(handset, input);
    }

    pub fn answer(&mut self, seat: Seat, actions: &str) -> Result<(), Refusal> {
        self.machine.current_match_mut().map_or(Ok(()), |game| game.answer(seat, actions))?;
        if let Some(tape) = &mut self.tape {
            tape.decision(&self.machine, seat, actions);
        }
        self.note(Happening::Decision(seat, actions.into()));
        Ok(())
    }

    /// An image can be wound back past this, but a match that it ends cannot be come back to.
    pub fn power_cycle(&mut self) {
        if let Some(tape) = &mut self.tape {
            tape.power(&self.machine);
        }
        self.note(Happening::Power);
        let had_a_match = self.machine.current_match().is_some();
        self.machine.power_cycle();
        if had_a_match {
            self.was_switched_off = true;
            self.forget();
        }
    }

    /// No tape or rewind can cross this, so the tape ends here and the past is forgotten.
    pub fn give_seat(&mut self, seat: Seat, computer: Player) {
        self.machine.give_seat(seat, computer);
        self.tape = None;
        self.forget();
    }

    pub fn tick(&mut self) -> Development {
        let before = match_seed(&self.machine);
        self.machine.tick();
        if std::mem::take(&mut self.was_switched_off) || match_seed(&self.machine) != before {
            self.forget();
            return Development::OtherMatch;
        }
        let Some(history) = &mut self.history else { return Development::None };
        history.ticked(&self.machine);
        if self.decisions.ticked(&self.machine) {
            Development::PersonMoved
        } else {
            Development::None
        }
    }

    pub fn stop_remembering(&mut self) {
        self.history = None;
    }

    /// The same timeline up to the end of a tick, or up to the earliest that it remembers.
    pub fn until(&mut self, tick: Ticks) -> Self {
        let Some(history) = &mut self.history else { return self.clone() };
        let machine = history.machine_at(tick);
        let mut earlier = Self {
            history: self.history.clone(),
            decisions: self.decisions.clone(),
            was_switched_off: false,
            tape: self.tape.clone(),
            machine,
        };
        let now = earlier.machine.now();
        earlier.decisions.cut(&earlier.machine);
        if let Some(history) = &mut earlier.history {
            history.cut(now);
        }
        if let Some(tape) = &mut earlier.tape {
            tape.rewind(now);
        }
        earlier
    }

    /// Lets the LCD catch up with its picture, for a jump that no fade should trail.
    pub fn settle(&mut self) {
        self.machine.settle();
    }

    fn forget(&mut self) {
        self.history = self.history.take().map(|_| History::new(&self.machine));
        self.decisions = Decisions::new(&self.machine);
    }

    fn note(&mut self, happening: Happening) {
        if let Some(history) = &mut self.history {
            history.note(self.machine.now(), happening);
        }
    }
}
