//! One turn as a game of deployments, in which neither side knows the other's fleet.
//!
//! The rival's types are the fronts that we imagine. Our first type is our true fleet, and the
//! others are fleets that a rival might take us to have.

use std::sync::Arc;

use fathom_machine::Dice;

use super::builds::settled_orders;
use super::deploying::{Case, Planner};
use super::front::{Deployment, Fleet, Front, Stake, Terms, explores};
use super::squadron::Squadron;
use super::standing::{Network, Prices, Standing, wealth_of};
use super::world::{World, homes_seen, rivals_of};
use crate::duel::search::{Mixture, Role, SimultaneousTurn};
use crate::starfleet::rules::{Action, Class, Empire, Report, Ship, Space, View};

#[derive(Clone, PartialEq)]
pub struct Plan {
    /// Which of our fleets makes the deployment, or on which front the rival does.
    pub of_type: usize,
    deployment: Deployment,
}

/// One of our types.
struct OwnFleet {
    fleet: Fleet,
    /// What it adds to our lead, compared with the true fleet.
    lead: f32,
}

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
    fleets: Vec<OwnFleet>,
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
        let rivals = rivals_of(view);
        let homes = homes_seen(start, view);
        let is_a_home = |at: Space| at == start.home || homes.iter().any(|home| home.1 == at);
        let known = start.sightings.iter().map(|seen| seen.planet.at);
        let planets: Vec<Space> = known.filter(|&at| !is_a_home(at)).collect();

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
        let fleets = vec![OwnFleet { fleet, lead: 0.0 }];
        Some(Self { terms, planets, homes, settled, empire, fleets, fronts })
    }

    /// Adds a type of ours: the warships and the knowledge of homes that we have in a rival's guess.
    pub fn add_guess(&mut self, guess: &World, view: &View, dice: &mut Dice) -> Option<()> {
        let side = view.side?;
        let guessed = guess.galaxy.empires[side].as_ref()?;
        let mut start = Empire { credits: guessed.credits, ..view.empire.clone()? };
        start.ships.retain(|ship| ship.class <= Class::Scout);
        let warships = guessed.ships.iter().filter(|ship| ship.class > Class::Scout);
        start.ships.extend(warships.map(|ship| Ship { at: start.home, can_move: true, ..*ship }));
        let empire = after(&start, &settled_orders(view, side, &start, dice), view);

        let is_free = |ship: usize| empire.ships[ship].can_move;
        let mut fleet = Fleet::new(&empire, is_free, &self.planets, &[], view.costs);
        fleet.targets = rivals_of(view);
        fleet.targets.retain(|&rival| {
            guess.galaxy.empires[rival].as_ref().is_some_and(|its| guessed.explored.has(its.home))
        });
        let richer = wealth_of(&empire, view.costs) - wealth_of(&self.empire, view.costs);
        self.fleets.push(OwnFleet { fleet, lead: self.terms.prices.credit * richer });
        Some(())
    }

    /// A plan for each of our types.
    pub fn staying_home(&self) -> Vec<Plan> {
        numbered(self.fleets.iter().map(|own| own.fleet.at_home()))
    }

    /// A plan for each front.
    pub fn expected_plans(&self) -> Vec<Plan> {
        numbered(self.fronts.iter().map(|front| front.expected.clone()))
    }

    /// The orders that carry out a plan of our true fleet.
    pub fn orders(&self, plan: &Plan) -> Vec<Action> {
        let Deployment { planets, homes } = &plan.deployment;
        let sent =
            planets.iter().zip(&self.fleets[0].fleet.bound).map(|(&all, &bound)| all - bound);
        let mut postings: Vec<(Space, Squadron)> = self.planets.iter().copied().zip(sent).collect();
        let target = self.homes.iter().find(|home| home.0 == homes.target);
        postings.extend(target.map(|home| (home.1, homes.strike)));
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

fn numbered(deployments: impl Iterator<Item = Deployment>) -> Vec<Plan> {
    deployments.enumerate().map(|(of_type, deployment)| Plan { of_type, deployment }).collect()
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
        let front = &self.fronts[enemy.of_type];
        let [ours, theirs] = [&own.deployment, &enemy.deployment];
        let mut from_planets = 0.0;
        for ((&stake, &ours), &theirs) in
            front.stakes.iter().zip(&ours.planets).zip(&theirs.planets)
        {
            if ours.strength + theirs.strength > 0 {
                from_planets += self.terms.clash(stake, ours, theirs);
            }
        }
        let lead = self.fleets[own.of_type].lead + self.terms.rivals * from_planets;
        self.terms.score(front, &ours.homes, &theirs.homes, lead)
    }

    fn type_of(plan: &Plan) -> usize {
        plan.of_type
    }

    fn best_response(&mut self, role: Role, of_type: usize, against: &Mixture<Plan>) -> Plan {
        let mut cases = Vec::new();
        for &(plan, share) in against {
            let [own, front] = match role {
                Role::Own => [of_type, plan.of_type],
                Role::Enemy => [plan.of_type, of_type],
            };
            let front = &self.fronts[front];
            cases.push(Case {
                share,
                front,
                lead: self.fleets[own].lead,
                deployment: &plan.deployment,
            });
        }
        let fleet = match role {
            Role::Own => &self.fleets[of_type].fleet,
            Role::Enemy => &self.fronts[of_type].fleet,
        };
        Plan { of_type, deployment: Planner::new(&self.terms, role, fleet, &cases).best() }
    }
}
