//! One vessel's best plan against a growing mixture of the enemy's.
//!
//! Hits add up over segments, and a shot's worth depends only on where both vessels stop. So the
//! mixture boils down to a running total for each stop, and the best plan is a pass over routes.

use fathom_machine::Dice;

use super::HIT;
use super::outlook::Outlook;
use crate::compass::Direction;
use crate::sea_duel::routes::{Plan, Routes, Stop};
use crate::sea_duel::rules::{Both, Vessel};

/// One of our stops against one of theirs.
#[derive(Clone, Copy)]
struct Meeting {
    /// For each direction, whether our shot hits.
    hitting: [bool; 4],
    /// For each direction, whether theirs does.
    exposed: [bool; 4],
    /// The worth of ending the turn so; 0 in the first segment.
    afterwards: i32,
}

/// The weighted totals for one of our stops.
#[derive(Clone, Copy, Default)]
struct Prospect {
    /// The worth of being there, before our own shots.
    standing: i64,
    /// For each direction, the weight of the enemy plans that a shot would hit.
    aim: [i64; 4],
    /// A fixed error in judging it, per unit of weight.
    bias: i64,
}

pub(super) struct Planner<'a> {
    own: &'a Routes,
    enemy: &'a Routes,
    ammo: usize,
    shot_price: i64,
    /// By segment, then their stop, then ours.
    meetings: [Vec<Vec<Meeting>>; 2],
    prospects: [Vec<Prospect>; 2],
    weight: i64,
}

impl<'a> Planner<'a> {
    pub fn new(vessel: Vessel, routes: &'a Both<Routes>, outlook: &Outlook) -> Self {
        let own = &routes[vessel];
        let enemy = &routes[vessel.enemy()];
        let meetings = [0, 1].map(|segment| {
            let against = |&theirs: &Stop| {
                let meet = |&ours: &Stop| Meeting {
                    hitting: Direction::ALL.map(|d| vessel.hits(ours.pose, d, theirs.pose)),
                    exposed: Direction::ALL.map(|d| vessel.enemy().hits(theirs.pose, d, ours.pose)),
                    afterwards: if segment == 1 { outlook.worth(vessel, ours, theirs) } else { 0 },
                };
                own.stops[segment].iter().map(meet).collect()
            };
            enemy.stops[segment].iter().map(against).collect()
        });
        Self {
            own,
            enemy,
            ammo: outlook.ammo(vessel),
            shot_price: outlook.shot_price(vessel),
            meetings,
            prospects: [0, 1].map(|segment| vec![Prospect::default(); own.stops[segment].len()]),
            weight: 0,
        }
    }

    pub fn misjudge(&mut self, by: i32, dice: &mut Dice) {
        for prospect in self.prospects.iter_mut().flatten() {
            prospect.bias = dice.between(-by, by).into();
        }
    }

    /// What a thoughtless captain might do: stay or wander, and fire at an enemy that keeps still.
    pub fn naive_plans(&self, dice: &mut Dice) -> Vec<Plan> {
        let plan = |index| {
            let route = if index < 4 { 0 } else { dice.below(self.own.all.len()) };
            let shots = [0, 1].map(|segment| {
                let hitting = self.meetings[segment][0][self.own.all[route].stops[segment]].hitting;
                let aim = Direction::ALL.into_iter().find(|&direction| hitting[direction as usize]);
                [aim.filter(|_| self.ammo > 0); 2]
            });
            Plan { route, shots }
        };
        (0..16).map(plan).collect()
    }

    /// Adds an enemy plan to the mixture.
    pub fn expect(&mut self, plan: &Plan, weight: i64) {
        self.weight += weight;
        for segment in 0..2 {
            let meetings = &self.meetings[segment][self.enemy.all[plan.route].stops[segment]];
            for (prospect, meeting) in self.prospects[segment].iter_mut().zip(meetings) {
                let shots = plan.shots[segment].iter().flatten();
                let taken = shots.filter(|&&shot| meeting.exposed[shot as usize]).count() as i64;
                prospect.standing += weight * (i64::from(meeting.afterwards) - HIT * taken);
                for (aim, hits) in prospect.aim.iter_mut().zip(meeting.hitting) {
                    *aim += weight * i64::from(hits);
                }
            }
        }
    }

    pub fn best_plan(&self) -> Plan {
        // For each stop: the worth of standing there, the best direction, and one shot's profit.
        let stops = self.prospects.each_ref().map(|prospects| {
            let judge = |prospect: &Prospect| {
                let aim = Direction::ALL.into_iter().max_by_key(|&d| prospect.aim[d as usize]);
                let hit = aim.map_or(0, |direction| prospect.aim[direction as usize]);
                let profit = (HIT * hit - self.shot_price * self.weight).max(0);
                (prospect.standing + prospect.bias * self.weight, aim, profit)
            };
            prospects.iter().map(judge).collect::<Vec<_>>()
        });
        let mut best = (i64::MIN, Plan { route: 0, shots: Default::default() });
        for (index, route) in self.own.all.iter().enumerate() {
            let [first, second] = [0, 1].map(|segment| stops[segment][route.stops[segment]]);
            // Scarce ammo goes to the better segment.
            let most = self.ammo.min(2);
            let rest = self.ammo.saturating_sub(2).min(2);
            let rounds = if first.2 >= second.2 { [most, rest] } else { [rest, most] };
            let worth =
                first.0 + second.0 + first.2 * rounds[0] as i64 + second.2 * rounds[1] as i64;
            if worth > best.0 {
                let shots =
                    [(first, rounds[0]), (second, rounds[1])].map(|((_, aim, profit), rounds)| {
                        [0, 1].map(|slot| aim.filter(|_| profit > 0 && slot < rounds))
                    });
                best = (worth, Plan { route: index, shots });
            }
        }
        best.1
    }
}
