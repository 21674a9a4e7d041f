//! The ways in which each cartridge is set up: who plays, on which handsets, with which options.

use fathom_machine::{CartridgeSpec, OptionSpec};

const MOVES_IN_A_LONG_TAPE: usize = 600;
const MOVES_IN_A_SHORT_TAPE: usize = 150;

/// The options at the top of a tape, and how long the tape is.
pub struct Setup {
    pub name: String,
    settings: String,
    pub moves: usize,
}

impl Setup {
    fn long(name: &str, settings: &str) -> Self {
        Self { name: name.into(), settings: settings.into(), moves: MOVES_IN_A_LONG_TAPE }
    }

    pub fn header(&self, cartridge: &str, seed: u64) -> String {
        let mut lines = vec![format!("cartridge {cartridge}"), format!("seed {seed}")];
        for setting in self.settings.split_whitespace() {
            lines.push(format!("set {setting}"));
        }
        lines.join("\n")
    }
}

/// Every set-up of a cartridge.
pub fn of(spec: &CartridgeSpec) -> Vec<Setup> {
    let mut setups = vec![Setup::long("defaults", "")];
    let is_a_game = spec.options.seating().sides() > 0;
    if is_a_game {
        setups.extend(seatings(spec));
    }
    for (name, settings) in peculiar_to(&spec.name) {
        setups.push(Setup::long(name, settings));
    }
    for option in spec.options.specs() {
        for value in other_values(option) {
            let players = if is_a_game { "players=human,cpu2" } else { "" };
            setups.push(Setup {
                name: format!("{}={value}", option.name),
                settings: format!("{players} {}={value}", option.name),
                moves: MOVES_IN_A_SHORT_TAPE,
            });
        }
    }
    setups
}

/// Each way of seating two sides. Each comes once more with a low limit, so that matches end.
fn seatings(spec: &CartridgeSpec) -> Vec<Setup> {
    let mut two_handsets = String::from("players=human,human");
    for (_, seat) in spec.options.seating().iter() {
        if seat.side == 1 {
            two_handsets = format!("{two_handsets} handset.{}=2", seat.name);
        }
    }
    let mut setups = Vec::new();
    for (name, settings) in [
        ("person-first", "players=human,cpu5"),
        ("computer-first", "players=cpu3,human"),
        ("passing", "players=human,human"),
        ("computers", "players=cpu2,cpu6"),
        ("two-handsets", &two_handsets),
    ] {
        setups.push(Setup::long(name, settings));
        setups.push(Setup::long(&format!("{name}-brief"), &format!("{settings} limit=3")));
    }
    setups
}

/// Names and settings for what one game alone has, and no single option reaches.
fn peculiar_to(cartridge: &str) -> &'static [(&'static str, &'static str)] {
    match cartridge {
        "sector" => &[
            ("four-mixed", "players=human,cpu4,human,cpu8 handset.ship3=2"),
            ("solo", "players=human,none,none,none"),
        ],
        "captain-sonar" => &[
            ("all-stations-passing", "players=human,human stations=all"),
            ("all-stations-realtime", "stations=all mode=realtime"),
            ("realtime-two-handsets", "players=human,human mode=realtime handset.red-captain=2"),
            ("engineer", "players=cpu5,cpu5 seat.blue-engineer=human"),
            ("mate", "players=cpu5,cpu5 seat.red-mate=human"),
            ("radio", "players=cpu5,cpu5 seat.blue-radio=human"),
            ("crew", "seat.blue-mate=human seat.blue-engineer=human handset.blue-engineer=2"),
        ],
        "trackangel" => &[("clock-passing", "players=human,human clock=3")],
        "starfleet" => &[("four-mixed", "players=human,cpu4,human,human handset.player4=2")],
        _ => &[],
    }
}

/// An option's choices other than its default, and the least of its numbers.
fn other_values(option: &OptionSpec) -> Vec<String> {
    let mut values: Vec<String> =
        option.choices.iter().map(|choice| choice.value.clone()).collect();
    if let Some(numbers) = &option.numbers {
        values.push(numbers.start().to_string());
    }
    values.retain(|value| *value != option.default);
    values.sort();
    values.dedup();
    values
}
