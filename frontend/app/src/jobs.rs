//! Work that is done in the background, so that no frame waits for it.
//!
//! The jobs of one queue run in the order they were given. So a read sees every write that was
//! asked for before it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use fathom_tools::Error;

pub use crate::platform::Pending;
use crate::platform::{SharedPlatform, Worker};

/// A queue that has been at one job for this long counts as stalled.
const PATIENCE: Duration = Duration::from_secs(2);

/// A handle on one worker. Copies share it.
#[derive(Clone)]
pub struct JobQueue {
    platform: SharedPlatform,
    worker: Arc<dyn Worker>,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    unfinished: usize,
    /// When the job in hand got its turn.
    busy_since: Duration,
    troubles: Vec<Error>,
}

/// Counts its job as finished when it is dropped, and so even if the job panics.
struct Finished(SharedPlatform, Arc<Mutex<State>>);

/// Locks a mutex whose contents are sound even if a holder has panicked.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl JobQueue {
    /// A queue with a worker of its own.
    pub fn start(platform: &SharedPlatform, name: &'static str) -> Self {
        Self {
            platform: Arc::clone(platform),
            worker: platform.start_worker(name).into(),
            state: Arc::default(),
        }
    }

    /// Adds a job whose result is wanted.
    pub fn ask<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let finished = self.count_a_job();
        let (sender, pending) = Pending::channel();
        self.worker.run(Box::new(move || {
            let _finished = finished;
            sender.send(job()).ok();
        }));
        pending
    }

    /// The same for a long job, which does a little at each call until it has its result.
    pub fn ask_in_steps<T: Send + 'static>(
        &self,
        mut step: impl FnMut() -> Option<T> + Send + 'static,
    ) -> Pending<T> {
        let finished = self.count_a_job();
        let (sender, pending) = Pending::channel();
        self.worker.run_in_steps(Box::new(move || {
            let _finished = &finished;
            step().map(|result| sender.send(result)).is_none()
        }));
        pending
    }

    fn count_a_job(&self) -> Finished {
        let mut state = locked(&self.state);
        if state.unfinished == 0 {
            state.busy_since = self.platform.now();
        }
        state.unfinished += 1;
        Finished(Arc::clone(&self.platform), Arc::clone(&self.state))
    }

    /// Adds a job that is only heard of, through [`troubles`](Self::troubles), if it fails.
    pub fn order(&self, job: impl FnOnce() -> Result<(), Error> + Send + 'static) {
        let state = Arc::clone(&self.state);
        self.ask(move || {
            let trouble = job().err();
            locked(&state).troubles.extend(trouble);
        });
    }

    /// The failures since this was last called.
    pub fn troubles(&self) -> Vec<Error> {
        std::mem::take(&mut locked(&self.state).troubles)
    }

    /// How many jobs are waiting or under way.
    pub fn unfinished(&self) -> usize {
        locked(&self.state).unfinished
    }

    pub fn is_stalled(&self) -> bool {
        let state = locked(&self.state);
        state.unfinished > 0 && self.platform.now() > state.busy_since + PATIENCE
    }

    /// Waits for the jobs so far, but no longer than this.
    pub fn wait(&self, longest: Duration) {
        self.worker.wait(longest);
    }

    /// Waits for every job so far. It is for the end of a run.
    pub fn finish(&self) {
        self.wait(Duration::MAX);
    }
}

impl Drop for Finished {
    fn drop(&mut self) {
        let mut state = locked(&self.1);
        state.unfinished -= 1;
        state.busy_since = self.0.now();
    }
}

/// Takes the results that have come out of a list, in order.
pub fn take_finished<T>(list: &mut Vec<Pending<T>>) -> Vec<T> {
    let results = list.iter_mut().filter_map(Pending::take).collect();
    list.retain(Pending::is_awaited);
    results
}
