//! The strike at a home, the garrison, and the raids.

use super::Staff;
use super::intelligence::guess;
use crate::starfleet::rules::{Class, Space};

/// Somewhere to send a warship.
struct Mission {
    worth: f32,
    at: Space,
    /// The planet's income, which the ship's class must exceed.
    income: u8,
}

impl Staff<'_> {
    /// What defends our home without the idle ships.
    fn defence(&self) -> f32 {
        let built =
            self.empire.ships.iter().filter(|ship| ship.at == self.empire.home && !ship.can_move);
        self.costs.home_defence() as f32 + self.strength(built)
    }

    /// The likelier a strike is to carry a home, the more often it is tried. It takes no more ships
    /// than would be sure to.
    pub(super) fn strike(&mut self) {
        let ours = self.strength(self.idle.iter());
        let walls = self.costs.home_defence() as f32;
        let targets =
            self.rivals.iter().filter_map(|rival| Some((rival.fleet, rival.purse, rival.home?)));
        let Some((fleet, purse, home)) = targets.min_by(|a, b| (a.0 + a.1).total_cmp(&(b.0 + b.1)))
        else {
            return;
        };
        // A rival keeps at home about what it takes to stop us, if it has that much.
        let most = walls + purse + fleet;
        let least = walls + 0.59 * purse + 0.27 * fleet;
        let promise = (ours - least) / (most - least + 4.8);
        let bystanders = self.rivals.len() as f32 - 1.0;
        let nerve = promise - 0.5 - 0.29 * bystanders + 0.02 * self.turn as f32;
        if ours <= walls || self.chance() * 0.56 > nerve {
            return;
        }
        let mut wanted = 1.5 * most + 6.8;
        while let Some(strongest) = self.idle.last().map(|ship| ship.class).filter(|_| wanted > 0.0)
        {
            wanted -= self.send(|class| class == strongest, home).unwrap_or(wanted);
        }
    }

    pub(super) fn raid_and_guard(&mut self, landings: &[Space]) {
        let threat = self.rivals.iter().map(|rival| rival.fleet).fold(0.0, f32::max);
        let garrison = (1.1 + 0.2 * self.chance()) * threat + 2.9 - self.defence();
        let fleet = self.strength(self.idle.iter());
        // A fleet too small to save the home may as well earn something.
        let mut spare = self.skill.enterprise
            * if garrison > 1.6 * fleet { 0.32 * fleet } else { fleet - garrison.max(0.0) };
        let mut missions = self.missions(landings, threat);
        missions.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        // A second ship joins the best missions once each has one.
        for (round, mission) in
            (0..2).flat_map(|round| missions.iter().map(move |mission| (round, mission)))
        {
            let costs = self.costs;
            let suits = |class: Class| {
                class != Class::Cargo
                    && (round > 0 || class.can_capture(mission.income))
                    && costs.of(class) as f32 <= spare
            };
            spare -= self.send(suits, mission.at).unwrap_or(0.0);
        }
    }

    fn missions(&mut self, landings: &[Space], threat: f32) -> Vec<Mission> {
        let mut missions = Vec::new();
        let peril = (threat / 56.0).min(1.0);
        for seen in self.empire.sightings.clone().iter().filter(|seen| !seen.planet.is_home) {
            let planet = seen.planet;
            let (is_theirs, income) = guess(seen, self.me, self.turn);
            let (worth, income) = if landings.contains(&planet.at) {
                (
                    (0.27 * peril + 0.75 * is_theirs) * f32::from(planet.maximum),
                    if is_theirs > 0.36 { planet.maximum } else { 0 },
                )
            } else if planet.owner == Some(self.me) {
                (
                    0.37 * peril * f32::from(planet.income),
                    if peril > 0.56 { planet.income } else { 0 },
                )
            } else {
                (is_theirs * income + 0.27, income.ceil() as u8)
            };
            let price = self.costs.of(Class::ALL[usize::from(income).clamp(1, 5)]) as f32;
            missions.push(Mission {
                worth: worth * (1.0 + 0.43 * self.chance()) / (price + 7.4),
                at: planet.at,
                income,
            });
        }
        missions.retain(|mission| mission.worth > 0.011);
        missions
    }
}
