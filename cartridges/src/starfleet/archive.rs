//! What one viewer remembers of a game.

use std::sync::Arc;

use super::rules::{Empire, Planet, Report, Space, State, View};
use crate::duel::Tracker;

/// Every turn's report, as one viewer got it.
#[derive(Clone)]
pub struct Archive {
    side: Option<usize>,
    /// The viewer's empire before the first turn.
    start: Option<Arc<Empire>>,
    pub reports: Vec<Arc<Report>>,
}

/// One turn that has been resolved.
#[derive(Clone, Copy)]
pub struct PastTurn<'a> {
    /// From 1.
    pub number: usize,
    pub report: &'a Report,
    /// The viewer's side.
    pub side: Option<usize>,
    /// The viewer's empire as the turn began, unless there was none.
    pub before: Option<&'a Empire>,
    /// The same as it ended.
    pub after: Option<&'a Empire>,
}

impl Tracker<State> for Archive {
    fn new(view: &View) -> Self {
        Self { side: view.side, start: view.empire.clone().map(Arc::new), reports: Vec::new() }
    }

    fn observe(&mut self, report: &Arc<Report>) {
        self.reports.push(Arc::clone(report));
    }
}

impl Archive {
    pub fn turn(&self, number: usize) -> Option<PastTurn<'_>> {
        let earlier = number.checked_sub(1)?;
        Some(PastTurn {
            number,
            report: self.reports.get(earlier)?,
            side: self.side,
            before: self.empire_after(earlier),
            after: self.empire_after(number),
        })
    }

    /// The latest first.
    pub fn turns(&self) -> impl Iterator<Item = PastTurn<'_>> {
        (1..=self.reports.len()).rev().filter_map(|number| self.turn(number))
    }

    /// The viewer's empire as the present turn began.
    pub fn latest_empire(&self) -> Option<&Empire> {
        self.empire_after(self.reports.len())
    }

    fn empire_after(&self, turns: usize) -> Option<&Empire> {
        match turns.checked_sub(1) {
            None => self.start.as_deref(),
            Some(last) => self.reports.get(last)?.empires[self.side?].as_ref(),
        }
    }
}

impl PastTurn<'_> {
    /// The planets that the viewer captured.
    pub fn planets_won(self) -> Vec<Space> {
        let ours = self.report.captures.iter().filter(|capture| Some(capture.by) == self.side);
        ours.map(|capture| capture.planet.at).collect()
    }

    /// The planets that were captured from the viewer.
    pub fn planets_lost(self) -> Vec<Space> {
        let planets = self.report.captures.iter().map(|capture| capture.planet);
        let ours = planets.filter(|planet| self.side.is_some() && planet.owner == self.side);
        ours.map(|planet| planet.at).collect()
    }

    /// The planets that the viewer saw for the first time.
    pub fn planets_found(self) -> Vec<Planet> {
        let Some((before, after)) = self.before.zip(self.after) else { return Vec::new() };
        let planets = after.sightings.iter().map(|seen| seen.planet);
        planets.filter(|planet| before.planet_at(planet.at).is_none()).collect()
    }

    /// The viewer's planets on which cargoes landed.
    pub fn planets_colonised(self) -> Vec<Planet> {
        let Some((before, after)) = self.before.zip(self.after) else { return Vec::new() };
        let has_grown = |planet: &Planet| {
            let captured = self.report.captures.iter().map(|capture| capture.planet);
            let held = before.sightings.iter().map(|seen| seen.planet);
            let mut earlier = captured.chain(held.filter(|held| held.owner == self.side));
            earlier.find(|old| old.at == planet.at).is_some_and(|old| old.income < planet.income)
        };
        let planets = after.sightings.iter().map(|seen| seen.planet);
        planets.filter(|planet| planet.owner == self.side).filter(has_grown).collect()
    }
}
