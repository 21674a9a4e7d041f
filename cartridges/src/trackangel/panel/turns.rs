//! What is TrackAngel's own in the flow of a turn.

use fathom_machine::{FileFault, Ledger, Options, Seat, Viewer};

use super::Sight;
use super::draft::Draft;
use super::scene::{self, Beat};
use crate::duel::{FirstHandOver, Frame, Reel, Turns};
use crate::trackangel::TrackAngel;
use crate::trackangel::rules::{Order, Round, View};

/// The end of the game is held for this long before the replay begins.
const LAST_LOOK_TICKS: u64 = 150;

impl Turns for TrackAngel {
    type Game = Self;
    type Draft = Draft;
    type Still = Beat;

    /// No boat has a place yet in the first turn.
    const FIRST_HAND_OVER: FirstHandOver = FirstHandOver::AfterFirstTurn;

    fn draft(seat: Seat, sight: Sight) -> Option<Draft> {
        Some(Draft::new(&sight.view(Viewer::Seat(seat))?, seat.0))
    }

    fn actions(draft: &Draft) -> Vec<Order> {
        vec![draft.order()]
    }

    fn save_draft(draft: &Draft, ledger: &mut Ledger) {
        draft.save(ledger);
    }

    fn load_draft(draft: &mut Draft, saved: &Ledger, sight: Sight) -> Result<(), FileFault> {
        if let Some(entry) = saved.find("draft")
            && let Some(view) = sight.view(Viewer::Seat(Seat(draft.side)))
        {
            *draft = draft.resumed(entry, &view)?;
        }
        Ok(())
    }

    /// Round 0 is the choice of starts, which has nothing to show.
    fn play_out(_: &Round, view: &View, options: &Options) -> Reel<Beat> {
        match view.log.len().saturating_sub(1) {
            0 => Reel::default(),
            round => Reel::new(scene::frames(view, round)).paced(options),
        }
    }

    fn finale(view: &View, options: &Options) -> Reel<Beat> {
        let mut frames = whole_game(view);
        if let Some(last) = frames.last() {
            frames.insert(0, Frame::new(last.still.clone(), LAST_LOOK_TICKS));
        }
        Reel::new(frames).paced(options)
    }
}

/// The replay without the last look that comes before it the first time.
pub fn replay(view: &View, options: &Options) -> Reel<Beat> {
    Reel::new(whole_game(view)).paced(options)
}

/// Every round, in silence.
fn whole_game(view: &View) -> Vec<Frame<Beat>> {
    let frames = (1..view.log.len()).flat_map(|round| scene::frames(view, round));
    frames.map(|frame| frame.with_sound(&[])).collect()
}
