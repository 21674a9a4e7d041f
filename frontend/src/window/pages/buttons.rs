//! Buttons that take clicks, and that the arrows move between.

use fathom_machine::sheet::{Area, Paint};

use super::Gesture;
use super::art::{CARD, HEADING, RULE};
use crate::look::theme;
use crate::paint::{Layer, text};

/// One with no label is drawn by its page.
pub(super) struct Button<Action> {
    pub action: Action,
    pub area: Area,
    pub label: String,
}

impl<Action> Button<Action> {
    pub fn new(action: Action, area: Area, label: impl Into<String>) -> Self {
        Self { action, area, label: label.into() }
    }
}

/// The button that Enter presses: the first, until another is chosen.
pub(super) struct Focus<Action>(pub Option<Action>);

impl<Action> Default for Focus<Action> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Action: Copy + PartialEq> Focus<Action> {
    pub fn on<'a>(&self, buttons: &'a [Button<Action>]) -> Option<&'a Button<Action>> {
        buttons.iter().find(|button| Some(button.action) == self.0).or(buttons.first())
    }

    /// Returns the action of a button that is pressed.
    pub fn handle(&mut self, gesture: Gesture, buttons: &[Button<Action>]) -> Option<Action> {
        let current = self.on(buttons)?;
        let chosen = match (gesture, gesture.arrow()) {
            (Gesture::Hover(at) | Gesture::Click(at), _) => {
                buttons.iter().find(|button| button.area.contains(at))?
            }
            (_, Some(way)) => neighbour(current.area, way, buttons)?,
            _ => current,
        };
        self.0 = Some(chosen.action);
        self.0.filter(|_| gesture.confirms() || matches!(gesture, Gesture::Click(_)))
    }

    pub fn draw(&self, layer: &mut Layer, buttons: &[Button<Action>]) {
        let current = self.on(buttons).map(|button| button.action);
        for Button { action, area, label } in
            buttons.iter().filter(|button| !button.label.is_empty())
        {
            button(layer, *area, label, Some(*action) == current);
        }
    }
}

/// The nearest button that lies wholly in a direction, favouring those straight ahead.
fn neighbour<Action>(
    from: Area,
    (dx, dy): (isize, isize),
    buttons: &[Button<Action>],
) -> Option<&Button<Action>> {
    let distance = |to: Area| {
        let gaps = [
            (to.x - from.right()).max(from.x - to.right()),
            (to.y - from.bottom()).max(from.y - to.bottom()),
        ];
        let (across, down) = (to.centre().0 - from.centre().0, to.centre().1 - from.centre().1);
        let (ahead, aside) = if dx == 0 { (gaps[1], gaps[0]) } else { (gaps[0], gaps[1]) };
        let is_that_way = ahead >= 0.0 && across * dx as f32 + down * dy as f32 > 0.0;
        is_that_way.then(|| ahead + 4.0 * aside.max(0.0) + across.hypot(down) / 100.0)
    };
    let placed = buttons.iter().filter_map(|button| Some((distance(button.area)?, button)));
    placed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, button)| button)
}

/// The one that Enter presses is amber.
pub(super) fn button(layer: &mut Layer, area: Area, label: &str, is_main: bool) {
    face(layer, area, is_main);
    layer.text(area.centre(), label, text::fitted(label, HEADING.centred(), area.width - 14.0));
}

pub(super) fn face(layer: &mut Layer, area: Area, is_main: bool) {
    layer.fill(area, 9.0, if is_main { theme::AMBER } else { CARD });
    if !is_main {
        layer.rectangle(area, 9.0, Paint::stroke(RULE, 1.0));
    }
}

/// A button that says what it does on the left, and names its key on the right.
pub(super) fn keyed(layer: &mut Layer, area: Area, words: &str, key: &str, is_main: bool) {
    face(layer, area, is_main);
    let (y, style) = (area.centre().1, super::art::NOTE.coloured(theme::INK));
    layer.text((area.x + 12.0, y), words, style);
    layer.text(
        (area.right() - 12.0, y),
        key,
        text::fitted(key, HEADING.right(), area.width - 30.0 - text::width(words, style)),
    );
}
