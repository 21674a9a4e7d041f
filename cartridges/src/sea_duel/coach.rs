//! A turn in words, and drawn on the sea.

use fathom_machine::Advice;
use fathom_machine::sheet::Cue;

use super::SEA;
use super::log_book::LogBook;
use super::reach::{Reach, covered};
use super::rules::{Order, Pose, Program, Segment, Vessel, View};
use crate::compass::{Direction, Square};
use crate::wording::{capitalised, so_many_of};

/// One segment of the turn, with where it ends and where the enemy can then be.
struct Leg {
    segment: Segment,
    end: Pose,
    enemy: Reach,
}

pub(super) fn explain(view: &View, log: &LogBook, keys: &[Order]) -> Option<Advice> {
    let own = view.vessel?;
    let enemy = own.enemy();
    let program = keys.iter().copied().try_fold(view.programs[own]?, Program::with).ok()?;
    let mut pose = view.fleet[own];
    let mut track = vec![pose.centre.point()];
    let mut legs = Vec::new();
    for (index, segment) in program.orders.into_iter().enumerate() {
        for direction in segment.moves.into_iter().flatten() {
            pose = own.moved(pose, direction);
            track.push(pose.centre.point());
        }
        let supplies = log.supplies_seen(view.terms, enemy);
        legs.push(Leg {
            segment,
            end: pose,
            enemy: Reach::new(enemy, view.fleet[enemy], index, supplies),
        });
    }

    let [first, second] = program.orders.map(segment_in_words);
    let what = format!("{} in the 1st segment; {second} in the 2nd.", capitalised(&first));
    let mut cues = vec![Cue::Arrow(SEA.into(), track)];
    for leg in &legs {
        for direction in leg.segment.shots.into_iter().flatten() {
            let squares = covered(own, leg.end, direction).into_iter().map(Square::point);
            cues.push(Cue::Sights(SEA.into(), squares.collect()));
        }
    }
    cues.dedup();
    Some(Advice::new(what, reason(own, &legs)?).showing(cues))
}

fn segment_in_words(segment: Segment) -> String {
    let phrase = |verb: &str, ways: [Option<Direction>; 2]| match ways {
        [Some(first), Some(second)] if first == second => Some(format!("{verb} {first} twice")),
        [Some(first), Some(second)] => Some(format!("{verb} {first} and {second}")),
        [only, _] => only.map(|only| format!("{verb} {only}")),
    };
    match (phrase("move", segment.moves), phrase("fire", segment.shots)) {
        (Some(moves), Some(shots)) => format!("{moves}, then {shots}"),
        (moves, shots) => moves.or(shots).unwrap_or("do nothing".into()),
    }
}

/// What the widest shot covers or, with no shot, how exposed the vessel ends.
fn reason(own: Vessel, legs: &[Leg]) -> Option<String> {
    let enemy = own.enemy();
    let is_safe = legs.iter().all(|leg| !leg.enemy.threatens(leg.end));
    let mut shots = Vec::new();
    for leg in legs {
        for direction in leg.segment.shots.into_iter().flatten() {
            shots.push((leg.enemy.places_hit(leg.end, direction).len(), leg, direction));
        }
    }
    if let Some((hit, leg, direction)) = shots.into_iter().max_by_key(|shot| shot.0) {
        let squares = so_many_of(hit, leg.enemy.places().len(), "square");
        let safety = if is_safe { ", and it has no shot at you" } else { "" };
        return Some(format!(
            "The shot {direction} covers {squares} that the {enemy} can reach by then{safety}."
        ));
    }
    if is_safe {
        return Some(format!("The {enemy} has no shot at you there, and you spend no ammo."));
    }
    let last = legs.last()?;
    let threats = last.enemy.places_with_a_shot_at(last.end).len();
    let squares = so_many_of(threats, last.enemy.places().len(), "square");
    Some(format!(
        "You spend no ammo, and the {enemy} has a shot at where you end from {squares} that it can reach."
    ))
}
