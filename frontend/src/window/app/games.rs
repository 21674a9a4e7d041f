//! Starting, leaving, saving and loading games.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Machine, Options, Player, Shelf};
use fathom_tools::{Error, Save, TapeWriter};

use super::App;
use crate::keyboard::Command;
use crate::link::Hosted;
use crate::look::Comfort;
use crate::play::{self, Commands, Game, Origin};
use crate::storage::{Home, Place, Saves};
use crate::window::ending::Ending;
use crate::window::hands::Hands;
use crate::window::pages::{Question, Wish};
use crate::window::recent::Recent;
use crate::window::session::Session;
use crate::window::tape_deck::Beginning;

/// A save that has been read. An unfinished game is continued in its own file. Any other save is
/// loaded, as practice.
pub(super) enum Opened {
    Linked(Hosted),
    Alone { save: Save, machine: Machine, origin: Origin },
}

impl Opened {
    pub fn read(shelf: &Shelf, home: &Home, path: &Path) -> Result<Self, Error> {
        Self::read_on(None, shelf, home, path)
    }

    /// With no cartridge given, it is the one that the save names.
    fn read_on(
        spec: Option<Arc<CartridgeSpec>>,
        shelf: &Shelf,
        home: &Home,
        path: &Path,
    ) -> Result<Self, Error> {
        if Hosted::is_in(&Save::read(path)?) {
            return Hosted::saved(shelf, home, path).map(Self::Linked);
        }
        let claim = home.saves().is_unfinished(path).then(|| Saves::claim(path)).transpose()?;
        let save = Save::read(path)?;
        let machine = spec.map_or_else(|| save.resume(shelf), |spec| save.resume_on(spec))?;
        let origin = claim.map_or(Origin::Loaded, |claim| Origin::Continued {
            claim,
            is_practice: save.is_practice,
        });
        Ok(Self::Alone { save, machine, origin })
    }
}

impl App {
    fn game(&self) -> Option<&Game> {
        self.session.as_ref()?.game()
    }

    fn is_in_the_midst_of(&self, spec: &CartridgeSpec) -> bool {
        self.game()
            .is_some_and(|game| game.is_unfinished() && game.machine().spec().name == spec.name)
    }

    /// What would be lost by starting or loading another game, if anything.
    pub(super) fn what_leaving_costs(&self) -> Option<&'static str> {
        match self.session.as_ref()? {
            session if session.game().is_some_and(Game::is_at_risk) => {
                Some("It could not be saved, so leaving ends it.")
            }
            Session::Hosting(host)
                if host.guests() > 0
                    && host.game().is_some_and(|game| game.machine().is_over()) =>
            {
                Some("Your guests will be sent away.")
            }
            session if session.outputs().is_over => None,
            Session::Hosting(host) if host.game().is_some() => Some(
                "It stops for your guests too. Continue, on the shelf, hosts it again with the same code.",
            ),
            Session::Hosting(host) => {
                (host.guests() > 0).then_some("Your guests will be sent away.")
            }
            Session::Visiting(..) => Some(
                "Once the game has begun, the others have to wait for you. The same code takes you back to your seat.",
            ),
            Session::Watching(_) | Session::Playing(..) => None,
        }
    }

    pub(super) fn remember(&mut self, spec: &CartridgeSpec, options: &Options) {
        let mut settings = self.settings.clone();
        settings.remember(spec, options);
        self.settle(settings);
    }

    /// From the set-up page. An unfinished game of the same cartridge is asked about first.
    pub(super) fn ask_to_start(
        &mut self,
        spec: Arc<CartridgeSpec>,
        options: Options,
        has_unfinished: bool,
    ) {
        self.remember(&spec, &options);
        let start = |discards| Wish::StartNow {
            spec: Arc::clone(&spec),
            options: options.clone(),
            discards,
        };
        if self.is_in_the_midst_of(&spec) || has_unfinished {
            let words = format!(
                "You have an unfinished game of {}. If you keep it, it waits under Saved games.",
                spec.title
            );
            let question = Question::new("Keep the unfinished game?", &words)
                .answer("Keep it, and start", start(false));
            self.open(
                question.answer("Discard it, and start", start(true)).answer("Go back", Wish::Back),
            );
        } else {
            self.start(spec, options);
        }
    }

    pub(super) fn discard_unfinished(&mut self, spec: &Arc<CartridgeSpec>) {
        if self.is_in_the_midst_of(spec) {
            self.session.iter_mut().filter_map(Session::game_mut).for_each(Game::discard);
        } else {
            let saves = self.home.saves();
            let spec = Arc::clone(spec);
            self.home.disk().order(move || {
                let newest = saves.list(Place::Unfinished).to_continue(&spec, drop);
                newest.map_or(Ok(()), |(path, _)| Saves::delete(&path))
            });
        }
    }

    pub(super) fn start(&mut self, spec: Arc<CartridgeSpec>, options: Options) {
        let options = spec.fair_to_rivals(options);
        let machine = Machine::new(spec, options, self.seed.unwrap_or_else(play::fresh_seed));
        self.play(machine, Origin::New, None);
    }

    /// A power cycle's dice follow from the seed, which would deal a known game again to a player who
    /// went back to the one before. So a match gets a new seed, unless a seed or a tape was asked for.
    pub(super) fn power_cycle(&mut self) {
        let Some(game) = self.session.as_mut().and_then(Session::game_mut) else { return };
        let (spec, options) = (Arc::clone(game.machine().spec()), game.machine().options().clone());
        if self.seed.is_none() && self.deck.is_none() && options.seating().sides() > 0 {
            let finished = game.finished().cloned();
            self.start(spec, options);
            if let Some(game) = self.session.as_mut().and_then(Session::game_mut) {
                game.last_finished = finished;
            }
        } else {
            game.power_cycle();
        }
        self.is_paused = false;
        self.notify("Switched off and on");
    }

    fn play(&mut self, mut machine: Machine, origin: Origin, loaded: Option<&Save>) {
        self.end_session();
        let (bots, mut changed) = (self.bots_for(&machine), None);
        if bots.fill_in(&mut machine) {
            self.notify("No program was named for the bot, so the computer takes its seat.");
            changed = Save::of(&machine);
        }
        let tape = self.begin_tape(&machine, loaded.map(|save| changed.as_ref().unwrap_or(save)));
        let mut game = Game::new(machine, origin, &self.home, tape);
        game.seat_bots(bots);
        if let Some(save) = loaded {
            game.resume_redo(save);
        }
        self.begin(Session::Playing(Box::new(game), 0));
    }

    fn bots_for(&self, machine: &Machine) -> Commands {
        if machine.spec().name == self.bots.0 { self.bots.1.clone() } else { Commands::default() }
    }

    /// Says that a bot has forfeited. It keeps saying so for as long as the game is in view.
    pub(super) fn tell_of_forfeit(&mut self) {
        let forfeit = self
            .game()
            .filter(|_| self.pages.is_empty())
            .and_then(|game| Some((game.machine(), game.forfeit()?)));
        let Some((machine, (seat, reason))) = forfeit else { return };
        let title = format!("{}'s bot forfeits", machine.options().seating().seats[seat.0].title);
        let question = Question::new(&title, &format!("The game is yours, because {reason}"));
        self.failure = Some(Error::failed(format!("{title}: {reason}")));
        self.open(
            question
                .answer("Leave the game", Wish::Obey(Command::Shelf))
                .answer("Let the computer play on", Wish::ReplaceBots),
        );
    }

    pub(super) fn replace_bots(&mut self) {
        self.save_tape(true);
        if let Some(game) = self.session.as_mut().and_then(Session::game_mut) {
            let options = game.machine().options();
            let bots =
                options.seating().iter().filter(|&(seat, _)| options.player(seat) == Player::Bot);
            game.give_seats(&bots.map(|(seat, _)| (seat, play::STAND_IN)).collect::<Vec<_>>());
        }
        self.go_back();
    }

    pub(super) fn begin(&mut self, session: Session) {
        (self.shown, self.comfort, self.recent) =
            (session.outputs(), Comfort::default(), Recent::default());
        (self.session, self.hands, self.hold) = (Some(session), Hands::default(), None);
        (self.pages, self.is_paused, self.room) = (Vec::new(), false, None);
        self.ending = Ending::default();
    }

    /// Saves the game and its tape.
    pub(super) fn end_session(&mut self) {
        self.save_tape(true);
        match self.session.take() {
            Some(Session::Playing(mut game, _)) => game.flush(),
            Some(Session::Hosting(host)) => host.close(),
            _ => {}
        }
    }

    fn begin_tape(&mut self, machine: &Machine, loaded: Option<&Save>) -> Option<TapeWriter> {
        let writer = self.deck.as_ref().map(|_| TapeWriter::new(machine))?;
        match loaded {
            Some(save) => {
                // An image may have moved since it was saved.
                let mut copy = save.clone();
                copy.cartridge.clone_from(&machine.spec().name);
                self.begin_tape_by_loading(copy);
            }
            None => self.begin_tape_with(Beginning::Header(writer.header().into())),
        }
        Some(writer)
    }

    pub(super) fn begin_tape_by_loading(&mut self, save: Save) {
        self.begin_tape_with(Beginning::Loading(Box::new(save)));
    }

    fn begin_tape_with(&mut self, beginning: Beginning) {
        let Some(deck) = &mut self.deck else { return };
        let job = deck.begin(beginning);
        self.after_disk(job, |app, begun| match begun {
            Ok(Some(words)) => app.announce(&words),
            Ok(None) => {}
            Err(error) => app.complain(&error),
        });
    }

    pub(super) fn save_tape(&mut self, the_end: bool) {
        if let Some(statements) = self.game().and_then(Game::tape)
            && let Some(deck) = &mut self.deck
        {
            deck.save(statements, the_end);
        }
    }

    pub(super) fn load(&mut self, spec: Arc<CartridgeSpec>, path: PathBuf) {
        let shelf = self.shelf.clone();
        let home = self.home.clone();
        self.after_disk(
            move || Opened::read_on(Some(spec), &shelf, &home, &path),
            |app, opened| {
                opened
                    .and_then(|opened| app.take_up(opened))
                    .unwrap_or_else(|error| app.complain(&error));
            },
        );
        self.hold_input_for_disk();
    }

    pub(super) fn quick_load(&mut self, spec: Arc<CartridgeSpec>) {
        let shelf = self.shelf.clone();
        let home = self.home.clone();
        let read = move || {
            let path = home.saves().find(&spec, Place::Quick)?;
            Some(Opened::read_on(Some(spec), &shelf, &home, &path))
        };
        self.after_disk(read, |app, found| match found.map(|opened| app.take_up(opened?)) {
            Some(Ok(())) => app.notify("Loaded. The game now counts as practice."),
            Some(Err(error)) => app.complain(&error),
            None => {
                let key = app.keyboard().name_of(Command::QuickSave);
                app.notify(&format!("There is no quick save yet; {key} makes one"));
            }
        });
        self.hold_input_for_disk();
    }

    pub(super) fn take_up(&mut self, opened: Opened) -> Result<(), Error> {
        match opened {
            Opened::Linked(hosted) => self.host(hosted)?,
            Opened::Alone { save, machine, origin: Origin::Loaded } if matches!(&self.session, Some(Session::Playing(game, _)) if game.is_same_game(&machine)) =>
            {
                self.save_tape(true);
                let tape = self.begin_tape(&machine, Some(&save));
                let bots = self.bots_for(&machine);
                if let Some(Session::Playing(mut game, handset)) = self.session.take() {
                    game.reload(machine, tape);
                    game.seat_bots(bots);
                    self.begin(Session::Playing(game, handset));
                }
            }
            Opened::Alone { save, machine, origin } => self.play(machine, origin, Some(&save)),
        }
        Ok(())
    }

    pub(super) fn save(&mut self, place: Place) {
        let Some(game) = self.game() else { return };
        let save = game.save().ok_or_else(|| Error::failed("this cartridge has no saves"));
        let spec = Arc::clone(game.machine().spec());
        let saves = self.home.saves();
        self.after_disk(
            move || saves.put(&spec, place, save?),
            move |app, saved| match saved {
                Ok(()) if place == Place::Quick => {
                    let key = app.keyboard().name_of(Command::QuickLoad);
                    app.notify(&format!("Saved; {key} loads it"));
                }
                Ok(()) => app.notify("Saved"),
                Err(error) => app.complain(&error),
            },
        );
        self.close_question();
    }

    pub(super) fn delete(&mut self, path: PathBuf) {
        self.home.disk().order(move || Saves::delete(&path));
        self.close_question();
    }

    fn close_question(&mut self) {
        self.pages.pop_if(|page| page.is_question());
        self.refresh_page();
    }
}
