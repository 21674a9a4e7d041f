//! The chart table, put together.

use fathom_machine::Sheet;
use fathom_machine::sheet::{Area, Pane};

use super::command::Command;
use super::post::{Post, Task};
use super::{ControlRoom, board, chart, hull, prompt, sidebar};
use crate::captain_sonar::rules::{Crew, SIDES, Station};
use crate::ink;

/// The middle of the map.
const MIDDLE: f32 = 226.0;

pub fn sheet(room: &ControlRoom, post: &Post) -> Sheet {
    let (words, command) = prompt::prompt(room, post);
    let mut sheet = Sheet::new(words);
    let mut page = Pane::new("page", (0.0, 0.0));
    sheet.highlights.extend(command.and_then(Command::key));
    if let Some(side) = room.hand_over() {
        page.text(
            (MIDDLE, 220.0),
            format!("Over to {}", SIDES[side]),
            ink::TITLE.coloured(chart::COLOURS[side]).centred(),
        );
        page.text(
            (MIDDLE, 252.0),
            format!("{} should look away now.", SIDES[1 - side]),
            ink::BODY.centred(),
        );
        ink::main_button(
            &mut page,
            "go",
            Area::around((MIDDLE, 306.0), 220.0, 44.0),
            &format!("GO: I am {}", SIDES[side]),
        );
    } else {
        if let Task::Trace(section) = post.task() {
            sheet.panes.push(hull::pane(section, room.traced));
        } else {
            sheet.panes.push(chart::pane(room, post));
            let play = if post.holds(Station::Radio) {
                "Click to sail or aim; drag the enemy's track"
            } else {
                "Click to sail or aim, or to mark a suspect"
            };
            let row = Area::new(26.0, 2.0, 400.0, 24.0);
            room.papers[post.side].crayon_box.draw_tools(&mut page, row, ("Play", play));
        }
        if post.view.is_over() {
            result(&mut page, post);
        } else if let Some(crew) = &post.crew {
            sheet.panes.push(board::pane(crew, room.choice, post.task() == Task::Cross));
        }
    }
    sheet.panes.extend([page, sidebar::pane(room, post)]);
    sheet
}

fn result(page: &mut Pane, post: &Post) {
    ink::card(page, Area::new(26.0, 462.0, 400.0, 96.0), true);
    page.text((44.0, 494.0), prompt::verdict(post), ink::TITLE);
    let places: Vec<_> = post
        .view
        .crews
        .iter()
        .flatten()
        .map(Crew::at)
        .zip(SIDES)
        .map(|(at, side)| format!("{side} at {at}"))
        .collect();
    page.text((44.0, 526.0), format!("{}.", places.join(", ")), ink::BODY);
    ink::main_button(page, "go", Area::new(250.0, 488.0, 160.0, 44.0), "GO: a new game");
}
