//! The pictures in the manual.

use fathom_kit::palette::HEADING;
use fathom_machine::Diagram;
use fathom_machine::sheet::{Area, Paint, Pane};

use super::art::{LIGHTS, SPACE};
use super::battle::{self, Stage};
use super::chart::{Chart, Marking};
use crate::starfleet::rules::{Action, Class, Force, Planet, Ship, Space};

/// Parts of a starmap.
const PATCH: Area = Area::new(-0.5, -0.5, 9.0, 6.0);
const STRIP: Area = Area::new(-0.5, -0.5, 7.0, 1.0);
const BATTLEFIELD: Area = Area::new(0.0, 0.0, 300.0, 84.0);

pub fn diagrams() -> Vec<Diagram> {
    vec![
        Diagram::new(
            "A turn",
            "The scout has been sent to the edge of the fog, and will explore the tinted spaces. \
             The two white cargoes at home are selected, and aimed at a free planet.",
            PATCH,
            orders,
        ),
        Diagram::new(
            "Growing",
            "A free planet with income 0 of 3, yours with 2 of 3, a rival's with 1 of 2, and your \
             home with three ships.",
            STRIP,
            planets,
        ),
        Diagram::new(
            "Combat",
            "Strength 12 meets 7. The difference is 5, which takes the destroyer (4) and the \
             cargo (1).",
            BATTLEFIELD,
            combat,
        ),
    ]
}

fn space(x: i32, y: i32) -> Space {
    Space::new(x, y).unwrap_or_default()
}

fn planet(at: Space, owner: Option<usize>, income: u8, maximum: u8) -> Planet {
    Planet { at, owner, income, maximum, is_home: false }
}

fn home(at: Space) -> Planet {
    Planet { is_home: true, ..planet(at, Some(0), 3, 3) }
}

fn orders(pane: &mut Pane) {
    let base = space(1, 2);
    let edge = space(5, 2);
    let colony = space(3, 4);
    let mut chart = Chart { viewer: Some(0), ..Chart::default() };
    chart.fog.extend(Space::all().filter(|at| at.x() > edge.x()));
    chart.planets = vec![home(base), planet(colony, None, 0, 2)];
    let cargo = Ship { class: Class::Cargo, at: base, can_move: true };
    chart.ships[0] = vec![cargo, cargo, Ship { class: Class::Scout, at: edge, can_move: false }];
    chart.show_orders(&[Action::Move { class: Class::Scout, from: base, to: edge }]);
    chart.marks.extend([(base, Marking::InHand), (colony, Marking::Target)]);
    chart.courses.push((base, colony));
    chart.draw(pane, PATCH);
}

fn planets(pane: &mut Pane) {
    let base = space(6, 0);
    let mut chart = Chart { viewer: Some(0), ..Chart::default() };
    chart.planets = vec![
        planet(space(0, 0), None, 0, 3),
        planet(space(2, 0), Some(0), 2, 3),
        planet(space(4, 0), Some(1), 1, 2),
        home(base),
    ];
    chart.ships[0] = vec![Ship { class: Class::Cruiser, at: base, can_move: true }; 3];
    chart.draw(pane, STRIP);
}

fn combat(pane: &mut Pane) {
    use Class::{Cargo, Cruiser, Destroyer, Scout};
    let force =
        |side, ships, strength, losses| Force { side, ships, is_at_home: false, strength, losses };
    let stronger = force(0, vec![Cruiser, Destroyer], 12, Vec::new());
    let weaker = force(1, vec![Destroyer, Scout, Cargo], 7, vec![Destroyer, Cargo]);
    pane.rectangle(BATTLEFIELD, 6.0, Paint::fill(SPACE));
    for (force, left, facing) in [(stronger, 4.0, 1.0), (weaker, 150.0, -1.0)] {
        let area = Area::new(left, 34.0, 146.0, 36.0);
        let style = HEADING.coloured(LIGHTS[force.side]).centred();
        pane.text((area.centre().0, 16.0), format!("Strength {}", force.strength), style);
        battle::draw_fleet(pane, area, &force, facing, Stage::Losses);
    }
}
