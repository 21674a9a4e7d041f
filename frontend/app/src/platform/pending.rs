//! A result that is being worked out somewhere else.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

/// What a job will return. The default waits for no job.
pub struct Pending<T>(Option<Receiver<T>>);

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Pending<T> {
    /// One that waits for whatever is sent.
    pub fn channel() -> (Sender<T>, Self) {
        let (sender, receiver) = mpsc::channel();
        (sender, Self(Some(receiver)))
    }

    /// The result, once, if it has come. A job that has panicked never gives one.
    pub fn take(&mut self) -> Option<T> {
        let received = self.0.as_ref()?.try_recv();
        if !matches!(received, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        received.ok()
    }

    /// Whether [`take`](Self::take) may yet give it.
    pub fn is_awaited(&self) -> bool {
        self.0.is_some()
    }
}
