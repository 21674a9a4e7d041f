//! What the window is showing, and where its events go.

mod commands;
mod disk;
mod games;
mod holding;
mod linking;
mod running;
mod view;

use std::collections::VecDeque;
use std::path::Path;

use fathom_machine::sheet::Point;
use fathom_machine::{Input, KeyCap, Outputs, Shelf, Ticks};
use fathom_tools::{AtomicFile, Error};

use super::Launch;
use super::capture::Studio;
use super::chrome::{Chrome, Notice};
use super::ending::Ending;
use super::events::Event;
use super::hands::{Hands, Reach};
use super::key_map;
use super::pages::{Context, Gesture, Page, Question, ShelfPage, Wish};
use super::recent::Recent;
use super::session::Session;
use super::tape_deck::TapeDeck;
use crate::cli::{Opening, tell};
use crate::keyboard::{Block, Command, Keyboard, PcKey, QWERTY};
use crate::link::Room;
use crate::look::{Comfort, Dressing, Stage};
use crate::paint::Memo;
use crate::play::{Commands, Game};
use crate::sound::Speaker;
use crate::storage::{Home, Settings};
use disk::DiskWork;
use games::Opened;
use holding::Hold;

const NOTICE_TIME: Ticks = Ticks::seconds(4);
const TROUBLE_TIME: Ticks = Ticks::seconds(8);

#[expect(clippy::struct_excessive_bools, reason = "they are independent switches")]
pub(super) struct App {
    shelf: Shelf,
    home: Home,
    pub settings: Settings,
    layout: Block,
    seed: Option<u64>,
    /// The bots that the command line has named, and the cartridge that they are for.
    bots: (String, Commands),
    session: Option<Session>,
    /// What the session's handset showed at the last tick, as the settings have softened it.
    shown: Outputs,
    comfort: Comfort,
    /// Who sat where at the last tick of a linked game.
    room: Option<Room>,
    /// Pages over the game, the topmost last. Only a linked game runs behind them.
    pages: Vec<Box<dyn Page>>,
    hands: Hands,
    hold: Option<Hold>,
    ending: Ending,
    disk_work: DiskWork,
    /// `None` from a key or a click until it moves again, so that no tip stays in the way.
    pointer: Option<Point>,
    shows_table: bool,
    is_paused: bool,
    is_muted: bool,
    pub wants_to_quit: bool,
    /// The size that the window has been asked to take.
    pub new_scale: Option<f32>,
    /// Opened when first wanted, so that a muted window never touches the device.
    speaker: Option<Speaker>,
    deck: Option<TapeDeck>,
    studio: Studio,
    recent: Recent,
    clock: Ticks,
    /// The first is on show. Each has the ticks that it has left.
    notices: VecDeque<(Notice, Ticks)>,
    /// Troubles with stored files that have been told already.
    told: Vec<Error>,
    /// A watched tape's failure, for the exit status.
    failure: Option<Error>,
    stage: Stage,
    /// Counts the events that may have changed a page.
    page_changes: u64,
    page_layer: Memo<u64>,
    chrome_layer: Memo<Chrome>,
}

/// A page's view of the app. It borrows field by field, so that the pages stay free.
macro_rules! context {
    ($app:expr) => {
        &Context {
            shelf: &$app.shelf,
            home: &$app.home,
            settings: &$app.settings,
            dressing: $app.stage.dressing(),
            session: $app.session.as_ref(),
        }
    };
}
use context;

impl App {
    pub fn new(shelf: Shelf, launch: Launch) -> Result<Self, Error> {
        let home = launch.home;
        let (settings, slips) = home.settings().read(&shelf);
        let deck = launch.tape.map(|path| TapeDeck::new(path, home.disk().clone())).transpose()?;
        let mut app = Self {
            shelf,
            home,
            settings,
            layout: QWERTY,
            seed: launch.seed,
            bots: launch.bots,
            session: None,
            shown: Outputs::default(),
            comfort: Comfort::default(),
            room: None,
            pages: Vec::new(),
            hands: Hands::default(),
            hold: None,
            ending: Ending::default(),
            disk_work: DiskWork::default(),
            pointer: None,
            shows_table: launch.table,
            is_paused: false,
            is_muted: launch.mute,
            wants_to_quit: false,
            new_scale: None,
            speaker: None,
            deck,
            studio: Studio::default(),
            recent: Recent::default(),
            clock: Ticks(0),
            notices: VecDeque::new(),
            told: Vec::new(),
            failure: None,
            stage: Stage::default(),
            page_changes: 0,
            page_layer: Memo::default(),
            chrome_layer: Memo::default(),
        };
        app.dress();
        app.complain_once(slips);
        match launch.opening {
            Opening::Shelf => app.open(ShelfPage::default()),
            Opening::Game(spec, options) => app.start(spec, options),
            Opening::Tape(playback) => app.begin(Session::Watching(playback)),
            Opening::Save(path) => app.take_up(Opened::read(&app.shelf, &app.home, &path)?)?,
            Opening::Host(host) => app.begin_link(Session::Hosting(host)),
            Opening::Guest(guest) => app.begin_link(Session::Visiting(guest, Ticks(0))),
        }
        app.home.sweep();
        // Pictures and GIFs are drafted in the current folder.
        app.home.disk().ask(|| AtomicFile::sweep(Path::new(".")));
        Ok(app)
    }

    /// The session, unless a page covers it.
    fn in_view(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| self.pages.is_empty())
    }

    fn keyboard(&self) -> &Keyboard {
        &self.stage.dressing().keyboard
    }

    /// Brings the look up to date with the settings.
    fn dress(&mut self) {
        let keyboard = Keyboard::new(self.layout, &self.settings.keys);
        let dressing = Dressing { keyboard, is_steady: self.settings.reduced_flashing };
        if dressing != *self.stage.dressing() {
            self.stage = Stage::new(dressing);
        }
    }

    fn handle(&mut self, event: Event, scale: f32) {
        self.page_changes += 1;
        self.end_hold(event);
        match event {
            Event::Layout(layout) => {
                self.layout = layout;
                return self.dress();
            }
            Event::PointerMove(at) => self.pointer = Some(at),
            Event::KeyDown(_) | Event::PointerUp(_) => self.pointer = None,
            _ => {}
        }
        if let Some(command) = self.command_in(event) {
            let command = self.meaning_of(command);
            let is_allowed = context!(self).allows(command).is_ok();
            self.hold = Hold::begin(command, event).filter(|_| is_allowed).or(self.hold.take());
            let wish = Wish::Obey(command);
            if wish.ends_the_session() && is_allowed {
                self.grant(wish, scale);
            } else {
                self.obey(command, scale);
            }
        } else if let Some(page) = self.pages.last_mut() {
            let wish = Gesture::of(event).and_then(|gesture| page.handle(gesture, context!(self)));
            if let Some(wish) = wish {
                self.grant(wish, scale);
            }
        } else if !self.is_paused && !self.hold.as_ref().is_some_and(Hold::is_travelling) {
            self.pass_to_game(event);
        }
    }

    fn command_in(&self, event: Event) -> Option<Command> {
        let is_taken = |key: PcKey| self.pages.last().is_some_and(|page| page.takes(key));
        let command = match event {
            Event::KeyDown(chord) if chord.control || !is_taken(chord.key) => {
                key_map::command(chord, self.keyboard())
            }
            Event::KeyRepeat(key) => (self.keyboard().control(key) == Some(Command::Step.into()))
                .then_some(Command::Step),
            Event::PointerDown(at) => self.hint_at(at).map(|(command, _)| command),
            _ => None,
        };
        command.filter(|&command| self.pages.is_empty() || commands::works_on_pages(command))
    }

    fn pass_to_game(&mut self, event: Event) {
        let Some(session) = &self.session else { return };
        let reach = Reach {
            keyboard: &self.stage.dressing().keyboard,
            overlay: &session.spec().overlay,
            outputs: &session.outputs(),
            shows_table: self.shows_table,
        };
        for input in self.hands.translate(event, &reach) {
            if matches!(input, Input::Press(_) | Input::Click(_)) && self.would_skip_the_result() {
                continue;
            }
            if let (Event::KeyDown(_), Some(question)) = (event, self.question_about(&input)) {
                self.open(question);
            } else if let Some(session) = &mut self.session {
                session.input(input);
            }
        }
    }

    /// Two presses can come within one tick, the first of which ends the game.
    fn would_skip_the_result(&mut self) -> bool {
        if self.ending.holds_back() {
            self.notify("The game is over. Take a look, and then press again.");
            return true;
        }
        self.session.as_ref().and_then(Session::game).is_some_and(Game::is_about_to_be_over)
    }

    /// What to ask before a PC key presses a key that has a warning, unless the game has lit it.
    fn question_about(&self, input: &Input) -> Option<Question> {
        let &Input::Press(key) = input else { return None };
        let KeyCap { label, warning, .. } = self.session.as_ref()?.spec().overlay.cap(key)?;
        let words = warning.as_ref().filter(|_| !self.shown.sheet.highlights.contains(&key))?;
        let question = Question::new(&format!("That key is {label}. Press it?"), words);
        Some(question.answer("No, go back", Wish::Back).answer("Yes, press it", Wish::Press(key)))
    }

    fn grant(&mut self, wish: Wish, scale: f32) {
        match self.what_leaving_costs().filter(|_| wish.ends_the_session()) {
            Some(cost) => {
                let question = Question::new("Leave the game that is on?", cost)
                    .answer("No, go back", Wish::Back);
                self.open(question.answer("Yes, leave it", Wish::Confirmed(Box::new(wish))));
            }
            None => self.carry_out(wish, scale),
        }
    }

    fn carry_out(&mut self, wish: Wish, scale: f32) {
        match wish {
            Wish::Confirmed(wish) => {
                self.go_back();
                self.carry_out(*wish, scale);
            }
            Wish::Press(key) => {
                self.go_back();
                if let Some(session) = &mut self.session {
                    session.input(Input::Press(key));
                    session.input(Input::Release(key));
                }
            }
            Wish::ReplaceBots => self.replace_bots(),
            Wish::Link(wish) => self.link(wish).unwrap_or_else(|error| self.complain(&error)),
            Wish::Open(page) => self.push(page),
            Wish::Back => self.go_back(),
            Wish::Obey(command) => {
                self.pages.truncate(usize::from(self.session.is_none()));
                self.obey(command, scale);
            }
            Wish::Start { spec, options, has_unfinished } => {
                self.ask_to_start(spec, options, has_unfinished);
            }
            Wish::StartNow { spec, options, discards } => {
                if discards {
                    self.discard_unfinished(&spec);
                }
                self.start(spec, options);
            }
            Wish::Load(spec, path) => self.load(spec, path),
            Wish::Save(place) => self.save(place),
            Wish::Delete(path) => self.delete(path),
            Wish::Settle(settings) => self.settle(*settings),
            Wish::Film(shots) => self.film_review(shots),
        }
    }

    fn open(&mut self, page: impl Page + 'static) {
        self.push(Box::new(page));
    }

    fn push(&mut self, page: Box<dyn Page>) {
        self.pass_to_game(Event::FocusLost);
        self.hold = None;
        self.pages.push(page);
        self.refresh_page();
    }

    /// With no game behind it, the shelf stays.
    fn go_back(&mut self) {
        if self.pages.len() > 1 || self.session.is_some() {
            self.pages.pop();
            self.refresh_page();
        }
    }

    /// Lets the top page look at the disk again.
    fn refresh_page(&mut self) {
        self.page_changes += 1;
        if let Some(page) = self.pages.last_mut() {
            page.refresh(context!(self));
        }
    }

    /// For troubles with stored files, which are found again at each look.
    fn complain_once(&mut self, troubles: Vec<Error>) {
        for trouble in troubles {
            if !self.told.contains(&trouble) {
                self.complain(&trouble);
                self.told.push(trouble);
            }
        }
    }

    /// Takes new settings, and stores what has changed.
    fn settle(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        if old == self.settings {
            return;
        }
        self.new_scale =
            old.scale.total_cmp(&self.settings.scale).is_ne().then_some(self.settings.scale);
        let file = self.home.settings();
        let new = self.settings.clone();
        self.home.disk().order(move || {
            let changed = file.change(&old, &new);
            changed.map_err(|error| Error::failed(format!("the settings are not saved: {error}")))
        });
        self.dress();
    }

    /// It takes the place of any other notice but a trouble.
    fn notify(&mut self, words: &str) {
        self.notices.retain(|(notice, _)| notice.is_trouble);
        self.notices.push_back((Notice { words: words.into(), is_trouble: false }, NOTICE_TIME));
    }

    /// A notice that is worth keeping, so it goes to the terminal too.
    fn announce(&mut self, words: &str) {
        tell(words);
        self.notify(words);
    }

    fn complain(&mut self, error: &Error) {
        tell(&error.to_string());
        self.show_trouble(error);
    }

    fn show_trouble(&mut self, error: &Error) {
        let notice = Notice {
            words: error.to_string().lines().next().unwrap_or_default().into(),
            is_trouble: true,
        };
        self.notices.retain(|(other, _)| other.is_trouble && *other != notice);
        self.notices.truncate(3);
        self.notices.push_back((notice, TROUBLE_TIME));
    }

    fn file_stem(&self) -> String {
        self.session.as_ref().map_or("fathom-shelf".into(), |session| {
            format!(
                "fathom-{}",
                Path::new(&session.spec().name).file_stem().unwrap_or_default().display()
            )
        })
    }

    /// Finishes whatever is being written.
    pub fn close(&mut self) -> Result<(), Error> {
        let mut outcome = Ok(());
        for file in self.studio.close() {
            outcome = outcome.and(file.map(|path| tell(&format!("Saved {}", path.display()))));
        }
        self.end_session();
        self.home.disk().finish();
        let taped = self.deck.as_ref().map_or(Ok(()), TapeDeck::outcome);
        for trouble in self.home.disk().troubles() {
            if taped.as_ref() != Err(&trouble) {
                tell(&trouble.to_string());
            }
        }
        taped.and(outcome).and(self.failure.take().map_or(Ok(()), Err))
    }
}
