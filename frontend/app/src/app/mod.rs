//! The app: its parts, and the few things that a shell asks of it.

mod chrome;
mod coaching;
mod commands;
mod company;
mod controls;
mod display;
mod downloads;
mod events;
mod gamepad;
mod images;
mod launch;
mod linking;
mod opening;
mod place;
mod requests;
mod strip;
mod viewport;

use std::collections::VecDeque;
use std::time::Duration;

use fathom_machine::sheet::Area;
use fathom_machine::{Shelf, Sound, Ticks};
use fathom_tools::Error;

use crate::capture::Capture;
use crate::event::Event;
use crate::games::Games;
use crate::image_files::ImageFiles;
use crate::look;
use crate::notices::Notices;
use crate::pages::{AnyPage, Context, Page, PageStack, Request, ShelfPage};
use crate::paint::Scene;
use crate::playback::Playback;
use crate::preferences::Preferences;
use crate::session::Session;
use crate::storage::{Settings, Storage};
pub use company::Buzz;
use company::Company;
use display::Display;
use gamepad::Gamepad;
pub use launch::{Launch, Opening};
pub use opening::{holds_images, with_images};
pub use place::Place;
pub use viewport::Viewport;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND);

/// After an event or a sound the app does not rest for this long. That covers most work in the
/// background, and the pauses in a tune, which a speaker has to be sent.
const STAYS_ALERT: Ticks = Ticks(45);
/// Whatever ends later, and a window's close button, wait no longer than this to be noticed.
const LONGEST_REST: Ticks = Ticks(15);

/// One user's Fathom: a game, the pages over it, and all that goes with them.
pub struct App {
    shelf: Shelf,
    storage: Storage,
    preferences: Preferences,
    notices: Notices,
    games: Games,
    image_files: ImageFiles,
    playback: Playback,
    pages: PageStack,
    capture: Capture,
    display: Display,
    company: Company,
    gamepad: Gamepad,
    /// How long there has been no event and no sound.
    left_alone_for: Ticks,
    /// Input that is waiting for something to be read.
    waiting_events: VecDeque<Event>,
    /// That of the last tick.
    sound: Sound,
    was_storage_stalled: bool,
    wants_to_quit: bool,
    is_full_screen: bool,
}

/// What the app wants of a shell that has a window.
#[derive(Clone, Debug, PartialEq)]
pub struct WindowState {
    /// For the title bar.
    pub title: String,
    /// The size in points to open at, unless the user has named one.
    pub frame: Area,
    /// The user's setting for the size of the window.
    pub scale: f32,
    /// Whether it is to fill the screen.
    pub is_full_screen: bool,
    /// Whether the user has asked to quit.
    pub wants_to_close: bool,
}

impl App {
    /// Takes an event.
    pub fn event(&mut self, event: Event) {
        self.left_alone_for = Ticks(0);
        self.waiting_events.push_back(event);
        self.catch_up();
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) {
        self.catch_up();
        self.left_alone_for.0 += 1;
        self.notices.tick();
        if let Some(page) = self.pages.top_mut() {
            page.tick();
        }

        self.turn_the_knob();
        let had_a_session = self.playback.session().is_some();
        self.sound =
            self.playback.tick(!self.pages.is_empty(), &self.preferences, &mut self.notices);
        if self.sound != Sound::Silence {
            self.left_alone_for = Ticks(0);
        }
        if had_a_session && self.playback.session().is_none() {
            self.pages.clear();
        }
        self.follow_session();
        self.follow_company();
        self.playback.watch_for_result(self.pages.is_empty());
        self.tell_of_forfeit();
        self.watch_the_source();
        self.follow_the_pad();

        if self.capture.tick() {
            let scene = self.plain_scene();
            self.capture.add_frame(scene);
        }
        for export in self.capture.finished() {
            match export {
                Ok(path) => self.notices.announce(&format!("Saved {}", path.display())),
                Err(error) => self.notices.complain(&error),
            }
        }
    }

    /// What to show. The shell paints its frame as large as it fits in the viewport, and centred.
    /// Later events are taken to be in this viewport.
    pub fn scene(&mut self, viewport: Viewport) -> Scene {
        self.display.viewport = viewport;
        self.playback.set_screen(self.screen());
        let mut scene = self.plain_scene();
        scene.layers.extend(self.strip_layer());
        let chrome = self.chrome();
        scene.layers.push(self.display.chrome.get(chrome, |layer, chrome| chrome.draw(layer)));
        scene
    }

    /// The last tick's sound, and the volume in percent. `None` while the user wants none, so that
    /// a shell need never open its speaker.
    pub fn sound(&self) -> Option<(&Sound, u8)> {
        let volume = self.preferences.settings().volume;
        (volume > 0 && !self.preferences.is_muted).then_some((&self.sound, volume))
    }

    /// Acts on whatever has come in the background. A shell that calls this between ticks, at
    /// [`poll_interval`](Self::poll_interval), shows it a little sooner.
    pub fn poll(&mut self) {
        self.catch_up();
        self.playback.poll();
    }

    /// A guest's key has the host's frame to wait for as well as its own, so it looks more often.
    pub fn poll_interval(&self) -> Duration {
        match self.session_in_view() {
            _ if self.is_reading() && !self.was_storage_stalled => TICK / 8,
            Some(Session::Visiting(guest, _)) if guest.has_caught_up() => TICK / 2,
            Some(Session::Visiting(..)) => TICK / 8,
            _ => TICK,
        }
    }

    /// How many of the next ticks need not be drawn or sounded, unless there is an event. They are
    /// silent, and show nothing new but up to three steps of a blink's fade. A shell may sleep through
    /// them, and then run them all at once, before it passes on any event.
    pub fn rest(&self) -> Ticks {
        let is_busy = self.left_alone_for < STAYS_ALERT
            || self.playback.is_linked()
            || self.is_reading()
            || self.gamepad.is_held()
            || self.capture.recorded().is_some()
            || self.pages.top().is_some_and(AnyPage::is_moving);
        let longest =
            self.notices.time_left().map_or(LONGEST_REST, |left| LONGEST_REST.min(left - Ticks(1)));
        match self.session_in_view() {
            _ if is_busy => Ticks(0),
            Some(_) => self.playback.quiet_ticks(longest),
            None => longest,
        }
    }

    /// What it wants of its window.
    pub fn window(&self) -> WindowState {
        let session = self.session_in_view();
        WindowState {
            title: session.map_or("Fathom".into(), |on| format!("{} - Fathom", on.spec().title)),
            frame: if self.display.shows_table { look::WIDE } else { look::NARROW },
            scale: self.preferences.settings().scale,
            is_full_screen: self.is_full_screen,
            wants_to_close: self.wants_to_quit,
        }
    }

    /// Finishes whatever is being written, and waits for that.
    pub fn close(&mut self) -> Result<(), Error> {
        let platform = self.storage.platform();
        let mut outcome = Ok(());
        for export in self.capture.close() {
            let reported = export.map(|path| platform.report(&format!("Saved {}", path.display())));
            outcome = outcome.and(reported);
        }
        self.playback.end();
        self.storage.jobs().finish();
        let taped = self.playback.tape_outcome();
        for trouble in self.storage.jobs().troubles() {
            if taped.as_ref() != Err(&trouble) {
                platform.report(&trouble.to_string());
            }
        }
        taped.and(outcome).and(self.notices.failure.take().map_or(Ok(()), Err))
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    /// The session, unless a page covers it.
    fn session_in_view(&self) -> Option<&Session> {
        self.playback.session().filter(|_| self.pages.is_empty())
    }

    fn context(&self) -> Context<'_> {
        Context {
            shelf: &self.shelf,
            storage: &self.storage,
            settings: self.preferences.settings(),
            appearance: self.preferences.appearance(),
            session: self.playback.session(),
            frame: self.frame(),
            is_touch: self.screen().is_touch,
        }
    }

    /// Lets the pages be changed while they look at the rest of the app.
    fn with_pages<T>(&mut self, change: impl FnOnce(&mut PageStack, &Context) -> T) -> T {
        let mut pages = std::mem::take(&mut self.pages);
        let result = change(&mut pages, &self.context());
        self.pages = pages;
        result
    }

    fn open(&mut self, page: impl Page) {
        self.carry_out(Request::open(page));
    }

    /// Closes the pages that were open before the session that has just begun.
    fn show_new_session(&mut self) {
        self.pages.clear();
        self.display.has_turned_over = false;
        self.gamepad.put_the_ring_away();
        self.company = Company::default();
        self.follow_session();
    }

    /// Opens the pages that the session calls for: its room, or with no session the shelf.
    fn follow_session(&mut self) {
        self.follow_link();
        let has_a_shelf = !self.storage.platform().abilities().only_visit;
        if has_a_shelf && self.playback.session().is_none() && self.pages.is_empty() {
            self.open(ShelfPage::default());
        }
    }
}

#[cfg(test)]
impl App {
    pub(crate) fn top_page(&self) -> Option<crate::pages::Kind> {
        self.pages.top().map(AnyPage::kind)
    }

    pub(crate) fn page_faults(&mut self) -> Vec<String> {
        self.with_pages(|pages, context| Some(pages.top_mut()?.faults(context))).unwrap_or_default()
    }

    pub(crate) fn table_faults(&self) -> Vec<String> {
        fathom_kit::sheet_faults(&self.shown().sheet, &self.screen().paper())
    }

    pub(crate) fn session(&self) -> Option<&Session> {
        self.playback.session()
    }

    pub(crate) fn shown(&self) -> &fathom_machine::Outputs {
        self.playback.shown()
    }

    pub(crate) fn notice(&self) -> &str {
        self.notices.on_show().map_or("", |notice| &notice.words)
    }
}
