//! What stands beside the chart in every phase: the score, the legend and the log.

use fathom_kit::palette::{BODY, DEEP_WATER, GREY, NOTE, WATER};
use fathom_kit::table::{Part, is_small};
use fathom_kit::{column, gauge, grid, key_to, log_row, row, text};
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Paper};

use super::Sight;
use super::report::Reporter;
use super::symbols::{COLOUR, DANGER, FAINT, SHOT, Spot};
use crate::compass::Direction::East;
use crate::sea_duel::log_book::LogBook;
use crate::sea_duel::rules::{Axis, Both, HITS_TO_WIN, Vessel};

/// The side of a square of the sea in the legend, in points.
const SQUARE: f32 = 22.0;
/// Only a game with a raised limit has more battles than this.
const MOST_LOG_ROWS: usize = 100;

/// Each vessel's captain, and the hits that it has scored.
pub(super) fn score(score: Both<u8>, sight: Sight) -> Part {
    let cell = |vessel: Vessel| {
        let colour = COLOUR[vessel];
        let title = text(vessel.title(), BODY.bold().coloured(colour)).width(34.0);
        let captain = row([title, text(sight.who(vessel.seat()), NOTE).grow()]).aligned();
        let boxes = gauge(score[vessel].into(), HITS_TO_WIN.into(), colour);
        let count =
            if score[vessel] == 1 { "1 hit".into() } else { format!("{} hits", score[vessel]) };
        column([captain, row([boxes, text(count, BODY.bold())]).aligned().gap(6.0)])
    };
    grid(if is_small(sight.paper()) { 2 } else { 1 }, 4.0, Vessel::BOTH.map(cell))
}

/// The marks of the chart. `planner` is the vessel whose orders are being written on it.
pub(super) fn legend(planner: Option<Vessel>, has_wreck: bool) -> Part {
    let mut lines = Vec::new();
    if let Some(vessel) = planner {
        let enemy = vessel.enemy();
        lines.extend([
            key("Move", SQUARE, move |spot| spot.arrowhead(vessel, East)),
            key("Fire", SQUARE, |spot| spot.sight()),
            key(&format!("{} can be here", enemy.title()), SQUARE, move |spot| spot.dot(enemy)),
            swatch(&format!("{} can fire here", enemy.title()), DANGER),
        ]);
    }
    lines.extend([
        key("Ship", SQUARE / 2.7, |spot| spot.vessel(Vessel::Ship, Axis::EastWest, u8::MAX)),
        key("Sub", SQUARE, |spot| spot.vessel(Vessel::Sub, Axis::EastWest, u8::MAX)),
        key("Hit", SQUARE, |spot| spot.burst(0.5)),
        key("Depth charge", SQUARE, |spot| spot.charge(SHOT)),
        key_to("Torpedo", |pane, (x, y)| {
            Spot::sized(pane, (x + 0.2 * SQUARE, y), SQUARE).torpedo(East, 0.7, SHOT);
        }),
        key("Wake", SQUARE, move |spot| {
            spot.wake(&[(-0.3, 0.0), (0.5, 0.0)], COLOUR[planner.unwrap_or(Vessel::Ship)]);
        }),
        swatch("Ship's waters", DEEP_WATER),
    ]);
    if planner.is_some() {
        lines.push(key("Last battle's shots, in grey", SQUARE, |spot| {
            spot.charge(GREY.alpha(FAINT))
        }));
    }
    if has_wreck {
        lines.push(key("Sunk", SQUARE / 4.0, |spot| spot.ripples()));
    }
    fathom_kit::legend(lines)
}

/// The first so many battles, the latest at the top. A row's turn is its battle's number.
pub(super) fn log(book: &LogBook, logged: usize, reporter: Reporter, paper: &Paper) -> Part {
    if logged == 0 {
        return text("No battle has been fought yet.", NOTE);
    }
    let battles = book.battles.iter().take(logged).enumerate().rev().take(MOST_LOG_ROWS);
    let rows = battles.map(|(index, battle)| {
        log_row(paper, index + 1, (index + 1).to_string(), reporter.summary(battle))
    });
    column(rows).gap(3.0)
}

fn key(words: &str, square: f32, draw: impl FnOnce(&mut Spot) + 'static) -> Part {
    key_to(words, move |pane, middle| draw(&mut Spot::sized(pane, middle, square)))
}

/// A colour as it looks over the water.
fn swatch(words: &str, colour: Colour) -> Part {
    key_to(words, move |pane, middle| {
        for colour in [WATER, colour] {
            pane.rectangle(Area::around(middle, 18.0, 18.0), 2.0, Paint::fill(colour));
        }
    })
}
