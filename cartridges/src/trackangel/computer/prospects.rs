//! What one side is expected to do this round, and what that makes of the other's orders.

use fathom_machine::Dice;

use super::standoff::Standoff;
use crate::dots::Dots;
use crate::trackangel::belief::spread;
use crate::trackangel::rules::board::poses;
use crate::trackangel::rules::{Board, Deed, Order, Pose, Shot, View};
use crate::trackangel::tables::{Tables, first_place, second_place};

// In hits. All were tuned by self-play.
/// The price of giving up perfect cover, by a ping and by a shot.
const PING_COVER: f32 = 0.09;
const SHOT_COVER: f32 = 0.076;
/// How many passes of play the enemy's habits count for.
const HABIT: f32 = 14.0;
/// The price of reloading.
const RELOADING: f32 = 0.045;
/// The worth of a torpedo that cannot be dodged, since its prey has a round to strike back.
const DOOM: f32 = 0.76;

/// Weights by [`Pose::index`]: where a side ends, pings from, and arms a torpedo.
pub struct Plans {
    ends: Vec<f32>,
    pings: Vec<f32>,
    torpedoes: Vec<f32>,
    total: f32,
}

/// The squares that the other side's old torpedo makes deadly.
fn deadly_to(view: &View, side: usize) -> Dots {
    view.torpedo(1 - side).map_or(Dots::NONE, |torpedo| view.board.deadly(torpedo))
}

impl Plans {
    /// Any orders, pinging and firing as often as this side has so far. A side that has always
    /// done one thing is trusted more to do it again.
    pub fn habitual(view: &View, side: usize, belief: &[(Pose, f32)]) -> Self {
        let tables = Tables::of(view.board);
        let deadly = deadly_to(view, side);
        let rounds = view.log.len() as f32;
        let pinged = view.log.iter().filter(|round| round[side].ping.is_some()).count() as f32;
        let fired = view.log.iter().filter(|round| round[side].armed.is_some()).count() as f32;
        let fires = match (view.is_reloading(side), view.fix() == Some(side)) {
            (true, _) => 0.0,
            (_, true) => 0.57,
            _ => ((fired + 0.1) / (rounds - fired + 0.82)).min(0.95),
        };
        let pings = ((pinged + 0.31) / (rounds + 0.66)).min(1.0 - fires);
        let total =
            HABIT + view.log.len().min(8) as f32 * 16.0 * (pings.max(fires) - 0.49).max(0.0);
        let mut plans = Self {
            ends: vec![0.0; Pose::COUNT],
            pings: vec![0.0; Pose::COUNT],
            torpedoes: vec![0.0; Pose::COUNT],
            total,
        };
        for &(pose, chance) in belief {
            for (end, share) in spread(view.board.ends(pose), deadly) {
                plans.ends[end.index()] += total * chance * share * (1.0 - pings - fires);
            }
            for (lead, share) in spread(view.board.leads(pose), deadly) {
                let weight = total * chance * share;
                let shots = &tables.shots[lead.index()];
                plans.ends[lead.index()] += weight * (pings + fires);
                plans.pings[lead.index()] += weight * pings;
                for (_, armed) in shots {
                    plans.torpedoes[armed.index()] += weight * fires / shots.len() as f32;
                }
            }
        }
        plans
    }

    pub fn add(&mut self, board: Board, from: Pose, order: Order, weight: f32) {
        let end = order.end(from);
        self.total += weight;
        self.ends[end.index()] += weight;
        match order.deed() {
            Some(Deed::Ping) => self.pings[end.index()] += weight,
            Some(Deed::Fire(shot)) => shot
                .arms(board, end)
                .into_iter()
                .for_each(|armed| self.torpedoes[armed.index()] += weight),
            None => {}
        }
    }
}

/// What ending the round in one pose is worth; 1 is a hit.
#[derive(Clone, Copy, Default)]
struct Worth {
    /// From torpedoes, old and new.
    safety: f32,
    /// From pings and from how the boats will lie: without a ping of its own, and with one.
    quiet: f32,
    pinging: f32,
    shot: Option<(f32, Shot)>,
}

pub struct Prospects<'a> {
    view: &'a View,
    side: usize,
    tables: &'static Tables,
    standoffs: &'a [Standoff],
    all: Vec<Pose>,
    deadly: Dots,
    /// How much it has to lose by showing itself, from 0 to 1.
    cover: f32,
    /// The poses that it might end in.
    pub ends: Vec<Pose>,
    worths: Vec<Worth>,
}

impl<'a> Prospects<'a> {
    /// `squares` is how many the enemy thinks it can be on.
    pub fn new(
        view: &'a View,
        side: usize,
        kinds: &[(Pose, f32)],
        squares: usize,
        standoffs: &'a [Standoff],
    ) -> Self {
        let mut ends: Vec<Pose> =
            kinds.iter().flat_map(|&(pose, _)| view.board.ends(pose)).collect();
        ends.sort_unstable();
        ends.dedup();
        Self {
            view,
            side,
            tables: Tables::of(view.board),
            standoffs,
            all: poses(view.board.squares()).collect(),
            deadly: deadly_to(view, side),
            cover: (squares as f32 / 74.0).min(1.0),
            ends,
            worths: vec![Worth::default(); Pose::COUNT],
        }
    }

    pub fn face(&mut self, enemy: &Plans, weighs_pings: bool) {
        self.face_torpedoes(enemy);
        if weighs_pings {
            self.face_pings(enemy);
        }
    }

    fn face_torpedoes(&mut self, enemy: &Plans) {
        let fix = self.view.fix();
        let squares = self.view.board.squares();
        let struck = |weights: &[f32], has_fix: bool| {
            let mut by_square = [0.0; 256];
            for dot in squares.iter() {
                let weight = weights[8 * dot.index()..][..8].iter().sum::<f32>() / enemy.total;
                Dots::from(dot)
                    .spread(squares, has_fix.into())
                    .iter()
                    .for_each(|near| by_square[near.index()] += weight);
            }
            by_square
        };
        let hits = struck(&enemy.ends, fix == Some(self.side));
        let blows = struck(&enemy.torpedoes, fix == Some(1 - self.side));
        let mut gains = vec![0.0; Pose::COUNT];
        let mut dooms = vec![0.0; Pose::COUNT];
        for torpedo in &self.all {
            let doomed = &self.tables.dooms[torpedo.index()];
            let theirs = enemy.torpedoes[torpedo.index()] / enemy.total;
            let trapped: f32 = doomed
                .iter()
                .filter(|boat| boat.at != torpedo.at)
                .map(|boat| enemy.ends[boat.index()])
                .sum();
            gains[torpedo.index()] =
                (hits[torpedo.at.index()] + DOOM * trapped / enemy.total).min(1.0);
            doomed
                .iter()
                .filter(|boat| boat.at != torpedo.at)
                .for_each(|boat| dooms[boat.index()] += theirs);
        }
        for end in &self.ends {
            let worth = &mut self.worths[end.index()];
            worth.safety = if self.deadly.has(end.at) {
                -1.0
            } else {
                -(blows[end.at.index()] + DOOM * dooms[end.index()]).min(1.0)
            };
            let shots = self.tables.shots[end.index()]
                .iter()
                .map(|&(shot, armed)| (gains[armed.index()], shot));
            worth.shot = shots.max_by(|a, b| a.0.total_cmp(&b.0));
        }
    }

    fn face_pings(&mut self, enemy: &Plans) {
        let weigh = |&pose: &Pose| {
            let there = enemy.ends[pose.index()];
            let pings = enemy.pings[pose.index()];
            (there > 1e-5 * enemy.total)
                .then(|| (second_place(pose), (there - pings) / enemy.total, pings / enemy.total))
        };
        let enemies: Vec<_> = self.all.iter().filter_map(weigh).collect();
        for &end in &self.ends {
            let standoffs = &self.standoffs[first_place(end)..];
            let mut quiet = 0.0;
            let mut pinging = -PING_COVER * self.cover;
            for &(place, is_quiet, pings) in &enemies {
                let standoff = standoffs[place];
                quiet += is_quiet * standoff.quiet[0] + pings * standoff.quiet[1];
                pinging += is_quiet * standoff.pinging[0] + pings * standoff.pinging[1];
            }
            let worth = &mut self.worths[end.index()];
            worth.quiet = quiet;
            worth.pinging = pinging;
        }
    }

    pub fn best_order(&self, from: Pose, misjudgement: f32, dice: &mut Dice) -> Option<Order> {
        let board = self.view.board;
        let worth = |end: Pose| self.worths[end.index()];
        let can_ping = self.view.deaf != Some(self.side);
        let can_fire = !self.view.is_reloading(self.side);
        let sails = board.ends(from).map(|end| (worth(end).quiet, end, None));
        let pings = board
            .leads(from)
            .filter(|_| can_ping)
            .map(|end| (worth(end).pinging, end, Some(Deed::Ping)));
        let shots = board.leads(from).filter(|_| can_fire).filter_map(|end| {
            let (gain, shot) = worth(end).shot?;
            Some((
                gain + (1.0 - gain) * (worth(end).quiet - SHOT_COVER * self.cover - RELOADING),
                end,
                Some(Deed::Fire(shot)),
            ))
        });
        let judged = sails.chain(pings).chain(shots).map(|(gain, end, deed)| {
            (gain + worth(end).safety + misjudgement * dice.below(1000) as f32 / 1000.0, end, deed)
        });
        judged.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, end, deed)| Order::new(from, end, deed))
    }
}
