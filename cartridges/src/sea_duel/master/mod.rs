//! The master captain.
//!
//! Both vessels are in plain sight, so a battle is a table of one side's plans against the other's.
//! A fitted network values the position that each pair leads to, and the master plays the table's
//! equilibrium. Knowing its mixture is then little help in answering it.

mod approach;
pub(super) mod position;
pub(super) mod turn;

use std::sync::LazyLock;

use fathom_machine::{Alternative, Dice, Weighing};

use super::computer;
use super::log_book::LogBook;
use super::routes::{Plan, Routes};
use super::rules::{Both, Order, Orders, Program, Vessel, View};
use crate::duel::Appraisal;
use crate::duel::search::{self, Effort};
use position::{INPUTS, Network, Position};
use turn::Turn;

const EFFORT: Effort = Effort { responses: 60, tolerance: 0.002 };
/// The share of the enemy's play that is taken to be an ordinary captain's, and how many turns of
/// what level stand for that.
const ORDINARY_PLAY: f32 = 0.25;
const ORDINARY_TURNS: usize = 10;
const ORDINARY_LEVEL: u8 = 10;
/// How far the enemy is trusted to repeat itself, for each of its last three turns that did.
const TRUST_IN_A_REPEAT: f32 = 0.15;

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(fathom_roms::sea_duel::MASTER, INPUTS));

pub(super) fn weigh(view: &View, log: &LogBook, dice: &mut Dice) -> Option<Weighing<Order>> {
    weigh_beside(view, log, None, dice)
}

pub(super) fn appraise(
    view: &View,
    log: &LogBook,
    played: &[Order],
    dice: &mut Dice,
) -> Option<Appraisal<Order>> {
    let own = view.vessel?;
    let routes =
        Routes::new(own, view.fleet[own], Position::known_from(view, log).placing.fuel[own]);
    let plan = routes.plan(Program::of(played)?.orders)?;
    let keys = routes.keys(&plan);
    Appraisal::among(weigh_beside(view, log, Some(plan), dice)?, |actions| actions == keys)
}

/// `wanted` is a plan that is to be among the alternatives, however poor it is.
fn weigh_beside(
    view: &View,
    log: &LogBook,
    wanted: Option<Plan>,
    dice: &mut Dice,
) -> Option<Weighing<Order>> {
    let own = view.vessel?;
    let program = view.programs[own]?;
    if program.segment > 0 || program.orders != Orders::default() {
        // A turn that someone else began is closed as it stands.
        let value = Position::known_from(view, log).value(&NETWORK, own);
        return Some(Weighing::new([Alternative::new(vec![Order::Go], value, 1.0)]));
    }
    let mut turn = Turn::new(&NETWORK, Position::known_from(view, log), own);
    let habits = habits(&turn, view, log, own.enemy(), dice);
    let habits: Vec<_> = habits.iter().map(|(plan, share)| (plan, *share)).collect();
    let staying_put = Plan::default();
    let first_plans = [[staying_put].into_iter().chain(wanted).collect(), vec![staying_put]];
    let solution = search::solve(&mut turn, first_plans, &habits, EFFORT);
    Some(Weighing::new(solution.own.iter().map(|weighed| {
        Alternative::new(turn.routes[own].keys(&weighed.plan), weighed.value, weighed.share)
    })))
}

/// What the enemy is trusted to do: some turns of an ordinary captain, and its own last turn again.
fn habits(
    turn: &Turn,
    view: &View,
    log: &LogBook,
    enemy: Vessel,
    dice: &mut Dice,
) -> Vec<(Plan, f32)> {
    let enemys_view = view_of(enemy, view, log);
    let ordinary =
        (0..ORDINARY_TURNS).map(|_| computer::decide(&enemys_view, log, ORDINARY_LEVEL, dice));
    let ordinary = ordinary.filter_map(|keys| turn.plan_of_keys(enemy, &keys));
    let share = ORDINARY_PLAY / ORDINARY_TURNS as f32;
    let mut habits: Vec<(Plan, f32)> = ordinary.map(|plan| (plan, share)).collect();

    let turns: Vec<Orders> = log.turns_of(enemy).collect();
    let repeats = turns.windows(2).rev().take(3).filter(|pair| pair[0] == pair[1]).count();
    let last = turns.last().and_then(|&orders| turn.affordable_plan(enemy, orders));
    habits.extend(
        last.filter(|_| repeats > 0).map(|plan| (plan, TRUST_IN_A_REPEAT * repeats as f32)),
    );
    habits
}

/// The view that the enemy has, if all its fuel is as it seems.
pub(super) fn view_of(enemy: Vessel, own: &View, log: &LogBook) -> View {
    let blank = Program::new(log.supplies_seen(own.terms, enemy));
    let programs = Both::from_fn(|vessel| (vessel == enemy).then_some(blank));
    View { vessel: Some(enemy), programs, ..own.clone() }
}
