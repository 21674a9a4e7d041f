//! The game of TrackAngel.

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
pub const LADDER: [f32; 4] = [61.6, 62.8, 66.4, 68.2];
/// A tape that shows a game.
pub const DEMO: &str = include_str!("demo.tape");
/// The weights of the master's network. `tools/fit` remakes them.
pub const MASTER: &[u8] = include_bytes!("master.bin");

/// The picture on the shelf.
pub const COVER: Picture = Picture::from_art(&[
    "................",
    "...#####........",
    "........##...##.",
    "..........#..##.",
    "...####....#....",
    ".......##...#...",
    ".........#..#...",
    "...###...#...#..",
    "......#...#..#..",
    ".......#..#..#..",
    "....#..#..#..#..",
    "...###.#..#..#..",
    "..###...........",
    "####............",
    ".##.............",
    "..#.............",
]);

/// The boats move.
pub const ENGINE: &[Note] = &[note(147, 3), rest(2), note(165, 3), rest(2), note(147, 3)];
/// A torpedo runs a square.
pub const RUN: &[Note] = &[note(660, 2), note(740, 2)];
/// A torpedo arms.
pub const ARM: &[Note] = &[note(880, 3), note(1175, 3), note(1760, 6)];
/// A torpedo turns towards a boat.
pub const LOCK: &[Note] = &[note(1976, 3), rest(2), note(1976, 3), rest(2), note(1976, 3)];
/// A ping goes out.
pub const PING: &[Note] = &[note(1568, 20)];
/// It comes back.
pub const ECHO: &[Note] = &[note(1480, 8), rest(5), note(1480, 3)];

/// The printed card.
pub fn overlay() -> Overlay {
    use NaturalKey as Pc;
    let cap = KeyCap::new;
    Overlay::new(Colour::hex(0x4a3d7a))
        .key(cap(Key::K1, "TUBE-1", "TUBE 1", "Fire 45° left of the bow").tint(Tint::Red))
        .key(cap(Key::K2, "TUBE-2", "TUBE 2", "Fire dead ahead").tint(Tint::Red))
        .key(cap(Key::K3, "TUBE-3", "TUBE 3", "Fire 45° right of the bow").tint(Tint::Red))
        .key(cap(Key::K4, "LEFT", "LEFT", "Turn the boat or the torpedo").natural(Pc::Left))
        .key(cap(Key::K5, "AHEAD", "AHEAD", "Move one square").natural(Pc::Up))
        .key(cap(Key::K6, "RIGHT", "RIGHT", "Turn the boat or the torpedo").natural(Pc::Right))
        .key(cap(Key::K7, "PING", "PING", "Scan ahead, and be seen").tint(Tint::Green))
        .key(
            cap(Key::K8, "BACK", "BACK", "Take back the last action")
                .natural(Pc::Down)
                .natural(Pc::Delete)
                .tint(Tint::Grey),
        )
        .key(
            cap(Key::K9, "GO", "GO", "Seal the orders; go on")
                .natural(Pc::Enter)
                .natural(Pc::Space)
                .tint(Tint::Amber),
        )
        .key(cap(Key::K10, "ARM", "ARM", "Arming distance: 3, 2 or 1").tint(Tint::Red))
        .key(
            cap(Key::K11, "SHADE", "SHADE", "Show where the enemy can be")
                .natural(Pc::Tab)
                .tint(Tint::Grey),
        )
        .key(cap(Key::K12, "CLEAR", "CLEAR", "Start the orders again").tint(Tint::Grey))
        .lcd_legend(Edge::Top, 7.5, "NORTH")
        .lcd_legend(Edge::Bottom, 0.5, "A")
        .lcd_legend(Edge::Left, 14.5, "1")
        .led_legend(Edge::Top, 0.5, "SQUARE")
        .led_legend(Edge::Top, 3.5, "TUBES")
}
