//! Fitting the masters' numbers, and playing exploiters against them. `tools/fit` and
//! `tools/bench --long` use this.

use fathom_machine::{Options, Refusal};

pub use crate::duel::study::Progress;
use crate::{captain_sonar, sea_duel, starfleet, trackangel};

/// Fits a game's numbers from nothing, and reports after each round.
pub type Fit = fn(&mut dyn FnMut(Progress));

/// Plays one game on a seed, and gives the score of an exploiter in the seats of `bot`.
pub type Exploit = fn(Options, u64) -> Result<f64, Refusal>;

/// `None` for a cartridge with no fitted numbers.
pub fn fit(cartridge: &str) -> Option<Fit> {
    match cartridge {
        "sea-duel" => Some(sea_duel::study::fit),
        "captain-sonar" => Some(captain_sonar::study::fit),
        "trackangel" => Some(trackangel::study::fit),
        "starfleet" => Some(starfleet::study::fit),
        _ => None,
    }
}

/// `None` for a cartridge with no exploiter.
pub fn exploiter(cartridge: &str) -> Option<Exploit> {
    match cartridge {
        "sea-duel" => Some(sea_duel::study::exploit),
        "captain-sonar" => Some(captain_sonar::study::exploit),
        "trackangel" => Some(trackangel::study::exploit),
        "starfleet" => Some(starfleet::study::exploit),
        _ => None,
    }
}
