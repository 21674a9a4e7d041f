//! The search over the rest of a turn.
//!
//! What the systems can do at sea does not depend on the two marks. So the tree of their uses is
//! grown once, and then valued for each state of the plant.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::intelligence::Intelligence;
use super::picture::{Picture, Trails, best_of};
use super::plant::{GoodWays, Plant, breakdown_inputs};
use super::sea::Sea;
use super::{Network, Sum};
use crate::captain_sonar::rules::{
    Action, Breakdowns, Clue, LONGEST_SILENCE, Map, System, blast, run,
};
use crate::compass::Direction;
use crate::dots::{Dot, Dots};

/// A blast is not looked into if it is expected to do less damage than this.
const WORTH_A_BLAST: f32 = 0.12;
/// An answer that is less likely than this is left out.
const UNLIKELY: f32 = 0.02;
/// So many blasts in a row are looked into.
const LONGEST_SALVO: usize = 3;
/// The enemy's answer to sonar is worked out for so many of its places.
const SONAR_SAMPLES: usize = 3;
/// What it is worth to keep working a system that the Captain has called for.
const OBEDIENCE: f32 = 0.03;

pub struct Turn<'a> {
    network: &'a Network,
    pub map: &'a Map,
    is_realtime: bool,
    intelligence: &'a Intelligence,
    request: Option<System>,
    /// The gauge that the First Mate marks, if it has room.
    first_gauge: Option<System>,
    /// The boards that have been valued so far.
    boards: RefCell<Vec<(Breakdowns, Sum, GoodWays)>>,
    /// What a sonar might show. It is the same wherever we are.
    echoes: OnceCell<Vec<Rc<Picture>>>,
}

/// A point at which the turn may end, or a system be used.
pub struct Node {
    sea: Sum,
    open_ways: u8,
    pub uses: Vec<Use>,
}

pub struct Use {
    pub action: Action,
    outcomes: Vec<Outcome>,
}

struct Outcome {
    chance: f32,
    /// Ours, and the enemy's.
    damage: [u8; 2],
    node: Node,
}

/// Which uses a node looks into.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// The systems that may be charged by then.
    pub systems: &'a [System],
    /// The mines that may be set off.
    pub live_mines: Dots,
    /// Whether a use is about to be chosen, and not just foreseen.
    pub is_thorough: bool,
    pub blasts_so_far: usize,
}

impl Scope<'_> {
    pub const NOTHING: Self =
        Self { systems: &[], live_mines: Dots::NONE, is_thorough: false, blasts_so_far: 0 };
}

impl<'a> Turn<'a> {
    pub fn new(
        network: &'a Network,
        map: &'a Map,
        is_realtime: bool,
        intelligence: &'a Intelligence,
        request: Option<System>,
    ) -> Self {
        Self {
            network,
            map,
            is_realtime,
            intelligence,
            request,
            first_gauge: request,
            boards: RefCell::default(),
            echoes: OnceCell::new(),
        }
    }

    /// The same with no choice of gauge, which makes it quicker.
    pub fn marking_only(self, system: System) -> Self {
        Self { first_gauge: Some(system), ..self }
    }

    pub fn leaf(&self, sea: &Sea) -> Node {
        let sum = self.network.sum(&sea.inputs(self.map, self.is_realtime, self.intelligence));
        Node { sea: sum, open_ways: sea.open_ways(), uses: Vec::new() }
    }

    pub fn grow(&self, sea: &Sea, trails: &Trails, scope: Scope) -> Node {
        let mut node = self.leaf(sea);
        if self.is_realtime && !scope.is_thorough {
            return node;
        }
        if scope.blasts_so_far < LONGEST_SALVO {
            node.uses.extend(self.detonations(sea, trails, scope));
        }
        for system in scope.systems {
            match system {
                System::Torpedo => node.uses.extend(self.torpedoes(sea, trails, scope)),
                System::Mine => node.uses.extend(self.mines(sea, scope)),
                System::Drone => node.uses.extend(self.drones(sea, trails, scope)),
                System::Sonar => node.uses.push(self.sonar(sea)),
                System::Silence => node.uses.extend(self.silences(sea, trails, scope)),
            }
        }
        node
    }

    /// The likeliest to hit among some dots, best first.
    fn aims(sea: &Sea, mut dots: Dots, count: usize) -> Vec<Dot> {
        let mut aims = Vec::new();
        while let Some(aim) = best_of(dots, &sea.enemy.hits).filter(|_| aims.len() < count) {
            if sea.enemy.hits[aim.index()] < WORTH_A_BLAST {
                break;
            }
            aims.push(aim);
            dots = dots - aim;
        }
        aims
    }

    fn detonations(&self, sea: &Sea, trails: &Trails, scope: Scope) -> Vec<Use> {
        let mines = Self::aims(sea, scope.live_mines, if scope.is_thorough { 3 } else { 1 });
        mines.into_iter().map(|mine| self.detonation(mine, sea, trails, scope)).collect()
    }

    pub fn detonation(&self, mine: Dot, sea: &Sea, trails: &Trails, scope: Scope) -> Use {
        let torpedo =
            if scope.systems.contains(&System::Torpedo) { &[System::Torpedo][..] } else { &[] };
        let after = Sea { mines: sea.mines - mine, open: sea.open | mine, ..sea.clone() };
        let scope = Scope { systems: torpedo, live_mines: scope.live_mines - mine, ..scope };
        Use { action: Action::Detonate(mine), outcomes: self.explode(mine, &after, trails, scope) }
    }

    fn torpedoes(&self, sea: &Sea, trails: &Trails, scope: Scope) -> Vec<Use> {
        let targets = self.map.targets(sea.at);
        let mut aims =
            Self::aims(sea, targets - sea.at.block(), if scope.is_thorough { 5 } else { 1 });
        let safe_hit = aims.first().map_or(0.0, |aim| sea.enemy.hits[aim.index()]);
        let close = Self::aims(sea, targets & sea.at.block(), 1);
        aims.extend(close.into_iter().filter(|aim| sea.enemy.hits[aim.index()] > safe_hit));
        aims.into_iter().map(|aim| self.torpedo(aim, sea, trails, scope)).collect()
    }

    pub fn torpedo(&self, aim: Dot, sea: &Sea, trails: &Trails, scope: Scope) -> Use {
        let own = Rc::new(sea.own.within(self.map.targets(aim), self.map));
        let after = Sea { mines: sea.mines - aim, own, ..sea.clone() };
        let scope = Scope { systems: &[], live_mines: scope.live_mines - aim, ..scope };
        Use { action: Action::Torpedo(aim), outcomes: self.explode(aim, &after, trails, scope) }
    }

    fn explode(&self, at: Dot, sea: &Sea, trails: &Trails, scope: Scope) -> Vec<Outcome> {
        let by_damage = [self.map.water - at.block(), at.block() - at, at.into()];
        let own_damage = blast(at, sea.at);
        let own = Rc::new(sea.own.within(by_damage[usize::from(own_damage)], self.map));
        let scope = Scope { is_thorough: false, blasts_so_far: scope.blasts_so_far + 1, ..scope };
        let mut outcomes = Vec::new();
        for (damage, dots) in (0..).zip(by_damage) {
            let chance = sea.enemy.chance_of(dots);
            if chance >= UNLIKELY {
                let enemy = Rc::new(sea.enemy.within(dots, self.map));
                let node =
                    self.grow(&Sea { own: Rc::clone(&own), enemy, ..sea.clone() }, trails, scope);
                outcomes.push(Outcome { chance, damage: [own_damage, damage], node });
            }
        }
        outcomes
    }

    fn mines(&self, sea: &Sea, scope: Scope) -> Vec<Use> {
        let mut places = sea.at.block() & sea.open;
        if !scope.is_thorough {
            // One on a diagonal shuts no heading.
            let diagonals = places.filtered(|dot| dot.steps_to(sea.at) == 2);
            places =
                best_of(if diagonals.is_empty() { places } else { diagonals }, &sea.enemy.hits)
                    .into_iter()
                    .collect();
        }
        let drop = |at: Dot| {
            let after = Sea { mines: sea.mines | at, open: sea.open - at, ..sea.clone() };
            Use { action: Action::Mine(at), outcomes: vec![certainly(self.leaf(&after))] }
        };
        places.iter().map(drop).collect()
    }

    /// Only the sector that comes nearest to halving the odds is tried.
    fn drones(&self, sea: &Sea, trails: &Trails, scope: Scope) -> Option<Use> {
        let mut chances = [0.0_f32; 10];
        for (dot, odds) in sea.enemy.weights() {
            chances[usize::from(self.map.sector_of(dot))] += odds;
        }
        let unevenness = |sector: &u8| (chances[usize::from(*sector)] - 0.5).abs();
        let sector =
            (1..=self.map.sectors()).min_by(|a, b| unevenness(a).total_cmp(&unevenness(b)))?;
        let there = sea.enemy.places.filtered(|dot| self.map.sector_of(dot) == sector);
        let mut outcomes = Vec::new();
        for dots in [there, sea.enemy.places - there] {
            let chance = sea.enemy.chance_of(dots);
            if chance < UNLIKELY {
                return None;
            }
            let after = Sea { enemy: Rc::new(sea.enemy.within(dots, self.map)), ..sea.clone() };
            let scope = Scope {
                live_mines: scope.live_mines,
                blasts_so_far: LONGEST_SALVO - 1,
                ..Scope::NOTHING
            };
            outcomes.push(Outcome {
                chance,
                damage: [0; 2],
                node: self.grow(&after, trails, scope),
            });
        }
        Some(Use { action: Action::Drone(sector), outcomes })
    }

    /// The enemy is expected to give the answer that tells least.
    fn sonar(&self, sea: &Sea) -> Use {
        let echo = |sample: usize| {
            let mut left = (sample as f32 + 0.5) / SONAR_SAMPLES as f32;
            let (at, _) = sea.enemy.weights().find(|(_, odds)| {
                left -= odds;
                left <= 0.0
            })?;
            let (clues, _) =
                sea.enemy.answers(at, self.map).into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
            let fits = |dot| {
                let truths = Clue::truths(self.map, dot);
                truths.contains(&clues[0]) != truths.contains(&clues[1])
            };
            Some(Rc::new(sea.enemy.within(sea.enemy.places.filtered(fits), self.map)))
        };
        let echoes = self.echoes.get_or_init(|| (0..SONAR_SAMPLES).filter_map(echo).collect());
        let outcome = |enemy: &Rc<Picture>| {
            certainly(self.leaf(&Sea { enemy: Rc::clone(enemy), ..sea.clone() }))
        };
        Use { action: Action::Sonar, outcomes: echoes.iter().map(outcome).collect() }
    }

    /// A silence that is only foreseen is taken to run up to three dots, each way that it can.
    pub fn silences(&self, sea: &Sea, trails: &Trails, scope: Scope) -> Vec<Use> {
        let hidden = Sea { own: Rc::new(trails.after_silence(self.map)), ..sea.clone() };
        let slip_away = |course, after: &Sea| Use {
            action: Action::Silence(course),
            outcomes: vec![certainly(self.leaf(after))],
        };
        let mut uses = vec![slip_away(None, &hidden)];
        for way in Direction::ALL {
            let mut after = hidden.clone();
            let longest = if scope.is_thorough { LONGEST_SILENCE } else { 3 };
            for (dots, at) in
                (1..).zip(run(sea.at, way, longest).take_while(|&dot| sea.open.has(dot)))
            {
                after.at = at;
                after.open = after.open - at;
                if scope.is_thorough || dots == longest || !sea.open.has(at.step(way)) {
                    uses.push(slip_away(Some((way, dots)), &after));
                }
            }
        }
        uses
    }

    /// Our score if the turn ends at a node.
    pub fn rest(&self, node: &Node, plant: Plant) -> f32 {
        if let Some(score) = plant.result() {
            return score;
        }
        let mut boards = self.boards.borrow_mut();
        let board = plant.breakdowns;
        let place = boards.iter().rposition(|known| known.0 == board).unwrap_or_else(|| {
            boards.push((board, self.network.sum(&breakdown_inputs(board)), GoodWays::of(board)));
            boards.len() - 1
        });
        let (_, breakdowns, good_ways) = boards[place];
        let ways = self.network.sum(&good_ways.inputs(node.open_ways));
        let may_activate = self.is_realtime && plant.may_activate;
        let gauges = self.network.sum(&Plant { may_activate, ..plant }.gauge_inputs());
        let disobeys = self.request.is_some_and(|system| board.stops(system.kind()));
        self.network.value(&(node.sea + breakdowns + ways + gauges))
            - if disobeys { OBEDIENCE } else { 0.0 }
    }

    /// Our score with the best play from a node.
    pub fn best(&self, node: &Node, plant: Plant) -> f32 {
        let uses = node.uses.iter().filter(|_| plant.result().is_none());
        uses.filter_map(|used| self.worth(used, plant)).fold(self.rest(node, plant), f32::max)
    }

    /// `None` if the plant does not allow it.
    pub fn worth(&self, used: &Use, plant: Plant) -> Option<f32> {
        let plant = plant.after_using(used.action.system())?;
        let mut total = 0.0;
        let mut chances = 0.0;
        for outcome in &used.outcomes {
            let damage = [0, 1].map(|side| plant.damage[side] + outcome.damage[side]);
            let value = match used.action {
                Action::Silence(course) => {
                    self.after_silence(&outcome.node, plant, course.map(|(way, _)| way))
                }
                _ => self.best(&outcome.node, Plant { damage, ..plant }),
            };
            total += outcome.chance * value;
            chances += outcome.chance;
        }
        (chances > 0.0).then(|| total / chances)
    }

    /// The First Mate is taken to mark the torpedo, or else the silence.
    fn after_silence(&self, node: &Node, plant: Plant, way: Option<Direction>) -> f32 {
        let system = if plant.boxes_lacking(System::Torpedo) > 0 {
            System::Torpedo
        } else {
            System::Silence
        };
        self.after_crossing(node, plant.charged(system), way)
    }

    /// Our score with the Engineer's best mark for a heading, if there is one to make.
    pub fn after_crossing(&self, node: &Node, plant: Plant, way: Option<Direction>) -> f32 {
        match way {
            Some(way) => {
                plant.crossed(way).map(|(_, plant)| self.best(node, plant)).fold(0.0, f32::max)
            }
            None => self.best(node, plant),
        }
    }

    /// The gauges that the First Mate may mark: the one called for, or else any with room.
    pub fn charges(&self, plant: Plant) -> Vec<System> {
        let has_room = |system: &System| plant.boxes_lacking(*system) > 0;
        match self.first_gauge.filter(has_room) {
            Some(system) => vec![system],
            None => System::ALL.into_iter().filter(has_room).collect(),
        }
    }

    /// Our score with the best of both marks.
    pub fn after_upkeep(&self, node: &Node, plant: Plant, way: Option<Direction>) -> f32 {
        let values = self
            .charges(plant)
            .into_iter()
            .map(|system| self.after_crossing(node, plant.charged(system), way));
        values.reduce(f32::max).unwrap_or_else(|| self.after_crossing(node, plant, way))
    }
}

fn certainly(node: Node) -> Outcome {
    Outcome { chance: 1.0, damage: [0; 2], node }
}
