//! What the marks on the board mean.

use fathom_kit::palette::{GREY, NOTE};
use fathom_kit::table::Part;
use fathom_kit::{column, key_to, legend, text};
use fathom_machine::sheet::{Paint, Pane};

use super::marks::{self, COLOURS, Spot};
use crate::compass::Heading;

/// The side of a square in the legend, in points.
const SQUARE: f32 = 26.0;

/// For the choice of a start.
pub fn of_the_start(side: usize) -> Part {
    let own = COLOURS[side];
    legend([
        line("Boat", move |pane, spot| marks::boat(pane, spot, Heading::E, own)),
        line("Start here", move |pane, spot| marks::ring(pane, spot, own)),
        line("Face this way", move |pane, spot| marks::arrow(pane, spot, Heading::NE, own)),
        shading(side),
    ])
}

/// The marks that only a captain sees are left out unless a side has the table.
pub fn of_the_hunt(side: Option<usize>) -> Part {
    let own = COLOURS[side.unwrap_or(0)];
    let enemy = COLOURS[1 - side.unwrap_or(0)];
    let across = |spot: Spot| [-0.4, 0.4].map(|shift| spot.shifted((shift, 0.0)).at);
    let mut lines = vec![
        line("Boat", move |pane, spot| marks::boat(pane, spot, Heading::E, own)),
        line("Wake", move |pane, spot| marks::wake(pane, across(spot).into(), own)),
        line("Ping", move |pane, spot| swatch(pane, spot, marks::ping_paints(own, false))),
        line("Torpedo", move |pane, spot| marks::torpedo(pane, spot, Heading::E, enemy)),
        line("Its path", move |pane, spot| marks::path(pane, across(spot).into(), enemy)),
        line("Its sonar", move |pane, spot| marks::lookout(pane, across(spot)[0], across(spot)[1])),
        line("It will hit", move |pane, spot| marks::danger(pane, spot.scaled(1.6), enemy)),
        line("Blast", |pane, spot| swatch(pane, spot, marks::blast_paints(false))),
        line("Hit", |pane, spot| marks::hit(pane, spot.scaled(0.7))),
        line("Sunk", |pane, spot| marks::boat(pane, spot, Heading::E, GREY)),
    ];
    if let Some(side) = side {
        lines.extend([
            line("Sail here", move |pane, spot| marks::ring(pane, spot, own)),
            line("Aim here", move |pane, spot| marks::sight(pane, spot, own)),
            shading(side),
        ]);
    }
    let note = side.map(|_| text("Faint: the last round, or a preview.", NOTE));
    column([legend(lines)].into_iter().chain(note))
}

fn shading(side: usize) -> Part {
    line("The enemy may be here", move |pane, spot| {
        marks::shading(pane, spot, 0.1, COLOURS[1 - side]);
    })
}

fn swatch(pane: &mut Pane, spot: Spot, paints: [Paint; 2]) {
    for paint in paints {
        pane.rectangle(spot.area(0.65), 0.0, paint);
    }
}

fn line(words: &str, draw: impl FnOnce(&mut Pane, Spot) + 'static) -> Part {
    key_to(words, move |pane, at| draw(pane, Spot { at, size: SQUARE }))
}
