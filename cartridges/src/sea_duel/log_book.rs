//! The battles that a viewer has watched.

use std::sync::Arc;

use super::rules::{Battle, Event, Orders, State, Supplies, Terms, Vessel, View};
use crate::duel::Tracker;

#[derive(Clone, Default)]
pub(super) struct LogBook {
    pub battles: Vec<Arc<Battle>>,
}

impl LogBook {
    /// What a vessel was seen to do, oldest first.
    pub fn turns_of(&self, vessel: Vessel) -> impl Iterator<Item = Orders> {
        self.battles.iter().map(move |battle| battle.orders[vessel])
    }

    /// What a vessel has left by the moves and shots it was seen to make; `None` is endless.
    pub fn supplies_seen(&self, terms: Terms, vessel: Vessel) -> Option<Supplies> {
        let mut left = terms.starting_supplies(vessel)?;
        for segment in self.turns_of(vessel).flatten() {
            left.fuel = left.fuel.saturating_sub(segment.moves.iter().flatten().count() as u8);
            left.ammo = left.ammo.saturating_sub(segment.shots.iter().flatten().count() as u8);
        }
        Some(left)
    }

    /// How many battles have passed since anyone fired.
    pub fn quiet_battles(&self) -> usize {
        let is_quiet = |battle: &&Arc<Battle>| {
            battle.incidents().iter().all(|incident| incident.shot.is_none())
        };
        self.battles.iter().rev().take_while(is_quiet).count()
    }
}

impl Tracker<State> for LogBook {
    fn new(_: &View) -> Self {
        Self::default()
    }

    fn observe(&mut self, Event::Battle(battle): &Event) {
        self.battles.push(Arc::clone(battle));
    }
}
