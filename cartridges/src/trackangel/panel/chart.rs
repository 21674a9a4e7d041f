//! The board in chess notation, north up.

use fathom_kit::palette::{DEEP_WATER, GREY, GRID, HEADING, INK, NOTE, RED, WATER, ink_on};
use fathom_kit::text;
use fathom_machine::sheet::{Area, Mark, Paint, Pane, Point};

use super::draft::{Draft, Stage};
use super::marks::{self, COLOURS, Spot};
use super::scene::Scene;
use crate::compass::Heading;
use crate::dots::{Dot, Dots, column_letter};
use crate::ink;
use crate::trackangel::rules::{Board, Pose, SIDES, Step};

/// The room for the letters and numbers along the edges, in points.
pub const MARGIN: f32 = 18.0;
/// Where pieces stand that share a square, and how large they then are.
const BERTHS: [Point; 4] = [(-0.21, -0.21), (0.21, 0.21), (0.25, -0.25), (-0.25, 0.25)];
const SHARING_SIZE: f32 = 0.62;
/// The corners that a letter tries in turn, until it finds one clear.
const CORNERS: [Point; 4] = [(-0.36, 0.36), (0.36, -0.36), (0.36, 0.36), (-0.36, -0.36)];
/// The side of the disc that a letter stands on, in points.
const TAG_SIZE: f32 = 17.0;

/// All that is on the board, from the bottom up.
#[derive(Default)]
pub struct Chart<'a> {
    /// The last round, which stays faintly under the orders for the next.
    pub past: Option<Scene>,
    /// A side, and the chance of each pose that it can have.
    pub shading: Option<(usize, &'a [(Pose, f32)])>,
    /// The orders whose choices are marked.
    pub draft: Option<&'a Draft>,
    pub present: Scene,
    /// What acting on the thing pointed at would add.
    pub proposal: Option<Scene>,
    /// Squares with the number of the tube that points at each.
    pub tubes: Vec<(Dot, i32)>,
    pub pointed: Option<Dot>,
    /// A hit that is happening now, and its word.
    pub explosion: Option<(Dot, &'static str)>,
}

pub fn extent(board: Board) -> Area {
    Area::new(-0.5, -0.5, board.0 as f32, board.0 as f32)
}

/// Letters along the top and numbers down the left.
pub fn label_edges(pane: &mut Pane, board: Board) {
    let outside = 0.5 + 0.6 * MARGIN / pane.scale.0;
    let top = (board.0 - 1) as f32 + outside;
    for along in 0..board.0 {
        pane.text((along as f32, top), column_letter(along), NOTE.centred());
        pane.text((-outside, along as f32), (along + 1).to_string(), NOTE.centred());
    }
}

impl Chart<'_> {
    pub fn draw(&self, pane: &mut Pane, board: Board) {
        sea(pane, board);
        if let Some(past) = &self.past {
            areas(pane, past, true);
        }
        areas(pane, &self.present, false);
        if let Some(proposal) = &self.proposal {
            areas(pane, proposal, false);
        }
        if let Some((side, belief)) = self.shading {
            for square in belief.chunk_by(|a, b| a.0.at == b.0.at) {
                let chance = square.iter().map(|pose| pose.1).sum();
                marks::shading(pane, spot(square[0].0.at), chance, COLOURS[side]);
            }
        }
        if let Some(draft) = self.draft {
            choices(pane, draft);
        }
        if let Some(past) = &self.past {
            trails(pane, past, true);
        }
        self.threats(pane, board);
        if let Some((at, _)) = self.explosion {
            marks::explosion(pane, spot(at));
        }
        trails(pane, &self.present, false);
        pieces(pane, &self.solid());
        if let Some(proposal) = &self.proposal {
            self.ghosts(pane, proposal);
        }
        if let Some(at) = self.pointed {
            pane.rectangle(spot(at).area(0.96), 4.0, Paint::stroke(INK, 2.0));
        }
        self.words(pane, board);
    }

    /// A shot that is being previewed takes the place of the one in hand.
    fn threats(&self, pane: &mut Pane, board: Board) {
        let proposed = self.proposal.as_ref().map_or(&[][..], |proposal| &proposal.torpedoes);
        let is_replaced = |side| proposed.iter().any(|torpedo| torpedo.side == side);
        let kept = self.present.torpedoes.iter().filter(|torpedo| !is_replaced(torpedo.side));
        let mut deadly = [Dots::NONE; 2];
        for torpedo in kept.chain(proposed).filter(|torpedo| torpedo.is_live) {
            let Some(&pose) = torpedo.track.last() else { continue };
            for turn in -1..=1 {
                let line = board.squares().filtered(|dot| pose.line_to(dot) == Some(turn));
                if let Some(end) = line.iter().max_by_key(|dot| dot.range_to(pose.at)) {
                    marks::lookout(pane, pose.at.point(), end.point());
                }
            }
            deadly[torpedo.side] = board.deadly(pose) - pose.at;
        }
        for (side, aside) in [-0.16, 0.16].into_iter().enumerate() {
            for dot in deadly[side].iter() {
                let across = if deadly[1 - side].has(dot) { aside } else { 0.0 };
                marks::danger(pane, spot(dot).shifted((across, 0.0)), COLOURS[side]);
            }
        }
    }

    /// The present, without a boat whose turn on the spot is being previewed: its ghost stands there.
    fn solid(&self) -> Scene {
        let mut scene = self.present.clone();
        let proposed = self.proposal.iter().flat_map(|proposal| &proposal.boats);
        for (poses, proposed) in scene.boats.iter_mut().zip(proposed) {
            let ends = poses.last().zip(proposed.last());
            if ends.is_some_and(|(now, then)| now.at == then.at && now != then) {
                poses.clear();
            }
        }
        scene
    }

    fn ghosts(&self, pane: &mut Pane, proposal: &Scene) {
        trails(pane, proposal, true);
        for (side, poses) in proposal.boats.iter().enumerate() {
            let moved = poses.last().filter(|&pose| Some(pose) != self.present.boats[side].last());
            if let Some(boat) = moved {
                marks::boat(pane, spot(boat.at), boat.heading, marks::faint(COLOURS[side]));
            }
        }
        for torpedo in &proposal.torpedoes {
            let Some(pose) = torpedo.track.last() else { continue };
            marks::torpedo(pane, spot(pose.at), pose.heading, marks::faint(COLOURS[torpedo.side]));
        }
    }

    /// Whose each piece is, so that nobody has to go by colour, and the word for a hit.
    fn words(&self, pane: &mut Pane, board: Board) {
        if let Some((at, word)) = self.explosion {
            shout(pane, board, at, word);
        }
        for (side, poses) in self.present.boats.iter().enumerate() {
            let Some(corner) = poses.last().and_then(|boat| clear_corner(pane, boat.at)) else {
                continue;
            };
            ink::tag(pane, corner, &SIDES[side][..1], COLOURS[side]);
        }
        for torpedo in self.present.torpedoes.iter().filter(|torpedo| torpedo.is_live) {
            if let Some(corner) = torpedo.track.last().and_then(|pose| clear_corner(pane, pose.at))
            {
                let style = NOTE.coloured(COLOURS[torpedo.side]).bold().centred();
                pane.text(corner, &SIDES[torpedo.side][..1], style);
            }
        }
        for &(at, tube) in &self.tubes {
            if let Some(corner) = clear_corner(pane, at) {
                ink::tag(pane, corner, &tube.to_string(), INK);
            }
        }
    }
}

fn spot(dot: Dot) -> Spot {
    Spot { at: dot.point(), size: 1.0 }
}

fn points(poses: &[Pose]) -> Vec<Point> {
    let mut points: Vec<Point> = poses.iter().map(|pose| pose.at.point()).collect();
    points.dedup();
    points
}

fn sea(pane: &mut Pane, board: Board) {
    pane.rectangle(extent(board), 0.0, Paint::fill(WATER));
    for dot in board.squares().iter().filter(|dot| (dot.x() + dot.y()) % 2 == 0) {
        pane.rectangle(spot(dot).area(1.0), 0.0, Paint::fill(DEEP_WATER));
    }
    pane.rectangle(extent(board), 0.0, Paint::stroke(GRID, 1.0));
}

/// Pings and blasts.
fn areas(pane: &mut Pane, scene: &Scene, is_old: bool) {
    for (sweep, colour) in scene.sweeps.into_iter().zip(COLOURS) {
        cover(pane, sweep, marks::ping_paints(colour, is_old));
    }
    cover(pane, scene.bursts[0] | scene.bursts[1], marks::blast_paints(is_old));
}

/// Fills some squares, and draws a line round them all.
fn cover(pane: &mut Pane, squares: Dots, [fill, edge]: [Paint; 2]) {
    for dot in squares.iter() {
        pane.rectangle(spot(dot).area(1.0), 0.0, fill);
    }
    for dot in squares.iter() {
        for (east, north) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            if Dot::new(dot.x() + east, dot.y() + north).is_none_or(|next| !squares.has(next)) {
                let ends = [(east - north, north - east), (east + north, north + east)];
                let corner = |(x, y)| spot(dot).shifted((x as f32 / 2.0, y as f32 / 2.0)).at;
                pane.line(ends.map(corner), edge);
            }
        }
    }
}

fn choices(pane: &mut Pane, draft: &Draft) {
    let colour = COLOURS[draft.side];
    if draft.stage == Stage::Heading {
        for heading in Heading::ALL {
            if let Some(next) = draft.board.step(Pose { heading, ..draft.from }, Step::Ahead) {
                marks::arrow(pane, spot(next.at), heading, colour);
            }
        }
    } else if draft.shot().is_some() {
        for dot in draft.choices().iter() {
            marks::sight(pane, spot(dot), colour);
        }
    } else if draft.deed.is_none() {
        for dot in (draft.choices() - draft.end().at).iter() {
            marks::ring(pane, spot(dot), colour);
        }
    }
}

/// Wakes, torpedoes' paths and hits.
fn trails(pane: &mut Pane, scene: &Scene, is_faint: bool) {
    for &wreck in &scene.wrecks {
        marks::hit(pane, spot(wreck));
    }
    for (poses, colour) in scene.boats.iter().zip(COLOURS) {
        marks::wake(pane, points(poses), colour);
    }
    for torpedo in &scene.torpedoes {
        let colour = COLOURS[torpedo.side];
        let colour = if is_faint { marks::faint(colour) } else { colour };
        marks::path(pane, points(&torpedo.track), colour);
    }
}

/// Boats and torpedoes. Those that share a square stand apart on it.
fn pieces(pane: &mut Pane, scene: &Scene) {
    let boats: Vec<(usize, Pose)> =
        (0..2).filter_map(|side| Some((side, *scene.boats[side].last()?))).collect();
    let mut all = boats.clone();
    for torpedo in &scene.torpedoes {
        let is_whole = |pose: &&Pose| torpedo.is_live || !scene.wrecks.contains(&pose.at);
        all.extend(torpedo.track.last().filter(is_whole).map(|&pose| (torpedo.side, pose)));
    }
    for (index, &(side, pose)) in all.iter().enumerate() {
        let count =
            |some: &[(usize, Pose)]| some.iter().filter(|other| other.1.at == pose.at).count();
        let mut place = spot(pose.at);
        if count(&all) > 1 {
            let berth = BERTHS[count(&all[..index]) % BERTHS.len()];
            place = place.shifted(berth).scaled(SHARING_SIZE);
        }
        if index >= boats.len() {
            marks::torpedo(pane, place, pose.heading, COLOURS[side]);
        } else {
            let colour = if scene.is_sunk[side] { GREY } else { COLOURS[side] };
            marks::boat(pane, place, pose.heading, colour);
        }
    }
}

/// A word on a red plate, on the side of a square that is towards the middle of the board.
fn shout(pane: &mut Pane, board: Board, at: Dot, word: &str) {
    let style = HEADING.coloured(ink_on(RED)).centred();
    let width = (text::width(word, style) + 16.0) / pane.scale.0;
    let last = (board.0 - 1) as f32;
    let inset = (width / 2.0 - 0.5).max(0.0);
    let (x, y) = at.point();
    let centre = (x.max(inset).min(last - inset), if 2.0 * y < last { y + 1.1 } else { y - 1.1 });
    pane.rectangle(Area::around(centre, width, 24.0 / pane.scale.0), 12.0, Paint::fill(RED));
    pane.text(centre, word, style);
}

/// A corner of a square where a letter would touch no other writing.
fn clear_corner(pane: &Pane, square: Dot) -> Option<Point> {
    let is_in_the_way = |mark: &Mark, (x, y): Point| {
        let Mark::Text { at, text: words, style } = mark else { return false };
        let across = (at.0 - x).abs() * pane.scale.0;
        let down = (at.1 - y).abs() * pane.scale.0;
        2.0 * across < TAG_SIZE + text::width(words, *style) && 2.0 * down < TAG_SIZE + style.size
    };
    let mut corners = CORNERS.into_iter().map(|corner| spot(square).shifted(corner).at);
    corners.find(|&corner| !pane.marks.iter().any(|mark| is_in_the_way(mark, corner)))
}
