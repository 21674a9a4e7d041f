//! Captain Sonar.

use fathom_machine::{Colour, Edge, Key, KeyCap, NaturalKey, Note, Overlay, Picture, Tint};

use crate::tunes::{note, rest};

/// How to play.
pub const MANUAL: &str = include_str!("manual.txt");
/// The lessons, in order.
pub const LESSONS: [&str; 7] = [
    include_str!("lessons/1.lesson"),
    include_str!("lessons/2.lesson"),
    include_str!("lessons/3.lesson"),
    include_str!("lessons/4.lesson"),
    include_str!("lessons/5.lesson"),
    include_str!("lessons/6.lesson"),
    include_str!("lessons/7.lesson"),
];
/// The scores of levels 4, 7, 10 and the master, each against the one before, as `tools/bench` measures them.
pub const LADDER: [f32; 4] = [89.5, 65.8, 56.0, 67.8];
/// A tape that shows a game.
pub const DEMO: &str = include_str!("demo.tape");
/// The weights of the master's network. `tools/fit` remakes them.
pub const MASTER: &[u8] = include_bytes!("master.bin");

/// A map in both sizes, as a user would type it.
pub struct Map {
    /// Its name as an option.
    pub name: &'static str,
    /// What it is like.
    pub about: &'static str,
    /// 10 by 10.
    pub small: &'static str,
    /// 15 by 15.
    pub large: &'static str,
}

macro_rules! map {
    ($name:literal, $about:literal) => {
        Map {
            name: $name,
            about: $about,
            small: include_str!(concat!("maps/", $name, "-10.txt")),
            large: include_str!(concat!("maps/", $name, "-15.txt")),
        }
    };
}

/// The built-in maps.
pub const MAPS: [Map; 5] = [
    map!("lagoon", "A ring of islets round open water."),
    map!("strait", "Two coasts with channels between."),
    map!("skerries", "Many lone rocks: a track soon gives itself away."),
    map!("reef", "Long banks that a torpedo must go round."),
    map!("deeps", "Few islands: boats are hard to find."),
];

/// A section of the hull, as a band to trace on a grid of 8 by 8.
pub struct Section {
    /// What it is called.
    pub name: &'static str,
    /// The band's first cell.
    pub start: (i32, i32),
    /// A compass letter for each step from there.
    pub band: &'static str,
}

/// The four sections.
pub const HULL: [Section; 4] = [
    Section { name: "stern", start: (6, 2), band: "wwwnwwssssseeneee" },
    Section { name: "conning tower", start: (0, 6), band: "eennnnneeesseesss" },
    Section { name: "midships", start: (1, 2), band: "eeeeessswwwwwn" },
    Section { name: "bow", start: (1, 1), band: "eeeseessswwswww" },
];

/// The picture on the shelf.
pub const COVER: Picture = Picture::from_art(&[
    "................",
    "..#.............",
    "..#......##.....",
    "..####...##.....",
    ".....#..........",
    ".....#......#...",
    ".##..#######....",
    ".##.............",
    "............#...",
    ".......#.....#..",
    "......###..#..#.",
    "#..########.#.#.",
    "###########.#.#.",
    "#..#######.#..#.",
    ".............#..",
    "............#...",
]);

/// North is high and south low; east rises and west falls.
pub const HEADINGS: [&[Note]; 4] = [
    &[note(1047, 4), rest(1), note(1047, 4)],
    &[note(587, 4), note(784, 5)],
    &[note(392, 4), rest(1), note(392, 4)],
    &[note(784, 4), note(587, 5)],
];
/// The klaxon.
pub const DIVE: &[Note] = &[note(330, 5), note(440, 12), rest(4), note(330, 5), note(440, 12)];
/// Three blasts of the horn.
pub const SURFACE: &[Note] = &[note(523, 8), rest(3), note(659, 8), rest(3), note(880, 16)];
/// A boat fades away.
pub const SILENCE: &[Note] =
    &[note(494, 6), rest(3), note(415, 4), rest(6), note(349, 2), rest(9), note(294, 1)];
/// The Engineer calls damage.
pub const BREAKDOWN: &[Note] =
    &[note(932, 5), note(659, 5), note(932, 5), note(659, 5), note(131, 14)];
/// Both crews halt.
pub const STOP: &[Note] = &[note(1760, 14)];
/// A torpedo runs and hits nothing.
pub const TORPEDO: &[Note] = &[
    note(880, 3),
    note(1047, 3),
    note(1245, 3),
    note(1480, 3),
    note(1760, 3),
    rest(6),
    note(165, 8),
];
/// A mine drops.
pub const MINE: &[Note] = &[note(698, 2), note(466, 3), rest(4), note(233, 5)];
/// A mine goes off and hits nothing.
pub const DETONATION: &[Note] = &[note(1976, 2), rest(4), note(1976, 2), rest(4), note(123, 16)];
/// A drone finds nothing, and finds the enemy.
pub const DRONE: [&[Note]; 2] = [
    &[note(1319, 2), note(1397, 2), note(1319, 2), note(1397, 2), rest(6), note(330, 10)],
    &[note(1319, 2), note(1397, 2), note(1319, 2), note(1397, 2), rest(6), note(2093, 10)],
];
/// Sonar pings.
pub const SONAR: &[Note] = &[note(1568, 18)];
/// Its two answers.
pub const ECHO: &[Note] = &[note(1480, 4), rest(8), note(1397, 4)];

/// The printed card.
pub fn overlay() -> Overlay {
    use NaturalKey as Pc;
    let cap = KeyCap::new;
    let overlay = Overlay::new(Colour::hex(0x17606e))
        .key(
            cap(Key::K1, "TORPEDO", "TORPEDO", "Aim it, call for it, or charge it").tint(Tint::Red),
        )
        .key(cap(Key::K2, "NORTH", "NORTH", "Head or point north").natural(Pc::Up))
        .key(cap(Key::K3, "MINE", "MINE", "Drop it, call for it, or charge it").tint(Tint::Red))
        .key(cap(Key::K4, "WEST", "WEST", "Head or point west").natural(Pc::Left))
        .key(
            cap(Key::K5, "GO", "GO", "Confirm; end the turn")
                .natural(Pc::Enter)
                .natural(Pc::Space)
                .tint(Tint::Amber),
        )
        .key(cap(Key::K6, "EAST", "EAST", "Head or point east").natural(Pc::Right))
        .key(cap(Key::K7, "SONAR", "SONAR", "Use it, call for it, or charge it").tint(Tint::Green))
        .key(cap(Key::K8, "SOUTH", "SOUTH", "Head or point south").natural(Pc::Down))
        .key(cap(Key::K9, "DRONE", "DRONE", "Send it, call for it, or charge it").tint(Tint::Green))
        .key(
            cap(Key::K10, "SILENCE", "SILENCE", "Use it, call for it, or charge it")
                .tint(Tint::Amber),
        )
        .key(
            cap(Key::K11, "PAGE", "PAGE", "LCD: map, gauges, board, enemy")
                .natural(Pc::Tab)
                .tint(Tint::Grey),
        )
        .key(cap(Key::K12, "BACK", "BACK", "Think again").natural(Pc::Delete).tint(Tint::Grey))
        .key(cap(Key::P1, "SURFACE", "SURFACE", "Clear route and breakdowns").tint(Tint::Grey))
        .key(cap(Key::P2, "DETONATE", "DETONATE", "Set off a mine").tint(Tint::Red))
        .led_legend(Edge::Top, 0.0, "US")
        .led_legend(Edge::Top, 1.0, "THEM")
        .led_legend(Edge::Top, 2.5, "COLUMN")
        .led_legend(Edge::Top, 4.5, "ROW")
        .led_legend(Edge::Bottom, 0.5, "DAMAGE");
    let panels =
        [(1.0, "W"), (5.0, "N"), (9.0, "S"), (13.0, "E")].map(|(at, word)| (Edge::Top, at, word));
    let gauges = [(1.5, "TOR"), (4.5, "MINE"), (7.5, "DRO"), (10.5, "SON"), (13.5, "SIL")]
        .map(|(at, word)| (Edge::Bottom, at, word));
    panels
        .into_iter()
        .chain(gauges)
        .fold(overlay, |overlay, (edge, at, word)| overlay.lcd_legend(edge, at, word))
}
