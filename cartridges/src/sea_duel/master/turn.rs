//! One battle as a game of plans: what any two lead to, and the best answer to a mixture.

use super::position::{Network, Placing, Position, Tally, WIDTH, left_of, put_off, score_of};
use crate::compass::Direction;
use crate::duel::search::{Mixture, Role, SimultaneousTurn, Sum};
use crate::sea_duel::routes::{Plan, Routes, Shots};
use crate::sea_duel::rules::{Both, Order, Orders, Program, Vessel};

/// A vessel fires up to four shots, and up to all of them hit. That makes 15 cases.
const SALVOES: usize = 15;
/// In a first look at a route, it fires wherever a hit is at least so likely: once freely, and once
/// sparingly.
const WORTH_A_SHOT: [f32; 2] = [0.08, 0.4];
/// So many of the best routes then have their shots chosen with care.
const SHORT_LIST: usize = 12;

pub struct Turn<'a> {
    network: &'a Network,
    position: Position,
    own: Vessel,
    pub routes: Both<Routes>,
    /// For each segment and each pair of stops, a bit for each direction in which a vessel hits.
    hitting: [Vec<Both<u8>>; 2],
    /// What is known of each pair of last stops, once it has been needed.
    endings: Vec<Option<Box<Ending>>>,
    /// The same for each pair of salvoes.
    tallies: Vec<Option<Sum<WIDTH>>>,
}

struct Ending {
    placing: Sum<WIDTH>,
    /// The ship's score for each pair of salvoes, or NaN until it has been needed.
    values: [f32; SALVOES * SALVOES],
}

impl<'a> Turn<'a> {
    pub fn new(network: &'a Network, position: Position, own: Vessel) -> Self {
        let Placing { fleet, fuel } = position.placing;
        let routes = Both::from_fn(|vessel| Routes::new(vessel, fleet[vessel], fuel[vessel]));
        let hitting = [0, 1].map(|segment| {
            let mut pairs = Vec::new();
            for ship in &routes.ship.stops[segment] {
                for sub in &routes.sub.stops[segment] {
                    let poses = Both { ship: ship.pose, sub: sub.pose };
                    pairs.push(Both::from_fn(|by| {
                        let hits = |way: &Direction| by.hits(poses[by], *way, poses[by.enemy()]);
                        Direction::ALL.into_iter().filter(hits).map(|way| 1 << way as u8).sum()
                    }));
                }
            }
            pairs
        });
        let endings = hitting[1].iter().map(|_| None).collect();
        Self {
            network,
            position,
            own,
            routes,
            hitting,
            endings,
            tallies: vec![None; SALVOES * SALVOES],
        }
    }

    /// The plan that does what some orders do, if the vessel has the fuel and the ammo for them.
    pub fn affordable_plan(&self, vessel: Vessel, orders: Orders) -> Option<Plan> {
        self.routes[vessel].plan(orders).filter(|plan| self.has_ammo_for(vessel, plan))
    }

    /// The same for the keys of a whole turn.
    pub fn plan_of_keys(&self, vessel: Vessel, keys: &[Order]) -> Option<Plan> {
        self.affordable_plan(vessel, Program::of(keys)?.orders)
    }

    /// The position that two plans lead to.
    #[cfg(feature = "study")]
    pub fn after(&self, plans: Both<&Plan>) -> Position {
        Position { placing: self.placing_after(plans), tally: self.tally_after(plans) }
    }

    fn has_ammo_for(&self, vessel: Vessel, plan: &Plan) -> bool {
        shots_in(plan) <= self.position.tally.ammo[vessel]
    }

    /// Where the two plans' stops of a segment are, in the tables of pairs.
    fn pair(&self, plans: Both<&Plan>, segment: usize) -> usize {
        let stop = |vessel| self.routes[vessel].all[plans[vessel].route].stops[segment];
        stop(Vessel::Ship) * self.routes.sub.stops[segment].len() + stop(Vessel::Sub)
    }

    fn hits(&self, plans: Both<&Plan>) -> Both<u8> {
        let mut hits = Both::default();
        for segment in 0..2 {
            let hitting = self.hitting[segment][self.pair(plans, segment)];
            for vessel in Vessel::BOTH {
                for &way in plans[vessel].shots[segment].iter().flatten() {
                    hits[vessel] += (hitting[vessel] >> way as u8) & 1;
                }
            }
        }
        hits
    }

    fn placing_after(&self, plans: Both<&Plan>) -> Placing {
        let stops = Both::from_fn(|vessel| {
            let routes = &self.routes[vessel];
            routes.stops[1][routes.all[plans[vessel].route].stops[1]]
        });
        Placing {
            fleet: Both::from_fn(|vessel| stops[vessel].pose),
            fuel: Both::from_fn(|vessel| {
                left_of(self.position.placing.fuel[vessel], stops[vessel].burnt)
            }),
        }
    }

    fn tally_after(&self, plans: Both<&Plan>) -> Tally {
        self.position.tally.after(Both::from_fn(|vessel| shots_in(plans[vessel])), self.hits(plans))
    }

    fn ships_score(&mut self, plans: Both<&Plan>) -> f32 {
        let hits = self.hits(plans);
        let salvo = |vessel| {
            let shots = shots_in(plans[vessel]);
            usize::from(shots * (shots + 1) / 2 + hits[vessel])
        };
        let salvoes = SALVOES * salvo(Vessel::Ship) + salvo(Vessel::Sub);
        let pair = self.pair(plans, 1);
        match &self.endings[pair] {
            Some(ending) if !ending.values[salvoes].is_nan() => ending.values[salvoes],
            _ => self.work_out(plans, pair, salvoes),
        }
    }

    fn work_out(&mut self, plans: Both<&Plan>, pair: usize, salvoes: usize) -> f32 {
        let network = self.network;
        let placing = self.placing_after(plans);
        let tally = self.tally_after(plans);
        let ending = self.endings[pair].get_or_insert_with(|| {
            Box::new(Ending { placing: network.sum(&placing.inputs()), values: [f32::NAN; _] })
        });
        ending.values[salvoes] = tally.result().unwrap_or_else(|| {
            let tally = *self.tallies[salvoes].get_or_insert_with(|| network.sum(&tally.inputs()));
            put_off(network.value(&(ending.placing + tally)))
        });
        ending.values[salvoes]
    }

    /// A vessel's expected score with a plan.
    fn worth(&mut self, vessel: Vessel, plan: &Plan, against: &Mixture<Plan>) -> f32 {
        let mut ships = 0.0;
        for &(enemy, share) in against {
            ships += share * self.ships_score(paired(vessel, plan, enemy));
        }
        score_of(vessel, ships)
    }

    /// The chance of a hit in each direction, on each segment of a route.
    fn chances(&self, vessel: Vessel, route: usize, against: &Mixture<Plan>) -> [[f32; 4]; 2] {
        let plan = Plan { route, ..Plan::default() };
        [0, 1].map(|segment| {
            let mut chances = [0.0; 4];
            for &(enemy, share) in against {
                let hitting =
                    self.hitting[segment][self.pair(paired(vessel, &plan, enemy), segment)][vessel];
                for (way, chance) in chances.iter_mut().enumerate() {
                    *chance += share * f32::from((hitting >> way) & 1);
                }
            }
            chances
        })
    }

    /// A route with both shots of each segment fired the likeliest way, as far as the ammo goes.
    fn rough_plan(
        &self,
        vessel: Vessel,
        route: usize,
        chances: [[f32; 4]; 2],
        least_chance: f32,
    ) -> Plan {
        let aims = chances.map(|chances| {
            let aims = chances.into_iter().zip(Direction::ALL);
            aims.fold((0.0, Direction::North), |best, aim| if aim.0 > best.0 { aim } else { best })
        });
        let mut plan = Plan { route, ..Plan::default() };
        for segment in if aims[0].0 >= aims[1].0 { [0, 1] } else { [1, 0] } {
            let (chance, way) = aims[segment];
            for slot in 0..2 {
                if chance >= least_chance && shots_in(&plan) < self.position.tally.ammo[vessel] {
                    plan.shots[segment][slot] = Some(way);
                }
            }
        }
        plan
    }

    /// Tries every sensible pair of shots in each segment in turn.
    fn refined(
        &mut self,
        vessel: Vessel,
        rough: (f32, Plan),
        against: &Mixture<Plan>,
    ) -> (f32, Plan) {
        let chances = self.chances(vessel, rough.1.route, against);
        let mut best = rough;
        for segment in [0, 1, 0] {
            for shots in pairs_of_shots(chances[segment]) {
                let mut plan = best.1;
                plan.shots[segment] = shots;
                if self.has_ammo_for(vessel, &plan) {
                    best = better(best, (self.worth(vessel, &plan, against), plan));
                }
            }
        }
        best
    }
}

impl SimultaneousTurn for Turn<'_> {
    type Plan = Plan;

    fn value(&mut self, own: &Plan, enemy: &Plan) -> f32 {
        score_of(self.own, self.ships_score(paired(self.own, own, enemy)))
    }

    fn best_response(&mut self, role: Role, _: usize, against: &Mixture<Plan>) -> Plan {
        let vessel = if role == Role::Own { self.own } else { self.own.enemy() };
        let mut plans = Vec::new();
        for route in 0..self.routes[vessel].all.len() {
            let chances = self.chances(vessel, route, against);
            let [free, sparing] =
                WORTH_A_SHOT.map(|least| self.rough_plan(vessel, route, chances, least));
            let mut rough = (self.worth(vessel, &free, against), free);
            if sparing != free {
                rough = better(rough, (self.worth(vessel, &sparing, against), sparing));
            }
            plans.push(rough);
        }
        plans.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut best = (f32::MIN, Plan::default());
        for rough in plans.into_iter().take(SHORT_LIST) {
            best = better(best, self.refined(vessel, rough, against));
        }
        best.1
    }
}

fn paired<'a>(vessel: Vessel, plan: &'a Plan, enemy: &'a Plan) -> Both<&'a Plan> {
    match vessel {
        Vessel::Ship => Both { ship: plan, sub: enemy },
        Vessel::Sub => Both { ship: enemy, sub: plan },
    }
}

/// Of two plans with their worths, the first unless the second is worth more.
fn better(first: (f32, Plan), second: (f32, Plan)) -> (f32, Plan) {
    if second.0 > first.0 { second } else { first }
}

fn shots_in(plan: &Plan) -> u8 {
    plan.shots.as_flattened().iter().flatten().count() as u8
}

/// No shot, one or two, in the directions that have a chance.
fn pairs_of_shots(chances: [f32; 4]) -> Vec<Shots> {
    let ways: Vec<_> =
        Direction::ALL.into_iter().filter(|&way| chances[way as usize] > 0.0).collect();
    let mut pairs = vec![[None, None]];
    for (place, &first) in ways.iter().enumerate() {
        pairs.push([Some(first), None]);
        pairs.extend(ways[place..].iter().map(|&second| [Some(first), Some(second)]));
    }
    pairs
}
