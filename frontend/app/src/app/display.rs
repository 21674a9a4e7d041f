//! What is on the screen: the top page or the game, the status line, and the chrome over them.

use fathom_machine::Ticks;
use fathom_machine::sheet::{Area, Point};

use super::chrome::{self, Chrome};
use super::{App, Viewport};
use crate::input::pointing;
use crate::keyboard::Command;
use crate::look::{self, SceneBuilder, View, handheld, status};
use crate::pages::ControlPlace;
use crate::paint::{Memo, Scene};
use crate::session::Session;

/// A hint takes clicks this far to each side of its words.
const HINT_MARGIN: f32 = 7.0;

pub(super) struct Display {
    pub viewport: Viewport,
    pub shows_table: bool,
    /// In the frame. `None` from a key or a click until it moves again, so that no tip stays in
    /// the way.
    pub pointer: Option<Point>,
    pub chrome: Memo<Chrome>,
    scenes: SceneBuilder,
}

impl Display {
    pub fn new(shows_table: bool) -> Self {
        Self {
            viewport: Viewport::default(),
            shows_table,
            pointer: None,
            chrome: Memo::default(),
            scenes: SceneBuilder::default(),
        }
    }

    pub fn view(&self) -> View {
        if self.shows_table { View::Window } else { View::Handheld }
    }
}

impl App {
    /// The controls of the page that is on show, placed in the viewport.
    pub fn controls(&mut self) -> Vec<ControlPlace> {
        let frame = self.frame();
        let viewport = self.display.viewport;
        let controls = self.with_pages(|pages, context| Some(pages.top_mut()?.controls(context)));
        let in_viewport = |control: ControlPlace| ControlPlace {
            area: viewport.place(frame, control.area),
            window: viewport.place(frame, control.window),
            label: control.label,
        };
        controls.into_iter().flatten().map(in_viewport).collect()
    }

    pub(super) fn frame(&self) -> Area {
        match (self.session_in_view(), self.display.shows_table) {
            (None, _) => self.display.viewport.page_frame(),
            (Some(_), true) => look::WIDE,
            (Some(_), false) => look::NARROW,
        }
    }

    /// The scene without its chrome, as it goes into pictures and GIFs.
    pub(super) fn plain_scene(&mut self) -> Scene {
        let frame = self.frame();
        let hints = self.hints();
        let page = self.with_pages(|pages, context| Some(pages.top_mut()?.layers(context)));
        let view = self.display.view();
        let scenes = &mut self.display.scenes;
        if scenes.appearance() != self.preferences.appearance() {
            *scenes = SceneBuilder::new(self.preferences.appearance().clone());
        }
        let game = |session: &Session| {
            scenes.scene(session.spec(), self.playback.shown(), session.now(), view).layers
        };
        let mut layers = page.or_else(|| self.playback.session().map(game)).unwrap_or_default();
        layers.push(scenes.hints(frame, hints));
        Scene { frame, layers }
    }

    /// The commands that the status line names.
    fn hints(&mut self) -> Vec<Command> {
        let page =
            self.with_pages(|pages, context| Some(pages.top_mut()?.has_status_line(context)));
        let commands = match page {
            Some(true) => status::ON_A_PAGE,
            Some(false) => &[],
            None if self.playback.is_linked() => status::LINKED,
            None => {
                status::in_play(self.playback.goes_back_by_decisions(), self.playback.can_redo())
            }
        };
        let context = self.context();
        commands.iter().copied().filter(|&command| context.offers(command)).collect()
    }

    /// The command that a click on the status line would give, and all that takes such a click.
    pub(super) fn hint_at(&mut self, at: Point) -> Option<(Command, Area)> {
        let frame = self.frame();
        if !status::line(frame).grown(HINT_MARGIN).contains(at) {
            return None;
        }
        let hints = self.hints();
        let mut places = status::layout(frame, self.preferences.keyboard(), &hints);
        for (_, area) in &mut places {
            *area = Area::around(area.centre(), area.width + 2.0 * HINT_MARGIN, area.height);
        }
        places.extend(self.offers_review().then(|| (Command::Review, chrome::offer_area(frame))));
        places.into_iter().rfind(|(_, area)| area.contains(at))
    }

    fn offers_review(&self) -> bool {
        self.session_in_view().is_some() && self.display.shows_table && self.playback.has_ended()
    }

    pub(super) fn chrome(&mut self) -> Chrome {
        let hint = self.display.pointer.and_then(|at| self.hint_at(at));
        let key_name = |command| self.preferences.key_name(command);
        let session = self.session_in_view();
        let is_paused = self.playback.is_paused();
        let shows_pause = is_paused && session.is_some() && self.playback.held().is_none();
        let mut chrome = Chrome {
            frame: self.frame(),
            notice: self.notices.on_show().cloned(),
            recording: self.capture.recorded().map(|length| length.0 / Ticks::PER_SECOND),
            signs: self.signs(),
            company: session.and_then(company).unwrap_or_default(),
            banner: shows_pause.then(|| {
                let [go_on, step] = [Command::Pause, Command::Step].map(key_name);
                format!("Paused. {go_on} goes on, and {step} steps one frame.")
            }),
            offer: self.offers_review().then(|| format!("{}: review", key_name(Command::Review))),
            target: hint.map(|(_, area)| area),
            ..Chrome::default()
        };
        let playing =
            session.filter(|session| !is_paused && !matches!(session, Session::Watching(_)));
        if let Some((session, pointer)) = playing.zip(self.display.pointer) {
            let key =
                pointing::key_at(pointer).filter(|&key| session.spec().overlay.cap(key).is_some());
            chrome.target = chrome.target.or(key.map(handheld::key_area));
            if self.display.shows_table {
                chrome.point_at(&self.playback.shown().sheet, pointer);
            }
        }
        chrome
    }

    /// Words for the states that the app is in.
    fn signs(&self) -> Vec<&'static str> {
        let held = self.playback.held().map(|command| match command {
            Command::Rewind => "← rewinding",
            Command::TakeBack => "← taking back",
            Command::Redo => "redoing →",
            _ => "fast →",
        });
        let state = self.session_in_view().and_then(|session| match session {
            Session::Watching(_) => Some("▶ tape"),
            Session::Playing(game, _) => game.is_practice().then_some("practice"),
            Session::Hosting(_) | Session::Visiting(..) => Some("linked"),
        });
        self.preferences.is_muted.then_some("muted").into_iter().chain(held.or(state)).collect()
    }
}

/// Each other person in a linked game with a seat of theirs, or just the names if there are many.
fn company(session: &Session) -> Option<String> {
    let room = session.room()?;
    let seats = room.seats.iter().zip(&session.spec().options.seating().seats);
    let mut others: Vec<_> = seats.filter(|(state, _)| state.is_person && !state.is_you).collect();
    others.dedup_by(|later, first| later.0.name == first.0.name);
    let named = others.iter().map(|(state, seat)| match others.len() {
        1 | 2 => format!("{} ({})", state.name, seat.title),
        _ => format!("{:.8}", state.name),
    });
    (!others.is_empty()).then(|| format!("With {}", named.collect::<Vec<_>>().join(", ")))
}
