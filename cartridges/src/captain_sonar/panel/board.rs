//! The Engineer's board.

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Point};

use crate::captain_sonar::rules::{Action, Crew, Kind, PANELS, Symbol};
use crate::ink;

const CIRCUITS: [Colour; 3] = [Colour::hex(0xe0b400), Colour::hex(0xe87a1e), Colour::hex(0x8a929b)];
const PITCH: f32 = 101.0;

pub fn colour(kind: Kind) -> Colour {
    [ink::RED, ink::GREEN, Colour::hex(0xd9a514), ink::BLACK][kind as usize]
}

fn place(symbol: Symbol) -> Point {
    let panel = PANELS.iter().position(|&panel| panel == symbol.panel()).unwrap_or(0);
    (
        PITCH * panel as f32 + 18.5 + 30.0 * (symbol.place() % 3) as f32,
        if symbol.place() < 3 { 37.0 } else { 83.0 },
    )
}

pub fn pane(crew: &Crew, choice: Option<Action>, is_choosing: bool) -> Pane {
    let mut pane = Pane::new("board", (26.0, 460.0));
    for (index, panel) in (0_u8..).zip(PANELS) {
        let area = Area::new(PITCH * f32::from(index), 0.0, PITCH - 4.0, 102.0);
        ink::card(&mut pane, area, is_choosing && crew.heading == Some(panel));
        let words = format!("{} {}", panel.arrow(), panel.to_string().to_uppercase());
        pane.text((area.centre().0, 12.0), words, ink::NOTE.bold().centred());
    }
    for (circuit, (wire, y)) in CIRCUITS.into_iter().zip([65.0, 60.0, 55.0]).enumerate() {
        let places: Vec<Point> =
            Symbol::all().filter(|symbol| symbol.circuit() == Some(circuit)).map(place).collect();
        pane.line([(places[0].0, y), (places[3].0, y)], Paint::stroke(wire, 2.5));
        for (x, top) in places {
            pane.line([(x, top), (x, y)], Paint::stroke(wire, 2.5));
        }
    }
    for symbol in Symbol::all() {
        let at = place(symbol);
        let action = Action::Cross(symbol);
        glyph(&mut pane, at, symbol.kind(), crew.breakdowns.has(symbol));
        if choice == Some(action) {
            pane.circle(at, 14.0, Paint::stroke(ink::BLUE, 2.5));
        }
        let stops = [
            "Stops torpedo and mine",
            "Stops drone and sonar",
            "Stops silence",
            "Radiation: all six do 1 damage",
        ][symbol.kind() as usize];
        let words = format!(
            "{stops}. {}",
            if symbol.circuit().is_some() {
                "Mended when all four on its wire are crossed"
            } else {
                "Mended by surfacing"
            }
        );
        pane.button(action.to_string(), Area::around(at, 28.0, 28.0), words);
    }
    pane
}

/// Each kind has a shape as well as a colour.
fn glyph(pane: &mut Pane, (x, y): Point, kind: Kind, is_crossed: bool) {
    pane.circle((x, y), 11.0, Paint::fill(ink::CARD));
    pane.circle((x, y), 11.0, Paint::fill(colour(kind).alpha(if is_crossed { 70 } else { 255 })));
    match kind {
        Kind::Red => pane.polygon(
            [(x, y - 6.5), (x + 5.5, y + 4.5), (x - 5.5, y + 4.5)],
            Paint::fill(ink::CARD),
        ),
        Kind::Green => pane.circle((x, y), 5.0, Paint::stroke(ink::CARD, 2.2)),
        Kind::Yellow => pane.line([(x - 5.0, y), (x + 5.0, y)], Paint::stroke(ink::CARD, 3.0)),
        Kind::Radiation => {
            let blades =
                [[(-4.0, -7.0), (-8.0, 0.0)], [(4.0, -7.0), (8.0, 0.0)], [(-4.0, 7.0), (4.0, 7.0)]];
            for [a, b] in blades {
                pane.polygon(
                    [(x, y), (x + a.0, y + a.1), (x + b.0, y + b.1)],
                    Paint::fill(ink::AMBER),
                );
            }
        }
    }
    if is_crossed {
        ink::cross(pane, (x, y), 8.0, Paint::stroke(ink::BLACK, 2.5));
    }
}
