//! Workers for a program that has only one thread.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fathom_app::jobs::locked;
use fathom_app::platform::{Job, Worker};

use crate::device;

const MILLISECONDS_A_FRAME: f64 = 7.0;

/// It returns whether it has more to do.
type Step = Box<dyn FnMut() -> bool + Send>;

/// Does its jobs in the time that frames leave over.
#[derive(Clone, Default)]
pub struct Chores(Arc<Mutex<VecDeque<Step>>>);

impl Chores {
    pub fn work(&self) {
        let until = device::milliseconds() + MILLISECONDS_A_FRAME;
        let next = || locked(&self.0).pop_front();
        while device::milliseconds() < until
            && let Some(mut step) = next()
        {
            if step() {
                locked(&self.0).push_front(step);
            }
        }
    }
}

impl Worker for Chores {
    fn run(&self, job: Job) {
        let mut job = Some(job);
        self.run_in_steps(Box::new(move || {
            if let Some(job) = job.take() {
                job();
            }
            false
        }));
    }

    fn run_in_steps(&self, step: Step) {
        locked(&self.0).push_back(step);
    }

    /// A page cannot wait.
    fn wait(&self, _: Duration) {}
}
