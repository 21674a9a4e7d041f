//! The log: a row for each turn of the chase, the newest first.

use fathom_kit::palette::NOTE;
use fathom_kit::table::Part;
use fathom_kit::{column, log_row, text};

use super::scene::Scene;
use crate::sector::rules::chart::CHART;
use crate::sector::rules::{Event, Shot};

/// A round.
const LATEST_ROWS: usize = 4;
/// The classic paper cannot scroll down to the legend.
const LATEST_CLASSIC_ROWS: usize = 3;
/// Every row is laid out for every sheet, and a chase may have 2,000 turns.
const MOST_ROWS: usize = 40;

/// The latest rows, and the earlier ones if there are any.
pub fn rows(scene: &Scene) -> (Part, Option<Part>) {
    let turns = scene.turns();
    let played = turns.iter().enumerate().rev().filter(|(_, turn)| turn.len() > 1);
    let mut rows: Vec<Part> = played
        .take(MOST_ROWS)
        .map(|(index, turn)| {
            log_row(scene.paper(), index + 1, (index + 1).to_string(), words(scene, turn))
        })
        .collect();
    if rows.is_empty() {
        return (text("Nothing has been heard yet.", NOTE), None);
    }
    let latest = if scene.paper().is_classic { LATEST_CLASSIC_ROWS } else { LATEST_ROWS };
    let earlier = rows.split_off(latest.min(rows.len()));
    (column(rows).gap(2.0), (!earlier.is_empty()).then(|| column(earlier).gap(2.0)))
}

/// A turn in a sentence.
pub fn words(scene: &Scene, turn: &[Event]) -> String {
    let Some(&Event::Turn { ship }) = turn.first() else { return String::new() };
    let clauses: Vec<String> = turn.iter().filter_map(|&event| clause(event)).collect();
    let deeds = if clauses.is_empty() { "began the turn".into() } else { clauses.join(", ") };
    format!("{} {deeds}.", scene.called(ship))
}

/// What a ship did, without its name.
pub fn clause(event: Event) -> Option<String> {
    Some(match event {
        Event::Ranged { reading, .. } if reading.can_fire => {
            format!("heard range {} (clear to fire)", reading.range)
        }
        Event::Ranged { reading, .. } => format!("heard range {}", reading.range),
        Event::Sailed { to, struck: Some(other), .. } => {
            format!("rammed ship {} at {to}", other + 1)
        }
        Event::Sailed { from, to, .. } if from == to => format!("stayed at {to}"),
        Event::Sailed { to, .. } => format!("sailed to {to}"),
        Event::Knocked { to, .. } if to.is_in(&CHART) => format!("got thrown to {to}"),
        Event::Knocked { to, .. } => format!("got thrown off the chart, to {to}"),
        Event::Fired { aim, depth, shot, .. } => {
            let depth = depth.map(|depth| format!(" at depth {depth}")).unwrap_or_default();
            let result = match shot {
                Shot::Sub => "and sank the sub".into(),
                Shot::Off(by) => format!("({by} out in depth)"),
                Shot::Sos => "and missed".into(),
            };
            format!("fired {aim}{depth} {result}")
        }
        _ => return None,
    })
}
