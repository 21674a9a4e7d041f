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
            0 => "Sunk",
            _ if is_between_rounds && view.fix() == Some(side) => "Has a fix",
            _ if is_between_rounds && view.is_reloading(side) => "Reloading",
            _ => "",
        };
        let tag = drawing(move |pane, area| {
            ink::tag(pane, area.centre(), &SIDES[side][..1], COLOURS[side]);
        });
        let name = text(narrator.subject(side), BODY.bold());
        let mut condition =
            vec![gauge(hull, view.hits_to_sink, COLOURS[side]), text(format!("Hull {hull}"), NOTE)];
        if !state.is_empty() {
            condition.push(text(state, NOTE.bold().coloured(COLOURS[side])));
        }
        let heading = row([tag.width(TAG_SIZE).height(TAG_SIZE), name]).aligned().gap(4.0);
        let condition = row(condition).aligned().gap(5.0);
        let lines = if is_small(paper) {
            column([heading, condition])
        } else {
            row([heading.stretch(), condition]).wrapping().aligned()
        };
        lines.padding(4.0, 2.0).filled(CARD, 6.0)
    };
    grid(if is_small(paper) { 2 } else { 1 }, 4.0, [0, 1].map(card))
}
