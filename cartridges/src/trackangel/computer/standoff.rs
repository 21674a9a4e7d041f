//! What it is worth to end a round lying so against the enemy, for each choice of who pings.

use crate::trackangel::rules::{Pose, View};
use crate::trackangel::tables::{Chance, Tables, all_pairs};

// In hits. All were tuned by self-play.
/// How much a fix counts that we, and that the enemy, could get next round.
const CHANCE: f32 = 0.38;
const THREAT: f32 = 0.18;
/// The same for a boat whose place has just been given away.
const CHANCE_ON_A_PINGER: f32 = 0.31;
const THREAT_TO_A_PINGER: f32 = 0.18;
/// The worth of finding the enemy, and of being one square nearer.
const NEWS: f32 = 0.13;
const CLOSING: f32 = 0.014;
/// The chance of a hit with a fix: when one shot covers every square, when the prey must guess,
/// and for each square covered when it has one out of reach.
const SURE_HIT: f32 = 0.54;
const GUESSED_HIT: f32 = 0.23;
const CARELESS_HIT: f32 = 0.093;
/// The same without a fix.
const PLAIN_HIT: f32 = 0.086;
const CARELESS_PLAIN_HIT: f32 = 0.08;

/// If the enemy is quiet, and if it pings.
#[derive(Clone, Copy)]
pub struct Standoff {
    pub quiet: [f32; 2],
    pub pinging: [f32; 2],
}

fn with_fix(chance: Chance) -> f32 {
    match (chance.squares, chance.is_cornered) {
        (5, _) => SURE_HIT,
        (_, true) => GUESSED_HIT,
        (squares, false) => CARELESS_HIT * f32::from(squares),
    }
}

fn without(chance: Chance) -> f32 {
    if chance.is_cornered { PLAIN_HIT } else { CARELESS_PLAIN_HIT * f32::from(chance.squares) }
}

/// By [`place`](crate::trackangel::tables::place).
pub fn standoffs(view: &View) -> Vec<Standoff> {
    // As a draw draws near, contact is worth more.
    let tables = Tables::of(view.board);
    let urge = 1.0 + 2.6 * view.log.len() as f32 / view.limit as f32;
    let standoff = |(own, enemy): (Pose, Pose)| {
        let [(we_scan, our_fix, our_shot), (they_scan, their_fix, their_shot)] =
            [(own, enemy), (enemy, own)].map(|(hunter, prey)| {
                let duel = tables.duel(hunter, prey);
                let scans = hunter.scans(prey.at);
                (scans, if scans { with_fix(duel.with_fix) } else { 0.0 }, without(duel.without))
            });
        let distance = CLOSING * urge * own.at.range_to(enemy.at) as f32;
        let news = if we_scan { NEWS * urge } else { 0.0 };
        let pinged = if they_scan {
            our_shot - their_fix.max(their_shot)
        } else {
            our_shot + CHANCE_ON_A_PINGER * our_fix
        };
        let unanswered =
            if we_scan { our_fix.max(our_shot) } else { -THREAT_TO_A_PINGER * their_fix }
                - their_shot;
        let answered = match (we_scan, they_scan) {
            (true, true) | (false, false) => our_shot - their_shot,
            (true, false) => unanswered,
            (false, true) => pinged,
        };
        Standoff {
            quiet: [CHANCE * our_fix - THREAT * their_fix - distance, pinged - distance],
            pinging: [unanswered + news - distance, answered - distance],
        }
    };
    all_pairs().map(standoff).collect()
}
