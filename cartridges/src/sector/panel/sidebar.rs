//! Beside the chart: the scores, the plotting switch and the log.

use fathom_machine::Seat;
use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};

use super::Plotting;
use super::chart::CRAYONS;
use super::table::Scene;
use crate::ink;
use crate::sector::rules::Event;

const WIDTH: f32 = 160.0;
const LOG_LINES: usize = 16;

pub fn pane(scene: &Scene) -> Pane {
    let mut pane = Pane::new("sidebar", (528.0, 0.0));
    scores(&mut pane, scene);
    ink::section(&mut pane, (0.0, 164.0), WIDTH, "Plotting", "");
    let faces = [
        ("Hand", "You draw it all with crayons"),
        ("Ranges", "Range lines are drawn for you"),
        ("All", "Every point and course the sub can have"),
    ];
    for (((plotting, name), (label, hover)), area) in Plotting::ALL
        .into_iter()
        .zip(faces)
        .zip(ink::columns(Area::new(0.0, 185.0, WIDTH, 24.0), 3))
    {
        ink::chip(&mut pane, area, label, plotting == scene.centre.plotting());
        pane.button(
            format!("plot-{name}"),
            area,
            if scene.centre.lesson.is_some() { "The lesson draws it all" } else { hover },
        );
    }
    log(&mut pane, scene, 234.0);
    pane
}

pub fn for_review(scene: &Scene) -> Pane {
    let mut pane = Pane::new("sidebar", (528.0, 0.0));
    scores(&mut pane, scene);
    log(&mut pane, scene, 164.0);
    pane
}

fn badge(pane: &mut Pane, y: f32, ship: usize) {
    pane.circle((8.0, y), 7.5, Paint::fill(CRAYONS[ship]));
    pane.text((8.0, y), (ship + 1).to_string(), TextStyle::new(10.5, ink::CARD).bold().centred());
}

fn scores(pane: &mut Pane, scene: &Scene) {
    let board = &scene.view.board;
    ink::section(
        pane,
        (0.0, 14.0),
        WIDTH,
        if board.on_points { "Points" } else { "Trophies" },
        &format!("{} to win", board.target),
    );
    for (index, ship) in board.ships.into_iter().enumerate() {
        let y = 46.0 + 26.0 * index as f32;
        if index == board.turn.ship {
            pane.rectangle(
                Area::new(-4.0, y - 12.0, WIDTH + 8.0, 24.0),
                7.0,
                Paint::fill(ink::AMBER.alpha(110)),
            );
        }
        badge(pane, y, index);
        if ship.is_manned {
            pane.text((22.0, y), scene.sight.options().player(Seat(index)).title(), ink::BODY);
            pane.text(
                (WIDTH - 2.0, y),
                ship.score.to_string(),
                TextStyle::new(17.0, CRAYONS[index]).bold().right(),
            );
        } else {
            pane.text((22.0, y), "In port", ink::NOTE);
        }
    }
}

/// A line a turn, the newest first: where the ship ended, its ranges, and how its shot went.
fn log(pane: &mut Pane, scene: &Scene, top: f32) {
    ink::section(pane, (0.0, top), WIDTH, "Log", "ranges, shots");
    let seen =
        &scene.view.log[..scene.unseen_knock().map_or(scene.view.log.len(), |(index, _)| index)];
    let turns = seen.chunk_by(|_, next| !matches!(next, Event::Turn { .. })).rev();
    let mut lines = 0;
    for turn in turns {
        let (mut end, mut ranges, mut mishap) = (None, Vec::new(), String::new());
        for event in turn {
            match *event {
                Event::Ranged { from, reading, .. } => {
                    end = Some(from);
                    ranges.push(reading.to_string());
                }
                Event::Sailed { to, struck: Some(_), .. } => {
                    (end, mishap) = (Some(to), "COLL".into());
                }
                Event::Sailed { to, .. } | Event::Knocked { to, .. } => end = Some(to),
                Event::Fired { from, shot, .. } => (end, mishap) = (Some(from), shot.to_string()),
                _ => {}
            }
        }
        if let (Event::Turn { ship }, Some(end), ..LOG_LINES) = (turn[0], end, lines) {
            let (y, style) = (top + 29.0 + 19.0 * lines as f32, TextStyle::new(11.0, ink::BLACK));
            badge(pane, y, ship);
            pane.text((20.0, y), end.to_string(), style.coloured(ink::GREY));
            pane.text((74.0, y), ranges.join(", "), style.bold());
            pane.text((WIDTH, y), mishap, style.coloured(ink::RED).bold().right());
            lines += 1;
        }
    }
    if lines == 0 {
        pane.text((0.0, top + 29.0), "Nothing heard yet.", ink::NOTE);
    }
}
