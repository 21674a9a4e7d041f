//! The master commander.
//!
//! For each move, and for ranging or not, it plays the whole chase out over a sample of the sub's
//! futures, with every ship steering by what the ranges have shown by then. It mixes the depth of a
//! first shot so that its miss tells the others little. Each ship plays for itself.

mod appraising;
mod chase;
mod gunnery;

use fathom_machine::{Alternative, Dice, Weighing};

use super::computer::{self, best_aim, would_learn};
use super::futures::{FUTURES, Futures, readings};
use super::plot::Plot;
use super::rules::{Action, Board, Point, View};
use crate::duel::search::soft_shares;
pub(super) use appraising::appraise;
use chase::{Chase, Run, total};

/// So many of the moves that end nearest the sub are played out.
const MOVES: usize = 30;
/// So many are enough for a value, when the move is not chosen by it.
const FEW_MOVES: usize = 4;
/// A move that is worse by this much chance is made about a third as often.
const SOFTNESS: f32 = 0.001;
/// A shot that is less likely than this to be in the right direction is not worth the SOS.
const LEAST_CHANCE_OF_A_HIT: f64 = 0.2;
/// What the knock after an SOS is taken to cost, as a share of the ship's chance.
const PRICE_OF_AN_SOS: f32 = 0.4;
/// The appeal of a choice that is weighed, for a review's sake, but not made.
const NEVER: f32 = -1.0;
/// A sinking brings this many points.
const POINTS_FOR_A_SUB: u32 = 10;

/// One way to go on.
struct Choice {
    actions: Vec<Action>,
    /// The chance that this ship then sinks the sub.
    chance: f32,
    /// What it is chosen by, which is mostly the same.
    appeal: f32,
}

impl Choice {
    fn of(action: Action, chance: f32) -> Self {
        Self { actions: vec![action], chance, appeal: chance }
    }
}

pub(super) fn weigh(view: &View, plot: &Plot, dice: &mut Dice) -> Weighing<Action> {
    let board = &view.board;
    if board.sunk_by.is_some() {
        let value = chance_of_the_game(board, board.next_ship(), None);
        return Weighing::new([Alternative::new(vec![Action::Chase], value, 1.0)]);
    }
    let odds = gunnery::odds(view, plot);
    let chase = Chase::new(view, plot, odds, dice);
    let places: Vec<Point> = plot.fixes().map(|(at, _)| at).collect();
    let would_learn = would_learn(board, &places);
    let choices = if places.len() > FUTURES {
        vec![advised(&chase, view, plot, dice)]
    } else if board.turn.has_moved {
        after_the_move(&chase, board, &places, would_learn)
    } else {
        before_the_move(&chase, board, &places, would_learn)
    };
    let appeals: Vec<f32> = choices.iter().map(|choice| choice.appeal).collect();
    let mut alternatives = Vec::new();
    for (choice, share) in choices.into_iter().zip(soft_shares(&appeals, SOFTNESS)) {
        let value = value_of(board, choice.chance);
        match choice.actions[..] {
            [Action::Fire { aim, .. }] => {
                alternatives.extend(gunnery::depths(odds, chase.has_a_rival_to_mislead()).map(
                    |(depth, part)| {
                        Alternative::new(vec![Action::Fire { aim, depth }], value, share * part)
                    },
                ));
            }
            _ => alternatives.push(Alternative::new(choice.actions, value, share)),
        }
    }
    Weighing::new(alternatives)
}

/// While the plot has more fixes than there are futures, a range would tell more in the imagined
/// games than it really does. They then only value what level 10 would do.
fn advised(chase: &Chase, view: &View, plot: &Plot, dice: &mut Dice) -> Choice {
    let actions = computer::decide(view, plot, 10, dice);
    let board = &view.board;
    let stays_here = Run { heading: board.ship().heading, speed: 0, end: board.ship().at };
    let runs = if board.turn.has_moved {
        vec![stays_here]
    } else {
        chase.promising_runs(Futures::MAX, FEW_MOVES)
    };
    let chances =
        runs.iter().map(|run| total(&chase.after_moving(run.end, Futures::MAX), Futures::MAX));
    let chance = chances.sum::<f32>() / runs.len() as f32;
    Choice { actions, chance, appeal: chance }
}

fn before_the_move(
    chase: &Chase,
    board: &Board,
    places: &[Point],
    would_learn: bool,
) -> Vec<Choice> {
    let ship = board.ship();
    let runs = chase.promising_runs(Futures::MAX, MOVES);
    let moved = |run: &Run| {
        let (chance, appeal) = chase.judge(run.end, Futures::MAX);
        Choice {
            actions: ship.helm_to(run.heading, run.speed).chain([Action::Move]).collect(),
            chance,
            appeal,
        }
    };
    let mut choices: Vec<Choice> = runs.iter().map(moved).collect();
    if would_learn {
        let mut ranging = Choice::of(Action::Range, 0.0);
        for part in readings(ship.at, chase.sub_now()) {
            let runs = chase.promising_runs(part, MOVES / 2);
            let best = runs
                .iter()
                .map(|run| chase.judge(run.end, part))
                .max_by(|a, b| a.1.total_cmp(&b.1));
            let (chance, appeal) = best.unwrap_or_default();
            ranging.chance += chance;
            ranging.appeal += appeal;
        }
        choices.push(ranging);
    }
    // With a sure shot from here, firing first leaves the ship free to go anywhere afterwards.
    let (aim, chance_of_a_hit) = best_aim(ship.at, places);
    if board.turn.may_fire && chance_of_a_hit >= 1.0 {
        let after_firing =
            |run: &Run| total(&chase.after_firing(run.end, Futures::MAX), Futures::MAX);
        let chance = runs.iter().map(after_firing).fold(0.0, f32::max);
        for choice in &mut choices {
            choice.appeal = NEVER;
        }
        choices.push(Choice::of(Action::Fire { aim, depth: 1 }, chance));
    }
    choices
}

fn after_the_move(
    chase: &Chase,
    board: &Board,
    places: &[Point],
    would_learn: bool,
) -> Vec<Choice> {
    let at = board.ship().at;
    let (aim, chance_of_a_hit) = best_aim(at, places);
    let can_hit = board.turn.may_fire && chance_of_a_hit >= LEAST_CHANCE_OF_A_HIT;
    let holding = total(&chase.after_holding_fire(at, Futures::MAX), Futures::MAX);
    let mut choices = Vec::new();
    if would_learn {
        let chance = total(&chase.after_ranging(at, Futures::MAX), Futures::MAX);
        choices.push(Choice::of(Action::Range, chance));
    }
    if can_hit && !(would_learn && chance_of_a_hit < 1.0) {
        let covered = chase.covered(at, aim);
        let missing = total(&chase.after_holding_fire(at, !covered), !covered);
        let chance =
            total(&chase.after_firing(at, covered), covered) + (1.0 - PRICE_OF_AN_SOS) * missing;
        choices.push(Choice::of(Action::Fire { aim, depth: 1 }, chance));
    }
    // A possible shot is never just passed up: the ship fires, or ranges to make sure.
    let appeal = if can_hit { NEVER } else { holding };
    choices.push(Choice { appeal, ..Choice::of(Action::Next, holding) });
    choices
}

/// The ship's chance of the whole game, given its chance of this sub.
fn value_of(board: &Board, chance: f32) -> f32 {
    let own = board.turn.ship;
    let rivals: Vec<usize> =
        (0..4).filter(|&ship| ship != own && board.ships[ship].is_manned).collect();
    let otherwise: f32 = rivals
        .iter()
        .map(|&rival| chance_of_the_game(board, own, Some(rival)) / rivals.len() as f32)
        .sum();
    if rivals.is_empty() {
        1.0
    } else {
        chance * chance_of_the_game(board, own, Some(own)) + (1.0 - chance) * otherwise
    }
}

/// About a ship's chance of the game between chases, once `sinker` has been given this sub. It goes
/// by the inverse square of the subs that each ship still needs.
fn chance_of_the_game(board: &Board, own: usize, sinker: Option<usize>) -> f32 {
    let for_a_sub = if board.on_points { POINTS_FOR_A_SUB } else { 1 };
    let needed = |ship: usize| {
        let subs = board.target.saturating_sub(board.ships[ship].score).div_ceil(for_a_sub);
        subs.saturating_sub(u32::from(sinker == Some(ship)))
    };
    let manned = || (0..4).filter(|&ship| board.ships[ship].is_manned);
    if let Some(winner) = manned().find(|&ship| needed(ship) == 0) {
        return f32::from(u8::from(winner == own));
    }
    let claim = |ship: usize| 1.0 / needed(ship).pow(2) as f32;
    claim(own) / manned().map(claim).sum::<f32>()
}
