//! What stands beside the chart in every phase: the score, the legend and the log.

use fathom_kit::palette::{BODY, DEEP_WATER, GRID, NOTE, WATER};
use fathom_kit::table::{Part, is_small};
use fathom_kit::{column, gauge, grid, key_to, log_row, row, text};
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Paper};

use super::Sight;
use super::report::Reporter;
use super::symbols::{COLOUR, DANGER, DANGER_EDGE, SHOT, Spot};
use crate::compass::Direction::East;
use crate::sea_duel::log_book::LogBook;
use crate::sea_duel::rules::{Axis, Both, HITS_TO_WIN, Vessel};

/// The side of a square of the sea in the legend, in points.
const SQUARE: f32 = 22.0;
/// Only a game with a raised limit has more battles than this.
const MOST_LOG_ROWS: usize = 100;

/// The marks that a chart has only at times.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    /// The vessel whose orders are being written.
    pub planner: Option<Vessel>,
    /// Whether the last battle lies under the next.
    pub has_traces: bool,
    pub has_wreck: bool,
}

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

/// What the marks on the chart mean.
pub(super) fn legend(marks: Marks) -> Part {
    let Marks { planner, has_traces, has_wreck } = marks;
    let likeness = |vessel: Vessel| {
        let square = if vessel == Vessel::Ship { SQUARE / 2.7 } else { SQUARE };
        key(vessel.title(), square, move |spot| spot.vessel(vessel, Axis::EastWest, u8::MAX))
    };
    let hit = key("Hit", SQUARE, |spot| spot.burst(0.5));
    let mut lines = match planner {
        // Long lines and short ones take turns, so that they wrap in pairs.
        Some(vessel) => vec![
            key("Move", SQUARE, move |spot| spot.arrowhead(vessel, East)),
            key_to("Fire", |pane, middle| Spot::sized(pane, middle, SQUARE).sight()),
            hit,
            key(&format!("{} can be here", vessel.enemy().title()), SQUARE, move |spot| {
                spot.dot(vessel.enemy());
            }),
            likeness(vessel.enemy()),
            swatch(&format!("{} can fire here", vessel.enemy().title()), DANGER, DANGER_EDGE),
            likeness(vessel),
        ],
        None => vec![likeness(Vessel::Ship), likeness(Vessel::Sub), hit],
    };
    lines.extend([
        key("Depth charge", SQUARE, |spot| spot.charge(SHOT)),
        key_to("Torpedo", |pane, (x, y)| {
            Spot::sized(pane, (x + 0.2 * SQUARE, y), SQUARE).torpedo(East, 0.7, SHOT);
        }),
        key("Wake", SQUARE, move |spot| {
            spot.wake(&[(-0.3, 0.0), (0.5, 0.0)], COLOUR[planner.unwrap_or(Vessel::Ship)]);
        }),
        swatch("Ship's waters", [DEEP_WATER], Paint::stroke(GRID, 1.0)),
    ]);
    if has_traces {
        let square = Area::around((0.0, 0.0), 1.0, 1.0);
        lines.push(key("The last battle's shots", SQUARE, move |spot| spot.old_charge(square)));
    }
    if has_wreck {
        lines
            .push(key_to("Sunk", |pane, middle| Spot::sized(pane, middle, SQUARE / 4.0).ripples()));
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
fn swatch<const COATS: usize>(words: &str, coats: [Colour; COATS], edge: Paint) -> Part {
    key_to(words, move |pane, middle| {
        for paint in [WATER].into_iter().chain(coats).map(Paint::fill).chain([edge]) {
            pane.rectangle(Area::around(middle, 18.0, 18.0), 0.0, paint);
        }
    })
}
