//! What is Sea Duel's own in the flow of a turn.

use fathom_machine::{FileFault, Ledger, Options, Seat};

use super::Sight;
use super::animations::{self, Reel, Still};
use super::draft::Draft;
use crate::duel::{FirstHandOver, Turns};
use crate::sea_duel::SeaDuel;
use crate::sea_duel::rules::{Event, Order, Segment, View};

impl Turns for SeaDuel {
    type Game = Self;
    type Draft = Draft;
    type Still = Still;

    /// The ship's blank orders hide its supplies, so the sub has time to look away.
    const FIRST_HAND_OVER: FirstHandOver = FirstHandOver::Never;
    const HAS_SET_UP: bool = true;

    fn draft(seat: Seat, sight: Sight) -> Option<Draft> {
        Draft::new(seat, sight)
    }

    fn actions(draft: &Draft) -> Vec<Order> {
        draft.program.orders.into_iter().flat_map(Segment::keys).collect()
    }

    fn save_draft(draft: &Draft, ledger: &mut Ledger) {
        draft.save(ledger);
    }

    fn load_draft(draft: &mut Draft, saved: &Ledger, _: Sight) -> Result<(), FileFault> {
        draft.load(saved)
    }

    fn play_out(Event::Battle(battle): &Event, _: &View, options: &Options) -> Reel {
        animations::battle(battle, options)
    }

    /// GO does nothing in the first frame, so that one too many does not cost the whole battle.
    fn skip(reel: &mut Reel) {
        if reel.position() > 0 {
            reel.skip_to(|still| still.stage.scoring);
        }
    }

    fn finale(view: &View, _: &Options) -> Reel {
        animations::final_score(view.score)
    }
}
