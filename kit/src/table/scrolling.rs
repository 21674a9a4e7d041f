//! The parts of a table that can be taller than their place.

use fathom_machine::sheet::{Area, Mark, Pane, Paper, Window};

use super::Part;
use crate::flexbox::ROUNDING;

/// Kept clear for a scroll bar.
const SCROLL_MARGIN: f32 = 8.0;

/// Elements in a window. Where they cannot be scrolled, those past its foot are left out.
pub(super) fn scrolling(name: &str, part: Part, window: Area, paper: &Paper) -> Pane {
    let margin = if name == "details" { SCROLL_MARGIN } else { 0.0 };
    let layout = part.for_touch(paper.is_touch).lay_out(window.width - margin, window.height);
    let content = Area { height: layout.area.height, ..window };
    let mut pane = layout.into_pane(name, (window.x, window.y));
    if paper.is_classic {
        cut_off(&mut pane, window.height + ROUNDING);
    } else {
        pane.window = Some(Window::new(window, content));
    }
    pane
}

/// Leaves out all that reaches below a depth. Its regions stay, unseen, for tapes.
fn cut_off(pane: &mut Pane, mut depth: f32) {
    // A row that the cut would go through is left out whole.
    for row in pane.regions.iter().map(|region| region.area) {
        if row.bottom() > depth {
            depth = depth.min(row.y + ROUNDING);
        }
    }
    pane.marks.retain(|mark| lowest_point(mark) <= depth);
    // So is a heading with nothing but its rule under it.
    if let [.., Mark::Text { .. }, Mark::Rectangle { area, .. }] = pane.marks[..]
        && area.height <= 1.0
    {
        pane.marks.truncate(pane.marks.len() - 2);
    }
    for region in pane.regions.iter_mut().filter(|region| region.area.bottom() > depth) {
        region.area = Area::default();
    }
}

/// On a pane whose units are points.
fn lowest_point(mark: &Mark) -> f32 {
    match mark {
        Mark::Grid { area, .. } | Mark::Rectangle { area, .. } => area.bottom(),
        Mark::Line { points, .. } | Mark::Polygon { points, .. } => {
            points.iter().map(|point| point.1).fold(0.0, f32::max)
        }
        Mark::Circle { centre, radius, .. } => centre.1 + radius,
        Mark::Sprite { at, .. } => at.1,
        Mark::Text { at, style, .. } => at.1 + style.size / 2.0,
        _ => 0.0,
    }
}
