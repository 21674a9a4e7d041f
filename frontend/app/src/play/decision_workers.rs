//! The computers' decisions, each given to a worker of its own as soon as it is asked for.

use std::time::Duration;

use fathom_machine::{Machine, Match, Player, Request};
use fathom_tools::Error;
use fathom_tools::driver::Decider;

use crate::jobs::{JobQueue, Pending};
use crate::platform::SharedPlatform;

/// How long a frame waits for a late decision before it holds the machine's clock.
const GRACE: Duration = Duration::from_millis(4);

pub(super) struct DecisionWorkers {
    platform: SharedPlatform,
    under_way: Vec<Thinking>,
}

struct Thinking {
    /// The seed of the request, which no other has.
    seed: u64,
    /// `None` if the platform has it thought about apart.
    worker: Option<JobQueue>,
    actions: Pending<String>,
}

impl DecisionWorkers {
    pub fn new(platform: SharedPlatform) -> Self {
        Self { platform, under_way: Vec::new() }
    }

    /// Starts on the new requests, and gives up on those that have gone.
    pub fn follow(&mut self, machine: &Machine) {
        let Some(game) = machine.current_match() else { return self.forget() };
        let requests = game.requests();
        self.under_way.retain(|old| requests.iter().any(|request| request.seed == old.seed));
        for request in requests.into_iter().filter(|request| request.player != Player::Bot) {
            if self.under_way.iter().all(|old| old.seed != request.seed) {
                let mut worker = None;
                let actions = self.platform.think_apart(machine, &request).unwrap_or_else(|| {
                    worker
                        .insert(JobQueue::start(&self.platform, "decision"))
                        .ask(game.thinker(&request))
                });
                self.under_way.push(Thinking { seed: request.seed, worker, actions });
            }
        }
    }

    pub fn forget(&mut self) {
        self.under_way.clear();
    }
}

impl Decider for DecisionWorkers {
    fn decide(&mut self, _: &dyn Match, request: &Request) -> Result<Option<String>, Error> {
        let Some(thinking) = self.under_way.iter_mut().find(|one| one.seed == request.seed) else {
            return Ok(None);
        };
        if let Some(worker) = thinking.worker.as_ref().filter(|worker| worker.unfinished() > 0) {
            worker.wait(GRACE);
        }
        match thinking.actions.take() {
            None if !thinking.actions.is_awaited() => {
                Err(Error::failed(format!("{} gave no answer", request.player)))
            }
            actions => Ok(actions),
        }
    }
}
