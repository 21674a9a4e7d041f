//! A key or the wheel, as a page understands it.

use crate::event::{Event, PadEvent};
use crate::keyboard::{Code, PadButton, PcKey};

#[derive(Clone, Copy)]
pub enum Gesture {
    /// A key has gone down, or has repeated.
    Key {
        key: PcKey,
        is_repeat: bool,
    },
    Typed(char),
    /// A gamepad's button, for a page that awaits one.
    Button(PadButton),
    /// In notches. Downwards is positive.
    Wheel(isize),
}

impl Gesture {
    pub fn of(event: Event) -> Option<Self> {
        match event {
            Event::KeyDown(chord) if !chord.control && !chord.alt => {
                Some(Self::Key { key: chord.key, is_repeat: false })
            }
            Event::KeyRepeat(key) => Some(Self::Key { key, is_repeat: true }),
            Event::Typed(character) => Some(Self::Typed(character)),
            Event::Pad(PadEvent::Down(button)) => Some(Self::Button(button)),
            Event::Wheel(turn) => Some(Self::Wheel((turn as isize).saturating_neg())),
            _ => None,
        }
    }

    /// The named key that has gone down or repeated.
    pub fn code(self) -> Option<Code> {
        if let Self::Key { key: PcKey::Named(code), .. } = self { Some(code) } else { None }
    }

    /// The way that an arrow, Tab or the wheel points, across and down.
    pub fn direction(self) -> Option<(isize, isize)> {
        match (self, self.code()) {
            (Self::Wheel(turn), _) => Some((0, turn)),
            (_, Some(Code::ArrowLeft)) => Some((-1, 0)),
            (_, Some(Code::ArrowRight)) => Some((1, 0)),
            (_, Some(Code::ArrowUp)) => Some((0, -1)),
            (_, Some(Code::ArrowDown | Code::Tab)) => Some((0, 1)),
            _ => None,
        }
    }

    /// Whether this key has just gone down.
    pub fn is(self, wanted: PcKey) -> bool {
        matches!(self, Self::Key { key, is_repeat: false } if key == wanted)
    }

    pub fn is_enter(self) -> bool {
        self.is(PcKey::Named(Code::Enter)) || self.is(PcKey::Named(Code::NumpadEnter))
    }

    /// Enter or the space bar.
    pub fn confirms(self) -> bool {
        self.is_enter() || self.is(PcKey::Named(Code::Space))
    }
}
