//! The check that a layout can be read and used.

use fathom_machine::sheet::{Align, Area, Mark};

use crate::layout::{Layout, ROUNDING};
use crate::palette::SMALLEST_TYPE;
use crate::text;

/// A pointer cannot be relied on to hit anything smaller, in points.
const SMALLEST_CONTROL: f32 = 24.0;

impl<Action> Layout<Action> {
    /// Words on each text that is too small, is cut off or runs into another, and on each control
    /// that is too small, is cut off or is covered.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let mut lines: Vec<(&str, Area)> = Vec::new();
        for mark in &self.pane.marks {
            let Mark::Text { at, text: words, style } = mark else { continue };
            let width = text::width(words, *style);
            let middle = match style.align {
                Align::Left => at.0 + width / 2.0,
                Align::Centre => at.0,
                Align::Right => at.0 - width / 2.0,
            };
            let area = Area::around((middle, at.1), width, style.size);
            let crosses = |edges: Area| overlaps(edges, area) && !holds(edges, area);
            if style.size < SMALLEST_TYPE {
                faults.push(format!("{words:?} is too small"));
            }
            if !holds(self.area, area) || self.controls.iter().any(|one| crosses(one.area)) {
                faults.push(format!("{words:?} is cut off"));
            }
            if let Some((other, _)) = lines.iter().find(|other| overlaps(other.1, area)) {
                faults.push(format!("{words:?} runs into {other:?}"));
            }
            lines.push((words, area));
        }
        for (place, control) in self.controls.iter().enumerate() {
            let is_covered =
                self.controls[place + 1..].iter().any(|later| overlaps(later.area, control.area));
            let is_small = control.area.width.min(control.area.height) < SMALLEST_CONTROL;
            if is_covered || is_small || !holds(self.area, control.area) {
                faults.push(format!("{:?} is out of reach", control.label));
            }
        }
        faults
    }
}

fn holds(outer: Area, inner: Area) -> bool {
    let outer = outer.grown(ROUNDING);
    outer.x <= inner.x
        && outer.y <= inner.y
        && inner.right() <= outer.right()
        && inner.bottom() <= outer.bottom()
}

fn overlaps(one: Area, other: Area) -> bool {
    one.right().min(other.right()) - one.x.max(other.x) > ROUNDING
        && one.bottom().min(other.bottom()) - one.y.max(other.y) > ROUNDING
}

#[cfg(test)]
mod tests {
    use fathom_machine::sheet::TextStyle;

    use crate::palette::{BODY, INK};
    use crate::{Button, column, row, text};

    #[test]
    fn each_kind_of_fault_is_seen() {
        let squashed = column([text("first", BODY).height(2.0), text("second", BODY)]);
        let too_wide = row([Button::new("far").on_press(()).width(500.0)]);
        let tiny = text("tiny", TextStyle::new(9.0, INK));
        assert_eq!(
            column([squashed, too_wide, tiny]).lay_out(200.0, 0.0).faults(),
            [
                r#""second" runs into "first""#,
                r#""far" is cut off"#,
                r#""tiny" is too small"#,
                r#""far" is out of reach"#,
            ]
        );
    }
}
