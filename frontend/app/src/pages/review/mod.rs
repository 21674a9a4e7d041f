//! A finished game, a step at a time, with nothing hidden.

mod graph;
mod mistake;

use std::sync::Arc;

use fathom_kit::palette::{self, BODY, NOTE};
use fathom_kit::screen::Screen;
use fathom_kit::{Button, Element, board, column, row, space, text};
use fathom_machine::sheet::{Area, Paper};
use fathom_machine::{CartridgeSpec, Machine, Outputs, Review, Ticks};
use fathom_tools::analysis::{Analysis, Mistake};

use super::placement::Ground;
use super::{
    Content, Context, Gesture, Kind, LinkRequest, Page, Request, Response, parts, stepped,
};
use crate::coach::Analyst;
use crate::event::Event;
use crate::film::review::{self, STEP};
use crate::input::{OnShow, TableView};
use crate::keyboard::{Code, PcKey};
use crate::look::{SceneBuilder, View, status};
use crate::paint::{Layer, Placed};
use crate::session::Session;

const FILM_KEY: PcKey = PcKey::Symbol('G');
const MISTAKE_KEY: PcKey = PcKey::Symbol('N');
const RETRY_KEY: PcKey = PcKey::Symbol('T');
/// How many steps the up and down arrows go.
const LONG_STEP: isize = 10;
const SLIDER_HEIGHT: f32 = 32.0;
const GRAPH_HEIGHT: f32 = 48.0;
/// What the graph and the words over it take from a table.
const GRAPH_ROOM: f32 = 72.0;

/// A row of controls on a narrow screen. One that is narrower than this has two.
const ROW_HEIGHT: f32 = 48.0;
const LEAST_WIDTH_FOR_ONE_ROW: f32 = 620.0;
/// The same with the buttons of an analysis, for a finger and then with the keys' names on them.
const LEAST_WIDTH_WITH_ANALYSIS: f32 = 760.0;
const LEAST_WIDTH_WITH_KEYS: f32 = 1040.0;
const LEAST_HEIGHT_FOR_A_GRAPH: f32 = 500.0;

pub struct ReviewPage {
    spec: Arc<CartridgeSpec>,
    review: Arc<dyn Review>,
    /// `None` for a guest, who is sent only the pictures.
    analyst: Option<Analyst>,
    step: usize,
    /// The place among the analysis's mistakes of the one that was last gone to.
    chosen_mistake: Option<usize>,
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
    NextMistake,
    TryAgain,
    Film,
    Close,
}

impl ReviewPage {
    pub fn new(spec: Arc<CartridgeSpec>, review: Arc<dyn Review>) -> Self {
        Self {
            spec,
            review,
            analyst: None,
            step: 0,
            chosen_mistake: None,
            table: TableView::default(),
            scenes: SceneBuilder::default(),
            shown: None,
            asked_for: None,
            playing: None,
        }
    }

    /// The review of a machine's match, with its analysis. `None` unless that is over.
    pub fn of(machine: &Machine) -> Option<Self> {
        let review: Arc<dyn Review> = machine.current_match()?.review()?.into();
        let analyst = Some(Analyst::new(machine.clone(), &*review));
        Some(Self { analyst, ..Self::new(Arc::clone(machine.spec()), review) })
    }

    /// The same, going through the game by itself.
    pub fn playing(self) -> Self {
        Self { playing: Some(0), ..self }
    }

    /// Where the handheld and the table go, in a review with no graph.
    pub fn screen(context: &Context) -> Screen {
        Self::screen_over(context, context.frame.width < LEAST_WIDTH_FOR_ONE_ROW)
    }

    fn screen_over(context: &Context, has_two_rows: bool) -> Screen {
        let rows = if has_two_rows { 2.0 } else { 1.0 };
        review::screen(context.frame, context.is_touch, rows * ROW_HEIGHT + 4.0)
    }

    fn has_two_rows(&self, context: &Context) -> bool {
        let least_width = match self.analyst {
            None => LEAST_WIDTH_FOR_ONE_ROW,
            Some(_) if context.is_touch => LEAST_WIDTH_WITH_ANALYSIS,
            Some(_) => LEAST_WIDTH_WITH_KEYS,
        };
        context.frame.width < least_width
    }

    /// Where the handheld and the table go in this review.
    fn own_screen(&self, context: &Context) -> Screen {
        let mut screen = Self::screen_over(context, self.has_two_rows(context));
        if self.has_a_row_for_the_graph(context) {
            screen.table.height -= GRAPH_ROOM;
        }
        screen
    }

    /// A phone on its side has no height to spare, so there the graph stands among the buttons.
    fn has_a_row_for_the_graph(&self, context: &Context) -> bool {
        self.is_analysed() && context.frame.height >= LEAST_HEIGHT_FOR_A_GRAPH
    }

    /// Whether there is an analysis, or may yet be.
    fn is_analysed(&self) -> bool {
        self.analysis().is_some() || self.analyst.as_ref().and_then(Analyst::progress).is_some()
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analyst.as_ref()?.analysis.as_ref()
    }

    fn mistakes(&self) -> &[Mistake] {
        self.analysis().map_or(&[], |analysis| &analysis.mistakes)
    }

    /// The place of the mistake that was made at this step. Of several, it is the one last gone to.
    fn mistake_on_show(&self) -> Option<usize> {
        let is_here = |&place: &usize| self.mistakes()[place].decision.step == self.step;
        self.chosen_mistake.filter(is_here).or_else(|| (0..self.mistakes().len()).find(is_here))
    }

    fn go_to_the_next_mistake(&mut self) {
        let mistakes = self.mistakes();
        let later = mistakes.iter().position(|mistake| mistake.decision.step > self.step);
        let next = self.mistake_on_show().map(|place| place + 1).or(later);
        let next = next.filter(|&place| place < mistakes.len()).unwrap_or(0);
        if let Some(step) = mistakes.get(next).map(|mistake| mistake.decision.step) {
            self.stop_at(step);
            self.chosen_mistake = Some(next);
        }
    }

    /// The machine, if its game was played on one handset and so can be again.
    fn machine_to_retry(&self) -> Option<&Machine> {
        let machine = &self.analyst.as_ref()?.machine;
        (machine.options().handsets() == 1).then_some(machine)
    }

    /// The game before the mistake on show, or else before the last decisions up to this step.
    fn position(&self) -> Option<Machine> {
        let decisions = self.review.decisions();
        let latest = decisions.iter().rfind(|decision| decision.step <= self.step)?.step;
        let first = decisions.iter().find(|decision| decision.step == latest)?;
        let decision =
            self.mistake_on_show().map_or(first, |place| &self.mistakes()[place].decision);
        self.machine_to_retry()?.earlier(decision.actions_before)
    }

    /// The request for a GIF of the whole review.
    pub fn film(&self, context: &Context) -> Request {
        let view = View::Screen(Self::screen(context));
        let spec = Arc::clone(&self.spec);
        let shots = review::shots(spec, Arc::clone(&self.review), context.appearance.clone(), view);
        Request::FilmReview(Arc::clone(&self.spec), view.frame(), Box::new(shots))
    }

    fn shown(&mut self, context: &Context) -> Outputs {
        let screen = self.own_screen(context);
        // A guest's copy of the review cannot be zoomed or pointed at, so its host's word is better.
        if let Some(Session::Visiting(guest, _)) = context.session
            && let Some(outputs) = guest.looked_at().filter(|_| self.analyst.is_none())
        {
            self.table.follow(&outputs.sheet, &screen);
            return outputs.clone();
        }
        let mut paper = self.table.paper(&screen);
        paper.names = context.session.map(Session::names).unwrap_or_default();
        let mistake = self.mistake_on_show().map(|place| &self.mistakes()[place]);
        paper.coaching = mistake.map(|mistake| Arc::new(mistake::card(mistake, &self.spec)));
        self.shown.take_if(|(step, known, _)| *step != self.step || *known != paper);
        let (.., outputs) = self.shown.get_or_insert_with(|| {
            let outputs = self.review.step_on(self.step, &paper);
            self.table.follow(&outputs.sheet, &screen);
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
        let mut parts = vec![
            parts::keyed(context, play, "Enter").small().on_press(Action::Play).min_width(56.0),
            arrow("←", -1, "Earlier"),
            arrow("→", 1, "Later"),
        ];
        if self.is_analysed() {
            let why_not = self.mistakes().is_empty().then_some("No mistake is marked.");
            let next = parts::keyed(context, Button::new("Next mistake"), "N").small();
            parts.push(next.unless(why_not, Action::NextMistake));
        }
        parts.push(if self.has_a_row_for_the_graph(context) {
            space().grow()
        } else {
            board(0).height(SLIDER_HEIGHT).control(Action::Slider, "Step").grow()
        });
        let count = format!("{} of {}", self.step + 1, self.review.steps());
        parts.push(text(count, BODY.coloured(palette::SILVER).right()).width(76.0));
        parts
    }

    /// The graph, under each side's chances at this step.
    fn graph(&self) -> Element<Action> {
        let words = self
            .analysis()
            .map(|analysis| graph::chances_in_words(analysis, self.step, &self.spec));
        let key = |(side, words): (usize, String)| {
            let swatch =
                space().width(10.0).height(10.0).filled(graph::side_colour(&self.spec, side), 2.0);
            row([swatch, text(words, NOTE.coloured(palette::SILVER))]).aligned().gap(3.0)
        };
        let keys = row(words.into_iter().flatten().map(key)).gap(6.0).height(16.0);
        column([keys, board(0).height(GRAPH_HEIGHT).control(Action::Slider, "Step")]).gap(2.0)
    }

    /// The buttons that leave the page, or make a film of it.
    fn exits(&self, context: &Context) -> Vec<Element<Action>> {
        let close = parts::keyed(context, Button::new("Close"), "Esc");
        let film = parts::keyed(context, Button::new("Save as a GIF"), "G");
        let mut exits = vec![close.small().on_press(Action::Close)];
        exits.extend(context.abilities().export.then(|| film.small().on_press(Action::Film)));
        if self.machine_to_retry().is_some() && !context.abilities().only_visit {
            let label = "Try again from here";
            let words = if context.is_compact() { "Try again" } else { label };
            let retry = parts::keyed(context, Button::new(words), "T").small();
            exits.push(retry.on_press(Action::TryAgain).control(Action::TryAgain, label));
        }
        exits
    }
}

impl Page for ReviewPage {
    const KIND: Kind = Kind::Review;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let exits = row(self.exits(context).into_iter().map(Element::stretch)).gap(6.0);
        let transport = row(self.transport(context)).aligned().gap(6.0);
        let foot = if self.has_two_rows(context) {
            column([transport, exits]).gap(4.0).padding(6.0, 4.0)
        } else {
            // The signs of recording and muting go at the right.
            let signs = space().width(if context.is_touch { 0.0 } else { status::RESERVED });
            row([exits, transport.grow(), signs]).aligned().gap(16.0).padding(12.0, 2.0)
        };
        let table = self.own_screen(context).table;
        let graph = self.has_a_row_for_the_graph(context).then(|| {
            row([space().width(table.x), self.graph().padding(6.0, 0.0).width(table.width)])
        });
        Content::headless(
            Ground::WholeFrame,
            space(),
            column(graph.into_iter().chain([foot])).gap(2.0),
        )
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        match action {
            Action::Play => {
                self.playing = self.playing.xor(Some(0));
                self.show(if self.step == self.last_step() { 0 } else { self.step });
            }
            Action::Go(by) => self.stop_at(stepped(self.step, by, self.review.steps())),
            Action::NextMistake => self.go_to_the_next_mistake(),
            Action::TryAgain => {
                if let Some(machine) = self.position() {
                    return Request::TryAgain(Box::new(machine)).into();
                }
            }
            Action::Film if context.abilities().export => return self.film(context).into(),
            Action::Slider | Action::Film => {}
            Action::Close => return Request::Back.into(),
        }
        Response::Done
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        let action = match (gesture, gesture.code(), gesture.direction()) {
            _ if gesture.is(FILM_KEY) => Action::Film,
            _ if gesture.is(MISTAKE_KEY) => Action::NextMistake,
            _ if gesture.is(RETRY_KEY) => Action::TryAgain,
            (Gesture::Wheel(turn), ..) => Action::Go(turn),
            (_, Some(Code::Home), _) => Action::Go(isize::MIN),
            (_, Some(Code::End), _) => Action::Go(isize::MAX),
            (.., Some((across, down))) => Action::Go(across + LONG_STEP * down),
            _ => return Response::Ignored,
        };
        self.press(action, context)
    }

    fn takes(&self, key: PcKey) -> bool {
        [FILM_KEY, MISTAKE_KEY, RETRY_KEY].contains(&key)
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
        match (self.analysis(), self.analyst.as_ref().and_then(Analyst::progress)) {
            (Some(analysis), _) => graph::draw(layer, area, analysis, self.step, &self.spec),
            (None, Some(progress)) => graph::draw_progress(layer, area, progress),
            (None, None) => review::slider(layer, area, self.step, self.review.steps()),
        }
    }

    fn status(&self, _: &Context) -> String {
        let mistake =
            self.mistake_on_show().map(|place| mistake::card(&self.mistakes()[place], &self.spec));
        mistake.map(|card| card.in_words()).unwrap_or_default()
    }

    fn scene(&mut self, context: &Context) -> Vec<Placed> {
        if self.scenes.appearance() != context.appearance {
            self.scenes = SceneBuilder::new(context.appearance.clone());
        }
        let outputs = self.shown(context);
        let view = View::Screen(self.own_screen(context));
        self.scenes.scrolls.clone_from(&self.table.scrolls);
        self.scenes.scene(&self.spec, &outputs, Ticks(0), view).layers
    }

    fn handle_in_scene(&mut self, event: Event, context: &Context) -> bool {
        let sheet = &self.shown(context).sheet;
        let now = context.storage.platform().now();
        let screen = &self.own_screen(context);
        self.table.handle(event, OnShow { sheet, screen, now }).is_some()
    }

    fn poll(&mut self, context: &Context) -> Response {
        if let Some(analyst) = &mut self.analyst {
            let has_changed = analyst.poll(context.storage.platform(), &*self.review);
            return if has_changed { Response::Done } else { Response::Ignored };
        }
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

    fn is_moving(&self) -> bool {
        self.playing.is_some() || (self.is_analysed() && self.analysis().is_none())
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
