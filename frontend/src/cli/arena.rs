//! `fathom arena`.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use fathom_machine::{Seating, Shelf};
use fathom_tools::arena::{Arena, Entrant, Report};
use fathom_tools::{AtomicFile, Error};

use super::arguments::ArenaSeed;
use super::{arguments, assign, exec, output, print, progress_bar, tell};
use crate::desktop::interrupt;

/// A bot could try every seed below this in a day or so.
const LEAST_SAFE_SEED: u64 = 1 << 48;

#[derive(serde::Serialize)]
struct Summary<'a> {
    games: u64,
    wins: &'a [u64],
    draws: u64,
    illegal: u64,
    forfeits: &'a [u64],
    slowest_decision_ms: Vec<f64>,
}

pub(super) fn arena(shelf: &Shelf, arguments: &arguments::Arena) -> anyhow::Result<()> {
    let spec = shelf.find(&arguments.cartridge).map_err(Error::bad_input)?;
    let entrant = |name: &String| match exec::command(name)? {
        Some(command) => Ok(Entrant::Program(command.into())),
        None => name.parse().map(Entrant::Player).map_err(Error::bad_input),
    };
    let entrants: Vec<Entrant> = arguments.players.iter().map(entrant).collect::<Result<_, _>>()?;
    let has_a_program = entrants.iter().any(|entrant| matches!(entrant, Entrant::Program(_)));
    let mut arena = Arena::new(Arc::clone(spec), entrants)?;
    assign(&mut arena.options, &arguments.set)?;
    if let Some(log) = &arguments.log {
        output::prepare(log, &output::files_in(&spec.options, &arguments.set))?;
    }
    let names = arguments.set.iter().filter_map(|setting| setting.split('=').next());
    if names
        .map(|name| name.trim().to_lowercase())
        .any(|name| name == "players" || name.starts_with("seat."))
    {
        return Err(Error::bad_input(
            "the arena seats the players named after the cartridge; --set cannot",
        )
        .into());
    }
    arena.games = arguments.games;
    match arguments.seed {
        ArenaSeed::CountingFrom(seed) => arena.seed = seed,
        ArenaSeed::Random => arena.draw_seed = Some(system_seed),
    }
    arena.threads = arguments.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
    arena.logs_states = !arguments.no_states;
    arena.tells_results = arguments.tell_result;
    arena.patience = arguments.bots.bot_timeout;
    arena.is_interrupted = interrupt::is_asked;
    interrupt::listen();

    if has_a_program && matches!(arguments.seed, ArenaSeed::CountingFrom(..LEAST_SAFE_SEED)) {
        tell(
            "a bot can guess these seeds and work out every secret, so the result can be gamed; for a fair one use --seed random",
        );
    }
    let bar = progress_bar(arguments.games);
    let report = match &arguments.log {
        None => arena.run(|| bar.inc(1)),
        Some(path) => AtomicFile::create(path).and_then(|mut log| {
            let report = arena.run_logged(|| bar.inc(1), &mut log)?;
            log.commit().map(|()| report)
        }),
    };
    bar.finish_and_clear();
    let report = report?;
    print(&if arguments.json {
        as_json(&report)?
    } else {
        as_table(&report, &arguments.players, spec.options.seating())
    })?;
    for (seed, entrant, reason) in &report.reasons {
        tell(&format!(
            "{} forfeits the game with seed {seed}: {reason}",
            arguments.players[*entrant]
        ));
    }
    match report.forfeits.iter().sum::<u64>() {
        0 => Ok(()),
        count => anyhow::bail!("{count} of {} games ended in a forfeit", report.games),
    }
}

/// It has 53 bits, which is as many as every reader of JSON keeps.
fn system_seed() -> Result<u64, Error> {
    let word = getrandom::u64()
        .map_err(|cause| Error::failed(format!("the system gives no random seed: {cause}")))?;
    Ok(word >> (u64::BITS - f64::MANTISSA_DIGITS))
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
        forfeits: &report.forfeits,
        slowest_decision_ms: report.slowest_decision.iter().copied().map(milliseconds).collect(),
    })
}

fn as_table(report: &Report, players: &[String], seating: &Seating) -> String {
    let width = players.iter().map(|name| name.chars().count() + 2).fold(8, usize::max);
    let mut lines = vec![format!(
        "{:width$}{:>8}{:>9}{:>18}{:>19}",
        "player", "wins", "score", "95% interval", "slowest decision"
    )];
    for (index, player) in players.iter().enumerate() {
        let (low, high) = report.interval(index);
        lines.push(format!(
            "{player:width$}{:>8}{:>8.1}%{:>18}{:>16.1} ms",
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
