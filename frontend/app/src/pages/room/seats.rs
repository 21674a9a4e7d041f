//! The seats of a room, side by side, in their sides' colours.

use fathom_kit::palette::{BLUE, GREEN, HEADING, ORANGE, PURPLE, RED, TEAL};
use fathom_kit::{Button, Element, Face, column, grid, row, space, text};
use fathom_machine::{CartridgeSpec, Colour, Player};

use super::{Action, Context};
use crate::link::{Phase, Room};

/// For a cartridge that gives its sides no colours.
const COLOURS: [Colour; 6] = [BLUE, RED, GREEN, PURPLE, ORANGE, TEAL];
const LEAST_COLUMN_WIDTH: f32 = 150.0;
const STRIPE_WIDTH: f32 = 6.0;

/// Whether pressing a seat takes it from whoever has it.
pub fn frees(room: &Room, index: usize) -> bool {
    let seat = &room.seats[index];
    let is_open = room.details.as_ref().is_some_and(|details| details.open_seats.contains(&index));
    room.can_change() && seat.is_person && !seat.is_you && (!is_open || room.phase == Phase::Paused)
}

fn can_be_pressed(room: &Room, index: usize) -> bool {
    let seat = &room.seats[index];
    let is_open = room.details.as_ref().is_some_and(|details| details.open_seats.contains(&index));
    let is_free = room.phase == Phase::Lobby && (seat.is_you || !seat.is_person || seat.is_absent);
    is_free || is_open || frees(room, index)
}

fn seat(room: &Room, spec: &CartridgeSpec, index: usize) -> Element<Action> {
    let state = &room.seats[index];
    let about = &spec.options.seating().seats[index];
    let colour = spec.side_colours.get(about.side).unwrap_or(&COLOURS[about.side % COLOURS.len()]);
    let is_asked_for = room.you().is_some_and(|you| you.asks_for == Some(index));
    let is_ready = room.people().iter().any(|one| one.name == state.name && one.is_ready);
    let holder = match (state.is_you, state.is_absent) {
        (true, _) => format!("{} (you)", state.name),
        _ if is_asked_for => "You have asked".into(),
        (_, true) => format!("{} (away)", state.name),
        _ if room.phase != Phase::Lobby => state.name.clone(),
        _ if state.name == Player::None.title() && !state.is_person => "Free".into(),
        _ if !state.is_person => format!("Free ({})", state.name),
        _ if is_ready => format!("{} ✓", state.name),
        _ => state.name.clone(),
    };
    let face = if state.is_you { Face::Chosen(*colour) } else { Face::Plain };
    let button = Button::new(&about.title).detail(&holder).face(face);
    let button = if can_be_pressed(room, index) || state.is_you {
        let action = Action::Seat(index);
        button.on_press(action).control(action, format!("{}: {holder}", about.title))
    } else {
        button.disabled()
    };
    row([space().width(STRIPE_WIDTH).filled(*colour, 3.0), button.grow()]).gap(3.0)
}

pub fn element(
    room: &Room,
    spec: &CartridgeSpec,
    holds_several: bool,
    context: &Context,
) -> Element<Action> {
    let seating = spec.options.seating();
    // For a moment after a change of cartridge, the room still has the seats of the last one.
    let count = room.seats.len().min(seating.seats.len());
    let side = |side| {
        let seats = (0..count).filter(|&index| seating.seats[index].side == side);
        column(seats.map(|index| seat(room, spec, index))).gap(5.0)
    };
    let sides =
        grid(context.columns(LEAST_COLUMN_WIDTH).min(2), 8.0, (0..seating.sides()).map(side));
    let mut lines = vec![text("Seats", HEADING), sides];

    let mut others = Vec::new();
    if room.phase == Phase::Lobby && room.details.is_some() {
        if seating.seats.len() > seating.sides() {
            let several = Button::new("Hold several seats").chosen(holds_several);
            others.push(several.small().on_press(Action::HoldSeveral).stretch());
        }
        let words =
            if super::host(context).is_some() { "Be the shared screen" } else { "Only watch" };
        let watch = Button::new(words).chosen(room.you().is_some_and(|you| you.is_watching));
        others.push(watch.small().on_press(Action::Watch).stretch());
        lines.push(row(others).gap(6.0));
    }
    column(lines).gap(6.0)
}
