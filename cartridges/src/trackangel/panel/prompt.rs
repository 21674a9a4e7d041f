//! The words that say what is happening and what to do next.

use fathom_machine::{Outcome, Seat};

use super::draft::{Draft, Stage};
use super::{LogBook, Sight};
use crate::duel::Phase;
use crate::trackangel::rules::{Deed, SIDES, View};

pub fn prompt(book: &LogBook, view: &View, sight: Sight) -> String {
    match (book.flow.phase(), book.flow.still()) {
        (Phase::Orders(draft), _) => {
            let lead = book
                .flow
                .refusal
                .as_ref()
                .map_or_else(|| situation(draft, view), |refusal| format!("{refusal} "));
            let rival = sight.options().player(Seat(1 - draft.side));
            let caution =
                if draft.stage == Stage::Square { crate::ink::cursor_caution(rival) } else { "" };
            format!("{lead}{}: {}{caution}", SIDES[draft.side], advice(draft, view))
        }
        (Phase::HandOver(Seat(side)), _) => crate::ink::hand_over_prompt(SIDES[*side], "GO"),
        (Phase::Final, Some(beat)) => format!(
            "{}. Press GO for a new game. Replaying round {}: {}",
            verdict(view),
            beat.round,
            beat.caption
        ),
        (Phase::Final, None) => {
            format!("{}. Press BACK to see the replay again, or GO for a new game.", verdict(view))
        }
        (Phase::Review, Some(beat)) => beat.caption.clone(),
        (_, Some(beat)) => format!("Round {}. {} GO skips ahead.", beat.round, beat.caption),
        _ => "Orders are being written. Stand by.".into(),
    }
}

pub fn verdict(view: &View) -> String {
    match view.outcome() {
        Some(Outcome::Won(side)) => format!("{} wins", SIDES[side]),
        _ if view.is_sunk(0) => "Both are sunk: a draw".into(),
        _ => "Time is up: a draw".into(),
    }
}

fn situation(draft: &Draft, view: &View) -> String {
    let is_in_its_path = view
        .torpedo(1 - draft.side)
        .is_some_and(|torpedo| view.board.deadly(torpedo).has(draft.end().at));
    let hits = view
        .log
        .last()
        .map_or([0; 2], |round| [draft.side, 1 - draft.side].map(|side| round[side].hits()));
    match view.fix() {
        _ if is_in_its_path => format!("The enemy torpedo will hit {}! ", draft.end().at),
        _ if hits != [0; 2] && draft.steps.is_empty() && draft.deed.is_none() => match hits {
            [_, 0] => "Your torpedo hit! ".into(),
            [0, _] => "You were hit! ".into(),
            _ => "Both boats were hit! ".into(),
        },
        Some(side) if side == draft.side => {
            let squares = if draft.shot().is_some() { "the amber squares" } else { "five squares" };
            format!("You have a fix: a torpedo hits {squares} as it arms. ")
        }
        Some(_) => "The enemy has a fix on you. ".into(),
        None => String::new(),
    }
}

fn advice(draft: &Draft, view: &View) -> String {
    let (tube, reloading) = if view.is_reloading(draft.side) {
        ("", " The tubes are reloading.")
    } else {
        (" or a TUBE", "")
    };
    match (draft.stage, draft.deed, draft.steps.len()) {
        (Stage::Square, ..) => {
            "choose a secret start in your home ranks. Click a square, or use the arrows and GO."
                .into()
        }
        (Stage::Heading, ..) => {
            "choose a heading with LEFT and RIGHT, or click the way to face. Then GO.".into()
        }
        (_, Some(Deed::Ping), _) => {
            "the ping will find any enemy in the wedge, and show where you are. GO, or BACK.".into()
        }
        (_, Some(Deed::Fire(_)), _) => {
            "click where the torpedo is to arm, or use ARM, LEFT and RIGHT. Next round it hits on the crosses. Then GO.".into()
        }
        (_, None, 0) => {
            format!("take up to two actions, then GO. AHEAD, LEFT and RIGHT steer; PING{tube} must come last.{reloading}")
        }
        (_, None, 1) => format!("one action left: AHEAD, LEFT, RIGHT, PING{tube}. Or GO."),
        _ => "press GO to seal your orders, or BACK to change them.".into(),
    }
}
