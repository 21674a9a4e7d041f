//! A machine with its past and its tape, which are always cut to the same tick.

use fathom_machine::{Input, Machine, Match, Player, Refusal, Seat, Ticks};
use fathom_tools::driver::{Decider, Driver, Event, Recorder};
use fathom_tools::{Error, TapeWriter};

use super::decisions::Decisions;
use super::history::History;

#[derive(Clone)]
pub(super) struct Timeline {
    driver: Driver<Records>,
    /// Whether a match has been switched off since the last tick. A tape is cut between ticks, so
    /// the past must begin after the next one, or going back would cut the switch from the tape.
    was_switched_off: bool,
}

/// All that is kept of what has been done to the machine.
#[derive(Clone)]
struct Records {
    /// `None` in a linked game, which is never wound back.
    history: Option<History>,
    decisions: Decisions,
    tape: Option<TapeWriter>,
}

impl Recorder for Records {
    fn record(&mut self, machine: &Machine, event: &Event) {
        if let Some(tape) = &mut self.tape {
            tape.record(machine, event);
        }
        if matches!(event, Event::Input(_, input) if !matches!(input, Input::Release(_))) {
            self.decisions.note_input(machine.now());
        }
        if let Some(history) = &mut self.history {
            history.note(machine.now(), event.clone());
        }
    }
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
        let history = Some(History::new(&machine));
        let records = Records { history, decisions: Decisions::new(&machine), tape };
        Self { driver: Driver::recording(machine, records), was_switched_off: false }
    }

    pub fn machine(&self) -> &Machine {
        self.driver.machine()
    }

    pub fn decisions(&self) -> &Decisions {
        &self.driver.recorder.decisions
    }

    pub fn tape(&self) -> Option<&TapeWriter> {
        self.driver.recorder.tape.as_ref()
    }

    pub fn end_tape(&mut self) {
        self.driver.recorder.tape = None;
    }

    /// The earliest tick that it can go back to.
    pub fn start(&self) -> Ticks {
        self.driver.recorder.history.as_ref().map_or(self.machine().now(), History::start)
    }

    pub fn input(&mut self, handset: usize, input: Input) {
        self.driver.input(handset, input);
    }

    pub fn answer(&mut self, seat: Seat, actions: &str) -> Result<(), Refusal> {
        self.driver.answer(seat, actions)
    }

    /// An image can be wound back past this, but a match that it ends cannot be come back to.
    pub fn power_cycle(&mut self) {
        let had_a_match = self.machine().current_match().is_some();
        self.driver.power_cycle();
        if had_a_match {
            self.was_switched_off = true;
            self.forget();
        }
    }

    /// No tape or rewind can cross this, so the tape ends here and the past is forgotten.
    pub fn give_seat(&mut self, seat: Seat, computer: Player) {
        self.driver.give_seat(seat, computer);
        self.end_tape();
        self.forget();
    }

    pub fn seat_person(&mut self, seat: Seat) -> Option<usize> {
        let handset = self.driver.seat_person(seat)?;
        self.end_tape();
        self.forget();
        Some(handset)
    }

    /// `None` if no tick has run, because a decision that is due is not ready.
    pub fn tick(&mut self, decider: &mut impl Decider) -> Result<Option<Development>, Error> {
        let before = match_seed(self.machine());
        if !self.driver.tick(decider)? {
            return Ok(None);
        }
        if std::mem::take(&mut self.was_switched_off) || match_seed(self.machine()) != before {
            self.forget();
            return Ok(Some(Development::OtherMatch));
        }
        let (machine, records) = self.driver.machine_and_recorder();
        let Some(history) = &mut records.history else { return Ok(Some(Development::None)) };
        history.ticked(machine);
        let has_moved = records.decisions.ticked(machine);
        Ok(Some(if has_moved { Development::PersonMoved } else { Development::None }))
    }

    pub fn stop_remembering(&mut self) {
        self.driver.recorder.history = None;
    }

    /// The same timeline up to the end of a tick, or up to the earliest that it remembers.
    pub fn until(&mut self, tick: Ticks) -> Self {
        let Some(history) = &mut self.driver.recorder.history else { return self.clone() };
        let machine = history.machine_at(tick);
        let mut records = self.driver.recorder.clone();
        records.decisions.cut(&machine);
        if let Some(history) = &mut records.history {
            history.cut(machine.now());
        }
        if let Some(tape) = &mut records.tape {
            tape.rewind(machine.now());
        }
        Self { driver: Driver::recording(machine, records), was_switched_off: false }
    }

    /// Lets the LCD catch up with its picture, for a jump that no fade should trail.
    pub fn settle(&mut self) {
        self.driver.settle();
    }

    fn forget(&mut self) {
        let (machine, records) = self.driver.machine_and_recorder();
        records.history = records.history.take().map(|_| History::new(machine));
        records.decisions = Decisions::new(machine);
    }
}
