//! Building, colonising and scouting.

use super::Staff;
use super::intelligence::guess;
use crate::starfleet::rules::{Action, Class, Sighting, Space};

impl Staff<'_> {
    /// The cargoes that a planet can still take from us, and the chance that it is ours to land on.
    fn room(&self, seen: &Sighting) -> (u8, f32) {
        let planet = seen.planet;
        let is_open = planet.owner.is_none_or(|owner| owner == self.me);
        (
            if is_open { planet.maximum - planet.income } else { 0 },
            1.0 - guess(seen, self.me, self.turn).0,
        )
    }

    pub(super) fn build(&mut self) {
        let unexplored = (256 - self.empire.explored.count()) as f32;
        let scouts = self.empire.count(Class::Scout) as f32;
        let known: f32 = self
            .empire
            .sightings
            .iter()
            .map(|seen| self.room(seen))
            .map(|(room, chance)| f32::from(room) * chance)
            .sum();
        // What this turn's scouting will find can be landed on next turn, by what is built now.
        let coming = 2.2 * scouts * (unexplored / 130.0).min(1.0);
        let in_hand = self.empire.count(Class::Cargo) as f32;
        let sure = known - in_hand;
        let likely = known + coming - in_hand;
        let scouts_wanted = self.skill.scouts.min((unexplored / 20.0).ceil() as usize);
        if scouts == 0.0 && scouts_wanted > 0 && sure < 4.5 {
            self.give(Action::Build(Class::Scout));
        }
        let mut built = 0.0;
        for wanted in [sure + 0.53 * coming, likely] {
            while built + 0.4 < wanted
                && self.turns_left > 2
                && self.give(Action::Build(Class::Cargo))
            {
                built += 1.0;
            }
            while self.empire.count(Class::Scout) < scouts_wanted
                && self.give(Action::Build(Class::Scout))
            {}
        }
        self.build_warships();
    }

    /// Raiders first. Credits that are kept can still defend, so small change is not wasted on them
    /// before there is anything to raid.
    fn build_warships(&mut self) {
        let has_met_a_rival = self
            .empire
            .sightings
            .iter()
            .any(|seen| seen.planet.owner.is_some_and(|owner| owner != self.me));
        let threat = self.rivals.iter().map(|rival| rival.fleet).fold(0.0, f32::max);
        if has_met_a_rival
            || self.empire.credits as f32 > 3.8
            || threat > self.costs.home_defence() as f32
        {
            for class in [Class::Cruiser, Class::Destroyer, Class::Battleship, Class::Battlecruiser]
            {
                while self.give(Action::Build(class)) {}
            }
        }
        if self.empire.count(Class::Battleship) == 6 {
            while self.give(Action::Build(Class::Scout)) || self.give(Action::Build(Class::Cargo)) {
            }
        }
    }

    /// Fills the surest planets first, and returns where cargoes are going.
    pub(super) fn colonise(&mut self) -> Vec<Space> {
        let mut planets: Vec<_> =
            self.empire.sightings.iter().map(|seen| (self.room(seen), seen.planet.at)).collect();
        planets.retain(|&((room, chance), _)| room > 0 && chance > 0.17);
        // A full planet is harder to take.
        let worth = |&((room, chance), at): &((u8, f32), Space)| {
            chance + 0.052 * f32::from(room) - 0.02 * at.range_to(self.empire.home) as f32
        };
        planets.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let mut landings = Vec::new();
        for ((room, _), at) in planets {
            let sent = (0..room)
                .filter(|_| self.send(|class| class == Class::Cargo, at).is_some())
                .count();
            landings.extend((sent > 0).then_some(at));
        }
        landings
    }

    /// Each scout goes where it finds most, and most of all where an unknown home could be.
    pub(super) fn scout(&mut self) {
        let mut explored = self.empire.explored;
        let home = self.empire.home;
        let is_hunting =
            self.rivals.iter().any(|rival| rival.home.is_none()) && self.turn as f32 > 5.1;
        while self.idle.iter().any(|ship| ship.class == Class::Scout) {
            let mut best = None;
            for to in self.empire.explored.iter() {
                let worth = |space: Space| {
                    let far = space.range_to(home);
                    let central = 1.0
                        - 0.015 * (2 * space.x() - 15).abs().max((2 * space.y() - 15).abs()) as f32;
                    central + if is_hunting && far >= 8 { 0.56 } else { 0.0 }
                };
                let found: f32 =
                    to.diamond().filter(|&space| !explored.has(space)).map(worth).sum();
                let is_a_home =
                    self.empire.planet_at(to).is_some_and(|seen| seen.planet.is_home && to != home);
                let judged = found + self.skill.misjudgement * self.chance();
                if found > 0.0 && !is_a_home && best.is_none_or(|(most, _)| judged > most) {
                    best = Some((judged, to));
                }
            }
            let Some((_, to)) = best else { return };
            self.send(|class| class == Class::Scout, to);
            explored.extend(to.diamond());
        }
    }
}
