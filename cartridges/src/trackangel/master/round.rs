//! Solving one round for both ranges.
//!
//! What a pair of orders is worth is the network's value of where the boats end, plus each side's
//! hits. The two parts add up, so neither side's shots need be listed against the other's.

use fathom_machine::{Alternative, Weighing};

use super::captain::{Captain, Ending, Forecast, Worths};
use super::habits::Kind;
use super::pressure::Pressure;
use super::situation::Situation;
use super::valuer::{Contact, Valuer};
use crate::dots::{Dot, Dots};
use crate::duel::search::weight_of_round;
use crate::trackangel::rules::{Board, Order, Pose};

/// The fewest and the most rounds of regret matching.
const ITERATIONS: [usize; 2] = [8, 200];
/// The fewest of the enemy's endings that stand for all of them.
const FEWEST_COLUMNS: usize = 24;

#[derive(Clone, Copy)]
pub struct Effort {
    /// About how many pairs of endings each side has the network value.
    pub pairs: usize,
    /// About how many times regret matching visits an ending.
    pub steps: usize,
}

pub struct SolvedRound {
    pub captains: [Captain; 2],
    prospects: [Prospects; 2],
}

/// What one side's endings are worth against the enemy's.
struct Prospects {
    board: Board,
    /// For each of the enemy's endings, the column that stands for it.
    column_of: Vec<usize>,
    /// In each column, the network's value for each of our endings.
    columns: Vec<Vec<f32>>,
    stakes: Stakes,
    /// Where the enemy's old torpedo would hit us, and ours the enemy.
    deadly: [Dots; 2],
    /// Whether we, and the enemy, have a fix.
    has_fix: [bool; 2],
    is_the_last: bool,
}

/// The score that we gain by a hit, and lose by taking one.
#[derive(Clone, Copy)]
pub struct Stakes {
    pub gain: f32,
    pub loss: f32,
}

impl SolvedRound {
    /// `carelessness` is the share of each side's play that is taken to be habit.
    pub fn new(
        valuer: &Valuer,
        situation: &Situation,
        carelessness: [f32; 2],
        effort: Effort,
    ) -> Self {
        let captains = [0, 1].map(|side| Captain::new(situation, side, carelessness[side]));
        Self::between(captains, valuer, situation, effort)
    }

    pub fn between(
        mut captains: [Captain; 2],
        valuer: &Valuer,
        situation: &Situation,
        effort: Effort,
    ) -> Self {
        let prospects =
            [0, 1].map(|side| Prospects::new(valuer, situation, side, &captains, effort));
        let endings = captains[0].endings.len() + captains[1].endings.len();
        let iterations = (effort.steps / endings.max(1)).clamp(ITERATIONS[0], ITERATIONS[1]);
        for iteration in 1..=iterations {
            for side in 0..2 {
                let worths =
                    prospects[side].worths(&captains[side], &captains[1 - side].forecast());
                captains[side].learn(&worths, weight_of_round(iteration));
            }
        }
        for captain in &mut captains {
            captain.settle();
        }
        Self { captains, prospects }
    }

    /// The orders of a side whose boat has this pose.
    pub fn weighing(&self, side: usize, boat: Pose) -> Weighing<Order> {
        let captain = &self.captains[side];
        let worths = self.prospects[side].worths(captain, &self.captains[1 - side].forecast());
        let mut alternatives = Vec::new();
        for beginning in captain.beginnings.iter().filter(|beginning| beginning.pose == boat) {
            for (&place, &share) in beginning.endings.iter().zip(&beginning.choice.shares) {
                let ending = &captain.endings[place];
                let value = worths.endings[place];
                if ending.kind != Kind::Fire {
                    alternatives.push(Alternative::new(vec![ending.order(boat, 0)], value, share));
                }
                for (shot, (_, armed)) in ending.shots.iter().enumerate() {
                    let value = value + worths.torpedoes[armed.index()];
                    let share = share * ending.aim.shares[shot];
                    alternatives.push(Alternative::new(
                        vec![ending.order(boat, shot)],
                        value,
                        share,
                    ));
                }
            }
        }
        Weighing::new(alternatives)
    }

    #[cfg(feature = "study")]
    pub fn stakes(&self, side: usize) -> Stakes {
        self.prospects[side].stakes
    }
}

impl Prospects {
    fn new(
        valuer: &Valuer,
        situation: &Situation,
        side: usize,
        captains: &[Captain; 2],
        effort: Effort,
    ) -> Self {
        let board = situation.board;
        let own = &captains[side].endings;
        let enemy = &captains[1 - side];
        let typical = typical_endings(enemy, (effort.pairs / own.len().max(1)).max(FEWEST_COLUMNS));
        let quiet = Contact::quiet(situation, side);
        let boats: Vec<_> = own.iter().map(|ending| valuer.own_boat(board, ending.pose)).collect();
        let outlooks = Kind::ALL.map(|ours| {
            Kind::ALL.map(|theirs| {
                [[false, false], [false, true], [true, false], [true, true]]
                    .map(|scans| valuer.contact(&Contact { kinds: [ours, theirs], scans, ..quiet }))
            })
        });
        let column = |theirs: &&Ending| {
            let enemy = valuer.enemy_boat(board, theirs.pose);
            let value = |(ours, boat): (&Ending, _)| {
                let scans = 2 * usize::from(ours.pose.scans(theirs.pose.at))
                    + usize::from(theirs.pose.scans(ours.pose.at));
                valuer.value(
                    boat,
                    &enemy,
                    &outlooks[ours.kind as usize][theirs.kind as usize][scans],
                )
            };
            own.iter().zip(&boats).map(value).collect()
        };
        Self {
            board,
            column_of: enemy.endings.iter().map(|ending| most_alike(&typical, ending)).collect(),
            columns: typical.iter().map(column).collect(),
            stakes: stakes(valuer, board, &quiet, own, &typical),
            deadly: [side, 1 - side].map(|side| situation.deadly_to(side)),
            has_fix: [side, 1 - side].map(|side| situation.fix == Some(side)),
            is_the_last: situation.rounds_left <= 1,
        }
    }

    fn worths(&self, own: &Captain, enemy: &Forecast) -> Worths {
        let pressure = Pressure::of(self.board);
        let hits = self.hits(&enemy.boats, self.has_fix[0], &pressure.on_boat);
        let blows = self.hits(&enemy.torpedoes, self.has_fix[1], &pressure.of_torpedo);
        let run_down: f32 =
            self.deadly[1].iter().map(|at| chance_of_square(&enemy.boats, at)).sum();
        let before_lying = |ending: &Ending| {
            let taken = blows[ending.pose.index()]
                + f32::from(u8::from(self.deadly[0].has(ending.pose.at)));
            self.stakes.gain * run_down - self.stakes.loss * taken
        };
        let mut endings: Vec<f32> = own.endings.iter().map(before_lying).collect();
        let mut chances = vec![0.0; self.columns.len()];
        for (&column, chance) in self.column_of.iter().zip(&enemy.endings) {
            chances[column] += chance;
        }
        for (column, chance) in self.columns.iter().zip(chances).filter(|(_, chance)| *chance > 0.0)
        {
            for (worth, value) in endings.iter_mut().zip(column) {
                *worth += chance * value;
            }
        }
        Worths { endings, torpedoes: hits.iter().map(|hits| self.stakes.gain * hits).collect() }
    }

    /// Given the chance of a boat in each pose, the hits of a torpedo in each; or the other way round.
    fn hits(&self, chances: &[f32], has_fix: bool, pressure: &[Vec<(Pose, f32)>]) -> Vec<f32> {
        /// A pose less likely than this presses too little to count.
        const SLIGHT: f32 = 1e-4;
        let squares = self.board.squares();
        let mut hits = vec![0.0; Pose::COUNT];
        for at in squares.iter() {
            let chance = chance_of_square(chances, at);
            if chance == 0.0 {
                continue;
            }
            let blast = Dots::from(at).spread(squares, has_fix.into());
            for near in blast.iter() {
                for hits in &mut hits[8 * near.index()..][..8] {
                    *hits += chance;
                }
            }
            for pose in (8 * at.index()..)
                .take(8)
                .filter(|&pose| chances[pose] > SLIGHT && !self.is_the_last)
            {
                for (other, share) in
                    pressure[pose].iter().filter(|(other, _)| !blast.has(other.at))
                {
                    hits[other.index()] += chances[pose] * share;
                }
            }
        }
        hits
    }
}

fn chance_of_square(by_pose: &[f32], at: Dot) -> f32 {
    by_pose[8 * at.index()..][..8].iter().sum()
}

/// About `count` of a captain's endings, of every kind, spread as its habits would spread them.
fn typical_endings(captain: &Captain, count: usize) -> Vec<&Ending> {
    if captain.endings.len() <= count {
        return captain.endings.iter().collect();
    }
    let mut typical = Vec::new();
    for kind in Kind::ALL {
        let of_the_kind = || {
            captain.endings.iter().zip(&captain.by_habit).filter(|(ending, _)| ending.kind == kind)
        };
        let stride = of_the_kind().map(|(_, chance)| chance).sum::<f32>() / (count / 3) as f32;
        let mut to_next = stride / 2.0;
        for (ending, chance) in of_the_kind() {
            to_next -= chance;
            if to_next <= 0.0 {
                typical.push(ending);
                to_next = to_next.rem_euclid(stride);
            }
        }
    }
    typical
}

fn most_alike(typical: &[&Ending], ending: &Ending) -> usize {
    let difference = |other: &Ending| {
        let turns = other.pose.heading.turn_to(ending.pose.heading).abs();
        2 * other.pose.at.steps_to(ending.pose.at)
            + 3 * turns
            + if other.kind == ending.kind { 0 } else { 100 }
    };
    (0..typical.len()).min_by_key(|&place| difference(typical[place])).unwrap_or(0)
}

/// What a life is worth to the network, over a few pairs of endings.
fn stakes(
    valuer: &Valuer,
    board: Board,
    quiet: &Contact,
    own: &[Ending],
    enemy: &[&Ending],
) -> Stakes {
    const PAIRS: usize = 12;
    let value_with = |lives: [usize; 2]| {
        let outlook = valuer.contact(&Contact { lives, ..*quiet });
        let value = |pair: usize| {
            let ours = valuer.own_boat(board, own.get(pair * own.len() / PAIRS)?.pose);
            let theirs = valuer.enemy_boat(board, enemy.get(pair * enemy.len() / PAIRS)?.pose);
            Some(valuer.value(&ours, &theirs, &outlook))
        };
        (0..PAIRS).filter_map(value).sum::<f32>() / PAIRS as f32
    };
    let [ours, theirs] = quiet.lives;
    let unhurt = value_with([ours, theirs]);
    Stakes {
        gain: (value_with([ours, theirs.saturating_sub(1)]) - unhurt).max(0.0),
        loss: (unhurt - value_with([ours.saturating_sub(1), theirs])).max(0.0),
    }
}
