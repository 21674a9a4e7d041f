//! A review as a host sends it to a guest.

use fathom_machine::{Outputs, Review};

use crate::change::Change;

const MOST_STEPS: usize = 20_000;

#[derive(Default)]
pub(super) struct ReceivedReview {
    /// Each step so far, against the one before.
    changes: Vec<Change>,
    steps: usize,
}

impl ReceivedReview {
    /// Takes the next of so many steps. Any past the limit are dropped.
    pub fn add(&mut self, change: Change, steps: usize) {
        if self.changes.len() < MOST_STEPS {
            self.changes.push(change);
            self.steps = steps.clamp(1, MOST_STEPS);
        }
    }

    pub fn has_begun(&self) -> bool {
        self.steps > 0
    }

    pub fn is_whole(&self) -> bool {
        self.has_begun() && self.changes.len() >= self.steps
    }
}

impl Review for ReceivedReview {
    fn steps(&self) -> usize {
        self.steps
    }

    fn step(&self, step: usize) -> Outputs {
        let mut outputs = Outputs::default();
        for change in self.changes.iter().take(step.saturating_add(1)) {
            change.clone().apply(&mut outputs);
        }
        outputs
    }
}
