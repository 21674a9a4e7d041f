//! The one button.

use fathom_machine::sheet::TextStyle;

use crate::Face;
use crate::element::{Element, Ground, column, row, text};
use crate::layout::FINGER;
use crate::palette::{BODY, HEADING, INK, NOTE};

const SMALL_HEIGHT: f32 = 32.0;
/// Ten of these fit across a phone.
const SMALL_WIDTH: f32 = 28.0;

/// A button that is being described. [`on_press`](Self::on_press) makes it an element.
pub struct Button {
    label: String,
    face: Face,
    detail: Option<String>,
    aside: Option<String>,
    is_small: bool,
}

impl Button {
    /// The least height of one that is not small, which is enough for a finger. Give it to whatever
    /// takes a button's place, so that the rest of the table does not move.
    pub const HEIGHT: f32 = FINGER;

    /// A plain one.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), face: Face::Plain, detail: None, aside: None, is_small: false }
    }

    /// The one that moves things on.
    pub fn main(label: impl Into<String>) -> Self {
        Self::new(label).face(Face::Main)
    }

    /// With another look.
    pub fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    /// Filled in, if it is the choice that is in force.
    pub fn chosen(self, is_chosen: bool) -> Self {
        if is_chosen { self.face(Face::Chosen(INK)) } else { self }
    }

    /// With a second line under its label.
    pub fn detail(self, words: impl Into<String>) -> Self {
        Self { detail: Some(words.into()), ..self }
    }

    /// With words at its right, such as the name of its key.
    pub fn aside(self, words: impl Into<String>) -> Self {
        Self { aside: Some(words.into()), ..self }
    }

    /// For one of many choices in a row.
    pub fn small(self) -> Self {
        Self { is_small: true, ..self }
    }

    /// The button as a control.
    pub fn on_press<Action>(self, action: Action) -> Element<Action> {
        let label = self.label.clone();
        self.element().control(action, label)
    }

    /// The button, greyed and out of use.
    pub fn disabled<Action>(self) -> Element<Action> {
        let mut button = self.face(Face::Disabled).element();
        button.grows_for_touch = true;
        button
    }

    /// The button as a control if it can be pressed. Otherwise it is greyed, and says why not
    /// when it is pointed at or tapped.
    pub fn unless<Action>(
        self,
        why_not: Option<impl Into<String>>,
        action: Action,
    ) -> Element<Action> {
        match why_not {
            Some(words) => self.disabled().hint(words),
            None => self.on_press(action),
        }
    }

    fn element<Action>(self) -> Element<Action> {
        let ink = self.face.ink();
        let lined_up = |style: TextStyle| match self.aside {
            Some(_) => style.coloured(ink),
            None => style.coloured(ink).centred(),
        };
        let label_style = if self.is_small { BODY.bold() } else { HEADING };
        let mut lines = vec![text(self.label, lined_up(label_style))];
        lines.extend(self.detail.map(|detail| text(detail, lined_up(NOTE))));
        let mut parts = vec![column(lines).stretch()];
        if let Some(aside) = self.aside {
            let mut aside = text(aside, BODY.coloured(ink).right());
            aside.style.flex_shrink = 0.2;
            parts.push(aside);
        }
        let button = row(parts).aligned().gap(12.0);
        let mut button = if self.is_small {
            button.padding(7.0, 2.0).min_height(SMALL_HEIGHT).min_width(SMALL_WIDTH)
        } else {
            button.padding(13.0, 3.0).min_height(Self::HEIGHT)
        };
        button.ground = Some(Ground::Button(self.face));
        button
    }
}
