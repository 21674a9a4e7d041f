//! Code Name: Sector.

use fathom_machine::{Colour, Edge, Key, KeyCap, NaturalKey, Note, Overlay, Picture, Tint};

use crate::tunes::{note, rest};

/// How to play.
pub const MANUAL: &str = include_str!("manual.txt");
/// The lessons, in order.
pub const LESSONS: [&str; 4] = [
    include_str!("lessons/1.lesson"),
    include_str!("lessons/2.lesson"),
    include_str!("lessons/3.lesson"),
    include_str!("lessons/4.lesson"),
];
/// The scores of levels 4, 7, 10 and the master, each against the one before, as `tools/bench` measures them.
pub const LADDER: [f32; 4] = [58.1, 59.8, 60.3, 59.0];
/// A tape that shows a game.
pub const DEMO: &str = include_str!("demo.tape");

/// The picture on the shelf.
pub const COVER: Picture = Picture::from_art(&[
    "................",
    "......#########.",
    "......#.......#.",
    "......#.......#.",
    "......#...#...#.",
    ".....###..#...#.",
    ".###########..#.",
    ".#...###...#..#.",
    ".#....#....#..#.",
    ".#....#########.",
    ".#....#....#....",
    ".#...###...#....",
    ".#.........#....",
    ".#.........#....",
    ".###########....",
    "................",
]);

/// A range is taken.
pub const PING: &[Note] = &[note(1568, 7), rest(9), note(1480, 3)];
/// The sub is in firing range.
pub const CONTACT: &[Note] = &[note(1568, 4), rest(2), note(2093, 4), rest(2), note(2093, 8)];
/// A ship sails.
pub const ENGINES: &[Note] =
    &[note(196, 3), rest(1), note(220, 3), rest(1), note(247, 3), rest(1), note(262, 5)];
/// A shot is off in depth.
pub const NEAR_MISS: &[Note] = &[note(988, 3), note(784, 3), note(587, 3), rest(4), note(147, 10)];
/// The sub fires back: the letters in Morse.
#[rustfmt::skip]
pub const SOS: &[Note] = &[
    note(880, 3), rest(3), note(880, 3), rest(3), note(880, 3), rest(6),
    note(880, 9), rest(3), note(880, 9), rest(3), note(880, 9), rest(6),
    note(880, 3), rest(3), note(880, 3), rest(3), note(880, 3),
];
/// The sub is sunk.
pub const SINKING: &[Note] = &[
    note(147, 6),
    note(110, 10),
    rest(6),
    note(523, 8),
    note(659, 8),
    note(784, 8),
    note(1047, 24),
];

/// The printed card.
pub fn overlay() -> Overlay {
    use NaturalKey as Pc;
    let cap = KeyCap::new;
    Overlay::new(Colour::hex(0x2f5d50))
        .key(
            cap(Key::K1, "NEXT", "NEXT SHIP", "End the turn; the sub moves")
                .natural(Pc::Letter('N'))
                .tint(Tint::Amber),
        )
        .key(
            cap(Key::K2, "RECALL", "RECALL", "Show speed, place and heading")
                .natural(Pc::Delete)
                .tint(Tint::Grey),
        )
        .key(cap(Key::K3, "MOVE", "MOVE SHIP", "Sail, once a turn").tint(Tint::Amber))
        .key(cap(Key::K4, "LEFT", "LEFT", "Steer 45° to the left").natural(Pc::Left))
        .key(cap(Key::K5, "FASTER", "FASTER", "Add a point of speed").natural(Pc::Up))
        .key(cap(Key::K6, "RIGHT", "RIGHT", "Steer 45° to the right").natural(Pc::Right))
        .key(cap(Key::K7, "AIM", "AIM", "Aim north, then clockwise").tint(Tint::Red))
        .key(cap(Key::K8, "SLOWER", "SLOWER", "Drop a point of speed").natural(Pc::Down))
        .key(
            cap(Key::K9, "FIRE", "FIRE", "Fire at the depth showing")
                .natural(Pc::Letter('F'))
                .tint(Tint::Red),
        )
        .key(
            cap(Key::K10, "RANGE", "RANGE", "How far is the sub?")
                .natural(Pc::Space)
                .natural(Pc::Letter('R')),
        )
        .key(
            cap(Key::K11, "CHART", "CHART", "LCD: whole, close up, scores")
                .natural(Pc::Tab)
                .tint(Tint::Grey),
        )
        .key(
            cap(Key::K12, "TEACH", "TEACH MODE", "The lesson, as the first key")
                .natural(Pc::Letter('T'))
                .tint(Tint::Grey),
        )
        .key(cap(Key::P1, "EVASIVE", "EVASIVE", "The sub may turn after a miss").tint(Tint::Grey).warning(
            "From now on the sub may turn after a miss, which makes it much harder to find. This cannot be switched off again.",
        ))
        .key(cap(Key::P2, "FINDER", "FINDER", "Peek at the sub").tint(Tint::Grey).warning(
            "It shows where the sub is. The game then counts as assisted, and not among your results.",
        ))
        .lcd_legend(Edge::Top, 7.5, "NORTH")
        .lcd_legend(Edge::Left, 7.5, "W")
        .lcd_legend(Edge::Bottom, 7.5, "SOUTH")
        .led_legend(Edge::Top, 0.0, "SHIP")
        .led_legend(Edge::Top, 1.0, "SPEED")
        .led_legend(Edge::Top, 2.5, "NORTH")
        .led_legend(Edge::Top, 4.5, "EAST")
        .led_legend(Edge::Bottom, 1.0, "DEPTH")
        .led_legend(Edge::Bottom, 3.5, "RANGE")
}
