//! How far the rivals are trusted to play like an ordinary admiral.
//!
//! To count on a rival's habits wins more if it has them, and loses if it has not. An ordinary
//! admiral spreads its warships one to a planet, and one who thinks about our orders masses them.
//! So each force that is met in the field is evidence of which the rival is.

use std::sync::Arc;

use crate::starfleet::rules::{Class, Report, View};

/// The odds that a rival is ordinary, before any battle.
const FIRST_ODDS: f32 = 0.5;
/// The odds stay under this, so that a rival cannot save up trust to spend later.
const LONGEST_ODDS: f32 = 8.0;
/// How often a warship has company, for an ordinary admiral and for a master.
const ORDINARY_MASSING: f32 = 0.04;
const MASTERLY_MASSING: f32 = 0.35;

/// The chance that the rivals are ordinary admirals.
pub fn chance_of_ordinary_rivals(view: &View, reports: &[Arc<Report>]) -> f32 {
    let battles = reports.iter().flat_map(|report| &report.battles);
    let in_the_field = battles.filter(|battle| battle.forces.iter().all(|force| !force.is_at_home));
    let mut odds = FIRST_ODDS;
    for force in in_the_field.flat_map(|battle| &battle.forces) {
        let has_a_warship = force.ships.iter().any(|&class| class > Class::Scout);
        if Some(force.side) == view.side || !has_a_warship {
            continue;
        }
        odds *= if force.ships.len() > 1 {
            ORDINARY_MASSING / MASTERLY_MASSING
        } else {
            (1.0 - ORDINARY_MASSING) / (1.0 - MASTERLY_MASSING)
        };
        odds = odds.min(LONGEST_ODDS);
    }
    odds / (1.0 + odds)
}
