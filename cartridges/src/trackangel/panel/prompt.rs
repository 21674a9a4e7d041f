//! The one line that says what to do next. It serves the table and the keys alike.

use fathom_machine::Seat;

use super::draft::{Draft, Stage};
use super::report::Narrator;
use super::{LogBook, Sight, preview};
use crate::duel::Phase;
use crate::duel::tables::{verdict, waiting_for};
use crate::ink;
use crate::trackangel::rules::{Deed, View};

pub fn instruction(book: &LogBook, narrator: &Narrator, sight: Sight) -> String {
    match book.flow.phase() {
        Phase::Orders(draft) if sight.is_shared() => {
            format!("{}: {}", narrator.name(draft.side), advice(draft, narrator.view))
        }
        Phase::Orders(draft) => advice(draft, narrator.view),
        Phase::HandOver(Seat(side)) => ink::hand_over_prompt(narrator.name(*side), "GO"),
        Phase::PlayingOut(_) => "The orders are playing out. The GO key skips.".into(),
        Phase::Final => {
            let verdict = verdict(sight, |side| narrator.name(side).into()).unwrap_or_default();
            format!("{verdict}. The GO key plays again, and BACK replays this game.")
        }
        Phase::Review => "The review shows both boats, and every order.".into(),
        _ => waiting_for(sight).unwrap_or_else(|| "Orders are being written.".into()),
    }
}

fn advice(draft: &Draft, view: &View) -> String {
    if draft.ends_in_danger(view) {
        let is_blank = draft.steps.is_empty() && draft.deed.is_none();
        let remedy =
            if is_blank { "Keep off it and its crosses." } else { "Go back, or GO anyway." };
        return format!("{} {remedy}", preview::danger(draft));
    }
    let can_ping = view.deaf != Some(draft.side);
    let actions = match (can_ping, view.is_reloading(draft.side)) {
        (true, false) => "sail to a ring, turn, ping or fire",
        (true, true) => "sail to a ring, turn or ping",
        (false, false) => "sail to a ring, turn or fire",
        (false, true) => "sail to a ring or turn",
    };
    match (draft.stage, draft.deed, draft.steps.len()) {
        (Stage::Square, ..) => "Choose a ring to start on (keys: the arrows, then GO).".into(),
        (Stage::Heading, ..) => "Choose the way to face, or turn left and right. Then GO.".into(),
        (_, Some(Deed::Ping), _) => {
            "The ping finds an enemy in the wedge, but shows where you are. GO, or go back.".into()
        }
        (_, Some(Deed::Fire(_)), _) => {
            "Choose a square to arm on (keys: ARM, LEFT, RIGHT). Then GO.".into()
        }
        (_, None, 0) => format!("Two actions: {actions}. Then GO."),
        (_, None, 1) => format!("One action left: {actions}. Or GO."),
        _ => "Both actions are used. GO seals your orders.".into(),
    }
}
