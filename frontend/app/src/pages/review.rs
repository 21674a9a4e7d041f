//! A finished game, a step at a time, with nothing hidden.

use std::sync::Arc;

use fathom_kit::palette::{self, BODY};
use fathom_kit::{Button, Element, banner, board, column, row, space, text};
use fathom_machine::sheet::Area;
use fathom_machine::{CartridgeSpec, Outputs, Review, Ticks};

use super::placement::Ground;
use super::{Content, Context, Gesture, Kind, Page, Request, Response, parts, stepped};
use crate::film::review::{self, STEP};
use crate::keyboard::{Code, PcKey};
use crate::look::{self, SceneBuilder, View, status, table};
use crate::paint::{Layer, Scene};

const FILM_KEY: PcKey = PcKey::Symbol('G');
/// How many steps the up and down arrows go.
const LONG_STEP: isize = 10;
const SLIDER_HEIGHT: f32 = 32.0;

const WHOLE_SCENE_BOARD: usize = 0;
const TABLE_BOARD: usize = 1;
const SLIDER_BOARD: usize = 2;

pub struct ReviewPage {
    spec: Arc<CartridgeSpec>,
    review: Arc<dyn Review>,
    step: usize,
    shown: Outputs,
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
        Self { spec, shown: review.step(0), review, step: 0, playing: None }
    }

    fn last_step(&self) -> usize {
        self.review.steps().saturating_sub(1)
    }

    fn show(&mut self, step: usize) {
        if step != self.step {
            self.shown = self.review.step(step);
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
        let slider = board(SLIDER_BOARD).height(SLIDER_HEIGHT).control(Action::Slider, "Step");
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
        let mut buttons = Self::exits(context);
        if context.frame.width >= look::WIDE.width && !context.is_compact() {
            buttons.push(space().width(20.0));
            buttons.extend(self.transport(context));
            // The signs of recording and muting go at the right.
            buttons.push(space().width(status::RESERVED));
            let foot = row(buttons).aligned().gap(8.0).padding(20.0, 3.0);
            return Content::headless(
                Ground::WholeFrame,
                column([board(WHOLE_SCENE_BOARD).grow()]),
                foot,
            );
        }
        let height = context.width() * table::PAPER.height / table::PAPER.width;
        let prompt = banner(&self.shown.sheet.prompt, self.spec.overlay.colour);
        let body = column([prompt, board(TABLE_BOARD).height(height.floor())]).gap(8.0);
        let exits = row(buttons.into_iter().map(Element::stretch)).gap(6.0).stretch();
        let transport = row(self.transport(context)).aligned().gap(6.0).min_width(300.0).stretch();
        Content::headless(Ground::Backdrop, body, row([transport, exits]).wrapping().gap(8.0))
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
                let shots = review::shots(spec, Arc::clone(&self.review), appearance, View::Window);
                return Request::FilmReview(Box::new(shots)).into();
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

    fn draw_board(&self, number: usize, area: Area, layer: &mut Layer, context: &Context) {
        match number {
            WHOLE_SCENE_BOARD => {
                let mut builder = SceneBuilder::new(context.appearance.clone());
                let scene = builder.scene(&self.spec, &self.shown, Ticks(0), View::Window);
                // The handheld and the table fill all of the frame but its status line.
                let frame = Area { height: area.height.min(scene.frame.height), ..scene.frame };
                layer.miniature(&Scene { frame, ..scene }, area);
            }
            TABLE_BOARD => {
                let mut sheet = Layer::default();
                sheet.fill(table::PAPER, 14.0, palette::PAPER);
                table::marks(&mut sheet, &self.shown.sheet);
                layer.miniature(&Scene { frame: table::PAPER, layers: vec![sheet.into()] }, area);
            }
            _ => review::slider(layer, area, self.step, self.review.steps()),
        }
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
