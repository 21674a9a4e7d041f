//! A finished game, a step at a time, with nothing hidden.

use std::sync::Arc;

use fathom_kit::palette::{self, BODY};
use fathom_kit::screen::Screen;
use fathom_kit::{Button, Element, board, column, row, space, text};
use fathom_machine::sheet::{Area, Paper};
use fathom_machine::{CartridgeSpec, Outputs, Review, Ticks};

use super::placement::Ground;
use super::{
    Content, Context, Gesture, Kind, LinkRequest, Page, Request, Response, parts, stepped,
};
use crate::event::Event;
use crate::film::review::{self, STEP};
use crate::input::{OnShow, TableView};
use crate::keyboard::{Code, PcKey};
use crate::look::{SceneBuilder, View, status};
use crate::paint::{Layer, Placed};
use crate::session::Session;

const FILM_KEY: PcKey = PcKey::Symbol('G');
/// How many steps the up and down arrows go.
const LONG_STEP: isize = 10;
const SLIDER_HEIGHT: f32 = 32.0;

/// A row of controls on a narrow screen. One that is narrower than this has two.
const ROW_HEIGHT: f32 = 48.0;
const LEAST_WIDTH_FOR_ONE_ROW: f32 = 620.0;

pub struct ReviewPage {
    spec: Arc<CartridgeSpec>,
    review: Arc<dyn Review>,
    step: usize,
    table: TableView,
    scenes: SceneBuilder,
    /// With the step and the paper that it is of.
    shown: Option<(usize, Paper, Outputs)>,
    /// The step and the paper that a host was last asked for.
    asked_for: Option<(usize, Paper)>,
    /// The ticks that this step has been on show, while it plays by itself.
    playing: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    Go(isize),
    Slider,
    Film,
    Close,
}

impl ReviewPage {
    pub fn new(spec: Arc<CartridgeSpec>, review: Arc<dyn Review>) -> Self {
        Self {
            spec,
            review,
            step: 0,
            table: TableView::default(),
            scenes: SceneBuilder::default(),
            shown: None,
            asked_for: None,
            playing: None,
        }
    }

    /// The same, going through the game by itself.
    pub fn playing(self) -> Self {
        Self { playing: Some(0), ..self }
    }

    /// Where the handheld and the table go.
    pub fn screen(context: &Context) -> Screen {
        let rows = if context.frame.width < LEAST_WIDTH_FOR_ONE_ROW { 2.0 } else { 1.0 };
        review::screen(context.frame, context.is_touch, rows * ROW_HEIGHT + 4.0)
    }

    fn shown(&mut self, context: &Context) -> Outputs {
        // A guest's copy of the review cannot be zoomed or pointed at, so its host's word is better.
        if let Some(Session::Visiting(guest, _)) = context.session
            && let Some(outputs) = guest.looked_at()
        {
            self.table.follow(&outputs.sheet, &Self::screen(context));
            return outputs.clone();
        }
        let mut paper = self.table.paper(&Self::screen(context));
        paper.names = context.session.map(Session::names).unwrap_or_default();
        self.shown.take_if(|(step, known, _)| *step != self.step || *known != paper);
        let (.., outputs) = self.shown.get_or_insert_with(|| {
            let outputs = self.review.step_on(self.step, &paper);
            self.table.follow(&outputs.sheet, &Self::screen(context));
            (self.step, paper, outputs)
        });
        outputs.clone()
    }

    fn last_step(&self) -> usize {
        self.review.steps().saturating_sub(1)
    }

    fn show(&mut self, step: usize) {
        if step != self.step {
            self.table.note_input();
            self.step = step;
        }
    }

    fn stop_at(&mut self, step: usize) {
        self.playing = None;
        self.show(step);
    }

    /// The buttons that go through the game, the slider and the count.
    fn transport(&self, context: &Context) -> Vec<Element<Action>> {
        let play = Button::main(if self.playing.is_some() { "Stop" } else { "Play" });
        let arrow = |sign: &str, by, label: &str| {
            Button::new(sign)
                .small()
                .on_press(Action::Go(by))
                .control(Action::Go(by), label)
                .width(44.0)
        };
        let count = format!("{} of {}", self.step + 1, self.review.steps());
        let slider = board(0).height(SLIDER_HEIGHT).control(Action::Slider, "Step");
        vec![
            parts::keyed(context, play, "Enter").small().on_press(Action::Play).min_width(56.0),
            arrow("←", -1, "Earlier"),
            arrow("→", 1, "Later"),
            slider.grow(),
            text(count, BODY.coloured(palette::SILVER).right()).width(76.0),
        ]
    }

    /// The buttons that leave the page, or make a film of it.
    fn exits(context: &Context) -> Vec<Element<Action>> {
        let close = parts::keyed(context, Button::new("Close"), "Esc");
        let film = parts::keyed(context, Button::new("Save as a GIF"), "G");
        let mut exits = vec![close.small().on_press(Action::Close)];
        exits.extend(context.abilities().export.then(|| film.small().on_press(Action::Film)));
        exits
    }
}

impl Page for ReviewPage {
    const KIND: Kind = Kind::Review;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let exits = row(Self::exits(context).into_iter().map(Element::stretch)).gap(6.0);
        let transport = row(self.transport(context)).aligned().gap(6.0);
        let foot = if context.frame.width < LEAST_WIDTH_FOR_ONE_ROW {
            column([transport, exits]).gap(4.0).padding(6.0, 4.0)
        } else {
            // The signs of recording and muting go at the right.
            let signs = space().width(if context.is_touch { 0.0 } else { status::RESERVED });
            row([exits, transport.grow(), signs]).aligned().gap(16.0).padding(12.0, 2.0)
        };
        Content::headless(Ground::WholeFrame, space(), foot)
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        match action {
            Action::Play => {
                self.playing = self.playing.xor(Some(0));
                self.show(if self.step == self.last_step() { 0 } else { self.step });
            }
            Action::Go(by) => self.stop_at(stepped(self.step, by, self.review.steps())),
            Action::Film if context.abilities().export => {
                let spec = Arc::clone(&self.spec);
                let appearance = context.appearance.clone();
                let view = View::Screen(Self::screen(context));
                let shots = review::shots(spec, Arc::clone(&self.review), appearance, view);
                return Request::FilmReview(view.frame(), Box::new(shots)).into();
            }
            Action::Slider | Action::Film => {}
            Action::Close => return Request::Back.into(),
        }
        Response::Done
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        let action = match (gesture, gesture.code(), gesture.direction()) {
            _ if gesture.is(FILM_KEY) => Action::Film,
            (Gesture::Wheel(turn), ..) => Action::Go(turn),
            (_, Some(Code::Home), _) => Action::Go(isize::MIN),
            (_, Some(Code::End), _) => Action::Go(isize::MAX),
            (.., Some((across, down))) => Action::Go(across + LONG_STEP * down),
            _ => return Response::Ignored,
        };
        self.press(action, context)
    }

    fn takes(&self, key: PcKey) -> bool {
        key == FILM_KEY
    }

    fn focus(&self, _: &Context) -> Option<Action> {
        Some(Action::Play)
    }

    fn slide(&mut self, action: Action, along: f32) -> bool {
        if action == Action::Slider {
            self.stop_at((along * self.last_step() as f32).round() as usize);
        }
        action == Action::Slider
    }

    fn draw_board(&self, _: usize, area: Area, layer: &mut Layer, _: &Context) {
        review::slider(layer, area, self.step, self.review.steps());
    }

    fn scene(&mut self, context: &Context) -> Vec<Placed> {
        if self.scenes.appearance() != context.appearance {
            self.scenes = SceneBuilder::new(context.appearance.clone());
        }
        let outputs = self.shown(context);
        self.scenes.scrolls.clone_from(&self.table.scrolls);
        self.scenes
            .scene(&self.spec, &outputs, Ticks(0), View::Screen(Self::screen(context)))
            .layers
    }

    fn handle_in_scene(&mut self, event: Event, context: &Context) -> bool {
        let sheet = &self.shown(context).sheet;
        let now = context.storage.platform().now();
        self.table.handle(event, OnShow { sheet, screen: &Self::screen(context), now }).is_some()
    }

    fn poll(&mut self, context: &Context) -> Response {
        if !matches!(context.session, Some(Session::Visiting(..))) {
            return Response::Ignored;
        }
        let wanted = (self.step, self.table.paper(&Self::screen(context)));
        if self.asked_for.as_ref() == Some(&wanted) {
            return Response::Ignored;
        }
        let (step, paper) = self.asked_for.insert(wanted).clone();
        Request::Link(LinkRequest::LookAt(step, paper)).into()
    }

    fn tick(&mut self) -> bool {
        self.playing = self.playing.map(|ticks| (ticks + 1) % STEP.0);
        let is_due = self.playing == Some(0);
        if is_due {
            self.show(stepped(self.step, 1, self.review.steps()));
            self.playing = self.playing.filter(|_| self.step < self.last_step());
        }
        is_due
    }
}
