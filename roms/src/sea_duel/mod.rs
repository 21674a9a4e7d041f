//! Sea Duel.

use fathom_machine::{Colour, Edge, Key, KeyCap, NaturalKey, Note, Overlay, Picture, Tint};

use crate::tunes::{note, rest};

/// How to play.
pub const MANUAL: &str = include_str!("manual.txt");
/// The lessons, in order.
pub const LESSONS: [&str; 5] = [
    include_str!("lessons/1.lesson"),
    include_str!("lessons/2.lesson"),
    include_str!("lessons/3.lesson"),
    include_str!("lessons/4.lesson"),
    include_str!("lessons/5.lesson"),
];
/// The scores of levels 4, 7, 10 and the master, each against the one before, as `tools/bench` measures them.
pub const LADDER: [f32; 4] = [71.2, 55.5, 55.9, 61.3];
/// A tape that shows a game.
pub const DEMO: &str = include_str!("demo.tape");
/// The weights of the master's network. `tools/fit` remakes them.
pub const MASTER: &[u8] = include_bytes!("master.bin");

/// The picture on the shelf.
pub const COVER: Picture = Picture::from_art(&[
    "................",
    ".......#........",
    "......###..#....",
    "..#..#####.#....",
    ".##############.",
    "..###########...",
    "#.#.#.#.#.#.#.#.",
    "................",
    "...#............",
    ".............#..",
    "..#.............",
    ".......##....#..",
    ".#..########....",
    ".#############..",
    ".#..########....",
    "................",
]);

/// The flag shown at power-on.
pub const FLAG: Picture = Picture::from_art(&[
    "#.#.#.##########",
    "................",
    ".#.#.###########",
    "................",
    "#.#.#.##########",
    "................",
    "################",
]);

/// A person, on the set-up screen.
pub const PERSON: Picture = Picture::from_art(&[".#.", "###", ".#.", "#.#", "#.#"]);
/// The computer, on the set-up screen.
pub const COMPUTER: Picture = Picture::from_art(&["###", "#..", "#..", "#..", "###"]);

/// A vessel moves one square.
pub const ENGINE: &[Note] = &[note(262, 2), rest(1), note(294, 2)];
/// A depth charge sinks.
pub const DEPTH_CHARGE: &[Note] =
    &[note(880, 2), note(740, 2), note(587, 2), note(440, 2), rest(2), note(147, 6)];
/// A torpedo runs.
pub const TORPEDO: &[Note] =
    &[note(988, 2), note(1175, 2), note(1397, 2), note(1568, 2), note(1760, 2), note(1976, 3)];

/// The printed card.
pub fn overlay() -> Overlay {
    use NaturalKey as Pc;
    let course = |key, name, label, help, pc| KeyCap::new(key, name, label, help).natural(pc);
    let weapon = |key, name, label, help, pc| course(key, name, label, help, pc).tint(Tint::Red);
    let switch = |key, name, label, help| KeyCap::new(key, name, label, help).tint(Tint::Grey);
    Overlay::new(Colour::hex(0x1f4e79))
        .key(course(Key::K1, "MOVE-N", "MOVE ↑", "Move north", Pc::Up))
        .key(course(Key::K2, "MOVE-E", "MOVE →", "Move east", Pc::Right))
        .key(switch(Key::K3, "GAME", "GAME", "Choose who plays"))
        .key(course(Key::K4, "MOVE-W", "MOVE ←", "Move west", Pc::Left))
        .key(course(Key::K5, "MOVE-S", "MOVE ↓", "Move south", Pc::Down))
        .key(
            course(Key::K6, "GO", "GO", "End the segment; go on", Pc::Enter)
                .natural(Pc::Space)
                .tint(Tint::Amber),
        )
        .key(weapon(Key::K7, "FIRE-N", "FIRE ↑", "Fire north", Pc::ShiftUp))
        .key(weapon(Key::K8, "FIRE-E", "FIRE →", "Fire east", Pc::ShiftRight))
        .key(switch(Key::K9, "SKILL", "SKILL/SCORE", "Choose or see supplies").natural(Pc::Tab))
        .key(weapon(Key::K10, "FIRE-W", "FIRE ←", "Fire west", Pc::ShiftLeft))
        .key(weapon(Key::K11, "FIRE-S", "FIRE ↓", "Fire south", Pc::ShiftDown))
        .key(switch(Key::K12, "CLEAR", "CLEAR", "Start the turn again").natural(Pc::Delete))
        .lcd_legend(Edge::Top, 4.0, "SHIP")
        .lcd_legend(Edge::Top, 12.0, "SUB")
        .lcd_legend(Edge::Left, 4.5, "1st")
        .lcd_legend(Edge::Left, 9.5, "2nd")
        .lcd_legend(Edge::Bottom, 4.0, "AMMO")
        .lcd_legend(Edge::Bottom, 12.0, "FUEL")
        .led_legend(Edge::Top, 0.0, "SHIP")
        .led_legend(Edge::Top, 1.0, "SUB")
        .led_legend(Edge::Top, 2.5, "AMMO")
        .led_legend(Edge::Top, 4.5, "FUEL")
        .led_legend(Edge::Bottom, 0.5, "HITS")
}
