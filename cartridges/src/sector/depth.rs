//! Guessing the sub's depth.

use fathom_machine::Dice;

use crate::sector::plot::Plot;
use crate::sector::rules::{Event, Shot, View};

/// The chance of depths 1, 2 and 3.
pub type Odds = [f64; 3];

/// How often a rival is thought to fire at each depth, other things being equal.
const HABIT: Odds = [2.0, 1.0, 2.0];
/// Added to a depth's odds, since not every rival reads the others' misses.
const HEEDLESSNESS: f64 = 1.0;
/// The weight of a depth that the rival has ruled out.
const SLIP: f64 = 0.02;

/// The odds as levels 1 to 10 see them.
pub fn odds(view: &View, plot: &Plot, reads_rivals: bool) -> Odds {
    let log = if reads_rivals { &view.log[..] } else { &[] };
    odds_given(log, plot, |odds| {
        std::array::from_fn(|depth| (odds[depth] + HEEDLESSNESS) * HABIT[depth])
    })
}

/// A rival's depth is secret, but it fires at one that it still believes in. So for each true depth
/// this follows how likely each rival is to have ruled out each set of depths. `appeal` says how
/// much a rival likes each depth, given an onlooker's odds.
pub fn odds_given(log: &[Event], plot: &Plot, appeal: fn(Odds) -> Odds) -> Odds {
    let mut beliefs = [[[0.0; 8]; 3]; 4];
    beliefs.iter_mut().flatten().for_each(|sets| sets[0b111] = 1.0);
    let combined = |beliefs: &[[[f64; 8]; 3]; 4]| {
        normalised(std::array::from_fn(|depth| {
            beliefs.iter().map(|ship| ship[depth].iter().sum::<f64>()).product()
        }))
    };
    for event in log {
        let Event::Fired { ship, shot: Shot::Off(by), .. } = *event else { continue };
        let appeal = appeal(combined(&beliefs));
        let by = usize::from(by);
        let mut after = [[0.0; 8]; 3];
        for (set, fired) in (1..8).flat_map(|set| (0..3_usize).map(move |fired| (set, fired))) {
            let left = (0..3).filter(|&depth| fired.abs_diff(depth) == by);
            let narrowed = left.clone().fold(0, |bits, depth| bits | (1 << depth));
            let choice =
                normalised(std::array::from_fn(
                    |d| {
                        if set & (1 << d) == 0 { SLIP } else { appeal[d] }
                    },
                ));
            left.for_each(|depth| {
                after[depth][set & narrowed] += beliefs[ship][depth][set] * choice[fired];
            });
        }
        beliefs[ship] = after;
    }
    let hinted = combined(&beliefs);
    normalised(std::array::from_fn(
        |depth| if plot.depths[depth] { hinted[depth] + 1e-9 } else { 0.0 },
    ))
}

/// Any of the likeliest. The middle is the worst to miss at, but never firing there would tell.
pub fn choose(odds: Odds, ends_to_middle: usize, dice: &mut Dice) -> u8 {
    let best = odds.into_iter().fold(0.0, f64::max);
    let likeliest: Vec<u8> = [1, 3]
        .repeat(ends_to_middle)
        .into_iter()
        .chain([2])
        .filter(|&depth| odds[usize::from(depth) - 1] > 0.99 * best)
        .collect();
    dice.pick(&likeliest).copied().unwrap_or(1)
}

fn normalised(weights: Odds) -> Odds {
    let sum = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.map(|weight| weight / sum)
}
