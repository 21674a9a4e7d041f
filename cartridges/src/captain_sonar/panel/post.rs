//! The game as one crew's people at this handset know it.

use fathom_machine::{Player, Viewer};

use super::{Sight, dot_of};
use crate::captain_sonar::plot::Plots;
use crate::captain_sonar::rules::{Action, Clue, Crew, Stage, Station, View, run};
use crate::dots::Dots;

pub struct Post<'a> {
    pub sight: Sight<'a>,
    pub view: View,
    pub plots: &'a Plots,
    /// An onlooker looks on from blue's side, and knows no crew.
    pub side: usize,
    pub crew: Option<Crew>,
}

/// What the people here have to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Place,
    Helm,
    Charge,
    Cross,
    Systems,
    Answer,
    Trace(usize),
    Wait,
}

impl<'a> Post<'a> {
    pub fn new(sight: Sight<'a>, viewer: Viewer) -> Option<Self> {
        let view = sight.view(viewer)?;
        let (side, crew) =
            view.post.map_or((0, None), |(side, _)| (side, view.crews[side].clone()));
        Some(Self { sight, plots: sight.tracker(viewer)?, side, crew, view })
    }

    pub fn holds(&self, station: Station) -> bool {
        self.crew.is_some() && self.sight.seats().contains(station.seat(self.side))
    }

    /// A person at the radio does the plotting, so nothing is deduced for the crew.
    pub fn has_computer_radio(&self) -> bool {
        self.crew.is_none()
            || self.sight.options().player(Station::Radio.seat(self.side)) != Player::Human
    }

    /// The first station here that is awaited.
    pub fn station(&self) -> Option<Station> {
        Station::ALL
            .into_iter()
            .find(|&station| self.holds(station) && self.view.awaits(self.side, station))
    }

    pub fn task(&self) -> Task {
        match (self.station(), self.view.boats[self.side].stage) {
            (None, _) => Task::Wait,
            _ if self.view.sonar_from.is_some() => Task::Answer,
            (_, Stage::Placing) => Task::Place,
            (_, Stage::Helm) => Task::Helm,
            (_, Stage::Systems) => Task::Systems,
            (_, Stage::Surfaced(section)) => Task::Trace(section),
            (Some(Station::Mate), _) => Task::Charge,
            _ => Task::Cross,
        }
    }

    /// The actions of the awaited station.
    pub fn legal(&self) -> Vec<Action> {
        self.station()
            .map(|station| self.view.legal_actions(self.side, station))
            .unwrap_or_default()
    }

    /// The dots that a choice is about.
    pub fn covered(&self, choice: Action) -> Dots {
        let map = &self.view.map;
        let at = self.crew.as_ref().map(Crew::at).unwrap_or_default();
        match choice {
            Action::Drone(sector) => map.sector(sector),
            Action::Answer(clues) => Clue::either(clues, map),
            Action::Silence(Some((way, dots))) => {
                run(at, way, dots).take_while(|&dot| map.dots().has(dot)).collect()
            }
            _ => dot_of(choice).into_iter().collect(),
        }
    }
}
