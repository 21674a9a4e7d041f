//! What a turn that was played is worth, beside the master's own.
//!
//! The master's search takes building and exploring as settled, so it cannot value other orders.
//! Both turns are tried in the same imagined galaxies instead, and ordinary admirals play on from
//! there for long enough that a new ship or a new star has paid.

use std::sync::Arc;

use fathom_machine::Dice;

use super::standing::Standing;
use super::world::{World, rivals_of};
use super::{Budget, NETWORK, advice, weigh};
use crate::duel::Appraisal;
use crate::duel::search::Effort;
use crate::starfleet::archive::Archive;
use crate::starfleet::rules::{Action, View};

/// A whole game is judged at once, so each turn gets less than it would in play.
const BUDGET: Budget =
    Budget { fronts: 8, guesses: 2, effort: Effort { responses: 12, tolerance: 0.003 } };
const GALAXIES: usize = 12;
/// The turn in hand is the first of these.
const TURNS: u32 = 3;

pub(in crate::starfleet) fn appraise(
    view: &View,
    archive: &Archive,
    played: &[Action],
    dice: &mut Dice,
) -> Option<Appraisal<Action>> {
    let weighing = weigh(view, &archive.reports, BUDGET, dice)?;
    let value = weighing.value();
    let better = weighing.alternatives.into_iter().next()?.actions;
    let galaxies = GALAXIES.div_ceil(rivals_of(view).len().max(1));
    let mut cost = 0.0;
    for _ in 0..galaxies {
        let world = World::imagined(view, &archive.reports, dice)?;
        let seed = dice.word();
        cost +=
            score_after(&better, view, &world, seed)? - score_after(played, view, &world, seed)?;
    }
    Some(Appraisal::new(value, cost / galaxies as f32, better))
}

fn score_after(orders: &[Action], view: &View, world: &World, seed: u64) -> Option<f32> {
    let side = view.side?;
    let rivals = rivals_of(view);
    let mut world = world.clone();
    let last_turn = (view.turn + TURNS - 1).min(view.limit);
    for turn in view.turn..=last_turn {
        let mut given = Vec::new();
        for &player in rivals.iter().chain([&side]) {
            let mut dice = Dice::new(Dice::derive(seed, &[turn.into(), player as u64]));
            let is_in_hand = turn == view.turn && player == side;
            let view = world.view_of(player, view, turn);
            given.push((
                player,
                if is_in_hand { orders.to_vec() } else { advice(&view, &world.reports, &mut dice) },
            ));
        }
        for (player, orders) in given {
            let empire = world.galaxy.empires[player].as_mut()?;
            for order in orders {
                empire.obey(order, view.costs).ok();
            }
        }
        let report = world.galaxy.resolve(turn, view.costs);
        let has_a_home_fallen = !report.fallen.is_empty();
        world.reports.push(Arc::new(report));
        if has_a_home_fallen {
            break;
        }
    }

    let then = world.view_of(side, view, last_turn + 1);
    let is_in = |player: usize| world.galaxy.empires[player].is_some();
    let against = |&rival: &usize| match Standing::between([side, rival], &world.galaxy, &then) {
        Some(standing) => standing.score(&NETWORK),
        None if is_in(side) => 1.0,
        None if is_in(rival) => 0.0,
        None => 0.5,
    };
    Some(rivals.iter().map(against).sum::<f32>() / rivals.len().max(1) as f32)
}
