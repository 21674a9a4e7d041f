//! The analysis of a finished game, worked out in the background a few decisions at a time.

use fathom_machine::{Judgement, Machine, Review};
use fathom_tools::analysis::Analysis;

use crate::platform::{SharedPlatform, Task};
use crate::thinking::Thinking;

/// The decisions are judged in about so many batches, one after another. So there is progress to
/// show, and little is wasted if the review is closed.
const BATCHES: usize = 25;

pub struct Analyst {
    pub machine: Machine,
    decisions: usize,
    judgements: Vec<Option<Judgement>>,
    thinking: Option<Thinking>,
    is_done: bool,
    /// `None` until it is done, and for good if the game has no master.
    pub analysis: Option<Analysis>,
}

impl Analyst {
    pub fn new(machine: Machine, review: &dyn Review) -> Self {
        let decisions = review.decisions().len();
        Self {
            machine,
            decisions,
            judgements: Vec::new(),
            thinking: None,
            is_done: false,
            analysis: None,
        }
    }

    /// From 0 to 1. `None` once it is done.
    pub fn progress(&self) -> Option<f32> {
        (!self.is_done).then(|| self.judgements.len() as f32 / self.decisions.max(1) as f32)
    }

    /// Takes a batch that has been judged, and starts the next. Returns whether anything has changed.
    pub fn poll(&mut self, platform: &SharedPlatform, review: &dyn Review) -> bool {
        if self.is_done {
            return false;
        }
        if let Some(thinking) = &mut self.thinking {
            let answer = thinking.answer.take();
            if thinking.answer.is_awaited() {
                return false;
            }
            let Some(batch) = answer.and_then(|text| serde_json::from_str::<Vec<_>>(&text).ok())
            else {
                self.is_done = true;
                return true;
            };
            self.judgements.extend(batch);
        }
        let first = self.judgements.len();
        if first < self.decisions {
            let batch = first..self.decisions.min(first + self.decisions.div_ceil(BATCHES));
            self.thinking = Some(Thinking::start(platform, &self.machine, &Task::Judge(batch)));
        } else {
            let game = self.machine.current_match();
            self.analysis = game.and_then(|game| Analysis::new(game, review, &self.judgements));
            self.is_done = true;
        }
        true
    }
}
