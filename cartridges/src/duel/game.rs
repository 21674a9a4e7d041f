//! The parts of a game, named in one place.

use fathom_machine::{Advice, Dice, Options, Seat, Ticks, Weighing};

use super::{Appraisal, Panel, Rules};

pub(super) type Action<G> = <<G as Game>::Rules as Rules>::Action;
pub(super) type Event<G> = <<G as Game>::Rules as Rules>::Event;
pub(super) type View<G> = <<G as Game>::Rules as Rules>::View;

/// Actions as text, separated by spaces.
pub(crate) fn in_words(actions: &[impl ToString]) -> String {
    actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// A game: its rules, its panel and its computer player. Implement it on a unit struct.
pub trait Game: Copy + Send + Sync + 'static {
    /// The rules.
    type Rules: Rules;
    /// What a viewer remembers or deduces.
    type Tracker: Tracker<Self::Rules>;
    /// The player's side of one handset.
    type Panel: Panel<Self>;

    /// The least time between a master's request and its due tick. It should outlast the slowest
    /// [`weigh`](Self::weigh), so that a window need not hold its clock for one.
    const MASTER_NOTICE: Ticks = Ticks(30);

    /// A review gives each side a chance in proportion to the master's value for it, raised to this
    /// power. It is above 1 where the sides know different things, and so their values add up to
    /// more evidence than either has. `tools/bench --long` prints the power that fits best.
    const CONFIDENCE: f32 = 1.0;

    /// A computer's next actions, at a level from 1 to 10: usually one, or several when nothing
    /// can be learnt between them. It must budget work, not time.
    fn decide(
        view: &View<Self>,
        tracker: &Self::Tracker,
        level: u8,
        dice: &mut Dice,
    ) -> Vec<Action<Self>>;

    /// What the master makes of a decision. It plays one of the alternatives, drawn by their
    /// shares. It too must budget work, not time. Where this gives nothing, `master` plays as
    /// level 10 does.
    fn weigh(
        _view: &View<Self>,
        _tracker: &Self::Tracker,
        _dice: &mut Dice,
    ) -> Option<Weighing<Action<Self>>> {
        None
    }

    /// Whether some actions of one seat make up a whole decision, as hints and reviews count them.
    fn is_a_decision(_actions: &[Action<Self>]) -> bool {
        true
    }

    /// Puts a decision into words and cues, for a hint or a review. A game that does not has neither.
    fn explain(
        _view: &View<Self>,
        _tracker: &Self::Tracker,
        _actions: &[Action<Self>],
    ) -> Option<Advice> {
        None
    }

    /// What the master makes of a decision that was played. Unless this is overridden, the decision
    /// must be among those that [`weigh`](Self::weigh) gives.
    fn appraise(
        view: &View<Self>,
        tracker: &Self::Tracker,
        played: &[Action<Self>],
        dice: &mut Dice,
    ) -> Option<Appraisal<Action<Self>>> {
        let played = in_words(played);
        Appraisal::among(Self::weigh(view, tracker, dice)?, |actions| in_words(actions) == played)
    }

    /// The score, in a few words, from an onlooker's view.
    fn score(_view: &View<Self>) -> String {
        String::new()
    }

    /// Fixes the options that depend on who plays, which the rules must not ask.
    fn settle_options(_options: &mut Options) {}

    /// How long a computer waits before its next action.
    fn pace(_pause: &Pause<Self>) -> Ticks {
        Ticks(0)
    }
}

/// A computer that is about to act.
#[non_exhaustive]
pub struct Pause<'a, G: Game> {
    /// The options of the match.
    pub options: &'a Options,
    /// Its seat.
    pub seat: Seat,
    /// What it did last, if anything.
    pub previous: Option<&'a Action<G>>,
    /// The game as an onlooker knows it, so that no pause can give a secret away.
    pub view: &'a View<G>,
}

/// Knowledge folded from the events that one viewer notices. It serves both that seat's computer
/// and its chart.
pub trait Tracker<R: Rules>: Clone + Send + Sync {
    /// Whether it learns only from public events, so that one can serve every viewer.
    const IS_PUBLIC: bool = false;

    /// What the viewer knows when the game begins.
    fn new(view: &R::View) -> Self;

    /// Takes in the next event.
    fn observe(&mut self, event: &R::Event);
}

impl<R: Rules> Tracker<R> for () {
    fn new(_view: &R::View) {}

    fn observe(&mut self, _event: &R::Event) {}
}
