//! The board in chess notation, north up.

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Ruler, TextStyle};

use super::scene::{Scene, Torpedo};
use crate::compass::Heading;
use crate::dots::{Dots, column_letter};
use crate::trackangel::rules::{Board, Pose, SIDES};
use crate::{crayon_box, ink};

pub const COLOURS: [Colour; 2] = [ink::BLUE, ink::RED];
const SIZE: f32 = 432.0;

pub fn board(board: Board) -> Pane {
    let cell = SIZE / board.0 as f32;
    let mut pane = Pane::scaled(
        crayon_box::CHART,
        (22.0 + cell / 2.0, 36.0 + SIZE - cell / 2.0),
        (cell, -cell),
    );
    let sea = Area::new(-0.5, -0.5, board.0 as f32, board.0 as f32);
    pane.writable = Some(sea);
    pane.ruler = Some(Ruler::new("{square}", (0, 0)));
    pane.rectangle(sea, 0.0, Paint::fill(ink::WATER));
    fill(&mut pane, board.squares().filtered(|dot| (dot.x() + dot.y()) % 2 == 0), ink::DEEP_WATER);
    pane.rectangle(sea, 0.0, Paint::stroke(Colour::hex(0x7fa5ad), 1.0));
    let label = ink::NOTE.centred();
    for along in 0..board.0 {
        pane.text((along as f32, -0.5 - 11.0 / cell), column_letter(along), label);
        pane.text((-0.5 - 11.0 / cell, along as f32), (along + 1).to_string(), label);
    }
    pane
}

fn fill(pane: &mut Pane, squares: Dots, colour: Colour) {
    squares.iter().for_each(|dot| {
        pane.rectangle(Area::around(dot.point(), 1.0, 1.0), 0.0, Paint::fill(colour));
    });
}

/// Larger where the boat is likelier.
pub fn shade(pane: &mut Pane, belief: &[(Pose, f32)], colour: Colour) {
    for square in belief.chunk_by(|a, b| a.0.at == b.0.at) {
        let size = (0.3 + 1.3 * square.iter().map(|pose| pose.1).sum::<f32>().sqrt()).min(0.88);
        pane.rectangle(
            Area::around(square[0].0.at.point(), size, size),
            6.0,
            Paint::fill(colour.alpha(48)),
        );
    }
}

pub fn choices(pane: &mut Pane, squares: Dots, colour: Colour) {
    squares
        .iter()
        .for_each(|dot| pane.circle(dot.point(), 6.0, Paint::stroke(colour.alpha(170), 1.5)));
}

pub fn scene(pane: &mut Pane, scene: &Scene, board: Board) {
    for (sweep, colour) in scene.sweeps.into_iter().zip(COLOURS) {
        fill(pane, sweep, colour.alpha(56));
    }
    for dot in (scene.bursts[0] | scene.bursts[1]).iter() {
        pane.rectangle(
            Area::around(dot.point(), 0.94, 0.94),
            7.0,
            Paint::fill(ink::AMBER.alpha(150)),
        );
    }
    for wreck in &scene.wrecks {
        ink::burst(pane, wreck.point(), 0.75, 255);
    }
    for (side, (poses, colour)) in scene.boats.iter().zip(COLOURS).enumerate() {
        let Some(boat) = poses.last() else { continue };
        pane.circle(poses[0].at.point(), 4.0, Paint::fill(colour.alpha(150)));
        pane.line(
            poses.iter().map(|pose| pose.at.point()).collect::<Vec<_>>(),
            Paint::stroke(colour.alpha(150), 3.0),
        );
        ink::submarine(pane, boat.at.point(), boat.heading, 0.33, colour);
        let (x, y) = boat.at.point();
        ink::tag(pane, (x + [-0.34, 0.34][side], y + 0.34), &SIDES[side][..1], colour);
    }
    for shown in &scene.torpedoes {
        torpedo(pane, shown, board);
    }
}

/// A live one has its three lines, and a cross on each square that it will make deadly.
fn torpedo(pane: &mut Pane, torpedo: &Torpedo, board: Board) {
    let (Some(&pose), colour) = (torpedo.track.last(), COLOURS[torpedo.side]) else { return };
    pane.line(
        torpedo.track.iter().map(|pose| pose.at.point()).collect::<Vec<_>>(),
        Paint::dashed(colour, 2.0),
    );
    for turn in (-1..=1).filter(|_| torpedo.is_live) {
        let line = board.squares().filtered(|dot| pose.line_to(dot) == Some(turn));
        if let Some(end) = line.iter().max_by_key(|dot| dot.range_to(pose.at)) {
            pane.line(
                [pose.at.point(), end.point()],
                Paint::stroke(Colour::hex(0xe0a800).alpha(190), 2.0),
            );
        }
    }
    for dot in (board.deadly(pose) - pose.at).iter().filter(|_| torpedo.is_live) {
        ink::cross(pane, dot.point(), 0.11, Paint::stroke(colour, 2.0));
    }
    let body = [
        (0.3, 0.0),
        (0.2, 0.08),
        (-0.16, 0.08),
        (-0.28, 0.16),
        (-0.28, -0.16),
        (-0.16, -0.08),
        (0.2, -0.08),
    ];
    let body = ink::turned(&body, pose.at.point(), pose.heading, 1.0, -1.0);
    pane.polygon(body.clone(), Paint::stroke(ink::CARD, 2.5));
    pane.polygon(body, Paint::fill(colour));
    let (x, y) = pose.at.point();
    pane.text(
        (x + [-0.36, 0.36][torpedo.side], y - 0.34),
        &SIDES[torpedo.side][..1],
        ink::NOTE.coloured(colour).bold().centred(),
    );
}

/// With a needle on the boat's heading.
pub fn compass_rose(pane: &mut Pane, centre: (f32, f32), heading: Option<Heading>, colour: Colour) {
    pane.circle(centre, 33.0, Paint::fill(ink::CARD));
    pane.circle(centre, 33.0, Paint::stroke(ink::RULE, 1.0));
    for point in Heading::ALL {
        let length = if point.is_diagonal() { 22.0 } else { 30.0 };
        let ink = if heading == Some(point) { colour } else { ink::GREY.alpha(110) };
        pane.polygon(
            ink::turned(
                &[(length, 0.0), (7.0, 3.5), (0.0, 0.0), (7.0, -3.5)],
                centre,
                point,
                1.0,
                1.0,
            ),
            Paint::fill(ink),
        );
        let style = TextStyle::new(10.0, if heading == Some(point) { colour } else { ink::GREY })
            .bold()
            .centred();
        pane.text(ink::turned(&[(44.0, 0.0)], centre, point, 1.0, 1.0)[0], point.letters(), style);
    }
}
