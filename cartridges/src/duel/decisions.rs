//! A match's record, parted into decisions.

use fathom_machine::{Decision, Seat};

use super::contest::Contest;
use super::game::Action;
use super::{Game, Rules};

pub(super) struct Made<G: Game> {
    pub decision: Decision,
    pub actions: Vec<Action<G>>,
    is_finished: bool,
}

/// The decisions so far, in the order in which they began.
pub(super) struct Decisions<G: Game>(Vec<Made<G>>);

impl<G: Game> Decisions<G> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Takes in an action that is about to be played. `step` shows the match as it stands.
    pub fn note(&mut self, contest: &Contest<G>, step: usize, seat: Seat, action: &Action<G>) {
        let latest = self.0.iter().rposition(|made| made.decision.seat == seat);
        if G::Rules::aside(seat, action).is_some() {
            if let Some(latest) = latest.filter(|_| takes_back(contest, seat, action)) {
                self.0.remove(latest);
            }
            return;
        }
        let open = latest.filter(|&latest| !self.0[latest].is_finished).unwrap_or_else(|| {
            let decision = Decision::new(seat, step, contest.record.len(), contest.sides_in_play());
            self.0.push(Made { decision, actions: Vec::new(), is_finished: false });
            self.0.len() - 1
        });
        self.0[open].actions.push(action.clone());
        self.0[open].is_finished = G::is_a_decision(&self.0[open].actions);
    }

    /// Leaves out any that the end of the game cut short.
    pub fn finished(mut self) -> Vec<Made<G>> {
        self.0.retain(|made| made.is_finished);
        self.0
    }
}

/// Whether an aside makes its seat awaited again.
fn takes_back<G: Game>(contest: &Contest<G>, seat: Seat, aside: &Action<G>) -> bool {
    let mut after = contest.clone();
    !contest.rules.awaited().contains(seat)
        && after.enact(seat, aside).is_ok()
        && after.rules.awaited().contains(seat)
}
