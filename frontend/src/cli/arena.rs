//! `fathom arena`.

use std::sync::Arc;
use std::time::Duration;

use fathom_machine::{Player, Seating, Shelf};
use fathom_tools::Error;
use fathom_tools::arena::{Arena, Entrant, Report};

use super::{arguments, assign, print, progress_bar};

#[derive(serde::Serialize)]
struct Summary<'a> {
    games: u64,
    wins: &'a [u64],
    draws: u64,
    illegal: u64,
    slowest_decision_ms: Vec<f64>,
}

pub(super) fn arena(shelf: &Shelf, arguments: &arguments::Arena) -> anyhow::Result<()> {
    let spec = shelf.find(&arguments.cartridge).map_err(Error::bad_input)?;
    let players: Vec<Player> = arguments
        .players
        .iter()
        .map(|name| name.parse())
        .collect::<Result<_, _>>()
        .map_err(Error::bad_input)?;
    let mut arena =
        Arena::new(Arc::clone(spec), players.iter().copied().map(Entrant::Player).collect())?;
    let seated = |arena: &Arena| {
        spec.options
            .seating()
            .iter()
            .map(|(seat, _)| arena.options.player(seat))
            .collect::<Vec<_>>()
    };
    let before = seated(&arena);
    assign(&mut arena.options, &arguments.set)?;
    if seated(&arena) != before {
        return Err(Error::bad_input(
            "the arena seats the players named after the cartridge; --set cannot",
        )
        .into());
    }
    (arena.games, arena.seed) = (arguments.games, arguments.seed);
    let bar = progress_bar(arguments.games);
    let report = arena.run(|| bar.inc(1));
    bar.finish_and_clear();
    let report = report?;
    print(&if arguments.json {
        as_json(&report)?
    } else {
        as_table(&report, &players, spec.options.seating())
    })?;
    anyhow::ensure!(
        report.illegal == 0,
        "{} games were forfeited by illegal actions",
        report.illegal
    );
    Ok(())
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

fn as_json(report: &Report) -> serde_json::Result<String> {
    serde_json::to_string(&Summary {
        games: report.games,
        wins: &report.wins,
        draws: report.draws,
        illegal: report.illegal,
        slowest_decision_ms: report.slowest_decision.iter().copied().map(milliseconds).collect(),
    })
}

fn as_table(report: &Report, players: &[Player], seating: &Seating) -> String {
    let mut lines = vec![format!(
        "{:8}{:>8}{:>9}{:>18}{:>19}",
        "player", "wins", "score", "95% interval", "slowest decision"
    )];
    for (index, player) in players.iter().enumerate() {
        let (low, high) = report.interval(index);
        lines.push(format!(
            "{:8}{:>8}{:>8.1}%{:>18}{:>16.1} ms",
            player.to_string(),
            report.wins[index],
            100.0 * report.score(index),
            format!("{:.1} to {:.1}%", 100.0 * low, 100.0 * high),
            milliseconds(report.slowest_decision[index]),
        ));
    }
    let by_side = report.side_wins.iter().enumerate().filter_map(|(side, wins)| {
        Some(format!("{} {wins}", seating.seats.iter().find(|seat| seat.side == side)?.name))
    });
    let by_side = by_side.collect::<Vec<_>>().join(", ");
    lines.push(format!(
        "{} games, {} drawn, {} illegal. Wins by side: {by_side}.",
        report.games, report.draws, report.illegal
    ));
    lines.join("\n")
}
