//! A coach's card, and its cues.

use fathom_machine::sheet::{Area, Coaching, Cue, Paint, Pane, Point};

use super::Part;
use crate::palette::{BODY, CARD, HEADING};
use crate::{Button, column, row, text};

const LINE_WIDTH: f32 = 3.0;
/// In points.
const ARROWHEAD: f32 = 8.0;
/// A ring's radius, as a share of the pane's unit and at the least in points.
const RING: (f32, f32) = (0.55, 9.0);
/// A sight's arms, likewise.
const SIGHT: (f32, f32) = (0.2, 3.0);

pub(super) fn card(coaching: &Coaching) -> Part {
    let mut lines = vec![text(&coaching.title, HEADING.coloured(coaching.colour))];
    for (words, style) in
        [(&coaching.words, BODY), (&coaching.task, BODY.bold()), (&coaching.reason, BODY)]
    {
        lines.extend((!words.is_empty()).then(|| text(words, style)));
    }
    let close = coaching.closes_with.map(|region| {
        let button = Button::new("×").small().on_press(region.into());
        column([button.control(region.into(), "Put this away").min_width(32.0)])
    });
    let mut lines = vec![row([column(lines).gap(2.0).grow()].into_iter().chain(close)).gap(4.0)];
    let mut buttons = Vec::new();
    for (place, (label, region)) in coaching.buttons.iter().enumerate() {
        let is_the_way_on = place + 1 == coaching.buttons.len();
        let button = if is_the_way_on { Button::main(label) } else { Button::new(label) };
        buttons.push(button.small().on_press((*region).into()).stretch());
    }
    lines.extend((!buttons.is_empty()).then(|| row(buttons).gap(6.0).padding(0.0, 2.0)));
    let inside = column(lines).gap(2.0).padding(7.0, 4.0).filled(CARD, 7.0);
    column([inside]).padding(2.0, 2.0).filled(coaching.colour, 9.0)
}

pub(super) fn draw_cues(coaching: &Coaching, panes: &mut [Pane]) {
    // A pale edge under each shows it up on a dark board.
    let edges = coaching.cues.iter().map(|(cue, _)| (cue, Paint::stroke(CARD, LINE_WIDTH + 2.0)));
    let lines = coaching.cues.iter().map(|(cue, colour)| (cue, Paint::stroke(*colour, LINE_WIDTH)));
    for (cue, paint) in edges.chain(lines) {
        for pane in &mut *panes {
            draw_cue(pane, cue, paint);
        }
    }
}

fn draw_cue(pane: &mut Pane, cue: &Cue, paint: Paint) {
    let unit = pane.scale.0.abs();
    match cue {
        Cue::Region(name) => {
            let named = pane.regions.iter().filter(|region| region.name.as_ref() == Some(name));
            let areas: Vec<Area> = named.map(|region| region.area).collect();
            for area in areas.into_iter().filter(|&area| area != Area::default()) {
                pane.rectangle(area, 8.0, paint);
            }
        }
        Cue::Ring(name, at) if *name == pane.name => {
            pane.circle(*at, (RING.0 * unit).max(RING.1), paint);
        }
        Cue::Arrow(name, points) if *name == pane.name => arrow(pane, points, paint),
        Cue::Sights(name, points) if *name == pane.name => {
            let arm = (SIGHT.0 * unit).max(SIGHT.1) / unit;
            for &(x, y) in points {
                pane.line([(x - arm, y - arm), (x + arm, y + arm)], paint);
                pane.line([(x - arm, y + arm), (x + arm, y - arm)], paint);
            }
        }
        _ => {}
    }
}

fn arrow(pane: &mut Pane, points: &[Point], paint: Paint) {
    let mut points = points.to_vec();
    points.dedup();
    let [.., (from_x, from_y), (x, y)] = points[..] else { return };
    let length = ((x - from_x) * (x - from_x) + (y - from_y) * (y - from_y)).sqrt();
    let share = ARROWHEAD / pane.scale.0.abs() / length;
    let across = (x - from_x) * share;
    let down = (y - from_y) * share;
    let barb = |side: f32| (x - across + side * down, y - down - side * across);
    pane.line(points, paint);
    pane.line([barb(0.6), (x, y), barb(-0.6)], paint);
}
