//! Everything that can be drawn on the map. The map, its legend and the manual all draw from here.

use fathom_kit::palette::{AMBER, CARD, GRID, INK, LAND, ORANGE, PURPLE, RED, SAND};
use fathom_kit::table::Part;
use fathom_kit::{key_to, legend};
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Point, TextStyle};

use super::{COLOURS, Scene, news};
use crate::captain_sonar::rules::SIDES;
use crate::compass::{Direction, Heading};

use crate::ink;

/// The side of a dot's square in the legend, in points.
const LEGEND_CELL: f32 = 21.0;

/// Where a variant holds a number, that is a side.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Island,
    /// Stronger where the boat is likelier.
    Chance {
        side: usize,
        strength: u8,
    },
    MineChance {
        side: usize,
        strength: u8,
    },
    /// These three span two corner dots.
    Named(usize),
    RuledOut(usize),
    Reach,
    /// These run through their dots.
    Route(usize),
    Track(usize),
    OldTrack(usize),
    SilentRun,
    TorpedoRun,
    TrackEnd(usize),
    Aground,
    Surfacing,
    Report(usize),
    Mine(usize),
    Boat(usize, Direction),
    Blast,
    Wreck,
    Move(usize, Direction),
    HarmfulMove(Direction),
    Target,
    /// Where a mine can be dropped, or a silence can end.
    Ring,
    Chosen,
    Cursor,
}

/// A sign, and the places on the map that it is drawn at.
pub type Figure = (Sign, Vec<Point>);

impl Sign {
    /// `cell` is the distance between two dots, in the pane's units.
    pub fn draw(self, pane: &mut Pane, places: &[Point], cell: f32) {
        let width = (0.09 * cell * pane.scale.0).clamp(2.0, 5.0);
        let span = match places {
            [first, .., last] => Area::between(*first, *last).grown(0.45 * cell),
            [only] => Area::around(*only, 0.9 * cell, 0.9 * cell),
            [] => return,
        };
        match self {
            Self::Named(side) => {
                pane.rectangle(span, 4.0, Paint::stroke(COLOURS[side].alpha(170), 2.0));
            }
            Self::RuledOut(side) => {
                let paint = Paint::dashed(COLOURS[side].alpha(110), 1.5);
                pane.rectangle(span, 4.0, paint);
                ink::cross(pane, span.centre(), span.width / 2.0, paint);
            }
            Self::Reach => {
                pane.rectangle(span, 6.0, Paint::fill(ORANGE.alpha(36)));
                pane.rectangle(span, 6.0, Paint::dashed(ORANGE, 1.5));
            }
            // Red's route is the thinner, so that neither hides the other or goes by colour alone.
            Self::Route(side) => {
                pane.circle(places[0], 1.3 * width, Paint::fill(COLOURS[side]));
                pane.line(places, Paint::stroke(COLOURS[side], width * [1.15, 0.7][side]));
            }
            Self::Track(side) => {
                pane.circle(places[0], 1.2 * width, Paint::fill(COLOURS[side].alpha(200)));
                pane.line(places, Paint::stroke(COLOURS[side].alpha(200), width));
            }
            Self::OldTrack(side) => {
                pane.line(places, Paint::stroke(COLOURS[side].alpha(70), width));
            }
            Self::SilentRun => pane.line(places, Paint::dashed(PURPLE, 2.0)),
            Self::TorpedoRun => pane.line(places, Paint::dashed(ORANGE, 2.5)),
            _ => {
                for &at in places {
                    self.draw_at(pane, at, cell);
                }
            }
        }
    }

    fn draw_at(self, pane: &mut Pane, at: Point, cell: f32) {
        let points = cell * pane.scale.0;
        let square = |share: f32| Area::around(at, share * cell, share * cell);
        let (x, y) = at;
        match self {
            Self::Island => {
                pane.circle(at, 0.43 * points, Paint::fill(SAND));
                pane.circle(at, 0.29 * points, Paint::fill(LAND));
            }
            Self::Chance { side, strength } => {
                pane.rectangle(
                    square(0.86),
                    0.14 * points,
                    Paint::fill(COLOURS[side].alpha(strength)),
                );
            }
            Self::MineChance { side, strength } => {
                let corner = (x - 0.24 * cell, y + 0.24 * cell);
                star(pane, corner, 0.19 * cell, COLOURS[side].alpha(strength));
            }
            Self::TrackEnd(side) => {
                pane.circle(at, 0.26 * points, Paint::stroke(COLOURS[side], 3.0));
            }
            Self::Aground => ink::cross(pane, at, 0.2 * cell, Paint::stroke(INK, 2.2)),
            Self::Surfacing => {
                let shape = [(0.45, 0.3), (0.1, 0.5), (0.1, 0.1)];
                pane.polygon(ink::turned(&shape, at, Heading::N, cell, 1.0), Paint::fill(PURPLE));
            }
            Self::Report(side) => {
                let shape = [(0.5, 0.0), (0.0, 0.5), (-0.5, 0.0), (0.0, -0.5)];
                let diamond = ink::turned(&shape, at, Heading::N, cell, 1.0);
                pane.polygon(diamond.clone(), Paint::fill(COLOURS[side].alpha(50)));
                pane.polygon(diamond, Paint::stroke(COLOURS[side], 2.0));
            }
            Self::Mine(side) => {
                star(pane, at, 0.33 * cell, COLOURS[side]);
                pane.circle(at, [0.0, 0.1][side] * points, Paint::fill(CARD));
            }
            Self::Boat(side, way) => {
                ink::submarine(pane, at, heading(way), 0.4 * cell, COLOURS[side]);
            }
            Self::Blast => ink::burst(pane, at, 0.5 * cell, 255),
            Self::Wreck => {
                pane.circle(at, 0.52 * points, Paint::stroke(INK, 2.0));
                ink::cross(pane, at, 0.36 * cell, Paint::stroke(INK, 2.5));
            }
            Self::Move(side, way) => arrowhead(pane, at, way, cell, COLOURS[side]),
            Self::HarmfulMove(way) => {
                pane.circle(at, 0.42 * points, Paint::fill(RED));
                arrowhead(pane, at, way, cell, CARD);
            }
            Self::Target => {
                let paint = Paint::stroke(ORANGE.alpha(210), 1.3);
                let arm = 0.25 * cell;
                pane.circle(at, 0.15 * points, paint);
                pane.line([(x - arm, y), (x + arm, y)], paint);
                pane.line([(x, y - arm), (x, y + arm)], paint);
            }
            Self::Ring => pane.circle(at, 0.24 * points, Paint::stroke(PURPLE, 2.2)),
            Self::Chosen => pane.rectangle(square(1.0), 0.0, Paint::fill(AMBER.alpha(130))),
            Self::Cursor => pane.rectangle(square(0.94), 5.0, Paint::stroke(INK, 2.5)),
            _ => {}
        }
    }

    fn meaning(self, scene: Scene) -> String {
        let whose = |side| news::possessive(scene, side);
        let who = |side| news::subject(scene, side);
        match self {
            Self::Island => "Island".into(),
            Self::Chance { side, .. } => format!("{} can be here", who(side)),
            Self::MineChance { side, .. } => format!("{} mine may be here", whose(side)),
            Self::Named(side) => format!("Clue to {}", news::object(scene, side)),
            Self::RuledOut(side) => format!("No sign of {}", news::object(scene, side)),
            Self::Reach => "Reach of a blast".into(),
            Self::Route(side) => format!("{} route", whose(side)),
            Self::Track(side) => format!("{}'s track", SIDES[side]),
            Self::OldTrack(_) => "Before a silence".into(),
            Self::SilentRun => "Silence".into(),
            Self::TorpedoRun => "Torpedo's run".into(),
            Self::TrackEnd(_) => "Track's end".into(),
            Self::Aground => "Does not fit".into(),
            Self::Surfacing => "Surfaced here".into(),
            Self::Report(_) => "Reported place".into(),
            Self::Mine(side) => format!("{} mine", whose(side)),
            Self::Boat(side, _) => format!("{} boat", whose(side)),
            Self::Blast => "Blast".into(),
            Self::Wreck => "Sunk".into(),
            Self::Move(..) => "Move here".into(),
            Self::HarmfulMove(_) => "Move that does damage".into(),
            Self::Target => "Can be hit".into(),
            Self::Ring => "Can be picked".into(),
            Self::Chosen => "Your choice".into(),
            Self::Cursor => "Cursor".into(),
        }
    }

    fn draw_sample(self, pane: &mut Pane, (x, y): Point) {
        match self {
            Self::Route(_)
            | Self::Track(_)
            | Self::OldTrack(_)
            | Self::SilentRun
            | Self::TorpedoRun => {
                self.draw(pane, &[(x - 8.0, y), (x + 10.0, y)], LEGEND_CELL);
            }
            Self::Chance { side, .. } => {
                Self::Chance { side, strength: 110 }.draw(pane, &[(x, y)], LEGEND_CELL);
            }
            Self::MineChance { side, .. } => star(pane, (x, y), 5.0, COLOURS[side].alpha(170)),
            Self::Surfacing => self.draw(pane, &[(x - 9.0, y + 8.0)], 1.5 * LEGEND_CELL),
            _ => self.draw(pane, &[(x, y)], LEGEND_CELL),
        }
    }
}

/// A line for each kind of sign among some figures.
pub fn key(scene: Scene, figures: &[Figure]) -> Part {
    let mut known: Vec<String> = Vec::new();
    let mut lines = Vec::new();
    let colour = COLOURS[scene.post.side];
    let drawn = figures.iter().rev().filter(|figure| !figure.1.is_empty());
    for sign in drawn.map(|figure| figure.0).chain([Sign::Island]) {
        let meaning = sign.meaning(scene);
        if !known.contains(&meaning) {
            known.push(meaning.clone());
            lines.push(key_to(meaning, move |pane, at| sign.draw_sample(pane, at)));
        }
    }
    lines.push(key_to("Sector", |pane, at| {
        pane.text(at, "1", TextStyle::new(18.0, GRID).bold().centred());
    }));
    lines.push(key_to("Damage taken", move |pane, at| {
        pane.rectangle(Area::around(at, 14.0, 14.0), 3.0, Paint::fill(colour));
    }));
    legend(lines)
}

fn heading(way: Direction) -> Heading {
    Heading::ALL[2 * way as usize]
}

fn arrowhead(pane: &mut Pane, at: Point, way: Direction, cell: f32, colour: Colour) {
    let shape = [(0.26, 0.0), (-0.2, 0.25), (-0.08, 0.0), (-0.2, -0.25)];
    pane.polygon(ink::turned(&shape, at, heading(way), cell, 1.0), Paint::fill(colour));
}

fn star(pane: &mut Pane, at: Point, reach: f32, colour: Colour) {
    let spike = |way| ink::turned(&[(0.6, -0.14), (1.0, 0.0), (0.6, 0.14)], at, way, reach, 1.0);
    let outline: Vec<Point> = Heading::ALL.into_iter().flat_map(spike).collect();
    pane.polygon(outline, Paint::fill(colour));
}
