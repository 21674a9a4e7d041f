//! A review as a host sends it: every step once, and then any step on any paper.

use fathom_machine::sheet::Paper;
use fathom_machine::{Outputs, Review};

use super::protocol::FromHost;
use crate::change::Change;

pub(super) struct OutgoingReview {
    review: Box<dyn Review>,
    /// The guest's paper when it asked.
    paper: Paper,
    sent: usize,
    to_send: usize,
    last_step: Outputs,
    wanted: Option<(usize, Paper)>,
    last_look: Outputs,
}

impl OutgoingReview {
    pub fn new(review: Box<dyn Review>, paper: Paper, only_the_start: bool) -> Self {
        Self {
            to_send: if only_the_start { 1 } else { review.steps() },
            review,
            paper,
            sent: 0,
            last_step: Outputs::default(),
            wanted: None,
            last_look: Outputs::default(),
        }
    }

    pub fn is_on_its_way(&self) -> bool {
        self.sent < self.to_send
    }

    /// It takes the place of any request that has not been answered yet.
    pub fn look_at(&mut self, step: usize, paper: Paper) {
        let mut paper = paper.within_limits();
        paper.names.clone_from(&self.paper.names);
        self.wanted = Some((step, paper));
    }

    /// The one message that is due in a tick, if any is.
    pub fn next_message(&mut self) -> Option<FromHost> {
        if self.is_on_its_way() {
            let next = self.review.step_on(self.sent, &self.paper);
            self.sent += 1;
            let change = replace(&mut self.last_step, next);
            return Some(FromHost::Review { steps: self.review.steps(), change });
        }
        let (step, paper) = self.wanted.take()?;
        Some(FromHost::Look(replace(&mut self.last_look, self.review.step_on(step, &paper))))
    }
}

/// Returns what has changed.
fn replace(last: &mut Outputs, next: Outputs) -> Box<Change> {
    let change = Change::between(last, &next).unwrap_or_default();
    *last = next;
    Box::new(change)
}
