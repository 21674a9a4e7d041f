//! What the room's page says to do, and who it says is being waited for.

use crate::link::{Details, Person, Phase, Room};

pub fn words(room: &Room, is_host: bool) -> String {
    match (room.phase, &room.details) {
        (Phase::Lobby, Some(details)) => in_the_lobby(room, details, is_host),
        (Phase::Lobby, None) => {
            "Choose a seat to take it. Computers play the rest. The host starts the game.".into()
        }
        (Phase::Paused, Some(Details { paused_by: Some(name), .. })) => {
            format!("{name} has paused the game. Anyone can go on.")
        }
        (Phase::Paused, _) => waiting_for_the_absent(room),
        (Phase::Playing, Some(details)) if !room.has_a_seat() => as_a_watcher(room, details),
        (Phase::Playing, _) => {
            let waiting = room.waiting_for().unwrap_or_default();
            format!("The game goes on while you look at this. {waiting}")
        }
    }
}

fn in_the_lobby(room: &Room, details: &Details, is_host: bool) -> String {
    let you = room.you().cloned().unwrap_or_default();
    let step = match you {
        Person { is_watching: true, .. } if is_host => {
            "This screen is shared: it will show only what everybody may see."
        }
        _ if is_host => "Guests scan the code. Computers play the seats that nobody takes.",
        Person { is_watching: true, .. } => "You will watch. To play, choose a free seat.",
        Person { is_ready: true, .. } => "You are all set.",
        _ if room.has_a_seat() => "Press Ready, or choose another seat.",
        _ => "Give your name, choose a seat, and press Ready.",
    };
    let players = room.people().iter().filter(|person| !person.is_watching).count();
    let missing = details.least_players.unwrap_or(0).saturating_sub(players);
    let wait = match (room.waiting_for(), &details.leader) {
        (Some(waiting), _) => waiting,
        _ if missing == 1 => "Waiting for one more player.".into(),
        _ if missing > 1 => format!("Waiting for {missing} more players."),
        _ if is_host => "Start once everybody is here.".into(),
        (None, Some(leader)) if details.least_players.is_none() => {
            format!("{leader} starts the game.")
        }
        _ => String::new(),
    };
    format!("{step} {wait}")
}

fn waiting_for_the_absent(room: &Room) -> String {
    let absent = room.seats.iter().filter(|seat| seat.is_absent);
    let mut absent: Vec<&str> = absent.map(|seat| seat.name.as_str()).collect();
    absent.dedup();
    let or_else =
        if room.can_change() { " Or choose the seat, to give it to the computer." } else { "" };
    format!("Waiting for {}, who can join again with the same code.{or_else}", absent.join(", "))
}

fn as_a_watcher(room: &Room, details: &Details) -> String {
    match (room.you().and_then(|you| you.asks_for), &details.leader) {
        (Some(_), Some(leader)) => format!("Waiting for {leader} to let you have the seat."),
        _ if details.open_seats.is_empty() => {
            "The game has begun, and has no seat for you. You can watch it.".into()
        }
        _ => "The game has begun. Watch it, or choose a seat to take it over.".into(),
    }
}
