//! The computer commander.
//!
//! Every level plots exactly. Levels differ in what they make of the plot: a beginner steers
//! roughly for where the sub is now, a veteran for where it will be, and an ace plays out the
//! race with the other ships and keeps to itself a range that would help only them.

mod race;

use fathom_machine::Dice;

use super::depth;
use super::plot::Plot;
use super::rules::{Action, Board, Point, View};
use crate::compass::Heading;
use race::Race;

struct Skill {
    /// How many points it may misjudge a move by.
    misjudgement: f64,
    /// How many of the sub's moves it leads by.
    lead: usize,
    /// How much the race counts for, in points of distance for a sure win.
    rivalry: f64,
    /// Whether it guesses the depth from the others' misses.
    reads_rivals: bool,
    keeps_secrets: bool,
}

impl Skill {
    fn at(level: u8) -> Self {
        let index = usize::from(level - 1);
        Self {
            misjudgement: [14.0, 11.0, 9.0, 7.0, 5.0, 3.5, 2.0, 1.5, 1.0, 0.01][index],
            lead: [0, 0, 1, 2, 2, 3, 4, 4, 4, 4][index],
            rivalry: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 10.0, 25.0, 50.0, 80.0][index],
            reads_rivals: level >= 8,
            keeps_secrets: level >= 9,
        }
    }
}

/// A shot less likely than this to be in the right direction is not worth the SOS.
const WORTH_A_SHOT: f64 = 0.2;

pub(super) fn decide(view: &View, plot: &Plot, level: u8, dice: &mut Dice) -> Vec<Action> {
    let board = &view.board;
    let skill = Skill::at(level);
    if board.sunk_by.is_some() {
        return vec![Action::Chase];
    }
    let turn = board.turn;
    let ship = board.ship();
    let places: Vec<Point> = plot.fixes().map(|(at, _)| at).collect();
    let (aim, chance) = best_aim(ship.at, &places);
    let odds = depth::odds(view, plot, skill.reads_rivals);
    let would_learn = would_learn(board, &places);
    let fire = vec![Action::Fire {
        aim,
        depth: depth::choose(odds, if skill.reads_rivals { 6 } else { 2 }, dice),
    }];
    if turn.may_fire && chance >= 1.0 {
        return fire;
    }
    if turn.has_moved {
        let has_rivals = board.ships.iter().filter(|ship| ship.is_manned).count() > 1;
        let is_telling = !(skill.keeps_secrets && has_rivals) || (turn.may_fire && chance > 0.0);
        return match turn.may_fire && chance >= WORTH_A_SHOT {
            _ if would_learn && is_telling => vec![Action::Range],
            true => fire,
            false => vec![Action::Next],
        };
    }
    let race = Race::new(view, plot, odds, dice);
    if would_learn && !(skill.keeps_secrets && race.is_better_left_unranged(&skill)) {
        return vec![Action::Range];
    }
    let (heading, speed) = race.best_run(&skill, dice);
    ship.helm_to(heading, speed).chain([Action::Move]).collect()
}

/// Whether the ship may take a range, and it would tell some of the places apart.
pub(super) fn would_learn(board: &Board, places: &[Point]) -> bool {
    let at = board.ship().at;
    board.turn.reading.is_none()
        && places.windows(2).any(|pair| at.reading_of(pair[0]) != at.reading_of(pair[1]))
}

/// The aim that covers most of the places, and the share that it covers.
pub(super) fn best_aim(from: Point, places: &[Point]) -> (Heading, f64) {
    let near: Vec<Point> =
        places.iter().copied().filter(|&at| from.reading_of(at).can_fire).collect();
    let covered =
        |aim| near.iter().filter(|&&at| from.line_of_fire(aim).any(|hit| hit == at)).count();
    let aim = Heading::ALL.into_iter().rev().max_by_key(|&aim| covered(aim)).unwrap_or(Heading::N);
    (aim, covered(aim) as f64 / places.len().max(1) as f64)
}
