//! The headless driver: it carries out a tape's statements and answers the computers' requests.

mod check;
mod operator;
mod remote;
mod snapshot;

use std::collections::VecDeque;
use std::io::Cursor;
use std::sync::Arc;

use fathom_machine::{
    CartridgeSpec, Facts, Input, LedPanel, Machine, Match, Picture, Player, Seat, Sheet, Shelf,
};

use crate::tape::{Parser, Statement};
use crate::{Error, Tape};
use operator::{Operator, Station};
pub use remote::{Remote, RemotePlayback};
pub use snapshot::Snapshot;
pub(crate) use snapshot::side_by_side;

const MOST_QUEUED_DECISIONS: usize = 10_000;

/// A machine driven by the statements of the tape language.
#[derive(Clone)]
pub struct Harness {
    machine: Machine,
    handset: usize,
    operator: Operator,
    /// `decide` statements that came before their requests.
    decisions: VecDeque<Decision>,
}

#[derive(Clone)]
struct Decision {
    seat: Seat,
    actions: String,
    line: usize,
}

/// One handset of a machine that is at hand.
struct Local<'a>(&'a mut Machine, usize);

impl Station for Local<'_> {
    fn spec(&self) -> &CartridgeSpec {
        self.0.spec()
    }

    fn is_ready(&self) -> bool {
        self.0.is_ready(self.1)
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn led(&self) -> LedPanel {
        self.0.handset(self.1).led
    }

    fn picture(&self) -> Picture {
        self.0.handset(self.1).lcd.picture()
    }

    fn sheet(&self) -> &Arc<Sheet> {
        self.0.sheet(self.1)
    }

    fn facts(&self) -> Facts {
        self.0.facts(self.1)
    }

    fn input(&mut self, input: Input) {
        self.0.input(self.1, input);
    }

    fn played(&self) -> Option<usize> {
        self.0.current_match().map(Match::played)
    }
}

impl Harness {
    /// Takes charge of a machine.
    pub fn new(machine: Machine) -> Self {
        Self { machine, handset: 0, operator: Operator::default(), decisions: VecDeque::new() }
    }

    /// Plays the text of a tape, and is left where it ends.
    pub fn from_tape(shelf: &Shelf, text: &str) -> Result<Self, Error> {
        Tape::from_text("tape", text).play(shelf)?.finish()
    }

    /// Carries out statements.
    pub fn run(&mut self, statements: &str) -> Result<(), Error> {
        let mut parser = Parser::new(Cursor::new(statements.to_owned()));
        while let Some((line, statement)) = parser.next_statement()? {
            self.begin(statement, line).map_err(|error| error.on_line(line))?;
            while self.step().map_err(|error| error.on_line(line))? {}
        }
        Ok(())
    }

    /// `press KEYS`.
    pub fn press(&mut self, keys: &str) -> Result<(), Error> {
        self.run(&format!("press {keys}"))
    }

    /// `expect CHECK`.
    pub fn expect(&mut self, check: &str) -> Result<(), Error> {
        self.run(&format!("expect {check}"))
    }

    /// `until CHECK`.
    pub fn until(&mut self, check: &str) -> Result<(), Error> {
        self.run(&format!("until {check}"))
    }

    /// What `show` prints.
    pub fn show(&self) -> Snapshot {
        Snapshot::of(&self.machine, self.handset)
    }

    /// The machine.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The handset being addressed, counted from 0.
    pub fn handset(&self) -> usize {
        self.handset
    }

    /// Does what a statement does at once, and leaves the rest to [`step`](Self::step).
    pub(crate) fn begin(&mut self, statement: Statement, line: usize) -> Result<(), Error> {
        let station = &mut Local(&mut self.machine, self.handset);
        let Some(statement) = self.operator.begin(statement, station)? else { return Ok(()) };
        match statement {
            Statement::Decide { seat, actions } => {
                let seat =
                    self.machine.options().seating().find(&seat).map_err(Error::bad_input)?;
                self.decide(Decision { seat, actions, line })?;
            }
            Statement::Handset(number) if number <= self.machine.options().handsets() => {
                self.handset = number - 1;
            }
            Statement::Handset(number) => {
                let cause = format!(
                    "there is no handset {number}; add one with `set handset.SEAT={number}`"
                );
                return Err(Error::bad_input(cause));
            }
            Statement::Power => {
                self.decisions.clear();
                self.machine.power_cycle();
            }
            Statement::Show => {}
            _ => {
                return Err(Error::bad_input(
                    "this belongs at the top of the tape, before any play",
                ));
            }
        }
        Ok(())
    }

    /// Works on the statement in hand until a tick has run. Returns false if it needs no more.
    pub(crate) fn step(&mut self) -> Result<bool, Error> {
        let wants_a_tick =
            self.operator.wants_a_tick(&mut Local(&mut self.machine, self.handset))?;
        if wants_a_tick {
            self.tick()?;
        }
        Ok(wants_a_tick)
    }

    fn decide(&mut self, decision: Decision) -> Result<(), Error> {
        let requests = self.machine.current_match().map(Match::requests).unwrap_or_default();
        let is_first = self.decisions.iter().all(|queued| queued.seat != decision.seat);
        if is_first && requests.iter().any(|request| request.seat == decision.seat) {
            return self.answer(&decision);
        }
        if self.decisions.len() == MOST_QUEUED_DECISIONS {
            let cause =
                format!("at most {MOST_QUEUED_DECISIONS} decisions can wait for their turn");
            return Err(Error::bad_input(cause));
        }
        self.decisions.push_back(decision);
        Ok(())
    }

    fn answer(&mut self, decision: &Decision) -> Result<(), Error> {
        let Some(game) = self.machine.current_match_mut() else { return Ok(()) };
        game.answer(decision.seat, &decision.actions).map_err(|refusal| {
            Error::failed(format!("the decision is refused: {refusal}")).on_line(decision.line)
        })
    }

    fn tick(&mut self) -> Result<(), Error> {
        let game = self.machine.current_match().filter(|_| !self.decisions.is_empty());
        for request in game.map(Match::requests).unwrap_or_default() {
            // A bot is never asked here, so it has only the tape's decisions.
            let queued = self
                .decisions
                .iter()
                .position(|queued| queued.seat == request.seat && request.player == Player::Bot);
            queued
                .and_then(|index| self.decisions.remove(index))
                .map_or(Ok(()), |decision| self.answer(&decision))?;
        }
        while let Some(request) = self.machine.due_request() {
            let queued = self.decisions.iter().position(|queued| queued.seat == request.seat);
            if let Some(decision) = queued.and_then(|index| self.decisions.remove(index)) {
                self.answer(&decision)?;
            } else if let Some(game) = self.machine.current_match_mut() {
                let actions = game.thinker(&request)();
                game.answer(request.seat, &actions).map_err(|refusal| {
                    Error::failed(format!(
                        "{} chose {actions:?}, which is refused: {refusal}",
                        request.player
                    ))
                })?;
            }
        }
        self.machine.tick();
        Ok(())
    }
}
