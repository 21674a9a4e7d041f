//! The words that say what to do next, and how a game has ended.

use fathom_machine::Outcome;

use super::command::Command;
use super::draft::Draft;
use super::outlook::Outlook;
use super::wording::{list, squadron};
use super::{reports, shipyard};
use crate::starfleet::rules::{Action, Class};

/// The instruction while orders are being written, and the command that it suggests.
pub fn orders(outlook: &Outlook, draft: &Draft) -> (String, Option<Command>) {
    let can_build = shipyard::can_build(draft);
    let has_built = draft.orders.iter().any(|order| matches!(order, Action::Build(_)));
    let is_first_turn = outlook.view.turn == 1;
    let words = match (draft.yard, draft.in_hand) {
        (Some(_), _) if outlook.paper().is_touch && can_build => {
            "Tap a ship to build it, or use the arrows and SEND. New ships move next turn.".into()
        }
        (Some(_), _) if outlook.paper().is_touch => {
            "You can build no more. New ships guard your home now, and move next turn.".into()
        }
        (Some(class), _) => format!(
            "The arrows pick a class, and SEND or GO builds a {}. BUILD goes back to the map.",
            class.name()
        ),
        (None, Some(_)) => moving(outlook, draft),
        _ if can_build && is_first_turn && !has_built => {
            "Build first: a scout to explore, and cargoes to colonise. Then GO ends the turn."
                .into()
        }
        _ if can_build && has_built => {
            "New ships move next turn. Build more, or end this one with GO: credits are kept."
                .into()
        }
        _ if can_build => "Build ships, or end the turn with GO: credits are kept.".into(),
        _ if has_built => "New ships guard your home now, and move next turn. Press GO.".into(),
        _ => "Press GO to end the turn, or BACK to undo.".into(),
    };
    let command = match (draft.yard, draft.in_hand, can_build) {
        (None, None, true) if is_first_turn => Some(Command::Yard),
        (None, None, false) => Some(Command::Go),
        _ => None,
    };
    (words, command)
}

fn moving(outlook: &Outlook, draft: &Draft) -> String {
    let going = draft.going();
    let Some(first) = going.first() else {
        return "No warship has a move left. Choose One, Class or Stack.".into();
    };
    let is_together = going.iter().all(|ship| ship.at == first.at);
    let from = if is_together { format!(" from {}", first.at) } else { String::new() };
    let knows_a_free_planet = draft.empire.sightings.iter().any(|seen| seen.planet.owner.is_none());
    let aim = match going.iter().map(|ship| ship.class).max() {
        Some(Class::Cargo) if knows_a_free_planet => "a free planet",
        Some(Class::Scout) => "the fog's edge",
        _ => "a space",
    };
    let how =
        if outlook.paper().is_touch { format!("tap {aim} twice") } else { format!("click {aim}") };
    format!("Send {}{from}: {how}, or Stay. By keys: arrows, SEND.", squadron(&going))
}

/// How the viewer went out of a game that went on without them.
pub fn fate(outlook: &Outlook) -> Option<String> {
    outlook.archive.turns().find_map(|turn| {
        let &fall = turn.report.fallen.iter().find(|fall| outlook.names.is_own(fall.0))?;
        Some(format!("{} on turn {}.", reports::fall(fall, &outlook.names), turn.number))
    })
}

/// Why the game has ended as it has.
pub fn reason(outlook: &Outlook) -> String {
    let view = outlook.view;
    let names = &outlook.names;
    let turn = view.turn - 1;
    let income = |side: usize| Some(view.galaxy.as_ref()?.empires[side].as_ref()?.income(side));
    let mut incomes: Vec<u32> = (0..4).filter_map(income).collect();
    incomes.sort_unstable();
    match (outlook.sight.outcome(), &incomes[..]) {
        (_, []) => format!("The last homes fell together on turn {turn}."),
        (Some(Outcome::Won(side)), [_]) => {
            let fallen = view.last_turn.fallen.iter().map(|fall| names.possessive(fall.0));
            match view.last_turn.fallen[..] {
                [fall] => format!("{} on turn {turn}.", reports::fall(fall, names)),
                _ => format!(
                    "{} alone held out when {} homes fell on turn {turn}.",
                    names.subject(side),
                    list(fallen, usize::MAX)
                ),
            }
        }
        (Some(Outcome::Won(side)), [.., second, first]) => format!(
            "Turn {turn} was the last. {} had the highest income: {first} against {second}.",
            names.subject(side)
        ),
        (_, [.., first]) => {
            format!("Turn {turn} was the last, and the highest incomes are level at {first}.")
        }
    }
}
