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
        ("Deduced", "Every point and course the sub can have"),
    ];
    for (((plotting, name), (label, hover)), area) in Plotting::ALL.into_iter().zip(faces).zip(
        [(0.0, 42.0), (45.0, 52.0), (100.0, 60.0)]
            .map(|(x, width)| Area::new(x, 185.0, width, 24.0)),
    ) {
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
    ink::tag(pane, (8.0, y), &(ship + 1).to_string(), CRAYONS[ship]);
}

fn scores(pane: &mut Pane, scene: &Scene) {
    let board = &scene.view.board;
    if board.is_lesson {
        ink::section(pane, (0.0, 14.0), WIDTH, "Lesson", "you sail all four");
        pane.hover(
            Area::new(0.0, 2.0, WIDTH, 24.0),
            "Your own game follows. Switch off and on to leave early",
        );
    } else {
        let title = if board.on_points { "Points" } else { "Trophies" };
        ink::section(pane, (0.0, 14.0), WIDTH, title, &format!("{} to win", board.target));
    }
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
            pane.text((22.0, y), scene.sight.who(Seat(index)), ink::BODY);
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

/// The newest first: each range with the place that it was taken from, and each shot and collision.
fn log(pane: &mut Pane, scene: &Scene, top: f32) {
    ink::section(pane, (0.0, top), WIDTH, "Log", "from where");
    let seen =
        &scene.view.log[..scene.unseen_knock().map_or(scene.view.log.len(), |(index, _)| index)];
    let lines = seen.iter().rev().filter_map(|event| match *event {
        Event::Ranged { ship, from, reading } => {
            Some((ship, from, format!("range {reading}"), ink::BLACK))
        }
        Event::Sailed { ship, to, struck: Some(_), .. } => {
            Some((ship, to, "COLL".into(), ink::RED))
        }
        Event::Fired { ship, from, aim, shot, .. } => {
            Some((ship, from, format!("{aim}: {shot}"), ink::RED))
        }
        _ => None,
    });
    let mut lines = lines.peekable();
    if lines.peek().is_none() {
        pane.text((0.0, top + 29.0), "Nothing heard yet.", ink::NOTE);
    }
    let style = TextStyle::new(11.5, ink::GREY);
    for (y, (ship, place, words, colour)) in
        (0..LOG_LINES).map(|line| top + 29.0 + 19.0 * line as f32).zip(lines)
    {
        badge(pane, y, ship);
        pane.text((21.0, y), place.to_string(), style);
        pane.text((WIDTH, y), words, style.coloured(colour).bold().right());
    }
}
