//! The computer captain.
//!
//! A turn of Sea Duel is a simultaneous game, so any fixed choice can be beaten. The captain plays
//! the turn out in its head by fictitious play: each vessel in turn picks its best plan against
//! all that the other has picked so far. The picks approach the turn's equilibrium, and the
//! captain draws one of its own at random. Low levels stop early, misjudge, and look less far ahead.

mod outlook;
mod planner;

use fathom_machine::Dice;

use super::log_book::LogBook;
use super::routes::{Plan, Routes};
use super::rules::{Both, Order, Orders, Segment, Supplies, Vessel, View};
use outlook::Outlook;
use planner::Planner;

/// The worth of one hit. Everything is weighed against it.
const HIT: i64 = 1000;
/// Stands in for endless supplies.
const PLENTY: u8 = 40;

struct Skill {
    /// How many times each side answers the other.
    rounds: i64,
    /// How far it may misjudge the worth of a square.
    misjudgement: i32,
    /// How much it cares about later turns, in percent.
    foresight: i64,
    /// Whether it bets on an enemy repeating itself.
    reads_habits: bool,
}

impl Skill {
    fn at(level: u8) -> Self {
        let index = usize::from(level - 1);
        Self {
            rounds: [0, 0, 1, 2, 4, 10, 24, 60, 150, 500][index],
            misjudgement: [900, 600, 500, 400, 300, 220, 150, 90, 40, 4][index],
            foresight: [20, 25, 30, 40, 45, 55, 70, 80, 90, 100][index],
            reads_habits: level >= 4,
        }
    }
}

pub(super) fn decide(view: &View, log: &LogBook, level: u8, dice: &mut Dice) -> Vec<Order> {
    let own = view.vessel.and_then(|vessel| Some((vessel, view.programs[vessel]?)));
    // A turn that someone else began is closed as it stands.
    let Some((me, program)) = own.filter(|(_, p)| p.segment == 0 && p.orders == Orders::default())
    else {
        return vec![Order::Go];
    };
    let skill = Skill::at(level);
    let enemy = me.enemy();
    let supplies = Both::from_fn(|vessel| {
        let known =
            if vessel == me { program.supplies } else { log.supplies_seen(view.terms, vessel) };
        known.unwrap_or(Supplies { fuel: PLENTY, ammo: PLENTY })
    });
    let routes = Both::from_fn(|v| Routes::new(v, view.fleet[v], supplies[v].fuel));
    let outlook = Outlook::new(view, supplies, log.quiet_battles(), skill.foresight);
    let mut mine = Planner::new(me, &routes, &outlook);
    let mut theirs = Planner::new(enemy, &routes, &outlook);
    mine.misjudge(skill.misjudgement, dice);
    theirs.misjudge(skill.misjudgement, dice);

    // First thoughts: each side may stay or wander, shooting at where the other is now.
    for plan in theirs.naive_plans(dice) {
        mine.expect(&plan, 1);
    }
    for plan in mine.naive_plans(dice) {
        theirs.expect(&plan, 1);
    }
    let habits = if skill.reads_habits { habits(log, enemy, &routes[enemy]) } else { Vec::new() };
    let habit_share = habit_share(log, enemy);

    let mut choice = mine.best_plan();
    let mut chosen_from = 0;
    let mut latest = choice;
    for round in 1..=skill.rounds {
        // Later rounds know more, so they count for more.
        let weight = 4 * round;
        theirs.expect(&latest, weight);
        let habit = dice.pick(&habits).filter(|_| dice.below(100) < habit_share);
        mine.expect(&habit.copied().unwrap_or_else(|| theirs.best_plan()), weight);
        latest = mine.best_plan();
        chosen_from += weight;
        if (dice.below(chosen_from as usize) as i64) < weight {
            choice = latest;
        }
    }
    routes[me].orders(&choice).into_iter().flat_map(Segment::keys).collect()
}

/// The enemy's likeliest next turns: those that followed its last one before, or else the last.
fn habits(log: &LogBook, enemy: Vessel, routes: &Routes) -> Vec<Plan> {
    let turns: Vec<Orders> = log.turns_of(enemy).collect();
    predictions(&turns).iter().filter_map(|&orders| routes.plan(orders)).collect()
}

fn predictions(turns: &[Orders]) -> Vec<Orders> {
    let Some(last) = turns.last() else { return Vec::new() };
    let followers = turns.windows(2).rev().filter(|pair| pair[0] == *last).map(|pair| pair[1]);
    let followers: Vec<Orders> = followers.take(3).collect();
    if followers.is_empty() { vec![*last] } else { followers }
}

/// How far to trust [`habits`], in percent: by how often they would have come true of late.
fn habit_share(log: &LogBook, enemy: Vessel) -> usize {
    let turns: Vec<Orders> = log.turns_of(enemy).collect();
    let recent = (1..turns.len()).rev().take(3);
    30 * recent.filter(|&next| predictions(&turns[..next]).contains(&turns[next])).count()
}
