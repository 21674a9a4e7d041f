//! The computers' decisions in a harness: a tape's `decide` statements first, and then their own.

use std::collections::VecDeque;

use fathom_machine::{Match, Player, Refusal, Request, Seat};

use crate::Error;
use crate::driver::{Decider, Driver, ThinkNow};

const MOST_QUEUED_DECISIONS: usize = 10_000;

/// A `decide` statement.
#[derive(Clone)]
pub(super) struct Decision {
    pub seat: Seat,
    pub actions: String,
    pub line: usize,
}

/// The `decide` statements that came before their requests.
#[derive(Clone, Default)]
pub(super) struct Script {
    queue: VecDeque<Decision>,
    /// The line of the latest answer, unless a computer worked that answer out.
    latest_line: Option<usize>,
}

impl Script {
    /// Gives a decision at once if its seat is being asked, and otherwise queues it.
    pub fn add(&mut self, decision: Decision, driver: &mut Driver) -> Result<(), Error> {
        let is_first = self.queue.iter().all(|queued| queued.seat != decision.seat);
        if is_first && requests(driver).iter().any(|request| request.seat == decision.seat) {
            return decision.give(driver);
        }
        if self.queue.len() == MOST_QUEUED_DECISIONS {
            let cause =
                format!("at most {MOST_QUEUED_DECISIONS} decisions can wait for their turn");
            return Err(Error::bad_input(cause));
        }
        self.queue.push_back(decision);
        Ok(())
    }

    /// Answers the bots' requests from the queue. The driver never asks for those, because a
    /// bot's request is never due.
    pub fn answer_for_bots(&mut self, driver: &mut Driver) -> Result<(), Error> {
        if self.queue.is_empty() {
            return Ok(());
        }
        for request in requests(driver) {
            if request.player == Player::Bot
                && let Some(decision) = self.take(request.seat)
            {
                decision.give(driver)?;
            }
        }
        Ok(())
    }

    fn take(&mut self, seat: Seat) -> Option<Decision> {
        let index = self.queue.iter().position(|queued| queued.seat == seat)?;
        self.queue.remove(index)
    }
}

impl Decider for Script {
    fn decide(&mut self, game: &dyn Match, request: &Request) -> Result<Option<String>, Error> {
        let queued = self.take(request.seat);
        self.latest_line = queued.as_ref().map(|decision| decision.line);
        match queued {
            Some(decision) => Ok(Some(decision.actions)),
            None => ThinkNow.decide(game, request),
        }
    }

    fn refused(&self, request: &Request, actions: &str, refusal: &Refusal) -> Error {
        match self.latest_line {
            Some(line) => refused_on_line(line, refusal),
            None => ThinkNow.refused(request, actions, refusal),
        }
    }
}

impl Decision {
    fn give(&self, driver: &mut Driver) -> Result<(), Error> {
        let answered = driver.answer(self.seat, &self.actions);
        answered.map_err(|refusal| refused_on_line(self.line, &refusal))
    }
}

fn requests(driver: &Driver) -> Vec<Request> {
    driver.machine().current_match().map(Match::requests).unwrap_or_default()
}

fn refused_on_line(line: usize, refusal: &Refusal) -> Error {
    Error::failed(format!("the decision is refused: {refusal}")).on_line(line)
}
