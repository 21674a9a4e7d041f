//! The check that a layout can be read and used.

use fathom_machine::Sheet;
use fathom_machine::sheet::{Align, Area, Mark, Pane, Paper};

use crate::flexbox::ROUNDING;
use crate::layout::{FINGER, Layout};
use crate::palette::SMALLEST_TYPE;
use crate::text;

/// A pointer cannot be relied on to hit anything smaller, in points.
const SMALLEST_CONTROL: f32 = 24.0;
/// The window of a board or a panel is of no use if it is smaller, in points.
const SMALLEST_MAIN: f32 = 200.0;
const SMALLEST_DETAILS: f32 = 90.0;

impl<Action> Layout<Action> {
    /// Words on each text that is too small, is cut off or runs into another, and on each control
    /// that is too small, is cut off or is covered.
    pub fn faults(&self) -> Vec<String> {
        let controls: Vec<_> =
            self.controls.iter().map(|one| (one.label.as_str(), one.area)).collect();
        let mut faults = text_faults(&self.pane, self.area, &controls);
        faults.extend(control_faults(&controls, self.area, SMALLEST_CONTROL));
        faults
    }
}

/// The same for a table that has been laid out on a paper. On a board, which zooms and where a tap
/// is previewed, a region may be of any size.
pub fn sheet_faults(sheet: &Sheet, paper: &Paper) -> Vec<String> {
    let whole = Area::new(0.0, 0.0, paper.width, paper.height);
    let least = if paper.is_touch { FINGER } else { SMALLEST_CONTROL };
    let mut faults = Vec::new();
    for pane in &sheet.panes {
        let mut controls = Vec::new();
        for region in pane.regions.iter().filter(|region| region.area != Area::default()) {
            let Some(name) = &region.name else { continue };
            if region.label.is_empty() && region.hover.is_empty() {
                faults.push(format!("{name:?} has no label"));
            }
            controls.push((name.as_str(), pane.area_on_sheet(region.area)));
        }
        let mut bounds = whole;
        if let Some(window) = pane.window {
            let least_side = if pane.name == "details" { SMALLEST_DETAILS } else { SMALLEST_MAIN };
            if window.area.width.min(window.area.height) < least_side || !holds(whole, window.area)
            {
                faults.push(format!("the {} is crowded out: {:?}", pane.name, window.area));
            }
            // What a board draws may spill into the rest of its window.
            let Area { x, y, .. } = window.area;
            let corner = (x.min(window.content.x), y.min(window.content.y));
            let right = window.area.right().max(window.content.right());
            bounds =
                Area::between(corner, (right, window.area.bottom().max(window.content.bottom())));
            controls.retain(|_| window.stylus.is_none());
        }
        faults.extend(text_faults(pane, bounds, &controls));
        faults.extend(control_faults(&controls, bounds, least - ROUNDING));
    }
    faults
}

fn text_faults(pane: &Pane, bounds: Area, controls: &[(&str, Area)]) -> Vec<String> {
    let mut faults = Vec::new();
    let mut lines: Vec<(&str, Area)> = Vec::new();
    for mark in &pane.marks {
        let Mark::Text { at, text: words, style } = mark else { continue };
        let (x, y) = pane.to_sheet(*at);
        for (index, words) in text::lines(words, *style).into_iter().enumerate() {
            let width = text::width(words, *style);
            let middle = match style.align {
                Align::Left => x + width / 2.0,
                Align::Centre => x,
                Align::Right => x - width / 2.0,
            };
            let area = Area::around(
                (middle, y + index as f32 * style.size * text::LEADING),
                width,
                style.size,
            );
            let crosses = |edges: Area| overlaps(edges, area) && !holds(edges, area);
            if style.size < SMALLEST_TYPE {
                faults.push(format!("{words:?} is too small"));
            }
            if !holds(bounds, area) || controls.iter().any(|control| crosses(control.1)) {
                faults.push(format!("{words:?} is cut off"));
            }
            if let Some((other, _)) = lines.iter().find(|other| overlaps(other.1, area)) {
                faults.push(format!("{words:?} runs into {other:?}"));
            }
            lines.push((words, area));
        }
    }
    faults
}

fn control_faults(controls: &[(&str, Area)], bounds: Area, least: f32) -> Vec<String> {
    let mut faults = Vec::new();
    for (place, &(label, area)) in controls.iter().enumerate() {
        let is_covered = controls[place + 1..].iter().any(|later| overlaps(later.1, area));
        if is_covered || !holds(bounds, area) {
            faults.push(format!("{label:?} is out of reach"));
        } else if area.width.min(area.height) < least {
            faults.push(format!("{label:?} is too small to press"));
        }
    }
    faults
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
