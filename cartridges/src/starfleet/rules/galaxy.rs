//! The resolution of a turn: combat, capture, colonising, exploring, and then the next income.

use serde::Serialize;

use super::{Class, Costs, Empire, Planet, Sighting, Space, Spaces};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Galaxy {
    pub planets: Vec<Planet>,
    /// `None` for an empty seat, and for a player who is out.
    pub empires: [Option<Empire>; 4],
}

/// One side in a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Force {
    pub side: usize,
    /// Strongest first.
    pub ships: Vec<Class>,
    pub is_at_home: bool,
    pub strength: u32,
    pub losses: Vec<Class>,
}

impl Force {
    /// Strongest first.
    pub fn survivors(&self) -> impl Iterator<Item = Class> {
        let mut losses = self.losses.iter().peekable();
        self.ships.iter().filter(move |class| losses.next_if_eq(class).is_none()).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Battle {
    /// Known only to those who fought.
    pub at: Option<Space>,
    pub forces: Vec<Force>,
}

impl Battle {
    /// The side whose home falls in it, and to whom.
    pub fn fall(&self) -> Option<(usize, usize)> {
        let defender = self.forces.iter().find(|force| force.is_at_home)?;
        let victor = victor(&self.forces).filter(|victor| !victor.is_at_home)?;
        Some((defender.side, victor.side))
    }
}

/// The force that is stronger than every other.
fn victor(forces: &[Force]) -> Option<&Force> {
    forces.iter().find(|force| {
        forces.iter().all(|other| other.side == force.side || other.strength < force.strength)
    })
}

/// Known only to the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Capture {
    /// As it was before.
    pub planet: Planet,
    pub by: usize,
}

/// What happened in one turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    pub battles: Vec<Battle>,
    pub captures: Vec<Capture>,
    /// Each side that lost its home, and to whom.
    pub fallen: Vec<(usize, usize)>,
    /// The empires afterwards, each known only to its player.
    #[serde(skip)]
    pub empires: [Option<Empire>; 4],
}

impl Galaxy {
    pub fn new(planets: Vec<Planet>) -> Self {
        let empire = |side| {
            let home = planets.iter().find(|planet| planet.owner == Some(side))?.at;
            let mut explored = Spaces::default();
            explored.extend(Space::all().filter(|space| space.range_to(home) <= 1));
            Some(Empire { home, explored, ..Empire::default() })
        };
        let mut galaxy = Self { empires: std::array::from_fn(empire), planets };
        let known = galaxy
            .empires
            .each_ref()
            .map(|empire| empire.as_ref().map(|empire| empire.explored).unwrap_or_default());
        galaxy.explore(known, 0);
        galaxy.begin_turn();
        galaxy
    }

    fn living(&mut self) -> impl Iterator<Item = (usize, &mut Empire)> {
        self.empires
            .iter_mut()
            .enumerate()
            .filter_map(|(side, empire)| Some((side, empire.as_mut()?)))
    }

    pub fn resolve(&mut self, turn: u32, costs: Costs) -> Report {
        let mut report = Report::default();
        let mut seen = [Spaces::default(); 4];
        for (side, empire) in self.living() {
            // Whoever was there saw the planet, even if nothing comes back.
            seen[side].extend(empire.ships.iter().map(|ship| ship.at));
        }
        let mut visited = Spaces::default();
        visited.extend(seen.into_iter().flat_map(Spaces::iter));
        for at in visited.iter() {
            let forces = self.fight(at, costs);
            report.captures.extend(self.capture(at, &forces));
            report.battles.extend((forces.len() > 1).then_some(Battle { at: Some(at), forces }));
        }
        for capture in &report.captures {
            if let Some(loser) = capture.planet.owner {
                seen[loser].extend([capture.planet.at]);
                report.fallen.extend(capture.planet.is_home.then_some((loser, capture.by)));
            }
        }
        self.eliminate(&report.fallen);
        self.colonise();
        self.explore(seen, turn);
        self.begin_turn();
        Report { empires: self.empires.clone(), ..report }
    }

    /// Each side weaker than the strongest loses its best ships that fit in the difference.
    fn fight(&mut self, at: Space, costs: Costs) -> Vec<Force> {
        let muster = |(side, empire): (usize, &mut Empire)| {
            let mut ships: Vec<Class> =
                empire.ships.iter().filter(|ship| ship.at == at).map(|ship| ship.class).collect();
            ships.sort_unstable_by(|a, b| b.cmp(a));
            let is_at_home = empire.home == at;
            let strength = costs.total(ships.iter().copied())
                + if is_at_home { costs.home_defence() } else { 0 };
            (strength > 0).then_some(Force {
                side,
                ships,
                is_at_home,
                strength,
                losses: Vec::new(),
            })
        };
        let mut forces: Vec<Force> = self.living().filter_map(muster).collect();
        let strongest = forces.iter().map(|force| force.strength).max().unwrap_or(0);
        for force in &mut forces {
            let (mut difference, Some(empire)) =
                (strongest - force.strength, &mut self.empires[force.side])
            else {
                continue;
            };
            for &class in &force.ships {
                let ship =
                    empire.ships.iter().position(|ship| (ship.class, ship.at) == (class, at));
                if let Some((ship, rest)) = ship.zip(difference.checked_sub(costs.of(class))) {
                    force.losses.push(empire.ships.remove(ship).class);
                    difference = rest;
                }
            }
        }
        forces
    }

    fn capture(&mut self, at: Space, forces: &[Force]) -> Option<Capture> {
        let planet = self.planets.iter_mut().find(|planet| planet.at == at)?;
        let victor = victor(forces)?;
        let is_open = planet.owner.is_none()
            || planet.is_home
            || victor.ships.first()?.can_capture(planet.income);
        (is_open && planet.owner != Some(victor.side)).then(|| {
            let before = std::mem::replace(
                planet,
                Planet { owner: Some(victor.side), is_home: false, ..*planet },
            );
            Capture { planet: before, by: victor.side }
        })
    }

    /// The fallen's planets go to whoever took their home; if that player fell too, to whoever took
    /// that one's; and to nobody if they all took each other's.
    fn eliminate(&mut self, fallen: &[(usize, usize)]) {
        let captor = |side: &usize| fallen.iter().find(|fall| fall.0 == *side).map(|fall| fall.1);
        for planet in &mut self.planets {
            planet.owner = std::iter::successors(planet.owner, captor)
                .take(5)
                .find(|side| captor(side).is_none());
        }
        for &(side, _) in fallen {
            self.empires[side] = None;
        }
    }

    fn colonise(&mut self) {
        for planet in &mut self.planets {
            let Some(empire) = planet.owner.and_then(|side| self.empires[side].as_mut()) else {
                continue;
            };
            empire.ships.retain(|ship| {
                let lands = (ship.class, ship.at) == (Class::Cargo, planet.at)
                    && planet.income < planet.maximum;
                planet.income += u8::from(lands);
                !lands
            });
        }
    }

    /// A player also sees all its own planets, and what its scouts pass.
    fn explore(&mut self, mut seen: [Spaces; 4], turn: u32) {
        let planets = self.planets.clone();
        for (side, empire) in self.living() {
            seen[side].extend(
                planets.iter().filter(|planet| planet.owner == Some(side)).map(|planet| planet.at),
            );
            seen[side].extend(
                empire
                    .ships
                    .iter()
                    .filter(|ship| ship.class == Class::Scout)
                    .flat_map(|scout| scout.at.diamond()),
            );
            empire.explored.extend(seen[side].iter());
            let sighting = |&planet: &Planet| {
                if seen[side].has(planet.at) {
                    Some(Sighting { planet, turn })
                } else {
                    empire.planet_at(planet.at).copied()
                }
            };
            empire.sightings = planets.iter().filter_map(sighting).collect();
        }
    }

    fn begin_turn(&mut self) {
        for (side, empire) in self.living() {
            empire.credits += empire.income(side);
            empire.ships.iter_mut().for_each(|ship| ship.can_move = true);
        }
    }
}
