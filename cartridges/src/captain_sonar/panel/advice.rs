//! What a computer Radio Operator tells a person at the helm.
//!
//! Tapes hold keys, and these answers set the cursors that the keys move. So they come from the plot
//! alone, and never from the computer player, which is free to change.

use super::post::Post;
use crate::captain_sonar::rules::{Action, SINKING_DAMAGE, Station, blast};
use crate::dots::Dot;

/// The expected damage at which a shot is worth the Captain's attention.
const FAIR_SHOT: f32 = 0.5;

/// The best shot or mine to hand, if it is worth that.
pub fn fair_shot(post: &Post) -> Option<Action> {
    best_shot(post).filter(|shot| shot.0 >= FAIR_SHOT).map(|shot| shot.1)
}

/// The best shot or mine to hand, with its expected damage less our own. A sinking counts as a
/// whole boat's worth.
pub fn best_shot(post: &Post) -> Option<(f32, Action)> {
    let crew = post.crew.as_ref().filter(|_| post.has_computer_radio())?;
    let us = post.side;
    let enemy = 1 - post.side;
    let odds = post.plots.0[enemy].odds();
    let toll = |side: usize, damage: u8| {
        let sinks = damage > 0 && post.view.boats[side].damage + damage >= SINKING_DAMAGE;
        f32::from(if sinks { SINKING_DAMAGE } else { damage })
    };
    let worth = |at: Dot| {
        let hits = at.block().iter().map(|dot| odds[dot.index()] * toll(enemy, blast(at, dot)));
        hits.sum::<f32>() - 2.0 * toll(us, blast(at, crew.at()))
    };
    let shot = |action| match action {
        Action::Torpedo(at) | Action::Detonate(at) => Some((worth(at), action)),
        _ => None,
    };
    let shots = post.view.legal_actions(us, Station::Captain).into_iter().filter_map(shot);
    shots.max_by(|a, b| a.0.total_cmp(&b.0))
}

/// The answer to sonar that tells the enemy least; with a person at the radio, just a legal one.
pub fn best_answer(post: &Post) -> Option<Action> {
    let own_plot = post.has_computer_radio().then(|| &post.plots.0[post.side]);
    let cover = |&answer: &Action| own_plot.map_or(0.0, |plot| plot.cover(answer));
    post.legal().into_iter().max_by(|a, b| cover(a).total_cmp(&cover(b)))
}

/// The sector about which the answer is least sure.
pub fn best_drone(post: &Post) -> Option<Action> {
    let map = &post.view.map;
    let plot = post.has_computer_radio().then(|| &post.plots.0[1 - post.side])?;
    let places = plot.places();
    let all = plot.places().count();
    let doubt = |&sector: &u8| {
        let within = (places & map.sector(sector)).count();
        (within.min(all - within), within)
    };
    (1..=map.sectors()).rev().max_by_key(doubt).map(Action::Drone)
}
