//! `fathom host`.

use std::time::{Duration, Instant};

use fathom_machine::{Match, Outcome, Player, Shelf, Stamped};
use fathom_tools::Error;
use serde_json::json;

use super::play::{self, Opening};
use super::{Subject, arguments, assign, print, tell};
use crate::interrupt;
use crate::link::{Host, Hosted, Phase};
use crate::play::{Game, fresh_seed};
use crate::storage::Home;

pub(super) fn host(shelf: &Shelf, arguments: arguments::Host) -> anyhow::Result<()> {
    let home = Home::find();
    let settings = play::settings(&home, !arguments.headless)?;
    let hosted = match Subject::find(shelf, &arguments.subject)? {
        Subject::Cartridge(spec) => {
            let mut options = settings.options(&spec);
            assign(&mut options, &arguments.set)?;
            let seats = options.seating().seats.len();
            if arguments.headless && (1..usize::from(arguments.guests)).contains(&seats) {
                return Err(
                    Error::bad_input(format!("{} has only {seats} seats", spec.name)).into()
                );
            }
            Hosted::New { spec, options, seed: arguments.seed.unwrap_or_else(fresh_seed) }
        }
        Subject::Save(path) if arguments.seed.is_none() && arguments.set.is_empty() => {
            Hosted::saved(shelf, &home, &path)?
        }
        Subject::Save(_) => {
            return Err(Error::bad_input("a save has its own seed and options").into());
        }
        Subject::Tape(_) => return Err(Error::bad_input("a tape cannot be hosted").into()),
    };
    let own = (!arguments.headless).then(|| arguments.name.as_deref().unwrap_or(&settings.name));
    let mut host = Host::open(hosted, arguments.listen.unwrap_or_default(), &home, own)?;
    tell(&format!("guests join with: fathom join {} {}", host.address(), host.code()));
    if !arguments.headless {
        return play::open_link(shelf, Opening::Host(Box::new(host)), arguments.window);
    }
    for sitter in host.room().seats.iter().filter(|sitter| sitter.is_you) {
        tell(&format!(
            "{} played at the host's window; --takeover gives that seat to the computer",
            sitter.name
        ));
    }
    host.rate = arguments.rate;
    interrupt::listen();
    let served = serve(&mut host, &arguments);
    host.close().iter().for_each(|trouble| tell(&trouble.to_string()));
    served
}

/// Until a game is over and the guests have left.
fn serve(host: &mut Host, arguments: &arguments::Host) -> anyhow::Result<()> {
    print(
        &json!({"event": "listening", "address": host.address(), "code": host.code()}).to_string(),
    )?;
    let (tick, mut next_tick, mut told) =
        (Duration::from_secs(1) / host.rate, Instant::now(), None);
    let mut has_seen_an_end = false;
    while !interrupt::is_asked() {
        std::thread::sleep(next_tick.saturating_duration_since(Instant::now()));
        next_tick = (next_tick + tick).max(Instant::now());
        host.tick()?;
        if host.phase() == Phase::Lobby && host.guests() >= arguments.guests.into() {
            host.start();
        }
        arguments
            .takeover
            .iter()
            .for_each(|&seconds| host.dismiss_absent(Duration::from_secs(seconds.into())));
        host.game_mut()
            .and_then(Game::trouble)
            .iter()
            .for_each(|trouble| tell(&trouble.to_string()));
        for news in host.news.drain(..) {
            print(&serde_json::to_string(&news)?)?;
        }
        let game = host.game().and_then(|game| game.machine().current_match());
        has_seen_an_end |= game.is_some_and(|game| game.outcome().is_some());
        let is_deserted = has_seen_an_end && host.guests() == 0 && !game.is_some_and(is_wanted);
        if let Some(game) = game {
            let state = (game.seed(), game.played());
            if told.replace(state) != Some(state) {
                print(&json!({"event": "played", "actions": game.played()}).to_string())?;
                if let Some((outcome, game)) = game.outcome().zip(host.game()) {
                    let winner = if let Outcome::Won(side) = outcome { Some(side) } else { None };
                    print(
                    &json!({"event": "over", "winner": winner, "facts": game.machine().facts(0)})
                        .to_string(),
                )?;
                }
            }
        }
        if is_deserted {
            break;
        }
    }
    Ok(())
}

/// Whether it is unfinished, and some person has moved in it.
fn is_wanted(game: &dyn Match) -> bool {
    let is_a_persons = |line: &Stamped| game.options().player(line.seat) == Player::Human;
    game.outcome().is_none() && game.record().iter().any(is_a_persons)
}
