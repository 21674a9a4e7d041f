//! Who is in a room, what they have asked for, and the night's score.

use fathom_kit::palette::{AMBER, BODY, GREEN, HEADING, NOTE};
use fathom_kit::{Button, Element, column, grid, row, text};
use fathom_machine::CartridgeSpec;

use super::{Action, Context};
use crate::link::{Details, Person, Phase, Room};

const COLUMN_WIDTH: f32 = 420.0;

/// For the leader: each request for a seat, with its two answers.
pub fn requests(room: &Room, spec: &CartridgeSpec) -> Vec<Element<Action>> {
    let request = |(index, person): (usize, &Person)| {
        let seat = spec.options.seating().seats.get(person.asks_for?)?;
        let words = text(format!("{} asks to play {}.", person.name, seat.title), HEADING);
        let answer = |button: Button, agrees, label: String| {
            let action = Action::Answer(index, agrees);
            button.on_press(action).control(action, label)
        };
        let line = row([
            words.grow(),
            answer(Button::new("No"), false, format!("Say no to {}", person.name)),
            answer(Button::new("Yes"), true, format!("Say yes to {}", person.name)),
        ]);
        Some(line.aligned().gap(6.0).padding(10.0, 6.0).filled(AMBER, 10.0))
    };
    room.people().iter().enumerate().filter(|_| room.leads()).filter_map(request).collect()
}

/// `None` if the host does not tell of its people.
pub fn element(room: &Room, context: &Context) -> Option<Element<Action>> {
    let details = room.details.as_ref()?;
    let people = (0..details.people.len()).map(|index| person(room, details, index));
    let people = grid(context.columns(COLUMN_WIDTH).min(2), 4.0, people);
    Some(column([text("People", HEADING), people]).gap(4.0))
}

/// `None` until a game has ended.
pub fn score(room: &Room) -> Option<Element<Action>> {
    let details = room.details.as_ref().filter(|details| details.games > 0)?;
    let games =
        if details.games == 1 { "1 game".into() } else { format!("{} games", details.games) };
    let wins =
        details.score.iter().map(|(name, wins)| format!("{name}: {wins}").replace(' ', "\u{a0}"));
    Some(column([
        text(format!("Wins tonight, after {games}"), HEADING),
        text(wins.collect::<Vec<_>>().join("  ·  "), BODY),
    ]))
}

fn person(room: &Room, details: &Details, index: usize) -> Element<Action> {
    let person = &details.people[index];
    let is_lobby = room.phase == Phase::Lobby;
    let (state, style) = match person {
        Person { is_absent: true, .. } => ("away", NOTE),
        Person { is_watching: true, .. } => ("watching", NOTE),
        Person { is_ready: true, .. } if is_lobby => ("✓ all set", NOTE.coloured(GREEN).bold()),
        _ if is_lobby => ("choosing", NOTE),
        Person { is_awaited: true, .. } => ("to move", NOTE),
        _ => ("playing", NOTE),
    };
    let role = if details.leader.as_ref() == Some(&person.name) { " (leads)" } else { "" };
    let words = [text(format!("{}{role}", person.name), BODY.bold()), text(state, style)];
    let mut parts = vec![row(words).wrapping().aligned().gap(6.0).grow()];
    if room.can_change() && person.name != room.name {
        let action = Action::Remove(index);
        let button = Button::new("Remove").small().on_press(action);
        parts.push(button.control(action, format!("Remove {}", person.name)));
    }
    row(parts).aligned().gap(6.0).padding(4.0, 0.0)
}
