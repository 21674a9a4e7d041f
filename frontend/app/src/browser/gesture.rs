//! What a page reports. It comes from a stranger, so every number is brought within limits.

use fathom_machine::sheet::Point;
use serde::Deserialize;

use crate::keyboard::{PadButton, PcKey};
use crate::{App, Chord, Event, PadEvent, Viewport};

/// No screen has fewer or more points along a side.
const SIDES: [f32; 2] = [100.0, 8000.0];
const MOST_NOTCHES: i32 = 10;
const MOST_PINCH: f32 = 4.0;

/// The room that a page has for the app, in CSS pixels.
#[derive(Clone, Copy, Deserialize)]
pub struct View {
    width: f32,
    height: f32,
    is_touch: bool,
}

impl From<View> for Viewport {
    fn from(view: View) -> Self {
        let [width, height] = [view.width, view.height].map(|side| side.clamp(SIDES[0], SIDES[1]));
        Self { is_touch: view.is_touch, ..Self::new(width, height) }
    }
}

/// Something that the user has done on a page.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each stands for the event of its name")]
pub enum Gesture {
    Down(Point),
    Move(Point),
    Up(Point),
    OtherFingerDown(Point),
    FingerUp(Point),
    Wheel(i32),
    Pinch {
        at: Point,
        factor: f32,
    },
    Scroll {
        at: Point,
        by: Point,
    },
    KeyDown {
        key: String,
        shift: bool,
    },
    KeyRepeat(String),
    KeyUp(String),
    Typed(char),
    /// By the button's number in the web's standard layout.
    PadDown(usize),
    PadUp(usize),
    Stick {
        is_left: bool,
        lean: Point,
    },
    PadPlugged(bool),
    Text {
        label: String,
        text: String,
    },
    Blur,
}

impl Gesture {
    /// Gives it to an app. A key that the app has no name for is dropped.
    pub fn give_to(self, app: &mut App) {
        let near = |(x, y): Point| (x.clamp(-SIDES[1], SIDES[1]), y.clamp(-SIDES[1], SIDES[1]));
        let event = match self {
            Self::Down(at) => Event::PointerDown(near(at)),
            Self::Move(at) => Event::PointerMove(near(at)),
            Self::Up(at) => Event::PointerUp(near(at)),
            Self::OtherFingerDown(at) => Event::OtherFingerDown(near(at)),
            Self::FingerUp(at) => Event::FingerUp(near(at)),
            Self::Wheel(turn) => Event::Wheel(turn.clamp(-MOST_NOTCHES, MOST_NOTCHES)),
            Self::Pinch { at, factor } => {
                Event::Pinch { at: near(at), factor: factor.clamp(1.0 / MOST_PINCH, MOST_PINCH) }
            }
            Self::Scroll { at, by } => Event::Scroll { at: near(at), by: near(by) },
            Self::KeyDown { key, shift } => {
                let Ok(key) = key.parse::<PcKey>() else { return };
                Event::KeyDown(Chord { key, shift, control: false, alt: false })
            }
            Self::KeyRepeat(key) => {
                let Ok(key) = key.parse() else { return };
                Event::KeyRepeat(key)
            }
            Self::Typed(character) => Event::Typed(character),
            Self::PadDown(number) | Self::PadUp(number) if number >= PadButton::ALL.len() => return,
            Self::PadDown(number) => Event::Pad(PadEvent::Down(PadButton::ALL[number])),
            Self::PadUp(number) => Event::Pad(PadEvent::Up(PadButton::ALL[number])),
            Self::Stick { is_left, lean } => {
                let lean = (lean.0.clamp(-1.0, 1.0), lean.1.clamp(-1.0, 1.0));
                Event::Pad(PadEvent::Stick { is_left, lean })
            }
            Self::PadPlugged(true) => Event::Pad(PadEvent::Connected),
            Self::PadPlugged(false) => Event::Pad(PadEvent::Disconnected),
            Self::KeyUp(key) => {
                let Ok(key) = key.parse() else { return };
                Event::KeyUp(key)
            }
            Self::Text { label, text } => return app.enter_text(&label, &text),
            Self::Blur => Event::FocusLost,
        };
        app.event(event);
    }
}
