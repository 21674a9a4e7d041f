//! The battles that a viewer has watched.

use std::sync::Arc;

use super::rules::{Battle, Event, Orders, Vessel};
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
}

impl Tracker<Event> for LogBook {
    fn observe(&mut self, Event::Battle(battle): &Event) {
        self.battles.push(Arc::clone(battle));
    }
}
