//! One turn as a game of deployments: ours against one for each imagined rival.

use std::sync::Arc;

use fathom_machine::Dice;

use super::builds::settled_orders;
use super::deploying::{Case, Planner};
use super::front::{Deployment, Fleet, Front, Stake, Terms, explores};
use super::squadron::Squadron;
use super::standing::{Network, Prices, Standing};
use super::world::World;
use crate::duel::search::{Mixture, Role, SimultaneousTurn};
use crate::starfleet::rules::{Action, Class, Empire, Report, Space, View};

/// Ours has one deployment. The enemy's has one for each front.
pub type Plan = Vec<Deployment>;

pub struct Turn {
    terms: Terms,
    /// The planets that we know, homes aside.
    planets: Vec<Space>,
    /// The rivals' homes that we know.
    homes: Vec<(usize, Space)>,
    /// The orders that every plan has: builds, and exploring.
    settled: Vec<Action>,
    /// Our empire once those are given.
    empire: Empire,
    fleet: Fleet,
    fronts: Vec<Front>,
}

impl Turn {
    /// `expect` gives the orders that a rival is expected to give, from its view and its reports.
    pub fn new(
        network: &Network,
        view: &View,
        worlds: &[World],
        mut expect: impl FnMut(&View, &[Arc<Report>], &mut Dice) -> Vec<Action>,
        dice: &mut Dice,
    ) -> Option<Self> {
        let side = view.side?;
        let start = view.empire.as_ref()?;
        let settled = settled_orders(view, side, start, dice);
        let empire = after(start, &settled, view);
        let known = || start.sightings.iter().map(|seen| seen.planet);
        let planets: Vec<Space> =
            known().filter(|planet| !planet.is_home).map(|planet| planet.at).collect();
        let rivals: Vec<usize> =
            (0..4).filter(|&rival| rival != side && view.is_in_the_game[rival]).collect();
        let home_of = |&rival: &usize| {
            Some((rival, known().find(|planet| planet.is_home && planet.owner == Some(rival))?.at))
        };
        let homes: Vec<_> = rivals.iter().filter_map(home_of).collect();

        let mut fronts = Vec::new();
        let mut prices = Vec::new();
        for world in worlds {
            for &rival in &rivals {
                let orders = expect(&world.view_of(rival, view, view.turn), &world.reports, dice);
                fronts.push(front(world, view, rival, &planets, &orders)?);
                prices.push(Standing::between([side, rival], &world.galaxy, view)?.prices(network));
            }
        }
        let mean =
            |price: fn(&Prices) -> f32| prices.iter().map(price).sum::<f32>() / prices.len() as f32;
        let mean = Prices {
            lead: mean(|prices| prices.lead),
            credit: mean(|prices| prices.credit),
            income: mean(|prices| prices.income),
        };
        let terms = Terms { costs: view.costs, prices: mean, rivals: rivals.len() as f32 };
        let fleet =
            Fleet::new(&empire, |ship| empire.ships[ship].can_move, &planets, &homes, view.costs);
        for (front, prices) in fronts.iter_mut().zip(&prices) {
            front.lead = prices.lead - mean.lead - terms.peaceful_gain(front, &fleet);
        }
        Some(Self { terms, planets, homes, settled, empire, fleet, fronts })
    }

    pub fn staying_home(&self) -> Plan {
        vec![self.fleet.at_home()]
    }

    pub fn expected_plan(&self) -> Plan {
        self.fronts.iter().map(|front| front.expected.clone()).collect()
    }

    /// The rivals' plan if they give other orders than those expected.
    pub fn plan_if(
        &self,
        view: &View,
        worlds: &[World],
        mut orders: impl FnMut(&View, &[Arc<Report>]) -> Vec<Action>,
    ) -> Option<Plan> {
        let by_world = worlds.iter().zip(self.fronts.chunks(self.terms.rivals.max(1.0) as usize));
        let fronts = by_world
            .flat_map(|(world, fronts)| fronts.iter().map(move |front| (world, front.rival)));
        let deployment = |(world, rival): (&World, usize)| {
            let orders = orders(&world.view_of(rival, view, view.turn), &world.reports);
            Some(front(world, view, rival, &self.planets, &orders)?.expected)
        };
        fronts.map(deployment).collect()
    }

    /// The orders that carry out a plan of ours.
    pub fn orders(&self, plan: &Plan) -> Vec<Action> {
        let mut postings: Vec<(Space, Squadron)> = Vec::new();
        for deployment in plan {
            let sent =
                deployment.planets.iter().zip(&self.fleet.bound).map(|(&all, &bound)| all - bound);
            postings.extend(self.planets.iter().copied().zip(sent));
            let target = self.homes.iter().find(|home| home.0 == deployment.homes.target);
            postings.extend(target.map(|home| (home.1, deployment.homes.strike)));
        }
        let mut orders = self.settled.clone();
        for class in Class::ALL {
            let free = self.empire.ships.iter().filter(|ship| ship.can_move && ship.class == class);
            let mut free: Vec<Space> = free.map(|ship| ship.at).collect();
            let mut wanted: Vec<Space> = postings
                .iter()
                .flat_map(|&(at, ships)| std::iter::repeat_n(at, ships.count(class).into()))
                .collect();
            wanted.resize(free.len(), self.empire.home);
            // A ship that is already where one is wanted needs no order.
            free.retain(|at| {
                wanted.iter().position(|to| to == at).map(|place| wanted.remove(place)).is_none()
            });
            orders.extend(free.into_iter().zip(wanted).map(|(from, to)| Action::Move {
                class,
                from,
                to,
            }));
        }
        orders.push(Action::Ok);
        orders
    }
}

fn after(empire: &Empire, orders: &[Action], view: &View) -> Empire {
    let mut empire = empire.clone();
    for &order in orders {
        empire.obey(order, view.costs).ok();
    }
    empire
}

/// A rival builds, explores and colonises as its orders say. Its other ships are free.
fn front(
    world: &World,
    view: &View,
    rival: usize,
    planets: &[Space],
    orders: &[Action],
) -> Option<Front> {
    let side = view.side?;
    let our_home = view.empire.as_ref()?.home;
    let start = world.galaxy.empires[rival].as_ref()?;
    let empire = after(start, orders, view);
    let is_free = |place: usize| {
        let Some(before) = start.ships.get(place) else { return false };
        let order =
            Action::Move { class: before.class, from: before.at, to: empire.ships[place].at };
        before.class != Class::Cargo && !explores(order, start)
    };
    let homes = [(side, our_home)];
    let mut expected = Fleet::new(&empire, |_| false, planets, &homes, view.costs).at_home();
    for ship in empire.ships.iter().filter(|ship| ship.at == our_home) {
        expected.homes.strike = expected.homes.strike + Squadron::of(ship.class, 1, view.costs);
    }
    let stake = |&at: &Space| {
        Some(Stake::of(world.galaxy.planets.iter().find(|planet| planet.at == at)?, [side, rival]))
    };
    Some(Front {
        rival,
        lead: 0.0,
        stakes: planets.iter().map(stake).collect::<Option<_>>()?,
        fleet: Fleet::new(&empire, is_free, planets, &homes, view.costs),
        expected,
    })
}

impl SimultaneousTurn for Turn {
    type Plan = Plan;

    fn value(&mut self, own: &Plan, enemy: &Plan) -> f32 {
        let ours = &own[0];
        let mut total = 0.0;
        for (front, theirs) in self.fronts.iter().zip(enemy) {
            let mut from_planets = 0.0;
            for ((&stake, &ours), &theirs) in
                front.stakes.iter().zip(&ours.planets).zip(&theirs.planets)
            {
                if ours.strength + theirs.strength > 0 {
                    from_planets += self.terms.clash(stake, ours, theirs);
                }
            }
            total += self.terms.score(
                front,
                &ours.homes,
                &theirs.homes,
                self.terms.rivals * from_planets,
            );
        }
        total / self.fronts.len() as f32
    }

    fn best_response(&mut self, role: Role, against: &Mixture<Plan>) -> Plan {
        if role == Role::Own {
            let mut cases = Vec::new();
            for &(plan, share) in against {
                let share = share / self.fronts.len() as f32;
                cases.extend(self.fronts.iter().zip(plan).map(|(front, deployment)| Case {
                    share,
                    front,
                    deployment,
                }));
            }
            return vec![Planner::new(&self.terms, role, &self.fleet, &cases).best()];
        }
        let answer = |front: &Front| {
            let cases: Vec<Case> = against
                .iter()
                .map(|&(plan, share)| Case { share, front, deployment: &plan[0] })
                .collect();
            Planner::new(&self.terms, role, &front.fleet, &cases).best()
        };
        self.fronts.iter().map(answer).collect()
    }
}
