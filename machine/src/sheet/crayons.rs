//! Crayons: what a player draws on a pane, in its whole units.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Paint, Pane, Point};
use crate::{Colour, FileFault, Ledger, Pen, Stroke};

/// Past this many, the oldest trace is rubbed out.
const MOST_TRACES: usize = 1000;
const MOST_UNDOS: usize = 100;

type Spot = (i32, i32);

/// What a stroke of the stylus does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    /// Marks the point where it lifts.
    Point,
    /// Rules a straight line from where it touches to where it lifts.
    Line,
    /// Draws the square of points as far from where it touches as where it lifts.
    Square,
    /// Rubs out whatever it passes over, leaving the rest of a line.
    Cloth,
}

/// A dot, or a line through its spots.
#[derive(Clone, Debug, PartialEq)]
struct Trace {
    colour: Colour,
    spots: Arc<[Spot]>,
}

/// Oldest first. Copies of a machine share them until one draws.
type Traces = Arc<VecDeque<Trace>>;

/// One player's drawing on one pane. A panel passes it the stylus, and draws it on the sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Crayons {
    bounds: RangeInclusive<i32>,
    cloth_reach: f32,
    traces: Traces,
    /// The latest last.
    edits: VecDeque<Edit>,
    stroke: Option<Stroking>,
}

/// What it takes to undo a stroke or a wipe. Drawing keeps no copy of the older traces, so a
/// stroke costs the same however many there are.
#[derive(Clone, Debug, PartialEq)]
enum Edit {
    Drew { count: usize, pushed_out: Vec<Trace> },
    Replaced(Traces),
}

#[derive(Clone, Debug, PartialEq)]
struct Stroking {
    from: Spot,
    last: Spot,
    /// What it will add when it lifts.
    drawn: Vec<Trace>,
    /// The drawing as it was, once the cloth has been over it.
    unrubbed: Option<Traces>,
}

impl Crayons {
    /// A clean pane with these bounds on both axes. The cloth reaches `cloth_reach` units.
    pub fn new(bounds: RangeInclusive<i32>, cloth_reach: f32) -> Self {
        Self { bounds, cloth_reach, traces: Arc::default(), edits: VecDeque::new(), stroke: None }
    }

    /// Follows the stylus. What a stroke would leave shows as it goes.
    pub fn stroke(&mut self, pen: &Pen, tool: Tool, colour: Colour) {
        let within = |value: i32| value.max(*self.bounds.start()).min(*self.bounds.end());
        let at = (within(pen.x), within(pen.y));
        if pen.stroke == Stroke::Down {
            self.lift();
            self.stroke = Some(Stroking { from: at, last: at, drawn: Vec::new(), unrubbed: None });
        }
        let Some(stroke) = &mut self.stroke else { return };
        let last = std::mem::replace(&mut stroke.last, at);
        let spots = match tool {
            Tool::Point => Some(vec![at]),
            Tool::Line => Some(ruled(stroke.from, at)),
            Tool::Square => Some(square(stroke.from, range(stroke.from, at))),
            Tool::Cloth => None,
        };
        if let Some(spots) = spots {
            if let Some(unrubbed) = stroke.unrubbed.take() {
                self.traces = unrubbed;
            }
            let runs = runs_within(&spots, &self.bounds);
            stroke.drawn = runs.map(|run| Trace { colour, spots: run.into() }).collect();
        } else {
            stroke.unrubbed.get_or_insert_with(|| Arc::clone(&self.traces));
            let drawn = std::mem::take(&mut stroke.drawn);
            let all = self.traces.iter().chain(&drawn);
            let left = all.flat_map(|trace| trace.rubbed([last, at], self.cloth_reach));
            self.traces = Arc::new(left.collect());
        }
        if pen.stroke == Stroke::Up {
            self.lift();
        }
    }

    /// Takes back the last stroke or wipe.
    pub fn undo(&mut self) {
        self.lift();
        match self.edits.pop_back() {
            Some(Edit::Replaced(earlier)) => self.traces = earlier,
            Some(Edit::Drew { count, pushed_out }) => {
                let traces = Arc::make_mut(&mut self.traces);
                for trace in pushed_out.into_iter().rev() {
                    traces.push_front(trace);
                }
                traces.truncate(traces.len() - count);
            }
            None => {}
        }
    }

    /// Wipes the pane clean.
    pub fn wipe(&mut self) {
        self.lift();
        let before = std::mem::take(&mut self.traces);
        if !before.is_empty() {
            self.remember(Edit::Replaced(before));
        }
    }

    /// The traces, with those of a stroke that has not lifted.
    fn shown(&self) -> impl Iterator<Item = &Trace> {
        self.traces.iter().chain(self.stroke.iter().flat_map(|stroke| &stroke.drawn))
    }

    /// Draws the traces on a pane.
    pub fn draw(&self, pane: &mut Pane) {
        for trace in self.shown() {
            pane.trace(&trace.spots, Paint::stroke(trace.colour, 2.5));
        }
    }

    /// A `crayon` line for each trace: its colour, its opacity, and the points it runs through.
    pub fn save(&self, ledger: &mut Ledger) {
        for Trace { colour, spots } in self.shown() {
            let ink = [format!("{:06x}", colour.rgb), colour.alpha.to_string()];
            ledger.put_list(
                "crayon",
                ink.into_iter().chain(spots.iter().map(|(x, y)| format!("{x} {y}"))),
            );
        }
    }

    /// Replaces the drawing with a saved one. There is then nothing to undo.
    pub fn load(&mut self, saved: &Ledger) -> Result<(), FileFault> {
        let trace = |mut entry: crate::Entry| {
            let rgb =
                u32::from_str_radix(&entry.word::<String>()?, 16).ok().filter(|rgb| rgb >> 24 == 0);
            let colour = Colour::hex(rgb.ok_or_else(|| entry.fault("a colour is RRGGBB"))?);
            let colour = colour.alpha(entry.word()?);
            let within = |entry: &mut crate::Entry| entry.number(self.bounds.clone());
            let spots = entry.list(|entry| Ok((within(entry)?, within(entry)?)))?;
            Ok(Trace { colour, spots: spots.into() })
        };
        let traces =
            saved.all("crayon").take(2 * MOST_TRACES).map(trace).collect::<Result<_, _>>()?;
        self.traces = Arc::new(traces);
        self.edits.clear();
        self.stroke = None;
        Ok(())
    }

    fn lift(&mut self) {
        let Some(stroke) = self.stroke.take() else { return };
        let count = stroke.drawn.len();
        let traces = Arc::make_mut(&mut self.traces);
        traces.extend(stroke.drawn);
        let excess = traces.len().saturating_sub(MOST_TRACES);
        let pushed_out: Vec<Trace> = traces.drain(..excess).collect();
        match stroke.unrubbed {
            Some(before) if before != self.traces => self.remember(Edit::Replaced(before)),
            None if count + excess > 0 => self.remember(Edit::Drew { count, pushed_out }),
            _ => {}
        }
    }

    fn remember(&mut self, edit: Edit) {
        if self.edits.len() == MOST_UNDOS {
            self.edits.pop_front();
        }
        self.edits.push_back(edit);
    }
}

impl Trace {
    /// What the cloth leaves of it.
    fn rubbed(&self, [from, to]: [Spot; 2], reach: f32) -> Vec<Self> {
        let is_rubbed = |&spot: &Spot| distance(spot, from, to) <= reach;
        if let [a, b] = *self.spots
            && range(a, b) > 1
        {
            // A line that is off the compass has no points along it to stop at.
            let is_hit = steps(from, to).any(|spot| distance(spot, a, b) <= reach.max(0.5));
            return if is_hit { Vec::new() } else { vec![self.clone()] };
        }
        let left = self.spots.split(is_rubbed).filter(|run| !run.is_empty());
        left.map(|run| Self { colour: self.colour, spots: run.into() }).collect()
    }
}

impl Pane {
    /// Draws the points at `range` from a centre, as far as they are within `bounds` on both axes.
    pub fn range_square(
        &mut self,
        centre: (i32, i32),
        range: i32,
        bounds: &RangeInclusive<i32>,
        paint: Paint,
    ) {
        runs_within(&square(centre, range), bounds).for_each(|run| self.trace(run, paint));
    }

    /// Draws a line through whole points, or a dot if there is one.
    fn trace(&mut self, spots: &[Spot], paint: Paint) {
        let turns = spots
            .windows(3)
            .filter(|s| (s[1].0 - s[0].0, s[1].1 - s[0].1) != (s[2].0 - s[1].0, s[2].1 - s[1].1));
        match spots {
            [] => {}
            [spot] => self.circle(point(*spot), 1.5 * paint.width, Paint::fill(paint.colour)),
            [first, .., last] => {
                let corners = [*first].into_iter().chain(turns.map(|s| s[1])).chain([*last]);
                self.line(corners.map(point).collect::<Vec<_>>(), paint);
            }
        }
    }
}

fn point((x, y): Spot) -> Point {
    (x as f32, y as f32)
}

fn range(a: Spot, b: Spot) -> i32 {
    (a.0 - b.0).abs().max((a.1 - b.1).abs())
}

/// The whole points along a line, both ends included.
fn steps(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let count = range(from, to);
    let along = move |a: i32, b: i32, step: i32| a + (b - a) * step / count.max(1);
    (0..=count).map(move |step| (along(from.0, to.0, step), along(from.1, to.1, step)))
}

fn ruled(from: Spot, to: Spot) -> Vec<Spot> {
    let dx = to.0 - from.0;
    let dy = to.1 - from.1;
    if dx == 0 || dy == 0 || dx.abs() == dy.abs() {
        steps(from, to).collect()
    } else {
        vec![from, to]
    }
}

fn square((x, y): Spot, range: i32) -> Vec<Spot> {
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]
        .map(|(dx, dy)| (x + dx * range, y + dy * range));
    [corners[0]]
        .into_iter()
        .chain(corners.windows(2).flat_map(|side| steps(side[0], side[1]).skip(1)))
        .collect()
}

fn runs_within<'a>(
    spots: &'a [Spot],
    bounds: &'a RangeInclusive<i32>,
) -> impl Iterator<Item = &'a [Spot]> {
    spots.split(|(x, y)| !bounds.contains(x) || !bounds.contains(y)).filter(|run| !run.is_empty())
}

/// From a spot to the nearest place on a line.
fn distance(spot: Spot, from: Spot, to: Spot) -> f32 {
    let (x, y) = point((spot.0 - from.0, spot.1 - from.1));
    let (dx, dy) = point((to.0 - from.0, to.1 - from.1));
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
    let x = x - along * dx;
    let y = y - along * dy;
    (x * x + y * y).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sheet::Mark;

    fn drag(crayons: &mut Crayons, tool: Tool, from: Spot, to: Spot) {
        for (stroke, (x, y)) in [(Stroke::Down, from), (Stroke::Move, from), (Stroke::Up, to)] {
            crayons.stroke(&Pen { stroke, pane: String::new(), x, y }, tool, Colour::hex(0));
        }
    }

    fn drawn(crayons: &Crayons) -> Vec<Vec<Spot>> {
        let mut pane = Pane::new("", (0.0, 0.0));
        crayons.draw(&mut pane);
        let whole = |&(x, y): &Point| (x as i32, y as i32);
        let spots = |mark: &Mark| match mark {
            Mark::Line { points, .. } => points.iter().map(whole).collect(),
            Mark::Circle { centre, .. } => vec![whole(centre)],
            _ => Vec::new(),
        };
        pane.marks.iter().map(spots).collect()
    }

    #[test]
    fn a_square_stops_at_the_edge_and_the_cloth_trims_it() {
        let mut crayons = Crayons::new(0..=20, 1.0);
        drag(&mut crayons, Tool::Square, (0, 10), (5, 12));
        assert_eq!(drawn(&crayons), [[(0, 5), (5, 5), (5, 15), (0, 15)]]);
        drag(&mut crayons, Tool::Cloth, (0, 15), (5, 15));
        assert_eq!(drawn(&crayons), [[(0, 5), (5, 5), (5, 13)]]);
    }

    #[test]
    fn the_oldest_trace_gives_way_at_the_limit_and_undo_brings_it_back() {
        let mut crayons = Crayons::new(0..=2000, 0.5);
        let dots = |xs: std::ops::Range<i32>| xs.map(|x| vec![(x, 0)]).collect::<Vec<_>>();
        for x in 0..1003 {
            drag(&mut crayons, Tool::Point, (x, 0), (x, 0));
        }
        assert_eq!(drawn(&crayons), dots(3..1003));
        for _ in 0..5 {
            crayons.undo();
        }
        assert_eq!(drawn(&crayons), dots(0..998));
    }

    #[test]
    fn a_stroke_makes_no_copy_of_the_traces_before_it() {
        let mut crayons = Crayons::new(0..=20, 0.5);
        for x in 0..20 {
            drag(&mut crayons, Tool::Line, (x, 0), (x, 9));
        }
        assert!(crayons.traces.iter().all(|trace| Arc::strong_count(&trace.spots) == 1));
    }

    #[test]
    fn undo_takes_back_whole_strokes_and_wipes_but_skips_those_that_did_nothing() {
        let mut crayons = Crayons::new(0..=20, 0.5);
        drag(&mut crayons, Tool::Point, (1, 1), (2, 99));
        drag(&mut crayons, Tool::Line, (0, 0), (9, 4));
        let both = vec![vec![(2, 20)], vec![(0, 0), (9, 4)]];
        assert_eq!(drawn(&crayons), both);
        drag(&mut crayons, Tool::Cloth, (5, 0), (5, 9));
        assert_eq!(drawn(&crayons), both[..1]);
        drag(&mut crayons, Tool::Cloth, (15, 0), (15, 9));
        crayons.wipe();
        assert!(drawn(&crayons).is_empty());
        crayons.undo();
        crayons.undo();
        assert_eq!(drawn(&crayons), both);
    }
}
