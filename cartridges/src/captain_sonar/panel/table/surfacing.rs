//! The screen on which a section of the hull is traced, after surfacing in real time.

use fathom_kit::palette::{CARD, GREEN, GREY, GRID, NOTE, RED};
use fathom_kit::table::{Board, Main, Table, label};
use fathom_kit::{key_to, legend};
use fathom_machine::sheet::{Area, Paint, Pane, Point, Stylus};
use fathom_roms::captain_sonar::HULL;

use super::super::hull;
use super::Scene;
use crate::captain_sonar::rules::Station;
use crate::compass::Square;

const EXTENT: Area = Area::new(-0.5, -0.5, 8.0, 8.0);

pub fn table(scene: Scene<'_>, section: usize) -> Table<'_> {
    let traced = scene.room.traced;
    let mut board = Board::new(hull::PANE, EXTENT, move |pane| draw(pane, section, traced));
    board.stylus = Stylus::Draws;
    let mut table = scene.table(Main::Board(board));
    table.title = format!("{}: the {}", Station::TRACERS[section].title(), HULL[section].name);
    table.goal = format!("Section {} of {} before we can dive", section + 1, HULL.len());
    table.section(
        "Key",
        legend([
            key_to("Traced so far", |pane, at| pane.circle(at, 7.0, Paint::fill(RED))),
            key_to("Touch next", |pane, at| pane.circle(at, 6.0, Paint::stroke(GREEN, 2.5))),
            key_to("Off the band: start again", |pane, at| {
                pane.rectangle(Area::around(at, 18.0, 18.0), 4.0, Paint::fill(GRID));
            }),
        ]),
    );
    table
}

fn draw(pane: &mut Pane, section: usize, traced: usize) {
    let cell = pane.scale.0;
    let band: Vec<Point> = hull::band(section).into_iter().map(Square::point).collect();
    let end = band[band.len() - 1];
    let traced = traced.min(band.len() - 1);
    pane.writable = Some(EXTENT);
    pane.rectangle(EXTENT, 9.0, Paint::fill(GRID));
    pane.line(band.clone(), Paint::stroke(CARD, 0.88 * cell));
    pane.line(&band[traced..], Paint::dashed(GREY, 1.5));
    for &next in band[traced + 1..].iter().take(hull::LONGEST_SKIP) {
        pane.circle(next, 0.16 * cell, Paint::stroke(GREEN, 2.5));
    }
    pane.circle(end, 0.36 * cell, Paint::fill(CARD));
    pane.circle(end, 0.36 * cell, Paint::stroke(RED, 2.5));
    label(pane, end, "END", NOTE.coloured(RED).bold().centred(), 0.7);
    pane.line(&band[..=traced], Paint::stroke(RED, 0.12 * cell));
    pane.circle(band[traced], 0.2 * cell, Paint::fill(RED));
}
