//! Announcements in plain words: the latest as news, and the rest as a log.

use fathom_kit::palette::NOTE;
use fathom_kit::table::{News, Part};
use fathom_kit::{column, log_row, text};

use super::super::command::Order;
use super::{Scene, history};
use crate::captain_sonar::rules::{Call, Deed, Event, SIDES};
use crate::dots::Dot;

/// The log lists no more than these. The Radio's history has all of the enemy's.
const MOST_ROWS: usize = 80;
const MOST_HEADINGS: usize = 3;

/// When there is more news than room, the lightest goes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Talk,
    Heading,
    Announcement,
    Damage,
    Urgent,
}

pub fn subject(scene: Scene, side: usize) -> &'static str {
    if scene.is_ours(side) { "We" } else { SIDES[side] }
}

pub fn object(scene: Scene, side: usize) -> &'static str {
    if scene.is_ours(side) { "us" } else { SIDES[side] }
}

pub fn possessive(scene: Scene, side: usize) -> String {
    if scene.is_ours(side) { "Our".into() } else { format!("{}'s", SIDES[side]) }
}

/// What an announcement cost each side.
pub fn damage_of(event: Event) -> [u8; 2] {
    match event.deed {
        Deed::Torpedo { damage, .. } | Deed::Detonated { damage, .. } => damage,
        Deed::Breakdown => [0, 1].map(|side| u8::from(side == event.side)),
        _ => [0, 0],
    }
}

pub fn sentence(scene: Scene, Event { side, deed }: Event) -> String {
    let who = subject(scene, side);
    let whose = possessive(scene, side);
    let other = object(scene, 1 - side);
    match deed {
        Deed::Began if scene.post.view.is_realtime => "Both boats dived.".into(),
        Deed::Began => format!("Both boats dived. {who} got the first turn."),
        Deed::Headed { direction } => format!("{who} headed {direction}."),
        Deed::Silence => format!("{who} ran silent, 0 to 4 dots in a line."),
        Deed::Breakdown => {
            format!("{who} took 1 damage: breakdowns filled a panel or the radiation.")
        }
        Deed::Torpedo { at, damage } => blast(scene, side, "torpedo", at, damage),
        Deed::Detonated { at, damage } => blast(scene, side, "mine", at, damage),
        Deed::Dropped => format!("{who} dropped a mine."),
        Deed::Drone { sector, is_there } => {
            let found = if is_there { "found" } else { "did not find" };
            format!("{whose} drone {found} {other} in sector {sector}.")
        }
        Deed::Sonar => format!("{who} used sonar."),
        Deed::Answered { clues: [a, b] } => format!("{who} answered sonar: {a} or {b}, not both."),
        Deed::Surfaced { sector } => format!("{who} surfaced in sector {sector}."),
        Deed::Dived => format!("{who} dived again."),
        Deed::Stopped => format!("STOP! {who} halted both crews to use a system."),
        Deed::Repaired => "A wire was completed, which mended its four symbols.".into(),
        Deed::Said { call: Call::Ready(system) } => format!("The {} is charged.", system.name()),
        Deed::Said { call: Call::Request(Some(system)) } => {
            format!("The First Mate is asked to charge the {}.", system.name())
        }
        Deed::Said { call: Call::Request(None) } => "The First Mate may charge any system.".into(),
        Deed::Said { call: Call::Suspect(_) } | Deed::Upkept | Deed::Ended | Deed::Traced => {
            String::new()
        }
    }
}

fn blast(scene: Scene, side: usize, weapon: &str, at: Dot, damage: [u8; 2]) -> String {
    let target = object(scene, 1 - side);
    let outcome = match damage[1 - side] {
        0 => format!("at {at} missed {target}"),
        1 => format!("burst next to {target}, at {at}: 1 damage"),
        points => format!("hit {target} directly at {at}: {points} damage"),
    };
    let own = match damage[side] {
        0 => String::new(),
        points => format!(" {} took {points} from it.", subject(scene, side)),
    };
    format!("{} {weapon} {outcome}.{own}", possessive(scene, side))
}

pub fn piece(scene: Scene, event: Event) -> News {
    let words = sentence(scene, event);
    let damage = damage_of(event);
    match scene.post.crew {
        Some(_) if damage[scene.post.side] > 0 => News::bad(words),
        Some(_) if damage != [0, 0] || event.deed == Deed::Repaired => News::good(words),
        _ => News::plain(words),
    }
}

/// As many of the weightiest pieces as the paper has room for, the oldest first.
pub fn latest(scene: Scene) -> Vec<News> {
    let view = &scene.post.view;
    if let Some(index) = scene.past {
        return vec![piece(scene, view.log[index])];
    }
    let mut pieces = Vec::new();
    let recent = &view.log[history::start_of_news(view)..];
    for (index, &event) in recent.iter().enumerate() {
        if is_a_heading_of(event.side, &event) {
            let is_latest =
                !recent[index + 1..].iter().any(|later| is_a_heading_of(event.side, later));
            if is_latest && !scene.is_ours(event.side) {
                pieces.push((Weight::Heading, headings(scene, event.side, recent)));
            }
            continue;
        }
        let weight = match event.deed {
            Deed::Sonar if view.sonar_from.is_none() => continue,
            Deed::Began => Weight::Talk,
            _ if damage_of(event) != [0, 0] => Weight::Damage,
            _ => Weight::Announcement,
        };
        pieces.push((weight, piece(scene, event)));
    }
    pieces.extend(on_board(scene));
    if let Some(side) = history::side_that_stopped(view) {
        let words = sentence(scene, Event { side, deed: Deed::Stopped });
        pieces.push((Weight::Urgent, News::bad(words)));
    }
    if let Some(refusal) = scene.room.flow.refusal.as_ref().filter(|_| scene.post.crew.is_some()) {
        pieces.push((Weight::Urgent, News::bad(refusal.to_string())));
    }
    // The banner grows with a third line, which moves the board, so trifles get only two.
    let is_weighty = |piece: &&(Weight, News)| piece.0 >= Weight::Announcement;
    let has_a_third = !scene.is_small() && pieces.iter().filter(is_weighty).count() > 2;
    while pieces.len() > 2 + usize::from(has_a_third) {
        let lightest = (0..pieces.len()).min_by_key(|&index| pieces[index].0).unwrap_or(0);
        pieces.remove(lightest);
    }
    pieces.into_iter().map(|piece| piece.1).collect()
}

fn is_a_heading_of(side: usize, event: &Event) -> bool {
    event.side == side && matches!(event.deed, Deed::Headed { .. })
}

/// A side's latest few headings are one piece.
fn headings(scene: Scene, side: usize, events: &[Event]) -> News {
    let mut ways = Vec::new();
    for event in events.iter().filter(|event| event.side == side) {
        if let Deed::Headed { direction } = event.deed {
            ways.push(direction.to_string());
        }
    }
    let latest = &ways[ways.len().saturating_sub(MOST_HEADINGS)..];
    News::plain(format!("{} headed {}.", subject(scene, side), latest.join(", then ")))
}

/// What only this crew hears.
fn on_board(scene: Scene) -> Vec<(Weight, News)> {
    let Some(crew) = &scene.post.crew else { return Vec::new() };
    let mut pieces = Vec::new();
    for &deed in &scene.papers().talk {
        if !matches!(deed, Deed::Said { call: Call::Ready(system) } if !crew.is_full(system)) {
            pieces.push((Weight::Talk, piece(scene, Event { side: scene.post.side, deed })));
        }
    }
    if let Some(Order::Use(system)) = scene.room.lapsed_order(scene.post) {
        let words = if crew.is_full(system) {
            format!("The moment for the {} has passed. It is still charged.", system.name())
        } else {
            format!("The Captain used the {} before you did.", system.name())
        };
        pieces.push((Weight::Announcement, News::plain(words)));
    }
    pieces
}

/// The latest first, each with the number of its side's move.
pub fn log(scene: Scene) -> Part {
    let log = &scene.post.view.log;
    let mut moves = [0; 2];
    let mut rows = Vec::new();
    for (index, &event) in log.iter().enumerate() {
        moves[event.side] += usize::from(history::is_a_move(&event));
        if index + MOST_ROWS >= log.len() {
            let number = moves[event.side].to_string();
            rows.push(log_row(scene.paper, index, number, sentence(scene, event)));
        }
    }
    rows.reverse();
    if rows.is_empty() {
        rows.push(text("Nothing has been announced yet.", NOTE));
    } else if log.len() > MOST_ROWS {
        rows.push(text("The Radio's screen has all that the enemy said before this.", NOTE));
    }
    column(rows).gap(2.0)
}
