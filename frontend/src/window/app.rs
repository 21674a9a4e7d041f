//! What the window is showing, and what its keys do.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use fathom_machine::sheet::{Area, Point};
use fathom_machine::{CartridgeSpec, Machine, Options, Sheet, Shelf, Sound, Ticks};
use fathom_tools::Error;

use super::Launch;
use super::capture::{self, Film};
use super::chrome::{Chrome, Notice};
use super::events::Event;
use super::hands::{self, Hands};
use super::key_map;
use super::pages::{Page, Wish};
use super::session::Session;
use super::tape_deck::TapeDeck;
use crate::cli::{Opening, tell};
use crate::keyboard::Command;
use crate::look::{self, Stage, handheld, status};
use crate::paint::{Memo, Scene};
use crate::record::View;
use crate::sound::Speaker;

const NOTICE_TIME: Ticks = Ticks::seconds(4);
/// A tape is saved this often, so that a crash loses little of it.
const TAPE_INTERVAL: Ticks = Ticks::seconds(2);

#[expect(clippy::struct_excessive_bools, reason = "they are independent switches")]
pub(super) struct App {
    shelf: Shelf,
    seed: Option<u64>,
    session: Option<Session>,
    /// Pages over the game, the topmost last. The game runs only when there are none.
    pages: Vec<Page>,
    hands: Hands,
    pointer: Point,
    shows_table: bool,
    is_paused: bool,
    is_muted: bool,
    pub wants_to_quit: bool,
    /// Opened when first wanted, so that a muted window never touches the device.
    speaker: Option<Speaker>,
    deck: Option<TapeDeck>,
    film: Option<Film>,
    clock: Ticks,
    /// With the time it goes away.
    notice: Option<(Notice, Ticks)>,
    /// A watched tape's failure, for the exit status.
    failure: Option<Error>,
    stage: Stage,
    /// Counts the events that may have changed a page.
    page_changes: u64,
    page_layer: Memo<u64>,
    hints_layer: Memo<(Area, bool)>,
    chrome_layer: Memo<Chrome>,
}

impl App {
    pub fn new(shelf: Shelf, launch: Launch) -> Result<Self, Error> {
        let mut app = Self {
            shelf,
            seed: launch.seed,
            session: None,
            pages: Vec::new(),
            hands: Hands::default(),
            pointer: (-1.0, -1.0),
            shows_table: launch.table,
            is_paused: false,
            is_muted: launch.mute,
            wants_to_quit: false,
            speaker: None,
            deck: launch.tape.map(TapeDeck::new).transpose()?,
            film: None,
            clock: Ticks(0),
            notice: None,
            failure: None,
            stage: Stage::default(),
            page_changes: 0,
            page_layer: Memo::default(),
            hints_layer: Memo::default(),
            chrome_layer: Memo::default(),
        };
        match launch.opening {
            Opening::Shelf => app.pages.push(Page::shelf(&app.shelf, None)),
            Opening::Game(spec, options) => app.start(spec, options),
            Opening::Tape(playback) => app.session = Some(Session::Watching(playback)),
        }
        Ok(app)
    }

    pub fn title(&self) -> String {
        self.game().map_or("Fathom".into(), |session| {
            format!("{} - Fathom", session.machine().spec().title)
        })
    }

    pub fn frame(&self) -> Area {
        if self.game().is_some() && !self.shows_table { look::NARROW } else { look::WIDE }
    }

    /// The session, unless a page covers it.
    fn game(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| self.pages.is_empty())
    }

    fn sheet_in_view(&self) -> Option<Arc<Sheet>> {
        let session = self.game().filter(|_| self.shows_table)?;
        Some(Arc::clone(session.machine().sheet(session.handset())))
    }

    /// `scale` is the window's, for screenshots.
    pub fn handle(&mut self, event: Event, scale: f32) {
        self.page_changes += 1;
        let command = match event {
            Event::KeyDown(chord) => key_map::command(chord),
            Event::PointerDown(at) => self.hint_at(at).map(|(command, _)| command),
            Event::PointerMove(at) => {
                self.pointer = at;
                None
            }
            _ => None,
        };
        if let Some(command) = command {
            self.obey(command, scale);
        } else if let Some(page) = self.pages.last_mut() {
            match page.handle(event) {
                Some(Wish::Open(page)) => self.pages.push(page),
                Some(Wish::Back) => self.go_back(),
                Some(Wish::Start(spec, options)) => self.start(spec, options),
                None => {}
            }
        } else if !self.is_paused {
            self.pass_to_game(event);
        }
    }

    fn pass_to_game(&mut self, event: Event) {
        let sheet = self.sheet_in_view();
        if let Some(Session::Playing(live)) = &mut self.session {
            for input in self.hands.translate(event, live.machine(), sheet.as_deref()) {
                live.input(input);
            }
        }
    }

    fn obey(&mut self, command: Command, scale: f32) {
        if !applies(command, self.game().is_some()) {
            return;
        }
        if matches!(command, Command::Help | Command::Shelf | Command::Pause) {
            self.pass_to_game(Event::FocusLost);
        }
        let playing = self.session.as_ref().map(|session| Arc::clone(session.machine().spec()));
        match command {
            Command::Help if matches!(self.pages.last(), Some(Page::Help(_))) => self.go_back(),
            Command::Help => self
                .pages
                .extend(self.pages.last().map_or(playing, Page::cartridge).map(Page::help)),
            Command::Shelf if self.pages.is_empty() => {
                self.pages.push(Page::shelf(&self.shelf, playing));
            }
            Command::Shelf => self.go_back(),
            Command::Table => self.shows_table ^= true,
            Command::Pause => self.is_paused ^= true,
            Command::Mute => {
                self.is_muted ^= true;
                self.notify(if self.is_muted { "Sound off" } else { "Sound on" }, false);
            }
            Command::Power => {
                if let Some(Session::Playing(live)) = &mut self.session {
                    live.power_cycle();
                    self.is_paused = false;
                    self.notify("Switched off and on", false);
                }
            }
            Command::Gif => self.toggle_film(),
            Command::Picture => {
                let saved = capture::screenshot(&self.scene(), scale, &self.file_stem());
                self.report(saved.map(|path| format!("Saved {}", path.display())));
            }
            Command::Quit => self.wants_to_quit = true,
        }
    }

    /// With no game behind it, the shelf stays.
    fn go_back(&mut self) {
        if self.pages.len() > 1 || self.session.is_some() {
            self.pages.pop();
        }
    }

    fn start(&mut self, spec: Arc<CartridgeSpec>, options: Options) {
        if let Some((deck, text)) =
            self.deck.as_mut().zip(self.session.as_ref().and_then(Session::tape))
        {
            let saved = deck.save(&text, true).map(|()| format!("Saved {}", deck.path().display()));
            deck.next_tape();
            self.report(saved);
        }
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let seed = self.seed.unwrap_or(since_1970.as_micros() as u64 % 1_000_000_000);
        self.session = Some(Session::play(Machine::new(spec, options, seed), self.deck.is_some()));
        (self.pages, self.is_paused) = (Vec::new(), false);
    }

    fn file_stem(&self) -> String {
        self.game().map_or("fathom-shelf".into(), |session| {
            let name = Path::new(&session.machine().spec().name).file_stem();
            format!("fathom-{}", name.unwrap_or_default().display())
        })
    }

    fn toggle_film(&mut self) {
        let outcome = match self.film.take() {
            Some(film) => film.finish().map(|path| format!("Saved {}", path.display())),
            None => Film::start(&self.scene(), &self.file_stem()).map(|film| {
                format!("Recording {}; F9 stops", self.film.insert(film).path.display())
            }),
        };
        self.report(outcome);
    }

    fn notify(&mut self, words: &str, is_trouble: bool) {
        self.notice = Some((Notice { words: words.into(), is_trouble }, self.clock + NOTICE_TIME));
    }

    /// A notice that is worth keeping, so it goes to the terminal too.
    fn report(&mut self, outcome: Result<String, Error>) {
        let (is_trouble, words) =
            (outcome.is_err(), outcome.unwrap_or_else(|error| error.to_string()));
        tell(&words);
        self.notify(words.lines().next().unwrap_or_default(), is_trouble);
    }

    pub fn tick(&mut self) {
        self.clock.0 += 1;
        self.notice.take_if(|(_, until)| *until < self.clock);
        let sound = self.tick_game();
        if !self.is_muted {
            let speaker = self.speaker.get_or_insert_with(Speaker::open);
            speaker.play(&sound);
            if let Some(trouble) = speaker.trouble() {
                self.report(Ok(trouble.into()));
            }
        }
        if let Some(mut film) = self.film.take() {
            let is_rolling = film.tick(|| self.scene());
            self.film = Some(film);
            if !is_rolling {
                self.toggle_film();
            }
        }
        if self.clock.0 % TAPE_INTERVAL.0 == 1
            && let Err(error) = self.save_tape(false)
        {
            self.notify(&error.to_string(), true);
        }
    }

    fn tick_game(&mut self) -> Sound {
        let is_running = self.pages.is_empty() && !self.is_paused;
        let Some(session) = self.session.as_mut().filter(|_| is_running) else {
            return Sound::Silence;
        };
        if let Session::Playing(live) = session
            && let Some(turn) = self.hands.turn_knob(live.machine())
        {
            live.input(turn);
        }
        let (was_tape, before) = (matches!(session, Session::Watching(_)), session.machine().now());
        let ticked = session.tick();
        let handset = session.machine().handset(session.handset());
        let sound = if session.machine().now() > before {
            handset.piezo.sound().clone()
        } else {
            Sound::Silence
        };
        match ticked {
            Ok(()) if was_tape && matches!(session, Session::Playing(_)) => {
                self.notify("The tape has ended. The keys are yours.", false);
            }
            Ok(()) => {}
            Err(error) => {
                self.notify(error.to_string().lines().next().unwrap_or_default(), true);
                (self.failure, self.is_paused) = (Some(error), !was_tape);
            }
        }
        sound
    }

    fn save_tape(&mut self, the_end: bool) -> Result<(), Error> {
        let tape = self.deck.as_mut().zip(self.session.as_ref().and_then(Session::tape));
        tape.map_or(Ok(()), |(deck, text)| deck.save(&text, the_end))
    }

    /// Finishes whatever is being written.
    pub fn close(mut self) -> Result<(), Error> {
        let taped = self.save_tape(true);
        if let Some(film) = self.film {
            tell(&format!("Saved {}", film.finish()?.display()));
        }
        taped.and(self.failure.map_or(Ok(()), Err))
    }

    fn scene(&mut self) -> Scene {
        let (frame, in_game) = (self.frame(), self.game().is_some());
        let mut scene = Scene { frame, layers: Vec::new() };
        match (self.pages.last(), &self.session) {
            (Some(page), _) => scene
                .layers
                .push(self.page_layer.get(self.page_changes, |layer, _| page.draw(layer))),
            (None, Some(session)) if self.shows_table => {
                return self.stage.scene(session.machine(), session.handset(), View::Window);
            }
            (None, Some(session)) => {
                scene.layers =
                    self.stage.scene(session.machine(), session.handset(), View::Handheld).layers;
            }
            (None, None) => {}
        }
        scene.layers.push(self.hints_layer.get((frame, in_game), |layer, _| {
            status::hints(layer, frame, |command| is_hinted(command, in_game));
        }));
        scene
    }

    pub fn scene_with_chrome(&mut self) -> Scene {
        let mut chrome = Chrome {
            frame: self.frame(),
            notice: self.notice.as_ref().map(|(notice, _)| notice.clone()),
            recording: self.film.as_ref().map(|film| film.length.0 / Ticks::PER_SECOND),
            is_muted: self.is_muted,
            is_paused: self.is_paused && self.game().is_some(),
            is_tape: matches!(self.game(), Some(Session::Watching(_))),
            target: self
                .hint_at(self.pointer)
                .map(|(_, area)| Area::around(area.centre(), area.width + 14.0, area.height)),
            tip: None,
            spot: None,
        };
        if let Some(Session::Playing(live)) = self.game().filter(|_| !self.is_paused) {
            let key = hands::key_at(self.pointer)
                .filter(|&key| live.machine().spec().overlay.cap(key).is_some());
            chrome.target = chrome.target.or(key.map(handheld::key_area));
            let sheet = self.sheet_in_view();
            if let Some((region, area)) =
                sheet.as_ref().and_then(|sheet| hands::region_at(sheet, self.pointer, |_| true))
            {
                chrome.target = region.name.as_ref().map(|_| area);
                chrome.tip = (!region.hover.is_empty()).then(|| (region.hover.clone(), area));
            } else if let Some((words, spot)) =
                sheet.and_then(|sheet| hands::reading_at(&sheet, self.pointer))
            {
                (chrome.tip, chrome.spot) =
                    (Some((words, Area::around(spot, 44.0, 44.0))), Some(spot));
            }
        }
        let mut scene = self.scene();
        scene.layers.push(self.chrome_layer.get(chrome, |layer, chrome| chrome.draw(layer)));
        scene
    }

    fn hint_at(&self, at: Point) -> Option<(Command, Area)> {
        if (at.1 - status::MIDDLE).abs() > 12.0 {
            return None;
        }
        let hints =
            status::layout(self.frame(), |command| is_hinted(command, self.game().is_some()));
        hints
            .into_iter()
            .map(|(command, _, area)| (command, area))
            .find(|(_, area)| area.grown(7.0).contains(at))
    }
}

fn applies(command: Command, in_game: bool) -> bool {
    in_game || !matches!(command, Command::Table | Command::Pause | Command::Power)
}

/// On a page Esc goes back, which the page says for itself.
fn is_hinted(command: Command, in_game: bool) -> bool {
    applies(command, in_game) && (in_game || command != Command::Shelf)
}
