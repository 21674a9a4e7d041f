//! A worker that is a thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use fathom_app::platform::{Job, Worker};

/// The thread ends once this has been dropped and its jobs are done.
pub(super) struct Thread {
    jobs: Sender<Job>,
}

impl Thread {
    pub fn start(name: &str) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let work = move || {
            for job in queue {
                // A cartridge that panics on one save must not stop all the others being written.
                catch_unwind(AssertUnwindSafe(job)).ok();
            }
        };
        std::thread::Builder::new().name(name.into()).spawn(work).ok();
        Self { jobs }
    }
}

impl Worker for Thread {
    /// If the system had no thread to give, the job is done at once.
    fn run(&self, job: Job) {
        if let Err(mpsc::SendError(job)) = self.jobs.send(job) {
            job();
        }
    }

    fn wait(&self, longest: Duration) {
        let (sender, reached) = mpsc::channel::<()>();
        self.run(Box::new(move || drop(sender)));
        reached.recv_timeout(longest).ok();
    }
}
