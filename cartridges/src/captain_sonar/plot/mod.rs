//! The Radio Operator's work: every place, route and minefield that fits a boat's announcements.
//!
//! It is exact up to [`MOST_THEORIES`]. Past that, theories that end on one dot are merged into one
//! that allows all they did, so the true place is never lost and endless silences cost no more.

#[cfg(test)]
mod tests;
mod theory;

use std::sync::Arc;

use super::rules::{Action, Clue, Deed, Event, LONGEST_SILENCE, Map, State, View, blast};
use crate::compass::Direction;
use crate::dots::{Dot, Dots};
use crate::duel::Tracker;
use theory::Theory;

const MOST_THEORIES: usize = 2000;

/// A number for each dot, by [`Dot::index`].
pub type Field = [f32; 256];

/// What everyone can know of both boats.
#[derive(Clone)]
pub(super) struct Plots(pub [Plot; 2]);

#[derive(Clone)]
pub(super) struct Plot {
    map: Map,
    /// Each with its weight, in the order of the dots that they end on.
    theories: Arc<Vec<(Theory, f32)>>,
    /// The mines dropped and not set off.
    mines_laid: usize,
    has_a_fresh_mine: bool,
}

impl Plot {
    fn new(map: Map) -> Self {
        let theories = Arc::new(map.water.iter().map(|dot| (Theory::starting(dot), 1.0)).collect());
        Self { map, theories, mines_laid: 0, has_a_fresh_mine: false }
    }

    pub fn places(&self) -> Dots {
        self.theories.iter().map(|(theory, _)| theory.at).collect()
    }

    fn shares(&self) -> impl Iterator<Item = (&Theory, f32)> {
        let total: f32 = self.theories.iter().map(|(_, weight)| weight).sum();
        self.theories.iter().map(move |(theory, weight)| (theory, weight / total))
    }

    /// The chance that the boat is on each dot.
    pub fn odds(&self) -> Field {
        let mut odds = [0.0; 256];
        self.shares().for_each(|(theory, share)| odds[theory.at.index()] += share);
        odds
    }

    /// Each dot that the boat can be on, with the route that all the theories there agree on.
    pub fn routes(&self) -> Vec<(Dot, Dots)> {
        let mut routes: Vec<(Dot, Dots)> = Vec::new();
        for (theory, _) in self.theories.iter() {
            match routes.last_mut() {
                Some((at, route)) if *at == theory.at => *route = *route & theory.route,
                _ => routes.push((theory.at, theory.route)),
            }
        }
        routes
    }

    /// The same plot with at most so many theories, drawn evenly by their weight.
    pub fn thinned(&self, most: usize) -> Self {
        if self.theories.len() <= most {
            return self.clone();
        }
        let mut kept = Vec::new();
        let mut owed = 0.5;
        for (&theory, share) in self.shares() {
            owed += share * most as f32;
            if owed >= 1.0 {
                kept.push((theory, owed.floor()));
                owed = owed.fract();
            }
        }
        Self { theories: Arc::new(kept), ..*self }
    }

    /// The share of the odds that survives an answer to sonar.
    pub fn cover(&self, answer: Action) -> f32 {
        let (Action::Answer(clues), odds) = (answer, self.odds()) else { return 0.0 };
        Clue::either(clues, &self.map).iter().map(|dot| odds[dot.index()]).sum()
    }

    /// The chance that one of its mines is on each dot.
    pub fn mine_odds(&self) -> Field {
        let mut odds = [0.0; 256];
        for (theory, share) in self.shares() {
            for mine in theory.mines() {
                mine.places().for_each(|dot| odds[dot.index()] += share / mine.count() as f32);
            }
            let density = self.mines_laid.saturating_sub(theory.mines().len()) as f32
                / theory.loose.count().max(1) as f32;
            theory.loose.iter().for_each(|dot| odds[dot.index()] += share * density.min(1.0));
        }
        odds
    }

    /// Takes in something that this boat did.
    pub fn hear(&mut self, deed: Deed) {
        let map = self.map;
        let is_live = !self.has_a_fresh_mine;
        match deed {
            Deed::Headed { direction } => {
                self.has_a_fresh_mine = false;
                self.follow(|theory| theory.stepped(direction, map.water));
            }
            Deed::Silence => self.branch(|theory| {
                let run = move |way| {
                    std::iter::successors(Some(theory), move |so_far| {
                        so_far.stepped(way, map.water)
                    })
                };
                Direction::ALL
                    .into_iter()
                    .flat_map(move |way| run(way).skip(1).take(LONGEST_SILENCE.into()))
                    .chain([theory])
            }),
            Deed::Surfaced { sector } => {
                self.keep(map.sector(sector));
                self.branch(|mut theory| {
                    theory.route = theory.at.into();
                    [theory].into_iter()
                });
            }
            Deed::Dropped => {
                self.mines_laid += 1;
                self.has_a_fresh_mine = true;
                self.follow(|theory| theory.dropped(map.water));
            }
            Deed::Detonated { at, .. } => {
                self.mines_laid = self.mines_laid.saturating_sub(1);
                self.branch(|theory| theory.blown_up(at, is_live));
            }
            Deed::Torpedo { at, .. } => self.keep(map.targets(at)),
            Deed::Answered { clues } => self.keep(Clue::either(clues, &map)),
            _ => {}
        }
    }

    /// A torpedo destroys any mine that it lands on, and nobody says so.
    fn torpedo_landed(&mut self, at: Dot) {
        // The fresh mine may be the one destroyed.
        self.has_a_fresh_mine = false;
        if self.mines_laid > 0 {
            self.branch(|theory| theory.blown_up(at, true).chain(theory.with_no_mine_at(at)));
        }
    }

    fn keep(&mut self, places: Dots) {
        self.follow(|theory| places.has(theory.at).then_some(theory));
    }

    fn follow(&mut self, next: impl Fn(Theory) -> Option<Theory>) {
        self.theories = Arc::new(
            self.theories
                .iter()
                .filter_map(|&(theory, weight)| Some((next(theory)?, weight)))
                .collect(),
        );
    }

    /// A theory's weight is shared among its sequels.
    fn branch<I: Iterator<Item = Theory>>(&mut self, sequels: impl Fn(Theory) -> I) {
        let mut all = Vec::new();
        for (&theory, share) in self.shares() {
            let first = all.len();
            all.extend(sequels(theory).map(|sequel| (sequel, share)));
            let count = (all.len() - first) as f32;
            all[first..].iter_mut().for_each(|(_, weight)| *weight = (*weight / count).max(1e-12));
        }
        // Stable, so that weights are summed in the same order everywhere.
        all.sort_by_key(|(theory, _)| *theory);
        merge(&mut all, PartialEq::eq);
        if all.len() > MOST_THEORIES {
            merge(&mut all, |a, b| a.at == b.at);
        }
        all.shrink_to_fit();
        self.theories = Arc::new(all);
    }
}

fn merge(sorted: &mut Vec<(Theory, f32)>, are_alike: impl Fn(&Theory, &Theory) -> bool) {
    sorted.dedup_by(|later, kept| {
        let is_alike = are_alike(&kept.0, &later.0);
        if is_alike {
            kept.0.absorb(&later.0);
            kept.1 += later.1;
        }
        is_alike
    });
}

impl Tracker<State> for Plots {
    const IS_PUBLIC: bool = true;

    fn new(view: &View) -> Self {
        Self([Plot::new(view.map), Plot::new(view.map)])
    }

    fn observe(&mut self, &Event { side, deed }: &Event) {
        self.0[side].hear(deed);
        let map = self.0[side].map;
        match deed {
            Deed::Torpedo { at, damage } | Deed::Detonated { at, damage } => {
                for (plot, damage) in self.0.iter_mut().zip(damage) {
                    plot.keep(map.water.filtered(|dot| blast(at, dot) == damage));
                    if matches!(deed, Deed::Torpedo { .. }) {
                        plot.torpedo_landed(at);
                    }
                }
            }
            Deed::Drone { sector, is_there } => self.0[1 - side]
                .keep(map.water.filtered(|dot| (map.sector_of(dot) == sector) == is_there)),
            _ => {}
        }
    }
}
