//! What a shell tells the app.

use fathom_machine::sheet::Point;

use crate::keyboard::{Block, PadButton, PcKey};

/// Something that the user or the device has done. Positions are in the viewport's points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A key has gone down.
    KeyDown(Chord),
    /// Auto-repeat, which only pages want.
    KeyRepeat(PcKey),
    /// A key has come up.
    KeyUp(PcKey),
    /// A character for a line of text, as the layout makes it.
    Typed(char),
    /// The keyboard's layout has these keys in the places of the handheld's.
    Layout(Block),
    /// The pointer has moved, with its button up or down.
    PointerMove(Point),
    /// Its button has gone down.
    PointerDown(Point),
    /// Its button has come up.
    PointerUp(Point),
    /// A finger has touched the screen while another is on it. It can press a second key.
    OtherFingerDown(Point),
    /// One of several fingers has lifted, with the place where it had come down.
    FingerUp(Point),
    /// The wheel has turned by whole notches. Away from the user is positive.
    Wheel(i32),
    /// Two fingers have moved apart or together. It ends whatever the first of them was doing.
    Pinch {
        /// The point between them.
        at: Point,
        /// How many times further apart they are than at the last such event.
        factor: f32,
    },
    /// Whatever scrolls at a point is to move, as when a screen reader goes to a control out of view.
    Scroll {
        /// Any point of it.
        at: Point,
        /// How much further across and down it is to be seen.
        by: Point,
    },
    /// A gamepad has done something.
    Pad(PadEvent),
    /// Keys and buttons that are down will never be reported as coming up.
    FocusLost,
    /// The speaker has stopped working, with words on why.
    SoundLost(&'static str),
    /// It works again.
    SoundBack,
}

/// Something that a gamepad has done. All that are plugged in act as one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// A button has gone down.
    Down(PadButton),
    /// A button has come up.
    Up(PadButton),
    /// A stick has moved.
    Stick {
        /// Whether it is the left one.
        is_left: bool,
        /// Across and down, each from -1 to 1.
        lean: Point,
    },
    /// One has been plugged in, or was there from the start.
    Connected,
    /// One has been unplugged.
    Disconnected,
}

/// A key with the modifiers that were held when it went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    /// The key itself.
    pub key: PcKey,
    /// Either Shift key.
    pub shift: bool,
    /// Either Ctrl key.
    pub control: bool,
    /// Either Alt key.
    pub alt: bool,
}

impl Event {
    /// The same event with its position, if it has one, in other units.
    pub fn map_position(self, convert: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::PointerMove(at) => Self::PointerMove(convert(at)),
            Self::PointerDown(at) => Self::PointerDown(convert(at)),
            Self::PointerUp(at) => Self::PointerUp(convert(at)),
            Self::OtherFingerDown(at) => Self::OtherFingerDown(convert(at)),
            Self::FingerUp(at) => Self::FingerUp(convert(at)),
            Self::Pinch { at, factor } => Self::Pinch { at: convert(at), factor },
            Self::Scroll { at, by } => {
                let from = convert(at);
                let to = convert((at.0 + by.0, at.1 + by.1));
                Self::Scroll { at: from, by: (to.0 - from.0, to.1 - from.1) }
            }
            other => other,
        }
    }
}
