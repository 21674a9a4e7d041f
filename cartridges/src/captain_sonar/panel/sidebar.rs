//! Beside the map: damage, the gauges, the radio and the log.

use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};

use super::chart::COLOURS;
use super::command::Order;
use super::post::{Post, Task};
use super::{ControlRoom, board, prompt};
use crate::captain_sonar::rules::{Crew, Deed, SIDES, SINKING_DAMAGE, Stage, Station, System};
use crate::ink;

const WIDTH: f32 = 242.0;

pub fn pane(room: &ControlRoom, post: &Post) -> Pane {
    let mut pane = Pane::new("sidebar", (446.0, 0.0));
    damage(&mut pane, post);
    let mut top = 104.0;
    if let Some(crew) = post.crew.as_ref().filter(|_| !post.view.is_over()) {
        gauges(&mut pane, room, post, crew);
        buttons(&mut pane, room, post);
        top = if post.has_computer_radio() { radio(&mut pane, room, post) } else { 322.0 };
    }
    log(&mut pane, post, top);
    pane
}

fn damage(pane: &mut Pane, post: &Post) {
    ink::section(pane, (0.0, 14.0), WIDTH, "Damage", "4 sinks a boat");
    for (side, (boat, y)) in post.view.boats.into_iter().zip([45.0, 70.0]).enumerate() {
        pane.text((0.0, y), SIDES[side], ink::HEADING.coloured(COLOURS[side]));
        let who = match boat.stage {
            Stage::Surfaced(section) => format!("Surfaced: part {}", section + 1),
            _ if post.crew.is_some() && side == post.side => "You".into(),
            _ => post.sight.who(Station::Captain.seat(side)),
        };
        pane.text((42.0, y), who, ink::NOTE);
        for point in 0..SINKING_DAMAGE {
            let at = (WIDTH - 72.0 + 21.0 * f32::from(point), y);
            pane.circle(
                at,
                8.0,
                if point < boat.damage {
                    Paint::fill(ink::BLACK)
                } else {
                    Paint::stroke(ink::GREY, 1.2)
                },
            );
        }
    }
}

fn gauges(pane: &mut Pane, room: &ControlRoom, post: &Post, crew: &Crew) {
    ink::section(pane, (0.0, 100.0), WIDTH, "Systems", "a box each move");
    for (row, system) in (0_u8..).zip(System::ALL) {
        let area = Area::new(0.0, 120.0 + 29.0 * f32::from(row), WIDTH, 26.0);
        let colour = board::colour(system.kind());
        let y = area.centre().1;
        let order = Some(Order::Use(system));
        let is_called_for = room.papers[post.side].called_for == order;
        ink::card(pane, area, room.order == order || is_called_for);
        pane.text((10.0, y), system.title(), ink::BODY.bold());
        for place in 0..system.boxes() {
            let paint = if place < crew.gauges[system as usize] {
                Paint::fill(colour)
            } else {
                Paint::stroke(colour, 1.2)
            };
            pane.rectangle(
                Area::around((82.0 + 16.0 * f32::from(place), y), 12.0, 12.0),
                3.0,
                paint,
            );
        }
        let (state, ink) = match (crew.breakdowns.stops(system.kind()), is_called_for) {
            (true, _) => ("broken", ink::RED),
            (_, true) => ("next", ink::BLUE),
            _ => (if crew.is_full(system) { "READY" } else { "" }, ink::GREEN),
        };
        pane.text((WIDTH - 8.0, y), state, TextStyle::new(11.0, ink).bold().right());
        if crew.request == Some(system) {
            pane.text((WIDTH - 64.0, y), "←", ink::HEADING.coloured(ink::BLUE).centred());
        }
        let ordered =
            if crew.request == Some(system) { ". The First Mate charges it first" } else { "" };
        let broken = if crew.breakdowns.stops(system.kind()) {
            ". A crossed-out symbol of its colour, below the map, has stopped it"
        } else {
            ""
        };
        pane.button(
            system.name(),
            area,
            format!("{}{ordered}{broken}", prompt::LESSONS[system as usize]),
        );
    }
}

fn buttons(pane: &mut Pane, room: &ControlRoom, post: &Post) {
    let called_for = room.papers[post.side].called_for;
    let row = if post.task() == Task::Answer {
        [
            ("east", "Truth", "Tell another truth", false),
            ("north", "Lie ↑", "Tell another lie", false),
            ("south", "Lie ↓", "Tell another lie", false),
        ]
    } else {
        [
            (
                "surface",
                "Surface",
                "Clears the route and the breakdowns",
                room.order == Some(Order::Surface),
            ),
            (
                "detonate",
                "Detonate",
                "Sets off a mine",
                room.order.or(called_for) == Some(Order::Detonate),
            ),
            ("back", "Back", "", false),
        ]
    };
    let mut areas = ink::columns(Area::new(0.0, 270.0, WIDTH, 28.0), 4);
    for ((name, label, hover, is_chosen), area) in row.into_iter().zip(&mut areas) {
        ink::chip(pane, area, label, is_chosen);
        pane.button(name, area, hover);
    }
    areas.for_each(|area| ink::main_button(pane, "go", area, "GO"));
}

/// Returns where the log can begin.
fn radio(pane: &mut Pane, room: &ControlRoom, post: &Post) -> f32 {
    ink::section(pane, (0.0, 322.0), WIDTH, "Radio", "dots that fit the clues");
    let layers = [
        (
            "show-enemy",
            "Enemy",
            1 - post.side,
            "Shades where the enemy can be; stars mark where its mines may lie",
        ),
        ("show-us", "Us", post.side, "Shades where the enemy can think we are"),
    ];
    for ((name, label, side, hover), area) in
        layers.into_iter().zip(ink::columns(Area::new(0.0, 342.0, WIDTH, 24.0), 2))
    {
        ink::chip(
            pane,
            area,
            &format!("{label}: {}", post.plots.0[side].places().count()),
            room.shows_us == (side == post.side),
        );
        pane.button(name, area, hover);
    }
    388.0
}

/// Each side's last headings, then the other announcements, newest first.
fn log(pane: &mut Pane, post: &Post, top: f32) {
    ink::section(
        pane,
        (0.0, top),
        WIDTH,
        "Log",
        &format!("move {}", post.view.boats[post.side].moves),
    );
    let headings = (0..2).map(|side| {
        let marks =
            post.view.log.iter().filter(|event| event.side == side).filter_map(|event| match event
                .deed
            {
                Deed::Headed { direction } => Some(direction.arrow()),
                Deed::Silence => Some("?"),
                _ => None,
            });
        let marks: Vec<&str> = marks.collect();
        let first = marks.len().saturating_sub(12);
        (side, format!("{}{}", if first > 0 { "… " } else { "" }, marks[first..].join(" ")))
    });
    let deeds = post
        .view
        .log
        .iter()
        .rev()
        .filter_map(|&event| Some((event.side, prompt::announcement(event)?)));
    pane.rectangle(Area::new(0.0, top + 57.0, WIDTH, 1.0), 0.0, Paint::fill(ink::RULE));
    pane.hover(
        Area::new(0.0, top + 18.0, WIDTH, 36.0),
        "Each side's headings, with the latest on the right",
    );
    let below_the_rule = (0_u8..).map(|line| top + 69.0 + 18.0 * f32::from(line));
    let lines =
        [top + 27.0, top + 45.0].into_iter().chain(below_the_rule).take_while(|&y| y < 562.0);
    for (y, (side, words)) in lines.zip(headings.chain(deeds)) {
        pane.text((0.0, y), SIDES[side], ink::NOTE.coloured(COLOURS[side]).bold());
        pane.text((32.0, y), words, ink::NOTE.coloured(ink::BLACK));
    }
}
