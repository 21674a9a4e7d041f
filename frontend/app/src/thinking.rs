//! A task that a computer is working on in the background.

use std::time::Duration;

use fathom_machine::Machine;

use crate::jobs::{JobQueue, Pending};
use crate::platform::{SharedPlatform, Task};

pub struct Thinking {
    /// `None` if the platform has it thought about apart.
    worker: Option<JobQueue>,
    pub answer: Pending<String>,
}

impl Thinking {
    pub fn start(platform: &SharedPlatform, machine: &Machine, task: &Task) -> Self {
        if let Some(answer) = platform.think_apart(machine, task) {
            return Self { worker: None, answer };
        }
        let worker = JobQueue::start(platform, "decision");
        let answer = task.thinker(machine).map(|think| worker.ask(think)).unwrap_or_default();
        Self { worker: Some(worker), answer }
    }

    /// Waits for the answer, but no longer than this.
    pub fn wait(&self, longest: Duration) {
        if let Some(worker) = self.worker.as_ref().filter(|worker| worker.unfinished() > 0) {
            worker.wait(longest);
        }
    }
}
