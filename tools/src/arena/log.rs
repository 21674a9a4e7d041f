//! A game as lines of JSON: its start, each action with the state that it leaves, and its end.

use std::io::{self, Write};

use fathom_machine::{Machine, Match, Viewer};
use serde_json::{Map, Value, json};

use super::Played;

/// The game is played again on a fresh machine, so that no state has to be held.
pub(super) fn write(
    log: &mut impl Write,
    index: u64,
    mut machine: Machine,
    played: &Played,
    with_states: bool,
) -> io::Result<()> {
    let (cartridge, seed) = (machine.spec().name.clone(), machine.seed());
    let Some(game) = machine.start_match() else { return Ok(()) };
    let pair = |text: &String| {
        text.split_once('=').map(|(name, value)| (name.to_owned(), Value::from(value)))
    };
    let options: Map<_, _> = game.options().assignments().iter().filter_map(pair).collect();
    let mut write_event = |mut event: Value, game: &dyn Match| {
        if with_states {
            event["state"] = game.view(Viewer::Referee);
        }
        writeln!(log, "{event}")
    };
    let start = json!({"event": "start", "game": index, "cartridge": cartridge, "seed": seed, "options": options});
    write_event(start, game)?;
    for line in &played.record {
        game.play(line.seat, &line.action).map_err(io::Error::other)?;
        let seat = &game.options().seating().seats[line.seat.0].name;
        let action = json!({"event": "action", "game": index, "tick": line.tick.0, "seat": seat, "action": line.action});
        write_event(action, game)?;
    }
    let [winner, player] = [&played.report.side_wins, &played.report.wins]
        .map(|wins| wins.iter().position(|&count| count > 0));
    let forfeit = played
        .report
        .reasons
        .first()
        .map(|(_, player, reason)| json!({"player": player, "reason": reason}));
    writeln!(
        log,
        "{}",
        json!({"event": "end", "game": index, "winner": winner, "player": player, "forfeit": forfeit})
    )
}
