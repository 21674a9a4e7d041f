//! Starting, leaving, saving and loading games.

use std::path::Path;
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Machine, Options, Player};
use fathom_tools::{Error, Save, TapeWriter};

use super::App;
use crate::keyboard::Command;
use crate::link::Hosted;
use crate::look::Comfort;
use crate::play::{self, Commands, Game, Origin};
use crate::storage::{Place, Saves};
use crate::window::hands::Hands;
use crate::window::pages::{Question, Wish};
use crate::window::recent::Recent;
use crate::window::session::Session;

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
    pub(super) fn ask_to_start(&mut self, spec: Arc<CartridgeSpec>, options: Options) {
        self.remember(&spec, &options);
        let start = |discards| Wish::StartNow {
            spec: Arc::clone(&spec),
            options: options.clone(),
            discards,
        };
        if self.is_in_the_midst_of(&spec) || self.home.saves().to_continue(&spec, drop).is_some() {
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
        } else if let Some((path, _)) = self.home.saves().to_continue(spec, drop) {
            Saves::delete(&path).unwrap_or_else(|error| self.complain(&error));
        }
    }

    pub(super) fn start(&mut self, spec: Arc<CartridgeSpec>, options: Options) {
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
        self.end_session().unwrap_or_else(|error| self.complain(&error));
        let (bots, mut changed) = (self.bots_for(&machine), None);
        if bots.fill_in(&mut machine) {
            self.notify("No program was named for the bot, so the computer takes its seat.");
            changed = Save::of(&machine);
        }
        let tape = self.begin_tape(&machine, loaded.map(|save| changed.as_ref().unwrap_or(save)));
        let mut game = Game::new(machine, origin, &self.home, tape);
        game.seat_bots(bots);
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
        self.save_tape(true).unwrap_or_else(|error| self.complain(&error));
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
    }

    /// Saves the game and its tape. Only the tape's failure is an error.
    pub(super) fn end_session(&mut self) -> Result<(), Error> {
        let taped = self.save_tape(true);
        let trouble = match self.session.take() {
            Some(Session::Playing(game, _)) => game.close(),
            Some(Session::Hosting(host)) => host.close(),
            _ => None,
        };
        if let Some(trouble) = trouble {
            self.complain(&trouble);
        }
        taped
    }

    fn begin_tape(&mut self, machine: &Machine, loaded: Option<&Save>) -> Option<TapeWriter> {
        let deck = self.deck.as_mut()?;
        let (last, begun) = (deck.path().to_owned(), deck.begin(machine, loaded));
        if last != deck.path() {
            let words =
                format!("Saved {}; the next tape is {}", last.display(), deck.path().display());
            self.announce(&words);
        }
        begun.inspect_err(|error| self.complain(error)).ok()
    }

    pub(super) fn save_tape(&mut self, the_end: bool) -> Result<(), Error> {
        let text = self.game().and_then(Game::tape);
        self.deck.as_mut().zip(text).map_or(Ok(()), |(deck, text)| deck.save(&text, the_end))
    }

    /// An unfinished game is continued in its own file. Any other save is loaded, as practice.
    pub(super) fn load(&mut self, path: &Path) -> Result<(), Error> {
        if Hosted::is_in(&Save::read(path)?) {
            return self.host(Hosted::saved(&self.shelf, &self.home, path)?);
        }
        let claim =
            self.home.saves().is_unfinished(path).then(|| Saves::claim(path)).transpose()?;
        let save = Save::read(path)?;
        let machine = save.resume(&self.shelf)?;
        if let Some(claim) = claim {
            self.play(
                machine,
                Origin::Continued { claim, is_practice: save.is_practice },
                Some(&save),
            );
        } else if self.game().is_some_and(|game| game.is_same_game(&machine)) {
            self.save_tape(true).unwrap_or_else(|error| self.complain(&error));
            let (tape, bots) = (self.begin_tape(&machine, Some(&save)), self.bots_for(&machine));
            if let Some(Session::Playing(mut game, handset)) = self.session.take() {
                game.reload(machine, tape);
                game.seat_bots(bots);
                self.begin(Session::Playing(game, handset));
            }
        } else {
            self.play(machine, Origin::Loaded, Some(&save));
        }
        Ok(())
    }

    pub(super) fn quick_load(&mut self, spec: &CartridgeSpec) {
        let path = self.home.saves().path(&spec.name, Place::Quick);
        if path.symlink_metadata().is_err() {
            return self.notify(&format!(
                "There is no quick save yet; {} makes one",
                self.keyboard().name_of(Command::QuickSave)
            ));
        }
        match self.load(&path) {
            Ok(()) => self.notify("Loaded. The game now counts as practice."),
            Err(error) => self.complain(&error),
        }
    }

    pub(super) fn save(&mut self, place: Place) {
        let Some(game) = self.game() else { return };
        let save = game.save().ok_or_else(|| Error::failed("this cartridge has no saves"));
        match save.and_then(|save| self.home.saves().put(game.machine().spec(), place, save)) {
            Ok(()) if place == Place::Quick => self.notify(&format!(
                "Saved; {} loads it",
                self.keyboard().name_of(Command::QuickLoad)
            )),
            Ok(()) => self.notify("Saved"),
            Err(error) => self.complain(&error),
        }
        self.close_question();
    }

    pub(super) fn delete(&mut self, path: &Path) {
        Saves::delete(path).unwrap_or_else(|error| self.complain(&error));
        self.close_question();
    }

    fn close_question(&mut self) {
        self.pages.pop_if(|page| page.is_question());
        self.refresh_page();
    }
}
