//! The words that say what has happened and what to do next.

use fathom_machine::{Key, Seat};

use super::table::Scene;
use super::{Readout, keys, lesson};
use crate::sector::rules::Shot;

/// The prompt, and the key that it suggests.
pub fn prompt(scene: &Scene) -> (String, Option<Key>) {
    let centre = scene.centre;
    let board = &scene.view.board;
    let steps_depth = scene.sight.options().is("depth", "keys");
    let (advice, key) = match &centre.lesson {
        Some(lesson) if lesson.is_left_behind(board) => {
            let (advice, key) = own_turn(scene, steps_depth);
            (format!("{advice} TEACH MODE goes back to the lesson."), key)
        }
        Some(lesson) if lesson.has_strayed() => {
            let then = if board.sunk_by.is_some() {
                "RANGE for a real chase"
            } else {
                "play on by yourself"
            };
            (
                format!(
                    "That was not the lesson's plan. Press TEACH MODE to take it back, or {then}."
                ),
                Some(keys::TEACH),
            )
        }
        Some(lesson) => match lesson.advice(board, centre.readout, steps_depth) {
            Some((words, key)) => return (words, Some(key)),
            None => (lesson::FAREWELL.into(), Some(keys::RANGE)),
        },
        None if board.is_over() => {
            (format!("{}. Press RANGE for a new game.", verdict(scene)), Some(keys::RANGE))
        }
        None if board.sunk_by.is_some() && scene.is_ready() => {
            (format!("{}. Press RANGE for the next chase.", verdict(scene)), Some(keys::RANGE))
        }
        None if board.sunk_by.is_some() => {
            (format!("{}. Stand by for the next chase.", verdict(scene)), None)
        }
        None if scene.is_ready() => own_turn(scene, steps_depth),
        None => {
            let player = scene.sight.options().player(Seat(board.turn.ship)).title();
            (
                format!(
                    "Ship {} ({player}) has the turn. {}Stand by.",
                    board.turn.ship + 1,
                    news(scene)
                ),
                None,
            )
        }
    };
    (
        centre
            .flow
            .refusal
            .as_ref()
            .map_or(advice.clone(), |refusal| format!("{refusal} {advice}")),
        key,
    )
}

pub fn verdict(scene: &Scene) -> String {
    let board = &scene.view.board;
    match (board.winner(), board.sunk_by) {
        (Some(ship), _) => format!("Ship {} wins the game", ship + 1),
        (_, Some(ship)) => format!("Ship {} has sunk the sub", ship + 1),
        _ => "The sub has slipped away: a draw".into(),
    }
}

/// What the display means, as a sentence and a space.
fn news(scene: &Scene) -> String {
    match scene.centre.readout {
        Readout::Range(reading) if reading.can_fire => {
            format!("The sub is in firing range, {} away. ", reading.range)
        }
        Readout::Range(reading) if reading.range == 2 => {
            "The sub is 2 away, but off the lines of the compass. ".into()
        }
        Readout::Range(reading) => format!("The sub is {} away. ", reading.range),
        Readout::Shot { shot: Shot::Off(by), .. } => {
            format!("The right direction, but {by} off in depth. ")
        }
        Readout::Shot { .. } => "SOS: a miss, and the sub has fired back. ".into(),
        Readout::Collision => "A collision! ".into(),
        Readout::Finder(sub) => format!("The sub is at {}, heading {}. ", sub.at, sub.course),
        Readout::Position | Readout::Aiming { .. } => String::new(),
    }
}

fn own_turn(scene: &Scene, steps_depth: bool) -> (String, Option<Key>) {
    let centre = scene.centre;
    let board = &scene.view.board;
    let turn = board.turn;
    let ship = board.ship();
    let (advice, key) = match (centre.readout, turn.reading) {
        (Readout::Aiming { .. }, Some(reading)) if !reading.can_fire => {
            ("The sub is out of reach, so a shot would bring SOS. RECALL stands down.".into(), Some(keys::RECALL))
        }
        (Readout::Aiming { aim, .. }, _) => {
            let depth = if steps_depth { "FASTER and SLOWER set the depth; then FIRE" } else { "FIRE when the depth you want is showing" };
            (format!("Aiming {aim}. AIM again to turn clockwise. {depth}. RECALL stands down."), Some(keys::FIRE))
        }
        _ if !centre.has_had_a_key && scene.sight.options().handsets() == 1 => {
            ("New to the game? Press TEACH MODE for a lesson. Otherwise press RANGE to listen for the sub.".into(), Some(keys::RANGE))
        }
        _ if centre.is_lost => ("Press RECALL to see where the ship was thrown.".into(), Some(keys::RECALL)),
        _ if centre.is_asleep => ("The display is resting. Press RECALL to wake it.".into(), Some(keys::RECALL)),
        (_, Some(reading)) if reading.can_fire && turn.may_fire => {
            let or_click = if centre.crayon_box.tool.is_none() { ", or click a way in the close-up," } else { "" };
            (format!("Press AIM{or_click} to take a shot."), Some(keys::AIM))
        }
        (_, None) if turn.has_moved && turn.may_fire => ("Press RANGE to listen from here, or NEXT SHIP to end the turn.".into(), Some(keys::RANGE)),
        _ if turn.has_moved => ("Press NEXT SHIP to end the turn.".into(), Some(keys::NEXT)),
        (Readout::Position, None) if turn.may_fire => ("Press RANGE to listen for the sub. Then steer, set a speed and MOVE SHIP.".into(), Some(keys::RANGE)),
        _ => (format!("LEFT and RIGHT steer, FASTER and SLOWER set the speed. MOVE SHIP sails {} at {}.", ship.heading, ship.speed), Some(keys::MOVE)),
    };
    (format!("Ship {}: {}{advice}", turn.ship + 1, news(scene)), key)
}
