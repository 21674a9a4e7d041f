//! What a master makes of a decision.

use crate::Dice;

/// A weighing ready to be worked out on any thread. It holds one seat's knowledge and no more. It
/// returns `None` if the game has no master, or its master has nothing to say.
pub type Weigher = Box<dyn FnOnce() -> Option<Weighing<String>> + Send>;

/// The ways of making one decision that a master has weighed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Weighing<Action> {
    /// The one that it plays most often comes first. Their shares add up to 1.
    pub alternatives: Vec<Alternative<Action>>,
}

/// One way of making a decision.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Alternative<Action> {
    /// One action, or several when nothing can be learnt between them.
    pub actions: Vec<Action>,
    /// The score that the seat's side can expect after it: 1 is a sure win, and a draw is a half.
    pub value: f32,
    /// How often the master plays it. It is 0 for one that was weighed and turned down.
    pub share: f32,
}

impl<Action> Alternative<Action> {
    /// An alternative from its parts. The value is kept between 0 and 1.
    pub fn new(actions: Vec<Action>, value: f32, share: f32) -> Self {
        Self { actions, value: value.clamp(0.0, 1.0), share }
    }
}

impl<Action> Weighing<Action> {
    /// Puts the alternatives in order, and scales their shares to add up to 1.
    pub fn new(alternatives: impl IntoIterator<Item = Alternative<Action>>) -> Self {
        let mut alternatives: Vec<_> = alternatives.into_iter().collect();
        alternatives.sort_by(|a, b| b.share.total_cmp(&a.share).then(b.value.total_cmp(&a.value)));
        let total: f32 = alternatives.iter().map(|alternative| alternative.share).sum();
        for alternative in &mut alternatives {
            alternative.share /= total.max(f32::MIN_POSITIVE);
        }
        Self { alternatives }
    }

    /// The score that the side can expect from the position.
    pub fn value(&self) -> f32 {
        self.alternatives.iter().map(|alternative| alternative.share * alternative.value).sum()
    }

    /// The actions of one alternative, drawn by their shares.
    pub fn choose(mut self, dice: &mut Dice) -> Vec<Action> {
        let shares = self.alternatives.iter().map(|alternative| alternative.share);
        match dice.weighted(shares) {
            Some(index) => self.alternatives.swap_remove(index).actions,
            None => Vec::new(),
        }
    }

    /// The same with each action as its text.
    pub fn in_words(&self) -> Weighing<String>
    where
        Action: ToString,
    {
        let in_words = |alternative: &Alternative<Action>| Alternative {
            actions: alternative.actions.iter().map(ToString::to_string).collect(),
            value: alternative.value,
            share: alternative.share,
        };
        Weighing { alternatives: self.alternatives.iter().map(in_words).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alternatives_are_played_by_their_shares_and_valued_so() {
        let weighing = Weighing::new([
            Alternative::new(vec!["never"], 0.1, 0.0),
            Alternative::new(vec!["seldom"], 0.8, 1.0),
            Alternative::new(vec!["often"], 0.4, 3.0),
        ]);
        assert_eq!(weighing.alternatives[0].actions, ["often"]);
        assert!((weighing.value() - 0.5).abs() < 1e-6);

        let mut dice = Dice::new(1);
        let played: Vec<_> = (0..4000).flat_map(|_| weighing.clone().choose(&mut dice)).collect();
        let count = |name| played.iter().filter(|&&action| action == name).count();
        assert_eq!(count("never"), 0);
        assert!((900..1100).contains(&count("seldom")), "{}", count("seldom"));
    }
}
