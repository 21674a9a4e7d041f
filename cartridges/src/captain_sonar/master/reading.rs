//! Reading both boats' announcements for what they mean, and not only for what they allow.
//!
//! A plot counts every possible place alike. But a captain would make some headings only from some
//! places, and would not pass up a good shot. So at each announcement the master's own policy is
//! tried from each likely place, and the place is weighed by how often it would have done the same.
//! That finds the enemy sooner. It also shows the master what a rival who has read its code can
//! know of it, which is what it then guards against.
//!
//! All of this is public, and follows from the log alone.

use std::rc::Rc;

use super::Network;
use super::bridge::Bridge;
use super::intelligence::Intelligence;
use super::picture::{Trails, blasts};
use super::plant::Plant;
use super::record::Record;
use super::sea::{Next, Sea};
use super::stations::mixed;
use super::turn::Turn;
use crate::captain_sonar::plot::{Field, Plot, Plots};
use crate::captain_sonar::rules::map::TORPEDO_RANGE;
use crate::captain_sonar::rules::{Action, Deed, Event, Map, SINKING_DAMAGE, System, View, run};
use crate::dots::{Dot, Dots};
use crate::duel::Tracker;
use crate::duel::search::normalise;

/// The policy is tried from at most so many places, and none that is less likely than this.
const PLACES_TRIED: usize = 20;
const LEAST_ODDS: f32 = 0.004;
/// A captain is not known exactly, so its choices are taken to be mixed this softly...
const SOFTNESS: f32 = 0.015;
/// ...and this share of them to be made at random.
const WHIMS: f32 = 0.35;
/// At each move, this share of the odds goes back to the plain plot.
const FORGETTING: f32 = 0.02;

#[derive(Clone)]
pub struct Reading {
    map: Map,
    is_realtime: bool,
    heard: Vec<Event>,
    plots: Plots,
    odds: [Field; 2],
    records: [Record; 2],
    damage: [u8; 2],
    /// With none, it is no more than the plain plots.
    pub places_tried: usize,
}

/// The decisions that are read.
#[derive(Clone, Copy)]
enum Choosing {
    Helm,
    Silence,
}

/// A place that a boat may be in, with what its policy would do there.
struct Guess {
    at: Dot,
    choices: Vec<(Action, f32)>,
}

impl Reading {
    pub fn new(view: &View) -> Self {
        let plots = Plots::new(view);
        Self {
            map: view.map,
            is_realtime: view.is_realtime,
            heard: Vec::new(),
            odds: plots.0.each_ref().map(Plot::odds),
            plots,
            records: [Record::new(), Record::new()],
            damage: [0; 2],
            places_tried: PLACES_TRIED,
        }
    }

    /// How many events of a game's log it has heard. `None` if it is a reading of another game.
    pub fn progress_in(&self, view: &View) -> Option<usize> {
        let is_same_sea = self.map == view.map && self.is_realtime == view.is_realtime;
        (is_same_sea && view.log.starts_with(&self.heard)).then_some(self.heard.len())
    }

    /// What the other side knows of a boat. By turns, that boat has had its chance to fire.
    pub fn intelligence_of(&self, side: usize, suspect: Option<Dot>) -> Intelligence {
        let mut record = self.records[side].clone();
        let mut odds = self.odds[side];
        if !self.is_realtime {
            odds = self.odds_if_it_holds_fire(side);
            record.may_yet_fire = false;
        }
        Intelligence::new(&odds, &self.plots.0[side], &record, suspect, &self.map)
    }

    #[cfg(feature = "study")]
    pub(in crate::captain_sonar) fn plots(&self) -> &Plots {
        &self.plots
    }

    pub fn trails_of(&self, side: usize) -> Trails {
        Trails::new(self.plots.0[side].routes(), &self.odds[side], &self.map)
    }

    pub fn hear(&mut self, network: &Network, event: Event) {
        let Event { side, deed } = event;
        match deed {
            Deed::Began => {
                for side in 0..2 {
                    self.weigh_starts(network, side);
                }
            }
            Deed::Headed { .. } | Deed::Surfaced { .. } => {
                self.end_the_chance_to_fire(side);
                if !self.is_realtime {
                    self.end_the_chance_to_fire(1 - side);
                }
                self.follow_the_helm(network, side, deed);
            }
            Deed::Silence => self.follow_a_silence(network, side),
            _ => {}
        }
        match deed {
            Deed::Breakdown => self.damage[side] += 1,
            Deed::Torpedo { damage, .. } | Deed::Detonated { damage, .. } => {
                self.damage = [0, 1].map(|side| self.damage[side] + damage[side]);
            }
            _ => {}
        }
        self.heard.push(event);
        self.records[side].hear(deed);
        self.plots.observe(&event);
        let is_about_both =
            matches!(deed, Deed::Torpedo { .. } | Deed::Detonated { .. } | Deed::Drone { .. });
        self.agree_with_the_plot(side);
        if is_about_both {
            self.agree_with_the_plot(1 - side);
        }
    }

    fn end_the_chance_to_fire(&mut self, side: usize) {
        self.odds[side] = self.odds_if_it_holds_fire(side);
        self.records[side].may_yet_fire = false;
    }

    /// The odds keep to exactly the places that the plot allows.
    fn agree_with_the_plot(&mut self, side: usize) {
        let plain = self.plots.0[side].odds();
        let forgetting = if self.places_tried == 0 { 1.0 } else { FORGETTING };
        let odds = &mut self.odds[side];
        for (odds, &plain) in odds.iter_mut().zip(&plain) {
            *odds = if plain > 0.0 { (1.0 - forgetting) * *odds + forgetting * plain } else { 0.0 };
        }
        normalise(odds);
    }

    /// A boat that could have fired and has not is less likely to be where it had a good shot.
    fn odds_if_it_holds_fire(&self, side: usize) -> Field {
        /// Between these expected damages, a shot goes from never being taken to always.
        const TEMPTING: [f32; 2] = [0.5, 1.3];
        /// Even then it may have charged something else.
        const CHANCE_OF_A_CHARGE: f32 = 0.75;
        let mut odds = self.odds[side];
        let could_fire = CHANCE_OF_A_CHARGE * self.records[side].chance_of_a_torpedo_now();
        if self.places_tried == 0 || could_fire == 0.0 {
            return odds;
        }
        let hits = blasts(&self.odds[1 - side]);
        let aims = self.map.water.filtered(|dot| hits[dot.index()] > TEMPTING[0]);
        for at in aims
            .spread(self.map.water, TORPEDO_RANGE)
            .iter()
            .filter(|at| self.odds[side][at.index()] > 0.0)
        {
            let in_range = aims & (self.map.targets(at) - at.block());
            let best = in_range.iter().map(|aim| hits[aim.index()]).fold(TEMPTING[0], f32::max);
            odds[at.index()] *=
                1.0 - could_fire * ((best - TEMPTING[0]) / (TEMPTING[1] - TEMPTING[0])).min(1.0);
        }
        normalise(&mut odds);
        odds
    }

    /// A boat as it is likeliest to be inside, at no place yet.
    fn with_a_bridge<T>(
        &self,
        network: &Network,
        side: usize,
        work: impl FnOnce(Bridge) -> T,
    ) -> T {
        let record = &self.records[side];
        let mut gauges = [0; 5];
        let torpedo = record.torpedo();
        gauges[System::Torpedo as usize] = torpedo;
        // A silence is kept short of full, since to foresee one from every place would be slow.
        gauges[System::Silence as usize] =
            record.silence().min(record.charge - torpedo).min(System::Silence.boxes() - 2);
        let damage = [side, 1 - side].map(|side| self.damage[side].min(SINKING_DAMAGE - 1));
        let intelligence = self.intelligence_of(1 - side, None);
        let turn =
            Turn::new(network, &self.map, self.is_realtime, &intelligence, None).marking_only(
                if torpedo < System::Torpedo.boxes() { System::Torpedo } else { System::Silence },
            );
        let trails = self.trails_of(side);
        let sea = Sea {
            at: Dot::default(),
            open: Dots::NONE,
            mines: Dots::NONE,
            own: Rc::new(trails.picture(&self.map)),
            enemy: Rc::clone(&intelligence.picture),
            next: Next::Enemy,
        };
        work(Bridge::new(
            turn,
            trails,
            sea,
            Plant { breakdowns: record.likeliest_board(), gauges, damage, may_activate: true },
        ))
    }

    /// What the policy would do from each of the likeliest places.
    fn guesses(&self, network: &Network, side: usize, choosing: Choosing) -> Vec<Guess> {
        let odds = &self.odds[side];
        let mut places = self.plots.0[side].routes();
        places.retain(|(at, _)| odds[at.index()] >= LEAST_ODDS);
        places.sort_by(|a, b| odds[b.0.index()].total_cmp(&odds[a.0.index()]));
        places.truncate(self.places_tried);
        if places.is_empty() {
            return Vec::new();
        }
        self.with_a_bridge(network, side, |mut bridge| {
            let guess = |(at, route): (Dot, Dots)| {
                bridge.sea.at = at;
                bridge.sea.open = self.map.water - route;
                let choices = match choosing {
                    Choosing::Helm => bridge.helm(),
                    Choosing::Silence => bridge.silences(),
                };
                Guess { at, choices: as_chances(choices) }
            };
            places.into_iter().map(guess).collect()
        })
    }

    fn weigh_starts(&mut self, network: &Network, side: usize) {
        for (start, chance) in
            self.with_a_bridge(network, side, |bridge| as_chances(bridge.starts()))
        {
            if let Action::Start(at) = start {
                self.odds[side][at.index()] = chance;
            }
        }
    }

    fn follow_the_helm(&mut self, network: &Network, side: usize, deed: Deed) {
        let way = if let Deed::Headed { direction } = deed { Some(direction) } else { None };
        let action = way.map_or(Action::Surface, Action::Head);
        let before = self.odds[side];
        let has_rivals = before.iter().filter(|&&odds| odds >= LEAST_ODDS).count() > 1;
        let guesses =
            if has_rivals { self.guesses(network, side, Choosing::Helm) } else { Vec::new() };
        let mut likelihoods = [None; 256];
        let mut tried = f32::MIN_POSITIVE;
        let mut total = f32::MIN_POSITIVE;
        for guess in guesses {
            let chosen =
                guess.choices.iter().find(|choice| choice.0 == action).map(|choice| choice.1);
            if let Some(chance) = chosen {
                tried += before[guess.at.index()];
                total += before[guess.at.index()] * chance;
            }
            likelihoods[guess.at.index()] = chosen;
        }
        // A place that was not tried is taken to be like the mean of those that were.
        let odds = &mut self.odds[side];
        odds.fill(0.0);
        for at in self.map.water.iter() {
            let to = way.map_or(at, |way| at.step(way));
            odds[to.index()] = before[at.index()]
                * likelihoods[at.index()].map_or(1.0, |chance| chance * tried / total);
        }
    }

    fn follow_a_silence(&mut self, network: &Network, side: usize) {
        let guesses = self.guesses(network, side, Choosing::Silence);
        let mut untried = self.odds[side];
        let mut odds = [0.0; 256];
        for guess in guesses {
            let before = std::mem::take(&mut untried[guess.at.index()]);
            for (action, chance) in guess.choices {
                let Action::Silence(course) = action else { continue };
                let to = course
                    .and_then(|(way, dots)| run(guess.at, way, dots).last())
                    .unwrap_or(guess.at);
                odds[to.index()] += before * chance;
            }
        }
        let share: f32 = untried.iter().sum();
        for (to, chance) in Trails::new(self.plots.0[side].routes(), &untried, &self.map)
            .after_silence(&self.map)
            .weights()
        {
            odds[to.index()] += share * chance;
        }
        self.odds[side] = odds;
    }
}

fn as_chances(choices: Vec<(Action, f32)>) -> Vec<(Action, f32)> {
    let at_random = WHIMS / choices.len() as f32;
    let alternatives = mixed(choices, SOFTNESS).into_iter();
    alternatives.map(|one| (one.actions[0], at_random + (1.0 - WHIMS) * one.share)).collect()
}
