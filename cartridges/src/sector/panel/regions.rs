//! The names of the table's regions, and when each is there.
//!
//! A click is recorded on one paper and played back on another, so the names depend on the game
//! alone. Those that are not drawn are kept unseen.

use fathom_machine::Key;

use super::scene::Scene;
use super::{Plotting, keys};
use crate::compass::Heading;
use crate::crayon_box::{self, CrayonBox};
use crate::sector::rules::chart::DEPTHS;

pub const LEFT: &str = "left";
pub const RIGHT: &str = "right";
pub const SLOWER: &str = "slower";
pub const FASTER: &str = "faster";
pub const RANGE: &str = "range";
pub const MOVE: &str = "move";
pub const NEXT: &str = "next";
pub const RECALL: &str = "recall";
pub const TEACH: &str = "teach";
/// The first tap on the point that the helm is already set for. A stroke there would sail at once.
pub const STEER: &str = "steer";
pub const CLOSE_UP: &str = "close-up";
pub const STAND_DOWN: &str = "stand-down";
/// With a heading, it aims.
pub const WAY: &str = "way-";
/// With a depth, it fires.
pub const FIRE: &str = "fire-";
/// With a heading, it aims, or fires at the depth showing if it is aimed already. Only tapes use it.
pub const AIM: &str = "aim-";
/// The answers to the offer of the lesson in mid-game.
pub const LESSON: &str = "lesson";
pub const PLAY_ON: &str = "play-on";
pub const CHASE: &str = "chase";
pub const PORT: &str = "port";
/// With the name of a way of plotting, it chooses that.
pub const PLOT: &str = "plot-";

/// Those that do just what a key of the handheld does.
const KEYS: [(&str, Key); 9] = [
    (LEFT, keys::LEFT),
    (RIGHT, keys::RIGHT),
    (SLOWER, keys::SLOWER),
    (FASTER, keys::FASTER),
    (RANGE, keys::RANGE),
    (MOVE, keys::MOVE),
    (NEXT, keys::NEXT),
    (RECALL, keys::RECALL),
    (TEACH, keys::TEACH),
];

pub fn key_of(name: &str) -> Option<Key> {
    KEYS.into_iter().find(|named| named.0 == name).map(|named| named.1)
}

pub fn with_heading(prefix: &str, way: Heading) -> String {
    format!("{prefix}{}", way.letters().to_lowercase())
}

pub fn heading_in(name: &str, prefix: &str) -> Option<Heading> {
    Heading::named(name.strip_prefix(prefix)?)
}

pub fn depth_in(name: &str) -> Option<u8> {
    name.strip_prefix(FIRE)?.parse().ok().filter(|depth| DEPTHS.contains(depth))
}

/// Every region that takes a click now.
pub fn all(scene: &Scene) -> Vec<String> {
    let mut plain = vec![TEACH];
    let mut names: Vec<String> = CrayonBox::regions().collect();
    names.extend(Plotting::ALL.map(|(_, name)| format!("{PLOT}{name}")));
    if scene.is_own_turn() {
        plain.extend(KEYS.map(|(name, _)| name));
        plain.extend([STEER, CLOSE_UP, STAND_DOWN]);
        names.extend(Heading::ALL.map(|way| with_heading(WAY, way)));
        names.extend(DEPTHS.map(|depth| format!("{FIRE}{depth}")));
    }
    if has_a_shot(scene) {
        names.extend(Heading::ALL.map(|way| with_heading(AIM, way)));
    }
    if scene.centre.offers_lesson {
        plain.extend([LESSON, PLAY_ON]);
    }
    if scene.view.sub.is_some() {
        plain.extend((scene.view.board.is_over() || scene.is_ready()).then_some(CHASE));
        plain.extend(scene.sight.seat_to_act().map(|_| PORT));
    }
    names.extend(plain.into_iter().map(String::from));
    names
}

/// Every pane that a tape may name now.
pub fn panes(scene: &Scene) -> Vec<&'static str> {
    let close_up = has_a_shot(scene).then_some("close-up");
    [crayon_box::CHART, "sidebar"].into_iter().chain(close_up).collect()
}

fn has_a_shot(scene: &Scene) -> bool {
    let turn = scene.view.board.turn;
    scene.is_own_turn()
        && turn.may_fire
        && turn.reading.is_some_and(|reading| reading.can_fire)
        && scene.centre.crayon_box.tool.is_none()
}
