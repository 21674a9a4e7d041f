//! All that is public as a round begins.

use super::habits::{Habits, Kind};
use super::round::SolvedRound;
use super::valuer::{Contact, Valuer};
use crate::dots::Dots;
use crate::duel::search::soft_shares;
use crate::trackangel::belief::{shown, squares_that_fit};
use crate::trackangel::rules::board::poses;
use crate::trackangel::rules::{Board, Entry, Pose, Round, View, fix_after};

/// A clue may have come from any orders at all with this chance, so nothing possible is ruled out.
const SLIPS: f32 = 0.12;
/// A pose is left out of a solution if it is less likely than this.
pub const NEGLIGIBLE: f32 = 0.0003;
/// A start that is worse by this much score is made about a third as often.
const START_SOFTNESS: f32 = 0.015;

/// The poses that a boat may have, each with its chance.
pub type Range = Vec<(Pose, f32)>;

#[derive(Clone)]
pub struct Situation {
    pub board: Board,
    /// This one included.
    pub rounds_left: usize,
    /// The hits that each boat can still take.
    pub lives: [usize; 2],
    pub deaf: Option<usize>,
    /// Each side's torpedo that has a round to run.
    pub torpedoes: [Option<Pose>; 2],
    pub is_reloading: [bool; 2],
    pub fix: Option<usize>,
    pub habits: [Habits; 2],
    pub ranges: [Range; 2],
}

/// A pose to start in.
pub struct Start {
    pub pose: Pose,
    pub value: f32,
    pub share: f32,
}

impl Situation {
    /// Each boat is anywhere in its home ranks.
    pub fn before_the_start(view: &View) -> Self {
        let anywhere =
            |side| normalised(poses(view.board.home(side)).map(|pose| (pose, 1.0)).collect());
        Self {
            board: view.board,
            rounds_left: view.limit,
            lives: [view.hits_to_sink; 2],
            deaf: view.deaf,
            torpedoes: [None; 2],
            is_reloading: [false; 2],
            fix: None,
            habits: [Habits::default(); 2],
            ranges: [0, 1].map(anywhere),
        }
    }

    pub fn weigh_starts(&self, valuer: &Valuer, side: usize) -> Vec<Start> {
        /// Every fifth of the enemy's poses is enough, and takes in each heading.
        const STRIDE: usize = 5;
        let contact = valuer.contact(&Contact::at_the_start(self, side));
        let enemies = self.ranges[1 - side].iter().step_by(STRIDE);
        let enemies: Vec<_> =
            enemies.map(|&(pose, _)| valuer.enemy_boat(self.board, pose)).collect();
        let value = |&(pose, _): &(Pose, f32)| {
            let own = valuer.own_boat(self.board, pose);
            let total: f32 = enemies.iter().map(|enemy| valuer.value(&own, enemy, &contact)).sum();
            total / enemies.len() as f32
        };
        let values: Vec<f32> = self.ranges[side].iter().map(value).collect();
        let shares = soft_shares(&values, START_SOFTNESS);
        let starts = self.ranges[side].iter().zip(values).zip(shares);
        starts.map(|((&(pose, _), value), share)| Start { pose, value, share }).collect()
    }

    /// The same once both have chosen where to start, as a master would or at random.
    pub fn started(mut self, valuer: &Valuer) -> Self {
        self.ranges = [0, 1].map(|side| {
            let starts = self.weigh_starts(valuer, side);
            let even = 1.0 / starts.len() as f32;
            starts.iter().map(|start| (start.pose, start.share.midpoint(even))).collect()
        });
        self
    }

    /// The situation after a round. Without its solution, the clues are read as coming from habit.
    pub fn after(&self, round: &Round, solved: Option<&SolvedRound>) -> Self {
        Self {
            rounds_left: self.rounds_left.saturating_sub(1),
            lives: [0, 1].map(|side| self.lives[side].saturating_sub(round[1 - side].hits())),
            torpedoes: round.each_ref().map(Entry::torpedo),
            is_reloading: round.each_ref().map(|entry| entry.armed.is_some()),
            fix: fix_after(round),
            habits: [0, 1].map(|side| self.habits[side].after(Kind::of(&round[side]))),
            ranges: [0, 1].map(|side| self.range_after(round, side, solved)),
            ..*self
        }
    }

    fn range_after(&self, round: &Round, side: usize, solved: Option<&SolvedRound>) -> Range {
        /// This keeps a possible pose possible.
        const LEAST: f32 = 1e-12;
        if let Some(boat) = shown(round, side) {
            return vec![(boat, 1.0)];
        }
        let entry = &round[side];
        let deadly = self.deadly_to(side);
        let mut weights = vec![0.0; Pose::COUNT];
        for &(from, chance) in &self.ranges[side] {
            for (end, share) in self.habits[side].ways_to(self, side, from, entry, deadly) {
                weights[end.index()] += (SLIPS * chance * share).max(LEAST);
            }
        }
        if let Some(solved) = solved {
            for (end, share) in solved.captains[side].ways_to(entry) {
                weights[end.index()] += (1.0 - SLIPS) * share;
            }
        }
        let fitting = squares_that_fit(self.board, &round[1 - side], self.fix == Some(1 - side));
        let reached = poses(fitting).map(|pose| (pose, weights[pose.index()]));
        normalised(reached.filter(|&(_, weight)| weight > 0.0).collect())
    }

    /// Makes sure that a solution will have orders for these poses.
    pub fn allow_for(&mut self, side: usize, boats: &[Pose]) {
        let range = &mut self.ranges[side];
        for &boat in boats {
            match range.iter_mut().find(|(pose, _)| *pose == boat) {
                Some((_, chance)) => *chance = chance.max(NEGLIGIBLE),
                None => range.push((boat, NEGLIGIBLE)),
            }
        }
    }

    /// The squares on which the other side's old torpedo would hit a side.
    pub fn deadly_to(&self, side: usize) -> Dots {
        self.torpedoes[1 - side].map_or(Dots::NONE, |torpedo| self.board.deadly(torpedo))
    }

    /// How many squares a side's range is as good as spread evenly over.
    pub fn cover(&self, side: usize) -> f32 {
        let mut squares = [0.0; 256];
        for (pose, chance) in &self.ranges[side] {
            squares[pose.at.index()] += chance;
        }
        1.0 / squares.iter().map(|chance| chance * chance).sum::<f32>().max(0.01)
    }
}

fn normalised(mut range: Range) -> Range {
    let total: f32 = range.iter().map(|(_, weight)| weight).sum();
    for (_, weight) in &mut range {
        *weight /= total;
    }
    range
}
