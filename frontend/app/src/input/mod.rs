//! The keyboard and mouse as fingers, a stylus and a hand on the knob.

pub mod key_map;
pub mod pointing;

use std::time::Duration;

use fathom_machine::sheet::{Area, Pane, Point};
use fathom_machine::{Input, Key, Outputs, Overlay, Pen, Sheet, Stroke};

use crate::event::Event;
use crate::keyboard::{Code, Keyboard, PcKey};
use crate::look::handheld;
use pointing::{key_at, pen, region_at, writable_pane_at};

const DOUBLE_CLICK: Duration = Duration::from_millis(300);
const DOUBLE_CLICK_REACH: f32 = 8.0;
/// How far a notch of the wheel turns the knob.
const KNOB_STEP: f32 = 8.0;
/// How far an arrow turns the knob each tick.
const KNOB_SPEED: i8 = 5;

/// What is being held down, and by what.
#[derive(Default)]
pub struct InputState {
    fingers: Vec<(PcKey, Key)>,
    grip: Option<Grip>,
    /// The arrow that is turning the knob.
    turning: Option<PcKey>,
    last_click: Option<Click>,
}

/// A click on the table.
struct Click {
    time: Duration,
    at: Point,
    /// The button that it fell on.
    target: Option<Area>,
}

impl Click {
    /// Whether it is the second half of a double click, on something that the first has uncovered.
    fn is_a_slip_after(&self, first: &Self) -> bool {
        self.time < first.time + DOUBLE_CLICK
            && Area::around(first.at, DOUBLE_CLICK_REACH, DOUBLE_CLICK_REACH).contains(self.at)
            && self.target != first.target
    }
}

/// What the mouse button holds.
enum Grip {
    Key(Key),
    /// The pointer's x at which the knob would read 0.
    Knob(f32),
    /// The LCD, standing in for the knob.
    Lcd,
    /// The pane is given with its place in the window.
    Pen {
        pane: Pane,
        last: Pen,
    },
}

/// What an event can act on, and the time.
pub struct Reach<'a> {
    pub keyboard: &'a Keyboard,
    pub overlay: &'a Overlay,
    pub outputs: &'a Outputs,
    pub shows_table: bool,
    pub now: Duration,
}

impl InputState {
    /// The input that an event amounts to.
    pub fn translate(&mut self, event: Event, reach: &Reach) -> Vec<Input> {
        let knob = reach.outputs.knob;
        match event {
            Event::KeyDown(chord) => {
                // Where no key claims Enter, it presses the one that is lit.
                let lit = reach
                    .outputs
                    .sheet
                    .highlights
                    .first()
                    .copied()
                    .filter(|_| chord.key == PcKey::Named(Code::Enter) && !chord.alt);
                let Some(key) = key_map::keypad_key(chord, reach.keyboard, reach.overlay).or(lit)
                else {
                    let turns = reach.overlay.uses_knob
                        && matches!(chord.key, PcKey::Named(Code::ArrowLeft | Code::ArrowRight));
                    self.turning = turns.then_some(chord.key).or(self.turning);
                    return self.turn_knob(knob).filter(|_| turns).into_iter().collect();
                };
                let inputs = self.press(key);
                self.fingers.push((chord.key, key));
                inputs
            }
            Event::KeyUp(lifted) if self.turning == Some(lifted) => {
                self.turning = None;
                Vec::new()
            }
            Event::KeyUp(lifted) => self
                .fingers
                .extract_if(.., |(finger, _)| *finger == lifted)
                .map(|(_, key)| Input::Release(key))
                .collect(),
            Event::PointerDown(at) if reach.overlay.uses_knob && handheld::PIXELS.contains(at) => {
                self.grip = Some(Grip::Lcd);
                vec![knob_across_lcd(at)]
            }
            Event::PointerDown(at) => self.pointer_down(at, reach),
            Event::PointerMove(at) => match &mut self.grip {
                Some(Grip::Knob(zero)) => vec![Input::Knob((at.0 - *zero) as u8)],
                Some(Grip::Lcd) => vec![knob_across_lcd(at)],
                Some(Grip::Pen { pane, last }) => {
                    let moved = pen(Stroke::Move, pane, at);
                    let is_elsewhere = (moved.x, moved.y) != (last.x, last.y);
                    last.clone_from(&moved);
                    is_elsewhere.then_some(Input::Pen(moved)).into_iter().collect()
                }
                _ => Vec::new(),
            },
            Event::PointerUp(_) => self.let_go().into_iter().collect(),
            Event::Wheel(turn) => {
                vec![Input::Knob((f32::from(knob) + KNOB_STEP * turn as f32) as u8)]
            }
            Event::FocusLost => self.release_all(),
            _ => Vec::new(),
        }
    }

    /// Lifts every finger, and lets go of whatever the pointer holds.
    pub fn release_all(&mut self) -> Vec<Input> {
        self.turning = None;
        let mut inputs: Vec<_> =
            self.fingers.drain(..).map(|(_, key)| Input::Release(key)).collect();
        inputs.extend(self.let_go());
        inputs
    }

    /// What a held arrow does in one tick.
    pub fn turn_knob(&self, knob: u8) -> Option<Input> {
        let by =
            if self.turning? == PcKey::Named(Code::ArrowLeft) { -KNOB_SPEED } else { KNOB_SPEED };
        Some(knob.saturating_add_signed(by)).filter(|&turned| turned != knob).map(Input::Knob)
    }

    fn pointer_down(&mut self, at: Point, reach: &Reach) -> Vec<Input> {
        let sheet: Option<&Sheet> = reach.shows_table.then_some(&reach.outputs.sheet);
        if let Some(key) = key_at(at) {
            let inputs = self.press(key);
            self.grip = Some(Grip::Key(key));
            return inputs;
        }
        if handheld::KNOB.contains(at) {
            self.grip = Some(Grip::Knob(at.0 - f32::from(reach.outputs.knob)));
            return Vec::new();
        }
        let button = sheet.and_then(|sheet| region_at(sheet, at, |region| region.name.is_some()));
        let click = Click { time: reach.now, at, target: button.map(|(_, area)| area) };
        let is_a_slip = self.last_click.as_ref().is_some_and(|last| click.is_a_slip_after(last));
        self.last_click = Some(click);
        if let Some((region, _)) = button {
            let name = region.name.clone().filter(|_| !is_a_slip);
            return name.map(Input::Click).into_iter().collect();
        }
        let Some(pane) = writable_pane_at(sheet, at) else { return Vec::new() };
        let last = pen(Stroke::Down, &pane, at);
        self.grip = Some(Grip::Pen { pane, last: last.clone() });
        vec![Input::Pen(last)]
    }

    /// A second finger on a key that is held is a press too.
    fn press(&mut self, key: Key) -> Vec<Input> {
        let is_held = self.fingers.extract_if(.., |(_, held)| *held == key).count() > 0
            || matches!(self.grip, Some(Grip::Key(held)) if held == key);
        is_held.then_some(Input::Release(key)).into_iter().chain([Input::Press(key)]).collect()
    }

    fn let_go(&mut self) -> Option<Input> {
        match self.grip.take()? {
            Grip::Key(key) => Some(Input::Release(key)),
            Grip::Knob(_) | Grip::Lcd => None,
            Grip::Pen { last, .. } => Some(Input::Pen(Pen { stroke: Stroke::Up, ..last })),
        }
    }
}

/// Its ends lie two pixels in, where the middle of a bat stops.
fn knob_across_lcd((x, _): Point) -> Input {
    let travel = handheld::PIXELS.grown(-handheld::PIXELS.width / 8.0);
    Input::Knob((256.0 * (x - travel.x) / travel.width) as u8)
}
