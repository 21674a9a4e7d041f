//! How two empires compare, and what the network makes of that.

use crate::duel::search::{self, Inputs};
use crate::starfleet::rules::{Costs, Empire, Galaxy, View};

pub type Network = search::Network<16>;
pub const INPUTS: usize = 48;

/// A price is found by moving the standing this far each way.
const FLEET_STEP: f32 = 6.0;
const INCOME_STEP: f32 = 2.0;

/// In each pair, ours comes first.
#[derive(Clone, Copy)]
pub struct Standing {
    /// Ships and credits.
    wealth: [f32; 2],
    income: [f32; 2],
    /// The income that known planets, its own or nobody's, still have room for.
    room: [f32; 2],
    explored: [f32; 2],
    knows_the_home: [bool; 2],
    turn: u32,
    turns_left: u32,
    costs: Costs,
}

/// What things are worth, as a lead over the rival. [`score_of`](search::score_of) turns a lead into a score.
#[derive(Clone, Copy)]
pub struct Prices {
    /// The lead as things stand.
    pub lead: f32,
    pub credit: f32,
    pub income: f32,
}

fn lead_of(score: f32) -> f32 {
    let edge = (2.0 * score - 1.0).clamp(-0.96, 0.96);
    edge / (1.0 - edge * edge).sqrt()
}

/// An empire's ships and credits.
pub fn wealth_of(empire: &Empire, costs: Costs) -> f32 {
    (empire.credits + costs.total(empire.ships.iter().map(|ship| ship.class))) as f32
}

impl Standing {
    pub fn between(sides: [usize; 2], galaxy: &Galaxy, view: &View) -> Option<Self> {
        let empires = [galaxy.empires[sides[0]].as_ref()?, galaxy.empires[sides[1]].as_ref()?];
        let room = |which: usize| {
            let known =
                galaxy.planets.iter().filter(|planet| empires[which].explored.has(planet.at));
            let open =
                known.filter(|planet| planet.owner.is_none_or(|owner| owner == sides[which]));
            open.map(|planet| f32::from(planet.maximum - planet.income)).sum()
        };
        Some(Self {
            wealth: empires.map(|empire| wealth_of(empire, view.costs)),
            income: [0, 1].map(|which| empires[which].income(sides[which]) as f32),
            room: [0, 1].map(room),
            explored: empires.map(|empire| empire.explored.count() as f32),
            knows_the_home: [0, 1]
                .map(|which| empires[which].explored.has(empires[1 - which].home)),
            turn: view.turn,
            turns_left: view.limit.saturating_sub(view.turn),
            costs: view.costs,
        })
    }

    pub fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::starting_at(0);
        let edge = |[own, rival]: [f32; 2], base: f32| 3.0 * (own - rival) / (own + rival + base);
        inputs.amount(edge(self.wealth, 30.0));
        inputs.amount(edge(self.income, 8.0));
        inputs.amount(edge(self.room, 12.0));
        inputs.amount(edge(self.explored, 100.0));
        inputs.amount((self.wealth[0] + self.wealth[1]).min(600.0) / 300.0);
        inputs.amount((self.income[0] + self.income[1]) / 50.0);
        inputs.one_of(2 * u8::from(self.knows_the_home[0]) + u8::from(self.knows_the_home[1]), 4);
        inputs.flag(self.costs == Costs::Linear);
        inputs.on_scale(self.turn as f32, &[1.0, 5.0, 10.0, 20.0]);
        inputs.on_scale(self.turns_left as f32, &[0.0, 2.0, 6.0]);
        inputs.ending_before(INPUTS)
    }

    /// The rival's side of it.
    pub fn reversed(mut self) -> Self {
        for pair in [&mut self.wealth, &mut self.income, &mut self.room, &mut self.explored] {
            pair.reverse();
        }
        self.knows_the_home.reverse();
        self
    }

    pub fn score(&self, network: &Network) -> f32 {
        let [ours, theirs] = [*self, self.reversed()]
            .map(|standing| network.value(&network.sum(&standing.inputs())));
        ours.midpoint(1.0 - theirs)
    }

    /// The prices are those of an even game between empires of this size. Where one is far ahead
    /// the network's slopes say little.
    pub fn prices(&self, network: &Network) -> Prices {
        /// However little the network has learnt, ships and income are worth something.
        const LEAST: f32 = 0.001;
        let evenly = |[own, rival]: [f32; 2], step: f32| {
            [own.midpoint(rival) + step / 2.0, own.midpoint(rival) - step / 2.0]
        };
        let lead_with = |wealth, income| {
            let moved = Self {
                wealth: evenly(self.wealth, wealth),
                income: evenly(self.income, income),
                room: evenly(self.room, 0.0),
                explored: evenly(self.explored, 0.0),
                knows_the_home: [self.knows_the_home[0]; 2],
                ..*self
            };
            lead_of(moved.score(network))
        };
        let credit = (lead_with(FLEET_STEP, 0.0) / FLEET_STEP).max(LEAST);
        // The network puts most of what income is worth down to the wealth that comes with it, so
        // income is given two turns of pay at least. It also pays once as the next turn begins.
        let income = (lead_with(0.0, INCOME_STEP) / INCOME_STEP).max(2.0 * credit) + credit;
        Prices { lead: lead_of(self.score(network)), credit, income }
    }
}
