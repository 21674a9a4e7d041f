//! Where each boat can be, and how likely each pose is, from the public clues alone.

use super::rules::board::{arms_on, poses};
use super::rules::{Board, Entry, Pose, Round, Shot, State, View, fix_after};
use crate::dots::Dots;
use crate::duel::Tracker;

/// A possible pose never weighs less, so that what is possible stays exact.
const LEAST: f32 = 1e-9;

#[derive(Clone)]
pub(super) struct Beliefs {
    board: Board,
    /// For each side, every pose that it can have, with its chance.
    pub of: [Vec<(Pose, f32)>; 2],
    /// What the last round left.
    torpedoes: [Option<Pose>; 2],
    fix: Option<usize>,
    has_begun: bool,
}

/// How likely a boat is to choose each of some poses: evenly, but for a torpedo's path.
pub fn spread(choices: impl Iterator<Item = Pose>, deadly: Dots) -> Vec<(Pose, f32)> {
    let mut weighed: Vec<_> =
        choices.map(|pose| (pose, if deadly.has(pose.at) { 0.1 } else { 1.0 })).collect();
    normalise(&mut weighed);
    weighed
}

fn normalise(weighed: &mut [(Pose, f32)]) {
    let total: f32 = weighed.iter().map(|(_, weight)| weight).sum();
    for (_, weight) in weighed {
        *weight = (*weight / total).max(LEAST);
    }
}

/// Where a side's boat is, if a ping of either side has shown it.
pub fn shown(round: &Round, side: usize) -> Option<Pose> {
    round[side].boat.filter(|_| round[side].ping.is_some() || round[1 - side].ping == Some(true))
}

/// Where a boat that has not been shown can be, by what the enemy's torpedoes and ping did.
pub fn squares_that_fit(board: Board, enemy: &Entry, enemy_had_fix: bool) -> Dots {
    board.squares().filtered(|at| {
        enemy.run.as_ref().is_none_or(|run| board.run(run.track[0], at) == *run)
            && enemy
                .armed
                .is_none_or(|armed| arms_on(armed.at, at, enemy_had_fix) == enemy.armed_hit)
            && enemy.boat.filter(|_| enemy.ping.is_some()).is_none_or(|pinger| !pinger.scans(at))
    })
}

impl Beliefs {
    pub fn squares(&self, side: usize) -> Dots {
        self.of[side].iter().map(|(pose, _)| pose.at).collect()
    }

    fn after(&self, side: usize, round: &Round) -> Vec<(Pose, f32)> {
        let board = self.board;
        let own = &round[side];
        let enemy = &round[1 - side];
        if let Some(boat) = shown(round, side) {
            return vec![(boat, 1.0)];
        }
        let deadly = self.torpedoes[1 - side].map_or(Dots::NONE, |torpedo| board.deadly(torpedo));
        let mut weights = vec![0.0; Pose::COUNT];
        for &(pose, weight) in &self.of[side] {
            let choices = if own.armed.is_some() {
                spread(board.leads(pose), deadly)
            } else {
                spread(board.ends(pose), deadly)
            };
            for (end, share) in choices {
                weights[end.index()] += weight * share;
            }
        }
        let fitting = squares_that_fit(board, enemy, self.fix == Some(1 - side));
        let could_fire = |&pose: &Pose| {
            own.armed
                .is_none_or(|armed| Shot::all().any(|shot| shot.arms(board, pose) == Some(armed)))
        };
        let reached = poses(fitting).filter(|pose| weights[pose.index()] > 0.0);
        let mut belief: Vec<_> =
            reached.filter(could_fire).map(|pose| (pose, weights[pose.index()])).collect();
        normalise(&mut belief);
        belief
    }
}

impl Tracker<State> for Beliefs {
    const IS_PUBLIC: bool = true;

    fn new(view: &View) -> Self {
        let of = [0, 1].map(|side| spread(poses(view.board.home(side)), Dots::NONE));
        Self { board: view.board, of, torpedoes: [None; 2], fix: None, has_begun: false }
    }

    fn observe(&mut self, round: &Round) {
        if std::mem::replace(&mut self.has_begun, true) {
            self.of = [0, 1].map(|side| self.after(side, round));
            self.torpedoes = round.each_ref().map(Entry::torpedo);
            self.fix = fix_after(round);
        }
    }
}
