//! A step of a review: one range, run or shot, with the sub and its wake in plain sight.

use fathom_machine::sheet::{Paint, Pane};
use fathom_machine::{Outputs, Piezo, Sheet, Viewer};

use super::table::Scene;
use super::{Centre, Plotting, chart, displays, prompt, sidebar};
use crate::duel::Hindsight;
use crate::ink;
use crate::sector::Sector;
use crate::sector::rules::chart::WATER;
use crate::sector::rules::{Event, Shot};

/// `None` for what is not worth a step.
pub fn caption(event: Event) -> Option<String> {
    Some(match event {
        Event::Chase => "A new chase begins.".into(),
        Event::Ranged { ship, reading, .. } => {
            format!("Ship {} hears the sub {} away.", ship + 1, reading.range)
        }
        Event::Sailed { ship, to, struck: None, .. } => format!("Ship {} sails to {to}.", ship + 1),
        Event::Sailed { ship, struck: Some(other), .. } => {
            format!("Ship {} rams ship {}.", ship + 1, other + 1)
        }
        Event::Fired { ship, aim, depth, shot, .. } => {
            let result = match shot {
                Shot::Sub => "sunk!".into(),
                Shot::Off(by) => format!("{by} out."),
                Shot::Sos => "wide, and the sub fires back.".into(),
            };
            format!("Ship {} fires {aim} at depth {}: {result}", ship + 1, depth?)
        }
        _ => return None,
    })
}

pub fn step(hindsight: &Hindsight<Sector>) -> Option<Outputs> {
    let sight = hindsight.sight;
    let events = hindsight.events;
    let mut centre = Centre { plotting: Plotting::Hand, ..Centre::new() };
    for &event in events {
        centre.hear(event, sight, &mut Piezo::default());
    }
    centre.is_lost = false;
    let scene = Scene { view: sight.view(Viewer::Referee)?, ..Scene::of(&centre, sight)? };
    let board = scene.view.board;
    let sub = scene.view.sub?;

    let mut words =
        events.iter().find_map(|&event| caption(event)).unwrap_or("The ships are in port.".into());
    words.extend(board.is_over().then(|| format!(" {}.", prompt::verdict(&scene))));
    let mut sheet = Sheet::new(words);
    let mut chart = chart::pane(&scene);
    let mut page = Pane::new("page", (0.0, 0.0));
    if let Some(&Event::Ranged { ship, from, reading }) = events.first() {
        chart.range_square(
            (from.e, from.n),
            reading.range,
            &WATER,
            Paint::stroke(chart::CRAYONS[ship], 2.0),
        );
    }
    page.text(
        (34.0, 14.0),
        format!("Chase {}, turn {}", board.chase, board.turn.number.min(board.limit)),
        ink::HEADING,
    );
    let truth = format!("The sub is at {}, heading {}, depth {}", sub.at, sub.course, sub.depth);
    page.text((514.0, 14.0), truth, ink::BODY.right());
    sheet.panes = vec![chart, page, sidebar::for_review(&scene)];
    let mut led = displays::led(&scene);
    led.digits.iter_mut().for_each(|digit| digit.blink = false);
    Some(Outputs::still(displays::lcd(&scene), led, sheet))
}
