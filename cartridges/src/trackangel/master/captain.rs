//! One side's choices in a round, for every pose in its range.
//!
//! A choice has two steps. From its pose a boat picks an [`Ending`]: where it ends, and whether it
//! pings or fires. If it fires, it then picks a shot, which depends only on where it has ended.

use fathom_machine::Dice;

use super::habits::{Kind, careless_ends};
use super::situation::{NEGLIGIBLE, Situation};
use crate::duel::search::{RegretMatcher, normalise};
use crate::trackangel::rules::{Deed, Entry, Order, Pose, Shot};
use crate::trackangel::tables::Tables;

/// What a choice loses in score by being made every time. The network takes a boat to be as hard to
/// guess as usual, so this is what keeps it so.
const PRICE_OF_A_SURE_ENDING: f32 = 0.03;
const PRICE_OF_A_SURE_SHOT: f32 = 0.01;

pub struct Ending {
    pub pose: Pose,
    pub kind: Kind,
    /// Each with where it arms. Only an ending that fires has any.
    pub shots: &'static [(Shot, Pose)],
    pub aim: RegretMatcher,
}

/// A pose that the boat may begin the round in.
pub struct Beginning {
    pub pose: Pose,
    pub chance: f32,
    /// Places in the captain's list of endings.
    pub endings: Vec<usize>,
    pub choice: RegretMatcher,
}

pub struct Captain {
    pub beginnings: Vec<Beginning>,
    pub endings: Vec<Ending>,
    /// The chance of each ending when it plays by habit, and the share of its play that is so.
    pub by_habit: Vec<f32>,
    carelessness: f32,
    /// Orders that it is taken to give whatever we do.
    fixed: Vec<FixedOrder>,
}

struct FixedOrder {
    /// Places in the captain's endings, and in that ending's shots.
    ending: usize,
    shot: usize,
    chance: f32,
}

/// An order as places: of its beginning, among that beginning's endings, among all the captain's
/// endings, and in that ending's shots.
#[cfg_attr(
    not(feature = "study"),
    expect(dead_code, reason = "only the exploiter reads the first two")
)]
pub struct Choice {
    pub beginning: usize,
    pub option: usize,
    pub ending: usize,
    pub shot: usize,
}

/// What a side is expected to do, over its whole range.
pub struct Forecast {
    /// The chance of each ending.
    pub endings: Vec<f32>,
    /// By [`Pose::index`]: the chance that its boat ends so, and that it arms a torpedo so.
    pub boats: Vec<f32>,
    pub torpedoes: Vec<f32>,
}

/// What a side's choices are worth.
pub struct Worths {
    /// For each ending, before any shot.
    pub endings: Vec<f32>,
    /// By [`Pose::index`], for a torpedo that arms so.
    pub torpedoes: Vec<f32>,
}

impl Captain {
    pub fn new(situation: &Situation, side: usize, carelessness: f32) -> Self {
        let tables = Tables::of(situation.board);
        let deadly = situation.deadly_to(side);
        let rates = situation.habits[side].rates(situation, side);
        let likely = || situation.ranges[side].iter().filter(|(_, chance)| *chance >= NEGLIGIBLE);
        let total: f32 = likely().map(|(_, chance)| chance).sum();
        let mut captain = Self {
            beginnings: Vec::new(),
            endings: Vec::new(),
            by_habit: Vec::new(),
            carelessness,
            fixed: Vec::new(),
        };
        let mut places = vec![[None; 3]; Pose::COUNT];
        for &(from, chance) in likely() {
            let chance = chance / total;
            let mut endings = Vec::new();
            for kind in Kind::ALL.into_iter().filter(|&kind| rates[kind as usize] > 0.0) {
                for (pose, share) in careless_ends(situation.board, from, kind, deadly) {
                    let place = *places[pose.index()][kind as usize].get_or_insert_with(|| {
                        let shots =
                            if kind == Kind::Fire { &tables.shots[pose.index()][..] } else { &[] };
                        captain.endings.push(Ending {
                            pose,
                            kind,
                            shots,
                            aim: RegretMatcher::new(shots.len()),
                        });
                        captain.by_habit.push(0.0);
                        captain.endings.len() - 1
                    });
                    captain.by_habit[place] += chance * rates[kind as usize] * share;
                    endings.push(place);
                }
            }
            let choice = RegretMatcher::new(endings.len());
            captain.beginnings.push(Beginning { pose: from, chance, endings, choice });
        }
        normalise(&mut captain.by_habit);
        captain
    }

    /// Some poses that it may begin in, drawn by their chances.
    pub fn draw_poses(&self, count: usize, dice: &mut Dice) -> Vec<Pose> {
        let chances = self.beginnings.iter().map(|beginning| beginning.chance);
        let places = (0..count).filter_map(|_| dice.weighted(chances.clone()));
        places.map(|place| self.beginnings[place].pose).collect()
    }

    /// Where an order from a pose is among its choices.
    pub fn find(&self, from: Pose, order: Order) -> Option<Choice> {
        let beginning = self.beginnings.iter().position(|beginning| beginning.pose == from)?;
        self.beginnings[beginning].endings.iter().enumerate().find_map(|(option, &ending)| {
            let shots = 0..self.endings[ending].shots.len().max(1);
            let shot =
                shots.into_iter().find(|&shot| self.endings[ending].order(from, shot) == order)?;
            Some(Choice { beginning, option, ending, shot })
        })
    }

    /// Takes these orders to make up a further share of its play.
    pub fn expect_habitually(&mut self, orders: &[(Pose, Order)], share: f32) {
        let chance = share / orders.len() as f32;
        let found = orders.iter().filter_map(|&(from, order)| self.find(from, order));
        let fixed = found.map(|Choice { ending, shot, .. }| FixedOrder { ending, shot, chance });
        self.fixed.extend(fixed.collect::<Vec<_>>());
    }

    /// The chance of each ending when it plays its best.
    fn by_choice(&self) -> Vec<f32> {
        let mut chances = vec![0.0; self.endings.len()];
        for beginning in &self.beginnings {
            for (&place, share) in beginning.endings.iter().zip(&beginning.choice.shares) {
                chances[place] += beginning.chance * share;
            }
        }
        chances
    }

    pub fn forecast(&self) -> Forecast {
        let mut forecast = Forecast {
            endings: self.by_choice(),
            boats: vec![0.0; Pose::COUNT],
            torpedoes: vec![0.0; Pose::COUNT],
        };
        let freedom =
            1.0 - self.carelessness - self.fixed.iter().map(|order| order.chance).sum::<f32>();
        for (place, ending) in self.endings.iter().enumerate() {
            let chosen = freedom * forecast.endings[place];
            let habitual = self.carelessness * self.by_habit[place];
            forecast.endings[place] = chosen + habitual;
            forecast.boats[ending.pose.index()] += chosen + habitual;
            // Even a careless captain aims.
            for ((_, armed), share) in ending.shots.iter().zip(&ending.aim.shares) {
                forecast.torpedoes[armed.index()] += (chosen + habitual) * share;
            }
        }
        for order in &self.fixed {
            let ending = &self.endings[order.ending];
            forecast.endings[order.ending] += order.chance;
            forecast.boats[ending.pose.index()] += order.chance;
            if let Some((_, armed)) = ending.shots.get(order.shot) {
                forecast.torpedoes[armed.index()] += order.chance;
            }
        }
        forecast
    }

    /// One round of regret matching, for every choice.
    pub fn learn(&mut self, worths: &Worths, weight: f32) {
        /// An ending that is never chosen still needs an aim.
        const LEAST_CHANCE: f32 = 1e-6;
        let chances = self.by_choice();
        let mut values = worths.endings.clone();
        let mut earnings = Vec::new();
        for (place, ending) in
            self.endings.iter_mut().enumerate().filter(|(_, ending)| ending.kind == Kind::Fire)
        {
            earnings.clear();
            for ((_, armed), share) in ending.shots.iter().zip(&ending.aim.shares) {
                let worth = worths.torpedoes[armed.index()];
                values[place] += share * worth;
                earnings.push(worth - PRICE_OF_A_SURE_SHOT * share);
            }
            ending.aim.learn(&earnings, weight * (chances[place] + LEAST_CHANCE));
        }
        for beginning in &mut self.beginnings {
            let choices = beginning.endings.iter().zip(&beginning.choice.shares);
            earnings.clear();
            earnings.extend(
                choices.map(|(&place, share)| values[place] - PRICE_OF_A_SURE_ENDING * share),
            );
            beginning.choice.learn(&earnings, weight);
        }
    }

    pub fn settle(&mut self) {
        for ending in &mut self.endings {
            ending.aim.settle();
        }
        for beginning in &mut self.beginnings {
            beginning.choice.settle();
        }
    }

    /// Each end from which its best play would have made an entry in the log, with the chance of that.
    pub fn ways_to(&self, entry: &Entry) -> impl Iterator<Item = (Pose, f32)> {
        let endings = self.endings.iter().zip(self.by_choice());
        endings.filter(|(ending, _)| ending.kind == Kind::of(entry)).filter_map(
            |(ending, chance)| {
                let Some(armed) = entry.armed else { return Some((ending.pose, chance)) };
                let shot = ending.shots.iter().position(|shot| shot.1 == armed)?;
                Some((ending.pose, chance * ending.aim.shares[shot]))
            },
        )
    }
}

impl Ending {
    /// `shot` is a place in its shots.
    pub fn order(&self, from: Pose, shot: usize) -> Order {
        let deed = match self.kind {
            Kind::Sail => None,
            Kind::Ping => Some(Deed::Ping),
            Kind::Fire => self.shots.get(shot).map(|shot| Deed::Fire(shot.0)),
        };
        Order::new(from, self.pose, deed)
    }
}
