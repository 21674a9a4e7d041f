//! The master admiral.
//!
//! It imagines a few galaxies that fit all that it has seen. Ships can jump anywhere explored, so a
//! turn is a matter of dividing a fleet between many planets, a garrison and a strike. The master
//! solves that game against the rivals of all its galaxies at once, with a fitted network to say
//! what ships and income are worth, and draws from the solution.
//!
//! Building and exploring go by rule, since they meet little opposition.

mod builds;
mod deploying;
pub(super) mod front;
mod squadron;
pub(super) mod standing;
pub(super) mod turn;
pub(super) mod world;

use std::sync::{Arc, LazyLock};

use fathom_machine::{Alternative, Dice, Weighing};

use super::computer;
use super::rules::{Action, Report, View};
use crate::duel::search::{self, Effort};
use standing::{INPUTS, Network, Standing};
use turn::{Plan, Turn};
use world::World;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// The rivals that it imagines, over all its galaxies.
    pub fronts: usize,
    /// How many galaxies it imagines for each that it keeps.
    pub imagined_for_each: usize,
    /// How many turns it draws for each rival from a smaller master in that rival's place.
    pub masterly_turns: usize,
    pub effort: Effort,
}

pub(super) const BUDGET: Budget = Budget {
    fronts: 6,
    imagined_for_each: 3,
    masterly_turns: 2,
    effort: Effort { responses: 35, tolerance: 0.002 },
};
/// The share of a rival's play that is taken to be an ordinary admiral's, and that admiral's level.
const ORDINARY_PLAY: f32 = 0.3;
const ORDINARY_LEVEL: u8 = 10;
/// The share that is taken to be a smaller master's. The solver's own rival knows our fleet exactly,
/// and this one does not, as a real one does not.
const MASTERLY_PLAY: f32 = 0.25;
const RIVALS_BUDGET: Budget = Budget {
    fronts: 2,
    imagined_for_each: 1,
    masterly_turns: 0,
    effort: Effort { responses: 10, tolerance: 0.004 },
};

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(fathom_roms::starfleet::MASTER, INPUTS));

impl Budget {
    /// A galaxy costs more to imagine the longer the game has gone on, and the more rivals are in it.
    fn for_game(self, view: &View) -> Self {
        const LONG: usize = 15;
        const VERY_LONG: usize = 30;
        let rivals = view.is_in_the_game.iter().filter(|&&is_in| is_in).count().saturating_sub(1);
        let length = view.turn as usize * rivals;
        if length <= LONG {
            return self;
        }
        let masterly_turns = self.masterly_turns.min(usize::from(length <= VERY_LONG));
        Self { imagined_for_each: 1, masterly_turns, ..self }
    }
}

pub(super) fn weigh(
    view: &View,
    reports: &[Arc<Report>],
    budget: Budget,
    dice: &mut Dice,
) -> Option<Weighing<Action>> {
    let budget = budget.for_game(view);
    let worlds = typical_worlds(view, reports, budget, dice)?;
    let turn = Turn::new(&NETWORK, view, &worlds, advice, dice)?;
    let mut habits = vec![(turn.expected_plan(), ORDINARY_PLAY)];
    for _ in 0..budget.masterly_turns {
        let as_a_master = |view: &View, reports: &[Arc<Report>]| {
            weigh(view, reports, RIVALS_BUDGET, dice)
                .map(|weighing| weighing.choose(dice))
                .unwrap_or_default()
        };
        habits.push((
            turn.plan_if(view, &worlds, as_a_master)?,
            MASTERLY_PLAY / budget.masterly_turns as f32,
        ));
    }
    Some(solve(turn, &habits, budget.effort))
}

/// A few galaxies could all be lucky or unlucky ones. So more are imagined and put in order of how
/// we stand in them, and those that are kept are spread evenly.
fn typical_worlds(
    view: &View,
    reports: &[Arc<Report>],
    budget: Budget,
    dice: &mut Dice,
) -> Option<Vec<World>> {
    let side = view.side?;
    let rivals: Vec<usize> =
        (0..4).filter(|&rival| rival != side && view.is_in_the_game[rival]).collect();
    let kept = budget.fronts.div_ceil(rivals.len().max(1));
    let mut worlds = Vec::new();
    for _ in 0..kept * budget.imagined_for_each {
        let world = World::imagined(view, reports, dice)?;
        let standings = rivals
            .iter()
            .filter_map(|&rival| Standing::between([side, rival], &world.galaxy, view));
        let score: f32 = standings.map(|standing| standing.score(&NETWORK)).sum();
        worlds.push((score, world));
    }
    worlds.sort_by(|a, b| a.0.total_cmp(&b.0));
    let spread =
        worlds.into_iter().skip(budget.imagined_for_each / 2).step_by(budget.imagined_for_each);
    Some(spread.map(|(_, world)| world).collect())
}

/// The orders that an ordinary good admiral would give.
pub(super) fn advice(view: &View, reports: &[Arc<Report>], dice: &mut Dice) -> Vec<Action> {
    computer::decide(view, reports, ORDINARY_LEVEL, dice)
}

pub(super) fn solve(mut turn: Turn, habits: &[(Plan, f32)], effort: Effort) -> Weighing<Action> {
    let first_plans = [vec![turn.staying_home()], vec![turn.expected_plan()]];
    let habits: Vec<_> = habits.iter().map(|(plan, share)| (plan, *share)).collect();
    let solution = search::solve(&mut turn, first_plans, &habits, effort);
    let alternative = |weighed: &search::Weighed<_>| {
        Alternative::new(turn.orders(&weighed.plan), weighed.value, weighed.share)
    };
    Weighing::new(solution.own.iter().map(alternative))
}
