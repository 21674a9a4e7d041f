//! What the rules of every game have in common.

use std::fmt::Display;
use std::str::FromStr;

use fathom_machine::{Dice, Facts, Options, Outcome, Refusal, Seat, Seats, Viewer};
use serde::Serialize;

/// The whole state of a game, and the laws it changes by.
pub trait Rules: Clone + Send + Sync + 'static {
    /// One small step. Its text has no spaces and parses back to it in any letter case.
    type Action: Clone + Display + FromStr<Err: Display> + Send + Sync;
    /// Something that happened.
    type Event: Clone + Send + Sync;
    /// What one viewer knows of the state.
    type View: Serialize + Send;

    /// Saves name the version of the rules that they were played on, and no other opens them. Raise
    /// it when the same seed and actions would give another game.
    const VERSION: u32 = 1;

    /// Sets a game up.
    fn new(options: &Options, dice: &mut Dice) -> Self;

    /// The seats that may act now: one in turn-based play, several when orders are simultaneous,
    /// none once there is an outcome.
    fn awaited(&self) -> Seats;

    /// Plays an action for an awaited seat. A refusal must leave the state and dice untouched.
    fn apply(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        dice: &mut Dice,
    ) -> Result<Vec<Self::Event>, Refusal>;

    /// The result, once there is one.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether a side has been knocked out of a game that goes on without it.
    fn is_out(&self, _side: usize) -> bool {
        false
    }

    /// Whether play goes on without turns, or against a clock. A linked game then pauses for
    /// anyone who is away.
    fn is_real_time(&self, _options: &Options) -> bool {
        false
    }

    /// The state as a viewer knows it.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// An event as a viewer notices it, if at all. It may tell nothing that the viewer's view
    /// does not.
    fn project(event: &Self::Event, viewer: Viewer) -> Option<Self::Event>;

    /// The actions open to an awaited seat, given its view.
    fn legal_actions(view: &Self::View) -> Vec<Self::Action>;

    /// Whether an action stands outside the order of play. A person in that seat may then take it
    /// at any time; it is not listed as legal, and no computer may take it.
    fn aside(_seat: Seat, _action: &Self::Action) -> Option<Aside> {
        None
    }

    /// Adds the referee's named values, for tapes to check and for the default review to list.
    fn facts(&self, _facts: &mut Facts) {}

    /// Rolls anew whatever `seat` may not know, so that the conformance suite can look for leaks.
    fn redraw_secrets(&mut self, seat: Seat, dice: &mut Dice);
}

/// The kinds of action that stand outside the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aside {
    /// It sets a switch or passes a message.
    Switch,
    /// It peeks at a secret.
    Assist,
}
