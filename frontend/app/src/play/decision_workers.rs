//! The computers' decisions, each given to a worker of its own as soon as it is asked for.

use std::time::Duration;

use fathom_machine::{Machine, Match, Player, Request};
use fathom_tools::Error;
use fathom_tools::driver::Decider;

use crate::platform::{SharedPlatform, Task};
use crate::thinking::Thinking;

/// How long a frame waits for a late decision before it holds the machine's clock.
const GRACE: Duration = Duration::from_millis(4);

pub(super) struct DecisionWorkers {
    platform: SharedPlatform,
    /// Each with the seed of its request, which no other has.
    under_way: Vec<(u64, Thinking)>,
}

impl DecisionWorkers {
    pub fn new(platform: SharedPlatform) -> Self {
        Self { platform, under_way: Vec::new() }
    }

    /// Starts on the new requests, and gives up on those that have gone.
    pub fn follow(&mut self, machine: &Machine) {
        let Some(game) = machine.current_match() else { return self.forget() };
        let requests = game.requests();
        self.under_way.retain(|(seed, _)| requests.iter().any(|request| request.seed == *seed));
        for request in requests.into_iter().filter(|request| request.player != Player::Bot) {
            if self.under_way.iter().all(|(seed, _)| *seed != request.seed) {
                let thinking =
                    Thinking::start(&self.platform, machine, &Task::Decide(request.seed));
                self.under_way.push((request.seed, thinking));
            }
        }
    }

    pub fn forget(&mut self) {
        self.under_way.clear();
    }
}

impl Decider for DecisionWorkers {
    fn decide(&mut self, _: &dyn Match, request: &Request) -> Result<Option<String>, Error> {
        let Some((_, thinking)) = self.under_way.iter_mut().find(|one| one.0 == request.seed)
        else {
            return Ok(None);
        };
        thinking.wait(GRACE);
        match thinking.answer.take() {
            None if !thinking.answer.is_awaited() => {
                Err(Error::failed(format!("{} gave no answer", request.player)))
            }
            actions => Ok(actions),
        }
    }
}
