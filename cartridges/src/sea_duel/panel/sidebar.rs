//! The column beside the chart: the score, the turn being written, and the log.

use fathom_machine::Viewer;
use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};

use super::chart::COLOUR;
use super::draft::Draft;
use super::table::Moment;
use super::{Bridge, Sight, prompt};
use crate::ink;
use crate::sea_duel::log_book::LogBook;
use crate::sea_duel::rules::{Both, HITS_TO_WIN, Orders, Supplies, Vessel};

const WIDTH: f32 = 178.0;

pub(super) fn pane(bridge: &Bridge, moment: &Moment, sight: Sight) -> Pane {
    let mut pane = Pane::new("sidebar", (506.0, 0.0));
    score(&mut pane, moment, sight);
    let mut log_top = 178.0;
    if let Some(draft) = bridge.flow.draft() {
        orders(&mut pane, draft);
        let left = if draft.overlooked {
            Err("hidden until a key")
        } else {
            draft.program.supplies.ok_or("endless")
        };
        supplies(&mut pane, 358.0, draft.vessel, left, moment.view.terms.skill);
        log_top = 428.0;
    }
    if let Some(book) = sight.tracker(Viewer::Public) {
        log(&mut pane, book, moment.logged, log_top);
    }
    pane
}

fn heading(pane: &mut Pane, y: f32, title: &str, note: &str) {
    ink::section(pane, (0.0, y), WIDTH, title, note);
}

fn score(pane: &mut Pane, moment: &Moment, sight: Sight) {
    heading(pane, 22.0, "Hits", "six to win");
    for (vessel, y) in Vessel::BOTH.into_iter().zip([54.0, 110.0]) {
        pane.text((0.0, y), vessel.title(), ink::HEADING.coloured(COLOUR[vessel]));
        pane.text((40.0, y), sight.who(vessel.seat()), ink::NOTE);
        let figure = TextStyle::new(26.0, COLOUR[vessel]).bold().right();
        pane.text((WIDTH, y + 12.0), moment.score[vessel].to_string(), figure);
        for hit in 0..HITS_TO_WIN {
            let paint = if hit < moment.score[vessel] {
                Paint::fill(COLOUR[vessel])
            } else {
                Paint::stroke(COLOUR[vessel].alpha(110), 1.5)
            };
            pane.circle((8.0 + 22.0 * f32::from(hit), y + 23.0), 7.0, paint);
        }
    }
}

/// Both turns of a battle, and what each vessel had left after it.
pub(super) fn for_review(moment: &Moment, orders: Both<Orders>, sight: Sight) -> Pane {
    let mut pane = Pane::new("sidebar", (506.0, 0.0));
    score(&mut pane, moment, sight);
    let segment = moment.incidents.last().map(|incident| incident.segment);
    for (vessel, top) in Vessel::BOTH.into_iter().zip([178.0, 372.0]) {
        heading(&mut pane, top, &format!("{}'s orders", vessel.title()), "");
        slots(&mut pane, top, vessel, orders[vessel], segment);
        let left = moment.view.programs[vessel].and_then(|program| program.supplies);
        supplies(&mut pane, top + 130.0, vessel, left.ok_or("endless"), moment.view.terms.skill);
    }
    pane
}

fn slots(pane: &mut Pane, top: f32, vessel: Vessel, orders: Orders, open: Option<usize>) {
    pane.text((71.0, top + 27.0), "move", ink::NOTE.centred());
    pane.text((141.0, top + 27.0), "fire", ink::NOTE.centred());
    for (index, segment) in orders.iter().enumerate() {
        let y = top + 56.0 + 38.0 * index as f32;
        let is_open = Some(index) == open;
        if is_open {
            pane.rectangle(
                Area::new(-4.0, y - 18.0, WIDTH + 6.0, 36.0),
                8.0,
                Paint::fill(ink::AMBER.alpha(110)),
            );
        }
        pane.text((4.0, y), prompt::ordinal(index), if is_open { ink::HEADING } else { ink::NOTE });
        let moves = segment.moves.into_iter().zip([55.0, 87.0]).map(|slot| (slot, COLOUR[vessel]));
        let shots = segment.shots.into_iter().zip([125.0, 157.0]).map(|slot| (slot, ink::RED));
        for ((direction, x), colour) in moves.chain(shots) {
            let slot = Area::around((x, y), 28.0, 28.0);
            pane.rectangle(slot, 6.0, Paint::fill(direction.map_or(ink::CARD, |_| colour)));
            match direction {
                Some(direction) => pane.text(
                    (x, y),
                    direction.arrow(),
                    TextStyle::new(17.0, ink::CARD).bold().centred(),
                ),
                None => pane.rectangle(slot, 6.0, Paint::stroke(ink::RULE, 1.0)),
            }
        }
    }
}

fn orders(pane: &mut Pane, draft: &Draft) {
    heading(pane, 178.0, &format!("{}'s orders", draft.vessel.title()), "secret");
    slots(pane, 178.0, draft.vessel, draft.program.orders, Some(draft.program.segment));
    let clear = Area::new(0.0, 298.0, 84.0, 30.0);
    ink::card(pane, clear, false);
    pane.text(clear.centre(), "CLEAR", ink::BODY.bold().centred());
    pane.button("clear", clear, "Take back the whole turn");
    ink::main_button(pane, "go", clear.shifted(94.0, 0.0), "GO");
}

/// The gauges, or the words that stand in their place.
fn supplies(pane: &mut Pane, top: f32, vessel: Vessel, left: Result<Supplies, &str>, full: u8) {
    let gauges =
        [("Fuel", left.map(|s| s.fuel), COLOUR[vessel]), ("Ammo", left.map(|s| s.ammo), ink::RED)];
    for ((name, units, colour), y) in gauges.into_iter().zip([top, top + 28.0]) {
        pane.text((0.0, y), name, ink::BODY);
        let Ok(units) = units.inspect_err(|&words| pane.text((48.0, y), words, ink::NOTE)) else {
            continue;
        };
        let pitch = 108.0 / f32::from(full);
        for unit in 0..full {
            let cell = Area::new(46.0 + pitch * f32::from(unit), y - 6.0, pitch - 2.0, 12.0);
            pane.rectangle(cell, 0.0, Paint::fill(if unit < units { colour } else { ink::RULE }));
        }
        pane.text((WIDTH, y), units.to_string(), ink::BODY.bold().right());
    }
}

fn log(pane: &mut Pane, book: &LogBook, logged: usize, top: f32) {
    heading(pane, top, "Log", "hits / shots");
    let rows = ((556.0 - top - 20.0) / 20.0) as usize;
    let battles = book.battles.iter().enumerate().take(logged).rev().take(rows);
    for (row, (index, battle)) in battles.enumerate() {
        let y = top + 30.0 + 20.0 * row as f32;
        pane.text((16.0, y), (index + 1).to_string(), ink::NOTE.right());
        for (vessel, x) in Vessel::BOTH.into_iter().zip([36.0, 116.0]) {
            let hits = battle.aftermath().1[vessel] - battle.score[vessel];
            let shots =
                battle.orders[vessel].iter().flat_map(|segment| segment.shots).flatten().count();
            let style =
                if hits > 0 { ink::BODY.bold().coloured(COLOUR[vessel]) } else { ink::NOTE };
            pane.text((x, y), format!("{} {hits}/{shots}", vessel.title()), style);
        }
    }
    if logged == 0 {
        pane.text((0.0, top + 30.0), "No battles yet.", ink::NOTE);
    }
}
