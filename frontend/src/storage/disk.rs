//! The one thread that touches the disk while a game is on, so that no frame waits for it.
//!
//! Jobs run in the order they were given. So a read sees every write that was asked for before it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fathom_tools::Error;

/// A disk that has been at one job for this long counts as stalled.
const PATIENCE: Duration = Duration::from_secs(2);

type Job = Box<dyn FnOnce() + Send>;

/// A handle on the thread, which ends once all handles have gone.
#[derive(Clone, Debug)]
pub(crate) struct Disk {
    jobs: Sender<Job>,
    state: Arc<Mutex<State>>,
}

#[derive(Debug, Default)]
struct State {
    busy_since: Option<Instant>,
    troubles: Vec<Error>,
}

/// What a job will return. The default is the answer to no job.
pub(crate) struct Answer<T>(Option<Receiver<T>>);

/// Locks a mutex whose contents are sound even if a holder has panicked.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Disk {
    pub fn start() -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let disk = Self { jobs, state: Arc::default() };
        let state = Arc::clone(&disk.state);
        std::thread::spawn(move || {
            for job in queue {
                locked(&state).busy_since = Some(Instant::now());
                // A cartridge that panics on one save must not stop all the others being written.
                catch_unwind(AssertUnwindSafe(job)).ok();
                locked(&state).busy_since = None;
            }
        });
        disk
    }

    /// Gives it a job whose result is wanted.
    pub fn ask<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
        let (sender, receiver) = mpsc::channel();
        self.jobs.send(Box::new(move || drop(sender.send(job())))).ok();
        Answer(Some(receiver))
    }

    /// Gives it a job that is only heard of, through [`troubles`](Self::troubles), if it fails.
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

    pub fn is_stalled(&self) -> bool {
        locked(&self.state).busy_since.is_some_and(|since| since.elapsed() > PATIENCE)
    }

    /// Waits for every job so far. It is for the end of a run.
    pub fn finish(&self) {
        self.ask(|| ()).wait();
    }
}

impl<T> Default for Answer<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Answer<T> {
    /// The result, once, if it has come.
    pub fn take(&mut self) -> Option<T> {
        let received = self.0.as_ref()?.try_recv();
        if !matches!(received, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        received.ok()
    }

    /// Whether [`take`](Self::take) has yet to give it.
    pub fn is_awaited(&self) -> bool {
        self.0.is_some()
    }

    pub fn wait(self) -> Option<T> {
        self.0?.recv().ok()
    }
}
