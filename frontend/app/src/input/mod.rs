//! The keyboard and the pointer as fingers on the handheld. The table's are in `table_view`.

pub mod key_map;
mod pointing;
mod table_view;

use fathom_machine::sheet::{Area, Point};
use fathom_machine::{Input, Key, Outputs, Overlay, Pen, Stroke};

use crate::event::Event;
use crate::keyboard::{Code, Keyboard, PcKey};
use crate::look::HandheldPlace;
pub use table_view::{OnShow, TableView};

/// How far a notch of the wheel turns the knob.
const KNOB_STEP: f32 = 8.0;
/// How far an arrow turns the knob each tick.
const KNOB_SPEED: i8 = 5;

/// What is being held down, and by what.
#[derive(Default)]
pub struct InputState {
    fingers: Vec<(PcKey, Key)>,
    grip: Option<Grip>,
    /// The keys under the fingers on a screen, apart from the first finger, which is the pointer.
    other_fingers: Vec<Key>,
    /// The arrow that is turning the knob.
    turning: Option<PcKey>,
}

/// What the mouse button holds.
enum Grip {
    Key(Key),
    /// The pointer's x at which the knob would read 0.
    Knob(f32),
    /// The LCD, standing in for the knob.
    Lcd,
    /// The stylus on the LCD.
    Pen(Pen),
}

/// What an event can act on.
pub struct Reach<'a> {
    pub keyboard: &'a Keyboard,
    pub overlay: &'a Overlay,
    pub outputs: &'a Outputs,
    /// `None` if the screen does not show it.
    pub handheld: Option<HandheldPlace>,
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
                    let turn = self.turn_knob(knob).filter(|_| turns);
                    let is_plain = !chord.control && !chord.alt;
                    return turn
                        .or(shortcut(chord.key, reach).filter(|_| is_plain))
                        .into_iter()
                        .collect();
                };
                let inputs = self.press(key);
                self.fingers.push((chord.key, key));
                inputs
            }
            Event::KeyRepeat(key) => shortcut(key, reach).into_iter().collect(),
            Event::OtherFingerDown(at) => {
                let key = reach.handheld.and_then(|place| place.key_at(at));
                let inputs = key.map(|key| self.press(key)).unwrap_or_default();
                self.other_fingers.extend(key);
                inputs
            }
            Event::FingerUp(from) => {
                let key = reach.handheld.and_then(|place| place.key_at(from));
                self.other_fingers.retain(|&held| Some(held) != key);
                self.grip.take_if(|grip| matches!(grip, Grip::Key(held) if Some(*held) == key));
                key.map(Input::Release).into_iter().collect()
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
            Event::PointerDown(at) => self.pointer_down(at, reach),
            Event::PointerMove(at) => {
                reach.handheld.and_then(|place| self.drag(at, &place)).into_iter().collect()
            }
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
        inputs.extend(self.other_fingers.drain(..).map(Input::Release));
        inputs.extend(self.let_go());
        inputs
    }

    pub fn is_turning(&self) -> bool {
        self.turning.is_some()
    }

    /// What a held arrow does in one tick.
    pub fn turn_knob(&self, knob: u8) -> Option<Input> {
        let by =
            if self.turning? == PcKey::Named(Code::ArrowLeft) { -KNOB_SPEED } else { KNOB_SPEED };
        Some(knob.saturating_add_signed(by)).filter(|&turned| turned != knob).map(Input::Knob)
    }

    fn pointer_down(&mut self, at: Point, reach: &Reach) -> Vec<Input> {
        let Some(place) = reach.handheld else { return Vec::new() };
        if let Some(key) = place.key_at(at) {
            let inputs = self.press(key);
            self.grip = Some(Grip::Key(key));
            inputs
        } else if place.knob().contains(at) {
            self.grip = Some(Grip::Knob(at.0 - f32::from(reach.outputs.knob)));
            Vec::new()
        } else if !place.lcd().contains(at) {
            Vec::new()
        } else if reach.overlay.uses_knob {
            self.grip = Some(Grip::Lcd);
            vec![knob_across_lcd(at, place.lcd())]
        } else {
            let pen = pen_on_lcd(Stroke::Down, at, place.lcd());
            self.grip = Some(Grip::Pen(pen.clone()));
            vec![Input::Pen(pen)]
        }
    }

    fn drag(&mut self, at: Point, place: &HandheldPlace) -> Option<Input> {
        match self.grip.as_mut()? {
            Grip::Key(_) => None,
            Grip::Knob(zero) => Some(Input::Knob((at.0 - *zero) as u8)),
            Grip::Lcd => Some(knob_across_lcd(at, place.lcd())),
            Grip::Pen(last) => {
                let moved = pen_on_lcd(Stroke::Move, at, place.lcd());
                let is_elsewhere = (moved.x, moved.y) != (last.x, last.y);
                last.clone_from(&moved);
                is_elsewhere.then_some(Input::Pen(moved))
            }
        }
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
            Grip::Pen(last) => Some(Input::Pen(Pen { stroke: Stroke::Up, ..last })),
        }
    }
}

/// The click that the table has for a key, unless that is one of the keypad's or a command's.
fn shortcut(key: PcKey, reach: &Reach) -> Option<Input> {
    let shortcuts = &reach.outputs.sheet.shortcuts;
    let (_, region) = shortcuts.iter().find(|(letter, _)| PcKey::Symbol(*letter) == key)?;
    reach.keyboard.control(key).is_none().then(|| Input::Click(region.clone()))
}

/// Its ends lie two pixels in, where the middle of a bat stops.
fn knob_across_lcd((x, _): Point, lcd: Area) -> Input {
    let travel = lcd.grown(-lcd.width / 8.0);
    Input::Knob((256.0 * (x - travel.x) / travel.width) as u8)
}

fn pen_on_lcd(stroke: Stroke, (x, y): Point, lcd: Area) -> Pen {
    let pixel = |offset: f32| ((16.0 * offset / lcd.width) as i32).clamp(0, 15);
    Pen { stroke, pane: Pen::LCD.into(), x: pixel(x - lcd.x), y: pixel(y - lcd.y) }
}
