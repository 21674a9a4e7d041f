//! What is Starfleet's own in the flow of a turn.

use std::sync::Arc;

use fathom_machine::{FileFault, Ledger, Note, Options, Seat, Viewer};
use fathom_roms::{starfleet as rom, tunes};

use super::Sight;
use super::draft::Draft;
use crate::duel::{Frame, Reel, Turns};
use crate::starfleet::Starfleet;
use crate::starfleet::rules::{Action, Report, View};

/// A battle shows its forces for this long, and then its losses for as long again.
const VOLLEY_TICKS: u64 = 54;

/// One half of a battle on show.
#[derive(Clone, Copy)]
pub struct Volley {
    /// The battle's place among those of the last turn.
    pub index: usize,
    pub shows_losses: bool,
}

impl Turns for Starfleet {
    type Game = Self;
    type Draft = Draft;
    type Still = Volley;

    const VICTORY: &'static [Note] = rom::VICTORY;
    const NEW_TURN: &'static [Note] = rom::NEW_TURN;

    fn draft(seat: Seat, sight: Sight) -> Option<Draft> {
        let view = sight.view(Viewer::Seat(seat))?;
        Some(Draft::new(view.side?, view.empire?, view.costs))
    }

    fn actions(draft: &Draft) -> Vec<Action> {
        draft.orders.iter().copied().chain([Action::Ok]).collect()
    }

    fn save_draft(draft: &Draft, ledger: &mut Ledger) {
        for order in &draft.orders {
            ledger.put("draft", order);
        }
    }

    fn load_draft(draft: &mut Draft, saved: &Ledger, _: Sight) -> Result<(), FileFault> {
        draft.resume(saved)
    }

    fn play_out(_: &Arc<Report>, view: &View, options: &Options) -> Reel<Volley> {
        let mut frames = Vec::new();
        for (index, battle) in view.last_turn.battles.iter().enumerate() {
            let has_losses = battle.forces.iter().any(|force| !force.losses.is_empty());
            let aftermath = if has_losses { tunes::EXPLOSION } else { tunes::CANCEL };
            for (shows_losses, sound) in [(false, rom::PHASERS), (true, aftermath)] {
                let volley = Volley { index, shows_losses };
                frames.push(Frame::new(volley, VOLLEY_TICKS).with_sound(sound));
            }
        }
        Reel::new(frames).paced(options)
    }
}
