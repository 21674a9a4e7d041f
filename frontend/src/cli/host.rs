//! `fathom host`.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use fathom_machine::{Match, Outcome, Player, Shelf, Stamped};
use fathom_tools::Error;
use serde_json::json;

use super::play::{self, Opening};
use super::{Subject, arguments, as_chosen, assign, print, tell};
use crate::interrupt;
use crate::link::{Host, Hosted, Phase};
use crate::play::fresh_seed;
use crate::storage::{Answer, Disk, Home};

pub(super) fn host(shelf: &Shelf, arguments: arguments::Host) -> anyhow::Result<()> {
    let home = Home::find();
    let settings = play::settings(shelf, &home, !arguments.headless)?;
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
            let spec = as_chosen(&spec, &arguments.set);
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
    tell(&host.invitation());
    if !arguments.headless {
        return play::open_link(shelf, home, Opening::Host(Box::new(host)), arguments.window);
    }
    for sitter in host.room().seats.iter().filter(|sitter| sitter.is_you) {
        tell(&format!(
            "{} played at the host's window; --takeover gives that seat to the computer",
            sitter.name
        ));
    }
    host.rate = arguments.rate;
    interrupt::listen();
    home.sweep();
    let mut events = Events { disk: home.disk(), waiting: VecDeque::new() };
    let served = serve(&mut host, &arguments, &mut events);
    host.close();
    home.disk().finish();
    served.and(events.print_those_saved())
}

/// The lines of JSON. Play never waits for the disk, but an event does. So a program that has read
/// of an action can count on its having been saved.
struct Events<'a> {
    disk: &'a Disk,
    waiting: VecDeque<Answer<String>>,
}

impl Events<'_> {
    fn add(&mut self, event: &impl serde::Serialize) -> serde_json::Result<()> {
        let line = serde_json::to_string(event)?;
        self.waiting.push_back(self.disk.ask(move || line));
        Ok(())
    }

    fn print_those_saved(&mut self) -> anyhow::Result<()> {
        for trouble in self.disk.troubles() {
            tell(&trouble.to_string());
        }
        while let Some(line) = self.waiting.front_mut().and_then(Answer::take) {
            self.waiting.pop_front();
            print(&line)?;
        }
        Ok(())
    }
}

/// Until a game is over and the guests have left.
fn serve(host: &mut Host, arguments: &arguments::Host, events: &mut Events) -> anyhow::Result<()> {
    let listening = json!({
        "event": "listening",
        "address": host.address(),
        "other_addresses": host.other_addresses(),
        "code": host.code(),
    });
    print(&listening.to_string())?;
    let tick = Duration::from_secs(1) / host.rate;
    let mut next_tick = Instant::now();
    let mut told = None;
    let mut has_seen_an_end = false;
    while !interrupt::is_asked() {
        std::thread::sleep(next_tick.saturating_duration_since(Instant::now()));
        next_tick = (next_tick + tick).max(Instant::now());
        host.tick()?;
        if host.phase() == Phase::Lobby && host.guests() >= arguments.guests.into() {
            host.start();
        }
        if let Some(seconds) = arguments.takeover {
            host.dismiss_absent(Duration::from_secs(seconds.into()));
        }
        for news in host.news.drain(..) {
            events.add(&news)?;
        }
        if let Some(machine) = host.game().map(crate::play::Game::machine)
            && let Some(game) = machine.current_match()
            && told.replace((game.seed(), game.played())) != told
        {
            events.add(&json!({"event": "played", "actions": game.played()}))?;
            if let Some(outcome) = game.outcome() {
                let winner = if let Outcome::Won(side) = outcome { Some(side) } else { None };
                events
                    .add(&json!({"event": "over", "winner": winner, "facts": machine.facts(0)}))?;
                has_seen_an_end = true;
            }
        }
        events.print_those_saved()?;
        let game = host.game().and_then(|game| game.machine().current_match());
        if has_seen_an_end && host.guests() == 0 && !game.is_some_and(is_wanted) {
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
