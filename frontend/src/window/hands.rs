//! The keyboard and mouse as fingers, a stylus and a hand on the knob.

use std::time::{Duration, Instant};

use fathom_machine::sheet::{Area, Pane, Point, Region};
use fathom_machine::{Input, Key, Outputs, Overlay, Pen, Sheet, Stroke};

use super::events::Event;
use super::key_map;
use crate::keyboard::{Code, Keyboard, PcKey};
use crate::look::{handheld, table};

const DOUBLE_CLICK: Duration = Duration::from_millis(300);
const KNOB_STEP: f32 = 8.0;
/// How far an arrow turns the knob each tick.
const KNOB_SPEED: i8 = 5;

/// What is being held down, and by what.
#[derive(Default)]
pub(super) struct Hands {
    fingers: Vec<(PcKey, Key)>,
    grip: Option<Grip>,
    /// The arrow that is turning the knob.
    turning: Option<PcKey>,
    /// When and where the table was last clicked, and on which button.
    clicked: Option<(Instant, Point, Option<Area>)>,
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

/// What the hands can reach.
pub(super) struct Reach<'a> {
    pub keyboard: &'a Keyboard,
    pub overlay: &'a Overlay,
    pub outputs: &'a Outputs,
    pub shows_table: bool,
}

impl Hands {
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
            Event::PointerDown(at) => {
                self.grasp(at, knob, reach.shows_table.then_some(&reach.outputs.sheet))
            }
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
            Event::FocusLost => {
                self.turning = None;
                let lifted: Vec<_> =
                    self.fingers.drain(..).map(|(_, key)| Input::Release(key)).collect();
                lifted.into_iter().chain(self.let_go()).collect()
            }
            Event::KeyRepeat(_) | Event::Typed(_) | Event::Layout(_) => Vec::new(),
        }
    }

    /// What a held arrow does in one tick.
    pub fn turn_knob(&self, knob: u8) -> Option<Input> {
        let by =
            if self.turning? == PcKey::Named(Code::ArrowLeft) { -KNOB_SPEED } else { KNOB_SPEED };
        Some(knob.saturating_add_signed(by)).filter(|&turned| turned != knob).map(Input::Knob)
    }

    fn grasp(&mut self, at: Point, knob: u8, sheet: Option<&Sheet>) -> Vec<Input> {
        if let Some(key) = key_at(at) {
            let inputs = self.press(key);
            self.grip = Some(Grip::Key(key));
            return inputs;
        }
        if handheld::KNOB.contains(at) {
            self.grip = Some(Grip::Knob(at.0 - f32::from(knob)));
            return Vec::new();
        }
        let button = sheet.and_then(|sheet| region_at(sheet, at, |region| region.name.is_some()));
        let last = self.clicked.replace((Instant::now(), at, button.map(|(_, area)| area)));
        if let Some((region, area)) = button {
            // The second half of a double click must not land on whatever the first has uncovered.
            let is_a_slip = last.is_some_and(|(then, there, target)| {
                then.elapsed() < DOUBLE_CLICK
                    && Area::around(there, 8.0, 8.0).contains(at)
                    && target != Some(area)
            });
            return region
                .name
                .clone()
                .filter(|_| !is_a_slip)
                .map(Input::Click)
                .into_iter()
                .collect();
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

pub(super) fn key_at(at: Point) -> Option<Key> {
    Key::ALL.into_iter().find(|&key| handheld::key_area(key).grown(2.0).contains(at))
}

/// The topmost `wanted` region under the pointer, and its place in the window.
pub(super) fn region_at(
    sheet: &Sheet,
    at: Point,
    wanted: impl Fn(&Region) -> bool,
) -> Option<(&Region, Area)> {
    let placed = sheet.panes.iter().flat_map(|pane| {
        pane.regions.iter().map(|region| (region, table::place_area(pane, region.area)))
    });
    placed.rev().find(|(region, area)| area.contains(at) && wanted(region))
}

/// What a pane's ruler reads under the pointer, and the place in the window that it reads.
pub(super) fn reading_at(sheet: &Sheet, at: Point) -> Option<(String, Point)> {
    let placed = writable_pane_at(Some(sheet), at)?;
    let ruler = sheet.panes.iter().find(|pane| pane.name == placed.name)?.ruler.as_ref()?;
    let Pen { x, y, .. } = pen(Stroke::Move, &placed, at);
    Some((ruler.read(x, y), placed.to_sheet((x as f32, y as f32))))
}

/// The LCD or the pane under the pointer, without its marks, and with its origin in the window.
fn writable_pane_at(sheet: Option<&Sheet>, at: Point) -> Option<Pane> {
    let (pixels, pitch) = (handheld::PIXELS, handheld::PIXELS.width / 16.0);
    let mut lcd =
        Pane::scaled(Pen::LCD, (pixels.x + pitch / 2.0, pixels.y + pitch / 2.0), (pitch, pitch));
    lcd.writable = Some(Area::new(-0.5, -0.5, 16.0, 16.0));
    let on_table = sheet.into_iter().flat_map(|sheet| sheet.panes.iter().rev()).map(|pane| {
        let mut placed = Pane::scaled(
            &pane.name,
            (table::SHEET.x + pane.origin.0, table::SHEET.y + pane.origin.1),
            pane.scale,
        );
        placed.writable = pane.writable;
        placed
    });
    on_table
        .chain([lcd])
        .find(|pane| pane.writable.is_some_and(|area| area.contains(pane.to_pane(at))))
}

/// The stylus at the nearest whole unit of the pane's writable part.
fn pen(stroke: Stroke, pane: &Pane, at: Point) -> Pen {
    let ((x, y), area) = (pane.to_pane(at), pane.writable.unwrap_or_default());
    let nearest =
        |value: f32, low: f32, high: f32| value.round().min(high.floor()).max(low.ceil()) as i32;
    Pen {
        stroke,
        pane: pane.name.clone(),
        x: nearest(x, area.x, area.right()),
        y: nearest(y, area.y, area.bottom()),
    }
}
