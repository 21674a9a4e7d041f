//! The best way to divide a fleet, against a mixture of the other side's deployments.
//!
//! For each size of strike, the other ships leave home a few at a time, always to where they gain
//! most for their strength. The best point in that series is the answer.

use super::front::{DOUBT, Deployment, Fleet, Front, Homes, Stake, Terms};
use super::squadron::Squadron;
use crate::duel::search::Role;
use crate::starfleet::rules::Class;

/// A ship stays at home unless it gains at least this many credits by going.
const LEAST_GAIN: f32 = 0.02;
/// There are only six ships of a class, so even the smallest party counts for this much more strength.
const PRICE_OF_A_HULL: f32 = 2.0;
/// A strike is sized to beat the weakest defence, and these shares of them all.
const SHARES_TO_BEAT: [f32; 3] = [0.0, 0.5, 0.98];

/// One deployment that the other side may make.
pub struct Case<'a> {
    pub share: f32,
    pub front: &'a Front,
    /// What our type adds to our lead.
    pub lead: f32,
    pub deployment: &'a Deployment,
}

/// What may be waiting at one planet, with each case's share.
type Reception = Vec<(Stake, Squadron, f32)>;

pub struct Planner<'a> {
    terms: &'a Terms,
    role: Role,
    fleet: &'a Fleet,
    cases: &'a [Case<'a>],
    /// The groups in which ships leave home.
    parties: Vec<Squadron>,
    receptions: Vec<Reception>,
}

/// A planet with the ships that have been sent so far.
#[derive(Clone)]
struct Post {
    ships: Squadron,
    worth: f32,
    /// What each party would add to that.
    gains: Vec<f32>,
}

impl<'a> Planner<'a> {
    pub fn new(terms: &'a Terms, role: Role, fleet: &'a Fleet, cases: &'a [Case<'a>]) -> Self {
        let parties = Class::ALL
            .into_iter()
            .flat_map(|class| [1, 2].map(|count| Squadron::of(class, count, terms.costs)));
        let reception = |planet: usize| {
            let mut reception: Reception = Vec::new();
            for case in cases {
                let waiting = (case.front.stakes[planet], case.deployment.planets[planet]);
                match reception.iter_mut().find(|known| (known.0, known.1) == waiting) {
                    Some(known) => known.2 += case.share,
                    None => reception.push((waiting.0, waiting.1, case.share)),
                }
            }
            reception
        };
        Self {
            terms,
            role,
            fleet,
            cases,
            parties: parties.filter(|&party| fleet.free.includes(party)).collect(),
            receptions: (0..fleet.bound.len()).map(reception).collect(),
        }
    }

    pub fn best(&self) -> Deployment {
        let posts = self.fleet.bound.iter().enumerate();
        let posts: Vec<Post> =
            posts.map(|(planet, &ships)| self.post(planet, ships, self.fleet.free)).collect();
        let mut best = self.best_with(posts.clone(), Squadron::default(), 0);
        for &target in &self.fleet.targets {
            for strike in self.strikes_at(target) {
                let striking = self.best_with(posts.clone(), strike, target);
                if striking.0 > best.0 {
                    best = striking;
                }
            }
        }
        best.1
    }

    /// The strikes that would just beat some of the defences that a side may have.
    fn strikes_at(&self, target: usize) -> Vec<Squadron> {
        let cases =
            self.cases.iter().filter(|case| self.role == Role::Enemy || case.front.rival == target);
        let mut defences: Vec<(u16, f32)> =
            cases.map(|case| (case.deployment.homes.defence, case.share)).collect();
        defences.retain(|&(defence, _)| {
            f32::from(defence) * (1.0 - DOUBT) < f32::from(self.fleet.free.strength)
        });
        defences.sort_by_key(|&(defence, _)| defence);
        let total: f32 = defences.iter().map(|defence| defence.1).sum();
        let mut strikes = Vec::new();
        for share in SHARES_TO_BEAT {
            let mut beaten = 0.0;
            let toughest = defences.iter().find(|defence| {
                beaten += defence.1;
                beaten >= share * total
            });
            strikes.extend(toughest.map(|defence| {
                self.fleet
                    .free
                    .detachment((f32::from(defence.0) * (1.0 + DOUBT)) as u16 + 1, self.terms.costs)
            }));
        }
        strikes
            .extend(strikes.last().map(|_| self.fleet.free.detachment(u16::MAX, self.terms.costs)));
        strikes.dedup();
        strikes
    }

    /// What some ships at a planet are worth to this side, as a lead.
    fn worth(&self, planet: usize, ships: Squadron) -> f32 {
        let worth = |&(stake, waiting, share): &(Stake, Squadron, f32)| match self.role {
            Role::Own => share * self.terms.clash(stake, ships, waiting),
            Role::Enemy => -share * self.terms.clash(stake, waiting, ships),
        };
        self.receptions[planet].iter().map(worth).sum()
    }

    fn post(&self, planet: usize, ships: Squadron, at_home: Squadron) -> Post {
        let worth = self.worth(planet, ships);
        let gain = |&party: &Squadron| {
            let can_go = self.fleet.reaches[planet] && at_home.includes(party);
            if can_go { self.worth(planet, ships + party) - worth } else { 0.0 }
        };
        Post { ships, worth, gains: self.parties.iter().map(gain).collect() }
    }

    /// The best deployment that has this strike, with its score for this side.
    fn best_with(
        &self,
        mut posts: Vec<Post>,
        strike: Squadron,
        target: usize,
    ) -> (f32, Deployment) {
        let mut at_home = self.fleet.free - strike;
        let is_threatened = self.cases.iter().any(|case| case.deployment.homes.strike.strength > 0);
        let mut best = (f32::MIN, self.fleet.at_home());
        loop {
            let sortie = self.best_sortie(&posts, at_home);
            if is_threatened || sortie.is_none() {
                let homes = Homes { defence: self.fleet.walls + at_home.strength, strike, target };
                let score = self.score(&homes, posts.iter().map(|post| post.worth).sum());
                if score > best.0 {
                    best = (
                        score,
                        Deployment {
                            planets: posts.iter().map(|post| post.ships).collect(),
                            homes,
                        },
                    );
                }
            }
            let Some((planet, party)) = sortie else { return best };
            at_home = at_home - party;
            posts[planet] = self.post(planet, posts[planet].ships + party, at_home);
        }
    }

    /// The planet and the party that gain most for their strength.
    fn best_sortie(&self, posts: &[Post], at_home: Squadron) -> Option<(usize, Squadron)> {
        let least = LEAST_GAIN * self.terms.prices.credit;
        let mut best = None;
        let mut best_rate = 0.0;
        for (place, &party) in
            self.parties.iter().enumerate().filter(|(_, party)| at_home.includes(**party))
        {
            let strength = f32::from(party.strength) + PRICE_OF_A_HULL;
            for (planet, post) in posts.iter().enumerate() {
                let gain = post.gains[place];
                if gain > least && gain > best_rate * strength {
                    best_rate = gain / strength;
                    best = Some((planet, party));
                }
            }
        }
        best
    }

    /// What the planets bring is taken to be the same in every case.
    fn score(&self, homes: &Homes, from_planets: f32) -> f32 {
        let from_planets =
            from_planets * if self.role == Role::Own { self.terms.rivals } else { 1.0 };
        let score = |case: &Case| match self.role {
            Role::Own => {
                case.share
                    * self.terms.score(
                        case.front,
                        homes,
                        &case.deployment.homes,
                        case.lead + from_planets,
                    )
            }
            Role::Enemy => {
                -case.share
                    * self.terms.score(
                        case.front,
                        &case.deployment.homes,
                        homes,
                        case.lead - from_planets * self.terms.rivals,
                    )
            }
        };
        self.cases.iter().map(score).sum()
    }
}
