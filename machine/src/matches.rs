//! A match as drivers see it, whatever the game.
//!
//! Actions cross this interface as text. A computer never acts from inside the machine: the match
//! posts a [`Request`] and the driver answers it. An answer takes effect at the request's due
//! tick, however early it came, so play does not depend on how fast anyone thinks.

use std::borrow::Cow;

use crate::sheet::Paper;
use crate::{
    Adviser, Decision, Dice, Judgement, Options, Outputs, Player, Seat, Seats, Ticks, Viewer,
    Weigher,
};

/// Why an action was not allowed, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(Cow<'static, str>);

impl Refusal {
    /// A refusal with this reason.
    pub fn new(reason: impl Into<Cow<'static, str>>) -> Self {
        Self(reason.into())
    }
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side won.
    Won(usize),
    /// No side won.
    Draw,
}

/// The match asking for a computer's decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The seat that has to act.
    pub seat: Seat,
    /// Who plays it.
    pub player: Player,
    /// The seed of this decision's dice. It also tells one request from another.
    pub seed: u64,
    /// The driver should answer before it runs this tick. It is put off while a handset is
    /// playing something out.
    pub due: Ticks,
}

impl Request {
    /// A request from its parts.
    pub fn new(seat: Seat, player: Player, seed: u64, due: Ticks) -> Self {
        Self { seat, player, seed, due }
    }
}

/// A decision ready to be worked out on any thread. It holds one seat's knowledge and no more,
/// and returns one or more actions separated by spaces.
pub type Thinker = Box<dyn FnOnce() -> String + Send>;

/// One line of a match's record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stamped {
    /// When it was played.
    pub tick: Ticks,
    /// By whom.
    pub seat: Seat,
    /// The action's text.
    pub action: String,
}

impl Stamped {
    /// A line from its parts.
    pub fn new(tick: Ticks, seat: Seat, action: String) -> Self {
        Self { tick, seat, action }
    }
}

/// One game in progress, from the referee's chair. The `duel` kit implements it for any game.
pub trait Match {
    /// The seed of its dice, which also tells one match from another.
    fn seed(&self) -> u64;

    /// The options that it is played on.
    fn options(&self) -> &Options;

    /// The seats that may act now.
    fn awaited(&self) -> Seats;

    /// The actions open to a seat.
    fn legal_actions(&self, seat: Seat) -> Vec<String>;

    /// Whether an action stands outside the order of play: for people only, and never listed.
    fn is_aside(&self, seat: Seat, action: &str) -> bool;

    /// What a viewer knows.
    fn view(&self, viewer: Viewer) -> serde_json::Value;

    /// Plays an action at once.
    fn play(&mut self, seat: Seat, action: &str) -> Result<(), Refusal>;

    /// The unanswered requests, in seat order.
    fn requests(&self) -> Vec<Request>;

    /// The seat's view and its legal actions, as they stood when a request was posted.
    fn briefing(&self, request: &Request) -> (serde_json::Value, Vec<String>);

    /// The work of deciding a request.
    fn thinker(&self, request: &Request) -> Thinker;

    /// The work of weighing a request as a master would, whoever plays the seat. The request need
    /// not have been posted, but its seat must be awaited.
    fn weigher(&self, _request: &Request) -> Weigher {
        Box::new(|| None)
    }

    /// The work of finding a hint for an awaited seat.
    fn adviser(&self, _seat: Seat) -> Adviser {
        Box::new(|| None)
    }

    /// How many decisions a seat has finished. A hint holds until that changes.
    fn decided(&self, seat: Seat) -> usize {
        self.record().iter().filter(|line| line.seat == seat).count()
    }

    /// The score as an onlooker knows it, in a few words. It is empty if there is none to give.
    fn score(&self) -> String {
        String::new()
    }

    /// Answers a seat's request with one or more actions separated by spaces.
    fn answer(&mut self, seat: Seat, actions: &str) -> Result<(), Refusal>;

    /// Jumps to the next answered request and plays it, for drivers that run no ticks.
    /// The machine's clock is left behind, so a save made afterwards does not load.
    fn skip_ahead(&mut self);

    /// The result, once there is one.
    fn outcome(&self) -> Option<Outcome>;

    /// Every action so far.
    fn record(&self) -> Vec<Stamped>;

    /// How many actions that is.
    fn played(&self) -> usize;

    /// Whether anyone has peeked at a secret.
    fn is_assisted(&self) -> bool;

    /// Whether play goes on without turns, so that whoever looks away falls behind.
    fn is_real_time(&self) -> bool {
        false
    }

    /// Whether a person has resigned a seat, which a computer has played since.
    fn has_stood_down(&self, _seat: Seat) -> bool {
        false
    }

    /// The whole game with nothing hidden, once it has a result.
    fn review(&self) -> Option<Box<dyn Review>>;

    /// Rolls anew whatever `seat` may not know. Only the conformance suite has a use for this.
    fn redraw_secrets(&mut self, seat: Seat, dice: &mut Dice);
}

/// A finished match, to be stepped through.
pub trait Review: Send + Sync {
    /// How many steps there are: at least one, for the start.
    fn steps(&self) -> usize;

    /// What a step looks like. A number past the last one means the last one.
    fn step(&self, step: usize) -> Outputs;

    /// The same with its sheet drawn for a paper.
    fn step_on(&self, step: usize, _paper: &Paper) -> Outputs {
        self.step(step)
    }

    /// The decisions that were made, in the order in which they began.
    fn decisions(&self) -> Vec<Decision> {
        Vec::new()
    }

    /// Judges one of those, by its place in that list. It may take as long as a master's decision.
    /// `None` if the game has no master, or its master has nothing to say.
    fn judge(&self, _decision: usize) -> Option<Judgement> {
        None
    }

    /// The power to which the sides' own values are raised, to make their chances.
    fn confidence(&self) -> f32 {
        1.0
    }
}
