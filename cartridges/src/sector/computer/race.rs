//! The race for the sub, played out over a sample of its futures.
//!
//! A range splits a set of futures by what it would read, and a ship then makes the move that gives it
//! a shot in most of those that it cannot tell apart.

use fathom_machine::Dice;

use super::Skill;
use crate::compass::Heading;
use crate::sector::depth::Odds;
use crate::sector::futures::{FUTURES, Futures, Targets, each, readings, tracks};
use crate::sector::plot::Plot;
use crate::sector::rules::chart::{FIRING_RANGE, TOP_SPEED};
use crate::sector::rules::{Board, Event, Point, Shot, View};

/// Turns looked ahead: six rounds.
const HORIZON: usize = 25;
/// What a shot now is worth, in points of distance.
const SHOT: f64 = 7.0;
/// The chance that a rival's first and later shots have the right depth.
const RIVAL_AIM: [f64; 2] = [0.42, 0.9];

#[derive(Clone, Copy)]
struct Run {
    heading: Heading,
    speed: i32,
    end: Point,
    /// Where it ends in a firing position.
    shots: Futures,
}

pub struct Race {
    board: Board,
    /// Where the sub is at each turn from now, in each future.
    tracks: Vec<[Point; FUTURES]>,
    own_runs: Vec<Run>,
    /// On this ship's next turn.
    next_targets: Targets,
    /// For each of the next three turns: the futures by the range that its ship will read, and its runs.
    rivals: [(Vec<Futures>, Vec<Run>); 3],
    /// Each ship's chance of the right depth with its next shot.
    aims: [f64; 4],
}

fn split(known: &[Futures], by: &[Futures]) -> Vec<Futures> {
    known.iter().flat_map(|a| by.iter().map(move |b| a & b)).filter(|&part| part != 0).collect()
}

/// Every move that strikes no other ship, with the first being none.
fn runs(board: &Board, ship: usize, from: Point, sub: &Targets) -> Vec<Run> {
    let along = |heading| {
        let clear =
            from.path(heading, TOP_SPEED).take_while(|&at| board.ship_at(at, ship).is_none());
        (1..).zip(clear).map(move |(speed, end)| (heading, speed, end))
    };
    let all = [(board.ships[ship].heading, 0, from)]
        .into_iter()
        .chain(Heading::ALL.into_iter().flat_map(along));
    let run = |(heading, speed, end)| Run { heading, speed, end, shots: sub.shots_from(end) };
    all.map(run).collect()
}

/// Where a ship gets a shot, given what it knows.
fn shots_taken(known: &[Futures], runs: &[Run]) -> Futures {
    let useful: Vec<Futures> =
        runs.iter().map(|run| run.shots).filter(|&shots| shots != 0).collect();
    let best = |part: &Futures| {
        useful.iter().map(|shots| shots & part).max_by_key(|shots| shots.count_ones())
    };
    known.iter().filter_map(best).fold(0, |all, shots| all | shots)
}

impl Race {
    pub fn new(view: &View, plot: &Plot, odds: Odds, dice: &mut Dice) -> Self {
        let board = view.board;
        let me = view.board.turn.ship;
        let tracks = tracks(plot, board.ship().at, HORIZON, dice);
        let rivals = [1, 2, 3].map(|turn| {
            let ship = (me + turn) % 4;
            let sub = &tracks[turn];
            let at = board.ships[ship].at;
            if board.ships[ship].is_manned {
                (readings(at, sub), runs(&board, ship, at, &Targets::new(sub)))
            } else {
                (vec![Futures::MAX], Vec::new())
            }
        });
        let mut aims = std::array::from_fn(|rival| {
            let has_missed = |event: &Event| matches!(*event, Event::Fired { ship, shot: Shot::Off(_), .. } if ship == rival);
            RIVAL_AIM[usize::from(view.log.iter().any(has_missed))]
        });
        aims[me] = odds.into_iter().fold(0.0, f64::max);
        Self {
            own_runs: runs(&board, me, board.ship().at, &Targets::new(&tracks[0])),
            next_targets: Targets::new(&tracks[4]),
            board,
            tracks,
            rivals,
            aims,
        }
    }

    /// The heading and speed to move at.
    pub fn best_run(&self, skill: &Skill, dice: &mut Dice) -> (Heading, i32) {
        let judged = self.own_runs.iter().map(|run| {
            let worth =
                self.worths(run, &[Futures::MAX], skill).iter().sum::<f64>() / FUTURES as f64;
            (worth + skill.misjudgement * dice.below(1000) as f64 / 1000.0, run)
        });
        judged
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or((Heading::N, 0), |(_, run)| (run.heading, run.speed))
    }

    /// Whether a range before moving would help the others more than it helps this ship.
    pub fn is_better_left_unranged(&self, skill: &Skill) -> bool {
        let worth = |known: &[Futures]| {
            let worths: Vec<_> =
                self.own_runs.iter().map(|run| self.worths(run, known, skill)).collect();
            let best = |&part: &Futures| {
                worths.iter().map(|w| each(part).map(|f| w[f]).sum()).fold(f64::MIN, f64::max)
            };
            known.iter().map(best).sum::<f64>()
        };
        worth(&[Futures::MAX]) > worth(&readings(self.board.ship().at, &self.tracks[0]))
    }

    /// What a move is worth in each future, when all can tell the `known` parts apart.
    fn worths(&self, run: &Run, known: &[Futures], skill: &Skill) -> [f64; FUTURES] {
        let shots = if self.board.turn.may_fire { run.shots } else { 0 };
        let first_round = (skill.rivalry > 0.0).then(|| self.first_round(run.end, shots, known));
        std::array::from_fn(|future| {
            let chance = first_round
                .as_ref()
                .map_or(0.0, |round| self.chance_to_win(future, run.end, round));
            let distance = run.end.range_to(self.tracks[skill.lead][future]);
            SHOT * ((shots >> future) & 1) as f64 - f64::from(distance) + skill.rivalry * chance
        })
    }

    /// Where there is a shot on this turn and each of the next four.
    fn first_round(&self, end: Point, shots: Futures, known: &[Futures]) -> [Futures; 5] {
        let me = self.board.turn.ship;
        let mut round = [shots; 5];
        let mut known =
            if shots == 0 { known.to_vec() } else { split(known, &readings(end, &self.tracks[0])) };
        for (turn, (ranges, runs)) in (1..).zip(&self.rivals) {
            let at = self.board.ships[(me + turn) % 4].at;
            let in_the_way = at.bearing_of(end).map(|heading| (heading, at.range_to(end)));
            let is_clear = |run: &Run| {
                in_the_way
                    .is_none_or(|(heading, range)| run.heading != heading || run.speed < range)
            };
            known = split(&known, ranges);
            round[turn] =
                shots_taken(&known, &runs.iter().copied().filter(is_clear).collect::<Vec<_>>());
        }
        let sub = &self.tracks[4];
        round[4] = shots_taken(
            &split(&known, &readings(end, sub)),
            &runs(&self.board, me, end, &self.next_targets),
        );
        round
    }

    /// After the first round everyone knows where the sub is, and only distance counts.
    fn chance_to_win(&self, future: usize, end: Point, first_round: &[Futures; 5]) -> f64 {
        let me = self.board.turn.ship;
        let mut aims = self.aims;
        let mut afloat = 1.0;
        let mut won = 0.0;
        for (turn, track) in self.tracks.iter().enumerate() {
            let ship = (me + turn) % 4;
            let has_shot = if let Some(shots) = first_round.get(turn) {
                (shots >> future) & 1 == 1
            } else {
                let from = if ship == me { end } else { self.board.ships[ship].at };
                let reach = TOP_SPEED * turn.div_ceil(4) as i32 + FIRING_RANGE / 2;
                self.board.ships[ship].is_manned && from.range_to(track[future]) <= reach
            };
            if afloat < 0.01 {
                break;
            } else if has_shot {
                let sunk = afloat * aims[ship];
                won += if ship == me { sunk } else { 0.0 };
                afloat -= sunk;
                aims[ship] = aims[ship].max(RIVAL_AIM[1]);
            }
        }
        won
    }
}
