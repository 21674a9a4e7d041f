//! The words that say what is happening and what to do next.

use super::draft::Draft;
use super::table::Moment;
use super::{Bridge, Sight};
use crate::compass::Direction;
use crate::duel::Phase;
use crate::sea_duel::rules::{Cause, Ending, Incident, Order, Vessel, View};

pub(super) fn prompt(bridge: &Bridge, moment: &Moment, sight: Sight) -> String {
    match (bridge.flow.phase(), moment.view.ending) {
        (Phase::Orders(draft), _) => orders(draft, sight),
        (Phase::HandOver(seat), _) => {
            crate::ink::hand_over_prompt(&format!("the {}", Vessel::of(*seat)), "GO")
        }
        (Phase::PlayingOut(_), _) => commentary(bridge, moment),
        (Phase::Final, Some(ending)) => {
            format!(
                "{}. {} Press GO for a new game.",
                verdict(ending),
                reason(ending, &moment.view)
            )
        }
        _ if sight.seats().count() == 0 => {
            "Both captains are writing their orders. Stand by.".into()
        }
        _ => "Your orders are sealed. Stand by for the enemy's.".into(),
    }
}

fn orders(draft: &Draft, sight: Sight) -> String {
    let program = draft.program;
    let vessel = draft.vessel;
    let segment = program.orders[program.segment];
    let is_open = |order| segment.has_room_for(order) && program.can_afford(order);
    let is_last_to_order = sight
        .awaited()
        .iter()
        .all(|seat| seat == vessel.seat() || sight.options().player(seat).is_computer());
    let go = match program.segment {
        0 => "GO for the 2nd segment",
        _ if is_last_to_order => "GO to do battle",
        _ => "GO to seal your orders",
    };
    let next = match [Order::Move, Order::Fire].map(|order| is_open(order(Direction::North))) {
        [true, true] if segment.moves[0].is_none() => {
            format!("MOVE up to twice, FIRE up to twice, then {go}")
        }
        [true, true] => format!("MOVE again, FIRE, or {go}"),
        [true, false] => format!("no ammo left. MOVE, or {go}"),
        [false, true] if segment.shots[0].is_some() => format!("FIRE again, or {go}"),
        [false, true] if program.can_afford(Order::Move(Direction::North)) => {
            format!("FIRE where the {} will be, or {go}", vessel.enemy())
        }
        [false, true] => format!("no fuel left. FIRE, or {go}"),
        [false, false] => format!("press {go}, or CLEAR to start again"),
    };
    match &draft.refusal {
        Some(refusal) => format!("{refusal} Press {go}, or CLEAR to start again."),
        None if draft.overlooked => format!("Sub, look away. Ship: {next}."),
        None => format!("{}, {} segment: {next}.", vessel.title(), ordinal(program.segment)),
    }
}

fn commentary(bridge: &Bridge, moment: &Moment) -> String {
    if bridge.is_showing_score() {
        return format!("Ship {}, sub {}. Stand by.", moment.score.ship, moment.score.sub);
    }
    let Some(incident) = moment.incidents.last() else {
        return "Battle stations. Watch both turns play out.".into();
    };
    format!(
        "Watch the {} segment: {} GO skips ahead.",
        ordinal(incident.segment),
        action(incident, moment.flight.is_some())
    )
}

/// `is_in_flight` keeps the result of a shot back.
pub(super) fn action(incident: &Incident, is_in_flight: bool) -> String {
    incident.shot.map_or("under way.".into(), |shot| {
        let weapon = if shot.by == Vessel::Ship { "depth charge" } else { "torpedo" };
        let result = match (is_in_flight, shot.hit) {
            (true, _) => "",
            (_, true) => " A hit!",
            (_, false) => " A miss.",
        };
        format!("{weapon} {}.{result}", shot.direction)
    })
}

pub(super) fn ordinal(segment: usize) -> &'static str {
    if segment == 0 { "1st" } else { "2nd" }
}

pub(super) fn verdict(ending: Ending) -> String {
    ending.winner.map_or("A draw".into(), |winner| format!("The {winner} wins"))
}

pub(super) fn reason(ending: Ending, view: &View) -> String {
    let high = view.score.ship.max(view.score.sub);
    let low = view.score.ship.min(view.score.sub);
    let score = if high == low { format!("{high} all") } else { format!("{high} to {low}") };
    match (ending.cause, view.terms.unlimited) {
        (Cause::SixHits, _) => format!("Hits: {score}."),
        (Cause::OutOfAmmo, Some(endless)) => {
            format!("The {} ran out of ammo at {score}.", endless.enemy())
        }
        (Cause::OutOfAmmo, None) => format!("Both ran out of ammo at {score}."),
        (Cause::OutOfBattles, _) => format!("The battles ran out at {score}."),
    }
}
