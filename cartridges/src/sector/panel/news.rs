//! What has just happened, and why.

use fathom_kit::table::News;
use fathom_machine::Seat;

use super::scene::Scene;
use super::{Readout, log};
use crate::sector::rules::{Event, Shot};

/// More would move the chart up and down as they came and went.
const MOST_PIECES: usize = 2;

pub fn news(scene: &Scene) -> Vec<News> {
    let turns = scene.turns();
    let Some((this_turn, before)) = turns.split_last() else { return Vec::new() };
    let mut pieces = Vec::from_iter(since_last_turn(scene, before));
    pieces.extend(drift(scene));
    pieces.extend(this_turn.iter().filter_map(|&event| piece(scene, event)));
    if let Readout::Finder(sub) = scene.centre.readout {
        let words = format!("The finder shows the sub at {}, heading {}.", sub.at, sub.course);
        pieces.push(News::plain(words));
    }
    if let Some(sub) = scene.view.sub {
        let truth = format!("It was at {}, depth {}, heading {}.", sub.at, sub.depth, sub.course);
        pieces =
            this_turn.iter().rev().find_map(|&event| piece(scene, event)).into_iter().collect();
        if !scene.view.board.is_over() {
            pieces.push(News::plain(truth));
        }
    } else if pieces.is_empty() {
        pieces.push(News::plain("A sub is hiding somewhere inside the dashed limit line."));
    }
    if scene.centre.is_asleep && scene.is_own_turn() && pieces.len() < MOST_PIECES {
        pieces.push(News::plain("The display is resting. RECALL wakes it."));
    }
    pieces.split_off(pieces.len().saturating_sub(MOST_PIECES))
}

/// The other ships' shots and collisions in this round, or else the end of the last turn.
fn since_last_turn(scene: &Scene, before: &[&[Event]]) -> Option<News> {
    let own_start = Event::Turn { ship: scene.view.board.turn.ship };
    let round = before.rsplit(|turn| turn[0] == own_start).next().unwrap_or_default();
    let is_notable = |event: &Event| {
        matches!(event, Event::Fired { .. } | Event::Sailed { struck: Some(_), .. })
    };
    let notable: Vec<Event> = round.concat().into_iter().filter(is_notable).collect();
    if let [only] = notable[..] {
        return piece(scene, only);
    } else if !notable.is_empty() {
        let sentences: Vec<String> =
            notable.into_iter().filter_map(|event| sentence(scene, event)).collect();
        return Some(News::plain(sentences.join(" ")));
    }
    let last = before.last().and_then(|turn| {
        turn.iter().rev().find(|event| matches!(event, Event::Ranged { .. } | Event::Sailed { .. }))
    });
    last.and_then(|&event| piece(scene, event))
}

/// A move or a shot, in the log's few words.
fn sentence(scene: &Scene, event: Event) -> Option<String> {
    let (Event::Sailed { ship, .. } | Event::Knocked { ship, .. } | Event::Fired { ship, .. }) =
        event
    else {
        return None;
    };
    Some(format!("{} {}.", scene.called(ship), log::clause(event)?))
}

/// How far the sub has gone since the ship whose turn it is last heard it.
fn drift(scene: &Scene) -> Option<News> {
    let board = &scene.view.board;
    let last = scene.ranges().find(|range| range.ship == board.turn.ship)?;
    let has_ports = board.ships.iter().any(|ship| !ship.is_manned);
    let why = if has_ports { " It also moves on the turns of ships in port." } else { "" };
    let words = format!("The sub has moved {} points since your last range.{why}", last.age);
    (last.age > 0 && scene.is_own_turn()).then(|| News::plain(words))
}

pub fn piece(scene: &Scene, event: Event) -> Option<News> {
    let is_ours = |ship| scene.sight.seats().contains(Seat(ship));
    let in_favour = |ship, words| if is_ours(ship) { News::good(words) } else { News::bad(words) };
    let against = |ship, words| if is_ours(ship) { News::bad(words) } else { News::plain(words) };
    Some(match event {
        Event::Ranged { ship, reading, .. } => {
            let heard = format!("{} heard the sub {} away", scene.called(ship), reading.range);
            match (reading.can_fire, reading.range) {
                (true, 0) => in_favour(ship, format!("{heard}: right below.")),
                (true, _) => in_favour(ship, format!("{heard}: in firing range.")),
                (false, 2) => News::plain(format!("{heard}, but off the compass lines.")),
                (false, _) => News::plain(format!("{heard}.")),
            }
        }
        Event::Sailed { ship, struck: Some(other), .. } => against(
            ship,
            format!("COLL: {} rammed ship {} and got thrown clear.", scene.called(ship), other + 1),
        ),
        Event::Sailed { .. } | Event::Knocked { .. } => News::plain(sentence(scene, event)?),
        Event::Fired { ship, aim, depth, shot, .. } => {
            let depth = depth.map(|depth| format!(" at depth {depth}")).unwrap_or_default();
            let fired = format!("{} fired {aim}{depth}", scene.called(ship));
            match shot {
                Shot::Sub => in_favour(ship, format!("SUB! {fired} and sank it.")),
                Shot::Off(by) => {
                    let points = match (scene.view.board.on_points, by) {
                        (false, _) => "",
                        (true, 1) => " It scores 5.",
                        (true, _) => " It scores 3.",
                    };
                    let words = format!("{fired}, the right way but {by} out in depth.{points}");
                    News::plain(format!("OFF {by}: {words}"))
                }
                Shot::Sos => against(ship, format!("SOS: {fired} and missed. The sub shot back.")),
            }
        }
        Event::Evasive => News::plain("The sub is evasive now: it may turn after a miss."),
        _ => return None,
    })
}

/// Who commands a ship, in full, since several computers may be of one level.
pub fn commander(scene: &Scene, ship: usize) -> String {
    format!("{} (ship {})", scene.sight.name(Seat(ship)), ship + 1)
}

pub fn why_it_ended(scene: &Scene) -> String {
    let board = &scene.view.board;
    let Some(ship) = board.winner() else {
        return format!("The sub slipped away: nobody sank it in {} turns.", board.limit);
    };
    let feat = match (board.on_points, board.target) {
        (true, target) => format!("reach {target} points"),
        (false, 1) => "sink the sub".into(),
        (false, target) => format!("sink {target} subs"),
    };
    let name = scene.called(ship);
    format!("{name} {} the first to {feat}.", if name == "You" { "were" } else { "was" })
}
