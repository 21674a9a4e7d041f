//! A finished game, a step at a time, with nothing hidden.

use std::sync::Arc;

use fathom_machine::sheet::Area;
use fathom_machine::{CartridgeSpec, Review, Ticks};

use super::buttons::button;
use super::{Context, Gesture, Page, Wish, stepped};
use crate::keyboard::{Code, Command, PcKey};
use crate::look::{Dressing, Stage, status};
use crate::paint::{Layer, Scene};
use crate::record::View;
use crate::record::review::{self, SLIDER, STEP};

const fn at_the_foot(x: f32, width: f32) -> Area {
    Area::new(x, status::MIDDLE - 13.0, width, 26.0)
}

const CLOSE: Area = at_the_foot(20.0, 100.0);
const FILM: Area = at_the_foot(128.0, 150.0);
const PLAY: Area = at_the_foot(364.0, 136.0);
const EARLIER: Area = at_the_foot(508.0, 52.0);
const LATER: Area = at_the_foot(566.0, 52.0);

pub(in crate::window) struct ReviewPage {
    spec: Arc<CartridgeSpec>,
    review: Arc<dyn Review>,
    stage: Stage,
    step: usize,
    scene: Scene,
    /// The ticks that this step has been on show, while it plays by itself.
    playing: Option<u64>,
    is_sliding: bool,
}

impl ReviewPage {
    pub fn new(spec: Arc<CartridgeSpec>, review: Arc<dyn Review>, dressing: &Dressing) -> Self {
        let stage = Stage::new(dressing.clone());
        let mut page = Self {
            spec,
            review,
            stage,
            step: 0,
            scene: Scene::default(),
            playing: None,
            is_sliding: false,
        };
        page.show(0);
        page
    }

    fn show(&mut self, step: usize) {
        if step != self.step || self.scene.layers.is_empty() {
            self.scene =
                self.stage.scene(&self.spec, &self.review.step(step), Ticks(0), View::Window);
        }
        self.step = step;
    }
}

impl Page for ReviewPage {
    fn handle(&mut self, gesture: Gesture, context: &Context) -> Option<Wish> {
        let steps = self.review.steps();
        self.is_sliding = gesture.clicks(SLIDER.grown(9.0))
            || (self.is_sliding && !matches!(gesture, Gesture::Unclick));
        let step = match gesture {
            Gesture::Click(at) | Gesture::Hover(at) if self.is_sliding => {
                (((at.0 - SLIDER.x) / SLIDER.width).clamp(0.0, 1.0) * (steps - 1) as f32).round()
                    as usize
            }
            _ if gesture.clicks(CLOSE) => return Some(Wish::Back),
            _ if gesture.clicks(FILM) || gesture.is(PcKey::Symbol('G')) => {
                let (spec, review) = (Arc::clone(&self.spec), Arc::clone(&self.review));
                return Some(Wish::Film(Box::new(review::shots(
                    spec,
                    review,
                    context.dressing.clone(),
                    View::Window,
                ))));
            }
            _ if gesture.clicks(PLAY) || gesture.confirms() => {
                self.playing = self.playing.xor(Some(0));
                self.show(if self.step + 1 == steps { 0 } else { self.step });
                return None;
            }
            _ if gesture.is(PcKey::Named(Code::Home)) => 0,
            _ if gesture.is(PcKey::Named(Code::End)) => steps - 1,
            _ if gesture.clicks(EARLIER) => stepped(self.step, -1, steps),
            _ if gesture.clicks(LATER) => stepped(self.step, 1, steps),
            Gesture::Scroll(turn) => stepped(self.step, turn, steps),
            _ => gesture
                .arrow()
                .map(|(across, down)| stepped(self.step, across + 10 * down, steps))?,
        };
        self.playing = None;
        self.show(step);
        None
    }

    fn draw(&self, layer: &mut Layer, _: &Context) {
        button(layer, CLOSE, "Esc: close", false);
        button(layer, FILM, "G: save as a GIF", false);
        button(
            layer,
            PLAY,
            if self.playing.is_some() { "Enter: stop" } else { "Enter: play" },
            true,
        );
        button(layer, EARLIER, "←", false);
        button(layer, LATER, "→", false);
        review::slider(layer, self.step, self.review.steps());
    }

    fn layers(&self, drawn: Arc<Layer>) -> Vec<Arc<Layer>> {
        self.scene.layers.iter().cloned().chain([drawn]).collect()
    }

    fn tick(&mut self) -> bool {
        self.playing = self.playing.map(|ticks| (ticks + 1) % STEP.0);
        let is_due = self.playing == Some(0);
        if is_due {
            self.show(stepped(self.step, 1, self.review.steps()));
            self.playing.take_if(|_| self.step + 1 == self.review.steps());
        }
        is_due
    }

    fn command(&self) -> Option<Command> {
        Some(Command::Review)
    }

    fn takes(&self, key: PcKey) -> bool {
        key == PcKey::Symbol('G')
    }

    fn hints(&self) -> &'static [Command] {
        &[]
    }
}
