//! The one loop that runs a machine, for the app, the harness and the conformance suite alike.
//!
//! A [`Driver`] owns a machine. Everything that is done to the machine goes through the driver,
//! which reports it to a [`Recorder`]. Before each tick, the driver asks a [`Decider`] for the
//! computers' decisions that are due. The driver has no clock: its caller says when to tick.

use fathom_machine::{Input, Machine, Match, Player, Refusal, Request, Seat};

use crate::Error;

/// Something that is done to a machine between two ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Input to a handset, counted from 0.
    Input(usize, Input),
    /// The actions that a computer or a bot has chosen for its seat.
    Decision(Seat, String),
    /// The machine is switched off and on.
    Power,
}

/// Keeps what a driver does to its machine, so that it can be done again.
pub trait Recorder {
    /// Notes an event that comes after the machine's latest tick.
    fn record(&mut self, machine: &Machine, event: &Event);
}

/// Records nothing.
impl Recorder for () {
    fn record(&mut self, _: &Machine, _: &Event) {}
}

/// Supplies the computers' decisions.
pub trait Decider {
    /// The actions for a request that is due, or `None` if they are not ready yet.
    fn decide(&mut self, game: &dyn Match, request: &Request) -> Result<Option<String>, Error>;

    /// The error to report when the match refuses the actions that `decide` has just returned.
    fn refused(&self, request: &Request, actions: &str, refusal: &Refusal) -> Error {
        ThinkNow.refused(request, actions, refusal)
    }
}

/// Works out each decision on the caller's thread, so it never keeps a tick waiting.
pub struct ThinkNow;

impl Decider for ThinkNow {
    fn decide(&mut self, game: &dyn Match, request: &Request) -> Result<Option<String>, Error> {
        Ok(Some(game.thinker(request)()))
    }

    fn refused(&self, request: &Request, actions: &str, refusal: &Refusal) -> Error {
        Error::failed(format!("{} chose {actions:?}, which is refused: {refusal}", request.player))
    }
}

/// A machine, and the record of what has been done to it.
#[derive(Clone)]
pub struct Driver<R = ()> {
    machine: Machine,
    /// What has been recorded so far.
    pub recorder: R,
}

impl Driver {
    /// Drives a machine and records nothing.
    pub fn new(machine: Machine) -> Self {
        Self::recording(machine, ())
    }
}

impl<R: Recorder> Driver<R> {
    /// Drives a machine, and reports every event to a recorder.
    pub fn recording(machine: Machine, recorder: R) -> Self {
        Self { machine, recorder }
    }

    /// The machine.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// Hands the machine back.
    pub fn into_machine(self) -> Machine {
        self.machine
    }

    /// The machine to read and the recorder to change, for a recorder that keeps copies of it.
    pub fn machine_and_recorder(&mut self) -> (&Machine, &mut R) {
        (&self.machine, &mut self.recorder)
    }

    /// Queues input to a handset for the next tick.
    pub fn input(&mut self, handset: usize, input: Input) {
        self.recorder.record(&self.machine, &Event::Input(handset, input.clone()));
        self.machine.input(handset, input);
    }

    /// Answers a seat's request whether or not it is due, which is how a bot's answer arrives.
    /// An answer that is refused is not recorded.
    pub fn answer(&mut self, seat: Seat, actions: &str) -> Result<(), Refusal> {
        if let Some(game) = self.machine.current_match_mut() {
            game.answer(seat, actions)?;
            self.recorder.record(&self.machine, &Event::Decision(seat, actions.into()));
        }
        Ok(())
    }

    /// Switches the machine off and on.
    pub fn power_cycle(&mut self) {
        self.recorder.record(&self.machine, &Event::Power);
        self.machine.power_cycle();
    }

    /// Does a recorded event again.
    pub fn replay(&mut self, event: &Event) -> Result<(), Refusal> {
        match event {
            Event::Input(handset, input) => self.input(*handset, input.clone()),
            Event::Decision(seat, actions) => self.answer(*seat, actions)?,
            Event::Power => self.power_cycle(),
        }
        Ok(())
    }

    /// Answers the requests that are due, and then runs a tick. If a decision is not ready, no
    /// tick runs and this returns false, so play never depends on how fast anyone thinks.
    pub fn tick(&mut self, decider: &mut impl Decider) -> Result<bool, Error> {
        while let Some(request) = self.machine.due_request()
            && let Some(game) = self.machine.current_match()
        {
            let Some(actions) = decider.decide(game, &request)? else { return Ok(false) };
            self.answer(request.seat, &actions)
                .map_err(|refusal| decider.refused(&request, &actions, &refusal))?;
        }
        self.machine.tick();
        Ok(true)
    }

    /// Gives a seat to a computer. No event stands for this, so a recording cannot go past it.
    pub fn give_seat(&mut self, seat: Seat, computer: Player) {
        self.machine.give_seat(seat, computer);
    }

    /// Gives a computer's seat to a person, as [`Machine::seat_person`] does. A recording cannot go
    /// past this either.
    pub fn seat_person(&mut self, seat: Seat) -> Option<usize> {
        self.machine.seat_person(seat)
    }

    /// Sets a switch of the table, as [`Machine::set_switch`] does. This is not recorded either.
    pub fn set_switch(&mut self, region: &str) -> bool {
        self.machine.set_switch(region)
    }

    /// Lets every LCD catch up with its picture at once. This changes nothing in the game.
    pub fn settle(&mut self) {
        self.machine.settle();
    }
}

#[cfg(test)]
mod tests;
