//! Each side's chances through a finished game, and the decisions that cost most.

use fathom_machine::{Decision, Judgement, Match, Outcome, Player, Review};

/// A side has at most so many mistakes marked, and none that cost less than this.
const MOST_MISTAKES: usize = 3;
const LEAST_COST: f32 = 0.01;
/// No side in play is written off until the game is over.
const LEAST_VALUE: f32 = 0.005;

/// What a master makes of a finished game.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// A row for each step of the review, with each side's expected score.
    pub chances: Vec<Vec<f32>>,
    /// In the order in which they were made.
    pub mistakes: Vec<Mistake>,
}

/// One of a side's costliest decisions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// Whose it was, and when.
    pub decision: Decision,
    /// What it cost, and what was better.
    pub judgement: Judgement,
}

impl Analysis {
    /// Judges every decision. `None` if the game is not over, or has no master that can.
    pub fn of(game: &dyn Match) -> Option<Self> {
        let review = game.review()?;
        let judgements: Vec<_> =
            (0..review.decisions().len()).map(|decision| review.judge(decision)).collect();
        Self::new(game, &*review, &judgements)
    }

    /// The same from a judgement of each of a review's decisions, however they were come by.
    pub fn new(
        game: &dyn Match,
        review: &dyn Review,
        judgements: &[Option<Judgement>],
    ) -> Option<Self> {
        let decisions = review.decisions();
        let judged: Vec<(&Decision, &Judgement)> = decisions
            .iter()
            .zip(judgements)
            .filter_map(|(one, judgement)| Some((one, judgement.as_ref()?)))
            .collect();
        if judged.is_empty() && !decisions.is_empty() {
            return None;
        }
        Some(Self { chances: chances(game, review, &judged)?, mistakes: mistakes(game, &judged) })
    }
}

/// Each side's value is that of its latest decision, and the chances are in proportion to those.
fn chances(
    game: &dyn Match,
    review: &dyn Review,
    judged: &[(&Decision, &Judgement)],
) -> Option<Vec<Vec<f32>>> {
    let options = game.options();
    let seating = options.seating();
    let mut in_play = options.sides_taken();
    let mut values = vec![1.0 / in_play.len() as f32; seating.sides()];
    let mut later = judged.iter().peekable();
    let mut rows = Vec::new();
    for step in 0..review.steps().saturating_sub(1) {
        while let Some((decision, judgement)) = later.next_if(|next| next.0.step <= step) {
            values[seating.seats[decision.seat.0].side] = judgement.value;
            in_play.clone_from(&decision.sides_in_play);
        }
        let claim = |side: usize| values[side].max(LEAST_VALUE).powf(review.confidence());
        rows.push(shares(seating.sides(), &in_play, claim));
    }
    rows.push(match game.outcome()? {
        Outcome::Won(side) => shares(seating.sides(), &[side], |_| 1.0),
        _ => shares(seating.sides(), &in_play, |_| 1.0),
    });
    Some(rows)
}

/// Shares that add up to 1 between some of the sides.
fn shares(sides: usize, sharing: &[usize], claim: impl Fn(usize) -> f32) -> Vec<f32> {
    let total: f32 = sharing.iter().map(|&side| claim(side)).sum();
    (0..sides).map(|side| if sharing.contains(&side) { claim(side) / total } else { 0.0 }).collect()
}

/// On a side that has people, the decisions of their computer crew are passed over.
fn mistakes(game: &dyn Match, judged: &[(&Decision, &Judgement)]) -> Vec<Mistake> {
    let seating = game.options().seating();
    let is_a_person = |seat| game.options().player(seat) == Player::Human;
    let mut mistakes = Vec::new();
    for side in 0..seating.sides() {
        let has_people = seating.iter().any(|(seat, spec)| spec.side == side && is_a_person(seat));
        let mut own = judged.to_vec();
        own.retain(|(decision, judgement)| {
            seating.seats[decision.seat.0].side == side
                && is_a_person(decision.seat) == has_people
                && judgement.cost >= LEAST_COST
        });
        own.sort_by(|a, b| b.1.cost.total_cmp(&a.1.cost));
        for (decision, judgement) in own.into_iter().take(MOST_MISTAKES) {
            mistakes.push(Mistake { decision: decision.clone(), judgement: judgement.clone() });
        }
    }
    mistakes.sort_by_key(|mistake| mistake.decision.actions_before);
    mistakes
}
