//! How a game's end sounds on one handset.

use fathom_machine::{Note, Outcome};
use fathom_roms::tunes;

use super::{Game, Sight};

/// Defeat is only for a handset whose people have all lost. `None` until there is a result.
pub(crate) fn closing_tune<G: Game>(
    sight: Sight<G>,
    victory: &'static [Note],
) -> Option<&'static [Note]> {
    let Outcome::Won(winner) = sight.outcome()? else { return Some(tunes::DRAW) };
    let seats = sight.seats();
    let specs = &sight.options().seating().seats;
    let has_lost = seats.count() > 0 && seats.iter().all(|seat| specs[seat.0].side != winner);
    Some(if has_lost { tunes::DEFEAT } else { victory })
}
