//! What is on the screen: the top page or the game, the status line, and the chrome over them.

use fathom_kit::screen::Screen;
use fathom_machine::Ticks;
use fathom_machine::sheet::{Area, Point};

use super::chrome::{self, Chrome};
use super::{App, Viewport};
use crate::keyboard::Command;
use crate::look::{self, Bar, HandheldPlace, SceneBuilder, View, status};
use crate::notices::Notice;
use crate::pages::Kind;
use crate::paint::{Memo, Scene};
use crate::session::Session;

/// A hint takes clicks this far to each side of its words.
const HINT_MARGIN: f32 = 7.0;

pub(super) struct Display {
    pub viewport: Viewport,
    pub shows_table: bool,
    /// Whether the user has chosen between the table and the handheld, in this session.
    pub has_turned_over: bool,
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
            has_turned_over: false,
            pointer: None,
            chrome: Memo::default(),
            scenes: SceneBuilder::default(),
        }
    }

    /// Layers are kept by a cartridge's name, so this is for one that has changed under its name.
    pub fn forget_layers(&mut self) {
        self.scenes = SceneBuilder::default();
    }
}

impl App {
    pub(super) fn frame(&self) -> Area {
        self.display.viewport.frame()
    }

    /// Where the parts of the game go. With room for only one of them, an image starts on its
    /// handheld, and so does a cartridge whose table is not made for such a screen.
    pub(crate) fn screen(&self) -> Screen {
        let Display { viewport, shows_table, has_turned_over, .. } = self.display;
        let mut screen = Screen::new(self.frame(), viewport.is_touch, shows_table);
        let is_an_image = self.playback.session().is_some_and(|on| !look::is_a_duel(on.spec()));
        let starts_on_its_handheld = is_an_image || self.playback.shown().sheet.size.is_none();
        if screen.handheld.is_none() && !has_turned_over && starts_on_its_handheld {
            screen = Screen::new(self.frame(), viewport.is_touch, false);
        }
        // A shared screen has no use for keys, so a table that can fill it does.
        if self.is_a_shared_screen() && self.playback.shown().sheet.size.is_some() {
            screen = screen.without_handheld();
        }
        if self.has_a_strip() { screen.with_strip() } else { screen }
    }

    pub(super) fn turn_over(&mut self) {
        self.display.shows_table = !self.screen().shows_table;
        self.display.has_turned_over = true;
    }

    pub(crate) fn handheld(&self) -> Option<HandheldPlace> {
        HandheldPlace::on(&self.screen(), look::is_a_duel(self.playback.session()?.spec()))
    }

    /// The bar of buttons, if the game is in view and has one.
    pub(super) fn bar(&self) -> Option<Bar> {
        Bar::on(&self.screen(), extra_button(self.session_in_view()?))
    }

    /// The scene without its chrome, as it goes into pictures and GIFs.
    pub(super) fn plain_scene(&mut self) -> Scene {
        let frame = self.frame();
        let hints = self.hints();
        let page = self.with_pages(|pages, context| Some(pages.top_mut()?.layers(context)));
        let screen = self.screen();
        let scenes = &mut self.display.scenes;
        if scenes.appearance() != self.preferences.appearance() {
            *scenes = SceneBuilder::new(self.preferences.appearance().clone());
        }
        let mut layers;
        if let Some(session) = self.playback.session().filter(|_| page.is_none()) {
            scenes.scrolls.clone_from(&self.playback.table().scrolls);
            layers = scenes
                .scene(session.spec(), self.playback.shown(), session.now(), View::Screen(screen))
                .layers;
            layers.push(scenes.bar_or_hints(screen, extra_button(session), hints));
        } else {
            layers = page.unwrap_or_default();
            layers.push(scenes.hints(frame, hints));
        }
        Scene { frame, layers }
    }

    /// The commands that the status line names.
    fn hints(&mut self) -> Vec<Command> {
        let page =
            self.with_pages(|pages, context| Some(pages.top_mut()?.has_status_line(context)));
        let has_a_pad = self.preferences.keyboard().pad.is_some();
        let commands = match page {
            // They name keys, and are too small for a finger.
            Some(true) if has_a_pad => status::ON_A_PAGE_WITH_A_PAD,
            Some(true) if !self.screen().is_touch => status::ON_A_PAGE,
            Some(_) => &[],
            None if self.gamepad.ring().is_some() => status::WITH_THE_RING,
            None if has_a_pad => status::with_a_pad(
                self.playback.is_linked(),
                self.playback.goes_back_by_decisions(),
            ),
            None if self.playback.is_linked() => status::LINKED,
            None => {
                status::in_play(self.playback.goes_back_by_decisions(), self.playback.can_redo())
            }
        };
        let context = self.context();
        commands.iter().copied().filter(|&command| context.offers(command)).collect()
    }

    fn end_of_hints(&mut self) -> f32 {
        let hints = self.hints();
        let places = status::layout(self.frame(), self.preferences.keyboard(), &hints);
        places.last().map_or(0.0, |(_, area)| area.right())
    }

    /// The command that a click on the bar or the status line would give, and all that takes such a click.
    pub(super) fn hint_at(&mut self, at: Point) -> Option<(Command, Area)> {
        if let Some(bar) = self.bar() {
            return bar
                .buttons()
                .map(|(command, _, area)| (command, area))
                .find(|(_, area)| area.contains(at));
        }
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
        self.session_in_view().is_some() && self.screen().bar.is_none() && self.playback.has_ended()
    }

    pub(super) fn chrome(&mut self) -> Chrome {
        let hint = self.display.pointer.and_then(|at| self.hint_at(at));
        let end_of_hints = if self.playback.is_linked() { self.end_of_hints() } else { 0.0 };
        // On a small screen a review's buttons take the whole foot.
        let has_room_for_signs = !self.screen().is_touch
            || self.pages.top().is_none_or(|page| page.kind() != Kind::Review);
        let key_name = |command| self.preferences.key_name(command);
        let session = self.session_in_view();
        let is_paused = self.playback.is_paused();
        let shows_pause = is_paused && session.is_some() && self.playback.held().is_none();
        let signs = if has_room_for_signs { self.signs() } else { Vec::new() };
        // Laying the bar out is only worth it if there is a sign to stand in it.
        let has_signs = !signs.is_empty() || self.capture.recorded().is_some();
        let spare_of_bar = match self.screen().bar.filter(|_| session.is_some()) {
            Some(_) if has_signs => self.bar().map(|bar| bar.spare()),
            bar => bar,
        };
        let mut chrome = Chrome {
            frame: self.frame(),
            spare_of_bar,
            notice: self.notice_on_show(),
            point: self.signalled_point(),
            ring: self.gamepad.ring().filter(|_| session.is_some()),
            recording: self.capture.recorded().map(|length| length.0 / Ticks::PER_SECOND),
            signs,
            company: session.and_then(company).unwrap_or_default(),
            end_of_hints,
            banner: shows_pause.then(|| {
                let [go_on, step] = [Command::Pause, Command::Step].map(key_name);
                format!("Paused. {go_on} goes on, and {step} steps one frame.")
            }),
            offer: (self.offers_review() && self.preferences.keyboard().pad.is_none())
                .then(|| format!("{}: review", key_name(Command::Review))),
            target: hint.map(|(_, area)| area),
            ..Chrome::default()
        };
        let playing =
            session.filter(|session| !is_paused && !matches!(session, Session::Watching(_)));
        if let Some((session, pointer)) = playing.zip(self.display.pointer) {
            let key = self.handheld().and_then(|place| {
                let key = place
                    .key_at(pointer)
                    .filter(|&key| session.spec().overlay.cap(key).is_some())?;
                Some(place.keys.area(look::handheld::key_area(key)))
            });
            chrome.target = chrome.target.or(key);
            if let Some(target) = self.playback.table().hovered() {
                let has_its_own_words = self.playback.shown().sheet.size.is_some();
                let is_on_a_board = has_its_own_words && target.pointed.square.is_some();
                chrome.target = target.button.filter(|_| !is_on_a_board);
                let words = &target.pointed.words;
                chrome.tip =
                    (!has_its_own_words && !words.is_empty()).then(|| (words.clone(), target.area));
            }
        }
        chrome
    }

    /// The latest notice, or else whatever a linked game is held up by.
    pub(super) fn notice_on_show(&self) -> Option<Notice> {
        self.notices.on_show().cloned().or_else(|| {
            let room = self.session_in_view()?.room()?;
            let asking = room.people().iter().find(|person| person.asks_for.is_some());
            let away = room.people().iter().find(|person| person.is_awaited && person.is_absent);
            let words = match (asking.filter(|_| room.leads()), away) {
                (Some(person), _) => {
                    format!("{} asks for a seat. Open Room to answer.", person.name)
                }
                (_, Some(person)) => format!("Waiting for {}, who is away.", person.name),
                _ => return None,
            };
            Some(Notice::plain(&words))
        })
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
            // A bar has a button for the room instead.
            Session::Hosting(_) | Session::Visiting(..) => {
                self.screen().bar.is_none().then_some("linked")
            }
        });
        self.preferences.is_muted.then_some("muted").into_iter().chain(held.or(state)).collect()
    }
}

fn extra_button(session: &Session) -> Option<Command> {
    match session {
        Session::Playing(..) => (!session.spec().lessons.is_empty()).then_some(Command::Hint),
        _ => session.is_linked().then_some(Command::Room),
    }
}

/// Who a player of a linked game is waiting for. Failing that, each other person with a seat of
/// theirs, or just the names if there are many.
fn company(session: &Session) -> Option<String> {
    let room = session.room().filter(|room| room.has_a_seat())?;
    if let Some(waiting) = room.waiting_for() {
        return Some(waiting);
    }
    let seats = room.seats.iter().zip(&session.spec().options.seating().seats);
    let mut others: Vec<_> = seats.filter(|(state, _)| state.is_person && !state.is_you).collect();
    others.dedup_by(|later, first| later.0.name == first.0.name);
    let named = others.iter().map(|(state, seat)| match others.len() {
        1 | 2 => format!("{} ({})", state.name, seat.title),
        _ => format!("{:.8}", state.name),
    });
    (!others.is_empty()).then(|| format!("With {}", named.collect::<Vec<_>>().join(", ")))
}
