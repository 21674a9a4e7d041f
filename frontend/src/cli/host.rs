//! `fathom host`.

use std::collections::VecDeque;
use std::path::Path;
use std::time::{Duration, Instant};

use fathom_app::jobs::{JobQueue, Pending};
use fathom_app::link::{Host, Hosted, Hosting};
use fathom_app::look::qr;
use fathom_app::play::{Game, fresh_seed};
use fathom_app::storage::{Settings, Storage};
use fathom_app::{Launch, Opening};
use fathom_machine::{Match, Outcome, Player, Shelf, Stamped};
use fathom_tools::Error;
use serde_json::json;

use super::{OpenWindow, Subject, arguments, as_chosen, assign, play, print, tell};
use crate::desktop::interrupt;

pub(super) fn host(
    shelf: &Shelf,
    storage: &Storage,
    arguments: &arguments::Host,
    open_window: Option<OpenWindow>,
) -> anyhow::Result<()> {
    let listen = arguments.listen.unwrap_or_default();
    if arguments.headless {
        let settings = play::settings_without_a_window(shelf, storage);
        let hosted = hosted(shelf, storage, &settings, arguments)?;
        let players = arguments.guests.into();
        let hosting =
            if arguments.room { Hosting::Room(players) } else { Hosting::OneGame(players) };
        let host = Host::open(hosted, listen, hosting, shelf, storage)?;
        return host_headless(host, storage, arguments);
    }
    let open_window = play::window_for_a_link(open_window)?;
    let (settings, _) = storage.settings().read(shelf);
    let hosted = hosted(shelf, storage, &settings, arguments)?;
    let name = arguments.name.clone().unwrap_or(settings.name);
    let opening = Opening::Host(Box::new(hosted), listen, name);
    let launch = Launch { shelf: shelf.clone(), opening, ..Launch::default() };
    play::open(storage, launch, &arguments.window, open_window)
}

fn hosted(
    shelf: &Shelf,
    storage: &Storage,
    settings: &Settings,
    arguments: &arguments::Host,
) -> Result<Hosted, Error> {
    match Subject::find(shelf, &arguments.subject)? {
        Subject::Cartridge(spec) => {
            let mut options = settings.options(&spec);
            assign(&mut options, &arguments.set)?;
            let seats = options.seating().seats.len();
            if arguments.headless
                && !arguments.room
                && (1..usize::from(arguments.guests)).contains(&seats)
            {
                return Err(Error::bad_input(format!("{} has only {seats} seats", spec.name)));
            }
            let seed = arguments.seed.unwrap_or_else(|| fresh_seed(&**storage.platform()));
            Ok(Hosted::New { spec: as_chosen(&spec, &arguments.set), options, seed })
        }
        Subject::Save(path) if arguments.seed.is_none() && arguments.set.is_empty() => {
            saved(shelf, storage, &path)
        }
        Subject::Save(_) => Err(Error::bad_input("a save has its own seed and options")),
        Subject::Tape(_) => Err(Error::bad_input("a tape cannot be hosted")),
    }
}

fn saved(shelf: &Shelf, storage: &Storage, path: &Path) -> Result<Hosted, Error> {
    let saves = storage.saves();
    let claim = if saves.is_unfinished(path) { saves.claim(path)? } else { None };
    let save = storage.read_save(path)?;
    if !Hosted::is_in(&save) {
        let cause = "this game was not linked; `fathom play` opens it";
        return Err(Error::bad_input(cause).in_file(path.display()));
    }
    let machine = save.resume(shelf)?;
    Ok(Hosted::saved(save, machine, claim))
}

fn host_headless(
    mut host: Host,
    storage: &Storage,
    arguments: &arguments::Host,
) -> anyhow::Result<()> {
    tell(&format!("scan this with a phone\n{}", qr::in_text(&host.url())));
    tell(&host.invitation());
    if !host.is_on_the_network() && arguments.public_url.is_none() {
        tell("only this computer can join; --listen 0.0.0.0 opens it to phones on your network");
    }
    for state in host.room().seats.iter().filter(|state| state.is_you) {
        tell(&format!(
            "{} played at the host's window; --takeover gives that seat to the computer",
            state.name
        ));
    }
    host.rate = arguments.rate;
    interrupt::listen();
    storage.sweep();
    let mut events = Events { jobs: storage.jobs(), waiting: VecDeque::new() };
    let served = serve(&mut host, arguments, &mut events);
    host.close();
    storage.jobs().finish();
    served.and(events.print_those_saved())
}

/// The lines of JSON. Play never waits for the disk, but an event does. So a program that has read
/// of an action can count on its having been saved.
struct Events<'a> {
    jobs: &'a JobQueue,
    waiting: VecDeque<Pending<String>>,
}

impl Events<'_> {
    fn add(&mut self, event: &impl serde::Serialize) -> serde_json::Result<()> {
        let line = serde_json::to_string(event)?;
        self.waiting.push_back(self.jobs.ask(move || line));
        Ok(())
    }

    fn print_those_saved(&mut self) -> anyhow::Result<()> {
        for trouble in self.jobs.troubles() {
            tell(&trouble.to_string());
        }
        while let Some(line) = self.waiting.front_mut().and_then(Pending::take) {
            self.waiting.pop_front();
            print(&line)?;
        }
        Ok(())
    }
}

/// Until a game is over and the guests have left, or for a room until it is stopped.
fn serve(host: &mut Host, arguments: &arguments::Host, events: &mut Events) -> anyhow::Result<()> {
    let listening = json!({
        "event": "listening",
        "address": host.address(),
        "other_addresses": host.other_addresses(),
        "code": host.code(),
        "url": host.url(),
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
        if let Some(seconds) = arguments.takeover {
            host.dismiss_absent(Duration::from_secs(seconds.into()));
        }
        for news in host.news.drain(..) {
            events.add(&news)?;
        }
        if let Some(machine) = host.game().map(Game::machine)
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
        if has_seen_an_end && !arguments.room && host.guests() == 0 && !game.is_some_and(is_wanted)
        {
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
