//! The master captain.
//!
//! Every clue is public, so both sides can hold the same *range* for each boat: the poses that it may
//! have, each with its chance. The master solves the round for every pose in both ranges at once, by
//! regret matching, with a fitted network to value where the boats end. It then plays the mixture
//! for its true pose. The same solution says what each clue means, which gives the next ranges.

pub(super) mod captain;
pub(super) mod habits;
pub(super) mod pressure;
pub(super) mod round;
pub(super) mod situation;
pub(super) mod valuer;

use std::sync::LazyLock;

use fathom_machine::{Alternative, Dice, Weighing};

use super::belief::Beliefs;
use super::computer;
use super::rules::{Deed, Order, Pose, View};
use crate::duel::Appraisal;
use crate::duel::search::Network;
use captain::Captain;
use round::{Effort, SolvedRound};
use situation::Situation;
use valuer::{INPUTS, Valuer};

/// For the round in hand, and for the earlier ones that are solved again to find the ranges.
pub(super) const EFFORT: Effort = Effort { pairs: 150_000, steps: 40_000 };
const EFFORT_IN_HINDSIGHT: Effort = Effort { pairs: 30_000, steps: 8_000 };
/// Older rounds than so many say little about where a boat is now.
const ROUNDS_RECALLED: usize = 3;
/// The share of the enemy's orders that are taken to be aimless.
const ENEMY_CARELESSNESS: f32 = 0.12;
/// The captains whose orders are taken to make up a further share of the enemy's.
const ORDINARY_CAPTAINS: [Ordinary; 2] = [
    Ordinary { level: 10, share: 0.2, orders: 10 },
    Ordinary { level: 5, share: 0.15, orders: 16 },
];
/// So few orders say nothing of a boat that is spread over more squares than this.
const MOST_COVER_TO_GUESS_AT: f32 = 5.0;

struct Ordinary {
    level: u8,
    share: f32,
    /// How many of its orders are drawn.
    orders: usize,
}

pub(super) static VALUER: LazyLock<Valuer> =
    LazyLock::new(|| Valuer::new(Network::read(fathom_roms::trackangel::MASTER, INPUTS)));

pub(super) fn weigh(view: &View, beliefs: &Beliefs, dice: &mut Dice) -> Option<Weighing<Order>> {
    let side = view.side?;
    let Some(boat) = view.boat(side) else {
        let starts = Situation::before_the_start(view).weigh_starts(&VALUER, side);
        return Some(Weighing::new(starts.into_iter().map(|start| {
            Alternative::new(vec![Order::Sail(start.pose)], start.value, start.share)
        })));
    };
    Some(solve(view, beliefs, side, &[boat], dice).weighing(side, boat))
}

/// Orders are the same if they leave the boat and any torpedo in the same poses.
pub(super) fn appraise(
    view: &View,
    beliefs: &Beliefs,
    played: &[Order],
    dice: &mut Dice,
) -> Option<Appraisal<Order>> {
    let from = view.boat(view.side?);
    let effect = |orders: &[Order]| {
        let order = *orders.first()?;
        let Some(from) = from else { return Some((order, None)) };
        let end = order.end(from);
        Some(match order.deed() {
            Some(Deed::Fire(shot)) => (Order::Sail(end), shot.arms(view.board, end)),
            deed => (Order::new(from, end, deed), None),
        })
    };
    Appraisal::among(weigh(view, beliefs, dice)?, |orders| effect(orders) == effect(played))
}

/// The round in hand as a side solves it, with orders for these poses however unlikely they are.
pub(super) fn solve(
    view: &View,
    beliefs: &Beliefs,
    side: usize,
    boats: &[Pose],
    dice: &mut Dice,
) -> SolvedRound {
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
    let mut captains = [0, 1].map(|side| Captain::new(&situation, side, carelessness[side]));
    let enemy = 1 - side;
    if situation.cover(enemy) <= MOST_COVER_TO_GUESS_AT {
        for Ordinary { level, share, orders } in ORDINARY_CAPTAINS {
            let boats = captains[enemy].draw_poses(orders, dice);
            let orders = orders_of_level(level, view, beliefs, enemy, &boats, dice);
            captains[enemy].expect_habitually(&orders, share);
        }
    }
    SolvedRound::between(captains, &VALUER, &situation, EFFORT)
}

/// The orders that a level would give for a side, from each of some poses.
pub(super) fn orders_of_level(
    level: u8,
    view: &View,
    beliefs: &Beliefs,
    side: usize,
    boats: &[Pose],
    dice: &mut Dice,
) -> Vec<(Pose, Order)> {
    let mut imagined = View { side: Some(side), ..view.clone() };
    let ask = |&boat: &Pose| {
        imagined.log.last_mut()?[side].boat = Some(boat);
        Some((boat, computer::decide(&imagined, beliefs, level, dice)?))
    };
    boats.iter().filter_map(ask).collect()
}
