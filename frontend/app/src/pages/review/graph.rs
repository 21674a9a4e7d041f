//! Each side's chances through a game, drawn as bands that fill an area. It is the review's slider.

use fathom_kit::{palette, text};
use fathom_machine::sheet::{Area, Paint, Point, TextStyle};
use fathom_machine::{CartridgeSpec, Colour};
use fathom_tools::analysis::Analysis;

use crate::paint::Layer;

/// For a cartridge that gives its sides no colours.
const COLOURS: [Colour; 4] = [palette::BLUE, palette::RED, palette::GREEN, palette::ORANGE];
const WORDS: TextStyle = TextStyle::new(12.0, palette::WHITE).bold();
const MARK_RADIUS: f32 = 5.0;
/// A long game is drawn through no more points than this.
const MOST_POINTS: usize = 300;

pub fn side_colour(spec: &CartridgeSpec, side: usize) -> Colour {
    spec.side_colours.get(side).copied().unwrap_or(COLOURS[side % COLOURS.len()])
}

/// The first side's band lies at the foot.
pub fn draw(layer: &mut Layer, area: Area, analysis: &Analysis, step: usize, spec: &CartridgeSpec) {
    let rows = &analysis.chances;
    let last = rows.len().saturating_sub(1);
    let x = |step: usize| area.x + area.width * step as f32 / last.max(1) as f32;
    let y = |share: f32| area.bottom() - area.height * share;
    let below = |step: usize, side: usize| rows[step].iter().take(side).sum::<f32>();
    let seating = spec.options.seating();
    for side in (0..seating.sides()).rev() {
        let steps = (0..last).step_by(last.div_ceil(MOST_POINTS).max(1)).chain([last]);
        let mut band: Vec<Point> = steps.map(|step| (x(step), y(below(step, side + 1)))).collect();
        band.extend([(area.right(), area.bottom()), (area.x, area.bottom())]);
        layer.polygon(&band, Paint::fill(side_colour(spec, side)));
    }
    layer.line(
        &[(area.x, y(0.5)), (area.right(), y(0.5))],
        Paint::stroke(palette::WHITE.alpha(70), 1.0),
    );
    layer.line(&[(x(step), area.y), (x(step), area.bottom())], Paint::stroke(palette::AMBER, 3.0));
    for mistake in &analysis.mistakes {
        let step = mistake.decision.step;
        let side = seating.seats[mistake.decision.seat.0].side;
        let middle = y(below(step, side).midpoint(below(step, side + 1)));
        let inside = area.grown(-MARK_RADIUS);
        let at = (x(step).clamp(inside.x, inside.right()), middle.clamp(inside.y, inside.bottom()));
        layer.circle(at, MARK_RADIUS, Paint::fill(palette::WHITE));
        layer.circle(at, MARK_RADIUS - 2.0, Paint::fill(side_colour(spec, side)));
    }
}

/// "Ship 62%, Sub 38%", leaving out the sides that have no chance at any step.
pub fn chances_in_words(
    analysis: &Analysis,
    step: usize,
    spec: &CartridgeSpec,
) -> Vec<(usize, String)> {
    let plays = |side: &usize| analysis.chances.iter().any(|row| row[*side] > 0.0);
    let seating = spec.options.seating();
    let words = |side: usize| {
        (side, format!("{} {:.0}%", seating.side_title(side), 100.0 * analysis.chances[step][side]))
    };
    (0..seating.sides()).filter(plays).map(words).collect()
}

/// How far the analysis has got, from 0 to 1.
pub fn draw_progress(layer: &mut Layer, area: Area, progress: f32) {
    layer.fill(area, 6.0, palette::RECESS);
    layer.fill(Area { width: area.width * progress, ..area }, 6.0, palette::CASE);
    let words = format!("Analysing: {:.0}%", 100.0 * progress);
    layer.text(area.centre(), &words, text::fitted(&words, WORDS.centred(), area.width));
}
