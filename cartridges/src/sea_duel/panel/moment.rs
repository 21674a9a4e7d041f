//! The game as a handset is showing it, which during a battle is behind the match.

use fathom_machine::Viewer;

use super::{Bridge, Sight};
use crate::duel::Phase;
use crate::sea_duel::rules::{
    Battle, Both, Cause, Event, Fleet, Incident, Orders, Segment, Shot, Vessel, View,
};

pub(super) struct Moment {
    pub view: View,
    /// The battle being ordered or fought, from 1.
    pub number: u32,
    /// How many battles have been shown to their end.
    pub logged: usize,
    pub score: Both<u8>,
    /// The battle that is being fought, if one is.
    pub action: Option<Action>,
}

/// A battle, as far as it has been shown.
pub(super) struct Action {
    pub battle: Battle,
    /// Those that have begun.
    pub incidents: Vec<Incident>,
    /// The squares that the last shot has covered, while it is on its way.
    pub flight: Option<usize>,
    /// Whether the last incident is over too.
    pub is_finished: bool,
}

impl Moment {
    /// `None` on the set-up screen.
    pub fn now(bridge: &Bridge, sight: Sight) -> Option<Self> {
        let view = sight.view(Viewer::Public)?;
        if let Phase::PlayingOut(Event::Battle(battle)) = bridge.flow.phase() {
            let stage = bridge.stage()?;
            let mut action = Action::until(battle, stage.begun);
            action.flight = stage.flight;
            action.is_finished = stage.scoring;
            let logged = (view.battles as usize).saturating_sub(usize::from(!stage.scoring));
            return Some(Self::during(action, view, logged));
        }
        Some(Self {
            number: view.battles + u32::from(view.ending.is_none()),
            logged: view.battles as usize,
            score: view.score,
            action: None,
            view,
        })
    }

    /// In the latest battle of a view.
    pub fn during(action: Action, view: View, logged: usize) -> Self {
        Self { number: view.battles, logged, score: action.score(), action: Some(action), view }
    }

    /// The shot that is on show.
    pub fn shot(&self) -> Option<Shot> {
        self.action.as_ref()?.incidents.last()?.shot
    }

    /// The vessel that has lost to six hits, once its last battle has been shown.
    pub fn sunk(&self) -> Option<Vessel> {
        let ending = self.view.ending.filter(|ending| ending.cause == Cause::SixHits)?;
        ending.winner.map(Vessel::enemy).filter(|_| self.logged == self.view.battles as usize)
    }
}

impl Action {
    /// Just after so many of a battle's incidents.
    pub fn until(battle: &Battle, begun: usize) -> Self {
        let mut incidents = battle.incidents();
        incidents.truncate(begun);
        Self { battle: battle.clone(), incidents, flight: None, is_finished: false }
    }

    pub fn whole(battle: &Battle) -> Self {
        Self { is_finished: true, ..Self::until(battle, usize::MAX) }
    }

    pub fn fleet(&self) -> Fleet {
        self.incidents.last().map_or(self.battle.fleet, |incident| incident.fleet)
    }

    /// The incident that is going on.
    pub fn current(&self) -> Option<&Incident> {
        self.incidents.last().filter(|_| !self.is_finished)
    }

    /// The incidents whose result is known, which leaves out a shot that is on its way.
    pub fn landed(&self) -> &[Incident] {
        &self.incidents[..self.incidents.len().saturating_sub(self.flight.is_some().into())]
    }

    pub fn score(&self) -> Both<u8> {
        self.landed().last().map_or(self.battle.score, |incident| incident.score)
    }

    /// A vessel's orders in the segments that have begun.
    pub fn orders_shown(&self, vessel: Vessel) -> Orders {
        let mut orders = self.battle.orders[vessel];
        if !self.is_finished {
            let begun = self.incidents.last().map_or(0, |incident| incident.segment + 1);
            orders[begun..].fill(Segment::default());
        }
        orders
    }
}
