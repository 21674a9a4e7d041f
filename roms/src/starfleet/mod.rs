//! Starfleet Battles.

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
pub const LADDER: [f32; 4] = [78.5, 72.0, 72.0, 90.2];
/// A tape that shows a game.
pub const DEMO: &str = include_str!("demo.tape");
/// The weights of the master's network. `tools/fit` remakes them.
pub const MASTER: &[u8] = include_bytes!("master.bin");

/// The picture on the shelf.
pub const COVER: Picture = Picture::from_art(&[
    "..........###...",
    ".#.......#####..",
    "......#.#######.",
    "........#######.",
    "........#######.",
    "...#.....#####..",
    "..........###...",
    "###.............",
    ".####.........#.",
    "..######........",
    "############....",
    "..######........",
    ".####.......#...",
    "###.............",
    "........#.......",
    "...............#",
]);

/// One side of each class's outline, from the nose back: along, then across, in tenths.
pub const HULLS: [&[(i8, i8)]; 6] = [
    &[(6, 0), (6, 1), (4, 2), (3, 2), (3, 4), (-4, 4), (-4, 2), (-6, 2)],
    &[(7, 0), (0, 2), (-5, 5), (-3, 0)],
    &[(8, 0), (3, 2), (-2, 2), (-4, 4), (-7, 4), (-5, 1), (-7, 1)],
    &[
        (9, 0),
        (7, 2),
        (4, 3),
        (2, 1),
        (-2, 1),
        (-1, 4),
        (1, 4),
        (1, 5),
        (-8, 5),
        (-8, 4),
        (-5, 3),
        (-6, 0),
    ],
    &[(10, 0), (2, 3), (0, 3), (3, 6), (-4, 6), (-8, 4), (-6, 3), (-9, 1)],
    &[
        (10, 0),
        (10, 1),
        (6, 3),
        (3, 3),
        (3, 4),
        (7, 5),
        (3, 6),
        (-3, 7),
        (-9, 7),
        (-7, 4),
        (-10, 4),
        (-10, 2),
        (-8, 1),
    ],
];

/// A turn begins.
pub const NEW_TURN: &[Note] = &[note(523, 4), note(784, 4), note(1047, 7)];
/// A ship is built.
pub const BUILD: &[Note] = &[note(330, 2), rest(1), note(330, 2), rest(1), note(659, 4)];
/// A ship jumps.
pub const JUMP: &[Note] = &[note(440, 1), note(660, 1), note(990, 1), note(1480, 2)];
/// A battle opens.
pub const PHASERS: &[Note] = &[
    note(2093, 2),
    note(1568, 2),
    note(1047, 2),
    rest(4),
    note(1865, 2),
    note(1397, 2),
    note(932, 2),
];
/// The game is won.
#[rustfmt::skip]
pub const VICTORY: &[Note] = &[
    note(523, 10), note(659, 10), note(784, 10), note(1047, 20), rest(2), note(932, 10), note(1047, 10), note(1175, 10), note(1319, 40),
];

/// The printed card.
pub fn overlay() -> Overlay {
    use NaturalKey as Pc;
    let cap = KeyCap::new;
    let overlay = Overlay::new(Colour::hex(0x27305c))
        .key(
            cap(Key::K1, "BUILD", "BUILD", "To the shipyard and back")
                .natural(Pc::Letter('B'))
                .tint(Tint::Green),
        )
        .key(cap(Key::K2, "UP", "↑", "Move the cursor").natural(Pc::Up))
        .key(
            cap(Key::K3, "NEXT", "NEXT", "The next ship that can move")
                .natural(Pc::Tab)
                .tint(Tint::Grey),
        )
        .key(cap(Key::K4, "LEFT", "←", "Move the cursor").natural(Pc::Left))
        .key(
            cap(Key::K5, "SEND", "SEND", "Move to the cursor; build")
                .natural(Pc::Space)
                .tint(Tint::Red),
        )
        .key(cap(Key::K6, "RIGHT", "→", "Move the cursor").natural(Pc::Right))
        .key(cap(Key::K7, "STACK", "STACK", "One, class, stack or fleet").tint(Tint::Grey))
        .key(cap(Key::K8, "DOWN", "↓", "Move the cursor").natural(Pc::Down))
        .key(cap(Key::K9, "GO", "GO", "End the turn; go on").natural(Pc::Enter).tint(Tint::Amber))
        .key(cap(Key::K10, "PLANET", "PLANET", "Cursor to the next planet").tint(Tint::Grey))
        .key(
            cap(Key::K11, "HOME", "HOME", "Cursor to the next known home")
                .natural(Pc::Letter('H'))
                .tint(Tint::Grey),
        )
        .key(
            cap(Key::K12, "BACK", "BACK", "Take back a move or a build")
                .natural(Pc::Delete)
                .tint(Tint::Grey),
        )
        .led_legend(Edge::Top, 0.5, "CREDITS")
        .led_legend(Edge::Top, 3.5, "SHIP OR SPACE");
    [(0.0, "A", "1"), (4.0, "E", "5"), (8.0, "I", "9"), (12.0, "M", "13")].into_iter().fold(
        overlay,
        |overlay, (at, column, row)| {
            overlay.lcd_legend(Edge::Top, at, column).lcd_legend(Edge::Left, at, row)
        },
    )
}
