//! The Radio Operator's screen: the enemy's track over the map, and all that it has announced.

use fathom_kit::palette::{BODY, NOTE};
use fathom_kit::table::{Part, Table};
use fathom_kit::{Button, column, grid, text};
use fathom_machine::sheet::Point;

use super::captain::spread;
use super::signs::{Figure, Sign};
use super::{GAP, Scene, chart, history, news};
use crate::captain_sonar::rules::{Deed, Event, Map, PANELS, Station};
use crate::compass::Square;
use crate::crayon_box::CrayonBox;
use crate::dots::Dot;

/// So many of the latest headings fit on one line of a phone.
const LATEST_HEADINGS: usize = 12;

pub fn table(scene: Scene<'_>) -> Table<'_> {
    let mut table = chart::table(scene);
    table.controls = scene.papers().crayon_box.tools().or_else(|| Some(controls(scene)));
    table.sections.insert(0, (format!("{}'s history", scene.enemy()), transcript(scene)));
    table
}

fn controls(scene: Scene) -> Part {
    let post = scene.post;
    let mut rows = Vec::from_iter(scene.is_small().then(|| latest_headings(scene)));
    if !post.holds(Station::Radio) {
        rows.push(spread(layer_button(scene).into_iter().chain([CrayonBox::notes_button()])));
        return column(rows).gap(GAP);
    }
    let nudges = PANELS.map(|way| {
        let hint = format!("Slide the track one dot {way}, and report where it ends.");
        Button::new(way.arrow()).small().on_press(format!("nudge-{}", way.letter())).hint(hint)
    });
    let end = scene.papers().transparency.end(post).filter(|&dot| post.view.map.water.has(dot));
    let report = match end {
        None => Button::new("Report").small().disabled().hint("The track must end on water."),
        Some(dot) if history::report(post) == end => {
            let button = Button::new(format!("Sent {dot}")).small().disabled();
            button.hint("The crew has this report, and it follows the track's end.")
        }
        Some(dot) => Button::main(format!("Report {dot}")).small().on_press("report".into()),
    };
    let others = [report, CrayonBox::notes_button()];
    if scene.is_small() {
        rows.push(spread(nudges.into_iter().chain(others)));
    } else {
        rows.extend([text("Nudge the track", NOTE), grid(4, GAP, nudges), grid(2, GAP, others)]);
    }
    column(rows).gap(GAP)
}

/// Switches a computer's shading between where the enemy can be and where it can think we are.
pub fn layer_button(scene: Scene) -> Option<Part> {
    let post = scene.post;
    let shows_us = scene.room.shows_us;
    let places = post.plots.0[post.side].places().count();
    let hint = format!("Shade what {} can know of us. Places that fit: {places}.", scene.enemy());
    let region = if shows_us { "show-enemy" } else { "show-us" };
    let button = Button::new("Their view").small().chosen(shows_us);
    post.has_computer_radio().then(|| button.on_press(region.into()).hint(hint))
}

fn latest_headings(scene: Scene) -> Part {
    let heard = scene.post.view.log.iter().filter(|event| event.side != scene.post.side);
    let mark = |event: &Event| match event.deed {
        Deed::Headed { direction } => Some(direction.arrow()),
        Deed::Silence => Some("silence"),
        Deed::Surfaced { .. } => Some("surfaced"),
        _ => None,
    };
    let mut marks = Vec::new();
    let mut room = 2 * LATEST_HEADINGS;
    for mark in heard.rev().filter_map(mark) {
        let Some(left) = room.checked_sub(mark.chars().count().div_ceil(2) + 1) else { break };
        room = left;
        marks.insert(0, mark);
    }
    let heard = if marks.is_empty() { "none yet".into() } else { marks.join(" ") };
    text(format!("{}'s last moves: {heard}", scene.enemy()), BODY)
}

/// Runs of headings, broken by the enemy's other announcements. The latest run is first.
fn transcript(scene: Scene) -> Part {
    let mut lines: Vec<(bool, String)> = Vec::new();
    for &event in scene.post.view.log.iter() {
        let is_the_enemys = event.side != scene.post.side;
        let tells_of_the_enemy = match event.deed {
            Deed::Torpedo { .. } | Deed::Detonated { .. } => true,
            Deed::Drone { .. } => !is_the_enemys,
            Deed::Began | Deed::Sonar | Deed::Breakdown => false,
            _ => is_the_enemys,
        };
        match (event.deed, lines.last_mut()) {
            _ if !tells_of_the_enemy => {}
            (Deed::Headed { direction }, Some((true, run))) => {
                run.push(' ');
                run.push_str(direction.arrow());
            }
            (Deed::Headed { direction }, _) => lines.push((true, direction.arrow().into())),
            _ => lines.push((false, news::sentence(scene, event))),
        }
    }
    let line = |(is_a_run, words)| text(words, if is_a_run { BODY.bold() } else { NOTE });
    let order = if lines.is_empty() { "Nothing yet." } else { "The latest line is first." };
    column([text(order, NOTE)].into_iter().chain(lines.into_iter().rev().map(line))).gap(2.0)
}

/// The transparent sheet. The Captain's map has only its latest piece.
pub fn track(figures: &mut Vec<Figure>, scene: Scene) {
    let post = scene.post;
    let map = &post.view.map;
    let enemy = 1 - post.side;
    let pieces = scene.papers().transparency.pieces(post);
    let Some((latest, earlier)) = pieces.split_last() else { return };
    if scene.screen == Station::Radio {
        for (piece, next) in earlier.iter().zip(&pieces[1..]) {
            figures.push((Sign::OldTrack(enemy), on_the_map(map, piece)));
            let ends: Vec<Square> = piece.last().into_iter().chain(next.first()).copied().collect();
            figures.push((Sign::SilentRun, on_the_map(map, &ends)));
        }
        // The piece before the latest can still be dragged.
        figures.extend(earlier.last().map(|piece| aground(map, piece)));
    }
    latest_piece(figures, map, enemy, latest);
    let mut piece = 0;
    let mut step = 0;
    for event in post.view.log.iter().filter(|event| event.side == enemy) {
        match event.deed {
            Deed::Headed { .. } => step += 1,
            Deed::Silence => {
                piece += 1;
                step = 0;
            }
            Deed::Surfaced { .. } if scene.screen == Station::Radio => {
                let place = pieces.get(piece).and_then(|piece| piece.get(step..=step));
                figures.push((Sign::Surfacing, on_the_map(map, place.unwrap_or_default())));
            }
            _ => {}
        }
    }
}

pub fn latest_piece(figures: &mut Vec<Figure>, map: &Map, side: usize, piece: &[Square]) {
    let points = on_the_map(map, piece);
    let end = Vec::from_iter(points.last().copied());
    figures.extend([(Sign::Track(side), points), (Sign::TrackEnd(side), end), aground(map, piece)]);
}

fn aground(map: &Map, piece: &[Square]) -> Figure {
    let is_afloat =
        |square: &Square| Dot::new(square.x, square.y).is_some_and(|dot| map.water.has(dot));
    let squares: Vec<Square> = piece.iter().copied().filter(|square| !is_afloat(square)).collect();
    (Sign::Aground, on_the_map(map, &squares))
}

/// What has run off the map is drawn along its edge.
fn on_the_map(map: &Map, squares: &[Square]) -> Vec<Point> {
    let within = |value: i32, dots: i32| (value as f32).clamp(-0.35, dots as f32 - 0.65);
    squares.iter().map(|at| (within(at.x, map.width), within(at.y, map.height))).collect()
}
