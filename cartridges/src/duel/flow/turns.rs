//! What a game tells the flow about its turns.

use fathom_machine::{FileFault, Ledger, Note, Options, Seat};
use fathom_roms::tunes;

use crate::duel::game::{Action, Event, View};
use crate::duel::{Game, Reel, Sight};

/// The parts of a turn that are a game's own, for a game whose orders are written in private,
/// sealed, and then played out. Implement it on the same unit struct as [`Game`].
///
/// A game whose keys act at once needs none of this, and uses [`Live`](super::Live).
pub trait Turns: Clone + Send + 'static {
    /// The game.
    type Game: Game;
    /// One seat's orders while they are being written. The match knows nothing of them.
    type Draft: Clone + Send;
    /// What one frame of an animation shows.
    type Still: Clone + Send;

    /// Whether the first seat of a turn has a shared handset handed over to it. Later seats
    /// always do, as does any seat after a load.
    const FIRST_HAND_OVER: FirstHandOver = FirstHandOver::Always;
    /// Whether the panel has a set-up screen, to which the final card leads. Without one, the
    /// final card leads straight to the next game.
    const HAS_SET_UP: bool = false;
    /// The tune for a handset that has not lost.
    const VICTORY: &'static [Note] = &tunes::ANCHORS_AWEIGH;
    /// The tune when a playing-out ends and the game goes on.
    const NEW_TURN: &'static [Note] = &[];
    /// Only [`Live`](super::Live) sets this.
    #[doc(hidden)]
    const IS_LIVE: bool = false;

    /// Blank orders for a seat that is awaited.
    fn draft(seat: Seat, sight: Sight<Self::Game>) -> Option<Self::Draft>;

    /// The actions that a finished draft stands for. The draft must already have checked them.
    fn actions(draft: &Self::Draft) -> Vec<Action<Self::Game>>;

    /// Writes a draft down, in lines named `draft`.
    fn save_draft(_draft: &Self::Draft, _ledger: &mut Ledger) {}

    /// Writes saved orders into a blank draft.
    fn load_draft(
        _draft: &mut Self::Draft,
        _saved: &Ledger,
        _sight: Sight<Self::Game>,
    ) -> Result<(), FileFault> {
        Ok(())
    }

    /// The animation of an event. The view is the one that everyone at the handset may see. If the
    /// reel is empty, the next turn begins at once.
    fn play_out(
        _event: &Event<Self::Game>,
        _view: &View<Self::Game>,
        _options: &Options,
    ) -> Reel<Self::Still> {
        Reel::default()
    }

    /// What GO does to that animation.
    fn skip(reel: &mut Reel<Self::Still>) {
        reel.stop();
    }

    /// The animation that runs behind the final card.
    fn finale(_view: &View<Self::Game>, _options: &Options) -> Reel<Self::Still> {
        Reel::default()
    }
}

/// When a handset that rivals share is handed over to the first seat of a turn. There is no need
/// if blank orders show no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FirstHandOver {
    /// In every turn.
    Always,
    /// In every turn but the first of a match.
    AfterFirstTurn,
    /// In no turn.
    Never,
}
