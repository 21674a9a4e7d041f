//! What each mark on the chart means, drawn by the code that draws it there.

use fathom_kit::table::Part;
use fathom_kit::{key_to, legend};
use fathom_machine::sheet::{Paint, Pane, Point};

use super::Plotting;
use super::chart::marks::{self, CRAYONS};
use super::scene::Scene;
use crate::compass::Heading;

/// How far a line reaches each way from the middle of its square.
const REACH: f32 = 10.0;

fn ends((x, y): Point) -> [Point; 2] {
    [(x - REACH, y), (x + REACH, y)]
}

fn line(words: &str, paint: Paint) -> Part {
    key_to(words, move |pane, at| pane.line(ends(at), paint))
}

pub fn key(scene: &Scene) -> Part {
    let ship = scene.sight.sole_seat().map_or(scene.view.board.turn.ship, |seat| seat.0);
    let colour = CRAYONS[ship];
    let plotting = scene.centre.plotting();
    let mut lines = vec![
        key_to("Ship", move |pane, at| marks::ship(pane, at, colour, Some(Heading::NE))),
        key_to("Its turn", marks::halo),
        key_to("Port", move |pane, at| marks::port(pane, at, colour)),
        key_to("In reach", move |pane, at| marks::reach(pane, at, colour)),
        key_to("Steered for", move |pane, at| marks::helm(pane, at, colour)),
        line("Limit line: the sub stays inside", marks::LIMIT_LINE),
    ];
    if scene.centre.lesson.is_some() {
        lines.push(key_to("The lesson's move", marks::lesson_spot));
    }
    if plotting >= Plotting::Ranges {
        lines.push(line("Range: the sub is on this line", marks::range_line(colour, 0)));
        lines.push(line("Old range: it has moved on", marks::range_line(colour, 2)));
        lines.push(key_to("It may be here", marks::possible_point));
    }
    if plotting == Plotting::Deduced {
        lines.push(key_to("With this course", |pane, at| {
            marks::possible_course(pane, at, Heading::E, REACH);
            marks::possible_point(pane, at);
        }));
        lines.push(key_to("It is in this water", |pane, (x, y)| {
            marks::possible_water(pane, (x - REACH, y - REACH / 2.0), (x + REACH, y + REACH / 2.0));
        }));
        lines.push(line("Its course", marks::COURSE_AHEAD));
        lines.push(key_to("Where it will be a round from now", marks::next_round));
    }
    lines.extend([
        key_to("Track", move |pane, at| marks::track(pane, ends(at), marks::sailed(colour, true))),
        line("Thrown", marks::knocked(colour, true)),
        key_to("Ship out of view", move |pane, at| marks::distant_ship(pane, at, colour)),
        key_to("Shot", move |pane: &mut Pane, at| marks::shot(pane, ends(at), Heading::E, colour)),
        key_to("Near miss", marks::splash),
        key_to("Hit or collision", |pane, at| marks::burst(pane, at, REACH)),
        key_to("The sub", |pane, at| marks::submarine(pane, at, Heading::E)),
        line("Its wake, once it is found", marks::WAKE),
        key_to("This move would collide", marks::danger),
    ]);
    legend(lines)
}
