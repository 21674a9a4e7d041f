//! What a starmap shows, and how that is drawn. Its units are spaces.

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Point};

use super::art::{DANGER, FOG, GOLD, LIGHTS, Pieces, SPACE, STARLIGHT, Stack, WON};
use crate::ink;
use crate::starfleet::archive::PastTurn;
use crate::starfleet::rules::{Action, Class, Empire, Galaxy, Planet, Ship, Space, Spaces};

pub const WHOLE: Area = Area::new(-0.5, -0.5, 16.0, 16.0);

#[derive(Default)]
pub struct Chart {
    pub viewer: Option<usize>,
    pub fog: Spaces,
    pub planets: Vec<Planet>,
    /// By side.
    pub ships: [Vec<Ship>; 4],
    pub marks: Vec<(Space, Marking)>,
    /// This turn's moves so far.
    pub moves: Vec<(Space, Space)>,
    /// The moves that are being previewed.
    pub courses: Vec<(Space, Space)>,
}

/// Something that is true of a whole space. Later kinds are drawn over earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marking {
    ToBeExplored,
    Battle,
    Won,
    Lost,
    InHand,
    Target,
    BadTarget,
}

impl Chart {
    /// What one player knows. No ship is shown as having a move left.
    pub fn known(empire: &Empire, side: usize) -> Self {
        let mut chart = Self { viewer: Some(side), ..Self::default() };
        chart.fog.extend(Space::all().filter(|&at| !empire.explored.has(at)));
        chart.planets = empire.sightings.iter().map(|seen| seen.planet).collect();
        chart.ships[side] = at_rest(&empire.ships);
        chart
    }

    /// Everything, once the game is over.
    pub fn revealed(galaxy: &Galaxy) -> Self {
        let ships = |empire: &Option<Empire>| {
            empire.as_ref().map(|empire| at_rest(&empire.ships)).unwrap_or_default()
        };
        Self {
            planets: galaxy.planets.clone(),
            ships: galaxy.empires.each_ref().map(ships),
            ..Self::default()
        }
    }

    /// Adds a turn's battles and captures. A player also sees the rivals' ships that came through.
    pub fn show_turn(&mut self, turn: PastTurn) {
        for battle in &turn.report.battles {
            let Some(at) = battle.at else { continue };
            self.marks.push((at, Marking::Battle));
            for force in &battle.forces {
                let has_fallen = turn.report.fallen.iter().any(|fall| fall.0 == force.side);
                if self.viewer.is_some_and(|viewer| viewer != force.side) && !has_fallen {
                    let ship = |class| Ship { class, at, can_move: false };
                    self.ships[force.side].extend(force.survivors().map(ship));
                }
            }
        }
        self.marks.extend(turn.planets_won().into_iter().map(|at| (at, Marking::Won)));
        self.marks.extend(turn.planets_lost().into_iter().map(|at| (at, Marking::Lost)));
    }

    /// Adds the tracks of this turn's orders, and what their scouts will explore.
    pub fn show_orders(&mut self, orders: &[Action]) {
        for order in orders {
            if let Action::Move { class, from, to } = *order {
                self.moves.push((from, to));
                if class == Class::Scout {
                    self.show_scouting(to);
                }
            }
        }
    }

    pub fn show_scouting(&mut self, from: Space) {
        for mark in from.diamond().map(|at| (at, Marking::ToBeExplored)) {
            if self.fog.has(mark.0) && !self.marks.contains(&mark) {
                self.marks.push(mark);
            }
        }
    }

    /// Draws the part of it that lies in an area.
    pub fn draw(&self, pane: &mut Pane, area: Area) {
        let is_shown = |at: &Space| area.contains(at.point());
        pane.rectangle(area, 0.0, Paint::fill(SPACE));
        let fog: Vec<Space> = self.fog.iter().filter(is_shown).collect();
        for run in fog.chunk_by(|left, right| (left.x() + 1, left.y()) == (right.x(), right.y())) {
            let run = Area::between(run[0].point(), run[run.len() - 1].point());
            pane.rectangle(run.grown(0.5), 0.0, Paint::fill(FOG));
        }
        pane.grid(area, 1.0, STARLIGHT.alpha(22));

        let colour = self.viewer.map_or(STARLIGHT, |side| LIGHTS[side]);
        let mut marks = self.marks.clone();
        marks.sort_unstable_by_key(|&(at, marking)| (marking, at));
        marks.dedup();
        for &(at, marking) in marks.iter().filter(|mark| is_shown(&mark.0)) {
            marking.draw(pane, at.point(), 1.0, colour);
        }
        for &(from, to) in &self.moves {
            track(pane, from.point(), to.point(), 1.0, colour);
        }
        for &(from, to) in &self.courses {
            arrow(pane, from.point(), to.point(), 1.0, Paint::dashed(GOLD, 1.8));
        }
        for at in self.occupied().iter().filter(is_shown) {
            let planet = self.planets.iter().copied().find(|planet| planet.at == at);
            Pieces { pane, at: at.point(), size: 1.0 }.draw(planet, &self.stacks(at), self.viewer);
        }
    }

    fn occupied(&self) -> Spaces {
        let mut occupied = Spaces::default();
        occupied.extend(self.planets.iter().map(|planet| planet.at));
        occupied.extend(self.ships.iter().flatten().map(|ship| ship.at));
        occupied
    }

    /// Each is shown by its strongest ship, in white while that has a move left.
    fn stacks(&self, at: Space) -> Vec<Stack> {
        let stack = |(ships, colour): (&Vec<Ship>, Colour)| {
            let here = ships.iter().filter(|ship| ship.at == at);
            let flagship = here.clone().max_by_key(|ship| (ship.can_move, ship.class))?;
            let colour = if flagship.can_move { STARLIGHT } else { colour };
            Some(Stack { flagship: flagship.class, count: here.count(), colour })
        };
        self.ships.iter().zip(LIGHTS).filter_map(stack).collect()
    }
}

impl Marking {
    /// On a space that is `size` units across. The colour is the viewer's.
    pub fn draw(self, pane: &mut Pane, at: Point, size: f32, colour: Colour) {
        let space = Area::around(at, size, size);
        let inside = space.grown(-0.02 * size);
        match self {
            Self::ToBeExplored => pane.rectangle(space, 0.0, Paint::fill(colour.alpha(70))),
            Self::Battle => {
                // Its middle is dark, so that the pieces there can be read.
                ink::burst(pane, at, 0.8 * size, 255);
                pane.rectangle(inside, 0.3 * size * pane.scale.0, Paint::fill(SPACE));
            }
            Self::Won => pane.rectangle(inside, 0.0, Paint::dashed(WON, 1.3)),
            Self::Lost => {
                pane.rectangle(space, 0.0, Paint::fill(DANGER.alpha(70)));
                pane.rectangle(inside, 0.0, Paint::dashed(DANGER, 1.3));
            }
            Self::InHand => pane.rectangle(space.grown(0.06 * size), 4.0, Paint::stroke(GOLD, 2.2)),
            Self::Target => brackets(pane, space.grown(0.08 * size), STARLIGHT),
            Self::BadTarget => brackets(pane, space.grown(0.08 * size), DANGER),
        }
    }
}

/// A move that has been ordered.
pub fn track(pane: &mut Pane, from: Point, to: Point, size: f32, colour: Colour) {
    arrow(pane, from, to, size, Paint::stroke(colour.alpha(140), 1.2));
}

/// It stops short of the pieces at its ends, in spaces that are `size` units across.
fn arrow(pane: &mut Pane, from: Point, to: Point, size: f32, paint: Paint) {
    const HEAD: f32 = 0.24;
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    if length < size / 2.0 {
        return;
    }
    let dx = (to.0 - from.0) / length * size;
    let dy = (to.1 - from.1) / length * size;
    let to_the_edge = 0.54 * size / dx.abs().max(dy.abs());
    let clearance = to_the_edge.min((length / size - HEAD) / 2.0);
    let short_of_end =
        |back: f32, aside: f32| (to.0 - back * dx - aside * dy, to.1 - back * dy + aside * dx);
    let tip = short_of_end(clearance, 0.0);
    pane.line([short_of_end(length / size - clearance, 0.0), tip], paint);
    let [left, right] = [-HEAD, HEAD].map(|aside| short_of_end(clearance + HEAD, aside / 2.0));
    pane.polygon([tip, left, right], Paint::fill(paint.colour));
}

fn brackets(pane: &mut Pane, area: Area, colour: Colour) {
    let arm = 0.3 * area.width;
    for (x, across) in [(area.x, arm), (area.right(), -arm)] {
        for (y, down) in [(area.y, arm), (area.bottom(), -arm)] {
            pane.line([(x + across, y), (x, y), (x, y + down)], Paint::stroke(colour, 2.2));
        }
    }
}

fn at_rest(ships: &[Ship]) -> Vec<Ship> {
    ships.iter().map(|&ship| Ship { can_move: false, ..ship }).collect()
}
