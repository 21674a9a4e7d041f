//! What has happened, in words: the commentary, the news of a battle, the log and the ending.

use fathom_kit::table::News;

use super::Sight;
use super::moment::Action;
use crate::compass::Direction;
use crate::sea_duel::rules::{Battle, Cause, Fleet, Incident, Shot, Vessel, View};

/// Tells of the game to whoever holds a handset.
#[derive(Clone, Copy)]
pub(super) struct Reporter {
    /// The vessel that is "you". Rivals and onlookers have none.
    own: Option<Vessel>,
}

impl Reporter {
    pub fn new(sight: Sight) -> Self {
        Self { own: sight.own_side().and_then(|side| Vessel::BOTH.get(side).copied()) }
    }

    /// The last two things that have happened in a battle, or how it went once it is over.
    pub fn commentary(self, action: &Action) -> Vec<News> {
        if action.is_finished {
            return self.news(&action.battle);
        }
        let landed = action.landed().len();
        let mut before = action.battle.fleet;
        let mut news = Vec::new();
        for (index, incident) in action.incidents.iter().enumerate() {
            news.push(match incident.shot {
                Some(shot) => self.shot(incident, shot, index < landed),
                None => News::plain(self.moves(before, incident.fleet)),
            });
            before = incident.fleet;
        }
        news.split_off(news.len().saturating_sub(2))
    }

    /// What each vessel's shots did in a battle.
    pub fn news(self, battle: &Battle) -> Vec<News> {
        Vec::from(Vessel::BOTH.map(|vessel| {
            let shots = shots_of(battle, vessel);
            let hits = shots.iter().filter(|shot| shot.hit).count();
            let subject = self.subject(vessel);
            if shots.is_empty() {
                return News::plain(format!("{subject} did not fire."));
            }
            if hits == 0 {
                let aims = directions(shots.iter());
                return News::plain(format!("{subject} fired {aims}, and missed."));
            }
            let aims = directions(shots.iter().filter(|shot| shot.hit));
            let target = self.object(vessel.enemy());
            self.hit_by(vessel, format!("{subject} hit {target} {}, firing {aims}.", times(hits)))
        }))
    }

    /// A whole battle in one line.
    pub fn summary(self, battle: &Battle) -> String {
        if Vessel::BOTH.into_iter().all(|vessel| shots_of(battle, vessel).is_empty()) {
            return "Nobody fired.".into();
        }
        let sentence = |vessel| {
            let shots = shots_of(battle, vessel);
            let subject = self.subject(vessel);
            match shots.iter().filter(|shot| shot.hit).count() {
                0 if shots.is_empty() => format!("{subject} did not fire."),
                0 => format!("{subject} missed."),
                hits => format!("{subject} hit {}.", times(hits)),
            }
        };
        Vessel::BOTH.map(sentence).join(" ")
    }

    /// Why the game is over, if it is.
    pub fn reason(self, view: &View) -> Option<String> {
        let ending = view.ending?;
        let high = view.score.ship.max(view.score.sub);
        let low = view.score.ship.min(view.score.sub);
        let score = if high == low { format!("{high} all") } else { format!("{high} to {low}") };
        let cause = match (ending.cause, ending.winner, view.terms.unlimited) {
            (Cause::SixHits, Some(winner), _) => {
                let subject = self.subject(winner);
                let target = self.object(winner.enemy());
                return Some(format!("{subject} sank {target}, by {high} hits to {low}."));
            }
            (Cause::SixHits, None, _) => return Some(format!("Both scored {high} hits.")),
            (Cause::OutOfAmmo, _, Some(endless)) => {
                format!("{} ran out of ammo", self.subject(endless.enemy()))
            }
            (Cause::OutOfAmmo, _, None) => "Both ran out of ammo".into(),
            (Cause::OutOfBattles, ..) => "The battles ran out".into(),
        };
        Some(match ending.winner.filter(|_| view.terms.on_points) {
            Some(winner) => format!("{cause}. {} led by {score}.", self.subject(winner)),
            None => format!("{cause}, with the hits at {score}."),
        })
    }

    fn shot(self, incident: &Incident, shot: Shot, has_landed: bool) -> News {
        let weapon = if shot.by == Vessel::Ship { "depth charge" } else { "torpedo" };
        let fired = format!("{} fired a {weapon} {}", self.subject(shot.by), shot.direction);
        let is_under_hull = incident.fleet.ship.hull().contains(&incident.fleet.sub.centre);
        if !has_landed {
            News::plain(format!("{fired}."))
        } else if shot.hit {
            self.hit_by(shot.by, format!("{fired}. A hit!"))
        } else if shot.by == Vessel::Ship && is_under_hull {
            News::plain("A miss: no depth charge falls under the hull.")
        } else {
            News::plain(format!("{fired}. A miss."))
        }
    }

    fn moves(self, before: Fleet, after: Fleet) -> String {
        let sentence = |vessel: Vessel| {
            let from = before[vessel];
            let to = after[vessel];
            let leads_there =
                |&direction: &Direction| from.centre.towards(direction, 1) == to.centre;
            match Direction::ALL.into_iter().find(leads_there) {
                Some(direction) => Some(format!("{} moved {direction}.", self.subject(vessel))),
                None => (from != to).then(|| format!("{} turned.", self.subject(vessel))),
            }
        };
        Vessel::BOTH.into_iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
    }

    fn hit_by(self, vessel: Vessel, words: String) -> News {
        match self.own {
            Some(own) if own == vessel => News::good(words),
            _ => News::bad(words),
        }
    }

    fn subject(self, vessel: Vessel) -> String {
        if self.own == Some(vessel) { "You".into() } else { format!("The {vessel}") }
    }

    fn object(self, vessel: Vessel) -> String {
        self.subject(vessel).to_lowercase()
    }
}

pub(super) fn ordinal(segment: usize) -> &'static str {
    if segment == 0 { "1st" } else { "2nd" }
}

fn shots_of(battle: &Battle, vessel: Vessel) -> Vec<Shot> {
    let shots = battle.incidents().into_iter().filter_map(|incident| incident.shot);
    shots.filter(|shot| shot.by == vessel).collect()
}

fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

/// Such as "north, east and west".
fn directions<'a>(shots: impl Iterator<Item = &'a Shot>) -> String {
    let mut names: Vec<String> = Vec::new();
    for name in shots.map(|shot| shot.direction.to_string()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}
