//! The depth of a shot: what the others' misses say of it, and how to give least away.

use crate::sector::depth::{self, Odds};
use crate::sector::heed::Heed;
use crate::sector::plot::Plot;
use crate::sector::rules::{Event, Shot, View};

/// How often a first shot is fired at each depth. A miss at an end tells the firer the depth, and the
/// others most of it. A miss at the middle always reads OFF 1, which rivals take for a miss at an end.
const TO_LEARN: [f32; 3] = [0.47, 0.06, 0.47];
const TO_MISLEAD: [f32; 3] = [0.03, 0.94, 0.03];
/// The chance of the right depth: with no miss to go by, after one miss by a master or by anyone
/// else, after more, and after a miss of the ship's own, for a master and for anyone else.
const BLIND: f32 = 1.0 / 3.0;
const AFTER_OUR_MISS: f32 = 0.1;
const AFTER_A_MISS: f32 = 0.62;
const AFTER_MISSES: f32 = 0.5;
const AFTER_OUR_OWN_MISS: f32 = 0.65;
const AFTER_ITS_OWN_MISS: f32 = 0.9;

/// The ships that have missed in depth in this chase.
#[derive(Clone, Copy, Default)]
pub struct Misses([bool; 4]);

impl Misses {
    pub fn in_log(log: &[Event]) -> Self {
        let mut misses = Self::default();
        for event in log {
            if let Event::Fired { ship, shot: Shot::Off(_), .. } = *event {
                misses = misses.with(ship);
            }
        }
        misses
    }

    pub fn with(mut self, ship: usize) -> Self {
        self.0[ship] = true;
        self
    }

    /// The chance that a ship's next shot has the right depth.
    pub fn aim_of(self, ship: usize, master: usize, heed: Heed) -> f32 {
        let heed = if ship == master { 1.0 } else { heed.chance_for(ship) };
        let if_it_heeds = |aim: f32| BLIND + heed * (aim - BLIND);
        match self.0.iter().filter(|&&has_missed| has_missed).count() {
            _ if self.0[ship] && ship == master => AFTER_OUR_OWN_MISS,
            _ if self.0[ship] => AFTER_ITS_OWN_MISS,
            0 => BLIND,
            1 if self.0[master] => if_it_heeds(AFTER_OUR_MISS),
            1 => if_it_heeds(AFTER_A_MISS),
            _ => if_it_heeds(AFTER_MISSES),
        }
    }
}

/// A rival is expected to fire at the depth that seems likeliest, and to favour the two ends.
pub fn odds(view: &View, plot: &Plot) -> Odds {
    const HABIT: Odds = [1.0, 0.7, 1.0];
    const WHIM: f64 = 0.15;
    depth::odds_given(&view.log, plot, |odds| {
        let squared = odds.map(|odds| 9.0 * odds * odds);
        std::array::from_fn(|depth| WHIM + squared[depth] * squared[depth] * HABIT[depth])
    })
}

/// Each depth, with how often to fire at it.
pub fn depths(odds: Odds, would_mislead: bool) -> impl Iterator<Item = (u8, f32)> {
    let best = odds.into_iter().fold(0.0, f64::max);
    let is_likeliest = odds.map(|odds| odds > 0.97 * best);
    let shares = match is_likeliest.iter().filter(|&&is_likeliest| is_likeliest).count() {
        3 if would_mislead => TO_MISLEAD,
        3 => TO_LEARN,
        count => {
            is_likeliest.map(|is_likeliest| f32::from(u8::from(is_likeliest)) / count.max(1) as f32)
        }
    };
    (1..).zip(shares)
}
