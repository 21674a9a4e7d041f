//! The master admiral.
//!
//! It imagines galaxies that fit all that it has seen. Ships can jump anywhere explored, so a
//! turn is a matter of dividing a fleet between many planets, a garrison and a strike. The master
//! solves that game against the rivals of all its galaxies at once, with a fitted network to say
//! what ships and income are worth, and draws from the solution. The rivals do not know its fleet
//! either, so the solution has other fleets in it too.
//!
//! Building and exploring go by rule, since they meet little opposition.

mod appraising;
mod builds;
mod deploying;
pub(super) mod front;
mod habit;
mod squadron;
pub(super) mod standing;
pub(super) mod turn;
pub(super) mod world;

use std::sync::{Arc, LazyLock};

use fathom_machine::{Alternative, Dice, Weighing};

use super::computer;
use super::rules::{Action, Report, View};
use crate::duel::search::{self, Effort};
pub(super) use appraising::appraise;
use standing::{INPUTS, Network};
use turn::Turn;
use world::{World, rivals_of};

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// The rivals that it imagines, over all its galaxies.
    pub fronts: usize,
    /// How many fleets it gives itself beside its true one, as rivals might guess at it.
    pub guesses: usize,
    pub effort: Effort,
}

pub(super) const BUDGET: Budget =
    Budget { fronts: 16, guesses: 3, effort: Effort { responses: 30, tolerance: 0.002 } };
/// The share of a surely ordinary rival's play that is taken to be habit.
const MOST_HABIT: f32 = 0.7;
/// The level that stands for an ordinary admiral.
const ORDINARY_LEVEL: u8 = 10;

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(fathom_roms::starfleet::MASTER, INPUTS));

impl Budget {
    /// As a game goes on, a galaxy costs more to imagine and a fleet more to deploy.
    fn for_turn(self, turn: u32) -> Self {
        let quarters = match turn {
            ..=13 => 4,
            14..=19 => 3,
            _ => 2,
        };
        let part = |whole: usize| (whole * quarters).div_ceil(4);
        let effort = Effort { responses: part(self.effort.responses), ..self.effort };
        Self { fronts: part(self.fronts), guesses: part(self.guesses), effort }
    }
}

pub(super) fn weigh(
    view: &View,
    reports: &[Arc<Report>],
    budget: Budget,
    dice: &mut Dice,
) -> Option<Weighing<Action>> {
    let budget = budget.for_turn(view.turn);
    let rivals = rivals_of(view);
    let galaxies = budget.fronts.div_ceil(rivals.len().max(1));
    let worlds: Vec<World> =
        (0..galaxies).map(|_| World::imagined(view, reports, dice)).collect::<Option<_>>()?;
    let mut turn = Turn::new(&NETWORK, view, &worlds, advice, dice)?;
    let guessers = worlds.iter().cycle().zip(rivals.iter().copied().cycle());
    for (world, rival) in guessers.take(budget.guesses / rivals.len().max(1)) {
        let guess = World::imagined(&world.view_of(rival, view, view.turn), &world.reports, dice)?;
        turn.add_guess(&guess, view, dice)?;
    }
    let habit = MOST_HABIT * habit::chance_of_ordinary_rivals(view, reports);
    Some(solve(turn, habit, budget.effort))
}

/// The orders that an ordinary good admiral would give.
pub(super) fn advice(view: &View, reports: &[Arc<Report>], dice: &mut Dice) -> Vec<Action> {
    computer::decide(view, reports, ORDINARY_LEVEL, dice)
}

/// `habit` is the share of a rival's play that is taken to be what is expected of it.
pub(super) fn solve(mut turn: Turn, habit: f32, effort: Effort) -> Weighing<Action> {
    let expected = turn.expected_plans();
    let habits: Vec<_> =
        expected.iter().map(|plan| (plan, habit / expected.len() as f32)).collect();
    let first_plans = [turn.staying_home(), expected.clone()];
    let mut plans = search::solve(&mut turn, first_plans, &habits, effort).own;
    plans.retain(|weighed| weighed.plan.of_type == 0);
    let total: f32 = plans.iter().map(|weighed| weighed.share).sum();
    let alternative = |weighed: &search::Weighed<_>| {
        Alternative::new(turn.orders(&weighed.plan), weighed.value, weighed.share / total)
    };
    Weighing::new(plans.iter().map(alternative))
}
