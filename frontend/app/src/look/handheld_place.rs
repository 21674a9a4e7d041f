//! Where the handheld's parts go on a screen.
//!
//! With room enough it is drawn whole, as it is made. On a small screen its displays and its keys
//! are placed apart, so that the keys stay large enough for a finger.

use fathom_kit::screen::{HANDHELD, Screen};
use fathom_machine::Key;
use fathom_machine::sheet::{Area, Point};

use super::handheld;
use crate::paint::Transform;

/// In the handheld's own points.
const WHOLE: Area = Area::new(0.0, 0.0, HANDHELD.0, HANDHELD.1);
const DISPLAYS: Area = Area::new(38.0, 26.0, 288.0, 368.0);
const KEYS: Area = Area::new(38.0, 394.0, 288.0, 256.0);
/// The keys are no larger than this many times their usual size.
const LARGEST_KEYS: f32 = 1.2;
/// What the news and the prompt get, where there is no table to show them.
const WORDS_HEIGHT: f32 = 96.0;
const MARGIN: f32 = 4.0;
/// The inside of a case that is made to fit is this far from its edge.
const RIM: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandheldPlace {
    /// The case, if it is made to fit the screen.
    pub case: Option<Area>,
    /// From the handheld's own points to the frame, for the title, the LCD and the LED panel.
    pub displays: Transform,
    /// The same for the keys and the knob.
    pub keys: Transform,
    /// Where the news and the prompt go, unless the table has them.
    pub words: Option<Area>,
}

impl HandheldPlace {
    /// In its own points.
    pub const UNMOVED: Self =
        Self { case: None, displays: Transform::NONE, keys: Transform::NONE, words: None };

    /// `None` if the screen does not show it. `is_a_duel` says whether it has words to show.
    pub fn on(screen: &Screen, is_a_duel: bool) -> Option<Self> {
        let mut room = screen.handheld?;
        let has_words = is_a_duel && !screen.shows_table;
        let words_height = if has_words { WORDS_HEIGHT } else { 0.0 };
        if screen.is_touch && !screen.shows_table && room.width > room.height {
            return Some(Self::side_by_side(room, words_height));
        }
        let words_width = room.width.min(2.0 * WHOLE.width);
        let middle = (room.centre().0, room.y + WORDS_HEIGHT / 2.0);
        let words = Area::around(middle, words_width, WORDS_HEIGHT).grown(-MARGIN);
        room = Area { y: room.y + words_height, height: room.height - words_height, ..room };

        let whole = Transform::fitting(WHOLE, room);
        let mut place = Self { displays: whole, keys: whole, ..Self::UNMOVED };
        if screen.is_touch && !screen.shows_table && whole.scale < 1.0 {
            place = Self::stacked(room);
        }
        Some(Self { words: has_words.then_some(words), ..place })
    }

    fn stacked(room: Area) -> Self {
        let case = room.grown(-MARGIN);
        let inside = case.grown(-RIM);
        let height = KEYS.height.min(0.55 * inside.height);
        let keys = Area { y: inside.bottom() - height, height, ..inside };
        Self {
            case: Some(case),
            displays: Transform::fitting(
                DISPLAYS,
                Area { height: inside.height - height, ..inside },
            ),
            keys: Transform::fitting(KEYS, keys),
            words: None,
        }
    }

    fn side_by_side(room: Area, words_height: f32) -> Self {
        let case = room.grown(-MARGIN);
        let inside = case.grown(-RIM);
        let width = (0.42 * inside.width).min(inside.height * DISPLAYS.width / DISPLAYS.height);
        let right = Area { x: inside.x + width, width: inside.width - width, ..inside };
        let keys = Area { y: right.y + words_height, height: right.height - words_height, ..right };
        let scale = Transform::fitting(KEYS, keys).scale.min(LARGEST_KEYS);
        Self {
            case: Some(case),
            displays: Transform::fitting(DISPLAYS, Area { width, ..inside }),
            keys: Transform::centring(KEYS, keys, scale),
            words: (words_height > 0.0)
                .then(|| Area { height: words_height, ..right }.grown(-MARGIN)),
        }
    }

    /// All of the frame that presses a key. It is larger than the key itself.
    pub fn key_area(&self, key: Key) -> Area {
        let margin = if matches!(key, Key::P1 | Key::P2) { 11.0 } else { 3.0 };
        let area = handheld::key_area(key).grown(margin);
        self.keys.area(Area { height: area.height.max(44.0), ..area })
    }

    pub fn key_at(&self, at: Point) -> Option<Key> {
        Key::ALL.into_iter().find(|&key| self.key_area(key).contains(at))
    }

    pub fn knob(&self) -> Area {
        self.keys.area(handheld::KNOB)
    }

    /// The LCD's pixels.
    pub fn lcd(&self) -> Area {
        self.displays.area(handheld::PIXELS)
    }
}

#[cfg(test)]
mod tests {
    use fathom_kit::screen::frame_for;

    use super::*;

    #[test]
    fn on_a_phone_every_key_is_large_enough_for_a_finger_and_clear_of_the_rest() {
        for size in [(360.0, 640.0), (390.0, 844.0), (844.0, 390.0)] {
            let screen = Screen::new(frame_for(size), true, false);
            let place = HandheldPlace::on(&screen, true).unwrap();
            for key in Key::ALL {
                let area = place.key_area(key);
                assert!(area.width.min(area.height) >= 44.0, "{key:?} at {size:?}: {area:?}");
                assert_eq!(place.key_at(area.centre()), Some(key));
                let corner = (area.x, area.y);
                assert!(!place.lcd().contains(corner) && !place.words.unwrap().contains(corner));
                assert!(screen.handheld.unwrap().contains((area.right(), area.bottom())));
            }
        }
    }
}
