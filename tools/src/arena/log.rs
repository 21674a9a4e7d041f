//! A game as lines of JSON: its start, each action with the state that it leaves, and its end.

use std::io::{self, Write};

use fathom_machine::{Machine, Viewer};
use serde_json::{Map, Value, json};

use super::Played;

/// The game is played again on a fresh machine, so that no state has to be held.
pub(super) fn write(
    log: &mut impl Write,
    index: u64,
    mut machine: Machine,
    played: &Played,
) -> io::Result<()> {
    let (cartridge, seed) = (machine.spec().name.clone(), machine.seed());
    let Some(game) = machine.start_match() else { return Ok(()) };
    let pair = |text: &String| {
        text.split_once('=').map(|(name, value)| (name.to_owned(), Value::from(value)))
    };
    let options: Map<_, _> = game.options().assignments().iter().filter_map(pair).collect();
    let state = game.view(Viewer::Referee);
    writeln!(
        log,
        "{}",
        json!({"event": "start", "game": index, "cartridge": cartridge, "seed": seed, "options": options, "state": state})
    )?;
    for line in &played.record {
        game.play(line.seat, &line.action).map_err(io::Error::other)?;
        let (seat, state) =
            (&game.options().seating().seats[line.seat.0].name, game.view(Viewer::Referee));
        writeln!(
            log,
            "{}",
            json!({"event": "action", "game": index, "tick": line.tick.0, "seat": seat, "action": line.action, "state": state})
        )?;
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
