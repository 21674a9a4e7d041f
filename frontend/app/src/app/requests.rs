//! Doing what pages ask, and asking first where something would be lost.

use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Input, Options, Sheet};
use fathom_tools::{Error, path_text};

use super::App;
use super::commands::file_stem;
use crate::event::Event;
use crate::games::Games;
use crate::image_files::Reason;
use crate::keyboard::Command;
use crate::pages::{FilesPage, PageStack, Question, Request};
use crate::session::Session;

impl App {
    /// Carries out a request, unless it would cost the game that is on. Then it asks.
    pub(super) fn grant(&mut self, request: Request) {
        let ending = self.playback.session().filter(|_| request.ends_the_session());
        match ending.and_then(Session::cost_of_leaving) {
            Some(cost) => self.open(
                Question::new("Leave the game that is on?", cost)
                    .answer("No, go back", Request::Back)
                    .answer("Yes, leave it", Request::Confirmed(Box::new(request))),
            ),
            None => self.carry_out(request),
        }
    }

    pub(super) fn carry_out(&mut self, request: Request) {
        match request {
            Request::Open(page) => {
                // The game will not hear of keys coming up while it is covered.
                self.playback.end_hold(Event::FocusLost, &mut self.notices);
                self.playback.let_go();
                self.with_pages(|pages, context| pages.push(page, context));
            }
            Request::Back => self.with_pages(PageStack::go_back),
            Request::Confirmed(request) => {
                self.with_pages(PageStack::go_back);
                self.carry_out(*request);
            }
            Request::Command(command) => {
                self.with_pages(PageStack::go_back_to_the_game);
                self.run_command(command);
            }
            Request::PressKey(key) => {
                self.with_pages(PageStack::go_back);
                self.playback.tap(key);
            }
            Request::Resign => {
                self.with_pages(PageStack::go_back);
                self.playback.set_paused(false);
                self.playback.send(Input::Click(Sheet::RESIGN.into()));
            }
            Request::Start { spec, options, has_unfinished } => {
                self.ask_to_start(spec, options, has_unfinished);
            }
            Request::StartNow { spec, options, discards } => {
                if discards {
                    self.games.discard_unfinished(&spec, &mut self.playback);
                }
                self.games.start(spec, options, &mut self.playback, &mut self.notices);
                // The options have been chosen, so a game's own set-up screen has nothing to ask.
                if self.playback.session().is_some_and(|session| session.offers(Sheet::NEW_GAME)) {
                    self.playback.send(Input::Click(Sheet::NEW_GAME.into()));
                }
                self.show_new_session();
            }
            Request::Lesson(spec, number) => self.start_lesson(&spec, number, false),
            Request::Challenge { spec, is_practice } => self.start_challenge(&spec, is_practice),
            Request::TryAgain(machine) => self.try_again(&machine),
            Request::Share(line) => self.share(&line),
            Request::Export(save) => self.export(&save),
            Request::Load(spec, path) => self.games.load(spec, Some(path)),
            Request::Save(place) => {
                if let Some(game) = self.playback.game() {
                    self.games.save(game, place);
                }
                self.with_pages(PageStack::close_question);
            }
            Request::Delete(path) => {
                self.games.delete(path);
                self.with_pages(PageStack::close_question);
            }
            Request::ChangeSettings(new) => self.preferences.change(|settings| *settings = *new),
            Request::FilmReview(spec, frame, shots) => {
                self.capture.film(frame, &format!("{}-review", file_stem(&spec.name)), shots);
                self.notices.notify("Saving the review");
            }
            Request::ReplaceBots => {
                Games::replace_bots(&mut self.playback);
                self.with_pages(PageStack::go_back);
            }
            Request::PickFiles if self.storage.platform().abilities().browse_files => {
                self.open(FilesPage::new(&self.context()));
            }
            Request::OpenImage(path) => {
                self.image_files.read(path_text::escape(&path), Reason::Picked);
            }
            Request::TakeOffTheShelf(name) => self.take_off_the_shelf(&name),
            Request::LabelKeys(spec, labels) => self.label_keys(&spec, labels),
            Request::PickFiles => self.storage.platform().pick_files(),
            Request::Complain(troubles) => self.notices.complain_once(troubles),
            Request::Link(request) => {
                if let Err(error) = self.link(request) {
                    self.notices.complain(&error);
                }
            }
        }
    }

    /// An unfinished game of the same cartridge is asked about first.
    fn ask_to_start(&mut self, spec: Arc<CartridgeSpec>, options: Options, has_unfinished: bool) {
        self.preferences.remember(&spec, &options);
        let is_on = self.playback.game().is_some_and(|game| game.is_unfinished_game_of(&spec));
        if !is_on && !has_unfinished {
            return self.carry_out(Request::StartNow { spec, options, discards: false });
        }
        let words = format!(
            "You have an unfinished game of {}. If you keep it, it waits under Saved games.",
            spec.title
        );
        let start = |discards| Request::StartNow {
            spec: Arc::clone(&spec),
            options: options.clone(),
            discards,
        };
        self.open(
            Question::new("Keep the unfinished game?", &words)
                .answer("Keep it, and start", start(false))
                .answer("Discard it, and start", start(true))
                .answer("Go back", Request::Back),
        );
    }

    /// Says that a bot has forfeited. It keeps saying so for as long as the game is in view.
    pub(super) fn tell_of_forfeit(&mut self) {
        let Some(game) = self.session_in_view().and_then(Session::game) else { return };
        let Some((seat, reason)) = game.forfeit() else { return };
        let title = &game.machine().options().seating().seats[seat.0].title;
        let title = format!("{title}'s bot forfeits");
        let question = Question::new(&title, &format!("The game is yours, because {reason}"))
            .answer("Leave the game", Request::Command(Command::Shelf))
            .answer("Let the computer play on", Request::ReplaceBots);
        self.notices.failure = Some(Error::failed(format!("{title}: {reason}")));
        self.open(question);
    }
}
