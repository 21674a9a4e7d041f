//! The window's picture.

use fathom_machine::Ticks;
use fathom_machine::sheet::{Area, Point};

use super::{App, context};
use crate::keyboard::Command;
use crate::look::{self, handheld, status};
use crate::paint::Scene;
use crate::record::View;
use crate::window::chrome::{self, Chrome};
use crate::window::hands;
use crate::window::pages::Context;
use crate::window::session::Session;

impl App {
    pub fn title(&self) -> String {
        self.in_view()
            .map_or("Fathom".into(), |session| format!("{} - Fathom", session.spec().title))
    }

    pub fn frame(&self) -> Area {
        if self.in_view().is_some() && !self.shows_table { look::NARROW } else { look::WIDE }
    }

    fn hints(&self) -> &'static [Command] {
        match self.pages.last() {
            Some(page) => page.hints(),
            None if self.session.as_ref().is_some_and(Session::is_linked) => status::LINKED,
            None => status::in_play(self.goes_back_by_decisions(), self.can_redo()),
        }
    }

    /// As it goes into pictures and GIFs.
    pub(super) fn scene(&mut self) -> Scene {
        let mut layers = match (self.pages.last(), &self.session) {
            (Some(page), _) => page.layers(
                self.page_layer.get(self.page_changes, |layer, _| page.draw(layer, context!(self))),
            ),
            (None, Some(session)) => {
                let view = if self.shows_table { View::Window } else { View::Handheld };
                self.stage.scene(session.spec(), &self.shown, session.now(), view).layers
            }
            (None, None) => Vec::new(),
        };
        layers.push(self.stage.hints(self.frame(), self.hints()));
        Scene { frame: self.frame(), layers }
    }

    pub fn scene_with_chrome(&mut self) -> Scene {
        let (pointer, keyboard) = (self.pointer.unwrap_or((-1.0, -1.0)), self.keyboard());
        let is_paused = self.is_paused && self.in_view().is_some() && self.hold.is_none();
        let mut chrome = Chrome {
            frame: self.frame(),
            notice: self.notices.front().map(|(notice, _)| notice.clone()),
            recording: self.studio.rolling().map(|length| length.0 / Ticks::PER_SECOND),
            signs: self.signs(),
            company: self.company().unwrap_or_default(),
            banner: is_paused.then(|| {
                let [go, step] =
                    [Command::Pause, Command::Step].map(|command| keyboard.name_of(command));
                format!("Paused. {go} goes on, and {step} steps one frame.")
            }),
            offer: self
                .offers_review()
                .then(|| format!("{}: review", keyboard.name_of(Command::Review))),
            target: self
                .hint_at(pointer)
                .map(|(_, area)| Area::around(area.centre(), area.width + 14.0, area.height)),
            ..Chrome::default()
        };
        if let Some(session) = self
            .in_view()
            .filter(|session| !self.is_paused && !matches!(session, Session::Watching(_)))
        {
            let key =
                hands::key_at(pointer).filter(|&key| session.spec().overlay.cap(key).is_some());
            chrome.target = chrome.target.or(key.map(handheld::key_area));
            if self.shows_table {
                chrome.point_at(&self.shown.sheet, pointer);
            }
        }
        let mut scene = self.scene();
        scene.layers.push(self.chrome_layer.get(chrome, |layer, chrome| chrome.draw(layer)));
        scene
    }

    /// Each other person with a seat of theirs, or just the names if there are many.
    fn company(&self) -> Option<String> {
        let session = self.in_view().filter(|session| session.is_linked())?;
        let seats = self.room.as_ref()?.seats.iter().zip(&session.spec().options.seating().seats);
        let mut others: Vec<_> = seats.filter(|seat| seat.0.is_person && !seat.0.is_you).collect();
        others.dedup_by(|later, first| later.0.name == first.0.name);
        let named = others.iter().map(|(sitter, seat)| match others.len() {
            1 | 2 => format!("{} ({})", sitter.name, seat.title),
            _ => format!("{:.8}", sitter.name),
        });
        (!others.is_empty()).then(|| format!("With {}", named.collect::<Vec<_>>().join(", ")))
    }

    fn signs(&self) -> Vec<&'static str> {
        let held = self.hold.as_ref().map(|hold| match hold.command {
            Command::Rewind => "← rewinding",
            Command::TakeBack => "← taking back",
            Command::Redo => "redoing →",
            _ => "fast →",
        });
        let state = self.in_view().and_then(|session| match session {
            Session::Watching(_) => Some("▶ tape"),
            Session::Playing(game, _) => game.is_practice().then_some("practice"),
            Session::Hosting(_) | Session::Visiting(..) => Some("linked"),
        });
        self.is_muted.then_some("muted").into_iter().chain(held.or(state)).collect()
    }

    fn offers_review(&self) -> bool {
        self.in_view().is_some() && self.shows_table && self.shown.is_over && self.shown.is_ready
    }

    pub(super) fn hint_at(&self, at: Point) -> Option<(Command, Area)> {
        if (at.1 - status::MIDDLE).abs() > 12.0 {
            return None;
        }
        let offer = self.offers_review().then_some((Command::Review, chrome::OFFER));
        let hints = status::layout(self.frame(), self.keyboard(), self.hints());
        offer.into_iter().chain(hints).find(|(_, area)| area.grown(7.0).contains(at))
    }
}
