//! A marked decision, as a card on the review's table.

use fathom_kit::palette::{PURPLE, RED};
use fathom_machine::CartridgeSpec;
use fathom_machine::sheet::{Coaching, Cue};
use fathom_tools::analysis::Mistake;

pub fn card(mistake: &Mistake, spec: &CartridgeSpec) -> Coaching {
    let judgement = &mistake.judgement;
    let who = &spec.options.seating().seats[mistake.decision.seat.0].title;
    let title = format!("{who}'s next move cost {:.0} in 100", 100.0 * judgement.cost);
    let mut card = Coaching::new(title, format!("Played (red): {}", judgement.played.what), RED);
    card.task = format!("Better (purple): {}", judgement.better.what);
    card.reason.clone_from(&judgement.better.why);
    card.stands_aside = true;
    for (advice, colour) in [(&judgement.played, RED), (&judgement.better, PURPLE)] {
        // A review has none of the game's buttons.
        let on_the_board = advice.cues.iter().filter(|cue| !matches!(cue, Cue::Region(_)));
        card.cues.extend(on_the_board.map(|cue| (cue.clone(), colour)));
    }
    card
}
