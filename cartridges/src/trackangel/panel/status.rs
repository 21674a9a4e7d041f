//! How the two boats stand.

use fathom_kit::palette::{BODY, CARD, NOTE};
use fathom_kit::table::{Part, is_small};
use fathom_kit::{column, drawing, gauge, grid, row, text};
use fathom_machine::sheet::Paper;

use super::marks::COLOURS;
use super::report::Narrator;
use super::scene::Scene;
use crate::ink;
use crate::trackangel::rules::SIDES;

const TAG_SIZE: f32 = 18.0;

/// A card for each boat. A fix or a reload is told only between rounds, when it is in force.
pub fn boats(narrator: &Narrator, scene: &Scene, is_between_rounds: bool, paper: &Paper) -> Part {
    let view = narrator.view;
    let card = |side: usize| {
        let hull = view.hits_to_sink.saturating_sub(scene.damage[side]);
        let state = match hull {
            0 => Some("Sunk"),
            _ if is_between_rounds && view.fix() == Some(side) => Some("Has a fix"),
            _ if is_between_rounds && view.is_reloading(side) => Some("Reloading"),
            _ => None,
        };
        let state = state.map(|state| text(state, NOTE.bold().coloured(COLOURS[side])));
        let count = text(format!("Hull {hull}"), NOTE);
        let boxes = gauge(hull, view.hits_to_sink, COLOURS[side]);
        let tag = drawing(move |pane, area| {
            ink::tag(pane, area.centre(), &SIDES[side][..1], COLOURS[side]);
        });
        let tag = tag.width(TAG_SIZE).height(TAG_SIZE);
        let name = text(narrator.subject(side), BODY.bold()).grow();
        let line = |parts: Vec<Part>| row(parts).aligned().gap(5.0);
        let lines = if is_small(paper) {
            column([line(vec![tag, name]), line([boxes, count].into_iter().chain(state).collect())])
        } else {
            line(vec![tag, name, state.unwrap_or(count), boxes])
        };
        lines.padding(4.0, 2.0).filled(CARD, 6.0)
    };
    grid(if is_small(paper) { 2 } else { 1 }, 4.0, [0, 1].map(card))
}
