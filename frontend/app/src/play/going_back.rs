//! Going back, and coming forward again.
//!
//! Going back destroys nothing: the timeline that was left is kept as the future, until a person
//! does something that differs from it. A game that people play moves a decision at a time. An
//! image, or a game between computers, moves by time.

use fathom_machine::{Input, Machine, Player, Ticks};
use fathom_tools::Error;
use fathom_tools::driver::Decider;

use super::decisions;
use super::timeline::{Development, Timeline};

/// One move along a timeline.
#[derive(Clone, Copy)]
pub enum Travel {
    TakeBack,
    Redo,
    Rewind(Ticks),
    Forward(Ticks),
}

pub(super) struct Timelines {
    pub present: Timeline,
    future: Option<Timeline>,
    /// Whether a person has pressed anything since the last journey. Until then, a move in a
    /// person's name is one that the panel made by itself, and it does not cost the future.
    is_touched: bool,
}

/// Whether people have seats in a machine's game, so that it goes back by their decisions.
pub fn is_played_by_people(machine: &Machine) -> bool {
    let options = machine.current_match().map_or(machine.options(), |game| game.options());
    options.seating().iter().any(|(seat, _)| options.player(seat) == Player::Human)
}

impl Timelines {
    pub fn new(present: Timeline) -> Self {
        Self { present, future: None, is_touched: false }
    }

    /// The furthest that redoing can go.
    pub fn future(&self) -> Option<&Machine> {
        self.future.as_ref().map(Timeline::machine)
    }

    pub fn set_future(&mut self, machine: Option<Machine>) {
        self.future = machine.map(|machine| Timeline::new(machine, None));
    }

    pub fn input(&mut self, handset: usize, input: Input) {
        if !matches!(input, Input::Release(_)) {
            self.is_touched = true;
            if !is_played_by_people(self.present.machine()) {
                self.future = None;
            }
        }
        self.present.input(handset, input);
    }

    /// Runs a tick, unless a decision that is due is not ready.
    pub fn tick(&mut self, decider: &mut impl Decider) -> Result<(), Error> {
        let Some(development) = self.present.tick(decider)? else { return Ok(()) };
        let Some(future) = &self.future else { return Ok(()) };
        let now = self.present.machine();
        let later = future.machine();
        let is_still_ahead = match development {
            Development::OtherMatch => false,
            Development::PersonMoved if !self.is_touched => true,
            Development::PersonMoved => {
                self.present.decisions().moves < future.decisions().moves
                    && decisions::leads_to(now, later)
            }
            Development::None => is_played_by_people(now) || now.now() < later.now(),
        };
        if !is_still_ahead {
            self.future = None;
        }
        Ok(())
    }

    /// Returns whether there was anywhere to go.
    pub fn travel(&mut self, travel: Travel) -> bool {
        let now = self.present.machine().now();
        let arrival = match travel {
            Travel::TakeBack => self.previous_decision(),
            Travel::Rewind(span) => {
                (now > self.present.start()).then(|| self.present.until(now - span))
            }
            Travel::Redo => self.next_decision(),
            Travel::Forward(span) => self.later(now + span),
        };
        let Some(mut arrival) = arrival else { return false };
        if matches!(travel, Travel::TakeBack | Travel::Redo) {
            arrival.settle();
        }
        self.is_touched = false;
        let left = std::mem::replace(&mut self.present, arrival);
        if matches!(travel, Travel::TakeBack | Travel::Rewind(_)) {
            self.future.get_or_insert(left);
        }
        // Whatever tape is written from here on is not the one that the future belongs to.
        if let (None, Some(future)) = (self.present.tape(), &mut self.future) {
            future.end_tape();
        }
        true
    }

    /// Before any move, it is the start of the game without the orders drafted since.
    fn previous_decision(&mut self) -> Option<Timeline> {
        let watched = self.present.decisions();
        if let Some(decision) = watched.made.last() {
            return Some(self.present.until(decision.at));
        }
        let unfinished = watched.unfinished();
        match decisions::rebuild(self.present.machine(), (0..watched.moves).rev()) {
            Some(machine) => Some(Timeline::new(machine, None)),
            None => Some(self.present.until(unfinished?)),
        }
    }

    fn next_decision(&mut self) -> Option<Timeline> {
        let future = self.future.as_mut()?;
        let moves = self.present.decisions().moves;
        let watched = future.decisions();
        let first_watched = watched.made.first().map_or(watched.moves, |decision| decision.moves);
        if let Some(machine) = decisions::rebuild(future.machine(), moves + 1..first_watched) {
            return Some(Timeline::new(machine, None));
        }
        match watched.made.iter().find(|decision| decision.moves > moves) {
            Some(decision) => Some(future.until(decision.at)),
            None => self.future.take(),
        }
    }

    fn later(&mut self, tick: Ticks) -> Option<Timeline> {
        let future = self.future.as_mut()?;
        if (future.start()..future.machine().now()).contains(&tick) {
            Some(future.until(tick))
        } else {
            self.future.take()
        }
    }
}
