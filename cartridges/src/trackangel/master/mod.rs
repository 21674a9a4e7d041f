//! The master captain.
//!
//! Every clue is public, so both sides can hold the same *range* for each boat: the poses that it may
//! have, each with its chance. The master solves the round for every pose in both ranges at once, by
//! regret matching, with a fitted network to value where the boats end. It then plays the mixture
//! for its true pose. The same solution says what each clue means, which gives the next ranges.

pub(super) mod captain;
pub(super) mod pressure;
pub(super) mod round;
pub(super) mod situation;
pub(super) mod valuer;

use std::sync::LazyLock;

use fathom_machine::{Alternative, Weighing};

use super::rules::{Order, Pose, View};
use crate::duel::search::Network;
use round::{Effort, SolvedRound};
use situation::Situation;
use valuer::{INPUTS, Valuer};

/// For the round in hand, and for the earlier ones that are solved again to find the ranges.
pub(super) const EFFORT: Effort = Effort { pairs: 150_000, steps: 40_000 };
const EFFORT_IN_HINDSIGHT: Effort = Effort { pairs: 30_000, steps: 8_000 };
/// Older rounds than so many say little about where a boat is now.
const ROUNDS_RECALLED: usize = 3;
/// The share of the enemy's orders that are taken to be its habits, and not its best.
const ENEMY_CARELESSNESS: f32 = 0.15;

pub(super) static VALUER: LazyLock<Valuer> =
    LazyLock::new(|| Valuer::new(Network::read(fathom_roms::trackangel::MASTER, INPUTS)));

pub(super) fn weigh(view: &View) -> Option<Weighing<Order>> {
    let side = view.side?;
    let Some(boat) = view.boat(side) else {
        let starts = Situation::before_the_start(view).weigh_starts(&VALUER, side);
        return Some(Weighing::new(starts.into_iter().map(|start| {
            Alternative::new(vec![Order::Sail(start.pose)], start.value, start.share)
        })));
    };
    Some(solve(view, side, &[boat]).weighing(side, boat))
}

/// The round in hand as a side solves it, with orders for these poses however unlikely they are.
pub(super) fn solve(view: &View, side: usize, boats: &[Pose]) -> SolvedRound {
    let mut carelessness = [0.0; 2];
    carelessness[1 - side] = ENEMY_CARELESSNESS;
    let mut situation = Situation::before_the_start(view).started(&VALUER);
    let played = view.log.get(1..).unwrap_or_default();
    for (number, round) in played.iter().enumerate() {
        let is_recent = number + ROUNDS_RECALLED >= played.len();
        let solved = is_recent
            .then(|| SolvedRound::new(&VALUER, &situation, carelessness, EFFORT_IN_HINDSIGHT));
        situation = situation.after(round, solved.as_ref());
    }
    situation.allow_for(side, boats);
    SolvedRound::new(&VALUER, &situation, carelessness, EFFORT)
}
