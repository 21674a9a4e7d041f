//! What a coach says of a decision: beforehand as a hint, or afterwards as a judgement.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::sheet::Cue;

/// A hint ready to be worked out on any thread. It holds one seat's knowledge and no more.
pub type Adviser = Box<dyn FnOnce() -> Option<Advice> + Send>;

/// One way of making a decision, put so that a person can follow it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// Its actions as text, separated by spaces.
    pub actions: String,
    /// What to do, as a sentence.
    pub what: String,
    /// What speaks for it, as one sentence that is true of the position.
    pub why: String,
    /// How it looks on the table.
    pub cues: Vec<Cue>,
}

impl Advice {
    /// Advice with no actions and no cues yet.
    pub fn new(what: impl Into<String>, why: impl Into<String>) -> Self {
        Self { what: what.into(), why: why.into(), ..Self::default() }
    }

    /// The same with more cues.
    pub fn showing(mut self, cues: impl IntoIterator<Item = Cue>) -> Self {
        self.cues.extend(cues);
        self
    }
}

/// A decision that was made in a finished match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// Whose it was.
    pub seat: Seat,
    /// The step of the review that shows the position in which it was made.
    pub step: usize,
    /// How many actions had been played before it.
    pub actions_before: usize,
    /// The sides that were still in the game.
    pub sides_in_play: Vec<usize>,
}

impl Decision {
    /// A decision from its parts.
    pub fn new(seat: Seat, step: usize, actions_before: usize, sides_in_play: Vec<usize>) -> Self {
        Self { seat, step, actions_before, sides_in_play }
    }
}

/// What a master makes of such a decision, knowing only what its seat knew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// The score that the side could expect before it, from 0 to 1.
    pub value: f32,
    /// How much of that the decision gave up.
    pub cost: f32,
    /// What was played.
    pub played: Advice,
    /// What the master would have played.
    pub better: Advice,
}

impl Judgement {
    /// A judgement from its parts.
    pub fn new(value: f32, cost: f32, played: Advice, better: Advice) -> Self {
        Self { value, cost, played, better }
    }
}
