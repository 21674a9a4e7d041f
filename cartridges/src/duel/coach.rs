//! Hints, and the judging of decisions. Both are given one seat's knowledge and no more.

use fathom_machine::{Advice, Dice, Judgement, Weighing};

use super::Game;
use super::game::{Action, View, in_words};

/// An alternative is offered as the better one only if the master plays it at least this often,
/// compared with its favourite.
const LEAST_FAVOUR: f32 = 0.25;

/// What a master makes of a decision that was played.
#[non_exhaustive]
pub struct Appraisal<Action> {
    /// The score that the side could expect before it.
    pub value: f32,
    /// How much of that it gave up.
    pub cost: f32,
    /// What the master would have played.
    pub better: Vec<Action>,
}

impl<Action> Appraisal<Action> {
    /// An appraisal from its parts. A cost below 0 counts as none.
    pub fn new(value: f32, cost: f32, better: Vec<Action>) -> Self {
        Self { value, cost: cost.max(0.0), better }
    }

    /// For a decision that is among a weighing's alternatives. If it is not, it costs nothing.
    pub fn among(
        weighing: Weighing<Action>,
        is_played: impl Fn(&[Action]) -> bool,
    ) -> Option<Self> {
        let value = weighing.value();
        let favourite = weighing.alternatives.first()?.share;
        let played = weighing.alternatives.iter().find(|one| is_played(&one.actions));
        // The master mixes in some lesser choices so as to be hard to guess. Those are no mistakes.
        let unsound = played.filter(|played| played.share < LEAST_FAVOUR * favourite);
        let cost = unsound.map_or(0.0, |played| value - played.value);
        let favoured =
            weighing.alternatives.into_iter().filter(|one| one.share >= LEAST_FAVOUR * favourite);
        let better = favoured.max_by(|a, b| a.value.total_cmp(&b.value))?;
        Some(Self::new(value, cost, better.actions))
    }
}

/// The master's favourite way of making the decision in hand.
pub(super) fn hint<G: Game>(view: &View<G>, tracker: &G::Tracker, seed: u64) -> Option<Advice> {
    let weighing = G::weigh(view, tracker, &mut Dice::new(seed))?;
    explained::<G>(view, tracker, &weighing.alternatives.first()?.actions)
}

pub(super) fn judge<G: Game>(
    view: &View<G>,
    tracker: &G::Tracker,
    played: &[Action<G>],
    seed: u64,
) -> Option<Judgement> {
    let words = explained::<G>(view, tracker, played)?;
    let Appraisal { value, cost, better } =
        G::appraise(view, tracker, played, &mut Dice::new(seed))?;
    let better = explained::<G>(view, tracker, &better)?;
    let cost = if better.actions == words.actions { 0.0 } else { cost };
    Some(Judgement::new(value, cost, words, better))
}

fn explained<G: Game>(
    view: &View<G>,
    tracker: &G::Tracker,
    actions: &[Action<G>],
) -> Option<Advice> {
    let mut advice = G::explain(view, tracker, actions)?;
    advice.actions = in_words(actions);
    Some(advice)
}

#[cfg(test)]
mod tests {
    use fathom_machine::Alternative;

    use super::*;

    fn appraisal_of(played: &str) -> Appraisal<&'static str> {
        let weighing = Weighing::new([
            Alternative::new(vec!["usual"], 0.50, 0.6),
            Alternative::new(vec!["best"], 0.55, 0.2),
            Alternative::new(vec!["mixed in"], 0.45, 0.2),
            Alternative::new(vec!["blunder"], 0.10, 0.0),
        ]);
        Appraisal::among(weighing, |actions| actions == [played]).unwrap()
    }

    #[test]
    fn only_what_the_master_would_not_play_has_a_cost() {
        assert!((appraisal_of("blunder").cost - 0.4).abs() < 1e-6);
        assert_eq!(appraisal_of("blunder").better, ["best"]);
        assert!(appraisal_of("mixed in").cost <= 0.0);
    }
}
