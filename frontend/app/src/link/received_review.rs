//! A review as a host sends it to a guest.

use fathom_machine::{Outputs, Review};

use crate::change::Change;

const MOST_STEPS: usize = 20_000;

#[derive(Default)]
pub(super) struct ReceivedReview {
    /// Each step so far, against the one before.
    changes: Vec<Change>,
    is_whole: bool,
}

impl ReceivedReview {
    /// Takes the next of so many steps. Any past the limit are dropped.
    pub fn add(&mut self, change: Change, steps: usize) {
        if self.changes.len() < MOST_STEPS {
            self.changes.push(change);
            self.is_whole = self.changes.len() >= steps.min(MOST_STEPS);
        }
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }
}

impl Review for ReceivedReview {
    fn steps(&self) -> usize {
        self.changes.len()
    }

    fn step(&self, step: usize) -> Outputs {
        let mut outputs = Outputs::default();
        for change in self.changes.iter().take(step.saturating_add(1)) {
            change.clone().apply(&mut outputs);
        }
        outputs
    }
}
